//! Passes over finished code.
//!
//! Each function is first [`tighten`]ed, while its addresses count from its own start, and then
//! [`quicken`]ed, once they are final. [`complete`] runs last, over the whole program.

mod checks;
mod complete;
mod operands;
mod pairs;
mod quicken;
mod sieves;
mod tighten;

pub use checks::note_what_checks_read;
pub use complete::complete;
pub use operands::merge_operands;
pub use pairs::join_neighbors;
pub use quicken::{Context, quicken};
pub use tighten::tighten;

use crate::program::{Address, Op};

/// A function's code, whose addresses are final.
struct PlacedCode<'a> {
    ops: &'a mut [Op],
    start: Address,
}

impl PlacedCode<'_> {
    /// None for an address in another function.
    fn at(&self, address: Address) -> Option<Op> {
        self.ops.get(address.offset_from(self.start)?).copied()
    }

    fn set(&mut self, address: Address, op: Op) {
        if let Some(place) = address.offset_from(self.start).and_then(|at| self.ops.get_mut(at)) {
            *place = op;
        }
    }

    fn addresses(&self) -> impl Iterator<Item = Address> + use<> {
        let start = self.start;
        (0..self.ops.len()).map(move |offset| start.plus(offset))
    }
}
