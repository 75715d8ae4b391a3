//! Expressions, worked out on a running game.

use onplay_engine::ids::Thing;
use onplay_engine::number;
use onplay_engine::pack::{self, Node};
use onplay_engine::problem::Problems;
use onplay_engine::query::{self, Extras};
use onplay_engine::run::{LinkedQuery, Rules};
use onplay_engine::script::Value;
use onplay_engine::types::Ty;

use crate::{Error, Game, Result};

/// The seats, after some names of the caller's.
struct Named<'a>(&'a Rules, &'a [(&'a str, Ty, Thing)]);

impl Extras for Named<'_> {
    fn name(&self, name: &str) -> Option<(Ty, i64)> {
        let given = self.1.iter().find(|(known, ..)| *known == name);
        let seat = || self.0.schema.seat(name).map(|seat| (Ty::SEAT, seat.into()));
        given.map(|&(_, ty, value)| (ty, value.into())).or_else(seat)
    }
}

pub(crate) fn compile(
    rules: &Rules,
    expression: &str,
    names: &[(&str, Ty, Thing)],
) -> Result<LinkedQuery> {
    let mut problems = Problems::default();
    let node = Node::from(pack::Value::Text(expression.to_owned()));
    let query = query::query(rules, &node, &Named(rules, names), None, &mut problems);
    query.ok_or_else(|| Error::invalid(problems.finish(&rules.files)))
}

/// `name` says what stands for something in the game.
pub(crate) fn to_json(
    rules: &Rules,
    value: Value,
    name: &impl Fn(Thing) -> serde_json::Value,
) -> serde_json::Value {
    match value {
        Value::Bool(flag) => flag.into(),
        Value::Int(whole) => whole.into(),
        Value::Decimal(millionths) => (millionths as f64 / number::SCALE as f64).into(),
        Value::Text(text) => text.into(),
        Value::Entity(entity) => name(entity.thing()),
        Value::Definition(at) => rules.schema.definitions[at.id()].id.as_str().into(),
        Value::List(items) => items.into_iter().map(|item| to_json(rules, item, name)).collect(),
        Value::Map(map) => {
            map.into_iter().map(|(key, at)| (key, to_json(rules, at, name))).collect()
        }
        _ => serde_json::Value::Null,
    }
}

impl Game {
    /// Works out an expression such as `p1.hp` or `p2.deck`, with the active seat as `self`. Seats
    /// and cards come as their ids. It sees everything, so it is for the host and not for a player.
    pub fn evaluate(&self, expression: &str) -> Result<serde_json::Value> {
        let rules = &self.rules.0;
        let state = self.now.engine.state();
        let id = |thing| {
            let definition = state.record(rules, thing).definition;
            rules.schema.definitions[definition].id.as_str().into()
        };
        let query = compile(rules, expression, &[])?;
        Ok(to_json(
            rules,
            self.engine_copy(Default::default()).probe().query(&query, state.table.active)?,
            &id,
        ))
    }
}
