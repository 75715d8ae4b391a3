//! Who beats whom, over several matches of two players.

use indexmap::IndexSet;
use serde::Serialize;

use crate::sim::{RunInfo, Tally};
use crate::stats::Rate;

#[derive(Debug, Clone, Serialize)]
pub struct Matrix {
    pub sides: Vec<String>,
    /// `win_rates[a][b]` is side `a`'s against side `b`, in either seat. None where they never met.
    pub win_rates: Vec<Vec<Option<Rate>>>,
    /// Each side's against all the others.
    pub overall: Vec<Option<Rate>>,
}

impl Matrix {
    pub(super) fn new(run: &RunInfo, tallies: &[Tally]) -> Option<Self> {
        let [one, other] = run.players()[..] else { return None };
        let pairs = run.matches.iter().map(|about| [&about.sides[one], &about.sides[other]]);
        let sides: IndexSet<&String> = pairs.flatten().collect();
        if run.matches.len() < 2 || sides.len() < 2 {
            return None;
        }
        let rate = |side: &String, against: &dyn Fn(&String) -> bool| {
            let (mut wins, mut games) = (0_u64, 0_u64);
            for (about, tally) in run.matches.iter().zip(tallies) {
                for (seat, rival) in [(one, other), (other, one)] {
                    let rival = &about.sides[rival];
                    if about.sides[seat] == *side && rival != side && against(rival) {
                        wins = wins.saturating_add(tally.wins[seat]);
                        games = games.saturating_add(tally.finished());
                    }
                }
            }
            Rate::new(wins, games)
        };
        let row = |side| sides.iter().map(|&column| rate(side, &|rival| rival == column)).collect();
        Some(Self {
            win_rates: sides.iter().map(|side| row(side)).collect(),
            overall: sides.iter().map(|side| rate(side, &|_| true)).collect(),
            sides: sides.into_iter().cloned().collect(),
        })
    }

    /// Each side with its win rates, the overall one last.
    pub(super) fn rows(&self) -> impl Iterator<Item = (&String, Vec<Option<Rate>>)> {
        let rates = self.win_rates.iter().zip(&self.overall);
        self.sides.iter().zip(rates.map(|(row, &overall)| [row, &[overall][..]].concat()))
    }
}
