//! One thread's Lua state for one pack.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use mlua::chunk::ChunkMode;
use mlua::{Lua, LuaOptions, StdLib};
use onplay_engine::script::{Host, Interrupt, SourceProblem, Value};

use crate::convert::{push, read};
use crate::meter::Metered;
use crate::program::Program;
use crate::sandbox::{self, Sandbox};
use crate::session::{Held, Session, kind_of};
use crate::stack::{self, Entrance, Kept, Seen, Slot, Stack, Stopped};
use crate::{class, context, limits, things};

pub struct Machine {
    entrance: Entrance,
    state: Metered,
    session: Rc<Session>,
    ctx: Kept,
    /// One for each of the program's functions.
    entries: Vec<Entry>,
    calls_in_progress: Cell<u32>,
}

struct Entry {
    /// The function itself, if it can reach nothing that a call could change. Otherwise its module
    /// is run afresh for each call, which is how nothing survives one.
    stateless: Option<Kept>,
    takes_args: bool,
    /// `path:line: ` of its first line.
    place: String,
}

impl Machine {
    /// Runs every module's top level and finds every function.
    pub fn start(program: &Arc<Program>) -> Result<Self, Vec<SourceProblem>> {
        let mut problems: Vec<_> =
            program.bytecode.iter().filter_map(|code| code.as_ref().err().cloned()).collect();
        let mut machine = Self::empty(program).map_err(|error| {
            vec![SourceProblem::InModule { module: 0, line: 1, message: error.to_string() }]
        })?;
        let mut entries: Vec<_> = program.functions.iter().map(|_| None).collect();
        for module in 0..program.modules.len() {
            let found =
                machine.scoped(|stack| machine.inspect(stack, module, &mut entries, &mut problems));
            if let Err(Interrupt::Failed(text)) = found {
                let (module, line, message) = program.locate(&text).unwrap_or((module, 1, &text));
                let problem = SourceProblem::InModule { module, line, message: message.to_owned() };
                if !problems.contains(&problem) {
                    problems.push(problem);
                }
            }
        }
        for (function, named) in program.functions.iter().enumerate() {
            if named.module >= program.modules.len() {
                problems.push(SourceProblem::NoFunction { function, known: Vec::new() });
            }
        }
        machine.entries = entries.into_iter().flatten().collect();
        if problems.is_empty() { Ok(machine) } else { Err(problems) }
    }

    fn empty(program: &Arc<Program>) -> mlua::Result<Self> {
        let session = Rc::new(Session::new(program.clone()));
        let lua = Lua::new_with(StdLib::NONE, LuaOptions::new())?;
        let state = Metered::new(lua, session.meter.clone())?;
        let lua = state.lua();
        let libraries = StdLib::TABLE | StdLib::STRING | StdLib::MATH | StdLib::BIT | StdLib::UTF8;
        lua.load_std_libs(libraries)?;
        things::register(lua, &session)?;
        let sandbox = Sandbox::new(lua, &session)?;
        let ctx = class::keep(lua, context::create(lua, &session)?)?;
        for (index, module) in program.modules.iter().enumerate() {
            let load = |bytecode: &Vec<u8>| {
                let chunk = lua.load(bytecode.as_slice()).set_mode(ChunkMode::Binary);
                let chunk = chunk.set_name(format!("={}", module.path));
                let globals = sandbox.globals(lua, &session, index)?;
                class::keep(lua, chunk.set_environment(globals).into_function()?)
            };
            let chunk = program.bytecode[index].as_ref().ok().map(load).transpose()?;
            session.chunks.borrow_mut().push(chunk);
        }
        let on_error = class::keep(lua, session.function(lua, sandbox::note_error)?)?;
        session.on_error.get_or_init(|| on_error);
        let entrance = Entrance::new(lua)?;
        state.begin_counting()?;
        Ok(Self {
            entrance,
            state,
            session,
            ctx,
            entries: Vec::new(),
            calls_in_progress: Cell::new(0),
        })
    }

    /// Runs one module, and fills in the entries of the functions that the pack names in it.
    fn inspect(
        &self,
        stack: &mut Stack,
        module: usize,
        entries: &mut [Option<Entry>],
        problems: &mut Vec<SourceProblem>,
    ) -> stack::Result<()> {
        let program = &self.session.program;
        self.session.push_module(stack, module)?;
        let exports = stack.top();
        let has_globals = self.session.push_held(stack, Held::Globals)?;
        let source = &program.modules[module];
        let named = program.functions.iter().enumerate().filter(|named| named.1.module == module);
        for (index, named) in named {
            if stack.get(exports) != Seen::Table {
                let line = source.source.trim_end().lines().count().max(1);
                let message = format!(
                    "a module must end by returning its table of functions (`return M`), not {}",
                    kind_of(stack.get(exports))
                );
                problems.push(SourceProblem::InModule { module, line, message });
                break;
            }
            stack.truncate(exports);
            stack.push_text(&named.name)?;
            stack.look_up(exports);
            let Some(shape) = stack.function_shape(exports + 1) else {
                let known = function_names(stack, exports)?;
                problems.push(SourceProblem::NoFunction { function: index, known });
                continue;
            };
            entries[index] = Some(Entry {
                takes_args: shape.takes_two,
                place: shape.place.unwrap_or_else(|| format!("{}:1: ", source.path)),
                stateless: (!shape.has_upvalues && !has_globals)
                    .then(|| stack.keep())
                    .transpose()?,
            });
        }
        self.state.keep_births();
        Ok(())
    }

