//! The lists of cards in decks and matches, and the short forms of decks and of their rules.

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
        put_under("cards", deck);
    }
}

/// Makes `size: 30` into `size: {size: 30}`, and the same for `copies`.
pub(super) fn write_deck_rule_out(id: &str, rule: &mut Node) {
    let is_short = rule.scalar().is_some() || rule.get("min").or(rule.get("max")).is_some();
    if is_short && matches!(id, "size" | "copies") {
        put_under(id, rule);
    }
}

fn put_under(key: &str, node: &mut Node) {
    let pos = node.pos;
    let entry = (Name::new(key.to_owned(), pos), std::mem::take(node));
    *node = Node::new(Value::Map(vec![entry]), pos);
}
