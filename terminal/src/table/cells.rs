//! The slots of all grids as one plane, on which a cursor moves.

use onplay::Handle;

use super::{Face, Sort, Table};

/// A side's grids lie next to each other, and the sides one below another.
pub struct Cells<'a>(Vec<((i32, i32), &'a Face)>);

impl<'a> Cells<'a> {
    pub fn of(table: &'a Table) -> Self {
        let mut cells = Vec::new();
        let mut top = 0;
        for side in &table.sides {
            let (mut left, mut tallest) = (0, 0);
            for pile in &side.piles {
                let Sort::Grid(board) = pile.sort else { continue };
                cells.extend(pile.spread.iter().filter_map(|face| {
                    let at = face.at?;
                    Some(((left + i32::from(at.column), top + i32::from(at.row)), face))
                }));
                left += i32::from(board.columns);
                tallest = tallest.max(board.rows.into());
            }
            top += tallest;
        }
        Self(cells)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn face(&self, cell: usize) -> Option<&'a Face> {
        Some(self.0.get(cell)?.1)
    }

    /// The cell of a slot, or of the card in it.
    pub fn find(&self, handle: &Handle) -> Option<usize> {
        self.0.iter().position(|(_, face)| face.handles.contains(handle))
    }

    /// The viewer's first piece, or else the first cell.
    pub fn home(&self) -> usize {
        let is_own = |face: &Face| face.badge.is_some_and(|badge| badge.is_viewers);
        self.0.iter().position(|(_, face)| is_own(face)).unwrap_or(0)
    }

    /// The next cell in a direction. At an edge it is the same one.
    pub fn step(&self, cell: usize, (right, down): (i32, i32)) -> usize {
        let Some(&((x, y), _)) = self.0.get(cell) else { return cell };
        let ahead = self.0.iter().enumerate().filter_map(|(other, &((to_x, to_y), _))| {
            let (dx, dy) = (to_x - x, to_y - y);
            let (along, aside) = (dx * right + dy * down, (dx * down + dy * right).abs());
            (along > 0 && (aside == 0 || along == 1)).then_some((aside, along, other))
        });
        ahead.min().map_or(cell, |(.., other)| other)
    }
}
