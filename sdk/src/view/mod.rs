//! What each seat sees: its view, and what events do to it.
//!
//! Views and events are both made of faces, which hold all that anyone may be shown of a thing. A
//! [`Naming`] shows one seat its part, so the two cannot disagree.

mod datum;
mod event;
mod extras;
mod handles;
mod seat_names;
mod sentences;
mod sight;
mod things;
mod words;

use std::collections::BTreeMap;

pub(crate) use datum::{Datum, Naming, Who};
pub use event::{Cause, Change, Event, Place};
pub use handles::Handle;
pub(crate) use handles::{Handles, Known};
pub(crate) use seat_names::SeatNames;
pub(crate) use sentences::Word;
pub(crate) use sight::Sight;
pub(crate) use things::{Derived, Face, is_counter, listed};
pub(crate) use words::{Words, ability_id, place, printed_stats};

use crate::Outcome;

/// The handle by which an event says that a var is the game's own.
pub const GAME: &str = "@game";

data! {
    /// All that one seat may know.
    pub struct View {
        /// Whose view it is: a seat's id, or `@spectator`.
        pub seat: String,
        /// From 1; 0 while the game is set up.
        pub turn: u32,
        /// Whose turn it is.
        pub active: String,
        /// The game's own vars. Events name it [`GAME`].
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub vars: BTreeMap<String, serde_json::Value>,
        /// Every seat, in order.
        pub seats: Vec<Thing>,
        /// Every seat's zones, and the shared ones.
        pub zones: Vec<Zone>,
        /// Hidden cards that the waiting question shows to this seat.
        pub revealed: Vec<Thing>,
        /// None until the game is over.
        pub outcome: Option<Outcome>,
        #[serde(skip)]
        pub(crate) cursor: Cursor,
    }

    /// One pile of cards.
    pub struct Zone {
        /// Its id in the pack.
        pub id: String,
        /// Whose it is; none if it is shared.
        pub seat: Option<String>,
        /// How many cards it holds, seen or not.
        pub count: usize,
        /// Those that the seat sees, from the top.
        pub cards: Vec<Thing>,
        /// Its slots, if it has any.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub slots: Vec<Thing>,
    }

    /// A seat, a slot or a card. A value that is not listed is 0, false or none.
    pub struct Thing {
        /// How options and events name it.
        pub handle: Handle,
        /// A card's or a seat's id in the pack, or `slot`.
        pub id: String,
        /// As shown to players.
        pub name: String,
        /// A card's type, or else `seat` or `slot`.
        #[serde(rename = "type")]
        pub kind: String,
        /// The seat that holds it.
        pub owner: String,
        /// The seat that it began with, if that is another and the pack asks for it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub original_owner: Option<String>,
        /// The slot that a card is in.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub slot: Option<Handle>,
        /// Where it or its slot lies, on a grid or in lanes.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub at: Option<Coordinates>,
        /// Whether it is face down. Its `id` and all else are then those of its back.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub face_down: bool,
        /// The id of a face-down card's face, if the seat may look at that.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub face: Option<String>,
        /// The seats that it has been revealed to, beyond those that its zone shows it to.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub shown_to: Vec<String>,
        /// The tags and types that it has gained, as `true`, and the printed ones that it has lost.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub changed_tags: BTreeMap<String, bool>,
        /// The ids of its abilities that are switched off, or `*` for all.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub switched_off: Vec<String>,
        /// Its stats as they are now. A pool is two: `hp` and `max_hp`.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub stats: BTreeMap<String, i64>,
        /// Its stats as printed.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub printed: BTreeMap<String, i64>,
        /// Its vars. One that names something holds a handle.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub vars: BTreeMap<String, serde_json::Value>,
        /// The stacks of its statuses.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub statuses: BTreeMap<String, i64>,
        /// The pack's computed fields, as of the last decision.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub fields: BTreeMap<String, serde_json::Value>,
        /// The text of each ability that it has been given.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub granted: Vec<String>,
        /// What it has planned, as of the last decision.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub intent: Option<Intent>,
        /// Whether it has lost its printed abilities.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub silenced: bool,
        /// Whether a seat is out of the game.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub lost: bool,
    }

    /// A place on a board, from 1. In lanes, the column is the lane.
    #[derive(Copy)]
    pub struct Coordinates {
        /// From the left.
        pub column: u8,
        /// From the top.
        pub row: u8,
    }

    /// The ability that a card will use next. What it will come to is for the pack's `fields` to say.
    pub struct Intent {
        /// The ability's id.
        pub id: String,
        /// As shown to players.
        pub name: String,
        /// Its rules text.
        pub text: String,
    }
}

/// Two views that show the same are equal, however many events led to each.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Cursor(pub Option<usize>);

impl PartialEq for Cursor {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl View {
    /// The `since` of the events that follow it, which [`apply`](Self::apply) keeps up. None if its
    /// game keeps no events, or if it was read from JSON.
    pub fn cursor(&self) -> Option<usize> {
        self.cursor.0
    }

    /// Every seat, slot and card in it.
    pub fn things(&self) -> impl Iterator<Item = &Thing> {
        let held = self.zones.iter().flat_map(|zone| zone.cards.iter().chain(&zone.slots));
        self.seats.iter().chain(held).chain(&self.revealed)
    }

    /// What a handle names. A seat's handle is its id.
    pub fn get(&self, handle: impl AsRef<str>) -> Option<&Thing> {
        self.things().find(|thing| thing.handle.as_str() == handle.as_ref())
    }

    /// A seat's zone, or the shared one of that id.
    pub fn zone(&self, seat: &str, id: &str) -> Option<&Zone> {
        let is_held = |zone: &Zone| zone.seat.as_deref().is_none_or(|owner| owner == seat);
        self.zones.iter().find(|zone| zone.id == id && is_held(zone))
    }
}

impl Thing {
    /// A stat, a whole-number var or field, or a status's stacks; 0 if it has none of that name.
    pub fn number(&self, id: &str) -> i64 {
        let listed = self.stats.get(id).or_else(|| self.statuses.get(id)).copied();
        listed.or_else(|| self.vars.get(id).or_else(|| self.fields.get(id))?.as_i64()).unwrap_or(0)
    }
}
