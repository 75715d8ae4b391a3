//! A whole run: floors of fights, events and gambles, with the forge working ahead of the player.

mod bot;
mod hero;
mod map;
mod menus;
mod save;
mod stage;

pub use bot::{play_out, play_step};
pub use hero::Hero;
pub use map::{Floor, Room, floors};
pub use stage::{Menu, Offer, Stage, Step};

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use crate::content::{Content, Text, Tier};
use crate::forge::{Ahead, Forge, fallbacks};
use crate::order::{Order, Want};
use crate::tables::{self, Encounter, Fight, Road, Stop};
use map::Purpose;

/// How many floors the forge works on at once, the present one included.
const FLOORS_AHEAD: usize = 3;

pub struct Run {
    pub floor: Floor,
    pub hero: Hero,
    stage: Stage,
    fight: Option<Fight>,
    ahead: Ahead,
    /// How long a step may wait for a model. A fight never waits.
    patience: Duration,
    news: Vec<String>,
}

impl Run {
    /// With `character`, the hero is forged from those words, which may be empty.
    pub fn new(
        forge: Arc<Forge>,
        seed: u64,
        character: Option<&str>,
        patience: Duration,
    ) -> Result<Self> {
        let mut run = Self {
            floor: Floor { seed, number: 0 },
            hero: tables::ironclad()?,
            stage: Stage::Doors,
            fight: None,
            ahead: Ahead::new(forge, Vec::new()),
            patience,
            news: Vec::new(),
        };
        run.announce_generator();
        let wanted = character.map(|words| run.floor.order(Want::Character(clipped(words))));
        for content in run.collect(wanted.as_slice(), patience) {
            if let Content::Character(character) = content {
                run.news.push(format!("{}. {}", character.name, character.story));
                run.hero = Hero::of(&character);
            }
        }
        run.hero.gold = map::starting_gold();
        Ok(run)
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn forge(&self) -> &Forge {
        self.ahead.forge()
    }

    /// Whether a model is behind the forge, so that a step may take a while.
    pub fn may_wait(&self) -> bool {
        !self.forge().generator.is_instant()
    }

    /// The fight in progress. Once it is over, call [`Self::leave_fight`].
    pub fn fight(&mut self) -> Option<&mut Fight> {
        self.fight.as_mut()
    }

    /// What has happened since this was last called, with every fallback and its cause.
    pub fn news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }

    /// Takes a step that the menu offers. Any other is refused, and changes nothing.
    pub fn take(&mut self, step: Step) -> Result<()> {
        let bare = if matches!(step, Step::Wish(_)) { &Step::Wish(String::new()) } else { &step };
        ensure!(
            self.menu()?.offers.iter().any(|offer| offer.step == *bare),
            "that is not on offer"
        );
        let hero = &mut self.hero;
        match step {
            Step::Skip if hero.removals > 0 => hero.removals -= 1,
            Step::Skip if hero.upgrades > 0 => hero.upgrades -= 1,
            Step::Skip => self.climb(),
            Step::Remove(at) => {
                hero.deck.remove(at);
                hero.removals -= 1;
            }
            Step::Upgrade(at) => {
                if let Some(plus) = Hero::upgrade_of(&hero.deck[at]) {
                    hero.deck[at] = plus;
                }
                hero.upgrades -= 1;
            }
            Step::Take(card) => {
                hero.take(card, 1);
                self.climb();
            }
            Step::Enter(room) => self.enter(room)?,
            Step::SitAt(gamble) => self.stage = Stage::Stop(Stop::Gamble(gamble)),
            Step::Choose(id) => {
                let Stage::Stop(stop) = &self.stage else { bail!("there is nothing to choose") };
                let road = Road::new(&self.hero, stop, self.game_seed())?;
                self.news.extend(road.choose(&id, &mut self.hero)?);
                self.climb();
            }
            Step::Wish(words) => self.offer_cards(&[self.floor.order(Want::Wish(clipped(&words)))]),
        }
        Ok(())
    }

