//! Things and values in a form that outlives the state, and how one seat reads them.

use onplay_engine::compiled::RecordId;
use onplay_engine::ids::{AbilityId, DefinitionId, Thing};
use onplay_engine::number;
use onplay_engine::run::Rules;
use onplay_engine::script;
use onplay_engine::state::State;
use onplay_engine::text::translation::Context;
use onplay_engine::types::Ty;
use serde::ser::SerializeTuple;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::{Handle, Known, SeatNames, Words, ability_id};

/// A seat, a slot or a card.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub(crate) struct Who {
    /// None for a card that has moved on since it left play, perhaps through a shuffle.
    pub identity: RecordId,
    pub definition: DefinitionId,
}

/// What a cell, a computed field or an event's field holds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Datum {
    Null,
    Bool(bool),
    Int(i64),
    /// In millionths.
    Decimal(i64),
    Thing(Who),
    Definition(DefinitionId),
    Text(Box<str>),
    List(Box<[Datum]>),
    Map(Box<[(String, Datum)]>),
}

/// One seat's names for things.
#[derive(Clone, Copy)]
pub(crate) struct Naming<'a> {
    pub rules: &'a Rules,
    pub words: &'a Words,
    pub known: &'a Known,
    pub seat_names: &'a SeatNames,
    pub seat: Thing,
}

/// As if derived, but inlined, since nearly every entry has one.
impl Serialize for Who {
    #[inline(always)]
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut fields = to.serialize_tuple(2)?;
        fields.serialize_element(&self.identity)?;
        fields.serialize_element(&self.definition)?;
        fields.end()
    }
}

impl Who {
    #[inline]
    pub fn of(state: &State, thing: Thing) -> Self {
        let Some(record) = state.records.get(thing) else { return Self::default() };
        let is_reached = !state.reach(thing).is_none();
        let identity = if is_reached { record.identity } else { RecordId::NONE };
        Self { identity, definition: record.definition }
    }
}

impl Datum {
    #[inline(always)]
    pub fn of(rules: &Rules, state: &State, ty: Ty, value: i64) -> Self {
        let thing = Thing::from_value(value);
        match ty {
            Ty::Int => Self::Int(value),
            Ty::Thing(_) if value != 0 && thing.as_definition().is_none() => {
                Self::Thing(Who::of(state, thing))
            }
            _ => Self::of_rarer(rules, state, ty, value),
        }
    }

    /// For what [`of`](Self::of) leaves.
    fn of_rarer(rules: &Rules, state: &State, ty: Ty, value: i64) -> Self {
        match ty {
            Ty::Decimal => Self::Decimal(value),
            Ty::Bool => Self::Bool(value != 0),
            _ if value == 0 => Self::Null,
            Ty::Listed => Self::Int(number::unlisted(value)),
            Ty::Stored(item) => Self::List(
                state
                    .stored(value)
                    .iter()
                    .map(|&at| Self::of(rules, state, item.ty(), at.into()))
                    .collect(),
            ),
            Ty::Text(_) => Self::Text(state.text(&rules.program.tables, value).into()),
            Ty::Thing(_) => {
                Thing::from_value(value).as_definition().map_or(Self::Null, Self::Definition)
            }
            Ty::Ability => Self::Text(ability_id(rules, AbilityId::from_value(value)).into()),
            _ => rules.names().symbol_id(ty, value).map_or(Self::Null, |id| Self::Text(id.into())),
        }
    }

    pub fn of_result(state: &State, value: script::Value) -> Self {
        use script::Value::*;
        match value {
            Bool(flag) => Self::Bool(flag),
            Int(whole) => Self::Int(whole),
            Decimal(millionths) => Self::Decimal(millionths),
            Text(text) => Self::Text(text.into()),
            Entity(entity) => Self::Thing(Who::of(state, entity.thing())),
            Definition(definition) => Self::Definition(definition.id()),
            List(items) => {
                Self::List(items.into_iter().map(|item| Self::of_result(state, item)).collect())
            }
            Map(map) => Self::Map(
                map.into_iter().map(|(key, item)| (key, Self::of_result(state, item))).collect(),
            ),
            _ => Self::Null,
        }
    }

    /// 0 for anything but a whole number.
    pub fn whole(&self) -> i64 {
        if let Self::Int(whole) = *self { whole } else { 0 }
    }

    /// Whether it names something in the game, also as an item.
    pub fn names_any(&self) -> bool {
        matches!(self, Self::Thing(_))
            || matches!(self, Self::List(items) if items.iter().any(Self::names_any))
    }

    pub fn who(&self) -> Option<Who> {
        if let Self::Thing(who) = *self { Some(who) } else { None }
    }
}

impl<'a> Naming<'a> {
    /// None for what the seat does not see.
    #[inline]
    pub fn handle(&self, who: Who) -> Option<Handle> {
        match self.words.fixture(who.identity) {
            Some(fixture) => Some(fixture.handle.clone()),
            None => self.known.number(who.identity).map(Handle::of_card),
        }
    }

    /// Of something that the seat sees.
    pub fn name(&self, who: Who) -> &'a str {
        match self.words.fixture(who.identity) {
            Some(fixture) => match self.seat_names.given(who.identity.thing()) {
                Some(given) => self.words.language().name(Context::Seat, given),
                None => &fixture.name,
            },
            None => &self.words.printed(self.rules, who.definition).name,
        }
    }

    /// [`json`](Self::json), in the memory of `value`.
    pub fn put_json(&self, datum: &Datum, value: &mut Value) {
        match (datum.who().and_then(|who| self.handle(who)), value) {
            (Some(handle), Value::String(text)) => handle.as_str().clone_into(text),
            (_, value) => *value = self.json(datum),
        }
    }

    pub fn json(&self, datum: &Datum) -> Value {
        match datum {
            Datum::Null => Value::Null,
            &Datum::Bool(flag) => flag.into(),
            &Datum::Int(whole) => whole.into(),
            &Datum::Decimal(millionths) => (millionths as f64 / number::SCALE as f64).into(),
            &Datum::Thing(who) => self.handle(who).map(String::from).into(),
            &Datum::Definition(at) => self.rules.schema.definitions[at].id.as_str().into(),
            Datum::Text(text) => (**text).into(),
            Datum::List(items) => items.iter().map(|item| self.json(item)).collect(),
            Datum::Map(map) => map.iter().map(|(key, at)| (key.clone(), self.json(at))).collect(),
        }
    }
}
