//! Finding an event's listeners, and calling them.

use super::{Machine, Outcome};
use crate::rules::{Address, Channel, Ref, Reg, Rules, part, reg};
use crate::state::{Held, Listener, State};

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
        let zone = self.record(rules, thing).zone_bit();
        self.each_ability(
            rules,
            thing,
            #[inline(always)]
            |held| {
                let ability = &rules.program.abilities[held.ability as usize];
                if ability.channel == Some(channel)
                    && ability.zones & zone != 0
                    && ability.about.is_none()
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
        thing: Ref,
        channel: Channel,
        fields: &[i64],
        found: &mut Vec<Listener>,
    ) {
        let zone = self.record(rules, thing).zone_bit();
        self.each_ability(
            rules,
            thing,
            #[inline(always)]
            |Held { ability, status }| {
                let code = &rules.program.abilities[ability as usize];
                let is_meant =
                    || code.about.is_none_or(|at| self.same(fields[at as usize] as Ref, thing));
                if code.channel == Some(channel) && code.zones & zone != 0 && is_meant() {
                    found.push(Listener { channel, ability, thing, status });
                }
            },
        );
    }

    /// The same for a card that has left play.
    #[inline(never)]
    fn departed_listeners(
        &self,
        rules: &Rules,
        ghost: Ref,
        channel: Channel,
        fields: &[i64],
        found: &mut Vec<Listener>,
    ) {
        let hears = |thing: Ref| channel.is_in(self.records[thing as usize].channels());
        if hears(ghost) || hears(self.latest(ghost)) {
            let all = self.listeners_on_departed(rules, ghost, channel);
            found.extend(all.into_iter().filter(|at| self.is_meant(rules, at, fields)));
        }
    }

    /// Whether an event names a listener's holder, in any field in which the ability asks for that.
    fn is_meant(&self, rules: &Rules, listener: &Listener, fields: &[i64]) -> bool {
        let about = || rules.program.abilities[listener.ability as usize].about;
        listener.thing == 0
            || about().is_none_or(|at| self.same(fields[at as usize] as Ref, listener.thing))
    }

    #[inline(always)]
    pub(super) fn remember(&mut self, event: u16, fields: &[i64]) {
        self.history.push(event.into());
        self.history.extend_from_slice(fields);
        self.touch(part::HISTORY);
    }

    /// Adds an event's listeners to `pending`, in the order in which they hear of it.
    #[inline(never)]
    pub(super) fn gather(
        &mut self,
        rules: &Rules,
        event: u16,
        is_before: bool,
        fields: &[i64],
        pending: &mut Vec<Listener>,
    ) {
        let (def, channel) =
            (&rules.schema.events[event as usize], Channel::of_event(event, is_before));
        let (program, bit) = (&rules.program, channel.bit());
        if !is_before && program.always_heard & bit != 0 && program.remembered.contains(&event) {
            self.remember(event, &fields[..def.fields.len()]);
        }
        if self.work.lingering != 0 {
            let all = self.listeners_to(rules, event, is_before, fields);
            return pending.extend(all.into_iter().filter(|at| self.is_meant(rules, at, fields)));
        }
        let (mut named, mut count_named) = ([0; crate::limits::EVENT_FIELDS], 0);
        for &field in &def.named {
            let thing = fields[field as usize] as Ref;
            let Some(record) = self.records.get(thing as usize) else { continue };
            let is_silent = record.channels() & bit == 0 && record.next == 0;
            if is_silent || named[..count_named].iter().any(|&earlier| self.same(earlier, thing)) {
                continue;
            }
            if record.next == 0 {
                self.named_listeners(rules, thing, channel, fields, pending);
            } else if self.is_also_named_as_it_is(def, fields, thing) {
                continue;
            } else {
                self.departed_listeners(rules, thing, channel, fields, pending);
            }
            (named[count_named], count_named) = (thing, count_named + 1);
        }
        if self.work.overheard & bit != 0 {
            self.other_listeners(rules, channel, &named[..count_named], pending);
        }
    }

    /// Adds the listeners of all that an event does not name, and the watchers.
    #[inline(always)]
    fn other_listeners(
        &self,
        rules: &Rules,
        channel: Channel,
        named: &[Ref],
        found: &mut Vec<Listener>,
    ) {
        let start = found.len();
        for listener in self.listening(channel) {
            if !named.iter().any(|&other| self.same(other, listener.thing)) {
                found.push(*listener);
            }
        }
        if found.len() > start + 1 {
            found[start..].sort_by_key(|listener| self.order(rules, listener.thing).0);
        }
        for watcher in self.watchers.iter().filter(|_| channel.is_in(self.work.awaited)) {
            if rules.program.sites[watcher.site as usize].channel == Some(channel) {
                found.push(Listener { channel, ability: watcher.id, thing: 0, status: 0 });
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
            let source = |base: u32| stack[base as usize + reg::SELF as usize] as Ref;
            frames().any(|frame| {
                frame.ability == listener.ability && state.same(source(frame.base), listener.thing)
            })
        };
        pending.extract_if(first.., is_running).for_each(drop);
        let priority = |at: &Listener| {
            if at.thing == 0 { 0 } else { rules.program.abilities[at.ability as usize].priority }
        };
        if pending.len() > first + 1 {
            pending[first..].sort_by_key(priority);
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
        let fields = self.frame.base as usize + first as usize;
        while self.pending.len() > mark
            && let Some(listener @ Listener { ability, thing, .. }) = self.pending.pop()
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
                let stacks = listener.stacks(rules, &self.state);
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
