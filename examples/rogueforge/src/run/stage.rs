//! Where in a floor the player stands, and what can be chosen there.

use serde::{Deserialize, Serialize};

use super::Room;
use crate::content::{Card, Gamble};
use crate::tables::{Encounter, Stop};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Doors,
    Fight(Encounter),
    Rewards(Vec<Card>),
    Den(Vec<Gamble>),
    Stop(Stop),
    Wish,
    Over { won: bool },
}

/// One thing that can be chosen outside a fight.
#[derive(Debug, Clone, PartialEq)]
pub enum Step {
    Enter(Room),
    Take(Card),
    SitAt(Gamble),
    /// The id of a card of the `road` pack.
    Choose(String),
    /// A place in the deck.
    Remove(usize),
    Upgrade(usize),
    /// The player's words. A menu offers it without any.
    Wish(String),
    Skip,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Offer {
    pub label: String,
    pub detail: String,
    pub step: Step,
}

impl Offer {
    pub fn new(label: impl ToString, detail: impl ToString, step: Step) -> Self {
        Self { label: label.to_string(), detail: detail.to_string(), step }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Menu {
    pub title: String,
    pub story: String,
    pub offers: Vec<Offer>,
}
