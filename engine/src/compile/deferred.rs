//! Steps that run later, with the names that they have now.

use std::rc::Rc;

use super::Compiler;
use super::function::Entry;
use super::ir::Ir;
use super::scope::{EventScope, Scope};
use super::steps::mentions;
use crate::pack::defs::{RawTrigger, Timing};
use crate::pack::{At, Node, Pos, Short, decode};
use crate::rules::{Channel, Op, Reg, Site, Ty, When, kind, reg};

/// The values that a later frame starts with, from its register `SELF` on.
struct Kept(Vec<(String, Ir)>);

impl Kept {
    /// `blanks` registers are left for the event that the steps will hear.
    fn new(scope: &Scope, blanks: usize) -> Self {
        let mut values = vec![
            ("self".to_owned(), scope.source.clone()),
            ("owner".to_owned(), scope.owner.clone()),
        ];
        values.resize(reg::ARGS as usize - 1 + blanks, (String::new(), Ir::NOTHING));
        Self(values)
    }

    /// The value as the later frame has it.
    fn keep(&mut self, name: &str, ir: &Ir) -> Ir {
        if ir.value().is_some() {
            return ir.clone();
        }
        let at = self
            .0
            .iter()
            .position(|(_, kept)| kept.node == ir.node && kept.args == ir.args)
            .unwrap_or_else(|| {
                self.0.push((name.to_owned(), ir.clone()));
                self.0.len() - 1
            });
        Ir::reg((at + 1).min(200) as Reg, ir.ty)
    }

    fn scope(&mut self, outer: &Scope, steps: &Node) -> Scope {
        let mut scope = Scope {
            card: outer.card,
            checked: None,
            event: None,
            triggerer: None,
            ..outer.inside()
        };
        (scope.owner, scope.recipients) =
            (self.keep("owner", &outer.owner), self.keep("recipients", &outer.recipients));
        let Scope { it, target, targets, stacks, parent_targets, .. } = &mut scope;
        for (name, value) in [
            ("it", it),
            ("target", target),
            ("targets", targets),
            ("stacks", stacks),
            ("parent_targets", parent_targets),
        ] {
            *value = value.as_ref().map(|ir| self.keep(name, ir));
        }
        for (name, value) in outer.names().filter(|(name, _)| mentions(steps, name)) {
            if scope.get(name).is_none() {
                scope.bind(name, self.keep(name, value));
            }
        }
        scope
    }

    fn layout(&self) -> Vec<(String, Ty)> {
        self.0.iter().map(|(name, ir)| (name.clone(), ir.ty)).collect()
    }
}

impl<'a> Compiler<'a> {
    pub(super) fn add_site(&mut self, layout: Vec<(String, Ty)>, keeps_owner: bool) -> usize {
        let has_lists = layout.iter().any(|(_, ty)| ty.is_list());
        let is_short = self.optimizes() && !has_lists && layout.len() <= crate::rules::SHORT_LAYOUT;
        self.program.sites.push(Site {
            ability: self.f.ability,
            layout,
            has_lists,
            is_short,
            keeps_owner,
            ..Site::default()
        });
        self.program.sites.len() - 1
    }

    /// Keeps the values now, and compiles the function that will get them.
    fn postpone(
        &mut self,
        when: When,
        kept: Kept,
        pos: Pos,
        write: impl FnOnce(&mut Self),
    ) -> usize {
        let (site, first) = (self.add_site(kept.layout(), true), self.f.top);
        self.line_up(kept.0.iter().map(|(_, value)| value));
        self.f.emit(Op::Defer { when, first, site: site as u32 });
        let card_types = self.f.card_types;
        let written =
            self.function(self.f.ability, pos, kept.0.len() + 1 - reg::ARGS as usize, |c| {
                (c.f.card_types, c.f.is_deferred) = (card_types, true);
                c.f.entry(Entry::Site(site));
                (1..).zip(&kept.0).take(200).for_each(|(reg, (_, value))| c.f.name(reg, value.ty));
                write(c);
            });
        self.f.lacks_context |= written.address == 0;
        site
    }

