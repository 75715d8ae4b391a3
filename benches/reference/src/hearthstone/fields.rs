//! A position, as a recording writes it.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use onplay::{Game, Thing, View};
use serde_json::{Map, Value, json};

use super::SEATS;

/// Those that a recording lists, in its order.
const SHOWN_STATUSES: [&str; 4] = ["taunt", "shield", "stealth", "frozen"];

/// By `SEAT.FIELD`.
pub struct Fields(BTreeMap<String, Value>);

impl Fields {
    pub fn of_seats(seats: &[Map<String, Value>]) -> Self {
        let mut all = BTreeMap::new();
        for (seat, fields) in SEATS.iter().zip(seats) {
            all.extend(
                fields.iter().map(|(name, value)| (format!("{seat}.{name}"), value.clone())),
            );
        }
        Self(all)
    }

    pub fn update(&mut self, changes: &Map<String, Value>) {
        self.0.extend(changes.clone());
    }

    /// Every field must be on both sides, and the same.
    pub fn compare(&self, game: &Game) -> Result<()> {
        let seats = SEATS.iter().enumerate().map(|(at, seat)| Ok(of_seat(&game.view(seat)?, at)));
        let ours = Self::of_seats(&seats.collect::<Result<Vec<_>>>()?).0;
        let said = |value: Option<&Value>| value.map_or("missing".to_owned(), Value::to_string);
        for name in ours.keys().chain(self.0.keys()) {
            let (own, recorded) = (ours.get(name), self.0.get(name));
            ensure!(
                own == recorded,
                "{name} is {}, but {} in the recording",
                said(own),
                said(recorded)
            );
        }
        Ok(())
    }
}

/// The cards in a zone of a seat, as they lie.
pub fn cards<'a>(view: &'a View, seat: &str, zone: &str) -> &'a [Thing] {
    view.zone(seat, zone).map_or(&[], |zone| &zone.cards)
}

/// `view` is that seat's own.
fn of_seat(view: &View, at: usize) -> Map<String, Value> {
    let (seat, hero) = (SEATS[at], &view.seats[at]);
    let written = |zone, stats: &[&str]| {
        let write = |card: &Thing| {
            let numbers = Vec::from_iter(stats.iter().map(|stat| card.number(stat).to_string()));
            let has = |status: &&str| zone == "board" && card.number(status) > 0;
            let numbers = numbers.join("/");
            let words = [card.id.as_str(), &numbers].into_iter();
            Vec::from_iter(words.chain(SHOWN_STATUSES.into_iter().filter(has))).join(" ")
        };
        Vec::from_iter(cards(view, seat, zone).iter().map(write))
    };
    let fields = [
        ("health", json!(hero.number("hp"))),
        ("armor", json!(hero.number("armor"))),
        ("attack", json!(hero.number("attack"))),
        ("mana", json!(hero.number("mana"))),
        ("crystals", json!(hero.number("max_mana"))),
        ("overload", json!(hero.number("overloaded"))),
        ("frozen", json!(hero.number("frozen") > 0)),
        ("deck", json!(view.zone(seat, "deck").map(|deck| deck.count))),
        ("hand", json!(written("hand", &["cost"]))),
        ("board", json!(written("board", &["attack", "hp", "max_hp"]))),
        ("weapon", json!(written("weapon", &["attack", "durability"]).first())),
        ("secrets", cards(view, seat, "secrets").iter().map(|card| json!(card.id)).collect()),
    ];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}
