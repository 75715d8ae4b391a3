//! Which abilities a record has, and which channels that makes it hear.

use smallvec::SmallVec;

use super::{Granted, Lent, State, Viewer, WatcherId};
use crate::aspects::Aspects;
use crate::compiled::{Compiled, Flags, Record, RecordId};
use crate::ids::{AbilityId, Cell, Thing, ZoneId};
use crate::kinds::Traits;
use crate::program::{DeferredId, QuickOffer};
use crate::schema::{Channel, Channels};

/// How many statuses with abilities have a `carrier_bit` to themselves.
const CARRIER_BITS: usize = u64::BITS as usize;

/// An ability as something has it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Held {
    pub ability: AbilityId,
    /// The status that carries it, or none.
    pub status: Cell,
    /// None unless it was given, and names who gave it.
    pub giver: RecordId,
}

impl Held {
    /// One that was not given: printed, or carried by this status.
    #[inline(always)]
    pub fn new(ability: AbilityId, status: Cell) -> Self {
        Self { ability, status, giver: RecordId::NONE }
    }

    #[inline(always)]
    pub fn listening(self, channel: Channel, thing: Thing) -> Listener {
        let Self { ability, status, giver } = self;
        Listener { channel, thing, ability, status, giver }
    }
}

/// An ability that listens on a channel, with what has it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Listener {
    pub channel: Channel,
    /// None for a watcher. Its id is then in `ability`, which keeps this small: see [`Self::watcher`].
    pub thing: Thing,
    pub ability: AbilityId,
    pub status: Cell,
    pub giver: RecordId,
}

impl Listener {
    #[inline(always)]
    pub fn of_watcher(channel: Channel, id: WatcherId) -> Self {
        Held::new(AbilityId::new(id.raw()), Cell::NONE).listening(channel, Thing::NONE)
    }

    #[inline(always)]
    pub fn watcher(&self) -> Option<WatcherId> {
        self.thing.is_none().then_some(WatcherId::new(self.ability.raw()))
    }

    #[inline]
    pub fn priority(&self, rules: &Compiled) -> i64 {
        if self.watcher().is_some() { 0 } else { rules.program.abilities[self.ability].priority }
    }

