//! The budget: a score for each candidate, a band that it must lie in, and a verdict.

mod bands;
pub mod calibration;
mod estimates;
mod form;
mod prices;
pub mod ratings;
mod real;
mod repair;
pub mod trials;

pub use bands::{Band, Bands};
pub use estimates::{EVENT_BAND, GAMBLE_BAND, MODIFIER_BAND, TierBudget, hazard_price, threat};
pub use prices::Prices;
pub use real::{RealCard, real_cards};
pub use repair::{Judgement, Verdict};

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::content::{Card, Character, Content, Dial, Effect, read_card};
use repair::{Tunable, judge};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Budget {
    pub prices: Prices,
    pub bands: Bands,
}

impl Budget {
    /// The outcome of the committed calibration.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Budget> =
            LazyLock::new(|| calibration::Calibration::shipped().budget);
        &SHIPPED
    }

    pub fn judge(&self, content: Content) -> Judgement<Content> {
        match content {
            Content::Card(card) => self.judge_card(card).map(Content::Card),
            Content::Enemy(enemy) => estimates::judge_enemy(enemy).map(Content::Enemy),
            Content::Event(event) => estimates::judge_event(event).map(Content::Event),
            Content::Gamble(gamble) => estimates::judge_gamble(gamble).map(Content::Gamble),
            Content::Modifier(rules) => estimates::judge_modifier(rules).map(Content::Modifier),
            Content::Character(hero) => self.judge_character(hero).map(Content::Character),
        }
    }

    pub fn judge_card(&self, card: Card) -> Judgement<Card> {
        let band = self.bands.of(card.rarity, card.cost.get());
        self.prices.judge(card, band)
    }

    /// What `rogueforge judge` prints for one card.
    pub fn judge_json(&self, card: Value) -> Value {
        let judged = read_card(card).map_or_else(Judgement::malformed, |c| self.judge_card(c));
        let served = judged.served.as_ref().map(|card| {
            let mut written = json!(card);
            written["text"] = card.text().into();
            written
        });
        let score_now = judged.served.as_ref().map(|card| self.prices.score(card));
        json!({
            "verdict": judged.verdict,
            "reason": judged.reason,
            "score": score_now.or(judged.score),
            "band": judged.band,
            "card": served,
            "score_as_written": judged.score,
            "changes": judged.changes,
        })
    }

    /// One rejected card rejects the character, and one repaired card makes it repaired.
    fn judge_character(&self, mut character: Character) -> Judgement<Character> {
        let mut changes = Vec::new();
        for card in character.cards_mut() {
            let judged = self.judge_card(card.clone());
            let Some(served) = judged.served else {
                return Judgement::malformed(format!("card {}: {}", card.name, judged.reason));
            };
            changes.extend(judged.changes.iter().map(|change| format!("{}: {change}", card.name)));
            *card = served;
        }
        if !character.attack.effects.iter().any(|e| matches!(e, Effect::DealDamage { .. })) {
            return Judgement::malformed("its attack card must deal damage".into());
        }
        let (verdict, reason) = match changes.len() {
            0 => (Verdict::Accept, "every card is in its band".into()),
            _ => (Verdict::Repair, changes.join(", ")),
        };
        Judgement { verdict, reason, score: None, band: None, changes, served: Some(character) }
    }
}

impl Prices {
    /// The verdict on a card at these prices, in any band.
    pub fn judge(&self, mut card: Card, band: Band) -> Judgement<Card> {
        let as_written = Some(self.score(&card));
        let mends = form::mend(&mut card);
        let mut judged = judge(card, band, |card| self.score(card));
        if judged.served.is_some() {
            for (change, why) in mends.into_iter().rev() {
                judged.verdict = Verdict::Repair;
                judged.reason = format!("{why}: {change}; {}", judged.reason);
                judged.changes.insert(0, change);
            }
        }
        Judgement { score: as_written, ..judged }
    }
}

impl Tunable for Card {
    fn dials(&mut self) -> Vec<Dial<'_>> {
        // More energy could make its healing free.
        let heals = form::heals(self);
        let dials = self.effects.iter_mut().map(|effect| match effect {
            Effect::GainEnergy { .. } if heals => effect.dial().never_raised(),
            _ => effect.dial(),
        });
        dials.collect()
    }

    fn flaw(&self) -> Option<String> {
        let harms = |effect: &Effect| matches!(effect, Effect::LoseHp { .. });
        self.effects.iter().all(harms).then(|| "it only harms its player".into())
    }
}

/// Scores are kept to hundredths, so that what is printed is what was compared.
fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
