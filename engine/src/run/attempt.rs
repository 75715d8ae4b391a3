//! An answer that is undone unless it is kept, at a cost that follows what it writes.

use std::cell::Cell;
use std::mem::take;
use std::sync::Arc;

use super::{Game, Machine, Peeks};
use crate::state::Journal;

/// What an attempt needs only while it lasts. Each thread lends one to all its games, so that a
/// waiting game holds none of it.
#[derive(Default)]
struct Spare {
    /// The machine as it was, less its records and cells.
    before: Machine,
    journal: Option<Box<Journal>>,
    /// Holds only the room that running takes.
    room: Machine,
}

thread_local! {
    static SPARE: Cell<Option<Box<Spare>>> = const { Cell::new(None) };
}

/// While it lasts, the game keeps a journal. Dropping it makes the game as it was, also in a panic.
pub struct Attempt<'a> {
    pub game: &'a mut Game,
    /// None only while it is dropped.
    spare: Option<Box<Spare>>,
    records: usize,
    cells: usize,
    is_kept: bool,
}

impl Spare {
    fn borrow() -> Box<Self> {
        SPARE.try_with(Cell::take).ok().flatten().unwrap_or_default()
    }

    /// A question keeps its frames in the machine's own room.
    #[inline(always)]
    fn lend_room(&mut self, machine: &mut Machine) {
        if !machine.waiting.is_amid_steps() {
            machine.swap_room(&mut self.room);
        }
    }

    fn give_back(mut self: Box<Self>, machine: &mut Machine) {
        if !machine.waiting.is_amid_steps() {
            machine.give_room(&mut self.room);
        }
        SPARE.try_with(|place| place.set(Some(self))).ok();
    }
}

impl Game {
    /// For running code that only looks, in place. The game keeps neither its room nor its rolls.
    pub fn with_room<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let mut spare = Spare::borrow();
        spare.lend_room(&mut self.machine);
        let rng = self.machine.state.rng.clone();
        let seen = look(self);
        self.machine.state.rng = rng;
        spare.give_back(&mut self.machine);
        seen
    }

    pub fn attempt(&mut self) -> Attempt<'_> {
        let mut spare = Spare::borrow();
        let machine = &mut self.machine;
        spare.before.state.copy_all_but_things(&mut machine.state);
        spare.before.copy_all_but_state(machine);
        spare.lend_room(machine);
        machine.state.make_little_room(&self.rules);
        let mut journal = spare.journal.take().unwrap_or_default();
        journal.clear();
        machine.state.journal.0 = Some(journal);
        let records = machine.state.records.len();
        let cells = machine.state.cells.len();
        Attempt { game: self, spare: Some(spare), records, cells, is_kept: false }
    }
}

impl Attempt<'_> {
    /// A copy of the game as it was.
    pub fn before(&self) -> Game {
        let now = &self.game.machine.state;
        let mut machine = self.spare.as_ref().map(|spare| spare.before.clone()).unwrap_or_default();
        let state = &mut machine.state;
        state.records.clone_from(&now.records);
        state.cells.clone_from(&now.cells);
        if let Some(journal) = &now.journal.0 {
            journal.undo(&self.game.rules, state, self.records, self.cells);
        }
        self.game.with_machine(machine)
    }

    /// Has reads of secrets noticed, for as long as it lasts.
    pub fn watch(&mut self, peeks: Arc<Peeks>) {
        self.game.machine.peeks = Some(peeks);
    }

    pub fn keep(mut self) {
        self.is_kept = true;
    }
}

impl Drop for Attempt<'_> {
    fn drop(&mut self) {
        let Some(mut spare) = self.spare.take() else { return };
        let machine = &mut self.game.machine;
        machine.peeks = None;
        spare.journal = machine.state.journal.0.take();
        if let Some(journal) = spare.journal.as_ref().filter(|_| !self.is_kept) {
            journal.undo(&self.game.rules, &mut machine.state, self.records, self.cells);
            let things = (take(&mut machine.state.records), take(&mut machine.state.cells));
            machine.clone_from(&spare.before);
            (machine.state.records, machine.state.cells) = things;
        }
        spare.give_back(machine);
    }
}
