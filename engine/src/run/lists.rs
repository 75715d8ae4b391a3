//! Lists as registers hold them: a start and a length, in the machine's list space or, when
//! negative, in the piles.

use super::{ErrorKind, Fault, Machine, Outcome};
use crate::limits;
use crate::rules::{Ref, Reg};
use crate::state::{Pile, State};

/// So many items are copied at once, whether or not they are all wanted.
const SHORT: usize = 8;

/// The list of just none, which the list space starts with.
pub const NO_AIM: i64 = 1;
/// Added to a list, this drops its first item.
pub(super) const ADVANCE: i64 = (1 << 32) - 1;

#[inline(always)]
pub(super) fn len(list: i64) -> usize {
    list as u32 as usize
}

#[inline(always)]
pub(super) fn start(list: i64) -> usize {
    (list >> 32) as usize & 0x7fff_ffff
}

#[inline(always)]
pub(super) fn of_pile(pile: Pile) -> i64 {
    i64::MIN | i64::from(pile.start) << 32 | i64::from(pile.len)
}

/// The list of all that was added to the space from `start` on.
#[inline(always)]
pub(super) fn since(space: &[Ref], start: usize) -> i64 {
    (start as i64) << 32 | (space.len() - start) as i64
}

#[inline(always)]
fn holding<'a>(state: &'a State, space: &'a [Ref], list: i64) -> &'a [Ref] {
    if list < 0 {
        return &state.piles.items;
    }
    // A branch takes fewer instructions than the choice that the optimiser would make of it.
    std::hint::black_box(());
    space
}

#[inline(always)]
pub(super) fn items<'a>(state: &'a State, space: &'a [Ref], list: i64) -> &'a [Ref] {
    let all = holding(state, space, list);
    let Some(items) = all.get(start(list)..start(list) + len(list)) else {
        std::hint::cold_path();
        return &[];
    };
    items
}

/// A list's last so many items.
#[inline(always)]
pub(super) fn last(list: i64, count: usize) -> i64 {
    list + (len(list) - count) as i64 * ADVANCE
}

/// A list with so many more items, if it is the last in the space and so can grow.
#[inline(always)]
fn lengthened(space: &[Ref], list: i64, count: usize) -> Option<i64> {
    match list {
        0 => Some((space.len() as i64) << 32 | count as i64),
        _ => ((list as u64 >> 32) as usize + len(list) == space.len()).then(|| list + count as i64),
    }
}

/// A list with one more item, unless that is none. None if it would have to be copied or to grow.
#[inline(always)]
pub(super) fn push_in_place(space: &mut Vec<Ref>, list: i64, item: Ref) -> Option<i64> {
    if item == 0 {
        return Some(list);
    }
    let longer = lengthened(space, list, 1).filter(|_| space.len() != space.capacity())?;
    space.push(item);
    Some(longer)
}

/// A list with a short pile after it. None if that takes more than to copy the pile.
#[inline(always)]
pub(super) fn join_in_place(
    state: &State,
    space: &mut Vec<Ref>,
    list: i64,
    window: i64,
) -> Option<i64> {
    let longer = lengthened(space, list, len(window)).filter(|_| window < 0)?;
    extend_in_place(space, &state.piles.items, start(window), len(window)).map(|()| longer)
}

/// Adds a few items to the space, without a loop. None if they are more, or the space would grow.
#[inline(always)]
pub(super) fn extend_in_place(
    space: &mut Vec<Ref>,
    items: &[Ref],
    start: usize,
    count: usize,
) -> Option<()> {
    let (end, items) = (space.len(), items.get(start..start + SHORT)?);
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
pub(super) fn extend_moved(space: &mut Vec<Ref>, cards: &[Ref], is_reversed: bool) {
    if is_reversed { space.extend(cards.iter().rev()) } else { space.extend_from_slice(cards) }
}

/// A list with another's items after its own.
#[inline(always)]
pub(super) fn join(state: &State, space: &mut Vec<Ref>, list: i64, other: i64) -> Outcome<i64> {
    let start = open(state, space, list)?;
    copy(state, space, other).map(|()| since(space, start))
}

/// Adds a list's items to the end of the space.
#[inline]
pub(super) fn copy(state: &State, space: &mut Vec<Ref>, list: i64) -> Outcome {
    let range = start(list)..start(list) + len(list);
    if list < 0 {
        space.extend_from_slice(&state.piles.items[range]);
    } else {
        space.extend_from_within(range);
    }
    check(space)
}

/// A copy of a list, which no move changes.
#[inline(never)]
pub(super) fn keep(state: &State, space: &mut Vec<Ref>, list: i64) -> Outcome<i64> {
    let start = space.len();
    copy(state, space, list).map(|()| since(space, start))
}

/// Makes a list the last in the space, so that it can grow, and gives its start.
#[inline]
pub(super) fn open(state: &State, space: &mut Vec<Ref>, list: i64) -> Outcome<usize> {
    let end = space.len();
    if list > 0 && start(list) + len(list) == end {
        return Ok(start(list));
    }
    if len(list) > 0 {
        copy(state, space, list)?;
    }
    Ok(end)
}

#[inline]
pub(super) fn check(space: &[Ref]) -> Outcome {
    if space.len() > limits::LIST_ITEMS {
        return Err(Fault::new(ErrorKind::Limit, "one ability's lists have grown too long"));
    }
    Ok(())
}

impl Machine {
    #[inline(always)]
    pub(super) fn items(&self, list: i64) -> &[Ref] {
        items(&self.state, &self.lists, list)
    }

    pub(super) fn make_list(&mut self, items: impl IntoIterator<Item = Ref>) -> i64 {
        let start = self.lists.len();
        self.lists.extend(items);
        since(&self.lists, start)
    }

    pub(super) fn regs(&self) -> &super::cursor::Registers {
        self.stack[self.frame.base as usize..].first_chunk().unwrap_or(&[0; super::machine::WINDOW])
    }

    #[inline]
    pub(super) fn reg(&mut self, reg: Reg) -> &mut i64 {
        &mut self.stack[self.frame.base as usize + reg as usize]
    }
}
