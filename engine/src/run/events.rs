//! Finding an event's listeners, and calling them.

use super::machine::Listener;
use super::{Happening, Machine, Outcome, Run};
use crate::rules::{Address, Channel, LoneListener, Ref, Reg, Rules, kind, part, reg};
use crate::state::{Held, State, flag};

impl State {
    /// The abilities with which something listens on a channel, where it is.
    #[inline(always)]
    pub(super) fn each_listening(
        &self,
        rules: &Rules,
        thing: Ref,
        channel: Channel,
        mut visit: impl FnMut(Held),
    ) {
        let zone = self.zone_bit(rules, thing);
        self.each_ability(rules, thing, |held| {
            let ability = &rules.program.abilities[held.ability as usize];
            if ability.channel == Some(channel)
                && ability.zones & zone != 0
                && ability.about.is_none()
            {
                visit(held);
            }
        });
    }

    #[inline]
    fn zone_bit(&self, rules: &Rules, thing: Ref) -> u64 {
        let record = self.record(rules, thing);
        1 << if record.is(kind::CARD) { record.zone } else { 0 }
    }

    /// Adds the abilities with which something that an event names hears it.
    fn named_listeners(
        &self,
        rules: &Rules,
        thing: Ref,
        channel: Channel,
        fields: &[i64],
        found: &mut Vec<Listener>,
    ) {
        let (record, zone) = (self.record(rules, thing), self.zone_bit(rules, thing));
        let is_gone = record.is(kind::GHOST) && record.flags & flag::LINGERS == 0;
        self.each_ability(rules, thing, |Held { ability, status }| {
            let code = &rules.program.abilities[ability as usize];
            let is_meant = || {
                code.about.map_or(!is_gone, |field| self.same(fields[field as usize] as Ref, thing))
            };
            if code.channel == Some(channel) && code.zones & zone != 0 && is_meant() {
                found.push(Listener { ability, thing, status });
            }
        });
        // Where it has gone, it hears with the abilities that listen only there.
        let arrived = if is_gone { self.reach(thing) } else { 0 };
        if arrived != 0 {
            let count = found.len();
            self.named_listeners(rules, arrived, channel, fields, found);
            let listened_before = |at: &mut Listener| {
                let code = &rules.program.abilities[at.ability as usize];
                code.about.is_some() && code.zones & zone != 0
            };
            found.extract_if(count.., listened_before).for_each(drop);
        }
    }
}

impl State {
    /// Where nothing overhears a channel: the one listener to an event, or none. An error if it
    /// takes a closer look to tell.
    #[inline(always)]
    pub(super) fn lone_listener<'r>(
        &self,
        rules: &'r Rules,
        event: u16,
        field: impl Fn(u8) -> Ref,
    ) -> Result<Option<(Ref, &'r LoneListener)>, ()> {
        let (channel, mut found) = (Channel::of_event(event, false), None);
        for &index in &rules.schema.events[event as usize].named {
            let thing = field(index);
            let record =
                self.records.get(thing as usize).filter(|record| record.next == 0).ok_or(())?;
            if record.own & channel.bit() != 0 {
                let is_as_printed =
                    record.flags & (flag::SILENCED | flag::GRANTED) == 0 && record.carried == 0;
                let lone =
                    rules.program.definitions[record.definition as usize].lone_listener.as_ref();
                let lone = lone.filter(|_| is_as_printed && found.is_none()).ok_or(())?;
                let listens = lone.channel == channel
                    && lone.about == index
                    && lone.zones >> (record.zone % 64) & 1 != 0;
                found = listens.then_some((thing, lone));
            }
        }
        Ok(found)
    }
}

