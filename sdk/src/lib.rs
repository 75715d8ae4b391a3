//! Card-game rules as data: load a pack of YAML and Lua, and play it.
//!
//! A [`Loader`] makes [`Rules`], which start a [`Game`] from a [`Setup`]. A game is over or waits on
//! one [`Decision`]. Each seat has its [`View`] and its [`Event`]s, which hold only what it may know.
//!
//! ```
//! use onplay::{Loader, Status};
//!
//! let rules = Loader::new().load_text(
//!     "
//! game: {format: 1, name: Pups, extends: tcg}
//! cards:
//!   pup: {type: character, stats: {cost: 1, attack: 1, hp: 2}}
//! matches:
//!   mirror: {p1: {deck: [{card: pup, count: 20}]}, p2: {deck: [{card: pup, count: 20}]}}
//! ",
//! )?;
//! let mut game = rules.start(&rules.setup("mirror")?, 7)?;
//! while let Status::Waiting(decision) = game.status() {
//!     println!("{}: {}", decision.seat, decision.options[0].label);
//!     game.answer(0)?;
//! }
//! assert_eq!(game.outcome().unwrap().winners.len(), 1);
//! # Ok::<(), onplay::Error>(())
//! ```
//!
//! # Features
//!
//! - `lua` (default) runs a pack's scripts.
//! - `lab` adds bots and simulation.

#![warn(missing_docs)]

/// Declares plain data that hosts read. The protocol's schema is made from it, in the tests.
macro_rules! data {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[non_exhaustive]
        $item
    )*};
}

mod auto_pass;
mod catalog;
mod decision;
mod deck_check;
mod deck_list;
mod error;
mod evaluate;
mod events;
mod game;
mod history;
pub mod host;
#[cfg(feature = "lab")]
pub mod lab;
mod labels;
mod languages;
mod layout;
mod live_text;
mod loader;
mod log;
mod memory;
mod options;
mod outcome;
mod pack_words;
mod position;
mod preview;
pub mod protocol;
mod redeal;
mod reload;
mod rules;
mod save;
mod sealed;
mod seed;
mod setup;
mod text;
mod view;
mod why_not;

pub use catalog::{
    AbilityInfo, ActionInfo, BoardInfo, BoardShape, CardCount, CardInfo, Catalog, DeckInfo,
    MatchInfo, NameInfo, PileSetup, ScoreInfo, SeatInfo, SeatSetup, StatInfo, StatusInfo, VarInfo,
    Visibility, ZoneInfo,
};
pub use decision::{Answer, Choice, Decision, Status};
pub use deck_check::BrokenRule;
pub use error::{Error, ErrorKind, Result};
pub use game::Game;
pub use languages::Translator;
pub use layout::Layout;
pub use live_text::{LiveText, StackedAbility, StatusText};
pub use loader::Loader;
pub use log::{LogEntry, LogKind, LogPage};
pub use onplay_engine::problem::{Problem, Severity};
pub use outcome::{EndCause, EndReason, Outcome, TeamOutcome};
pub use preview::{NumberChange, Preview};
pub use rules::{Rules, SPECTATOR};
pub use save::{Playback, Replay};
pub use seed::random_seed;
pub use setup::Setup;
pub use text::{Text, TextPart};
pub use view::{Cause, Change, Coordinates, Event, GAME, Handle, Intent, Place, Thing, View, Zone};
pub use why_not::Reason;

pub mod defs {
    //! What a pack's files hold, as serde types. [`PackFile`] is one file.
    //!
    //! Write them with any serde format that gives YAML or JSON, and hand the text to
    //! [`Loader::patch`](crate::Loader::patch).

    pub use onplay_engine::pack::defs::*;
    pub use onplay_engine::pack::{At, Name, Node, Short, Value};
}
