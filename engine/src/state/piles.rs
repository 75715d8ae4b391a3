//! Ordered lists of records, all in one array.

use std::cell::Cell;
use std::ops::Range;

use crate::rules::Ref;

/// Past this many items, taking the top one off is worth telling from the rest.
const LONG: usize = 6;

#[derive(Debug, Clone, Copy, Default)]
pub struct Pile {
    pub start: u32,
    pub len: u32,
    room: u32,
    /// How far `start` has gone on, as items were taken off the top.
    slack: u32,
}

super::reusing_clone! {
    #[derive(Debug, Default)]
    pub struct Piles {
        pub piles: Vec<Pile>,
        pub items: Vec<Ref>,
    }
}

impl PartialEq for Piles {
    fn eq(&self, other: &Self) -> bool {
        let count = self.piles.len();
        count == other.piles.len() && (0..count).all(|pile| self.get(pile) == other.get(pile))
    }
}

impl Pile {
    #[inline(always)]
    fn span(&self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }

    #[inline(always)]
    fn drop_top(&mut self, count: u32) {
        self.len -= count;
        // Once it is empty, it can go back to where its place begins.
        let step = if self.len == 0 { self.slack.wrapping_neg() } else { count };
        (self.start, self.slack) = (self.start.wrapping_add(step), self.slack.wrapping_add(step));
        self.room = self.room.wrapping_sub(step);
    }
}

impl Piles {
    pub fn new(count: usize) -> Self {
        Self { piles: vec![Pile::default(); count], items: Vec::new() }
    }

    #[inline(always)]
    pub fn get(&self, pile: usize) -> &[Ref] {
        let Pile { start, len, .. } = self.piles[pile];
        &self.items[start as usize..start as usize + len as usize]
    }

    #[inline(always)]
    pub fn items_of(&self, pile: Pile) -> &[Ref] {
        self.items.get(pile.span()).unwrap_or_default()
    }

    #[inline(always)]
    pub fn get_mut(&mut self, pile: usize) -> &mut [Ref] {
        let Pile { start, len, .. } = self.piles[pile];
        &mut self.items[start as usize..start as usize + len as usize]
    }

    #[inline(always)]
    pub fn len(&self, pile: usize) -> usize {
        self.piles[pile].len as usize
    }

    /// Makes room for `count` items in all. A pile that outgrows its place moves to the end.
    #[inline]
    pub fn reserve(&mut self, pile: usize, count: usize) {
        if count > self.piles[pile].room as usize {
            self.grow(pile, count);
        }
    }

    #[cold]
    fn grow(&mut self, pile: usize, count: usize) {
        let old @ Pile { start, len, room, slack } = self.piles[pile];
        if count <= (room + slack) as usize {
            self.items.copy_within(old.span(), (start - slack) as usize);
            self.piles[pile] = Pile { start: start - slack, len, room: room + slack, slack: 0 };
            return;
        }
        let (room, end) = (count.max(2 * (room + slack) as usize).max(4), self.items.len());
        self.items.extend_from_within(old.span());
        self.items.resize(end + room, 0);
        self.piles[pile] = Pile { start: end as u32, len, room: room as u32, slack: 0 };
    }

    #[inline]
    pub fn insert(&mut self, pile: usize, index: usize, item: Ref) {
        self.reserve(pile, self.len(pile) + 1);
        self.piles[pile].len += 1;
        let mut carried = item;
        for place in &mut self.get_mut(pile)[index..] {
            carried = std::mem::replace(place, carried);
        }
    }

    pub fn push(&mut self, pile: usize, item: Ref) {
        self.insert(pile, self.len(pile), item);
    }

    #[inline(always)]
    pub fn remove(&mut self, pile: usize, item: Ref) {
        Self::take_out(&mut self.items, &mut self.piles[pile], item);
    }

    #[inline(always)]
    fn take_out(items: &mut [Ref], pile: &mut Pile, item: Ref) {
        let Some(items) = items.get_mut(pile.span()) else { return };
        if items.len() > LONG && items[0] == item {
            return pile.drop_top(1);
        }
        // From the back, each item takes the place before it, until the one that goes is met.
        let mut carried = 0;
        for place in items.iter_mut().rev() {
            carried = std::mem::replace(place, carried);
            if carried == item {
                break;
            }
        }
        pile.len -= 1;
    }

    /// Moves an item to an end of another pile, unless that holds `limit` or must be rearranged.
    #[inline(always)]
    pub fn shift(&mut self, item: Ref, from: usize, to: usize, limit: u32, is_top: bool) -> bool {
        let Ok([source, target]) = self.piles.get_disjoint_mut([from, to]) else { return false };
        if target.len >= limit || target.len >= target.room || is_top && target.len > 0 {
            return false;
        }
        let Some(place) = self.items.get_mut(target.span().end) else { return false };
        (*place, target.len) = (item, target.len + 1);
        Self::take_out(&mut self.items, source, item);
        true
    }

    /// Moves up to `count` items off the top of one pile to an end of another, as if one at a time,
    /// and gives where they now lie. None if that would hold more than `limit`.
    #[inline(always)]
    pub fn transfer(
        &mut self,
        [from, to]: [usize; 2],
        count: usize,
        limit: u32,
        is_top: bool,
        mut visit: impl FnMut(Ref),
    ) -> Option<Range<usize>> {
        let (count, target) = (count.min(self.piles.get(from)?.len as usize), self.piles.get(to)?);
        let (held, total) = (target.len as usize, target.len as usize + count);
        if total > limit as usize {
            return None;
        }
        if total > target.room as usize || is_top && held > 0 {
            self.open_gap(to, count, is_top);
        }
        let [source, target] = self.piles.get_disjoint_mut([from, to]).ok()?;
        let (start, place) = (source.start as usize, target.start as usize + if is_top { 0 } else { held });
        let items = Cell::from_mut(&mut self.items[..]).as_slice_of_cells();
        let (taken, places) = (items.get(start..start + count)?, items.get(place..place + count)?);
        source.drop_top(count as u32);
        target.len = total as u32;
        let put = |(item, place): (&Cell<Ref>, &Cell<Ref>)| {
            place.set(item.get());
            visit(place.get());
        };
        if is_top {
            taken.iter().zip(places.iter().rev()).for_each(put);
        } else {
            taken.iter().zip(places).for_each(put);
        }
        Some(place..place + count)
    }

    /// Makes room for so many more items at an end of a pile.
    #[cold]
    #[inline(never)]
    fn open_gap(&mut self, pile: usize, count: usize, is_top: bool) {
        self.reserve(pile, self.len(pile) + count);
        if let (true, pile) = (is_top, self.piles[pile]) {
            self.items.copy_within(pile.span(), pile.start as usize + count);
        }
    }
}
