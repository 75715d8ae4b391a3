//! Cards that pass for others: those that are face down, and copies.

use super::{Seats, State};
use crate::aspects::Aspects;
use crate::compiled::{Compiled, Flags};
use crate::ids::{DefinitionId, Thing};

impl State {
    /// The definition that a card has once it is face up.
    #[inline]
    pub fn face(&self, rules: &Compiled, card: Thing) -> DefinitionId {
        let face = || Thing::from_value(self.get(rules, card, rules.schema.extras.face));
        let face = self.face_seers(rules, card).and_then(|_| face().as_definition());
        face.unwrap_or(self.record(rules, card).definition)
    }

    /// The one that it has once it resets.
    pub(super) fn unmasked(&self, rules: &Compiled, card: Thing) -> DefinitionId {
        let old_self = Thing::from_value(self.get(rules, card, rules.schema.extras.old_self));
        old_self.as_definition().unwrap_or_else(|| self.face(rules, card))
    }

    /// Changes nothing but what a record is printed as.
    pub(super) fn reprint(&mut self, rules: &Compiled, card: Thing, definition: DefinitionId) {
        let ghost = self.records[card].traits & crate::kinds::Traits::GHOST;
        let record = &mut self.records[card];
        record.definition = definition;
        record.traits = Self::printed_record(rules, definition).traits | ghost;
    }

    /// `seers` may look at its face. One that is face down already only gets the new back.
    pub fn turn_face_down(&mut self, rules: &Compiled, card: Thing, back: Thing, seers: Seats) {
        let is_card = self.record(rules, back).definition >= rules.schema.first_card;
        if is_card && self.record(rules, card).is_live_card() {
            let face = Thing::of_definition(self.face(rules, card));
            self.note_becoming(rules, card);
            self.redefine(rules, card, back, true);
            self.put(rules, card, rules.schema.extras.face, face.into());
            self.set_face_seers(rules, card, seers);
            self.update_listeners(rules, card);
        }
    }

    pub fn turn_face_up(&mut self, rules: &Compiled, card: Thing) {
        if self.record(rules, card).is_live_card() && self.face_seers(rules, card).is_some() {
            let face = Thing::of_definition(self.face(rules, card));
            self.note_becoming(rules, card);
            self.clear_face(rules, card);
            self.redefine(rules, card, face, true);
        }
    }

    fn clear_face(&mut self, rules: &Compiled, card: Thing) {
        let extras = &rules.schema.extras;
        self.put(rules, card, extras.face, 0);
        self.put(rules, card, extras.face_seers, 0);
    }

    /// Makes a card just like `model` is, or last was in play. A copy of a face-down card is one of
    /// its back.
    pub fn become_copy(&mut self, rules: &Compiled, card: Thing, model: Thing, for_good: bool) {
        let source = *self.record(rules, model);
        let is_card = source.definition >= rules.schema.first_card;
        if !is_card || !self.record(rules, card).is_live_card() || self.same(card, model) {
            return;
        }
        let extras = &rules.schema.extras;
        let old_self = Thing::of_definition(self.unmasked(rules, card));
        let original_owner = self.get(rules, card, extras.original_owner);
        self.note_becoming(rules, card);
        self.reset(rules, card);
        self.reprint(rules, card, source.definition);
        let record = &mut self.records[card];
        self.free_rows.extend(record.has_own_row().then_some(record.row));
        record.row = rules.records[source.definition].row;
        record.carried = source.carried;
        record.flags |= source.flags & Flags::ALTERED;
        if model.as_definition().is_none() {
            self.inherit(rules, model, card);
        }
        self.clear_face(rules, card);
        self.put(rules, card, extras.old_self, if for_good { 0 } else { old_self.into() });
        self.put(rules, card, extras.original_owner, original_owner);
        self.update_listeners(rules, card);
        self.touch(Aspects::all());
    }

    /// The seat that it began with, or was made for.
    #[inline]
    pub fn original_owner(&self, rules: &Compiled, thing: Thing) -> Thing {
        match Thing::from_value(self.get(rules, thing, rules.schema.extras.original_owner)) {
            Thing::NONE => self.record(rules, thing).owner(),
            seat => seat,
        }
    }

    /// For a card that is about to be `holder`'s.
    #[cold]
    pub(super) fn note_original_owner(&mut self, rules: &Compiled, card: Thing, holder: Thing) {
        let cell = rules.schema.extras.original_owner;
        let original = Some(self.original_owner(rules, card)).filter(|&seat| seat != holder);
        let original = original.unwrap_or(Thing::NONE).into();
        if !cell.is_none() && self.get(rules, card, cell) != original {
            self.put(rules, card, cell, original);
        }
    }
}
