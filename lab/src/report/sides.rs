//! The figures of each side, in whichever seats and matches it played.

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::CardReport;
use crate::sim::{CardCounts, MatchInfo, Overlap, RunInfo, Tally};
use crate::stats::{Spread, Sums};

#[derive(Debug, Clone, Serialize)]
pub struct SideReport {
    pub name: String,
    /// The finished games that it was in.
    pub games: u64,
    /// Its seat's, at the end.
    pub stats: IndexMap<String, Spread>,
    /// Empty if a shard did not count cards by seat.
    pub cards: Vec<CardReport>,
}

/// A match, and the seats that a side has in it: more than one in a mirror match.
type Appearance<'a> = (&'a Tally, Vec<usize>);

impl SideReport {
    pub(super) fn all(
        run: &RunInfo,
        matches: &[MatchInfo],
        tallies: &[Tally],
        overlap: &Overlap,
    ) -> Vec<Self> {
        let total = Tally::total(tallies);
        let has_cards = tallies.iter().all(Tally::has_cards_by_seat);
        let report = |name: &String| {
            let appearances = matches.iter().zip(tallies).map(|(about, tally)| {
                (
                    tally,
                    Vec::from_iter((0..about.sides.len()).filter(|&at| about.sides[at] == *name)),
                )
            });
            let appearances = Vec::from_iter(appearances.filter(|(_, seats)| !seats.is_empty()));
            let games = appearances.iter().map(|(tally, _)| tally.finished());
            let games = games.fold(0, u64::saturating_add);
            let cards = total.playable_cards().filter(|_| has_cards).filter_map(|(id, card)| {
                let parts = Vec::from_iter(appearances.iter().filter_map(|each| counts(each, id)));
                // The overlap was measured on every side that has the card, so it holds only for a sole one.
                let is_sole = CardCounts::total(parts.iter().copied()) == card.counts();
                let overlap = if is_sole { overlap } else { &Overlap::default() };
                (!parts.is_empty()).then(|| CardReport::new(id, &card.name, games, &parts, overlap))
            });
            Self {
                name: name.clone(),
                games,
                stats: stats(run, &appearances),
                cards: cards.collect(),
            }
        };
        let names = IndexSet::<&String>::from_iter(matches.iter().flat_map(|about| &about.sides));
        names.into_iter().map(report).collect()
    }
}

/// None if the side never had the card in this match.
fn counts((tally, seats): &Appearance, id: &str) -> Option<CardCounts> {
    let by_seat = &tally.cards.get(id)?.by_seat;
    let mut own = seats.iter().filter_map(|seat| by_seat.get(seat).copied()).peekable();
    own.peek().is_some().then(|| CardCounts::total(own))
}

fn stats(run: &RunInfo, appearances: &[Appearance]) -> IndexMap<String, Spread> {
    let mut sums = vec![Sums::default(); run.stats.len()];
    let mut count = 0_u64;
    for (tally, seats) in appearances {
        for seat in seats {
            count = count.saturating_add(tally.finished());
            let own = tally.stats.iter().skip(seat * run.stats.len());
            sums.iter_mut().zip(own).for_each(|(sum, part)| sum.merge(part));
        }
    }
    run.stats.iter().cloned().zip(sums.iter().map(|sums| sums.spread(count))).collect()
}
