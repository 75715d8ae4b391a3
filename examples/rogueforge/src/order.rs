//! What the game asks the forge for.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::content::{Kind, Rarity, Tier};
use crate::dice::Dice;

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
        theme(self.seed)
    }
}

pub fn theme(seed: u64) -> &'static str {
    static THEMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../data/words/themes.json")).expect("the tests read it")
    });
    Dice::new(seed, &[]).pick(&THEMES)
}
