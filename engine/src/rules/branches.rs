//! Where an instruction may go on.

use super::{Address, Op};

impl Op {
    /// Whether the instruction after it never runs next.
    pub fn ends_path(&self) -> bool {
        matches!(
            self,
            Self::Jump { .. } | Self::Return { .. } | Self::Resume | Self::PassTurn { .. }
        )
    }

    /// The test that jumps to `to` just when this one does not jump.
    pub fn opposite(mut self, to: Address) -> Option<Self> {
        use Op::*;
        *self.target()? = to;
        Some(match self {
            JumpIfLess { a, b, to } => JumpIfAtLeast { a, b, to },
            JumpIfAtLeast { a, b, to } => JumpIfLess { a, b, to },
            JumpIfBelow { a, value, to } => JumpIfReaches { a, value, to },
            JumpIfReaches { a, value, to } => JumpIfBelow { a, value, to },
            JumpIfIs { a, value, to } => JumpIfIsNot { a, value, to },
            JumpIfIsNot { a, value, to } => JumpIfIs { a, value, to },
            JumpIfCellBelow { of, cell, value, to } => JumpIfCellReaches { of, cell, value, to },
            JumpIfCellReaches { of, cell, value, to } => JumpIfCellBelow { of, cell, value, to },
            JumpIfCellSet { of, cell, to } => JumpIfCellZero { of, cell, to },
            JumpIfCellZero { of, cell, to } => JumpIfCellSet { of, cell, to },
            JumpIfTraits { of, any, to } => JumpUnlessTraits { of, any, to },
            JumpUnlessTraits { of, any, to } => JumpIfTraits { of, any, to },
            JumpIfEqual { ref mut wanted, .. }
            | JumpIfSame { ref mut wanted, .. }
            | JumpIfCellIs { ref mut wanted, .. }
            | JumpIfCellExceeds { ref mut wanted, .. }
            | JumpIfOwner { ref mut wanted, .. }
            | JumpIfInZone { ref mut wanted, .. }
            | JumpIfInPlay { ref mut wanted, .. }
            | JumpIfEmpty { ref mut wanted, .. } => {
                *wanted = !*wanted;
                self
            }
            _ => return None,
        })
    }

    /// Where it goes most often, other than to the next instruction, if it stands at `address`.
    pub fn landing(mut self, address: Address) -> Option<Address> {
        use Op::*;
        match self {
            SkipQuiet { past: to, .. } | Drain { past: to, .. } => Some(to),
            Sift { to, .. } | OfferPile { to, .. } | OfferEach { to, .. } => Some(to),
            GetOrJump { to, .. } | GetAtMostOrJump { to, .. } | SubtractOrJump { to, .. } => {
                Some(to)
            }
            PileSizeOrJump { to, .. } | EnterPile { to, .. } | OfferPlain { to, .. } => Some(to),
            Shift { skips, .. } | Requirements { skips, .. } => {
                Some(address + 1 + u32::from(skips))
            }
            Announce { .. } => Some(address + 2),
            _ => self.target().copied(),
        }
    }

    /// The address within its own function that it may go to.
    pub fn target(&mut self) -> Option<&mut Address> {
        use Op::*;
        match self {
            Jump { to }
            | JumpIfLess { to, .. }
            | JumpIfAtLeast { to, .. }
            | JumpIfEqual { to, .. }
            | JumpIfSame { to, .. }
            | JumpIfBelow { to, .. }
            | JumpIfReaches { to, .. }
            | JumpIfIs { to, .. }
            | JumpIfIsNot { to, .. }
            | JumpIfCellBelow { to, .. }
            | JumpIfCellReaches { to, .. }
            | JumpIfCellSet { to, .. }
            | JumpIfCellZero { to, .. }
            | JumpIfTraits { to, .. }
            | JumpUnlessTraits { to, .. }
            | JumpUnlessApplies { to, .. }
            | JumpIfHeard { to, .. }
            | JumpUnlessHeard { to, .. }
            | JumpUnlessMinded { to, .. }
            | JumpIfCellIs { to, .. }
            | JumpIfCellExceeds { to, .. }
            | JumpIfOwner { to, .. }
            | JumpIfInZone { to, .. }
            | JumpIfInPlay { to, .. }
            | JumpIfEmpty { to, .. }
            | Enter { to, .. }
            | ShiftTop { to, .. }
            | OfferAims { to, .. }
            | PassTurn { to }
            | Next { to, .. }
            | Repeat { to, .. }
            | Chance { otherwise: to, .. }
            | JumpIfSpent { to, .. }
            | Dispatch { then: to, .. }
            | JumpIfChecked { to, .. }
            | Found { to, .. }
            | EndRound { to }
            | BeginOptions { to }
            | Decide { to, .. } => Some(to),
            _ => None,
        }
    }
}
