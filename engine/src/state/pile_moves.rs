//! Moves that change nothing but a card's pile, which most moves are.

use std::cell::Cell;
use std::ops::Range;

use super::{Activation, Departure, Move, State};
use crate::aspects::Aspects;
use crate::compiled::{Compiled, Flags, Passage, Record, Route, SeatId};
use crate::ids::{PileId, Thing, ZoneId};
use crate::kinds::Traits;
use crate::program::RoutesTo;
use crate::schema::Channels;

impl Record {
    #[inline(always)]
    fn follow(&mut self, route: &Route) {
        self.zone = route.zone;
        self.pile = route.pile;
        self.flags = self.flags.difference(Flags::UNTIL_MOVED) | route.marks;
    }

    /// The route on which it does no more than change its pile, out of those that start at `routes`.
    #[inline(always)]
    fn route<'r>(&self, rules: &'r Compiled, routes: RoutesTo) -> Option<&'r Route> {
        let route = rules.routes.get(routes.starting_at(self.pile))?;
        let is_open = route.passage == Passage::All || {
            std::hint::cold_path();
            let is_untouched = !self.has_own_row() && !self.flags.intersects(Flags::ALTERED);
            route.passage == Passage::AsPrinted && is_untouched
        };
        (is_open && self.is(Traits::CARD)).then_some(route)
    }

    /// Whether its move to a zone may change what it hears.
    #[inline(always)]
    pub fn move_changes_listeners(&self, rules: &Compiled, zone: ZoneId) -> bool {
        self.flags.contains(Flags::LISTENS) && !State::cannot_gain_listeners(rules, self, zone)
    }
}

impl State {
    #[inline(always)]
    pub fn is_move_heard(&self) -> bool {
        self.work.heard.intersects(Channels::MOVES)
    }

    /// Moves a card to its owner's `zone`. None, with nothing done, if there is more to it.
    #[inline(always)]
    pub fn move_to_pile(&mut self, rules: &Compiled, card: Thing, zone: ZoneId) -> Option<()> {
        let route = self.records.get(card)?.route(rules, RoutesTo::zone(&rules.schema, zone))?;
        let held = Some(self.piles.len(route.pile)).filter(|&held| held < route.limit.into())?;
        let index = if route.joins_top { 0 } else { held };
        if self.journal.is_on() {
            self.note_pile_move(rules, card, index);
        }
        let record = self.records.get_mut(card)?;
        if route.is_play {
            self.move_log.note(record, (zone, record.owner), self.table.turn);
        }
        self.piles.remove(record.pile, card);
        self.piles.insert(route.pile, index, card);
        record.follow(route);
        if record.move_changes_listeners(rules, zone) {
            self.update_listeners(rules, card);
        }
        self.touch(route.aspects);
        Some(())
    }

    /// Moves cards to the bottom of their owners' `zone`, up to the first with more to it, and gives
    /// how many. Nothing hears those moves, and no layer reads them.
    #[inline(always)]
    pub fn move_run(&mut self, rules: &Compiled, cards: &[Thing], zone: ZoneId) -> usize {
        if self.is_move_heard() || self.journal.is_on() || !self.work.stale.is_empty() {
            return 0;
        }
        let routes = RoutesTo::zone(&rules.schema, zone);
        let Self { records, piles, move_log, work, table, .. } = self;
        let mut aspects = Aspects::empty();
        let mut carry = |card: Thing| {
            let record = records.get_mut(card)?;
            let route = record.route(rules, routes)?;
            if work.watched.intersects(route.aspects) || record.move_changes_listeners(rules, zone)
            {
                return None;
            }
            if piles.push_in_place(route.pile, card, route.limit.into()).is_none() {
                std::hint::cold_path();
                (piles.len(route.pile) < route.limit.into())
                    .then(|| piles.push(route.pile, card))?;
            }
            piles.remove(record.pile, card);
            if route.is_play {
                move_log.note(record, (zone, record.owner), table.turn);
            }
            record.follow(route);
            aspects |= route.aspects;
            Some(())
        };
        let count = cards.iter().map_while(|&card| carry(card)).count();
        self.touch(aspects);
        count
    }

