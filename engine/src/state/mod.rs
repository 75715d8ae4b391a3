//! Everything that a game is between two actions, as a few flat arrays.

mod cells;
mod deal;
mod departures;
mod dice;
mod digest;
mod grants;
mod listeners;
mod moves;
mod outcome;
mod piles;
mod record;
mod rng;
mod seats;
mod shifts;
mod tidy;

use smallvec::SmallVec;

pub use departures::Departure;
pub use dice::{Dice, Throw};
pub use grants::{Grant, Granted, Lasting};
pub use listeners::{Held, Listener};
pub use piles::{Pile, Piles};
pub use record::{PRINTED, Record, flag};
pub use rng::Rng;

use crate::rules::{Cell, DEFINITION_BASE, Ref, Rules, Tables, part};

/// Implements `Clone` field by field, so that `clone_from` keeps the allocations.
macro_rules! reusing_clone {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$field_meta:meta])* pub $field:ident: $type:ty,)* }) => {
        $(#[$meta])*
        pub struct $name { $($(#[$field_meta])* pub $field: $type,)* }

        impl Clone for $name {
            fn clone(&self) -> Self {
                Self { $($field: self.$field.clone(),)* }
            }

            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)*
            }
        }
    };
}
pub(crate) use reusing_clone;

reusing_clone! {
    #[derive(Debug, Default, PartialEq)]
    pub struct State {
        pub table: Table,
        pub work: Work,
        pub rng: Rng,
        /// Index 0 is none.
        pub records: Vec<Record>,
        /// The rows of the records that have been changed.
        pub cells: Vec<i64>,
        pub free_rows: Vec<u32>,
        /// The records that a card which leaves play may go on in, the next one last.
        pub free_records: Vec<Ref>,
        pub piles: Piles,
        /// The abilities that hear everything on a channel, as their holders entered play.
        pub listeners: Vec<Listener>,
        /// One-off changes that can expire or that must keep their order, and added abilities.
        pub grants: Vec<Grant>,
        /// The cells that `Ongoing` abilities have changed, and the abilities that they lend.
        pub layered: Vec<(Ref, Cell)>,
        pub lent: Vec<(Ref, u32)>,
        /// The moves that abilities may still have to follow.
        pub departures: Vec<Departure>,
        pub uses: Vec<Uses>,
        pub watchers: Vec<Watcher>,
        /// This turn's remembered events: each is its index and then its fields.
        pub history: Vec<i64>,
        /// Those of them that some seat did not see.
        pub missed: Vec<Missed>,
        /// The cards that were made or transformed out of sight.
        pub disguises: Vec<Disguise>,
        /// Texts that scripts made up, from [`MADE_TEXT`] on.
        pub texts: Vec<String>,
        /// Outcomes that a test has fixed, the next one last.
        pub rigged: Vec<i64>,
        pub dice: Option<Box<Dice>>,
    }
}

pub const MADE_TEXT: i64 = 1 << 32;

/// Whose turn it is, and how the game stands. Sets of seats have bit `i` for the record `i`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Table {
    pub turn: u32,
    pub first: Ref,
    pub active: Ref,
    /// Who was given the next turn, or none.
    pub next_active: Ref,
    /// The same, as far as the seats can tell.
    pub expected_next: Ref,
    pub lost: u32,
    pub winners: u32,
    pub is_over: bool,
    pub is_stage_ended: bool,
    /// The last stamp given to a card that was made or entered play.
    pub entered: u32,
    pub last_watcher: u32,
    /// See [`Record::number`].
    pub last_number: u32,
}

/// What lets the machine skip work. None of it is part of the game.
#[derive(Debug, Clone, Copy, Default)]
pub struct Work {
    /// The channels that something may be listening on.
    pub heard: u64,
    /// Those on which something hears more than what happens to itself.
    pub overheard: u64,
    /// Those that the history or an observer hears.
    pub always_heard: u64,
    /// Those that watchers wait on.
    pub awaited: u64,
    /// Those on which anything has heard of itself so far.
    pub own_heard: u64,
    /// The zones in which anything so far would hear more than that.
    pub listened_in: u64,
    /// Those of them in which that may change how cards move.
    pub reacts_in: u64,
    /// The parts written since the checks last ran, and those that the present round looks at.
    pub unchecked: u64,
    pub checking: u64,
    /// The checks have just run, although some are due again.
    pub has_just_checked: bool,
    /// The parts that the `Ongoing` abilities now at work depend on.
    pub layer_reads: u64,
    /// Those parts, or all of them for an observer; and which of them have been written.
    pub watched: u64,
    pub stale: u64,
    pub layer_holds: u32,
    /// While the layers are worked out: how many of `State::layered` are from the time before.
    pub old_layers: u32,
    /// What went stale during a hold.
    pub held: u64,
    pub has_ghosts: bool,
    /// How many have been made since the last were freed.
    pub new_ghosts: u32,
    /// Whether none is freed, as a replay of version 1 needs.
    pub keeps_ghosts: bool,
    /// How many lists of ghosts still listen.
    pub lingering: u32,
    /// The last activation begun.
    pub activations: u32,
    /// What that was at the last roll, or the last answer to a question.
    pub last_surprise: u32,
}

