//! Reading and writing stats, vars and statuses.

use super::{Excess, State};
use crate::aspects::Aspects;
use crate::compiled::{Compiled, Flags, PRINTED, Record};
use crate::ids::{Cell, Thing};
use crate::kinds::Traits;
use crate::pack::defs::Pool;
use crate::program::Sign;
use crate::schema::{AttrKind, Channel};

impl State {
    #[inline(always)]
    pub fn get(&self, rules: &Compiled, thing: Thing, cell: Cell) -> i64 {
        self.cell_of(rules, self.record(rules, thing), cell)
    }

    #[inline(always)]
    pub fn cell_of(&self, rules: &Compiled, record: &Record, cell: Cell) -> i64 {
        let at = record.row as usize + cell.index();

        match self.cells.get(at) {
            Some(&value) => value,
            None => {
                std::hint::cold_path();
                rules.schema.printed.get(at.wrapping_sub(PRINTED as usize)).copied().unwrap_or(0)
            }
        }
    }

    /// A record's cells, and whatever lies after them.
    #[inline(always)]
    pub fn row_of<'a>(&'a self, rules: &'a Compiled, record: &Record) -> &'a [i64] {
        self.cells.get(record.row as usize..).unwrap_or_else(|| Self::printed_row(rules, record))
    }

