//! Notes what each check reads, so that it only runs after that has changed.

use onplay_language::aspects::Aspects;
use onplay_language::schema::Schema;

use crate::program::{Op, Program};

/// A check looks for something between its `JumpIfChecked` and its `CheckFound`.
pub fn note_what_checks_read(ops: &mut [Op], schema: &Schema, program: &mut Program) {
    program.checks_read = Aspects::empty();
    let mut start = None;
    for at in 0..ops.len() {
        match (ops[at], start) {
            (Op::JumpIfChecked { .. }, _) => start = Some(at),
            (Op::CheckFound { check, .. }, Some(skip)) => {
                // `self` and `owner` are the active seat.
                let reads =
                    ops[skip + 1..at].iter().fold(Aspects::TURN, |all, op| all | op.reads(schema));
                if let Op::JumpIfChecked { aspects, .. } = &mut ops[skip] {
                    *aspects = reads;
                }
                program.abilities[check].reads = reads;
                program.checks_read |= reads;
            }
            _ => {}
        }
    }
}
