//! The best-word bot's games: how many it wins, and how long each duel lasts.

use std::fmt;

use anyhow::{Context, Result};
use onplay::lab::{Bot, Rate};
use onplay::{Rules, Setup};
use rayon::prelude::*;

use crate::PLAYER;
use crate::standing::{Standing, offers};

/// The longest pattern has this many moves, so a duel of so many turns has shown each of them.
const WHOLE_PATTERN: u64 = 3;
/// Between the seeds of one report's games. It is large, so that nearby seeds share no games.
const SEED_STEP: u64 = 1_000_000_007;

#[derive(Debug, Default)]
pub struct Report {
    games: u64,
    wins: u64,
    /// In the order of the run, as far as the bot came.
    pub duels: Vec<Duels>,
}

/// All the duels against one enemy of the run.
#[derive(Debug, Default)]
pub struct Duels {
    pub enemy: String,
    pub fought: u64,
    won: u64,
    turns: u64,
    /// Those that lasted `WHOLE_PATTERN` turns or more.
    long: u64,
}

impl Duels {
    pub fn mean_turns(&self) -> f64 {
        self.turns as f64 / self.fought as f64
    }

    /// The share of them that showed a whole pattern, from 0 to 1.
    pub fn long_share(&self) -> f64 {
        self.long as f64 / self.fought as f64
    }
}

impl Report {
    /// Plays on all cores. The same seed gives the same report.
    pub fn of(rules: &Rules, match_id: &str, games: u64, seed: u64) -> Result<Self> {
        let setup = rules.setup(match_id)?;
        let play = |number: u64| {
            let seed = seed.wrapping_add(number.wrapping_mul(SEED_STEP));
            Self::of_game(rules, &setup, seed)
                .with_context(|| format!("game {} failed; --seed {seed} repeats it", number + 1))
        };
        let reports = (0..games).into_par_iter().map(play);
        reports.try_reduce(Self::default, |one, other| Ok(one.joined(other)))
    }

    /// From 0 to 1.
    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games as f64
    }

    fn of_game(rules: &Rules, setup: &Setup, seed: u64) -> Result<Self> {
        let mut game = rules.start(setup, seed)?;
        let mut bot = Bot::new(rules, "best_word", seed)?;
        let mut duels: Vec<Duels> = Vec::new();
        while let Some(decision) = game.decision() {
            // Each turn offers a pass once.
            if offers(&decision, "pass") {
                let view = game.view(PLAYER)?;
                let Standing { foe, beaten, .. } = Standing::of(&view);
                if let Some(foe) = foe.filter(|_| duels.len() <= beaten) {
                    duels.push(Duels { enemy: foe.name.clone(), fought: 1, ..Duels::default() });
                }
                if let Some(duel) = duels.last_mut() {
                    duel.turns += 1;
                    duel.long = u64::from(duel.turns >= WHOLE_PATTERN);
                }
            }
            game.answer(bot.choose(&game)?)?;
        }
        let beaten = Standing::of(&game.view(PLAYER)?).beaten;
        duels.iter_mut().take(beaten).for_each(|duel| duel.won = 1);
        let is_won = game.outcome().is_some_and(|outcome| outcome.winners == [PLAYER]);
        Ok(Self { games: 1, wins: is_won.into(), duels })
    }

    fn joined(mut self, other: Self) -> Self {
        self.games += other.games;
        self.wins += other.wins;
        let mut others = other.duels.into_iter();
        for (duels, more) in self.duels.iter_mut().zip(others.by_ref()) {
            duels.fought += more.fought;
            duels.won += more.won;
            duels.turns += more.turns;
            duels.long += more.long;
        }
        self.duels.extend(others);
        self
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(rate) = Rate::new(self.wins, self.games) {
            writeln!(f, "The best-word bot wins {}: {rate}, with a 95% interval.", self.wins)?;
        }
        let turns: u64 = self.duels.iter().map(|duels| duels.turns).sum();
        writeln!(f, "A game takes {:.1} turns.\n", turns as f64 / self.games as f64)?;

        let width = self.duels.iter().map(|duels| duels.enemy.chars().count()).fold(5, usize::max);
        write!(f, "{:width$}   Duels     Won  Mean turns  {WHOLE_PATTERN} turns or more", "Enemy")?;
        for duels in &self.duels {
            let Duels { enemy, fought, won, .. } = duels;
            let turns = duels.mean_turns();
            let long = 100.0 * duels.long_share();
            write!(f, "\n{enemy:width$} {fought:7} {won:7} {turns:11.1} {long:15.0}%")?;
        }
        Ok(())
    }
}
