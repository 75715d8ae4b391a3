//! Loops that pick out items, and offer cards with their aims, without leaving one instruction.

use super::lists::{self, ADVANCE};
use super::machine::WINDOW;
use super::{Choice, ErrorKind, Fault, Outcome};
use crate::limits;
use crate::rules::{Address, Offering, QuickAim, Ref, Reg, Rules, Sieve, SieveTest, Verdict};
use crate::state::{PRINTED, Record, State, flag};

/// The place of the first item that needs code, and what the sieve said of it.
type Found = Option<(usize, Verdict)>;

#[inline(always)]
pub(super) fn check(choices: &[Choice]) -> Outcome {
    #[cold]
    fn too_many() -> Fault {
        Fault::new(ErrorKind::Limit, format!("a decision has at most {} options", limits::OPTIONS))
    }
    if choices.len() > limits::OPTIONS { Err(too_many()) } else { Ok(()) }
}

/// Offers a choice with each of the items as its parameter at `place`.
#[inline(never)]
pub(super) fn offer_each_of(
    choice: Choice,
    place: u8,
    items: &[Ref],
    choices: &mut Vec<Choice>,
) -> Outcome {
    for &item in items {
        choices.push_mut(choice).params[place as usize % limits::ACTION_PARAMS] = item;
    }
    check(choices)
}

impl SieveTest {
    #[inline(always)]
    fn passes(&self, value: i64, low: i64) -> bool {
        value.wrapping_sub(low) as u64 <= self.span
    }
}

impl State {
    /// Offers a card with each of its aims, if they can be found without running code.
    #[inline(always)]
    pub(super) fn offer_aims(
        &self,
        (card, record): (Ref, &Record),
        aim: QuickAim,
        (action, trigger): (u16, u16),
        choices: &mut Vec<Choice>,
    ) -> bool {
        if u64::from(record.flags & (flag::SILENCED | flag::GRANTED)) | record.carried != 0 {
            return false;
        }
        match aim {
            QuickAim::Never => {}
            QuickAim::None => choices.push(Choice { action, params: [card, 0, 0, 0] }),
            QuickAim::Pile { trigger: own, pile } if own == trigger => {
                let aims = self.piles.get(pile.of_seat(self.holder_of(record.owner(), pile)));
                for &aim in aims {
                    choices.push(Choice { action, params: [card, aim, 0, 0] });
                }
                return !aims.is_empty();
            }
            _ => return false,
        }
        true
    }

    /// Takes items off a list until one needs code, and gives where that is.
    #[inline(always)]
    pub(super) fn sift(
        &self,
        rules: &Rules,
        sieve: &Sieve,
        (regs, item, list): (&mut [i64; WINDOW], Reg, Reg),
        space: &[Ref],
        choices: &mut Vec<Choice>,
    ) -> Option<Address> {
        let (whole, first) = (regs[list as usize], &sieve.first);
        let items = lists::items(self, space, whole);
        let (place, verdict) = match &sieve.offering {
            _ if !sieve.is_one_test => self.sift_by_all(rules, sieve, items, regs),
            _ if first.cell == 0 => self.sift_by_traits(rules, first, items),
            Some(offering) => {
                self.offer_each(rules, (first, regs[first.less as usize]), offering, items, choices)
            }
            None => self.sift_by_cell(rules, (first, regs[first.less as usize]), items),
        }?;
        (regs[item as usize], regs[list as usize]) =
            (items[place].into(), whole + (place as i64 + 1) * ADVANCE);
        verdict.address()
    }

    #[inline(never)]
    fn sift_by_traits(&self, rules: &Rules, test: &SieveTest, items: &[Ref]) -> Found {
        let (mask, wants_none) = (test.mask as u64, test.span == 0);
        let place = items
            .iter()
            .position(|&thing| (self.record(rules, thing).traits & mask == 0) == wants_none)?;
        Some((place, test.passed))
    }

    #[inline(never)]
    fn sift_by_cell(&self, rules: &Rules, (test, less): (&SieveTest, i64), items: &[Ref]) -> Found {
        let low = test.low.wrapping_add(less);
        let place =
            items.iter().position(|&thing| test.passes(self.get(rules, thing, test.cell), low))?;
        Some((place, test.passed))
    }

    #[inline(never)]
    fn offer_each(
        &self,
        rules: &Rules,
        (test, less): (&SieveTest, i64),
        offering: &Offering,
        items: &[Ref],
        choices: &mut Vec<Choice>,
    ) -> Found {
        let (low, cell) = (test.low.wrapping_add(less), test.cell as usize);
        let needs_code = |&card: &Ref| {
            let Some(record) = self.records.get(card as usize) else { return true };
            let at = record.row as usize + cell;
            let value = rules
                .schema
                .printed
                .get(at.wrapping_sub(PRINTED as usize))
                .or_else(|| self.cells.get(at));
            value.is_some_and(|&value| test.passes(value, low)) && {
                let aim = rules.program.plain_aims[record.definition as usize];
                !self.offer_aims((card, record), aim, (offering.action, offering.trigger), choices)
            }
        };
        // The loop's code starts by making the test again.
        items.iter().position(needs_code).map(|place| (place, offering.start))
    }

    #[inline(never)]
    fn sift_by_all(
        &self,
        rules: &Rules,
        sieve: &Sieve,
        items: &[Ref],
        regs: &[i64; WINDOW],
    ) -> Found {
        for (place, &thing) in items.iter().enumerate() {
            let record = self.record(rules, thing);
            let (cells, row) = match record.row.checked_sub(PRINTED) {
                Some(row) => (&rules.schema.printed[..], row as usize),
                None => (&self.cells[..], record.row as usize),
            };
            let mut test = &sieve.first;
            let verdict = loop {
                let value = if test.cell == 0 {
                    record.traits as i64 & test.mask
                } else {
                    cells[row + test.cell as usize]
                };
                let passes = test.passes(value.wrapping_sub(regs[test.less as usize]), test.low);
                let verdict = if passes { test.passed } else { test.failed };
                match sieve.tests.get(verdict.0 as usize) {
                    Some(next) => test = next,
                    None => break verdict,
                }
            };
            if verdict != Verdict::DROP {
                return Some((place, verdict));
            }
        }
        None
    }
}
