//! Uses `onplay` as a host would.

#![cfg(feature = "lua")]

mod catalog;
mod definitions;
mod hosts;
mod labels;
mod live_text;
mod long_games;
mod machine;
mod modes;
mod properties;
mod protocol;
mod random_packs;
mod saves;
mod seats;
mod secrets;
mod support;
mod views;
