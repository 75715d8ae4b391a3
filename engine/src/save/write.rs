//! From a game to its stored form.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Keys;
use super::document::{self as saved, Changes, SavedState, Values};
use super::keys::KeyTable;
use crate::rules::{Ref, Ty, kind};
use crate::run::{Game, Waiting};
use crate::state::{Grant, Granted, Lasting, State, Watcher, flag};

pub(super) struct Writer<'a> {
    pub keys: &'a Keys<'a>,
    pub state: &'a State,
    /// By record: whether it is a ghost that something can still read.
    is_readable: Vec<bool>,
    lists_every_number: bool,
}

impl SavedState {
    /// The game waits for an action, or is over: what is in progress at a question has no names.
    pub fn of(keys: &Keys, game: &Game) -> Self {
        Self::written(keys, game, false)
    }

    /// As version 1 wrote it, of which its replays hold a hash. The game must have kept its ghosts.
    pub fn in_version_1(keys: &Keys, game: &Game) -> Self {
        let mut state = Self::written(keys, game, true);
        for happened in &mut state.this_turn {
            (happened.missed_by, happened.cause_missed_by) = (None, None);
        }
        state.forget_beliefs();
        state
    }

    /// Leaves out what the seats believe of the hidden cards and of the next turn.
    pub(super) fn forget_beliefs(&mut self) {
        self.expected_next = None;
        let cards = self.piles.iter_mut().flat_map(|pile| &mut pile.cards);
        cards.for_each(|card| card.taken_for = None);
    }

    fn written(keys: &Keys, game: &Game, lists_every_number: bool) -> Self {
        let stage = match *game.waiting() {
            Waiting::Action { stage } => Some(keys.rules.program.stages[stage as usize].id.clone()),
            _ => None,
        };
        let is_readable = game.state().readable_ghosts(keys.rules);
        let writer = Writer { keys, state: game.state(), is_readable, lists_every_number };
        Self { stage, before_setup: *game.waiting() == Waiting::Nothing, ..writer.write() }
    }
}

impl Keys<'_> {
    /// The keys and types of what a watcher keeps. Those that are blank have an empty key.
    pub(super) fn layout(&self, site: u32) -> (KeyTable, Vec<Ty>) {
        let layout = &self.rules.program.sites[site as usize].layout;
        let keys = KeyTable::new("name", layout.iter().map(|(name, _)| name.clone()));
        (keys, layout.iter().map(|(_, ty)| *ty).collect())
    }
}

