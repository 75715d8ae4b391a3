//! Room modifiers: hazards that lie on one fight.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Int, List, Name, join};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Modifier {
    pub name: Name,
    pub rules: List<Rule, 1, 2>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Rule {
    pub when: When,
    pub kind: Hazard,
    pub amount: Int<1, 12>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum When {
    FightStart,
    EachTurn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Hazard {
    PlayerLosesHp,
    PlayerWeak,
    PlayerVulnerable,
    EnemiesGainBlock,
    EnemiesGainStrength,
    EnemiesGainThorns,
    PlayerGainsBlock,
    PlayerGainsStrength,
}

impl Hazard {
    pub const ALL: [Self; 8] = [
        Self::PlayerLosesHp,
        Self::PlayerWeak,
        Self::PlayerVulnerable,
        Self::EnemiesGainBlock,
        Self::EnemiesGainStrength,
        Self::EnemiesGainThorns,
        Self::PlayerGainsBlock,
        Self::PlayerGainsStrength,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::PlayerLosesHp => "player_loses_hp",
            Self::PlayerWeak => "player_weak",
            Self::PlayerVulnerable => "player_vulnerable",
            Self::EnemiesGainBlock => "enemies_gain_block",
            Self::EnemiesGainStrength => "enemies_gain_strength",
            Self::EnemiesGainThorns => "enemies_gain_thorns",
            Self::PlayerGainsBlock => "player_gains_block",
            Self::PlayerGainsStrength => "player_gains_strength",
        }
    }
}

impl Rule {
    fn text(&self) -> String {
        let when = match self.when {
            When::FightStart => "As the fight starts",
            When::EachTurn => "Each turn",
        };
        let (who, what) = match self.kind {
            Hazard::PlayerLosesHp => ("you lose", "HP"),
            Hazard::PlayerWeak => ("you get", "Weak"),
            Hazard::PlayerVulnerable => ("you get", "Vulnerable"),
            Hazard::EnemiesGainBlock => ("enemies gain", "Block"),
            Hazard::EnemiesGainStrength => ("enemies gain", "Strength"),
            Hazard::EnemiesGainThorns => ("enemies gain", "Thorns"),
            Hazard::PlayerGainsBlock => ("you gain", "Block"),
            Hazard::PlayerGainsStrength => ("you gain", "Strength"),
        };
        format!("{when}, {who} {} {what}.", self.amount)
    }
}

impl Modifier {
    pub fn text(&self) -> String {
        join(&self.rules, " ", Rule::text)
    }
}
