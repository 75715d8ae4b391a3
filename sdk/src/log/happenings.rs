//! The pack's own events. Each is raised after what it does, so its sentence takes the place of
//! the changes that it tells of.

use std::cmp::Reverse;

use indexmap::IndexMap;
use onplay_engine::ids::EventId;
use onplay_engine::pack::Name;
use onplay_engine::text::live::Footprint;
use onplay_engine::text::log::Told;
use onplay_engine::types::Ty;
use serde_json::Value;

use super::reading::{Reading, recent, tests};
use super::{LogEntry, LogKind};
use crate::events::Detail;
use crate::{Change, Handle};

pub(super) struct Happenings {
    /// In the order of the events at which they stand.
    pub entries: Vec<LogEntry>,
    /// For each event: whether one of those tells of it.
    pub is_told: Vec<bool>,
}

struct Happening<'a> {
    at: usize,
    event: EventId,
    fields: &'a IndexMap<String, Value>,
    /// What its fields name, in their order.
    things: Vec<&'a str>,
}

impl<'a> Reading<'a> {
    pub fn happenings(&self) -> Happenings {
        let mut is_told = vec![false; self.events.len()];
        // Where each event's sentence stands.
        let mut places = Vec::from_iter(0..self.events.len());
        let mut entries = Vec::new();
        for happening in (0..self.events.len()).filter_map(|at| self.happening(at)) {
            let at = happening.at;
            let words = self.wording().event_words(happening.event);
            let Some(template) = words.template else { continue };
            let Some(text) = self.sentence([template], &self.fields(&happening)) else { continue };
            let is_resolved =
                happening.things.first().is_some_and(|card| self.is_resolved_ability(at, card));
            if is_resolved || self.is_implied(&happening, words.implied_by) {
                continue;
            }
            let numbers = self.own_changes(&happening, words.ahead_of);
            let moves = self.own_moves(&happening);
            let text = self.with_destination(text, &moves);
            for change in numbers.into_iter().chain(moves).chain(self.own_turning(&happening)) {
                if !std::mem::replace(&mut is_told[change], true) {
                    places[at] = places[at].min(change);
                }
            }
            for effect in self.brought_about(&happening, words.ahead_of) {
                places[at] = places[at].min(places[effect]);
            }
            let id = &self.rules.schema.events[happening.event].id;
            let things = happening.things.iter().map(|&thing| Handle::from(thing));
            let entry = self.entry(at, LogKind::Event, text).about(id, things);
            entries.push((at, LogEntry { event: places[at], ..entry }));
        }
        entries.sort_by_key(|(at, entry)| (entry.event, Reverse(*at)));
        Happenings { entries: entries.into_iter().map(|(_, entry)| entry).collect(), is_told }
    }

    /// A sentence that stands for a move on a board must still say where that led.
    fn with_destination(&self, text: String, moves: &[usize]) -> String {
        let spot = moves.iter().find_map(|&at| match self.change(at) {
            Change::Moved { shown: Some(card), .. } => {
                Some((false, self.spot(card.slot.as_ref()?)?))
            }
            Change::Updated { thing } => Some((true, self.spot(thing.slot.as_ref()?)?)),
            _ => None,
        });
        match (spot, text.strip_suffix('.')) {
            (Some((is_step, spot)), Some(words))
                if !words.to_lowercase().contains(&spot.to_lowercase()) =>
            {
                let place = if is_step {
                    self.language().say("to {place}", &[("place", spot.into())])
                } else {
                    spot
                };
                format!("{words} ({place}).")
            }
            _ => text,
        }
    }

