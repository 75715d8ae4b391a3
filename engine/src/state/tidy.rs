//! Freeing what nothing can read any more, so that a long game stays the size of a short one.
//!
//! None of it changes the game. A card's number outlives its record, so saves and replays name
//! cards alike whenever this is done.

use super::{Grant, Granted, Lasting, MADE_TEXT, State};
use crate::compiled::{Compiled, Flags, PRINTED, Record};
use crate::ids::{ById, Cell, Thing};
use crate::kinds::Traits;
use crate::program::Mode;
use crate::schema::Channels;
use crate::types::Ty;

/// So many of anything are not worth a look. Most games never have more.
const FEW: usize = 64;

/// Where the state keeps a value that has a type.
#[derive(Clone, Copy)]
enum Location {
    Cell(usize),
    Watcher(usize, usize),
    History(usize),
}

impl State {
    fn value_at(&mut self, location: Location) -> &mut i64 {
        match location {
            Location::Cell(at) => &mut self.cells[at],
            Location::Watcher(watcher, at) => &mut self.watchers[watcher].values[at],
            Location::History(at) => &mut self.history[at],
        }
    }

    /// Visits the vars of a thing that has been written to.
    fn each_var(&self, rules: &Compiled, thing: Thing, visit: &mut impl FnMut(Ty, i64, Location)) {
        let row = self.records[thing].row;
        if row >= PRINTED {
            return;
        }
        for &cell in &rules.schema.vars {
            let at = row as usize + cell.index();
            match rules.schema.attrs[cell].ty {
                // No list holds a text, so no item is rewritten through its location.
                Ty::Stored(item) => self
                    .stored(self.cells[at])
                    .iter()
                    .for_each(|&held| visit(item.ty(), held.into(), Location::Cell(at))),
                ty => visit(ty, self.cells[at], Location::Cell(at)),
            }
        }
    }

    /// Visits what the watchers and the history keep.
    fn each_remembered(&self, rules: &Compiled, visit: &mut impl FnMut(Ty, i64, Location)) {
        for (index, watcher) in self.watchers.iter().enumerate() {
            let mut values = watcher.values.iter().copied().enumerate();
            for &(_, ty) in &rules.program.deferred[watcher.deferred].layout {
                let count =
                    if ty.is_list() { values.next().map_or(0, |(_, count)| count) } else { 1 };
                let ty = match ty {
                    Ty::List(item) => item.ty(),
                    Ty::Answers => Ty::ENTITY,
                    single => single,
                };
                for (at, value) in values.by_ref().take(count as usize) {
                    visit(ty, value, Location::Watcher(index, at));
                }
            }
        }
        for past in self.past_events(rules) {
            let types = rules.schema.events[past.event].fields.iter().map(|(_, ty)| *ty);
            for ((at, ty), &value) in (past.first_field()..).zip(types).zip(past.fields) {
                visit(ty, value, Location::History(at));
            }
        }
    }

    /// By record: whether it is a ghost that something can still read. Names that an ability in
    /// progress holds do not count.
    pub fn readable_ghosts(&self, rules: &Compiled) -> ById<Thing, bool> {
        let (mut is_readable, mut named) =
            (ById::<Thing, _>::from(vec![false; self.records.len()]), Vec::new());
        let note = |named: &mut Vec<Thing>, ty: Ty, value: i64| {
            named.extend(matches!(ty, Ty::Thing(_)).then_some(Thing::from_value(value)));
        };
        self.each_remembered(rules, &mut |ty, value, _| note(&mut named, ty, value));
        for (thing, record) in self.records.with_ids() {
            if record.flags.contains(Flags::UNMOVED) && record.is_live() {
                named.push(record.previous.thing());
            }
            if record.has_own_row() && record.is_live() {
                self.each_var(rules, thing, &mut |ty, value, _| note(&mut named, ty, value));
            }
        }
        let giver = |grant: &Grant| match grant.granted {
            Granted::Ability(_, giver) if !giver.is_none() => Some((grant.thing, giver.thing())),
            _ => None,
        };
        let givers = Vec::from_iter(self.grants.iter().filter_map(giver));
        named.extend(givers.iter().filter(|(holder, _)| self.is_live(*holder)).map(|at| at.1));
        while let Some(thing) = named.pop() {
            let is_ghost = self.record(rules, thing).is(Traits::GHOST);
            if is_ghost && !std::mem::replace(&mut is_readable[thing], true) {
                named.extend(givers.iter().filter(|(holder, _)| *holder == thing).map(|at| at.1));
                self.each_var(rules, thing, &mut |ty, value, _| note(&mut named, ty, value));
            }
        }
        is_readable
    }

