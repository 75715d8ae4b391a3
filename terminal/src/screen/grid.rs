//! Grids of squares or hexagons, side by side. A hexagon is drawn as a brick in a wall, which has
//! the same six neighbours.

use std::ops::Range;

use onplay::{BoardInfo, BoardShape};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::card::{self, Marks};
use super::ink::{self, Row, clip, fitted, paragraph};
use crate::table::{Face, Length, Pile, Sort};

/// Widths of a cell, with its left edge.
const NARROWEST: usize = 5;
const WIDEST: usize = 16;
/// From this height on, a cell has a top edge with its coordinates.
pub const RULED: usize = 3;

pub fn rows(piles: &[Pile], width: usize, height: usize, marks: Marks) -> Vec<Row> {
    let grids = piles.iter().filter_map(|pile| match pile.sort {
        Sort::Grid(board) => Some((pile, board)),
        _ => None,
    });
    let halves = |board: BoardInfo| 2 * usize::from(board.columns) + usize::from(is_hex(board));
    let all_halves: usize = grids.clone().map(|(_, board)| halves(board)).sum();
    let tallest = grids.clone().map(|(_, board)| usize::from(board.rows)).max().unwrap_or(1);
    // Each has a right edge, and a space before the next.
    let room = (width + 1).saturating_sub(2 * grids.clone().count());
    let cell = ((2 * room / all_halves.max(1)).clamp(NARROWEST, WIDEST), (height / tallest).max(1));
    let mut rows = vec![Row::default(); height];
    for (pile, board) in grids {
        let own = (cell.0 * halves(board) / 2).min((room * halves(board)).div_ceil(all_halves)) + 1;
        let mut drawn = grid(&pile.spread, board, cell, (own, height), marks);
        drawn.resize(height, Row::default());
        rows.iter_mut().zip(drawn).for_each(|(row, line)| row.extend(fitted(line, own + 1)));
    }
    rows
}

fn is_hex(board: BoardInfo) -> bool {
    board.shape == BoardShape::Hex
}

/// Of `count` columns or rows, those that fit around the one in focus.
fn window(count: u8, fitting: usize, focus: u8) -> Range<usize> {
    let fitting = fitting.clamp(1, count.max(1).into());
    let first = usize::from(focus).saturating_sub(fitting / 2 + 1);
    let first = first.min(usize::from(count).saturating_sub(fitting));
    first..first + fitting
}

fn grid(
    faces: &[Face],
    board: BoardInfo,
    cell_size @ (cell_width, cell_height): (usize, usize),
    (width, height): (usize, usize),
    marks: Marks,
) -> Vec<Row> {
    let focus = faces.iter().find(|face| is_under_cursor(face, marks));
    let focus = focus.or_else(|| faces.iter().find(|face| marks.has(face)));
    let focus =
        focus.or_else(|| faces.iter().find(|face| face.badge.is_some_and(|at| at.is_viewers)));
    let (column, row) = focus.and_then(|face| face.at).map_or((1, 1), |at| (at.column, at.row));
    let shift = if is_hex(board) { cell_width / 2 } else { 0 };
    let columns = window(board.columns, width.saturating_sub(1 + shift) / cell_width, column);
    let has_more = columns.end < board.columns.into();
    let mut rows = Vec::new();
    let mut indent = String::new();
    for row in window(board.rows, height / cell_height, row) {
        indent = " ".repeat(shift * (row % 2));
        let mut lines = vec![Row::from(indent.clone()); cell_height];
        let start = row * usize::from(board.columns);
        for face in faces.iter().skip(start + columns.start).take(columns.len()) {
            lines
                .iter_mut()
                .zip(cell(face, cell_size, marks))
                .for_each(|(line, part)| line.extend(part));
        }
        for (place, line) in lines.iter_mut().enumerate() {
            let edge = if place == 0 && cell_height >= RULED { "┼" } else { "│" };
            line.push_span(if has_more { "…" } else { edge }.dim());
        }
        rows.extend(lines);
    }
    if cell_height >= RULED {
        let rule = format!("┼{}", "─".repeat(cell_width - 1)).repeat(columns.len());
        rows.push(format!("{indent}{rule}┼").dim().into());
    }
    rows
}

fn is_under_cursor(face: &Face, marks: Marks) -> bool {
    marks.cursor.is_some_and(|cursor| face.handles.contains(cursor))
}

/// Its left edge is `›` under the cursor, and `*` where it is lit.
fn cell(face: &Face, (width, height): (usize, usize), marks: Marks) -> Vec<Row> {
    let room = width - 1;
    let is_ruled = height >= RULED;
    let lines = height - usize::from(is_ruled);
    let coordinates = face.place.rsplit(' ').next().filter(|_| !face.is_empty_slot);
    let coordinates = Span::styled(clip(coordinates.unwrap_or(&face.name), room), marks.edge(face));
    let mut inside = match face.is_empty_slot {
        true => empty(face, (!is_ruled).then(|| coordinates.clone()), room, lines),
        false => piece(face, room, lines, marks),
    };
    inside.resize(lines, Row::default());
    let (edge, fill) = match () {
        _ if is_under_cursor(face, marks) => ("›".yellow().bold(), Style::new().reversed()),
        _ if marks.lights(face) => ("*".green().bold(), Style::new()),
        _ => ("│".dim(), Style::new()),
    };
    let rule = "─".repeat(room.saturating_sub(coordinates.width()));
    let top = is_ruled.then(|| Row::from(vec!["┼".dim(), coordinates, rule.dim()]));
    let inside = inside.into_iter().map(|line| {
        let filled = fitted(line, room).into_iter().map(|span| span.patch_style(fill));
        [edge.clone()].into_iter().chain(filled).collect()
    });
    top.into_iter().chain(inside).collect()
}

fn empty(slot: &Face, coordinates: Option<Span<'static>>, room: usize, lines: usize) -> Vec<Row> {
    let facts = slot.numbers.iter().chain(&slot.states).map(|fact| ink::fact(fact, Length::Short));
    paragraph(&ink::spaced(coordinates.into_iter().chain(facts), " ").spans, room, lines)
}

fn piece(card: &Face, room: usize, lines: usize, marks: Marks) -> Vec<Row> {
    /// Its seat's sign, and two letters.
    const SHORTEST_NAME: usize = 4;
    /// With less room for its statuses, a dot says that it has some.
    const SHORTEST_STATES: usize = 5;
    let marks = Marks { usable: None, ..marks };
    if lines == 1 {
        let (numbers, _) =
            card::numbers_within(card, room.saturating_sub(SHORTEST_NAME + 1).max(3));
        let numbers =
            Some(numbers).filter(|at| at.width() + SHORTEST_NAME < room).unwrap_or_default();
        let name = marks.name(card, room - numbers.width() - usize::from(numbers.width() > 0));
        let gap = Span::from(" ".repeat(room.saturating_sub(name.width() + numbers.width())));
        return vec![[name, gap].into_iter().chain(numbers).collect()];
    }
    let ((mut numbers, _), states) = (card::numbers_within(card, room), card::states(card));
    let spare = room.saturating_sub(numbers.width());
    if lines == 2 && states.width() > 0 && spare > 0 {
        match states.width() < spare || spare > SHORTEST_STATES {
            true => numbers
                .extend([" ".into()].into_iter().chain(ink::clipped(states.clone(), spare - 1))),
            false => numbers.push_span(format!("{:>spare$}", "•").magenta()),
        }
    }
    let mut rows = vec![marks.name(card, room).into(), numbers];
    rows.extend(paragraph(&states.spans, room, lines - rows.len()));
    rows
}
