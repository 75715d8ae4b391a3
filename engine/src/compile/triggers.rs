//! When an ability runs, and the tests that it makes first.

use std::cell::Cell;

use super::Compiler;
use super::ir::{Ir, Node as IrNode};
use super::scope::Scope;
use crate::pack::defs::{RawTrigger, Takes, Timing, TriggerDef};
use crate::pack::{At, Name, Node, Pos, Short};
use crate::rules::{Op, Ty, reg};

#[derive(Debug, Clone, Copy)]
pub enum Moment<'a> {
    /// It runs only when something runs it.
    Never,
    Ongoing,
    /// By the trigger's index.
    Manual(u16, &'a TriggerDef),
    Event(Heard<'a>),
}

#[derive(Debug, Clone, Copy)]
pub struct Heard<'a> {
    pub event: u16,
    pub is_before: bool,
    /// 0 and none for `{after: …}` and `{before: …}`.
    pub trigger: u16,
    pub def: Option<&'a TriggerDef>,
}

impl Heard<'_> {
    pub fn timing(&self) -> Timing {
        self.def.map_or(Timing::Queued, |def| def.timing)
    }
}

impl<'a> Compiler<'a> {
    pub(super) fn moment(&mut self, written: Option<&At<Short<RawTrigger>>>) -> Option<Moment<'a>> {
        let Some(written) = written else { return Some(Moment::Never) };
        let name = match &written.value {
            Short::Full(raw) => {
                return self.heard(&raw.after, &raw.before, written.pos).map(Moment::Event);
            }
            Short::Name(name) => Name::new(name.clone(), written.pos),
        };
        let (triggers, layer) = (&self.catalog.triggers, self.layer(name.pos));
        if triggers.find(&name, layer).is_none() && self.catalog.events.find(&name, layer).is_some()
        {
            self.problems.error(name.pos, format!("`{name}` is an event and not a trigger; write `{{after: {name}}}` or `{{before: {name}}}`"));
            return None;
        }
        let entry = triggers.find(&name, layer).or_else(|| {
            triggers.find(self.meant("trigger", &name, triggers.names(layer))?, layer)
        })?;
        let def = &triggers[entry].def;
        match def.builtin.as_deref().map(String::as_str) {
            Some("ongoing") => Some(Moment::Ongoing),
            Some(_) => Some(Moment::Never),
            None if def.manual => Some(Moment::Manual(entry as u16 + 1, def)),
            None => self.heard_by(entry).map(Moment::Event),
        }
    }

    /// What a named trigger listens to, if it is an event.
    pub(super) fn heard_by(&mut self, entry: usize) -> Option<Heard<'a>> {
        let (name, def) = (&self.catalog.triggers[entry].name, &self.catalog.triggers[entry].def);
        let heard = (def.builtin.is_none() && !def.manual)
            .then(|| self.heard(&def.after, &def.before, name.pos))??;
        Some(Heard { trigger: entry as u16 + 1, def: Some(def), ..heard })
    }

    fn heard(
        &mut self,
        after: &Option<Name>,
        before: &Option<Name>,
        pos: Pos,
    ) -> Option<Heard<'a>> {
        let ((Some(name), None) | (None, Some(name))) = (after, before) else {
            self.problems.error(pos, "a trigger needs either `after: EVENT` or `before: EVENT`");
            return None;
        };
        let (event, is_before) = (self.find_event(name)?, before.is_some());
        if self.catalog.events[event as usize].def.takes
            == if is_before { Takes::After } else { Takes::Before }
        {
            self.problems.error(
                name.pos,
                format!(
                    "`{name}` takes no `{}` abilities",
                    if is_before { "before" } else { "after" }
                ),
            );
        }
        Some(Heard { event, is_before, trigger: 0, def: None })
    }

    /// Returns from the function unless a test holds, saying where it was written.
    pub(super) fn require(&mut self, test: &Ir, reason: Option<Pos>) {
        let holds = self.f.label();
        self.jump_if(&if test.is_error() { Ir::bool(true) } else { test.clone() }, true, holds);
        self.refuse(reason);
        self.f.place(holds);
    }

    pub(super) fn refuse(&mut self, reason: Option<Pos>) {
        self.program.reasons.extend(reason);
        let index = self.program.reasons.len().saturating_sub(1) as u32;
        if reason.is_some() {
            self.f.emit(Op::Refuse { reason: index });
        }
        self.f.emit(Op::Return { value: reg::ZERO });
    }

    /// Starts a listener's function: gives `scope` the event and the triggerer, and tests the
    /// conditions. With `finds_subject`, gives the field that must be `self` in place of testing it.
    pub(super) fn listen(
        &mut self,
        heard: Heard<'a>,
        conditions: &[Node],
        scope: &mut Scope,
        finds_subject: bool,
    ) -> Option<u8> {
        scope.event = Some(self.event_in_frame(heard.event, heard.is_before));
        let (mut about, has_risk) = (None, Cell::new(false));
        let mut require = |c: &mut Self, test: Ir, reason| {
            let optimizes = c.optimizes();
            let mut is_subject = |part: &Ir| {
                // What comes before it may fail, also for the events that do not name `self`.
                let is_open = finds_subject && about.is_none() && !has_risk.get();
                let field = subject(part).filter(|_| is_open);
                has_risk.set(has_risk.get() || part.may_fail());
                about = about.or(field);
                field.is_some() && optimizes
            };
            let rest = Ir::all(test.conjuncts().into_iter().filter(|part| !is_subject(part)));
            c.require(&rest, reason);
        };
        if let Some(def) = heard.def {
            let own = Scope { it: None, target: None, ..scope.inside() }.looking();
            let when = def.when.as_ref().map_or(Ir::bool(true), |node| self.condition(node, &own));
            require(self, when, None);
            let triggerer = def
                .triggerer
                .as_ref()
                .map_or(scope.source.clone(), |node| self.typed(node, Ty::ENTITY, &own));
            has_risk.set(has_risk.get() || triggerer.may_fail());
            if !triggerer.is_leaf() {
                self.put(&triggerer, reg::TRIGGERER);
                self.f.name(reg::TRIGGERER, triggerer.ty);
            }
            scope.triggerer = Some(if triggerer.is_leaf() {
                triggerer
            } else {
                Ir::reg(reg::TRIGGERER, triggerer.ty)
            });
        }
        let tested = Scope { it: scope.triggerer.clone(), ..scope.clone() };
        for node in conditions {
            let test = self.condition(node, &tested);
            require(self, test, Some(node.pos));
        }
        let fields = (reg::ARGS..).zip(&self.schema.events[heard.event as usize].fields);
        for (reg, _) in fields.filter(|(_, (_, ty))| heard.is_before && *ty == Ty::Int) {
            self.f.emit(Op::RequireDecimal { reg });
        }
        about
    }
}

/// The field that a test compares with `self`.
fn subject(test: &Ir) -> Option<u8> {
    let (IrNode::Same | IrNode::Equal, [a, b]) = (test.node, &test.args[..]) else { return None };
    match (a.node, b.node) {
        (IrNode::Reg(reg::SELF), IrNode::Reg(field))
        | (IrNode::Reg(field), IrNode::Reg(reg::SELF)) => field.checked_sub(reg::ARGS),
        _ => None,
    }
}
