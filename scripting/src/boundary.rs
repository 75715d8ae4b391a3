//! Keeps Luau's errors out of Rust's frames.
//!
//! Luau raises an error as a C++ exception, and in a host built with `panic = "abort"` one that
//! reaches a Rust frame ends the process. So `boundary.cpp` stands between the two languages. A
//! callback returns a code, and the C++ raises the error after that. A function of Luau's that can
//! raise one is called through its `onplay_try_` form, which gives false instead.
//!
//! `mlua` has no such boundary. It serves only to set a machine up, before there is a limit on
//! memory and before a script has run, when Luau has no cause to raise anything.
#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_void};
use std::sync::Once;

use mlua::ffi::{lua_CFunction, lua_State};

use crate::{meter, stack};

/// In place of a callback's count of results: raise an error that says nothing.
pub const RAISE_BLANK: c_int = -1;
/// In place of a callback's count of results: raise the value on top of the stack.
pub const RAISE_TOP: c_int = -2;

type Interrupt = unsafe extern "C-unwind" fn(*mut lua_State, c_int);

unsafe extern "C-unwind" {
    fn onplay_connect(
        must_stop_at_step: unsafe extern "C-unwind" fn(*mut lua_State) -> bool,
        run_callback: lua_CFunction,
    );
    fn onplay_interrupt(state: *mut lua_State, collector_phase: c_int);
    fn onplay_callback(state: *mut lua_State) -> c_int;

    pub fn onplay_try_createtable(state: *mut lua_State, positions: c_int, names: c_int) -> bool;
    pub fn onplay_try_gc(state: *mut lua_State, what: c_int) -> bool;
    pub fn onplay_try_newuserdata(
        state: *mut lua_State,
        size: usize,
        tag: c_int,
        object: &mut *mut c_void,
    ) -> bool;
    pub fn onplay_try_pushlstring(
        state: *mut lua_State,
        text: *const c_char,
        length: usize,
    ) -> bool;
    pub fn onplay_try_rawset(state: *mut lua_State, table: c_int) -> bool;
    pub fn onplay_try_rawseti(state: *mut lua_State, table: c_int, position: c_int) -> bool;
    pub fn onplay_try_ref(state: *mut lua_State, slot: c_int, reference: &mut c_int) -> bool;
}

fn connect() {
    static CONNECTED: Once = Once::new();
    // SAFETY: the C++ reads these only in the two functions below, which nobody has before this.
    CONNECTED
        .call_once(|| unsafe { onplay_connect(meter::must_stop_at_step, stack::run_callback) });
}

/// The hook that Luau calls at each step. It runs [`meter::must_stop_at_step`].
pub fn interrupt() -> Interrupt {
    connect();
    onplay_interrupt
}

/// The function that Luau calls for each of our callbacks. It runs [`stack::run_callback`].
pub fn callback() -> lua_CFunction {
    connect();
    onplay_callback
}
