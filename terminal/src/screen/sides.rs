//! The table as rows. Each part's height follows from the pack and the screen alone, so that nothing
//! moves as cards come and go.

use ratatui::style::{Color, Stylize};
use ratatui::text::Span;

use super::band;
use super::card::{self, Marks};
use super::ink::{self, Row, clip, flow, spaced};
use crate::table::Length::{Short, Whole};
use crate::table::{Face, Side, Table};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// A seat's name and numbers.
    Line,
    /// The same with its cards in play, for a seat that has no board.
    LongLine,
    /// The board of a passive seat, which has no line.
    Enemies,
    Board,
    OwnHand,
    OwnTiles,
    OtherHand,
}

/// The heights that the parts grow to, in this order, as far as all parts of a sort fit.
const GROWTH: &[(Part, usize)] = &[
    (Part::OwnHand, 3),
    (Part::OwnTiles, 3),
    (Part::Enemies, 4),
    (Part::Board, 3),
    (Part::OwnHand, 4),
    (Part::LongLine, 2),
    (Part::OwnHand, 5),
    (Part::OwnTiles, 5),
    (Part::Enemies, 5),
    (Part::OtherHand, 3),
    (Part::OwnHand, 6),
    (Part::Board, 4),
    (Part::Enemies, 6),
    (Part::Board, 5),
    (Part::OwnHand, 7),
    (Part::OwnHand, 8),
    (Part::Board, 6),
    (Part::Enemies, 7),
    (Part::LongLine, 3),
    (Part::OtherHand, 5),
    (Part::Line, 2),
    // Where a larger step above did not fit.
    (Part::Enemies, 3),
    (Part::Board, 2),
    (Part::OwnHand, 2),
    (Part::OtherHand, 2),
    (Part::Enemies, 2),
    (Part::LongLine, 2),
];

/// From the top. What is in play lies towards the middle.
fn parts(side: &Side) -> Vec<Part> {
    let room = side.room;
    let line = if room.has_board { Part::Line } else { Part::LongLine };
    let board = if room.has_line { Part::Board } else { Part::Enemies };
    let (line, board) = (room.has_line.then_some(line), room.has_board.then_some(board));
    let hand = if room.has_tiles { Part::OwnTiles } else { Part::OwnHand };
    let parts = if side.is_viewer {
        [board, line, room.has_hand.then_some(hand)]
    } else {
        [line, room.has_open_hand.then_some(Part::OtherHand), board]
    };
    parts.into_iter().flatten().collect()
}

/// At most `height` of them.
pub fn rows(table: &Table, width: usize, height: usize, marks: Marks) -> Vec<Row> {
    let each = table.0.iter().flat_map(|side| parts(side).into_iter().map(move |at| (side, at, 1)));
    let mut all = Vec::from_iter(each);
    for &(growing, size) in GROWTH {
        let grown =
            |&(_, part, now): &(_, Part, usize)| if part == growing { size.max(now) } else { now };
        if all.iter().map(grown).sum::<usize>() <= height {
            all.iter_mut().for_each(|entry| entry.2 = grown(entry));
        }
    }
    let drawn = all.into_iter().flat_map(|(side, part, height)| {
        let mut rows = match part {
            Part::Line | Part::LongLine => seat(side, width, height, marks),
            Part::Enemies => band::board(with_seat(side), width, height, marks),
            Part::Board => band::board(side.spread(false), width, height, marks),
            Part::OwnHand | Part::OwnTiles | Part::OtherHand => {
                band::hand(side.spread(true), width, height, marks)
            }
        };
        rows.resize(height, Row::default());
        rows
    });
    let mut rows = Vec::from_iter(drawn);
    if rows.len() > height {
        rows.drain(..rows.len() - height.saturating_sub(1));
        rows.insert(0, "… there is more: look".dim().into());
    }
    rows
}

/// A seat that has no line is a card of its own, once it has something to show.
fn with_seat(side: &Side) -> Vec<Face> {
    let seat = Some(side.face.clone()).filter(|seat| !seat.states.is_empty());
    side.spread(false).into_iter().chain(seat).collect()
}

/// In the longest wording that fits. The sizes of its piles are the first to go.
fn seat(side: &Side, width: usize, height: usize, marks: Marks) -> Vec<Row> {
    let face = &side.face;
    let color = match face.handles.first() {
        _ if marks.has(face) => Color::Yellow,
        Some(_) if side.is_viewer => Color::Green,
        Some(_) => Color::Red,
        None => Color::Blue,
    };
    let name = Span::from(format!(" {} ", clip(&face.name, width / 3))).bold().reversed().fg(color);
    let in_play = if side.room.has_board { Vec::new() } else { side.spread(false) };
    let counts = |length| {
        let counts = side.counts().into_iter().map(|count| match length {
            Whole => count,
            _ => count.replace(" pile ", " "),
        });
        spaced(counts.map(|count| Span::from(clip(&count, width)).dim()), ", ")
    };
    let pieces = |length| {
        let facts = face.numbers.iter().chain(&face.states).map(move |at| ink::fact(at, length));
        let cards =
            in_play.iter().map(move |card| card::chip(card, Marks { usable: None, ..marks }));
        [name.clone()].into_iter().chain(facts).map(Row::from).chain(cards)
    };
    let tries = [(Whole, Whole), (Whole, Short), (Short, Short)].into_iter();
    let mut tries =
        tries.map(|(facts, piles)| flow(pieces(facts).chain([counts(piles)]), width, "  ", " "));
    let fitting = tries.find(|rows| rows.len() <= height);
    fitting.unwrap_or_else(|| band::chips(pieces(Short).chain([counts(Short)]), width, height))
}
