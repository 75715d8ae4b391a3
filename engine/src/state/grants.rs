//! One-off changes, and how they end.

use super::{Excess, State, WatcherId};
use crate::aspects::Aspects;
use crate::compiled::{Compiled, Flags, RecordId};
use crate::ids::{AbilityId, Cell, Thing};
use crate::schema::AttrKind;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grant {
    pub thing: Thing,
    pub granted: Granted,
    pub lasting: Lasting,
}

/// While a stat has a change that can expire, it is all its grants in order, starting with a `Set`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Granted {
    Add(Cell, i64),
    Set(Cell, i64),
    Stacks(Cell, i64),
    /// With its giver, which is none unless the ability names it.
    Ability(AbilityId, RecordId),
}

/// In the order in which they are taken to expire.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lasting {
    Turns(i64),
    /// Until the watcher with this id fires.
    Until(WatcherId),
    ForGood,
}

impl Lasting {
    /// As a register holds it: a number of turns, 0 for good, or the negative of a watcher's id.
    #[inline]
    pub fn value(self) -> i64 {
        match self {
            Self::ForGood => 0,
            Self::Turns(turns) => turns,
            Self::Until(watcher) => -watcher.value(),
        }
    }

    #[inline]
    pub fn from_value(value: i64) -> Self {
        match value {
            0 => Self::ForGood,
            1.. => Self::Turns(value),
            _ => Self::Until(WatcherId::from_value(value.wrapping_neg())),
        }
    }
}

impl Grant {
    pub(super) fn changes(&self, thing: Thing, stat: Cell) -> bool {
        self.thing == thing
            && matches!(self.granted, Granted::Add(cell, _) | Granted::Set(cell, _) if cell == stat)
    }
}

