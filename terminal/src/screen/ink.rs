//! Fitting coloured words into a width.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::page::printable;
use crate::table::{Fact, Length, Tone};

pub type Row = Line<'static>;

pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let text = printable(text);
    text.lines().flat_map(|line| textwrap::wrap(line, width.max(1))).map(String::from).collect()
}

pub fn width(text: &str) -> usize {
    Span::from(text).width()
}

/// On one line, with `…` for what does not fit.
pub fn clip(text: &str, room: usize) -> String {
    let mut text = printable(text).replace('\n', " ");
    if width(&text) > room {
        text = text.chars().take(room).collect();
        while width(&text) >= room && text.pop().is_some() {}
        text.extend((room > 0).then_some('…'));
    }
    text
}

/// Wraps spans onto at most so many lines, and clips the last.
pub fn paragraph(spans: &[Span], room: usize, lines: usize) -> Vec<Row> {
    let text = printable(&String::from_iter(spans.iter().map(|span| &*span.content)));
    let mut rows = wrap(&text, room);
    if rows.len() > lines {
        rows = wrap(&text.replace('\n', " "), room);
    }
    if rows.len() > lines && lines > 0 {
        let shown: usize = rows[..lines - 1].iter().map(|row| inked(row).count()).sum();
        let start = inked(&text).nth(shown).unwrap_or(text.len());
        rows[lines - 1] = clip(&text[start..], room);
    }
    let mut styles = spans.iter().flat_map(|span| inked(&span.content).map(|_| span.style));
    let mut last = Style::new();
    let mut styled = |letter: char| {
        if !letter.is_whitespace() {
            last = styles.next().unwrap_or(last);
        }
        (letter, last)
    };
    rows.iter().take(lines).map(|row| runs(row.chars().map(&mut styled)).into()).collect()
}

/// Where the letters are that are still there once a text has been made printable and wrapped.
fn inked(text: &str) -> impl Iterator<Item = usize> {
    let letters = text.char_indices();
    letters.filter(|(_, letter)| !letter.is_whitespace() && !letter.is_control()).map(|at| at.0)
}

pub fn runs(letters: impl Iterator<Item = (char, Style)>) -> Vec<Span<'static>> {
    let letters = Vec::from_iter(letters);
    let runs = letters.chunk_by(|one, other| one.1 == other.1);
    runs.map(|run| Span::styled(String::from_iter(run.iter().map(|at| at.0)), run[0].1)).collect()
}

/// A row cut to a width.
pub fn clipped(row: Row, room: usize) -> Row {
    if row.width() <= room {
        return row;
    }
    let letters = row.iter().flat_map(|span| span.content.chars().map(|at| (at, span.style)));
    let text = clip(&row.to_string(), room);
    runs(text.chars().zip(letters).map(|(letter, (_, style))| (letter, style))).into()
}

/// A row cut or filled to a width.
pub fn fitted(row: Row, room: usize) -> Row {
    let mut row = clipped(row, room);
    row.push_span(" ".repeat(room.saturating_sub(row.width())));
    row
}

pub fn spaced(pieces: impl IntoIterator<Item = Span<'static>>, gap: &'static str) -> Row {
    let pieces = pieces.into_iter().filter(|piece| !piece.content.is_empty());
    pieces.flat_map(|piece| [gap.into(), piece]).skip(1).collect()
}

/// Puts pieces on as few lines as they take, and breaks none.
pub fn flow(
    pieces: impl IntoIterator<Item = Row>,
    room: usize,
    gap: &'static str,
    indent: &'static str,
) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for piece in pieces.into_iter().filter(|piece| piece.width() > 0) {
        match rows.last_mut() {
            Some(row) if row.width() + gap.len() + piece.width() <= room => {
                row.extend([gap.into()].into_iter().chain(piece));
            }
            Some(_) => rows.push([indent.into()].into_iter().chain(piece).collect()),
            None => rows.push(piece),
        }
    }
    rows
}

pub fn fact(fact: &Fact, length: Length) -> Span<'static> {
    let words = Span::from(printable(fact.words(length)).replace('\n', " "));
    match fact.tone {
        Tone::Plain => words.cyan(),
        Tone::Raised => words.green(),
        Tone::Lowered => words.light_red(),
        Tone::Status => words.magenta(),
    }
}
