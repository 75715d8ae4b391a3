//! What a seat may know. [`Viewer`] defines it, as `docs/hidden.md` does in words.
//!
//! Views and events ask a `Viewer` what to show. Whatever runs a pack's code for a seat runs it on
//! a copy that is built from the `Viewer`'s answers alone: a [`Dealer`] fills in the rest at random
//! for bots, and [`Guesses`] tries several fillings for previews. A [`Witness`] keeps what a seat
//! has seen earlier, which a dealer goes by.

mod appearance;
mod deal;
mod guessed_values;
mod guesses;
mod memory;
mod own_cards;
mod pace;
mod placing;
mod rebuild;
mod redeal;
mod replay;
mod retrace;
mod shown;
mod tracker;
mod trial;
mod voids;
mod witness;

pub use crate::state::{Viewer, Witnessed};
pub(crate) use deal::UNKNOWN;
pub use guesses::{Guess, Guesses};
pub use memory::Memory;
pub(crate) use memory::{Group, Tracked};
pub use pace::Pace;
pub use redeal::{Dealer, Redeal, StateCopy, needs_trail};
pub use replay::Trail;
pub use trial::{Trial, Trials};
pub use witness::{Past, Recollection, Witness};

use crate::compiled::Compiled;
use crate::ids::Thing;
use crate::run::{Game, Question};
use crate::state::State;
use crate::types::Ty;

impl<'a> Viewer<'a> {
    pub fn of(game: &'a Game, seat: Thing) -> Self {
        Self::new(game.rules(), game.state(), seat).during(game.question())
    }

    pub fn during(self, question: Option<&'a Question>) -> Self {
        let shows = |question: &&Question| {
            let ask = &self.rules.program.asks[question.ask];
            question.seat == self.seat && ask.reveals && matches!(ask.item.ty(), Ty::Thing(_))
        };
        Self { offered: question.filter(shows).map_or(&[], |question| &question.options), ..self }
    }
}

/// The seats, the slots and then the cards, as they lie.
pub fn things<'a>(rules: &Compiled, state: &'a State) -> impl Iterator<Item = Thing> + use<'a> {
    seats_and_slots(rules, state).chain(cards(rules, state))
}

/// Every card in the game, pile by pile and from the top.
fn cards<'a>(rules: &Compiled, state: &'a State) -> impl Iterator<Item = Thing> + use<'a> {
    State::card_piles(rules).flat_map(|pile| state.piles.get(pile)).copied()
}

/// The seats, and then the slots.
pub fn seats_and_slots<'a>(
    rules: &Compiled,
    state: &'a State,
) -> impl Iterator<Item = Thing> + use<'a> {
    [State::seats_pile(rules), State::slots_pile(rules)]
        .into_iter()
        .flat_map(|pile| state.piles.get(pile))
        .copied()
}
