//! Everything that a game is between two actions, as a few flat arrays.

mod boards;
mod cells;
mod departures;
mod dice;
mod digest;
mod empty;
mod expiry;
mod grants;
mod history;
mod journal;
mod listeners;
mod look;
mod masks;
mod move_log;
mod moves;
mod outcome;
mod pile_moves;
mod piles;
mod rare;
mod rng;
mod sealing;
mod seats;
mod setup;
mod shown;
mod sight;
mod stored;
mod teams;
mod tidy;
mod unseen;
mod watchers;

use smallvec::SmallVec;

pub use departures::{Activation, Departure};
pub use dice::{Dice, Throw};
pub use grants::{Grant, Granted, Lasting};
pub use history::PastEvent;
pub use journal::{Image, Journal, Move, Noting};
pub use listeners::{Held, Listener};
pub(crate) use look::HIDDEN;
pub use move_log::{LoggedMove, MoveLog};
pub use moves::slots_of;
pub use outcome::{EndedBy, Ending};
pub use piles::{Pile, Piles, place_among};
pub use rare::{ExtraTurn, Rare, Rarities};
pub use rng::Rng;
pub use sealing::{Named, Sealed, SealedAnswer, SealedAnswers, Sealing, SeatList};
pub use seats::Seats;
pub use setup::{Setup, check_deck, check_seat_name};
pub use sight::{Viewer, Witnessed};
pub(crate) use unseen::Author;

use crate::aspects::Aspects;
use crate::compiled::{Compiled, Flags, Record, RecordId};
use crate::ids::{AbilityId, ById, Cell, DefinitionId, TextId, Thing};
use crate::program::{DeferredId, Tables};
use crate::schema::{Channels, Zones};

/// Implements `Clone` field by field, so that `clone_from` keeps the allocations.
macro_rules! reusing_clone {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$field_meta:meta])* pub $field:ident: $type:ty,)* }) => {
        $(#[$meta])*
        pub struct $name { $($(#[$field_meta])* pub $field: $type,)* }

        impl Clone for $name {
            #[inline(always)]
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
        pub records: ById<Thing, Record>,
        /// The rows of the records that have been changed.
        pub cells: Vec<i64>,
        pub free_rows: Vec<u32>,
        /// The records that a card which leaves play may go on in, the next one last.
        pub free_records: Vec<Thing>,
        pub piles: Piles,
        /// The abilities that hear everything on a channel, as their holders entered play.
        pub listeners: Vec<Listener>,
        /// One-off changes that can expire or that must keep their order, and added abilities.
        pub grants: Vec<Grant>,
        /// The cells that `Ongoing` abilities have changed, and the abilities that they lend.
        pub layered: Vec<(Thing, Cell)>,
        pub lent: Vec<Lent>,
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
        pub rare: Rarities,
        pub journal: Noting,
        pub move_log: MoveLog,
    }
}

/// Above every [`TextId`], so that one value can hold either sort of text.
pub const MADE_TEXT: i64 = 1 << 32;

/// Whose turn it is, and how the game stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Table {
    pub turn: u32,
    pub first: Thing,
    pub active: Thing,
    /// Who has the right to act in its place, or none.
    pub responder: Thing,
    /// Whichever of those two it is. Every action reads this, so the setters keep it ready.
    pub(crate) acting: Thing,
    /// Who was given the next turn, or none.
    pub next_active: Thing,
    /// The same, as far as the seats can tell.
    pub expected_next: Thing,
    pub lost: Seats,
    /// The optional seats that the match left out. They count as lost too, so the rules pass them by.
    pub absent: Seats,
    pub winners: Seats,
    pub ending: Ending,
    pub is_over: bool,
    pub is_stage_ended: bool,
    /// The last stamp given to a card that was made or entered play.
    pub entered: u32,
    pub last_watcher: WatcherId,
    /// See [`Record::number`].
    pub last_number: u32,
}

impl Table {
    /// The seat whose actions a stage waits for.
    #[inline(always)]
    pub fn acting(&self) -> Thing {
        self.acting
    }

    #[inline(always)]
    pub fn set_active(&mut self, seat: Thing) {
        self.active = seat;
        self.set_responder(self.responder);
    }

    #[inline(always)]
    pub fn set_responder(&mut self, seat: Thing) {
        self.responder = seat;
        self.acting = if seat.is_none() { self.active } else { seat };
    }
}

/// An ability that an `Ongoing` one gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lent {
    pub thing: Thing,
    pub ability: AbilityId,
    /// None unless the ability names it.
    pub giver: RecordId,
}

/// What lets the machine skip work. None of it is part of the game.
#[derive(Debug, Clone, Copy, Default)]
pub struct Work {
    /// The channels that something may be listening on.
    pub heard: Channels,
    /// Those on which something hears more than what happens to itself.
    pub general_heard: Channels,
    /// Those that the history or an observer hears.
    pub always_heard: Channels,
    /// Those that watchers wait on.
    pub awaited: Channels,
    /// Those on which anything has heard of itself so far.
    pub own_heard: Channels,
    /// The zones in which anything so far would hear more than that.
    pub listened_in: Zones,
    /// Those of them in which that may change how cards move.
    pub affects_moves_in: Zones,
    /// The aspects written since the checks last ran, and those that the present round looks at.
    pub unchecked: Aspects,
    pub checking: Aspects,
    /// The checks have just run, although some are due again.
    pub has_just_checked: bool,
    /// The aspects that the `Ongoing` abilities now at work depend on.
    pub layer_reads: Aspects,
    /// Those aspects, or all of them for an observer; and which of them have been written.
    pub watched: Aspects,
    pub stale: Aspects,
    pub layer_holds: u32,
    /// While the layers are worked out: how many of `State::layered` are from the time before.
    pub old_layers: u32,
    /// What went stale during a hold.
    pub held: Aspects,
    pub has_ghosts: bool,
    /// Whether any card has been [`Flags::SHOWN`].
    pub has_shown: bool,
    /// How many have been made since the last were freed.
    pub new_ghosts: u32,
    /// Whether none is freed, as a replay of version 1 needs.
    pub keeps_ghosts: bool,
    /// How many lists of ghosts still listen.
    pub listening_ghosts: u32,
    /// In a guess: whose it is. The statuses that it does not see have no abilities there.
    pub guesser: Option<Thing>,
    /// The last activation begun.
    pub activations: Activation,
    /// What that was at the last roll, or the last answer to a question.
    pub last_surprise: Activation,
}

impl PartialEq for Work {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// How often a card, by its identity, has used an ability that has a `limit`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Uses {
    pub identity: Thing,
    pub ability: AbilityId,
    pub this_turn: i64,
    pub this_game: i64,
}

impl Uses {
    pub fn is_of(&self, identity: Thing, ability: AbilityId) -> bool {
        (self.identity, self.ability) == (identity, ability)
    }
}

/// Who missed an event of this turn. In these sets, none stands for an onlooker.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Missed {
    /// Where it starts in the history.
    pub start: u32,
    pub wholly: Seats,
    /// Those that saw it, but not its cause.
    pub partly: Seats,
}

/// A card whose definition no deck list tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Disguise {
    pub identity: RecordId,
    /// The definition that it was last known to have, if any.
    pub taken_for: Option<DefinitionId>,
}

