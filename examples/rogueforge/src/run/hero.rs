//! What the player carries from room to room.

use serde::{Deserialize, Serialize};

use crate::content::{Card, Character};
use crate::definitions;

const PLUS: &str = "_plus";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    pub name: String,
    pub hp: i32,
    pub max_hp: i32,
    pub gold: i32,
    /// Card ids: the pack's own, and `forged_N` for `forged[N]`.
    pub deck: Vec<String>,
    pub forged: Vec<Card>,
    /// Cards that the player has still to pick for removal, and for an upgrade.
    pub removals: i32,
    pub upgrades: i32,
}

impl Hero {
    pub fn new(name: &str, hp: i32, deck: Vec<String>) -> Self {
        let name = name.into();
        Self { name, hp, max_hp: hp, gold: 0, deck, forged: Vec::new(), removals: 0, upgrades: 0 }
    }

    pub fn of(character: &Character) -> Self {
        let mut hero = Self::new(&character.name, character.hp.get(), Vec::new());
        for (card, copies) in character.deck() {
            hero.take(card.clone(), copies);
        }
        hero
    }

    /// Gives the card's id.
    pub fn take(&mut self, card: Card, copies: usize) -> String {
        let id = forged_id(self.forged.len());
        self.deck.extend(std::iter::repeat_n(id.clone(), copies));
        self.forged.push(card);
        id
    }

    pub fn upgrade(&mut self, place: usize) {
        if let Some(plus) = Self::upgrade_of(&self.deck[place]) {
            self.deck[place] = plus;
        }
    }

    /// Where in the deck the first copy of each card lies.
    pub fn distinct(&self) -> Vec<usize> {
        (0..self.deck.len()).filter(|&at| !self.deck[..at].contains(&self.deck[at])).collect()
    }

    pub fn upgrade_of(id: &str) -> Option<String> {
        (!id.ends_with(PLUS)).then(|| format!("{id}{PLUS}"))
    }

    /// Each forged card and its upgrade, with their ids.
    pub fn cards(&self) -> impl Iterator<Item = (String, Card)> {
        self.forged.iter().enumerate().flat_map(|(index, card)| {
            let id = forged_id(index);
            [(format!("{id}{PLUS}"), definitions::upgraded(card)), (id, card.clone())]
        })
    }
}

fn forged_id(index: usize) -> String {
    format!("forged_{index}")
}
