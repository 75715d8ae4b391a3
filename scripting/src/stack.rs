//! A narrow, safe way to use Luau's stack from callbacks.
//!
//! `mlua` sets a machine up, but its values cost too much in a call: a two-line effect took 20,000
//! instructions through them, several times what it takes here.
//!
//! A [`Stack`] exists only under a protected call, so Luau may raise an error from any method. That
//! unwinds as a C++ exception, which runs Rust's destructors but must not meet a `catch_unwind`.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_int};

use mlua::ffi::{self, lua_State};

/// The values of the running callback: its arguments, and then what it has pushed.
pub struct Stack(*mut lua_State);

/// A place on the stack, from 1. One that is past the top reads as nil.
pub type Slot = c_int;

/// The call must end. The reason is with the meter, where the script cannot reach it.
pub struct Stopped;

pub type Result<T> = std::result::Result<T, Stopped>;

/// A value that is kept alive until it is released.
pub struct Kept(c_int);

/// An object of ours, which holds nothing but a number.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Handle {
    Entity(u32),
    Definition(u32),
    /// A word list, by its place in the pack's data.
    Words(u32),
}

pub const THING_TAG: c_int = 100;
pub const WORDS_TAG: c_int = 101;

/// What a slot holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Seen<'a> {
    Nil,
    Bool(bool),
    Number(f64),
    Bytes(&'a [u8]),
    Handle(Handle),
    Table,
    Function,
    Other,
}

pub struct Shape {
    pub has_upvalues: bool,
    /// Whether it has a use for a second argument.
    pub takes_two: bool,
    /// `path:line: ` of its first line.
    pub place: Option<String>,
}

// SAFETY, for this whole block: the state is live and protected (see the module's comment), every
// push makes room first, and slots are checked against the top and for their type. Only `&mut self`
// can pop, so a string stays on the stack for as long as it is borrowed.
impl Stack {
    pub fn top(&self) -> Slot {
        unsafe { ffi::lua_gettop(self.0) }
    }

    /// Drops everything above `top`.
    pub fn truncate(&mut self, top: Slot) {
        unsafe { ffi::lua_settop(self.0, top.clamp(0, self.top())) }
    }

    fn holds(&self, slot: Slot) -> bool {
        slot >= 1 && slot <= self.top()
    }

    #[inline(always)]
    fn kind(&self, slot: Slot) -> c_int {
        if self.holds(slot) { unsafe { ffi::lua_type(self.0, slot) } } else { ffi::LUA_TNIL }
    }

