//! What one answer has written: each thing as it was before a write, and each move.
//!
//! An observer reads what is new in it, and a failed answer is undone from it. So whatever writes
//! a record or its cells calls [`State::note`] first. Simulations keep no journal.

use rustc_hash::FxHashSet;

use super::State;
use crate::compiled::{Compiled, Record};
use crate::ids::{Cell, Thing};

/// A journal with more images than this drops those that an undo does not need.
const MANY_IMAGES: usize = 4096;

#[derive(Debug, Default)]
pub struct Journal {
    images: Vec<Image>,
    /// The rows that the images had of their own, or their only cells.
    cells: Vec<i64>,
    /// By record: where its latest image may be. Old entries are harmless, so it is never cleared.
    latest: Vec<u32>,
    /// How many of the images an observer has been told of.
    told: usize,
    /// How many were left when some were last dropped.
    needed: usize,
    /// Those that it has not been told of.
    moves: Vec<Move>,
}

/// A thing as it was.
#[derive(Debug, Clone, Copy)]
pub struct Image {
    pub thing: Thing,
    pub record: Record,
    /// There if nothing was written but this cell, of a row of its own.
    pub only: Option<Cell>,
    cells: u32,
}

/// A card that has just been put in a pile.
#[derive(Debug, Clone, Copy)]
pub struct Move {
    pub card: Thing,
    /// Its record before. None for a new card.
    pub from: Option<Record>,
    /// Where it lies in the pile.
    pub index: usize,
}

/// A state's journal, while it keeps one. A copy of the state has none.
#[derive(Debug, Default)]
pub struct Noting(pub(crate) Option<Box<Journal>>);

impl Clone for Noting {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self(None)
    }

    #[inline(always)]
    fn clone_from(&mut self, _: &Self) {}
}

impl PartialEq for Noting {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Noting {
    #[inline(always)]
    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    /// What has been written since the observer was last told of anything. Each thing comes once.
    #[inline]
    pub fn written(&self) -> &[Image] {
        self.0.as_deref().map_or(&[], |journal| &journal.images[journal.told..])
    }

    /// How many images it holds.
    pub fn size(&self) -> usize {
        self.0.as_deref().map_or(0, |journal| journal.images.len())
    }

    /// The moves since then.
    #[inline]
    pub fn moves(&self) -> &[Move] {
        self.0.as_deref().map_or(&[], |journal| &journal.moves)
    }

    /// The old value of an image's only cell.
    #[inline]
    pub fn only_value(&self, image: &Image) -> i64 {
        self.0.as_deref().map_or(0, |journal| journal.cells[image.cells as usize])
    }

    /// The cells of an image that has all of them.
    #[inline]
    pub fn row<'a>(&'a self, rules: &'a Compiled, image: &Image) -> &'a [i64] {
        let cells = match self.0.as_deref().filter(|_| image.record.has_own_row()) {
            Some(journal) => &journal.cells[image.cells as usize..],
            None => State::printed_row(rules, &image.record),
        };
        &cells[..rules.schema.width()]
    }

    #[inline]
    pub(crate) fn mark_told(&mut self, rules: &Compiled) {
        if let Some(journal) = &mut self.0 {
            if journal.images.len() > MANY_IMAGES {
                journal.drop_needless(rules);
            }
            journal.told = journal.images.len();
            journal.moves.clear();
        }
    }
}

impl Journal {
    pub(crate) fn clear(&mut self) {
        self.images.clear();
        self.cells.clear();
        self.moves.clear();
        self.told = 0;
        self.needed = 0;
    }

    /// Once an observer knows them, only a thing's earliest images matter. Without this, an answer
    /// that makes many cards under an aura would keep every card once for each that it makes.
    #[cold]
    fn drop_needless(&mut self, rules: &Compiled) {
        if self.images.len() < 2 * self.needed {
            return;
        }
        let old_cells = std::mem::take(&mut self.cells);
        let mut known = FxHashSet::default();
        self.images.retain_mut(|image| {
            let is_needed =
                !known.contains(&(image.thing, None)) && known.insert((image.thing, image.only));
            if is_needed && image.record.has_own_row() {
                let count = if image.only.is_some() { 1 } else { rules.schema.width() };
                let start = std::mem::replace(&mut image.cells, self.cells.len() as u32);
                self.cells.extend_from_slice(&old_cells[start as usize..][..count]);
            }
            is_needed
        });
        self.needed = self.images.len();
    }

