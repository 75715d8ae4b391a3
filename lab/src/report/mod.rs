//! What the counts of a run say: as JSON, as text (`Display`), as a web page and as a spreadsheet.

mod cards;
mod charts;
pub mod csv;
mod html;
mod matrix;
mod sides;
mod text;

use std::slice;

use indexmap::IndexMap;
use serde::Serialize;

pub use cards::CardReport;
pub use matrix::Matrix;
pub use sides::SideReport;

use crate::sim::{FailedGame, MatchInfo, Overlap, Pooled, Results, RunInfo, Tally};
use crate::stats::{Rate, Spread};

/// The version of the JSON.
const VERSION: u32 = 1;

#[derive(Debug, Clone, Serialize)]
pub struct Report {
    pub version: u32,
    pub pack: String,
    pub fingerprint: String,
    pub seed: u64,
    /// All matches together.
    #[serde(flatten)]
    pub total: Figures,
    pub matches: Vec<MatchReport>,
    pub matrix: Option<Matrix>,
}

#[derive(Debug, Clone, Serialize)]
pub struct MatchReport {
    pub id: String,
    /// By seat, for those that take turns.
    pub bots: IndexMap<String, String>,
    pub sides: IndexMap<String, String>,
    #[serde(flatten)]
    pub figures: Figures,
    pub failures: Vec<FailedGame>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Figures {
    pub games: u64,
    pub wins: IndexMap<String, u64>,
    pub draws: u64,
    /// Games that their only seat has lost.
    pub losses: u64,
    pub errors: u64,
    pub win_rates: IndexMap<String, Option<Rate>>,
    pub first: Option<FirstTurn>,
    pub turns: Turns,
    pub actions: Spread,
    pub seats: IndexMap<String, IndexMap<String, Spread>>,
    /// Of all seats together.
    pub cards: Vec<CardReport>,
    pub by_side: Vec<SideReport>,
}

/// How the seat that had the first turn did, in the games that somebody won.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct FirstTurn {
    pub wins: u64,
    pub win_rate: Rate,
    /// How far that is above an even share.
    pub edge: f64,
}

#[derive(Debug, Clone, Serialize)]
pub struct Turns {
    #[serde(flatten)]
    pub spread: Spread,
    pub min: u32,
    pub max: u32,
    pub histogram: Vec<Length>,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Length {
    pub turns: u32,
    pub games: u64,
}

impl Report {
    pub fn new(Results { run, tallies, overlap }: &Results) -> Self {
        let by_player = |values: &[String]| {
            let entry = |seat: usize| (run.seats[seat].id.clone(), values[seat].clone());
            run.players().into_iter().map(entry).collect()
        };
        let matches = run.matches.iter().zip(tallies).map(|(about, tally)| MatchReport {
            id: about.id.clone(),
            bots: by_player(&about.bots),
            sides: by_player(&about.sides),
            figures: Figures::new(run, slice::from_ref(about), slice::from_ref(tally), overlap),
            failures: tally.failures.clone(),
        });
        Self {
            version: VERSION,
            pack: run.pack.clone(),
            fingerprint: run.fingerprint.clone(),
            seed: run.seed,
            total: Figures::new(run, &run.matches, tallies, overlap),
            matches: matches.collect(),
            matrix: Matrix::new(run, tallies, overlap),
        }
    }
}

impl Figures {
    fn new(run: &RunInfo, matches: &[MatchInfo], tallies: &[Tally], overlap: &Overlap) -> Self {
        let total = Tally::total(tallies);
        let finished = total.finished();
        let seats = || run.seats.iter().map(|seat| seat.id.clone()).enumerate();
        let stats_of = |seat: usize| {
            let sums = total.stats.iter().skip(seat * run.stats.len());
            run.stats.iter().cloned().zip(sums.map(|sums| sums.spread(finished))).collect()
        };
        let players = run.players().len();
        let first =
            overlap.rate(Pooled::First, tallies.iter().map(|at| (at.first_wins, at.decided())));
        let win_rate = |seat: usize| {
            let parts = tallies.iter().filter_map(|at| Some((*at.wins.get(seat)?, at.finished())));
            overlap.rate(Pooled::Seat(seat as u8), parts)
        };
        Self {
            games: total.games,
            wins: seats().map(|(_, id)| id).zip(total.wins.iter().copied()).collect(),
            draws: total.draws,
            losses: total.losses,
            errors: total.errors,
            win_rates: seats().map(|(seat, id)| (id, win_rate(seat))).collect(),
            first: first.filter(|_| players > 1).map(|win_rate| FirstTurn {
                wins: total.first_wins,
                win_rate,
                edge: win_rate.rate - 1.0 / players as f64,
            }),
            turns: Turns::new(&total),
            actions: total.actions.spread(finished),
            seats: seats().map(|(seat, id)| (id, stats_of(seat))).collect(),
            cards: CardReport::all(&total, tallies, overlap),
            by_side: SideReport::all(run, matches, tallies, overlap),
        }
    }

    /// The cards under the name of each side that has any. Without a count by side, all under none.
    fn card_groups(&self) -> Vec<(Option<&str>, &[CardReport])> {
        let sides = self.by_side.iter().filter(|side| !side.usual_cards.is_empty());
        let mut groups = Vec::from_iter(sides.map(|side| (Some(&*side.name), &*side.usual_cards)));
        if groups.is_empty() && !self.cards.is_empty() {
            groups.push((None, &self.cards));
        }
        groups
    }

    fn unused_cards(&self) -> Vec<&str> {
        self.cards.iter().filter(|card| card.used == 0).map(|card| card.name.as_str()).collect()
    }
}

/// Games whose numbers of turns lie in a range.
#[derive(Debug, Clone, Copy)]
struct Bin {
    from: u32,
    to: u32,
    games: u64,
}

impl Bin {
    fn label(&self) -> String {
        let Self { from, to, .. } = self;
        if from == to { from.to_string() } else { format!("{from}-{to}") }
    }
}

impl Turns {
    fn new(tally: &Tally) -> Self {
        let histogram = tally.turns.iter().map(|(&turns, &games)| Length { turns, games });
        Self {
            spread: tally.turn_spread(),
            min: tally.turns.keys().next().copied().unwrap_or(0),
            max: tally.turns.keys().next_back().copied().unwrap_or(0),
            histogram: histogram.collect(),
        }
    }

    /// The histogram in at most `most` equal ranges.
    fn bins(&self, most: u32) -> Vec<Bin> {
        let width = (self.max - self.min) / most + 1;
        let starts = (self.min..=self.max).step_by(width as usize);
        let empty = |from: u32| Bin { from, to: from.saturating_add(width - 1), games: 0 };
        let mut bins: Vec<Bin> = starts.map(empty).collect();
        for length in &self.histogram {
            let bin = &mut bins[((length.turns - self.min) / width) as usize];
            bin.games = bin.games.saturating_add(length.games);
        }
        bins
    }
}
