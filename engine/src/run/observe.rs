//! Watching a game as it runs. It plays the same whether or not it is watched.

use super::{Rules, Run};
use crate::ids::{AbilityId, EventId, Thing, ZoneId};
use crate::pack::Pos;
use crate::program::Reg;
use crate::state::State;

/// In an [attempt](super::Game::attempt) it reads what was written from the state's journal, and
/// is not sure to be told of `Move`, nor of what is queued or refused, which spares much work.
pub trait Observer {
    /// `state` is as it is just afterwards, with its layers worked out.
    fn observe(&mut self, rules: &Rules, state: &State, cause: Cause, happening: Happening<'_>);
}

/// The ability, or the steps of the rules, at work.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Cause {
    pub ability: AbilityId,
    /// Its `self`.
    pub source: Thing,
    /// How many frames it is under.
    pub depth: usize,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Happening<'a> {
    /// Something in the state may have changed: a cell, a pile, an ability, the turn or the outcome.
    Changed,
    /// An event has happened. Its `after` abilities are next.
    Event {
        event: EventId,
        fields: &'a [i64],
    },
    /// The cause starts to resolve.
    Began,
    /// The cause has joined the queue.
    Queued,
    /// The cause heard its trigger, but what is written at `reason` kept it from firing.
    Refused {
        reason: Pos,
    },
    Shuffled {
        seat: Thing,
        zone: ZoneId,
    },
    Printed(&'a str),
}

impl Happening<'_> {
    /// Whether the state may be another than at the happening before.
    pub fn may_follow_a_change(&self) -> bool {
        !matches!(self, Self::Queued | Self::Refused { .. } | Self::Printed(_))
    }
}

impl Run<'_> {
    #[inline]
    pub(super) fn tell(&mut self, happening: Happening<'_>) {
        if self.observer.is_some() {
            self.tell_observer(happening);
        }
    }

    #[cold]
    fn tell_observer(&mut self, happening: Happening<'_>) {
        let machine = &*self.machine;
        let source =
            Thing::from_value(machine.stack[machine.frame.base as usize + Reg::SELF.index()]);
        let cause = Cause { ability: machine.frame.ability, source, depth: machine.callers.len() };
        if let Some(observer) = &mut self.observer {
            observer.observe(self.rules, &machine.state, cause, happening);
        }
        if happening.may_follow_a_change() {
            self.machine.state.journal.mark_told(self.rules);
        }
    }
}
