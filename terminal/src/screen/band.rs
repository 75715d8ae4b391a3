//! Cards side by side in a band of a fixed height: in frames, or as a list where those would be too
//! narrow to read.

use ratatui::style::Stylize;

use super::card::{self, Marks};
use super::ink::{Row, clipped, flow};
use crate::phrases::phrase;
use crate::table::Face;

/// Widths of frames.
const WIDEST: usize = 26;
const WIDEST_OF_ONE_LINE: usize = 44;
const WIDEST_WITH_INTENT: usize = 60;
const WIDEST_TILE: usize = 16;
const NARROWEST_TO_READ: usize = 13;
const ROOMY: usize = 17;
const NARROWEST_IN_PLAY: usize = 9;
const NARROWEST_TILE: usize = 5;
const EMPTY_SLOT: usize = 3;

const NARROWEST_LISTED: usize = 20;
const TALLEST: usize = 7;

pub fn hand(cards: Vec<Face>, width: usize, height: usize, marks: Marks) -> Vec<Row> {
    if cards.is_empty() {
        return vec![format!(" {}", phrase("No cards in hand.")).dim().into()];
    }
    let narrowest = if are_tiles(&cards) { NARROWEST_TILE } else { NARROWEST_TO_READ };
    let is_crowded = cards.len() * if has_text(&cards) { narrowest + 2 } else { narrowest } > width;
    let cards = if is_crowded { stacked(cards) } else { cards };
    rows(&cards, narrowest, width, height, marks)
}

pub fn board(cards: Vec<Face>, width: usize, height: usize, marks: Marks) -> Vec<Row> {
    let has_slots = cards.iter().any(|card| card.is_empty_slot || card.handles.len() > 1);
    let is_crowded = !has_slots && cards.len() * NARROWEST_TO_READ > width;
    let cards = if is_crowded { stacked(cards) } else { cards };
    let narrowest = if are_tiles(&cards) { NARROWEST_TILE } else { NARROWEST_IN_PLAY };
    rows(&cards, narrowest, width, height, Marks { usable: None, ..marks })
}

/// Whether most have nothing to read but a name, such as a letter.
fn are_tiles(cards: &[Face]) -> bool {
    2 * cards.iter().filter(|card| card.is_tile()).count() > cards.len()
}

fn has_text(cards: &[Face]) -> bool {
    cards.iter().any(|card| !card.text.is_empty())
}

/// Equal cards as one: `3× Strike`.
fn stacked(cards: Vec<Face>) -> Vec<Face> {
    let mut stacks: Vec<(Face, Vec<onplay::Handle>)> = Vec::new();
    for mut card in cards {
        let handles = std::mem::take(&mut card.handles);
        match stacks.iter_mut().find(|(known, _)| *known == card) {
            Some((_, known)) => known.extend(handles),
            None => stacks.push((card, handles)),
        }
    }
    let counted = |(card, handles): (Face, Vec<_>)| match handles.len() {
        0 | 1 => Face { handles, ..card },
        copies => Face { handles, name: format!("{copies}× {}", card.name), ..card },
    };
    stacks.into_iter().map(counted).collect()
}

/// At most `height` of them.
fn rows(cards: &[Face], narrowest: usize, width: usize, height: usize, marks: Marks) -> Vec<Row> {
    let fits = |cards: &[Face], least: usize| widths(cards, width, height).0 >= least;
    let halves = cards.chunks(cards.len().div_ceil(2).max(1));
    let is_cramped =
        !fits(cards, if narrowest == NARROWEST_TO_READ { ROOMY - 1 } else { narrowest });
    if is_cramped && height >= 8 && halves.clone().all(|at| fits(at, narrowest)) {
        let sizes =
            halves.clone().next().map(|first| widths(first, width, height)).unwrap_or_default();
        halves.flat_map(|half| frames(half, sizes, height / 2, marks)).collect()
    } else if height >= 3 && fits(cards, narrowest) {
        frames(cards, widths(cards, width, height), height.min(TALLEST), marks)
    } else {
        list(cards, width, height, marks)
    }
}

/// Of a card and of an empty slot. They are equal while the cards have room enough.
fn widths(cards: &[Face], width: usize, height: usize) -> (usize, usize) {
    let has_intent = cards.iter().any(|card| card.intent.is_some());
    let widest = if are_tiles(cards) {
        WIDEST_TILE
    } else if has_intent {
        WIDEST_WITH_INTENT
    } else if has_text(cards) && height <= 3 {
        WIDEST_OF_ONE_LINE
    } else {
        WIDEST
    };
    let even = (width / cards.len().max(1)).min(widest);
    let empty = cards.iter().filter(|card| card.is_empty_slot).count();
    if empty == 0 || empty == cards.len() || even >= widest.min(ROOMY) {
        return (even, even);
    }
    let full = (width.saturating_sub(empty * EMPTY_SLOT) / (cards.len() - empty)).min(widest);
    (full, (width - full * (cards.len() - empty)) / empty)
}

fn frames(cards: &[Face], (full, empty): (usize, usize), height: usize, marks: Marks) -> Vec<Row> {
    let mut rows = vec![Row::default(); height];
    for card in cards {
        let width = if card.is_empty_slot { empty } else { full }.max(EMPTY_SLOT);
        for (row, line) in rows.iter_mut().zip(card::framed(card, width, height, marks)) {
            row.extend(line);
        }
    }
    rows
}

/// Down each column, and then across. With too many for that, only their names and numbers.
fn list(cards: &[Face], width: usize, height: usize, marks: Marks) -> Vec<Row> {
    let column = width / cards.len().div_ceil(height.max(1)).max(1);
    if column < NARROWEST_LISTED || height < 2 || !has_text(cards) {
        return chips(cards.iter().map(|card| card::chip(card, marks)), width, height);
    }
    let mut rows = vec![Row::default(); height];
    for (place, card) in cards.iter().enumerate() {
        let is_last_of_row = place + height >= cards.len();
        let width = if is_last_of_row { width - place / height * column } else { column };
        rows[place % height].extend(card::listed(card, width, marks));
    }
    rows
}

/// As many as fit, and a sign if there are more.
pub fn chips(pieces: impl Iterator<Item = Row>, width: usize, height: usize) -> Vec<Row> {
    let mut rows = flow(pieces, width, " ", " ");
    let is_cut = rows.len() > height;
    rows.truncate(height);
    if let Some(last) = rows.last_mut().filter(|_| is_cut) {
        *last = clipped(last.clone(), width.saturating_sub(2));
        last.push_span(" …".dim());
    }
    rows.into_iter().map(|row| clipped(row, width)).collect()
}
