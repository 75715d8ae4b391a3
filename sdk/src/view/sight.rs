//! The state, as one seat may read it.

use onplay_engine::knowledge::Viewer;
use onplay_engine::number;
use onplay_engine::rules::{DEFINITION_BASE, Holder, Ref, Rules, Ty, kind};
use onplay_engine::run;
use onplay_engine::state::{Rng, State};
use serde_json::Value;

use super::{Handle, Handles, Place, Thing, View, Zone};
use crate::Outcome;
use crate::rules::seat_id;

#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub rules: &'a Rules,
    pub state: &'a State,
    pub handles: &'a Handles,
    pub seat: Ref,
}

/// Each pile as its zone and seat, in the order of a view's zones.
pub(super) fn piles(rules: &Rules) -> impl Iterator<Item = (usize, Ref)> {
    let seats = rules.schema.seats.len() as Ref;
    let zones = rules.schema.zones.iter().enumerate().skip(1);
    zones.flat_map(move |(zone, def)| {
        (1..=if def.is_shared { 1 } else { seats }).map(move |seat| (zone, seat))
    })
}

pub(crate) fn ability_id(rules: &Rules, ability: u32) -> String {
    let code = &rules.program.abilities[ability as usize];
    match &code.holder {
        // Rules are named for messages: "the action `play`".
        Holder::Rule(name) => {
            format!("rule/{}", name.trim_start_matches("the ").replace('`', "").replace(' ', "/"))
        }
        _ => code.id.clone().unwrap_or_else(|| rules.ability_key(ability)),
    }
}

pub(crate) fn ability_text(rules: &Rules, ability: u32) -> String {
    let card = match rules.program.abilities[ability as usize].holder {
        Holder::Card(card) => Some(card),
        _ => None,
    };
    rules.ability_def(ability).map(|def| rules.wording().ability(def, card)).unwrap_or_default()
}

impl View {
    pub(crate) fn of(game: &run::Game, handles: &Handles, seat: Ref) -> Self {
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
    pub fn handle(&self, thing: Ref) -> Option<Handle> {
        let record = self.state.records.get(thing as usize)?;
        if record.is(kind::SEAT) {
            Some(seat_id(self.rules, thing).into())
        } else if record.is(kind::SLOT) {
            let Place { zone, seat, .. } = self.place(record.zone.into(), record.owner());
            let seat = seat.map(|seat| seat + ".").unwrap_or_default();
            Some(format!("{seat}{zone}[{}]", self.slot_number(thing)).into())
        } else if self.state.reach(thing) == 0 {
            // It has moved on since it left play, perhaps through a shuffle.
            None
        } else {
            self.handles.number(self.seat, record.identity).map(|at| format!("#{at}").into())
        }
    }

    pub fn find(&self, handle: &Handle) -> Option<Ref> {
        let mut live = (1..self.state.records.len() as Ref).filter(|&at| self.state.is_live(at));
        live.find(|&thing| self.handle(thing).as_ref() == Some(handle))
    }

    /// Whether it is a card in the game that the seat does not see.
    pub fn is_hidden(&self, thing: Ref) -> bool {
        thing != 0 && thing < DEFINITION_BASE && self.handle(thing).is_none()
    }

    fn slot_number(&self, slot: Ref) -> u32 {
        let zone = &self.rules.schema.zones[self.state.records[slot as usize].zone as usize];
        (slot - zone.first_slot) % zone.slots + 1
    }

    pub fn name(&self, thing: Ref) -> String {
        let record = self.state.record(self.rules, thing);
        match self.rules.card_entry(record.definition) {
            _ if self.is_hidden(thing) => "a hidden card".to_owned(),
            Some(entry) => self.rules.wording().card_name(entry),
            None if record.is(kind::SEAT) => {
                self.rules.schema.seats[thing as usize - 1].name.clone()
            }
            None if record.is(kind::SLOT) => format!("Slot {}", self.slot_number(thing)),
            None => "nothing".to_owned(),
        }
    }

    pub(super) fn place(&self, zone: usize, seat: Ref) -> Place {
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
            Ty::Thing(_) if value < DEFINITION_BASE.into() => {
                self.handle(value as Ref).map(String::from).into()
            }
            Ty::Ability => ability_id(self.rules, value as u32).into(),
            _ => self.rules.names().symbol_id(ty, value).into(),
        }
    }

    pub(super) fn pile(&self, (zone, seat): (usize, Ref)) -> &[Ref] {
        self.state.piles.get(self.rules.schema.zones[zone].pile(seat))
    }

    pub(super) fn is_open(&self, card: Ref) -> bool {
        self.viewer().is_open(card)
    }

    pub(super) fn zone(
        &self,
        (zone, seat): (usize, Ref),
        thing: &mut impl FnMut(Ref) -> Option<Thing>,
    ) -> Zone {
        let (def, cards) = (&self.rules.schema.zones[zone], self.pile((zone, seat)));
        let first = def.first_slot + (def.pile(seat) as u32 - def.first_pile) * def.slots;
        let Place { zone: id, seat, .. } = self.place(zone, seat);
        let open = cards.iter().copied().filter(|&card| self.is_open(card));
        Zone {
            id,
            seat,
            count: cards.len(),
            cards: open.filter_map(&mut *thing).collect(),
            slots: (first..first + def.slots).filter_map(thing).collect(),
        }
    }

    pub(super) fn view(&self, thing: &mut impl FnMut(Ref) -> Option<Thing>) -> View {
        View {
            seat: seat_id(self.rules, self.seat).to_owned(),
            turn: self.state.table.turn,
            active: seat_id(self.rules, self.state.table.active).to_owned(),
            seats: State::seats_from(self.rules, 1).filter_map(&mut *thing).collect(),
            zones: piles(self.rules).map(|pile| self.zone(pile, thing)).collect(),
            revealed: Vec::new(),
            outcome: None,
        }
    }
}