    /// Those of its status. Otherwise 1, plus its giver.
    #[inline(always)]
    pub fn stacks(&self, rules: &Compiled, state: &State) -> i64 {
        if self.status.is_none() {
            1 + i64::from(self.giver)
        } else {
            state.get(rules, self.thing, self.status)
        }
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
    pub fn each_ability(&self, rules: &Compiled, thing: Thing, mut visit: impl FnMut(Held)) {
        let record = self.record(rules, thing);
        let schema = &rules.schema;
        for &ability in schema.definitions[record.definition].abilities.iter() {
            if !record.flags.contains(Flags::SILENCED)
                || rules.program.abilities[ability].is_of_type()
            {
                visit(Held::new(ability, Cell::NONE));
            }
        }
        if record.flags.contains(Flags::GRANTED) {
            self.given_abilities(thing).for_each(&mut visit);
        }
        if record.carried == 0 {
            return;
        }
        if schema.carriers.len() > CARRIER_BITS {
            // Statuses share bits, which then tell neither which are there nor their order.
            for &status in schema.carriers.iter().filter(|&&at| self.carries(rules, thing, at)) {
                let abilities = schema.attrs[status].abilities.iter();
                abilities.for_each(|&ability| visit(Held::new(ability, status)));
            }
            return;
        }
        let mut carried = record.carried;
        while let Some(&status) = schema.carriers.get(carried.trailing_zeros() as usize) {
            carried &= carried - 1;
            let abilities = schema.attrs[status].abilities.iter();
            abilities.for_each(|&ability| visit(Held::new(ability, status)));
        }
    }

    pub fn given_abilities(&self, thing: Thing) -> impl Iterator<Item = Held> {
        let own = self.all_given().filter(move |lent| lent.thing == thing);
        own.map(|Lent { ability, giver, .. }| Held { ability, status: Cell::NONE, giver })
    }

    pub fn added_abilities(&self, thing: Thing) -> impl Iterator<Item = AbilityId> {
        self.given_abilities(thing).map(|held| held.ability)
    }

    /// The same for all things at once.
    pub fn all_added_abilities(&self) -> impl Iterator<Item = (Thing, AbilityId)> {
        self.all_given().map(|lent| (lent.thing, lent.ability))
    }

    fn all_given(&self) -> impl Iterator<Item = Lent> {
        let granted = self.grants.iter().filter_map(|grant| match grant.granted {
            Granted::Ability(ability, giver) => Some(Lent { thing: grant.thing, ability, giver }),
            _ => None,
        });
        granted.chain(self.lent.iter().copied())
    }

    /// Notes that a status with abilities may have come or gone.
    pub fn note_carrier(&mut self, rules: &Compiled, thing: Thing, status: Cell) {
        let bit = rules.schema.attrs[status].carrier_bit;
        let mut sharers =
            rules.schema.carriers.iter().skip(bit.trailing_zeros() as usize).step_by(CARRIER_BITS);
        let is_there = sharers.any(|&status| self.carries(rules, thing, status));
        self.note(rules, thing);
        let carried = &mut self.records[thing].carried;
        if is_there != (*carried & bit != 0) || rules.schema.carriers.len() > CARRIER_BITS {
            *carried = *carried & !bit | if is_there { bit } else { 0 };
            self.update_listeners(rules, thing);
        }
    }

    /// Whether a status lends a thing its abilities. In a guess, a secret one does not.
    #[inline(always)]
    pub(crate) fn carries(&self, rules: &Compiled, thing: Thing, status: Cell) -> bool {
        self.get(rules, thing, status) != 0
            && self.work.guesser.is_none_or(|seat| {
                let viewer = Viewer::new(rules, self, seat);
                viewer.is_open(thing) && viewer.knows_cell(thing, status)
            })
    }

    /// Whether a move that left a card's abilities as they were has changed nothing that it hears.
    #[inline(always)]
    pub(super) fn cannot_gain_listeners(rules: &Compiled, record: &Record, zone: ZoneId) -> bool {
        let code = rules.program.definitions.get(record.definition);
        record.general_channels.is_empty()
            && record.is_as_printed()
            && code.is_some_and(|code| !code.listens_in.has(zone))
    }

    /// Works out what a record hears, after a change to its abilities or its zone.
    #[inline(always)]
    pub fn update_listeners(&mut self, rules: &Compiled, thing: Thing) {
        if rules.schema.extras.has_masks {
            return self.update_listeners_with_masks(rules, thing);
        }
        self.update_own_listeners(rules, thing);
    }

    /// The move that resets a copy or a face-down card may be heard by the card that it was.
    #[cold]
    fn update_listeners_with_masks(&mut self, rules: &Compiled, thing: Thing) {
        self.update_own_listeners(rules, thing);
        if !self.records[thing].has_own_row() {
            return;
        }
        let unmasked = &rules.program.definitions[self.unmasked(rules, thing)];
        let regained = unmasked.own_channels & Channel::MOVED.bit();
        self.records[thing].own_channels |= regained;
        self.work.own_heard |= regained;
        self.work.heard |= regained;
    }

    #[inline(never)]
    fn update_own_listeners(&mut self, rules: &Compiled, thing: Thing) {
        self.note(rules, thing);
        if !self.records[thing].general_channels.is_empty() {
            self.remove_listeners(thing);
        }
        let record = &mut self.records[thing];
        let code = &rules.program.definitions[record.definition];
        record.quick_offer =
            if record.aims_as_printed(rules) { code.quick_offer } else { QuickOffer::UNKNOWN };
        self.work.unchecked |= Aspects::ABILITIES;
        self.work.stale |= Aspects::ABILITIES & self.work.watched;
        if !(record.is(Traits::CARD) && Self::cannot_gain_listeners(rules, record, record.zone)) {
            return self.add_listeners(rules, thing);
        }
        record.own_channels = code.own_channels;
        record.flags.set(Flags::LISTENS, !code.listens_in.is_empty());
        self.work.listened_in |= code.listens_in;
        self.work.affects_moves_in |= code.affects_moves_in;
        self.work.own_heard |= code.own_channels;
        self.work.heard |= code.own_channels;
    }

    #[inline(always)]
    fn remove_listeners(&mut self, thing: Thing) {
        if Channel::ONGOING.is_in(std::mem::take(&mut self.records[thing].general_channels)) {
            self.invalidate_layers();
        }
        let listeners = &mut self.listeners[..];
        let mut kept = 0;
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
    fn add_listeners(&mut self, rules: &Compiled, thing: Thing) {
        let record = &mut self.records[thing];
        // The move that resets a card may give it back an ability that hears of that move.
        let regained =
            rules.program.definitions[record.definition].own_channels & Channel::MOVED.bit();
        record.own_channels = regained;
        record.flags.remove(Flags::LISTENS);
        self.work.own_heard |= regained;
        self.work.heard |= regained;
        if record.is_as_printed() {
            for &ability in &rules.schema.definitions[record.definition].abilities[..] {
                self.add_listener(rules, thing, Held::new(ability, Cell::NONE));
            }
            return;
        }
        self.add_changed_listeners(rules, thing);
    }

    #[inline(never)]
    fn add_changed_listeners(&mut self, rules: &Compiled, thing: Thing) {
        let mut found = SmallVec::<[Held; 8]>::new();
        self.each_ability(
            rules,
            thing,
            #[inline(always)]
            |held| found.push(held),
        );
        for &held in &found[..] {
            self.add_listener(rules, thing, held);
        }
    }

    #[inline(always)]
    fn add_listener(&mut self, rules: &Compiled, thing: Thing, held: Held) {
        let code = &rules.program.abilities[held.ability];
        let record = &mut self.records[thing];
        let Some(channel) = code.channel else { return };
        // A card that has left play hears only the events that name it, and only afterwards.
        let is_gone = record.is(Traits::GHOST) && !record.flags.contains(Flags::KEEPS_LISTENING);
        if code.own_channel().is_some() || is_gone && channel.is_after() {
            record.own_channels |= channel.bit();
            self.work.own_heard |= channel.bit();
            self.work.heard |= channel.bit();
        }
        if code.subject.is_some() {
            return;
        }
        record.flags |= Flags::LISTENS;
        self.work.listened_in |= code.zones;
        self.work.affects_moves_in |= code.affects_moves_in();
        if is_gone || !code.zones.intersects(record.listening_zone()) {
            return;
        }
        record.general_channels |= channel.bit();
        self.work.general_heard |= channel.bit();
        self.work.heard |= channel.bit();
        let order = (record.entered, thing);
        if channel.bit() == Channel::ONGOING.bit() {
            self.invalidate_layers();
        }
        self.listeners.push(held.listening(channel, thing));
        let mut earlier = &mut self.listeners[..];
        while let [.., before, new] = earlier
            && (self.records[before.thing].entered, before.thing) > order
        {
            std::mem::swap(before, new);
            let count = earlier.len() - 1;
            earlier = &mut earlier[..count];
        }
    }

    #[inline]
    pub fn recount_heard(&mut self, rules: &Compiled) {
        let channel_of = |deferred: DeferredId| rules.program.deferred[deferred].channel;
        self.work.awaited = Channels::empty();
        for watcher in &self.watchers {
            self.work.awaited |=
                channel_of(watcher.deferred).map_or(Channels::empty(), Channel::bit);
        }
        self.recount_listeners();
    }

    #[inline(always)]
    fn recount_listeners(&mut self) {
        let mut heard = self.work.always_heard | self.work.awaited;
        for listener in &self.listeners {
            heard |= listener.channel.bit();
        }
        self.work.general_heard = heard;
        self.work.heard = heard | self.work.own_heard;
    }

    /// Works out all that follows from the records, cells, grants and watchers, as after a load.
    /// The layers are then worked out when the game next runs.
    pub fn reindex(&mut self, rules: &Compiled) {
        self.listeners.clear();
        self.work.always_heard = rules.program.always_heard;
        self.work.new_ghosts =
            self.records.iter().filter(|record| record.is(Traits::GHOST)).count() as u32;
        self.work.has_ghosts = self.work.new_ghosts > 0;
        for (thing, _) in Vec::from_iter(self.all_added_abilities()) {
            self.records[thing].flags |= Flags::GRANTED;
        }
        // The last one as it was before, and as it came out.
        let mut last = (Record::FREE, Record::FREE);
        for thing in self.things() {
            let has = |status: &&Cell| self.get(rules, thing, **status) != 0;
            let bit = |&status: &Cell| rules.schema.attrs[status].carrier_bit;
            let record = &self.records[thing];
            let carried = if record.has_own_row() {
                rules.schema.carriers.iter().filter(has).fold(0, |all, at| all | bit(at))
            } else {
                rules.records[record.definition].carried
            };
            let record = &mut self.records[thing];
            self.work.has_shown |= record.flags.contains(Flags::SHOWN);
            record.carried = carried;
            record.general_channels = Channels::empty();
            // Slots and the cards of a pile are often alike.
            let likeness = |at: &Record| (at.definition, at.zone, at.flags, at.traits, at.carried);
            if likeness(record) == likeness(&last.0)
                && last.1.general_channels.is_empty()
                && !record.has_own_row()
                && !record.flags.contains(Flags::GRANTED)
                && !record.is(Traits::GHOST)
            {
                record.own_channels = last.1.own_channels;
                record.flags = last.1.flags;
                record.quick_offer = last.1.quick_offer;
                continue;
            }
            last.0 = *record;
            self.update_listeners(rules, thing);
            last.1 = self.records[thing];
        }
        self.seat_opponents(rules);
        self.recount_heard(rules);
        self.work.unchecked = Aspects::all();
        self.invalidate_layers();
    }
}
