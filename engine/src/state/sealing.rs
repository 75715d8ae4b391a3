//! What a state holds while several seats decide at once.
//!
//! Each seat decides on a private copy, which keeps its answers. When all are done, the game itself
//! goes through the same code for one seat after another, and is given those answers.

use smallvec::SmallVec;

use super::{Rng, State};
use crate::ids::{ActionId, Thing};
use crate::limits::ACTION_PARAMS;
use crate::program::{AskId, StageId};
use crate::types::Item;

/// A game may seal at every turn, so the usual few of these need no memory of their own.
pub type SeatList = SmallVec<[Thing; 4]>;
pub type SealedAnswers = SmallVec<[SealedAnswer; 2]>;

#[derive(Debug, Clone, PartialEq)]
pub struct Sealing {
    /// Whether this is one seat's copy. Otherwise the answers are being carried out.
    pub is_private: bool,
    /// None for the step `sealed`.
    pub stage: Option<StageId>,
    /// Whose part this is, and those still to come, the next one last.
    pub seat: Thing,
    pub left: SeatList,
    /// The game's own generator, while a seat's is in use.
    pub rng: Rng,
    /// The last card's number before anyone decided, and before this part.
    pub first_number: u32,
    pub part_number: u32,
    /// A copy's own, in order; or else all that are still to be carried out, the next one last.
    pub answers: SealedAnswers,
}

#[derive(Debug, Clone, PartialEq)]
pub struct SealedAnswer {
    pub seat: Thing,
    pub what: Sealed,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Sealed {
    Action(ActionId, [Named; ACTION_PARAMS]),
    Picks(AskId, Vec<Named>),
}

/// An option, in a form that means the same once other seats have had their parts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Named {
    /// Anything but a card.
    Plain(Thing),
    /// A card that was there at the start, by its first number.
    Old(u32),
    /// One that the seat's own part made, by how many it made before.
    New(u32),
    /// One that an earlier part made, which no copy had.
    Others,
}

impl Sealing {
    /// A seat rolls with a generator of its own, so its rolls come out as they did on its copy, and
    /// tell nothing of those to come.
    pub fn rng_of(&self, seat: Thing) -> Rng {
        Rng::new(self.rng.clone().word().wrapping_add(seat.raw().into()))
    }

    #[inline]
    pub fn name(&self, state: &State, item: Item, value: Thing) -> Named {
        let record = state.records.get(value).filter(|at| item.is_thing() && at.number != 0);
        let Some(record) = record else { return Named::Plain(value) };
        match state.records[record.identity.thing()].number {
            first if first <= self.first_number => Named::Old(first),
            first if first <= self.part_number => Named::Others,
            first => self.name_new(state, first),
        }
    }

    #[cold]
    fn name_new(&self, state: &State, number: u32) -> Named {
        let firsts = state.records.with_ids().filter(|(at, it)| it.identity.thing() == *at);
        let made_before = self.part_number + 1..number;
        Named::New(firsts.filter(|(_, it)| made_before.contains(&it.number)).count() as u32)
    }
}

impl State {
    /// The seat whose private copy this is, if it is one.
    #[inline]
    pub fn private_seat(&self) -> Option<Thing> {
        self.rare.sealing().filter(|sealing| sealing.is_private).map(|sealing| sealing.seat)
    }
}
