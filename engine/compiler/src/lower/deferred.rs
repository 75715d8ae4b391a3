//! Steps that run later, with the values that they have now.

use onplay_language::ids::AbilityId;
use onplay_language::pack::defs::Timing;
use onplay_language::schema::Channel;
use onplay_language::tree::{self, Later};
use onplay_language::types::Ty;

use super::{Frame, Lowerer};
use crate::program::{Deferred, DeferredId, Op, Reg, When};
use crate::routine::{Entry, Formula, Node, Statement};

pub type Layout = Vec<(String, Ty)>;

/// The layout of a frame's usual registers and so many more, none of which a save has to name.
pub fn unnamed(args: usize) -> Layout {
    vec![(String::new(), Ty::Nothing); Reg::ARGS.index() - Reg::SELF.index() + args]
}

impl<'a> Lowerer<'a, '_> {
    pub(super) fn add_deferred(&mut self, layout: Layout, keeps_owner: bool) -> DeferredId {
        self.program.deferred.push(Deferred {
            ability: self.out.ability,
            has_lists: layout.iter().any(|(_, ty)| ty.is_list()),
            layout,
            keeps_owner,
            ..Deferred::default()
        })
    }

    /// Queues the rest of this routine, with the frame's first registers.
    pub(super) fn enqueue(&mut self, layout: Layout, keeps_owner: bool) {
        let deferred = self.add_deferred(layout, keeps_owner);
        self.out.emit(Op::Defer { when: When::Queued, first: Reg::SELF, deferred });
        self.out.give(Formula::NOTHING);
        self.out.push(Statement::Entry(Entry::Deferred(deferred)));
    }

    /// Keeps the values now, and writes the routine that will get them. `blanks` registers are left
    /// for the event that it will hear, and `start` writes what comes before its steps.
    fn postpone(
        &mut self,
        when: When,
        steps: &'a tree::Deferred,
        blanks: usize,
        start: impl FnOnce(&mut Self, &Layout),
    ) -> DeferredId {
        let mut layout = unnamed(blanks);
        let mut values = vec![Formula::NOTHING; layout.len()];
        let mut received = Vec::new();
        let mut owner_copies = Vec::new();
        for (at, (name, kept)) in steps.kept.iter().enumerate() {
            let value = self.expr(&kept.value);
            // `self` and `owner` have their usual registers. Any other value is kept only once.
            let is_usual = Reg::SELF.plus(at) <= Reg::OWNER;
            if is_usual {
                layout[at] = (name.clone(), value.ty);
                values[at] = value.clone();
            }
            if value.value().is_some() {
                received.push(value);
                continue;
            }
            let is_same = |known: &Formula| known.node == value.node && known.args == value.args;
            let place = values.iter().position(is_same).unwrap_or_else(|| {
                let is_owner =
                    matches!(value.node, Node::Reg(reg) if self.out.owner_copies.contains(&reg));
                owner_copies.extend(is_owner.then_some(layout.len()));
                layout.push((name.clone(), value.ty));
                values.push(value.clone());
                values.len() - 1
            });
            received.push(Formula::reg(Reg::SELF.plus(place), value.ty));
        }
        let deferred = self.add_deferred(layout.clone(), true);
        self.program.deferred[deferred].owner_copies = owner_copies.clone();
        let first = self.out.top;
        self.out.line_up(values);
        self.out.emit(Op::Defer { when, first, deferred });
        let frame =
            Frame::new(self.out.ability, steps.pos).with_args(layout.len() - unnamed(0).len());
        self.routine(frame, |l| {
            l.out.routine.source = received[0].ty.kinds();
            l.out.owner_copies = owner_copies.iter().map(|&at| Reg::SELF.plus(at)).collect();
            l.out.push(Statement::Entry(Entry::Deferred(deferred)));
            for (at, (_, ty)) in layout.iter().enumerate() {
                l.out.track(Reg::SELF.plus(at), *ty);
            }
            let owner = received[1].clone();
            steps.kept.iter().zip(received).for_each(|((_, kept), value)| l.set(kept.var, value));
            start(l, &layout);
            l.require_owner_in(&owner);
            l.out.emit(Op::BeginAbility);
            l.steps(&steps.steps);
        });
        deferred
    }

    pub(super) fn defer(&mut self, when: When, steps: &'a tree::Deferred) {
        self.postpone(when, steps, 0, |_, _| {});
    }

    pub(super) fn later(&mut self, Later { listening, deferred }: &'a Later) {
        let id =
            self.postpone(When::Triggered, deferred, listening.fields.len() + 1, |l, layout| {
                l.listen(listening);
                l.out.emit(Op::EndWatch);
                if !listening.is_before && listening.timing != Timing::Immediate {
                    l.enqueue(layout.clone(), true);
                }
            });
        let count = self.laters.entry(self.out.ability).or_default();
        *count += 1;
        let watcher = &mut self.program.deferred[id];
        watcher.key =
            format!("{}/later/{count}", self.schema.abilities[self.out.ability].key(self.catalog));
        watcher.channel = Some(Channel::of_event(listening.event, listening.is_before));
    }

    /// For each trigger, the watcher that ends what lasts `until` it.
    pub(super) fn untils(&mut self) {
        let triggers = &self.catalog.triggers;
        for (trigger, body) in &self.tree.untils {
            let Some(entry) = trigger.entry() else { continue };
            let name = &triggers[entry].name;
            let is_hidden = triggers.top(name) != Some(entry);
            let level =
                if is_hidden { format!("/{}", triggers[entry].level) } else { String::new() };
            let listening = &body.content;
            let deferred = self.program.deferred.push(Deferred {
                key: format!("until/{name}{level}"),
                layout: vec![("self".into(), Ty::ENTITY)],
                channel: Some(Channel::of_event(listening.event, listening.is_before)),
                ..Deferred::default()
            });
            let frame = Frame::new(AbilityId::NONE, name.pos).with_args(listening.fields.len() + 1);
            self.routine_of(frame, body, |l, listening| {
                l.out.push(Statement::Entry(Entry::Deferred(deferred)));
                l.listen(listening);
                l.out.emit(Op::EndWatch);
            });
            self.program.untils[*trigger] = Some(deferred);
        }
    }
}
