//! A run as a file, with all that was forged for it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::{Floor, Hero, Run, Stage, floors};
use crate::forge::{Ahead, Forge, Forged};
use crate::order::Order;
use crate::tables::{self, Fight};
use crate::versioned::parse_versioned;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Save {
    version: u32,
    floor: Floor,
    hero: Hero,
    stage: Stage,
    /// The engine's own save of the fight in progress.
    fight: Option<String>,
    /// Forged ahead, and not yet served.
    ready: Vec<(Order, Forged)>,
}

impl Run {
    pub fn save(&self) -> Result<String> {
        let save = Save {
            version: VERSION,
            floor: self.floor,
            hero: self.hero.clone(),
            stage: self.stage.clone(),
            fight: self.fight.as_ref().map(Fight::save),
            ready: self.ahead.ready(),
        };
        Ok(serde_json::to_string(&save)? + "\n")
    }

    /// Whether this is the save of a run that has ended.
    pub fn is_over_in(text: &str) -> bool {
        matches!(parse_versioned(text, VERSION), Ok(Save { stage: Stage::Over { .. }, .. }))
    }

    pub fn resume(forge: Arc<Forge>, text: &str, patience: Duration) -> Result<Self> {
        let Save { floor, hero, stage, fight, mut ready, .. } = parse_versioned(text, VERSION)?;
        ensure!(floor.number < floors(), "it is on floor {}, past the last", floor.next().number);
        hero.deck.iter().try_for_each(|id| tables::face(&hero, id).map(drop))?;
        let fight = match (&stage, fight) {
            (Stage::Fight(encounter), Some(saved)) => {
                Some(Fight::restore(&hero, encounter, &saved)?)
            }
            (Stage::Fight(_), None) => anyhow::bail!("its fight is missing"),
            _ => None,
        };
        // The endpoint may be back by now, so what it failed at is ordered again.
        ready.retain(|(_, forged)| forged.fallback.is_none());
        let ahead = Ahead::new(forge, ready);
        let mut run = Self { floor, hero, stage, fight, ahead, patience, news: Vec::new() };
        run.announce_generator();
        run.plan(&[]);
        Ok(run)
    }
}
