//! Working out what `Ongoing` abilities give.

use super::calls::ABOVE;
use super::{ErrorKind, Fault, Happening, Outcome, Rules, Run};
use crate::aspects::Aspects;
use crate::compiled::Flags;
use crate::ids::{AbilityId, Cell, Thing};
use crate::program::{Mode, Reg};
use crate::schema::{AttrKind, Channel};
use crate::state::{Excess, Lent, Listener, State};

/// How often pools may be adjusted before the layers count as never settling.
const ROUNDS: usize = 64;

impl State {
    /// Where a stat's sum so far is kept. A pool's maximum reads as it last stood until the end.
    pub(super) fn sum_cell(rules: &Rules, cell: Cell) -> Cell {
        if let AttrKind::PoolMax(_) = rules.schema.attrs[cell].kind {
            cell.running_max()
        } else {
            cell
        }
    }

    pub(super) fn add_layer(
        &mut self,
        rules: &Rules,
        thing: Thing,
        cell: Cell,
        value: i64,
        replaces: bool,
    ) -> Result<(), Excess> {
        if !cell.is_none() && self.is_live(thing) {
            let value = self.layer_value(rules, (thing, cell), value, replaces);
            let row = self.own_row(rules, thing);
            let sum = Self::sum_cell(rules, cell);
            let mut old = self.cells[row + sum.index()];
            let base = self.cells[row + cell.base().index()];
            // A cell reads within its bounds until its first change, which starts from beyond them.
            if old != base && self.is_beyond_bounds_and_unlayered(rules, thing, cell, base) {
                old = base;
            }
            self.cells[row + sum.index()] =
                if replaces { value } else { old.checked_add(value).ok_or(Excess::Overflow)? };
            self.layered.push((thing, cell));
        }
        Ok(())
    }

    /// With `sets_first`, what an `Ongoing` ability sets goes under all that was added.
    #[inline(always)]
    pub(super) fn layer_value(
        &mut self,
        rules: &Rules,
        place: (Thing, Cell),
        value: i64,
        replaces: bool,
    ) -> i64 {
        if rules.schema.extras.sets_first { self.over_adds(place, value, replaces) } else { value }
    }

    #[cold]
    fn over_adds(&mut self, (thing, cell): (Thing, Cell), value: i64, replaces: bool) -> i64 {
        if !replaces {
            self.rare.make().layer_adds.push((thing, cell, value));
            return value;
        }
        let adds = self.rare.get().into_iter().flat_map(|rare| &rare.layer_adds);
        let own = adds.filter(|at| (at.0, at.1) == (thing, cell));
        own.fold(value.saturating_add(self.added_to(thing, cell)), |sum, at| {
            sum.saturating_add(at.2)
        })
    }

    fn is_beyond_bounds_and_unlayered(
        &self,
        rules: &Rules,
        thing: Thing,
        cell: Cell,
        base: i64,
    ) -> bool {
        rules.schema.attrs[cell].clamp(base) != base
            && !self.layered[self.work.old_layers as usize..].contains(&(thing, cell))
    }

    /// An `Ongoing` ability is never lent. The loader refuses that where it can tell.
    pub(super) fn lend(
        &mut self,
        rules: &Rules,
        thing: Thing,
        (ability, giver): (AbilityId, Thing),
    ) {
        let is_ongoing = rules.program.abilities[ability].channel == Some(Channel::ONGOING);
        if !ability.is_none() && !is_ongoing && self.is_live(thing) {
            self.lent.push(Lent { thing, ability, giver: self.as_giver(rules, ability, giver) });
            self.note(rules, thing);
            self.records[thing].flags |= Flags::GRANTED;
        }
    }

    /// Gives each layered cell its final value, and forgets the first so many, which are from the
    /// round before. Gives the aspects of the pools that this moved.
    #[inline(always)]
    fn settle_layers(&mut self, rules: &Rules, mut old_cells: usize) -> Aspects {
        if self.layered[..old_cells] == self.layered[old_cells..] {
            self.layered.truncate(std::mem::take(&mut old_cells));
        }
        let mut moved = Aspects::empty();
        for index in 0..self.layered.len() {
            let (thing, cell) = self.layered[index];
            let attr = &rules.schema.attrs[cell];
            if attr.kind == AttrKind::Stat
                && let Some([sum, ..]) = self.own_cells(thing, cell)
            {
                *sum = attr.clamp(*sum);
                self.touch(attr.aspect);
                continue;
            }
            let sum = self.get(rules, thing, Self::sum_cell(rules, cell));
            if self.settle(rules, thing, cell, sum) {
                moved |= attr.aspect | Aspects::of_cell(cell.pool_value());
            }
            if attr.carrier_bit != 0 {
                self.note_carrier(rules, thing, cell);
            }
        }
        if old_cells > 0 {
            self.layered.drain(..old_cells);
        }
        moved
    }

