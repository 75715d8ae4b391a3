//! Tables and numbers as text for a terminal.

use std::fmt;

use unicode_width::UnicodeWidthStr;

/// Lines up cells under their headings. The first column is flush left, the others flush right.
#[derive(Debug, Clone)]
pub struct Columns {
    rows: Vec<Vec<String>>,
    flush_left: usize,
}

impl Columns {
    pub fn new(headings: impl IntoIterator<Item = impl fmt::Display>) -> Self {
        let mut columns = Self { rows: Vec::new(), flush_left: 1 };
        columns.row(headings);
        columns
    }

    /// Sets the first `count` columns flush left.
    pub fn flush_left(self, count: usize) -> Self {
        Self { flush_left: count, ..self }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = impl fmt::Display>) {
        self.rows.push(cells.into_iter().map(|cell| printable(&cell.to_string())).collect());
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut widths = vec![0; self.rows.iter().map(Vec::len).max().unwrap_or(0)];
        for row in &self.rows {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = cell.width().max(*width);
            }
        }
        for row in &self.rows {
            let mut line = String::new();
            for (column, cell) in row.iter().enumerate() {
                let gap = " ".repeat(widths[column] - cell.width());
                let left = column < self.flush_left;
                line.extend(if left { ["  ", cell, &gap] } else { ["  ", &gap, cell] });
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

/// Text from a pack, without the control characters that would steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 game`, `2,000 games`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_and_control_characters_keep_columns_straight() {
        let mut columns = Columns::new(["Card", "Played"]);
        columns.row(["狼王子", "7"]);
        columns.row(["a\x1bb", &grouped(12_005)]);
        assert_eq!(columns.to_string(), "  Card    Played\n  狼王子       7\n  a b     12,005\n");
    }
}
