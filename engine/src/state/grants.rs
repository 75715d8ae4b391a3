//! One-off changes, and how they end.

use super::{Excess, State, flag};
use crate::rules::{AttrKind, Cell, Ref, Rules, part};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grant {
    pub thing: Ref,
    pub granted: Granted,
    pub lasting: Lasting,
}

/// While a stat has a change that can expire, it is all its grants in order, starting with a `Set`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Granted {
    Add(Cell, i64),
    Set(Cell, i64),
    Stacks(Cell, i64),
    Ability(u32),
}

/// In the order in which they are taken to expire.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lasting {
    Turns(i64),
    /// Until the watcher with this id fires.
    Until(u32),
    ForGood,
}

impl Lasting {
    /// From the code that a register holds.
    #[inline]
    pub fn from_code(code: i64) -> Self {
        match code {
            0 => Self::ForGood,
            1.. => Self::Turns(code),
            _ => Self::Until(code.unsigned_abs() as u32),
        }
    }
}

impl Grant {
    fn changes(&self, thing: Ref, stat: Cell) -> bool {
        self.thing == thing
            && matches!(self.granted, Granted::Add(cell, _) | Granted::Set(cell, _) if cell == stat)
    }
}

impl State {
    /// Adds to a stat or sets it, by the [`Granted::Add`] or [`Granted::Set`] given.
    pub fn change_stat(&mut self, rules: &Rules, grant: Grant) -> Result<(), Excess> {
        let (Granted::Add(cell, value) | Granted::Set(cell, value)) = grant.granted else {
            return Ok(());
        };
        let thing = grant.thing;
        if cell == 0 || !self.is_live(thing) {
            return Ok(());
        }
        let old = self.get(rules, thing, cell + 1);
        let is_add = matches!(grant.granted, Granted::Add(..));
        let base = if is_add { old.checked_add(value).ok_or(Excess::Overflow)? } else { value };
        if self.grants.iter().any(|other| other.changes(thing, cell)) {
            self.grants.push(grant);
        } else if grant.lasting != Lasting::ForGood {
            let origin =
                Grant { thing, granted: Granted::Set(cell, old), lasting: Lasting::ForGood };
            self.grants.extend([origin, grant]);
            // Even if the number stays, the card is no longer one that a reset can pass over.
            self.own_row(rules, thing);
        }
        self.set_base(rules, thing, cell, base);
        Ok(())
    }

    fn refold(&mut self, rules: &Rules, thing: Ref, cell: Cell) {
        let grants = || self.grants.iter().filter(|grant| grant.changes(thing, cell));
        let base = grants().fold(None, |sum: Option<i64>, grant| match grant.granted {
            Granted::Add(_, value) => Some(sum?.saturating_add(value)),
            Granted::Set(_, value) => Some(value),
            _ => sum,
        });
        if grants().all(|grant| grant.lasting == Lasting::ForGood) {
            self.grants.retain(|grant| !grant.changes(thing, cell));
        }
        if let Some(base) = base {
            self.set_base(rules, thing, cell, base);
        }
    }

    /// `add_status` for good, where that only changes a number. None, with nothing done, otherwise.
    #[inline(always)]
    pub fn add_stacks(&mut self, rules: &Rules, thing: Ref, cell: Cell, value: i64) -> Option<()> {
        let attr =
            rules.schema.attrs.get(cell as usize).filter(|attr| attr.kind == AttrKind::Status)?;
        if !self.grants.is_empty() || !self.layered.is_empty() {
            return None;
        }
        let [stacks, base, ..] = self.own_cells(thing, cell)? else { return None };
        let new = attr.clamp(base.checked_add(value)?);
        if attr.carrier_bit != 0 && (*stacks == 0 || new == 0) {
            return None;
        }
        (*stacks, *base) = (new, new);
        self.touch(attr.part);
        Some(())
    }

    pub fn add_status(
        &mut self,
        rules: &Rules,
        thing: Ref,
        cell: Cell,
        value: i64,
        lasting: Lasting,
    ) -> Result<(), Excess> {
        if cell == 0 || value == 0 || !self.is_live(thing) {
            return Ok(());
        }
        let (attr, old) = (&rules.schema.attrs[cell as usize], self.get(rules, thing, cell + 1));
        let wanted = old.checked_add(value).ok_or(Excess::Overflow)?;
        let new = attr.clamp(wanted);
        let mut gained = new - old;
        if wanted > new {
            // At its most, stacks that last longer take the place of those that end sooner.
            gained += self.spend_grants(thing, cell, wanted - new, lasting);
        } else if value < 0 && attr.min >= 0 && lasting == Lasting::ForGood {
            self.spend_grants(thing, cell, -gained, lasting);
        }
        if lasting != Lasting::ForGood && gained != 0 {
            self.grants.push(Grant { thing, granted: Granted::Stacks(cell, gained), lasting });
        }
        self.set_base(rules, thing, cell, new);
        Ok(())
    }

