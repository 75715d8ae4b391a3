//! The lists and numbers that expressions read off a board.

use super::{List, Rules, lists};
use crate::ids::{Thing, ZoneId};
use crate::limits;
use crate::program::{Listing, Relation};
use crate::state::{State, Viewer, slots_of};

impl State {
    /// From 1. Both are 0 off any board.
    #[inline(never)]
    pub fn coordinates(&self, rules: &Rules, thing: Thing) -> (i64, i64) {
        let place = self.spot(rules, thing).map(|spot| spot.board.coordinates(spot.index));
        place.map_or((0, 0), |(column, row)| (i64::from(column) + 1, i64::from(row) + 1))
    }

    pub fn relate(&self, rules: &Rules, relation: Relation, a: Thing, b: Thing) -> i64 {
        match relation {
            Relation::Distance => self.distance(rules, a, b),
            Relation::Sees => {
                let viewer = Viewer::new(rules, self, a);
                (!b.is_none() && viewer.is_open(b) && viewer.knows_face(b)).into()
            }
        }
    }

    /// A window on the pile of all slots.
    pub(super) fn slots_in(&self, rules: &Rules, seat: Thing, zone: ZoneId) -> List {
        let def = &rules.schema.zones[zone];
        let has_pile = def.is_shared || seat.seat_entry() < rules.schema.seats.len();
        let first = has_pile.then(|| slots_of(def, def.pile(seat)).next()).flatten();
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
        let (board, own) = (spot.board, spot.index);
        let slot = |index| spot.slot(index);
        let card = |index| self.records[slot(index)].link.thing();
        match listing {
            Listing::Column => {
                let column = i32::try_from(b.saturating_sub(1)).unwrap_or(-1);
                space.extend((0..).map_while(|row| board.slot((column, row))).map(slot));
            }
            Listing::Adjacent => space.extend(board.next_to(own, board.steps()).map(slot)),
            Listing::Neighbors => {
                space
                    .extend(board.next_to(own, board.steps()).map(card).filter(|at| !at.is_none()));
            }
            Listing::Around => space.extend(board.next_to(own, board.directions()).map(slot)),
            Listing::Within => Self::add_reachable(spot, b, |_| true, space),
            Listing::Reachable => Self::add_reachable(spot, b, |at| card(at).is_none(), space),
            _ => {
                let Some((_, other)) = self.spots(rules, thing, Thing::from_value(b)) else {
                    return;
                };
                let goes_on = |&at: &usize| listing == Listing::Line || at != other.index;
                space.extend(board.line(own, other.index).take_while(goes_on).map(slot));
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
        let mut is_open = [false; limits::SLOTS as usize];
        for &thing in open {
            let of_card = || start.index_of(self.spot(rules, thing).map(|at| at.slot(at.index))?);
            start.index_of(thing).or_else(of_card).into_iter().for_each(|at| is_open[at] = true);
        }
        Self::add_reachable(start, steps, |at| is_open[at], space);
    }
}
