//! Searching, sorting and thinning out lists, in time that hardly grows faster than they do.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::{List, Outcome, Rules, lists};
use crate::ids::Thing;
use crate::state::{State, place_among};

/// Up to so many items are compared one by one, which beats sorting or hashing them.
const FEW: usize = 16;

/// Enough for a hand of cards, or for the piles of a supply.
type Items<T> = SmallVec<[T; 64]>;

/// The keys that have been met.
#[derive(Default)]
struct Seen {
    /// A bit for each key from 0 to 127, which most are.
    small: [u64; 2],
    few: SmallVec<[i64; FEW]>,
    many: FxHashSet<i64>,
}

impl Seen {
    /// Whether it is new.
    #[inline(always)]
    fn insert(&mut self, key: i64) -> bool {
        if let Some(word) = usize::try_from(key >> 6).ok().and_then(|at| self.small.get_mut(at)) {
            let bit = 1 << (key & 63);
            return std::mem::replace(word, *word | bit) & bit == 0;
        }
        if self.few.contains(&key) {
            return false;
        }
        if self.few.len() == FEW {
            return self.many.insert(key);
        }
        self.few.push(key);
        true
    }
}

/// The items and keys of a list that `Op::PushKeyed` made.
fn keyed(items: &[Thing]) -> impl Iterator<Item = (Thing, i64)> {
    let key = |low: Thing, high: Thing| i64::from(high.raw()) << u32::BITS | i64::from(low.raw());
    items.as_chunks().0.iter().map(move |&[item, low, high]| (item, key(low, high)))
}

impl State {
    /// The same for a card and its ghosts.
    #[inline(always)]
    pub(super) fn identity(&self, thing: Thing) -> Thing {
        self.records.get(thing).map_or(thing, |record| record.identity.thing())
    }

    /// With `are_things` a card is the same as its ghost.
    #[inline(always)]
    pub(super) fn contains(
        &self,
        rules: &Rules,
        items: &[Thing],
        item: Thing,
        are_things: bool,
    ) -> bool {
        let has_ghosts =
            |record: &crate::compiled::Record| record.previous.raw() | record.next.raw() != 0;
        if are_things && has_ghosts(self.record(rules, item)) {
            items.iter().any(|&other| self.same(other, item))
        } else {
            place_among(items, item).is_some()
        }
    }

    /// A short list as it is. Of a long one, the items or their identities in order.
    #[inline]
    pub(super) fn searchable(
        &self,
        space: &mut Vec<Thing>,
        list: List,
        are_things: bool,
    ) -> Outcome<List> {
        if list.len() <= FEW {
            return Ok(list);
        }
        let copy = lists::keep(self, space, list)?;
        let items = &mut space[copy.range()];
        if are_things {
            items.iter_mut().for_each(|item| *item = self.identity(*item));
        }
        items.sort_unstable();
        Ok(copy)
    }

    /// `contains`, for what `searchable` made.
    #[inline(always)]
    pub(super) fn search(
        &self,
        rules: &Rules,
        items: &[Thing],
        item: Thing,
        are_things: bool,
    ) -> bool {
        if items.len() <= FEW {
            return self.contains(rules, items, item, are_things);
        }
        items.binary_search(&if are_things { self.identity(item) } else { item }).is_ok()
    }

    pub(super) fn add_distinct(&self, list: List, space: &mut Vec<Thing>) {
        let mut seen = Seen::default();
        let firsts = keyed(lists::items(self, space, list)).filter(|&(_, key)| seen.insert(key));
        let firsts = Items::from_iter(firsts.map(|(item, _)| item));
        space.extend_from_slice(&firsts);
    }

    pub(super) fn add_distinct_ids(&self, rules: &Rules, list: List, space: &mut Vec<Thing>) {
        let mut seen = Seen::default();
        let mut firsts = Items::new();
        let mut last = None;
        for &item in lists::items(self, space, list) {
            let definition = self.record(rules, item).definition;
            // Copies mostly lie together.
            if last.replace(definition) != Some(definition) && seen.insert(definition.value()) {
                firsts.push(item);
            }
        }
        space.extend_from_slice(&firsts);
    }

    pub(super) fn add_sorted(&self, list: List, space: &mut Vec<Thing>) {
        let mut sorted = Items::from_iter(keyed(lists::items(self, space, list)));
        sorted.sort_by_key(|&(_, key)| key);
        space.extend(sorted.iter().map(|&(item, _)| item));
    }
}
