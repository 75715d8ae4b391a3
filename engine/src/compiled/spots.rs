//! Where each slot lies on its board, and which lie next to it.

use std::ops::BitOrAssign;

use crate::ids::Thing;
use crate::limits;
use crate::schema::{Board, Schema};

const WORDS: usize = (limits::SLOTS as usize).div_ceil(u64::BITS as usize);

/// Some slots of one board, by their indices there.
#[derive(Debug, Clone, Copy, Default)]
pub struct SlotSet([u64; WORDS]);

impl SlotSet {
    #[inline(always)]
    pub fn add(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline(always)]
    pub fn has(&self, index: usize) -> bool {
        self.0[index / 64] & 1 << (index % 64) != 0
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & !other.0[at]))
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0 == [0; WORDS]
    }

    /// In the order of the board.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                visit(word * 64 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}

impl BitOrAssign for SlotSet {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, more)| *own |= more);
    }
}

impl FromIterator<usize> for SlotSet {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut set = Self::default();
        indices.into_iter().for_each(|index| set.add(index));
        set
    }
}

/// A slot's place.
#[derive(Debug, Clone, Copy)]
pub struct Spot {
    pub board: Board,
    /// The first slot of its board, and how far from that it is.
    pub first: Thing,
    pub index: usize,
    /// From 0.
    pub column: u8,
    pub row: u8,
    pub adjacent: SlotSet,
    pub around: SlotSet,
}

impl Spot {
    /// Another slot of the same board.
    #[inline(always)]
    pub fn slot(&self, index: usize) -> Thing {
        Thing::from_index(self.first.index() + index)
    }
}

/// The spots of all slots, which are numbered zone by zone and seat by seat.
#[derive(Debug)]
pub struct Spots {
    first_slot: usize,
    spots: Vec<Spot>,
}

impl Spots {
    pub(super) fn new(schema: &Schema) -> Self {
        // They come after `none` and the seats.
        let first_slot = 1 + schema.seats.len();
        let mut spots = Vec::new();
        for zone in schema.zones.iter().filter(|zone| zone.slots != 0) {
            let board = zone.board;
            for _ in 0..if zone.is_shared { 1 } else { schema.seats.len() } {
                let first = Thing::from_index(first_slot + spots.len());
                spots.extend((0..board.slots()).map(|index| {
                    let (column, row) = board.coordinates(index);
                    Spot {
                        board,
                        first,
                        index,
                        column: column as u8,
                        row: row as u8,
                        adjacent: board.next_to(index, board.steps()).collect(),
                        around: board.next_to(index, board.directions()).collect(),
                    }
                }));
            }
        }
        Self { first_slot, spots }
    }

    /// None for what is no slot.
    #[inline(always)]
    pub fn of(&self, slot: Thing) -> Option<&Spot> {
        self.spots.get(slot.index().wrapping_sub(self.first_slot))
    }
}
