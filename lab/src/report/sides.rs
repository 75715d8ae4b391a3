//! The figures of each side, in whichever seats and matches it played.

use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::CardReport;
use crate::sim::{CardCounts, MatchInfo, Overlap, RunInfo, Tally};
use crate::stats::{Spread, Sums};

/// A side that has a card less than this share as often as another side only borrows it.
const BORROWED: f64 = 0.1;

#[derive(Debug, Clone, Serialize)]
pub struct SideReport {
    pub name: String,
    /// The finished games that it was in.
    pub games: u64,
    /// Its seat's, at the end.
    pub stats: IndexMap<String, Spread>,
    /// Empty if a shard did not count cards by seat.
    pub cards: Vec<CardReport>,
    /// The same without those that it only borrows now and then, whose few games would lead any ranking.
    #[serde(skip)]
    pub(super) usual_cards: Vec<CardReport>,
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
                    Vec::from_iter(
                        (0..about.sides.len())
                            .filter(|&at| about.has(at) && about.sides[at] == *name),
                    ),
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
                usual_cards: Vec::new(),
            }
        };
        let names = IndexSet::<&String>::from_iter(matches.iter().flat_map(|about| {
            (0..about.sides.len()).filter(|&seat| about.has(seat)).map(|seat| &about.sides[seat])
        }));
        let mut sides = Vec::from_iter(names.into_iter().map(report));
        find_usual_cards(&mut sides);
        sides
    }
}

fn find_usual_cards(sides: &mut [SideReport]) {
    let presence = |card: &CardReport| {
        card.per_game(card.games_drawn.max(card.games_played).max(card.games_gained))
    };
    let mut highest = HashMap::<String, f64>::new();
    for card in sides.iter().flat_map(|side| &side.cards) {
        let known = highest.entry(card.id.clone()).or_default();
        *known = known.max(presence(card));
    }
    for side in sides {
        let is_usual = |card: &&CardReport| presence(card) >= BORROWED * highest[&card.id];
        side.usual_cards = side.cards.iter().filter(is_usual).cloned().collect();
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
