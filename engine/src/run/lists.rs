//! Lists as registers hold them.
//!
//! The items are in the machine's list space, or are a window on a pile. They are typed as things,
//! as a pile's are, even in a list of abilities or events.

use std::ops::Range;

use super::{ErrorKind, Fault, Machine, Outcome};
use crate::ids::Thing;
use crate::limits;
use crate::state::{Pile, State};

/// So many items are copied at once, whether or not they are all wanted. That takes two vector moves.
const SHORT: usize = 8;

/// A start in the high half and a length in the low one. The sign is set for a window on a pile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct List(i64);

impl From<List> for i64 {
    #[inline(always)]
    fn from(list: List) -> Self {
        list.0
    }
}

impl List {
    pub const EMPTY: Self = Self(0);
    /// The list of just none, which the list space starts with.
    pub const NO_AIM: Self = Self(crate::program::NO_AIM);
    const WINDOW: i64 = 1 << (i64::BITS - 1);
    /// Adding this moves the start on by one, and takes one off the length.
    const ADVANCE: i64 = (1 << u32::BITS) - 1;

    #[inline(always)]
    pub fn from_value(value: i64) -> Self {
        Self(value)
    }

    #[inline(always)]
    pub fn value(self) -> i64 {
        self.0
    }

    #[inline(always)]
    fn in_space(start: usize, len: usize) -> Self {
        Self((start as i64) << u32::BITS | len as i64)
    }

    #[inline(always)]
    pub fn of_pile(pile: Pile) -> Self {
        Self(Self::WINDOW | i64::from(pile.start) << u32::BITS | i64::from(pile.len))
    }