impl PartialEq for Work {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// How often a card, by its identity, has used an ability that has a `limit`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Uses {
    pub identity: Ref,
    pub ability: u32,
    pub this_turn: i64,
    pub this_game: i64,
}

impl Uses {
    pub fn is_of(&self, identity: Ref, ability: u32) -> bool {
        (self.identity, self.ability) == (identity, ability)
    }
}

/// Who missed an event of this turn. In these sets of seats, bit 0 is an onlooker.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Missed {
    /// Where it starts in the history.
    pub start: u32,
    pub wholly: u32,
    /// Those that saw it, but not its cause.
    pub partly: u32,
}

/// A card whose definition no deck list tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Disguise {
    pub identity: u16,
    /// The definition that it was last known to have, if any.
    pub taken_for: Option<u32>,
}

/// Values in the order of a site's `layout`. A list is its length and then its items.
pub type Kept = SmallVec<[i64; 12]>;

/// A `later` step, or the end of something that lasts `until`, waiting for its trigger.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Watcher {
    pub id: u32,
    pub site: u32,
    pub values: Kept,
}

/// Why a change to the state failed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Excess {
    Overflow,
    TooManyCards,
}

impl State {
    #[inline(always)]
    pub fn record<'a>(&'a self, rules: &'a Rules, thing: Ref) -> &'a Record {
        match self.records.get(thing as usize) {
            Some(record) => record,
            None => definition_record(rules, thing),
        }
    }

    /// Whether two references are one thing, as a card and its ghost are.
    #[inline(always)]
    pub fn same(&self, a: Ref, b: Ref) -> bool {
        let identity = |thing: Ref| self.records.get(thing as usize).map(|record| record.identity);
        a == b || self.work.has_ghosts && identity(a).is_some_and(|own| Some(own) == identity(b))
    }

    /// The card or the ghost that has a number.
    pub fn numbered(&self, number: u32) -> Option<Ref> {
        // The records are in the order of their numbers until one is used again.
        let sorted = self.records.binary_search_by_key(&number, |record| record.number).ok();
        let found = sorted.or_else(|| self.records.iter().position(|at| at.number == number));
        found.filter(|_| number != 0).map(|at| at as Ref)
    }

    /// The card as it is now, wherever it has gone.
    pub fn latest(&self, mut thing: Ref) -> Ref {
        while let Some(next) =
            self.records.get(thing as usize).map(|at| at.next).filter(|&next| next != 0)
        {
            thing = next.into();
        }
        thing
    }

    /// The card itself if it has not moved since it left play; none for an older ghost.
    pub fn reach(&self, thing: Ref) -> Ref {
        let Some(next) =
            self.records.get(thing as usize).map(|at| at.next).filter(|&next| next != 0)
        else {
            return thing;
        };
        if self.records[next as usize].flags & flag::UNMOVED == 0 { 0 } else { next.into() }
    }

    /// Notes a write, so that the layers and checks that depend on it run again.
    #[inline(always)]
    pub fn touch(&mut self, parts: u64) {
        self.work.unchecked |= parts;
        self.work.stale |= parts & self.work.watched;
    }

    /// Has the layers worked out anew, whatever they depend on.
    pub fn restack(&mut self) {
        self.work.stale |= part::ALWAYS;
    }

    pub fn text<'a>(&'a self, tables: &'a Tables, value: i64) -> &'a str {
        let made = usize::try_from(value - MADE_TEXT).ok().and_then(|at| self.texts.get(at));
        made.or_else(|| tables.texts.get(value as usize)).map_or("", String::as_str)
    }

    pub fn intern(&mut self, tables: &Tables, text: &str) -> i64 {
        tables.find_text(text).unwrap_or_else(|| {
            let at = self.texts.iter().position(|known| known == text).unwrap_or_else(|| {
                self.texts.push(text.to_owned());
                self.texts.len() - 1
            });
            MADE_TEXT + at as i64
        })
    }

    /// A roll that a test may have fixed.
    #[inline]
    pub fn roll(&mut self, low: i64, high: i64) -> i64 {
        self.work.last_surprise = self.work.activations;
        match self.rigged.pop_if(|_| high > low) {
            Some(fixed) => fixed.clamp(low, high),
            None => {
                let rolled = self.rng.between(low, high);
                self.unless_given(rolled, low, high)
            }
        }
    }
}

/// A blank, for a reference that names nothing.
static NO_RECORD: Record = Record::BLANK;

#[inline(always)]
fn definition_record(rules: &Rules, thing: Ref) -> &Record {
    std::hint::cold_path();
    let definition = rules.schema.definitions.get(thing.wrapping_sub(DEFINITION_BASE) as usize);
    definition.map_or(&NO_RECORD, |definition| &definition.record)
}
