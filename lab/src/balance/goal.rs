//! What fair means, and how far a result is from it.

use super::Score;

/// Missing the range of turns by this share is as bad as missing the win rate by `within`.
const TURNS_UNIT: f64 = 0.05;

/// What every match should show.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
pub struct Goal {
    pub win_rate: f64,
    pub within: f64,
    pub turns: Option<[f64; 2]>,
}

impl Goal {
    /// The games of each match that confirm a result: three standard errors take half of `within`.
    pub fn confirming_games(&self) -> u64 {
        ((8.0 / self.within.powi(2)).round() as u64).clamp(400, 2_000_000)
    }

    /// Whether a match shows the goal with this many standard errors to spare. A negative number
    /// gives it the benefit of the doubt.
    pub fn is_met(&self, score: &Score, spare: f64) -> bool {
        let off = (score.win_rate() - self.win_rate).abs();
        let room = spare * score.mean_turns_error();
        score.games > 0
            && score.errors == 0
            && off + spare * score.win_rate_error() <= self.within
            && self
                .turns
                .is_none_or(|[low, high]| (low + room..=high - room).contains(&score.mean_turns()))
    }

    /// How far a match is from the middle part of the goal, at which the search aims; 0 inside it.
    pub(super) fn miss(&self, win_rate: f64, turns: f64) -> f64 {
        let unfair = ((win_rate - self.win_rate).abs() / self.within - 0.25).max(0.0);
        let outside = self.turns.map_or(0.0, |[low, high]| {
            let inset = |end: f64| (0.02 * end).min((high - low) / 3.0);
            let beyond = (low + inset(low) - turns).max(turns - (high - inset(high)));
            beyond.max(0.0) / (TURNS_UNIT * turns.clamp(low, high).max(1.0))
        });
        unfair.powi(2) + outside.powi(2)
    }

    /// The miss of measured matches, each taken a standard error worse, so that luck counts little.
    pub(super) fn measured_miss(&self, scores: &[Score]) -> f64 {
        let miss = |score: &Score| {
            let off = (score.win_rate() - self.win_rate).abs() + score.win_rate_error();
            if score.games == 0 || score.errors > 0 {
                return f64::INFINITY;
            }
            self.miss(self.win_rate + off, score.mean_turns())
        };
        // A bot that did not get to play has shown nothing.
        if scores.is_empty() { f64::INFINITY } else { scores.iter().map(miss).sum() }
    }
}
