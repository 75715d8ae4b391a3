//! Moves that change nothing but a card's pile, which most moves are.

use super::{PRINTED, State, flag};
use crate::rules::{Ref, Rules, kind};

impl State {
    /// Moves a card to its owner's `zone`. False, with nothing done, if there is more to it.
    #[inline(never)]
    pub fn shift(&mut self, rules: &Rules, card: Ref, zone: u8) -> bool {
        let Some(record) = self.records.get_mut(card as usize) else { return false };
        let (from, to) =
            (&rules.schema.zones[record.zone as usize], &rules.schema.zones[zone as usize]);
        let is_pristine =
            || record.row >= PRINTED && record.flags & (flag::SILENCED | flag::GRANTED) == 0;
        let keeps = from.is_plain && to.is_plain || from.is_pile && to.is_pile && is_pristine();
        if !keeps || record.zone == zone || !record.is(kind::CARD) {
            return false;
        }
        let (source, target) = (record.pile as usize, to.pile(record.owner()));
        if !self.piles.shift(card, source, target, to.limit, to.joins_top) {
            return false;
        }
        (record.zone, record.pile) = (zone, target as u16);
        record.flags = record.flags & !flag::UNMOVED | to.marks;
        if record.flags & flag::LISTENS != 0 {
            self.relist_moved(rules, card);
        }
        self.touch(from.parts | to.parts);
        true
    }

    /// Moves up to `count` cards off the top of a seat's pile to its `zone`, both plain and not
    /// shared, and adds them to `moved`. False, with nothing done, if they do not all fit.
    #[inline(never)]
    pub fn shift_top(
        &mut self,
        rules: &Rules,
        seat: Ref,
        from: u16,
        count: i64,
        zone: u8,
        moved: Option<&mut Vec<Ref>>,
    ) -> bool {
        let (to, place) = (&rules.schema.zones[zone as usize], seat.wrapping_sub(1) as usize);
        if place >= rules.schema.seats.len() {
            return false;
        }
        let (source, target) = (from as usize + place, to.first_pile as usize + place);
        let Some(cards) =
            self.piles.transfer(source, count.max(0) as usize, target, to.limit, to.joins_top)
        else {
            return false;
        };
        let mut flags = 0;
        for &card in cards {
            let record = &mut self.records[card as usize];
            (record.zone, record.pile) = (zone, target as u16);
            record.flags = record.flags & !flag::UNMOVED | to.marks;
            flags |= record.flags;
        }
        match moved {
            Some(moved) if to.joins_top => moved.extend(cards.iter().rev()),
            Some(moved) => moved.extend_from_slice(cards),
            None => {}
        }
        if flags & flag::LISTENS != 0 {
            self.relist_pile(rules, target);
        }
        self.touch(crate::rules::part::of_zone(from.into()) | to.parts);
        true
    }

    fn relist_pile(&mut self, rules: &Rules, pile: usize) {
        for index in 0..self.piles.len(pile) {
            let card = self.piles.get(pile)[index];
            if self.records[card as usize].flags & flag::LISTENS != 0 {
                self.relist_moved(rules, card);
            }
        }
    }
}
