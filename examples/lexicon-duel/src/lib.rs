//! Lexicon Duel's host. The rules are in `pack/`; this hands it a word list and turns typed words
//! into picks.

pub mod edition;
mod ending;
pub mod hands;
pub mod play;
pub mod save;
mod screen;
pub mod sim;
pub mod sitting;
mod standing;

/// The seat of the person or the bot.
pub const PLAYER: &str = "player";
/// The seat that holds the enemies.
pub const ENEMY: &str = "enemy";
