//! The table as rows. Each part's height follows from the pack and the screen alone, so that nothing
//! moves as cards come and go.

use ratatui::style::{Color, Stylize};
use ratatui::text::Span;

use super::card::{self, Marks};
use super::ink::{self, Row, clip, flow, spaced};
use super::{band, grid, lanes, stack};
use crate::phrases::phrase;
use crate::table::Length::{Short, Whole};
use crate::table::{Face, Pile, Side, Sort, Table};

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
    Stack,
    /// All of a side's grids. It grows by the height of a cell.
    Grids,
    /// Lanes of several slots. They grow from two slots to a line, to one, and then to frames.
    Lanes,
    /// Lanes of one slot.
    LaneCards,
}

/// The sizes that the parts grow to, in this order, as far as all parts of a sort fit.
const GROWTH: &[(Part, usize)] = &[
    (Part::Grids, 2),
    (Part::LaneCards, 3),
    (Part::Stack, 2),
    (Part::OwnHand, 3),
    (Part::OwnTiles, 3),
    (Part::Enemies, 4),
    (Part::Board, 3),
    (Part::LaneCards, 4),
    (Part::OwnHand, 4),
    (Part::Grids, grid::RULED),
    (Part::Lanes, 2),
    (Part::Lanes, 3),
    (Part::Stack, 3),
    (Part::LongLine, 2),
    (Part::OwnHand, 5),
    (Part::OwnTiles, 5),
    (Part::Enemies, 5),
    (Part::OtherHand, 3),
    (Part::OwnHand, 6),
    (Part::Board, 4),
    (Part::Enemies, 6),
    (Part::Board, 5),
    (Part::Stack, 4),
    (Part::Grids, 4),
    (Part::LaneCards, 5),
    (Part::Lanes, 4),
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
    (Part::LaneCards, 2),
];

impl Part {
    /// The one of its own that a pile is drawn in.
    fn of(pile: &Pile) -> Option<Self> {
        match pile.sort {
            Sort::Plain | Sort::Hand => None,
            Sort::Stack => Some(Self::Stack),
            Sort::Grid(_) => Some(Self::Grids),
            Sort::Lanes(board) if board.rows == 1 => Some(Self::LaneCards),
            Sort::Lanes(_) => Some(Self::Lanes),
        }
    }

    fn piles(self, side: &Side) -> Vec<&Pile> {
        side.piles.iter().filter(|pile| Self::of(pile) == Some(self)).collect()
    }

    fn height(self, side: &Side, size: usize) -> usize {
        let piles = self.piles(side);
        let rows = piles.iter().map(|pile| match pile.sort {
            Sort::Grid(board) | Sort::Lanes(board) => usize::from(board.rows),
            _ => 1,
        });
        let rows = rows.max().unwrap_or(1);
        match self {
            Self::Grids => rows * size + usize::from(size >= grid::RULED),
            Self::Lanes if size == 2 => piles.len() * rows,
            Self::Lanes => piles.len() * rows.div_ceil(2) * size,
            Self::LaneCards => piles.len() * size,
            _ => size,
        }
    }
}

/// From the top. What is in play lies towards the middle.
fn parts(side: &Side) -> Vec<Part> {
    let room = side.room;
    let line = if room.has_board || room.has_short_line { Part::Line } else { Part::LongLine };
    let board = if room.has_line { Part::Board } else { Part::Enemies };
    let (line, board) = (room.has_line.then_some(line), room.has_board.then_some(board));
    let hand = if room.has_tiles { Part::OwnTiles } else { Part::OwnHand };
    let has = |part: Part| (!part.piles(side).is_empty()).then_some(part);
    let [stack, lanes, cards, grids] =
        [Part::Stack, Part::Lanes, Part::LaneCards, Part::Grids].map(has);
    let parts = if side.is_viewer {
        [stack, grids, cards, lanes, board, line, room.has_hand.then_some(hand)]
    } else {
        [line, room.has_open_hand.then_some(Part::OtherHand), board, lanes, cards, grids, stack]
    };
    parts.into_iter().flatten().collect()
}

/// Each part with its height.
fn shares(table: &Table, height: usize) -> Vec<(&Side, Part, usize)> {
    let each =
        table.sides.iter().flat_map(|side| parts(side).into_iter().map(move |at| (side, at, 1)));
    let mut all = Vec::from_iter(each);
    let mut grow = |wanted: &dyn Fn(&Side, Part) -> usize| {
        let grown = |&(side, part, now): &(&Side, Part, usize)| wanted(side, part).max(now);
        if all.iter().map(grown).sum::<usize>() <= height {
            all.iter_mut().for_each(|entry| entry.2 = grown(entry));
        }
    };
    // First comes as much as fits of a board at its smallest.
    for most in 2..=height {
        grow(&|side, part| part.height(side, 1).min(most));
    }
    for &(growing, size) in GROWTH {
        grow(&|side, part| if part == growing { part.height(side, size) } else { 0 });
    }
    all
}

/// At most `height` of them.
pub fn rows(table: &Table, width: usize, height: usize, marks: Marks) -> Vec<Row> {
    let drawn = shares(table, height).into_iter().flat_map(|(side, part, height)| {
        let mut rows = match part {
            Part::Line | Part::LongLine => seat(side, width, height, marks),
            Part::Enemies => band::board(with_seat(side), width, height, marks),
            Part::Board => band::board(side.spread(Sort::Plain), width, height, marks),
            Part::Stack => part
                .piles(side)
                .iter()
                .flat_map(|pile| stack::rows(pile, width, height, marks))
                .collect(),
            Part::Grids => grid::rows(&side.piles, width, height, marks),
            Part::Lanes | Part::LaneCards => {
                lanes::rows(&part.piles(side), width, height, !side.is_viewer, marks)
            }
            Part::OwnHand | Part::OwnTiles | Part::OtherHand => {
                band::hand(side.spread(Sort::Hand), width, height, marks)
            }
        };
        rows.resize(height, Row::default());
        rows
    });
    let mut rows = Vec::from_iter(drawn);
    if rows.len() > height {
        rows.drain(..rows.len() - height.saturating_sub(1));
        rows.insert(0, phrase("… there is more: look").dim().into());
    }
    rows
}

/// A seat that has no line is a card of its own, once it has something to show.
fn with_seat(side: &Side) -> Vec<Face> {
    let seat = Some(side.face.clone()).filter(|seat| !seat.states.is_empty());
    side.spread(Sort::Plain).into_iter().chain(seat).collect()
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
    let name = Span::from(format!(" {}{} ", face.sign(), clip(&face.name, width / 3)))
        .bold()
        .reversed()
        .fg(color);
    let in_play = if side.room.has_board { Vec::new() } else { side.spread(Sort::Plain) };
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
