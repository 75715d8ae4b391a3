//! Scores and teams.

use indexmap::IndexMap;
use serde::Serialize;

use crate::sim::{Scores, SeatInfo};
use crate::stats::{Rate, Spread};

/// A seat's mean score, with its 95% interval.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Score {
    pub mean: f64,
    pub sd: f64,
    pub low: f64,
    pub high: f64,
}

impl Score {
    /// Several `matches` play the same seeds, so they are taken to tell no more than one.
    pub(super) fn new(scores: &Scores, matches: usize) -> Option<Self> {
        let spread @ Spread { mean, sd } = scores.spread()?;
        let margin = spread.margin(scores.games / matches.max(1) as u64);
        Some(Self { mean, sd, low: mean - margin, high: mean + margin })
    }
}

impl std::fmt::Display for Score {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.2} ({:.2} to {:.2})", self.mean, self.low, self.high)
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct TeamReport {
    pub id: String,
    pub seats: Vec<String>,
    pub wins: u64,
    pub win_rate: Option<Rate>,
    /// The mean of its seats' scores together.
    pub score: Option<f64>,
}

impl TeamReport {
    /// Teammates win together, so a team has the wins of its seat that played most.
    pub(super) fn all<'a>(
        seats: impl Iterator<Item = (&'a SeatInfo, u64, Option<Rate>, Option<Score>)>,
    ) -> Vec<Self> {
        let mut teams = IndexMap::<&String, Self>::new();
        for (seat, wins, win_rate, score) in seats {
            let Some(id) = &seat.team else { continue };
            let first = Self { id: id.clone(), seats: Vec::new(), wins, win_rate, score: None };
            let team = teams.entry(id).or_insert(first);
            team.seats.push(seat.id.clone());
            if wins > team.wins {
                (team.wins, team.win_rate) = (wins, win_rate);
            }
            if let Some(score) = score {
                *team.score.get_or_insert(0.0) += score.mean;
            }
        }
        teams.into_values().collect()
    }
}
