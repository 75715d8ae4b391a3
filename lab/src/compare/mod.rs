//! Two versions of a pack on the same seeds: what changed, and what came of it.

pub mod changes;
pub mod pairs;
mod text;

use serde::Serialize;

pub use changes::Change;
pub use pairs::Difference;

use crate::report::Report;

#[derive(Debug, Clone, Serialize)]
pub struct Comparison {
    pub version: u32,
    /// Of each match, in each version.
    pub games: u64,
    pub changes: Vec<Change>,
    pub differences: Vec<Difference>,
    pub a: Report,
    pub b: Report,
}
