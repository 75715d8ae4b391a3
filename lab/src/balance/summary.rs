//! The table of before and after, as text and as JSON.

use std::fmt;

use serde::Serialize;

use super::{Ending, Found, Goal, Progress, Score, Stage, Study};
use crate::columns::{Columns, counted, grouped, printable};
use crate::stats::{Rate, Z95, percent};

/// The version of the JSON.
const VERSION: u32 = 1;

#[derive(Debug, Clone, Serialize)]
pub struct Summary {
    pub version: u32,
    pub study: String,
    pub met: bool,
    pub ending: Ending,
    pub goal: Goal,
    /// Whose win rate it is.
    pub seat: String,
    pub changes: Vec<Change>,
    pub matches: Vec<MatchSummary>,
    /// Cards that bots played before the changes, and never after them.
    pub no_longer_played: Vec<String>,
    /// Why a game failed with these numbers, if one did.
    pub failure: Option<String>,
    /// All that the search played.
    pub games: u64,
    /// One for each line of `tune`.
    #[serde(skip)]
    pub values: Vec<i64>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Change {
    pub card: String,
    pub stat: String,
    pub before: i64,
    pub after: i64,
}

#[derive(Debug, Clone, Serialize)]
pub struct MatchSummary {
    pub id: String,
    pub before: Option<Measured>,
    pub after: Option<Measured>,
    pub met: bool,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Measured {
    pub games: u64,
    pub win_rate: f64,
    /// The win rate's 95% Wilson interval.
    pub low: f64,
    pub high: f64,
    /// 1.96 standard errors of the win rate.
    pub margin: f64,
    pub turns: f64,
}

impl Measured {
    fn of(score: Option<&Score>) -> Option<Self> {
        let score = score.filter(|score| score.games > 0)?;
        let Rate { low, high, .. } = Rate::of(score.win_rate(), score.games as f64);
        Some(Self {
            low,
            high,
            games: score.games,
            win_rate: score.win_rate(),
            margin: Z95 * score.win_rate_error(),
            turns: score.mean_turns(),
        })
    }

    fn cells(measured: Option<Self>) -> [String; 3] {
        let Some(Self { games, win_rate, low, high, turns, .. }) = measured else {
            return ["-"; 3].map(String::from);
        };
        let rate = Rate { rate: win_rate, low, high }.to_string();
        [rate, format!("{turns:.1}"), grouped(games)]
    }
}

impl Summary {
    pub(super) fn new(study: &Study, seat: String, found: Found) -> Self {
        let values = study.tuned.iter().zip(&found.values);
        let changed = values.filter(|(tuned, value)| tuned.knob.start != **value);
        let changes = changed.map(|(tuned, &after)| Change {
            card: tuned.card.clone(),
            stat: tuned.name.clone(),
            before: tuned.knob.start,
            after,
        });
        let matches = study.matches.iter().enumerate().map(|(index, id)| MatchSummary {
            id: id.clone(),
            before: Measured::of(found.before.get(index)),
            after: Measured::of(found.after.get(index)),
            met: found.after.get(index).is_some_and(|score| study.goal.is_met(score, 0.0)),
        });
        Self {
            version: VERSION,
            study: study.id.clone(),
            met: found.ending == Ending::Met,
            ending: found.ending,
            goal: study.goal,
            seat,
            changes: changes.collect(),
            matches: matches.collect(),
            no_longer_played: Vec::new(),
            failure: None,
            games: found.games,
            values: found.values,
        }
    }

    fn verdict(&self) -> &'static str {
        match self.ending {
            Ending::Met => "The goal is met, on seeds that the search had not used.",
            Ending::NotMet => {
                "The goal is not met. These are the best numbers found: widen the ranges, tune \
                 more numbers or loosen the goal."
            }
            Ending::Stopped => {
                "Stopped early. These are the best numbers so far, and fresh seeds have not \
                 confirmed them."
            }
            Ending::Broken => "Games fail with the pack's own numbers, so nothing was searched.",
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Goal { win_rate, within, turns } = self.goal;
        let study = printable(&self.study);
        let seat = printable(&self.seat);
        write!(
            f,
            "Study {study}: {seat} should win {} ± {:.1}",
            percent(win_rate),
            100.0 * within
        )?;
        if let Some([low, high]) = turns {
            write!(f, ", in {low} to {high} turns")?;
        }
        writeln!(f, ".\n")?;

        let mut numbers = Columns::new(["Number", "Before", "After"]);
        for Change { card, stat, before, after } in &self.changes {
            numbers.row([format!("{card}.{stat}"), before.to_string(), after.to_string()]);
        }
        match self.changes.len() {
            0 => writeln!(f, "  No number is changed.\n")?,
            _ => writeln!(f, "{numbers}")?,
        }

        let mut matches =
            Columns::new(["Match", "Before", "Turns", "Games", "After", "Turns", "Games", ""]);
        for MatchSummary { id, before, after, met } in &self.matches {
            let cells = [*before, *after].into_iter().flat_map(Measured::cells);
            let mark = if *met || after.is_none() { "" } else { "missed" };
            matches.row([id.clone()].into_iter().chain(cells).chain([mark.to_owned()]));
        }
        writeln!(f, "{matches}")?;
        if !self.no_longer_played.is_empty() {
            writeln!(f, "No longer played: {}.", printable(&self.no_longer_played.join(", ")))?;
        }
        if let Some(failure) = &self.failure {
            writeln!(f, "A game failed: {failure}")?;
        }
        writeln!(f, "{}\nThe search played {}.", self.verdict(), counted(self.games, "game"))
    }
}

impl fmt::Display for Progress<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stage = match self.stage {
            Stage::Measuring => "measuring the pack",
            Stage::Surveying => "surveying",
            Stage::Trying => "trying numbers",
            Stage::Confirming => "confirming",
        };
        write!(f, "{}, {stage}", counted(self.games, "game"))?;
        let rates = Vec::from_iter(self.scores.iter().map(|score| percent(score.win_rate())));
        if rates.is_empty() { Ok(()) } else { write!(f, "; best so far: {}", rates.join(" ")) }
    }
}
