//! Offering actions, and cards with their aims.

use super::{Choice, ErrorKind, Fault};
use crate::limits;
use crate::rules::{QuickAim, Ref};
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
    !aims.is_empty()
        && offer_each_in_place(choices, Choice { action, params: [card, 0, 0, 0] }, 1, aims)
}

/// Offers a choice with each of the items as its parameter at `place`. False, with nothing done, if
/// they do not fit.
#[inline(always)]
pub(super) fn offer_each_in_place(
    choices: &mut Vec<Choice>,
    choice: Choice,
    place: u8,
    items: &[Ref],
) -> bool {
    let fits = items.len() <= choices.capacity() - choices.len();
    if fits {
        choices.extend(items.iter().map(|&item| {
            let mut choice = choice;
            choice.params[place as usize % limits::ACTION_PARAMS] = item;
            choice
        }));
    }
    fits
}

impl State {
    /// What a seat's card may be aimed at. Empty if only code can tell.
    #[inline(always)]
    pub(super) fn quick_aims(&self, aim: QuickAim, trigger: u16, owner: Ref) -> &[Ref] {
        match aim {
            QuickAim::None => &[0],
            QuickAim::Pile { trigger: own, pile } if own == trigger => self.items_at(owner, &pile),
            _ => &[],
        }
    }
}
