//! How a game that is over has ended.

use super::{Seats, State};
use crate::compiled::Compiled;

impl State {
    /// The game's only seat has lost, so there is no winner and yet no draw.
    #[inline]
    pub fn is_lost_alone(&self, rules: &Compiled) -> bool {
        self.table.winners.is_empty()
            && rules.schema.seats.len() == 1
            && self.has_lost(Self::FIRST_SEAT)
    }

    pub fn is_draw(&self, rules: &Compiled) -> bool {
        self.table.winners.is_empty() && !self.is_lost_alone(rules)
    }

    /// The seats that have lost. If anyone has won, that is everyone else. In a draw, it
    /// is those who were out while others played on to the end.
    pub fn losers(&self, rules: &Compiled) -> Seats {
        if !self.table.winners.is_empty() {
            return Self::seats(rules).filter(|&seat| !self.table.winners.has(seat)).collect();
        }
        let is_anyone_left = Self::players(rules).any(|seat| !self.has_lost(seat));
        if self.is_lost_alone(rules) || is_anyone_left { self.table.lost } else { Seats::EMPTY }
    }
}
