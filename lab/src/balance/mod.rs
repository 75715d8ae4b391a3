//! Finds numbers that make a study's matches fair.
//!
//! The search knows nothing of packs: it asks a [`Table`] to play some numbers on some seeds.
//! [`Balancer`] is that table for a pack.

mod balancer;
mod goal;
mod hazards;
mod keep;
mod knob;
mod model;
mod patch;
mod propose;
mod score;
mod search;
#[cfg(test)]
mod search_tests;
mod study;
mod summary;
mod table;
mod tuned;

pub use balancer::Balancer;
pub use goal::Goal;
pub use keep::Keep;
pub use knob::Knob;
pub use patch::{OutError, PatchPack};
pub use score::{Score, Scores};
pub use search::search;
pub use study::{BotGoal, Study};
pub use summary::{Change, MatchSummary, Measured, Summary};
pub use table::{Ending, Found, Options, Progress, Stage, Table};
pub use tuned::Tuned;
