//! Moves that change nothing but a card's pile, which most moves are.

use std::ops::Range;

use super::{PRINTED, Record, State, flag};
use crate::rules::{Channel, Passage, Ref, Route, Rules, kind};

impl Record {
    #[inline(always)]
    fn follow(&mut self, route: &Route) {
        (self.zone, self.pile) = (route.zone, route.pile);
        self.flags = self.flags & !flag::UNMOVED | route.marks;
    }

    /// The route on which it does no more than change its pile, out of those that start at `routes`.
    #[inline(always)]
    fn route<'r>(&self, rules: &'r Rules, routes: u16) -> Option<&'r Route> {
        let route = rules.schema.routes.get(routes as usize + self.pile as usize)?;
        let is_open = route.passage == Passage::All || {
            std::hint::cold_path();
            let is_pristine = self.row >= PRINTED && self.flags & flag::ALTERED == 0;
            route.passage == Passage::AsPrinted && is_pristine
        };
        (is_open && self.is(kind::CARD)).then_some(route)
    }

    /// Whether its move to a zone may change what it hears.
    #[inline(always)]
    pub fn minds(&self, rules: &Rules, zone: u8) -> bool {
        self.flags & flag::LISTENS != 0 && !State::stays_deaf(rules, self, zone)
    }
}

impl State {
    #[inline(always)]
    pub fn is_move_heard(&self) -> bool {
        self.work.heard & Channel::MOVES != 0
    }

    /// Moves a card to its owner's `zone`. None, with nothing done, if there is more to it.
    #[inline(always)]
    pub fn shift(&mut self, rules: &Rules, card: Ref, zone: u8) -> Option<()> {
        let record = self.records.get_mut(card as usize)?;
        let route = record.route(rules, rules.schema.routes_to(zone))?;
        let held =
            Some(self.piles.len(route.pile.into())).filter(|&held| held < route.limit.into())?;
        self.piles.remove(record.pile.into(), card);
        self.piles.insert(route.pile.into(), if route.joins_top { 0 } else { held }, card);
        record.follow(route);
        if record.minds(rules, zone) {
            self.relist(rules, card);
        }
        self.touch(route.parts);
        Some(())
    }

    /// The same in the fewest steps, which is only to the bottom of a pile with room. Gives whether
    /// the card must now be relisted.
    #[inline(always)]
    pub fn shift_quickly(&mut self, rules: &Rules, card: Ref, routes: u16) -> Option<bool> {
        let record = self.records.get_mut(card as usize)?;
        let route = record.route(rules, routes)?;
        self.piles.push_in_place(route.pile.into(), card, route.limit.into())?;
        let source = record.pile.into();
        record.follow(route);
        let listens = record.flags & flag::LISTENS != 0;
        self.touch(route.parts);
        self.piles.take_out(source, card);
        Some(listens)
    }

    /// Moves up to `count` cards off the top of a plain pile, along a route to another. Gives where
    /// they now lie, and all their flags. None, with nothing done, if there is more to it.
    #[inline(always)]
    pub fn shift_top(
        &mut self,
        pile: usize,
        route: &Route,
        count: i64,
    ) -> Option<(Range<usize>, u8)> {
        let (taken, places) = self.piles.open_transfer(pile, route, count.max(0) as usize)?;
        self.touch(route.parts);
        Some((
            places.clone(),
            carry(&mut self.piles.items, &mut self.records, taken, places, route),
        ))
    }

    /// Relists those among some of the piles' items that a move has made hear differently.
    #[inline(never)]
    pub fn relist_moved(&mut self, rules: &Rules, mut items: Range<usize>) {
        loop {
            let (mut cards, records) =
                (self.piles.items.get(items.clone()).unwrap_or_default().iter(), &self.records[..]);
            let minds = |card: &&Ref| {
                records.get(**card as usize).is_some_and(|record| record.minds(rules, record.zone))
            };
            let Some(&card) = cards.find(minds) else { return };
            items.start = items.end - cards.len();
            self.relist(rules, card);
        }
    }
}

#[inline(always)]
fn carry(
    items: &mut [Ref],
    records: &mut [Record],
    taken: usize,
    places: Range<usize>,
    route: &Route,
) -> u8 {
    let Ok([taken, places]) = items.get_disjoint_mut([taken..taken + places.len(), places]) else {
        return 0;
    };
    let (route, mut flags) = (*route, 0);
    let mut put = |(&card, place): (&Ref, &mut Ref)| {
        *place = card;
        if let Some(record) = records.get_mut(card as usize) {
            record.follow(&route);
            flags |= record.flags;
        }
    };
    if route.joins_top {
        for pair in taken.iter().zip(places.iter_mut().rev()) {
            put(pair);
        }
    } else {
        for pair in taken.iter().zip(places) {
            put(pair);
        }
    }
    flags
}
