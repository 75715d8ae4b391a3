//! The globals that scripts get: a read-only part of the standard library, `print` and `require`.

use std::ffi::c_int;
use std::rc::Rc;

use mlua::chunk::Compiler;
use mlua::{Lua, Table, Value as LuaValue};
use onplay_engine::spelling::suggestion;

use crate::session::{Held, Session, kind_of};
use crate::stack::{Result, Seen, Stack};
use crate::{class, context, limits, loops, order};

type Native = fn(&Session, &mut Stack) -> Result<c_int>;

/// What `library.lua` needs from Rust.
const NATIVES: [(&str, Native); 8] = [
    ("random", context::math_random),
    ("spend", |s, stack| s.spend(stack, steps(stack), 0).map(|()| 0)),
    ("surcharge", surcharge),
    ("sorted_keys", order::sorted_keys),
    ("entry_after", order::entry_after),
    ("iterates_itself", order::iterates_itself),
    ("print", print),
    ("caught", caught),
];

pub struct Sandbox {
    library: Table,
    /// Sends the globals that scripts define to the call in progress.
    metatable: Table,
}

impl Sandbox {
    pub fn new(lua: &Lua, session: &Rc<Session>) -> mlua::Result<Self> {
        let natives = lua.create_table_from([("in_order_name", loops::IN_ORDER)])?;
        for (name, native) in NATIVES {
            natives.raw_set(name, session.function(lua, native)?)?;
        }
        // Without line numbers, so that an error in it points to the script that called it.
        let source = lua.load(include_str!("library.lua")).set_name("=library");
        let library: Table =
            source.set_compiler(Compiler::new().set_debug_level(0)).call(natives)?;
        library.for_each(|_: LuaValue, value: LuaValue| {
            session.meter.note_birth(value.to_pointer().addr());
            Ok(())
        })?;
        let read = session.function(lua, read_global)?;
        let write = session.function(lua, write_global)?;
        let metatable = class::sealed(lua, [("__index", read), ("__newindex", write)])?;
        Ok(Self { library, metatable })
    }

    /// The globals of one module, whose `require` sees its own pack and those that it extends.
    pub fn globals(&self, lua: &Lua, session: &Rc<Session>, module: usize) -> mlua::Result<Table> {
        let globals = lua.create_table()?;
        self.library.for_each(|name: LuaValue, value: LuaValue| globals.raw_set(name, value))?;
        let require = session.function(lua, move |s, stack| require(s, stack, module))?;
        globals.raw_set("require", require)?;
        globals.raw_set("_G", &globals)?;
        globals.set_metatable(Some(self.metatable.clone()))?;
        globals.set_readonly(true);
        globals.set_safeenv(true);
        Ok(globals)
    }
}

fn read_global(session: &Session, stack: &mut Stack) -> Result<c_int> {
    if session.push_held(stack, Held::Globals)? {
        stack.push_copy(2)?;
        stack.look_up(stack.top() - 1);
    } else {
        stack.push_nil()?;
    }
    Ok(1)
}

fn write_global(session: &Session, stack: &mut Stack) -> Result<c_int> {
    if !session.push_held(stack, Held::Globals)? {
        stack.push_table(0, 0)?;
        session.hold(stack, Held::Globals)?;
    }
    stack.push_copy(2)?;
    stack.push_copy(3)?;
    stack.store(stack.top() - 2)?;
    Ok(0)
}

fn require(session: &Session, stack: &mut Stack, from: usize) -> Result<c_int> {
    let name = session.text(stack, 1, "the name of a module")?.replace('/', ".");
    let visible = || session.program.visible_from(from);
    let named = visible().filter(|(_, module)| module.name == name);
    match named.max_by_key(|(_, module)| module.level) {
        Some((index, _)) => session.push_module(stack, index).map(|()| 1),
        None => {
            let hint = suggestion(&name, visible().map(|(_, module)| module.name.as_str()));
            Err(session.fail(stack, format!("the pack's scripts have no module `{name}`{hint}")))
        }
    }
}

fn steps(stack: &Stack) -> u64 {
    if let Seen::Number(steps) = stack.get(1) { steps as u64 } else { 0 }
}

fn surcharge(session: &Session, stack: &mut Stack) -> Result<c_int> {
    session.meter.set_surcharge(steps(stack));
    Ok(0)
}

fn print(session: &Session, stack: &mut Stack) -> Result<c_int> {
    let line = describe(stack);
    session.spend(stack, 50, line.len())?;
    // At load there is no game, and so no trace.
    if session.host.with(|_| ()).is_some() {
        session.ask(stack, |host| {
            host.print(&line);
            Ok(())
        })?;
    }
    Ok(0)
}

/// A script's `pcall` has caught an error.
fn caught(session: &Session, stack: &mut Stack) -> Result<c_int> {
    session.error.take();
    overflow(stack).map_or(Ok(0), |problem| Err(session.fail(stack, problem)))
}

/// Records an error where it is raised. One that then leaves a `require` comes here again.
pub fn note_error(session: &Session, stack: &mut Stack) -> Result<c_int> {
    if !session.meter.is_stopped() && session.error.borrow().is_none() {
        let message = overflow(stack).unwrap_or_else(|| describe(stack));
        let is_located = session.program.locate(&message).is_some();
        let place = if is_located { String::new() } else { stack.location() };
        session.error.replace(Some(place + &message));
    }
    Ok(1)
}

/// Our message for an error by which Luau itself says that a limit was reached.
fn overflow(stack: &Stack) -> Option<String> {
    let message = describe(stack);
    if message.ends_with("stack overflow") {
        Some(limits::too_deep())
    } else if message == "not enough memory" || message.ends_with("block too big") {
        Some(limits::out_of_memory())
    } else {
        None
    }
}

fn describe(stack: &Stack) -> String {
    match stack.get(1) {
        Seen::Bytes(message) => String::from_utf8_lossy(message).into_owned(),
        Seen::Number(number) => number.to_string(),
        other => format!("`error` was given {}", kind_of(other)),
    }
}
