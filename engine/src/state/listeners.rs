//! Which abilities a record has, and which channels that makes it hear.

use smallvec::SmallVec;

use super::{Granted, Record, State, flag};
use crate::rules::{Cell, Channel, PlainAim, Ref, Rules, kind, part};

/// An ability as something has it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Held {
    pub ability: u32,
    /// The status that carries it, or none.
    pub status: Cell,
}

/// An ability that listens on a channel, with what has it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Listener {
    pub channel: Channel,
    /// None for a watcher, whose id is then in `ability`.
    pub thing: Ref,
    pub ability: u32,
    pub status: Cell,
}

impl Listener {
    /// Those of its status, or else 1.
    #[inline(always)]
    pub fn stacks(&self, rules: &Rules, state: &State) -> i64 {
        if self.status == 0 { 1 } else { state.get(rules, self.thing, self.status) }
    }
}

impl State {
    /// The abilities that hear everything on a channel.
    #[inline(always)]
    pub fn listening(&self, channel: Channel) -> impl Iterator<Item = &Listener> {
        self.listeners.iter().filter(move |listener| listener.channel == channel)
    }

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
        if record.carried == 0 {
            return;
        }
        if schema.carriers.len() > 64 {
            // Statuses share bits, which then tell neither which are there nor their order.
            for &status in schema.carriers.iter().filter(|&&at| self.get(rules, thing, at) != 0) {
                let abilities = schema.attrs[status as usize].abilities.iter();
                abilities.for_each(|&ability| visit(Held { ability, status }));
            }
            return;
        }
        let mut carried = record.carried;
        while let Some(&status) = schema.carriers.get(carried.trailing_zeros() as usize) {
            carried &= carried - 1;
            let abilities = schema.attrs[status as usize].abilities.iter();
            abilities.for_each(|&ability| visit(Held { ability, status }));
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
        if is_there != (*carried & bit != 0) || rules.schema.carriers.len() > 64 {
            *carried = *carried & !bit | if is_there { bit } else { 0 };
            self.relist(rules, thing);
        }
    }

    /// Whether a move that left a card's abilities as they were has changed nothing that it hears.
    #[inline(always)]
    pub(super) fn stays_deaf(rules: &Rules, record: &Record, zone: u8) -> bool {
        let code = rules.program.definitions.get(record.definition as usize);
        record.general == 0
            && record.is_as_printed()
            && code.is_some_and(|code| code.listens_in >> (zone % 64) & 1 == 0)
    }

    /// Works out what a record hears, after a change to its abilities or its zone.
    #[inline(never)]
    pub fn relist(&mut self, rules: &Rules, thing: Ref) {
        if self.records[thing as usize].general != 0 {
            self.unlist(thing);
        }
        let record = &mut self.records[thing as usize];
        let code = &rules.program.definitions[record.definition as usize];
        record.aim = if record.aims_as_printed(rules) { code.plain_aim } else { PlainAim::UNKNOWN };
        self.work.unchecked |= part::ABILITIES;
        self.work.stale |= part::ABILITIES & self.work.watched;
        if !(record.is(kind::CARD) && Self::stays_deaf(rules, record, record.zone)) {
            return self.list_each_ability(rules, thing);
        }
        let listens = if code.listens_in == 0 { 0 } else { flag::LISTENS };
        (record.own, record.flags) = (code.own, record.flags & !flag::LISTENS | listens);
        self.work.listened_in |= code.listens_in;
        self.work.reacts_in |= code.reacts_in;
        self.work.own_heard |= code.own;
        self.work.heard |= code.own;
    }

    #[inline(always)]
    fn unlist(&mut self, thing: Ref) {
        if std::mem::take(&mut self.records[thing as usize].general) & Channel::ONGOING.bit() != 0 {
            self.restack();
        }
        let (listeners, mut kept) = (&mut self.listeners[..], 0);
        for index in 0..listeners.len() {
            if listeners[index].thing != thing {
                listeners[kept] = listeners[index];
                kept += 1;
            }
        }
        self.listeners.truncate(kept);
        self.recount_listeners();
    }

