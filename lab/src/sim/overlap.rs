//! The matches of a run play the same seeds, so their games are not independent: two matches that
//! are nearly alike tell little more than one. A rate over several matches is therefore taken as a
//! sample of clusters, one for each seed, and its interval is widened by Kish's design effect.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use onplay_engine::ids::DefinitionId;
use onplay_engine::run::Rules;
use serde::{Deserialize, Serialize};

use super::{Duellist, Held, Record, RunInfo};
use crate::stats::Rate;

/// The design effect is measured on the first seeds of a run, so that memory stays flat.
const SEEDS: u64 = 4096;

/// A rate that is taken over several matches. `Card` is an index in a game, and an id after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pooled<Card> {
    Seat(u8),
    First,
    Drawn(Card),
    Played(Card),
    Gained(Card),
    /// A side of the matrix, against all others or against one.
    Side(u32),
    Against(u32, u32),
}

impl<Card: Copy> Pooled<Card> {
    fn key<'a>(self, id: impl Fn(Card) -> &'a str) -> String {
        match self {
            Self::Seat(seat) => format!("seat {seat}"),
            Self::First => "first".to_owned(),
            Self::Drawn(card) => format!("drawn {}", id(card)),
            Self::Played(card) => format!("played {}", id(card)),
            Self::Gained(card) => format!("gained {}", id(card)),
            Self::Side(side) => format!("side {side}"),
            Self::Against(side, rival) => format!("side {side} against {rival}"),
        }
    }
}

/// What one seed gave one seat towards one rate, in all the matches so far.
#[derive(Debug, Clone, Copy)]
struct Mark {
    rate: Pooled<u32>,
    seat: u8,
    wins: u32,
    games: u32,
}

/// Collects the games of each seed while the matches are played one after another.
#[derive(Debug)]
pub struct SharedSeeds {
    first: u64,
    seats: u8,
    duels: Vec<[Duellist; 2]>,
    /// For each seed, in order.
    marks: Vec<Mutex<Vec<Mark>>>,
}

impl SharedSeeds {
    pub fn new(run: &RunInfo, games: Range<u64>) -> Self {
        let end = if run.matches.len() > 1 { games.end.min(SEEDS) } else { 0 };
        Self {
            first: games.start,
            seats: run.seats.len() as u8,
            duels: run.duels().map(|(_, duels)| duels).unwrap_or_default(),
            marks: (games.start..end).map(|_| Mutex::default()).collect(),
        }
    }

    /// A game of the match with this index.
    #[inline]
    pub fn add(&self, index: usize, game: &Record) {
        let place = usize::try_from(game.number - self.first).ok();
        if let Some(marks) = place.and_then(|place| self.marks.get(place)) {
            self.mark(index, game, &mut marks.lock().unwrap_or_else(PoisonError::into_inner));
        }
    }

    fn mark(&self, index: usize, game: &Record, marks: &mut Vec<Mark>) {
        if game.error.is_some() {
            return;
        }
        let mut counted = Vec::from_iter((0..self.seats).map(|seat| (Pooled::Seat(seat), seat)));
        counted.extend((game.winners != 0).then_some((Pooled::First, game.first)));
        counted.extend(game.drawn.iter().map(|&Held { card, seat }| (Pooled::Drawn(card), seat)));
        counted.extend(game.gained.iter().map(|&Held { card, seat }| (Pooled::Gained(card), seat)));
        let plays = game.uses.iter().filter(|used| used.is_play);
        counted.extend(plays.map(|used| (Pooled::Played(used.held.card), used.held.seat)));
        if let Some(&[one, other]) = self.duels.get(index).filter(|[a, b]| a.side != b.side) {
            for (own, rival) in [(one, other), (other, one)] {
                let rates = [
                    Pooled::Side(own.side as u32),
                    Pooled::Against(own.side as u32, rival.side as u32),
                ];
                counted.extend(rates.map(|rate| (rate, own.seat as u8)));
            }
        }
        counted.sort_unstable();
        counted.dedup();
        let mark = |(rate, seat): (_, u8)| Mark {
            rate,
            seat,
            wins: game.won(seat.into()).into(),
            games: 1,
        };
        marks.extend(counted.into_iter().map(mark));
        marks.sort_by_key(|mark| (mark.rate, mark.seat));
        marks.dedup_by(|later, kept| {
            let is_same = (later.rate, later.seat) == (kept.rate, kept.seat);
            if is_same {
                kept.wins += later.wins;
                kept.games += later.games;
            }
            is_same
        });
        marks.shrink_to_fit();
    }

