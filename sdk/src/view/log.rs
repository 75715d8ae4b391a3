//! Each seat's events, found by comparing the state with the one before.

use std::collections::{BTreeMap, BTreeSet};

use onplay_engine::ids::Thing;
use onplay_engine::run::Rules;
use onplay_engine::state::State;
use onplay_engine::{knowledge, run};

use super::sight::piles;
use super::{Cause, Change, Event, Handle, Handles, Sight, View};
use crate::rules::seat_id;
use crate::view;

#[derive(Debug, Clone)]
pub(crate) struct Log {
    /// What the witnesses' views are of.
    state: State,
    handles: Handles,
    pub(super) witnesses: Vec<Witness>,
}

/// One seat's events, and the view that they have led to.
#[derive(Debug, Clone)]
pub(super) struct Witness {
    view: View,
    events: Vec<Event>,
    /// The cause of what it is told next.
    pub cause: Option<Cause>,
}

impl Log {
    pub fn of(game: &run::Game, handles: &Handles) -> Self {
        let views = State::seats(game.rules()).map(|seat| View::of(game, handles, seat));
        Self::new(game.state(), handles, views)
    }

    /// For a table that has not been dealt.
    pub fn of_state(rules: &Rules, state: &State, handles: &Handles) -> Self {
        let sights = State::seats(rules).map(|seat| Sight { rules, state, handles, seat });
        Self::new(state, handles, sights.map(|sight| sight.view(&mut |at| sight.thing(at))))
    }

    fn new(state: &State, handles: &Handles, views: impl Iterator<Item = View>) -> Self {
        let witnesses = views.map(|view| Witness { view, events: Vec::new(), cause: None });
        Self { state: state.clone(), handles: handles.clone(), witnesses: witnesses.collect() }
    }

    pub fn events(&self, seat: Thing) -> &[Event] {
        &self.witnesses[seat.seat_entry()].events
    }

    /// A log that goes on from here, and can be thrown away if the answer fails.
    pub fn next_page(&self) -> Self {
        Self::new(&self.state, &self.handles, self.witnesses.iter().map(|at| at.view.clone()))
    }

    pub fn append(&mut self, page: Self) {
        self.state = page.state;
        self.handles = page.handles;
        for (witness, newer) in self.witnesses.iter_mut().zip(page.witnesses) {
            witness.view = newer.view;
            witness.events.extend(newer.events);
        }
    }

    /// Tells of what has moved or been written. What that misses, [`settle`](Self::settle) finds.
    pub(super) fn follow(&mut self, rules: &Rules, state: &State, handles: &Handles) {
        let old = &self.state;
        let is_changed = |&thing: &Thing| differs(rules, old, state, thing);
        // As they lie on the table. The order of their records tells that of a deck list.
        let changed: Vec<Thing> = knowledge::things(rules, state).filter(is_changed).collect();
        let has_moves = old.piles != state.piles;
        for (seat, witness) in (0..).map(Thing::seat).zip(&mut self.witnesses) {
            let now = Sight { rules, state, handles, seat };
            if (old.table.turn, old.table.active) != (state.table.turn, state.table.active) {
                let active = seat_id(rules, state.table.active).to_owned();
                witness.tell(Change::Turn { turn: state.table.turn, active });
            }
            if has_moves {
                witness.moves(Sight { state: old, handles: &self.handles, ..now }, now);
            }
            for thing in changed.iter().filter_map(|&thing| now.thing(thing)) {
                witness.update(witness.as_last_worked_out(thing));
            }
        }
        self.state.clone_from(state);
        self.handles.clone_from(handles);
    }

    /// Leads each seat to exactly the view that it has of a game at a decision.
    pub fn settle(&mut self, game: &run::Game, handles: &Handles) {
        self.witnesses.iter_mut().for_each(|witness| witness.cause = None);
        self.follow(game.rules(), game.state(), handles);
        for (seat, witness) in (0..).map(Thing::seat).zip(&mut self.witnesses) {
            witness.reach(View::of(game, handles, seat));
        }
    }
}

