//! Decks and matches, as far as every seat may know them.

use std::collections::BTreeMap;

use onplay_engine::ids::ZoneId;
use onplay_engine::pack::defs::SeenBy;
use onplay_engine::pack::{self, Node};
use onplay_engine::run::Rules;
use onplay_engine::schema::Field;
use onplay_engine::spelling;
use onplay_engine::state::Setup;
use serde_json::Value;

use super::{meta, values};

data! {
    /// So many copies of a card.
    pub struct CardCount {
        /// The card's id.
        pub card: String,
        /// How many.
        pub count: i64,
    }

    /// One of the pack's `decks`.
    pub struct DeckInfo {
        /// Its id in the pack.
        pub id: String,
        /// As shown to players.
        pub name: String,
        /// The pack's note on it.
        pub doc: Option<String>,
        /// Each of its cards once, in the order of the catalog's cards.
        pub cards: Vec<CardCount>,
        /// The pack's `meta`, untouched.
        pub meta: Value,
    }

    /// One of the pack's `matches`.
    pub struct MatchInfo {
        /// Its id in the pack.
        pub id: String,
        /// The pack's note on it.
        pub doc: Option<String>,
        /// Who starts, if it says: a seat, or `random`.
        pub first: Option<String>,
        /// The seats that it gives anything, in order.
        pub seats: Vec<SeatSetup>,
        /// The shared piles that it fills at its top level.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub piles: Vec<PileSetup>,
        /// The pack's `meta`, untouched.
        pub meta: Value,
    }

    /// What a match gives one seat.
    pub struct SeatSetup {
        /// The seat's id.
        pub seat: String,
        /// What it calls the seat, in place of the pack's name.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// The bot that it names for the seat.
        pub bot: Option<String>,
        /// The stats, vars and statuses that it sets, of those that every seat sees.
        pub values: BTreeMap<String, Value>,
        /// The piles that it fills.
        pub piles: Vec<PileSetup>,
    }

    /// The cards that a match puts in one zone.
    pub struct PileSetup {
        /// The zone's id.
        pub zone: String,
        /// How many cards.
        pub count: i64,
        /// The deck that it names. None also where that would tell in which of several hidden
        /// piles a card lies.
        pub deck: Option<String>,
        /// Which cards, if every seat sees the zone.
        pub cards: Vec<CardCount>,
    }
}

/// In the order of the pack's cards, since the list's own is that of a hidden pile.
fn counted(rules: &Rules, list: &Node) -> Vec<CardCount> {
    let mut counts = BTreeMap::new();
    for (id, count) in pack::listed_cards(list) {
        if let Some(&card) = rules.schema.cards_by_id.get(id.as_str()).filter(|_| count > 0) {
            counts.entry(card.index()).or_insert(CardCount { card: id.value, count: 0 }).count +=
                count;
        }
    }
    counts.into_values().collect()
}

pub(super) fn decks(rules: &Rules) -> Vec<DeckInfo> {
    let decks = rules.catalog.decks.visible().map(|(_, entry)| DeckInfo {
        id: entry.name.to_string(),
        name: entry.def.name.clone().unwrap_or_else(|| spelling::title(&entry.name)),
        doc: entry.def.doc.clone(),
        cards: counted(rules, &entry.def.cards),
        meta: meta(&entry.def.meta),
    });
    decks.collect()
}

pub(super) fn info(rules: &Rules, id: &str) -> Option<MatchInfo> {
    let node = rules.catalog.matches.get(id)?;
    // The loader takes other spellings of a key, and a seat's id comes before the match's own keys.
    let spelt = |key: &str| {
        let mut entries = node.entries().iter();
        node.get(key).or_else(|| Some(&entries.find(|(own, _)| spelling::alike(own, key))?.1))
    };
    let own = |key: &str| spelt(key).filter(|_| rules.schema.seat(key).is_none());
    let text = |key: &str| Some(own(key)?.scalar()?.into_owned());
    let seat = |seat: &str| Some(seat_setup(rules, seat, spelt(seat)?));
    let mut seats = Vec::from_iter(rules.schema.seats.iter().filter_map(|each| seat(&each.id)));
    let shared = node
        .entries()
        .iter()
        .filter_map(|(key, cards)| Some(pile_setup(rules, Setup::zone_at_top(rules, key)?, cards)));
    let mut piles = Vec::from_iter(shared);
    // With a shared hidden pile, any hidden card may be anywhere.
    if piles.iter().any(|pile| is_hidden(rules, pile)) {
        let of_seats = seats.iter_mut().flat_map(|seat| &mut seat.piles);
        hide_decks(rules, piles.iter_mut().chain(of_seats));
    }
    Some(MatchInfo {
        id: id.to_owned(),
        doc: text("doc"),
        first: text("first"),
        seats,
        piles,
        meta: meta(&own("meta").cloned()),
    })
}

fn seat_setup(rules: &Rules, seat: &str, node: &Node) -> SeatSetup {
    let mut setup = SeatSetup {
        seat: seat.to_owned(),
        name: None,
        bot: None,
        values: BTreeMap::new(),
        piles: Vec::new(),
    };
    for (key, value) in node.entries() {
        let level = rules.files.level(value.pos);
        if key.value == "bot" {
            setup.bot = value.scalar().map(String::from);
        } else if let Some(zone) = rules.schema.zone(key) {
            setup.piles.push(pile_setup(rules, zone, value));
        } else if Setup::names_the_seat(rules, key) {
            setup.name = value.scalar().map(|name| name.trim().to_owned());
        } else if let Some(Field::Cell(cell)) = rules.names().field(key, level)
            && let attr = &rules.schema.attrs[cell]
            && values::is_public(attr)
            // One that names a card may name a hidden one.
            && !attr.ty.is_entity()
        {
            setup.values.insert(key.to_string(), serde_json::to_value(value).unwrap_or_default());
        }
    }
    hide_decks(rules, setup.piles.iter_mut());
    setup
}

fn pile_setup(rules: &Rules, zone: ZoneId, node: &Node) -> PileSetup {
    let decks = &rules.catalog.decks;
    let deck = node.scalar().and_then(|id| decks.find(&id, rules.files.level(node.pos)));
    let mut cards = counted(rules, deck.map_or(node, |deck| &decks[deck].def.cards));
    let count = cards.iter().map(|card| card.count).sum();
    let zone = &rules.schema.zones[zone];
    if zone.seen_by != SeenBy::All {
        cards.clear();
    }
    // The catalog does not have a parent's deck that a child pack hides.
    let deck = deck.filter(|&deck| decks.top(&decks[deck].name) == Some(deck));
    let deck = deck.map(|deck| decks[deck].name.to_string());
    PileSetup { zone: zone.id.to_string(), count, deck, cards }
}

fn is_hidden(rules: &Rules, pile: &PileSetup) -> bool {
    let zone = rules.schema.zone(&pile.zone);
    pile.count > 0 && zone.is_some_and(|zone| rules.schema.zones[zone].seen_by != SeenBy::All)
}

/// Where several of these piles are hidden, their decks would tell in which of them a card lies.
fn hide_decks<'a>(rules: &Rules, piles: impl Iterator<Item = &'a mut PileSetup>) {
    let hidden = Vec::from_iter(piles.filter(|pile| is_hidden(rules, pile)));
    if hidden.len() > 1 {
        hidden.into_iter().for_each(|pile| pile.deck = None);
    }
}
