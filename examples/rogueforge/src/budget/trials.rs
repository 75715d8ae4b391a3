//! The last word on enemies, room modifiers and characters: simulated fights.

use anyhow::Result;

use super::{Band, Judgement};
use crate::content::{Content, Tier};
use crate::run::Hero;
use crate::tables::Encounter;

/// What was measured, and what it must be.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Trial {
    pub hp_lost: f64,
    pub band: Band,
}

/// HP that a bot loses to an enemy, with a deck that has come as far as that tier.
pub fn enemy_band(tier: Tier) -> Band {
    match tier {
        Tier::Normal => Band { low: 3.0, high: 25.0 },
        Tier::Elite => Band { low: 12.0, high: 50.0 },
        Tier::Boss => Band { low: 35.0, high: 110.0 },
    }
}

/// HP that it loses to a Jaw Worm beyond what it loses without the modifier.
const MODIFIER_BAND: Band = Band { low: 0.5, high: 15.0 };
/// HP that it loses to a Jaw Worm with the character's deck.
const CHARACTER_BAND: Band = Band { low: 1.0, high: 30.0 };

/// None for the kinds that have no trial.
pub fn trial(content: &Content) -> Result<Option<Trial>> {
    let with = |tier| Encounter::new(tier, vec![content.clone()]).trial(None);
    let (hp_lost, band) = match content {
        Content::Enemy(enemy) => (with(enemy.tier)?, enemy_band(enemy.tier)),
        Content::Modifier(_) => {
            (with(Tier::Normal)? - Encounter::default().trial(None)?, MODIFIER_BAND)
        }
        Content::Character(hero) => {
            (Encounter::default().trial(Some(&Hero::of(hero)))?, CHARACTER_BAND)
        }
        Content::Card(_) | Content::Event(_) | Content::Gamble(_) => return Ok(None),
    };
    Ok(Some(Trial { hp_lost, band }))
}

/// Rejects what the estimate would serve, if its fights go otherwise or fail.
pub fn confirm(mut judged: Judgement<Content>) -> Judgement<Content> {
    let Some(content) = &judged.served else { return judged };
    let is_player = matches!(content, Content::Character(_));
    let Trial { hp_lost, band } = match trial(content) {
        Ok(Some(trial)) => trial,
        Ok(None) => return judged,
        Err(error) => return judged.rejected(format!("a simulated fight failed: {error:#}")),
    };
    let found = format!("in simulated fights the player loses {hp_lost:.1} HP");
    if band.holds(hp_lost) {
        judged.reason += &format!("; {found}, within {band}");
        return judged;
    }
    let is_too_strong = (hp_lost > band.high) != is_player;
    let (fault, advice) = if is_too_strong { ("strong", "smaller") } else { ("weak", "larger") };
    judged.rejected(format!("too {fault}: {found} and must lose {band}; use {advice} amounts"))
}
