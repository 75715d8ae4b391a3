//! The 75 Ironclad cards of Mega Crit's Slay the Spire, as far as the forge's effects can say them.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Prices;
use crate::content::{CardType, Effect, Keyword, Rarity};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RealCard {
    pub id: String,
    pub name: String,
    #[serde(rename = "type")]
    pub card_type: CardType,
    pub rarity: Rarity,
    /// Costs of 4 and X count as 3, a whole turn's energy.
    pub cost: i32,
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub keywords: Vec<Keyword>,
    /// Whether it does more than `effects` and `keywords` say.
    #[serde(default)]
    pub has_mechanics: bool,
}

impl RealCard {
    /// The score of all but its mechanics.
    pub fn plain_score(&self, prices: &Prices) -> f64 {
        prices.score_parts(&self.effects, self.keywords.iter().copied())
    }
}

pub fn real_cards() -> &'static [RealCard] {
    static CARDS: LazyLock<Vec<RealCard>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../data/real-cards.json"))
            .expect("the tests read this table")
    });
    &CARDS
}
