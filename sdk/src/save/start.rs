//! What the answers of a save or a replay start from.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use onplay_engine::ids::Thing;
use onplay_engine::pack::{Node, Value};
use onplay_engine::run;
use onplay_engine::save::{Keys, SaveError, SavedState};
use onplay_engine::state::{self, State};
use serde::{Deserialize, Serialize};

use crate::history::{History, Origin};
use crate::position::Position;
use crate::view::{Handles, SeatNames};
use crate::{Game, Result, Rules, Setup};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Start {
    Deal {
        /// As text, since the order of its keys matters, and the checksum does not guard that.
        #[serde(rename = "match")]
        setup: String,
        /// As text, since not every reader of JSON holds 64 bits.
        seed: String,
        /// The pack's match that it was made from.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        from: Option<String>,
    },
    Position {
        state: Box<SavedState>,
        /// By seat.
        handles: BTreeMap<String, SavedHandles>,
        /// By seat: what the match calls it.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        names: BTreeMap<String, String>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedHandles {
    last: u32,
    /// Each is a card's first number, and its handle.
    cards: Vec<(u32, u32)>,
}

impl Start {
    pub fn of(rules: &Rules, origin: &Origin) -> Self {
        let keys = &Keys::new(&rules.0);
        match origin {
            Origin::Dealt { setup, seed } => Self::Deal {
                setup: serde_json::to_string(setup).unwrap_or_default(),
                seed: seed.to_string(),
                from: rules.0.catalog.matches.visible().find_map(|(_, entry)| {
                    (entry.def.pos == setup.0.pos).then(|| entry.name.to_string())
                }),
            },
            Origin::Placed(position) => Self::at(keys, position),
        }
    }

    /// `position` waits for an action, is over, or has its set-up to come.
    pub fn at(keys: &Keys, position: &Position) -> Self {
        let handles = (0..).map(Thing::seat).zip(&position.handles.seats).map(|(seat, known)| {
            let numbers = position.engine.state().records.iter().map(|record| record.number);
            let cards = numbers.zip(known.numbers.iter().copied());
            let cards = cards.filter(|(_, handle)| *handle != 0).collect();
            (keys.seat_id(seat), SavedHandles { last: known.last, cards })
        });
        let state = Box::new(SavedState::of(keys, &position.engine));
        let names = State::seats(position.engine.rules()).filter_map(|seat| {
            Some((keys.seat_id(seat), position.handles.seat_names.given(seat)?.to_owned()))
        });
        Self::Position { state, handles: handles.collect(), names: names.collect() }
    }

    pub fn begin(&self, rules: &Rules, keeps_events: bool) -> Result<Game> {
        let (state, saved, names) = match self {
            Self::Position { state, handles, names } => (state, handles, names),
            Self::Deal { setup, seed, from } => {
                let seed = seed.parse().map_err(|_| SaveError::damaged("the seed is no number"))?;
                let mut setup = Setup::from_json(setup)?;
                if let Some(written) = from.as_ref().and_then(|id| rules.0.catalog.matches.get(id))
                {
                    place_as_written(Arc::make_mut(&mut setup.0), written);
                }
                return Game::start(rules, &setup, seed, keeps_events);
            }
        };
        let keys = Keys::new(&rules.0);
        let mut engine = run::Game::blank(rules.0.clone()).hosted();
        state.load_into(&keys, &mut engine)?;
        let mut handles = Handles::new(&rules.0);
        for (seat, saved) in saved {
            let known = &mut handles.seats[keys.seat(seat)?.seat_entry()];
            known.last = saved.last;
            known.numbers = saved.numbers(engine.state())?;
        }
        let mut seat_names = vec![None; handles.seats.len()];
        for (seat, name) in names {
            state::check_seat_name(name).map_err(SaveError::damaged)?;
            seat_names[keys.seat(seat)?.seat_entry()] = Some(name.clone());
        }
        handles.seat_names = SeatNames::new(seat_names);
        handles.refresh(&rules.0, engine.state(), None);
        let mut game = Game::placed(rules, Position::new(engine, handles, 1))?;
        if keeps_events {
            game.keep_events();
        }
        Ok(game)
    }
}

/// A name means what it does where it is written, so a match of an extended pack must not get the
/// deck that a later pack calls the same.
fn place_as_written(node: &mut Node, written: &Node) {
    if serde_json::to_string(node).ok() == serde_json::to_string(written).ok() {
        node.clone_from(written);
    } else if let Value::Map(entries) = &mut node.value {
        node.pos = written.pos;
        for (key, value) in entries {
            written.get(key).into_iter().for_each(|written| place_as_written(value, written));
        }
    }
}

impl Game {
    /// A game with no past.
    pub(crate) fn placed(rules: &Rules, mut now: Position) -> Result<Self> {
        let history = History::new(Origin::Placed(now.clone()));
        now.set_up(rules, None)?;
        Ok(Self {
            rules: rules.clone(),
            now,
            events: None,
            history,
            memories: Default::default(),
            auto_pass: Default::default(),
        })
    }
}

impl SavedHandles {
    fn numbers(&self, state: &State) -> Result<Vec<u32>, SaveError> {
        let mut numbers = vec![0; state.records.len()];
        let mut taken = BTreeSet::new();
        let damaged = || SaveError::damaged("a seat's handles do not fit the cards");
        if self.last > u32::MAX / 2 {
            return Err(damaged());
        }
        for &(card, handle) in &self.cards {
            let is_sound = handle <= self.last && taken.insert(handle);
            numbers[state.numbered(card).filter(|_| is_sound).ok_or_else(damaged)?.index()] =
                handle;
        }
        Ok(numbers)
    }
}
