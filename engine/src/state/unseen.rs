//! What happens out of the seats' sight, and so must not reach a copy through the deck lists that
//! they are taken to know, or through the order of turns.

use super::{Activation, Viewer};
use crate::compiled::Compiled;
use crate::ids::{AbilityId, DefinitionId, Thing};
use crate::state::{Disguise, ExtraTurn, State};

/// The run of an ability that has just changed something.
#[derive(Clone, Copy)]
pub(crate) struct Author {
    pub source: Thing,
    pub ability: AbilityId,
    pub activation: Activation,
}

impl Author {
    /// Whether every seat can tell what it does: they see whose it is, and it has not gone by a
    /// roll or an answer. An action is an answer itself.
    fn is_predictable(self, rules: &Compiled, state: &State) -> bool {
        state.work.last_surprise < self.activation
            && Viewer::new(rules, state, Viewer::ONLOOKER).knows_cause(self.source, self.ability)
            && rules.program.actions.iter().all(|action| action.ability != self.ability)
    }
}

impl State {
    /// The definition that seats take a hidden card to have. None if it could be any.
    pub(crate) fn taken_for(&self, rules: &Compiled, card: Thing) -> Option<DefinitionId> {
        self.disguise(card).map_or(Some(self.face(rules, card)), |at| at.taken_for)
    }

    pub fn disguise(&self, card: Thing) -> Option<&Disguise> {
        let identity = self.records[card].identity;
        self.disguises.iter().find(|disguise| disguise.identity == identity)
    }

    /// After `card` was made like `model`.
    #[inline]
    pub(crate) fn note_made(
        &mut self,
        rules: &Compiled,
        card: Thing,
        model: Thing,
        author: Author,
    ) {
        let onlooker = Viewer::new(rules, self, Viewer::ONLOOKER);
        let is_plain = |thing| onlooker.is_open(thing) && onlooker.knows_face(thing);
        let is_known = is_plain(card) || is_plain(model) && author.is_predictable(rules, self);
        if !is_known {
            let identity = self.records[card].identity;
            self.disguises.push(Disguise { identity, taken_for: None });
        }
    }

    /// Before `card` gets another definition.
    pub(crate) fn note_becoming(&mut self, rules: &Compiled, card: Thing) {
        let record = *self.record(rules, card);
        if !record.is_live_card() {
            return;
        }
        if Viewer::new(rules, self, Viewer::ONLOOKER).is_open(card) {
            self.disguises.retain(|disguise| disguise.identity != record.identity);
        } else if self.disguise(card).is_none() {
            let taken_for = Some(self.face(rules, card));
            self.disguises.push(Disguise { identity: record.identity, taken_for });
        }
    }

    pub(crate) fn give_extra_turn(&mut self, rules: &Compiled, seat: Thing, author: Author) {
        if self.takes_turns(rules, seat) {
            let is_known = author.is_predictable(rules, self);
            self.rare.make().extra_turns.push(ExtraTurn { seat, is_known });
        }
    }

    pub(crate) fn give_next_turn(&mut self, rules: &Compiled, seat: Thing, author: Author) {
        self.table.next_active = seat;
        if author.is_predictable(rules, self) {
            self.table.expected_next = seat;
        }
    }
}
