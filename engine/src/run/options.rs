//! Offering actions, and cards with their aims.

use super::cursor::Registers;
use super::sieves::{self, Found};
use super::{Choice, ErrorKind, Fault};
use crate::limits;
use crate::rules::{PlainAim, QuickAim, Ref, Rules, Sieve, reg};
use crate::state::State;

pub(super) struct TooManyOptions;

impl From<TooManyOptions> for Fault {
    fn from(_: TooManyOptions) -> Self {
        Self::new(ErrorKind::Limit, format!("a decision has at most {} options", limits::OPTIONS))
    }
}

#[inline(always)]
pub(super) fn check(choices: &[Choice]) -> Result<(), TooManyOptions> {
    if choices.len() > limits::OPTIONS { Err(TooManyOptions) } else { Ok(()) }
}

/// False, with nothing done, if the list would have to grow.
#[inline(always)]
pub(super) fn offer_in_place(choices: &mut Vec<Choice>, choice: Choice) -> bool {
    let fits = choices.len() != choices.capacity();
    if fits {
        choices.push(choice);
    }
    fits
}

/// Offers a card with each of its aims. False, with nothing done, if it has none or they do not fit.
#[inline(always)]
pub(super) fn offer_aims_in_place(
    choices: &mut Vec<Choice>,
    action: u16,
    card: Ref,
    aims: &[Ref],
) -> bool {
    let start = choices.len();
    for &aim in aims {
        if !offer_in_place(choices, Choice { action, params: [card, aim, 0, 0] }) {
            choices.truncate(start);
            return false;
        }
    }
    !aims.is_empty()
}

/// Offers a choice with each of the items as its parameter at `place`.
#[inline(always)]
pub(super) fn offer_each_of(
    choice: Choice,
    place: u8,
    items: &[Ref],
    choices: &mut Vec<Choice>,
) -> Result<(), TooManyOptions> {
    for &item in items {
        choices.push_mut(choice).params[place as usize % limits::ACTION_PARAMS] = item;
    }
    check(choices)
}

impl State {
    /// What a seat's card may be aimed at. Empty if only code can tell.
    #[inline(always)]
    pub(super) fn quick_aims(&self, aim: QuickAim, trigger: u16, owner: Ref) -> &[Ref] {
        match aim {
            QuickAim::None => &[0],
            QuickAim::Pile { trigger: own, pile } if own == trigger => self.items_at(owner, pile),
            _ => &[],
        }
    }

    /// Offers the cards that pass a sieve's one test, until one of them needs code.
    #[inline(always)]
    pub(super) fn offer_each(
        &self,
        rules: &Rules,
        sieve: &Sieve,
        items: &[Ref],
        regs: &Registers,
        choices: &mut Vec<Choice>,
    ) -> Found {
        let (offering, passes, cell) = (&sieve.offering, sieve.first.with(regs), sieve.first.cell);
        let (action, seat) = (offering.action, regs[reg::OWNER as usize] as Ref);
        let usual = self.quick_aims(rules.program.usual_aim, offering.trigger, seat);
        let is_done = |card: Ref| {
            let Some(record) = self.records.get(card as usize) else { return false };
            if !passes(self.mostly_printed(rules, record, cell)) {
                true
            } else if record.aim == PlainAim::Usual {
                record.owner() == seat && offer_aims_in_place(choices, action, card, usual)
            } else if record.aim == PlainAim::None {
                offer_in_place(choices, Choice { action, params: [card, 0, 0, 0] })
            } else {
                record.aim == PlainAim::Never
            }
        };
        // The loop's code starts by making the test again.
        sieves::find_other(items, is_done, offering.start)
    }
}
