//! What the counts of a run say: as JSON, as text (`Display`), as a web page and as a spreadsheet.

mod cards;
mod charts;
pub mod csv;
mod html;
mod matrix;
mod results;
mod sides;
mod text;

use std::slice;

use indexmap::IndexMap;
use serde::Serialize;

pub use cards::CardReport;
pub use matrix::Matrix;
pub use results::{Score, TeamReport};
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
    #[serde(skip)]
    lowest_score_is_best: bool,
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
    /// Games that seats of more than one team won, and those among each seat's `wins`.
    pub shared: u64,
    pub shared_wins: IndexMap<String, u64>,
    pub draws: u64,
    /// Games that their only seat has lost.
    pub losses: u64,
    pub errors: u64,
    pub win_rates: IndexMap<String, Option<Rate>>,
    /// For the seats that have one.
    pub scores: IndexMap<String, Score>,
    pub teams: Vec<TeamReport>,
    pub first: Option<FirstTurn>,
    pub turns: Turns,
    pub actions: Spread,
    pub seats: IndexMap<String, IndexMap<String, Spread>>,
    /// Of all seats together.
    pub cards: Vec<CardReport>,
    pub by_side: Vec<SideReport>,
    /// No side has cards of its own.
    #[serde(skip)]
    shares_cards: bool,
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
        let by_player = |about: &MatchInfo, values: &[String]| {
            let entry = |seat: usize| (run.seats[seat].id.clone(), values[seat].clone());
            run.players(slice::from_ref(about)).into_iter().map(entry).collect()
        };
        let matches = run.matches.iter().zip(tallies).map(|(about, tally)| MatchReport {
            id: about.id.clone(),
            bots: by_player(about, &about.bots),
            sides: by_player(about, &about.sides),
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
            lowest_score_is_best: run.lowest_score_is_best,
        }
    }
}

impl Figures {
    fn new(run: &RunInfo, matches: &[MatchInfo], tallies: &[Tally], overlap: &Overlap) -> Self {
        let total = Tally::total(tallies);
        let finished = total.finished();
        let with = |seat: usize| matches.iter().zip(tallies).filter(move |(it, _)| it.has(seat));
        let seats = || {
            let all = run.seats.iter().map(|seat| seat.id.clone()).enumerate();
            all.filter(|&(seat, _)| with(seat).next().is_some())
        };
        let stats_of = |seat: usize| {
            let own = Tally::total(with(seat).map(|(_, tally)| tally));
            let sums = own.stats.iter().skip(seat * run.stats.len());
            run.stats.iter().cloned().zip(sums.map(|sums| sums.spread(own.finished()))).collect()
        };
        let win_rate = |seat: usize| {
            let parts = with(seat).filter_map(|(_, at)| Some((*at.wins.get(seat)?, at.finished())));
            overlap.rate(Pooled::Seat(seat as u8), parts)
        };
        let count = |counts: &[u64], seat: usize| counts.get(seat).copied().unwrap_or(0);
        let score = |seat: usize| Score::new(total.scores.get(seat)?, with(seat).count());
        let result =
            |(seat, _)| (&run.seats[seat], count(&total.wins, seat), win_rate(seat), score(seat));
        Self {
            games: total.games,
            wins: seats().map(|(seat, id)| (id, count(&total.wins, seat))).collect(),
            shared: total.shared,
            shared_wins: seats().map(|(seat, id)| (id, count(&total.shared_wins, seat))).collect(),
            draws: total.draws,
            losses: total.losses,
            errors: total.errors,
            win_rates: seats().map(|(seat, id)| (id, win_rate(seat))).collect(),
            scores: seats().filter_map(|(seat, id)| Some((id, score(seat)?))).collect(),
            teams: TeamReport::all(seats().map(result)),
            first: FirstTurn::new(run, matches, tallies, overlap),
            turns: Turns::new(&total),
            actions: total.actions.spread(finished),
            seats: seats().map(|(seat, id)| (id, stats_of(seat))).collect(),
            cards: CardReport::all(&total, tallies, overlap),
            by_side: SideReport::all(run, matches, tallies, overlap),
            shares_cards: matches.iter().all(|about| about.shares_cards),
        }
    }

    /// The cards under the name of each side that has any. Without a count by side, or where the
    /// sides are dealt from one deck, all under none.
    fn card_groups(&self) -> Vec<(Option<&str>, &[CardReport])> {
        let sides =
            self.by_side.iter().filter(|side| !side.usual_cards.is_empty() && !self.shares_cards);
        let mut groups = Vec::from_iter(sides.map(|side| (Some(&*side.name), &*side.usual_cards)));
        if groups.is_empty() && !self.cards.is_empty() {
            groups.push((None, &self.cards));
        }
        groups
    }

    fn unused_cards(&self) -> Vec<&str> {
        // In a game such as poker, cards are dealt from one deck and none is ever played.
        let has_plays = !self.shares_cards || self.cards.iter().any(|card| !card.is_unused());
        self.cards
            .iter()
            .filter(|card| card.is_unused() && has_plays)
            .map(|card| card.name.as_str())
            .collect()
    }
}

impl FirstTurn {
    /// None where only one seat or team plays.
    fn new(
        run: &RunInfo,
        matches: &[MatchInfo],
        tallies: &[Tally],
        overlap: &Overlap,
    ) -> Option<Self> {
        let players = run.players(matches);
        let team = |seat: usize| run.seats[seat].team.as_ref().ok_or(seat);
        players.iter().find(|&&seat| team(seat) != team(players[0]))?;
        let parts = tallies.iter().map(|tally| (tally.first_wins, tally.decided()));
        let win_rate = overlap.rate(Pooled::First, parts.clone())?;
        let (wins, decided) = parts.fold((0_u64, 0.0), |(wins, decided), (more, of)| {
            (wins.saturating_add(more), decided + of as f64)
        });
        // Teammates and those who share a win raise what any seat wins on average.
        let mean_wins = |(about, tally): (&MatchInfo, &Tally)| {
            let players = run.players(slice::from_ref(about));
            let wins = players.iter().filter_map(|&seat| tally.wins.get(seat));
            wins.map(|&wins| wins as f64).sum::<f64>() / players.len().max(1) as f64
        };
        let even = matches.iter().zip(tallies).map(mean_wins).sum::<f64>() / decided;
        Some(Self { wins, win_rate, edge: win_rate.rate - even })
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
