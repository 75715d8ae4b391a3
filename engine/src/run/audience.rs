//! Telling who hears an event without gathering its listeners, where that is plain to see.

use crate::rules::{Channel, Ref, Rules};
use crate::state::{Listener, State};

pub(super) enum Audience {
    Nobody,
    One(Listener),
    /// There may be several, so they must be gathered.
    Unknown,
}

impl State {
    /// Who hears an event, where that is plain to see. `subjects` are as in `Op::Announce`.
    #[inline(always)]
    pub(super) fn audience(
        &self,
        rules: &Rules,
        event: u16,
        mut subjects: u8,
        always_heard: u64,
        field: impl Fn(u8) -> Ref,
    ) -> Audience {
        let (channel, mut found) = (Channel::of_event(event, false), Audience::Nobody);
        if channel.is_in(self.work.overheard) {
            if channel.is_in(always_heard | self.work.awaited) || self.work.lingering != 0 {
                return Audience::Unknown;
            }
            let mut listeners = self.listening(channel);
            found = listeners.next().map_or(Audience::Nobody, |&listener| Audience::One(listener));
            if listeners.next().is_some() {
                return Audience::Unknown;
            }
        }
        while subjects != 0 {
            let index = subjects.trailing_zeros() as u8;
            subjects &= subjects - 1;
            match (self.own_audience(rules, channel, (field(index), index)), &found) {
                (Audience::Nobody, _) => {}
                (own @ Audience::One(_), Audience::Nobody) => found = own,
                _ => return Audience::Unknown,
            }
        }
        found
    }

    /// With what the thing in one of an event's fields hears of itself.
    #[inline(always)]
    pub(super) fn own_audience(
        &self,
        rules: &Rules,
        channel: Channel,
        (thing, field): (Ref, u8),
    ) -> Audience {
        let Some(record) = self.records.get(thing as usize) else { return Audience::Unknown };
        if record.next != 0 {
            std::hint::cold_path();
            let is_deaf = !channel.is_in(record.channels())
                && self.is_deaf(record.next.into(), channel.bit());
            return if is_deaf { Audience::Nobody } else { Audience::Unknown };
        }
        if !channel.is_in(record.own) {
            return Audience::Nobody;
        }
        let code = rules.program.definitions.get(record.definition as usize);
        let lone = code.and_then(|code| code.lone_listener.as_ref());
        let Some(lone) = lone.filter(|_| record.is_as_printed()) else { return Audience::Unknown };
        if lone.channel != channel
            || lone.about != field
            || lone.zones >> (record.zone % 64) & 1 == 0
        {
            return Audience::Nobody;
        }
        Audience::One(Listener { channel, thing, ability: lone.ability, status: 0 })
    }

    /// Whether something that an event names is sure not to listen on any of these channels.
    #[inline(always)]
    pub(super) fn is_deaf(&self, thing: Ref, bits: u64) -> bool {
        let record = self.records.get(thing as usize);
        record.is_some_and(|record| record.channels() & bits == 0 && record.next == 0)
    }

    /// Whether all that listens on these channels would refuse an event that does not name it.
    #[inline(always)]
    pub(super) fn are_all_self_centred(&self, rules: &Rules, bits: u64) -> bool {
        for listener in &self.listeners {
            let code = || rules.program.abilities.get(listener.ability as usize);
            if listener.channel.is_in(bits) && !code().is_some_and(|code| code.is_self_centred) {
                return false;
            }
        }
        (self.work.always_heard | self.work.awaited) & bits == 0 && self.work.lingering == 0
    }

    /// Whether a card's move must be raised as an event.
    #[inline(always)]
    pub(super) fn is_move_heard_of(&self, rules: &Rules, card: Ref) -> bool {
        let bits = Channel::MOVES;
        self.is_move_heard()
            && !(self.is_deaf(card, bits) && self.are_all_self_centred(rules, bits))
    }
}
