//! What happens out of the seats' sight, and so must not reach a copy through the deck lists that
//! they are taken to know, or through the order of turns.

use super::Viewer;
use crate::rules::{Ref, Rules};
use crate::state::{Disguise, State};

/// The run of an ability that has just changed something.
#[derive(Clone, Copy)]
pub(crate) struct Author {
    pub source: Ref,
    pub ability: u32,
    pub activation: u32,
}

impl Author {
    /// Whether every seat can tell what it does: they see whose it is, and it has not gone by a
    /// roll or an answer. An action is an answer itself.
    fn is_predictable(self, rules: &Rules, state: &State) -> bool {
        state.work.last_surprise < self.activation
            && Viewer::new(rules, state, 0).knows_cause(self.source, self.ability)
            && rules.program.actions.iter().all(|action| action.ability != self.ability)
    }
}

impl State {
    /// The definition that seats take a hidden card to have. None if it could be any.
    pub(super) fn taken_for(&self, card: Ref) -> Option<u32> {
        self.disguise(card).map_or(Some(self.records[card as usize].definition), |at| at.taken_for)
    }

    pub fn disguise(&self, card: Ref) -> Option<&Disguise> {
        let identity = self.records[card as usize].identity;
        self.disguises.iter().find(|disguise| disguise.identity == identity)
    }

    /// After `card` was made like `model`.
    #[inline]
    pub(crate) fn note_made(&mut self, rules: &Rules, card: Ref, model: Ref, author: Author) {
        let onlooker = Viewer::new(rules, self, 0);
        let is_known =
            onlooker.is_open(card) || onlooker.is_open(model) && author.is_predictable(rules, self);
        if !is_known {
            let identity = self.records[card as usize].identity;
            self.disguises.push(Disguise { identity, taken_for: None });
        }
    }

    /// Before `card` gets another definition.
    pub(crate) fn note_becoming(&mut self, rules: &Rules, card: Ref) {
        let record = *self.record(rules, card);
        if !record.is_live_card() {
            return;
        }
        if Viewer::new(rules, self, 0).is_open(card) {
            self.disguises.retain(|disguise| disguise.identity != record.identity);
        } else if self.disguise(card).is_none() {
            let taken_for = Some(record.definition);
            self.disguises.push(Disguise { identity: record.identity, taken_for });
        }
    }

    pub(crate) fn give_next_turn(&mut self, rules: &Rules, seat: Ref, author: Author) {
        self.table.next_active = seat;
        if author.is_predictable(rules, self) {
            self.table.expected_next = seat;
        }
    }
}
