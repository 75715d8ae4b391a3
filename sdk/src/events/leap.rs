//! The events that lead a view back to an earlier position, found by comparing.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Change, Event, Handle, Place, Thing, View, Zone};

struct Leap {
    view: View,
    events: Vec<Event>,
}

/// The ids whose values differ, with the old and the new.
fn changes<T: Clone + Default + PartialEq>(
    old: &BTreeMap<String, T>,
    new: &BTreeMap<String, T>,
) -> Vec<(String, T, T)> {
    let ids: BTreeSet<&String> = old.keys().chain(new.keys()).collect();
    let value = |map: &BTreeMap<String, T>, id| map.get::<String>(id).cloned().unwrap_or_default();
    let changed = ids.into_iter().filter(|&id| old.get(id) != new.get(id));
    changed.map(|id| (id.clone(), value(old, id), value(new, id))).collect()
}

fn handles(things: &[Thing]) -> impl Iterator<Item = &Handle> {
    things.iter().map(|thing| &thing.handle)
}

fn place(zone: &Zone, index: Option<usize>) -> Place {
    Place { zone: zone.id.clone(), seat: zone.seat.clone(), index }
}

/// Both views are one seat's, of games with the same rules.
/// The events start with `why`.
pub(super) fn back(why: Change, from: View, to: View) -> Vec<Event> {
    let mut leap = Leap { view: from, events: Vec::new() };
    leap.tell(why);
    for (id, from, to) in changes(&leap.view.vars, &to.vars) {
        leap.tell(Change::Var { thing: crate::GAME.into(), id, from, to });
    }
    if (leap.view.turn, &leap.view.active) != (to.turn, &to.active) {
        leap.tell(Change::Turn { turn: to.turn, active: to.active });
    }
    leap.moves(&to.zones);
    if leap.view.revealed != to.revealed {
        leap.tell(Change::Revealed { cards: to.revealed });
    }
    for (at, seat) in to.seats.into_iter().enumerate() {
        leap.update(seat, |view| &view.seats[at]);
    }
    to.zones.into_iter().enumerate().for_each(|(at, zone)| leap.zone(at, zone));
    if leap.view.outcome != to.outcome {
        leap.tell(Change::Ended { outcome: to.outcome });
    }
    leap.events.shrink_to_fit();
    leap.events
}

impl Leap {
    fn tell(&mut self, change: Change) {
        let event = Event { change, cause: None };
        self.view.apply(&event);
        self.events.push(event);
    }

    /// Of the cards that are in sight in both views.
    fn moves(&mut self, zones: &[Zone]) {
        let old = self.view.zones.iter().enumerate();
        let origins: BTreeMap<Handle, usize> = old
            .flat_map(|(at, zone)| handles(&zone.cards).map(move |card| (card.clone(), at)))
            .collect();
        for (at, zone) in zones.iter().enumerate() {
            for (index, card) in zone.cards.iter().enumerate() {
                if let Some(&from) = origins.get(&card.handle).filter(|&&from| from != at) {
                    self.tell(Change::Moved {
                        card: Some(card.handle.clone()),
                        from: Some(place(&zones[from], None)),
                        to: place(zone, Some(index.min(self.view.zones[at].cards.len()))),
                        shown: Some(Box::new(card.clone())),
                    });
                }
            }
        }
    }

    fn zone(&mut self, at: usize, zone: Zone) {
        let old = &self.view.zones[at];
        if old.count != zone.count || !handles(&old.cards).eq(handles(&zone.cards)) {
            return self.tell(Change::Rearranged { zone });
        }
        for (index, card) in zone.cards.into_iter().enumerate() {
            self.update(card, |view| &view.zones[at].cards[index]);
        }
        for (index, slot) in zone.slots.into_iter().enumerate() {
            self.update(slot, |view| &view.zones[at].slots[index]);
        }
    }

    /// `find` gives the thing as a view has it.
    fn update(&mut self, new: Thing, find: impl Fn(&View) -> &Thing) {
        let old = find(&self.view);
        let mut found = Vec::new();
        macro_rules! compare {
            ($map:ident, $change:ident) => {
                for (id, from, to) in changes(&old.$map, &new.$map) {
                    found.push(Change::$change { thing: new.handle.clone(), id, from, to });
                }
            };
        }
        if *old != new && old.id == new.id {
            compare!(stats, Stat);
            compare!(statuses, Status);
            compare!(vars, Var);
            compare!(fields, Field);
        }
        found.into_iter().for_each(|change| self.tell(change));
        if *find(&self.view) != new {
            self.tell(Change::Updated { thing: Box::new(new) });
        }
    }
}
