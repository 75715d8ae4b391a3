//! The values that [`Guesses`] tries for secret vars and statuses, and the events that it adds.

use super::rebuild::Forgotten;
use super::{Guesses, Viewer, things};
use crate::compiled::Compiled;
use crate::ids::{Cell, EventId, Thing};
use crate::kinds::{Kinds, Traits};
use crate::number::SCALE;
use crate::pack::defs::SeenBy;
use crate::schema::{Attr, AttrKind, Channel, Channels};
use crate::state::{Rng, State};
use crate::types::Ty;

/// Numbers on both sides of most thresholds.
const FIRST_NUMBERS: [i64; 4] = [1, 1000, -1, 2];
/// A rule seldom counts further than this without writing the number.
const SMALL_NUMBERS: std::ops::RangeInclusive<i64> = 0..=20;
/// The most unseen events of one kind that a guess adds to the turn.
const MOST_EVENTS: usize = 8;
/// The values that are tried for what is on hidden cards, and the most for other secrets.
const FEW_VALUES: usize = FIRST_NUMBERS.len();
const MOST_VALUES: usize = 96;
/// The guesses in which each secret has a value of its own.
const MIXTURES: usize = 24;

pub(super) struct Values {
    /// The vars and statuses of things in sight that the seat does not know.
    secrets: Vec<(Thing, Cell)>,
    /// The kinds of event that the turn's history may hold without its knowing.
    events: Vec<EventId>,
    numbers: Vec<i64>,
    things: Vec<Thing>,
    /// Whether there is no secret but the hidden cards.
    has_only_cards: bool,
}

/// Small numbers, and those that the pack writes, since a rule is likely to compare a secret with one.
pub(super) fn likely_numbers(rules: &Compiled) -> impl Iterator<Item = i64> + use<> {
    let words = rules.files.iter().flat_map(|file| file.text.split(|c: char| !c.is_ascii_digit()));
    let written: std::collections::BTreeSet<i64> =
        words.filter_map(|word| word.parse().ok()).chain(SMALL_NUMBERS).collect();
    written.into_iter().take(MOST_VALUES - FEW_VALUES)
}

/// A secret list is guessed to have fewer items than this.
const SHORT_LISTS: usize = 4;

impl Values {
    pub fn new(guesses: &Guesses) -> Self {
        let viewer = Viewer::of(&guesses.first, guesses.seat);
        let Viewer { rules, state, .. } = viewer;
        let things = Vec::from_iter(things(rules, state));
        let mut secrets = Vec::new();
        for (cell, attr) in
            rules.schema.attrs.with_ids().filter(|(_, at)| at.seen_by != SeenBy::All)
        {
            // Where a card is played to is printed on it.
            let is_secret =
                |&&thing: &&Thing| attr.ty != Ty::Zone && !viewer.knows_cell(thing, cell);
            secrets.extend(things.iter().filter(is_secret).map(|&thing| (thing, cell)));
        }
        let mut events = rules.program.remembered.clone();
        events.retain(|event| {
            !rules.program.raised_in_sight.contains(event)
                || rules.program.raised_unseen.contains(event)
        });
        let has_only_cards =
            secrets.is_empty() && events.is_empty() && guesses.copy.forgotten.is_empty();
        let mut numbers = FIRST_NUMBERS.to_vec();
        if !has_only_cards {
            let guessed = &guesses.first.rules().guessed;
            numbers.extend(guessed.numbers.get_or_init(|| likely_numbers(rules).collect()));
        }
        Self { secrets, events, numbers, things, has_only_cards }
    }

    fn uniform_rounds(&self) -> usize {
        self.numbers.len().max(self.things.len()).min(MOST_VALUES)
    }

    /// Only the first rounds give values to hidden cards.
    pub const ROUNDS_OF_CARDS: usize = FEW_VALUES;

    pub fn rounds(&self) -> usize {
        if self.has_only_cards { FEW_VALUES } else { self.uniform_rounds() + MIXTURES }
    }

    /// Whether rounds differ in this turn's events, of the kinds that have these `after` channels.
    pub fn changes_history(&self, guesses: &Guesses, kinds: Channels) -> bool {
        let mut forgotten = guesses.copy.forgotten.iter();
        self.events.iter().any(|&event| Channel::of_event(event, false).is_in(kinds))
            || !kinds.is_empty()
                && forgotten.any(|(place, _)| matches!(place, Forgotten::History(_)))
    }

    /// Whether a round gives hidden cards a value in this cell.
    pub fn is_given_to_cards(rules: &Compiled, round: usize, cell: Cell) -> bool {
        let attr = &rules.schema.attrs[cell];
        round < FEW_VALUES && attr.kind != AttrKind::Hidden && attr.ty != Ty::Zone
    }

