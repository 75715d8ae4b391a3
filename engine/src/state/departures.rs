//! How an ability follows a card that it has moved out of play, or to another seat.

use super::State;
use crate::ids::Thing;

/// Such a move, since the last action was picked or the turn began.
#[derive(Debug, Clone, Copy)]
pub struct Departure {
    /// As the ability held it.
    pub card: Thing,
    pub activation: Activation,
    /// False if it only changed hands.
    pub has_left_play: bool,
    /// The seat that it went to.
    pub owner: Thing,
}

onplay_language::ids! {
/// One run of an ability, with its chain and the effects that they call. They count from 1.
Activation(u32);
}

impl Activation {
    /// That of a check, which keeps hold of its cards as they were.
    pub const UNFOLLOWED: Self = Self(0);

    /// Steps on to the next one, and gives it.
    #[inline(always)]
    pub fn advance(&mut self) -> Self {
        self.0 += 1;
        *self
    }
}

/// An activation's number is no part of the game: an unobserved one skips some activations.
impl PartialEq for Departure {
    fn eq(&self, other: &Self) -> bool {
        self.card == other.card
    }
}

impl State {
    /// An activation's moves, from the departure `since` on.
    fn moved_by(&self, activation: Activation, since: usize) -> impl Iterator<Item = &Departure> {
        let later = self.departures.get(since..).unwrap_or_default().iter();
        later.filter(move |at| at.activation == activation && activation != Activation::UNFOLLOWED)
    }

    /// What a reference means to an activation, given its moves from the departure `since` on.
    #[inline]
    pub fn follow(&self, mut thing: Thing, activation: Activation, since: usize) -> Thing {
        let next = |thing: Thing| self.records.get(thing).map_or(Thing::NONE, |at| at.next.thing());
        if !next(thing).is_none() {
            for moved in self.moved_by(activation, since) {
                if moved.card == thing && moved.has_left_play {
                    thing = next(thing);
                }
            }
        }
        thing
    }

    /// The seat that the last of those moves gave a card to. What other abilities have done to it
    /// since does not count, so it does not matter how late this is asked.
    #[inline]
    pub fn owner_if_moved(
        &self,
        card: Thing,
        activation: Activation,
        since: usize,
    ) -> Option<Thing> {
        let moves = self.moved_by(activation, since).filter(|moved| self.same(moved.card, card));
        moves.last().map(|moved| moved.owner)
    }
}
