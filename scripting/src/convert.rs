//! Values on their way between the game and a script.

use onplay_engine::script::{EntityRef, Value};

use crate::limits::{TABLE_DEPTH, WHOLE_NUMBER};
use crate::session::{Session, kind_of};
use crate::stack::{Handle, Result, Seen, Slot, Stack};
use crate::things::thing;

const MILLION: f64 = 1e6;

#[inline(always)]
pub fn push(session: &Session, stack: &mut Stack, value: Value) -> Result<()> {
    // The commonest values, which need no dropping, take the short way.
    match value {
        Value::None => stack.push_nil()?,
        Value::Int(number @ -1_000_000_000..=1_000_000_000) => stack.push_number(number as f64)?,
        Value::Entity(entity) => session.things.push(stack, Handle::Entity(entity.0))?,
        other => return build(session, stack, &other, false),
    }
    std::mem::forget(value);
    Ok(())
}

/// Pushes the value with every table in it read-only.
pub fn push_frozen(session: &Session, stack: &mut Stack, value: &Value) -> Result<()> {
    build(session, stack, value, true)
}

fn build(session: &Session, stack: &mut Stack, value: &Value, frozen: bool) -> Result<()> {
    match value {
        Value::None => stack.push_nil()?,
        Value::Bool(truth) => stack.push_bool(*truth)?,
        // Data is loaded whole, so one huge number in it must not stop scripts that never read it.
        Value::Int(number) if !frozen && number.unsigned_abs() > WHOLE_NUMBER as u64 => {
            return Err(session.fail(stack, format!("{number} is out of range for a script")));
        }
        Value::Int(number) => stack.push_number(*number as f64)?,
        Value::Decimal(millionths) => stack.push_number(*millionths as f64 / MILLION)?,
        Value::Text(text) => stack.push_text(text)?,
        Value::Entity(entity) => session.things.push(stack, Handle::Entity(entity.0))?,
        Value::Definition(card) => session.things.push(stack, Handle::Definition(card.0))?,
        Value::List(items) => {
            let table = stack.push_table(items.len(), 0)?;
            for (index, item) in items.iter().enumerate() {
                build(session, stack, item, frozen)?;
                stack.store_at(table, index + 1)?;
            }
        }
        Value::Map(entries) => {
            let table = stack.push_table(0, entries.len())?;
            for (key, item) in entries {
                stack.push_text(key)?;
                build(session, stack, item, frozen)?;
                stack.store(table)?;
            }
        }
        _ => return Err(session.fail(stack, "a script cannot take this value")),
    }
    if frozen && stack.get(stack.top()) == Seen::Table {
        stack.freeze(stack.top());
    }
    Ok(())
}

#[inline(always)]
pub fn read(session: &Session, stack: &mut Stack, slot: Slot) -> Result<Value> {
    match stack.get(slot) {
        Seen::Nil => Ok(Value::None),
        Seen::Number(number) if number as i32 as f64 == number => Ok(Value::Int(number as i64)),
        Seen::Handle(Handle::Entity(number)) => Ok(Value::Entity(EntityRef(number))),
        _ => read_nested(session, stack, slot, 0),
    }
}

fn read_nested(session: &Session, stack: &mut Stack, slot: Slot, depth: usize) -> Result<Value> {
    let seen = stack.get(slot);
    let refusal = || session.fail(stack, format!("the game cannot be given {}", kind_of(seen)));
    match seen {
        Seen::Nil => Ok(Value::None),
        Seen::Bool(truth) => Ok(Value::Bool(truth)),
        Seen::Number(number) => read_number(number).map_err(|fault| session.fail(stack, fault)),
        Seen::Bytes(bytes) => {
            session.spend(stack, 0, bytes.len())?;
            str::from_utf8(bytes).map(|text| Value::Text(text.to_owned())).map_err(|_| refusal())
        }
        Seen::Table if depth == TABLE_DEPTH => {
            let table = format!("a table that contains itself or is over {TABLE_DEPTH} deep");
            Err(session.fail(stack, format!("the game cannot be given {table}")))
        }
        Seen::Table => read_table(session, stack, slot, depth + 1),
        _ => thing(seen).ok_or_else(refusal),
    }
}

fn read_number(number: f64) -> std::result::Result<Value, String> {
    let whole = number as i64;
    if whole as f64 == number && whole.unsigned_abs() <= WHOLE_NUMBER as u64 {
        Ok(Value::Int(whole))
    } else if number.is_nan() {
        Err("the game cannot be given NaN (is this 0 / 0?)".to_owned())
    } else if number.is_infinite() {
        Err("the game cannot be given infinity (is this a division by zero?)".to_owned())
    } else if (number * MILLION).abs() < i64::MAX as f64 {
        Ok(Value::Decimal((number * MILLION).round() as i64))
    } else {
        Err(format!("{number:e} is out of range for the game"))
    }
}

/// The number as a position in a list, if it is one.
pub fn position(seen: Seen) -> Option<usize> {
    match seen {
        Seen::Number(number) if number >= 1.0 && number as u32 as f64 == number => {
            Some(number as usize)
        }
        _ => None,
    }
}

fn read_table(session: &Session, stack: &mut Stack, table: Slot, depth: usize) -> Result<Value> {
    // The keys are gathered first and read in order, so that which fault is reported does not
    // depend on the order of the hash table.
    let (top, mut cursor) = (stack.top(), 0);
    let (mut count, mut positions, mut last_position) = (0, 0, 0);
    let mut names = Vec::new();
    while stack.push_entry(table, &mut cursor)? {
        count += 1;
        let key = stack.get(top + 1);
        if let Some(position) = position(key) {
            (positions, last_position) = (positions + 1, position.max(last_position));
        } else if let Seen::Bytes(name) = key {
            session.spend(stack, 0, name.len())?;
            names.extend(str::from_utf8(name).map(str::to_owned));
        }
        stack.truncate(top);
    }
    let steps = 1 + count as u64 + session.meter.cost_of_gaps();
    session.spend(stack, steps, count * size_of::<Value>())?;

    let item = |stack: &mut Stack| {
        stack.look_up(table);
        let item = read_nested(session, stack, top + 1, depth);
        stack.truncate(top);
        item
    };
    if positions == count && last_position == count {
        let at = |position| {
            stack.push_number(position as f64)?;
            item(stack)
        };
        (1..=count).map(at).collect::<Result<_>>().map(Value::List)
    } else if names.len() == count {
        names.sort();
        let named = |name: String| {
            stack.push_text(&name)?;
            Ok((name, item(stack)?))
        };
        names.into_iter().map(named).collect::<Result<_>>().map(Value::Map)
    } else if positions == count {
        Err(session.fail(stack, "a list for the game has a gap; is one of its items nil?"))
    } else {
        Err(session.fail(stack, "a table for the game must be a list, or have only names as keys"))
    }
}
