//! Lets an instruction do the work of the next as well. That one stays, for whatever jumps to it.

use super::peephole::Quickener;
use crate::rules::{Op, reg};

impl Quickener<'_> {
    pub(super) fn fuse(&mut self, index: usize) {
        self.ops[index] = match self.ops[index..] {
            [Op::Get { dst, of, cell }, Op::JumpIfBelow { a, value: 1, to }, ..] if a == dst => {
                Op::GetOrJump { dst, of, cell, to }
            }
            [Op::GetAtMost { dst, of, cell, most }, Op::JumpIfBelow { a, value: 1, to }, ..]
                if a == dst =>
            {
                Op::GetAtMostOrJump { dst, of, cell, most, to }
            }
            [
                Op::PileSize { dst, seat, first, mask, sign, base },
                Op::JumpIfBelow { a, value: 1, to },
                ..,
            ] if a == dst => Op::PileSizeOrJump { dst, seat, first, mask, sign, base, to },
            [Op::Subtract { dst, a, b }, Op::JumpIfBelow { a: tested, value: 1, to }, ..]
                if tested == dst =>
            {
                Op::SubtractOrJump { dst, a, b, to }
            }
            [
                pile @ (Op::Pile { dst, seat, first, mask: 0xff }
                | Op::OpponentsPile { dst, seat, first, mask: 0xff }),
                Op::Enter { item, list, keeps, to },
                ..,
            ] if list == dst => {
                let is_opponents = matches!(pile, Op::OpponentsPile { .. });
                Op::EnterPile { item, list, seat, first, is_opponents, keeps, to }
            }
            [
                Op::Requirements { top, of, skips: 1 },
                _,
                Op::OfferAims { card, action, to, .. },
                ..,
            ] if card == of => Op::OfferPlain { top, card, action, to },
            [Op::Copy { dst, from }, Op::OfferEach { list, action, params, place, to }, ..]
                if list == dst && !params.contains(&dst) =>
            {
                Op::OfferEach { list: from, action, params, place, to }
            }
            [
                Op::Offer { action, params: [reg::ZERO, reg::ZERO, reg::ZERO, reg::ZERO] },
                Op::Decide { stage, .. },
                ..,
            ] => Op::OfferLast { action, stage },
            [Op::Copy { dst, from }, Op::Copy { dst: second, from: second_from }, ..] => {
                Op::CopyTwo { dst, from, second, second_from }
            }
            [Op::AddConst { dst, a, value }, Op::Copy { dst: copy, from }, ..] if from == dst => {
                Op::AddConstAndCopy { dst, a, copy, value }
            }
            _ => return,
        };
    }
}
