//! One fight of a run, and the trial fights of the budget.

use anyhow::{Context, Result};
use onplay::lab::Bot;
use onplay::{Game, Rules, Setup};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{ENEMY, PLAYER, hero_cards, load, number, plain_rules};
use crate::content::{Content, Enemy, Modifier, Tier, word};
use crate::definitions::{self, Might};
use crate::run::Hero;

const BOT: &str = "steady";
const FORGED_ENEMY: &str = "forged_enemy";
const FORGED_MODIFIER: &str = "forged_modifier";
const TRIAL_FIGHTS: u64 = 16;

/// What waits behind a door.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Encounter {
    pub tier: Tier,
    /// Enemies of the pack, which only a run of version 1 met.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub foes: Vec<String>,
    pub enemy: Option<Enemy>,
    pub modifier: Option<Modifier>,
    #[serde(default)]
    pub might: Might,
}

impl Encounter {
    pub fn new(tier: Tier, forged: Vec<Content>) -> Self {
        let mut encounter = Self { tier, ..Self::default() };
        for content in forged {
            match content {
                Content::Enemy(enemy) => encounter.enemy = Some(enemy),
                Content::Modifier(modifier) => encounter.modifier = Some(modifier),
                _ => {}
            }
        }
        encounter
    }

    /// That of its first enemy.
    pub fn name(&self) -> Result<String> {
        let rules = plain_rules()?;
        let of_the_pack = self.foes.iter().filter_map(|id| Some(rules.card(id)?.name));
        let mut names = self.enemy.iter().map(|enemy| enemy.name.to_string()).chain(of_the_pack);
        names.next().context("the fight has no enemy")
    }

    fn rules(&self, hero: Option<&Hero>) -> Result<Rules> {
        let mut cards: Map<String, Value> = hero.map(hero_cards).unwrap_or_default();
        cards.extend(
            self.enemy.iter().map(|e| (FORGED_ENEMY.into(), definitions::enemy(e, self.might))),
        );
        cards.extend(
            self.modifier.iter().map(|m| (FORGED_MODIFIER.into(), definitions::modifier(m))),
        );
        if cards.is_empty() { plain_rules().cloned() } else { load("run", cards) }
    }

    /// The tier's trial match, with what this encounter and this hero bring in place of its own.
    fn setup(&self, rules: &Rules, hero: Option<&Hero>) -> Result<Setup> {
        let mut setup = rules.setup(&format!("trial_{}", word(self.tier)))?;
        let forged = self.enemy.iter().map(|_| FORGED_ENEMY);
        let board: Vec<&str> = self.foes.iter().map(String::as_str).chain(forged).collect();
        if !board.is_empty() {
            setup.set(ENEMY, "board", board);
        }
        if self.modifier.is_some() {
            setup.set(PLAYER, "powers", [FORGED_MODIFIER]);
        }
        if let Some(hero) = hero {
            setup.set(PLAYER, "deck", hero.deck.clone());
        }
        Ok(setup)
    }

    /// The HP that the bot loses to it, on average. Every trial has the same seeds.
    pub fn trial(&self, hero: Option<&Hero>) -> Result<f64> {
        let rules = self.rules(hero)?;
        let setup = self.setup(&rules, hero)?;
        let mut lost = 0.0;
        for seed in 0..TRIAL_FIGHTS {
            let mut fight = Fight { game: rules.start(&setup, seed)? };
            fight.play_out(seed)?;
            lost += f64::from(number(&fight.game, "player.max_hp - player.hp")?);
        }
        Ok(lost / TRIAL_FIGHTS as f64)
    }
}

pub struct Fight {
    pub game: Game,
}

impl Fight {
    pub fn start(hero: &Hero, encounter: &Encounter, seed: u64) -> Result<Self> {
        let rules = encounter.rules(Some(hero))?;
        let mut setup = encounter.setup(&rules, Some(hero))?;
        setup.set(PLAYER, "max_hp", hero.max_hp).set(PLAYER, "hp", hero.hp);
        setup.set(PLAYER, "name", hero.name.as_str());
        Ok(Self { game: rules.start(&setup, seed)? })
    }

    pub fn save(&self) -> String {
        self.game.save()
    }

    pub fn restore(hero: &Hero, encounter: &Encounter, saved: &str) -> Result<Self> {
        Ok(Self { game: encounter.rules(Some(hero))?.restore(saved)? })
    }

    /// Has the pack's bot play the rest.
    pub fn play_out(&mut self, seed: u64) -> Result<()> {
        let mut bot = Bot::new(self.game.rules(), BOT, seed)?;
        while self.game.asked().is_some() {
            let answer = bot.choose(&self.game)?;
            self.game.answer(answer)?;
        }
        Ok(())
    }

    /// Gives the hero the HP that the fight ended with, and says whether it was won.
    pub fn settle(&self, hero: &mut Hero) -> Result<bool> {
        let outcome = self.game.outcome().context("the fight is not over")?;
        let hp = number(&self.game, "max(player.hp, 0)")?;
        (hero.hp, hero.max_hp) = (hp, number(&self.game, "player.max_hp")?);
        Ok(outcome.winners.iter().any(|seat| seat == PLAYER))
    }
}
