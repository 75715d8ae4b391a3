//! Watches the machine for one answer: which cards come into whose sight, and for a game that
//! keeps events, all else that happens.

use std::sync::Arc;

use onplay_engine::compiled::RecordId;
use onplay_engine::ids::{Cell, Thing};
use onplay_engine::knowledge::Viewer;
use onplay_engine::run::{self, Happening, Observer, Rules};
use onplay_engine::state::{Image, Seats, State};
use smallvec::SmallVec;

use super::draft::Draft;
use crate::view::{Handles, Words};

pub(crate) struct Recorder<'a> {
    words: &'a Words,
    /// The hidden cards that the answered question showed, until their handles are taken back.
    revealed: Vec<RecordId>,
    /// Each is a card, and who sees it from then on.
    sightings: SmallVec<[(RecordId, Seats); 8]>,
    draft: Option<Draft<'a>>,
}

/// The seat that a game's question asks, and the hidden cards that it shows.
fn revealed(game: &run::Game) -> (Thing, Vec<Thing>) {
    let Some(question) = game.question() else { return (Thing::NONE, Vec::new()) };
    (question.seat, Viewer::of(game, question.seat).revealed().collect())
}

impl<'a> Recorder<'a> {
    /// For a game that is about to go on. With no `readers` it makes no draft.
    pub fn new(words: &'a Words, game: &run::Game, readers: Seats) -> Self {
        let state = game.state();
        let (seat, cards) = revealed(game);
        let shown_to = (!cards.is_empty()).then_some(seat);
        Self {
            words,
            revealed: cards.into_iter().map(|card| state.records[card].identity).collect(),
            sightings: SmallVec::new(),
            draft: (!readers.is_empty()).then(|| Draft::new(words, game, readers, shown_to)),
        }
    }

    fn see(&mut self, card: RecordId, seers: Seats) {
        self.sightings.push((card, seers));
        self.draft.iter_mut().for_each(|draft| draft.sight(card, seers));
    }

    #[inline(always)]
    fn see_moves(&mut self, rules: &Rules, state: &State) {
        for moved in state.journal.moves() {
            let record = &state.records[moved.card];
            let seers = record.open_to(rules);
            if moved.from.as_ref().map_or(Seats::EMPTY, |from| from.open_to(rules)) != seers {
                self.sightings.push((record.identity, seers));
            }
        }
        if state.work.has_shown {
            self.see_shown(rules, state);
        }
    }

    #[cold]
    fn see_shown(&mut self, rules: &Rules, state: &State) {
        for image in state.journal.written() {
            let now = state
                .records
                .get(image.thing)
                .filter(|now| now.is_live() && image.record.is_live());
            let changed = now.filter(|now| {
                now.pile == image.record.pile && now.shown_to() != image.record.shown_to()
            });
            self.sightings.extend(changed.map(|now| (now.identity, now.open_to(rules))));
        }
    }

    /// Whether handles of hidden cards could tell a seat something from here on. When the observer
    /// is first told differs between modes, so that must not decide it.
    #[cold]
    fn may_give_away(&self, rules: &Rules, state: &State, happening: Happening) -> bool {
        let names_another = |image: &Image| {
            let old = |cell: Cell| match image.only {
                Some(only) => (only == cell).then(|| state.journal.only_value(image)),
                None => Some(state.journal.row(rules, image)[cell.index()]),
            };
            let differs = |&cell: &Cell| {
                old(cell).is_some_and(|old| old != state.get(rules, image.thing, cell))
            };
            image.thing.index() < state.records.len() && self.words.naming_cells.iter().any(differs)
        };
        matches!(happening, Happening::Shuffled { .. })
            || !state.journal.moves().is_empty()
            || state.journal.written().iter().any(names_another)
    }

    /// A card keeps the handle that the question gave it if it has come into sight by now, or is
    /// `kept` in the sight of `seat` by the next question.
    #[cold]
    fn end_revealing(&mut self, rules: &Rules, state: &State, kept: &[Thing], seat: Thing) {
        let mut kept = Vec::from_iter(kept.iter().map(|&card| state.records[card].identity));
        kept.sort_unstable();
        for identity in std::mem::take(&mut self.revealed) {
            let mut open_to = state.records[state.latest(identity.thing())].open_to(rules);
            // Whoever saw it before a move that is yet to be told must still be able to name it.
            let before = state.journal.moves().iter().filter_map(|moved| moved.from.as_ref());
            for record in before.filter(|record| record.identity == identity) {
                open_to = open_to | record.open_to(rules);
            }
            let is_kept = kept.binary_search(&identity).is_ok();
            self.see(identity, if is_kept { open_to | Seats::only(seat) } else { open_to });
        }
    }

    /// At the next decision. `namers` are as in [`Draft::settle`].
    pub fn finish(&mut self, game: &mut run::Game, namers: &mut Vec<RecordId>) {
        let (seat, cards) = revealed(game);
        let (rules, state) = (&**game.rules(), game.state());
        if !self.revealed.is_empty() {
            self.end_revealing(rules, state, &cards, seat);
        }
        // An endless loop ends a game with its last moves untold.
        self.see_moves(rules, state);
        for record in cards.iter().map(|&card| &state.records[card]) {
            self.see(record.identity, record.open_to(rules) | Seats::only(seat));
        }
        if let Some(draft) = &mut self.draft {
            draft.settle(game, (seat, &cards), namers);
        }
    }

    pub fn update(&self, handles: &mut Arc<Handles>) {
        if !self.sightings.is_empty() {
            Arc::make_mut(handles).follow(&self.sightings);
        }
    }

    pub fn draft(&self) -> Option<&Draft<'a>> {
        self.draft.as_ref()
    }
}

impl Observer for Recorder<'_> {
    fn observe(&mut self, rules: &Rules, state: &State, cause: run::Cause, happening: Happening) {
        if !happening.may_follow_a_change() {
            return;
        }
        if !self.revealed.is_empty() && self.may_give_away(rules, state, happening) {
            self.end_revealing(rules, state, &[], Thing::NONE);
        }
        self.see_moves(rules, state);
        if let Some(draft) = &mut self.draft {
            draft.observe(rules, state, cause, happening);
        }
    }
}
