//! Bots and simulations on real packs.

mod bots;
mod redeal;
mod support;
