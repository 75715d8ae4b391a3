//! The lists and numbers that expressions read off a board.

use super::{List, Rules, lists};
use crate::compiled::{SlotSet, Spot};
use crate::ids::{Thing, ZoneId};
use crate::program::{Listing, Relation};
use crate::state::{State, Viewer, slots_of};

#[inline(always)]
fn add_slots(space: &mut Vec<Thing>, of_board: &Spot, slots: SlotSet) {
    let first = of_board.first.index();
    slots.for_each(|index| space.push(Thing::from_index(first + index)));
}

/// The slot of the same board at coordinates that count from 0.
#[inline(always)]
fn slot_at(spot: &Spot, column: i64, row: i64) -> Option<Thing> {
    let place = (column.try_into().ok()?, row.try_into().ok()?);
    spot.board.slot(place).map(|index| spot.slot(index))
}

impl State {
    /// From 1. Both are 0 off any board.
    #[inline(always)]
    pub fn coordinates(&self, rules: &Rules, thing: Thing) -> (i64, i64) {
        let spot = self.spot(rules, thing);
        spot.map_or((0, 0), |spot| (i64::from(spot.column) + 1, i64::from(spot.row) + 1))
    }

    #[inline(always)]
    pub fn relate(&self, rules: &Rules, relation: Relation, a: Thing, b: i64) -> i64 {
        let slot = match relation {
            Relation::Distance => return self.distance(rules, a, Thing::from_value(b)),
            Relation::Sees => return self.sees(rules, a, Thing::from_value(b)).into(),
            Relation::FirstSlot => Self::first_slot(rules, a, ZoneId::from_value(b)),
            Relation::InColumn => {
                rules.spots.of(a).and_then(|at| slot_at(at, b.checked_sub(1)?, at.row.into()))
            }
            Relation::InRow => {
                rules.spots.of(a).and_then(|at| slot_at(at, at.column.into(), b.checked_sub(1)?))
            }
        };
        slot.map_or(0, i64::from)
    }

    #[inline(never)]
    fn sees(&self, rules: &Rules, seat: Thing, card: Thing) -> bool {
        let viewer = Viewer::new(rules, self, seat);
        !card.is_none() && viewer.is_open(card) && viewer.knows_face(card)
    }

    #[inline(always)]
    fn first_slot(rules: &Rules, seat: Thing, zone: ZoneId) -> Option<Thing> {
        let def = &rules.schema.zones[zone];
        let has_pile = def.is_shared || seat.seat_entry() < rules.schema.seats.len();
        has_pile.then(|| slots_of(def, def.pile(seat)).next()).flatten()
    }

    /// A window on the pile of all slots.
    pub(super) fn slots_in(&self, rules: &Rules, seat: Thing, zone: ZoneId) -> List {
        let def = &rules.schema.zones[zone];
        let first = Self::first_slot(rules, seat, zone);
        let all = Self::slots_pile(rules);
        let start = first.and_then(|first| self.piles.get(all).iter().position(|&at| at == first));
        start.map_or(List::EMPTY, |start| {
            List::of_pile(self.piles.piles[all].part(start, def.slots))
        })
    }

    pub(super) fn add_slots_near(
        &self,
        rules: &Rules,
        listing: Listing,
        (thing, b): (Thing, i64),
        space: &mut Vec<Thing>,
    ) {
        let Some(spot) = self.spot(rules, thing) else { return };
        let card = |index| self.records[spot.slot(index)].link.thing();
        match listing {
            Listing::Neighbors => {
                spot.adjacent.for_each(|at| space.extend(Some(card(at)).filter(|it| !it.is_none())))
            }
            Listing::Within => add_slots(space, spot, Self::reachable(rules, spot, b, |_| true)),
            Listing::Reachable => {
                add_slots(space, spot, Self::reachable(rules, spot, b, |at| card(at).is_none()));
            }
            _ => {
                let Some([_, other]) = self.spots(rules, thing, Thing::from_value(b)) else {
                    return;
                };
                let goes_on = |&at: &usize| listing == Listing::Line || at != other.index;
                let line = spot.board.line(spot.index, other.index).take_while(goes_on);
                space.extend(line.map(|index| spot.slot(index)));
            }
        }
    }

    /// Adds the slots that are `near` to any of a list, each once, board by board.
    #[inline(always)]
    pub(super) fn add_slots_near_any(
        &self,
        rules: &Rules,
        list: List,
        near: impl Fn(&Spot) -> SlotSet,
        space: &mut Vec<Thing>,
    ) {
        let mut done = Thing::NONE;
        loop {
            // The first board that is not done, with what is found there.
            let mut found: Option<(&Spot, SlotSet)> = None;
            let mut is_last = true;
            for &thing in lists::items(self, space, list) {
                let Some(spot) = self.spot(rules, thing).filter(|at| at.first > done) else {
                    continue;
                };
                match &mut found {
                    Some((known, slots)) if known.first == spot.first => *slots |= near(spot),
                    Some((known, _)) if known.first < spot.first => is_last = false,
                    _ => is_last &= found.replace((spot, near(spot))).is_none(),
                }
            }
            let Some((spot, slots)) = found else { return };
            add_slots(space, spot, slots);
            if is_last {
                return;
            }
            done = spot.first;
        }
    }

    #[inline(always)]
    pub(super) fn add_cards_in(&self, slots: List, space: &mut Vec<Thing>) {
        self.add_from_slots(slots, |_, card| (!card.is_none()).then_some(card), space);
    }

    pub(super) fn add_empty(&self, slots: List, space: &mut Vec<Thing>) {
        self.add_from_slots(slots, |slot, card| card.is_none().then_some(slot), space);
    }

    /// Adds what `pick` gives for each slot of a list and its card.
    #[inline(always)]
    fn add_from_slots(
        &self,
        slots: List,
        pick: impl Fn(Thing, Thing) -> Option<Thing>,
        space: &mut Vec<Thing>,
    ) {
        let records = self.records.as_slice();
        let picked = |slot: Thing| pick(slot, records.get(slot.index())?.link.thing());
        if slots.is_window() {
            return space
                .extend(self.piles.items[slots.range()].iter().copied().filter_map(picked));
        }
        for at in slots.range() {
            if let Some(thing) = picked(space[at]) {
                space.push(thing);
            }
        }
    }

    /// `list` has the start, and then the slots that may be entered. A card stands for its slot.
    pub(super) fn add_reachable_over(
        &self,
        rules: &Rules,
        list: List,
        steps: i64,
        space: &mut Vec<Thing>,
    ) {
        let Some((&start, open)) = lists::items(self, space, list).split_first() else { return };
        let Some(start) = self.spot(rules, start) else { return };
        let open = open.iter().filter_map(|&thing| self.spot(rules, thing));
        let open: SlotSet = open.filter(|at| at.first == start.first).map(|at| at.index).collect();
        add_slots(space, start, Self::reachable(rules, start, steps, |at| open.has(at)));
    }
}
