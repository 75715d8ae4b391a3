//! One value of any type, by name.
//!
//! A thing is `#12 pup` (a card in the game), `seat/p1`, `slot/board/3/p1` or `card/pup` (a definition).

use serde_json::Value;

use super::error::{Loaded, ensure};
use super::{Keys, SaveError};
use crate::ids::{AbilityId, Cell, DefinitionId, Thing, TriggerId, ZoneId};
use crate::schema::{AttrKind, Names, SPECTATOR};
use crate::state::{Seats, State, slots_of};
use crate::types::Ty;
use crate::{number, spelling};

/// Longer than any decimal that fits, and short enough that reading one cannot overflow.
const DECIMAL_CHARS: usize = 30;

impl Keys<'_> {
    /// The record of the first card, which follows the seats and the slots.
    pub fn first_card(&self) -> Thing {
        let schema = &self.rules.schema;
        let seats = schema.seats.len() as u32;
        let slots =
            schema.zones.iter().map(|zone| zone.slots * if zone.is_shared { 1 } else { seats });
        Thing::new(1 + seats + slots.sum::<u32>())
    }

    pub fn seat_id(&self, seat: Thing) -> String {
        let seat = self.rules.schema.seats.get(seat.seat_entry());
        seat.map_or_else(String::new, |seat| seat.id.clone())
    }

    pub fn seat(&self, id: &str) -> Loaded<Thing> {
        self.rules.schema.seat(id).ok_or_else(|| SaveError::gone("seat", id))
    }

    /// Who sees something. Everyone, which takes in onlookers, is the spectator's name.
    pub(super) fn seer_ids(&self, seers: Seats) -> Vec<String> {
        if seers == Seats::EVERYONE {
            return vec![SPECTATOR.to_owned()];
        }
        State::seats(self.rules)
            .filter(|&seat| seers.has(seat))
            .map(|at| self.seat_id(at))
            .collect()
    }

    pub(super) fn seers(&self, ids: &[String]) -> Loaded<Seats> {
        match ids {
            [only] if only == SPECTATOR => Ok(Seats::EVERYONE),
            _ => ids.iter().map(|id| self.seat(id)).collect(),
        }
    }

    /// None for none.
    pub(super) fn some_seat(&self, id: &Option<String>) -> Loaded<Thing> {
        id.as_ref().map_or(Ok(Thing::NONE), |id| self.seat(id))
    }

    pub(super) fn zone(&self, id: &str) -> Loaded<ZoneId> {
        self.rules.schema.zone(id).ok_or_else(|| SaveError::gone("zone", id))
    }

    pub(super) fn definition(&self, id: &str) -> Loaded<DefinitionId> {
        self.rules.schema.cards_by_id.get(id).copied().ok_or_else(|| SaveError::gone("card", id))
    }

    /// A slot by its number, from 1.
    pub(super) fn slot(&self, zone: ZoneId, seat: Thing, number: u32) -> Loaded<Thing> {
        let zone = &self.rules.schema.zones[zone];
        let slot =
            number.checked_sub(1).and_then(|at| slots_of(zone, zone.pile(seat)).nth(at as usize));
        slot.ok_or_else(|| SaveError::gone(&format!("slot {number} in"), &zone.id))
    }

    /// `definition` and `number` are those that a card had at the time.
    pub(super) fn thing_name(&self, thing: Thing, definition: DefinitionId, number: u32) -> String {
        let schema = &self.rules.schema;
        let id = &schema.definitions[definition].id;
        if thing.as_definition().is_some() {
            let is_card = definition >= schema.first_card;
            return format!("{}/{id}", if is_card { "card" } else { "printed" });
        } else if number != 0 {
            return format!("#{number} {id}");
        }
        let holding = schema.zones.iter().rfind(|zone| zone.slots != 0 && zone.first_slot <= thing);
        let Some(zone) = holding else { return format!("seat/{}", self.seat_id(thing)) };
        let place = thing.raw() - zone.first_slot.raw();
        let seat = self.seat_id(Thing::new(place / zone.slots + 1));
        format!("slot/{}/{}/{seat}", zone.id, place % zone.slots + 1)
    }

    pub fn name(&self, state: &State, thing: Thing) -> String {
        let record = state.record(self.rules, thing);
        self.thing_name(thing, record.definition, record.number)
    }

    /// Anything but none.
    pub fn thing(&self, state: &State, name: &str) -> Loaded<Thing> {
        let schema = &self.rules.schema;
        let shown = || spelling::shorten(name);
        let nonsense = || SaveError::damaged(format!("`{}` is not the name of a thing", shown()));
        if let Some((number, id)) = name.strip_prefix('#').and_then(|rest| rest.split_once(' ')) {
            let number: std::num::NonZeroU32 = number.parse().map_err(|_| nonsense())?;
            let card = state.numbered(number.get());
            let wanted = self.definition(id)?;
            let card = card.filter(|&card| state.records[card].definition == wanted);
            return card
                .ok_or_else(|| SaveError::changed(format!("the game has no card `{}`", shown())));
        }
        match name.split_once('/').ok_or_else(nonsense)? {
            ("seat", id) => self.seat(id),
            ("card", id) => Ok(Thing::of_definition(self.definition(id)?)),
            ("printed", id) => {
                let found = (1..schema.first_card.index())
                    .map(DefinitionId::from_index)
                    .rfind(|&at| schema.definitions[at].id == id);
                Ok(Thing::of_definition(found.ok_or_else(|| SaveError::gone("seat", id))?))
            }
            ("slot", rest) => {
                let (zone, rest) = rest.split_once('/').ok_or_else(nonsense)?;
                let (number, seat) = rest.split_once('/').ok_or_else(nonsense)?;
                self.slot(
                    self.zone(zone)?,
                    self.seat(seat)?,
                    number.parse().map_err(|_| nonsense())?,
                )
            }
            _ => Err(nonsense()),
        }
    }

    /// A seat, a slot or a card in the game.
    pub fn entity(&self, state: &State, name: &str) -> Loaded<Thing> {
        let thing = self.thing(state, name)?;
        ensure(thing.as_definition().is_none(), "a definition stands for something in the game")?;
        Ok(thing)
    }

    pub(super) fn stat(&self, key: &str) -> Loaded<Cell> {
        self.cell(key, "stat", |kind| matches!(kind, AttrKind::Stat | AttrKind::PoolMax(_)))
    }

    pub(super) fn status(&self, key: &str) -> Loaded<Cell> {
        self.cell(key, "status", |kind| kind == AttrKind::Status)
    }

    pub(super) fn cell(
        &self,
        key: &str,
        what: &str,
        fits: impl Fn(AttrKind) -> bool,
    ) -> Loaded<Cell> {
        let found = self.cells().find(key).ok();
        let found = found.filter(|&cell| fits(self.rules.schema.attrs[cell].kind));
        found.ok_or_else(|| SaveError::gone(what, key))
    }

    /// Of any type but a list.
    pub(super) fn encode(&self, state: &State, ty: Ty, value: i64) -> Value {
        let rules = self.rules;
        match ty {
            Ty::Int => value.into(),
            Ty::Decimal => number::format_decimal(value).into(),
            Ty::Bool => (value != 0).into(),
            Ty::Listed if value != 0 => number::unlisted(value).into(),
            Ty::Stored(item) => state
                .stored(value)
                .iter()
                .map(|&at| self.encode(state, item.ty(), at.into()))
                .collect(),
            _ if value == 0 => Value::Null,
            Ty::Text(_) => state.text(&rules.program.tables, value).into(),
            Ty::Thing(_) | Ty::Game => self.name(state, Thing::from_value(value)).into(),
            Ty::Stat | Ty::Status => self.cells().key(Cell::from_value(value)).into(),
            Ty::Zone | Ty::CardType | Ty::Tag => rules.names().symbol_id(ty, value).into(),
            Ty::Ability => self.abilities().key(AbilityId::from_value(value)).into(),
            Ty::Trigger => self.triggers().key(TriggerId::from_value(value)).into(),
            Ty::Happened(event) => state
                .past_events(rules)
                .position(|past| past.event == event && past.first_field() as i64 == value)
                .into(),
            Ty::Error | Ty::Nothing | Ty::Listed | Ty::List(_) | Ty::Answers => Value::Null,
        }
    }

    /// Of any type but a list, or a text that may be made up.
    pub(super) fn decode(&self, state: &State, ty: Ty, value: &Value) -> Loaded<i64> {
        let found = match (ty, value) {
            (Ty::Int, _) => value.as_i64(),
            (Ty::Decimal, Value::String(text)) if text.len() < DECIMAL_CHARS => {
                number::parse_decimal(text)
            }
            (Ty::Decimal, _) => value.as_i64().and_then(|whole| whole.checked_mul(number::SCALE)),
            (Ty::Bool, _) => value.as_bool().map(i64::from),
            (_, Value::Null) => Some(0),
            (Ty::Listed, _) => value.as_i64().and_then(number::listed),
            (Ty::Game, _) => Some(State::FIRST_SEAT.into()),
            (Ty::Text(Some(set)), Value::String(word))
                if self.rules.schema.word_sets[set].contains(word) =>
            {
                self.rules.program.tables.texts.find(word).map(|text| text.value())
            }
            (Ty::Thing(_), Value::String(name)) => Some(self.thing(state, name)?.into()),
            (Ty::Stat, Value::String(key)) => Some(self.stat(key)?.into()),
            (Ty::Status, Value::String(key)) => Some(self.status(key)?.into()),
            (Ty::Zone, Value::String(id)) => Some(self.zone(id)?.into()),
            (Ty::CardType | Ty::Tag, Value::String(id)) => {
                let found = self.rules.names().symbol(ty, id, Names::TOP);
                Some(found.ok_or_else(|| {
                    SaveError::gone(if ty == Ty::Tag { "tag" } else { "card type" }, id)
                })?)
            }
            (Ty::Ability, Value::String(key)) => Some(self.abilities().find(key)?.value()),
            (Ty::Trigger, Value::String(key)) => Some(self.triggers().find(key)?.value()),
            (Ty::Happened(event), _) => {
                let found =
                    value.as_u64().and_then(|nth| state.past_events(self.rules).nth(nth as usize));
                found.filter(|past| past.event == event).map(|past| past.first_field() as i64)
            }
            _ => None,
        };
        found.ok_or_else(|| misfit(ty, value))
    }
}

pub(super) fn misfit(ty: Ty, value: &Value) -> SaveError {
    let value = spelling::shorten(&value.to_string());
    SaveError::changed(format!("the pack takes {} here, not {value}", ty.describe()))
}
