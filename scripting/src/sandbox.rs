//! The globals that scripts get: a read-only part of the standard library, `print` and `require`.

use std::rc::Rc;

use mlua::chunk::Compiler;
use mlua::{Function, Lua, Table, Value as LuaValue};
use onplay_engine::script::Interrupt;

use crate::meter::location;
use crate::session::{Session, suggestion};
use crate::{context, limits, loops, order};

/// The registry's name for the function that calls a script and records its error.
pub const GUARDED: &str = "guarded";

pub struct Sandbox {
    library: Table,
    /// Sends the globals that scripts define to the call in progress.
    metatable: Table,
}

impl Sandbox {
    pub fn new(lua: &Lua, session: &Rc<Session>) -> mlua::Result<Self> {
        // Without line numbers, so that an error in it points to the script that called it.
        let prelude = lua.load(include_str!("library.lua")).set_name("=library");
        let prelude = prelude.set_compiler(Compiler::new().set_debug_level(0));
        let (library, guarded): (Table, Function) = prelude.call(natives(lua, session)?)?;
        lua.set_named_registry_value(GUARDED, guarded)?;
        library.for_each(|_: LuaValue, value: LuaValue| {
            session.meter.note_birth(value.to_pointer().addr());
            Ok(())
        })?;

        let metatable = lua.create_table()?;
        let s = session.clone();
        let read = move |_: &Lua, (_, name): (LuaValue, LuaValue)| match &s.call.borrow().globals {
            Some(globals) => globals.raw_get(name),
            None => Ok(LuaValue::Nil),
        };
        metatable.raw_set("__index", lua.create_function(read)?)?;
        let s = session.clone();
        let write = move |lua: &Lua, (_, name, value): (LuaValue, LuaValue, LuaValue)| {
            let name = s.text(lua, &name, "the name of a global")?;
            let known = s.call.borrow().globals.clone();
            let globals = known.map_or_else(|| lua.create_table(), Ok)?;
            globals.raw_set(&*name, value)?;
            s.call.borrow_mut().globals = Some(globals);
            Ok(())
        };
        metatable.raw_set("__newindex", lua.create_function(write)?)?;
        metatable.raw_set("__metatable", false)?;
        metatable.set_readonly(true);
        Ok(Self { library, metatable })
    }

    /// The globals of one module, whose `require` sees its own pack and those that it extends.
    pub fn globals(&self, lua: &Lua, session: &Rc<Session>, module: usize) -> mlua::Result<Table> {
        let globals = lua.create_table()?;
        self.library.for_each(|name: LuaValue, value: LuaValue| globals.raw_set(name, value))?;
        let s = session.clone();
        let require = move |lua: &Lua, name: LuaValue| require(lua, &s, module, &name);
        globals.raw_set("require", lua.create_function(require)?)?;
        globals.raw_set("_G", &globals)?;
        globals.set_metatable(Some(self.metatable.clone()))?;
        globals.set_readonly(true);
        globals.set_safeenv(true);
        Ok(globals)
    }
}

fn require(lua: &Lua, session: &Session, from: usize, name: &LuaValue) -> mlua::Result<LuaValue> {
    let name = session.text(lua, name, "the name of a module")?.replace('/', ".");
    let visible = || session.program.visible_from(from);
    let named = visible().filter(|(_, module)| module.name == name);
    match named.max_by_key(|(_, module)| module.layer) {
        Some((index, _)) => session.module(lua, index),
        None => {
            let hint = suggestion(&name, visible().map(|(_, module)| module.name.as_str()));
            Err(session.fail(lua, format!("the pack's scripts have no module `{name}`{hint}")))
        }
    }
}

/// What `library.lua` needs from Rust.
fn natives(lua: &Lua, session: &Rc<Session>) -> mlua::Result<Table> {
    let natives = lua.create_table()?;
    natives.raw_set("in_order_name", loops::IN_ORDER)?;
    natives.raw_set("random", context::math_random(lua, session)?)?;

    let s = session.clone();
    let spend = move |lua: &Lua, steps: f64| s.spend(lua, steps as u64, 0);
    natives.raw_set("spend", lua.create_function(spend)?)?;

    let s = session.clone();
    let surcharge = move |_: &Lua, steps: f64| {
        s.meter.set_surcharge(steps as u64);
        Ok(())
    };
    natives.raw_set("surcharge", lua.create_function(surcharge)?)?;

    let s = session.clone();
    let keys = move |lua: &Lua, table: Table| order::sorted_keys(lua, &s, &table);
    natives.raw_set("sorted_keys", lua.create_function(keys)?)?;

    let s = session.clone();
    let after =
        move |lua: &Lua, (table, key): (Table, LuaValue)| order::key_after(lua, &s, &table, &key);
    natives.raw_set("key_after", lua.create_function(after)?)?;

    let iterates_itself = |_: &Lua, table: Table| match table.metatable() {
        Some(meta) => Ok(meta.raw_get::<bool>("__iter")? || meta.raw_get::<bool>("__call")?),
        None => Ok(false),
    };
    natives.raw_set("iterates_itself", lua.create_function(iterates_itself)?)?;

    let s = session.clone();
    let print = move |lua: &Lua, line: mlua::LuaString| {
        let line = line.to_string_lossy();
        s.spend(lua, 50, line.len())?;
        // At load there is no game, and so no trace.
        if s.host.with(|_| ()).is_none() {
            return Ok(());
        }
        s.ask(lua, |host| {
            host.print(&line);
            Ok(())
        })
    };
    natives.raw_set("print", lua.create_function(print)?)?;

    let s = session.clone();
    let caught = move |lua: &Lua, error: LuaValue| match overflow(&error) {
        Some(problem) => Err(s.fail(lua, problem)),
        // An error of `mlua` itself is an object of its own, which scripts must not get.
        None if error.is_error() => Err(s.fail(lua, describe(&error))),
        None => Ok(()),
    };
    natives.raw_set("caught", lua.create_function(caught)?)?;

    let s = session.clone();
    let uncaught = move |lua: &Lua, error: LuaValue| {
        let message = overflow(&error).unwrap_or_else(|| describe(&error));
        let place =
            if s.program.locate(&message).is_some() { String::new() } else { location(lua) };
        s.meter.stop(Interrupt::Failed(place + &message));
        Ok(())
    };
    natives.raw_set("uncaught", lua.create_function(uncaught)?)?;
    Ok(natives)
}

/// Our message for an error by which Luau itself says that a limit was reached.
fn overflow(error: &LuaValue) -> Option<String> {
    let message = describe(error);
    if message.ends_with("stack overflow") {
        Some(limits::too_deep())
    } else if message.contains("not enough memory") || message.ends_with("block too big") {
        Some(limits::out_of_memory())
    } else {
        None
    }
}

fn describe(error: &LuaValue) -> String {
    match error {
        LuaValue::String(message) => message.to_string_lossy(),
        LuaValue::Integer(number) => number.to_string(),
        LuaValue::Number(number) => number.to_string(),
        LuaValue::Error(error) => error.to_string().lines().next().unwrap_or_default().to_owned(),
        other => format!("`error` was given {}", crate::session::kind_of(other)),
    }
}
