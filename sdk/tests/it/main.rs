//! Uses `onplay` as a host would.

#![cfg(feature = "lua")]

mod card_state;
mod catalog;
mod decks;
mod definitions;
mod endings;
mod families;
mod hosted;
mod hosts;
mod labels;
mod live_text;
mod log;
mod log_of_state;
mod long_games;
mod machine;
mod memory;
mod missing_seats;
mod modes;
mod properties;
mod protocol;
mod random_packs;
mod reasons;
mod reload;
mod results;
mod saves;
mod seat_names;
mod seats;
mod secrets;
mod shared_zones;
mod support;
mod units;
mod views;
mod words_of_boards;
