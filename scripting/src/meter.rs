//! Counts a call's steps, depth and memory, and ends the call.
//!
//! The counts must not depend on earlier calls. So the collector runs only at fixed steps, and
//! memory is what the call allocates, less what an earlier call could have saved it: short strings
//! (which are interned), entities (which are cached) and the stack. That takes Luau's allocation
//! hook, which `mlua` does not wrap.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_void};
use std::rc::Rc;

use mlua::ffi::{self, lua_State};
use onplay_engine::script::Interrupt;

use crate::stack::script_line;
use crate::{boundary, limits};

/// The memory category of what scripts allocate. The stack and the string table stay in 0.
const SCRIPT_MEMORY: u8 = 1;
/// A string that takes more bytes than this is counted, and is collected when the call ends.
const SHORT_STRING: usize = 160;
const STRING_HEADER: usize = 25;
const STEPS_BETWEEN_COLLECTIONS: u64 = 1 << 18;
const STEPS_TO_RUN_OUT: u64 = 8;
const GARBAGE_BETWEEN_CALLS: usize = 1 << 20;

/// A Lua state with its hooks set.
pub struct Metered {
    // Declared first, so that it is closed while the meter that its hooks point to still lives.
    lua: mlua::Lua,
    state: *mut lua_State,
    meter: Rc<Meter>,
    /// The size of the heap past which garbage is collected between calls.
    collect_at: Cell<usize>,
}

#[derive(Default)]
pub struct Meter {
    steps: Cell<u64>,
    /// Those of them that `claim_steps` has given.
    claimed: Cell<u64>,
    /// What one step costs beyond 1, while a pattern is matched against a long string.
    surcharge: Cell<u64>,
    /// The count of steps at which to take a closer look; 0 once the call must end.
    checkpoint: Cell<u64>,
    bytes: Cell<usize>,
    largest_block: Cell<usize>,
    longest_string: Cell<usize>,
    /// Why the call must end. While this is set, every step from the checkpoint on raises an error.
    stop: RefCell<Option<Interrupt>>,
    is_running_out: Cell<bool>,
    /// The addresses of tables and functions, oldest first.
    births: RefCell<Vec<usize>>,
    /// How many of `births` outlive a call.
    permanent: Cell<usize>,
}

impl Metered {
    pub fn new(lua: mlua::Lua, meter: Rc<Meter>) -> mlua::Result<Self> {
        let mut state = std::ptr::null_mut();
        // SAFETY: the hooks read the meter through the thread's data, and `Self` keeps it alive for
        // as long as the state. Scripts have no coroutines, so they run on this thread only.
        unsafe {
            lua.exec_raw::<()>((), |main| {
                state = main;
                ffi::lua_setthreaddata(main, Rc::as_ptr(&meter).cast_mut().cast());
                (*ffi::lua_callbacks(main)).interrupt = Some(boundary::interrupt());
                (*ffi::lua_callbacks(main)).onallocate = Some(on_allocate);
            })?;
        }
        lua.gc_stop();
        meter.reset();
        Ok(Self { lua, state, meter, collect_at: Cell::new(0) })
    }

    pub fn lua(&self) -> &mlua::Lua {
        &self.lua
    }

    /// Ends the set-up: what exists now stays, and what is allocated from now on is counted.
    pub fn begin_counting(&self) -> mlua::Result<()> {
        self.keep_births();
        self.collect();
        // SAFETY: the state lives as long as `self.lua`.
        unsafe { ffi::lua_setmemcat(self.state, SCRIPT_MEMORY.into()) };
        self.lua.set_memory_limit(self.lua.used_memory() + limits::HEAP).map(drop)
    }

    /// Keeps the order of the tables and functions made so far, which later calls may meet.
    pub fn keep_births(&self) {
        self.meter.permanent.set(self.meter.births.borrow().len());
    }

    /// Leaves nothing of the call just ended that the next could notice.
    pub fn end_call(&self) {
        onplay_engine::run::work::count(self.meter.steps.get().min(limits::STEPS));
        if self.meter.longest_string.get() > 0 || self.heap() > self.collect_at.get() {
            self.collect();
            self.meter.births.borrow_mut().shrink_to(1 << 16);
        }
        self.meter.births.borrow_mut().truncate(self.meter.permanent.get());
        self.meter.reset();
    }

    fn heap(&self) -> usize {
        // SAFETY: the state lives as long as `self.lua`.
        unsafe { ffi::lua_totalbytes(self.state, -1) }
    }

    fn collect(&self) {
        // SAFETY: the state lives as long as `self.lua`.
        unsafe { collect(self.state) };
        self.collect_at.set(2 * self.heap() + GARBAGE_BETWEEN_CALLS);
    }
}

impl Meter {
    fn reset(&self) {
        self.steps.set(0);
        self.claimed.set(0);
        self.surcharge.set(0);
        self.is_running_out.set(false);
        self.checkpoint.set(STEPS_BETWEEN_COLLECTIONS);
        self.bytes.set(0);
        self.largest_block.set(0);
        self.longest_string.set(0);
    }

    /// Counts work done outside the interpreter.
    #[inline(always)]
    pub fn spend(&self, steps: u64, bytes: usize) -> Result<(), String> {
        self.steps.set(self.steps.get().saturating_add(steps));
        self.bytes.set(self.bytes.get().saturating_add(bytes));
        self.exhausted().map_or(Ok(()), Err)
    }

