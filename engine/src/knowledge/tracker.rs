//! Keeping a seat's [`Memory`] up with the moves that it sees.
//!
//! A seat sees that a card goes from one pile to another, and which card if it sees that at either
//! end. It also knows which place of a deck is meant, unless a roll or another's answer decided it.

use super::Viewer;
use super::deal::UNKNOWN;
use super::memory::{Memory, Tracked};
use crate::compiled::{Compiled, Record, RecordId};
use crate::ids::{DefinitionId, PileId, Thing};
use crate::pack::defs::SeenBy;
use crate::run::{Game, Waiting};
use crate::state::{State, Throw};
use crate::types::Item;

/// How far apart two moves of one card are looked for, among those that are told together.
const MOVES_BETWEEN: usize = 256;

#[derive(Debug, Clone)]
pub(super) struct Tracker {
    pub seat: Thing,
    pub memory: Memory,
    /// By identity: whether the card is one of the memory's groups.
    is_lost: Vec<bool>,
    /// By pile: how many of its cards are.
    lost_counts: Vec<usize>,
    /// Whether the action under way has gone by a roll, or by an answer that the seat did not see.
    is_unsure: bool,
    /// The hidden cards that a question has shown it, and that it has picked.
    picked: Vec<RecordId>,
}

/// Whether a card lies in an ordered pile that nobody sees.
fn is_in_deck(rules: &Compiled, record: &Record) -> bool {
    let zone = &rules.schema.zones[record.zone];
    zone.seen_by == SeenBy::Nobody && zone.slots == 0
}

impl Tracker {
    pub fn new(viewer: Viewer, memory: Memory) -> Self {
        let Viewer { rules, state, seat, .. } = viewer;
        let mut tracker = Self {
            seat,
            memory,
            is_lost: Vec::new(),
            lost_counts: vec![0; State::card_piles(rules).last().map_or(0, |at| at.index() + 1)],
            is_unsure: false,
            picked: Vec::new(),
        };
        for record in viewer.unknown().map(|card| &state.records[card]) {
            if tracker.memory.tracked(record.identity).is_none() {
                tracker.mark_lost(record.identity, record.pile, true);
            }
        }
        tracker
    }

    /// Before `seat` gives these picks.
    pub fn note_answer(&mut self, game: &Game, seat: Thing, picks: &[usize]) {
        let viewer = Viewer::of(game, self.seat);
        let Viewer { rules, state, .. } = viewer;
        let is_blind = |item: Item, value: Thing| {
            let record = item.is_thing().then(|| state.record(rules, value));
            record.is_some_and(|record| record.is_live_card() && is_in_deck(rules, record))
        };
        if let Some(question) = game.question() {
            let item = rules.program.asks[question.ask].item;
            let picked = picks.iter().filter_map(|&pick| question.options.get(pick).copied());
            if seat == self.seat {
                let shown = picked.filter(|&card| viewer.revealed().any(|other| other == card));
                self.picked.extend(shown.map(|card| state.records[card].identity));
            } else {
                let mut options = question.options.iter();
                self.is_unsure |= !item.is_thing() || options.any(|&at| is_blind(item, at));
            }
        } else if let Some(choice) = picks.first().and_then(|&pick| game.choices().get(pick)) {
            let mut params = rules.program.actions[choice.action].params.iter().zip(choice.params);
            self.is_unsure =
                seat != self.seat && params.any(|(param, value)| is_blind(param.item, value));
        }
    }

    /// At the decision that an answer has led to.
    pub fn note_decision(&mut self, game: &Game) {
        if !matches!(game.waiting(), Waiting::Question(_)) {
            self.is_unsure = false;
            self.picked.clear();
        }
        let viewer = Viewer::of(game, self.seat);
        let Viewer { rules, state, .. } = viewer;
        let is_new =
            |&card: &Thing| self.is_lost(state.records[card].identity) && viewer.knows_face(card);
        let mut shown = Vec::from_iter(viewer.revealed().filter(is_new));
        shown.sort_unstable();
        shown.dedup();
        let placed = |card: Thing| (listed_as(rules, state, card), state.records[card].pile);
        let mut shown = Vec::from_iter(shown.into_iter().map(placed));
        shown.sort_unstable();
        shown.iter().for_each(|&(card, pile)| self.memory.take(card, pile));
        shown.iter().for_each(|&(card, pile)| self.memory.add(card, pile));
    }

    /// Reads what is new in the state's journal.
    pub fn catch_up(&mut self, rules: &Compiled, state: &State, has_rolled: bool) {
        let is_of_others = state.rare.sealing().is_some_and(|sealing| sealing.seat != self.seat);
        if has_rolled {
            self.is_unsure = true;
            self.picked.clear();
        }
        let is_sure = !self.is_unsure && !is_of_others;
        let viewer = Viewer::new(rules, state, self.seat);
        let moves = state.journal.moves();
        let mut thinned = Vec::new();
        for (at, moved) in moves.iter().enumerate() {
            let identity = state.records[moved.card].identity;
            // A card that has moved again was, until then, where that move found it.
            let later = moves[at + 1..].iter().filter_map(|later| later.from.as_ref());
            let next = later.take(MOVES_BETWEEN).find(|from| from.identity == identity);
            let to = next.unwrap_or(&state.records[moved.card]);
            let from = moved.from.as_ref();
            if let Some(from) = from.filter(|from| is_in_deck(rules, from)) {
                if !is_sure && !from.open_to(rules).has(self.seat) {
                    self.lose_order(from.pile);
                } else if self.is_lost(identity) && !thinned.contains(&from.pile) {
                    thinned.push(from.pile);
                }
            }
            self.note_move(viewer, moved.card, (from, to), is_sure);
            if !is_sure && is_in_deck(rules, to) {
                self.lose_order(to.pile);
            }
        }
        thinned.into_iter().for_each(|pile| self.lose_middle(viewer, pile));
        if state.work.has_shown || rules.schema.extras.has_masks {
            let written = state.journal.written().iter();
            written.for_each(|image| self.note_sight(viewer, image.thing));
        }
    }

