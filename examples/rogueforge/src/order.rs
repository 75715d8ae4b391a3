//! What the game asks the forge for.

use serde::{Deserialize, Serialize};

use crate::content::{Kind, Rarity, Tier};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Want {
    Card(Rarity),
    /// The player's own words.
    Wish(String),
    Enemy(Tier),
    Event,
    Gamble,
    Modifier,
    /// The player's own words, which may be empty.
    Character(String),
}

impl Want {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Card(_) => Kind::Card,
            Self::Wish(_) => Kind::Wish,
            Self::Enemy(_) => Kind::Enemy,
            Self::Event => Kind::Event,
            Self::Gamble => Kind::Gamble,
            Self::Modifier => Kind::Modifier,
            Self::Character(_) => Kind::Character,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub want: Want,
    /// Fixes the theme, the built-in generator's work and the choice of fallback.
    pub seed: u64,
}

impl Order {
    /// A word to invent around, without which a model gives the same answer every time.
    pub fn theme(&self) -> &'static str {
        const THEMES: [&str; 20] = [
            "Ash", "Frost", "Rust", "Storm", "Bone", "Tide", "Ember", "Glass", "Bramble", "Dusk",
            "Iron", "Salt", "Moth", "Amber", "Cinder", "Marsh", "Bell", "Granite", "Comet", "Wolf",
        ];
        crate::dice::Dice::new(self.seed, &[]).pick(&THEMES)
    }
}