    /// That value, if it is a whole number or a truth.
    pub fn number(&self, attr: &Attr, round: usize) -> Option<i64> {
        self.plain_value(attr.ty, round).map(|value| attr.clamp(value))
    }

    fn plain_value(&self, ty: Ty, number: usize) -> Option<i64> {
        match ty {
            Ty::Int => Some(self.numbers[number % self.numbers.len()]),
            Ty::Bool => Some(number.is_multiple_of(2).into()),
            _ => None,
        }
    }

    /// The guess of this number at a value of a type. It goes round when they run out.
    fn value(&self, rules: &Compiled, state: &mut State, ty: Ty, number: usize) -> i64 {
        let schema = &rules.schema;
        let tables = &rules.program.tables;
        let from_one = |count: usize| if count > 1 { (1 + number % (count - 1)) as i64 } else { 0 };
        match ty {
            Ty::Decimal => self.numbers[number % self.numbers.len()].saturating_mul(SCALE),
            Ty::Text(Some(set)) => {
                let words = &schema.word_sets[set];
                words.get(number % words.len().max(1)).map_or(0, |word| state.intern(tables, word))
            }
            Ty::Text(None) => {
                tables.texts.all().len() as i64 - from_one(tables.texts.all().len()).max(1)
            }
            Ty::Thing(kinds) if ty.is_entity() => {
                // A card has the bit of its type among its traits, as it has among the kinds.
                let traits = Traits::from_bits_retain((kinds & Kinds::IN_GAME).bits().into());
                let fits = |&&thing: &&Thing| state.records[thing].is(traits);
                let mut fitting = self.things.iter().filter(fits);
                let count = fitting.clone().count();
                fitting.nth(number % count.max(1)).map_or(0, |&thing| thing.into())
            }
            Ty::Thing(_) => {
                let mut cards = rules.card_definitions();
                cards
                    .nth(number % cards.len().max(1))
                    .map_or(0, |card| Thing::of_definition(card).into())
            }
            Ty::Stored(item) => {
                let each = |at| Thing::from_value(self.value(rules, state, item.ty(), number + at));
                let items = (0..number % SHORT_LISTS).map(each).collect();
                state.store(items).unwrap_or(0)
            }
            Ty::Listed => {
                self.plain_value(Ty::Int, number).and_then(crate::number::listed).unwrap_or(0)
            }
            Ty::CardType => from_one(schema.types.len()),
            Ty::Zone => from_one(schema.zones.len()),
            _ => self.plain_value(ty, number).unwrap_or(0),
        }
    }

    pub fn fill(&self, guesses: &Guesses, state: &mut State, round: usize) {
        let rules = &**guesses.first.rules();
        let mut rng = Rng::new(round as u64);
        let is_mixed = round >= self.uniform_rounds();
        let mut next = |state: &mut State, ty: Ty| {
            let number = if is_mixed { rng.below(MOST_VALUES as u64) as usize } else { round };
            self.value(rules, state, ty, number)
        };
        let attrs = &rules.schema.attrs;
        // The hidden cards are all alike, so the first stands for the rest.
        let hidden = guesses.copy.hidden.split_first().filter(|_| round < FEW_VALUES);
        let cells = attrs.ids().filter(|&cell| Self::is_given_to_cards(rules, round, cell));
        let on_card =
            hidden.into_iter().flat_map(|(&card, _)| cells.clone().map(move |cell| (card, cell)));
        for (thing, cell) in self.secrets.iter().copied().chain(on_card) {
            let attr = &attrs[cell];
            let value = attr.clamp(next(state, attr.ty));
            // Only the number changes: like a hidden card, a hidden status has no abilities here.
            let has_base =
                !matches!(attr.kind, AttrKind::Var(_) | AttrKind::Pool | AttrKind::Hidden);
            state.put(rules, thing, cell, value);
            if has_base {
                state.put(rules, thing, cell.base(), value);
            }
        }
        if let Some((&first, others)) = hidden {
            let model = state.own_row(rules, first);
            let row = model..model + rules.schema.width();
            state.cells.reserve(others.len() * row.len());
            for &card in others {
                state.records[card].row = state.cells.len() as u32;
                state.cells.extend_from_within(row.clone());
            }
        }
        for &(place, ty) in &guesses.copy.forgotten {
            let value = next(state, ty);
            match place {
                Forgotten::Cell(thing, cell) => state.put(rules, thing, cell, value),
                Forgotten::Kept(watcher, index) => state.watchers[watcher].values[index] = value,
                Forgotten::History(index) => state.history[index] = value,
            }
        }
        for &event in &self.events {
            for _ in 0..=round % MOST_EVENTS {
                state.history.push(event.into());
                for &(_, ty) in &rules.schema.events[event].fields {
                    let value = next(state, ty);
                    state.history.push(value);
                }
            }
        }
    }
}
