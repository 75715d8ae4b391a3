//! The plain mode's listeners and layers: `docs/resolution.md`, worked out from the state alone.
//!
//! Nothing here reads an index, a mask or a flag that the optimised machine keeps to skip work.

use super::{Outcome, Rules, Run};
use crate::compiled::Flags;
use crate::ids::{AbilityId, Cell, EventId, Thing};
use crate::kinds::Traits;
use crate::schema::{AttrKind, Channel, Event};
use crate::state::{Excess, Held, Listener, State};

impl State {
    /// Its abilities as written, then the added ones, then those of its statuses.
    fn abilities_of(&self, rules: &Rules, thing: Thing) -> Vec<Held> {
        let schema = &rules.schema;
        let record = self.record(rules, thing);
        let is_kept = |&ability: &AbilityId| {
            !record.flags.contains(Flags::SILENCED) || rules.program.abilities[ability].is_of_type()
        };
        let written = schema.definitions[record.definition].abilities.iter().copied();
        let written = written.filter(is_kept).map(|ability| Held::new(ability, Cell::NONE));
        let mut all: Vec<Held> = written.chain(self.given_abilities(thing)).collect();
        for &status in schema.statuses.iter().filter(|&&at| self.carries(rules, thing, at)) {
            let carried = &schema.attrs[status].abilities;
            all.extend(carried.iter().map(|&ability| Held::new(ability, status)));
        }
        all
    }

    /// Those of a thing's abilities that listen on a channel, in the zone where it is.
    pub(super) fn listeners_on(
        &self,
        rules: &Rules,
        thing: Thing,
        channel: Channel,
    ) -> Vec<Listener> {
        let zone = self.record(rules, thing).listening_zone();
        let listens = |held: &Held| {
            let ability = &rules.program.abilities[held.ability];
            ability.channel == Some(channel) && ability.zones.intersects(zone)
        };
        let found = self.abilities_of(rules, thing).into_iter().filter(listens);
        found.map(|held| held.listening(channel, thing)).collect()
    }

    /// The abilities with which a card that has left play hears an event that names it: those that
    /// it had there, and then those that it has only where it is now.
    pub(super) fn listeners_on_departed(
        &self,
        rules: &Rules,
        ghost: Thing,
        channel: Channel,
    ) -> Vec<Listener> {
        let record = self.record(rules, ghost);
        let card = self.latest(ghost);
        let mut now = self.listeners_on(rules, card, channel);
        if !channel.is_after() && !record.flags.contains(Flags::KEEPS_LISTENING) {
            return now;
        }
        let mut found = self.listeners_on(rules, ghost, channel);
        now.retain(|new| {
            let listens_there =
                rules.program.abilities[new.ability].zones.intersects(record.listening_zone());
            let had_it = found.iter().any(|old| old.ability == new.ability);
            !listens_there || !had_it && self.reach(ghost) != card
        });
        found.append(&mut now);
        found
    }

    /// Every seat, slot and card, as they entered play. A card that left in a check with
    /// `see_each_other` is there as it last was.
    pub(super) fn things_by_age(&self) -> Vec<Thing> {
        let lingers = |thing: Thing| {
            let record = &self.records[thing];
            record.is(Traits::GHOST) && record.flags.contains(Flags::KEEPS_LISTENING)
        };
        let all = self.things();
        let lingering: Vec<Thing> = all.clone().filter(|&thing| lingers(thing)).collect();
        let is_there = |&thing: &Thing| {
            self.is_live(thing) && !lingering.iter().any(|&ghost| self.same(ghost, thing))
        };
        let mut things: Vec<Thing> =
            all.filter(is_there).chain(lingering.iter().copied()).collect();
        things.sort_by_key(|&thing| {
            let record = &self.records[thing];
            (record.entered, record.identity)
        });
        things.dedup_by(|a, b| self.same(*a, *b));
        things
    }

    /// A card that an event names both as it was and as it is hears as it is.
    pub(super) fn is_also_named_as_it_is(
        &self,
        event: &Event,
        fields: &[i64],
        ghost: Thing,
    ) -> bool {
        let card = i64::from(self.latest(ghost));
        event.named.iter().any(|&field| fields[field as usize] == card)
    }