onplay_language::ids! {
/// Watchers are numbered from 1 as they are made.
WatcherId(u32);
}

/// Values in the order of [`Deferred::layout`](crate::program::Deferred::layout). A list is its
/// length and then its items. Most have no more than fit in place.
pub type Kept = SmallVec<[i64; 12]>;

/// A `later` step, or the end of something that lasts `until`, waiting for its trigger.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Watcher {
    pub id: WatcherId,
    pub deferred: DeferredId,
    pub values: Kept,
}

/// Why a change to the state failed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Excess {
    Overflow,
    TooManyCards,
    TooManyItems,
}

impl State {
    #[inline(always)]
    pub fn record<'a>(&'a self, rules: &'a Compiled, thing: Thing) -> &'a Record {
        match self.records.get(thing) {
            Some(record) => record,
            None => definition_record(rules, thing),
        }
    }

    /// Every record but the blank, ghosts and free ones too.
    #[inline]
    pub fn things(&self) -> impl DoubleEndedIterator<Item = Thing> + Clone + use<> {
        (1..self.records.len()).map(Thing::from_index)
    }

    /// Whether two references are one thing, as a card and its ghost are.
    #[inline(always)]
    pub fn same(&self, a: Thing, b: Thing) -> bool {
        let identity = |thing: Thing| self.records.get(thing).map(|record| record.identity);
        a == b || self.work.has_ghosts && identity(a).is_some_and(|own| Some(own) == identity(b))
    }

    /// The card or the ghost that has a number.
    pub fn numbered(&self, number: u32) -> Option<Thing> {
        // The records are in the order of their numbers until one is used again.
        let sorted = self.records.binary_search_by_key(&number, |record| record.number).ok();
        let found = sorted.or_else(|| self.records.iter().position(|at| at.number == number));
        found.filter(|_| number != 0).map(Thing::from_index)
    }

    /// The card as it is now, wherever it has gone.
    #[inline]
    pub fn latest(&self, mut thing: Thing) -> Thing {
        while let Some(next) = self.next_record(thing) {
            thing = next;
        }
        thing
    }

    /// For a ghost: the record that its card went on in.
    #[inline(always)]
    fn next_record(&self, thing: Thing) -> Option<Thing> {
        self.records.get(thing).map(|record| record.next.thing()).filter(|next| !next.is_none())
    }

    /// The card itself if it has not moved since it left play; none for an older ghost.
    #[inline]
    pub fn reach(&self, thing: Thing) -> Thing {
        let Some(next) = self.next_record(thing) else { return thing };
        if self.records[next].flags.contains(Flags::UNMOVED) { next } else { Thing::NONE }
    }

    /// Notes a write, so that the layers and checks that depend on it run again.
    #[inline(always)]
    pub fn touch(&mut self, aspects: Aspects) {
        self.work.unchecked |= aspects;
        self.work.stale |= aspects & self.work.watched;
    }

    /// Has the layers worked out anew, whatever they depend on.
    pub fn invalidate_layers(&mut self) {
        self.work.stale |= Aspects::ALWAYS;
    }

    pub fn text<'a>(&'a self, tables: &'a Tables, value: i64) -> &'a str {
        let made = usize::try_from(value - MADE_TEXT).ok().and_then(|at| self.texts.get(at));
        made.or_else(|| tables.texts.all().as_slice().get(value as usize))
            .map_or("", String::as_str)
    }

    pub fn intern(&mut self, tables: &Tables, text: &str) -> i64 {
        tables.texts.find(text).map(TextId::value).unwrap_or_else(|| {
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
fn definition_record(rules: &Compiled, thing: Thing) -> &Record {
    std::hint::cold_path();
    thing.as_definition().and_then(|definition| rules.records.get(definition)).unwrap_or(&NO_RECORD)
}
