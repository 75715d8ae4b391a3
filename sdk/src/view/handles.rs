//! The names that each seat has for the cards that it sees.

use std::fmt;
use std::sync::LazyLock;

use onplay_engine::compiled::RecordId;
use onplay_engine::ids::Thing;
use onplay_engine::knowledge::Viewer;
use onplay_engine::run::{self, Question, Rules};
use onplay_engine::state::{Seats, State};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::SeatNames;

/// Names a seat (`p1`), a slot (`p1.board[3]`) or a card (`#12`) to one seat.
///
/// Each seat numbers cards as it comes to see them. A card keeps its handle while it stays in that
/// seat's sight, and has none while it is hidden, so a handle tells nothing about a hidden card.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Handle(#[cfg_attr(test, schemars(with = "String"))] SmolStr);

impl Handle {
    #[inline]
    pub(crate) fn of_card(number: u32) -> Self {
        /// Few games number more cards than this.
        static FIRST: LazyLock<Vec<Handle>> = LazyLock::new(|| (0..1024).map(written).collect());
        fn written(number: u32) -> Handle {
            let mut text = smol_str::SmolStrBuilder::new();
            text.push('#');
            text.push_str(itoa::Buffer::new().format(number));
            Handle(text.finish())
        }
        FIRST.get(number as usize).cloned().unwrap_or_else(|| written(number))
    }

    /// As it is written in JSON.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl AsRef<str> for Handle {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Handle {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl From<String> for Handle {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl From<Handle> for String {
    fn from(handle: Handle) -> Self {
        handle.as_str().to_owned()
    }
}

impl fmt::Display for Handle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Handles {
    pub seats: Vec<Known>,
    /// Saves leave these out.
    spectator: Known,
    pub seat_names: SeatNames,
}

/// How far a list of numbers grows past what it needs. Doubling would waste a waiting game's memory.
const SPARE_NUMBERS: usize = 8;

/// The cards that one seat sees.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Known {
    /// The last number given.
    pub last: u32,
    /// By a card's `identity`: its number, or 0.
    pub numbers: Vec<u32>,
}

impl Known {
    pub fn number(&self, identity: RecordId) -> Option<u32> {
        self.numbers.get(identity.index()).copied().filter(|&number| number != 0)
    }

    pub fn find(&self, handle: &Handle) -> Option<RecordId> {
        let number = handle.as_str().strip_prefix('#')?.parse().ok().filter(|&at| at != 0)?;
        let place = self.numbers.iter().position(|&known| known == number)?;
        (Handle::of_card(number) == *handle).then_some(RecordId::from_index(place))
    }

    #[inline]
    fn place(&mut self, identity: RecordId) -> &mut u32 {
        if self.numbers.len() <= identity.index() {
            let length = identity.index() + SPARE_NUMBERS;
            self.numbers.reserve_exact(length - self.numbers.len());
            self.numbers.resize(length, 0);
        }
        &mut self.numbers[identity.index()]
    }

    /// Numbers a card that has come into sight, or forgets one that has left it.
    #[inline]
    pub fn set(&mut self, identity: RecordId, is_seen: bool) {
        match (self.number(identity), is_seen) {
            (None, true) => {
                self.last = self.last.saturating_add(1);
                *self.place(identity) = self.last;
            }
            (Some(_), false) => *self.place(identity) = 0,
            (None, false) | (Some(_), true) => {}
        }
    }
}

impl Handles {
    pub fn new(rules: &Rules) -> Self {
        Self { seats: vec![Known::default(); rules.schema.seats.len()], ..Self::default() }
    }

    /// For a game with no past.
    pub fn of(game: &run::Game) -> Self {
        let mut handles = Self::new(game.rules());
        handles.refresh(game.rules(), game.state(), game.question());
        handles
    }

    /// For a copy that was made for `seat` from a game in the state `original`, whose records have
    /// their `counterparts` in it. That seat keeps its handles, and the others' start afresh.
    pub fn carried_over(
        &self,
        seat: Thing,
        original: &State,
        copy: &run::Game,
        counterparts: &[Thing],
    ) -> Self {
        let mut handles = self.own_carried_over(seat, original, copy, counterparts);
        handles.refresh(copy.rules(), copy.state(), None);
        handles
    }

    /// The same, but the others have none.
    pub fn own_carried_over(
        &self,
        seat: Thing,
        original: &State,
        copy: &run::Game,
        counterparts: &[Thing],
    ) -> Self {
        let mut handles = Self { seat_names: self.seat_names.clone(), ..Self::new(copy.rules()) };
        let state = copy.state();
        let known = &mut handles.seats[seat.seat_entry()];
        known.last = self.seats[seat.seat_entry()].last;
        known.numbers = vec![0; state.records.len()];
        for (record, &counterpart) in original
            .records
            .iter()
            .zip(counterparts)
            .filter(|(_, counterpart)| !counterpart.is_none())
        {
            let identity = state.records[counterpart].identity;
            known.numbers[identity.index()] = self.number(seat, record.identity).unwrap_or(0);
        }
        handles
    }

    pub fn number(&self, seat: Thing, identity: RecordId) -> Option<u32> {
        self.known(seat).number(identity)
    }

    /// A seat's, or the onlooker's.
    pub fn known(&self, seat: Thing) -> &Known {
        self.seats.get(seat.seat_entry()).unwrap_or(&self.spectator)
    }

    fn each_known(&mut self) -> impl Iterator<Item = (Thing, &mut Known)> {
        let seats = (0..).map(Thing::seat).zip(&mut self.seats);
        seats.chain([(Viewer::ONLOOKER, &mut self.spectator)])
    }

    /// Each sighting is a card, and who sees it from then on.
    pub fn follow(&mut self, sightings: &[(RecordId, Seats)]) {
        for (seat, known) in self.each_known() {
            sightings.iter().for_each(|&(card, seers)| known.set(card, seers.has(seat)));
        }
    }

    /// Numbers the cards that have come into sight, in the order in which they are shown, and
    /// forgets those that have left it.
    pub fn refresh(&mut self, rules: &Rules, state: &State, question: Option<&Question>) {
        for (seat, known) in self.each_known() {
            let viewer = Viewer::new(rules, state, seat).during(question);
            let cards = State::card_piles(rules).flat_map(|pile| state.piles.get(pile)).copied();
            let seen = cards.filter(|&card| viewer.is_open(card)).chain(viewer.revealed());
            let old = Known { last: known.last, numbers: std::mem::take(&mut known.numbers) };
            for identity in seen.map(|card| state.records[card].identity) {
                match old.number(identity) {
                    Some(number) => *known.place(identity) = number,
                    None => known.set(identity, true),
                }
            }
        }
    }
}