    /// The same for a record that has no row of its own.
    #[inline(always)]
    pub(super) fn printed_row<'a>(rules: &'a Compiled, record: &Record) -> &'a [i64] {
        rules.schema.printed.get((record.row ^ PRINTED) as usize..).unwrap_or_default()
    }

    /// `cell_of`, for where most records have not been written to.
    #[inline(always)]
    pub fn mostly_printed(&self, rules: &Compiled, record: &Record, cell: Cell) -> i64 {
        let at = (record.row ^ PRINTED).wrapping_add(cell.raw().into());
        rules.schema.printed.get(at as usize).copied().unwrap_or_else(|| {
            std::hint::cold_path();
            self.cell_of(rules, record, cell)
        })
    }

    pub fn printed(&self, rules: &Compiled, thing: Thing, cell: Cell) -> i64 {
        let definition = &rules.schema.definitions[self.record(rules, thing).definition];
        rules.schema.printed[definition.row as usize + cell.index()]
    }

    /// Whether a thing prints a stat, or has been given some of it by a match or a one-off change.
    pub fn has_stat(&self, rules: &Compiled, thing: Thing, stat: Cell) -> bool {
        if rules.schema.attrs[stat].is_mark {
            return self.get(rules, thing, stat) != 0;
        }
        let given = &rules.schema.definitions[self.record(rules, thing).definition].given;
        let is_pool = matches!(rules.schema.attrs[stat].kind, AttrKind::PoolMax(_));
        given.contains(&stat)
            || self.get(rules, thing, stat.base()) != 0
            || is_pool
                && (given.contains(&(stat.pool_value()))
                    || self.get(rules, thing, stat.pool_value()) != 0)
    }

    #[inline(always)]
    pub fn is_live(&self, thing: Thing) -> bool {
        self.records.get(thing).is_some_and(|record| record.is_live())
    }

    /// The start of a record's own row, to write to. It is made on first use.
    #[inline(always)]
    pub fn own_row(&mut self, rules: &Compiled, thing: Thing) -> usize {
        self.note(rules, thing);
        let mut row = self.records[thing].row;
        if row >= PRINTED {
            row = self.copy_row(rules, row);
            self.records[thing].row = row;
        }
        row as usize
    }

    #[inline(never)]
    pub(super) fn copy_row(&mut self, rules: &Compiled, row: u32) -> u32 {
        let width = rules.schema.width();
        let from = (row & !PRINTED) as usize;
        let printed = &rules.schema.printed;
        let source = from..from + width;
        let free = self.free_rows.pop().map(|free| free as usize);
        let at = free.unwrap_or(self.cells.len());
        match (free, row >= PRINTED) {
            (Some(_), true) => self.cells[at..at + width].copy_from_slice(&printed[source]),
            (Some(_), false) => self.cells.copy_within(source, at),
            (None, true) => self.cells.extend_from_slice(&printed[source]),
            (None, false) => self.cells.extend_from_within(source),
        }
        at as u32
    }

    /// Writes a cell as it is, and wakes nothing.
    #[inline]
    pub fn put(&mut self, rules: &Compiled, thing: Thing, cell: Cell, value: i64) {
        let row = self.own_row(rules, thing);
        self.cells[row + cell.index()] = value;
    }

    /// Writes a var or a pool within its bounds. `change` gets the old value.
    #[inline(always)]
    pub fn write(
        &mut self,
        rules: &Compiled,
        thing: Thing,
        cell: Cell,
        change: impl FnOnce(i64) -> Option<i64>,
    ) -> Result<(), Excess> {
        if !self.is_live(thing) {
            return Ok(());
        }
        let attr = &rules.schema.attrs[cell];
        let old = self.get(rules, thing, cell);
        let mut new = attr.clamp(change(old).ok_or(Excess::Overflow)?);
        if new > old && attr.kind == AttrKind::Pool {
            new = new.min(self.get(rules, thing, cell.pool_max()).max(old));
        }
        if new != old && self.journal.is_on() {
            self.write_noted(rules, thing, cell, new);
        } else if new != old {
            self.put(rules, thing, cell, new);
            self.touch(attr.aspect);
        }
        Ok(())
    }

    /// Sets a var or a pool to a value or its negative, or adds that.
    #[inline(never)]
    pub fn write_signed(
        &mut self,
        rules: &Compiled,
        thing: Thing,
        cell: Cell,
        (value, sign, adds): (i64, Sign, bool),
    ) -> Result<(), Excess> {
        self.write(rules, thing, cell, |old| {
            value.checked_mul(sign.factor())?.checked_add(if adds { old } else { 0 })
        })
    }

    /// Makes an ability the one that a card has planned, and counts the pick.
    pub fn set_planned(&mut self, rules: &Compiled, card: Thing, ability: i64) {
        if self.is_live(card) {
            self.own_row(rules, card);
            self.set_planned_in_own_row(rules, card, ability);
        }
    }

    /// The same. False, with nothing done, unless the card is live and has a row of its own.
    #[inline(always)]
    pub fn set_planned_in_own_row(&mut self, rules: &Compiled, card: Thing, ability: i64) -> bool {
        // The cells of `PlanCells` lie side by side, in this order.
        let Some([last, picks, streak, ..]) = self.own_cells(card, rules.schema.plan.ability)
        else {
            return false;
        };
        *streak = if *last == ability { streak.saturating_add(1) } else { 1 };
        *last = ability;
        *picks = picks.saturating_add(1);
        self.touch(rules.schema.attrs[rules.schema.plan.ability].aspect);
        true
    }

    /// The cells from this one on, of something live that already has a row of its own. It is
    /// for the caller to [`note`](Self::note) a write.
    #[inline(always)]
    pub fn own_cells(&mut self, thing: Thing, cell: Cell) -> Option<&mut [i64]> {
        let record = self.records.get(thing)?;
        if record.is(Traits::GHOST) {
            return None;
        }
        self.cells.get_mut(record.row as usize + cell.index()..)
    }

    /// Sets a stat or status without its `Ongoing` changes, and has its value brought up to date.
    #[inline(always)]
    pub fn set_base(&mut self, rules: &Compiled, thing: Thing, cell: Cell, base: i64) {
        let attr = &rules.schema.attrs[cell];
        let row = self.own_row(rules, thing);
        let old_base = std::mem::replace(&mut self.cells[row + cell.base().index()], base);
        let is_pool = matches!(attr.kind, AttrKind::PoolMax(_));
        if is_pool {
            self.cells[row + cell.running_max().index()] = base;
        }
        let is_layered = self.layered.contains(&(thing, cell));
        if !is_pool && !is_layered {
            self.settle(rules, thing, cell, base);
            return;
        }
        // A pool is adjusted once, by what all the layers come to.
        self.layered.extend((!is_layered).then_some((thing, cell)));
        self.invalidate_layers();
        if self.work.layer_holds > 0 {
            // `Ongoing` abilities go on giving what they gave.
            let ongoing = self.cells[row + cell.index()].saturating_sub(attr.clamp(old_base));
            self.settle(rules, thing, cell, attr.clamp(base).saturating_add(ongoing));
        }
    }

    /// Gives a stat or status its final value. True if that moved a pool.
    #[inline]
    pub fn settle(&mut self, rules: &Compiled, thing: Thing, cell: Cell, sum: i64) -> bool {
        let attr = &rules.schema.attrs[cell];
        let row = self.own_row(rules, thing);
        let new = attr.clamp(sum);
        let old = std::mem::replace(&mut self.cells[row + cell.index()], new);
        self.touch(attr.aspect);
        match attr.kind {
            AttrKind::PoolMax(pool) if new != old => {
                let current = &mut self.cells[row + cell.pool_value().index()];
                let shifted = current.saturating_add(new.saturating_sub(old));
                *current =
                    if new > old || pool == Pool::KeepsLoss { shifted } else { new.min(*current) };
                self.touch(rules.schema.attrs[cell.pool_value()].aspect);
                return true;
            }
            AttrKind::Status if attr.carrier_bit != 0 && (old == 0) != (new == 0) => {
                self.note_carrier(rules, thing, cell);
            }
            _ => {}
        }
        false
    }

    /// Makes a card as printed, but for its vars that never reset.
    #[inline]
    pub fn reset(&mut self, rules: &Compiled, card: Thing) {
        if rules.schema.extras.has_masks {
            return self.unmask(rules, card);
        }
        self.reset_as_it_is(rules, card);
    }

    #[cold]
    fn unmask(&mut self, rules: &Compiled, card: Thing) {
        let definition = self.unmasked(rules, card);
        let is_another = definition != self.records[card].definition;
        self.note(rules, card);
        self.reprint(rules, card, definition);
        self.reset_as_it_is(rules, card);
        if is_another {
            self.update_listeners(rules, card);
        }
    }

    /// The same for the definition that it has now, even if that is only its back.
    pub(super) fn reset_as_it_is(&mut self, rules: &Compiled, card: Thing) {
        self.note(rules, card);
        let record = &mut self.records[card];
        let old = *record;
        let printed = &rules.records[record.definition];
        record.row = printed.row;
        record.carried = printed.carried;
        record.flags.remove(Flags::ALTERED);
        if old.has_own_row() {
            self.keep_lasting_vars(rules, card, old.row);
            self.free_rows.push(old.row);
            self.forget_layers(card);
            self.touch(Aspects::all());
        }
        self.grants.retain(|grant| grant.thing != card);
        self.lent.retain(|lent| lent.thing != card);
        if old.flags != self.records[card].flags || old.carried != printed.carried {
            self.update_listeners(rules, card);
        }
    }

    pub(super) fn keep_lasting_vars(&mut self, rules: &Compiled, card: Thing, old_row: u32) {
        for &cell in &rules.schema.lasting_vars {
            let value = self.cells[old_row as usize + cell.index()];
            if value != self.get(rules, card, cell) {
                self.put(rules, card, cell, value);
            }
        }
    }

    pub(super) fn forget_layers(&mut self, card: Thing) {
        if self.work.heard.intersects(Channel::ONGOING.bit()) || !self.layered.is_empty() {
            self.layered.retain(|(thing, _)| *thing != card);
            self.invalidate_layers();
        }
    }

    /// Has the layers of `copy` worked out anew wherever `model`, whose row it copied, had any.
    pub(super) fn inherit_layers(&mut self, model: Thing, copy: Thing) {
        for index in 0..self.layered.len() {
            if let (thing, cell) = self.layered[index]
                && thing == model
            {
                self.layered.push((copy, cell));
                self.invalidate_layers();
            }
        }
    }
}