    #[inline(always)]
    pub fn get(&self, slot: Slot) -> Seen<'_> {
        unsafe {
            match self.kind(slot) {
                ffi::LUA_TNIL => Seen::Nil,
                ffi::LUA_TBOOLEAN => Seen::Bool(ffi::lua_toboolean(self.0, slot) != 0),
                ffi::LUA_TNUMBER => Seen::Number(ffi::lua_tonumber(self.0, slot)),
                ffi::LUA_TSTRING => {
                    let mut length = 0;
                    let start = ffi::lua_tolstring(self.0, slot, &mut length);
                    Seen::Bytes(std::slice::from_raw_parts(start.cast(), length))
                }
                ffi::LUA_TUSERDATA => {
                    let tagged = |tag| {
                        ffi::lua_touserdatatagged(self.0, slot, tag).cast::<Handle>().as_ref()
                    };
                    let handle = tagged(THING_TAG).or_else(|| tagged(WORDS_TAG));
                    handle.map_or(Seen::Other, |handle| Seen::Handle(*handle))
                }
                ffi::LUA_TTABLE => Seen::Table,
                ffi::LUA_TFUNCTION => Seen::Function,
                _ => Seen::Other,
            }
        }
    }

    /// The address of an object; 0 for any other value.
    pub fn address(&self, slot: Slot) -> usize {
        if self.holds(slot) { unsafe { ffi::lua_topointer(self.0, slot).addr() } } else { 0 }
    }

    #[inline(always)]
    fn with_room(&self) -> *mut lua_State {
        // Luau gives every callback `LUA_MINSTACK` slots.
        if self.top() + 2 > ffi::LUA_MINSTACK {
            unsafe { ffi::lua_rawcheckstack(self.0, 2) };
        }
        self.0
    }

    pub fn push_nil(&self) {
        unsafe { ffi::lua_pushnil(self.with_room()) }
    }

    pub fn push_bool(&self, truth: bool) {
        unsafe { ffi::lua_pushboolean(self.with_room(), truth.into()) }
    }

    pub fn push_number(&self, number: f64) {
        unsafe { ffi::lua_pushnumber(self.with_room(), number) }
    }

    pub fn push_text(&self, text: &str) {
        unsafe { ffi::lua_pushlstring(self.with_room(), text.as_ptr().cast(), text.len()) };
    }

    pub fn push_copy(&self, slot: Slot) {
        if self.holds(slot) {
            unsafe { ffi::lua_pushvalue(self.with_room(), slot) }
        } else {
            self.push_nil();
        }
    }

    #[inline(always)]
    pub fn push_kept(&self, kept: &Kept) {
        unsafe { ffi::lua_rawgeti_(self.with_room(), ffi::LUA_REGISTRYINDEX, kept.0) };
    }

    /// Pushes a new object. Its class must have been set with [`Self::set_class`].
    pub fn push_handle(&self, handle: Handle) {
        let tag = if matches!(handle, Handle::Words(_)) { WORDS_TAG } else { THING_TAG };
        unsafe {
            let size = size_of::<Handle>();
            let object = ffi::lua_newuserdatataggedwithmetatable(self.with_room(), size, tag);
            object.cast::<Handle>().write(handle);
        }
    }

    /// Pushes a new table with room for so many positions and names.
    pub fn push_table(&self, positions: usize, names: usize) -> Slot {
        let size = |count| c_int::try_from(count).unwrap_or(0);
        unsafe { ffi::lua_createtable(self.with_room(), size(positions), size(names)) };
        self.top()
    }

    /// Pushes a function that runs `body`, which says how many results it left on top.
    pub fn push_function<F: Fn(&mut Stack) -> Result<c_int> + 'static>(&self, body: F) {
        unsafe extern "C-unwind" fn call<F: Fn(&mut Stack) -> Result<c_int>>(
            state: *mut lua_State,
        ) -> c_int {
            unsafe {
                let body = &**ffi::lua_touserdata(state, ffi::lua_upvalueindex(1)).cast::<Box<F>>();
                let mut stack = Stack(state);
                match body(&mut stack) {
                    Ok(results) => results.clamp(0, stack.top()),
                    Err(Stopped) => raise(state),
                }
            }
        }
        unsafe {
            ffi::lua_newuserdata_t(self.with_room(), Box::new(body));
            ffi::lua_pushcclosure(self.0, call::<F>, 1);
        }
    }

    #[inline(always)]
    fn expect_table(&self, table: Slot, values_above: c_int) {
        let fits = self.kind(table) == ffi::LUA_TTABLE && table + values_above <= self.top();
        assert!(fits, "slot {table} is not a table with {values_above} values above it");
    }

    /// Pops a key, and pushes its value in `table`.
    pub fn look_up(&mut self, table: Slot) {
        self.expect_table(table, 1);
        unsafe { ffi::lua_rawget(self.0, table) };
    }

    /// Pops a value and then a key, and stores them in `table`.
    pub fn store(&mut self, table: Slot) {
        self.expect_table(table, 2);
        unsafe { ffi::lua_rawset(self.0, table) }
    }

    /// Pops a value, and stores it in `table` at a position from 1.
    pub fn store_at(&mut self, table: Slot, position: usize) {
        self.expect_table(table, 1);
        unsafe { ffi::lua_rawseti_(self.0, table, position as c_int) }
    }

    /// Pushes the next key and value of `table` in hash order. `cursor` starts at 0.
    pub fn push_entry(&self, table: Slot, cursor: &mut c_int) -> bool {
        self.expect_table(table, 0);
        *cursor = unsafe { ffi::lua_rawiter(self.with_room(), table, (*cursor).max(0)) };
        *cursor >= 0
    }

    pub fn length(&self, table: Slot) -> usize {
        self.expect_table(table, 0);
        unsafe { ffi::lua_objlen(self.0, table) }
    }

    pub fn freeze(&self, table: Slot) {
        self.expect_table(table, 0);
        unsafe { ffi::lua_setreadonly(self.0, table, 1) }
    }

    /// Pushes the metatable of `table`, protected or not, if it has one.
    pub fn push_metatable(&self, table: Slot) -> bool {
        self.expect_table(table, 0);
        unsafe { ffi::lua_getmetatable(self.with_room(), table) != 0 }
    }

    /// Pops the metatable of the objects with this tag.
    pub fn set_class(&mut self, tag: c_int) {
        self.expect_table(self.top(), 0);
        assert!(matches!(tag, THING_TAG | WORDS_TAG));
        unsafe { ffi::lua_setuserdatametatable(self.0, tag) }
    }

    /// Keeps the value on top, and leaves it there.
    pub fn keep(&self) -> Kept {
        assert!(self.top() > 0);
        Kept(unsafe { ffi::lua_ref(self.0, -1) })
    }

    /// Pops `arguments` values and the function under them, calls it, and pushes one result.
    pub fn call(&mut self, arguments: c_int) {
        assert!(arguments >= 0 && arguments < self.top());
        unsafe { ffi::lua_call(self.0, arguments, 1) }
    }

    pub fn function_shape(&self, slot: Slot) -> Option<Shape> {
        (self.kind(slot) == ffi::LUA_TFUNCTION).then(|| unsafe {
            let mut info: ffi::lua_Debug = std::mem::zeroed();
            ffi::lua_getinfo(self.0, slot - self.top() - 1, c"sua".as_ptr(), &mut info);
            Shape {
                has_upvalues: info.nupvals > 0,
                takes_two: info.nparams > 1 || info.isvararg != 0,
                place: (info.linedefined > 0).then(|| place(&info, info.linedefined)),
            }
        })
    }

    /// `path:line: ` of the innermost script that is running, or nothing.
    pub fn location(&self) -> String {
        unsafe { script_line(self.0) }
    }
}

