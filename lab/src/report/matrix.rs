//! Who beats whom, over several matches of two players.

use serde::Serialize;

use crate::sim::{Overlap, Pooled, RunInfo, Tally};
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
    pub(super) fn new(run: &RunInfo, tallies: &[Tally], overlap: &Overlap) -> Option<Self> {
        let (sides, duels) = run.duels()?;
        if run.matches.len() < 2 || sides.len() < 2 {
            return None;
        }
        let rate = |side: usize, against: Option<usize>| {
            let parts = duels.iter().zip(tallies).filter_map(|(&[one, other], tally)| {
                let (own, rival) = if one.side == side { (one, other) } else { (other, one) };
                let counts = own.side == side && rival.side != side;
                (counts && against.is_none_or(|wanted| wanted == rival.side))
                    .then(|| (tally.wins[own.seat], tally.finished()))
            });
            let side = side as u32;
            let rate =
                against.map_or(Pooled::Side(side), |rival| Pooled::Against(side, rival as u32));
            overlap.rate(rate, parts)
        };
        let all = || 0..sides.len();
        Some(Self {
            win_rates: all()
                .map(|side| all().map(|rival| rate(side, Some(rival))).collect())
                .collect(),
            overall: all().map(|side| rate(side, None)).collect(),
            sides: sides.into_iter().map(String::from).collect(),
        })
    }

    /// Each side with its win rates, the overall one last.
    pub(super) fn rows(&self) -> impl Iterator<Item = (&String, Vec<Option<Rate>>)> {
        let rates = self.win_rates.iter().zip(&self.overall);
        self.sides.iter().zip(rates.map(|(row, &overall)| [row, &[overall][..]].concat()))
    }
}
