//! The floors of a run, and what the forge must have ready for each.

use serde::{Deserialize, Serialize};

use super::layout::{Act, LAYOUT, Room, Spoils, acts};
use crate::content::{Rarity, Tier};
use crate::dice::Dice;
use crate::order::{Order, Want};

/// The most doors that one floor shows.
const DOORS: usize = 2;
const REWARDS: u64 = 3;
const TABLES: u64 = 3;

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
    Shop,
}

/// One floor of one run. All that it holds follows from these two numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Floor {
    pub seed: u64,
    /// From 0, through all the acts.
    pub number: usize,
}

impl Floor {
    pub fn next(self) -> Self {
        Self { number: self.number.saturating_add(1), ..self }
    }

    /// From 0. Past the last floor it is the last act.
    pub fn act_number(self) -> usize {
        let mut end = 0;
        let holds_it = |act: &Act| {
            end += act.floors.len();
            self.number < end
        };
        LAYOUT.acts.iter().position(holds_it).unwrap_or(acts() - 1)
    }

    pub(super) fn act(self) -> &'static Act {
        &LAYOUT.acts[self.act_number()]
    }

    pub fn dice(self, purpose: Purpose, index: u64) -> Dice {
        Dice::new(self.seed, &[self.number as u64, purpose as u64, index])
    }

    /// None past the last floor.
    pub fn doors(self) -> Vec<Room> {
        let mut floors = LAYOUT.acts.iter().flat_map(|act| &act.floors);
        let mut rooms = floors.nth(self.number).cloned().unwrap_or_default();
        let mut dice = self.dice(Purpose::Doors, 0);
        while rooms.len() > DOORS {
            rooms.remove(dice.below(rooms.len()));
        }
        rooms
    }

    pub fn wish(self, words: &str) -> Order {
        Order { want: Want::Wish(words.into()), seed: self.dice(Purpose::Wish, 0).seed() }
    }

    pub fn hero(self, words: &str) -> Order {
        Order { want: Want::Character(words.into()), seed: self.dice(Purpose::Character, 0).seed() }
    }

    /// What must be there as the door opens.
    pub fn furnishings(self, room: Room) -> Vec<Order> {
        match room {
            Room::Fight { tier, hazard } => {
                let alike = |other| matches!(other, Room::Fight { tier: its, .. } if its == tier);
                let serial = self.serial(Purpose::Enemy, tier as u64, alike);
                let seed = self.dice(Purpose::Modifier, 0).seed();
                let modifier = hazard.then_some(Order { want: Want::Modifier, seed });
                [Order { want: Want::Enemy(tier), seed: serial }]
                    .into_iter()
                    .chain(modifier)
                    .collect()
            }
            Room::Event => {
                let seed = self.serial(Purpose::Event, 0, |other| other == room);
                vec![Order { want: Want::Event, seed }]
            }
            Room::Den => {
                let first = self.serial(Purpose::Gamble, 0, |other| other == room) * TABLES;
                (first..first + TABLES).map(|seed| Order { want: Want::Gamble, seed }).collect()
            }
            Room::Shop => {
                let ware = |(index, &(rarity, _))| Order {
                    want: Want::Card(rarity),
                    seed: self.dice(Purpose::Shop, index).seed(),
                };
                (0..).zip(&LAYOUT.shop.cards).map(ware).collect()
            }
            Room::Camp | Room::Wish => Vec::new(),
        }
    }

    /// A seed that is one more than that of the last room like it. The built-in generator goes
    /// through its lists by the seed, so it then does not repeat a scene or a breed.
    fn serial(self, purpose: Purpose, index: u64, is_alike: impl Fn(Room) -> bool) -> u64 {
        const ROOM_TO_COUNT: u32 = 8;
        let has_one = |&number: &usize| Self { number, ..self }.doors().into_iter().any(&is_alike);
        let first = Self { number: 0, ..self }.dice(purpose, index).seed() >> ROOM_TO_COUNT;
        first + (0..self.number).filter(has_one).count() as u64
    }

    /// The last floor gives none, since nothing follows it.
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
        (0..REWARDS).filter(|_| !self.is_last()).map(reward).collect()
    }

    pub fn is_last(self) -> bool {
        self.next().doors().is_empty()
    }

    pub fn gold(self, tier: Tier, hazard: bool) -> i32 {
        let (low, high) = LAYOUT.spoils[&tier].gold;
        self.dice(Purpose::Gold, 0).between(low, high) + i32::from(hazard) * LAYOUT.hazard_gold
    }

    /// All that any of its doors may need, the most urgent first.
    pub fn orders(self) -> Vec<Order> {
        let doors = self.doors();
        let furnishings = doors.iter().flat_map(|&room| self.furnishings(room));
        let rewards = doors.iter().flat_map(|room| match room {
            Room::Fight { tier, .. } => self.rewards(*tier),
            _ => Vec::new(),
        });
        furnishings.chain(rewards).collect()
    }
}