    #[inline(always)]
    fn list_each_ability(&mut self, rules: &Rules, thing: Ref) {
        let record = &mut self.records[thing as usize];
        // The move that resets a card may give it back an ability that hears of that move.
        let regained =
            rules.program.definitions[record.definition as usize].own & Channel::MOVED.bit();
        (record.own, record.flags) = (regained, record.flags & !flag::LISTENS);
        self.work.own_heard |= regained;
        self.work.heard |= regained;
        if record.is_as_printed() {
            for &ability in &rules.schema.definitions[record.definition as usize].abilities[..] {
                self.list_ability(rules, thing, Held { ability, status: 0 });
            }
            return;
        }
        self.list_changed_abilities(rules, thing);
    }

    #[inline(never)]
    fn list_changed_abilities(&mut self, rules: &Rules, thing: Ref) {
        let mut found = SmallVec::<[Held; 8]>::new();
        self.each_ability(
            rules,
            thing,
            #[inline(always)]
            |held| found.push(held),
        );
        for &held in &found[..] {
            self.list_ability(rules, thing, held);
        }
    }

    #[inline(always)]
    fn list_ability(&mut self, rules: &Rules, thing: Ref, Held { ability, status }: Held) {
        let (code, record) =
            (&rules.program.abilities[ability as usize], &mut self.records[thing as usize]);
        let Some(channel) = code.channel else { return };
        // A card that has left play hears only the events that name it, and only afterwards.
        let is_gone = record.is(kind::GHOST) && record.flags & flag::LINGERS == 0;
        if code.own_channel().is_some() || is_gone && channel.is_after() {
            record.own |= channel.bit();
            self.work.own_heard |= channel.bit();
            self.work.heard |= channel.bit();
        }
        if code.about.is_some() {
            return;
        }
        record.flags |= flag::LISTENS;
        self.work.listened_in |= code.zones;
        self.work.reacts_in |= code.reacts_in();
        if is_gone || code.zones & record.zone_bit() == 0 {
            return;
        }
        record.general |= channel.bit();
        self.work.overheard |= channel.bit();
        self.work.heard |= channel.bit();
        let order = (record.entered, thing);
        if channel.bit() == Channel::ONGOING.bit() {
            self.restack();
        }
        self.listeners.push(Listener { channel, thing, ability, status });
        let mut earlier = &mut self.listeners[..];
        while let [.., before, new] = earlier
            && (self.records[before.thing as usize].entered, before.thing) > order
        {
            std::mem::swap(before, new);
            let count = earlier.len() - 1;
            earlier = &mut earlier[..count];
        }
    }

    #[inline]
    pub fn recount_heard(&mut self, rules: &Rules) {
        let channel_of = |site: u32| rules.program.sites[site as usize].channel;
        self.work.awaited = 0;
        for watcher in &self.watchers {
            self.work.awaited |= channel_of(watcher.site).map_or(0, Channel::bit);
        }
        self.recount_listeners();
    }

    #[inline(always)]
    fn recount_listeners(&mut self) {
        let mut heard = self.work.always_heard | self.work.awaited;
        for listener in &self.listeners {
            heard |= listener.channel.bit();
        }
        (self.work.overheard, self.work.heard) = (heard, heard | self.work.own_heard);
    }

    /// Works out all that follows from the records, cells, grants and watchers, as after a load.
    /// The layers are then worked out when the game next runs.
    pub fn reindex(&mut self, rules: &Rules) {
        self.listeners.clear();
        self.work.always_heard = rules.program.always_heard;
        self.work.new_ghosts =
            self.records.iter().filter(|record| record.is(kind::GHOST)).count() as u32;
        self.work.has_ghosts = self.work.new_ghosts > 0;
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
