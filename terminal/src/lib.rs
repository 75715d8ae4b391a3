//! Plays any onplay game in a terminal, from nothing but its views and events.
//! The `onplay` command and the example games share it. It may change in any release.
//!
//! A [`Session`] seats people and bots at a game and plays it on a [`Terminal`]. A [`Host`] adds its
//! own title, saves and typed answers, and asks its own questions with a [`Menu`].
//!
//! ```no_run
//! use onplay::{Loader, lab::Bot};
//! use onplay_terminal::{Session, Terminal};
//!
//! let rules = Loader::new().load("examples/skirmish/pack")?;
//! let mut game = rules.start_with_events(&rules.setup("wolves_mages")?, 7)?;
//! let session = Session::new().bot("p2", Bot::new(&rules, "greedy", 7)?);
//! session.play(&mut Terminal::open()?, &mut game, &mut ())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod asking;
mod glossary;
mod heading;
mod host;
mod journal;
mod menu;
mod narrator;
mod offers;
mod page;
mod params;
mod phrases;
mod plain;
mod preview;
mod scene;
mod screen;
mod session;
mod table;
mod terminal;

pub use host::{Host, SaveFile, Typed};
pub use menu::{Chosen, Menu};
pub use narrator::Narrator;
pub use phrases::texts_to_translate;
pub use session::{Ending, Session};
pub use table::describe;
pub use terminal::{Terminal, Transcript};
