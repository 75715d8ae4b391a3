//! Telling who hears an event without gathering its listeners, where that is plain to see.

use super::Rules;
use crate::ids::{Cell, EventId, Thing};
use crate::schema::{Channel, Channels};
use crate::state::{Held, Listener, State};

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
        event: EventId,
        mut subjects: u8,
        always_heard: Channels,
        field: impl Fn(u8) -> Thing,
    ) -> Audience {
        let channel = Channel::of_event(event, false);
        let mut found = Audience::Nobody;
        if channel.is_in(self.work.general_heard) {
            if channel.is_in(always_heard | self.work.awaited) || self.work.listening_ghosts != 0 {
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
        (thing, field): (Thing, u8),
    ) -> Audience {
        let Some(record) = self.records.get(thing) else { return Audience::Unknown };
        if !record.next.is_none() {
            std::hint::cold_path();
            let ignores = !channel.is_in(record.channels())
                && self.ignores(record.next.thing(), channel.bit());
            return if ignores { Audience::Nobody } else { Audience::Unknown };
        }
        if !channel.is_in(record.own_channels) {
            return Audience::Nobody;
        }
        let code = rules.program.definitions.get(record.definition);
        let lone = code.and_then(|code| code.lone_listener.as_ref());
        let Some(lone) = lone.filter(|_| record.is_as_printed()) else { return Audience::Unknown };
        if lone.channel != channel || lone.subject != field || !lone.zones.has(record.zone) {
            return Audience::Nobody;
        }
        Audience::One(Held::new(lone.ability, Cell::NONE).listening(channel, thing))
    }

    /// Whether something that an event names is sure not to listen on any of these channels.
    #[inline(always)]
    pub(super) fn ignores(&self, thing: Thing, channels: Channels) -> bool {
        let record = self.records.get(thing);
        record
            .is_some_and(|record| !record.channels().intersects(channels) && record.next.is_none())
    }

    /// Whether all that listens on these channels would refuse an event that does not name it.
    #[inline(always)]
    pub(super) fn all_listen_only_to_own_card(&self, rules: &Rules, channels: Channels) -> bool {
        for listener in &self.listeners {
            let code = || rules.program.abilities.get(listener.ability);
            if listener.channel.is_in(channels)
                && !code().is_some_and(|code| code.listens_only_to_own_card)
            {
                return false;
            }
        }
        !(self.work.always_heard | self.work.awaited).intersects(channels)
            && self.work.listening_ghosts == 0
    }

    /// Whether a card's move must be raised as an event.
    #[inline(always)]
    pub(super) fn is_move_heard_of(&self, rules: &Rules, card: Thing) -> bool {
        let channels = Channels::MOVES;
        self.is_move_heard()
            && !(self.ignores(card, channels) && self.all_listen_only_to_own_card(rules, channels))
    }
}
