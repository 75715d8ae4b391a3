//! Finds numbers that make a study's matches fair.
//!
//! The search knows nothing of packs: it asks a [`Table`] to play some numbers on some seeds.
//! [`Balancer`] is that table for a pack.

mod balancer;
mod goal;
mod hazards;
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

pub use balancer::Balancer;
pub use goal::Goal;
pub use knob::Knob;
pub use patch::{OutError, PatchPack};
pub use score::Score;
pub use search::{Ending, Found, Options, Progress, Stage, Table, search};
pub use study::{Study, Tuned};
pub use summary::{Change, MatchSummary, Measured, Summary};
