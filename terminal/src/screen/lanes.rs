//! Lanes, as columns that line up across the table.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::card::{self, Marks};
use super::ink::{self, Row, clip, fitted, paragraph};
use crate::phrases::say;
use crate::table::{Face, Length, Pile, Sort};

const WIDEST: usize = 52;
const FRAME_HEIGHT: usize = 3;
const NARROWEST_FRAME: usize = 9;

/// Each of the piles gets an equal share of the height. With `is_far`, a lane's first slots are at
/// the bottom, so that both sides fill from the middle of the table.
pub fn rows(piles: &[&Pile], width: usize, height: usize, is_far: bool, marks: Marks) -> Vec<Row> {
    let marks = Marks { usable: None, ..marks };
    let height = (height / piles.len().max(1)).max(1);
    let pile = |pile: &&Pile| {
        let mut rows = vec![Row::default(); height];
        let Sort::Lanes(board) = pile.sort else { return rows };
        let width = (width / usize::from(board.columns).max(1)).min(WIDEST);
        for (number, slots) in (1..).zip(pile.spread.chunks(usize::from(board.rows).max(1))) {
            let mut drawn = lane(number, slots, (width, height), is_far, marks);
            drawn.resize(height, Row::default());
            rows.iter_mut().zip(drawn).for_each(|(row, line)| row.extend(fitted(line, width)));
        }
        rows
    };
    piles.iter().flat_map(pile).collect()
}

fn lane(
    number: usize,
    slots: &[Face],
    (width, height): (usize, usize),
    is_far: bool,
    marks: Marks,
) -> Vec<Row> {
    let room = width.saturating_sub(1);
    let abreast = slots.len().min(2);
    let is_framed =
        height >= FRAME_HEIGHT * slots.len().div_ceil(abreast) && room >= NARROWEST_FRAME * abreast;
    let abreast = if is_framed { abreast } else { slots.len().div_ceil(height) };
    let (width, height) = (room / abreast, height / slots.len().div_ceil(abreast));
    let rank = |slots: &[Face]| {
        let mut rows = vec![Row::default(); height];
        for (place, face) in slots.iter().enumerate() {
            let label =
                Face { label: say("lane {number}", &[("number", &number)]), ..face.clone() };
            let face = if abreast == 1 { &label } else { face };
            let drawn = match is_framed {
                true => card::framed(face, width, height, marks),
                false => unframed(face, if place == 0 { "│" } else { " " }, (width, height), marks),
            };
            rows.iter_mut().zip(drawn).for_each(|(row, line)| row.extend(line));
        }
        rows
    };
    let mut ranks = Vec::from_iter(slots.chunks(abreast).map(rank));
    if is_far {
        ranks.reverse();
    }
    ranks.concat()
}

/// Its name and numbers, and below them what else there is room for.
fn unframed(
    face: &Face,
    edge: &'static str,
    (width, height): (usize, usize),
    marks: Marks,
) -> Vec<Row> {
    let room = width.saturating_sub(1);
    let mut rows = if face.is_empty_slot {
        let facts = face.numbers.iter().chain(&face.states).map(|at| ink::fact(at, Length::Short));
        vec![ink::spaced(
            [Span::styled(clip("·", room), marks.edge(face))].into_iter().chain(facts),
            " ",
        )]
    } else {
        let for_numbers = room.saturating_sub(ink::width(&face.name) + 2).max(room / 3);
        let (numbers, _) = card::numbers_within(face, for_numbers);
        let name = marks
            .name(face, room.saturating_sub(numbers.width() + usize::from(numbers.width() > 0)));
        let gap = " ".repeat(room.saturating_sub(name.width() + numbers.width()));
        let rest = [card::states(face).spans, vec![" ".into()], card::rules_text(face)].concat();
        let head = [name, gap.into()].into_iter().chain(numbers).collect();
        [head].into_iter().chain(paragraph(&rest, room, height - 1)).collect()
    };
    rows.resize(height, Row::default());
    let edge = match () {
        _ if marks.has(face) => "›".yellow().bold(),
        _ if marks.lights(face) => "*".green().bold(),
        _ => edge.dim(),
    };
    rows.into_iter()
        .map(|row| [edge.clone()].into_iter().chain(fitted(row, room)).collect())
        .collect()
}