impl State {
    /// Adds to a stat or sets it, by the [`Granted::Add`] or [`Granted::Set`] given.
    pub fn change_stat(&mut self, rules: &Compiled, grant: Grant) -> Result<(), Excess> {
        let (Granted::Add(cell, value) | Granted::Set(cell, value)) = grant.granted else {
            return Ok(());
        };
        let thing = grant.thing;
        if cell.is_none() || !self.is_live(thing) {
            return Ok(());
        }
        if rules.schema.extras.sets_first {
            return self.change_with_sets_first(rules, grant, cell);
        }
        let old = self.get(rules, thing, cell.base());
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

    /// Here what was added is always kept apart, since a later `Set` goes under it.
    #[cold]
    fn change_with_sets_first(
        &mut self,
        rules: &Compiled,
        grant: Grant,
        cell: Cell,
    ) -> Result<(), Excess> {
        let Grant { thing, lasting, .. } = grant;
        let old = self.get(rules, thing, cell.base());
        let is_for_good = lasting == Lasting::ForGood;
        if !self.grants.iter().any(|other| other.changes(thing, cell)) {
            self.grants.push(Grant {
                thing,
                granted: Granted::Set(cell, old),
                lasting: Lasting::ForGood,
            });
        }
        match grant.granted {
            Granted::Set(..) if is_for_good => {
                let is_set =
                    |at: &Grant| at.changes(thing, cell) && matches!(at.granted, Granted::Set(..));
                self.grants.retain(|other| !is_set(other));
                self.grants.insert(0, grant);
            }
            Granted::Add(_, value) => {
                old.checked_add(value).ok_or(Excess::Overflow)?;
                let alike = self.grants.iter_mut().find_map(|other| match &mut other.granted {
                    Granted::Add(stat, sum)
                        if (other.thing, *stat, other.lasting) == (thing, cell, lasting) =>
                    {
                        Some(sum)
                    }
                    _ => None,
                });
                match alike {
                    Some(sum) => *sum = sum.checked_add(value).ok_or(Excess::Overflow)?,
                    None => self.grants.push(grant),
                }
            }
            _ => self.grants.push(grant),
        }
        self.refold_with_sets_first(rules, thing, cell);
        Ok(())
    }

    /// With `sets_first`: the sum of a stat's one-off additions.
    pub(crate) fn added_to(&self, thing: Thing, cell: Cell) -> i64 {
        let own = self.grants.iter().filter(|grant| grant.changes(thing, cell));
        own.fold(0, |sum, grant| match grant.granted {
            Granted::Add(_, value) => sum.saturating_add(value),
            _ => sum,
        })
    }

    #[cold]
    pub(super) fn refold_with_sets_first(&mut self, rules: &Compiled, thing: Thing, cell: Cell) {
        let own = || self.grants.iter().filter(|grant| grant.changes(thing, cell));
        let last_set = own().rev().find_map(|grant| match grant.granted {
            Granted::Set(_, value) => Some(value),
            _ => None,
        });
        let base = last_set.map(|set| set.saturating_add(self.added_to(thing, cell)));
        if own().count() == 1 {
            self.grants.retain(|grant| !grant.changes(thing, cell));
        }
        base.into_iter().for_each(|base| self.set_base(rules, thing, cell, base));
    }

    /// `add_status` for good, where that only changes a number. None, with nothing done, otherwise.
    #[inline(always)]
    pub fn add_stacks(
        &mut self,
        rules: &Compiled,
        thing: Thing,
        cell: Cell,
        value: i64,
    ) -> Option<()> {
        let attr = rules.schema.attrs.get(cell).filter(|attr| attr.kind == AttrKind::Status)?;
        if !self.grants.is_empty() || !self.layered.is_empty() || self.journal.is_on() {
            return None;
        }
        let [stacks, base, ..] = self.own_cells(thing, cell)? else { return None };
        let new = attr.clamp(base.checked_add(value)?);
        if attr.carrier_bit != 0 && (*stacks == 0 || new == 0) {
            return None;
        }
        *stacks = new;
        *base = new;
        self.touch(attr.aspect);
        Some(())
    }

    pub fn add_status(
        &mut self,
        rules: &Compiled,
        thing: Thing,
        cell: Cell,
        value: i64,
        lasting: Lasting,
    ) -> Result<(), Excess> {
        if cell.is_none() || value == 0 || !self.is_live(thing) {
            return Ok(());
        }
        let attr = &rules.schema.attrs[cell];
        let old = self.get(rules, thing, cell.base());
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
    fn spend_grants(&mut self, thing: Thing, status: Cell, count: i64, limit: Lasting) -> i64 {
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
            *stacks -= spent;
            left -= spent;
            if *stacks == 0 {
                self.grants.remove(index);
            }
        }
        count - left
    }

    /// Takes stacks towards none, and gives how many went.
    pub fn remove_status(&mut self, rules: &Compiled, thing: Thing, cell: Cell, count: i64) -> i64 {
        let old = if !cell.is_none() && self.is_live(thing) {
            self.get(rules, thing, cell.base())
        } else {
            0
        };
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

    pub fn add_ability(
        &mut self,
        rules: &Compiled,
        thing: Thing,
        (ability, giver): (AbilityId, Thing),
        lasting: Lasting,
    ) {
        if !ability.is_none() && self.is_live(thing) {
            let granted = Granted::Ability(ability, self.as_giver(rules, ability, giver));
            self.grants.push(Grant { thing, granted, lasting });
            self.note(rules, thing);
            self.records[thing].flags |= Flags::GRANTED;
            self.update_listeners(rules, thing);
        }
    }

    /// A giver is only kept for an ability that names it.
    pub(crate) fn as_giver(&self, rules: &Compiled, ability: AbilityId, giver: Thing) -> RecordId {
        let is_kept =
            rules.program.abilities[ability].reads_giver && giver.index() < self.records.len();
        if is_kept { RecordId::of(giver) } else { RecordId::NONE }
    }

    pub fn silence(&mut self, rules: &Compiled, thing: Thing) {
        if !self.is_live(thing) {
            return;
        }
        self.note(rules, thing);
        self.grants.retain(|grant| grant.thing != thing);
        for (cell, attr) in rules.schema.attrs.with_ids() {
            let base = match attr.kind {
                AttrKind::Stat | AttrKind::PoolMax(_) => self.printed(rules, thing, cell.base()),
                AttrKind::Status => 0,
                _ => continue,
            };
            if base != self.get(rules, thing, cell.base()) {
                self.set_base(rules, thing, cell, base);
            }
        }
        self.records[thing].flags |= Flags::SILENCED;
        self.update_listeners(rules, thing);
    }

    /// Whether `end_turn` has anything to do.
    #[inline(always)]
    pub fn has_turn_to_forget(&self, rules: &Compiled) -> bool {
        let kept = self.grants.len() | self.uses.len() | self.history.len();
        let kept = kept | usize::from(self.rare.is_there());
        kept | self.watchers.len() | self.texts.len() | rules.schema.turn_vars.len() != 0
    }

    /// Counts durations down, and forgets what belongs to the turn.
    pub fn end_turn(&mut self, rules: &Compiled) {
        for grant in &mut self.grants {
            if let Lasting::Turns(turns) = &mut grant.lasting {
                *turns -= 1;
            }
        }
        if !self.grants.is_empty() {
            self.expire(rules, Lasting::Turns(0));
        }
        for &(cell, usual) in &rules.turn_vars {
            let Some(usual) = usual else {
                self.reset_var(rules, self.things(), cell);
                continue;
            };
            for seat in State::seats(rules) {
                if self.get(rules, seat, cell) != usual {
                    self.reset_var(rules, [seat], cell);
                }
            }
            // Most such vars are the seats' alone, and this look is quicker than one at each card.
            let values = self.cells.get(cell.index()..).unwrap_or_default().iter();
            if values.step_by(rules.schema.width()).fold(0, |odd, value| odd | value ^ usual) != 0 {
                self.reset_var(rules, self.things(), cell);
            }
        }
        if !self.uses.is_empty() {
            self.uses.iter_mut().for_each(|uses| uses.this_turn = 0);
            self.touch(Aspects::ABILITIES);
        }
        if !self.history.is_empty() {
            self.history.clear();
            self.missed.clear();
            self.touch(Aspects::HISTORY);
        }
        self.tidy_turn(rules);
    }

    #[inline(never)]
    fn reset_var(&mut self, rules: &Compiled, things: impl IntoIterator<Item = Thing>, cell: Cell) {
        for thing in things {
            // What has not been written to is as printed already.
            if self.records[thing].has_own_row() {
                let first = self.printed(rules, thing, cell);
                self.write(rules, thing, cell, |_| Some(first)).ok();
            }
        }
    }
}
