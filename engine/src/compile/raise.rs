//! An event's path: proposed, changed or cancelled, happened, heard.

use std::rc::Rc;

use super::function::Label;
use super::ir::{Ir, Node as IrNode};
use super::named::Named;
use super::scope::{EventScope, Scope};
use super::{Compiler, Job};
use crate::pack::defs::Takes;
use crate::pack::{Name, Node, Pos, Value};
use crate::rules::{Address, Channel, MOVE, Op, Reg, TRIGGER, Ty, kind, reg};

impl<'a> Compiler<'a> {
    pub(super) fn find_event(&mut self, name: &Name) -> Option<u16> {
        let (events, layer) = (&self.catalog.events, self.layer(name.pos));
        let found = events
            .find(name, layer)
            .or_else(|| events.find(self.meant("event", name, events.names(layer))?, layer));
        found.map(|entry| entry as u16)
    }

    /// Whether raising it does nothing but tell its `after` listeners.
    fn is_only_heard(&self, event: u16) -> bool {
        let def = &self.catalog.events[event as usize].def;
        !self.schema.events[event as usize].is_proposed
            && def.r#do.is_empty()
            && def.adjust.is_empty()
            && def.done_if.is_none()
    }

    /// For a step that only raises such an event, out of plain names: the bit that says if it is heard.
    pub(super) fn unheard_raise(&mut self, step: &Node) -> Option<u64> {
        let [(name, fields)] = step.entries() else { return None };
        let is_plain = |(_, value): &(Name, Node)| {
            value.scalar().is_some_and(|text| {
                text.split('.').all(|word| {
                    word.chars().all(|c| c.is_alphanumeric() || c == '_')
                        && self.find_named(word, usize::MAX).is_none()
                        && self.catalog.targets.top(word).is_none()
                        && self.catalog.fields.top(word).is_none()
                })
            })
        };
        let event =
            self.catalog.events.find(&fields.get("event")?.scalar()?, self.layer(step.pos))? as u16;
        let is_raise = name.value == "raise" && self.catalog.effects.top("raise").is_none();
        let def = &self.catalog.events[event as usize].def;
        let is_whole =
            def.fields.keys().all(|key| fields.get(key).is_some()) && fields.get("then").is_none();
        let does_nothing = self.is_only_heard(event) && def.void_when.is_none();
        (is_raise && is_whole && does_nothing && fields.entries().iter().all(is_plain))
            .then(|| Channel::of_event(event, false).bit())
    }

    pub(super) fn raise_step(&mut self, node: &'a Node, scope: &Scope, wants: bool) -> Ir {
        let Some(name) = node.get("event").unwrap_or(node).name() else {
            return self.error(
                node.pos,
                "`raise` needs an `event`, as in `raise: {event: Howl, howler: self}`",
            );
        };
        let Some(event) = self.find_event(&name) else { return Ir::ERROR };
        if event == MOVE || event == TRIGGER {
            return self.error(name.pos, format!("only the engine raises `{name}`"));
        }
        let (def, errors) = (&self.catalog.events[event as usize].def, self.problems.error_count());
        let then = node.get("then").filter(|_| !def.fields.contains_key("then"));
        let is_field = |key: &str| key != "event" && (key != "then" || then.is_none());
        for (key, _) in node.entries().iter().filter(|(key, _)| is_field(key)) {
            self.event_field(event, key, key.pos);
        }
        let (is_garbled, mut fields) = (self.problems.error_count() > errors, Vec::new());
        for (key, param) in def.fields.iter().take(self.schema.events[event as usize].fields.len())
        {
            fields.push(match (node.get(key), self.param(param)) {
                (Some(given), (ty, _)) => self.typed(given, ty, scope),
                (None, (ty, Some(default))) => self.typed(default, ty, &scope.inside()),
                _ if is_garbled => Ir::ERROR,
                _ => self.error(name.pos, format!("`{name}` needs its field `{key}`")),
            });
        }
        let gives_true = !self.schema.events[event as usize].is_proposed
            && [&def.void_when, &def.done_if, &def.result].iter().all(|key| key.is_none());
        let wants = wants && !gives_true;
        self.note_raiser(event, &fields);
        let (mut tally, void) = (self.tally(wants, false), self.f.label());
        let mark = self.f.top;
        if then.is_some() {
            fields = fields.into_iter().map(|field| self.bind(field)).collect();
        } else if self.is_only_heard(event)
            && !wants
            && def.void_when.is_none()
            && !fields.iter().any(Ir::may_fail)
        {
            self.f.emit(Op::JumpUnlessHeard {
                bits: Channel::of_event(event, false).bit(),
                to: void,
            });
        }
        let result = self.inline(Named::Event(event.into()), name.pos, |c| {
            c.happen(event, &mut fields, scope, void, wants)
        });
        self.count(&mut tally, result);
        if let Some(steps) = then {
            let event = Some(Rc::new(EventScope { event, fields, cancel: None }));
            self.group(steps.items(), &Scope { event, ..scope.clone() }, false);
        }
        self.f.release(mark);
        self.f.place(void);
        if gives_true { Ir::bool(true) } else { self.close(tally) }
    }

