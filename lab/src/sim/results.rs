//! What a run counted. All of it is whole numbers, so parts add up to the same whole in any order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Overlap;
use crate::stats::{Rate, Spread, Sums};

/// How many failed games of a match are described.
pub(super) const FAILURES_KEPT: usize = 5;

/// What was played. It names everything, so results are read without the pack.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunInfo {
    /// The version of onplay.
    pub release: String,
    pub pack: String,
    pub fingerprint: String,
    pub seed: u64,
    /// Of each match, in the whole run.
    pub games: u64,
    pub seats: Vec<SeatInfo>,
    /// The stats and whole-number vars that seats have.
    pub stats: Vec<String>,
    pub matches: Vec<MatchInfo>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_scores: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lowest_score_is_best: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatInfo {
    pub id: String,
    pub passive: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub team: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchInfo {
    pub id: String,
    /// For each seat.
    pub bots: Vec<String>,
    /// What each seat plays, which is usually the id of a deck.
    pub sides: Vec<String>,
    /// The seats that take no part.
    #[serde(default, skip_serializing_if = "is_default")]
    pub absent: Vec<usize>,
    /// No seat starts with cards of its own to play.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shares_cards: bool,
}

impl MatchInfo {
    pub fn has(&self, seat: usize) -> bool {
        !self.absent.contains(&seat)
    }
}

impl RunInfo {
    /// The seats that take turns in any of these matches.
    pub fn players(&self, matches: &[MatchInfo]) -> Vec<usize> {
        let plays =
            |&seat: &usize| !self.seats[seat].passive && matches.iter().any(|it| it.has(seat));
        (0..self.seats.len()).filter(plays).collect()
    }

    /// If two seats play: every side, and for each match those seats with their sides' indexes.
    pub fn duels(&self) -> Option<(Vec<&str>, Vec<[Duellist; 2]>)> {
        let seats: [usize; 2] = self.players(&self.matches).try_into().ok()?;
        let mut sides = indexmap::IndexSet::new();
        let duels = Vec::from_iter(self.matches.iter().map(|about| {
            seats.map(|seat| Duellist { seat, side: sides.insert_full(&*about.sides[seat]).0 })
        }));
        Some((sides.into_iter().collect(), duels))
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Duellist {
    pub seat: usize,
    pub side: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Results {
    pub run: RunInfo,
    /// For each match of the run.
    pub tallies: Vec<Tally>,
    pub overlap: Overlap,
}

/// The games of one match. A failed game counts in `games`, `errors` and `failures` only.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u64,
    pub errors: u64,
    pub draws: u64,
    /// Games that their only seat has lost.
    #[serde(default)]
    pub losses: u64,
    /// For each seat.
    pub wins: Vec<u64>,
    /// Games that seats of more than one team won, and for each seat those among its wins.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shared: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shared_wins: Vec<u64>,
    /// For each seat, if the pack has a score.
    #[serde(default, skip_serializing_if = "is_default")]
    pub scores: Vec<Scores>,
    /// Games won by the seat that had the first turn.
    pub first_wins: u64,
    /// How many games had each number of turns.
    pub turns: BTreeMap<u32, u64>,
    pub actions: Sums,
    /// For each seat, each of [`RunInfo::stats`].
    pub stats: Vec<Sums>,
    /// By id.
    pub cards: BTreeMap<String, CardTally>,
    /// The first few, by their place in the run.
    pub failures: Vec<FailedGame>,
}

/// One seat's, in the games in which it had one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    pub games: u64,
    pub sums: Sums,
}

impl Scores {
    pub fn spread(&self) -> Option<Spread> {
        (self.games > 0).then(|| self.sums.spread(self.games))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FailedGame {
    /// From 1.
    pub game: u64,
    pub seed: u64,
    pub message: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardTally {
    pub name: String,
    /// It is one that could be played. Others, such as tokens, are counted but not reported.
    pub is_playable: bool,
    pub drawn: Occasions,
    pub played: Occasions,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gained: Occasions,
    /// The answers that were about it.
    pub used: u64,
    /// For each seat that had it, by the seat's index. Older shards lack it.
    #[serde(default)]
    pub by_seat: BTreeMap<usize, CardCounts>,
}

/// The counts of a [`CardTally`], for some of its seats.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardCounts {
    pub drawn: Occasions,
    pub played: Occasions,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gained: Occasions,
    pub used: u64,
}

/// How often something happened to a card. A game counts once for each seat to which it did.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occasions {
    pub times: u64,
    pub games: u64,
    pub wins: u64,
}

fn add(total: &mut u64, part: u64) {
    *total = total.saturating_add(part);
}

fn merge_each<T: Default + Clone>(totals: &mut Vec<T>, parts: &[T], merge: impl Fn(&mut T, &T)) {
    totals.resize(totals.len().max(parts.len()), T::default());
    totals.iter_mut().zip(parts).for_each(|(total, part)| merge(total, part));
}

impl Occasions {
    fn merge(&mut self, other: &Self) {
        add(&mut self.times, other.times);
        add(&mut self.games, other.games);
        add(&mut self.wins, other.wins);
    }
}

impl CardTally {
    /// Of all seats together.
    pub fn counts(&self) -> CardCounts {
        CardCounts { drawn: self.drawn, played: self.played, gained: self.gained, used: self.used }
    }
}

impl CardCounts {
    pub fn merge(&mut self, other: &Self) {
        self.drawn.merge(&other.drawn);
        self.played.merge(&other.played);
        self.gained.merge(&other.gained);
        add(&mut self.used, other.used);
    }

    pub fn total(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut total = Self::default();
        parts.into_iter().for_each(|part| total.merge(&part));
        total
    }
}

impl Tally {
    pub fn merge(&mut self, other: &Self) {
        add(&mut self.games, other.games);
        add(&mut self.errors, other.errors);
        add(&mut self.draws, other.draws);
        add(&mut self.losses, other.losses);
        add(&mut self.first_wins, other.first_wins);
        add(&mut self.shared, other.shared);
        merge_each(&mut self.wins, &other.wins, |total, &part| add(total, part));
        merge_each(&mut self.shared_wins, &other.shared_wins, |total, &part| add(total, part));
        merge_each(&mut self.scores, &other.scores, |total, part| {
            add(&mut total.games, part.games);
            total.sums.merge(&part.sums);
        });
        for (&turns, &games) in &other.turns {
            add(self.turns.entry(turns).or_default(), games);
        }
        self.actions.merge(&other.actions);
        merge_each(&mut self.stats, &other.stats, Sums::merge);
        for (id, part) in &other.cards {
            let total = self.cards.entry(id.clone()).or_default();
            total.name.clone_from(&part.name);
            total.is_playable |= part.is_playable;
            total.drawn.merge(&part.drawn);
            total.played.merge(&part.played);
            total.gained.merge(&part.gained);
            add(&mut total.used, part.used);
            for (&seat, counts) in &part.by_seat {
                total.by_seat.entry(seat).or_default().merge(counts);
            }
        }
        self.failures.extend_from_slice(&other.failures);
        self.failures.sort_by_key(|failure| failure.game);
        self.failures.truncate(FAILURES_KEPT);
    }

    pub fn total<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut total = Self::default();
        parts.into_iter().for_each(|part| total.merge(part));
        total
    }

    /// The games that did not fail.
    pub fn finished(&self) -> u64 {
        self.games.saturating_sub(self.errors)
    }

    /// The games that somebody won.
    pub fn decided(&self) -> u64 {
        self.finished().saturating_sub(self.draws).saturating_sub(self.losses)
    }

    /// A seat's share of the finished games.
    pub fn win_rate(&self, seat: usize) -> Option<Rate> {
        Rate::new(*self.wins.get(seat)?, self.finished())
    }

    pub fn turn_spread(&self) -> Spread {
        let mut sums = Sums::default();
        self.turns.iter().for_each(|(&turns, &games)| sums.add_many(turns.into(), games));
        sums.spread(self.finished())
    }

    /// Whether all that is counted of the cards is also counted by seat.
    pub fn has_cards_by_seat(&self) -> bool {
        self.cards
            .values()
            .all(|card| CardCounts::total(card.by_seat.values().copied()) == card.counts())
    }

    /// The cards that could be played, by id.
    pub fn playable_cards(&self) -> impl Iterator<Item = (&String, &CardTally)> {
        self.cards.iter().filter(|(_, card)| card.is_playable)
    }
}
