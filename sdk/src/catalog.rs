//! What a pack prints, for a UI to look up by id.

use std::collections::BTreeMap;

use onplay_engine::pack::Node;
use onplay_engine::spelling;
use serde_json::Value;

use crate::{Rules, view};

data! {
    /// A card as it is printed.
    pub struct CardInfo {
        /// Its id in the pack.
        pub id: String,
        /// As shown to players.
        pub name: String,
        /// Its card type.
        #[serde(rename = "type")]
        pub card_type: String,
        /// Its tags.
        pub tags: Vec<String>,
        /// Its printed stats.
        pub stats: BTreeMap<String, i64>,
        /// Its rules text, a line for each ability.
        pub text: String,
        /// The pack's `meta`, untouched.
        pub meta: Value,
    }

    /// A status, in words.
    pub struct StatusInfo {
        /// Its id in the pack.
        pub id: String,
        /// As shown to players.
        pub name: String,
        /// Whether it is just had or not had, so that its stacks need not be shown.
        pub keyword: bool,
        /// What it does.
        pub text: String,
        /// The pack's `meta`, untouched.
        pub meta: Value,
    }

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
    }

    /// Everything that a pack prints.
    pub struct Catalog {
        /// The game's name.
        pub name: String,
        /// The `meta` of the pack's `game` section, untouched.
        pub meta: Value,
        /// Its seats, in order.
        pub seats: Vec<SeatInfo>,
        /// Its zones.
        pub zones: Vec<ZoneInfo>,
        /// The ids of its matches.
        pub matches: Vec<String>,
        /// Its cards.
        pub cards: Vec<CardInfo>,
        /// Its statuses.
        pub statuses: Vec<StatusInfo>,
    }
}

fn meta(node: &Option<Node>) -> Value {
    serde_json::to_value(node).unwrap_or_default()
}

impl Rules {
    /// Everything that the pack prints. Its texts are made afresh, so keep it.
    pub fn catalog(&self) -> Catalog {
        let schema = &self.0.schema;
        let catalog = &self.0.catalog;
        let seats = schema.seats.iter().map(|seat| SeatInfo {
            id: seat.id.clone(),
            name: seat.name.clone(),
            passive: seat.is_passive,
            meta: catalog.seats.get(&seat.id).map(|def| meta(&def.meta)).unwrap_or_default(),
        });
        let zones = catalog.zones.visible().map(|(_, zone)| ZoneInfo {
            id: zone.name.to_string(),
            name: zone.def.name.clone().unwrap_or_else(|| zone.name.replace('_', " ")),
            in_play: zone.def.in_play,
        });
        let statuses = catalog.statuses.visible().filter_map(|(_, at)| self.status(&at.name, None));
        Catalog {
            name: self.name().to_owned(),
            meta: meta(&catalog.game.meta),
            seats: seats.collect(),
            zones: zones.collect(),
            matches: self.matches().into_iter().map(String::from).collect(),
            cards: self.cards().collect(),
            statuses: statuses.collect(),
        }
    }

    /// Every card, in the order written.
    pub fn cards(&self) -> impl Iterator<Item = CardInfo> {
        self.0.schema.card_ids().filter_map(|id| self.card(id))
    }

    /// One card, by its id.
    pub fn card(&self, id: &str) -> Option<CardInfo> {
        let rules = &*self.0;
        let card = *self.0.schema.cards_by_id.get(id)?;
        let entry = rules.schema.card_entry(card)?;
        let def = &rules.catalog.cards[entry].def;
        Some(CardInfo {
            id: id.to_owned(),
            name: rules.wording().card_name(entry),
            card_type: def.r#type.as_ref().map(ToString::to_string).unwrap_or_default(),
            tags: def.tags.iter().map(ToString::to_string).collect(),
            stats: view::printed_stats(rules, card),
            text: rules.wording().card(entry),
            meta: meta(&def.meta),
        })
    }

    /// One status, by its id. Its text is for so many stacks, or else for `X`.
    pub fn status(&self, id: &str, stacks: Option<i64>) -> Option<StatusInfo> {
        let entry = self.0.catalog.statuses.top(id)?;
        let def = &self.0.catalog.statuses[entry].def;
        Some(StatusInfo {
            id: id.to_owned(),
            name: def.name.clone().unwrap_or_else(|| spelling::title(id)),
            keyword: def.keyword,
            text: self.0.wording().status(entry, stacks),
            meta: meta(&def.meta),
        })
    }
}
