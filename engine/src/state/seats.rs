//! The order of turns, and the end of the game.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{ExtraTurn, State, Watcher, WatcherId};
use crate::aspects::Aspects;
use crate::compiled::{Compiled, RecordId};
use crate::ids::{Thing, serialize_small};

/// A set of seats. It can also hold none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seats(u32);

impl Seats {
    pub const EMPTY: Self = Self(0);
    /// Every seat, and the onlooker.
    pub const EVERYONE: Self = Self(u32::MAX);

    #[inline]
    pub fn only(seat: Thing) -> Self {
        Self(1u32.checked_shl(seat.raw()).unwrap_or(0))
    }

    #[inline]
    pub fn has(self, seat: Thing) -> bool {
        self.0.checked_shr(seat.raw()).is_some_and(|bits| bits & 1 != 0)
    }

    #[inline]
    pub fn add(&mut self, seat: Thing) {
        self.0 |= 1 << seat.raw();
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn first(self) -> Option<Thing> {
        (!self.is_empty()).then(|| Thing::from_index(self.0.trailing_zeros() as usize))
    }

    /// A bit for each seat, by its entry in the catalog.
    #[inline]
    pub fn entry_bits(self) -> u32 {
        self.0 >> State::FIRST_SEAT.raw()
    }

    /// In 16 bits. All of them stand for everyone.
    #[inline]
    pub fn short(self) -> u16 {
        self.entry_bits() as u16
    }

    #[inline]
    pub fn of_short(bits: u16) -> Self {
        if bits == u16::MAX {
            Self::EVERYONE
        } else {
            Self(u32::from(bits) << State::FIRST_SEAT.raw())
        }
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl std::ops::BitAnd for Seats {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl std::ops::BitOr for Seats {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// As a number that is small for the usual sets, [`Seats::EVERYONE`] too.
/// One is added, so that everyone is a small number too.
impl Serialize for Seats {
    #[inline(always)]
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        serialize_small(self.0.wrapping_add(1), to)
    }
}

impl<'de> Deserialize<'de> for Seats {
    #[inline(always)]
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        u32::deserialize(from).map(|number| Self(number.wrapping_sub(1)))
    }
}

impl FromIterator<Thing> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Thing>>(seats: I) -> Self {
        let mut set = Self::EMPTY;
        seats.into_iter().for_each(|seat| set.add(seat));
        set
    }
}

impl State {
    pub const FIRST_SEAT: Thing = Thing::seat(0);

    #[inline]
    pub fn seats(rules: &Compiled) -> impl Iterator<Item = Thing> + Clone + use<> {
        (0..rules.schema.seats.len()).map(Thing::seat)
    }

    /// The seats that are not passive.
    #[inline]
    pub fn players(rules: &Compiled) -> impl Iterator<Item = Thing> + use<'_> {
        Self::seats(rules).filter(|seat| !rules.schema.seats[seat.seat_entry()].is_passive)
    }

    /// The seats that take part in this game.
    #[inline]
    pub fn present(&self, rules: &Compiled) -> impl Iterator<Item = Thing> + Clone + use<> {
        let absent = self.table.absent;
        Self::seats(rules).filter(move |&seat| !absent.has(seat))
    }

    /// Those of them that are not passive.
    #[inline]
    pub fn present_players<'r>(
        &self,
        rules: &'r Compiled,
    ) -> impl Iterator<Item = Thing> + use<'r> {
        let absent = self.table.absent;
        Self::players(rules).filter(move |&seat| !absent.has(seat))
    }

    /// Has these seats take no part, in a game that has yet to start.
    pub(super) fn leave_out(&mut self, rules: &Compiled, seats: Seats) {
        self.table.absent = seats;
        self.table.lost = seats;
        self.seat_opponents(rules);
    }

    /// Every seat, starting with `first`.
    pub fn seats_from(rules: &Compiled, first: Thing) -> impl Iterator<Item = Thing> + use<> {
        let first = first.index();
        (first.max(1)..=rules.schema.seats.len()).chain(1..first).map(Thing::from_index)
    }

    #[inline]
    pub fn has_lost(&self, seat: Thing) -> bool {
        self.table.lost.has(seat)
    }

    /// Whether it is a seat that has lost a game of more than two, or is in that seat's own zones.
    pub fn is_out(&self, rules: &Compiled, thing: Thing) -> bool {
        let record = self.record(rules, thing);
        self.has_lost(record.owner())
            && rules.schema.outlasts_a_loss()
            && !rules.schema.zones[record.zone].is_shared
    }

    pub(super) fn seat_opponents(&mut self, rules: &Compiled) {
        for seat in Self::seats(rules) {
            let next = self.next_seat(rules, seat, Seats::only(seat));
            self.note(rules, seat);
            self.records[seat].link = RecordId::of(next);
        }
    }

    /// The first after `seat` that is not `skipped`: one that plays, else one that is still in.
    pub(super) fn next_seat(&self, rules: &Compiled, seat: Thing, skipped: Seats) -> Thing {
        let plays = |seat: &Thing| !rules.schema.seats[seat.seat_entry()].is_passive;
        let skipped = skipped | self.table.absent;
        let others = || Self::seats_from(rules, seat).filter(|&other| !skipped.has(other));
        let left = || others().filter(|&other| !self.has_lost(other));
        left()
            .find(plays)
            .or_else(|| left().next())
            .or_else(|| others().next())
            .unwrap_or(Thing::NONE)
    }

    /// Ends the game if the seats just marked as winners or losers decide it.
    pub fn settle_outcome(&mut self, rules: &Compiled) {
        let mut players = Seats::EMPTY;
        let mut passive = Seats::EMPTY;
        for seat in self.present(rules) {
            let is_passive = rules.schema.seats[seat.seat_entry()].is_passive;
            if is_passive { passive.add(seat) } else { players.add(seat) }
        }
        // A passive seat of a player's team is nobody's enemy.
        let passive = passive.without(Self::teams_of(rules, players));
        let table = &mut self.table;
        let left = players.without(table.lost);
        let passive_left = passive.without(table.lost);
        let has_any_lost = table.lost != table.absent;
        let is_alone = Self::count_teams(rules, players) == 1;
        if !table.winners.is_empty() {
            table.is_over = true;
        } else if has_any_lost && Self::count_teams(rules, left) <= usize::from(!is_alone) {
            table.winners = if is_alone { passive_left } else { left };
            table.is_over = true;
        } else if has_any_lost {
            if is_alone && !passive.is_empty() && passive_left.is_empty() {
                table.winners = left;
                table.is_over = true;
            }
            let is_sealed = self.rare.sealing().is_some_and(|sealing| sealing.stage.is_some());
            table.is_stage_ended |=
                table.lost.has(if is_sealed { table.acting() } else { table.active });
            self.end_untils_of_lost_seats(rules);
            self.touch(Aspects::all());
        }
        self.table.winners = Self::teams_of(rules, self.table.winners).without(self.table.absent);
        if !self.table.is_over {
            self.table.ending = Default::default();
        }
        if rules.schema.outlasts_a_loss() {
            self.seat_opponents(rules);
            if self.has_lost(self.table.responder) && self.rare.sealing().is_none() {
                self.table.set_responder(self.records[self.table.responder].link.thing());
            }
        }
    }

    /// Gives a seat the right to act. Where several decide at once, each has that already.
    pub fn let_act(&mut self, rules: &Compiled, seat: Thing) {
        if self.takes_turns(rules, seat) && self.rare.sealing().is_none() {
            self.table.set_responder(if seat == self.table.active { Thing::NONE } else { seat });
            self.touch(Aspects::TURN);
        }
    }

    /// What lasts until a trigger of a seat that is out would otherwise last for good.
    fn end_untils_of_lost_seats(&mut self, rules: &Compiled) {
        let is_orphaned = |watcher: &&Watcher| {
            watcher.is_until(rules) && self.has_lost(self.record(rules, watcher.source()).owner())
        };
        let ended: Vec<WatcherId> =
            self.watchers.iter().filter(is_orphaned).map(|at| at.id).collect();
        ended.into_iter().for_each(|id| self.end_watch(rules, id));
    }

    /// Gives the first turn to the seat that the set-up gave it to, or past one that it put out.
    #[inline]
    pub fn settle_first_seat(&mut self, rules: &Compiled) {
        if self.table.next_active.raw() | self.table.lost.0 != 0 {
            let given = self.table.next_active;
            if !self.takes_turns(rules, given) {
                self.table.next_active = self.table.active;
            }
            // Extra turns that the set-up gave come after the first.
            let rare = std::mem::take(&mut self.rare);
            self.pass_turn(rules);
            self.rare = rare;
            self.table.first = self.table.active;
        }
    }

    #[inline(always)]
    pub(crate) fn takes_turns(&self, rules: &Compiled, seat: Thing) -> bool {
        let def = rules.schema.seats.get(seat.seat_entry());
        def.is_some_and(|def| !def.is_passive) && !self.has_lost(seat)
    }

    #[inline]
    pub fn begin_turn(&mut self) {
        self.table.turn += 1;
        self.table.is_stage_ended = false;
        self.work.activations.advance();
        self.touch(Aspects::TURN);
    }

    #[inline]
    pub fn pass_turn(&mut self, rules: &Compiled) {
        if self.rare.is_there() && self.begin_extra_turn(rules) {
            return;
        }
        let plays = |&seat: &Thing| self.takes_turns(rules, seat);
        let given = self.table.next_active;
        let active = self.table.active;
        let next = Some(given)
            .filter(plays)
            .or_else(|| Some(self.records[active].link.thing()).filter(plays));
        self.table.set_active(next.unwrap_or(active));
        self.table.next_active = Thing::NONE;
        self.table.expected_next = Thing::NONE;
    }

    /// False if none is left. The order of turns then goes on from the last usual one.
    #[cold]
    fn begin_extra_turn(&mut self, rules: &Compiled) -> bool {
        let rare = self.rare.make();
        let usual = std::mem::take(&mut rare.usual_active);
        let usual = if usual.is_none() { self.table.active } else { usual };
        while let Some(ExtraTurn { seat, .. }) = self.rare.make().extra_turns.pop() {
            if self.takes_turns(rules, seat) {
                self.rare.make().usual_active = usual;
                self.table.set_active(seat);
                return true;
            }
        }
        self.table.set_active(usual);
        false
    }
}
