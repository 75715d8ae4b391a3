//! What runs games for a designer: scenario tests, bots, simulation, balancing and reports.
//! Internal to `onplay`.

pub mod balance;
pub mod bots;
pub mod columns;
pub mod compare;
pub mod profile;
pub mod rate;
pub mod report;
pub mod scenario;
pub mod sim;
pub mod stats;
