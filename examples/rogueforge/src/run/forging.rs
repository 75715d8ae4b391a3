//! Between a step and what it leads to, the forge may have work to do. That wait is a stage like
//! any other, so a run can be saved and left in the middle of it.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use super::{Floor, Hero, Room, Run, Shop, Stage};
use crate::content::{Content, Tier};
use crate::order::Order;
use crate::tables::{Encounter, Fight, Stop};

/// How many floors the forge works on at once, the present one included.
const FLOORS_AHEAD: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    /// The player's words, which may be empty.
    Hero(String),
    Room(Room),
    Spoils(Tier),
    Wish(String),
}

/// How far a model has got with a job.
#[derive(Debug, Clone, PartialEq)]
pub struct Progress {
    /// Such as "your rewards".
    pub what: &'static str,
    pub done: usize,
    pub orders: usize,
    pub waited: Duration,
    /// When the rest will be fallbacks.
    pub patience: Duration,
}

impl Job {
    fn orders(&self, floor: Floor) -> Vec<Order> {
        match self {
            Self::Hero(words) => vec![floor.hero(words)],
            Self::Room(room) => floor.furnishings(*room),
            Self::Spoils(tier) => floor.rewards(*tier),
            Self::Wish(words) => vec![floor.wish(words)],
        }
    }

    fn what(&self) -> &'static str {
        match self {
            Self::Hero(_) => "your hero",
            Self::Room(Room::Fight { .. }) => "your first fight",
            Self::Room(Room::Shop) => "the shop's cards",
            Self::Room(Room::Den) => "the den's games",
            Self::Room(_) => "the room",
            Self::Spoils(_) => "your rewards",
            Self::Wish(_) => "your wish",
        }
    }
}

impl Run {
    /// None, unless the run must wait for a model. This never waits: once all is forged or the
    /// patience is spent, it takes the run on.
    pub fn progress(&mut self) -> Result<Option<Progress>> {
        let (Stage::Forging(job), None) = (&self.stage, &self.moment) else { return Ok(None) };
        let orders = job.orders(self.floor);
        // A fight never waits, except the first: the model has had no time to work ahead of it.
        let is_urgent = matches!(job, Job::Room(Room::Fight { .. })) && self.floor.number > 0;
        let progress = Progress {
            what: job.what(),
            done: orders.iter().filter(|order| self.ahead.wait(order, Duration::ZERO)).count(),
            orders: orders.len(),
            waited: self.waiting_since.get_or_insert_with(Instant::now).elapsed(),
            patience: if is_urgent { Duration::ZERO } else { self.patience },
        };
        if progress.done < progress.orders && progress.waited < progress.patience {
            return Ok(Some(progress));
        }
        self.finish(job.clone()).map(|()| None)
    }

    /// Blocks for as long as there is [progress](Self::progress) to show.
    pub fn wait(&mut self) -> Result<()> {
        while let (Some(progress), Stage::Forging(job)) = (self.progress()?, &self.stage) {
            let orders = job.orders(self.floor);
            if let Some(next) = orders.iter().find(|order| !self.ahead.wait(order, Duration::ZERO))
            {
                self.ahead.wait(next, progress.patience - progress.waited);
            }
        }
        Ok(())
    }

    pub(super) fn begin(&mut self, job: Job) -> Result<()> {
        self.waiting_since = None;
        self.go_to(Stage::Forging(job));
        self.progress().map(drop)
    }

    pub(super) fn go_to(&mut self, stage: Stage) {
        self.stage = stage;
        self.ahead.plan(self.needs());
    }

    /// What this floor still needs, and then what those above may.
    pub(super) fn needs(&self) -> Vec<Order> {
        let floor = self.floor;
        let here = match &self.stage {
            Stage::Forging(job @ Job::Hero(_)) => [job.orders(floor), floor.orders()].concat(),
            Stage::Forging(job @ Job::Room(Room::Fight { tier, .. })) => {
                [job.orders(floor), floor.rewards(*tier)].concat()
            }
            Stage::Forging(job) => job.orders(floor),
            Stage::Heroes | Stage::Meeting(_) | Stage::Doors => floor.orders(),
            Stage::Fight(encounter) => floor.rewards(encounter.tier),
            Stage::Over { .. } => return Vec::new(),
            _ => Vec::new(),
        };
        let above = std::iter::successors(Some(floor.next()), |floor| Some(floor.next()));
        here.into_iter().chain(above.take(FLOORS_AHEAD - 1).flat_map(Floor::orders)).collect()
    }

    fn finish(&mut self, job: Job) -> Result<()> {
        let mut forged =
            Vec::from_iter(job.orders(self.floor).iter().map(|order| self.serve(order)));
        let card = |content| if let Content::Card(card) = content { Some(card) } else { None };
        let gamble = |content| if let Content::Gamble(it) = content { Some(it) } else { None };
        let stage = match job {
            Job::Hero(_) => {
                let Some(Content::Character(hero)) = forged.pop() else {
                    bail!("no hero was forged")
                };
                self.hero = Hero { gold: self.hero.gold, ..Hero::of(&hero) };
                Stage::Meeting(hero.story.to_string())
            }
            Job::Spoils(_) | Job::Wish(_) => {
                Stage::Rewards(forged.into_iter().filter_map(card).collect())
            }
            Job::Room(Room::Fight { tier, .. }) => {
                let encounter =
                    Encounter { might: self.floor.act().might, ..Encounter::new(tier, forged) };
                self.fight = Some(Fight::start(&self.hero, &encounter, self.game_seed())?);
                Stage::Fight(encounter)
            }
            Job::Room(Room::Event) => {
                let Some(Content::Event(event)) = forged.pop() else {
                    bail!("no event was forged")
                };
                Stage::Stop(Stop::Event(event))
            }
            Job::Room(Room::Den) => Stage::Den(forged.into_iter().filter_map(gamble).collect()),
            Job::Room(Room::Shop) => Stage::Shop(Shop::new(forged.into_iter().filter_map(card))),
            Job::Room(Room::Camp) => Stage::Stop(Stop::Camp),
            Job::Room(Room::Wish) => Stage::Wish,
        };
        self.go_to(stage);
        Ok(())
    }

    fn serve(&mut self, order: &Order) -> Content {
        let forged = self.ahead.take(order);
        match &forged.fallback {
            Some(why) => self.fallbacks.push((forged.content.name().into(), why.clone())),
            None => self.news.extend(self.forge().generator.remark(&order.want).map(|it| it.text)),
        }
        forged.content
    }
}
