//! What a card's effects score.

use serde::{Deserialize, Serialize};

use super::hundredths;
use crate::content::{Buff, Card, Debuff, Effect, Keyword};

/// The score of one point of each thing.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Prices {
    pub damage: f64,
    pub block: f64,
    pub draw: f64,
    pub energy: f64,
    pub debuff: f64,
    pub buff: f64,
    pub hp_lost: f64,
    pub heal: f64,
}

impl Prices {
    /// The original RogueForge's coefficients, from which calibration sets out.
    pub const ORIGINAL: Self = Self {
        damage: 0.6,
        block: 0.5,
        draw: 1.5,
        energy: 2.0,
        debuff: 2.0,
        buff: 1.5,
        hp_lost: -0.4,
        heal: 1.2,
    };

    pub fn per_debuff(&self, status: Debuff) -> f64 {
        let weight = match status {
            Debuff::Weak | Debuff::Vulnerable => 1.0,
            Debuff::Poison => 0.75,
            Debuff::Sapped => 1.5,
        };
        self.debuff * weight
    }

    pub fn per_buff(&self, status: Buff) -> f64 {
        let weight = match status {
            Buff::Strength | Buff::Dexterity => 2.0,
            Buff::Regen => 2.5,
            Buff::Metallicize => 1.4,
            Buff::Thorns | Buff::Artifact => 1.2,
        };
        self.buff * weight
    }

    /// Healing outlasts the fight, so it costs more than block whatever the prices say.
    pub fn per_heal(&self) -> f64 {
        self.heal.max(1.5 * self.block)
    }

    pub fn per_point(&self, effect: &Effect) -> f64 {
        match *effect {
            Effect::DealDamage { hits, .. } => self.damage * f64::from(hits),
            Effect::GainBlock { .. } => self.block,
            Effect::Draw { .. } => self.draw,
            Effect::GainEnergy { .. } => self.energy,
            Effect::ApplyStatus { status, .. } => self.per_debuff(status),
            Effect::GainStatus { status, .. } => self.per_buff(status),
            Effect::LoseHp { .. } => self.hp_lost,
            Effect::Heal { .. } => self.per_heal(),
        }
    }

    pub fn most_for_keywords(&self) -> f64 {
        self.score_parts(&[], [Keyword::Innate, Keyword::Retain].into_iter())
    }

    pub fn score(&self, card: &Card) -> f64 {
        self.score_parts(&card.effects, card.keywords())
    }

    pub fn score_parts(&self, effects: &[Effect], keywords: impl Iterator<Item = Keyword>) -> f64 {
        let effects = effects.iter().map(|e| self.per_point(e) * f64::from(e.amount()));
        let keywords = keywords.map(|keyword| match keyword {
            // A drawback must lower the score, or it could lift a card into a rarer band.
            Keyword::Exhaust | Keyword::Ethereal => -0.25,
            Keyword::Innate | Keyword::Retain => 0.25,
        });
        hundredths(effects.chain(keywords).sum())
    }
}
