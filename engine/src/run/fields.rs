//! What a computed field's value depends on.

use super::Rules;
use crate::aspects::Aspects;
use crate::program::{Op, Read, Reg};
use crate::types::Ty;

impl Rules {
    /// The cells that a computed field reads, if it changes only with a write to the thing that has
    /// it or a move of that thing. That is so if its code has no way to come by another thing.
    pub fn own_cells_read_by_field(&self, entry: usize) -> Option<Aspects> {
        let field = self.program.fields[entry];
        if matches!(field.ty, Ty::Thing(_) | Ty::List(_)) {
            return None;
        }
        let mut reads = Aspects::empty();
        let mut seen = rustc_hash::FxHashSet::default();
        let mut open = vec![field.address];
        while let Some(address) = open.pop() {
            let op = self.code.op(address.index()).filter(|op| self.stays_with_own_thing(**op))?;
            reads |= op.reads(&self.schema);
            let next = (!op.ends_path()).then(|| address.next());
            open.extend(op.landing(address).into_iter().chain(next).filter(|&at| seen.insert(at)));
        }
        Some(reads)
    }

    fn stays_with_own_thing(&self, mut op: Op) -> bool {
        let mut names_owner = false;
        op.map_registers(|reg| {
            names_owner |= reg == Reg::OWNER;
            reg
        });
        !names_owner
            && match op {
                Op::Get { cell, .. } | Op::GetOrJump { cell, .. } => {
                    !self.schema.attrs[cell].ty.is_entity()
                }
                Op::Read { read, .. } => {
                    matches!(read, Read::Definition | Read::CardType | Read::Zone)
                }
                Op::JumpIfInZone { .. } | Op::JumpIfInPlay { .. } => true,
                Op::List { .. } => false,
                _ => Aspects::CELLS.contains(op.reads(&self.schema)),
            }
    }
}