    /// Notes what has gained or lost an ability since `Ongoing` ones lent those in `old`.
    #[inline(always)]
    pub(super) fn update_lent_listeners(&mut self, rules: &Rules, old: &[Lent]) {
        if *old != self.lent {
            let mut things = Vec::from_iter(old.iter().chain(&self.lent).map(|lent| lent.thing));
            things.sort_unstable();
            things.dedup();
            things.into_iter().for_each(|thing| self.update_listeners(rules, thing));
        }
    }

    /// The `Ongoing` abilities at work, in their order.
    #[inline]
    fn ongoing(&self, rules: &Rules, found: &mut Vec<Listener>) {
        let start = found.len();
        // A status that is only lent has no stacks yet, and so no such ability.
        let is_at_work = |at: &&Listener| self.is_live(at.thing) && at.stacks(rules, self) != 0;
        found.extend(self.listening(Channel::ONGOING).filter(is_at_work));
        if found.len() > start + 1 {
            found[start..].sort_by_key(|at| rules.program.abilities[at.ability].layer_order());
        }
    }
}

impl Run<'_> {
    /// Brings the layers, and any observer, up to date with what was written.
    #[inline(never)]
    pub(super) fn catch_up(&mut self) -> Outcome {
        let state = &mut self.machine.state;
        let stale = std::mem::take(&mut state.work.stale);
        if state.work.layer_holds > 0 {
            state.work.held |= stale;
            // Each move is told by itself, since a card may come into sight and leave it again.
            if !state.journal.moves().is_empty() && !self.is_layering {
                self.tell(Happening::Changed);
            }
            return Ok(());
        }
        if stale.intersects(state.work.layer_reads | Aspects::ALWAYS) {
            state.work.layer_holds += 1;
            self.is_layering = true;
            let worked_out = self.work_out_layers();
            self.is_layering = false;
            let work = &mut self.machine.state.work;
            work.layer_holds = 0;
            work.stale = Aspects::empty();
            work.held = Aspects::empty();
            work.watched = if self.observer.is_some() { Aspects::all() } else { work.layer_reads };
            worked_out?;
        }
        self.tell(Happening::Changed);
        Ok(())
    }

    /// Runs one `Ongoing` ability.
    #[inline(always)]
    pub(super) fn apply_ongoing(&mut self, listener: Listener) -> Outcome {
        let rules = self.rules;
        let machine = &mut *self.machine;
        let Listener { thing, ability, .. } = listener;
        machine.enter_as(rules, ABOVE, rules.program.abilities[ability].entry, thing)?;
        machine.frame.ability = ability;
        machine.frame.lists = machine.lists.len() as u32;
        *machine.reg(Reg::STACKS) = listener.stacks(rules, &machine.state);
        self.finish_call().map(drop)
    }

    /// Works out anew the cells that were layered before. True if that adjusted a pool that an
    /// `Ongoing` ability reads.
    #[inline(always)]
    fn layer_again(&mut self) -> Outcome<bool> {
        let rules = self.rules;
        let state = &mut self.machine.state;
        let old_cells = state.layered.len();
        let old_lent = std::mem::take(&mut state.lent);
        for index in 0..old_cells {
            let (thing, cell) = state.layered[index];
            let row = state.own_row(rules, thing);
            let attr = &rules.schema.attrs[cell];
            let base = state.cells[row + cell.base().index()];
            match attr.kind {
                AttrKind::PoolMax(_) => state.cells[row + cell.running_max().index()] = base,
                _ => state.cells[row + cell.index()] = attr.clamp(base),
            }
        }
        state.work.old_layers = old_cells as u32;
        let mut reads = Aspects::empty();
        let start = self.machine.pending.len();
        state.ongoing(rules, &mut self.machine.pending);
        for index in start..self.machine.pending.len() {
            let listener = self.machine.pending[index];
            reads |= rules.program.abilities[listener.ability].reads | Aspects::ALWAYS;
            if !listener.status.is_none() {
                reads |= Aspects::of_cell(listener.status);
            }
            self.apply_ongoing(listener)?;
        }
        self.machine.pending.truncate(start);
        let state = &mut self.machine.state;
        let moved = state.settle_layers(rules, old_cells);
        state.update_lent_listeners(rules, &old_lent);
        state.work.layer_reads = reads;
        Ok(moved.intersects(reads))
    }

    fn work_out_layers(&mut self) -> Outcome {
        for _ in 0..ROUNDS {
            let must_repeat = match self.rules.program.mode {
                Mode::Optimized => self.layer_again(),
                Mode::Plain => {
                    self.machine.state.work.layer_reads = Aspects::all();
                    self.layer_everything()
                }
            };
            self.machine.state.rare.get_mut().into_iter().for_each(|rare| rare.layer_adds.clear());
            if !must_repeat? {
                return Ok(());
            }
        }
        let ongoing = self.machine.state.listening(Channel::ONGOING);
        self.machine.recent = ongoing.map(|listener| listener.ability).collect();
        Err(Fault::new(
            ErrorKind::EndlessLoop,
            "an endless loop: `Ongoing` abilities keep changing a pool that they read",
        ))
    }
}
