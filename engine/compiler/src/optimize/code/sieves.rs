//! Lets a loop that starts by testing its item do so without leaving one instruction.

use onplay_language::ids::{ActionId, ById, TriggerId};

use super::PlacedCode;
use crate::program::{Address, CellTest, Listing, Op, Reg, Sharing, Sieve, SieveId, SieveKind};

pub(super) fn add_sieves(
    function: &mut PlacedCode,
    sieves: &mut ById<SieveId, Sieve>,
    has_requirements: bool,
) {
    for end in function.addresses() {
        let Some(Op::NextItem { item, list, to: body }) = function.at(end) else { continue };
        let entry = body.previous();
        // A sieve passes every definition on untested, so it would only slow such a loop.
        if let Some(Op::List { listing: Listing::EveryDefinition, .. }) =
            function.at(entry.previous())
        {
            continue;
        }
        let within = Loop { function, item, body, end, has_requirements };
        let Some((kind, sieve)) = within.sieve() else { continue };
        let is_upper_bound = sieve.first.is_upper_bound();
        let sieve = sieves.push(sieve);
        function.set(end, Op::Sift { item, list, kind, sieve, to: end.next() });
        if let Some(Op::EnterLoop { item: first, list: rest, keeps: false, to }) =
            function.at(entry)
            && first == item
            && rest == list
        {
            function.set(entry, Op::Sift { item, list, kind, sieve, to });
            if is_upper_bound {
                offer_pile(function, entry);
            }
        }
    }
}

/// Lets the instruction that takes a seat's pile also offer it, where that is what follows.
fn offer_pile(function: &mut PlacedCode, entry: Address) {
    if let Some(Op::Pile { dst, seat, first, sharing: Sharing::PerSeat }) =
        function.at(entry.previous())
        && let Some(Op::Sift { list, kind: SieveKind::Offers, sieve, to, .. }) = function.at(entry)
        && dst == list
    {
        function.set(entry.previous(), Op::OfferPile { list, seat, first, sieve, to });
    }
}

struct Loop<'a> {
    function: &'a PlacedCode<'a>,
    item: Reg,
    /// Its first instruction, and its `NextItem`.
    body: Address,
    end: Address,
    has_requirements: bool,
}

/// A test of a cell of the item, and where it leads.
#[derive(Clone, Copy)]
struct Fork {
    test: CellTest,
    passed: Address,
    failed: Address,
}

impl Fork {
    fn opposite(self) -> Self {
        Self { test: self.test.opposite(), passed: self.failed, failed: self.passed }
    }
}

impl Loop<'_> {
    fn sieve(&self) -> Option<(SieveKind, Sieve)> {
        let next = self.body.next();
        let (traits, with, without) = match self.function.at(self.body)? {
            Op::JumpIfTraits { of, any, to } if of == self.item => (any, to, next),
            Op::JumpUnlessTraits { of, any, to } if of == self.item => (any, next, to),
            _ => return self.cell_sieve(),
        };
        let sieve = Sieve { traits, code: with, ..Sieve::new(self.body) };
        let is_sought = without == self.end && with != self.end && self.is_brief(with);
        is_sought.then_some((SieveKind::WithTraits, sieve))
    }

    fn cell_sieve(&self) -> Option<(SieveKind, Sieve)> {
        let fork = self.fork(self.body)?;
        if fork.failed == self.end {
            let (action, trigger) = self.offering(fork.passed)?;
            // For a card that it cannot offer, the loop's own code makes the test again.
            let sieve = Sieve { first: fork.test, action, trigger, ..Sieve::new(self.body) };
            return Some((SieveKind::Offers, sieve));
        }
        let sieve = self.either(fork).or_else(|| self.either(fork.opposite()))?;
        Some((SieveKind::EitherCell, sieve))
    }

    /// The sieve for a test that, if it fails, is followed by a second with the same aim.
    fn either(&self, first: Fork) -> Option<Sieve> {
        let second = self.fork(first.failed)?;
        let code = first.passed;
        (second.passed == code && second.failed == self.end && self.is_brief(code)).then_some(
            Sieve { first: first.test, second: second.test, code, ..Sieve::new(self.body) },
        )
    }

    /// Whether code only lists the item or leaves the loop, as it does for the few that are sought.
    fn is_brief(&self, code: Address) -> bool {
        !(self.body..=self.end).contains(&code)
            || matches!(self.function.at(code), Some(Op::Push { .. } | Op::Jump { .. }))
    }

    /// If the test can drop the item, it is turned so that it does that by failing.
    fn fork(&self, address: Address) -> Option<Fork> {
        let between = |cell, low: i64, high: i64| CellTest {
            cell,
            less: Reg::ZERO,
            low,
            span: high.abs_diff(low),
        };
        let (of, test, jumps_if_passed, to) = match self.function.at(address)? {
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
            Op::JumpIfCellExceeds { of, cell, bound, wanted, to } if bound != self.item => {
                (of, CellTest { less: bound, ..between(cell, 1, i64::MAX) }, wanted, to)
            }
            _ => return None,
        };
        let next = address.next();
        let (passed, failed) = if jumps_if_passed { (to, next) } else { (next, to) };
        let is_own = (self.body..self.end).contains(&address) && of == self.item;
        // A test that everything passes has no opposite.
        let is_real = test.span != u64::MAX && passed != failed;
        let fork = Fork { test, passed, failed };
        (is_own && is_real).then(|| if passed == self.end { fork.opposite() } else { fork })
    }

    /// The action and the trigger, if all that some code does is to offer the item with its aims.
    fn offering(&self, code: Address) -> Option<(ActionId, TriggerId)> {
        let offer = match (self.function.at(code)?, self.function.at(code.next())) {
            (Op::RequirementsOrJump { of, to: offer, .. }, Some(Op::JumpIfIs { to, .. }))
                if of == self.item && to == self.end =>
            {
                offer
            }
            _ if self.has_requirements => return None,
            _ => code,
        };
        match self.function.at(offer)? {
            Op::OfferAims { card, action, trigger, to } if card == self.item && to == self.end => {
                Some((action, trigger))
            }
            _ => None,
        }
    }
}
