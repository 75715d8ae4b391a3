//! Who starts with what.

use std::sync::Arc;

use onplay_engine::pack::{Node, Value};
use serde::{Deserialize, Serialize};

use crate::{Error, ErrorKind, Result};

/// A match: who starts with what. It reads and writes through serde as a pack's `matches` do, and
/// is checked when a game starts.
///
/// ```
/// let mut setup = onplay::Setup::new();
/// setup.set("p1", "hp", 12).set("p1", "deck", ["pup", "pup"]).set_first("random");
/// assert_eq!(setup.get("p1", "hp"), Some(12.into()));
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Setup(pub(crate) Arc<Node>);

impl Serialize for Setup {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Node::deserialize(deserializer).map(|node| Self(Arc::new(node)))
    }
}

impl Setup {
    /// A table with no cards.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a match that is written out in JSON.
    pub fn from_json(json: &str) -> Result<Self> {
        serde_json::from_str(json).map_err(|error| {
            Error::new(ErrorKind::Invalid, format!("this match is not JSON: {error}"))
        })
    }

    /// Sets a seat's stat, var, status, `name`, `bot` or zone. A zone takes a deck's id, or a list of card
    /// ids and of maps such as `{"card": "pup", "count": 2, "hp": 1}`.
    pub fn set(&mut self, seat: &str, key: &str, value: impl Into<serde_json::Value>) -> &mut Self {
        *Arc::make_mut(&mut self.0).entry(seat).entry(key) =
            Node::deserialize(value.into()).unwrap_or_default();
        self
    }

    /// Sets the cards of a shared zone, as [`set`](Self::set) does those of a seat's.
    pub fn set_shared(&mut self, zone: &str, cards: impl Into<serde_json::Value>) -> &mut Self {
        *Arc::make_mut(&mut self.0).entry(zone) =
            Node::deserialize(cards.into()).unwrap_or_default();
        self
    }

    /// Fills a seat's zone from a list of card ids and counts, in its order. This is the way to
    /// take a player's list, since it can carry nothing else. [`Rules::check_deck`] says whether the
    /// deck is allowed. It fails for a list of more than 1,000 entries.
    ///
    /// [`Rules::check_deck`]: crate::Rules::check_deck
    pub fn set_deck(
        &mut self,
        seat: &str,
        zone: &str,
        list: impl IntoIterator<Item = (impl AsRef<str>, i64)>,
    ) -> Result<&mut Self> {
        let entries = crate::deck_check::entries(list)?.into_iter();
        let items =
            entries.map(|(id, count)| serde_json::json!({"card": id.as_ref(), "count": count}));
        Ok(self.set(seat, zone, Vec::from_iter(items)))
    }

    /// What [`set`](Self::set) or the match gave.
    pub fn get(&self, seat: &str, key: &str) -> Option<serde_json::Value> {
        serde_json::to_value(self.0.get(seat)?.get(key)?).ok()
    }

    /// Sets who starts: a seat, or `random`.
    pub fn set_first(&mut self, seat: &str) -> &mut Self {
        *Arc::make_mut(&mut self.0).entry("first") = Value::Text(seat.to_owned()).into();
        self
    }
}
