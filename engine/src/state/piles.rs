//! Ordered lists of records, all in one array.

use std::ops::Range;

use crate::rules::Ref;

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
        let pile = &mut self.piles[pile];
        match &mut self.items[pile.span()] {
            [top, _, ..] if *top == item => pile.drop_top(1),
            items => {
                take_out(items, item);
                pile.len -= 1;
            }
        }
    }



    /// Moves an item to the bottom of another pile, unless that holds `limit` or must grow first.
    #[inline(always)]
    pub fn shift(&mut self, item: Ref, from: usize, to: usize, limit: u32) -> Option<()> {
        let target = self.piles.get_mut(to)?;
        if target.len >= limit || target.len >= target.room {
            return None;
        }
        *self.items.get_mut(target.span().end)? = item;
        target.len += 1;
        if let Some(source) = self.piles.get_mut(from) {
            take_out(self.items.get_mut(source.span()).unwrap_or_default(), item);
            source.len -= 1;
        }
        Some(())
    }

    /// Takes up to `count` items off the top of one pile, and opens as many places at an end of
    /// another. Gives where both start, and how many they are. None, with nothing done, if that
    /// would hold more than `limit` or must be rearranged.
    #[inline(always)]
    pub fn open_transfer(
        &mut self,
        [from, to]: [usize; 2],
        count: u32,
        limit: u32,
        is_top: bool,
    ) -> Option<(usize, usize, usize)> {
        let [source, target] = self.piles.get_disjoint_mut([from, to]).ok()?;
        let (count, taken, place) = (count.min(source.len), source.start, target.span().end);
        let total = target.len + count;
        if total > limit || total > target.room || is_top && target.len > 0 {
            return None;
        }
        source.drop_top(count);
        target.len = total;
        Some((taken as usize, place, count as usize))
    }


}

/// From the back, each item takes the place before it, until the one that goes is met.
#[inline(always)]
fn take_out(items: &mut [Ref], item: Ref) {
    let mut carried = 0;
    for place in items.iter_mut().rev() {
        carried = std::mem::replace(place, carried);
        if carried == item {
            break;
        }
    }
}
