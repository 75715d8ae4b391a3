//! A whole run: acts of fights, events, gambles and shops, with the forge working ahead of the player.

mod bot;
mod forging;
mod hero;
mod layout;
mod map;
mod menus;
mod save;
mod shop;
mod stage;
mod steps;

pub use bot::{play_out, play_step};
pub use forging::{Job, Progress};
pub use hero::Hero;
pub use layout::{Room, acts, floors};
pub use map::Floor;
pub use shop::{Service, Shop};
pub use stage::{Menu, Moment, Offer, Shown, Stage, Step};

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::forge::{Ahead, Forge};
use crate::tables::{self, Fight};
use map::Purpose;

pub struct Run {
    pub floor: Floor,
    pub hero: Hero,
    stage: Stage,
    /// Shown before the stage.
    moment: Option<Moment>,
    fight: Option<Fight>,
    ahead: Ahead,
    /// How long a step may wait for a model.
    patience: Duration,
    waiting_since: Option<Instant>,
    news: Vec<String>,
    /// Those not yet told of: each name, and the cause.
    fallbacks: Vec<(String, String)>,
}

impl Run {
    /// With `character`, the hero is forged from those words, which may be empty. Without it, the
    /// player is asked.
    pub fn new(
        forge: Arc<Forge>,
        seed: u64,
        character: Option<&str>,
        patience: Duration,
    ) -> Result<Self> {
        let hero = Hero { gold: layout::LAYOUT.starting_gold, ..tables::ironclad()? };
        let ahead = Ahead::new(forge, Vec::new());
        ahead.reserve(tables::pack_names()?);
        let mut run = Self::at(Floor { seed, number: 0 }, hero, Stage::Heroes, ahead, patience);
        match character {
            Some(words) => run.begin(Job::Hero(steps::clipped(words)))?,
            None => run.go_to(Stage::Heroes),
        }
        Ok(run)
    }

    fn at(floor: Floor, hero: Hero, stage: Stage, ahead: Ahead, patience: Duration) -> Self {
        Self {
            news: vec![format!("Forging with the {}.", ahead.forge().generator.label())],
            floor,
            hero,
            stage,
            ahead,
            patience,
            moment: None,
            fight: None,
            waiting_since: None,
            fallbacks: Vec::new(),
        }
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn forge(&self) -> &Forge {
        self.ahead.forge()
    }

    /// The fight in progress. Once it is over, call [`Self::leave_fight`].
    pub fn fight(&mut self) -> Option<&mut Fight> {
        self.fight.as_mut()
    }

    /// What has happened since this was last called, with every fallback and its cause.
    pub fn news(&mut self) -> Vec<String> {
        let mut news = std::mem::take(&mut self.news);
        for alike in std::mem::take(&mut self.fallbacks).chunk_by(|a, b| a.1 == b.1) {
            let names = Vec::from_iter(alike.iter().map(|(name, _)| name.as_str())).join(", ");
            let are = if alike.len() == 1 { "is a fallback" } else { "are fallbacks" };
            news.push(format!("{names} {are}: {}.", alike[0].1.trim_end_matches('.')));
        }
        news
    }

    fn game_seed(&self) -> u64 {
        self.floor.dice(Purpose::Game, 0).seed()
    }
}
