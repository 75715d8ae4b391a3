//! Where slots lie on their boards, and rows that close their gaps.

use super::State;
use crate::compiled::{Compiled, RecordId, SlotSet, Spot};
use crate::ids::Thing;
use crate::kinds::Traits;
use crate::limits;
use crate::schema::Zone;

/// The slots that close their gaps together with this one.
fn run_of(zone: &Zone, slot: Thing) -> impl DoubleEndedIterator<Item = Thing> + Clone + use<> {
    let length = u32::from(zone.packed_run);
    let first = slot.raw() - (slot.raw() - zone.first_slot.raw()) % length;
    (first..first + length).map(Thing::new)
}

impl State {
    /// None for what is no slot, and is in none. A card that has left play is where it last was.
    #[inline(always)]
    pub fn spot<'r>(&self, rules: &'r Compiled, thing: Thing) -> Option<&'r Spot> {
        let record = self.records.get(thing)?;
        rules.spots.of(if record.is(Traits::CARD) { record.link.thing() } else { thing })
    }

    /// The same for two things of one zone, which may be on two seats' boards.
    pub fn spots<'r>(&self, rules: &'r Compiled, a: Thing, b: Thing) -> Option<[&'r Spot; 2]> {
        let spots = [self.spot(rules, a)?, self.spot(rules, b)?];
        (self.records[a].zone == self.records[b].zone).then_some(spots)
    }

    pub fn distance(&self, rules: &Compiled, a: Thing, b: Thing) -> i64 {
        let steps = |[a, b]: [&Spot; 2]| a.board.distance(a.index, b.index).into();
        self.spots(rules, a, b).map_or(limits::FAR, steps)
    }

    pub fn opposite(&self, rules: &Compiled, thing: Thing) -> Option<Thing> {
        let spot = self.spot(rules, thing)?;
        let record = &self.records[thing];
        let zone = &rules.schema.zones[record.zone];
        if zone.is_shared {
            return Some(spot.slot(spot.board.across(spot.index)?));
        }
        let opponent = Some(self.opponent(rules, record.owner())).filter(|at| !at.is_none())?;
        super::slots_of(zone, zone.pile(opponent)).nth(spot.index)
    }

    /// The slots that can be reached in so many steps.
    #[inline(always)]
    pub fn reachable(
        rules: &Compiled,
        start: &Spot,
        steps: i64,
        may_enter: impl Fn(usize) -> bool,
    ) -> SlotSet {
        let mut met = SlotSet::from_iter([start.index]);
        let mut found = SlotSet::default();
        let mut next = start.adjacent;
        for _ in 0..steps {
            met |= next;
            let mut beyond = SlotSet::default();
            next.for_each(|index| {
                if let Some(spot) = rules.spots.of(start.slot(index)).filter(|_| may_enter(index)) {
                    found.add(index);
                    beyond |= spot.adjacent;
                }
            });
            next = beyond.without(met);
            if next.is_empty() {
                break;
            }
        }
        found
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
