//! Lets a loop that starts by testing its item do so without leaving one instruction.

use super::peephole::Quickener;
use crate::rules::{Address, CellTest, Listing, Op, Reg, Sieve, SieveKind, reg};

/// A loop's item, its first instruction and its `Next`.
#[derive(Clone, Copy)]
struct Loop {
    item: Reg,
    body: Address,
    end: Address,
}

/// A test of a cell of the item, and where it goes if that passes and if it fails.
type Fork = (CellTest, Address, Address);

impl Quickener<'_> {
    pub(super) fn sift(&mut self, index: usize) {
        let Op::Next { item, list, to: body } = self.ops[index] else { return };
        let end = self.start + index as Address;
        if let Some(Op::List { listing: Listing::EveryDefinition, .. }) =
            self.at(body.wrapping_sub(2))
        {
            return;
        }
        let found = self.sieve_of(Loop { item, body, end });
        let (Some((kind, found)), Some(sieves)) = (found, &mut self.sieves) else { return };
        let sieve = sieves.len() as u32;
        sieves.push(Sieve { body, ..found });
        self.ops[index] = Op::Sift { item, list, kind, sieve, to: end + 1 };
        let entry = (body - self.start).checked_sub(1).map(|before| &mut self.ops[before as usize]);
        if let Some(entry) = entry
            && let Op::Enter { item: first, list: rest, keeps: false, to } = *entry
            && (first, rest) == (item, list)
        {
            *entry = Op::Sift { item, list, kind, sieve, to };
            self.offer_pile(body - 1);
        }
    }

    /// Lets the instruction that takes a seat's pile also offer it, where that is what follows.
    fn offer_pile(&mut self, entry: Address) {
        if let Some(Op::Pile { dst, seat, first, mask: 0xff }) = self.at(entry.wrapping_sub(1))
            && let Some(Op::Sift { list, kind: SieveKind::Offers, sieve, to, .. }) = self.at(entry)
            && dst == list
        {
            self.ops[(entry - 1 - self.start) as usize] =
                Op::OfferPile { list, seat, first, sieve, to };
        }
    }

    fn sieve_of(&self, within: Loop) -> Option<(SieveKind, Sieve)> {
        let Loop { item, body, end } = within;
        let (traits, with, without) = match self.at(body)? {
            Op::JumpIfTraits { of, any, to } if of == item => (any, to, body + 1),
            Op::JumpUnlessTraits { of, any, to } if of == item => (any, body + 1, to),
            _ => return self.cell_sieve(within),
        };
        let (kind, code) = match (with == end, without == end) {
            (true, false) => (SieveKind::WithoutTraits, without),
            (false, true) => (SieveKind::WithTraits, with),
            _ => return None,
        };
        self.is_brief(code, within).then_some((kind, Sieve { traits, code, ..Sieve::default() }))
    }

    fn cell_sieve(&self, within: Loop) -> Option<(SieveKind, Sieve)> {
        let (first, passed, failed) = self.fork(within.body, within)?;
        // The loop's own code starts by making the tests again.
        let again = Sieve { first, code: within.body, ..Sieve::default() };
        if failed == within.end {
            let (action, trigger) = self.offering(passed, within)?;
            return Some((SieveKind::Offers, Sieve { action, trigger, ..again }));
        }
        let either = |first, code, otherwise| {
            let (second, passed, failed) = self.fork(otherwise, within)?;
            (passed == code && failed == within.end && self.is_brief(code, within))
                .then_some((SieveKind::EitherCell, Sieve { first, second, code, ..again }))
        };
        either(first, passed, failed).or_else(|| either(first.opposite(), failed, passed))
    }

    /// Whether code only lists the item or leaves the loop, as it does for the few that are sought.
    fn is_brief(&self, code: Address, within: Loop) -> bool {
        !(within.body..=within.end).contains(&code)
            || matches!(self.at(code), Some(Op::Push { .. } | Op::Jump { .. }))
    }

    /// If it can drop the item, that is where it goes when it fails.
    fn fork(&self, address: Address, within: Loop) -> Option<Fork> {
        let between = |cell, low: i64, high: i64| CellTest {
            cell,
            less: reg::ZERO,
            low,
            span: high.abs_diff(low),
        };
        let (of, test, jumps_if_passed, to) = match self.at(address)? {
            Op::JumpIfCellZero { of, cell, to } => (of, between(cell, 0, 0), true, to),
            Op::JumpIfCellSet { of, cell, to } => (of, between(cell, 0, 0), false, to),
            Op::JumpIfCellIs { of, cell, value, wanted, to } => {
                (of, between(cell, value.into(), value.into()), wanted, to)
            }
            Op::JumpIfCellReaches { of, cell, value, to } => {
                (of, between(cell, value, i64::MAX), true, to)
            }
            Op::JumpIfCellBelow { of, cell, value, to } => {
                (of, between(cell, value, i64::MAX), false, to)
            }
            Op::JumpIfCellExceeds { of, cell, bound, wanted, to } if bound != within.item => {
                (of, CellTest { less: bound, ..between(cell, 1, i64::MAX) }, wanted, to)
            }
            _ => return None,
        };
        let (passed, failed) = if jumps_if_passed { (to, address + 1) } else { (address + 1, to) };
        let is_own = (within.body..within.end).contains(&address) && of == within.item;
        (is_own && test.span != u64::MAX && passed != failed).then(|| {
            if passed == within.end {
                (test.opposite(), failed, passed)
            } else {
                (test, passed, failed)
            }
        })
    }

    /// The action and the trigger, if all that some code does is to offer the item with its aims.
    fn offering(&self, code: Address, Loop { item, end, .. }: Loop) -> Option<(u16, u16)> {
        let skipped = match (self.at(code)?, self.at(code + 1)) {
            (Op::Requirements { of, skips: 1, .. }, Some(Op::JumpIfIs { to, .. }))
                if (of, to) == (item, end) =>
            {
                2
            }
            _ if self.has_requirements => return None,
            _ => 0,
        };
        match self.at(code + skipped)? {
            Op::OfferAims { card, action, trigger, to } if (card, to) == (item, end) => {
                Some((action, trigger))
            }
            _ => None,
        }
    }
}
