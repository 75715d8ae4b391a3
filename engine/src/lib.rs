//! Reads, checks and compiles a pack, and runs its games. Internal to `onplay`.
//!
//! Data flows one way: text, [`pack`], [`expr`] and [`compile`], [`rules`], [`state`] and [`run`].

pub mod compile;
pub mod expr;
pub mod knowledge;
pub mod limits;
pub mod lint;
pub mod load;
pub mod number;
pub mod pack;
pub mod problem;
pub mod rules;
pub mod run;
pub mod save;
pub mod script;
pub mod spelling;
pub mod state;
pub mod text;
pub mod whole_file;
