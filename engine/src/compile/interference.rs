//! What a `before` ability may do to the cards that an event names.

use super::Compiler;
use super::function::Label;
use super::ir::{Ir, Node};
use super::scope::Scope;
use crate::pack::Name;
use crate::rules::{Op, Read, Reg, Ty, kind, reg};

/// One of an event's `void_if_moved` fields, with where its card was before an ability ran.
pub struct Watched {
    field: Reg,
    zone: Ir,
    owner: Ir,
}

fn living(thing: Reg) -> Ir {
    Ir::read(Read::Living, Ty::ENTITY, Ir::reg(thing, Ty::ENTITY))
}

/// None for a card that has left play.
fn zone_of(thing: Reg) -> Ir {
    Ir::read(Read::Zone, Ty::Zone, living(thing))
}

fn owner_of(thing: Reg) -> Ir {
    Ir::read(Read::Owner, Ty::Thing(kind::SEAT | kind::NOTHING), living(thing))
}

impl Compiler<'_> {
    /// For the frame that calls an event's `before` abilities, ahead of each.
    pub(super) fn note_places(&mut self, event: u16) -> Vec<Watched> {
        let declared = &self.schema.events[event as usize].fields;
        let place =
            |name: &Name| declared.iter().position(|(id, ty)| *id == name.value && ty.is_entity());
        let names = &self.catalog.events[event as usize].def.void_if_moved;
        let fields = names.iter().filter_map(place).map(|at| reg::ARGS + at as Reg);
        let watch = |field| Watched {
            field,
            zone: self.bind(zone_of(field)),
            owner: self.bind(owner_of(field)),
        };
        fields.map(watch).collect()
    }

    /// Jumps if the ability whose frame was at `top` has moved such a card, or left none in its field.
    pub(super) fn stop_if_moved(&mut self, watched: &[Watched], top: Reg, to: Label) {
        for Watched { field, zone, owner } in watched {
            let (old, new) = (Ir::reg(*field, Ty::ENTITY), Ir::reg(top + field, Ty::ENTITY));
            let differs = |now: Ir, then: &Ir| Ir::compare(Node::Equal, now, then.clone()).not();
            // A change of control in play is no move.
            let is_in_play = Ir::read(Read::IsInPlay, Ty::Bool, old.clone());
            let is_taken = Ir::all([is_in_play.not(), differs(owner_of(*field), owner)]);
            let has_moved = Ir::any_of([differs(zone_of(*field), zone), is_taken]);
            let is_kept = Ir::compare(Node::Same, old, new);
            self.jump_if(&Ir::all([is_kept.clone(), has_moved]), true, to);
            self.jump_if(&Ir::all([is_kept.not(), living(top + field).nonzero().not()]), true, to);
        }
    }

    /// Copies the event's fields from that frame. An ability follows a card that it moves out of
    /// play, but the event goes on naming the card as it was there.
    pub(super) fn take_back_fields(&mut self, event: u16, top: Reg) {
        for (dst, (_, ty)) in (reg::ARGS..).zip(&self.schema.events[event as usize].fields) {
            let (from, kept) = (top + dst, self.f.label());
            if ty.is_entity() {
                self.f.emit(Op::JumpIfSame { a: dst, b: from, wanted: true, to: kept });
            }
            self.f.emit(Op::Copy { dst, from });
            self.f.place(kept);
        }
    }

    /// Runs the `on_redirect` steps of the zone that a card has `reached`, unless that was `planned`.
    pub(super) fn after_redirect(&mut self, card: &Ir, planned: &Ir, reached: &Ir) {
        for (entry, zone) in self.catalog.zones.iter() {
            if zone.def.on_redirect.is_empty() {
                continue;
            }
            let (own, skip, mark) =
                (Ir::constant(Ty::Zone, entry as i64 + 1), self.f.label(), self.f.top);
            let is_here = |zone: &Ir| Ir::compare(Node::Equal, zone.clone(), own.clone());
            self.jump_if(&Ir::all([is_here(reached), is_here(planned).not()]), false, skip);
            let mut scope = Scope::of(kind::IN_GAME);
            scope.aim_at(card.clone());
            self.group(&zone.def.on_redirect, &scope, false);
            self.f.release(mark);
            self.f.place(skip);
        }
    }

    /// Whether a step's condition only says that `it` still lies in the pile that the list is from,
    /// which it does unless an ability steps in.
    pub(super) fn only_tests_zone(
        &mut self,
        condition: &crate::pack::Node,
        mut list: &Ir,
        scope: &Scope,
    ) -> bool {
        while let Node::First | Node::Where(_) = list.node {
            list = &list.args[0];
        }
        let Node::Pile(zone) = list.node else { return false };
        let it = Ir::new(Node::Local(self.f.new_local()), Ty::ENTITY, []);
        let lies_in = Ir::read(Read::Zone, Ty::Zone, it.clone());
        let wanted = Ir::compare(Node::Equal, lies_in, Ir::constant(Ty::Zone, zone.into()));
        let scope = Scope { target: Some(it.clone()), ..scope.with_it(it) };
        condition.scalar().is_some_and(|text| text.starts_with("it.zone"))
            && self.attempt(|c| c.condition(condition, &scope)) == Some(wanted)
    }
}
