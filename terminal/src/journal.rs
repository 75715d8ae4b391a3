//! One seat's events, as sentences.

use std::collections::HashMap;

use onplay::{Change, Event, Game, Handle, Place, Thing};

use crate::glossary::{Glossary, is_of_intent};
use crate::page::Entry;

/// A heading says as much.
const TURN_EVENTS: [&str; 3] = ["TurnStart", "TurnEnd", "RoundEnd"];

#[derive(Debug, Default)]
pub struct Journal {
    pub entries: Vec<Entry>,
    /// How many entries its seat has been shown.
    pub read: usize,
    events_seen: usize,
    seat: String,
    /// Of all that the seat has ever seen, since an event may name what has left its view.
    names: HashMap<Handle, String>,
}

impl Journal {
    /// Words the events since the last call.
    pub fn follow(&mut self, game: &Game, seat: &str, glossary: &Glossary) -> onplay::Result<()> {
        let events = game.events(seat, self.events_seen)?;
        (self.events_seen, self.seat) = (self.events_seen + events.len(), seat.to_owned());
        game.view(seat)?.things().for_each(|thing| self.learn(thing));
        let mut rest = events;
        while let [event, later @ ..] = rest {
            let run = 1 + later.iter().take_while(|next| go_together(event, next)).count();
            rest = &rest[run..];
            let entry = self.entry(event, run, rest, events, glossary);
            self.entries.extend(entry);
        }
        Ok(())
    }

    /// Forgets all but the first entries, and skips the events of the undo.
    pub fn rewind(&mut self, game: &Game, seat: &str, kept: usize) -> onplay::Result<()> {
        self.events_seen = game.events(seat, 0)?.len();
        self.entries.truncate(kept);
        self.read = self.read.min(kept);
        Ok(())
    }

    fn learn(&mut self, thing: &Thing) {
        self.names.insert(thing.handle.clone(), thing.name.clone());
    }

    fn name(&self, handle: &Handle) -> &str {
        self.names.get(handle).map_or("A card", String::as_str)
    }

    fn entry(
        &mut self,
        event: &Event,
        run: usize,
        later: &[Event],
        all: &[Event],
        glossary: &Glossary,
    ) -> Option<Entry> {
        // The pack's own sentence comes just after the changes that it tells of.
        let next = later.iter().find(|at| !is_number(at));
        let is_told = |thing| next.is_some_and(|next| tells_of(next, thing));
        let was_played = |card| all.iter().any(|at| card_of(at, "Play") == Some(card));
        let line = match &event.change {
            Change::Turn { turn, active, .. } => {
                let name = self.name(&active.as_str().into());
                return Some(Entry::Heading(format!("Turn {turn}: {name}")));
            }
            Change::Happened { event, .. } if TURN_EVENTS.contains(&event.as_str()) => return None,
            Change::Happened { .. } if card_of(event, "Summon").is_some_and(was_played) => {
                return None;
            }
            Change::Happened { text, .. } => text.clone()?,
            Change::Resolving { text, .. } => {
                // A seat knows what its own statuses do, and the card that it has just played.
                let source = &event.cause.as_ref()?.source;
                let is_move = |at: &&Event| matches!(at.change, Change::Moved { .. });
                let is_played = |at: &Event| {
                    matches!(&at.change, Change::Moved { card, to, .. }
                    if card.as_ref() == Some(source) && to.seat.as_ref() == Some(&self.seat))
                };
                if source.as_str() == self.seat || all.iter().find(is_move).is_some_and(is_played) {
                    return None;
                }
                format!("{}: {}", self.name(source), text.replace('\n', " "))
            }
            Change::Moved { card, from, to, shown, .. } => {
                shown.iter().for_each(|thing| self.learn(thing));
                let what = match card {
                    _ if run > 1 => &format!("{run} cards"),
                    Some(card) if all.iter().any(|at| tells_of(at, card)) => return None,
                    Some(card) => self.name(card),
                    None => "A card",
                };
                let origin = from.as_ref().map_or("new".to_owned(), |at| self.place(at, glossary));
                let end = match from.as_ref().is_some_and(|from| from.seat == to.seat) {
                    true => glossary.zone_name(&to.zone).to_owned(),
                    false => self.place(to, glossary),
                };
                format!("{what}: {origin} → {end}.")
            }
            Change::Status { thing, id, from: 0, to: 1, .. } if !is_told(thing) => {
                format!("{} gains {}.", self.name(thing), glossary.name(id)?)
            }
            Change::Status { thing, id, to: 0, .. } if !is_told(thing) => {
                format!("{} loses {}.", self.name(thing), glossary.name(id)?)
            }
            Change::Stat { thing, id, from, to, .. }
            | Change::Status { thing, id, from, to, .. }
                if !is_told(thing) && !id.starts_with("max_") =>
            {
                format!("{}: {} {from} → {to}.", self.name(thing), glossary.name(id)?)
            }
            Change::Var { thing, id, from, to, .. }
                if is_by_card(event) && !is_told(thing) && !is_of_intent(id) =>
            {
                let (from, to) = (from.as_i64().unwrap_or(0), to.as_i64()?);
                format!("{}: {} {from} → {to}.", self.name(thing), glossary.name(id)?)
            }
            Change::Updated { thing, .. } => {
                self.learn(thing);
                return None;
            }
            _ => return None,
        };
        Some(Entry::Line(line))
    }

    fn place(&self, place: &Place, glossary: &Glossary) -> String {
        let zone = glossary.zone_name(&place.zone);
        match place.seat.as_deref() {
            None => zone.to_owned(),
            Some(seat) if seat == self.seat => format!("your {zone}"),
            Some(seat) => format!("{}'s {zone}", self.name(&seat.into())),
        }
    }
}

fn is_number(event: &Event) -> bool {
    matches!(event.change, Change::Stat { .. } | Change::Status { .. } | Change::Var { .. })
}

/// Paying and refilling, which the rules do all the time, are seen on the table.
fn is_by_card(event: &Event) -> bool {
    event.cause.as_ref().is_some_and(|cause| !cause.ability.starts_with("rule/"))
}

/// The field `card`, if it is the pack's event of this id.
fn card_of<'a>(event: &'a Event, id: &str) -> Option<&'a str> {
    match &event.change {
        Change::Happened { event, fields, .. } if event == id => fields.get("card")?.as_str(),
        _ => None,
    }
}

fn tells_of(event: &Event, thing: &Handle) -> bool {
    matches!(&event.change, Change::Happened { fields, text: Some(_), .. }
        if fields.values().any(|value| value.as_str() == Some(thing.as_str())))
}

/// Moves between the same two piles make one line.
fn go_together(first: &Event, second: &Event) -> bool {
    let piles = |event: &Event| match &event.change {
        Change::Moved { from, to, .. } => Some(
            [from.as_ref(), Some(to)].map(|at| at.map(|at| (at.zone.clone(), at.seat.clone()))),
        ),
        _ => None,
    };
    piles(first).is_some() && piles(first) == piles(second)
}
