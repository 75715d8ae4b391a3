//! Finding an event's listeners, and calling them.

use super::{Machine, Outcome, Rules};
use crate::ids::{EventId, Thing};
use crate::program::{Address, Reg};
use crate::schema::Channel;
use crate::state::{Held, Listener, State};

impl State {
    /// The abilities with which something listens on a channel, where it is.
    #[inline(always)]
    pub(super) fn each_listening(
        &self,
        rules: &Rules,
        thing: Thing,
        channel: Channel,
        mut visit: impl FnMut(Held),
    ) {
        let zone = self.record(rules, thing).listening_zone();
        self.each_ability(
            rules,
            thing,
            #[inline(always)]
            |held| {
                let ability = &rules.program.abilities[held.ability];
                if ability.channel == Some(channel)
                    && ability.zones.intersects(zone)
                    && ability.subject.is_none()
                {
                    visit(held);
                }
            },
        );
    }

    /// Adds the abilities with which something that an event names hears it.
    #[inline(never)]
    fn named_listeners(
        &self,
        rules: &Rules,
        thing: Thing,
        channel: Channel,
        fields: &[i64],
        found: &mut Vec<Listener>,
    ) {
        let zone = self.record(rules, thing).listening_zone();
        self.each_ability(
            rules,
            thing,
            #[inline(always)]
            |held| {
                let code = &rules.program.abilities[held.ability];
                let is_meant = || {
                    code.subject
                        .is_none_or(|at| self.same(Thing::from_value(fields[at as usize]), thing))
                };
                if code.channel == Some(channel) && code.zones.intersects(zone) && is_meant() {
                    found.push(held.listening(channel, thing));
                }
            },
        );
    }

    /// The same for a card that has left play.
    #[inline(never)]
    fn departed_listeners(
        &self,
        rules: &Rules,
        ghost: Thing,
        channel: Channel,
        fields: &[i64],
        found: &mut Vec<Listener>,
    ) {
        let hears = |thing: Thing| channel.is_in(self.records[thing].channels());
        if hears(ghost) || hears(self.latest(ghost)) {
            let all = self.listeners_on_departed(rules, ghost, channel);
            found.extend(all.into_iter().filter(|at| self.is_meant(rules, at, fields)));
        }
    }

    /// Whether an event names a listener's holder, in any field in which the ability asks for that.
    fn is_meant(&self, rules: &Rules, listener: &Listener, fields: &[i64]) -> bool {
        let subject = || rules.program.abilities[listener.ability].subject;
        listener.watcher().is_some()
            || subject()
                .is_none_or(|at| self.same(Thing::from_value(fields[at as usize]), listener.thing))
    }

    /// Adds an event's listeners to `pending`, in the order in which they hear of it.
    #[inline(never)]
    pub(super) fn gather(
        &mut self,
        rules: &Rules,
        event: EventId,
        is_before: bool,
        fields: &[i64],
        pending: &mut Vec<Listener>,
    ) {
        let def = &rules.schema.events[event];
        let channel = Channel::of_event(event, is_before);
        let program = &rules.program;
        let bit = channel.bit();
        if !is_before && program.always_heard.intersects(bit) && program.remembered.contains(&event)
        {
            self.remember(event, &fields[..def.fields.len()]);
        }
        if self.work.listening_ghosts != 0 {
            let all = self.listeners_to(rules, event, is_before, fields);
            return pending.extend(all.into_iter().filter(|at| self.is_meant(rules, at, fields)));
        }
        let start = pending.len();
        let mut named = [Thing::NONE; crate::limits::EVENT_FIELDS];
        let mut count_named = 0;
        for &field in &def.named {
            let thing = Thing::from_value(fields[field as usize]);
            let Some(record) = self.records.get(thing) else { continue };
            let is_silent = !record.channels().intersects(bit) && record.next.is_none();
            if is_silent || named[..count_named].iter().any(|&earlier| self.same(earlier, thing)) {
                continue;
            }
            if record.next.is_none() {
                self.named_listeners(rules, thing, channel, fields, pending);
            } else if self.is_also_named_as_it_is(def, fields, thing) {
                continue;
            } else {
                self.departed_listeners(rules, thing, channel, fields, pending);
            }
            named[count_named] = thing;
            count_named += 1;
        }
        if self.work.general_heard.intersects(bit) {
            self.other_listeners(rules, channel, &named[..count_named], pending);
        }
        if count_named > 0 {
            self.merge_named_listeners(rules, &mut pending[start..]);
        }
    }

    /// Adds the listeners of all that an event does not name, and the watchers.
    #[inline(always)]
    fn other_listeners(
        &self,
        rules: &Rules,
        channel: Channel,
        named: &[Thing],
        found: &mut Vec<Listener>,
    ) {
        let start = found.len();
        for listener in self.listening(channel) {
            if !named.iter().any(|&other| self.same(other, listener.thing)) {
                found.push(*listener);
            }
        }
        if found.len() > start + 1 {
            found[start..].sort_by_key(|listener| self.listening_order(rules, listener.thing));
        }
        for watcher in self.watchers.iter().filter(|_| channel.is_in(self.work.awaited)) {
            if rules.program.deferred[watcher.deferred].channel == Some(channel) {
                found.push(Listener::of_watcher(channel, watcher.id));
            }
        }
    }
}

impl Machine {
    /// Drops those that caused the event, and puts the one with the lowest priority last.
    pub(super) fn order_before_listeners(&mut self, rules: &Rules, first: usize) {
        let Self { state, pending, callers, stack, frame, .. } = self;
        let frames = || callers.iter().chain([&*frame]);
        let is_running = |listener: &mut Listener| {
            let source = |base: u32| Thing::from_value(stack[base as usize + Reg::SELF.index()]);
            frames().any(|frame| {
                frame.ability == listener.ability && state.same(source(frame.base), listener.thing)
            })
        };
        pending.extract_if(first.., is_running).for_each(drop);
        if pending.len() > first + 1 {
            pending[first..].sort_by_key(|listener| listener.priority(rules));
            pending[first..].reverse();
        }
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
        let fields = self.frame.base as usize + first.index();
        while self.pending.len() > mark
            && let Some(listener @ Listener { ability, thing, .. }) = self.pending.pop()
        {
            if let Some(id) = listener.watcher() {
                let Some(place) = self.state.watchers.iter().position(|watcher| watcher.id == id)
                else {
                    continue;
                };
                self.frame.pc = then;
                self.enter_watcher(rules, top, place)?;
            } else {
                let stacks = listener.stacks(rules, &self.state);
                if stacks == 0 {
                    continue;
                }
                self.frame.pc = then;
                self.enter_as(rules, top.index(), rules.program.abilities[ability].entry, thing)?;
                self.activate(ability);
                *self.reg(Reg::STACKS) = stacks;
            }
            let args = self.frame.base as usize + Reg::ARGS.index();
            for index in 0..count as usize {
                self.stack[args + index] = self.stack[fields + index];
            }
            break;
        }
        Ok(())
    }
}
