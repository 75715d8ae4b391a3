//! What the callbacks of one machine share: the host, the call in progress and the way to end it.

use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::ffi::c_int;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::Arc;

use onplay_engine::script::{Host, Interrupt};

use crate::lend::HostSlot;
use crate::limits;
use crate::meter::Meter;
use crate::program::Program;
use crate::stack::{self, Handle, Kept, Result, Seen, Slot, Stack, Stopped};
use crate::things::Things;

pub struct Session {
    pub program: Arc<Program>,
    pub meter: Rc<Meter>,
    pub host: HostSlot,
    pub things: Things,
    /// All that the calls in progress can change, the innermost call's last.
    pub held: RefCell<Vec<(Held, Option<Kept>)>>,
    /// Where in `held` the innermost call's part starts.
    pub call_start: Cell<usize>,
    /// Each module's top level; none if it does not compile.
    pub chunks: RefCell<Vec<Option<Kept>>>,
    /// The callback that fills in `error`.
    pub on_error: OnceCell<Kept>,
    /// The message of an error that is on its way out of the script, with its line.
    pub error: RefCell<Option<String>>,
    /// A panic of the host, on its way round the script's `pcall`s.
    pub panic: Cell<Option<Box<dyn Any + Send>>>,
}

/// Something that a call makes once, and that ends with it.
#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    /// The table of the globals that scripts have defined.
    Globals,
    /// What a module returned. It has no value while its top level runs.
    Module(usize),
    /// So that `ctx.targets` is one table however often it is read.
    Targets,
}

impl Session {
    pub fn new(program: Arc<Program>) -> Self {
        Self {
            program,
            meter: Rc::default(),
            host: HostSlot::default(),
            things: Things::default(),
            held: RefCell::default(),
            call_start: Cell::default(),
            chunks: RefCell::default(),
            on_error: OnceCell::new(),
            error: RefCell::default(),
            panic: Cell::default(),
        }
    }

    /// Makes a callback that says how many results it left on top of the stack.
    pub fn function(
        self: &Rc<Self>,
        lua: &mlua::Lua,
        body: impl Fn(&Session, &mut Stack) -> Result<c_int> + 'static,
    ) -> mlua::Result<mlua::Function> {
        let session = self.clone();
        let callback = move |stack: &mut Stack| match body(&session, stack) {
            Err(Stopped::NoMemory) => Err(session.fail(stack, limits::out_of_memory())),
            other => other,
        };
        stack::function(lua, Box::new(callback))
    }

    /// Pops `arguments` values and the function under them, calls it, and pushes one result.
    #[inline(always)]
    pub fn call(&self, stack: &mut Stack, arguments: c_int) -> Result<()> {
        stack.call(arguments, self.on_error.get().expect("the machine is set up"))
    }

    /// Ends the call with a message at the script's current line. No `pcall` can catch it.
    #[cold]
    pub fn fail(&self, stack: &Stack, message: impl Display) -> Stopped {
        self.meter.stop(Interrupt::Failed(format!("{}{message}", stack.location())));
        Stopped::ByMeter
    }

    #[inline(always)]
    pub fn spend(&self, stack: &Stack, steps: u64, bytes: usize) -> Result<()> {
        self.meter.spend(steps, bytes).map_err(|problem| self.fail(stack, problem))
    }

    /// Makes one request of the game. If it gives no value, the call ends.
    #[inline(always)]
    pub fn ask<T>(
        &self,
        stack: &Stack,
        request: impl FnOnce(&mut dyn Host) -> std::result::Result<T, Interrupt>,
    ) -> Result<T> {
        if self.meter.is_stopped() {
            return Err(Stopped::ByMeter);
        }
        self.spend(stack, 4, 0)?;
        match catch_unwind(AssertUnwindSafe(|| self.host.with(request))) {
            Ok(Some(Ok(value))) => Ok(value),
            Ok(Some(Err(Interrupt::Failed(message)))) => Err(self.fail(stack, message)),
            Ok(Some(Err(suspended))) => {
                self.meter.stop(suspended);
                Err(Stopped::ByMeter)
            }
            Ok(None) => {
                Err(self.fail(stack, "there is no game at a module's top level; use a function"))
            }
            Err(panic) => {
                self.panic.set(Some(panic));
                Err(self.fail(stack, "the host panicked"))
            }
        }
    }

    /// Reads an argument that has to be text.
    pub fn text<'a>(&self, stack: &'a Stack, slot: Slot, what: &str) -> Result<&'a str> {
        let seen = stack.get(slot);
        let text = if let Seen::Bytes(bytes) = seen { str::from_utf8(bytes).ok() } else { None };
        text.ok_or_else(|| self.fail(stack, format!("{what} must be text, not {}", kind_of(seen))))
    }

    /// Pushes what this call holds under `key`, if it does.
    pub fn push_held(&self, stack: &Stack, key: Held) -> Result<bool> {
        let held = self.held.borrow();
        let found = held[self.call_start.get()..].iter().find(|entry| entry.0 == key);
        let Some((_, Some(kept))) = found else { return Ok(false) };
        stack.push_kept(kept).map(|()| true)
    }

    /// Holds the value on top of the stack until the call ends.
    pub fn hold(&self, stack: &Stack, key: Held) -> Result<()> {
        let kept = stack.keep()?;
        self.held.borrow_mut().push((key, Some(kept)));
        Ok(())
    }

    /// Pushes what a module returns. Its top level runs once in each call that needs it.
    pub fn push_module(&self, stack: &mut Stack, index: usize) -> Result<()> {
        if self.push_held(stack, Held::Module(index))? {
            return Ok(());
        }
        if let Some(cycle) = self.cycle_through(index) {
            return Err(self.fail(stack, format!("modules require each other in a cycle: {cycle}")));
        }
        match &self.chunks.borrow()[index] {
            Some(chunk) => stack.push_kept(chunk)?,
            None => {
                // Load reports the syntax error. The modules that require this one add nothing.
                self.meter.stop(Interrupt::Suspended);
                return Err(Stopped::ByMeter);
            }
        }
        let place = self.held.borrow().len();
        self.held.borrow_mut().push((Held::Module(index), None));
        self.call(stack, 0)?;
        self.held.borrow_mut()[place].1 = Some(stack.keep()?);
        Ok(())
    }

    fn cycle_through(&self, index: usize) -> Option<String> {
        let held = self.held.borrow();
        let running = held[self.call_start.get()..].iter().filter_map(|entry| match entry {
            (Held::Module(module), None) => Some(*module),
            _ => None,
        });
        let name = |module: usize| self.program.modules[module].name.as_str();
        let names: Vec<&str> = running.skip_while(|module| *module != index).map(name).collect();
        (!names.is_empty()).then(|| format!("{} → {}", names.join(" → "), name(index)))
    }
}

/// A value's type, to follow "not" in a message.
pub fn kind_of(value: Seen) -> &'static str {
    match value {
        Seen::Nil => "nil",
        Seen::Bool(_) => "a boolean",
        Seen::Number(_) => "a number",
        Seen::Bytes(bytes) if str::from_utf8(bytes).is_err() => "bytes that are not UTF-8",
        Seen::Bytes(_) => "text",
        Seen::Table => "a table",
        Seen::Function => "a function",
        Seen::Handle(Handle::Words(_)) => "a word list",
        Seen::Handle(_) => "an entity",
        Seen::Other => "an object of this kind",
    }
}