    pub fn call(&self, function: usize, host: &mut dyn Host) -> Result<Value, Interrupt> {
        let Some(entry) = self.entries.get(function) else {
            return Err(Interrupt::Failed(format!("the scripts have no function {function}")));
        };
        let meter = &self.session.meter;
        let callers_steps = meter.claim_steps();
        let mut steps = 0;
        let run = |stack: &mut Stack| {
            let result = self.run(stack, function, entry);
            steps = meter.claim_steps();
            result
        };
        let result = self.session.host.lend(host, || self.scoped(run));
        meter.unclaim_steps(callers_steps);
        host.note_steps(&entry.place, steps);
        result.map_err(|interrupt| {
            if let Some(panic) = self.session.panic.take() {
                std::panic::resume_unwind(panic);
            }
            match interrupt {
                Interrupt::Failed(message) if self.session.program.locate(&message).is_none() => {
                    Interrupt::Failed(format!("{}{message}", entry.place))
                }
                located => located,
            }
        })
    }

    fn run(&self, stack: &mut Stack, function: usize, entry: &Entry) -> stack::Result<Value> {
        let session = &*self.session;
        if self.calls_in_progress.get() > limits::NESTED_CALLS {
            return Err(session.fail(stack, limits::too_deep()));
        }
        if let Some(function) = &entry.stateless {
            stack.push_kept(function)?;
        } else {
            let named = &session.program.functions[function];
            session.push_module(stack, named.module)?;
            let exports = stack.top();
            if stack.get(exports) != Seen::Table {
                return Err(session.fail(stack, "the module did not return its table"));
            }
            stack.push_text(&named.name)?;
            stack.look_up(exports);
        }
        stack.push_kept(&self.ctx)?;
        if entry.takes_args {
            let args = session.ask(stack, |host| host.args())?;
            let table = stack.push_table(0, args.len())?;
            for (name, value) in args {
                stack.push_text(&name)?;
                push(session, stack, value)?;
                stack.store(table)?;
            }
        }
        session.call(stack, 1 + i32::from(entry.takes_args))?;
        read(session, stack, stack.top())
    }

    /// Runs `body` as one call: with state of its own, which is gone afterwards.
    fn scoped<T>(&self, body: impl FnOnce(&mut Stack) -> stack::Result<T>) -> Result<T, Interrupt> {
        let session = &*self.session;
        let outer_calls = self.calls_in_progress.replace(self.calls_in_progress.get() + 1);
        let start = session.held.borrow().len();
        let outer_start = session.call_start.replace(start);
        let result = self.entrance.enter(body);
        if session.held.borrow().len() > start {
            let mut held = session.held.borrow_mut();
            held.drain(start..)
                .filter_map(|held| held.1)
                .for_each(|kept| self.entrance.release(kept));
        }
        session.call_start.set(outer_start);
        self.calls_in_progress.set(outer_calls);

        let meter = &session.meter;
        let failure = session.error.take().or_else(|| meter.exhausted()).map(Interrupt::Failed);
        let result = match (meter.take_stop().or(failure), result) {
            (Some(reason), _) => Err(reason),
            (None, Ok(value)) => Ok(value),
            (None, Err(Stopped::NoMemory)) => Err(Interrupt::Failed(limits::out_of_memory())),
            // There was no room left even to record the error.
            (None, Err(_)) => Err(Interrupt::Failed(limits::too_deep())),
        };
        if outer_calls == 0 {
            session.things.end_call(&self.entrance);
            self.state.end_call();
        }
        result
    }
}

fn function_names(stack: &mut Stack, exports: Slot) -> stack::Result<Vec<String>> {
    let (top, mut cursor, mut names) = (stack.top(), 0, Vec::new());
    while stack.push_entry(exports, &mut cursor)? {
        if let (Seen::Bytes(name), Seen::Function) = (stack.get(top + 1), stack.get(top + 2)) {
            names.push(String::from_utf8_lossy(name).into_owned());
        }
        stack.truncate(top);
    }
    names.sort();
    Ok(names)
}
