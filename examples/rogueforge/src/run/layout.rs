//! What `data/map.json` holds: the acts and their floors, the spoils, and the shop's prices.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::shop::Service;
use crate::content::{Rarity, Tier};
use crate::definitions::Might;

pub static LAYOUT: LazyLock<Layout> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../data/map.json")).expect("the tests read it")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    pub starting_gold: i32,
    /// What a fight with a hazard pays on top.
    pub hazard_gold: i32,
    pub healed_by_a_win: i32,
    pub spoils: BTreeMap<Tier, Spoils>,
    pub shop: Prices,
    pub acts: Vec<Act>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spoils {
    pub gold: (i32, i32),
    /// In percent, for each reward.
    pub uncommon: usize,
    pub rare: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prices {
    pub cards: Vec<(Rarity, u16)>,
    pub services: BTreeMap<Service, i32>,
    /// The HP that [`Service::Heal`] gives.
    pub heals: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Act {
    pub name: String,
    pub story: String,
    pub might: Might,
    /// The rooms that each floor may have.
    pub floors: Vec<Vec<Room>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Room {
    Fight {
        #[serde(default)]
        tier: Tier,
        #[serde(default)]
        hazard: bool,
    },
    Event,
    Den,
    Camp,
    Wish,
    Shop,
}

pub fn acts() -> usize {
    LAYOUT.acts.len()
}

pub fn floors() -> usize {
    LAYOUT.acts.iter().map(|act| act.floors.len()).sum()
}
