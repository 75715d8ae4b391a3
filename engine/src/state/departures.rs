//! How an ability follows a card that it has moved out of play, or to another seat.

use super::State;
use crate::rules::Ref;

/// Such a move, since the last action was picked or the turn began.
#[derive(Debug, Clone, Copy)]
pub struct Departure {
    /// As the ability held it.
    pub card: Ref,
    pub activation: u32,
    /// False if it only changed hands.
    pub has_left_play: bool,
}

impl Departure {
    /// The activation of a check, which keeps hold of its cards as they were. Others count from 1.
    pub const UNFOLLOWED: u32 = 0;
}

/// An activation's number is no part of the game: an unobserved one skips some activations.
impl PartialEq for Departure {
    fn eq(&self, other: &Self) -> bool {
        self.card == other.card
    }
}

impl State {
    /// An activation's moves, from the departure `since` on.
    fn moved_by(&self, activation: u32, since: usize) -> impl Iterator<Item = &Departure> {
        let later = self.departures.get(since..).unwrap_or_default().iter();
        later.filter(move |at| at.activation == activation && activation != Departure::UNFOLLOWED)
    }

    /// What a reference means to an activation, given its moves from the departure `since` on.
    #[inline]
    pub fn follow(&self, mut thing: Ref, activation: u32, since: usize) -> Ref {
        let next = |thing: Ref| self.records.get(thing as usize).map_or(0, |at| at.next.into());
        if next(thing) != 0 {
            for moved in self.moved_by(activation, since) {
                if moved.card == thing && moved.has_left_play {
                    thing = next(thing);
                }
            }
        }
        thing
    }

    /// The owner of a card in the game, if those moves may have given it another.
    #[inline]
    pub fn owner_if_moved(&self, card: Ref, activation: u32, since: usize) -> Option<Ref> {
        let record = self.records.get(card as usize).filter(|record| record.is_live_card())?;
        let has_moved = self.moved_by(activation, since).any(|moved| self.same(moved.card, card));
        has_moved.then(|| record.owner())
    }
}
