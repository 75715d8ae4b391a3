//! What the search asks of its caller, and what it gives back.

use std::ops::Range;

use super::{Score, Scores};

/// Where the games are played.
pub trait Table {
    /// Plays every match once on each seed, with these values of the knobs. Gives a score for each.
    /// `bot` is an index into the search's goals.
    fn play(&mut self, values: &[i64], bot: usize, seeds: Range<u64>) -> Vec<Score>;

    fn should_stop(&self) -> bool {
        false
    }

    fn show(&mut self, _: &Progress) {}
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    pub seed: u64,
    /// The search ends after this many games, and its best is then confirmed.
    pub max_games: Option<u64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Measuring,
    Surveying,
    Trying,
    Confirming,
}

#[derive(Debug)]
pub struct Progress<'a> {
    pub stage: Stage,
    pub games: u64,
    /// The best values so far, and what they have shown.
    pub values: &'a [i64],
    pub scores: &'a [Vec<Score>],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Fresh seeds show the goal.
    Met,
    NotMet,
    /// `should_stop` ended the search before anything was confirmed.
    Stopped,
    /// Games fail with the pack's own numbers, so there was no search.
    Broken,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Found {
    pub ending: Ending,
    pub values: Vec<i64>,
    pub before: Scores,
    /// On fresh seeds, unless the search was stopped.
    pub after: Scores,
    /// All that were played.
    pub games: u64,
}
