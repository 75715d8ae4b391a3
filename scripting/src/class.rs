//! Metatables that scripts can neither see nor change.

use std::ffi::c_int;

use mlua::{Function, Lua, Table};

use crate::stack::{Kept, with_stack};

pub fn sealed<const N: usize>(lua: &Lua, events: [(&str, Function); N]) -> mlua::Result<Table> {
    let metatable = lua.create_table_from(events)?;
    metatable.raw_set("__metatable", false)?;
    metatable.set_readonly(true);
    Ok(metatable)
}

/// Gives the objects with `tag` their behaviour, and their name in `typeof` and messages.
pub fn define<const N: usize>(
    lua: &Lua,
    tag: c_int,
    name: &str,
    events: [(&str, Function); N],
) -> mlua::Result<()> {
    let metatable = sealed(lua, events)?;
    metatable.set_readonly(false);
    metatable.raw_set("__type", name)?;
    metatable.set_readonly(true);
    with_stack(lua, metatable, |stack| {
        stack.set_class(tag);
        Ok(())
    })
}

/// Keeps a value for the life of the machine, where callbacks can reach it quickly.
pub fn keep(lua: &Lua, value: impl mlua::IntoLua) -> mlua::Result<Kept> {
    with_stack(lua, value, |stack| stack.keep())
}