/// Unwinds the script with an error that says nothing.
///
/// # Safety
/// `state` must be running under a protected call.
pub unsafe fn raise(state: *mut lua_State) -> ! {
    unsafe {
        ffi::lua_rawcheckstack(state, 1);
        ffi::lua_pushboolean(state, 0);
        ffi::lua_error(state)
    }
}

/// # Safety
/// `state` must be live.
pub unsafe fn script_line(state: *mut lua_State) -> String {
    // SAFETY: all zeros is a valid `lua_Debug`, and `s` makes `source` point to a C string.
    unsafe {
        let mut frame: ffi::lua_Debug = std::mem::zeroed();
        let mut level = 0;
        while ffi::lua_getinfo(state, level, c"sl".as_ptr(), &mut frame) != 0 {
            // Only a pack's modules are compiled with line numbers.
            if frame.currentline > 0 {
                return place(&frame, frame.currentline);
            }
            level += 1;
        }
    }
    String::new()
}

unsafe fn place(info: &ffi::lua_Debug, line: c_int) -> String {
    // SAFETY: the caller has asked `lua_getinfo` for the source.
    let source = unsafe { CStr::from_ptr(info.source) }.to_string_lossy();
    format!("{}:{line}: ", source.strip_prefix('=').unwrap_or(&source))
}

/// For set-up: runs `body` on a stack that holds `args`, and gives `mlua` what it leaves there.
pub fn with_stack<R: mlua::FromLuaMulti>(
    lua: &mlua::Lua,
    args: impl mlua::IntoLuaMulti,
    body: impl FnOnce(&mut Stack),
) -> mlua::Result<R> {
    // SAFETY: `exec_raw` runs the closure under a protected call.
    unsafe { lua.exec_raw(args, |state| body(&mut Stack(state))) }
}

/// The quick way into a machine.
pub struct Door {
    // Keeps the state open.
    _lua: mlua::Lua,
    state: *mut lua_State,
    enter: Kept,
    on_error: Kept,
}

type Visit<'a> = &'a mut dyn FnMut(&mut Stack);

impl Door {
    /// `on_error` gets each error that no script catches, while its line is still known.
    pub fn new(lua: &mlua::Lua, on_error: mlua::Function) -> mlua::Result<Self> {
        unsafe extern "C-unwind" fn enter(state: *mut lua_State) -> c_int {
            // SAFETY: only `Door::enter` can call this, with a pointer to its `visit`.
            let visit = unsafe { &mut *ffi::lua_tolightuserdata(state, 1).cast::<Visit>() };
            visit(&mut Stack(state));
            0
        }
        let mut parts = (std::ptr::null_mut(), Kept(0), Kept(0));
        with_stack::<()>(lua, on_error, |stack| {
            let on_error = stack.keep();
            // SAFETY: as in the methods of `Stack`.
            unsafe { ffi::lua_pushcfunction(stack.with_room(), enter) };
            parts = (stack.0, stack.keep(), on_error);
        })?;
        Ok(Self { _lua: lua.clone(), state: parts.0, enter: parts.1, on_error: parts.2 })
    }

    /// Runs `visit` under a protected call, which an error cuts short.
    pub fn enter(&self, mut visit: Visit) {
        // SAFETY: the state is live, room is made for the three values, and pushing them cannot
        // fail. The stack is left as it was, so this may be called from within a callback.
        unsafe {
            let top = ffi::lua_gettop(self.state);
            if top + 3 > ffi::LUA_MINSTACK && ffi::lua_checkstack(self.state, 3) == 0 {
                return;
            }
            ffi::lua_rawgeti_(self.state, ffi::LUA_REGISTRYINDEX, self.on_error.0);
            ffi::lua_rawgeti_(self.state, ffi::LUA_REGISTRYINDEX, self.enter.0);
            ffi::lua_pushlightuserdata(self.state, (&raw mut visit).cast());
            ffi::lua_pcall(self.state, 1, 0, top + 1);
            ffi::lua_settop(self.state, top);
        }
    }

    pub fn release(&self, kept: Kept) {
        // SAFETY: the state is live, and this cannot fail.
        unsafe { ffi::lua_unref(self.state, kept.0) };
    }
}
