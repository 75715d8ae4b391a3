//! Drops jumps that do nothing, and code that is never reached.

use crate::assemble::Code;
use crate::program::{Address, Op};

/// How many jumps are followed from one place. Jumps may form a ring, and real runs are shorter.
const JUMPS_FOLLOWED: usize = 12;

/// Dropping code leaves new jumps to jumps, which a second round finds.
const ROUNDS: usize = 2;

/// Addresses count from the function's start.
pub fn tighten(code: &mut Code) {
    for _ in 0..ROUNDS {
        thread_jumps(&mut code.ops);
        let entries = code.entries.iter().map(|&(address, _)| address);
        let Reached { mut is_kept, is_target } = reached(&code.ops, entries);
        drop_idle_jumps(&mut code.ops, &mut is_kept, &is_target);
        if !is_kept.contains(&false) {
            break;
        }
        retain(code, &is_kept);
    }
}

/// A jump to a jump goes straight on, and a jump to the end of a path becomes that end.
fn thread_jumps(ops: &mut [Op]) {
    for at in 0..ops.len() {
        let mut op = ops[at];
        if let Some(target) = op.target_mut() {
            for _ in 0..JUMPS_FOLLOWED {
                let Some(&Op::Jump { to }) = ops.get(target.index()) else { break };
                *target = to;
            }
        }
        if let Op::Jump { to } = op
            && let Some(&end @ (Op::Return { .. } | Op::ReturnToStage)) = ops.get(to.index())
        {
            op = end;
        }
        ops[at] = op;
    }
}

/// By instruction.
struct Reached {
    is_kept: Vec<bool>,
    is_target: Vec<bool>,
}

fn reached(ops: &[Op], entries: impl Iterator<Item = Address>) -> Reached {
    let mut is_kept = vec![false; ops.len()];
    let mut is_target = vec![false; ops.len() + 1];
    let mut open = Vec::with_capacity(ops.len());
    open.extend(entries.chain([Address::from_index(0)]));
    while let Some(start) = open.pop() {
        is_target[start.index()] = true;
        for (op, is_kept) in ops.iter().zip(&mut is_kept).skip(start.index()) {
            if std::mem::replace(is_kept, true) {
                break;
            }
            open.extend(op.target());
            if op.ends_path() {
                break;
            }
        }
    }
    Reached { is_kept, is_target }
}

/// Drops a jump to the next instruction, and a test that is made twice. A test that only hops over
/// a jump is turned round, and takes that jump's place.
fn drop_idle_jumps(ops: &mut [Op], is_kept: &mut [bool], is_target: &[bool]) {
    let mut next_kept = ops.len();
    for at in (0..ops.len()).rev() {
        if !is_kept[at] {
            continue;
        }
        let hops_over_next = |to: Address, is_kept: &[bool]| {
            is_kept.get(at + 2..to.index()).is_some_and(|between| !between.contains(&true))
        };
        let op = ops[at];
        match (op, ops.get(at + 1).copied().filter(|_| next_kept == at + 1)) {
            (Op::Jump { to }, _) if (at + 1..=next_kept).contains(&to.index()) => {
                is_kept[at] = false;
            }
            (Op::JumpUnlessHeard { .. }, Some(next)) if op == next => is_kept[at] = false,
            (_, Some(Op::Jump { to }))
                if !is_target[at + 1]
                    && op.target().is_some_and(|own| hops_over_next(own, is_kept)) =>
            {
                if let Some(mut opposite) = op.opposite() {
                    opposite.target_mut().into_iter().for_each(|target| *target = to);
                    ops[at] = opposite;
                    is_kept[at + 1] = false;
                }
            }
            _ => {}
        }
        if is_kept[at] {
            next_kept = at;
        }
    }
}

/// Removes the other instructions.
pub(super) fn retain(code: &mut Code, is_kept: &[bool]) {
    let ops = &mut code.ops;
    let mut new_addresses = Vec::with_capacity(ops.len() + 1);
    let mut count = 0;
    for &is_kept in is_kept.iter().chain([&false]) {
        new_addresses.push(Address::from_index(count));
        count += usize::from(is_kept);
    }
    let mut is_kept = is_kept.iter();
    ops.retain(|_| is_kept.next() == Some(&true));
    ops.iter_mut().filter_map(Op::target_mut).for_each(|to| *to = new_addresses[to.index()]);
    code.renumber(|address| new_addresses[address.index()]);
}
