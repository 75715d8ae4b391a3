//! Merges the instruction that makes an operand into the one that reads it.

use onplay_language::ids::ZoneId;
use onplay_language::number::Math;

use super::tighten::retain;
use crate::assemble::Code;
use crate::program::{Op, Read, Reg, Sign};

pub fn merge_operands(code: &mut Code) {
    let ops = &mut code.ops;
    let mut is_kept = vec![true; ops.len()];
    let is_operand =
        |at: usize| code.operands.binary_search_by_key(&at, |address| address.index()).is_ok();
    let mut has_merged = false;
    for at in 0..ops.len() {
        // Taking the opponent's pile would keep its size from being read directly.
        let is_counted = is_operand(at) && matches!(ops.get(at + 1), Some(Op::Count { .. }));
        let mut earlier = (0..at).rev().filter(|_| !is_counted);
        ops[at] = alone(ops[at]).unwrap_or(ops[at]);
        while let Some(before) = earlier.find(|&before| is_kept[before])
            && is_operand(before)
            && let Some(both) = merged(ops[before], ops[at])
        {
            ops[at] = both;
            is_kept[before] = false;
            has_merged = true;
        }
    }
    if has_merged {
        retain(code, &is_kept);
    }
}

/// Common arithmetic has instructions of its own.
fn alone(op: Op) -> Option<Op> {
    let Op::Math { math, dst, a, b } = op else { return None };
    Some(match math {
        Math::Add => Op::Add { dst, a, b },
        Math::Subtract => Op::Subtract { dst, a, b },
        Math::Min => Op::Min { dst, a, b },
        Math::Max if b == Reg::ZERO => Op::MaxConst { dst, a, value: 0 },
        _ => return None,
    })
}

fn merged(operand: Op, reader: Op) -> Option<Op> {
    match operand {
        Op::Const { dst, value } => with_constant(dst, value, reader),
        Op::Get { dst, of, cell } => with_cell(dst, of, cell, reader),
        Op::Read { read, dst, of } => with_read(dst, of, read, reader),
        Op::Pile { dst: pile, seat, first, sharing } => match reader {
            Op::Count { dst, list } if list == pile => {
                Some(Op::PileSize { dst, seat, first, sharing, sign: Sign::Plus, base: 0 })
            }
            _ => None,
        },
        _ => None,
    }
}

fn with_constant(held: Reg, value: i64, reader: Op) -> Option<Op> {
    Some(match reader {
        Op::Add { dst, a, b } if b == held => Op::AddConst { dst, a, value },
        Op::Subtract { dst, a, b } if b == held => {
            Op::AddConst { dst, a, value: value.checked_neg()? }
        }
        Op::Math { math: Math::Multiply, dst, a, b } if b == held => {
            Op::MultiplyConst { dst, a, value }
        }
        Op::Math { math: Math::Max, dst, a, b } if b == held => Op::MaxConst { dst, a, value },
        _ => return None,
    })
}

fn with_cell(held: Reg, of: Reg, cell: onplay_language::ids::Cell, reader: Op) -> Option<Op> {
    let is = |value: i64, wanted, to| {
        Some(Op::JumpIfCellIs { of, cell, value: value.try_into().ok()?, wanted, to })
    };
    Some(match reader {
        Op::AddConst { dst, a, value } if a == held => Op::GetPlus { dst, of, cell, value },
        Op::Min { dst, a, b } if b == held => Op::GetAtMost { dst, of, cell, most: a },
        Op::JumpIfIs { a, value: 0, to } if a == held => Op::JumpIfCellZero { of, cell, to },
        Op::JumpIfIsNot { a, value: 0, to } if a == held => Op::JumpIfCellSet { of, cell, to },
        Op::JumpIfIs { a, value, to } if a == held => is(value, true, to)?,
        Op::JumpIfIsNot { a, value, to } if a == held => is(value, false, to)?,
        Op::JumpIfBelow { a, value, to } if a == held => {
            Op::JumpIfCellBelow { of, cell, value, to }
        }
        Op::JumpIfReaches { a, value, to } if a == held => {
            Op::JumpIfCellReaches { of, cell, value, to }
        }
        Op::JumpIfLess { a, b, to } if b == held => {
            Op::JumpIfCellExceeds { of, cell, bound: a, wanted: true, to }
        }
        Op::JumpIfAtLeast { a, b, to } if b == held => {
            Op::JumpIfCellExceeds { of, cell, bound: a, wanted: false, to }
        }
        _ => return None,
    })
}

fn with_read(held: Reg, of: Reg, read: Read, reader: Op) -> Option<Op> {
    let (tested, wanted) = match reader {
        Op::JumpIfIsNot { .. } => (reader.opposite()?, false),
        _ => (reader, true),
    };
    Some(match (read, tested) {
        (Read::IsInPlay, Op::JumpIfIs { a, value: 0, to }) if a == held => {
            Op::JumpIfInPlay { of, wanted: !wanted, to }
        }
        (Read::Zone, Op::JumpIfIs { a, value, to }) if a == held => {
            Op::JumpIfInZone { of, zone: ZoneId::new(value.try_into().ok()?), wanted, to }
        }
        (
            Read::Owner,
            Op::JumpIfEqual { a, b, wanted, to } | Op::JumpIfSame { a, b, wanted, to },
        ) if a == held || b == held => {
            Op::JumpIfOwner { of, seat: if a == held { b } else { a }, wanted, to }
        }
        (Read::Opponent, Op::Pile { dst, seat, first, sharing }) if seat == held => {
            Op::OpponentsPile { dst, seat: of, first, sharing }
        }
        _ => return None,
    })
}
