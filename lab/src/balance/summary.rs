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
    /// The first bot's.
    pub goal: Goal,
    /// Whose win rate it is.
    pub seat: String,
    pub changes: Vec<Change>,
    /// Every match of the first bot, then of the second, and so on.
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
    /// None for the match's own.
    pub bots: Option<String>,
    pub goal: Goal,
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
        let found = &found;
        let matches = study.bots.iter().enumerate().flat_map(|(index, bot)| {
            study.matches.iter().enumerate().map(move |(place, id)| {
                let [before, after] =
                    [&found.before, &found.after].map(|scores| scores.get(index)?.get(place));
                MatchSummary {
                    id: id.clone(),
                    bots: bot.label(),
                    goal: bot.goal,
                    before: Measured::of(before),
                    after: Measured::of(after),
                    met: after.is_some_and(|score| bot.goal.is_met(score, 0.0)),
                }
            })
        });
        Self {
            version: VERSION,
            study: study.id.clone(),
            met: found.ending == Ending::Met,
            ending: found.ending,
            goal: study.bots[0].goal,
            seat,
            changes: changes.collect(),
            matches: matches.collect(),
            no_longer_played: Vec::new(),
            failure: None,
            games: found.games,
            values: found.values.clone(),
        }
    }

    /// One bot's goal, and under it that bot's matches.
    fn write_matches(&self, f: &mut fmt::Formatter<'_>, of_bot: &[MatchSummary]) -> fmt::Result {
        let Goal { win_rate, within, turns } = of_bot[0].goal;
        if let Some(bots) = &of_bot[0].bots {
            write!(f, "Played by {}, ", printable(bots))?;
        }
        let seat = printable(&self.seat);
        write!(f, "{seat} should win {} ± {:.1}", percent(win_rate), 100.0 * within)?;
        if let Some([low, high]) = turns {
            write!(f, ", in {low} to {high} turns")?;
        }
        let mut table =
            Columns::new(["Match", "Before", "Turns", "Games", "After", "Turns", "Games", ""]);
        for MatchSummary { id, before, after, met, .. } in of_bot {
            let cells = [*before, *after].into_iter().flat_map(Measured::cells);
            let mark = if *met || after.is_none() { "" } else { "missed" };
            table.row([id.clone()].into_iter().chain(cells).chain([mark.to_owned()]));
        }
        writeln!(f, ":\n{table}")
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
        writeln!(f, "Study {}\n", printable(&self.study))?;
        let mut numbers = Columns::new(["Number", "Before", "After"]);
        for Change { card, stat, before, after } in &self.changes {
            numbers.row([format!("{card}.{stat}"), before.to_string(), after.to_string()]);
        }
        match self.changes.len() {
            0 => writeln!(f, "  No number is changed.\n")?,
            _ => writeln!(f, "{numbers}")?,
        }

        for of_bot in self.matches.chunk_by(|a, b| a.bots == b.bots) {
            self.write_matches(f, of_bot)?;
        }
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
        let of_bot = |scores: &Vec<Score>| {
            Vec::from_iter(scores.iter().map(|score| percent(score.win_rate()))).join(" ")
        };
        let rates = Vec::from_iter(self.scores.iter().map(of_bot));
        if rates.is_empty() { Ok(()) } else { write!(f, "; best so far: {}", rates.join(" | ")) }
    }
}
