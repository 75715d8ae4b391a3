//! Makes one instruction of a few that often stand together, and drops one that another answers.

use onplay_language::kinds::Traits;
use onplay_language::schema::Schema;

use super::tighten::retain;
use crate::assemble::Code;
use crate::program::{Op, Reg};

/// How far back an equal `Pick` is looked for.
const LOOK_BACK: usize = 8;

/// Addresses count from the function's start.
pub fn join_neighbors(code: &mut Code, schema: &Schema) {
    let ops = &mut code.ops;
    let mut jumps_to = vec![0_u32; ops.len() + 2];
    let entries = code.entries.iter().map(|&(address, _)| address);
    ops.iter().filter_map(|op| op.target()).chain(entries).for_each(|to| jumps_to[to.index()] += 1);
    let mut is_kept = vec![true; ops.len()];
    // Where the code starts that surely runs just before this instruction.
    let mut straight_from = 0;
    let mut at = 0;
    while at < ops.len() {
        if jumps_to[at] > 0 {
            straight_from = at;
        }
        let mut length = 1;
        if let Some(pick) = pick(&ops[at..], at).filter(|_| jumps_to[at + 1..at + 4] == [0, 0, 1]) {
            length = 4;
            jumps_to[at + length] -= 1;
            let earlier = (straight_from..at).rev().filter(|&before| is_kept[before]);
            let repeated = repeated(pick, earlier.take(LOOK_BACK).map(|before| ops[before]));
            ops[at] = repeated.unwrap_or(pick);
            is_kept[at] = !matches!(repeated, Some(Op::Copy { dst, from }) if dst == from);
        } else if let [first, second, ..] = ops[at..]
            && jumps_to[at + 1] == 0
            && let Some(both) = joined(first, second, schema)
        {
            length = 2;
            ops[at] = both;
        }
        is_kept[at + 1..at + length].fill(false);
        at += length;
    }
    if is_kept.contains(&false) {
        retain(code, &is_kept);
    }
}

/// For the four instructions of `if X is T then A else B`, which start at `at`.
fn pick(ops: &[Op], at: usize) -> Option<Op> {
    let &[
        Op::JumpUnlessTraits { of, any, to: other },
        Op::Copy { dst, from: with },
        Op::Jump { to: done },
        Op::Copy { dst: same, from: without },
    ] = ops.first_chunk()?
    else {
        return None;
    };
    let is_choice = dst == same && other.index() == at + 3 && done.index() == at + 4;
    is_choice.then_some(Op::Pick { dst, of, with, without, any })
}

/// A copy of what an equal `Pick` has left in a register. `earlier` goes backwards.
fn repeated(pick: Op, earlier: impl Iterator<Item = Op>) -> Option<Op> {
    let Op::Pick { dst, of, with, without, any } = pick else { return None };
    let mut written = Vec::<Reg>::new();
    for op in earlier {
        let from = match op {
            Op::Pick { dst, .. } | Op::Copy { dst, .. } | Op::Const { dst, .. } => dst,
            Op::Get { dst, .. } | Op::GetPlus { dst, .. } => dst,
            Op::Add { dst, .. } | Op::AddConst { dst, .. } => dst,
            Op::JumpUnlessApplies { .. } => continue,
            test if test.opposite().is_some() => continue,
            _ => return None,
        };
        if [of, with, without].contains(&from) {
            return None;
        }
        if op == (Op::Pick { dst: from, of, with, without, any }) && !written.contains(&from) {
            return Some(Op::Copy { dst, from });
        }
        written.push(from);
    }
    None
}

fn joined(first: Op, second: Op, schema: &Schema) -> Option<Op> {
    match (first, second) {
        (_, Op::JumpIfBelow { a: tested, value: 1, to }) => match first {
            Op::Subtract { dst, a, b } if dst == tested => {
                Some(Op::SubtractOrJump { dst, a, b, to })
            }
            Op::Get { dst, of, cell } if dst == tested => Some(Op::GetOrJump { dst, of, cell, to }),
            Op::GetAtMost { dst, of, cell, most } if dst == tested => {
                Some(Op::GetAtMostOrJump { dst, of, cell, most, to })
            }
            _ => None,
        },
        // All that lies in a pile out of play is a card, and no ghost.
        (
            Op::JumpUnlessApplies { of, any, none, to, .. },
            Op::JumpIfInZone { of: tested, zone, wanted: false, to: same },
        ) if of == tested && to == same && !zone.is_none() => {
            let takes_every_card = any.traits().contains(Traits::CARD)
                && !none.traits().intersects(Traits::CARD | Traits::TYPES);
            (takes_every_card && schema.zones[zone].is_pile).then_some(second)
        }
        _ => None,
    }
}
