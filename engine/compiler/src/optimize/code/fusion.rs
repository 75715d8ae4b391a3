//! Lets an instruction do the work of the next as well. That one stays, for whatever jumps to it.

use crate::program::{Op, Reg, Sharing};

pub(super) fn fuse(ops: &mut [Op]) {
    for at in 0..ops.len() {
        if let Some(op) = fused(&ops[at..]) {
            ops[at] = op;
        }
    }
}

/// What may take the place of the first of these.
fn fused(ops: &[Op]) -> Option<Op> {
    Some(match *ops {
        [Op::Get { dst, of, cell }, Op::JumpIfBelow { a, value: 1, to }, ..] if a == dst => {
            Op::GetOrJump { dst, of, cell, to }
        }
        [Op::GetAtMost { dst, of, cell, most }, Op::JumpIfBelow { a, value: 1, to }, ..]
            if a == dst =>
        {
            Op::GetAtMostOrJump { dst, of, cell, most, to }
        }
        [
            Op::PileSize { dst, seat, first, sharing, sign, base },
            Op::JumpIfBelow { a, value: 1, to },
            ..,
        ] if a == dst => Op::PileSizeOrJump { dst, seat, first, sharing, sign, base, to },
        [Op::Subtract { dst, a, b }, Op::JumpIfBelow { a: tested, value: 1, to }, ..]
            if tested == dst =>
        {
            Op::SubtractOrJump { dst, a, b, to }
        }
        [
            pile @ (Op::Pile { dst, seat, first, sharing: Sharing::PerSeat }
            | Op::OpponentsPile { dst, seat, first, sharing: Sharing::PerSeat }),
            Op::EnterLoop { item, list, keeps, to },
            ..,
        ] if list == dst => {
            let is_opponents = matches!(pile, Op::OpponentsPile { .. });
            Op::EnterPile { item, list, seat, first, is_opponents, keeps, to }
        }
        [Op::RequirementsOrJump { top, of, .. }, _, Op::OfferAims { card, action, to, .. }, ..]
            if card == of =>
        {
            Op::OfferIfUnaimed { top, card, action, to }
        }
        [Op::Copy { dst, from }, Op::OfferEach { list, action, params, param, to }, ..]
            if list == dst && !params.contains(&dst) =>
        {
            Op::OfferEach { list: from, action, params, param, to }
        }
        [Op::Offer { action, params }, Op::Decide { stage, .. }, ..]
            if params.iter().all(|&param| param == Reg::ZERO) =>
        {
            Op::OfferLast { action, stage }
        }
        [Op::Copy { dst, from }, Op::Copy { dst: second, from: second_from }, ..] => {
            Op::CopyTwo { dst, from, second, second_from }
        }
        [Op::AddConst { dst, a, value }, Op::Copy { dst: copy, from }, ..] if from == dst => {
            Op::AddConstAndCopy { dst, a, copy, value }
        }
        _ => return None,
    })
}
