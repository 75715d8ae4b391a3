//! Moves that change nothing but a card's pile, which most moves are.

use std::ops::Range;

use super::{PRINTED, Record, State, flag};
use crate::rules::{Channel, MOVE, Ref, Rules, Zone, part};

impl Record {
    #[inline(always)]
    fn enter(&mut self, zone: u8, pile: usize, marks: u8) {
        (self.zone, self.pile) = (zone, pile as u16);
        self.flags = self.flags & !flag::UNMOVED | marks;
    }

    /// Whether it has nothing to lose by going from one zone to another.
    #[inline(always)]
    fn only_changes_pile(&self, to: &Zone) -> bool {
        let is_pristine = || self.row >= PRINTED && self.flags & (flag::SILENCED | flag::GRANTED) == 0;
        let is_from = |zones: u64| zones >> (self.zone % 64) & 1 != 0;
        is_from(to.plain_sources) || is_from(to.pile_sources) && is_pristine()
    }
}

impl State {
    #[inline(always)]
    pub fn is_move_heard(&self) -> bool {
        self.work.heard & (Channel::of_event(MOVE, false).bit() | Channel::of_event(MOVE, true).bit()) != 0
    }

    /// Moves a card to its owner's `zone`. False, with nothing done, if there is more to it.
    #[inline(always)]
    pub fn shift(&mut self, rules: &Rules, card: Ref, zone: u8) -> bool {
        let (Some(record), to) = (self.records.get_mut(card as usize), &rules.schema.zones[zone as usize]) else {
            return false;
        };
        if !record.only_changes_pile(to) || self.piles.len(to.pile(record.owner())) >= to.limit as usize {
            return false;
        }
        let (from, target) = (record.zone, to.pile(record.owner()));
        self.piles.remove(record.pile.into(), card);
        self.piles.insert(target, if to.joins_top { 0 } else { self.piles.len(target) }, card);
        record.enter(zone, target, to.marks);
        if record.flags & flag::LISTENS != 0 {
            self.relist(rules, card);
        }
        self.touch(part::of_zone(from) | to.parts);
        true
    }

    /// The same in the fewest steps, which is only to the bottom of a pile with room, and where it
    /// changes nothing that the card hears.
    #[inline(always)]
    pub fn shift_quietly(&mut self, rules: &Rules, card: Ref, zone: u8) -> Option<()> {
        let record = self.records.get_mut(card as usize)?;
        let to = rules.schema.zones.get(zone as usize)?;
        if !record.only_changes_pile(to) || to.joins_top {
            return None;
        }
        if record.flags & flag::LISTENS != 0 && !Self::stays_deaf(rules, record, zone) {
            return None;
        }
        let target = to.pile(record.owner());
        self.piles.shift(card, record.pile.into(), target, to.limit)?;
        let parts = part::of_zone(record.zone) | to.parts;
        record.enter(zone, target, to.marks);
        self.touch(parts);
        Some(())
    }



    /// Moves up to `count` cards off the top of a seat's pile in one zone to that in another, both
    /// plain and not shared. Gives where they now lie. None, with nothing done, if there is more to it.
    #[inline(always)]
    pub fn shift_top(
        &mut self,
        rules: &Rules,
        seat: Ref,
        (from, first_pile): (u8, u16),
        count: i64,
        zone: u8,
    ) -> Option<Range<usize>> {
        let (to, place) = (rules.schema.zones.get(zone as usize)?, seat.wrapping_sub(1) as usize);
        let piles = [first_pile as usize + place, to.first_pile as usize + place];
        let count = u32::try_from(count.max(0)).ok()?;
        let (taken, place, count) = self.piles.open_transfer(piles, count, to.limit, to.joins_top)?;
        self.touch(part::of_zone(from) | to.parts);
        let (items, records) = (&mut self.piles.items[..], &mut self.records[..]);
        let [taken, places] = items.get_disjoint_mut([taken..taken + count, place..place + count]).unwrap_or_default();
        let mut flags = 0;
        for (&card, place) in taken.iter().zip(places.iter_mut()) {
            *place = card;
            if let Some(record) = records.get_mut(card as usize) {
                record.enter(zone, piles[1], to.marks);
                flags |= record.flags;
            }
        }
        if to.joins_top {
            places.reverse();
        }
        if flags & flag::LISTENS != 0 {
            self.relist_items(rules, place..place + count);
        }
        Some(place..place + count)
    }

    #[inline(never)]
    fn relist_items(&mut self, rules: &Rules, items: Range<usize>) {
        let mut items = items;
        while let Some(place) = self.piles.items[items.clone()].iter().position(|&card| {
            let record = &self.records[card as usize];
            record.flags & flag::LISTENS != 0 && !Self::stays_deaf(rules, record, record.zone)
        }) {
            self.relist(rules, self.piles.items[items.start + place]);
            items.start += place + 1;
        }
    }
}
