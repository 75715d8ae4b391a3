//! The result of a rating, as JSON and as text.

use std::fmt;

use serde::Serialize;

use super::lineup::Measure;
use super::{Count, Rater};
use crate::columns::{Columns, counted};
use crate::sim::{MatchInfo, Matchup};

const VERSION: u32 = 1;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Ratings {
    pub version: u32,
    pub pack: String,
    pub seat: String,
    pub zone: String,
    pub copies: usize,
    pub against: Option<String>,
    /// Without one, worths are percentage points of the seat's win rate.
    pub stat: Option<String>,
    /// The stat is a score of which less is better, so a worth is how much less.
    #[serde(skip)]
    is_lower_better: bool,
    pub games: u64,
    pub seed: u64,
    pub matches: Vec<MatchInfo>,
    /// The best first.
    pub cards: Vec<Rating>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Rating {
    pub id: String,
    /// The mean over the matches, with its 95% interval.
    pub worth: f64,
    pub low: f64,
    pub high: f64,
    /// In the order of `matches`.
    pub by_match: Vec<f64>,
    /// Seeds that are left out because one of their games failed.
    pub errors: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_error: Option<String>,
}

impl Rating {
    fn new(id: &str, count: Count, matches: usize) -> Self {
        let spread = count.total.spread(count.seeds);
        let worth = spread.mean / matches as f64;
        let margin = spread.margin(count.seeds) / matches as f64;
        let mean = |at| count.by_match.get(at).map_or(0.0, |&sum| sum as f64 / count.seeds as f64);
        let rounded = |value: f64| (value * 1000.0).round() / 1000.0 + 0.0;
        Self {
            id: id.to_owned(),
            worth: rounded(worth),
            low: rounded(worth - margin),
            high: rounded(worth + margin),
            by_match: (0..matches).map(mean).map(rounded).collect(),
            errors: count.failed,
            first_error: count.first_failure.map(|(_, error)| error),
        }
    }

    /// Whether its interval leaves out 0.
    pub fn is_beyond_noise(&self) -> bool {
        self.low > 0.0 || self.high < 0.0
    }
}

impl Ratings {
    pub(super) fn new(Rater { rules, request, lineup }: &Rater, counts: Vec<Count>) -> Self {
        let counted = lineup.cards.iter().zip(counts);
        let rated = counted.map(|((id, matchups), count)| Rating::new(id, count, matchups.len()));
        let mut cards = Vec::from_iter(rated);
        cards.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        Self {
            version: VERSION,
            pack: rules.name().to_owned(),
            seat: rules.schema.seats[lineup.seat].id.clone(),
            zone: lineup.zone.clone(),
            copies: request.copies,
            against: request.against.clone(),
            stat: request.stat.clone(),
            is_lower_better: matches!(lineup.measure, Measure::Score { sign: ..0 }),
            games: request.games,
            seed: request.seed,
            matches: lineup.without.iter().map(Matchup::info).collect(),
            cards,
        }
    }

    pub fn has_errors(&self) -> bool {
        self.cards.iter().any(|card| card.errors > 0)
    }
}

impl fmt::Display for Ratings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seat, zone, copies, .. } = self;
        let unit = match &self.stat {
            Some(stat) if self.is_lower_better => {
                format!("how much lower {seat}'s {stat} is at the end")
            }
            Some(stat) => format!("{seat}'s {stat} at the end"),
            None => format!("percentage points of {seat}'s win rate"),
        };
        let against = self.against.as_ref().map(|id| format!(" in place of {id}"));
        writeln!(
            f,
            "Worth of {copies} more in {seat}.{zone}{}, in {unit}.",
            against.unwrap_or_default()
        )?;
        let pairs = counted(self.games, "pair");
        let matches = self.matches.len();
        let noun = if matches == 1 { "match" } else { "matches" };
        writeln!(f, "{pairs} of games for each card in {matches} {noun}.\n")?;
        let mut table = Columns::new(["Card", "Worth", "95% interval", "Best in", ""]);
        for card in self.cards.iter().filter(|card| card.errors < self.games) {
            let best = card.by_match.iter().zip(&self.matches).max_by(|a, b| a.0.total_cmp(b.0));
            table.row([
                card.id.as_str(),
                &format!("{:+.2}", card.worth),
                &format!("{:+.2} to {:+.2}", card.low, card.high),
                best.map_or("", |(_, each)| each.id.as_str()),
                if card.is_beyond_noise() { "" } else { "within noise" },
            ]);
        }
        write!(f, "{table}")?;
        for card in &self.cards {
            if let Some(error) = &card.first_error {
                let seeds = counted(card.errors, "seed");
                writeln!(f, "\n{}: {seeds} failed and left out. The first: {error}", card.id)?;
            }
        }
        Ok(())
    }
}
