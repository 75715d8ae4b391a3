//! Runs the built `onplay` as its user would.

mod support;
mod usage;
