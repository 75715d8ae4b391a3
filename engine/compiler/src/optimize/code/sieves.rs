//! Lets a loop that starts by testing its item do so without leaving one instruction.

use onplay_language::ids::{ActionId, ById, TriggerId};

use super::PlacedCode;
use crate::program::{
    Address, CellTest, Listing, Op, Read, Reg, Sharing, Sieve, SieveId, SieveKind,
};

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
        let passes_all = CellTest { span: u64::MAX, ..CellTest::default() };
        if let Some(sieve) = self.offer_alone(self.body, passes_all) {
            return Some((SieveKind::OffersAlone, sieve));
        }
        let next = self.body.next();
        let (traits, with, without) = match self.function.at(self.body)? {
            Op::JumpIfTraits { of, any, to } if of == self.item => (any, to, next),
            Op::JumpUnlessTraits { of, any, to } if of == self.item => (any, next, to),
            Op::Read { read: Read::Definition, dst, of } if of == self.item => {
                return self.definition_sieve(dst);
            }
            _ => return self.cell_sieve(),
        };
        let sieve = Sieve { traits, code: with, ..Sieve::new(self.body) };
        let is_sought = without == self.end && with != self.end && self.is_brief(with);
        is_sought.then_some((SieveKind::WithTraits, sieve))
    }

    /// For a loop that has read its item's definition into `held`. Its code tests again what passes.
    fn definition_sieve(&self, held: Reg) -> Option<(SieveKind, Sieve)> {
        let at = self.body.next();
        let (less, low, jumps_if_equal, to) = match self.function.at(at)? {
            Op::JumpIfIs { a, value, to } if a == held => (Reg::ZERO, value, true, to),
            Op::JumpIfIsNot { a, value, to } if a == held => (Reg::ZERO, value, false, to),
            Op::JumpIfEqual { a, b, wanted, to } if (a == held) != (b == held) => {
                (if a == held { b } else { a }, 0, wanted, to)
            }
            _ => return None,
        };
        let (passed, failed) = if jumps_if_equal { (to, at.next()) } else { (at.next(), to) };
        // A register below the item's may hold what the loop comes to, which a dropped item also sets.
        let is_passed_over = failed == self.end && held > self.item && less != self.item;
        let first = CellTest { low, less, ..CellTest::default() };
        (is_passed_over && passed != failed)
            .then_some((SieveKind::WithDefinition, Sieve { first, ..Sieve::new(self.body) }))
    }

    fn cell_sieve(&self) -> Option<(SieveKind, Sieve)> {
        let fork = self.fork(self.body)?;
        if fork.failed == self.end {
            if let Some(sieve) = self.offer_alone(fork.passed, fork.test) {
                return Some((SieveKind::OffersAlone, sieve));
            }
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

    /// The sieve for code that only offers the item, unless that is out with its seat.
    fn offer_alone(&self, code: Address, first: CellTest) -> Option<Sieve> {
        let offer = match (self.function.at(code)?, self.function.at(code.next())?) {
            (Op::Read { read: Read::IsOut, dst, of }, Op::JumpIfIsNot { a, value: 0, to })
                if of == self.item && a == dst && to == self.end =>
            {
                code.next().next()
            }
            _ => code,
        };
        let Op::Offer { action, params } = self.function.at(offer)? else { return None };
        (params == [self.item, Reg::ZERO, Reg::ZERO, Reg::ZERO] && offer.next() == self.end)
            .then_some(Sieve { first, action, ..Sieve::new(self.body) })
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