impl Run<'_> {
    #[inline(never)]
    pub(super) fn gather(&mut self, event: u16, is_before: bool, first: Reg, mark: Reg) {
        let (rules, channel) = (self.rules, Channel::of_event(event, is_before));
        let (def, bit) = (&rules.schema.events[event as usize], channel.bit());
        let start = self.machine.frame.base as usize + first as usize;
        let range = start..start + def.fields.len();
        if !is_before
            && rules.program.always_heard & bit != 0
            && rules.program.remembered.contains(&event)
        {
            let Machine { state, stack, .. } = &mut *self.machine;
            state.history.push(event.into());
            state.history.extend_from_slice(&stack[range.clone()]);
            state.touch(part::TURN);
        }
        if !is_before && self.observer.is_some() {
            let fields = self.machine.stack[range.clone()].to_vec();
            self.tell(Happening::Event { event, fields: &fields });
        }
        let count = self.machine.pending.len();
        *self.machine.reg(mark) = count as i64;
        let Machine { state, stack, pending, .. } = &mut *self.machine;
        let fields = &stack[range];
        let (mut named, mut count_named) = ([0; crate::limits::EVENT_FIELDS], 0);
        for &field in &def.named {
            let thing = fields[field as usize] as Ref;
            let record = state.record(rules, thing);
            let hears = (record.own | record.general) & bit != 0 || record.next != 0;
            if hears && !named[..count_named].iter().any(|&earlier| state.same(earlier, thing)) {
                state.named_listeners(rules, thing, channel, fields, pending);
                (named[count_named], count_named) = (thing, count_named + 1);
            }
        }
        let rest = pending.len();
        for &thing in &state.listeners {
            let is_named = |&other: &Ref| other == thing || state.reach(other) == thing;
            if state.records[thing as usize].general & bit != 0
                && !named[..count_named].iter().any(is_named)
            {
                state.each_listening(rules, thing, channel, |Held { ability, status }| {
                    pending.push(Listener { ability, thing, status });
                });
            }
        }
        if pending.len() > rest + 1 {
            pending[rest..].sort_by_key(|listener| state.order(rules, listener.thing).0);
        }
        for watcher in &state.watchers {
            if rules.program.sites[watcher.site as usize].channel == Some(channel) {
                pending.push(Listener { ability: watcher.id, thing: 0, status: 0 });
            }
        }
        if is_before {
            self.machine.order_before_listeners(rules, count);
        }
        if self.machine.pending.len() > count + 1 {
            self.machine.pending[count..].reverse();
        }
    }
}

impl Machine {
    /// Sorts them by priority, without those that caused the event.
    fn order_before_listeners(&mut self, rules: &Rules, first: usize) {
        let Self { state, pending, callers, stack, frame, .. } = self;
        let frames = || callers.iter().chain([&*frame]);
        let is_running = |listener: &mut Listener| {
            let source = |base: u32| stack[base as usize + reg::SELF as usize] as Ref;
            frames().any(|frame| {
                frame.ability == listener.ability && state.same(source(frame.base), listener.thing)
            })
        };
        pending.extract_if(first.., is_running).for_each(drop);
        let priority = |at: &Listener| {
            if at.thing == 0 { 0 } else { rules.program.abilities[at.ability as usize].priority }
        };
        pending[first..].sort_by_key(priority);
    }

    /// Starts the next listener above `mark`, with the event's fields. It returns to `then`.
    #[inline(never)]
    pub(super) fn dispatch(
        &mut self,
        rules: &Rules,
        top: Reg,
        (first, count): (Reg, u8),
        mark: usize,
        then: Address,
    ) -> Outcome {
        let fields = self.frame.base as usize + first as usize;
        while self.pending.len() > mark
            && let Some(Listener { ability, thing, status }) = self.pending.pop()
        {
            if thing == 0 {
                let Some(place) =
                    self.state.watchers.iter().position(|watcher| watcher.id == ability)
                else {
                    continue;
                };
                self.frame.pc = then;
                self.enter_watcher(rules, top, place)?;
            } else {
                let stacks = if status == 0 { 1 } else { self.state.get(rules, thing, status) };
                if stacks == 0 {
                    continue;
                }
                self.frame.pc = then;
                self.enter_as(
                    rules,
                    top.into(),
                    rules.program.abilities[ability as usize].entry,
                    thing,
                )?;
                self.activate(ability);
                *self.reg(reg::STACKS) = stacks;
            }
            let args = self.frame.base as usize + reg::ARGS as usize;
            for index in 0..count as usize {
                self.stack[args + index] = self.stack[fields + index];
            }
            break;
        }
        Ok(())
    }
}
