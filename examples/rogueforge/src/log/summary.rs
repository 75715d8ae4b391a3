//! Counts of verdicts and fallbacks, by kind.

use std::fmt;

use serde::Serialize;

use super::Entry;
use crate::budget::Verdict;
use crate::content::{Kind, word};

/// From this share of fallbacks on, the forge is not doing its job.
const HIGH_FALLBACK_RATE: f64 = 0.25;
const FEWEST_TO_JUDGE_BY: u64 = 4;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Rates {
    pub accepted: u64,
    pub repaired: u64,
    pub rejected: u64,
    pub served: u64,
    pub fallbacks: u64,
}

impl Rates {
    pub const HEADINGS: [&str; 6] =
        ["Fallback rate", "Served", "Candidates", "Accepted", "Repaired", "Rejected"];

    pub fn candidates(&self) -> u64 {
        self.accepted + self.repaired + self.rejected
    }

    pub fn fallback_rate(&self) -> String {
        percent(self.fallbacks, self.served)
    }

    pub fn falls_back_often(&self) -> bool {
        self.served >= FEWEST_TO_JUDGE_BY
            && self.fallbacks as f64 >= HIGH_FALLBACK_RATE * self.served as f64
    }

    /// What goes under [`Self::HEADINGS`].
    pub fn cells(&self) -> [String; 6] {
        let share = |count| percent(count, self.candidates());
        [
            self.fallback_rate(),
            self.served.to_string(),
            self.candidates().to_string(),
            share(self.accepted),
            share(self.repaired),
            share(self.rejected),
        ]
    }
}

/// Never rounds something to nothing.
fn percent(part: u64, whole: u64) -> String {
    match 100.0 * part as f64 / whole as f64 {
        _ if whole == 0 => "–".into(),
        share if part > 0 && share < 0.5 => "<1%".into(),
        share => format!("{share:.0}%"),
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Summary {
    pub all: Rates,
    by_kind: [Rates; Kind::ALL.len()],
}

impl Summary {
    pub fn add(&mut self, entry: &Entry) {
        let kind = match entry {
            Entry::Candidate(candidate) => candidate.want.kind(),
            Entry::Served(served) => served.kind,
        };
        for rates in [&mut self.all, &mut self.by_kind[kind as usize]] {
            match entry {
                Entry::Candidate(candidate) => match candidate.verdict {
                    Verdict::Accept => rates.accepted += 1,
                    Verdict::Repair => rates.repaired += 1,
                    Verdict::Reject => rates.rejected += 1,
                },
                Entry::Served(served) => {
                    rates.served += 1;
                    rates.fallbacks += u64::from(served.fallback.is_some());
                }
            }
        }
    }

    pub fn of(&self, kind: Kind) -> Rates {
        self.by_kind[kind as usize]
    }

    /// A row for each kind, and one for all.
    pub fn rows(&self) -> impl Iterator<Item = (String, Rates)> {
        Kind::ALL
            .map(|kind| (word(kind), self.of(kind)))
            .into_iter()
            .chain([("all".into(), self.all)])
    }

    /// Looks at each kind too, since one that always fails can hide in a good total.
    pub fn warning(&self) -> Option<String> {
        let (kind, rates) = self.rows().filter(|(_, rates)| rates.falls_back_often()).last()?;
        let (rate, Rates { fallbacks, served, .. }) = (rates.fallback_rate(), rates);
        Some(format!("High fallback rate ({kind}): {rate}, or {fallbacks} of {served} served."))
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let headings = (String::new(), Rates::HEADINGS.map(String::from));
        let rows = self.rows().map(|(kind, rates)| (kind, rates.cells()));
        for (kind, cells) in [headings].into_iter().chain(rows) {
            write!(f, "{kind:<10}")?;
            for (cell, heading) in cells.iter().zip(Rates::HEADINGS) {
                write!(f, "  {cell:>0$}", heading.len())?;
            }
            writeln!(f)?;
        }
        self.warning().map_or(Ok(()), |warning| writeln!(f, "{warning}"))
    }
}