fn differs(rules: &Rules, old: &State, new: &State, thing: Thing) -> bool {
    let (Some(before), after) = (old.records.get(thing), &new.records[thing]) else {
        return true;
    };
    let row = after.row as usize..after.row as usize + rules.schema.width();
    before != after
        || after.has_own_row() && old.cells[row.clone()] != new.cells[row]
        || old.has_lost(thing) != new.has_lost(thing)
        || !old.added_abilities(thing).eq(new.added_abilities(thing))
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

fn handles(things: &[view::Thing]) -> impl Iterator<Item = &Handle> {
    things.iter().map(|thing| &thing.handle)
}

impl Witness {
    pub fn tell(&mut self, change: Change) {
        let event = Event { change, cause: self.cause.clone() };
        self.view.apply(&event);
        self.events.push(event);
    }

    fn as_last_worked_out(&self, thing: view::Thing) -> view::Thing {
        match self.view.get(&thing.handle) {
            Some(old) => {
                view::Thing { fields: old.fields.clone(), intent: old.intent.clone(), ..thing }
            }
            None => thing,
        }
    }

    fn moves(&mut self, before: Sight, now: Sight) {
        let mut origins = vec![None; now.state.records.len().max(before.state.records.len())];
        for pile in piles(now.rules) {
            for &card in before.pile(pile) {
                origins[before.state.records[card].identity.index()] = Some((pile, card));
            }
        }
        for (at, pile) in piles(now.rules).enumerate() {
            let mut unseen = Vec::new();
            let mut previous = None;
            for &card in now.pile(pile) {
                let origin = origins[now.state.records[card].identity.index()];
                let from = origin.map(|(pile, _)| pile);
                let handle = now.handle(card).filter(|_| now.is_open(card));
                if from != Some(pile) && handle.is_none() {
                    let seen = origin.filter(|&(_, card)| before.is_open(card));
                    let number = |(_, card): (_, Thing)| {
                        before.handles.number(now.seat, before.state.records[card].identity)
                    };
                    unseen.push((
                        from,
                        seen.and_then(number),
                        seen.and_then(|at| before.handle(at.1)),
                    ));
                } else if from != Some(pile) {
                    let held = || handles(&self.view.zones[at].cards);
                    let after = held().position(|held| Some(held) == previous.as_ref());
                    let mut to = now.place(pile.0, pile.1);
                    to.index = Some(after.map_or(0, |index| index + 1));
                    let shown = now.thing(card).map(|card| Box::new(self.as_last_worked_out(card)));
                    let from = from.map(|(zone, seat)| now.place(zone, seat));
                    self.tell(Change::Moved { card: handle.clone(), from, to, shown });
                }
                previous = handle.or(previous);
            }
            // Their order in a hidden pile must not show in the order of their events.
            unseen.sort();
            for (from, _, card) in unseen {
                let from = from.map(|(zone, seat)| now.place(zone, seat));
                self.tell(Change::Moved { card, from, to: now.place(pile.0, pile.1), shown: None });
            }
        }
    }

    fn update(&mut self, new: view::Thing) {
        let is_revealed = handles(&self.view.revealed).any(|handle| *handle == new.handle);
        let Some(old) = self.view.get(&new.handle).filter(|old| **old != new && !is_revealed)
        else {
            return;
        };
        let mut found = Vec::new();
        let thing = || new.handle.clone();
        macro_rules! compare {
            ($map:ident, $change:ident) => {
                let changed = changes(&old.$map, &new.$map).into_iter();
                found.extend(changed.map(|(id, from, to)| Change::$change {
                    thing: thing(),
                    id,
                    from,
                    to,
                }));
            };
        }
        if old.id == new.id {
            compare!(stats, Stat);
            compare!(statuses, Status);
            compare!(vars, Var);
            compare!(fields, Field);
        }
        found.into_iter().for_each(|change| self.tell(change));
        if self.view.get(&new.handle) != Some(&new) {
            self.tell(Change::Updated { thing: Box::new(new) });
        }
    }

    fn reach(&mut self, view: View) {
        if self.view.revealed != view.revealed {
            self.tell(Change::Revealed { cards: view.revealed });
        }
        view.seats.into_iter().for_each(|seat| self.update(seat));
        for (at, zone) in view.zones.into_iter().enumerate() {
            let old = &self.view.zones[at];
            if old.count != zone.count || !handles(&old.cards).eq(handles(&zone.cards)) {
                self.tell(Change::Rearranged { zone });
            } else if *old != zone {
                zone.cards.into_iter().chain(zone.slots).for_each(|thing| self.update(thing));
            }
        }
        if self.view.outcome != view.outcome {
            self.tell(Change::Ended { outcome: view.outcome });
        }
    }
}
