//! The one order in which scripts meet a table's keys, whatever their addresses.

use std::cmp::Ordering;

use mlua::{Lua, Table, Value as LuaValue};
use rustc_hash::FxHashMap;

use crate::session::Session;
use crate::things::Thing;

#[derive(PartialEq, PartialOrd)]
enum Rank {
    Position(u64),
    Number(f64),
    Text(Vec<u8>),
    Truth(bool),
    Thing(Thing),
    Data(usize),
    /// A table or a function, by when it was made.
    Object(usize),
}

/// The table's keys in order; none for a plain list, which Luau walks in order by itself.
pub fn sorted_keys(lua: &Lua, session: &Session, table: &Table) -> mlua::Result<Option<Table>> {
    let mut keys = ranked_keys(lua, session, table, &LuaValue::Nil)?;
    let is_list = keys.iter().zip(1..).all(|(key, position)| key.0 == Rank::Position(position));
    if is_list && !table.has_metatable() {
        return Ok(None);
    }
    keys.sort_unstable_by(|a, b| compare(&a.0, &b.0));
    lua.create_sequence_from(keys.into_iter().map(|key| key.1)).map(Some)
}

/// The key that follows `previous`, which need no longer be in the table; the first after nil.
pub fn key_after(
    lua: &Lua,
    session: &Session,
    table: &Table,
    previous: &LuaValue,
) -> mlua::Result<LuaValue> {
    let mut keys = ranked_keys(lua, session, table, previous)?;
    let floor = if previous.is_nil() { None } else { keys.pop() };
    let later = keys.into_iter().filter(|key| floor.as_ref().is_none_or(|floor| key.0 > floor.0));
    Ok(later.min_by(|a, b| compare(&a.0, &b.0)).map_or(LuaValue::Nil, |key| key.1))
}

fn compare(a: &Rank, b: &Rank) -> Ordering {
    // A table's key is never NaN.
    a.partial_cmp(b).unwrap_or(Ordering::Equal)
}

/// The table's keys, and then `extra` unless it is nil.
fn ranked_keys(
    lua: &Lua,
    session: &Session,
    table: &Table,
    extra: &LuaValue,
) -> mlua::Result<Vec<(Rank, LuaValue)>> {
    let mut keys = Vec::new();
    let mut add = |key: LuaValue| {
        let rank = rank(&key);
        let length = if let Rank::Text(text) = &rank { text.len() } else { 0 };
        keys.push((rank, key));
        session.spend(lua, 4 + length as u64 / 16, 0)
    };
    table.for_each(|key, _: LuaValue| add(key))?;
    if !extra.is_nil() {
        add(extra.clone())?;
    }
    session.spend(lua, session.meter.cost_of_gaps(), 0)?;

    let mut ages: FxHashMap<usize, usize> = (keys.iter())
        .filter_map(|key| if let Rank::Object(address) = key.0 { Some((address, 0)) } else { None })
        .collect();
    if !ages.is_empty() {
        session.spend(lua, session.meter.births_in_call() as u64 / 8, 0)?;
        // An address may have been used before; its last use is the object that is there now.
        for (birth, address) in session.meter.births().iter().enumerate() {
            ages.entry(*address).and_modify(|age| *age = birth);
        }
        for (rank, _) in &mut keys {
            if let Rank::Object(address) = rank {
                *address = ages[address];
            }
        }
    }
    Ok(keys)
}

fn rank(key: &LuaValue) -> Rank {
    match key {
        LuaValue::Integer(position @ 1..) => Rank::Position(*position as u64),
        LuaValue::Integer(number) => Rank::Number(*number as f64),
        LuaValue::Number(number) => Rank::Number(*number),
        LuaValue::String(text) => Rank::Text(text.as_bytes().to_vec()),
        LuaValue::Boolean(truth) => Rank::Truth(*truth),
        _ => (Thing::of(key).map(Rank::Thing))
            .or_else(|| crate::data::index_of(key).map(Rank::Data))
            .unwrap_or_else(|| Rank::Object(key.to_pointer().addr())),
    }
}
