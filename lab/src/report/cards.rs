//! How often a card came up, and how its seat did then.

use serde::Serialize;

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
        let CardCounts { drawn, played, used } = CardCounts::total(parts.iter().copied());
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
        self.win_rate_drawn.or(self.win_rate_played.filter(|_| self.games_played > self.games / 20))
    }

    pub(super) fn per_game(&self, times: u64) -> f64 {
        times as f64 / self.games.max(1) as f64
    }
}
