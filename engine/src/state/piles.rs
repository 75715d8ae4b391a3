//! Ordered lists of records, all in one array.

use crate::rules::Ref;

#[derive(Debug, Clone, Copy, Default)]
pub struct Pile {
    pub start: u32,
    pub len: u32,
    room: u32,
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
        let Pile { start, len, room } = self.piles[pile];
        let (room, end) = (count.max(2 * room as usize).max(4), self.items.len());
        self.items.extend_from_within(start as usize..(start + len) as usize);
        self.items.resize(end + room, 0);
        self.piles[pile] = Pile { start: end as u32, len, room: room as u32 };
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
        // From the back, each item takes the place before it, until the one that goes is met.
        let mut carried = 0;
        for place in self.get_mut(pile).iter_mut().rev() {
            carried = std::mem::replace(place, carried);
            if carried == item {
                break;
            }
        }
        self.piles[pile].len -= 1;
    }

    /// Moves an item to an end of another pile, unless that holds `limit` or must grow first.
    #[inline(always)]
    pub fn shift(&mut self, item: Ref, from: usize, to: usize, limit: u32, is_top: bool) -> bool {
        let target = self.piles[to];
        if target.len >= limit.min(target.room) {
            return false;
        }
        self.remove(from, item);
        if is_top {
            self.insert(to, 0, item);
        } else {
            self.items[(target.start + target.len) as usize] = item;
            self.piles[to].len += 1;
        }
        true
    }

    /// Moves up to `count` items off the top of one pile to an end of another, as if one at a time,
    /// and gives them as they now lie. None if that would hold more than `limit`.
    #[inline(always)]
    pub fn transfer(
        &mut self,
        from: usize,
        count: usize,
        to: usize,
        limit: u32,
        is_top: bool,
    ) -> Option<&[Ref]> {
        let (count, held) = (count.min(self.len(from)), self.len(to));
        if held + count > limit as usize {
            return None;
        }
        self.reserve(to, held + count);
        let (source, target) = (self.piles[from], self.piles[to].start as usize);
        let (start, place) = (source.start as usize, if is_top { target } else { target + held });
        if is_top && held > 0 {
            self.items.copy_within(target..target + held, target + count);
        }
        self.items.copy_within(start..start + count, place);
        if count < source.len as usize {
            self.items.copy_within(start + count..start + source.len as usize, start);
        }
        self.piles[from].len -= count as u32;
        self.piles[to].len += count as u32;
        let moved = &mut self.items[place..place + count];
        if is_top {
            moved.reverse();
        }
        Some(moved)
    }
}
