//! Runs the built `onplay` as its user would.

mod docs;
mod fuzz;
mod limits;
mod new_packs;
mod packs;
mod rate;
mod replay;
mod saved_files;
mod scenarios;
mod scripts;
mod slips;
mod serve;
mod support;
mod usage;
