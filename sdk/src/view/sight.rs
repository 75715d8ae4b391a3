//! The state, as one seat may read it.

use onplay_engine::ids::{AbilityId, Thing, ZoneId};
use onplay_engine::kinds::Traits;
use onplay_engine::knowledge::Viewer;
use onplay_engine::run::Rules;
use onplay_engine::schema::Holder;
use onplay_engine::state::{Rng, State, slots_of};
use onplay_engine::types::Ty;
use onplay_engine::{number, run};
use serde_json::Value;

use super::{Handle, Handles, Place, View, Zone};
use crate::Outcome;
use crate::rules::seat_id;
use crate::view;

#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub rules: &'a Rules,
    pub state: &'a State,
    pub handles: &'a Handles,
    pub seat: Thing,
}

/// Each pile as its zone and seat, in the order of a view's zones.
pub(super) fn piles(rules: &Rules) -> impl Iterator<Item = (ZoneId, Thing)> {
    rules.schema.zones.with_ids().skip(1).flat_map(move |(zone, def)| {
        let piles = if def.is_shared { 1 } else { rules.schema.seats.len() };
        State::seats(rules).take(piles).map(move |seat| (zone, seat))
    })
}

pub(crate) fn ability_id(rules: &Rules, ability: AbilityId) -> String {
    let written = &rules.schema.abilities[ability];
    match written.holder {
        // Rules are named for messages: "the action `play`".
        Holder::Rule(_) => {
            let name = rules.describe_ability(ability);
            format!("rule/{}", name.trim_start_matches("the ").replace('`', "").replace(' ', "/"))
        }
        _ => written.id.clone().unwrap_or_else(|| rules.ability_key(ability)),
    }
}

pub(crate) fn ability_text(rules: &Rules, ability: AbilityId) -> String {
    let card = rules.schema.abilities[ability].card();
    rules.wording().ability(ability, card)
}

impl View {
    pub(crate) fn of(game: &run::Game, handles: &Handles, seat: Thing) -> Self {
        let sight = Sight { rules: game.rules(), state: game.state(), handles, seat };
        // Whatever a field rolls, it must not be the game's next roll.
        let mut copy = game.clone();
        copy.state_mut().rng = Rng::default();
        let mut thing = |thing| sight.worked_out(thing, &mut copy);
        Self {
            revealed: Viewer::of(game, seat).revealed().filter_map(&mut thing).collect(),
            outcome: game.is_over().then(|| Outcome::of(sight.rules, sight.state)),
            ..sight.view(&mut thing)
        }
    }
}

impl Sight<'_> {
    pub(super) fn viewer(&self) -> Viewer<'_> {
        Viewer::new(self.rules, self.state, self.seat)
    }

    /// None for what the seat does not see.
    pub fn handle(&self, thing: Thing) -> Option<Handle> {
        let record = self.state.records.get(thing)?;
        if record.is(Traits::SEAT) {
            Some(seat_id(self.rules, thing).into())
        } else if record.is(Traits::SLOT) {
            let Place { zone, seat, .. } = self.place(record.zone, record.owner());
            let seat = seat.map(|seat| seat + ".").unwrap_or_default();
            Some(format!("{seat}{zone}[{}]", self.slot_number(thing)).into())
        } else if self.state.reach(thing).is_none() {
            // It has moved on since it left play, perhaps through a shuffle.
            None
        } else {
            self.handles.number(self.seat, record.identity).map(|at| format!("#{at}").into())
        }
    }

    pub fn find(&self, handle: &Handle) -> Option<Thing> {
        let mut live = self.state.things().filter(|&at| self.state.is_live(at));
        live.find(|&thing| self.handle(thing).as_ref() == Some(handle))
    }

    /// Whether it is a card in the game that the seat does not see.
    pub fn is_hidden(&self, thing: Thing) -> bool {
        !thing.is_none() && thing.as_definition().is_none() && self.handle(thing).is_none()
    }

    fn slot_number(&self, slot: Thing) -> u32 {
        let zone = &self.rules.schema.zones[self.state.records[slot].zone];
        (slot.raw() - zone.first_slot.raw()) % zone.slots + 1
    }

    pub fn name(&self, thing: Thing) -> String {
        let record = self.state.record(self.rules, thing);
        match self.rules.schema.card_entry(record.definition) {
            _ if self.is_hidden(thing) => "a hidden card".to_owned(),
            Some(entry) => self.rules.wording().card_name(entry),
            None if record.is(Traits::SEAT) => {
                self.rules.schema.seats[thing.seat_entry()].name.clone()
            }
            None if record.is(Traits::SLOT) => format!("Slot {}", self.slot_number(thing)),
            None => "nothing".to_owned(),
        }
    }

    pub(super) fn place(&self, zone: ZoneId, seat: Thing) -> Place {
        let zone = &self.rules.schema.zones[zone];
        let seat = (!zone.is_shared).then(|| seat_id(self.rules, seat).to_owned());
        Place { zone: zone.id.clone(), seat, index: None }
    }

    /// A cell's or an event field's content.
    pub(crate) fn value(&self, ty: Ty, value: i64) -> Value {
        match ty {
            Ty::Int => value.into(),
            Ty::Decimal => (value as f64 / number::SCALE as f64).into(),
            Ty::Bool => (value != 0).into(),
            _ if value == 0 => Value::Null,
            Ty::Text(_) => self.state.text(&self.rules.program.tables, value).into(),
            Ty::Thing(_) if Thing::from_value(value).as_definition().is_none() => {
                self.handle(Thing::from_value(value)).map(String::from).into()
            }
            Ty::Ability => ability_id(self.rules, AbilityId::from_value(value)).into(),
            _ => self.rules.names().symbol_id(ty, value).into(),
        }
    }

    pub(super) fn pile(&self, (zone, seat): (ZoneId, Thing)) -> &[Thing] {
        self.state.piles.get(self.rules.schema.zones[zone].pile(seat))
    }

    pub(super) fn is_open(&self, card: Thing) -> bool {
        self.viewer().is_open(card)
    }

    pub(super) fn zone(
        &self,
        (zone, seat): (ZoneId, Thing),
        thing: &mut impl FnMut(Thing) -> Option<view::Thing>,
    ) -> Zone {
        let def = &self.rules.schema.zones[zone];
        let cards = self.pile((zone, seat));
        let slots = slots_of(def, def.pile(seat));
        let Place { zone: id, seat, .. } = self.place(zone, seat);
        let open = cards.iter().copied().filter(|&card| self.is_open(card));
        Zone {
            id,
            seat,
            count: cards.len(),
            cards: open.filter_map(&mut *thing).collect(),
            slots: slots.filter_map(thing).collect(),
        }
    }

    pub(super) fn view(&self, thing: &mut impl FnMut(Thing) -> Option<view::Thing>) -> View {
        View {
            seat: seat_id(self.rules, self.seat).to_owned(),
            turn: self.state.table.turn,
            active: seat_id(self.rules, self.state.table.active).to_owned(),
            seats: State::seats(self.rules).filter_map(&mut *thing).collect(),
            zones: piles(self.rules).map(|pile| self.zone(pile, thing)).collect(),
            revealed: Vec::new(),
            outcome: None,
        }
    }
}