    /// Carries the outcome of a finished fight into the run.
    pub fn leave_fight(&mut self) -> Result<()> {
        let (Some(fight), Stage::Fight(encounter)) = (&self.fight, &self.stage) else {
            bail!("there is no fight to leave");
        };
        let tier = encounter.tier;
        let won = fight.settle(&mut self.hero)?;
        self.fight = None;
        if !won || tier == Tier::Boss {
            self.stage = Stage::Over { won };
            return Ok(());
        }
        let gold = self.floor.gold(tier);
        self.hero.gold = self.hero.gold.saturating_add(gold);
        self.news.push(format!("You win, and find {gold} gold."));
        self.offer_cards(&self.floor.rewards(tier));
        Ok(())
    }

    fn enter(&mut self, room: Room) -> Result<()> {
        let is_fight = matches!(room, Room::Fight { .. });
        let patience = if is_fight { Duration::ZERO } else { self.patience };
        let mut forged = self.collect(&self.floor.furnishings(&room), patience);
        self.stage = match room {
            Room::Fight { tier, foes, .. } => {
                let encounter = Encounter::new(tier, foes, forged);
                self.fight = Some(Fight::start(&self.hero, &encounter, self.game_seed())?);
                Stage::Fight(encounter)
            }
            Room::Den => {
                // The three classic games are always there, beside the forged one.
                let mut tables = Vec::new();
                for content in fallbacks(&Want::Gamble).into_iter().chain(forged) {
                    match content {
                        Content::Gamble(gamble) if !tables.contains(&gamble) => tables.push(gamble),
                        _ => {}
                    }
                }
                Stage::Den(tables)
            }
            Room::Event => match forged.pop() {
                Some(Content::Event(event)) => Stage::Stop(Stop::Event(event)),
                _ => bail!("the forge gave no event"),
            },
            Room::Camp => Stage::Stop(Stop::Camp),
            Room::Wish => Stage::Wish,
        };
        self.plan(&[]);
        Ok(())
    }

    fn offer_cards(&mut self, orders: &[Order]) {
        let card = |content| if let Content::Card(card) = content { Some(card) } else { None };
        let forged = self.collect(orders, self.patience);
        self.stage = Stage::Rewards(forged.into_iter().filter_map(card).collect());
    }

    fn climb(&mut self) {
        self.floor = self.floor.next();
        self.stage = Stage::Doors;
        self.plan(&[]);
    }

    /// Has the forge work on `urgent`, then on what this floor still needs, then on those above.
    fn plan(&self, urgent: &[Order]) {
        let here = match &self.stage {
            Stage::Doors => self.floor.orders(),
            Stage::Fight(encounter) => self.floor.rewards(encounter.tier),
            _ => Vec::new(),
        };
        let above = std::iter::successors(Some(self.floor.next()), |floor| Some(floor.next()));
        let later = above.take(FLOORS_AHEAD - 1).flat_map(Floor::orders);
        self.ahead.plan(urgent.iter().cloned().chain(here).chain(later).collect());
    }

    /// Serves these orders, having waited up to `patience` for all of them together.
    fn collect(&mut self, orders: &[Order], patience: Duration) -> Vec<Content> {
        self.plan(orders);
        let start = Instant::now();
        let mut contents = Vec::new();
        for order in orders {
            self.ahead.wait(order, patience.saturating_sub(start.elapsed()));
            let forged = self.ahead.take(order);
            if let Some(why) = &forged.fallback {
                self.news.push(format!("{} is a fallback: {why}.", forged.content.name()));
            }
            contents.push(forged.content);
        }
        contents
    }

    fn announce_generator(&mut self) {
        self.news.push(format!("Forging with the {}.", self.forge().generator.label()));
    }

    fn game_seed(&self) -> u64 {
        self.floor.dice(Purpose::Game, 0).seed()
    }
}

/// A player's words, cut to what a prompt should carry.
fn clipped(words: &str) -> String {
    if words.trim().is_empty() { String::new() } else { Text::<240>::new(words).to_string() }
}
