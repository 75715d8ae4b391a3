//! Where slots lie on their boards, and rows that close their gaps.

use super::State;
use crate::compiled::{Compiled, RecordId};
use crate::ids::Thing;
use crate::kinds::Traits;
use crate::limits;
use crate::schema::{Board, Zone};

/// A slot, or a card's slot.
#[derive(Clone, Copy)]
pub struct Spot {
    pub board: Board,
    /// The first slot of its pile, and how far from that it is.
    first: Thing,
    pub index: usize,
}

impl Spot {
    /// Another slot of the same board.
    #[inline]
    pub fn slot(self, index: usize) -> Thing {
        Thing::from_index(self.first.index() + index)
    }

    /// The index of one, if it is of the same board.
    #[inline]
    pub fn index_of(self, slot: Thing) -> Option<usize> {
        slot.index().checked_sub(self.first.index()).filter(|&at| at < self.board.slots())
    }
}

/// The slots that close their gaps together with this one.
fn run_of(zone: &Zone, slot: Thing) -> impl DoubleEndedIterator<Item = Thing> + Clone + use<> {
    let length = u32::from(zone.packed_run);
    let first = slot.raw() - (slot.raw() - zone.first_slot.raw()) % length;
    (first..first + length).map(Thing::new)
}

impl State {
    /// None for what is no slot, and is in none. A card that has left play is where it last was.
    #[inline]
    pub fn spot(&self, rules: &Compiled, thing: Thing) -> Option<Spot> {
        let record = self.records.get(thing).filter(|record| !record.is(Traits::SEAT))?;
        let slot = if record.is(Traits::SLOT) { thing } else { record.link.thing() };
        let zone = &rules.schema.zones[record.zone];
        let index = slot.raw().checked_sub(zone.first_slot.raw())?.checked_rem(zone.slots)?;
        Some(Spot {
            board: zone.board,
            first: Thing::new(slot.raw() - index),
            index: index as usize,
        })
    }

    /// The same for two things of one zone, which may be on two seats' boards.
    pub fn spots(&self, rules: &Compiled, a: Thing, b: Thing) -> Option<(Spot, Spot)> {
        let spots = self.spot(rules, a).zip(self.spot(rules, b));
        spots.filter(|_| self.records[a].zone == self.records[b].zone)
    }

    pub fn distance(&self, rules: &Compiled, a: Thing, b: Thing) -> i64 {
        let steps = |(a, b): (Spot, Spot)| a.board.distance(a.index, b.index).into();
        self.spots(rules, a, b).map_or(limits::FAR, steps)
    }

    pub fn opposite(&self, rules: &Compiled, thing: Thing) -> Option<Thing> {
        let spot = self.spot(rules, thing)?;
        let record = &self.records[thing];
        let zone = &rules.schema.zones[record.zone];
        if zone.is_shared {
            return Some(spot.slot(spot.board.across(spot.index)?));
        }
        let opponent =
            Some(self.records[record.owner()].link.thing()).filter(|at| !at.is_none())?;
        super::slots_of(zone, zone.pile(opponent)).nth(spot.index)
    }

    /// Adds the slots that can be reached in so many steps, in the order of the board.
    pub fn add_reachable(
        start: Spot,
        steps: i64,
        may_enter: impl Fn(usize) -> bool,
        found: &mut Vec<Thing>,
    ) {
        let mut is_met = [false; limits::SLOTS as usize];
        is_met[start.index] = true;
        let first = found.len();
        found.push(start.slot(start.index));
        let mut done = first;
        for _ in 0..steps.min(limits::SLOTS) {
            for at in std::mem::replace(&mut done, found.len())..done {
                let from = found[at].index() - start.first.index();
                for next in start.board.next_to(from, start.board.steps()) {
                    if !std::mem::replace(&mut is_met[next], true) && may_enter(next) {
                        found.push(start.slot(next));
                    }
                }
            }
        }
        found.swap_remove(first);
        found[first..].sort_unstable();
    }

    /// Whether the packed row or lane of a slot can take a card, which may be there already.
    pub(super) fn has_room_at(&self, zone: &Zone, slot: Thing, card: Thing) -> bool {
        run_of(zone, slot)
            .any(|slot| [Thing::NONE, card].contains(&self.records[slot].link.thing()))
    }

    fn shift(&mut self, rules: &Compiled, from: Thing, to: Thing) {
        let card = self.records[from].link.thing();
        if !card.is_none() {
            [card, from, to].into_iter().for_each(|thing| self.note(rules, thing));
            self.records[from].link = RecordId::NONE;
            self.records[to].link = RecordId::of(card);
            self.records[card].link = RecordId::of(to);
        }
    }

    /// After a card has left this slot of a packed zone.
    #[cold]
    pub(super) fn close_gap(&mut self, rules: &Compiled, zone: &Zone, gap: Thing) {
        for slot in run_of(zone, gap).filter(|&slot| slot > gap) {
            self.shift(rules, slot, Thing::new(slot.raw() - 1));
        }
    }

    /// Empties this slot of a packed zone that has room. Gives it, or else the first after the cards.
    #[cold]
    pub(super) fn open_gap(&mut self, rules: &Compiled, zone: &Zone, wanted: Thing) -> Thing {
        let run = run_of(zone, wanted);
        let free = run.clone().find(|&slot| self.records[slot].link.is_none()).unwrap_or(wanted);
        for slot in run.rev().filter(|slot| (wanted..free).contains(slot)) {
            self.shift(rules, slot, Thing::new(slot.raw() + 1));
        }
        wanted.min(free)
    }
}
