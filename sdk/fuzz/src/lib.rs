//! What each fuzz target does with an input, and the inputs that it starts from.

pub mod dice;
pub mod expressions;
pub mod loader;
pub mod mutate;
mod play;
pub mod protocol;
pub mod repository;
pub mod saves;
