//! A profile as two short tables.

use std::fmt;

use super::{Cost, Profile};
use crate::columns::{Columns, grouped};

const ROWS: usize = 10;
/// Less is not worth a row.
const LEAST_SHARE: f64 = 0.005;
const TEXT_LETTERS: usize = 56;

fn dearest(costs: &[Cost]) -> impl Iterator<Item = &Cost> {
    costs.iter().take(ROWS).filter(|cost| cost.share >= LEAST_SHARE)
}

impl Cost {
    fn cells(&self) -> Vec<String> {
        let at = self.place.file.as_ref().zip(self.place.line);
        vec![
            format!("{:5.1}%", 100.0 * self.share),
            at.map(|(file, line)| format!("{file}:{line}")).unwrap_or_default(),
            self.place.name.clone(),
        ]
    }

    fn short_text(&self) -> String {
        match self.place.text.char_indices().nth(TEXT_LETTERS) {
            Some((end, _)) => format!("{}…", &self.place.text[..end]),
            None => self.place.text.clone(),
        }
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = Columns::new([" Share", "Line", "In", "Reads"]).flush_left(4);
        for cost in dearest(&self.lines) {
            lines.row(cost.cells().into_iter().chain([cost.short_text()]));
        }
        let mut abilities = Columns::new([" Share", "Line", "Done for"]).flush_left(3);
        dearest(&self.abilities).for_each(|cost| abilities.row(cost.cells()));
        let work = grouped(self.work.round() as u64);
        writeln!(f, "A game takes {work} units of work. These lines cost the most:\n{lines}")?;
        write!(f, "And these abilities, rules and bots, with all that they name:\n{abilities}")
    }
}
