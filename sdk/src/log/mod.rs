//! A seat's events as sentences.
//!
//! Each answer is worded by itself and from its events alone. So the log shows nothing that they do
//! not, and is the same whenever it is read. Only an ability on the stack is named from earlier ones.

mod abilities;
mod alterations;
mod changes;
mod course;
mod happenings;
mod moves;
mod reading;
mod stack;

use crate::{Game, Handle, Result};
use reading::Reading;

data! {
    /// A stretch of a seat's log.
    pub struct LogPage {
        /// Causes come before their effects.
        pub entries: Vec<LogEntry>,
        /// The `since` for the next call.
        pub next: usize,
    }

    /// One line of a log.
    pub struct LogEntry {
        /// A sentence, or a heading.
        pub text: String,
        /// What it tells of.
        pub kind: LogKind,
        /// The id of that event, ability, stat, var or status, or of the zone that cards go to.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub id: Option<String>,
        /// What it mentions. A card may have left the seat's sight since.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub things: Vec<Handle>,
        /// 1 for what an ability does, to be indented under the line before. Otherwise 0.
        pub depth: u32,
        /// The first of the seat's events that it tells of, counted from 0.
        pub event: usize,
        /// Whether it tells of the reader's own sealed move, which has not happened yet. What comes
        /// of that is told after the next `unsealed` entry, so a host may then drop this one.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub planned: bool,
    }

    /// What a [`LogEntry`] tells of.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum LogKind {
        /// The heading of a turn.
        Turn,
        /// One of the pack's events.
        Event,
        /// An ability or a status starts to work.
        Ability,
        /// Cards move, or are made.
        Move,
        /// A pile is shuffled.
        Shuffle,
        /// Something changes: a stat, a var, a status, or what a card is.
        Change,
        /// The game ends.
        End,
        /// An answer is taken back.
        Undo,
        /// The pack is reloaded.
        Reload,
        /// The seats that decided at once are all done.
        Unsealed,
    }
}

impl Game {
    /// What a seat, or a [spectator](crate::SPECTATOR), saw happen after its first `since`
    /// [events](Self::events), in sentences.
    pub fn log(&self, seat: &str, since: usize) -> Result<LogPage> {
        let mut start = since;
        let mut events = self.named_events(seat, start)?;
        let next = since + events.len();
        // A cursor in the middle of an answer needs the start of that answer.
        while start > 0 && events.first().is_some_and(|first| !first.starts_answer) {
            start = start.saturating_sub(since - start + 1);
            events = self.named_events(seat, start)?;
            let whole = events[..=since - start].iter().rposition(|event| event.starts_answer);
            start += events.drain(..whole.unwrap_or(0)).len();
        }
        self.name_stand_ins(seat, start, &mut events)?;
        let layout = self.rules.layout();
        let seat_names = &self.now.handles.seat_names;
        let mut entries = Vec::new();
        for events in events.chunk_by(|_, later| !later.starts_answer) {
            let reading = Reading::new(&self.rules, &layout, seat_names, seat, events);
            let counted = |entry: LogEntry| LogEntry { event: start + entry.event, ..entry };
            entries.extend(reading.entries().into_iter().map(counted));
            start += events.len();
        }
        entries.retain(|entry| entry.event >= since);
        Ok(LogPage { entries, next })
    }
}