    /// What an event's own expressions and steps see.
    fn event_scope(event: u16, fields: Vec<Ir>, outer: &Scope) -> Scope {
        let event = Some(Rc::new(EventScope { event, fields, cancel: None }));
        Scope {
            event,
            it: None,
            target: None,
            recipients: outer.source.clone(),
            are_targets: false,
            ..outer.inside()
        }
    }

    fn skip_if_void(&mut self, event: u16, scope: &Scope, void: Label) {
        if let Some(node) = &self.catalog.events[event as usize].def.void_when {
            let test = self.condition(node, scope);
            self.jump_if(&test, true, void);
        }
    }

    /// Leaves `fields` as the event happened with them.
    pub(super) fn happen(
        &mut self,
        event: u16,
        fields: &mut Vec<Ir>,
        outer: &Scope,
        void: Label,
        wants: bool,
    ) -> Ir {
        let def = &self.catalog.events[event as usize].def;
        let is_bare = self.is_only_heard(event)
            && def.void_when.is_none()
            && !(wants && def.result.is_some());
        for name in &def.void_if_moved {
            let at = self.event_field(event, name, name.pos);
            if at.is_some_and(|at| !self.schema.events[event as usize].fields[at].1.is_entity()) {
                self.problems.error(name.pos, format!("`{name}` is not of the type `entity`"));
            }
        }
        if !is_bare {
            *fields = self.propose(event, std::mem::take(fields), outer, void);
        }
        for (key, node) in &def.adjust {
            let Some(at) = self.event_field(event, key, key.pos) else { continue };
            let ty = self.schema.events[event as usize].fields[at].1;
            let value = self.typed(node, ty, &Self::event_scope(event, fields.clone(), outer));
            fields[at] = self.bind(value);
        }
        let scope = Self::event_scope(event, fields.clone(), outer);
        if !def.adjust.is_empty() {
            self.skip_if_void(event, &scope, void);
        }
        let mark = self.f.top;
        self.group(&def.r#do, &scope, false);
        self.f.release(mark);
        if is_bare && fields.iter().any(Ir::may_fail) {
            *fields = fields.drain(..).map(|field| self.bind(field)).collect();
        }
        if let Some(node) = &def.done_if {
            let test = self.condition(node, &scope);
            self.jump_if(&test, false, void);
        }
        self.announce(event, fields);
        def.result
            .as_ref()
            .filter(|_| wants)
            .map_or(Ir::bool(true), |result| self.expression(result, None, &scope))
    }

    /// Runs the `before` abilities, and gives the fields as they leave them.
    pub(super) fn propose(
        &mut self,
        event: u16,
        fields: Vec<Ir>,
        outer: &Scope,
        void: Label,
    ) -> Vec<Ir> {
        let declared = &self.schema.events[event as usize];
        if !declared.is_proposed {
            let fields: Vec<Ir> = fields.into_iter().map(|field| self.bind(field)).collect();
            self.skip_if_void(event, &Self::event_scope(event, fields.clone(), outer), void);
            return fields;
        }
        // The fields are made where the frame of the function that calls the listeners will find them.
        let (top, unheard) = (self.f.alloc_many(reg::ARGS.into()), self.f.label());
        let hold = |(field, (_, ty)): (Ir, &(String, Ty))| {
            let reg = self.fresh(&field);
            self.f.name(reg, *ty);
            // Who gets an effect for seats must not depend on whether anything might listen.
            self.f.given_seats.extend(field.ty.holds_only_seats_and_slots().then_some(reg));
            Ir::reg(reg, *ty)
        };
        let fields: Vec<Ir> = fields.into_iter().zip(&declared.fields).map(hold).collect();
        self.skip_if_void(event, &Self::event_scope(event, fields.clone(), outer), void);
        self.f
            .emit(Op::JumpUnlessHeard { bits: Channel::of_event(event, true).bit(), to: unheard });
        self.f.emit(Op::JumpUnlessMinded { event, first: top + reg::ARGS, to: unheard });
        self.put(&outer.source, top + reg::SELF);
        self.put(&outer.owner, top + reg::OWNER);
        let to = self.slot(Job::Proposal(event));
        self.f.emit(Op::Call { top, to });
        self.f.emit(Op::JumpIfIs { a: top, value: 0, to: void });
        self.f.place(unheard);
        fields
    }

    /// A function that calls an event's `before` listeners, and gives whether it goes on.
    pub(super) fn proposal(&mut self, event: u16) -> Address {
        let declared = &self.schema.events[event as usize].fields;
        let count = declared.len() as Reg + 1;
        let whole = || {
            (reg::ARGS..).zip(declared).filter(|(_, (_, ty))| *ty == Ty::Int).map(|(reg, _)| reg)
        };
        let written =
            self.function(0, self.catalog.events[event as usize].name.pos, count.into(), |c| {
                let (cancel, fields) =
                    (reg::ARGS + count - 1, c.event_in_frame(event, true).fields.clone());
                let kept: Vec<(Reg, Reg)> = whole().map(|reg| (reg, c.f.alloc())).collect();
                kept.iter().for_each(|&(reg, kept)| c.f.emit(Op::ToDecimal { reg, kept }));
                c.put(&Ir::NOTHING, cancel);
                let (mark, [heard, stopped, done]) = (c.f.alloc(), [(); 3].map(|()| c.f.label()));
                c.f.emit(Op::Gather { event, is_before: true, first: reg::ARGS, mark });
                let next = c.f.here();
                let watched = c.note_places(event);
                let top = c.f.alloc_many((reg::ARGS + count).into());
                c.f.emit(Op::Dispatch { top, first: reg::ARGS, count, mark, then: heard });
                c.f.emit(Op::Jump { to: done });
                c.f.place(heard);
                c.stop_if_moved(&watched, top, stopped);
                c.take_back_fields(event, top);
                c.f.emit(Op::Copy { dst: cancel, from: top + cancel });
                c.f.emit(Op::JumpIfIsNot { a: cancel, value: 0, to: stopped });
                c.skip_if_void(
                    event,
                    &Self::event_scope(event, fields, &Scope::of(kind::IN_GAME)),
                    stopped,
                );
                c.f.emit(Op::Jump { to: next });
                c.f.place(done);
                kept.iter().for_each(|&(reg, kept)| c.f.emit(Op::ToWhole { reg, kept }));
                let rounded =
                    (reg::ARGS..).zip(declared).map(|(reg, (_, ty))| Ir::reg(reg, *ty)).collect();
                c.skip_if_void(
                    event,
                    &Self::event_scope(event, rounded, &Scope::of(kind::IN_GAME)),
                    stopped,
                );
                c.give(&Ir::bool(true));
                c.f.place(stopped);
                c.f.emit(Op::DropListeners { mark });
            });
        written.address
    }

    pub(super) fn announce(&mut self, event: u16, fields: &[Ir]) {
        if self.catalog.events[event as usize].def.takes == Takes::Before {
            return;
        }
        let (free, unheard) = (self.f.top, self.f.label());
        self.f
            .emit(Op::JumpUnlessHeard { bits: Channel::of_event(event, false).bit(), to: unheard });
        let held: Vec<Reg> = fields.iter().map(|field| self.value(field)).collect();
        let first = self.f.alloc_many(fields.len() + 1);
        let mark = first + fields.len() as Reg;
        if fields.len() <= 8 && self.optimizes() {
            let from = std::array::from_fn(|at| held.get(at).copied().unwrap_or(reg::ZERO));
            self.f.emit(Op::Announce {
                event,
                first,
                count: fields.len() as u8,
                from,
                subjects: 0,
                is_kept: false,
            });
        } else {
            (first..).zip(held).for_each(|(dst, from)| self.f.emit(Op::Copy { dst, from }));
            self.f.emit(Op::Gather { event, is_before: false, first, mark });
        }
        let (then, top) = (self.f.here(), self.f.alloc());
        self.f.emit(Op::Dispatch { top, first, count: fields.len() as u8, mark, then });
        self.f.place(unheard);
        self.f.release(free);
    }

    fn proposed(&mut self, what: &str, pos: Pos, scope: &Scope) -> Option<(Rc<EventScope>, Reg)> {
        let found =
            scope.event.clone().and_then(|event| event.cancel.map(|cancel| (event, cancel)));
        if found.is_none() {
            self.lacks(pos, &format!("`{what}` only works in a `before` ability, such as `trigger: {{before: Damage}}`"), scope);
        }
        found
    }

    pub(super) fn cancel_event(&mut self, pos: Pos, scope: &Scope) -> Ir {
        match self.proposed("cancel_event", pos, scope) {
            Some((event, _)) if event.event == MOVE => self
                .problems
                .error(pos, "a `Move` cannot be cancelled, but its `to` can be changed"),
            Some((_, dst)) => self.f.emit(Op::Const { dst, value: 1 }),
            None => {}
        }
        Ir::NOTHING
    }

    pub(super) fn set_event(&mut self, node: &'a Node, scope: &Scope) {
        let Some((event, _)) = self.proposed("set_event", node.pos, scope) else { return };
        let mut changes = Vec::new();
        for (key, value) in self.map(node, "set_event: {amount: event.amount * 2}") {
            let Some(at) = self.event_field(event.event, key, key.pos) else { continue };
            if (event.event == MOVE || event.event == TRIGGER) && at != 2
                || value.value == Value::Null
            {
                self.problems
                    .error(key.pos, format!("`{key}` of this event cannot be changed like this"));
            }
            let value = self.typed(value, event.fields[at].ty, scope);
            changes.push((event.fields[at].node, self.fresh(&value)));
        }
        for (field, from) in changes {
            if let IrNode::Reg(dst) = field {
                self.f.emit(Op::Copy { dst, from });
            }
        }
    }
}
