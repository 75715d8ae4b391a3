//! Each seat's events.
//!
//! As an answer runs, a [`Recorder`] turns the machine's journal into entries, which are the same
//! for all seats and are kept as a few bytes each. A seat's events are made from those only when
//! it asks for them.

mod announcer;
mod bookmarks;
mod detail;
mod draft;
mod entry;
mod kept;
mod leap;
mod memory;
mod order;
mod reader;
mod record;
mod recorder;
mod settle;
mod spare;

use bookmarks::Bookmarks;
pub(crate) use detail::Detail;
pub(crate) use draft::Draft;
use kept::Kept;
use reader::{Reader, Sink};
pub(crate) use record::Record;
pub(crate) use recorder::Recorder;
pub(crate) use settle::namers;
pub(crate) use spare::{Spare, copy_map, recycle};

use crate::position::Position;
use crate::{Change, Error, ErrorKind, Event, Game, Handle, Result};

/// Most answers have no more.
const USUAL_EVENTS: usize = 16;

#[derive(Debug, Clone)]
pub(crate) struct Events {
    record: Record,
    bookmarks: Bookmarks,
    kept: Kept,
}

/// An event, with what a log needs to word it.
#[derive(Debug, Clone)]
pub(crate) struct NamedEvent {
    pub event: Event,
    /// What it and its cause mention, as they were called then. A card that has become another is
    /// there twice, with its old name first. Empty for the events of an undo.
    pub names: Vec<(Handle, String)>,
    /// Whether it is the seat's first of an answer, of an undo or of a reload.
    pub starts_answer: bool,
    /// Whether it happened on the seat's private copy, while several seats decide at once.
    pub is_private: bool,
    pub details: Vec<Detail>,
}

fn too_late(since: usize, count: usize) -> Error {
    Error::new(ErrorKind::Invalid, format!("`since` is {since}, but there are {count} events"))
}

impl Events {
    pub fn new(record: Record) -> Self {
        Self { record, bookmarks: Bookmarks::default(), kept: Kept::default() }
    }

    /// To add to.
    pub fn record(&mut self) -> &mut Record {
        self.kept.take_back();
        &mut self.record
    }

    /// Has the events so far read in the viewers' languages of these rules.
    pub fn take_languages_of(&mut self, rules: &crate::Rules) {
        self.kept = Kept::default();
        self.record.take_languages_of(rules);
    }

    /// How many a viewer has had.
    pub fn count(&self, viewer: &str) -> usize {
        let mut sink = Sink { since: usize::MAX, events: Vec::new(), named: None };
        self.bookmarks.read(&self.record, viewer, &mut sink)
    }

    fn read(&self, viewer: &str, mut sink: Sink) -> Result<Sink> {
        let count = self.bookmarks.read(&self.record, viewer, &mut sink);
        if sink.since <= count { Ok(sink) } else { Err(too_late(sink.since, count)) }
    }
}

impl Record {
    /// A viewer's events, of a record that has one page.
    pub fn events(&self, viewer: &str) -> Vec<Event> {
        let mut sink = Sink { since: 0, events: Vec::with_capacity(USUAL_EVENTS), named: None };
        self.page(0).into_iter().for_each(|page| Reader::default().read(page, viewer, &mut sink));
        sink.events
    }
}

impl Game {
    /// Keeps events from now on, as in a game that was restored.
    pub fn keep_events(&mut self) {
        let record = || Events::new(Record::new(&self.rules, &self.now));
        self.events.get_or_insert_with(record);
    }

    fn events_for(&self, seat: &str) -> Result<&Events> {
        let missing = "this game keeps no events; use `start_with_events` or `keep_events`";
        let events = self.events.as_ref().ok_or_else(|| Error::new(ErrorKind::Invalid, missing))?;
        self.rules.viewer(seat).map(|_| events)
    }

    /// What a seat, or a [spectator](crate::SPECTATOR), saw happen, without the first `since` events.
    /// Applied to the view that it had then, they give the one that it has now.
    pub fn events(&self, seat: &str, since: usize) -> Result<&[Event]> {
        let Events { record, bookmarks, kept } = self.events_for(seat)?;
        let read = |since, events: &mut Vec<Event>| {
            let mut sink = Sink { since, events: std::mem::take(events), named: None };
            let count = bookmarks.read(record, seat, &mut sink);
            *events = sink.events;
            count
        };
        kept.lend(seat, since, read).map_err(|count| too_late(since, count))
    }

    /// As [`events`](Self::events), but the game keeps no copy, which suits a host of many games.
    pub fn read_events(&self, seat: &str, since: usize) -> Result<Vec<Event>> {
        let sink = Sink { since, events: Vec::with_capacity(USUAL_EVENTS), named: None };
        Ok(self.events_for(seat)?.read(seat, sink)?.events)
    }

    /// How many events a seat has had: the `since` that goes with its view as it is now.
    pub fn event_count(&self, seat: &str) -> Result<usize> {
        Ok(self.events_for(seat)?.count(seat))
    }

    pub(crate) fn named_events(&self, seat: &str, since: usize) -> Result<Vec<NamedEvent>> {
        let sink = Sink { since, events: Vec::new(), named: Some(Vec::new()) };
        Ok(self.events_for(seat)?.read(seat, sink)?.named.unwrap_or_default())
    }

    /// Goes back to an earlier position of this game. Events lead each seat's view there.
    pub(crate) fn jump(&mut self, position: Position) {
        let left = std::mem::replace(&mut self.now, position);
        if let Some(events) = &mut self.events {
            events.record().go_back(&self.rules, &Change::Undone {}, &left, &self.now);
        }
    }

    /// Takes over the events of a game that this one continues under other rules, and adds one that
    /// gives each seat its new view.
    pub(crate) fn continue_events_of(&mut self, earlier: &Self) {
        self.events.clone_from(&earlier.events);
        if let Some(events) = &mut self.events {
            events.record().jump(&self.rules, &self.now, |_, view| {
                vec![Event { change: Change::Reloaded { view: Box::new(view) }, cause: None }]
            });
        }
    }
}
