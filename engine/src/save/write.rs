//! From a game to its stored form.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Keys;
use super::document::{self as saved, Changes, SavedState, Values};
use super::keys::KeyTable;
use crate::compiled::Flags;
use crate::ids::{ById, Cell, DefinitionId, Thing};
use crate::kinds::Traits;
use crate::program::{DeferredId, Reg};
use crate::run::{Game, Waiting};
use crate::state::{Grant, Granted, Lasting, PastEvent, Seats, State, Watcher};
use crate::types::Ty;

pub(super) struct Writer<'a> {
    pub keys: &'a Keys<'a>,
    pub state: &'a State,
    /// By record: whether it is a ghost that something can still read.
    is_readable: ById<Thing, bool>,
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
            happened.missed_by = None;
            happened.cause_missed_by = None;
        }
        state.ended = None;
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
            Waiting::Action { stage } => Some(stage),
            _ => game.seal().and_then(|seal| seal.stage),
        };
        let stage = stage.map(|stage| keys.rules.program.stages[stage].id.clone());
        let is_readable = game.state().readable_ghosts(keys.rules);
        let writer = Writer { keys, state: game.state(), is_readable, lists_every_number };
        Self { stage, before_setup: *game.waiting() == Waiting::Nothing, ..writer.write() }
    }
}

impl Keys<'_> {
    /// The keys and types of what a watcher keeps. Those that are blank have an empty key.
    pub(super) fn layout(&self, deferred: DeferredId) -> (KeyTable<Reg>, Vec<Ty>) {
        let layout = &self.rules.program.deferred[deferred].layout;
        let keys = KeyTable::new("name", layout.iter().map(|(name, _)| name.clone()));
        (keys, layout.iter().map(|(_, ty)| *ty).collect())
    }
}

