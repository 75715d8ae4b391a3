//! From the stored form to a game, checking all that the machine takes for granted.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;
use rustc_hash::FxHashMap;
use serde_json::Value;

use super::document::{self as saved, SavedState, Values};
use super::error::{Loaded, ensure};
use super::values::misfit;
use super::write::item_type;
use super::{Keys, SaveError, SaveErrorKind};
use crate::ids::{TextId, Thing};
use crate::limits;
use crate::program::Reg;
use crate::run::Game;
use crate::state::{
    ExtraTurn, Grant, Granted, Kept, Lasting, MADE_TEXT, Missed, Rng, Seats, State, Uses, Viewer,
    Watcher, WatcherId,
};
use crate::types::Ty;

pub(super) struct Reader<'a> {
    pub keys: &'a Keys<'a>,
    pub state: State,
    made_texts: FxHashMap<String, i64>,
}

impl SavedState {
    /// Puts this state in the place of the game's, whose rules `keys` are of.
    pub fn load_into(&self, keys: &Keys, game: &mut Game) -> Loaded {
        let stages = &keys.rules.program.stages;
        let find = |id: &String| {
            let found = stages.find(|stage| stage.id == *id);
            found.ok_or_else(|| SaveError::gone("`actions` stage", id))
        };
        let stage = self.stage.as_ref().map(find).transpose()?;
        let state = State::empty(keys.rules);
        let state = Reader { keys, state, made_texts: FxHashMap::default() }.read(self)?;
        match stage {
            Some(stage) => Ok(game.resume(state, stage)?),
            None if self.before_setup => {
                *game = game.with_state(state);
                Ok(game.work_out_layers()?)
            }
            None => Ok(game.resume_ended(state)?),
        }
    }
}

