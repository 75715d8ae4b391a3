//! Runs the built `onplay` as its user would.

mod balance;
mod cards;
mod docs;
mod endings;
mod fuzz;
mod intervals;
mod limits;
mod new_packs;
mod outputs;
mod packs;
mod play;
mod rate;
mod reference_fights;
mod replay;
mod saved_files;
mod scalars;
mod scenarios;
mod scripts;
mod serve;
mod sides;
mod sim;
mod slips;
mod support;
mod switches;
mod usage;
mod users_files;
