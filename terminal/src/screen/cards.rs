//! The table as lines, with cards as large as there is room for.

use onplay::Handle;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::draw::wrap;
use crate::glossary::Tone;
use crate::page::printable;
use crate::table::{Face, Pile, Side, Table, is_inked};

type Row = Line<'static>;

const WIDEST_CARD: usize = 30;
const NARROWEST_CARD: usize = 15;
/// For cards whose names are short, such as tiles.
const NARROWEST_TILE: usize = 11;

/// The lines in a card's frame; rules text gets those that its facts leave. None is a card without a frame.
type Size = Option<usize>;

const FRAMED_SIZES: [Size; 6] = [Some(1), Some(2), Some(3), Some(4), Some(6), Some(9)];

pub fn lines(table: &Table, width: usize, height: usize, marked: &[Handle]) -> Vec<Row> {
    let (painter, mut blocks) = (Painter { width, marked }, Vec::new());
    for side in &table.0 {
        blocks.push((None, painter.seat(side)));
        blocks.extend(side.spread().map(|pile| (Some(pile), painter.pile(pile, None))));
    }
    // Each pile grows by a size in turn, the fullest first, for as long as all of them fit.
    let mut used: usize = blocks.iter().map(|(_, rows)| rows.len()).sum();
    let mut by_fullness: Vec<_> = blocks.iter_mut().collect();
    by_fullness.sort_by_key(|(pile, _)| std::cmp::Reverse(pile.map(|pile| pile.spread)));
    for size in FRAMED_SIZES {
        for (pile, rows) in &mut by_fullness {
            let Some(larger) = pile.map(|pile| painter.pile(pile, size)) else { continue };
            if used - rows.len() + larger.len() <= height {
                (used, *rows) = (used - rows.len() + larger.len(), larger);
            }
        }
    }
    let mut rows: Vec<Row> = blocks.into_iter().flat_map(|(_, rows)| rows).collect();
    if rows.len() > height {
        rows.truncate(height.saturating_sub(1));
        rows.push("… there is more: look".dim().into());
    }
    rows
}

struct Painter<'a> {
    width: usize,
    marked: &'a [Handle],
}

impl Painter<'_> {
    fn seat(&self, side: &Side) -> Vec<Row> {
        let name = Span::from(format!(" {} ", printable(&side.face.name))).bold().reversed();
        let color = if side.is_viewer { Color::Green } else { Color::Red };
        let name = name.fg(if self.is_marked(&side.face) { Color::Yellow } else { color });
        let words = [name].into_iter().chain(facts(&side.face)).chain([side.counts().dim()]);
        flow(words.map(Row::from), self.width, "  ", 2)
    }

    fn is_marked(&self, face: &Face) -> bool {
        face.handle.as_ref().is_some_and(|handle| self.marked.contains(handle))
    }

    fn edge(&self, face: &Face) -> Style {
        if self.is_marked(face) { Style::new().yellow().bold() } else { Style::new().dim() }
    }

    fn pile(&self, pile: &Pile, size: Size) -> Vec<Row> {
        let (cards, label) = (&pile.cards[..pile.spread], pile.label());
        let Some(lines) = size else {
            let chips = cards.iter().map(|card| self.chip(card));
            return flow(
                [format!(" {label}").dim().into()].into_iter().chain(chips),
                self.width,
                " ",
                2,
            );
        };
        let is_brief = |card: &Face| card.text.is_empty() && card.facts.len() < 2;
        let briefs =
            cards.iter().map(|card| card.title().chars().count().max(card.facts().len()) + 4);
        let widest =
            if cards.iter().all(is_brief) { briefs.max().unwrap_or(0) } else { WIDEST_CARD };
        let are_tiles = cards
            .iter()
            .all(|card| card.title().len() + 2 <= NARROWEST_TILE && card.facts.len() < 2);
        let narrowest = if are_tiles { NARROWEST_TILE } else { NARROWEST_CARD };
        let rows = cards.len().div_ceil((self.width / narrowest.min(widest)).max(1));
        let across = cards.len().div_ceil(rows);
        let width = (self.width / across).min(widest).max(label.len().min(12) + 2).max(5);
        cards.chunks(across).flat_map(|cards| self.frames(cards, &label, width, lines)).collect()
    }

    fn chip(&self, card: &Face) -> Row {
        let (edge, name) = (self.edge(card), Span::from(printable(&card.title())).bold());
        let name = if self.is_marked(card) { name.yellow() } else { name };
        let facts = facts(card)
            .enumerate()
            .flat_map(|(at, fact)| [if at == 0 { " " } else { ", " }.into(), fact]);
        [Span::styled("[", edge), name]
            .into_iter()
            .chain(facts)
            .chain([Span::styled("]", edge)])
            .collect()
    }

    /// Cards side by side, all as high as the highest. The first has their pile's label.
    fn frames(&self, cards: &[Face], mut label: &str, width: usize, lines: usize) -> Vec<Row> {
        let inner = width - 2;
        let bodies: Vec<Vec<Row>> = cards.iter().map(|at| body(at, inner, lines)).collect();
        let height = bodies.iter().map(Vec::len).max().unwrap_or(0);
        let mut rows = vec![Row::default(); height + 2];
        for (card, mut body) in cards.iter().zip(bodies) {
            let edge = |text: &str| Span::styled(text.to_owned(), self.edge(card));
            let cost = card.cost.map(|cost| format!("({cost})")).unwrap_or_default();
            let name = Span::from(clip(&card.name, inner.saturating_sub(cost.len()))).bold();
            let rule = "─".repeat(inner.saturating_sub(name.width() + cost.len()));
            let name = if self.is_marked(card) { name.yellow() } else { name };
            rows[0].extend([edge("╭"), name, edge(&rule), cost.cyan(), edge("╮")]);
            body.resize(height, Row::default());
            for (row, line) in rows[1..].iter_mut().zip(body) {
                let padding = " ".repeat(inner.saturating_sub(line.width()));
                row.extend([edge("│")].into_iter().chain(line).chain([padding.into(), edge("│")]));
            }
            rows[height + 1].push_span(edge(&format!(
                "╰{:─<inner$}╯",
                clip(std::mem::take(&mut label), inner)
            )));
        }
        rows
    }
}

