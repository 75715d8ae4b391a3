//! Values on their way between the game and a script.

use mlua::{Lua, Table, Value as LuaValue};
use onplay_engine::script::Value;

use crate::limits::{TABLE_DEPTH, WHOLE_NUMBER};
use crate::session::{Session, kind_of};
use crate::things::Thing;

const MILLION: f64 = 1e6;

pub fn to_lua(lua: &Lua, session: &Session, value: &Value) -> mlua::Result<LuaValue> {
    build(lua, session, value, false)
}

/// The value with every table in it read-only.
pub fn to_frozen(lua: &Lua, session: &Session, value: &Value) -> mlua::Result<LuaValue> {
    build(lua, session, value, true)
}

fn build(lua: &Lua, session: &Session, value: &Value, frozen: bool) -> mlua::Result<LuaValue> {
    let table = match value {
        Value::None => return Ok(LuaValue::Nil),
        Value::Bool(truth) => return Ok(LuaValue::Boolean(*truth)),
        // Data is loaded whole, so one huge number in it must not stop the scripts that never read it.
        Value::Int(number) if !frozen && number.unsigned_abs() > WHOLE_NUMBER as u64 => {
            return Err(session.fail(lua, format!("{number} is out of range for a script")));
        }
        Value::Int(number) => return Ok(LuaValue::Number(*number as f64)),
        Value::Decimal(millionths) => return Ok(LuaValue::Number(*millionths as f64 / MILLION)),
        Value::Text(text) => return lua.create_string(text).map(LuaValue::String),
        Value::Entity(entity) => return session.things.object(lua, Thing::Entity(entity.0)),
        Value::Definition(card) => return session.things.object(lua, Thing::Definition(card.0)),
        Value::List(items) => {
            let table = lua.create_table_with_capacity(items.len(), 0)?;
            for (index, item) in items.iter().enumerate() {
                table.raw_seti(index + 1, build(lua, session, item, frozen)?)?;
            }
            table
        }
        Value::Map(entries) => {
            let table = lua.create_table_with_capacity(0, entries.len())?;
            for (key, item) in entries {
                table.raw_set(key.as_str(), build(lua, session, item, frozen)?)?;
            }
            table
        }
    };
    if frozen {
        table.set_readonly(true);
    }
    Ok(LuaValue::Table(table))
}

pub fn from_lua(lua: &Lua, session: &Session, value: &LuaValue) -> mlua::Result<Value> {
    read(session, value, 0).map_err(|problem| session.fail(lua, problem))
}

/// What a function returned. It has no line any more, so the caller says where a fault is.
pub fn from_result(session: &Session, value: &LuaValue) -> Result<Value, String> {
    read(session, value, 0)
}

fn read(session: &Session, value: &LuaValue, depth: usize) -> Result<Value, String> {
    let refusal = || format!("the game cannot be given {}", kind_of(value));
    match value {
        LuaValue::Nil => Ok(Value::None),
        LuaValue::Boolean(truth) => Ok(Value::Bool(*truth)),
        LuaValue::Integer(number) => read_number(*number as f64),
        LuaValue::Number(number) => read_number(*number),
        LuaValue::String(text) => {
            let text = text.to_str().map_err(|_| refusal())?;
            session.meter.spend(0, text.len())?;
            Ok(Value::Text(text.to_owned()))
        }
        LuaValue::Table(_) if depth == TABLE_DEPTH => Err(format!(
            "the game cannot be given a table that contains itself or is over {TABLE_DEPTH} deep"
        )),
        LuaValue::Table(table) => read_table(session, table, depth + 1),
        _ => Thing::of(value).map(Thing::value).ok_or_else(refusal),
    }
}

fn read_number(number: f64) -> Result<Value, String> {
    let whole = number as i64;
    if number.is_nan() {
        Err("the game cannot be given NaN (is this 0 / 0?)".to_owned())
    } else if number.is_infinite() {
        Err("the game cannot be given infinity (is this a division by zero?)".to_owned())
    } else if whole as f64 == number && whole.unsigned_abs() <= WHOLE_NUMBER as u64 {
        Ok(Value::Int(whole))
    } else if (number * MILLION).abs() < i64::MAX as f64 {
        Ok(Value::Decimal((number * MILLION).round() as i64))
    } else {
        Err(format!("{number:e} is out of range for the game"))
    }
}

fn read_table(session: &Session, table: &Table, depth: usize) -> Result<Value, String> {
    // Names and positions are gathered first and read in order, so that which fault is reported
    // does not depend on the order of the hash table.
    let (mut count, mut last_position) = (0, 0);
    let mut names = Vec::new();
    let mut has_other_keys = false;
    let keys = table.for_each(|key: LuaValue, _: LuaValue| {
        count += 1;
        match &key {
            LuaValue::Integer(position @ 1..) => last_position = last_position.max(*position),
            LuaValue::String(name) if name.to_str().is_ok() => names.push(name.to_string_lossy()),
            _ => has_other_keys = true,
        }
        Ok(())
    });
    keys.map_err(|error| error.to_string())?;
    let bytes = count * size_of::<Value>() + names.iter().map(String::len).sum::<usize>();
    session.meter.spend(1 + count as u64 + session.meter.cost_of_gaps(), bytes)?;

    let item = |found: mlua::Result<LuaValue>| {
        read(session, &found.map_err(|error| error.to_string())?, depth)
    };
    if has_other_keys || !names.is_empty() && names.len() != count {
        Err("a table for the game must be a list, or have only names as keys".to_owned())
    } else if !names.is_empty() {
        names.sort();
        let entry = |name: String| item(table.raw_get(name.as_str())).map(|value| (name, value));
        names.into_iter().map(entry).collect::<Result<_, _>>().map(Value::Map)
    } else if usize::try_from(last_position) == Ok(count) {
        (1..=count).map(|at| item(table.raw_get(at))).collect::<Result<_, _>>().map(Value::List)
    } else {
        Err("a list for the game has a gap; is one of its items nil?".to_owned())
    }
}
