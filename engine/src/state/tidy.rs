//! Freeing what nothing can read any more, so that a long game stays the size of a short one.
//!
//! None of it changes the game. A card's number outlives its record, so saves and replays name
//! cards alike whenever this is done.

use super::{Granted, Lasting, MADE_TEXT, PRINTED, Record, State, flag};
use crate::rules::{Cell, Mode, Ref, Rules, Ty, kind};

/// So many of anything are not worth a look. Most games never have more.
const FEW: usize = 64;

/// Where the state keeps a value that has a type.
#[derive(Clone, Copy)]
enum Kept {
    Cell(usize),
    Watcher(usize, usize),
    History(usize),
}

impl State {
    fn kept(&mut self, place: Kept) -> &mut i64 {
        match place {
            Kept::Cell(at) => &mut self.cells[at],
            Kept::Watcher(watcher, at) => &mut self.watchers[watcher].values[at],
            Kept::History(at) => &mut self.history[at],
        }
    }

    /// Visits the vars of a thing that has been written to.
    fn each_var(&self, rules: &Rules, thing: Ref, visit: &mut impl FnMut(Ty, i64, Kept)) {
        let row = self.records[thing as usize].row;
        for &cell in rules.schema.vars.iter().filter(|_| row < PRINTED) {
            let at = row as usize + cell as usize;
            visit(rules.names().attr(cell).ty, self.cells[at], Kept::Cell(at));
        }
    }

    /// Visits what the watchers and the history keep.
    fn each_remembered(&self, rules: &Rules, visit: &mut impl FnMut(Ty, i64, Kept)) {
        for (index, watcher) in self.watchers.iter().enumerate() {
            let mut values = watcher.values.iter().copied().enumerate();
            for &(_, ty) in &rules.program.sites[watcher.site as usize].layout {
                let count =
                    if ty.is_list() { values.next().map_or(0, |(_, count)| count) } else { 1 };
                let ty = match ty {
                    Ty::List(item) => item.ty(),
                    Ty::Answers => Ty::ENTITY,
                    single => single,
                };
                for (at, value) in values.by_ref().take(count as usize) {
                    visit(ty, value, Kept::Watcher(index, at));
                }
            }
        }
        let mut history = self.history.iter().copied().enumerate();
        while let Some((_, event)) = history.next() {
            for (&(_, ty), (at, value)) in
                rules.schema.events[event as usize].fields.iter().zip(&mut history)
            {
                visit(ty, value, Kept::History(at));
            }
        }
    }

    /// By record: whether it is a ghost that something can still read. Names that an ability in
    /// progress holds do not count.
    pub fn readable_ghosts(&self, rules: &Rules) -> Vec<bool> {
        let (mut is_readable, mut named) = (vec![false; self.records.len()], Vec::new());
        let note = |named: &mut Vec<Ref>, ty: Ty, value: i64| {
            named.extend(matches!(ty, Ty::Thing(_)).then_some(value as Ref));
        };
        self.each_remembered(rules, &mut |ty, value, _| note(&mut named, ty, value));
        for (thing, record) in (0..).zip(&self.records).filter(|(_, record)| record.is_live()) {
            named.extend((record.flags & flag::UNMOVED != 0).then_some(Ref::from(record.previous)));
            self.each_var(rules, thing, &mut |ty, value, _| note(&mut named, ty, value));
        }
        while let Some(thing) = named.pop() {
            let is_ghost = self.record(rules, thing).is(kind::GHOST);
            if is_ghost && !std::mem::replace(&mut is_readable[thing as usize], true) {
                self.each_var(rules, thing, &mut |ty, value, _| note(&mut named, ty, value));
            }
        }
        is_readable
    }

    /// For when nothing is in progress, after cards have left play.
    #[inline(never)]
    pub fn tidy_departures(&mut self, rules: &Rules) {
        self.departures.clear();
        let in_use = self.records.len() - self.free_records.len();
        // The plain mode frees at once, which tests that nothing is freed too soon.
        let is_due =
            rules.program.mode == Mode::Plain || self.work.new_ghosts as usize > FEW + in_use / 2;
        if is_due && !self.work.keeps_ghosts {
            self.free_ghosts(rules);
        }
    }

    /// A card's first record stays as a blank, since its place is the card's identity.
    fn free_ghosts(&mut self, rules: &Rules) {
        let is_readable = self.readable_ghosts(rules);
        for (ghost, _) in is_readable.iter().enumerate().filter(|&(_, &is_readable)| !is_readable) {
            let old = self.records[ghost];
            if old.next == 0 {
                continue;
            }
            self.free_rows.extend((old.row < PRINTED).then_some(old.row));
            if old.previous == 0 {
                let printed = rules.schema.definitions[old.definition as usize].record;
                self.records[ghost] =
                    Record { row: printed.row, carried: 0, own: 0, flags: 0, ..old };
            } else {
                self.records[old.previous as usize].next = old.next;
                self.records[old.next as usize].previous = old.previous;
                self.records[ghost] = Record::FREE;
            }
        }
        let records = &self.records;
        self.grants
            .retain(|at| records[at.thing as usize].is_live() || is_readable[at.thing as usize]);
        while self.records.pop_if(|record| *record == Record::FREE).is_some() {}
        // The lowest are used first, so that the last ones can go in their turn.
        let all = (1..self.records.len() as Ref).rev();
        self.free_records = all.filter(|&at| self.records[at as usize] == Record::FREE).collect();
        self.work.new_ghosts = 0;
    }

    /// For the end of a turn, when nothing is in progress.
    #[inline(always)]
    pub(super) fn tidy_turn(&mut self, rules: &Rules) {
        if self.texts.len() > FEW {
            self.free_texts(rules);
        }
        if self.watchers.len() > FEW {
            self.free_untils(rules);
        }
        if self.grants.len() > FEW {
            self.merge_grants();
        }
    }

    /// Of the texts that scripts made up.
    #[cold]
    fn free_texts(&mut self, rules: &Rules) {
        let mut places = Vec::new();
        let mut note = |ty: Ty, value: i64, place: Kept| {
            places.extend((matches!(ty, Ty::Text(_)) && value >= MADE_TEXT).then_some(place));
        };
        self.each_remembered(rules, &mut note);
        (0..self.records.len() as Ref).for_each(|thing| self.each_var(rules, thing, &mut note));
        let (old, mut new) = (std::mem::take(&mut self.texts), indexmap::IndexSet::new());
        for place in places {
            let value = self.kept(place);
            *value = MADE_TEXT + new.insert_full(&old[(*value - MADE_TEXT) as usize]).0 as i64;
        }
        self.texts = new.into_iter().cloned().collect();
    }

    /// Of the watchers that would end a change which is gone already.
    #[cold]
    fn free_untils(&mut self, rules: &Rules) {
        let awaited: rustc_hash::FxHashSet<Lasting> =
            self.grants.iter().map(|at| at.lasting).collect();
        self.watchers.retain(|watcher| {
            !rules.program.untils.contains(&Some(watcher.site))
                || awaited.contains(&Lasting::Until(watcher.id))
        });
        self.recount_heard(rules);
    }

    /// Folds the changes for good that come before a stat's first passing one into where it starts.
    #[cold]
    fn merge_grants(&mut self) {
        let mut origins = rustc_hash::FxHashMap::<(Ref, Cell), Option<usize>>::default();
        for grant in std::mem::take(&mut self.grants) {
            if let Granted::Add(cell, value) | Granted::Set(cell, value) = grant.granted {
                let place = self.grants.len();
                let origin = origins.entry((grant.thing, cell)).or_insert(Some(place));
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