impl Reader<'_> {
    fn read(mut self, saved: &SavedState) -> Loaded<State> {
        let lengths =
            [saved.grants.len(), saved.uses.len(), saved.watchers.len(), saved.this_turn.len()];
        if lengths.into_iter().any(|length| length > limits::ENTITIES) {
            let message =
                format!("more than {} changes, steps or events are kept", limits::ENTITIES);
            return Err(SaveError::new(SaveErrorKind::TooLarge, message));
        }
        self.table(saved)?;
        let cards = self.cards(saved)?;
        saved.this_turn.iter().try_for_each(|happened| self.happened(happened))?;
        for place in &saved.places {
            let thing = self.keys.entity(&self.state, &place.of)?;
            ensure(thing < self.keys.first_card(), "a card is listed among the seats and slots")?;
            self.changes(thing, &place.changed)
                .map_err(|error| error.within(format_args!("`{}`", place.of)))?;
        }
        for (thing, card) in cards {
            self.changes(thing, &card.changed)
                .map_err(|error| error.within(format_args!("the card `{}`", card.id)))?;
        }
        saved.grants.iter().try_for_each(|grant| self.grant(grant))?;
        saved.uses.iter().try_for_each(|uses| self.uses(uses))?;
        saved.watchers.iter().try_for_each(|watcher| self.watcher(watcher))?;
        self.state.reindex(self.keys.rules);
        Ok(self.state)
    }

    fn table(&mut self, saved: &SavedState) -> Loaded {
        let keys = self.keys;
        let table = &mut self.state.table;
        let set =
            |ids: &[String]| -> Loaded<Seats> { ids.iter().map(|id| keys.seat(id)).collect() };
        // Half the range leaves each room to go on counting.
        let counts = [saved.turn, saved.last_entered, saved.last_watcher];
        ensure(counts.iter().all(|&count| count <= u32::MAX / 2), "a counter is out of range")?;
        table.turn = saved.turn;
        table.entered = saved.last_entered;
        table.last_watcher = WatcherId::new(saved.last_watcher);
        table.first = keys.seat(&saved.first)?;
        table.set_active(keys.seat(&saved.active)?);
        table.set_responder(keys.some_seat(&saved.acting)?);
        table.next_active = keys.some_seat(&saved.next_active)?;
        table.expected_next = match saved.expected_next.as_deref() {
            None => table.next_active,
            Some("") => Thing::NONE,
            Some(id) => keys.seat(id)?,
        };
        table.absent = set(&saved.absent)?;
        let mut seats = State::seats(keys.rules).zip(&keys.rules.schema.seats);
        ensure(
            seats.all(|(seat, def)| def.is_optional || !table.absent.has(seat)),
            "a seat that is not optional is left out",
        )?;
        table.lost = set(&saved.lost)? | table.absent;
        table.winners = set(&saved.winners)?;
        if let Some(ended) = &saved.ended {
            ensure(saved.stage.is_none() && !saved.before_setup, "a game that goes on has ended")?;
            table.ending = keys.ending(ended)?;
        }
        if saved.usual_active.is_some() || saved.excused.is_some() || !saved.extra_turns.is_empty()
        {
            let rare = self.state.rare.make();
            rare.usual_active = keys.some_seat(&saved.usual_active)?;
            rare.excused = keys.some_seat(&saved.excused)?;
            for turn in &saved.extra_turns {
                rare.extra_turns
                    .push(ExtraTurn { seat: keys.seat(&turn.seat)?, is_known: !turn.secret });
            }
        }
        let mut seed = [0; 32];
        ensure(saved.generator.len() == 2 * seed.len(), "the generator has the wrong length")?;
        for (byte, at) in seed.iter_mut().zip((0..).step_by(2)) {
            let parsed =
                saved.generator.get(at..at + 2).and_then(|pair| u8::from_str_radix(pair, 16).ok());
            *byte = parsed.ok_or_else(|| SaveError::damaged("the generator is not hexadecimal"))?;
        }
        self.state.rng = Rng(Xoshiro256PlusPlus::from_seed(seed));
        self.state.give_throws(saved.throws.clone());
        Ok(())
    }

    /// Of any type but a list.
    pub fn value(&mut self, ty: Ty, value: &Value) -> Loaded<i64> {
        if let (Ty::Stored(item), Value::Array(items)) = (ty, value) {
            let read = |held| self.keys.decode(&self.state, item.ty(), held).map(Thing::from_value);
            let items = items.iter().map(read).collect::<Loaded<_>>()?;
            return self.state.store(items).map_err(|_| SaveError::damaged("a list is too long"));
        }
        let (Ty::Text(set), Value::String(text)) = (ty, value) else {
            return self.keys.decode(&self.state, ty, value);
        };
        let rules = self.keys.rules;
        if set.is_some_and(|set| !rules.schema.word_sets[set].contains(text)) {
            return Err(SaveError::gone("choice", text));
        }
        Ok(rules.program.tables.texts.find(text).map(TextId::value).unwrap_or_else(|| {
            *self.made_texts.entry(text.clone()).or_insert_with(|| {
                self.state.texts.push(text.clone());
                MADE_TEXT + self.state.texts.len() as i64 - 1
            })
        }))
    }

    /// Adds one of `values` to `kept`; a list as its length and then its items.
    fn keep(&mut self, values: &Values, key: &str, ty: Ty, kept: &mut Kept) -> Loaded {
        let missing = || SaveError::changed(format!("it now needs `{key}`, which was not kept"));
        let value = values.get(key).ok_or_else(missing)?;
        let items = match item_type(ty) {
            Some(_) => value.as_array().ok_or_else(|| misfit(ty, value))?,
            None => std::slice::from_ref(value),
        };
        kept.extend(ty.is_list().then_some(items.len() as i64));
        for item in items {
            let item = self.value(item_type(ty).unwrap_or(ty), item);
            kept.push(item.map_err(|error| error.within(format_args!("`{key}`")))?);
        }
        Ok(())
    }

    fn happened(&mut self, saved: &saved::Happened) -> Loaded {
        let event = self.keys.events().find(&saved.event)?;
        let mut kept = Kept::new();
        for (key, ty) in &self.keys.rules.schema.events[event].fields {
            self.keep(&saved.fields, key, *ty, &mut kept)
                .map_err(|error| error.within(format_args!("the event `{}`", saved.event)))?;
        }
        let set = |ids: &Option<Vec<String>>| -> Loaded<Seats> {
            // An onlooker misses whatever a seat does.
            let onlooker = ids.is_some().then_some(Ok(Viewer::ONLOOKER));
            ids.iter().flatten().map(|id| self.keys.seat(id)).chain(onlooker).collect()
        };
        let wholly = set(&saved.missed_by)?;
        let partly = set(&saved.cause_missed_by)?;
        if !wholly.is_empty() || !partly.is_empty() {
            let start = self.state.history.len() as u32;
            self.state.missed.push(Missed { start, wholly, partly });
        }
        self.state.history.push(event.value());
        self.state.history.extend(kept);
        Ok(())
    }

    fn watcher(&mut self, saved: &saved::Watcher) -> Loaded {
        let id = WatcherId::new(saved.id);
        let after = self.state.watchers.last().map(|watcher| watcher.id).unwrap_or_default();
        ensure(
            after < id && id <= self.state.table.last_watcher,
            "waiting steps are out of order",
        )?;
        let deferred = self.keys.deferred().find(&saved.step)?;
        let (names, types) = self.keys.layout(deferred);
        let owner_copies = &self.keys.rules.program.deferred[deferred].owner_copies;
        let mut values = Kept::new();
        for (index, ty) in types.into_iter().enumerate() {
            let key = names.key(Reg::from_index(index));
            let is_owner = owner_copies.contains(&index) && !saved.values.contains_key(key);
            match if is_owner { "owner" } else { key } {
                "" => values.push(0),
                key => self.keep(&saved.values, key, ty, &mut values).map_err(|error| {
                    error.within(format_args!("the waiting step `{}`", saved.step))
                })?,
            }
        }
        self.state.watchers.push(Watcher { id, deferred, values });
        Ok(())
    }

    fn grant(&mut self, saved: &saved::Grant) -> Loaded {
        let keys = self.keys;
        let state = &mut self.state;
        let thing = keys.entity(state, &saved.to)?;
        let granted = match (saved.from, saved.add, saved.set, saved.stacks, &saved.ability) {
            (Some(from), None, None, None, None) => {
                let stat = keys.stat(&saved.of)?;
                Granted::Set(stat, keys.origin(state, thing, stat).wrapping_add(from))
            }
            (None, Some(value), None, None, None) => Granted::Add(keys.stat(&saved.of)?, value),
            (None, None, Some(value), None, None) => Granted::Set(keys.stat(&saved.of)?, value),
            (None, None, None, Some(stacks), None) => {
                Granted::Stacks(keys.status(&saved.of)?, stacks)
            }
            (None, None, None, None, Some(key)) => {
                let ability = keys.abilities().find(key)?;
                let giver =
                    saved.giver.as_ref().map_or(Ok(Thing::NONE), |it| keys.entity(state, it))?;
                Granted::Ability(ability, state.as_giver(keys.rules, ability, giver))
            }
            _ => return Err(SaveError::damaged("a grant must give just one thing")),
        };
        let lasting = match (saved.turns, saved.until) {
            (Some(turns @ 1..), None) => Lasting::Turns(turns),
            (None, Some(watcher)) => Lasting::Until(WatcherId::new(watcher)),
            (None, None) => Lasting::ForGood,
            _ => return Err(SaveError::damaged("a grant has an impossible duration")),
        };
        let suits_a_ghost = matches!(granted, Granted::Ability(..)) && lasting == Lasting::ForGood;
        ensure(state.is_live(thing) || suits_a_ghost, "a card changes after it has left play")?;
        state.grants.push(Grant { thing, granted, lasting });
        // A reset passes over a card that has no row of its own.
        state.own_row(keys.rules, thing);
        Ok(())
    }

    fn uses(&mut self, saved: &saved::Uses) -> Loaded {
        let thing = self.keys.entity(&self.state, &saved.by)?;
        self.state.uses.push(Uses {
            identity: self.state.records[thing].identity.thing(),
            ability: self.keys.abilities().find(&saved.ability)?,
            this_turn: saved.this_turn.into(),
            this_game: saved.this_game.into(),
        });
        Ok(())
    }
}
