//! The order of turns, and the end of the game.

use super::{State, Watcher};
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

    /// Whether it is a seat that has lost a game of more than two, or is in that seat's own zones.
    pub fn is_out(&self, rules: &Rules, thing: Ref) -> bool {
        let record = self.record(rules, thing);
        self.has_lost(record.owner())
            && rules.schema.outlasts_a_loss()
            && !rules.schema.zones[record.zone as usize].is_shared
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
            self.end_untils_of_the_fallen(rules);
            self.touch(!0);
        }
        if rules.schema.outlasts_a_loss() {
            self.seat_opponents(rules);
        }
    }

    /// What lasts until a trigger of a seat that is out would otherwise last for good.
    fn end_untils_of_the_fallen(&mut self, rules: &Rules) {
        let is_orphaned = |watcher: &&Watcher| {
            let source = watcher.values.first().map_or(0, |&source| source as Ref);
            rules.program.untils.contains(&Some(watcher.site))
                && self.has_lost(self.record(rules, source).owner())
        };
        let ended: Vec<u32> = self.watchers.iter().filter(is_orphaned).map(|at| at.id).collect();
        ended.into_iter().for_each(|id| self.end_watch(rules, id));
    }

    /// Gives the first turn to the seat that the set-up gave it to, or past one that it put out.
    #[inline]
    pub fn settle_first_seat(&mut self, rules: &Rules) {
        if self.table.next_active | self.table.lost != 0 {
            let given = self.table.next_active;
            if !self.takes_turns(rules, given) {
                self.table.next_active = self.table.active;
            }
            self.pass_turn(rules);
            self.table.first = self.table.active;
        }
    }

    #[inline(always)]
    fn takes_turns(&self, rules: &Rules, seat: Ref) -> bool {
        let def = rules.schema.seats.get((seat as usize).wrapping_sub(1));
        def.is_some_and(|def| !def.is_passive) && !self.has_lost(seat)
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
        let plays = |&seat: &Ref| self.takes_turns(rules, seat);
        let (given, active) = (self.table.next_active, self.table.active);
        let next = Some(given)
            .filter(plays)
            .or_else(|| Some(self.records[active as usize].link.into()).filter(plays));
        (self.table.active, self.table.next_active) = (next.unwrap_or(active), 0);
        self.table.expected_next = 0;
    }
}
