//! The entries at a decision: what is worked out from the state, and so changes with no write.

use onplay_engine::compiled::RecordId;
use onplay_engine::ids::{Cell, Thing};
use onplay_engine::knowledge;
use onplay_engine::pack::defs::SeenBy;
use onplay_engine::run::{self, Rules};
use onplay_engine::state::{State, slots_of};
use smallvec::SmallVec;

use super::draft::Draft;
use super::entry::{Author, Entry, Settled};
use super::order::sort_as_they_lie;
use crate::view::{Datum, Derived, Face, Who, Words};

/// The seats, the slots, and the cards that someone sees.
fn in_sight<'a>(
    rules: &'a Rules,
    words: &'a Words,
    state: &'a State,
) -> impl Iterator<Item = Thing> {
    let has_shown = state.work.has_shown;
    let is_seen = move |zone| has_shown || rules.schema.zones[zone].seen_by != SeenBy::Nobody;
    let piles = words.piles.with_ids().filter(move |(_, (zone, _))| is_seen(*zone));
    let cards = piles.flat_map(|(pile, _)| state.piles.get(pile)).copied();
    let cards =
        cards.filter(move |&card| !has_shown || !state.records[card].open_to(rules).is_empty());
    let is_present = |&thing: &Thing| !state.table.absent.has(state.records[thing].owner());
    knowledge::seats_and_slots(rules, state).filter(is_present).chain(cards)
}

fn naming_vars(rules: &Rules, words: &Words, state: &State, thing: Thing) -> Vec<(Cell, Datum)> {
    let values = words.naming_cells.iter().map(|&cell| (cell, state.get(rules, thing, cell)));
    let datum = |cell, value| Datum::of(rules, state, rules.schema.attrs[cell].ty, value);
    values.filter(|&(_, value)| value != 0).map(|(cell, at)| (cell, datum(cell, at))).collect()
}

/// None where a seat can have nothing to bring up to date.
fn settled(words: &Words, game: &mut run::Game, thing: Thing, had_intent: bool) -> Option<Settled> {
    // No code runs on a table before its set-up.
    let is_dealt = !matches!(game.waiting(), run::Waiting::Nothing);
    let derived = if is_dealt { Derived::of(words, game, thing) } else { Derived::default() };
    let (rules, state) = (&**game.rules(), game.state());
    let record = &state.records[thing];
    let vars = naming_vars(rules, words, state, thing);
    let printed = words.printed(rules, record.definition);
    if is_dealt && !record.has_own_row() && printed.reads_only_cells {
        printed.is_blank.get_or_init(|| vars.is_empty() && derived.fields.is_empty());
    }
    let has_intent = had_intent || !derived.intent.is_none();
    // A card that has become another may have had fields that it has no longer.
    let may_have_fields =
        record.is_live_card() && !words.fields.is_empty() || !printed.fields.is_empty();
    (has_intent || may_have_fields || !vars.is_empty()).then(|| Settled {
        thing: Who::of(state, thing),
        owner: record.owner(),
        seers: record.open_to(rules),
        vars,
        derived,
        face: has_intent.then(|| Box::new(Face::of(rules, words, state, thing))),
    })
}

/// The things in someone's sight that have a var which names a thing, in order.
pub(crate) fn namers(words: &Words, game: &run::Game) -> Vec<RecordId> {
    let (rules, state) = (&**game.rules(), game.state());
    let names = |thing: Thing| {
        let is_link = |&cell| {
            rules.schema.attrs[cell].ty.names_things() && state.get(rules, thing, cell) != 0
        };
        words.naming_cells.iter().any(is_link)
    };
    let mut namers = Vec::new();
    for (thing, record) in state.records.with_ids() {
        let is_written = record.has_own_row() && record.is_live();
        if is_written && names(thing) && !record.open_to(rules).is_empty() {
            namers.push(record.identity);
        }
    }
    namers.sort_unstable();
    namers
}

/// Writes how things stand at the start of a record: those given, or else all.
pub(super) fn opening(words: &Words, game: &mut run::Game, only: Option<&[RecordId]>) -> Vec<u8> {
    let (rules, state) = (&**game.rules(), game.state());
    let things: Vec<Thing> = match only {
        Some(only) => {
            let old =
                only.iter().map(|at| at.thing()).filter(|at| at.index() < state.records.len());
            old.map(|identity| state.latest(identity)).filter(|&at| state.is_live(at)).collect()
        }
        None => in_sight(rules, words, state).collect(),
    };
    let mut bytes = Vec::new();
    for thing in things {
        let has_any = |at: &Settled| {
            !(at.vars.is_empty() && at.derived.fields.is_empty() && at.derived.intent.is_none())
        };
        if let Some(settled) = settled(words, game, thing, false).filter(has_any) {
            Entry::Settled(settled).write(&mut bytes);
        }
    }
    bytes
}