impl Writer<'_> {
    fn write(self) -> SavedState {
        let (keys, state, table) = (self.keys, self.state, self.state.table);
        let seats = |set: u32| {
            let seats = State::seats_from(keys.rules, 1).filter(|seat| set & 1 << seat != 0);
            seats.map(|seat| keys.seat_id(seat)).collect()
        };
        let uses = state.uses.iter().map(|uses| saved::Uses {
            by: keys.name(state, state.latest(uses.identity)),
            ability: keys.abilities().key(uses.ability as usize).to_owned(),
            this_turn: uses.this_turn as u32,
            this_game: uses.this_game as u32,
        });
        let mut document = SavedState {
            turn: table.turn,
            first: keys.seat_id(table.first),
            active: keys.seat_id(table.active),
            next_active: Some(keys.seat_id(table.next_active)).filter(|id| !id.is_empty()),
            expected_next: (table.expected_next != table.next_active)
                .then(|| keys.seat_id(table.expected_next)),
            lost: seats(table.lost),
            winners: seats(table.winners),
            generator: state.rng.0.state().iter().map(|byte| format!("{byte:02x}")).collect(),
            throws: state.dice.iter().flat_map(|dice| dice.given.clone()).collect(),
            last_entered: table.entered,
            last_watcher: table.last_watcher,
            places: (1..keys.first_card()).filter_map(|thing| self.place(thing)).collect(),
            piles: self.piles(),
            uses: uses.collect(),
            watchers: state.watchers.iter().map(|watcher| self.watcher(watcher)).collect(),
            this_turn: keys.happened(state).map(|happened| self.happened(happened)).collect(),
            ..SavedState::default()
        };
        for ghost in (0..state.records.len() as Ref).filter(|&at| self.is_readable[at as usize]) {
            let zone =
                keys.rules.schema.zones[state.records[ghost as usize].zone as usize].id.clone();
            document.ghosts.push(saved::Ghost { zone, card: self.card(ghost, true) });
        }
        document.ghosts.sort_by_key(|ghost| ghost.card.n);
        let mut started = BTreeSet::new();
        let is_kept =
            |grant: &&Grant| state.is_live(grant.thing) || self.is_readable[grant.thing as usize];
        document.grants = state
            .grants
            .iter()
            .filter(is_kept)
            .map(|grant| self.grant(grant, &mut started))
            .collect();
        document
    }

    pub fn value(&self, ty: Ty, value: i64) -> Value {
        self.keys.encode(self.state, ty, value)
    }

    fn place(&self, thing: Ref) -> Option<saved::Place> {
        let changed = Some(self.changes(thing)).filter(|changed| *changed != Changes::default())?;
        Some(saved::Place { of: self.keys.name(self.state, thing), changed })
    }

    fn piles(&self) -> Vec<saved::Pile> {
        let (keys, state, mut piles) = (self.keys, self.state, Vec::new());
        for zone in &keys.rules.schema.zones[1..] {
            for seat in
                State::seats_from(keys.rules, 1).filter(|&seat| seat == 1 || !zone.is_shared)
            {
                let cards = state.piles.get(zone.pile(seat));
                piles.extend((!cards.is_empty()).then(|| saved::Pile {
                    zone: zone.id.clone(),
                    seat: (!zone.is_shared).then(|| keys.seat_id(seat)),
                    cards: cards.iter().map(|&card| self.card(card, zone.is_shared)).collect(),
                }));
            }
        }
        piles
    }

    fn card(&self, card: Ref, names_owner: bool) -> saved::Card {
        let (keys, state) = (self.keys, self.state);
        let record = &state.records[card as usize];
        let just_left_play = record.flags & flag::UNMOVED != 0;

        let mut was = Vec::new();
        let mut earlier = if record.is(kind::GHOST) { 0 } else { record.previous };
        while earlier != 0 {
            let ghost = &state.records[earlier as usize];
            if self.is_readable[earlier as usize] || ghost.previous == 0 || self.lists_every_number
            {
                was.push(ghost.number);
            }
            earlier = ghost.previous;
        }
        was.reverse();
        let id = |definition: u32| keys.rules.schema.definitions[definition as usize].id.clone();
        let disguise = state.disguise(card).filter(|_| !record.is(kind::GHOST));
        saved::Card {
            n: record.number,
            id: id(record.definition),
            taken_for: disguise.map(|disguise| disguise.taken_for.map(id).unwrap_or_default()),
            was,
            owner: names_owner.then(|| keys.seat_id(record.owner())),
            slot: if record.link == 0 { 0 } else { state.position(keys.rules, card) as u32 },
            entered: record.entered,
            just_left_play,
            seen: record.flags & flag::WAS_SEEN != 0,
            changed: self.changes(card),
        }
    }

    /// `started` has the stats whose first grant, the value that they started from, has been met.
    fn grant(&self, grant: &Grant, started: &mut BTreeSet<(Ref, u16)>) -> saved::Grant {
        let (keys, state) = (self.keys, self.state);
        let mut saved = saved::Grant { to: keys.name(state, grant.thing), ..Default::default() };
        match grant.lasting {
            Lasting::Turns(turns) => saved.turns = Some(turns),
            Lasting::Until(watcher) => saved.until = Some(watcher),
            Lasting::ForGood => {}
        }
        let (cell, field, value) = match grant.granted {
            Granted::Set(cell, value) if started.insert((grant.thing, cell)) => {
                (cell, &mut saved.from, value.wrapping_sub(keys.origin(state, grant.thing, cell)))
            }
            Granted::Set(cell, value) => (cell, &mut saved.set, value),
            Granted::Add(cell, value) => (cell, &mut saved.add, value),
            Granted::Stacks(cell, value) => (cell, &mut saved.stacks, value),
            Granted::Ability(ability) => {
                saved.ability = Some(keys.abilities().key(ability as usize).to_owned());
                return saved;
            }
        };
        *field = Some(value);
        saved::Grant { of: keys.cells().key(cell.into()).to_owned(), ..saved }
    }

    fn watcher(&self, watcher: &Watcher) -> saved::Watcher {
        let (names, types) = self.keys.layout(watcher.site);
        let (mut kept, mut values) = (watcher.values.iter().copied(), Values::new());
        for (index, ty) in types.into_iter().enumerate() {
            let first = kept.next().unwrap_or(0);
            let items: Vec<i64> =
                kept.by_ref().take(if ty.is_list() { first as usize } else { 0 }).collect();
            let value = match item_type(ty) {
                _ if names.key(index).is_empty() => continue,
                Some(item) => items.into_iter().map(|value| self.value(item, value)).collect(),
                None => self.value(ty, first),
            };
            values.insert(names.key(index).to_owned(), value);
        }
        let step = self.keys.sites().key(watcher.site as usize).to_owned();
        saved::Watcher { id: watcher.id, step, values }
    }

    fn happened(&self, (start, event): (usize, usize)) -> saved::Happened {
        let (keys, state) = (self.keys, self.state);
        let fields = keys.rules.schema.events[event].fields.iter().zip(&state.history[start..]);
        let fields = fields.map(|((name, ty), &value)| (name.clone(), self.value(*ty, value)));
        let missed = state.missed.iter().find(|missed| missed.start as usize + 1 == start);
        let seats = |set: u32| {
            let seats = State::seats_from(keys.rules, 1).filter(|seat| set & 1 << seat != 0);
            (set != 0).then(|| seats.map(|seat| keys.seat_id(seat)).collect())
        };
        saved::Happened {
            fields: fields.collect(),
            event: keys.events().key(event).to_owned(),
            missed_by: missed.and_then(|missed| seats(missed.wholly)),
            cause_missed_by: missed.and_then(|missed| seats(missed.partly)),
        }
    }
}

/// None for anything but a list.
pub(super) fn item_type(ty: Ty) -> Option<Ty> {
    match ty {
        Ty::List(item) => Some(item.ty()),
        Ty::Answers => Some(Ty::ENTITY),
        _ => None,
    }
}
