//! Enemies and their moves.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Dial, Int, List, Name, join};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Enemy {
    pub name: Name,
    /// The order sets this, so a generator is not asked for it.
    #[serde(default)]
    #[schemars(skip)]
    pub tier: Tier,
    pub hp: Int<10, 300>,
    pub pattern: Pattern,
    pub moves: List<Move, 2, 4>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    #[default]
    Normal,
    Elite,
    Boss,
}

/// Moves come in the order written, or by chance with none twice running.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    Cycle,
    Random,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Move {
    pub name: Name,
    pub effects: List<Deed, 1, 2>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Deed {
    DealDamage {
        amount: Int<1, 40>,
        #[serde(default)]
        hits: Int<1, 4>,
    },
    GainBlock {
        amount: Int<1, 20>,
    },
    GainStrength {
        amount: Int<1, 5>,
    },
    ApplyWeak {
        amount: Int<1, 3>,
    },
    ApplyVulnerable {
        amount: Int<1, 3>,
    },
    AddWounds {
        amount: Int<1, 2>,
    },
}

impl Deed {
    pub fn dial(&mut self) -> Dial<'_> {
        match self {
            Self::DealDamage { amount, .. } => amount.dial("deal_damage"),
            Self::GainBlock { amount } => amount.dial("gain_block").never_raised(),
            Self::GainStrength { amount } => amount.dial("gain_strength"),
            Self::ApplyWeak { amount } => amount.dial("apply_weak").never_raised(),
            Self::ApplyVulnerable { amount } => amount.dial("apply_vulnerable").never_raised(),
            Self::AddWounds { amount } => amount.dial("add_wounds").never_raised(),
        }
    }

    fn text(&self) -> String {
        match self {
            Self::DealDamage { amount, hits } if hits.get() == 1 => format!("hits for {amount}"),
            Self::DealDamage { amount, hits } => format!("hits for {amount}×{hits}"),
            Self::GainBlock { amount } => format!("gains {amount} Block"),
            Self::GainStrength { amount } => format!("gains {amount} Strength"),
            Self::ApplyWeak { amount } => format!("applies {amount} Weak"),
            Self::ApplyVulnerable { amount } => format!("applies {amount} Vulnerable"),
            Self::AddWounds { amount } if amount.get() == 1 => "adds 1 Wound".into(),
            Self::AddWounds { amount } => format!("adds {amount} Wounds"),
        }
    }
}

impl Enemy {
    pub fn text(&self) -> String {
        let order = match self.pattern {
            Pattern::Cycle => "In turn",
            Pattern::Random => "At random",
        };
        let moves = join(&self.moves, "; ", |m| join(&m.effects, " and ", Deed::text));
        format!("{} HP. {order}: {moves}.", self.hp)
    }
}
