//! The order of turns, and the end of the game.

use super::State;
use crate::rules::{Ref, Rules, part};

impl State {
    /// Every seat, starting with `first`.
    pub fn seats_from(rules: &Rules, first: Ref) -> impl Iterator<Item = Ref> + use<> {
        let count = rules.schema.seats.len() as Ref;
        (first.max(1)..=count).chain(1..first)
    }

    pub fn has_lost(&self, seat: Ref) -> bool {
        seat < 32 && self.table.lost & 1 << seat != 0
    }

    pub(super) fn seat_opponents(&mut self, rules: &Rules) {
        let plays = |seat: &Ref| !rules.schema.seats[*seat as usize - 1].is_passive;
        for seat in Self::seats_from(rules, 1) {
            let others = || Self::seats_from(rules, seat).skip(1);
            let left = || others().filter(|&other| !self.has_lost(other));
            let opponent = left().find(plays).or(left().next()).or(others().next());
            self.records[seat as usize].link = opponent.unwrap_or(0) as u16;
        }
    }

    /// Ends the game if the seats just marked as winners or losers decide it.
    pub fn settle_outcome(&mut self, rules: &Rules) {
        let (mut players, mut passive) = (0u32, 0u32);
        for (seat, def) in (1..).zip(&rules.schema.seats) {
            *if def.is_passive { &mut passive } else { &mut players } |= 1 << seat;
        }
        let (left, table) = (players & !self.table.lost, &mut self.table);
        if table.winners != 0 {
            table.is_over = true;
        } else if table.lost != 0 && left.count_ones() <= u32::from(players.count_ones() > 1) {
            let is_alone = players.count_ones() == 1;
            (table.winners, table.is_over) =
                (if is_alone { passive & !table.lost } else { left }, true);
        } else if table.lost != 0 {
            if passive != 0 && passive & !table.lost == 0 && players.count_ones() == 1 {
                (table.winners, table.is_over) = (left, true);
            }
            table.is_stage_ended |= table.lost & 1 << table.active != 0;
            self.seat_opponents(rules);
            self.touch(part::ALWAYS);
        }
    }

    #[inline]
    pub fn begin_turn(&mut self) {
        self.table.turn += 1;
        self.table.is_stage_ended = false;
        self.work.activations += 1;
        self.touch(part::TURN);
    }

    #[inline]
    pub fn pass_turn(&mut self, rules: &Rules) {
        let plays = |&seat: &Ref| {
            let def = rules.schema.seats.get((seat as usize).wrapping_sub(1));
            def.is_some_and(|def| !def.is_passive) && !self.has_lost(seat)
        };
        let (given, active) = (self.table.next_active, self.table.active);
        let next = Some(given)
            .filter(plays)
            .or_else(|| Some(self.records[active as usize].link.into()).filter(plays));
        (self.table.active, self.table.next_active) = (next.unwrap_or(active), 0);
    }
}
