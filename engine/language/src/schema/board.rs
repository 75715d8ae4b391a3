//! How a zone's slots lie: in a row, in lanes, or on a grid.

use crate::pack::defs::GridShape;

/// Slots are counted from 0 here, as are columns and rows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Board {
    pub layout: Layout,
    pub columns: u8,
    pub rows: u8,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    Row,
    /// Each column is one, and its slots are numbered together.
    Lanes,
    Grid(GridShape),
}

/// A place on axes along which every line is straight. On a hex grid they are slanted.
pub type Point = (i32, i32);

const SIDES: [Point; 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];
const SIDES_AND_CORNERS: [Point; 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
const HEX_SIDES: [Point; 6] = [(0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)];

impl Board {
    pub fn slots(self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    fn is_hex(self) -> bool {
        self.layout == Layout::Grid(GridShape::Hex)
    }

    /// A slot's column and row.
    #[inline]
    pub fn coordinates(self, slot: usize) -> (i32, i32) {
        let (slot, columns, rows) = (slot as i32, i32::from(self.columns), i32::from(self.rows));
        match self.layout {
            Layout::Lanes => (slot / rows, slot % rows),
            Layout::Row | Layout::Grid(_) => (slot % columns, slot / columns),
        }
    }

    /// None past the edge.
    #[inline]
    pub fn slot(self, (column, row): (i32, i32)) -> Option<usize> {
        let (columns, rows) = (i32::from(self.columns), i32::from(self.rows));
        ((0..columns).contains(&column) && (0..rows).contains(&row)).then(|| match self.layout {
            Layout::Lanes => column * rows + row,
            Layout::Row | Layout::Grid(_) => row * columns + column,
        } as usize)
    }

    #[inline]
    pub fn point(self, slot: usize) -> Point {
        let (column, row) = self.coordinates(slot);
        (if self.is_hex() { column - (row >> 1) } else { column }, row)
    }

    #[inline]
    pub fn slot_at(self, (x, y): Point) -> Option<usize> {
        self.slot((if self.is_hex() { x + (y >> 1) } else { x }, y))
    }

    /// The ways to a slot that is one step away.
    #[inline]
    pub fn steps(self) -> &'static [Point] {
        match self.layout {
            Layout::Grid(GridShape::Hex | GridShape::Diagonal) => self.directions(),
            Layout::Grid(GridShape::Square) | Layout::Row | Layout::Lanes => &SIDES,
        }
    }

    /// The ways to a slot that touches, which are also those in which a line may go.
    #[inline]
    pub fn directions(self) -> &'static [Point] {
        if self.is_hex() { &HEX_SIDES } else { &SIDES_AND_CORNERS }
    }

    /// The slots that lie in these directions from one.
    #[inline]
    pub fn next_to(self, slot: usize, ways: &'static [Point]) -> impl Iterator<Item = usize> {
        let (x, y) = self.point(slot);
        ways.iter().filter_map(move |(dx, dy)| self.slot_at((x + dx, y + dy)))
    }

    pub fn distance(self, from: usize, to: usize) -> i32 {
        let (dx, dy) = self.offset(from, to);
        match self.layout {
            Layout::Grid(GridShape::Hex) => dx.abs().max(dy.abs()).max((dx + dy).abs()),
            Layout::Grid(GridShape::Diagonal) => dx.abs().max(dy.abs()),
            Layout::Grid(GridShape::Square) | Layout::Row | Layout::Lanes => dx.abs() + dy.abs(),
        }
    }

    fn offset(self, from: usize, to: usize) -> Point {
        let [(x, y), (to_x, to_y)] = [from, to].map(|slot| self.point(slot));
        (to_x - x, to_y - y)
    }

    /// The slots after `from`, through the other and on to the edge; none unless that is straight.
    pub fn line(self, from: usize, through: usize) -> impl Iterator<Item = usize> {
        let (dx, dy) = self.offset(from, through);
        let length = dx.abs().max(dy.abs());
        let way = (dx.signum(), dy.signum());
        let is_straight =
            self.directions().contains(&way) && (way.0 * length, way.1 * length) == (dx, dy);
        let (x, y) = self.point(from);
        let along = move |steps: i32| self.slot_at((x + way.0 * steps, y + way.1 * steps));
        (1..).take_while(move |_| is_straight).map_while(along)
    }

    /// The slot that a mirror would show: across the middle row, or else the middle of the one row.
    pub fn across(self, slot: usize) -> Option<usize> {
        let (column, row) = self.coordinates(slot);
        match self.layout {
            Layout::Row => self.slot((i32::from(self.columns) - 1 - column, row)),
            Layout::Lanes | Layout::Grid(_) => self.slot((column, i32::from(self.rows) - 1 - row)),
        }
    }
}
