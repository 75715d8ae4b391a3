//! A run as a file, with all that was forged for it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::{Floor, Hero, Moment, Run, Stage, floors};
use crate::content::Tier;
use crate::forge::{Ahead, Forge, Forged, Names};
use crate::order::Order;
use crate::tables::{self, Fight};
use crate::versioned::parse_up_to;

/// Version 1 had one act, and kept no names.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Save {
    version: u32,
    floor: Floor,
    hero: Hero,
    stage: Stage,
    moment: Option<Moment>,
    /// The engine's own save of the fight in progress.
    fight: Option<String>,
    /// Forged ahead, and not yet served.
    ready: Vec<(Order, Forged)>,
    #[serde(default)]
    names: Names,
}

impl Save {
    /// Version 1 ended with its first boss, so a run that it won has two acts to go.
    fn won_only_an_act(&self) -> bool {
        self.stage == Stage::Over { won: true } && !self.floor.is_last()
    }
}

impl Run {
    pub fn save(&self) -> Result<String> {
        let save = Save {
            version: VERSION,
            floor: self.floor,
            hero: self.hero.clone(),
            stage: self.stage.clone(),
            moment: self.moment.clone(),
            fight: self.fight.as_ref().map(Fight::save),
            ready: self.ahead.ready(),
            names: self.ahead.names(),
        };
        Ok(serde_json::to_string(&save)? + "\n")
    }

    /// Whether this is the save of a run that has ended.
    pub fn is_over_in(text: &str) -> bool {
        let is_over =
            |save: Save| matches!(save.stage, Stage::Over { .. }) && !save.won_only_an_act();
        parse_up_to(text, VERSION).is_ok_and(is_over)
    }

    pub fn resume(forge: Arc<Forge>, text: &str, patience: Duration) -> Result<Self> {
        let save: Save = parse_up_to(text, VERSION)?;
        let won_only_an_act = save.won_only_an_act();
        let Save { version, floor, hero, stage, moment, fight, mut ready, names } = save;
        ensure!(floor.number < floors(), "it is on floor {}, past the last", floor.next().number);
        hero.deck.iter().try_for_each(|id| tables::face(&hero, id).map(drop))?;
        let fight = match (&stage, fight) {
            (Stage::Fight(encounter), Some(saved)) => {
                Some(Fight::restore(&hero, encounter, &saved)?)
            }
            (Stage::Fight(_), None) => anyhow::bail!("its fight is missing"),
            _ => None,
        };
        let ahead = Ahead::new(forge, Vec::new());
        ahead.reserve(names);
        let mut run = Self { fight, moment, ..Self::at(floor, hero, stage, ahead, patience) };
        // The endpoint may be back by now, so what it failed at is ordered again.
        ready.retain(|(_, forged)| forged.fallback.is_none());
        if version == 1 {
            run.ahead.reserve(tables::pack_names()?);
            run.ahead.reserve(run.names_in_sight());
            ready = run.reassigned(ready);
        }
        run.ahead.stock(ready);
        match won_only_an_act {
            true => run.celebrate("Victory, and the stair goes on!".into(), Tier::Boss, false)?,
            false => run.go_to(run.stage.clone()),
        }
        Ok(run)
    }

    fn names_in_sight(&self) -> Names {
        let mut names: Vec<&str> = self.hero.forged.iter().map(|card| &*card.name).collect();
        names.push(&self.hero.name);
        match &self.stage {
            Stage::Fight(encounter) => {
                names.extend(encounter.enemy.iter().map(|enemy| &*enemy.name));
                names.extend(encounter.modifier.iter().map(|modifier| &*modifier.name));
            }
            Stage::Rewards(cards) => names.extend(cards.iter().map(|card| &*card.name)),
            Stage::Den(gambles) => names.extend(gambles.iter().map(|gamble| &*gamble.name)),
            Stage::Stop(stop) => names.push(stop.telling().0),
            _ => {}
        }
        names.into_iter().collect()
    }

    /// Version 1 had other orders and another budget. What a model forged ahead for it goes to the
    /// coming orders of the same kind, if it passes.
    fn reassigned(&self, mut ready: Vec<(Order, Forged)>) -> Vec<(Order, Forged)> {
        let mut reassigned: Vec<(Order, Forged)> = Vec::new();
        for order in self.needs() {
            let is_filled = reassigned.iter().any(|(other, _)| *other == order);
            let spare = ready.iter().position(|(old, _)| old.want == order.want);
            let Some(at) = spare.filter(|_| !is_filled) else { continue };
            let passed = self.forge().budget.judge(ready.remove(at).1.content).served;
            reassigned.extend(passed.map(|content| (order, Forged { content, fallback: None })));
        }
        reassigned
    }
}
