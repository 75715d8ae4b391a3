//! What an ability listens to: one side of an event, a `manual` trigger, or `Ongoing`.

use bitflags::bitflags;

use crate::ids::{EventId, TriggerId};

crate::ids! {
    Channel(u32);
}

bitflags! {
    /// Channels may share a bit, so a set of them only says that something may listen.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
    pub struct Channels: u64 {
        const _ = !0;
    }
}

impl Channels {
    /// Before and after a move.
    pub const MOVES: Self =
        Channel::MOVED.bit().union(Channel::of_event(EventId::MOVE, true).bit());
}

impl Channel {
    pub const ONGOING: Self = Self(0);
    pub const MOVED: Self = Self::of_event(EventId::MOVE, false);
    /// Far above every event's channels.
    const MANUAL: u32 = 1 << 20;

    #[inline(always)]
    pub const fn of_event(event: EventId, is_before: bool) -> Self {
        Self(1 + 2 * event.raw() as u32 + is_before as u32)
    }

    /// These take bits from the top down, and events from the bottom up, so that few share one.
    #[inline]
    pub fn manual(trigger: TriggerId) -> Self {
        Self(Self::MANUAL + (u64::BITS - 1) - u32::from(trigger.raw()))
    }

    /// Whether it is that of an event's `after` abilities.
    #[inline]
    pub fn is_after(self) -> bool {
        self.0 < Self::MANUAL / 2 && !self.0.is_multiple_of(2)
    }

    /// For one of an event's two channels.
    #[inline]
    pub fn event(self) -> EventId {
        EventId::from_index((self.index() - 1) / 2)
    }

    #[inline(always)]
    pub const fn bit(self) -> Channels {
        Channels::from_bits_retain(1u64.wrapping_shl(self.0))
    }

    #[inline(always)]
    pub fn is_in(self, channels: Channels) -> bool {
        channels.bits().wrapping_shr(self.0) & 1 != 0
    }
}
