//! A narrow, safe way to use Luau's stack from callbacks.
//!
//! `mlua` sets a machine up, but its values cost too much in a call: a two-line effect took 20,000
//! instructions through them, several times what it takes here.
//!
//! No method lets Luau raise an error (see `boundary.rs`). One that can fail gives [`Stopped`].
#![allow(unsafe_code)]

use std::ffi::{CStr, c_int};

use mlua::ffi::{self, lua_State};

use crate::boundary;

/// The values of the running callback: its arguments, and then what it has pushed.
pub struct Stack {
    state: *mut lua_State,
    /// The slots up to here belong to an outer callback, and are out of reach.
    floor: Slot,
}

/// A place on the stack, from 1. One that is out of reach reads as nil.
pub type Slot = c_int;

/// Why a callback must end early.
#[derive(Clone, Copy)]
pub enum Stopped {
    /// The whole call must end. The reason is with the meter, where the script cannot reach it.
    ByMeter,
    /// Luau has reached its limit on memory.
    NoMemory,
    /// An error that a script may catch. Its value is on top of the stack.
    Error,
}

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

#[inline(always)]
fn allocated(has_succeeded: bool) -> Result<()> {
    if has_succeeded { Ok(()) } else { Err(Stopped::NoMemory) }
}

// SAFETY, for this whole block: the state is live, every push makes room first, and slots are
// checked against the top and for their type. With that, the functions of `ffi` that are used here
// raise no error. Only `&mut self` can pop, so a string stays for as long as it is borrowed.
impl Stack {
    pub fn top(&self) -> Slot {
        unsafe { ffi::lua_gettop(self.state) }
    }

    /// Drops everything above `top`.
    pub fn truncate(&mut self, top: Slot) {
        unsafe { ffi::lua_settop(self.state, top.clamp(self.floor, self.top())) }
    }

    fn holds(&self, slot: Slot) -> bool {
        slot > self.floor && slot <= self.top()
    }

    #[inline(always)]
    fn kind(&self, slot: Slot) -> c_int {
        if self.holds(slot) { unsafe { ffi::lua_type(self.state, slot) } } else { ffi::LUA_TNIL }
    }

