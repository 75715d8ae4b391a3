//! One value of any type, by name.
//!
//! A thing is `#12 pup` (a card in the game), `seat/p1`, `slot/board/3/p1` or `card/pup` (a definition).

use serde_json::Value;

use super::error::{Loaded, ensure};
use super::{Keys, SaveError};
use crate::rules::{AttrKind, Cell, DEFINITION_BASE, Ref, Ty};
use crate::state::State;
use crate::{number, spelling};

impl Keys<'_> {
    /// The record of the first card, which follows the seats and the slots.
    pub fn first_card(&self) -> Ref {
        let schema = &self.rules.schema;
        let seats = schema.seats.len() as Ref;
        let slots =
            schema.zones.iter().map(|zone| zone.slots * if zone.is_shared { 1 } else { seats });
        1 + seats + slots.sum::<Ref>()
    }

    pub fn seat_id(&self, seat: Ref) -> String {
        let seat = self.rules.schema.seats.get((seat as usize).wrapping_sub(1));
        seat.map_or_else(String::new, |seat| seat.id.clone())
    }

    pub fn seat(&self, id: &str) -> Loaded<Ref> {
        self.rules.schema.seat(id).ok_or_else(|| SaveError::gone("seat", id))
    }

    pub(super) fn zone(&self, id: &str) -> Loaded<u8> {
        self.rules.schema.zone(id).ok_or_else(|| SaveError::gone("zone", id))
    }

    pub(super) fn definition(&self, id: &str) -> Loaded<u32> {
        self.rules.schema.cards_by_id.get(id).copied().ok_or_else(|| SaveError::gone("card", id))
    }

    /// A slot by its number, from 1.
    pub(super) fn slot(&self, zone: u8, seat: Ref, number: u32) -> Loaded<Ref> {
        let zone = &self.rules.schema.zones[zone as usize];
        if !(1..=zone.slots).contains(&number) {
            return Err(SaveError::gone(&format!("slot {number} in"), &zone.id));
        }
        Ok(zone.first_slot + (zone.pile(seat) as u32 - zone.first_pile) * zone.slots + number - 1)
    }

    /// `definition` and `number` are those that a card had at the time.
    pub(super) fn thing_name(&self, thing: Ref, definition: u32, number: u32) -> String {
        let schema = &self.rules.schema;
        let id = &schema.definitions[definition as usize].id;
        if thing >= DEFINITION_BASE {
            let is_card = definition as usize >= schema.first_card;
            return format!("{}/{id}", if is_card { "card" } else { "printed" });
        } else if number != 0 {
            return format!("#{number} {id}");
        }
        let holding = schema.zones.iter().rfind(|zone| zone.slots != 0 && zone.first_slot <= thing);
        let Some(zone) = holding else { return format!("seat/{}", self.seat_id(thing)) };
        let place = thing - zone.first_slot;
        let seat = self.seat_id(place / zone.slots + 1);
        format!("slot/{}/{}/{seat}", zone.id, place % zone.slots + 1)
    }

    pub fn name(&self, state: &State, thing: Ref) -> String {
        let record = state.record(self.rules, thing);
        self.thing_name(thing, record.definition, record.number)
    }

    /// Anything but none.
    pub fn thing(&self, state: &State, name: &str) -> Loaded<Ref> {
        let schema = &self.rules.schema;
        let shown = || spelling::shorten(name);
        let nonsense = || SaveError::damaged(format!("`{}` is not the name of a thing", shown()));
        if let Some((number, id)) = name.strip_prefix('#').and_then(|rest| rest.split_once(' ')) {
            let number: std::num::NonZeroU32 = number.parse().map_err(|_| nonsense())?;
            let (card, wanted) = (state.numbered(number.get()), self.definition(id)?);
            let card = card.filter(|&card| state.records[card as usize].definition == wanted);
            return card
                .ok_or_else(|| SaveError::changed(format!("the game has no card `{}`", shown())));
        }
        match name.split_once('/').ok_or_else(nonsense)? {
            ("seat", id) => self.seat(id),
            ("card", id) => Ok(DEFINITION_BASE + self.definition(id)?),
            ("printed", id) => {
                let found = (1..schema.first_card).rfind(|&at| schema.definitions[at].id == id);
                Ok(DEFINITION_BASE + found.ok_or_else(|| SaveError::gone("seat", id))? as Ref)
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
    pub fn entity(&self, state: &State, name: &str) -> Loaded<Ref> {
        let thing = self.thing(state, name)?;
        ensure(thing < DEFINITION_BASE, "a definition stands for something in the game")?;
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
        found.map(|cell| cell as Cell).ok_or_else(|| SaveError::gone(what, key))
    }

    /// Where each of this turn's events has its fields, and which event it is.
    pub(super) fn happened<'s>(
        &'s self,
        state: &'s State,
    ) -> impl Iterator<Item = (usize, usize)> + 's {
        let mut at = 0;
        std::iter::from_fn(move || {
            let (start, event) = (at + 1, *state.history.get(at)? as usize);
            at = start + self.rules.schema.events[event].fields.len();
            Some((start, event))
        })
    }

    /// Of any type but a list.
    pub(super) fn encode(&self, state: &State, ty: Ty, value: i64) -> Value {
        let (rules, index) = (self.rules, value as usize);
        match ty {
            Ty::Int => value.into(),
            Ty::Decimal => number::format_decimal(value).into(),
            Ty::Bool => (value != 0).into(),
            _ if value == 0 => Value::Null,
            Ty::Text(_) => state.text(&rules.program.tables, value).into(),
            Ty::Thing(_) => self.name(state, value as Ref).into(),
            Ty::Stat | Ty::Status => self.cells().key(index).into(),
            Ty::Zone | Ty::CardType => rules.names().symbol_id(ty, value).into(),
            Ty::Ability => self.abilities().key(index).into(),
            Ty::Trigger => self.triggers().key(index).into(),
            Ty::Happened(event) => {
                self.happened(state).position(|found| found == (index, event.into())).into()
            }
            Ty::Error | Ty::Nothing | Ty::List(_) | Ty::Answers => Value::Null,
        }
    }

    /// Of any type but a list or text.
    pub(super) fn decode(&self, state: &State, ty: Ty, value: &Value) -> Loaded<i64> {
        let found = match (ty, value) {
            (Ty::Int, _) => value.as_i64(),
            (Ty::Decimal, Value::String(text)) if text.len() < 30 => number::parse_decimal(text),
            (Ty::Decimal, _) => value.as_i64().and_then(|whole| whole.checked_mul(number::SCALE)),
            (Ty::Bool, _) => value.as_bool().map(i64::from),
            (_, Value::Null) => Some(0),
            (Ty::Thing(_), Value::String(name)) => Some(self.thing(state, name)?.into()),
            (Ty::Stat, Value::String(key)) => Some(self.stat(key)?.into()),
            (Ty::Status, Value::String(key)) => Some(self.status(key)?.into()),
            (Ty::Zone, Value::String(id)) => Some(self.zone(id)?.into()),
            (Ty::CardType, Value::String(id)) => {
                let found = self.rules.names().symbol(ty, id, usize::MAX);
                Some(found.ok_or_else(|| SaveError::gone("card type", id))?)
            }
            (Ty::Ability, Value::String(key)) => Some(self.abilities().find(key)? as i64),
            (Ty::Trigger, Value::String(key)) => Some(self.triggers().find(key)? as i64),
            (Ty::Happened(event), _) => {
                let found = value.as_u64().and_then(|nth| self.happened(state).nth(nth as usize));
                found
                    .filter(|(_, found)| *found == usize::from(event))
                    .map(|(start, _)| start as i64)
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
