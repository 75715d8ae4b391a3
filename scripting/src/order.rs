//! The one order in which scripts meet a table's keys, whatever their addresses.

use std::cmp::Ordering;
use std::ffi::c_int;

use onplay_engine::script::EntityRef;
use rustc_hash::FxHashMap;

use crate::convert::position;
use crate::session::Session;
use crate::stack::{Handle, Result, Seen, Slot, Stack};

/// The argument that holds the table.
const TABLE: Slot = 1;

#[derive(PartialEq, PartialOrd)]
enum Rank {
    Position(usize),
    Number(f64),
    Text(Vec<u8>),
    Truth(bool),
    Entity((u32, u32)),
    Handle(Handle),
    /// A table or a function, by its address and then by when it was made.
    Object(usize),
}

/// A key's rank, and the cursor from which it is the next entry.
type Key = (Rank, c_int);

/// Gives the table's keys in order; nothing for a plain list, which Luau walks in order by itself.
pub fn sorted_keys(session: &Session, stack: &mut Stack) -> Result<c_int> {
    if is_list(session, stack)? && !stack.push_metatable(TABLE)? {
        return Ok(0);
    }
    let mut keys = keys(session, stack)?;
    rank_objects_by_age(session, stack, &mut keys)?;
    keys.sort_unstable_by(compare);
    let sorted = stack.push_table(keys.len(), 0)?;
    for (index, (_, cursor)) in keys.iter_mut().enumerate() {
        stack.push_entry(TABLE, cursor)?;
        stack.truncate(sorted + 1);
        stack.store_at(sorted, index + 1)?;
    }
    Ok(1)
}

/// Gives the key and the value that follow the second argument, which need no longer be a key.
pub fn entry_after(session: &Session, stack: &mut Stack) -> Result<c_int> {
    let mut keys = keys(session, stack)?;
    let has_floor = stack.get(2) != Seen::Nil;
    if has_floor {
        keys.push((rank(session, stack, 2)?, 0));
    }
    rank_objects_by_age(session, stack, &mut keys)?;
    let floor = keys.pop_if(|_| has_floor);
    let later = keys.into_iter().filter(|key| floor.as_ref().is_none_or(|floor| key.0 > floor.0));
    match later.min_by(compare) {
        Some((_, cursor)) if stack.push_entry(TABLE, &mut { cursor })? => Ok(2),
        _ => {
            stack.push_nil()?;
            Ok(1)
        }
    }
}

/// Gives whether the table has a metatable that says how to loop over it.
pub fn iterates_itself(_: &Session, stack: &mut Stack) -> Result<c_int> {
    let metatable = stack.top() + 1;
    let mut found = false;
    if stack.push_metatable(TABLE)? {
        for event in ["__iter", "__call"] {
            stack.push_text(event)?;
            stack.look_up(metatable);
            found |= stack.get(stack.top()) != Seen::Nil;
        }
    }
    stack.push_bool(found)?;
    Ok(1)
}

fn compare(a: &Key, b: &Key) -> Ordering {
    // A table's key is never NaN.
    a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal)
}

fn is_list(session: &Session, stack: &mut Stack) -> Result<bool> {
    let (top, mut cursor, mut count) = (stack.top(), 0, 0);
    let mut in_order = true;
    while in_order && stack.push_entry(TABLE, &mut cursor)? {
        count += 1;
        in_order = position(stack.get(top + 1)) == Some(count);
        stack.truncate(top);
    }
    let steps = if in_order { count as u64 / 2 } else { 0 };
    session.spend(stack, steps + session.meter.cost_of_gaps(), 0).map(|()| in_order)
}

fn keys(session: &Session, stack: &mut Stack) -> Result<Vec<Key>> {
    let (top, mut cursor, mut keys) = (stack.top(), 0, Vec::new());
    let mut before = cursor;
    while stack.push_entry(TABLE, &mut cursor)? {
        let rank = rank(session, stack, top + 1)?;
        let length = if let Rank::Text(text) = &rank { text.len() } else { 0 };
        session.spend(stack, 3 + length as u64 / 16, 0)?;
        keys.push((rank, std::mem::replace(&mut before, cursor)));
        stack.truncate(top);
    }
    session.spend(stack, session.meter.cost_of_gaps(), 0).map(|()| keys)
}

fn rank(session: &Session, stack: &Stack, slot: Slot) -> Result<Rank> {
    Ok(match stack.get(slot) {
        seen @ Seen::Number(number) => position(seen).map_or(Rank::Number(number), Rank::Position),
        Seen::Bytes(text) => Rank::Text(text.to_vec()),
        Seen::Bool(truth) => Rank::Truth(truth),
        Seen::Handle(Handle::Entity(entity)) => {
            Rank::Entity(session.ask(stack, |host| Ok(host.rank(EntityRef(entity))))?)
        }
        Seen::Handle(handle) => Rank::Handle(handle),
        _ => Rank::Object(stack.address(slot)),
    })
}

fn rank_objects_by_age(session: &Session, stack: &Stack, keys: &mut [Key]) -> Result<()> {
    let mut ages: FxHashMap<usize, usize> = (keys.iter())
        .filter_map(|key| if let Rank::Object(address) = key.0 { Some((address, 0)) } else { None })
        .collect();
    if ages.is_empty() {
        return Ok(());
    }
    session.spend(stack, session.meter.births_in_call() as u64 / 8, 0)?;
    // An address may have been used before; its last use is the object that is there now.
    for (birth, address) in session.meter.births().iter().enumerate() {
        ages.entry(*address).and_modify(|age| *age = birth);
    }
    for (rank, _) in keys {
        if let Rank::Object(address) = rank {
            *address = ages[address];
        }
    }
    Ok(())
}