    /// The steps that no call has counted as its own yet.
    pub fn claim_steps(&self) -> u64 {
        self.steps.get().saturating_sub(self.claimed.replace(self.steps.get()))
    }

    pub fn unclaim_steps(&self, steps: u64) {
        self.claimed.set(self.claimed.get().saturating_sub(steps));
    }

    pub fn set_surcharge(&self, steps: u64) {
        self.surcharge.set(steps);
    }

    /// The most steps that skipping the empty places of one table can be worth.
    pub fn cost_of_gaps(&self) -> u64 {
        (self.largest_block.get() >> 12) as u64
    }

    pub fn births(&self) -> std::cell::Ref<'_, Vec<usize>> {
        self.births.borrow()
    }

    /// Gives a place in the order to an object that is older than the hooks.
    pub fn note_birth(&self, address: usize) {
        self.births.borrow_mut().push(address);
    }

    pub fn births_in_call(&self) -> usize {
        self.births.borrow().len() - self.permanent.get()
    }

    /// The budget that has run out, if one has.
    #[inline(always)]
    pub fn exhausted(&self) -> Option<String> {
        let is_over = self.steps.get() > limits::STEPS || self.bytes.get() > limits::MEMORY;
        is_over.then(|| self.describe_exhaustion())
    }

    #[cold]
    fn describe_exhaustion(&self) -> String {
        if self.longest_string.get() > limits::STRING + STRING_HEADER {
            limits::string_too_long()
        } else if self.bytes.get() > limits::MEMORY {
            limits::out_of_memory()
        } else {
            limits::out_of_steps()
        }
    }

    /// Ends the call. The first reason given is kept.
    pub fn stop(&self, reason: Interrupt) {
        self.stop.borrow_mut().get_or_insert(reason);
        self.checkpoint.set(0);
    }

    /// Gives a call that waits on a question a few more steps, once, in which it can do nothing.
    pub fn lets_run_out(&self) -> bool {
        let waits = matches!(*self.stop.borrow(), Some(Interrupt::Suspended));
        if waits && !self.is_running_out.replace(true) {
            self.checkpoint.set(self.steps.get() + STEPS_TO_RUN_OUT);
            return true;
        }
        false
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.borrow().is_some()
    }

    pub fn take_stop(&self) -> Option<Interrupt> {
        self.stop.take()
    }
}

/// Luau has this called at every loop round, call, return and step of a pattern.
///
/// # Safety
/// `state` must be that of a [`Metered`], outside a collection.
pub unsafe extern "C-unwind" fn must_stop_at_step(state: *mut lua_State) -> bool {
    // SAFETY: see `Metered::new`. Luau lets its hook collect.
    unsafe {
        let Some(meter) = ffi::lua_getthreaddata(state).cast::<Meter>().as_ref() else {
            return false;
        };
        let steps = meter.steps.get().saturating_add(1 + meter.surcharge.get());
        meter.steps.set(steps);
        let too_deep = ffi::lua_stackdepth(state) > limits::DEPTH;
        (steps >= meter.checkpoint.get() || too_deep)
            && must_stop_at_checkpoint(state, meter, too_deep)
    }
}

#[cold]
unsafe fn must_stop_at_checkpoint(state: *mut lua_State, meter: &Meter, too_deep: bool) -> bool {
    if meter.is_stopped() {
        return true;
    }
    // SAFETY: as in `must_stop_at_step`.
    unsafe {
        if let Some(problem) = meter.exhausted().or_else(|| too_deep.then(limits::too_deep)) {
            meter.stop(Interrupt::Failed(format!("{}{problem}", script_line(state))));
            return true;
        }
        let next = meter.steps.get() + STEPS_BETWEEN_COLLECTIONS;
        meter.checkpoint.set(next.min(limits::STEPS + 1));
        collect(state);
    }
    false
}

/// Collects the garbage, and leaves the collector stopped.
unsafe fn collect(state: *mut lua_State) {
    // SAFETY: the caller has a live state.
    unsafe {
        // Shrinking the stack allocates, so this can fail; the garbage then waits for next time.
        boundary::onplay_try_gc(state, ffi::LUA_GCCOLLECT);
        ffi::lua_gc(state, ffi::LUA_GCSTOP, 0);
    }
}

unsafe extern "C-unwind" fn on_allocate(
    state: *mut lua_State,
    block: *mut c_void,
    old_size: usize,
    size: usize,
    category: u8,
    kind: c_int,
    _tag: c_int,
) {
    // SAFETY: see `Metered::new`.
    let meter = unsafe { ffi::lua_getthreaddata(state).cast::<Meter>().as_ref() };
    let Some(meter) = meter else { return };
    if matches!(kind, ffi::LUA_TTABLE | ffi::LUA_TFUNCTION)
        && let Ok(mut births) = meter.births.try_borrow_mut()
    {
        births.push(block.addr());
    }
    match kind {
        _ if category != SCRIPT_MEMORY => return,
        ffi::LUA_TUSERDATA => return,
        ffi::LUA_TSTRING if size <= SHORT_STRING => return,
        ffi::LUA_TSTRING => meter.longest_string.set(meter.longest_string.get().max(size)),
        _ => meter.largest_block.set(meter.largest_block.get().max(size)),
    }
    meter.bytes.set(meter.bytes.get().saturating_add(size.saturating_sub(old_size)));
    if kind == ffi::LUA_TSTRING && size > limits::STRING + STRING_HEADER {
        meter.bytes.set(usize::MAX);
    }
    if meter.bytes.get() > limits::MEMORY {
        meter.checkpoint.set(0);
    }
}
