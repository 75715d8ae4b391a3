//! The lists of cards that decks and matches are written with.

use super::{Name, Node, Value};
use crate::spelling;

/// Each item's id and count. An item that is wrongly written is left out: dealing it reports that.
pub fn listed_cards(list: &Node) -> impl Iterator<Item = (Name, i64)> {
    list.items().iter().filter_map(|item| {
        let id = if item.entries().is_empty() { item } else { item.get("card")? };
        Some((id.name()?, item.get("count").map_or(Some(1), |count| count.int())?))
    })
}

/// Makes a deck that is just its list into `{cards: LIST}`.
pub(super) fn write_deck_out(deck: &mut Node) {
    let keys = ["cards", "extends", "name", "doc", "meta"];
    let is_key = |key: &Name| keys.iter().any(|own| spelling::alike(key, own));
    if !deck.entries().iter().any(|(key, _)| is_key(key)) {
        let pos = deck.pos;
        let cards = (Name::new("cards".to_owned(), pos), std::mem::take(deck));
        *deck = Node::new(Value::Map(vec![cards]), pos);
    }
}
