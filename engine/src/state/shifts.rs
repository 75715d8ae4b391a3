//! Moves that change nothing but a card's pile, which most moves are.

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
        let is_shifted = self.shift_if(rules, card, zone, |_| true);
        if is_shifted && self.records[card as usize].flags & flag::LISTENS != 0 {
            self.relist(rules, card);
        }
        is_shifted
    }

    /// The same, unless that might change what it hears.
    #[inline(always)]
    pub fn shift_quietly(&mut self, rules: &Rules, card: Ref, zone: u8) -> bool {
        self.shift_if(rules, card, zone, |record| {
            record.flags & flag::LISTENS == 0 || Self::stays_deaf(rules, record, zone)
        })
    }

    #[inline(always)]
    fn shift_if(&mut self, rules: &Rules, card: Ref, zone: u8, test: impl Fn(&Record) -> bool) -> bool {
        let (Some(record), Some(to)) = (self.records.get_mut(card as usize), rules.schema.zones.get(zone as usize)) else {
            return false;
        };
        if !record.only_changes_pile(to) || !test(record) {
            return false;
        }
        let (from, target) = (record.zone, to.pile(record.owner()));
        if !self.piles.shift(card, record.pile.into(), target, to.limit, to.joins_top) {
            return false;
        }
        record.enter(zone, target, to.marks);
        self.touch(part::of_zone(from) | to.parts);
        true
    }

    /// Moves up to `count` cards off the top of a seat's pile in one zone to that in another, both
    /// plain and not shared. Gives them as they now lie, and whether that is in reverse. None, with
    /// nothing done, if there is more to it.
    #[inline(always)]
    pub fn shift_top(
        &mut self,
        rules: &Rules,
        seat: Ref,
        from: u8,
        count: i64,
        zone: u8,
    ) -> Option<(&[Ref], bool)> {
        let (zones, place) = (&rules.schema.zones, seat.wrapping_sub(1) as usize);
        let (source, to) = (zones.get(from as usize)?, zones.get(zone as usize)?);
        if place >= rules.schema.seats.len() {
            return None;
        }
        let piles = [source, to].map(|zone| zone.first_pile as usize + place);
        let (records, marks, mut flags) = (&mut self.records[..], to.marks, 0);
        let moved = self.piles.transfer(piles, count.max(0) as usize, to.limit, to.joins_top, |card| {
            if let Some(record) = records.get_mut(card as usize) {
                record.enter(zone, piles[1], marks);
                flags |= record.flags;
            }
        })?;
        self.touch(source.parts | to.parts);
        if flags & flag::LISTENS != 0 {
            self.relist_items(rules, moved.clone());
        }
        Some((self.piles.items.get(moved)?, to.joins_top))
    }

    #[inline(never)]
    fn relist_items(&mut self, rules: &Rules, items: std::ops::Range<usize>) {
        for index in items {
            let card = self.piles.items[index];
            let record = &self.records[card as usize];
            if record.flags & flag::LISTENS != 0 && !Self::stays_deaf(rules, record, record.zone) {
                self.relist(rules, card);
            }
        }
    }
}
