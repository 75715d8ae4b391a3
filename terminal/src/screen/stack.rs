//! The stack, from the top: each entry has a line, or they share lines if they are too many.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::band;
use super::card::{self, Marks};
use super::ink::{self, Row, clip, clipped, paragraph};
use crate::phrases::phrase;
use crate::table::{Face, Pile};

pub fn rows(stack: &Pile, width: usize, height: usize, marks: Marks) -> Vec<Row> {
    let marks = Marks { usable: None, ..marks };
    let title = Span::from(format!(" {} ", clip(&stack.name, width / 4))).bold().reversed().blue();
    let entries = (1..).zip(&stack.spread);
    if stack.spread.is_empty() {
        let size = if stack.count == 0 {
            format!(" {}", phrase("empty"))
        } else {
            format!(" {}", stack.count)
        };
        return vec![vec![title, size.dim()].into()];
    } else if stack.spread.len() > height {
        let heads = entries.map(|(place, card)| head(place, card, marks));
        return band::chips([title.into()].into_iter().chain(heads), width, height);
    }
    let line = |(place, card): (usize, &Face)| {
        let margin = if place == 1 { title.clone() } else { " ".repeat(title.width()).into() };
        let mut row =
            Row::from_iter([margin, " ".into()].into_iter().chain(head(place, card, marks)));
        let facts = card.numbers.iter().chain(&card.states);
        let facts =
            facts.flat_map(|fact| [ink::fact(fact, crate::table::Length::Short), " ".into()]);
        let does = Vec::from_iter(facts.chain(card::rules_text(card)));
        let room = width.saturating_sub(row.width() + 2);
        row.push_span("  ");
        row.extend(paragraph(&does, room, 1).pop().unwrap_or_default());
        clipped(row, width)
    };
    entries.map(line).collect()
}

/// `1 ▼Deny → Point`.
fn head(place: usize, card: &Face, marks: Marks) -> Row {
    let mark = if marks.has(card) { '›' } else { ' ' };
    let aim =
        if card.aim.is_empty() { String::new() } else { format!(" → {}", clip(&card.aim, 30)) };
    let number = Span::styled(format!("{mark}{place} "), marks.edge(card));
    vec![number, marks.name(card, usize::MAX), aim.into()].into()
}
