//! A comparison for a terminal.

use std::fmt::{self, Display, Formatter};

use onplay_engine::spelling::shorten;
use serde_json::Value;

use super::{Comparison, Difference};
use crate::columns::{Columns, counted, printable};

const CHANGES_SHOWN: usize = 40;

impl Display for Comparison {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let a = &self.a;
        let b = &self.b;
        let games = counted(self.games, "game");
        let title = format!("A is {} and B is {}", a.pack, b.pack);
        writeln!(f, "{}: the same {games} of each match, seed {}\n", printable(&title), a.seed)?;
        self.write_changes(f)?;
        for differences in self.differences.chunk_by(|one, next| one.r#match == next.r#match) {
            write_match(f, differences)?;
        }
        let found = self.differences.iter().filter(|difference| difference.significant).count();
        let tried = counted(self.differences.len() as u64, "measure");
        writeln!(f, "\nOf {tried}, {found} differ by more than noise.")?;
        for (version, report) in [("A", a), ("B", b)] {
            if report.total.errors > 0 {
                write!(f, "\nIn {version}:{}", report.failures())?;
            }
        }
        Ok(())
    }
}

impl Comparison {
    fn write_changes(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.changes.is_empty() {
            return writeln!(f, "The two packs say the same.");
        }
        let shown = |value: &Value| match value {
            Value::Null => "-".to_owned(),
            Value::String(text) => shorten(text),
            other => shorten(&other.to_string().replace('"', "")),
        };
        let mut table = Columns::new(["Changed", "A", "B"]).flush_left(3);
        for change in self.changes.iter().take(CHANGES_SHOWN) {
            table.row([change.path.clone(), shown(&change.a), shown(&change.b)]);
        }
        if self.changes.len() > CHANGES_SHOWN {
            table.row([format!("… {} more in --json", self.changes.len() - CHANGES_SHOWN)]);
        }
        table.fmt(f)
    }
}

fn write_match(f: &mut Formatter<'_>, differences: &[Difference]) -> fmt::Result {
    let mut table = Columns::new(["A game", "A", "B", "B - A (95% interval)", ""]);
    for each in differences.iter().filter(|each| each.is_headline || each.significant) {
        let (scale, digits, unit) = if each.is_share { (100.0, 1, "%") } else { (1.0, 2, "") };
        let [a, b] = [each.a, each.b].map(|mean| format!("{:.digits$}{unit}", mean * scale));
        let [by, low, high] =
            [each.difference, each.low, each.high].map(|by| format!("{:+.digits$}", by * scale));
        let verdict = if each.significant { "more than noise" } else { "" };
        table.row([&each.measure, &a, &b, &format!("{by} ({low} to {high})"), verdict]);
    }
    write!(f, "\n{}\n{table}", printable(&differences[0].r#match))
}