impl Draft<'_> {
    /// What a reader must know the earlier standing of.
    pub(super) fn mentioned(&self) -> Vec<RecordId> {
        let mut all = Vec::from_iter(self.changed.iter().map(|&(identity, _)| identity));
        all.sort_unstable();
        all.dedup();
        all
    }

    /// `namers` are the things whose vars name a thing, which this keeps up to date.
    pub(super) fn settle(
        &mut self,
        game: &mut run::Game,
        revealed: (Thing, &[Thing]),
        namers: &mut Vec<RecordId>,
    ) {
        self.cause = None;
        self.set_author(Author::default());
        self.catch_up(game.rules(), game.state());
        self.reveal(game, revealed);
        for &(thing, had_intent) in &self.unsettled(game.rules(), game.state(), namers) {
            let identity = game.state().records[thing].identity;
            let settled = settled(self.words, game, thing, had_intent);
            let mut vars = settled.iter().flat_map(|settled| &settled.vars);
            match (namers.binary_search(&identity), vars.any(|(_, at)| at.names_any())) {
                (Err(place), true) => namers.insert(place, identity),
                (Ok(place), false) => drop(namers.remove(place)),
                _ => {}
            }
            if let Some(settled) = settled {
                Entry::Settled(settled).write(&mut self.bytes);
            }
        }
        self.rearrange(game.rules(), game.state());
        if game.is_over() {
            Entry::Ended.write(&mut self.bytes);
        }
    }

    /// Each with whether it had an intent.
    fn unsettled(
        &mut self,
        rules: &Rules,
        state: &State,
        namers: &[RecordId],
    ) -> SmallVec<[(Thing, bool); 8]> {
        let words = self.words;
        if self.has_moves {
            namers.iter().for_each(|&identity| self.changed.push((identity, false)));
        }
        if self.is_first || words.fields.iter().any(|field| field.reads_others) {
            let records = in_sight(rules, words, state).map(|thing| &state.records[thing]);
            let due = records
                .filter(|at| self.is_first || words.printed(rules, at.definition).reads_others);
            self.changed.extend(due.map(|record| (record.identity, false)));
        }
        for &(pile, _) in &self.reordered {
            let records = state.piles.get(pile).iter().map(|&card| &state.records[card]);
            self.changed.extend(records.map(|record| (record.identity, false)));
        }
        self.changed.sort_unstable_by_key(|&(identity, had_intent)| (identity, !had_intent));
        self.changed.dedup_by_key(|&mut (identity, _)| identity);
        let mut things = SmallVec::new();
        for &(identity, had_intent) in &self.changed {
            let thing = state.latest(identity.thing());
            if !(state.records[thing].open_to(rules) & self.readers).is_empty() {
                things.push((thing, had_intent));
            }
        }
        sort_as_they_lie(rules, state, &mut things);
        things
    }

    fn reveal(&mut self, game: &mut run::Game, (seat, cards): (Thing, &[Thing])) {
        let has_new = |earlier: Thing| earlier == seat && !cards.is_empty();
        if let Some(seat) = self.shown_to.filter(|&earlier| !has_new(earlier)) {
            Entry::Revealed { seat, cards: Vec::new() }.write(&mut self.bytes);
        }
        if !cards.is_empty() {
            let shown = cards.iter().map(|&card| {
                let face = Face::of(game.rules(), self.words, game.state(), card);
                (face, Derived::of(self.words, game, card))
            });
            Entry::Revealed { seat, cards: shown.collect() }.write(&mut self.bytes);
        }
    }

    fn rearrange(&mut self, rules: &Rules, state: &State) {
        self.reordered.sort_unstable_by_key(|&(pile, _)| pile);
        for &(pile, seers) in &self.reordered {
            let face = |thing| Face::of(rules, self.words, state, thing);
            let cards = state.piles.get(pile).iter();
            let cards =
                cards.map(|&card| (face(card), state.records[card].open_to(rules))).collect();
            let slots = slots_of(&rules.schema.zones[self.words.piles[pile].0], pile);
            Entry::Rearranged { pile, seers, cards, slots: slots.map(face).collect() }
                .write(&mut self.bytes);
        }
    }
}
