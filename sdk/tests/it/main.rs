//! Uses `onplay` as a host would.

#![cfg(feature = "lua")]

mod definitions;
mod hosts;
mod machine;
mod properties;
mod protocol;
mod saves;
mod support;
mod views;
