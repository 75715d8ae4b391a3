//! This turn's events, as far as some rule asks about them, and which seats saw each.

use super::{Missed, Seats, State, Viewer, Witnessed};
use crate::aspects::Aspects;
use crate::compiled::Compiled;
use crate::ids::{AbilityId, EventId, Thing};

/// One event of the history.
#[derive(Debug, Clone, Copy)]
pub struct PastEvent<'a> {
    /// Where it starts there.
    pub start: usize,
    pub event: EventId,
    pub fields: &'a [i64],
}

impl PastEvent<'_> {
    /// Where its fields start. That is also the value which stands for it.
    #[inline]
    pub fn first_field(&self) -> usize {
        self.start + 1
    }
}

impl State {
    #[inline]
    pub fn past_events<'a>(&'a self, rules: &'a Compiled) -> impl Iterator<Item = PastEvent<'a>> {
        let mut next = 0;
        std::iter::from_fn(move || {
            let start = next;
            let event = EventId::from_value(*self.history.get(start)?);
            next += 1 + rules.schema.events[event].fields.len();
            Some(PastEvent { start, event, fields: &self.history[start + 1..next] })
        })
    }

    #[inline(always)]
    pub(crate) fn remember(&mut self, event: EventId, fields: &[i64]) {
        self.history.push(event.into());
        self.history.extend_from_slice(fields);
        self.touch(Aspects::HISTORY);
    }

    /// Notes which seats missed the event that the history has just gained at `start`. That cannot
    /// be worked out later, when its cards may have moved.
    #[inline(never)]
    pub(crate) fn note_witnesses(
        &mut self,
        rules: &Compiled,
        start: usize,
        (source, ability): (Thing, AbilityId),
    ) {
        let [event, ref fields @ ..] = self.history[start..] else { return };
        let event = EventId::from_value(event);
        let witnesses =
            |seat| Viewer::new(rules, self, seat).witnesses(event, fields, source, ability);
        if witnesses(Viewer::ONLOOKER) == Witnessed::All {
            return;
        }
        let mut missed = Missed { start: start as u32, wholly: Seats::EMPTY, partly: Seats::EMPTY };
        for seat in std::iter::once(Viewer::ONLOOKER).chain(Self::seats(rules)) {
            match witnesses(seat) {
                Witnessed::Nothing => missed.wholly.add(seat),
                Witnessed::BasicFields => missed.partly.add(seat),
                Witnessed::All => {}
            }
        }
        // As a save has it, an onlooker is in each set that is not empty.
        if !missed.partly.is_empty() {
            missed.partly.add(Viewer::ONLOOKER);
        }
        self.missed.push(missed);
    }
}
