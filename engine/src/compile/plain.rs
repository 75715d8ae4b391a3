//! What the plain mode writes differently. Each optimisation elsewhere asks [`Compiler::optimizes`].

use super::Compiler;
use crate::rules::{Address, Mode, Op};

impl Compiler<'_> {
    pub(super) fn optimizes(&self) -> bool {
        self.program.mode == Mode::Optimized
    }
}

/// Whether an instruction only jumps over work that would come to nothing.
pub fn only_skips_work(op: &Op) -> bool {
    matches!(
        op,
        Op::JumpUnlessHeard { .. } | Op::JumpUnlessMinded { .. } | Op::JumpIfChecked { .. }
    )
}

/// Whether an instruction may change the game, so that the layers are worked out anew after it.
pub fn may_change_game(op: &Op) -> bool {
    use Op::*;
    matches!(
        op,
        Write { .. }
            | Commit { .. }
            | ChangeStat { .. }
            | FillPool { .. }
            | AddStatus { .. }
            | RemoveStatus { .. }
            | AddAbility { .. }
            | Silence { .. }
            | Move { .. }
            | Create { .. }
            | Become { .. }
            | Shuffle { .. }
            | Settle
            | CountUse { .. }
            | Gather { .. }
            | EndWatch
            | Linger { .. }
            | BeginTurn
            | EndTurn
    )
}

/// Has each `Drain` of a function that starts at `start` go on to the very next instruction.
pub fn link_drains(ops: &mut [Op], start: Address) {
    for (next, op) in (start + 1..).zip(ops) {
        if let Op::Drain { past, .. } = op {
            *past = next;
        }
    }
}
