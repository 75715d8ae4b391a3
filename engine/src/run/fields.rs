//! What a computed field's value depends on.

use super::Rules;
use crate::aspects::Aspects;
use crate::program::{Op, Read, Reg};
use crate::types::Ty;

impl Rules {
    /// Whether a computed field can change with no write to the thing that has it, and no move of
    /// that thing. It cannot if its code has no way to come by another thing.
    pub fn field_reads_others(&self, entry: usize) -> bool {
        let field = self.program.fields[entry];
        if matches!(field.ty, Ty::Thing(_) | Ty::List(_)) {
            return true;
        }
        let mut seen = rustc_hash::FxHashSet::default();
        let mut open = vec![field.address];
        while let Some(address) = open.pop() {
            let op = self.code.op(address.index()).filter(|op| self.stays_with_own_thing(**op));
            let Some(op) = op else { return true };
            let next = (!op.ends_path()).then(|| address.next());
            open.extend(op.landing(address).into_iter().chain(next).filter(|&at| seen.insert(at)));
        }
        false
    }

    fn stays_with_own_thing(&self, mut op: Op) -> bool {
        let mut names_owner = false;
        op.map_registers(|reg| {
            names_owner |= reg == Reg::OWNER;
            reg
        });
        !names_owner
            && match op {
                Op::Get { cell, .. } => !self.schema.attrs[cell].ty.is_entity(),
                Op::Read { read, .. } => {
                    matches!(read, Read::Definition | Read::CardType | Read::Zone)
                }
                Op::JumpIfInZone { .. } | Op::JumpIfInPlay { .. } => true,
                Op::List { .. } => false,
                _ => Aspects::CELLS.contains(op.reads(&self.schema)),
            }
    }
}
