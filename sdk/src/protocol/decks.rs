//! Players' own decks, which come as ids and counts and nothing else.

use indexmap::IndexMap;
use serde::Deserialize;

use super::reply::Failure;
use super::request::Whole;
use crate::{BrokenRule, Rules, Setup};

/// So many copies of a card, in a player's list.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"an entry such as {"card": "pup", "count": 2}"#)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct DeckEntry {
    /// The card's id.
    card: String,
    /// The default is 1.
    count: Option<Whole>,
}

fn counted(deck: &[DeckEntry]) -> impl Iterator<Item = (&str, i64)> {
    deck.iter().map(|entry| (entry.card.as_str(), entry.count.map_or(1, Whole::signed)))
}

pub(super) fn check(rules: &Rules, deck: &[DeckEntry]) -> Result<Vec<BrokenRule>, Failure> {
    rules.check_deck(counted(deck)).map_err(Failure::outside_a_game)
}

/// Gives each seat its deck, if all of them keep the rules.
pub(super) fn deal(
    rules: &Rules,
    setup: &mut Setup,
    decks: &IndexMap<String, Vec<DeckEntry>>,
    zone: &str,
) -> Result<(), Failure> {
    for (seat, deck) in decks {
        rules.seat(seat)?;
        let broken = check(rules, deck)?;
        if !broken.is_empty() {
            return Err(Failure::of_deck(seat, broken));
        }
        setup.set_deck(seat, zone, counted(deck))?;
    }
    Ok(())
}
