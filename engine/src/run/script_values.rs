//! Between what registers hold and what scripts see.

use super::{List, Run};
use crate::ids::{AbilityId, DefinitionId, Thing};
use crate::kinds::Kinds;
use crate::number::{self, SCALE};
use crate::program::{Read, Reg};
use crate::script::{DefinitionRef, EntityRef, Value};
use crate::spelling;
use crate::types::{Item, Ty};

fn describe(value: &Value) -> String {
    match value {
        Value::None => "nil".into(),
        Value::Bool(flag) => format!("`{flag}`"),
        Value::Int(_) | Value::Decimal(_) => "a number".into(),
        Value::Text(text) => format!("the text \"{}\"", spelling::shorten(text)),
        Value::Entity(EntityRef::GAME) => "the game".into(),
        Value::Entity(_) => "an entity".into(),
        Value::Definition(_) => "a card's definition".into(),
        Value::List(_) | Value::Map(_) => "a table".into(),
    }
}

impl Run<'_> {
    pub(super) fn to_script(&self, ty: Ty, value: i64) -> Value {
        let rules = self.rules;
        let state = &self.machine.state;
        match ty {
            Ty::Int => Value::Int(value),
            Ty::Listed => Value::Int(number::unlisted(value)),
            Ty::Stored(item) => Value::List(
                state
                    .stored(value)
                    .iter()
                    .map(|&at| self.to_script(item.ty(), at.into()))
                    .collect(),
            ),
            Ty::Decimal if value % SCALE == 0 => Value::Int(value / SCALE),
            Ty::Decimal => Value::Decimal(value),
            Ty::Bool => Value::Bool(value != 0),
            Ty::Text(None) => Value::Text(state.text(self.tables, value).to_owned()),
            Ty::List(item) => {
                let items = self
                    .machine
                    .items(List::from_value(value))
                    .iter()
                    .filter(|&&item| !item.is_none());
                Value::List(items.map(|&at| self.to_script(item.ty(), at.into())).collect())
            }
            _ if value == 0 => Value::None,
            Ty::Text(_) => Value::Text(state.text(self.tables, value).to_owned()),
            Ty::Game => Value::Entity(EntityRef::GAME),
            Ty::Thing(_) => match Thing::from_value(value).as_definition() {
                Some(definition) => Value::Definition(DefinitionRef(definition.raw())),
                None => Value::Entity(EntityRef::of(Thing::from_value(value))),
            },
            Ty::Ability => {
                let ability = &rules.schema.abilities[AbilityId::from_value(value)];
                Value::Text(ability.id.clone().unwrap_or_else(|| ability.key(&rules.catalog)))
            }
            Ty::Happened(event) => {
                let fields =
                    rules.schema.events[event].fields.iter().zip(&state.history[value as usize..]);
                Value::Map(
                    fields
                        .map(|((name, ty), &value)| (name.clone(), self.to_script(*ty, value)))
                        .collect(),
                )
            }
            _ => rules
                .names()
                .symbol_id(ty, value)
                .map_or(Value::None, |id| Value::Text(id.to_owned())),
        }
    }

    /// A thing, as the script at work follows it.
    pub(super) fn thing_from_script(&self, value: &Value) -> Result<Thing, String> {
        let state = &self.machine.state;
        match *value {
            Value::None => Ok(Thing::NONE),
            Value::Entity(EntityRef(thing)) if (thing as usize) < state.records.len() => Ok(state
                .follow(
                    Thing::new(thing),
                    self.machine.frame.activation,
                    self.departures_before_script,
                )),
            Value::Definition(DefinitionRef(at))
                if (at as usize) < self.rules.schema.definitions.len() =>
            {
                Ok(Thing::of_definition(DefinitionId::new(at)))
            }
            _ => Err(format!("expected an entity, found {}", describe(value))),
        }
    }

    /// `level` is where the script's names are looked up.
    pub(super) fn script_to(&mut self, ty: Ty, value: &Value, level: usize) -> Result<i64, String> {
        let rules = self.rules;
        let names = self.rules.names();
        let wrong = || format!("expected {}, found {}", ty.describe(), describe(value));
        Ok(match (ty, value) {
            (Ty::Nothing | Ty::Error, _) => 0,
            (Ty::Listed, _) => number::listed(self.script_to(Ty::Int, value, level)?)
                .ok_or("a number is too large for a list")?,
            (Ty::Stored(item), _) => {
                let list = List::from_value(self.script_to(Ty::List(item), value, level)?);
                let items = self.machine.items(list).to_vec();
                self.machine
                    .state
                    .store(items)
                    .map_err(|excess| super::Fault::from(excess).message().to_owned())?
            }
            (Ty::Int, Value::Int(number)) => *number,
            (Ty::Int, Value::Decimal(number)) => number::floor(*number),
            (Ty::Decimal, Value::Int(number)) => {
                number.checked_mul(SCALE).ok_or("a number overflows")?
            }
            (Ty::Decimal, Value::Decimal(number)) => *number,
            (Ty::Bool, Value::Bool(flag)) => (*flag).into(),
            (Ty::Int | Ty::Decimal | Ty::Bool, _) => return Err(wrong()),
            (_, Value::None) => 0,
            (Ty::Text(Some(set)), Value::Text(word))
                if !rules.schema.word_sets[set].contains(word) =>
            {
                return Err(names.unknown_symbol(ty, word, level));
            }
            (Ty::Text(_), Value::Text(text)) => self.machine.state.intern(self.tables, text),
            (Ty::Thing(kinds), Value::Entity(_) | Value::Definition(_)) => {
                let thing = self.thing_from_script(value)?;
                match (thing.as_definition().is_some(), kinds.contains(Kinds::DEFINITION)) {
                    (true, false) => return Err(wrong()),
                    (false, true) if !ty.is_entity() => {
                        self.machine.state.read(rules, Read::Definition, thing)
                    }
                    _ => thing.into(),
                }
            }
            (Ty::Thing(kinds), _) if !kinds.contains(Kinds::DEFINITION) => return Err(wrong()),
            (Ty::Ability, Value::Text(name)) => {
                let source = Thing::from_value(*self.machine.reg(Reg::SELF));
                let card =
                    rules.schema.card_entry(self.machine.state.record(rules, source).definition);
                names
                    .ability(name, card, level)
                    .ok_or_else(|| names.unknown_symbol(ty, name, level))?
                    .into()
            }
            (Ty::List(item), Value::List(values)) => {
                let items = self.items_from_script(item, values, level)?;
                self.machine.make_list(items).value()
            }
            (Ty::List(item), Value::Entity(_) | Value::Definition(_)) => {
                self.script_to(Ty::List(item), &Value::List(vec![value.clone()]), level)?
            }
            (Ty::Answers, Value::List(answers)) => {
                let mut all = Vec::new();
                for answer in answers {
                    let picks = if let Value::List(picks) = answer {
                        picks
                    } else {
                        std::slice::from_ref(answer)
                    };
                    all.extend(self.items_from_script(Item::Thing(Kinds::all()), picks, level)?);
                    // A flat list is one answer.
                    all.extend(matches!(answer, Value::List(_)).then_some(Thing::NONE));
                }
                self.machine.make_list(all).value()
            }
            (Ty::List(_) | Ty::Answers | Ty::Happened(_), _) => return Err(wrong()),
            (_, Value::Text(name)) => names
                .symbol(ty, name, level)
                .ok_or_else(|| names.unknown_symbol(ty, name, level))?,
            _ => return Err(wrong()),
        })
    }

    fn items_from_script(
        &mut self,
        item: Item,
        values: &[Value],
        level: usize,
    ) -> Result<Vec<Thing>, String> {
        let present = values.iter().filter(|value| **value != Value::None);
        present
            .map(|value| self.script_to(item.ty(), value, level).map(Thing::from_value))
            .collect()
    }
}