    fn note_move(
        &mut self,
        viewer: Viewer,
        card: Thing,
        (from, to): (Option<&Record>, &Record),
        is_sure: bool,
    ) {
        let Viewer { rules, state, .. } = viewer;
        let is_seen = to.open_to(rules).has(self.seat) && viewer.knows_face(card);
        let identity = to.identity;
        let is_picked = self.picked.extract_if(.., |picked| *picked == identity).count() > 0;
        let known_as = self.memory.untrack(identity).or(from.map(|_| state.face(rules, card)));
        if let Some(from) = from.filter(|_| self.is_lost(identity)) {
            self.memory.note_count(from.pile, self.lost_counts[from.pile.index()]);
            self.mark_lost(identity, from.pile, false);
            if is_seen || is_picked && viewer.knows_face(card) {
                self.memory.take(listed_as(rules, state, card), from.pile);
            } else {
                self.memory.spread(from.pile, to.pile);
                self.mark_lost(identity, to.pile, true);
            }
            self.memory.note_count(from.pile, self.lost_counts[from.pile.index()]);
        }
        if is_seen || self.is_lost(identity) {
            return;
        }
        match known_as.filter(|_| self.can_track(rules, to) && (is_sure || !is_in_deck(rules, to)))
        {
            Some(definition) => self.memory.track(Tracked { identity, definition, pile: to.pile }),
            None => self.lose(viewer, card, to.pile),
        }
    }

    /// For a card that may have been revealed, concealed or turned over where it lies.
    fn note_sight(&mut self, viewer: Viewer, card: Thing) {
        let Viewer { rules, state, .. } = viewer;
        let Some(record) = state.records.get(card).filter(|record| record.is_live_card()) else {
            return;
        };
        let Record { identity, pile, .. } = *record;
        if viewer.is_open(card) && viewer.knows_face(card) {
            self.memory.untrack(identity);
            if self.is_lost(identity) {
                self.mark_lost(identity, pile, false);
                self.memory.take(listed_as(rules, state, card), pile);
                self.memory.note_count(pile, self.lost_counts[pile.index()]);
            }
        } else if !self.is_lost(identity) && self.memory.tracked(identity).is_none() {
            if self.can_track(rules, record) {
                self.memory.track(Tracked { identity, definition: state.face(rules, card), pile });
            } else {
                self.lose(viewer, card, pile);
            }
        }
    }

    /// Whether it can tell one place from another there. In another seat's hand it cannot.
    fn can_track(&self, rules: &Compiled, record: &Record) -> bool {
        let zone = &rules.schema.zones[record.zone];
        zone.seen_by != SeenBy::Owner || zone.slots > 0 || record.open_to(rules).has(self.seat)
    }

    pub fn note_shuffle(&mut self, pile: PileId) {
        self.picked.clear();
        self.lose_order(pile);
    }

    fn lose_order(&mut self, pile: PileId) {
        self.lose_where(pile, |_| true);
    }

    fn lose_where(&mut self, pile: PileId, is_lost: impl Fn(RecordId) -> bool) {
        let is_there = |card: &mut Tracked| card.pile == pile && is_lost(card.identity);
        for card in Vec::from_iter(self.memory.tracked.extract_if(.., is_there)) {
            self.memory.add(card.definition, pile);
            self.mark_lost(card.identity, pile, true);
        }
    }

    /// After an unknown card has left a pile, only the places at its two ends are certain.
    fn lose_middle(&mut self, viewer: Viewer, pile: PileId) {
        if self.memory.tracked.is_empty() {
            return;
        }
        let state = viewer.state;
        let held = state.piles.get(pile);
        let is_lost = |&card: &Thing| self.is_lost(state.records[card].identity);
        let ends = held.iter().position(is_lost).zip(held.iter().rposition(is_lost));
        let middle = ends.map_or(&[][..], |(first, last)| &held[first..last]);
        let is_in_middle =
            |identity| middle.iter().any(|&at| state.records[at].identity == identity);
        self.lose_where(pile, is_in_middle);
    }

    /// From now on it knows only the card's pile.
    fn lose(&mut self, viewer: Viewer, card: Thing, pile: PileId) {
        self.memory.add(listed_as(viewer.rules, viewer.state, card), pile);
        self.mark_lost(viewer.state.records[card].identity, pile, true);
    }

    fn is_lost(&self, identity: RecordId) -> bool {
        self.is_lost.get(identity.index()).is_some_and(|&is_lost| is_lost)
    }

    fn mark_lost(&mut self, identity: RecordId, pile: PileId, is_lost: bool) {
        self.is_lost.resize(self.is_lost.len().max(identity.index() + 1), false);
        self.is_lost[identity.index()] = is_lost;
        let count = &mut self.lost_counts[pile.index()];
        *count = if is_lost { *count + 1 } else { count.saturating_sub(1) };
    }
}

/// What a card counts as among those that are dealt.
fn listed_as(rules: &Compiled, state: &State, card: Thing) -> DefinitionId {
    state.taken_for(rules, card).unwrap_or(UNKNOWN)
}

/// Whether the answer under way has rolled for anything. A shuffle is no roll.
pub(super) fn has_rolled(throws: &[Throw]) -> bool {
    throws.iter().any(|throw| matches!(throw, Throw::Roll { .. }))
}