impl Writer<'_> {
    fn write(self) -> SavedState {
        let keys = self.keys;
        let state = self.state;
        let table = self.state.table;
        let seats = |set: Seats| {
            let seats = State::seats(keys.rules).filter(|&seat| set.has(seat));
            seats.map(|seat| keys.seat_id(seat)).collect()
        };
        let uses = state.uses.iter().map(|uses| saved::Uses {
            by: keys.name(state, state.latest(uses.identity)),
            ability: keys.abilities().key(uses.ability).to_owned(),
            this_turn: uses.this_turn as u32,
            this_game: uses.this_game as u32,
        });
        let some_seat = |seat: Thing| (!seat.is_none()).then(|| keys.seat_id(seat));
        let rare = state.rare.get();
        let extra_turns = rare.iter().flat_map(|rare| &rare.extra_turns);
        let mut document = SavedState {
            acting: some_seat(table.responder),
            extra_turns: extra_turns
                .map(|turn| saved::ExtraTurn {
                    seat: keys.seat_id(turn.seat),
                    secret: !turn.is_known,
                })
                .collect(),
            usual_active: rare.and_then(|rare| some_seat(rare.usual_active)),
            excused: rare.and_then(|rare| some_seat(rare.excused)),
            turn: table.turn,
            first: keys.seat_id(table.first),
            active: keys.seat_id(table.active),
            next_active: Some(keys.seat_id(table.next_active)).filter(|id| !id.is_empty()),
            expected_next: (table.expected_next != table.next_active)
                .then(|| keys.seat_id(table.expected_next)),
            lost: seats(table.lost.without(table.absent)),
            absent: seats(table.absent),
            winners: seats(table.winners),
            ended: keys.ended(table.ending),
            generator: state.rng.0.state().iter().map(|byte| format!("{byte:02x}")).collect(),
            throws: state.dice.iter().flat_map(|dice| dice.given.clone()).collect(),
            last_entered: table.entered,
            last_watcher: table.last_watcher.raw(),
            places: (1..keys.first_card().index())
                .map(Thing::from_index)
                .filter_map(|thing| self.seat_or_slot(thing))
                .collect(),
            piles: self.piles(),
            uses: uses.collect(),
            watchers: state.watchers.iter().map(|watcher| self.watcher(watcher)).collect(),
            this_turn: state
                .past_events(keys.rules)
                .map(|happened| self.happened(happened))
                .collect(),
            ..SavedState::default()
        };
        for ghost in state.records.ids().filter(|&at| self.is_readable[at]) {
            let zone = keys.rules.schema.zones[state.records[ghost].zone].id.clone();
            document.ghosts.push(saved::Ghost { zone, card: self.card(ghost, true) });
        }
        document.ghosts.sort_by_key(|ghost| ghost.card.n);
        let mut started = BTreeSet::new();
        let is_kept = |grant: &&Grant| state.is_live(grant.thing) || self.is_readable[grant.thing];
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

    fn seat_or_slot(&self, thing: Thing) -> Option<saved::SeatOrSlot> {
        let changed = Some(self.changes(thing)).filter(|changed| *changed != Changes::default())?;
        Some(saved::SeatOrSlot { of: self.keys.name(self.state, thing), changed })
    }

    fn piles(&self) -> Vec<saved::Pile> {
        let keys = self.keys;
        let state = self.state;
        let mut piles = Vec::new();
        for zone in keys.rules.schema.zones.iter().skip(1) {
            for seat in State::seats(keys.rules)
                .filter(|&seat| seat == State::FIRST_SEAT || !zone.is_shared)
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

    fn card(&self, card: Thing, names_owner: bool) -> saved::Card {
        let keys = self.keys;
        let state = self.state;
        let record = &state.records[card];
        let just_left_play = record.flags.contains(Flags::UNMOVED);

        let mut was = Vec::new();
        let mut earlier =
            if record.is(Traits::GHOST) { Thing::NONE } else { record.previous.thing() };
        while !earlier.is_none() {
            let ghost = &state.records[earlier];
            if self.is_readable[earlier] || ghost.previous.is_none() || self.lists_every_number {
                was.push(ghost.number);
            }
            earlier = ghost.previous.thing();
        }
        was.reverse();
        let id = |definition: DefinitionId| keys.rules.schema.definitions[definition].id.clone();
        let disguise = state.disguise(card).filter(|_| !record.is(Traits::GHOST));
        saved::Card {
            n: record.number,
            id: id(record.definition),
            taken_for: disguise.map(|disguise| disguise.taken_for.map(id).unwrap_or_default()),
            was,
            owner: names_owner.then(|| keys.seat_id(record.owner())),
            slot: if record.link.is_none() { 0 } else { state.position(keys.rules, card) as u32 },
            entered: record.entered,
            just_left_play,
            seen: record.flags.contains(Flags::WAS_SEEN),
            shown_to: keys.seer_ids(record.shown_to()),
            changed: self.changes(card),
        }
    }

    /// `started` has the stats whose first grant, the value that they started from, has been met.
    fn grant(&self, grant: &Grant, started: &mut BTreeSet<(Thing, Cell)>) -> saved::Grant {
        let keys = self.keys;
        let state = self.state;
        let mut saved = saved::Grant { to: keys.name(state, grant.thing), ..Default::default() };
        match grant.lasting {
            Lasting::Turns(turns) => saved.turns = Some(turns),
            Lasting::Until(watcher) => saved.until = Some(watcher.raw()),
            Lasting::ForGood => {}
        }
        let (cell, field, value) = match grant.granted {
            Granted::Set(cell, value) if started.insert((grant.thing, cell)) => {
                (cell, &mut saved.from, value.wrapping_sub(keys.origin(state, grant.thing, cell)))
            }
            Granted::Set(cell, value) => (cell, &mut saved.set, value),
            Granted::Add(cell, value) => (cell, &mut saved.add, value),
            Granted::Stacks(cell, value) => (cell, &mut saved.stacks, value),
            Granted::Ability(ability, giver) => {
                saved.giver = (!giver.is_none()).then(|| keys.name(state, giver.thing()));
                saved.ability = Some(keys.abilities().key(ability).to_owned());
                return saved;
            }
        };
        *field = Some(value);
        saved::Grant { of: keys.cells().key(cell).to_owned(), ..saved }
    }

    fn watcher(&self, watcher: &Watcher) -> saved::Watcher {
        let (names, types) = self.keys.layout(watcher.deferred);
        let owner_copies = &self.keys.rules.program.deferred[watcher.deferred].owner_copies;
        let mut kept = watcher.values.iter().copied();
        let mut values = Values::new();
        for (index, ty) in types.into_iter().enumerate() {
            let first = kept.next().unwrap_or(0);
            let items: Vec<i64> =
                kept.by_ref().take(if ty.is_list() { first as usize } else { 0 }).collect();
            let value = match item_type(ty) {
                _ if names.key(Reg::from_index(index)).is_empty() => continue,
                Some(item) => items.into_iter().map(|value| self.value(item, value)).collect(),
                None => self.value(ty, first),
            };
            if !owner_copies.contains(&index) || values.get("owner") != Some(&value) {
                values.insert(names.key(Reg::from_index(index)).to_owned(), value);
            }
        }
        let step = self.keys.deferred().key(watcher.deferred).to_owned();
        saved::Watcher { id: watcher.id.raw(), step, values }
    }

    fn happened(&self, PastEvent { start, event, fields }: PastEvent) -> saved::Happened {
        let keys = self.keys;
        let state = self.state;
        let fields = keys.rules.schema.events[event].fields.iter().zip(fields);
        let fields = fields.map(|((name, ty), &value)| (name.clone(), self.value(*ty, value)));
        let missed = state.missed.iter().find(|missed| missed.start as usize == start);
        let seats = |set: Seats| {
            let seats = State::seats(keys.rules).filter(|&seat| set.has(seat));
            (!set.is_empty()).then(|| seats.map(|seat| keys.seat_id(seat)).collect())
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
