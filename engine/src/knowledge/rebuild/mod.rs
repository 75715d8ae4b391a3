//! Building a state from what one seat knows.
//!
//! It starts from an empty table and is given only what the [`Viewer`] allows, so a part of the
//! state that this module does not mention is left out. Records, stamps and ids are numbered anew,
//! since the true numbers tell a card's line in its deck list and what went on out of sight.

mod cards;
mod ledgers;
mod values;

use super::deal::Content;
use super::{Viewer, seats_and_slots};
use crate::compiled::Flags;
use crate::ids::{Cell, DefinitionId, Thing};
use crate::state::{Rng, State, Table, Watcher, WatcherId};
use crate::types::Ty;

/// For the ghosts of a copy's first action.
const SPARE_RECORDS: usize = 4;

/// Something that the seat does not know, and that a copy may be given all the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Secret {
    Cell(Thing, Cell),
    /// By its place among the state's watchers.
    Watcher(usize),
    /// By where it starts in the history.
    Event(usize),
    /// A roll, or the shuffle of a pile in sight, by its number since the last action decision.
    Throw(usize),
    /// Another seat's answer, by its number since then.
    Answer(usize),
}

/// Secrets with the values that they are given.
#[derive(Debug, Clone, Default)]
pub(super) struct GivenSecrets(pub Vec<(Secret, i64)>);

impl GivenSecrets {
    pub fn get(&self, secret: Secret) -> Option<i64> {
        self.0.iter().find(|(known, _)| *known == secret).map(|&(_, value)| value)
    }
}

pub(super) struct Rebuilt {
    /// Its layers are still to be worked out.
    pub state: State,
    /// By the true game's record: the copy's, or none for one that the seat does not see.
    pub counterparts: Vec<Thing>,
    /// The copy's card in each hidden place.
    pub hidden: Vec<Thing>,
    /// Where it has only a stand-in for a value, and of what type.
    pub forgotten: Vec<(Forgotten, Ty)>,
}

/// A place in the copy.
#[derive(Debug, Clone, Copy)]
pub(super) enum Forgotten {
    Cell(Thing, Cell),
    /// A watcher's place, and the value's.
    Kept(usize, usize),
    History(usize),
}

struct Builder<'a> {
    viewer: Viewer<'a>,
    given: &'a GivenSecrets,
    copy: Rebuilt,
    /// The true records that have counterparts, in the order of those.
    known: Vec<Thing>,
    /// What was dealt for the true cards whose faces are unknown.
    faces: Vec<(Thing, DefinitionId)>,
}

impl Viewer<'_> {
    /// `contents` has one entry for each hidden place. `rng` becomes the copy's generator.
    pub(super) fn rebuild(&self, contents: &[Content], given: &GivenSecrets, rng: Rng) -> Rebuilt {
        let mut copy = self.rebuild_unindexed(contents, given, rng);
        copy.state.reindex(self.rules);
        copy
    }

    /// The same with no secret given, and with the hidden cards silenced.
    pub(super) fn rebuild_without_abilities(&self, contents: &[Content]) -> Rebuilt {
        let mut copy = self.rebuild_unindexed(contents, &GivenSecrets::default(), Rng::default());
        copy.hidden.iter().for_each(|&card| copy.state.records[card].flags |= Flags::SILENCED);
        copy.state.reindex(self.rules);
        let state = &mut copy.state;
        state.work.guesser = Some(self.seat);
        for thing in state.things() {
            let record = &state.records[thing];
            if record.carried != 0
                && (self.rules.has_hidden_carriers || !record.open_to(self.rules).has(self.seat))
            {
                self.rules
                    .schema
                    .carriers
                    .iter()
                    .for_each(|&at| state.note_carrier(self.rules, thing, at));
            }
        }
        copy
    }

    fn rebuild_unindexed(&self, contents: &[Content], given: &GivenSecrets, rng: Rng) -> Rebuilt {
        let mut state = State::unindexed(self.rules, self.state.records.len() + SPARE_RECORDS);
        state.cells.reserve(self.state.cells.len() + self.rules.schema.width());
        let table = Table { next_active: self.state.table.expected_next, ..self.state.table };
        state.table =
            Table { entered: 0, last_watcher: WatcherId::default(), last_number: 0, ..table };
        state.rng = rng;
        let copy = Rebuilt {
            state,
            counterparts: vec![Thing::NONE; self.state.records.len()],
            hidden: Vec::with_capacity(contents.len()),
            forgotten: Vec::new(),
        };
        let mut builder = Builder {
            viewer: *self,
            given,
            copy,
            known: Vec::with_capacity(self.state.records.len()),
            faces: Vec::new(),
        };
        for thing in seats_and_slots(self.rules, self.state) {
            builder.note_counterpart(thing, thing);
        }
        builder.cards(contents);
        for index in 0..builder.known.len() {
            builder.cells(builder.known[index]);
        }
        builder.watchers_and_grants();
        builder.uses();
        builder.history();
        builder.rarities();
        builder.copy
    }

    /// Whether it may know that a watcher waits: it saw what set it. What it keeps is not shown.
    pub(super) fn knows_watcher(&self, watcher: &Watcher) -> bool {
        let source = watcher.source();
        let ability = self.rules.program.deferred[watcher.deferred].ability;
        let was_seen = self.sees(source) || self.is_open(source);
        let is_in_sight = watcher.stand_in(self.rules).is_none_or(|card| self.sees(card));
        was_seen && is_in_sight && !self.is_from_hidden_status(source, ability)
    }
}

impl Builder<'_> {
    fn note_counterpart(&mut self, thing: Thing, counterpart: Thing) {
        self.copy.counterparts[thing.index()] = counterpart;
        self.known.push(thing);
    }
}