    pub fn finish(&self, rules: &Rules) -> Overlap {
        let mut all = BTreeMap::<Pooled<u32>, Groupings>::new();
        for marks in &self.marks {
            let marks = marks.lock().unwrap_or_else(PoisonError::into_inner);
            for of_rate in marks.chunk_by(|a, b| a.rate == b.rate) {
                let groupings = all.entry(of_rate[0].rate).or_default();
                groupings.by_seed.add(of_rate);
                of_rate.chunks(1).for_each(|of_seat| groupings.by_seat.add(of_seat));
            }
        }
        let id = |card: u32| rules.schema.definitions[DefinitionId::new(card)].id.as_str();
        Overlap(all.into_iter().map(|(rate, groupings)| (rate.key(id), groupings)).collect())
    }
}

/// Sums over clusters, in whole numbers so that shards add up exactly.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Clusters {
    wins: u64,
    games: u64,
    wins_squared: u64,
    wins_by_games: u64,
    games_squared: u64,
}

impl Clusters {
    fn add(&mut self, cluster: &[Mark]) {
        let wins = cluster.iter().map(|mark| u64::from(mark.wins)).sum();
        let games = cluster.iter().map(|mark| u64::from(mark.games)).sum();
        self.merge(&Self {
            wins,
            games,
            wins_squared: wins * wins,
            wins_by_games: wins * games,
            games_squared: games * games,
        });
    }

    fn merge(&mut self, other: &Self) {
        self.wins = self.wins.saturating_add(other.wins);
        self.games = self.games.saturating_add(other.games);
        self.wins_squared = self.wins_squared.saturating_add(other.wins_squared);
        self.wins_by_games = self.wins_by_games.saturating_add(other.wins_by_games);
        self.games_squared = self.games_squared.saturating_add(other.games_squared);
    }

    /// The variance of the wins, over what it would be were the games independent. Four imagined
    /// clusters with the `worst` effect are added, so that a few seeds cannot hide it.
    fn design_effect(&self, worst: f64) -> f64 {
        let games = self.games as f64;
        let rate = (self.wins as f64 / games.max(1.0)).min(1.0);
        let variance = self.wins_squared as f64 - 2.0 * rate * self.wins_by_games as f64
            + rate * rate * self.games_squared as f64;
        (variance + worst * worst) / (games * rate * (1.0 - rate) + worst)
    }
}

/// A card or a side may count for both seats of a seed. One seat's luck is mostly the other's loss,
/// which could mask what the matches share, so the seats are also taken apart.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Groupings {
    by_seed: Clusters,
    by_seat: Clusters,
}

/// How far the matches of a run went alike on the same seed, for each pooled rate.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overlap(BTreeMap<String, Groupings>);

impl Overlap {
    pub fn merge(&mut self, other: &Self) {
        for (key, part) in &other.0 {
            let total = self.0.entry(key.clone()).or_default();
            total.by_seed.merge(&part.by_seed);
            total.by_seat.merge(&part.by_seat);
        }
    }

    /// The rate over these wins and games of each match. Where nothing was measured, the matches
    /// are taken to be as alike as they can be.
    pub fn rate(
        &self,
        rate: Pooled<&str>,
        parts: impl Iterator<Item = (u64, u64)>,
    ) -> Option<Rate> {
        let mut wins = 0_u64;
        let mut games = 0_u64;
        let mut roots = 0.0;
        let mut matches = 0;
        for (more_wins, more_games) in parts.filter(|&(_, games)| games > 0) {
            wins = wins.saturating_add(more_wins);
            games = games.saturating_add(more_games);
            roots += (more_games as f64).sqrt();
            matches += 1;
        }
        if matches < 2 {
            return Rate::new(wins, games);
        }
        // The deviation of a sum is at most the sum of the deviations.
        let worst = (roots * roots / games as f64).max(1.0);
        let effect = self.0.get(&rate.key(|id| id)).map_or(worst, |measured| {
            measured.by_seed.design_effect(worst).max(measured.by_seat.design_effect(worst))
        });
        Some(Rate::of(wins as f64 / games as f64, games as f64 / effect.clamp(1.0, worst)))
    }
}
