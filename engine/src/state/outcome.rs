//! How a game that is over has ended.

use super::State;
use crate::rules::Rules;

impl State {
    /// The game's only seat has lost, so there is no winner and yet no draw.
    #[inline]
    pub fn is_lost_alone(&self, rules: &Rules) -> bool {
        self.table.winners == 0 && rules.schema.seats.len() == 1 && self.has_lost(1)
    }

    pub fn is_draw(&self, rules: &Rules) -> bool {
        self.table.winners == 0 && !self.is_lost_alone(rules)
    }

    /// A bit for each seat that has lost. If anyone has won, that is everyone else. In a draw, it
    /// is those who were out while others played on to the end.
    pub fn losers(&self, rules: &Rules) -> u32 {
        let seats = (1..).zip(&rules.schema.seats);
        let is_anyone_left = seats.clone().any(|(at, seat)| !seat.is_passive && !self.has_lost(at));
        match self.table.winners {
            0 if self.is_lost_alone(rules) || is_anyone_left => self.table.lost,
            0 => 0,
            winners => seats.fold(0, |all, (seat, _)| all | 1 << seat) & !winners,
        }
    }
}
