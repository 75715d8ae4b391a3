//! Which abilities a record has, and which channels that makes it hear.

use super::{Granted, State, flag};
use crate::rules::{Cell, Channel, Ref, Rules, kind, part};

/// An ability as something has it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Held {
    pub ability: u32,
    /// The status that carries it, or none.
    pub status: Cell,
}

impl State {
    /// Its abilities as written, then the added ones, then its statuses'.
    #[inline(always)]
    pub fn each_ability(&self, rules: &Rules, thing: Ref, mut visit: impl FnMut(Held)) {
        let (record, schema) = (self.record(rules, thing), &rules.schema);
        for &ability in schema.definitions[record.definition as usize].abilities.iter() {
            if record.flags & flag::SILENCED == 0
                || rules.program.abilities[ability as usize].is_rule()
            {
                visit(Held { ability, status: 0 });
            }
        }
        if record.flags & flag::GRANTED != 0 {
            self.added_abilities(thing).for_each(|ability| visit(Held { ability, status: 0 }));
        }
        let mut carried = record.carried;
        while carried != 0 {
            let mut index = carried.trailing_zeros() as usize;
            carried &= carried - 1;
            while let Some(&status) = schema.carriers.get(index) {
                if schema.carriers.len() <= 64 || self.get(rules, thing, status) != 0 {
                    let abilities = schema.attrs[status as usize].abilities.iter();
                    abilities.for_each(|&ability| visit(Held { ability, status }));
                }
                index += 64;
            }
        }
    }

    pub fn added_abilities(&self, thing: Ref) -> impl Iterator<Item = u32> {
        let granted = self.grants.iter().filter_map(move |grant| match grant.granted {
            Granted::Ability(ability) if grant.thing == thing => Some(ability),
            _ => None,
        });
        granted.chain(self.lent.iter().filter(move |lent| lent.0 == thing).map(|lent| lent.1))
    }

    /// Notes that a status with abilities may have come or gone.
    pub fn note_carrier(&mut self, rules: &Rules, thing: Ref, status: Cell) {
        let bit = rules.schema.attrs[status as usize].carrier_bit;
        let mut sharers =
            rules.schema.carriers.iter().skip(bit.trailing_zeros() as usize).step_by(64);
        let is_there = sharers.any(|&status| self.get(rules, thing, status) != 0);
        let carried = &mut self.records[thing as usize].carried;
        if is_there != (*carried & bit != 0) {
            *carried ^= bit;
            self.relist(rules, thing);
        }
    }

    /// `relist` after a move that left its abilities and its age as they were.
    pub(super) fn relist_moved(&mut self, rules: &Rules, card: Ref) {
        let record = &self.records[card as usize];
        let is_as_printed = record.flags & flag::GRANTED == 0 && record.carried == 0;
        let is_deaf_here =
            rules.program.definitions[record.definition as usize].listens_in >> record.zone & 1
                == 0;
        if !(record.general == 0 && is_as_printed && is_deaf_here) {
            self.relist(rules, card);
        }
    }

    /// Works out what a record hears, after a change to its abilities or its zone.
    pub fn relist(&mut self, rules: &Rules, thing: Ref) {
        let record = &self.records[thing as usize];
        let is_there = !record.is(kind::GHOST) || record.flags & flag::LINGERS != 0;
        let zone =
            if is_there { 1 << if record.is(kind::CARD) { record.zone } else { 0 } } else { 0 };
        let (old, mut own, mut general, mut listens) = (record.general, 0, 0, 0);
        self.each_ability(rules, thing, |held| {
            let ability = &rules.program.abilities[held.ability as usize];
            let bit = ability.channel.map_or(0, Channel::bit);
            if ability.about.is_some() {
                own |= bit;
            } else if bit != 0 {
                listens = flag::LISTENS;
                general |= if ability.zones & zone == 0 { 0 } else { bit };
            }
        });
        let record = &mut self.records[thing as usize];
        (record.own, record.general) = (own, general);
        record.flags = record.flags & !flag::LISTENS | listens;
        self.work.own_heard |= own;
        if old != 0 {
            self.listeners.retain(|&listener| listener != thing);
        }
        if general != 0 {
            let order = |thing: Ref| (self.records[thing as usize].entered, thing);
            let index = self.listeners.partition_point(|&other| order(other) < order(thing));
            self.listeners.insert(index, thing);
        }
        if old & !general == 0 {
            self.work.heard |= own | general;
            self.work.overheard |= general;
        } else {
            self.recount_heard(rules);
        }
        if (old | general) & Channel::ONGOING.bit() != 0 {
            self.restack();
        }
        self.work.unchecked |= part::ALWAYS;
    }

    pub fn recount_heard(&mut self, rules: &Rules) {
        let mut heard = self.work.always_heard;
        for &listener in &self.listeners {
            heard |= self.records[listener as usize].general;
        }
        for watcher in &self.watchers {
            heard |= rules.program.sites[watcher.site as usize].channel.map_or(0, Channel::bit);
        }
        (self.work.overheard, self.work.heard) = (heard, heard | self.work.own_heard);
    }

    /// Works out all that follows from the records, cells, grants and watchers, as after a load.
    /// The layers are then worked out when the game next runs.
    pub fn reindex(&mut self, rules: &Rules) {
        self.listeners.clear();
        self.work.always_heard = rules.program.always_heard;
        self.work.has_ghosts = self.records.iter().any(|record| record.is(kind::GHOST));
        for thing in 1..self.records.len() as Ref {
            let has = |status: &&Cell| self.get(rules, thing, **status) != 0;
            let bit = |status: &Cell| rules.schema.attrs[*status as usize].carrier_bit;
            let carried = rules.schema.carriers.iter().filter(has).fold(0, |all, at| all | bit(at));
            let granted = self.added_abilities(thing).next().map_or(0, |_| flag::GRANTED);
            let record = &mut self.records[thing as usize];
            (record.carried, record.general) = (carried, 0);
            record.flags |= granted;
            self.relist(rules, thing);
        }
        self.seat_opponents(rules);
        self.recount_heard(rules);
        self.work.unchecked = !0;
        self.restack();
    }
}
