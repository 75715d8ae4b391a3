//! Scores and bands for what is not a card.
//!
//! Those of enemies and modifiers are estimates, quick enough to steer a repair. Simulated fights
//! have the last word on both.

use std::ops::RangeInclusive;

use super::Band;
use super::repair::{Judgement, Tunable, judge};
use crate::content::{
    Choice, Deed, Dial, Enemy, Event, Gamble, Hazard, Modifier, Outcome, Rule, Table, Tier, When,
};

/// What the best choice is worth, in gold.
pub const EVENT_BAND: Band = Band { low: 20.0, high: 70.0 };
/// Gold that comes back, on average, for 100 staked.
pub const GAMBLE_BAND: Band = Band { low: 80.0, high: 120.0 };
/// HP that it costs the player in an ordinary fight.
pub const MODIFIER_BAND: Band = Band { low: 3.0, high: 10.0 };

pub struct TierBudget {
    pub hp: RangeInclusive<i32>,
    /// What a deck that has come this far deals in a turn.
    pub damage_taken: f64,
    /// See [`threat`].
    pub threat: Band,
}

impl TierBudget {
    pub fn of(tier: Tier) -> Self {
        let (hp, damage_taken, low, high) = match tier {
            Tier::Normal => (25..=60, 12.0, 20.0, 42.0),
            Tier::Elite => (60..=110, 16.0, 45.0, 80.0),
            Tier::Boss => (140..=250, 24.0, 95.0, 150.0),
        };
        Self { hp, damage_taken, threat: Band { low, high } }
    }
}

/// The damage that an enemy deals, before block, in the turns that it takes to kill it.
pub fn threat(enemy: &Enemy) -> f64 {
    const LONGEST_FIGHT: usize = 40;
    let pace = TierBudget::of(enemy.tier).damage_taken;
    let (mut hp, mut strength, mut dealt) = (f64::from(enemy.hp), 0.0, 0.0);
    for next in enemy.moves.iter().cycle().take(LONGEST_FIGHT) {
        // A part of the last turn counts, so that each point of HP moves the score.
        let share = (hp / pace).min(1.0);
        if share <= 0.0 {
            break;
        }
        hp -= pace;
        for deed in next.effects.iter() {
            match *deed {
                Deed::DealDamage { amount, hits } => {
                    dealt += share * (f64::from(amount) + strength) * f64::from(hits);
                }
                Deed::GainStrength { amount } => strength += f64::from(amount),
                Deed::ApplyVulnerable { amount } => dealt += share * 3.0 * f64::from(amount),
                _ if hp <= 0.0 => {}
                Deed::GainBlock { amount } => hp += f64::from(amount).min(pace) * 0.8,
                Deed::ApplyWeak { amount } => hp += 0.2 * pace * f64::from(amount),
                Deed::AddWounds { amount } => hp += 0.1 * pace * f64::from(amount),
            }
        }
    }
    dealt
}

pub fn judge_enemy(enemy: Enemy) -> Judgement<Enemy> {
    let band = TierBudget::of(enemy.tier).threat;
    judge(enemy, band, threat)
}

impl Tunable for Enemy {
    fn dials(&mut self) -> Vec<Dial<'_>> {
        self.moves.iter_mut().flat_map(|m| m.effects.iter_mut()).map(Deed::dial).collect()
    }

    fn flaw(&self) -> Option<String> {
        let allowed = TierBudget::of(self.tier).hp;
        let (low, high) = (allowed.start(), allowed.end());
        let mut deeds = self.moves.iter().flat_map(|m| m.effects.iter());
        if !allowed.contains(&self.hp.get()) {
            Some(format!("its hp is {} and must be {low} to {high}", self.hp))
        } else if !deeds.any(|deed| matches!(deed, Deed::DealDamage { .. })) {
            Some("it never attacks; one move must have deal_damage".into())
        } else {
            None
        }
    }
}

fn worth_in_gold(choice: &Choice) -> f64 {
    let worth = |outcome: &Outcome| match *outcome {
        Outcome::GainGold { amount } => f64::from(amount),
        Outcome::LoseGold { amount } => -f64::from(amount),
        Outcome::Heal { amount } => 3.0 * f64::from(amount),
        Outcome::LoseHp { amount } => -3.0 * f64::from(amount),
        Outcome::GainMaxHp { amount } => 8.0 * f64::from(amount),
        Outcome::RemoveCard {} | Outcome::UpgradeCard {} => 50.0,
    };
    choice.outcomes.iter().map(worth).sum()
}

pub fn judge_event(event: Event) -> Judgement<Event> {
    let best = |event: &Event| event.choices.iter().map(worth_in_gold).fold(f64::MIN, f64::max);
    judge(event, EVENT_BAND, best)
}

impl Tunable for Event {
    fn dials(&mut self) -> Vec<Dial<'_>> {
        let outcomes = self.choices.iter_mut().flat_map(|choice| choice.outcomes.iter_mut());
        outcomes.filter_map(Outcome::dial).collect()
    }
}

pub fn judge_gamble(gamble: Gamble) -> Judgement<Gamble> {
    judge(gamble, GAMBLE_BAND, |gamble| {
        let payouts = gamble.payouts();
        let mean = f64::from(payouts.iter().sum::<i32>()) / payouts.len() as f64;
        100.0 * mean / f64::from(gamble.stake)
    })
}

impl Tunable for Gamble {
    fn dials(&mut self) -> Vec<Dial<'_>> {
        match &mut self.table {
            Table::Wheel { prizes } => prizes.iter_mut().map(|prize| prize.dial("prize")).collect(),
            Table::Shells { prize, .. } | Table::Dice { prize, .. } => vec![prize.dial("prize")],
        }
    }

    fn flaw(&self) -> Option<String> {
        let (payouts, stake) = (self.payouts(), self.stake.get());
        if payouts.iter().all(|&paid| paid >= stake) {
            Some("the player cannot lose; some result must pay less than the stake".into())
        } else if payouts.iter().all(|&paid| paid <= stake) {
            Some("the player cannot win; some result must pay more than the stake".into())
        } else {
            None
        }
    }
}

/// The HP that one point of a hazard costs the player in an ordinary fight.
pub fn hazard_price(hazard: Hazard, when: When) -> f64 {
    let (once, each_turn) = match hazard {
        Hazard::PlayerLosesHp => (1.0, 4.5),
        Hazard::PlayerWeak => (1.5, 7.0),
        Hazard::PlayerVulnerable => (3.0, 12.0),
        Hazard::EnemiesGainBlock => (0.5, 2.2),
        Hazard::EnemiesGainStrength => (2.5, 7.0),
        Hazard::EnemiesGainThorns => (4.0, 11.0),
        Hazard::PlayerGainsBlock => (-0.4, -2.0),
        Hazard::PlayerGainsStrength => (-2.5, -5.0),
    };
    if when == When::FightStart { once } else { each_turn }
}

pub fn judge_modifier(modifier: Modifier) -> Judgement<Modifier> {
    let cost = |rule: &Rule| hazard_price(rule.kind, rule.when) * f64::from(rule.amount);
    judge(modifier, MODIFIER_BAND, |modifier| modifier.rules.iter().map(cost).sum())
}

impl Tunable for Modifier {
    fn dials(&mut self) -> Vec<Dial<'_>> {
        self.rules.iter_mut().map(|rule| rule.amount.dial(rule.kind.id())).collect()
    }
}