    /// The place of a thing's image that no observer has been told of. If it has none, that is where
    /// its next must go.
    #[inline(always)]
    fn untold_place(&mut self, thing: Thing) -> usize {
        if self.latest.len() <= thing.index() {
            self.latest.resize(thing.index() + 1, 0);
        }
        let latest = &mut self.latest[thing.index()];
        let image = self.images.get(*latest as usize);
        if (*latest as usize) < self.told || image.is_none_or(|image| image.thing != thing) {
            *latest = self.images.len() as u32;
        }
        *latest as usize
    }

    /// Makes a state's records and cells as they were when there were so many of each.
    pub(crate) fn undo(&self, rules: &Compiled, state: &mut State, records: usize, cells: usize) {
        let width = rules.schema.width();
        state.records.resize(records, Record::FREE);
        for image in self.images.iter().rev() {
            state.records.get_mut(image.thing).into_iter().for_each(|at| *at = image.record);
            if image.record.has_own_row() {
                let (first, count) = image.only.map_or((0, width), |cell| (cell.index(), 1));
                let old = &self.cells[image.cells as usize..][..count];
                state.cells[image.record.row as usize + first..][..count].copy_from_slice(old);
            }
        }
        state.cells.truncate(cells);
    }
}

impl State {
    /// Comes before any write to a thing's record or cells.
    #[inline(always)]
    pub fn note(&mut self, rules: &Compiled, thing: Thing) {
        if self.journal.is_on() {
            self.keep_image(rules, thing);
        }
    }

    #[cold]
    #[inline(never)]
    fn keep_image(&mut self, rules: &Compiled, thing: Thing) {
        let Some(journal) = self.journal.0.as_deref_mut().filter(|_| !thing.is_none()) else {
            return;
        };
        let place = journal.untold_place(thing);
        let start = journal.cells.len();
        let record = self.records.get(thing).unwrap_or(&Record::FREE);
        let row = || &self.cells[record.row as usize..][..rules.schema.width()];
        let Some(image) = journal.images.get_mut(place) else {
            journal.images.push(Image { thing, record: *record, only: None, cells: start as u32 });
            if record.has_own_row() {
                journal.cells.extend_from_slice(row());
            }
            return;
        };
        if let Some(only) = image.only.take() {
            journal.cells.extend_from_slice(row());
            journal.cells[start + only.index()] = journal.cells[image.cells as usize];
            image.cells = start as u32;
        }
    }

    /// Writes a var or a pool of something live, while a journal is kept.
    #[inline(never)]
    pub(super) fn write_noted(&mut self, rules: &Compiled, thing: Thing, cell: Cell, value: i64) {
        let Some(journal) = self.journal.0.as_deref_mut() else { return };
        let record = &self.records[thing];
        let is_first = record.has_own_row() && journal.untold_place(thing) == journal.images.len();
        if is_first {
            let cells = journal.cells.len() as u32;
            journal.images.push(Image { thing, record: *record, only: Some(cell), cells });
            let place = &mut self.cells[record.row as usize + cell.index()];
            journal.cells.push(std::mem::replace(place, value));
        } else {
            self.put(rules, thing, cell, value);
        }
        // Bookkeeping is not worth stopping the machine for.
        let attr = &rules.schema.attrs[cell];
        if !attr.is_shown() && !self.work.layer_reads.intersects(attr.aspect) {
            self.work.unchecked |= attr.aspect;
        } else {
            self.touch(attr.aspect);
        }
    }

    #[inline(always)]
    pub(super) fn note_move(&mut self, moved: impl FnOnce() -> Move) {
        if let Some(journal) = &mut self.journal.0 {
            std::hint::cold_path();
            journal.moves.push(moved());
        }
    }

    /// Makes room for the records and rows that most answers add. Left to themselves the two lists
    /// would double, which would be most of a waiting game's memory.
    pub(crate) fn make_little_room(&mut self, rules: &Compiled) {
        fn make_room<T>(list: &mut Vec<T>, wanted: usize) {
            let spare = list.capacity() - list.len();
            let most = wanted + wanted / 2 + list.len() / 16;
            if spare < wanted {
                list.reserve_exact(most);
            } else if spare > 2 * most {
                list.shrink_to(list.len() + most);
            }
        }
        make_room(&mut self.records, 2);
        make_room(&mut self.cells, rules.schema.width());
    }

    /// Makes this like `source`, but with no records and no cells.
    pub(crate) fn copy_all_but_things(&mut self, source: &mut Self) {
        let records = std::mem::take(&mut source.records);
        let cells = std::mem::take(&mut source.cells);
        self.clone_from(source);
        source.records = records;
        source.cells = cells;
    }
}
