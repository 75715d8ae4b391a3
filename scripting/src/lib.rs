//! Internal to onplay: sandboxed Lua for packs.
//!
//! [`Lua`] compiles a pack's scripts once. Each thread that calls one gets a machine of its own, in
//! which everything that outlives a call is read-only. `docs/lua.md` says what scripts may do.

mod boundary;
mod class;
mod context;
mod convert;
mod data;
mod lend;
mod limits;
mod loops;
mod machine;
mod meter;
mod order;
mod program;
mod sandbox;
mod session;
mod stack;
mod things;
mod threads;
mod trie;

use std::sync::Arc;

use onplay_engine::script::{Language, Scripts, SourceProblem, Sources};

/// The Lua of packs: Luau, without files, clock or memory of earlier calls.
#[derive(Debug, Clone, Copy, Default)]
pub struct Lua;

impl Language for Lua {
    fn load(&self, sources: Sources) -> Result<Box<dyn Scripts>, Vec<SourceProblem>> {
        let program = Arc::new(program::Program::compile(sources));
        let machine = machine::Machine::start(&program)?;
        Ok(Box::new(threads::PerThread::new(program, machine)))
    }
}
