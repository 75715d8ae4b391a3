//! How often a card came up, and how its seat did then.

use serde::Serialize;

use super::text::or_dash;
use crate::sim::{CardCounts, Occasions, Overlap, Pooled, Tally};
use crate::stats::Rate;

#[derive(Debug, Clone, Serialize)]
pub struct CardReport {
    pub id: String,
    pub name: String,
    /// The finished games of the matches that have it, or of its side.
    pub games: u64,
    pub drawn: u64,
    pub played: u64,
    pub used: u64,
    pub games_drawn: u64,
    pub games_played: u64,
    pub win_rate_drawn: Option<Rate>,
    pub win_rate_played: Option<Rate>,
    pub gained: u64,
    pub games_gained: u64,
    pub win_rate_gained: Option<Rate>,
}

impl CardReport {
    /// `parts` has its counts in each match.
    pub(super) fn new(
        id: &str,
        name: &str,
        games: u64,
        parts: &[CardCounts],
        overlap: &Overlap,
    ) -> Self {
        let win_rate = |rate, pick: fn(&CardCounts) -> Occasions| {
            overlap.rate(rate, parts.iter().map(pick).map(|part| (part.wins, part.games)))
        };
        let CardCounts { drawn, played, gained, used } = CardCounts::total(parts.iter().copied());
        Self {
            id: id.to_owned(),
            name: name.to_owned(),
            games,
            drawn: drawn.times,
            played: played.times,
            used,
            games_drawn: drawn.games,
            games_played: played.games,
            win_rate_drawn: win_rate(Pooled::Drawn(id), |counts| counts.drawn),
            win_rate_played: win_rate(Pooled::Played(id), |counts| counts.played),
            gained: gained.times,
            games_gained: gained.games,
            win_rate_gained: win_rate(Pooled::Gained(id), |counts| counts.gained),
        }
    }

    /// Of all seats together.
    pub(super) fn all(total: &Tally, tallies: &[Tally], overlap: &Overlap) -> Vec<Self> {
        let cards = total.playable_cards().map(|(id, card)| {
            let having = || tallies.iter().filter(|tally| tally.cards.contains_key(id));
            let games = having().map(Tally::finished).fold(0, u64::saturating_add);
            let parts = Vec::from_iter(having().map(|tally| tally.cards[id].counts()));
            Self::new(id, &card.name, games, &parts, overlap)
        });
        cards.collect()
    }

    /// The best first, by the win rate when drawn.
    pub(super) fn ranked<'a>(cards: impl IntoIterator<Item = &'a Self>) -> Vec<&'a Self> {
        let key = |card: &Self| card.win_rate().map_or(-1.0, |rate| rate.rate);
        let mut cards = Vec::from_iter(cards);
        cards.sort_by(|a, b| key(b).total_cmp(&key(a)));
        cards
    }

    /// What cards are ranked by. A token that was played in a few games has no place among them.
    pub(super) fn win_rate(&self) -> Option<Rate> {
        let if_usual = |rate: Option<Rate>, games| rate.filter(|_| games > self.games / 20);
        (self.win_rate_drawn)
            .or(if_usual(self.win_rate_played, self.games_played))
            .or(if_usual(self.win_rate_gained, self.games_gained))
    }

    pub(super) fn is_unused(&self) -> bool {
        self.used == 0 && self.played == 0 && self.gained == 0
    }

    pub(super) fn per_game(&self, times: u64) -> f64 {
        times as f64 / self.games.max(1) as f64
    }
}

/// The columns of a table of cards. Gains have theirs where they are more than the odd token.
#[derive(Debug, Clone, Copy)]
pub(super) struct CardColumns {
    has_gains: bool,
}

impl CardColumns {
    pub fn of(cards: &[CardReport]) -> Self {
        Self { has_gains: 3 * cards.iter().filter(|card| card.gained > 0).count() > cards.len() }
    }

    pub fn headings(self) -> Vec<&'static str> {
        let counts = ["Drawn", "Played", "Used", "Gained"];
        self.row("Card", counts, ["Wins if drawn", "Wins if played", "Wins if gained"])
    }

    pub fn cells(self, card: &CardReport) -> Vec<String> {
        let counts = [card.drawn, card.played, card.used, card.gained];
        let rates = [card.win_rate_drawn, card.win_rate_played, card.win_rate_gained];
        let counts = counts.map(|times| format!("{:.2}", card.per_game(times)));
        self.row(card.name.clone(), counts, rates.map(or_dash))
    }

    fn row<T>(self, name: T, counts: [T; 4], rates: [T; 3]) -> Vec<T> {
        let gains = usize::from(self.has_gains);
        let counts = counts.into_iter().take(3 + gains);
        [name].into_iter().chain(counts).chain(rates.into_iter().take(2 + gains)).collect()
    }
}
