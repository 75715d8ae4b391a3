//! What one call may use, together with the calls that it sets off. `docs/limits.md` lists these.

/// Loop rounds, calls and returns.
pub const STEPS: u64 = 5_000_000;
/// Bytes allocated, whether or not they are still in use.
pub const MEMORY: usize = 64 << 20;
/// All the bytes held at once. It stops what [`MEMORY`] leaves out, such as short strings.
pub const HEAP: usize = 256 << 20;
/// Bytes in one string.
pub const STRING: usize = 256 << 10;
/// Lua functions in progress.
pub const DEPTH: i32 = 1000;
/// Scripts in progress, each set off by an effect of the one before.
pub const NESTED_CALLS: u32 = 32;
/// Tables inside tables, in a value that goes to the game.
pub const TABLE_DEPTH: usize = 32;
/// The largest whole number that a Lua number holds exactly.
pub const WHOLE_NUMBER: i64 = 1 << 53;

pub fn out_of_steps() -> String {
    format!("the script ran for more than {STEPS} steps; is this an endless loop?")
}

pub fn out_of_memory() -> String {
    format!("the script used more than {} MB of memory", MEMORY >> 20)
}

pub fn string_too_long() -> String {
    format!("the script made a string of more than {} KB, which is too much memory", STRING >> 10)
}

pub fn too_deep() -> String {
    "the script's calls went too deep; is this an endless recursion?".to_owned()
}