    #[inline(always)]
    pub fn get(&self, slot: Slot) -> Seen<'_> {
        unsafe {
            match self.kind(slot) {
                ffi::LUA_TNIL => Seen::Nil,
                ffi::LUA_TBOOLEAN => Seen::Bool(ffi::lua_toboolean(self.state, slot) != 0),
                ffi::LUA_TNUMBER => Seen::Number(ffi::lua_tonumber(self.state, slot)),
                ffi::LUA_TSTRING => {
                    let mut length = 0;
                    let start = ffi::lua_tolstring(self.state, slot, &mut length);
                    Seen::Bytes(std::slice::from_raw_parts(start.cast(), length))
                }
                ffi::LUA_TUSERDATA => {
                    let tagged = |tag| {
                        ffi::lua_touserdatatagged(self.state, slot, tag).cast::<Handle>().as_ref()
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
        if self.holds(slot) { unsafe { ffi::lua_topointer(self.state, slot).addr() } } else { 0 }
    }

    #[inline(always)]
    fn with_room(&self) -> Result<*mut lua_State> {
        // Luau gives every callback `LUA_MINSTACK` slots.
        if self.top() + 2 > ffi::LUA_MINSTACK {
            allocated(unsafe { ffi::lua_checkstack(self.state, 2) } != 0)?;
        }
        Ok(self.state)
    }

    pub fn push_nil(&self) -> Result<()> {
        self.with_room().map(|state| unsafe { ffi::lua_pushnil(state) })
    }

    pub fn push_bool(&self, truth: bool) -> Result<()> {
        self.with_room().map(|state| unsafe { ffi::lua_pushboolean(state, truth.into()) })
    }

    pub fn push_number(&self, number: f64) -> Result<()> {
        self.with_room().map(|state| unsafe { ffi::lua_pushnumber(state, number) })
    }

    pub fn push_text(&self, text: &str) -> Result<()> {
        let start = text.as_ptr().cast();
        allocated(unsafe { boundary::onplay_try_pushlstring(self.with_room()?, start, text.len()) })
    }

    pub fn push_copy(&self, slot: Slot) -> Result<()> {
        if self.holds(slot) {
            self.with_room().map(|state| unsafe { ffi::lua_pushvalue(state, slot) })
        } else {
            self.push_nil()
        }
    }

    #[inline(always)]
    pub fn push_kept(&self, kept: &Kept) -> Result<()> {
        unsafe { ffi::lua_rawgeti_(self.with_room()?, ffi::LUA_REGISTRYINDEX, kept.0) };
        Ok(())
    }

    /// Pushes a new object. Its class must have been set with [`Self::set_class`].
    pub fn push_handle(&self, handle: Handle) -> Result<()> {
        let tag = if matches!(handle, Handle::Words(_)) { WORDS_TAG } else { THING_TAG };
        let state = self.with_room()?;
        let mut object = std::ptr::null_mut();
        unsafe {
            allocated(boundary::onplay_try_newuserdata(
                state,
                size_of::<Handle>(),
                tag,
                &mut object,
            ))?;
            object.cast::<Handle>().write(handle);
        }
        Ok(())
    }

    /// Pushes a new table with room for so many positions and names.
    pub fn push_table(&self, positions: usize, names: usize) -> Result<Slot> {
        let size = |count| c_int::try_from(count).unwrap_or(0);
        let state = self.with_room()?;
        allocated(unsafe {
            boundary::onplay_try_createtable(state, size(positions), size(names))
        })?;
        Ok(self.top())
    }

    #[inline(always)]
    fn expect_table(&self, table: Slot, values_above: c_int) {
        let fits = self.kind(table) == ffi::LUA_TTABLE && table + values_above <= self.top();
        assert!(fits, "slot {table} is not a table with {values_above} values above it");
    }

    /// Pops a key, and pushes its value in `table`.
    pub fn look_up(&mut self, table: Slot) {
        self.expect_table(table, 1);
        unsafe { ffi::lua_rawget(self.state, table) };
    }

    /// Pops a value and then a key, and stores them in `table`.
    pub fn store(&mut self, table: Slot) -> Result<()> {
        let top = self.top();
        self.expect_table(table, 2);
        if unsafe { boundary::onplay_try_rawset(self.state, table) } {
            Ok(())
        } else if self.top() > top {
            // Luau has pushed what is wrong with the key.
            Err(Stopped::Error)
        } else {
            Err(Stopped::NoMemory)
        }
    }

    /// Pops a value, and stores it in `table` at a position from 1.
    pub fn store_at(&mut self, table: Slot, position: usize) -> Result<()> {
        self.expect_table(table, 1);
        allocated(unsafe { boundary::onplay_try_rawseti(self.state, table, position as c_int) })
    }

    /// Pushes the next key and value of `table` in hash order. `cursor` starts at 0.
    pub fn push_entry(&self, table: Slot, cursor: &mut c_int) -> Result<bool> {
        self.expect_table(table, 0);
        *cursor = unsafe { ffi::lua_rawiter(self.with_room()?, table, (*cursor).max(0)) };
        Ok(*cursor >= 0)
    }

    pub fn length(&self, table: Slot) -> usize {
        self.expect_table(table, 0);
        unsafe { ffi::lua_objlen(self.state, table) }
    }

    pub fn freeze(&self, table: Slot) {
        self.expect_table(table, 0);
        unsafe { ffi::lua_setreadonly(self.state, table, 1) }
    }

    /// Pushes the metatable of `table`, protected or not, if it has one.
    pub fn push_metatable(&self, table: Slot) -> Result<bool> {
        self.expect_table(table, 0);
        Ok(unsafe { ffi::lua_getmetatable(self.with_room()?, table) } != 0)
    }

    /// Pops the metatable of the objects with this tag.
    pub fn set_class(&mut self, tag: c_int) {
        self.expect_table(self.top(), 0);
        assert!(matches!(tag, THING_TAG | WORDS_TAG));
        unsafe { ffi::lua_setuserdatametatable(self.state, tag) }
    }

    /// Keeps the value on top, and leaves it there.
    pub fn keep(&self) -> Result<Kept> {
        assert!(self.holds(self.top()));
        let mut reference = 0;
        allocated(unsafe { boundary::onplay_try_ref(self.state, -1, &mut reference) })?;
        Ok(Kept(reference))
    }

    /// Pops `arguments` values and the function under them, calls it, and pushes one result.
    /// `on_error` gets an error that the function does not catch, while its line is still known.
    pub fn call(&mut self, arguments: c_int, on_error: &Kept) -> Result<()> {
        let function = self.top() - arguments;
        assert!(arguments >= 0 && self.holds(function));
        self.push_kept(on_error)?;
        unsafe {
            ffi::lua_insert(self.state, function);
            let status = ffi::lua_pcall(self.state, arguments, 1, function);
            ffi::lua_remove(self.state, function);
            if status == ffi::LUA_OK { Ok(()) } else { Err(Stopped::Error) }
        }
    }

    pub fn function_shape(&self, slot: Slot) -> Option<Shape> {
        (self.kind(slot) == ffi::LUA_TFUNCTION).then(|| unsafe {
            let mut info: ffi::lua_Debug = std::mem::zeroed();
            ffi::lua_getinfo(self.state, slot - self.top() - 1, c"sua".as_ptr(), &mut info);
            Shape {
                has_upvalues: info.nupvals > 0,
                takes_two: info.nparams > 1 || info.isvararg != 0,
                place: (info.linedefined > 0).then(|| place(&info, info.linedefined)),
            }
        })
    }

    /// `path:line: ` of the innermost script that is running, or nothing.
    pub fn location(&self) -> String {
        unsafe { script_line(self.state) }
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

/// For set-up: runs `body` on a stack that holds `args`.
pub fn with_stack<T>(
    lua: &mlua::Lua,
    args: impl mlua::IntoLuaMulti,
    body: impl FnOnce(&mut Stack) -> Result<T>,
) -> mlua::Result<T> {
    let mut result = Err(Stopped::NoMemory);
    // SAFETY: the state is live while the closure runs.
    unsafe { lua.exec_raw::<()>(args, |state| result = body(&mut Stack { state, floor: 0 })) }?;
    result.map_err(|_| mlua::Error::MemoryError("the scripts could not be set up".to_owned()))
}

type Callback = Box<dyn Fn(&mut Stack) -> Result<c_int>>;

/// For set-up: makes a function that runs `body`, which says how many results it left on top.
pub fn function(lua: &mlua::Lua, body: Callback) -> mlua::Result<mlua::Function> {
    // SAFETY: `exec_raw` has room for a value. `run_callback` finds `body` in the upvalue.
    unsafe {
        lua.exec_raw((), |state| {
            ffi::lua_newuserdata_t(state, body);
            ffi::lua_pushcclosure(state, boundary::callback(), 1);
        })
    }
}

/// # Safety
/// Luau must be calling what [`function`] made.
pub unsafe extern "C-unwind" fn run_callback(state: *mut lua_State) -> c_int {
    // SAFETY: the running function keeps its upvalue alive.
    let body = unsafe { &*ffi::lua_touserdata(state, ffi::lua_upvalueindex(1)).cast::<Callback>() };
    let mut stack = Stack { state, floor: 0 };
    match body(&mut stack) {
        Ok(results) => results.clamp(0, stack.top()),
        Err(Stopped::Error) if stack.top() > 0 => boundary::RAISE_TOP,
        Err(_) => boundary::RAISE_BLANK,
    }
}

/// The quick way into a machine.
pub struct Entrance {
    // Keeps the state open.
    _lua: mlua::Lua,
    state: *mut lua_State,
}

impl Entrance {
    pub fn new(lua: &mlua::Lua) -> mlua::Result<Self> {
        Ok(Self { _lua: lua.clone(), state: with_stack(lua, (), |stack| Ok(stack.state))? })
    }

    /// Runs `visit` and leaves the stack as it was, so this may be called from within a callback.
    #[inline(always)]
    pub fn enter<T>(&self, visit: impl FnOnce(&mut Stack) -> T) -> T {
        let mut stack = Stack { state: self.state, floor: 0 };
        stack.floor = stack.top();
        let result = visit(&mut stack);
        stack.truncate(stack.floor);
        result
    }

    pub fn release(&self, kept: Kept) {
        // SAFETY: the state is live, and this cannot fail.
        unsafe { ffi::lua_unref(self.state, kept.0) };
    }
}
