//! Where in a floor the player stands, and what can be chosen there.

use serde::{Deserialize, Serialize};

use super::{Job, Room, Service, Shop};
use crate::content::{Card, Gamble};
use crate::tables::{Encounter, Stop};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// The run has no hero yet.
    Heroes,
    /// The hero is shown, with this story, and may still be sent away.
    Meeting(String),
    Doors,
    /// The run goes on once a model has made what this needs.
    Forging(Job),
    Fight(Encounter),
    Rewards(Vec<Card>),
    Den(Vec<Gamble>),
    Stop(Stop),
    Wish,
    Shop(Shop),
    Over {
        won: bool,
    },
}

/// Something that gets a screen of its own, before the run goes on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub title: String,
    pub headline: String,
    pub story: Vec<String>,
}

/// One thing that can be chosen outside a fight.
#[derive(Debug, Clone, PartialEq)]
pub enum Step {
    /// A hero forged from no words.
    Stranger,
    /// A hero forged from the player's words. A menu offers it without any.
    Describe(String),
    Ironclad,
    Enter(Room),
    Take(Card),
    SitAt(Gamble),
    /// The id of a card of the `road` pack.
    Choose(String),
    /// A place on the shop's shelf.
    Buy(usize),
    Hire(Service),
    /// A place in the deck.
    Remove(usize),
    Upgrade(usize),
    /// The player's words. A menu offers it without any.
    Wish(String),
    GoOn,
    Skip,
}

/// A card that an offer is about.
#[derive(Debug, Clone, PartialEq)]
pub enum Shown {
    /// By its id.
    Known(String),
    New(Card),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Offer {
    pub label: String,
    pub detail: String,
    pub step: Step,
    pub card: Option<Shown>,
    /// Why it is shown but cannot be taken.
    pub refusal: Option<String>,
}

impl Offer {
    pub fn new(label: impl ToString, detail: impl ToString, step: Step) -> Self {
        let (label, detail) = (label.to_string(), detail.to_string());
        Self { label, detail, step, card: None, refusal: None }
    }

    /// `label` is what goes before the card's name, such as a price.
    pub fn of_card(label: impl ToString, card: Shown, step: Step) -> Self {
        Self { card: Some(card), ..Self::new(label, "", step) }
    }

    pub fn costing(self, price: i32, gold: i32) -> Self {
        let lack = (price > gold).then(|| format!("That takes {price} gold, and you have {gold}."));
        Self { refusal: self.refusal.or(lack), ..self }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Menu {
    pub title: String,
    pub headline: String,
    pub story: String,
    pub offers: Vec<Offer>,
}

impl Menu {
    pub fn new(title: impl ToString, story: impl ToString, offers: Vec<Offer>) -> Self {
        Self { title: title.to_string(), story: story.to_string(), offers, ..Self::default() }
    }

    pub fn or_skip(mut self, label: &str) -> Self {
        self.offers.push(Offer::new(label, "", Step::Skip));
        self
    }
}
