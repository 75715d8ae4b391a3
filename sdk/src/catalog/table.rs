//! Seats, zones and actions.

use onplay_engine::pack::defs::SeenBy;
use onplay_engine::run::Rules;
use onplay_engine::spelling;
use serde_json::Value;

use super::{meta, name_or_words};

data! {
    /// A place at the table.
    pub struct SeatInfo {
        /// Its id in the pack.
        pub id: String,
        /// As shown to players.
        pub name: String,
        /// Whether it only holds cards, and gets no turns.
        pub passive: bool,
        /// The pack's `meta`, untouched.
        pub meta: Value,
    }

    /// A place for cards.
    pub struct ZoneInfo {
        /// Its id in the pack.
        pub id: String,
        /// As shown to players.
        pub name: String,
        /// Whether its cards are in play.
        pub in_play: bool,
        /// Whether it is one pile for all seats.
        pub shared: bool,
        /// Who sees the cards in it.
        pub seen_by: Visibility,
        /// How many numbered slots it has, if any.
        pub slots: Option<u32>,
        /// The most cards that it holds, if it has a limit or slots.
        pub limit: Option<u32>,
        /// The pack's `meta`, untouched.
        pub meta: Value,
    }

    /// Who may see something.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum Visibility {
        /// Every seat.
        All,
        /// The seat that holds it.
        Owner,
        /// No seat.
        Nobody,
    }

    /// Something that a seat may do on its turn.
    pub struct ActionInfo {
        /// Its id in the pack.
        pub id: String,
        /// As shown to players.
        pub name: String,
        /// The ids of what is picked with it, in order.
        pub params: Vec<String>,
        /// Whether it is the way to pass.
        pub ends_turn: bool,
        /// The pack's `meta`, untouched.
        pub meta: Value,
    }
}

impl Visibility {
    pub(super) fn of(seen_by: SeenBy) -> Self {
        match seen_by {
            SeenBy::All => Self::All,
            SeenBy::Owner => Self::Owner,
            _ => Self::Nobody,
        }
    }
}

pub(super) fn seats(rules: &Rules) -> Vec<SeatInfo> {
    let seats = rules.schema.seats.iter().map(|seat| SeatInfo {
        id: seat.id.clone(),
        name: seat.name.clone(),
        passive: seat.is_passive,
        meta: rules.catalog.seats.get(&seat.id).map(|def| meta(&def.meta)).unwrap_or_default(),
    });
    seats.collect()
}

pub(super) fn zones(rules: &Rules) -> Vec<ZoneInfo> {
    let zones = rules.catalog.zones.iter().zip(rules.schema.zones.iter().skip(1));
    let zones = zones.map(|((_, entry), zone)| ZoneInfo {
        id: zone.id.clone(),
        name: name_or_words(&entry.def.name, &zone.id),
        in_play: zone.is_in_play,
        shared: zone.is_shared,
        seen_by: Visibility::of(zone.seen_by),
        slots: entry.def.slots.as_ref().map(|_| zone.slots),
        limit: entry.def.limit.as_ref().or(entry.def.slots.as_ref()).map(|_| zone.limit),
        meta: meta(&entry.def.meta),
    });
    zones.collect()
}

pub(super) fn actions(rules: &Rules) -> Vec<ActionInfo> {
    let actions = rules.catalog.actions.visible().map(|(_, entry)| ActionInfo {
        id: entry.name.to_string(),
        name: entry.def.name.clone().unwrap_or_else(|| spelling::title(&entry.name)),
        params: entry.def.params.keys().map(ToString::to_string).collect(),
        ends_turn: entry.def.ends_turn,
        meta: meta(&entry.def.meta),
    });
    actions.collect()
}
