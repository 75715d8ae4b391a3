//! The state, as one seat may read it.

use onplay_engine::ids::{Thing, ZoneId};
use onplay_engine::knowledge::Viewer;
use onplay_engine::run::{self, Rules};
use onplay_engine::state::{State, slots_of};
use onplay_engine::text::translation::Language;
use onplay_engine::types::Ty;
use serde_json::Value;

use super::{Datum, Derived, Face, Handle, Handles, Naming, Place, View, Who, Words, Zone, place};
use crate::rules::seat_id;
use crate::{Outcome, SPECTATOR, view};

#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub rules: &'a Rules,
    pub words: &'a Words,
    pub state: &'a State,
    pub handles: &'a Handles,
    /// Or the onlooker.
    pub seat: Thing,
}

impl<'a> Sight<'a> {
    fn naming(&self) -> Naming<'a> {
        let Self { rules, words, seat, .. } = *self;
        let seat_names = &self.handles.seat_names;
        Naming { rules, words, known: self.handles.known(seat), seat_names, seat }
    }

    #[inline]
    pub fn language(&self) -> Language<'a> {
        self.words.language()
    }

    /// None for what the seat does not see.
    pub fn handle(&self, thing: Thing) -> Option<Handle> {
        self.naming().handle(Who::of(self.state, thing))
    }

    pub fn find(&self, handle: &Handle) -> Option<Thing> {
        let card = || self.handles.known(self.seat).find(handle);
        self.words.find_fixture(handle).or_else(|| Some(self.state.latest(card()?.thing())))
    }

    /// Whether it is a card in the game that the seat does not see.
    pub fn is_hidden(&self, thing: Thing) -> bool {
        let identity = Who::of(self.state, thing).identity;
        !thing.is_none()
            && thing.as_definition().is_none()
            && self.words.fixture(identity).is_none()
            && self.handles.number(self.seat, identity).is_none()
    }

    pub fn name(&self, thing: Thing) -> String {
        self.name_of(thing).to_owned()
    }

    #[inline]
    pub fn name_of(&self, thing: Thing) -> &'a str {
        let record = self.state.record(self.rules, thing);
        let who = Who { identity: record.identity, definition: record.definition };
        if self.is_hidden(thing) {
            self.language().phrase("a hidden card")
        } else {
            self.naming().name(who)
        }
    }

    /// A cell's or an event field's content.
    pub fn value(&self, ty: Ty, value: i64) -> Value {
        self.naming().json(&Datum::of(self.rules, self.state, ty, value))
    }

    /// `game` is a copy to run code on.
    pub fn worked_out(&self, thing: Thing, game: &mut run::Game) -> Option<view::Thing> {
        self.state.records.get(thing)?;
        let face = Face::of(self.rules, self.words, self.state, thing);
        self.naming().thing(&face, &Derived::of(self.words, game, thing))
    }

    fn zone(&self, (zone, seat): (ZoneId, Thing), game: &mut run::Game) -> Zone {
        let def = &self.rules.schema.zones[zone];
        let viewer = Viewer::new(self.rules, self.state, self.seat);
        let cards = self.state.piles.get(def.pile(seat));
        let slots = slots_of(def, def.pile(seat));
        let Place { zone: id, seat, .. } = place(self.rules, (zone, seat));
        let open = cards.iter().filter(|&&card| viewer.is_open(card));
        Zone {
            id,
            seat,
            count: cards.len(),
            cards: open.filter_map(|&card| self.worked_out(card, game)).collect(),
            slots: slots.filter_map(|slot| self.worked_out(slot, game)).collect(),
        }
    }

    fn game_vars(&self) -> std::collections::BTreeMap<String, Value> {
        let schema = &self.rules.schema;
        let shown = schema.extras.game_vars.iter().filter(|&&cell| schema.attrs[cell].is_shown());
        let var = |&cell| {
            let value = self.state.get(self.rules, State::FIRST_SEAT, cell);
            let attr = &schema.attrs[cell];
            Some((attr.id.clone(), self.value(attr.ty, value)))
                .filter(|(_, json)| value != 0 && !json.is_null())
        };
        shown.filter_map(var).collect()
    }

    /// `game` is the one whose state this is.
    pub fn view(&self, game: &run::Game) -> View {
        let Self { rules, state, seat, .. } = *self;
        let copy = &mut game.clone();
        let revealed = Viewer::of(game, seat).revealed();
        let piles = self.words.piles.iter().filter(|(_, seat)| !state.table.absent.has(*seat));
        View {
            seat: if seat.is_none() { SPECTATOR } else { seat_id(rules, seat) }.to_owned(),
            turn: state.table.turn,
            active: seat_id(rules, state.table.active).to_owned(),
            vars: self.game_vars(),
            seats: state.present(rules).filter_map(|seat| self.worked_out(seat, copy)).collect(),
            zones: piles.map(|&pile| self.zone(pile, copy)).collect(),
            revealed: revealed.filter_map(|card| self.worked_out(card, copy)).collect(),
            outcome: game
                .is_over()
                .then(|| Outcome::of(rules, state, (&self.handles.seat_names, self.language()))),
            cursor: Default::default(),
        }
    }
}
