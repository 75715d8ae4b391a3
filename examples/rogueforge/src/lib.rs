//! RogueForge: a generator invents the content, and a budget stands between it and the player.
//!
//! An [`order`] goes to a [`generator`]. The reply is read as typed [`content`], which the [`budget`]
//! accepts, repairs or rejects. The [`forge`] runs that loop and writes the [`log`]. What passes
//! becomes pack [`definitions`], which a [`run`] plays at the engine's [`tables`].
//!
//! This library serves the example's own command, tests and benchmarks; it is not a public API.

pub mod budget;
pub mod content;
pub mod definitions;
pub mod dice;
pub mod forge;
pub mod generator;
pub mod log;
pub mod order;
pub mod run;
pub mod screens;
pub mod tables;
mod versioned;
