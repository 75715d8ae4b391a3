//! One thread's Lua state for one pack.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, LuaOptions, StdLib, Table, Value as LuaValue};
use onplay_engine::script::{Host, Interrupt, SourceProblem, Value};

use crate::convert::{from_result, to_lua};
use crate::meter::Metered;
use crate::program::Program;
use crate::sandbox::{GUARDED, Sandbox};
use crate::session::{Session, kind_of};
use crate::{context, limits, things};

pub struct Machine {
    session: Rc<Session>,
    ctx: Table,
    guarded: Function,
    /// One for each of the program's functions.
    entries: Vec<Entry>,
    calls_in_progress: Cell<u32>,
    // Last, so that the references above are given back before the state closes.
    state: Metered,
}

struct Entry {
    /// The function itself, if it can reach nothing that a call could change. Otherwise its module
    /// is run afresh for each call, which is how nothing survives one.
    stateless: Option<Function>,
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
            let found = machine.scoped(|| machine.inspect(module, &mut entries, &mut problems));
            if let Err(Interrupt::Failed(text)) = found {
                let (module, line, message) = program.locate(&text).unwrap_or((module, 1, &text));
                let problem = SourceProblem::InModule { module, line, message: message.to_owned() };
                if !problems.contains(&problem) {
                    problems.push(problem);
                }
            }
        }
        let homeless = |(_, named): &(usize, &onplay_engine::script::Function)| {
            named.module >= program.modules.len()
        };
        for (function, _) in program.functions.iter().enumerate().filter(homeless) {
            problems.push(SourceProblem::NoFunction { function, known: Vec::new() });
        }
        machine.entries = entries.into_iter().flatten().collect();
        if problems.is_empty() { Ok(machine) } else { Err(problems) }
    }

    fn empty(program: &Arc<Program>) -> mlua::Result<Self> {
        let session = Rc::new(Session::new(program.clone()));
        let state =
            Metered::new(Lua::new_with(StdLib::NONE, LuaOptions::new())?, session.meter.clone())?;
        let lua = state.lua();
        lua.load_std_libs(
            StdLib::TABLE | StdLib::STRING | StdLib::MATH | StdLib::BIT | StdLib::UTF8,
        )?;
        things::register(lua, &session)?;
        let sandbox = Sandbox::new(lua, &session)?;
        let ctx = context::create(lua, &session)?;
        for (index, (module, bytecode)) in program.modules.iter().zip(&program.bytecode).enumerate()
        {
            let load = |bytecode: &Vec<u8>| {
                let chunk = lua.load(bytecode.as_slice()).set_mode(ChunkMode::Binary);
                let globals = sandbox.globals(lua, &session, index)?;
                chunk.set_name(format!("={}", module.path)).set_environment(globals).into_function()
            };
            let chunk = bytecode.as_ref().ok().map(load).transpose()?;
            session.chunks.borrow_mut().push(chunk);
        }
        let guarded = lua.named_registry_value(GUARDED)?;
        state.begin_counting()?;
        let calls_in_progress = Cell::new(0);
        Ok(Self { session, ctx, guarded, entries: Vec::new(), calls_in_progress, state })
    }

    /// Runs one module, and fills in the entries of the functions that the pack names in it.
    fn inspect(
        &self,
        module: usize,
        entries: &mut [Option<Entry>],
        problems: &mut Vec<SourceProblem>,
    ) -> mlua::Result<()> {
        let (lua, program) = (self.state.lua(), &self.session.program);
        let exports = self.session.module(lua, module)?;
        let has_globals = self.session.call.borrow().globals.is_some();
        let source = &program.modules[module];
        let named = program.functions.iter().enumerate().filter(|named| named.1.module == module);
        for (index, named) in named {
            let LuaValue::Table(exports) = &exports else {
                let line = source.source.trim_end().lines().count().max(1);
                let message = format!(
                    "a module must end by returning its table of functions (`return M`), not {}",
                    kind_of(&exports)
                );
                problems.push(SourceProblem::InModule { module, line, message });
                break;
            };
            let LuaValue::Function(function) = exports.raw_get(named.name.as_str())? else {
                let known = function_names(exports)?;
                problems.push(SourceProblem::NoFunction { function: index, known });
                continue;
            };
            let info = function.info();
            let path = info.source.as_deref().and_then(|name| name.strip_prefix('='));
            let path = path.filter(|path| program.modules.iter().any(|known| known.path == *path));
            let line = path.and(info.line_defined).unwrap_or(1);
            entries[index] = Some(Entry {
                takes_args: info.num_params > 1 || info.is_vararg,
                place: format!("{}:{line}: ", path.unwrap_or(&source.path)),
                stateless: (info.num_upvalues == 0 && !has_globals).then_some(function),
            });
        }
        self.state.keep_births();
        Ok(())
    }

    pub fn call(&self, function: usize, host: &mut dyn Host) -> Result<Value, Interrupt> {
        let Some(entry) = self.entries.get(function) else {
            return Err(Interrupt::Failed(format!("the scripts have no function {function}")));
        };
        let result = self.scoped(|| self.session.host.lend(host, || self.run(function, entry)));
        if let Some(panic) = self.session.panic.take() {
            std::panic::resume_unwind(panic);
        }
        result.map_err(|interrupt| match interrupt {
            Interrupt::Failed(message) if self.session.program.locate(&message).is_none() => {
                Interrupt::Failed(format!("{}{message}", entry.place))
            }
            located => located,
        })
    }

    fn run(&self, function: usize, entry: &Entry) -> mlua::Result<Value> {
        let (lua, session) = (self.state.lua(), &*self.session);
        let fail = |message: String| {
            session.meter.stop(Interrupt::Failed(message));
            mlua::Error::runtime("stopped")
        };
        if self.calls_in_progress.get() > limits::NESTED_CALLS {
            return Err(fail(limits::too_deep()));
        }
        let args = match entry.takes_args {
            true => to_lua(lua, session, &Value::Map(session.ask(lua, |host| host.args())?))?,
            false => LuaValue::Nil,
        };
        let result = match &entry.stateless {
            Some(function) => self.guarded.call((function, &self.ctx, args))?,
            None => {
                let named = &session.program.functions[function];
                let function = match session.module(lua, named.module)? {
                    LuaValue::Table(exports) => exports.raw_get(named.name.as_str())?,
                    _ => LuaValue::Nil,
                };
                self.guarded.call((function, &self.ctx, args))?
            }
        };
        from_result(session, &result).map_err(fail)
    }

    /// Runs `body` as one call: with state of its own, which is gone afterwards.
    fn scoped<T>(&self, body: impl FnOnce() -> mlua::Result<T>) -> Result<T, Interrupt> {
        let outer_calls = self.calls_in_progress.replace(self.calls_in_progress.get() + 1);
        let outer = self.session.call.take();
        let result = body();
        self.session.call.replace(outer);
        self.calls_in_progress.set(outer_calls);

        let meter = &self.session.meter;
        let result = match meter.take_stop().or_else(|| meter.exhausted().map(Interrupt::Failed)) {
            Some(reason) => Err(reason),
            None => result.map_err(|error| Interrupt::Failed(error.to_string())),
        };
        if outer_calls == 0 {
            self.session.things.end_call();
            self.state.end_call();
        }
        result
    }
}

fn function_names(exports: &Table) -> mlua::Result<Vec<String>> {
    let mut names = Vec::new();
    exports.for_each(|name: LuaValue, value: LuaValue| {
        if let (LuaValue::String(name), true) = (name, value.is_function()) {
            names.push(name.to_string_lossy());
        }
        Ok(())
    })?;
    names.sort();
    Ok(names)
}