    /// An event's listeners, in the order in which they hear of it.
    pub(super) fn listeners_to(
        &self,
        rules: &Rules,
        event: EventId,
        is_before: bool,
        fields: &[i64],
    ) -> Vec<Listener> {
        let channel = Channel::of_event(event, is_before);
        let event = &rules.schema.events[event];
        let named = event.named.iter().map(|&field| Thing::from_value(fields[field as usize]));
        let named = named.filter(|&thing| {
            self.is_live(thing) || !self.is_also_named_as_it_is(event, fields, thing)
        });
        let mut rest = self.things_by_age();
        rest.sort_by_key(|&thing| self.listening_order(rules, thing));

        let mut found = Vec::new();
        let mut asked = vec![false; self.records.len()];
        for thing in named.chain(rest) {
            let Some(record) = self.records.get(thing) else { continue };
            if std::mem::replace(&mut asked[record.identity.index()], true) {
                continue;
            }
            found.extend(match record.is(Traits::GHOST) {
                true => self.listeners_on_departed(rules, thing, channel),
                false => self.listeners_on(rules, thing, channel),
            });
        }
        for watcher in &self.watchers {
            if rules.program.deferred[watcher.deferred].channel == Some(channel) {
                found.push(Listener::of_watcher(channel, watcher.id));
            }
        }
        self.merge_named_listeners(rules, &mut found);
        found
    }

    /// One `Ongoing` change. The first to a cell starts from its value before `min` and `max`.
    pub(super) fn add_layer_plainly(
        &mut self,
        rules: &Rules,
        (thing, cell): (Thing, Cell),
        value: i64,
        replaces: bool,
    ) -> Result<(), Excess> {
        if !cell.is_none() && self.is_live(thing) {
            let value = self.layer_value(rules, (thing, cell), value, replaces);
            let sum = Self::sum_cell(rules, cell);
            let from = if self.layered.contains(&(thing, cell)) { sum } else { cell.base() };
            let old = if replaces { 0 } else { self.get(rules, thing, from) };
            self.put(rules, thing, sum, old.checked_add(value).ok_or(Excess::Overflow)?);
            self.layered.push((thing, cell));
        }
        Ok(())
    }

    /// Every stat and status of everything that is not wholly as printed.
    fn layered_cells(&self, rules: &Rules) -> Vec<(Thing, Cell)> {
        let cells = || rules.schema.stats.iter().chain(&rules.schema.statuses);
        let things = self.records.with_ids().filter(|(_, at)| at.is_live() && at.has_own_row());
        things.flat_map(|(thing, _)| cells().map(move |&cell| (thing, cell))).collect()
    }
}

impl Run<'_> {
    /// Works every stat out from the start. True if that adjusted a pool.
    pub(super) fn layer_everything(&mut self) -> Outcome<bool> {
        let rules = self.rules;
        let state = &mut self.machine.state;

        // 1 and 2: the printed value with its one-off changes, which is kept in the next cell.
        let old_lent = std::mem::take(&mut state.lent);
        state.layered.clear();
        for (thing, cell) in state.layered_cells(rules) {
            let attr = &rules.schema.attrs[cell];
            let base = state.get(rules, thing, cell.base());
            let is_pool = matches!(attr.kind, AttrKind::PoolMax(_));
            let sum = if is_pool { base } else { attr.clamp(base) };
            state.put(rules, thing, State::sum_cell(rules, cell), sum);
        }

        // 3: `Ongoing` changes, by priority and then as their cards entered play.
        let things = state.things_by_age().into_iter().map(|thing| state.latest(thing));
        let mut things: Vec<Thing> = things.collect();
        things.sort_by_key(|&thing| state.records[thing].entered);
        let listeners = |thing| state.listeners_on(rules, thing, Channel::ONGOING);
        let mut ongoing: Vec<Listener> = things.into_iter().flat_map(listeners).collect();
        ongoing.sort_by_key(|at| rules.program.abilities[at.ability].layer_order());
        for listener in ongoing {
            self.apply_ongoing(listener)?;
        }

        // 4: `min` and `max`. Pools are then adjusted.
        let state = &mut self.machine.state;
        let mut has_moved_a_pool = false;
        for (thing, cell) in state.layered_cells(rules) {
            let sum = state.get(rules, thing, State::sum_cell(rules, cell));
            has_moved_a_pool |= state.settle(rules, thing, cell, sum);
            if rules.schema.attrs[cell].carrier_bit != 0 {
                state.note_carrier(rules, thing, cell);
            }
        }
        state.update_lent_listeners(rules, &old_lent);
        Ok(has_moved_a_pool)
    }
}
