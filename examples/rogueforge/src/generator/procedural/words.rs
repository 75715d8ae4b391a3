//! The lists in `data/words`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::content::{Effect, Keyword, Pattern, Rarity, Tier};

pub struct Words {
    pub ideas: Vec<Idea>,
    pub shapes: Vec<Shape>,
    pub wishes: Wishes,
    pub phrases: BTreeMap<String, Vec<String>>,
    pub breeds: Vec<Breed>,
    pub scenes: Vec<Scene>,
    pub rooms: Rooms,
}

macro_rules! list {
    ($file:literal) => {
        serde_json::from_str(include_str!(concat!("../../../data/words/", $file)))
            .expect("the tests read it")
    };
}

pub static WORDS: LazyLock<Words> = LazyLock::new(|| Words {
    ideas: list!("ideas.json"),
    shapes: list!("shapes.json"),
    wishes: list!("wishes.json"),
    phrases: list!("phrases.json"),
    breeds: list!("enemies.json"),
    scenes: list!("events.json"),
    rooms: list!("rooms.json"),
});

/// One thing that a card can do, with the words that ask for it and those that dress it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Idea {
    pub id: String,
    /// What the player is told that it is.
    pub says: String,
    /// One point of it.
    pub effect: Effect,
    /// The most that a sensible card has.
    pub most: i32,
    /// The starter cards that it may be added to, the one that suits it best first.
    pub rides: Vec<Starter>,
    /// Words and phrases. A word that ends in `*` stands for all that start so.
    pub words: Vec<String>,
    pub nouns: Vec<String>,
    pub adjectives: Vec<String>,
    /// For a hero.
    pub titles: Vec<String>,
    pub story: String,
    pub flavour: Vec<String>,
    /// It makes a dull or a weak hero.
    #[serde(default)]
    pub hero_only_if_asked: bool,
}

impl Idea {
    pub fn named(id: &str) -> &'static Self {
        WORDS.ideas.iter().find(|idea| idea.id == id).expect("the tests read it")
    }

    pub fn is_damage(&self) -> bool {
        matches!(self.effect, Effect::DealDamage { .. })
    }

    /// Damage and Block come in small points, so they can take up whatever a band has left.
    pub fn is_filler(&self) -> bool {
        self.is_damage() || matches!(self.effect, Effect::GainBlock { .. })
    }
}

impl PartialEq for Idea {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Starter {
    Attack,
    Guard,
}

/// Ideas that make a card together, from this rarity up.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    pub from: Rarity,
    pub ideas: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wishes {
    pub manners: Vec<Manner>,
    /// What follows one of these in its clause is not wanted.
    pub denials: Vec<String>,
    pub clause_starts: Vec<String>,
    /// These ask for nothing, and are not reported as unknown.
    pub fillers: Vec<String>,
}

/// A wish about a card's cost or keywords.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manner {
    pub says: String,
    pub words: Vec<String>,
    #[serde(default)]
    pub costs: Vec<i32>,
    pub keyword: Option<Keyword>,
}

/// A way for an enemy to fight.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Breed {
    #[serde(rename = "about")]
    _about: String,
    pub names: BTreeMap<Tier, Vec<String>>,
    /// Where its HP lies in its tier's range, from 0 to 1.
    pub bulk: (f64, f64),
    pub patterns: Vec<Pattern>,
    pub moves: Vec<Habit>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Habit {
    pub names: Vec<String>,
    /// Its damage in all, beside that of the breed's other moves.
    pub force: Option<f64>,
    pub hits: Option<i32>,
    #[serde(default)]
    pub deeds: Vec<Trick>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trick {
    pub kind: String,
    pub amounts: (i32, i32),
}

/// An event before it has numbers.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub names: Vec<String>,
    pub story: String,
    pub choices: Vec<Bargain>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bargain {
    pub label: String,
    pub pay: Option<Payment>,
    pub get: Gain,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Payment {
    Hp,
    Gold,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gain {
    Gold,
    Heal,
    MaxHp,
    Remove,
    Upgrade,
}

/// Nouns for gambles and hazards.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rooms {
    pub wheel: Vec<String>,
    pub shells: Vec<String>,
    pub dice: Vec<String>,
    pub hazards: BTreeMap<String, Vec<String>>,
}
