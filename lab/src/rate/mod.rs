//! What a card is worth: the same games, played with it and without it.

mod lineup;
mod ratings;

pub use lineup::{RateError, Request};
pub use ratings::{Rating, Ratings};

use onplay_engine::run::Rules;
use std::ops::Range;
use std::sync::Arc;

use crate::sim::spread::{Queue, spread};
use crate::sim::{Arena, Effort, Matchup, Record};
use crate::stats::Sums;
use lineup::{Lineup, Measure};

const BLOCK: u64 = 32;

/// A request that has been checked against the pack, with every table laid.
#[derive(Debug)]
pub struct Rater {
    rules: Arc<Rules>,
    request: Request,
    lineup: Lineup,
}

/// One card's differences. A seed's are added up over the matches before they are squared, since
/// matches that share a seed are not independent.
#[derive(Debug, Clone, Default)]
struct Count {
    seeds: u64,
    total: Sums,
    by_match: Vec<i128>,
    /// Seeds that are left out, and the first of them with its error.
    failed: u64,
    first_failure: Option<(u64, String)>,
}

/// For each match, how one seed ended.
type Endings = Result<Vec<i64>, String>;

impl Count {
    fn add(&mut self, number: u64, with: &Endings, without: &Endings) {
        let one = match (with, without) {
            (Ok(with), Ok(without)) => {
                let pairs = || with.iter().zip(without).map(|(a, b)| a.saturating_sub(*b));
                let mut total = Sums::default();
                total.add(pairs().fold(0, i64::saturating_add));
                Self {
                    seeds: 1,
                    total,
                    by_match: pairs().map(i128::from).collect(),
                    ..Self::default()
                }
            }
            (_, Err(error)) | (Err(error), _) => {
                Self { failed: 1, first_failure: Some((number, error.clone())), ..Self::default() }
            }
        };
        self.merge(one);
    }

    fn merge(&mut self, other: Self) {
        self.seeds += other.seeds;
        self.failed += other.failed;
        self.total.merge(&other.total);
        self.by_match.resize(self.by_match.len().max(other.by_match.len()), 0);
        self.by_match.iter_mut().zip(other.by_match).for_each(|(sum, more)| *sum += more);
        self.first_failure = self.first_failure.take().into_iter().chain(other.first_failure).min();
    }
}

impl Rater {
    pub fn new(rules: &Arc<Rules>, request: Request) -> Result<Self, RateError> {
        Ok(Self { lineup: Lineup::new(rules, &request)?, rules: rules.clone(), request })
    }

    /// `effort` is told of each seed, once all its games are played.
    pub fn run(&self, effort: Effort) -> Ratings {
        let blank = || vec![Count::default(); self.lineup.cards.len()];
        let work = |queue: &Queue<()>| {
            let mut counts = blank();
            queue.drain(|numbers| {
                let without = self.endings(&self.lineup.without, numbers.clone());
                for ((_, matchups), count) in self.lineup.cards.iter().zip(&mut counts) {
                    let with = self.endings(matchups, numbers.clone());
                    for (number, (with, without)) in numbers.clone().zip(with.iter().zip(&without))
                    {
                        count.add(number, with, without);
                    }
                }
            });
            counts
        };
        let mut counts = blank();
        // Only a writer can fail.
        for part in spread(0..self.request.games, BLOCK, effort, None, work).unwrap_or_default() {
            counts.iter_mut().zip(part).for_each(|(count, more)| count.merge(more));
        }
        Ratings::new(self, counts)
    }

    fn endings(&self, matchups: &[Matchup], numbers: Range<u64>) -> Vec<Endings> {
        let mut arenas = Vec::from_iter(matchups.iter().map(|each| (&each.id, Arena::new(each))));
        let mut play = |number| {
            let ending = |(id, arena): &mut (&String, Arena)| {
                let record = arena.play(self.request.seed, number);
                match &record.error {
                    Some(error) => Err(format!("match {id}, seed {}: {error}", record.seed)),
                    None => Ok(self.measure(record)),
                }
            };
            arenas.iter_mut().map(ending).collect()
        };
        numbers.map(&mut play).collect()
    }

    /// A win counts 100, so that a worth is in percentage points.
    fn measure(&self, record: &Record) -> i64 {
        let Lineup { seat, measure, .. } = self.lineup;
        match measure {
            Measure::Stat(stat) => record.stats[stat],
            Measure::Score { sign } => {
                record.scores.get(seat).copied().flatten().unwrap_or(0).saturating_mul(sign)
            }
            Measure::Win => 100 * i64::from(record.won(seat)),
        }
    }
}
