//! The rows and cells of a CSV text, with their places in it.

use crate::limits;
use crate::pack::Pos;

/// A cell that is not empty.
#[derive(Debug)]
pub struct Cell {
    /// From 0.
    pub column: usize,
    /// Without the spaces around it.
    pub text: String,
    pub pos: Pos,
}

pub type Row = Vec<Cell>;

pub const DELIMITERS: [u8; 3] = *b",;\t";

/// Gives every row but the blank lines, or else a place and what is wrong there.
pub struct Grid<'t> {
    text: &'t str,
    file: u32,
    reader: csv::Reader<&'t [u8]>,
    record: csv::StringRecord,
}

impl<'t> Grid<'t> {
    pub fn new(text: &'t str, file: u32, delimiter: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        let reader = builder
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        Self { text, file, reader, record: csv::StringRecord::new() }
    }

    /// The reader gives no places of cells, and takes a quote that is never closed without a word.
    fn cells(&self, mut start: usize) -> Result<Row, (Pos, String)> {
        let mut row = Vec::new();
        for (column, field) in self.record.iter().enumerate() {
            let rest = self.text.get(start..).unwrap_or_default();
            let is_quoted = rest.starts_with('"');
            let len = field.len() + if is_quoted { 2 + field.matches('"').count() } else { 0 };
            let pos = Pos { file: self.file, start: start as u32, len: len.min(rest.len()) as u32 };
            let inner = rest.get(..len).and_then(|cell| cell.strip_prefix('"')?.strip_suffix('"'));
            let is_closed = || inner.is_some_and(|inner| inner.replace("\"\"", "\"") == field);
            let text = field.trim();
            if is_quoted && !is_closed() {
                return Err((pos, "this cell's quote is not closed at its end; put the whole cell in quotes, and double each quote inside it".into()));
            } else if !is_quoted && text.starts_with('"') {
                return Err((pos, "there is a space ahead of this cell's quote; remove it".into()));
            } else if !text.is_empty() && column >= limits::SHEET_COLUMNS {
                return Err((
                    pos,
                    format!("a sheet has at most {} columns", limits::SHEET_COLUMNS),
                ));
            } else if !text.is_empty() {
                row.push(Cell { column, text: text.to_owned(), pos });
            }
            start += len + 1;
        }
        Ok(row)
    }
}

impl Iterator for Grid<'_> {
    type Item = Result<Row, (Pos, String)>;

    fn next(&mut self) -> Option<Self::Item> {
        let rest = self.text.get(self.reader.position().byte() as usize..)?;
        let start = self.text.len() - rest.trim_start_matches(['\r', '\n', '\u{feff}']).len();
        self.reader.read_record(&mut self.record).ok()?.then(|| self.cells(start))
    }
}

/// `C7`, from numbers that start at 0.
pub fn name_of(row: usize, column: usize) -> String {
    let places = std::iter::successors(Some(column), |rest| (rest / 26).checked_sub(1));
    let letters = Vec::from_iter(places.map(|place| char::from(b'A' + (place % 26) as u8)));
    format!("{}{}", String::from_iter(letters.iter().rev()), row + 1)
}

/// What a spreadsheet calls the cell at this place of a table's text.
pub fn cell_name(text: &str, offset: usize) -> String {
    let delimiter = super::Header::find(text, &super::Vocabulary::usual())
        .map_or(b',', |header| header.delimiter);
    let (mut row, mut column) = (0, 0);
    let (mut is_quoted, mut is_in_quotes, mut previous) = (false, false, b'\n');
    for &byte in &text.as_bytes()[..offset.min(text.len())] {
        is_quoted |= byte == b'"' && [delimiter, b'\r', b'\n'].contains(&previous);
        match byte {
            b'"' => is_in_quotes ^= is_quoted,
            _ if is_in_quotes => {}
            b'\n' if previous == b'\r' => {}
            b'\r' | b'\n' => (row, column, is_quoted) = (row + 1, 0, false),
            _ if byte == delimiter => (column, is_quoted) = (column + 1, false),
            _ => {}
        }
        previous = byte;
    }
    name_of(row, column)
}

#[cfg(test)]
#[test]
fn cells_are_named_as_a_spreadsheet_names_them() {
    assert_eq!(
        [(0, 0), (6, 25), (9, 26), (0, 702)].map(|(row, column)| name_of(row, column)),
        ["A1", "Z7", "AA10", "AAA1"]
    );
    let text = "Set one\r\n\r\nname;text;type\r\nPup;\"a;\nb\";here";
    assert_eq!(cell_name(text, text.len() - 4), "C4");
}