    /// Takes stacks off the grants that end before `limit`, soonest first. Gives how many.
    fn spend_grants(&mut self, thing: Ref, status: Cell, count: i64, limit: Lasting) -> i64 {
        let mut left = count;
        while left > 0 {
            let is_spendable = |grant: &Grant| {
                let has_stacks =
                    matches!(grant.granted, Granted::Stacks(cell, 1..) if cell == status);
                grant.thing == thing && has_stacks && grant.lasting < limit
            };
            let grants = self.grants.iter().enumerate().filter(|(_, grant)| is_spendable(grant));
            let Some((index, _)) = grants.min_by_key(|(_, grant)| grant.lasting) else { break };
            let Granted::Stacks(_, stacks) = &mut self.grants[index].granted else { break };
            let spent = left.min(*stacks);
            (*stacks, left) = (*stacks - spent, left - spent);
            if *stacks == 0 {
                self.grants.remove(index);
            }
        }
        count - left
    }

    /// Takes stacks towards none, and gives how many went.
    pub fn remove_status(&mut self, rules: &Rules, thing: Ref, cell: Cell, count: i64) -> i64 {
        let old =
            if cell != 0 && self.is_live(thing) { self.get(rules, thing, cell + 1) } else { 0 };
        let removed = count.clamp(0, old.saturating_abs());
        if removed == 0 {
            return 0;
        }
        let new = old - removed * old.signum();
        if new == 0 {
            let is_its = |granted| matches!(granted, Granted::Stacks(status, _) if status == cell);
            self.grants.retain(|grant| grant.thing != thing || !is_its(grant.granted));
        } else if !self.grants.is_empty() {
            self.spend_grants(thing, cell, removed, Lasting::ForGood);
        }
        self.set_base(rules, thing, cell, new);
        removed
    }

    pub fn add_ability(&mut self, rules: &Rules, thing: Ref, ability: u32, lasting: Lasting) {
        if ability != 0 && self.is_live(thing) {
            self.grants.push(Grant { thing, granted: Granted::Ability(ability), lasting });
            self.records[thing as usize].flags |= flag::GRANTED;
            self.relist(rules, thing);
        }
    }

    pub fn silence(&mut self, rules: &Rules, thing: Ref) {
        if !self.is_live(thing) {
            return;
        }
        self.grants.retain(|grant| grant.thing != thing);
        for (cell, attr) in (0..).zip(&rules.schema.attrs) {
            let base = match attr.kind {
                AttrKind::Stat | AttrKind::PoolMax(_) => self.printed(rules, thing, cell + 1),
                AttrKind::Status => 0,
                _ => continue,
            };
            if base != self.get(rules, thing, cell + 1) {
                self.set_base(rules, thing, cell, base);
            }
        }
        self.records[thing as usize].flags |= flag::SILENCED;
        self.relist(rules, thing);
    }

    /// Ends the grants that last just so long.
    pub fn expire(&mut self, rules: &Rules, lasting: Lasting) {
        while let Some(index) = self.grants.iter().position(|grant| grant.lasting == lasting) {
            let Grant { thing, granted, .. } = self.grants.remove(index);
            match granted {
                Granted::Add(cell, _) | Granted::Set(cell, _) => self.refold(rules, thing, cell),
                Granted::Stacks(cell, stacks) => {
                    let left = self.get(rules, thing, cell + 1).saturating_sub(stacks);
                    self.set_base(
                        rules,
                        thing,
                        cell,
                        rules.schema.attrs[cell as usize].clamp(left),
                    );
                }
                Granted::Ability(_) => self.relist(rules, thing),
            }
        }
    }

    /// Whether `end_turn` has anything to do.
    #[inline(always)]
    pub fn has_turn_to_forget(&self, rules: &Rules) -> bool {
        let kept = self.grants.len() | self.uses.len() | self.history.len();
        kept | self.watchers.len() | self.texts.len() | rules.schema.turn_vars.len() != 0
    }

    /// Counts durations down, and forgets what belongs to the turn.
    pub fn end_turn(&mut self, rules: &Rules) {
        for grant in &mut self.grants {
            if let Lasting::Turns(turns) = &mut grant.lasting {
                *turns -= 1;
            }
        }
        if !self.grants.is_empty() {
            self.expire(rules, Lasting::Turns(0));
        }
        for &cell in &rules.schema.turn_vars {
            for thing in 1..self.records.len() as Ref {
                let first = self.printed(rules, thing, cell);
                self.write(rules, thing, cell, |_| Some(first)).ok();
            }
        }
        if !self.uses.is_empty() {
            self.uses.iter_mut().for_each(|uses| uses.this_turn = 0);
            self.touch(part::ABILITIES);
        }
        if !self.history.is_empty() {
            self.history.clear();
            self.missed.clear();
            self.touch(part::HISTORY);
        }
        self.tidy_turn(rules);
    }
}