    /// For when nothing is in progress, after cards have left play.
    #[inline(never)]
    pub fn tidy_departures(&mut self, rules: &Compiled) {
        self.departures.clear();
        let in_use = self.records.len() - self.free_records.len();
        // The plain mode frees at once, which tests that nothing is freed too soon.
        // Otherwise the ghosts must be enough to pay for a look at every record.
        // A host keeps many games waiting, so there their memory counts for more.
        let enough = if self.journal.is_on() { 2 + in_use / 24 } else { FEW + in_use / 2 };
        let is_due = rules.program.mode == Mode::Plain || self.work.new_ghosts as usize > enough;
        if is_due && !self.work.keeps_ghosts {
            self.free_ghosts(rules);
        }
    }

    /// A card's first record stays as a blank, since its place is the card's identity.
    fn free_ghosts(&mut self, rules: &Compiled) {
        let is_readable = self.readable_ghosts(rules);
        for (ghost, _) in is_readable.with_ids().filter(|&(_, &is_readable)| !is_readable) {
            let old = self.records[ghost];
            if old.next.is_none() {
                continue;
            }
            for linked in [ghost, old.previous.thing(), old.next.thing()] {
                self.note(rules, linked);
            }
            self.free_rows.extend((old.has_own_row()).then_some(old.row));
            if old.previous.is_none() {
                let printed = rules.records[old.definition];
                self.records[ghost] = Record {
                    row: printed.row,
                    carried: 0,
                    own_channels: Channels::empty(),
                    flags: Flags::empty(),
                    ..old
                };
            } else {
                self.records[old.previous.thing()].next = old.next;
                self.records[old.next.thing()].previous = old.previous;
                self.records[ghost] = Record::FREE;
            }
        }
        let records = &self.records;
        self.grants.retain(|at| records[at.thing].is_live() || is_readable[at.thing]);
        while self.records.pop_if(|record| *record == Record::FREE).is_some() {}
        // The lowest are used first, so that the last ones can go in their turn.
        let all = self.things().rev();
        let is_free = |record: &Record| record.identity.is_none() && *record == Record::FREE;
        self.free_records.clear();
        for thing in all {
            if is_free(&self.records[thing]) {
                self.free_records.push(thing);
            }
        }
        self.work.new_ghosts = 0;
    }

    /// For the end of a turn, when nothing is in progress.
    #[inline(always)]
    pub(super) fn tidy_turn(&mut self, rules: &Compiled) {
        if self.texts.len() > FEW {
            self.free_texts(rules);
        }
        if self.watchers.len() > FEW {
            self.free_untils(rules);
        }
        if self.rare.get().is_some_and(|rare| rare.lists.len() > FEW) {
            self.free_lists(rules);
        }
        if rules.schema.extras.stack.is_some() {
            self.forget_countered(rules);
        }
        if self.grants.len() > FEW && !rules.schema.extras.sets_first {
            self.merge_grants();
        }
    }

    /// Of the texts that scripts made up.
    #[cold]
    fn free_texts(&mut self, rules: &Compiled) {
        let mut locations = Vec::new();
        let mut note = |ty: Ty, value: i64, location: Location| {
            locations.extend((matches!(ty, Ty::Text(_)) && value >= MADE_TEXT).then_some(location));
        };
        self.each_remembered(rules, &mut note);
        self.records.ids().for_each(|thing| self.each_var(rules, thing, &mut note));
        self.things().for_each(|thing| self.note(rules, thing));
        let old = std::mem::take(&mut self.texts);
        let mut new = indexmap::IndexSet::new();
        for location in locations {
            let value = self.value_at(location);
            *value = MADE_TEXT + new.insert_full(&old[(*value - MADE_TEXT) as usize]).0 as i64;
        }
        self.texts = new.into_iter().cloned().collect();
    }

    /// Of the watchers that would end a change which is gone already.
    #[cold]
    fn free_untils(&mut self, rules: &Compiled) {
        let awaited: rustc_hash::FxHashSet<Lasting> =
            self.grants.iter().map(|at| at.lasting).collect();
        self.watchers.retain(|watcher| {
            !watcher.is_until(rules) || awaited.contains(&Lasting::Until(watcher.id))
        });
        self.recount_heard(rules);
    }

    /// Folds the changes for good that come before a stat's first passing one into where it starts.
    #[cold]
    fn merge_grants(&mut self) {
        let mut origins = rustc_hash::FxHashMap::<(Thing, Cell), Option<usize>>::default();
        for grant in std::mem::take(&mut self.grants) {
            if let Granted::Add(cell, value) | Granted::Set(cell, value) = grant.granted {
                let location = self.grants.len();
                let origin = origins.entry((grant.thing, cell)).or_insert(Some(location));
                *origin = origin.filter(|_| grant.lasting == Lasting::ForGood);
                if let Some(Granted::Set(_, start)) =
                    origin.and_then(|at| self.grants.get_mut(at)).map(|at| &mut at.granted)
                {
                    let is_added = matches!(grant.granted, Granted::Add(..));
                    *start = if is_added { start.saturating_add(value) } else { value };
                    continue;
                }
            }
            self.grants.push(grant);
        }
    }
}
