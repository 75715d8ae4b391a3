//! What a simulation counted.

use std::fmt;
use std::ops::RangeInclusive;

use onplay_lab::{sim, stats};

/// The games of one match. A seat is given by its place in [`Rules::seats`](crate::Rules::seats),
/// from 0. A game that failed counts in `games`, `errors` and `failures` only.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tally(pub(super) sim::Tally);

/// A share, with its 95% Wilson interval. It displays as `52.3% (50.1 to 54.5)`.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Rate {
    /// From 0 to 1.
    pub rate: f64,
    /// Where the interval starts.
    pub low: f64,
    /// Where it ends.
    pub high: f64,
}

/// A game that ended in an error.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct FailedGame {
    /// Its place in the run, from 1.
    pub game: u64,
    /// The seed that repeats it in a run of one game.
    pub seed: u64,
    /// The error.
    pub message: String,
}

impl Tally {
    /// How many were played.
    pub fn games(&self) -> u64 {
        self.0.games
    }

    /// How many a seat won; 0 if there is no such seat.
    pub fn wins(&self, seat: usize) -> u64 {
        self.0.wins.get(seat).copied().unwrap_or(0)
    }

    /// A seat's share of the games that finished. None if none did, or there is no such seat.
    pub fn win_rate(&self, seat: usize) -> Option<Rate> {
        self.0.win_rate(seat).map(|stats::Rate { rate, low, high }| Rate { rate, low, high })
    }

    /// How many of a seat's wins it shared with a seat of another team.
    pub fn shared_wins(&self, seat: usize) -> u64 {
        self.0.shared_wins.get(seat).copied().unwrap_or(0)
    }

    /// A seat's score, on average. None if it never had one.
    pub fn mean_score(&self, seat: usize) -> Option<f64> {
        Some(self.0.scores.get(seat)?.spread()?.mean)
    }

    /// How many were drawn. A game that its only seat has lost is not one of them.
    pub fn draws(&self) -> u64 {
        self.0.draws
    }

    /// How many turns a game took, on average.
    pub fn mean_turns(&self) -> f64 {
        self.0.turn_spread().mean
    }

    /// How many decisions a game took, on average. A question that leaves no choice is not one.
    pub fn mean_decisions(&self) -> f64 {
        self.0.actions.spread(self.0.finished()).mean
    }

    /// The fewest and the most turns that a game took. None if no game finished.
    pub fn turn_range(&self) -> Option<RangeInclusive<u32>> {
        Some(*self.0.turns.keys().next()?..=*self.0.turns.keys().next_back()?)
    }

    /// How often the card of this id was played, in all the games together.
    pub fn times_played(&self, card: &str) -> u64 {
        self.0.cards.get(card).map_or(0, |card| card.played.times)
    }

    /// How many failed.
    pub fn errors(&self) -> u64 {
        self.0.errors
    }

    /// The first few that failed.
    pub fn failures(&self) -> impl Iterator<Item = FailedGame> {
        let failures = self.0.failures.iter().cloned();
        failures.map(|sim::FailedGame { game, seed, message }| FailedGame { game, seed, message })
    }
}

impl Rate {
    /// None if there were no trials.
    pub fn new(hits: u64, trials: u64) -> Option<Self> {
        stats::Rate::new(hits, trials).map(|stats::Rate { rate, low, high }| Self {
            rate,
            low,
            high,
        })
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rate, low, high } = *self;
        stats::Rate { rate, low, high }.fmt(f)
    }
}
