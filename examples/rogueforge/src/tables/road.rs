//! Events, gambles and camps, each played as a game of one pick on the `road` pack.

use anyhow::{Context, Result};
use onplay::{Game, Setup};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Face, PLAYER, load, number};
use crate::content::{Event, Gamble};
use crate::definitions;
use crate::run::Hero;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    Event(Event),
    Gamble(Gamble),
    Camp,
}

impl Stop {
    /// Its name and its story.
    pub fn telling(&self) -> (&str, &str) {
        match self {
            Self::Event(event) => (&event.name, &event.story),
            Self::Gamble(gamble) => (&gamble.name, &gamble.story),
            Self::Camp => ("Camp", "A dry corner, and embers that are still warm."),
        }
    }

    fn cards(&self) -> Map<String, Value> {
        let cards = match self {
            Self::Event(event) => event.choices.iter().map(definitions::choice).collect(),
            Self::Gamble(gamble) => definitions::wagers(gamble),
            Self::Camp => Vec::new(),
        };
        cards.into_iter().enumerate().map(|(at, card)| (format!("forged_{at}"), card)).collect()
    }
}

pub struct Road(Game);

impl Road {
    pub fn new(hero: &Hero, stop: &Stop, seed: u64) -> Result<Self> {
        let cards = stop.cards();
        let choices: Value = match stop {
            Stop::Camp => "camp".into(),
            _ => cards.keys().map(String::as_str).chain(["leave"]).collect(),
        };
        let mut setup = Setup::new();
        setup.set(PLAYER, "choices", choices).set(PLAYER, "gold", hero.gold);
        setup.set(PLAYER, "max_hp", hero.max_hp).set(PLAYER, "hp", hero.hp);
        Ok(Self(load("road", cards)?.start(&setup, seed)?))
    }

    /// Those that the hero can pay for, in the order of the game's options.
    pub fn choices(&self) -> Result<Vec<Face>> {
        let view = self.0.view(PLAYER)?;
        let options = self.0.decision().map(|decision| decision.options).unwrap_or_default();
        let face = |option: onplay::Choice| {
            let id = &view.get(option.card?)?.id;
            self.0.rules().card(id).map(Face::from)
        };
        options.into_iter().map(face).collect::<Option<_>>().context("a choice is not a card")
    }

    /// Changes the hero, and tells what happened.
    pub fn choose(mut self, id: &str, hero: &mut Hero) -> Result<Vec<String>> {
        let pick = self.choices()?.iter().position(|choice| choice.id == id);
        self.0.answer(pick.context("that is not on offer")?)?;
        let read = |name: &str| number(&self.0, &format!("player.{name}"));
        let mut news = Vec::new();
        if let cup @ 1.. = read("right_cup")? {
            news.push(format!("The cups go up. The prize was under cup {cup}."));
        }
        if let first @ 1.. = read("first_die")? {
            let second = read("second_die")?;
            news.push(format!(
                "The dice stop on {first} and {second}, which makes {}.",
                first + second
            ));
        }
        if read("spins")? > 0 {
            news.push(format!("The wheel slows, wobbles, and stops on {}.", read("received")?));
        }
        let after = Hero {
            hp: read("hp")?,
            max_hp: read("max_hp")?,
            gold: read("gold")?,
            removals: read("removals")?,
            upgrades: read("upgrades")?,
            ..hero.clone()
        };
        let numbers = |hero: &Hero| [("HP", hero.hp), ("Max HP", hero.max_hp), ("Gold", hero.gold)];
        let changed =
            numbers(hero).into_iter().zip(numbers(&after)).filter(|(old, new)| old != new);
        news.extend(changed.map(|((name, old), (_, new))| format!("{name} {old} → {new}.")));
        *hero = after;
        Ok(news)
    }
}
