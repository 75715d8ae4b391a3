//! A coarse map of a game's state, so that a write wakes only the layers and checks that read it.

use bitflags::bitflags;

use crate::ids::{Cell, ZoneId};

bitflags! {
    /// Zones share their bits with each other, and so do cells. That only wakes too much.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
    pub struct Aspects: u64 {
        /// What layers always depend on: which `Ongoing` abilities there are, and who still plays.
        const ALWAYS = 1;
        /// Whose turn it is.
        const TURN = 1 << 1;
        /// Where any card is.
        const POSITIONS = 1 << 2;
        const ZONES = (1 << 13) - (1 << 3);
        /// Which card is in which slot.
        const SLOTS = 1 << 13;
        /// What has happened this turn.
        const HISTORY = 1 << 14;
        /// Which abilities things have, and how often they have used them.
        const ABILITIES = 1 << 15;
        const CELLS = (1 << 63) - (1 << 16);
        /// Which seat holds a card.
        const OWNERS = 1 << 63;
    }
}

impl Aspects {
    #[inline]
    pub const fn of_zone(zone: ZoneId) -> Self {
        Self::ZONES.share(zone.raw() as u32)
    }

    #[inline]
    pub const fn of_cell(cell: Cell) -> Self {
        Self::CELLS.share(cell.raw() as u32)
    }

    /// One bit out of a run of them.
    #[inline(always)]
    const fn share(self, number: u32) -> Self {
        let run = self.bits();
        Self::from_bits_retain(1 << (run.trailing_zeros() + number % run.count_ones()))
    }
}
