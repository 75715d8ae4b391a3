//! Runs the built `onplay` as its user would.

mod packs;
mod support;
mod usage;
