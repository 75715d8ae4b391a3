//! Loads a pack, and runs its games. Internal to `onplay`.
//!
//! Each module uses only those in the groups above it.

// The stages that come before a game.
pub use onplay_compiler::{optimize::Pass, program};
pub use onplay_language::{
    analysis, aspects, builtins, check, ids, kinds, limits, number, pack, problem, schema,
    spelling, syntax, tree, types,
};
pub use onplay_text as text;

// The seam to scripts and host functions.
pub mod script;

// What every game of a pack shares.
pub mod compiled;

// A game between two actions.
pub mod state;

// Playing it.
pub mod run;

// What a seat may know of it, and its stored form.
pub mod knowledge;
pub mod save;

// From files to rules.
mod data;
pub mod live;
pub mod load;
pub mod query;
mod wording;