    /// All that was added to the space from `start` on.
    #[inline(always)]
    pub fn since(space: &[Thing], start: usize) -> Self {
        Self::in_space(start, space.len() - start)
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    #[inline(always)]
    pub fn is_window(self) -> bool {
        self.0 < 0
    }

    /// Whether it has a place in the list space.
    #[inline(always)]
    pub fn is_in_space(self) -> bool {
        self.0 > 0
    }

    #[inline(always)]
    pub fn start(self) -> usize {
        ((self.0 & !Self::WINDOW) >> u32::BITS) as usize
    }

    /// `start`, for a list in the space. For a window it is past the end of any space.
    #[inline(always)]
    pub fn start_in_space(self) -> usize {
        (self.0.cast_unsigned() >> u32::BITS) as usize
    }

    #[inline(always)]
    pub fn range(self) -> Range<usize> {
        self.start()..self.start() + self.len()
    }

    /// Of a list that is not empty.
    #[inline(always)]
    pub fn without_first(self) -> Self {
        Self(self.0 + Self::ADVANCE)
    }

    /// Up to so many items from its start.
    #[inline(always)]
    pub fn first(self, count: i64) -> Self {
        let held = self.len() as i64;
        Self(self.0 - held + count.min(held).max(0))
    }

    /// Its last so many items.
    #[inline(always)]
    pub fn last(self, count: usize) -> Self {
        Self(self.0 + (self.len() - count) as i64 * Self::ADVANCE)
    }

    /// With so many more items, if it is the last in the space and so can grow.
    #[inline(always)]
    fn lengthened(self, space: &[Thing], count: usize) -> Option<Self> {
        if self == Self::EMPTY {
            return Some(Self::in_space(space.len(), count));
        }
        (self.start_in_space() + self.len() == space.len()).then(|| Self(self.0 + count as i64))
    }
}

#[inline(always)]
fn holding<'a>(state: &'a State, space: &'a [Thing], list: List) -> &'a [Thing] {
    if list.is_window() {
        return &state.piles.items;
    }
    // A branch takes fewer instructions than the choice that the optimiser would make of it.
    std::hint::black_box(());
    space
}

#[inline(always)]
pub(super) fn items<'a>(state: &'a State, space: &'a [Thing], list: List) -> &'a [Thing] {
    let Some(items) = holding(state, space, list).get(list.range()) else {
        std::hint::cold_path();
        return &[];
    };
    items
}

/// A list with one more item, unless that is none. None if it would have to be copied or to grow.
#[inline(always)]
pub(super) fn push_in_place(space: &mut Vec<Thing>, list: List, item: Thing) -> Option<List> {
    if item.is_none() {
        return Some(list);
    }
    let longer = list.lengthened(space, 1).filter(|_| space.len() != space.capacity())?;
    space.push(item);
    Some(longer)
}

/// A list with a short pile after it. None if that takes more than to copy the pile.
#[inline(always)]
pub(super) fn join_in_place(
    state: &State,
    space: &mut Vec<Thing>,
    list: List,
    window: List,
) -> Option<List> {
    let longer = list.lengthened(space, window.len()).filter(|_| window.is_window())?;
    extend_in_place(space, &state.piles.items, window.start(), window.len()).map(|()| longer)
}

/// Adds a few items to the space, without a loop. None if they are more, or the space would grow.
#[inline(always)]
pub(super) fn extend_in_place(
    space: &mut Vec<Thing>,
    items: &[Thing],
    start: usize,
    count: usize,
) -> Option<()> {
    let end = space.len();
    let items = items.get(start..start + SHORT)?;
    // Near the limit it is left to the slower way, which checks that.
    if count > SHORT || space.capacity() - end < SHORT || end > limits::LIST_ITEMS / 2 {
        return None;
    }
    space.extend_from_slice(items);
    space.truncate(end + count);
    Some(())
}

/// Adds cards to the space in the order in which they were moved to where they lie.
#[cold]
#[inline(never)]
pub(super) fn extend_moved(space: &mut Vec<Thing>, cards: &[Thing], is_reversed: bool) {
    if is_reversed { space.extend(cards.iter().rev()) } else { space.extend_from_slice(cards) }
}

/// A list with another's items after its own.
#[inline(always)]
pub(super) fn join(
    state: &State,
    space: &mut Vec<Thing>,
    list: List,
    other: List,
) -> Outcome<List> {
    let start = open(state, space, list)?;
    copy(state, space, other).map(|()| List::since(space, start))
}

/// `join`, which also frees all else that lies in the space from `mark` on.
pub(super) fn join_and_drop(
    state: &State,
    space: &mut Vec<Thing>,
    [list, other]: [List; 2],
    mark: usize,
) -> Outcome<List> {
    if other.is_in_space() && other.start() >= mark {
        if other.start() > mark {
            space.copy_within(other.range(), mark);
        }
        space.truncate(mark + other.len());
    } else {
        space.truncate(mark);
        copy(state, space, other)?;
    }
    let other = List::since(space, mark);
    if list.is_empty() {
        Ok(other)
    } else if list.is_in_space() && list.range().end == mark {
        Ok(List::since(space, list.start()))
    } else {
        join(state, space, list, other)
    }
}

/// Adds a list's items to the end of the space.
#[inline]
pub(super) fn copy(state: &State, space: &mut Vec<Thing>, list: List) -> Outcome {
    if list.is_window() {
        space.extend_from_slice(&state.piles.items[list.range()]);
    } else {
        space.extend_from_within(list.range());
    }
    check(space)
}

/// A copy of a list, which no move changes.
#[inline(never)]
pub(super) fn keep(state: &State, space: &mut Vec<Thing>, list: List) -> Outcome<List> {
    let start = space.len();
    copy(state, space, list).map(|()| List::since(space, start))
}

/// Makes a list the last in the space, so that it can grow, and gives its start.
#[inline]
pub(super) fn open(state: &State, space: &mut Vec<Thing>, list: List) -> Outcome<usize> {
    let end = space.len();
    if list.is_in_space() && list.range().end == end {
        return Ok(list.start());
    }
    if !list.is_empty() {
        copy(state, space, list)?;
    }
    Ok(end)
}

#[inline]
pub(super) fn check(space: &[Thing]) -> Outcome {
    if space.len() > limits::LIST_ITEMS {
        return Err(Fault::new(ErrorKind::Limit, "one ability's lists have grown too long"));
    }
    Ok(())
}

/// Empties the space, but for [`List::NO_AIM`].
#[inline(always)]
pub(super) fn clear(space: &mut Vec<Thing>) {
    space.truncate(List::NO_AIM.len());
}

impl Machine {
    #[inline(always)]
    pub(super) fn items(&self, list: List) -> &[Thing] {
        items(&self.state, &self.lists, list)
    }

    pub(super) fn make_list(&mut self, items: impl IntoIterator<Item = Thing>) -> List {
        let start = self.lists.len();
        self.lists.extend(items);
        List::since(&self.lists, start)
    }
}
