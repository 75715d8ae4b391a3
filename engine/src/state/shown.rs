//! Cards that some seats see although their zone hides them.

use super::{Seats, State};
use crate::aspects::Aspects;
use crate::compiled::{Compiled, Flags, Record};
use crate::ids::{PileId, Thing};
use crate::schema::FACE_DOWN;

impl Record {
    /// Those that it has been revealed to.
    #[inline(always)]
    pub fn shown_to(&self) -> Seats {
        if self.flags.contains(Flags::SHOWN) { Seats::of_short(self.shown) } else { Seats::EMPTY }
    }

    pub fn show_to(&mut self, seats: Seats) {
        self.shown = seats.short();
        self.flags.set(Flags::SHOWN, !seats.is_empty());
    }
}

impl State {
    /// Shows a card to these seats too, and its face if that is down.
    pub fn reveal(&mut self, rules: &Compiled, card: Thing, seats: Seats) {
        if !self.record(rules, card).is_live_card() {
            return;
        }
        if let Some(seers) = self.face_seers(rules, card) {
            self.set_face_seers(rules, card, seers | seats);
        }
        let record = self.records[card];
        if record.open_to(rules) | seats != record.open_to(rules) {
            self.set_shown(rules, card, record.shown_to() | seats);
        }
    }

    pub fn conceal(&mut self, rules: &Compiled, card: Thing) {
        if self.record(rules, card).is_live_card() {
            if self.face_seers(rules, card).is_some() {
                self.set_face_seers(rules, card, Seats::EMPTY);
            }
            self.set_shown(rules, card, Seats::EMPTY);
        }
    }

    fn set_shown(&mut self, rules: &Compiled, card: Thing, seats: Seats) {
        if self.records[card].shown_to() != seats {
            self.note(rules, card);
            self.records[card].show_to(seats);
            self.work.has_shown = true;
            self.touch(Aspects::POSITIONS);
        }
    }

    /// For a shuffle, after which nobody can tell which card is which.
    #[cold]
    pub(super) fn conceal_pile(&mut self, rules: &Compiled, pile: PileId) {
        for index in 0..self.piles.len(pile) {
            self.conceal(rules, self.piles.get(pile)[index]);
        }
    }

    /// Those that may look at a card's face. None if it is face up.
    #[inline]
    pub fn face_seers(&self, rules: &Compiled, card: Thing) -> Option<Seats> {
        let held = self.get(rules, card, rules.schema.extras.face_seers);
        (held != 0).then(|| Seats::of_short(held as u16))
    }

    pub fn set_face_seers(&mut self, rules: &Compiled, card: Thing, seats: Seats) {
        self.put(rules, card, rules.schema.extras.face_seers, FACE_DOWN | i64::from(seats.short()));
        self.touch(Aspects::all());
    }
}
