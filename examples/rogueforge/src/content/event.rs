//! Events between fights.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Dial, Int, List, Name, Story, join};

/// The game adds a choice to walk away, so no event can trap the player.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Event {
    pub name: Name,
    pub story: Story,
    pub choices: List<Choice, 2, 3>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Choice {
    pub label: Name,
    pub outcomes: List<Outcome, 1, 2>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Outcome {
    GainGold { amount: Int<1, 150> },
    LoseGold { amount: Int<1, 100> },
    Heal { amount: Int<1, 30> },
    LoseHp { amount: Int<1, 20> },
    GainMaxHp { amount: Int<1, 10> },
    RemoveCard {},
    UpgradeCard {},
}

impl Outcome {
    pub fn dial(&mut self) -> Option<Dial<'_>> {
        Some(match self {
            Self::GainGold { amount } => amount.dial("gain_gold"),
            Self::LoseGold { amount } => amount.dial("lose_gold"),
            Self::Heal { amount } => amount.dial("heal").never_raised(),
            Self::LoseHp { amount } => amount.dial("lose_hp"),
            Self::GainMaxHp { amount } => amount.dial("gain_max_hp"),
            Self::RemoveCard {} | Self::UpgradeCard {} => return None,
        })
    }

    fn text(&self) -> String {
        match self {
            Self::GainGold { amount } => format!("Gain {amount} gold."),
            Self::LoseGold { amount } => format!("Pay {amount} gold."),
            Self::Heal { amount } => format!("Heal {amount} HP."),
            Self::LoseHp { amount } => format!("Lose {amount} HP."),
            Self::GainMaxHp { amount } => format!("Gain {amount} max HP."),
            Self::RemoveCard {} => "Remove a card.".into(),
            Self::UpgradeCard {} => "Upgrade a card.".into(),
        }
    }
}

impl Choice {
    pub fn text(&self) -> String {
        join(&self.outcomes, " ", Outcome::text)
    }
}

impl Event {
    pub fn text(&self) -> String {
        join(&self.choices, " Or: ", Choice::text)
    }
}
