//! Ordered lists of records, all in one array.

use std::ops::Range;

use crate::compiled::Route;
use crate::ids::{ById, PileId, Thing};

/// What a pile first grows to, so that its first few items do not each move it.
const LEAST_ROOM: usize = 4;
/// A longer pile is not shifted for each item that goes on top.
const LONG: usize = 64;
/// More items than this are compared or shifted in bulk.
const FEW: usize = 8;

/// Where an item first is.
#[inline(always)]
pub fn place_among(items: &[Thing], item: Thing) -> Option<usize> {
    // With no early exit inside a chunk, it is compared by vector instructions.
    let lacks = |chunk: &&[Thing; FEW]| !chunk.iter().fold(false, |has, &at| has | (at == item));
    let skipped = items.as_chunks().0.iter().take_while(lacks).count() * FEW;
    Some(skipped + items[skipped..].iter().position(|&at| at == item)?)
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Pile {
    pub start: u32,
    pub len: u32,
    /// How many items fit from `start` on.
    room: u32,
    /// How far `start` has gone on, as items were taken off the top.
    slack: u32,
}

super::reusing_clone! {
    #[derive(Debug, Default)]
    pub struct Piles {
        pub piles: ById<PileId, Pile>,
        pub items: Vec<Thing>,
    }
}

impl PartialEq for Piles {
    fn eq(&self, other: &Self) -> bool {
        self.piles.len() == other.piles.len()
            && self.piles.ids().all(|pile| self.get(pile) == other.get(pile))
    }
}

impl Pile {
    /// So many of its items from one on, to read.
    pub fn part(self, from: usize, len: u32) -> Self {
        Self { start: self.start + from as u32, len, ..Self::default() }
    }

    #[inline(always)]
    fn span(&self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }

    #[inline(always)]
    fn drop_top(&mut self, count: u32) {
        self.len -= count;
        if self.len > 0 {
            self.start += count;
            self.room -= count;
            self.slack += count;
        } else if self.slack > 0 {
            self.start -= self.slack;
            self.room += self.slack;
            self.slack = 0;
        }
    }
}

impl Piles {
    pub fn new(count: usize) -> Self {
        Self { piles: vec![Pile::default(); count].into(), items: Vec::new() }
    }

    #[inline(always)]
    pub fn get(&self, pile: PileId) -> &[Thing] {
        let Pile { start, len, .. } = self.piles[pile];
        &self.items[start as usize..start as usize + len as usize]
    }

    #[inline(always)]
    pub fn items_of(&self, pile: Pile) -> &[Thing] {
        self.items.get(pile.span()).unwrap_or_else(|| {
            std::hint::cold_path();
            &[]
        })
    }

    #[inline(always)]
    pub fn get_mut(&mut self, pile: PileId) -> &mut [Thing] {
        let Pile { start, len, .. } = self.piles[pile];
        &mut self.items[start as usize..start as usize + len as usize]
    }

    #[inline(always)]
    pub fn len(&self, pile: PileId) -> usize {
        self.piles[pile].len as usize
    }

    /// Makes room for `count` items in all. A pile that outgrows its place moves to the end.
    #[inline]
    pub fn reserve(&mut self, pile: PileId, count: usize) {
        if count > self.piles[pile].room as usize {
            self.grow(pile, count);
        }
    }

    /// Gives up all spare room, which a simulation wants and a waiting game does not.
    pub fn shrink_to_fit(&mut self) {
        let mut items = Vec::with_capacity(self.piles.iter().map(|pile| pile.len as usize).sum());
        for pile in self.piles.iter_mut() {
            let start = items.len() as u32;
            items.extend_from_slice(&self.items[pile.span()]);
            *pile = Pile { start, len: pile.len, room: pile.len, slack: 0 };
        }
        self.items = items;
    }

    #[cold]
    fn grow(&mut self, pile: PileId, count: usize) {
        let old @ Pile { start, len, room, slack } = self.piles[pile];
        if count <= (room + slack) as usize {
            self.items.copy_within(old.span(), (start - slack) as usize);
            self.piles[pile] = Pile { start: start - slack, len, room: room + slack, slack: 0 };
            return;
        }
        let room = count.max(2 * (room + slack) as usize).max(LEAST_ROOM);
        let end = self.items.len();
        self.items.reserve_exact(room);
        self.items.extend_from_within(old.span());
        self.items.resize(end + room, Thing::NONE);
        self.piles[pile] = Pile { start: end as u32, len, room: room as u32, slack: 0 };
    }

    #[inline(always)]
    pub fn insert(&mut self, pile: PileId, index: usize, item: Thing) {
        if index == 0 && self.len(pile) > LONG {
            return self.put_on_long_pile(pile, item);
        }
        self.reserve(pile, self.len(pile) + 1);
        let pile = &mut self.piles[pile];
        pile.len += 1;
        let shifted = &mut self.items[pile.start as usize + index..pile.span().end];
        if shifted.len() > FEW {
            shifted.copy_within(..shifted.len() - 1, 1);
            shifted[0] = item;
            return;
        }
        let mut carried = item;
        for place in shifted {
            carried = std::mem::replace(place, carried);
        }
    }

    /// Leaves as much room above the pile as it holds, so that many cards go on top in linear time.
    #[cold]
    fn put_on_long_pile(&mut self, pile: PileId, item: Thing) {
        if self.piles[pile].slack == 0 {
            self.reserve(pile, 2 * self.len(pile));
            let old @ Pile { start, len, room, slack } = self.piles[pile];
            self.items.copy_within(old.span(), (start + len) as usize);
            self.piles[pile] =
                Pile { start: start + len, len, room: room - len, slack: slack + len };
        }
        let Pile { start, len, room, slack } = self.piles[pile];
        self.items[start as usize - 1] = item;
        self.piles[pile] =
            Pile { start: start - 1, len: len + 1, room: room + 1, slack: slack - 1 };
    }

    /// Adds items at the bottom.
    pub fn extend(&mut self, pile: PileId, items: &[Thing]) {
        self.reserve(pile, self.len(pile) + items.len());
        let pile = &mut self.piles[pile];
        self.items[pile.span().end..][..items.len()].copy_from_slice(items);
        pile.len += items.len() as u32;
    }

    #[inline(always)]
    pub fn push(&mut self, pile: PileId, item: Thing) {
        self.reserve(pile, self.len(pile) + 1);
        let pile = &mut self.piles[pile];
        self.items[pile.span().end] = item;
        pile.len += 1;
    }

    /// The item must be in the pile.
    #[inline(always)]
    pub fn remove(&mut self, pile: PileId, item: Thing) {
        match self.get(pile) {
            [top, _, ..] if *top == item => self.piles[pile].drop_top(1),
            items if items.len() > 2 * FEW => self.remove_from_long_pile(pile, item),
            _ => self.take_out(pile, item),
        }
    }

    /// Closes the gap from the nearer end.
    #[inline(never)]
    fn remove_from_long_pile(&mut self, pile: PileId, item: Thing) {
        let items = self.get_mut(pile);
        let last = items.len() - 1;
        let found = if items[last] == item { Some(last) } else { place_among(items, item) };
        let Some(at) = found else { return };
        if at < last / 2 {
            items.copy_within(..at, 1);
            self.piles[pile].drop_top(1);
        } else {
            items.copy_within(at + 1.., at);
            self.piles[pile].len -= 1;
        }
    }

    /// Adds an item at the bottom, unless the pile holds `limit` or must grow first.
    #[inline(always)]
    pub fn push_in_place(&mut self, pile: PileId, item: Thing, limit: u32) -> Option<()> {
        let pile = self.piles.get_mut(pile)?;
        if pile.len >= limit || pile.len >= pile.room {
            return None;
        }
        *self.items.get_mut(pile.span().end)? = item;
        pile.len += 1;
        Some(())
    }

    /// `remove`, for an item that is seldom far from the bottom.
    #[inline(always)]
    pub fn take_out(&mut self, pile: PileId, item: Thing) {
        let Some(pile) = self.piles.get_mut(pile) else { return };
        pile.len -= 1;
        // From the back, each item takes the place before it, until the one that goes is met.
        let mut at = pile.span().end;
        let Some(mut carried) = self.items.get(at).copied() else { return };
        while carried != item {
            at = at.wrapping_sub(1);
            let Some(place) = self.items.get_mut(at) else { return };
            carried = std::mem::replace(place, carried);
        }
    }

    /// Takes up to `count` items off the top of a pile, and opens as many places at the end of a
    /// route. Gives where those items start, and the places. None, with nothing done, if the pile
    /// there would be over its limit or must be rearranged.
    #[inline(always)]
    pub fn open_transfer(
        &mut self,
        from: PileId,
        route: &Route,
        count: usize,
    ) -> Option<(usize, Range<usize>)> {
        let count = count.min(self.piles.get(from)?.len as usize) as u32;
        let target = self.piles.get_mut(route.pile)?;
        let place = target.span().end;
        let total = target.len + count;
        if total > route.limit.into() || total > target.room || target.len > 0 && route.joins_top {
            return None;
        }
        target.len = total;
        let source = self.piles.get_mut(from)?;
        let taken = source.start as usize;
        source.drop_top(count);
        Some((taken, place..place + count as usize))
    }
}