    /// Moves a card to the bottom of a seat's pile, or of its owner's, as a deal does. None, with
    /// nothing done, if more than its pile and its owner would change.
    #[inline(never)]
    pub(super) fn hand_over(
        &mut self,
        rules: &Compiled,
        card: Thing,
        (zone, seat): (ZoneId, Thing),
        activation: Activation,
    ) -> Option<()> {
        let schema = &rules.schema;
        let old = self.records.get(card).filter(|at| at.is_live_card())?;
        let (from, to) = (schema.zones.get(old.zone)?, schema.zones.get(zone)?);
        let owner = if seat.is_none() { old.owner() } else { seat };
        let (old_pile, pile, is_given) = (old.pile, to.pile(owner), owner != old.owner());
        let is_plain = from.is_inert_pile && to.is_inert_pile && !to.joins_top && !to.returns_cards;
        if !is_plain
            || zone.is_none()
            || pile == old_pile
            || owner.seat_entry() >= schema.seats.len()
            || old.flags.contains(Flags::LISTENS)
            || self.journal.is_on()
            || is_given && !schema.extras.original_owner.is_none()
            || self.piles.len(pile) >= to.limit as usize
        {
            return None;
        }
        self.piles.remove(old_pile, card);
        self.piles.push(pile, card);
        let record = self.records.get_mut(card)?;
        self.move_log.note_if_telling(rules, record, (zone, SeatId::of(owner)), self.table.turn);
        (record.zone, record.pile, record.owner) = (zone, pile, SeatId::of(owner));
        record.flags = record.flags.difference(Flags::UNTIL_MOVED) | Flags::on_entering(to);
        self.touch(from.aspects | to.aspects);
        if is_given {
            self.touch(Aspects::OWNERS);
            self.departures.push(Departure { card, activation, has_left_play: false, owner });
        }
        Some(())
    }

    #[cold]
    fn note_pile_move(&mut self, rules: &Compiled, card: Thing, index: usize) {
        let from = Some(self.records[card]);
        self.note(rules, card);
        self.note_move(|| Move { card, from, index });
    }

    /// `move_to_pile` in the fewest steps, which is only to the bottom of a pile with room, and with
    /// no journal, where it is no play. Gives whether the card's listeners must now be updated.
    #[inline(always)]
    pub fn move_to_pile_quickly(
        &mut self,
        rules: &Compiled,
        card: Thing,
        routes: RoutesTo,
    ) -> Option<bool> {
        let record = self.records.get_mut(card)?;
        let route = record.route(rules, routes)?;
        self.piles.push_in_place(route.pile, card, route.limit.into())?;
        let source = record.pile;
        record.follow(route);
        let listens = record.flags.contains(Flags::LISTENS);
        self.touch(route.aspects);
        self.piles.take_out(source, card);
        Some(listens)
    }

    /// Moves up to `count` cards off the top of an inert pile, along a route to another. Gives where
    /// they now lie, and all their flags. None, with nothing done, if there is more to it.
    #[inline(always)]
    pub fn move_top(
        &mut self,
        pile: PileId,
        route: &Route,
        count: i64,
    ) -> Option<(Range<usize>, Flags)> {
        let (taken, places) = self.piles.open_transfer(pile, route, count.max(0) as usize)?;
        self.touch(route.aspects);
        Some((places.clone(), self.carry(taken, places, route)))
    }

    /// Fills places among the piles' items with the cards from `taken` on, and gives all their flags.
    #[inline(always)]
    fn carry(&mut self, taken: usize, places: Range<usize>, route: &Route) -> Flags {
        let items = Cell::from_mut(&mut self.piles.items[..]).as_slice_of_cells();
        let records = self.records.as_mut_slice();
        let Some(places) = items.get(places) else { return Flags::empty() };
        let Some(taken) = items.get(taken..taken + places.len()) else { return Flags::empty() };
        if route.joins_top {
            carry_each(taken.iter().zip(places.iter().rev()), records, *route)
        } else {
            carry_each(taken.iter().zip(places), records, *route)
        }
    }

    /// Updates the listeners of those among some of the piles' items that a move has made hear differently.
    #[inline(never)]
    pub fn update_moved_listeners(&mut self, rules: &Compiled, mut items: Range<usize>) {
        loop {
            let mut cards = self.piles.items.get(items.clone()).unwrap_or_default().iter();
            let records = self.records.as_slice();
            let is_changed = |card: &&Thing| {
                records
                    .get(card.index())
                    .is_some_and(|record| record.move_changes_listeners(rules, record.zone))
            };
            let Some(&card) = cards.find(is_changed) else { return };
            items.start = items.end - cards.len();
            self.update_listeners(rules, card);
        }
    }
}

#[inline(always)]
fn carry_each<'i>(
    cards_and_places: impl Iterator<Item = (&'i Cell<Thing>, &'i Cell<Thing>)>,
    records: &mut [Record],
    route: Route,
) -> Flags {
    let mut flags = Flags::empty();
    for (card, place) in cards_and_places {
        let card = card.get();
        place.set(card);
        let Some(record) = records.get_mut(card.index()) else { break };
        record.follow(&route);
        flags |= record.flags;
    }
    flags
}
