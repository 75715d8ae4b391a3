//! Offering actions, and cards with their aims.

use super::{Choice, ErrorKind, Fault};
use crate::ids::{ActionId, Thing, TriggerId};
use crate::limits;
use crate::program::PrintedAim;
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
    action: ActionId,
    card: Thing,
    aims: &[Thing],
) -> bool {
    !aims.is_empty()
        && offer_each_in_place(choices, Choice::new(action, card, Thing::NONE), 1, aims)
}

/// Offers a choice with each of the items as its parameter `param`. False, with nothing done, if
/// they do not fit.
#[inline(always)]
pub(super) fn offer_each_in_place(
    choices: &mut Vec<Choice>,
    choice: Choice,
    param: u8,
    items: &[Thing],
) -> bool {
    let fits = items.len() <= choices.capacity() - choices.len();
    if fits {
        choices.extend(items.iter().map(|&item| {
            let mut choice = choice;
            choice.params[usize::from(param) % limits::ACTION_PARAMS] = item;
            choice
        }));
    }
    fits
}

impl State {
    /// What a seat's card may be aimed at. Empty if only code can tell.
    #[inline(always)]
    pub(super) fn printed_aims(
        &self,
        aim: PrintedAim,
        trigger: TriggerId,
        owner: Thing,
    ) -> &[Thing] {
        match aim {
            PrintedAim::None => &[Thing::NONE],
            PrintedAim::Pile { trigger: own, pile } if own == trigger => {
                self.items_at(owner, &pile)
            }
            PrintedAim::Pile { .. } | PrintedAim::Unknown => &[],
        }
    }
}