    pub(super) fn defer(&mut self, when: When, steps: &'a Node, outer: &Scope) {
        let mut kept = Kept::new(outer, 0);
        let mut scope = kept.scope(outer, steps);
        scope.triggerer = outer.triggerer.as_ref().map(|ir| kept.keep("triggerer", ir));
        scope.event = outer.event.as_ref().map(|event| {
            let fields = event.fields.iter().map(|field| kept.keep("event", field)).collect();
            Rc::new(EventScope { event: event.event, fields, cancel: None })
        });
        self.postpone(when, kept, steps.pos, |c| {
            c.require_owner_in(&scope);
            c.f.emit(Op::Begin);
            c.group(steps.items(), &scope, false);
        });
    }

    pub(super) fn later(&mut self, node: &'a Node, outer: &Scope) {
        let [trigger, conditions, effects] = self.keys(
            node,
            ["trigger", "trigger_conditions", "effects"],
            "later: {trigger: EndOfTurn, effects: [destroy]}",
        );
        let (Some(trigger), Some(effects)) = (trigger, effects) else {
            return self.problems.error(node.pos, "`later` needs a `trigger` and `effects`");
        };
        let written: At<Short<RawTrigger>> = decode(trigger, self.problems);
        let heard = match self.moment(Some(&written)) {
            Some(super::triggers::Moment::Event(heard)) => heard,
            Some(_) => {
                return self.problems.error(
                    trigger.pos,
                    "`later` takes a trigger that follows an event, such as `EndOfTurn`",
                );
            }
            None => return,
        };
        let mut kept = Kept::new(outer, self.schema.events[heard.event as usize].fields.len() + 1);
        let mut scope = Scope { is_open: false, ..kept.scope(outer, node) };
        if let Some((name, _)) = kept.0.iter().find(|(_, ir)| {
            matches!(super::coerce::item_of(ir.ty), Some(crate::rules::Item::Happened(_)))
        }) {
            self.problems.error(
                node.pos,
                format!("`later` cannot keep `{name}`, since this turn's events are forgotten"),
            );
        }
        let layout = kept.layout();
        let site = self.postpone(When::Triggered, kept, node.pos, |c| {
            c.listen(heard, conditions.map_or(&[], Node::items), &mut scope, false);
            c.f.emit(Op::EndWatch);
            if !heard.is_before && heard.timing() == Timing::Queued {
                c.enqueue(layout, true);
            }
            c.require_owner_in(&scope);
            c.f.emit(Op::Begin);
            c.group(effects.items(), &scope, false);
        });
        let count = self.laters.entry(self.f.ability).or_default();
        *count += 1;
        let key = format!(
            "{}/later/{count}",
            self.program.abilities[self.f.ability as usize].key(self.catalog)
        );
        (self.program.sites[site].key, self.program.sites[site].channel) =
            (key, Some(Channel::of_event(heard.event, heard.is_before)));
    }

    /// Queues the rest of this function, with the frame's first registers.
    pub(super) fn enqueue(&mut self, layout: Vec<(String, Ty)>, keeps_owner: bool) {
        let site = self.add_site(layout, keeps_owner);
        self.f.emit(Op::Defer { when: When::Queued, first: reg::SELF, site: site as u32 });
        self.f.emit(Op::Return { value: reg::ZERO });
        self.f.entry(Entry::Site(site));
    }

    /// For each trigger, the watcher that ends what lasts `until` it.
    pub(super) fn untils(&mut self) {
        self.program.untils = vec![None; self.schema.triggers.len()];
        for (entry, trigger) in self.catalog.triggers.iter() {
            let Some(heard) = self.heard_by(entry) else { continue };
            let site = self.add_site(vec![("self".into(), Ty::ENTITY)], false);
            let hidden = if self.catalog.triggers.top(&trigger.name) == Some(entry) {
                String::new()
            } else {
                format!("/{}", trigger.layer)
            };
            self.program.sites[site].key = format!("until/{}{hidden}", trigger.name);
            self.program.sites[site].channel =
                Some(Channel::of_event(heard.event, heard.is_before));
            self.function(
                0,
                trigger.name.pos,
                self.schema.events[heard.event as usize].fields.len() + 1,
                |c| {
                    c.f.entry(Entry::Site(site));
                    c.listen(heard, &[], &mut Scope::of(kind::IN_GAME), false);
                    c.f.emit(Op::EndWatch);
                },
            );
            self.program.untils[entry + 1] = Some(site as u32);
        }
    }
}
