//! Reading and writing stats, vars and statuses.

use super::{Excess, PRINTED, Record, State};
use crate::pack::defs::Pool;
use crate::rules::{AttrKind, Cell, Channel, POOL_OFFSET, Ref, Rules};

impl State {
    #[inline(always)]
    pub fn get(&self, rules: &Rules, thing: Ref, cell: Cell) -> i64 {
        self.cell_of(rules, self.record(rules, thing), cell)
    }

    #[inline(always)]
    pub fn cell_of(&self, rules: &Rules, record: &Record, cell: Cell) -> i64 {
        let at = record.row as usize + cell as usize;
        // A printed row lies far beyond the game's own, so one test tells them apart.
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
    pub fn row_of<'a>(&'a self, rules: &'a Rules, record: &Record) -> &'a [i64] {
        let printed = || rules.schema.printed.get((record.row ^ PRINTED) as usize..);
        self.cells.get(record.row as usize..).or_else(printed).unwrap_or_default()
    }

    /// `cell_of`, for where most records have not been written to.
    #[inline(always)]
    pub fn mostly_printed(&self, rules: &Rules, record: &Record, cell: Cell) -> i64 {
        let at = (record.row ^ PRINTED).wrapping_add(cell.into());
        rules.schema.printed.get(at as usize).copied().unwrap_or_else(|| {
            std::hint::cold_path();
            self.cell_of(rules, record, cell)
        })
    }

    pub fn printed(&self, rules: &Rules, thing: Ref, cell: Cell) -> i64 {
        let definition = &rules.schema.definitions[self.record(rules, thing).definition as usize];
        rules.schema.printed[(definition.record.row - PRINTED) as usize + cell as usize]
    }

    /// Whether a thing prints a stat, or has been given some of it by a match or a one-off change.
    pub fn has_stat(&self, rules: &Rules, thing: Ref, stat: Cell) -> bool {
        let given = &rules.schema.definitions[self.record(rules, thing).definition as usize].given;
        let is_pool = matches!(rules.names().attr(stat).kind, AttrKind::PoolMax(_));
        given.contains(&stat)
            || self.get(rules, thing, stat + 1) != 0
            || is_pool
                && (given.contains(&(stat + POOL_OFFSET))
                    || self.get(rules, thing, stat + POOL_OFFSET) != 0)
    }

    #[inline(always)]
    pub fn is_live(&self, thing: Ref) -> bool {
        self.records.get(thing as usize).is_some_and(|record| record.is_live())
    }

    /// The start of a record's own row, which is made on first use.
    #[inline(always)]
    pub fn own_row(&mut self, rules: &Rules, thing: Ref) -> usize {
        let mut row = self.records[thing as usize].row;
        if row >= PRINTED {
            row = self.copy_row(rules, row);
            self.records[thing as usize].row = row;
        }
        row as usize
    }

    #[inline(never)]
    pub(super) fn copy_row(&mut self, rules: &Rules, row: u32) -> u32 {
        let (width, from) = (rules.schema.width(), (row & !PRINTED) as usize);
        let (printed, source) = (&rules.schema.printed, from..from + width);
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
    pub fn put(&mut self, rules: &Rules, thing: Ref, cell: Cell, value: i64) {
        let row = self.own_row(rules, thing);
        self.cells[row + cell as usize] = value;
    }

    /// Writes a var or a pool within its bounds. `change` gets the old value.
    #[inline(always)]
    pub fn write(
        &mut self,
        rules: &Rules,
        thing: Ref,
        cell: Cell,
        change: impl FnOnce(i64) -> Option<i64>,
    ) -> Result<(), Excess> {
        if !self.is_live(thing) {
            return Ok(());
        }
        let (attr, old) = (&rules.schema.attrs[cell as usize], self.get(rules, thing, cell));
        let mut new = attr.clamp(change(old).ok_or(Excess::Overflow)?);
        if new > old && attr.kind == AttrKind::Pool {
            new = new.min(self.get(rules, thing, cell - POOL_OFFSET).max(old));
        }
        if new != old {
            self.put(rules, thing, cell, new);
            self.touch(attr.part);
        }
        Ok(())
    }

    /// Sets a var or a pool to a value or its negative, or adds that.
    #[inline(never)]
    pub fn write_signed(
        &mut self,
        rules: &Rules,
        thing: Ref,
        cell: Cell,
        (value, sign, adds): (i64, i8, bool),
    ) -> Result<(), Excess> {
        self.write(rules, thing, cell, |old| {
            value.checked_mul(sign.into())?.checked_add(if adds { old } else { 0 })
        })
    }

    /// Makes an ability the one that a card has planned, and counts the pick.
    pub fn commit(&mut self, rules: &Rules, card: Ref, ability: i64) {
        if self.is_live(card) {
            self.own_row(rules, card);
            self.commit_own(rules, card, ability);
        }
    }

    /// The same. False, with nothing done, unless the card is live and has a row of its own.
    #[inline(always)]
    pub fn commit_own(&mut self, rules: &Rules, card: Ref, ability: i64) -> bool {
        let Some([last, picks, streak, ..]) = self.own_cells(card, rules.schema.planned) else {
            return false;
        };
        *streak = if *last == ability { streak.saturating_add(1) } else { 1 };
        (*last, *picks) = (ability, picks.saturating_add(1));
        self.touch(crate::rules::part::of_cell(rules.schema.planned));
        true
    }

    /// The cells from this one on, of something live that already has a row of its own.
    #[inline(always)]
    pub fn own_cells(&mut self, thing: Ref, cell: Cell) -> Option<&mut [i64]> {
        let record = self.records.get(thing as usize)?;
        if record.is(crate::rules::kind::GHOST) {
            return None;
        }
        self.cells.get_mut(record.row as usize + cell as usize..)
    }

    /// Sets a stat or status without its `Ongoing` changes, and has its value brought up to date.
    #[inline(always)]
    pub fn set_base(&mut self, rules: &Rules, thing: Ref, cell: Cell, base: i64) {
        let (attr, at) = (rules.names().attr(cell), self.own_row(rules, thing) + cell as usize);
        let old_base = std::mem::replace(&mut self.cells[at + 1], base);
        let is_pool = matches!(attr.kind, AttrKind::PoolMax(_));
        if is_pool {
            self.cells[at + 2] = base;
        }
        let is_layered = self.layered.contains(&(thing, cell));
        if !is_pool && !is_layered {
            self.settle(rules, thing, cell, base);
            return;
        }
        // A pool is adjusted once, by what all the layers come to.
        self.layered.extend((!is_layered).then_some((thing, cell)));
        self.restack();
        if self.work.layer_holds > 0 {
            // `Ongoing` abilities go on giving what they gave.
            let ongoing = self.cells[at].saturating_sub(attr.clamp(old_base));
            self.settle(rules, thing, cell, attr.clamp(base).saturating_add(ongoing));
        }
    }

    /// Gives a stat or status its final value. True if that moved a pool.
    #[inline]
    pub fn settle(&mut self, rules: &Rules, thing: Ref, cell: Cell, sum: i64) -> bool {
        let attr = &rules.schema.attrs[cell as usize];
        let (at, new) = (self.own_row(rules, thing) + cell as usize, attr.clamp(sum));
        let old = std::mem::replace(&mut self.cells[at], new);
        self.touch(attr.part);
        match attr.kind {
            AttrKind::PoolMax(pool) if new != old => {
                let current = &mut self.cells[at + POOL_OFFSET as usize];
                let shifted = current.saturating_add(new.saturating_sub(old));
                *current =
                    if new > old || pool == Pool::KeepsLoss { shifted } else { new.min(*current) };
                self.touch(rules.schema.attrs[(cell + POOL_OFFSET) as usize].part);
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
    pub fn reset(&mut self, rules: &Rules, card: Ref) {
        let record = &mut self.records[card as usize];
        let (old, printed) =
            (*record, &rules.schema.definitions[record.definition as usize].record);
        (record.row, record.carried) = (printed.row, printed.carried);
        record.flags &= !super::flag::ALTERED;
        if old.row < PRINTED {
            self.keep_lasting_vars(rules, card, old.row);
            self.free_rows.push(old.row);
            self.forget_layers(card);
            self.touch(!0);
        }
        self.grants.retain(|grant| grant.thing != card);
        self.lent.retain(|(thing, _)| *thing != card);
        if old.flags != self.records[card as usize].flags || old.carried != printed.carried {
            self.relist(rules, card);
        }
    }

    pub(super) fn keep_lasting_vars(&mut self, rules: &Rules, card: Ref, old_row: u32) {
        for &cell in &rules.schema.lasting_vars {
            let value = self.cells[old_row as usize + cell as usize];
            if value != self.get(rules, card, cell) {
                self.put(rules, card, cell, value);
            }
        }
    }

    pub(super) fn forget_layers(&mut self, card: Ref) {
        if self.work.heard & Channel::ONGOING.bit() != 0 || !self.layered.is_empty() {
            self.layered.retain(|(thing, _)| *thing != card);
            self.restack();
        }
    }

    /// Has the layers of `copy` worked out anew wherever `model`, whose row it copied, had any.
    pub(super) fn inherit_layers(&mut self, model: Ref, copy: Ref) {
        for index in 0..self.layered.len() {
            if let (thing, cell) = self.layered[index]
                && thing == model
            {
                self.layered.push((copy, cell));
                self.restack();
            }
        }
    }
}