fn body(card: &Face, width: usize, lines: usize) -> Vec<Row> {
    let pieces = |fact: Span<'static>| {
        wrap(&fact.content, width).into_iter().map(move |at| Span::styled(at, fact.style).into())
    };
    let mut rows = flow(facts(card).flat_map(pieces), width, "  ", 0);
    let (mut text, lines) = (wrap(&card.text, width), lines.saturating_sub(rows.len()));
    if lines > 0 && text.len() > lines {
        text[lines - 1] = clip(&text[lines - 1..].join(" "), width);
    }
    let mut tones = card.tones.iter().copied();
    rows.extend(text.iter().take(lines).map(|line| coloured(line, &mut tones)));
    rows
}

/// A line of rules text, in which the numbers that are not as printed stand out.
fn coloured(line: &str, tones: &mut impl Iterator<Item = Tone>) -> Row {
    let mut tone = |letter| is_inked(letter).then(|| tones.next()).flatten();
    let letters = Vec::from_iter(line.chars().map(|letter| match tone(letter) {
        Some(Tone::Raised) => (letter, Style::new().green().bold()),
        Some(Tone::Lowered) => (letter, Style::new().light_red().bold()),
        _ => (letter, Style::new()),
    }));
    let runs = letters.chunk_by(|one, other| one.1 == other.1);
    runs.map(|run| Span::styled(String::from_iter(run.iter().map(|at| at.0)), run[0].1)).collect()
}

fn facts(face: &Face) -> impl Iterator<Item = Span<'static>> {
    face.facts.iter().map(|fact| {
        let text = Span::from(printable(&fact.text));
        match fact.tone {
            Tone::Plain => text.cyan(),
            Tone::Raised => text.green(),
            Tone::Lowered => text.light_red(),
            Tone::Status => text.magenta(),
            Tone::Intent => text.light_yellow(),
        }
    })
}

/// Puts pieces on as few lines as they take, and breaks none.
fn flow(
    pieces: impl Iterator<Item = Row>,
    width: usize,
    gap: &'static str,
    indent: usize,
) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for piece in pieces.filter(|piece| piece.width() > 0) {
        match rows.last_mut() {
            Some(row) if row.width() + gap.len() + piece.width() <= width => {
                row.extend([gap.into()].into_iter().chain(piece));
            }
            Some(_) => rows.push([" ".repeat(indent).into()].into_iter().chain(piece).collect()),
            None => rows.push(piece),
        }
    }
    rows
}

pub fn clip(text: &str, width: usize) -> String {
    let mut text = printable(text).replace('\n', " ");
    if Span::from(&text).width() > width {
        while text.pop().is_some() && Span::from(&text).width() >= width {}
        text.push('…');
    }
    text
}
