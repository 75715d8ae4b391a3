//! Loops that pick out items without leaving one instruction.

use super::cursor::Registers;
use crate::rules::{Address, Ref, Rules, Sieve, SieveTest, Subject, Verdict};
use crate::state::State;

/// The first item that needs code, how many follow it, and where that code is.
pub(super) type Found = Option<(Ref, usize, Address)>;

/// The first item that is not done with.
#[inline(always)]
pub(super) fn find_other(items: &[Ref], mut is_done: impl FnMut(Ref) -> bool, to: Verdict) -> Found {
    let mut items = items.iter();
    let &item = items.find(|&&item| !is_done(item))?;
    Some((item, items.len(), to.address()))
}

#[inline(always)]
fn find(items: &[Ref], mut judge: impl FnMut(Ref) -> Verdict) -> Found {
    let mut items = items.iter();
    let mut verdicts = items.by_ref().map(|&item| (item, judge(item)));
    let (item, verdict) = verdicts.find(|&(_, verdict)| verdict != Verdict::DROP)?;
    Some((item, items.len(), verdict.address()))
}

impl SieveTest {
    /// The test of a value, for as long as the registers stay as they are.
    #[inline(always)]
    pub(super) fn with(&self, regs: &Registers) -> impl Fn(i64) -> bool + use<> {
        let (low, span) = (self.low.wrapping_add(regs[self.less as usize]), self.span);
        move |value| value.wrapping_sub(low) as u64 <= span
    }
}

impl State {
    #[inline(always)]
    pub(super) fn sift_by_traits(&self, rules: &Rules, sieve: &Sieve, items: &[Ref]) -> Found {
        let SieveTest { mask, span, passed, .. } = sieve.first;
        let has_any = |thing| self.record(rules, thing).traits & mask as u64 != 0;
        if span == 0 {
            find_other(items, has_any, passed)
        } else {
            find_other(items, |thing| !has_any(thing), passed)
        }
    }

    #[inline(always)]
    pub(super) fn sift_by_cell(
        &self,
        rules: &Rules,
        sieve: &Sieve,
        items: &[Ref],
        regs: &Registers,
    ) -> Found {
        let (SieveTest { cell, passed, .. }, passes) = (sieve.first, sieve.first.with(regs));
        find_other(items, |thing| !passes(self.get(rules, thing, cell)), passed)
    }

    /// The first test either decides, or is passed and leaves it to the second.
    #[inline(always)]
    pub(super) fn sift_by_two_cells(
        &self,
        rules: &Rules,
        sieve: &Sieve,
        items: &[Ref],
        regs: &Registers,
    ) -> Found {
        let (first, second) = (&sieve.first, sieve.tests.get(1)?);
        let (passes_first, passes_second) = (first.with(regs), second.with(regs));
        find(items, |thing| {
            let record = self.record(rules, thing);
            if !passes_first(self.cell_of(rules, record, first.cell)) {
                first.failed
            } else if passes_second(self.cell_of(rules, record, second.cell)) {
                second.passed
            } else {
                second.failed
            }
        })
    }

    #[inline(always)]
    pub(super) fn sift_by_all(
        &self,
        rules: &Rules,
        sieve: &Sieve,
        items: &[Ref],
        regs: &Registers,
    ) -> Found {
        find(items, |thing| {
            let (record, mut test) = (self.record(rules, thing), &sieve.first);
            loop {
                let value = match test.subject {
                    Subject::Cell => self.cell_of(rules, record, test.cell),
                    Subject::Traits => record.traits as i64 & test.mask,
                    Subject::Owner => record.owner.into(),
                };
                let verdict = if test.with(regs)(value) { test.passed } else { test.failed };
                match sieve.tests.get(verdict.0 as usize) {
                    Some(next) => test = next,
                    None => return verdict,
                }
            }
        })
    }
}