    fn happening(&self, at: usize) -> Option<Happening<'a>> {
        let Change::Happened { event: id, fields, .. } = self.change(at) else { return None };
        // A pack's event may hide one of its parent's that is still raised.
        let events = self.rules.schema.events.with_ids();
        let mut alike = events.filter(|(_, event)| event.id == *id);
        let (event, declared) = alike
            .rfind(|(_, event)| event.fields.iter().map(|field| &field.0).eq(fields.keys()))?;
        let things = declared.fields.iter().zip(fields.values());
        let things = things.filter(|((_, ty), _)| matches!(ty, Ty::Thing(_)));
        let things = things.filter_map(|(_, value)| value.as_str());
        let things = things.filter(|handle| self.name(at, handle).is_some()).collect();
        Some(Happening { at, event, fields, things })
    }

    fn fields(&self, happening: &Happening<'a>) -> Vec<(&'a str, Told)> {
        let Happening { at, event, fields, ref things } = *happening;
        let owner = things.first().and_then(|first| match self.rules.schema.seat(first) {
            Some(_) => Some(*first),
            None => self.owner(at, first),
        });
        let mut told = Vec::from_iter(owner.and_then(|seat| Some(("owner", self.told(at, seat)?))));
        told.extend(tests([("itself", matches!(things[..], [one, other, ..] if one == other))]));
        for ((name, ty), value) in
            self.rules.schema.events[event].fields.iter().zip(fields.values())
        {
            told.extend(self.value(at, *ty, value).map(|value| (name.as_str(), value)));
        }
        told
    }

    /// A field's or a var's value. None for none and for false.
    pub fn value(&self, at: usize, ty: Ty, value: &Value) -> Option<Told> {
        match value {
            Value::Null | Value::Bool(false) => None,
            Value::Bool(true) => Some(Told::Holds),
            Value::String(handle) if ty.is_entity() => self.told(at, handle),
            Value::String(id) => Some(Told::Name(self.wording().name_by_id(ty, id))),
            Value::Array(items) => {
                let item = if let Ty::Stored(item) | Ty::List(item) = ty { item.ty() } else { ty };
                let hidden = || Told::Name(self.language().phrase("a card").into());
                let each = items.iter().map(|it| self.value(at, item, it).unwrap_or_else(hidden));
                (!items.is_empty()).then(|| Told::in_order(each, self.language()))
            }
            other => Some(other.as_i64().map_or(Told::Name(other.to_string()), Told::Number)),
        }
    }

    fn is_implied(&self, happening: &Happening, by: &[Name]) -> bool {
        let is_listed = |id: &String| by.iter().any(|listed| listed.value == *id);
        let Some(card) = happening.things.first().filter(|_| !by.is_empty()) else { return false };
        let since_it_moved = recent(happening.at).take_while(|&at| !self.is_move_of(at, card));
        since_it_moved.into_iter().any(|at| {
            matches!(self.change(at), Change::Happened { event, fields, .. }
                if is_listed(event) && fields.values().any(|value| value == card))
        })
    }

    pub fn is_move_of(&self, at: usize, handle: &str) -> bool {
        match self.change(at) {
            Change::Moved { card: Some(card), .. } => card.as_str() == handle,
            Change::Updated { thing } => thing.handle.as_str() == handle && self.is_step(at),
            _ => false,
        }
    }

    fn written_by(&self, event: EventId) -> Option<&'a Footprint> {
        let all = &self.rules.text_cache.written_by_events;
        all.get_or_init(|| self.wording().written_by_events()).get(&event)
    }

    /// The changes just before it, to what it names, that it has made or that its fields give.
    fn own_changes(&self, happening: &Happening, ahead_of: &[Name]) -> Vec<usize> {
        let written = self.written_by(happening.event);
        let attrs = &self.rules.schema.attrs;
        let is_written = |id: &str| {
            let has = |cells: &Footprint| cells.cells.iter().any(|cell| attrs[*cell].id == id);
            written.is_some_and(|written| written.is_everything || has(written))
        };
        let has_field = |wanted: Value| happening.fields.values().any(|value| *value == wanted);
        let numbers = recent(happening.at).map_while(|at| Some((at, self.difference(at)?)));
        let mut own = Vec::new();
        let mut seen = Vec::new();
        for (at, difference) in
            numbers.filter(|(at, _)| self.cause(*at) == self.cause(happening.at))
        {
            let (thing, id) = (difference.thing.as_str(), difference.id);
            // Without steps of its own, it may be raised just after the change that it reports.
            let is_reported = || {
                let is_size =
                    difference.step().is_some_and(|step| has_field(step.unsigned_abs().into()));
                written.is_none() && (has_field(id.into()) || is_size && own.is_empty())
            };
            let is_own = happening.things.contains(&thing)
                && !seen.contains(&(thing, id))
                && !ahead_of.iter().any(|listed| listed.value == id)
                && (is_written(id) || is_reported());
            own.extend(is_own.then_some(at));
            seen.push((thing, id));
        }
        own
    }

    /// The card that it names being turned face up just before, which it then reports.
    fn own_turning(&self, happening: &Happening) -> Option<usize> {
        let at = recent(happening.at).find(|&at| self.difference(at).is_none())?;
        let Change::Updated { thing } = self.change(at) else { return None };
        let is_own = happening.things.first() == Some(&thing.handle.as_str())
            && self.cause(at) == self.cause(happening.at)
            && self.events[at].details == [Detail::TurnedUp];
        is_own.then_some(at)
    }

    /// The last move of each card that it names, unless the pack has a sentence for that move.
    fn own_moves(&self, happening: &Happening) -> Vec<usize> {
        if self.written_by(happening.event).is_some_and(|written| !written.places) {
            return Vec::new();
        }
        let last_move = |card: &&str| recent(happening.at).find(|&at| self.is_move_of(at, card));
        let moves = happening.things.iter().filter_map(last_move);
        let is_own =
            |&at: &usize| self.cause(at) == self.cause(happening.at) && !self.is_worded(at);
        moves.filter(is_own).collect()
    }

    /// What its ability has just done to the last thing that it names, of the sorts that are listed.
    fn brought_about(&self, happening: &Happening, listed: &[Name]) -> Vec<usize> {
        let is_listed = |id: &str| listed.iter().any(|listed| listed.value == id);
        let Some(&last) = happening.things.last().filter(|_| !listed.is_empty()) else {
            return Vec::new();
        };
        let mut found = Vec::new();
        for at in recent(happening.at).filter(|at| self.cause(*at) == self.cause(happening.at)) {
            match (self.change(at), self.difference(at)) {
                (Change::Happened { event, fields, .. }, _)
                    if is_listed(event) && fields.values().any(|value| value == last) =>
                {
                    found.push(at)
                }
                (Change::Happened { .. } | Change::Resolving { .. }, _) => break,
                (_, Some(number)) if is_listed(number.id) && number.thing.as_str() == last => {
                    found.push(at)
                }
                _ => {}
            }
        }
        found
    }
}
