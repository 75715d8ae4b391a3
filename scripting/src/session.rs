//! What the callbacks of one machine share: the host, the call in progress and the way to end it.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Function, Lua, Table, Value as LuaValue};
use onplay_engine::script::{Host, Interrupt, Role};

use crate::lend::HostSlot;
use crate::meter::{Meter, location};
use crate::program::Program;
use crate::things::Things;

pub struct Session {
    pub program: Arc<Program>,
    pub meter: Rc<Meter>,
    pub host: HostSlot,
    pub things: Things,
    pub call: RefCell<Call>,
    /// Each module's top level; none if it does not compile.
    pub chunks: RefCell<Vec<Option<Function>>>,
    /// A panic of the host, on its way round the script's `pcall`s.
    pub panic: Cell<Option<Box<dyn Any + Send>>>,
}

/// All that a script can change. Each call has its own, and it ends with the call.
#[derive(Default)]
pub struct Call {
    pub globals: Option<Table>,
    /// The modules run so far; one without a value is still running.
    pub modules: Vec<(usize, Option<LuaValue>)>,
    /// So that `ctx.targets` is one table however often it is read.
    pub lists: Vec<(Role, LuaValue)>,
}

impl Session {
    pub fn new(program: Arc<Program>) -> Self {
        Self {
            program,
            meter: Rc::default(),
            host: HostSlot::default(),
            things: Things::default(),
            call: RefCell::default(),
            chunks: RefCell::default(),
            panic: Cell::default(),
        }
    }

    /// Ends the call with a message at the script's current line. No `pcall` can catch it.
    #[cold]
    pub fn fail(&self, lua: &Lua, message: impl Display) -> mlua::Error {
        self.stop(Interrupt::Failed(format!("{}{message}", location(lua))))
    }

    fn stop(&self, reason: Interrupt) -> mlua::Error {
        self.meter.stop(reason);
        stopped()
    }

    pub fn spend(&self, lua: &Lua, steps: u64, bytes: usize) -> mlua::Result<()> {
        self.meter.spend(steps, bytes).map_err(|problem| self.fail(lua, problem))
    }

    /// Makes one request of the game. If it gives no value, the call ends.
    pub fn ask<T>(
        &self,
        lua: &Lua,
        request: impl FnOnce(&mut dyn Host) -> Result<T, Interrupt>,
    ) -> mlua::Result<T> {
        if self.meter.is_stopped() {
            return Err(stopped());
        }
        self.spend(lua, 4, 0)?;
        match catch_unwind(AssertUnwindSafe(|| self.host.with(request))) {
            Ok(Some(Ok(value))) => Ok(value),
            Ok(Some(Err(Interrupt::Suspended))) => Err(self.stop(Interrupt::Suspended)),
            Ok(Some(Err(Interrupt::Failed(message)))) => Err(self.fail(lua, message)),
            Ok(None) => {
                Err(self.fail(lua, "there is no game at a module's top level; use a function"))
            }
            Err(panic) => {
                self.panic.set(Some(panic));
                Err(self.fail(lua, "the host panicked"))
            }
        }
    }

    /// Reads an argument that has to be text.
    pub fn text(&self, lua: &Lua, value: &LuaValue, what: &str) -> mlua::Result<mlua::BorrowedStr> {
        let text = value.as_string().and_then(|text| text.to_str().ok());
        text.ok_or_else(|| self.fail(lua, format!("{what} must be text, not {}", kind_of(value))))
    }

    /// What a module returns. Its top level runs once in each call that needs it.
    pub fn module(&self, lua: &Lua, index: usize) -> mlua::Result<LuaValue> {
        let known = self.call.borrow().modules.iter().find(|entry| entry.0 == index).cloned();
        match known {
            Some((_, Some(value))) => return Ok(value),
            Some((_, None)) => return Err(self.fail(lua, self.describe_cycle(index))),
            None => {}
        }
        let Some(chunk) = self.chunks.borrow()[index].clone() else {
            // Load reports the syntax error. The modules that require this one add nothing to it.
            return Err(self.stop(Interrupt::Suspended));
        };
        let place = self.call.borrow().modules.len();
        self.call.borrow_mut().modules.push((index, None));
        let value = self.protected(lua, &chunk, ())?;
        self.call.borrow_mut().modules[place].1 = Some(value.clone());
        Ok(value)
    }

    fn protected(
        &self,
        lua: &Lua,
        function: &Function,
        args: impl mlua::IntoLuaMulti,
    ) -> mlua::Result<LuaValue> {
        let guarded: Function = lua.named_registry_value(crate::sandbox::GUARDED)?;
        let value = guarded.call((function, args))?;
        if self.meter.is_stopped() { Err(stopped()) } else { Ok(value) }
    }

    fn describe_cycle(&self, index: usize) -> String {
        let call = self.call.borrow();
        let running = call.modules.iter().filter(|entry| entry.1.is_none()).map(|entry| entry.0);
        let cycle = running.skip_while(|module| *module != index).chain([index]);
        let names: Vec<&str> = cycle.map(|module| &*self.program.modules[module].name).collect();
        format!("modules require each other in a cycle: {}", names.join(" → "))
    }
}

/// Unwinds the script. The reason is with the meter, where the script cannot reach it.
fn stopped() -> mlua::Error {
    mlua::Error::runtime("stopped")
}

/// A value's type, to follow "not" in a message.
pub fn kind_of(value: &LuaValue) -> &'static str {
    match value {
        LuaValue::Nil => "nil",
        LuaValue::Boolean(_) => "a boolean",
        LuaValue::Integer(_) | LuaValue::Number(_) => "a number",
        LuaValue::String(text) if text.to_str().is_err() => "bytes that are not UTF-8",
        LuaValue::String(_) => "text",
        LuaValue::Table(_) => "a table",
        LuaValue::Function(_) => "a function",
        LuaValue::UserData(data) if data.is::<crate::things::Thing>() => "an entity",
        _ => "an object of this kind",
    }
}

/// `; did you mean …?` with the known name nearest to `name`, or nothing if none is near.
pub fn suggestion<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let name: String = name.to_lowercase().chars().take(100).collect();
    let distance = |other: &str| strsim::damerau_levenshtein(&name, &other.to_lowercase());
    let nearest = known.into_iter().map(|other| (distance(other), other)).min();
    nearest
        .filter(|(distance, _)| *distance <= name.len().div_ceil(3))
        .map_or_else(String::new, |(_, other)| format!("; did you mean `{other}`?"))
}
