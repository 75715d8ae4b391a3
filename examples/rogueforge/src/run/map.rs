//! The floors of a run, and what the forge must have ready for each.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::content::{Rarity, Tier};
use crate::dice::Dice;
use crate::order::{Order, Want};

/// The most doors that one floor shows.
const DOORS: usize = 2;
const REWARDS: u64 = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Room {
    Fight {
        #[serde(default)]
        tier: Tier,
        /// Enemies of the pack. Without any, one is forged.
        #[serde(default)]
        foes: Vec<String>,
        #[serde(default)]
        hazard: bool,
    },
    Event,
    Den,
    Camp,
    Wish,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Layout {
    starting_gold: i32,
    spoils: BTreeMap<Tier, Spoils>,
    floors: Vec<Vec<Room>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Spoils {
    gold: (i32, i32),
    /// In percent, for each reward.
    uncommon: usize,
    rare: usize,
}

static LAYOUT: LazyLock<Layout> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../data/map.json")).expect("the tests read it")
});

pub fn starting_gold() -> i32 {
    LAYOUT.starting_gold
}

pub fn floors() -> usize {
    LAYOUT.floors.len()
}

/// Each has its own stream of chance.
#[derive(Clone, Copy)]
pub enum Purpose {
    Doors,
    Enemy,
    Modifier,
    Event,
    Gamble,
    Reward,
    Wish,
    Character,
    Gold,
    Game,
    Bot,
}

/// One floor of one run. All that it holds follows from these two numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Floor {
    pub seed: u64,
    /// From 0.
    pub number: usize,
}

impl Floor {
    pub fn next(self) -> Self {
        Self { number: self.number.saturating_add(1), ..self }
    }

    pub fn dice(self, purpose: Purpose, index: u64) -> Dice {
        Dice::new(self.seed, &[self.number as u64, purpose as u64, index])
    }

    /// None past the last floor.
    pub fn doors(self) -> Vec<Room> {
        let mut rooms = LAYOUT.floors.get(self.number).cloned().unwrap_or_default();
        let mut dice = self.dice(Purpose::Doors, 0);
        while rooms.len() > DOORS {
            rooms.remove(dice.below(rooms.len()));
        }
        rooms
    }

    pub fn order(self, want: Want) -> Order {
        let purpose = match want {
            Want::Card(_) => Purpose::Reward,
            Want::Wish(_) => Purpose::Wish,
            Want::Enemy(_) => Purpose::Enemy,
            Want::Event => Purpose::Event,
            Want::Gamble => Purpose::Gamble,
            Want::Modifier => Purpose::Modifier,
            Want::Character(_) => Purpose::Character,
        };
        Order { want, seed: self.dice(purpose, 0).seed() }
    }

    /// What must be there as the door opens.
    pub fn furnishings(self, room: &Room) -> Vec<Order> {
        let wants = match room {
            Room::Fight { tier, foes, hazard } => {
                [foes.is_empty().then_some(Want::Enemy(*tier)), hazard.then_some(Want::Modifier)]
            }
            Room::Event => [Some(Want::Event), None],
            Room::Den => [Some(Want::Gamble), None],
            Room::Camp | Room::Wish => [None, None],
        };
        wants.into_iter().flatten().map(|want| self.order(want)).collect()
    }

    /// Nothing follows the boss, so it gives none.
    pub fn rewards(self, tier: Tier) -> Vec<Order> {
        let Spoils { uncommon, rare, .. } = LAYOUT.spoils[&tier];
        let reward = |index| {
            let mut dice = self.dice(Purpose::Reward, index);
            let rarity = match dice.below(100) {
                roll if roll < rare => Rarity::Rare,
                roll if roll < rare + uncommon => Rarity::Uncommon,
                _ => Rarity::Common,
            };
            Order { want: Want::Card(rarity), seed: dice.seed() }
        };
        (0..REWARDS).filter(|_| tier != Tier::Boss).map(reward).collect()
    }

    pub fn gold(self, tier: Tier) -> i32 {
        let (low, high) = LAYOUT.spoils[&tier].gold;
        self.dice(Purpose::Gold, 0).between(low, high)
    }

    /// All that any of its doors may need, the most urgent first.
    pub fn orders(self) -> Vec<Order> {
        let doors = self.doors();
        let furnishings = doors.iter().flat_map(|room| self.furnishings(room));
        let rewards = doors.iter().flat_map(|room| match room {
            Room::Fight { tier, .. } => self.rewards(*tier),
            _ => Vec::new(),
        });
        furnishings.chain(rewards).collect()
    }
}
