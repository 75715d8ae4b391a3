//! A loaded pack.

use std::sync::Arc;

use onplay_engine::ids::Thing;
use onplay_engine::knowledge::Viewer;
use onplay_engine::run as engine;
use onplay_engine::schema::Names;
use onplay_engine::text::Wording;
use onplay_engine::text::translation::Context;

use crate::languages::Languages;
use crate::{Error, Game, Problem, Result, Setup, host};

/// In place of a seat's id: someone who is shown only what is public. No seat can have this id.
pub const SPECTATOR: &str = onplay_engine::schema::SPECTATOR;

/// A loaded pack. It never changes, and its clones share it, also between threads.
#[derive(Clone)]
pub struct Rules(pub(crate) Arc<engine::Rules>, pub(crate) Arc<Languages>);

impl std::fmt::Debug for Rules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl Rules {
    pub(crate) fn new(engine: engine::Rules) -> Self {
        let languages = Languages::of(&engine);
        Self(Arc::new(engine), Arc::new(languages))
    }

    pub(crate) fn wording(&self) -> Wording<'_> {
        self.0.wording().in_language(self.language())
    }

    /// The game's name, as shown to players.
    pub fn name(&self) -> &str {
        self.language().name(Context::Title, self.0.name())
    }

    /// What is probably not as the pack's author meant it.
    pub fn warnings(&self) -> &[Problem] {
        &self.0.warnings
    }

    /// The ids of the seats, in order.
    pub fn seats(&self) -> impl Iterator<Item = &str> {
        self.0.schema.seats.iter().map(|seat| seat.id.as_str())
    }

    /// The ids of the matches: the pack's own, then those of the packs that it extends.
    pub fn matches(&self) -> Vec<&str> {
        let mut matches: Vec<_> = self.0.catalog.matches.visible().map(|(_, at)| at).collect();
        matches.sort_by_key(|entry| std::cmp::Reverse(entry.level));
        matches.into_iter().map(|entry| entry.name.as_str()).collect()
    }

    /// One of the pack's matches, to edit or to start.
    pub fn setup(&self, id: &str) -> Result<Setup> {
        let matches = &self.0.catalog.matches;
        let unknown = || Error::unknown("match", id, matches.names(Names::TOP));
        matches.get(id).map(|node| Setup(Arc::new(node.clone()))).ok_or_else(unknown)
    }

    /// Deals a game and runs it to its first decision. Set-up, seed and answers fix the game.
    pub fn start(&self, setup: &Setup, seed: u64) -> Result<Game> {
        host::live(|| Game::start(self, setup, seed, false))
    }

    /// As [`start`](Self::start), and keeps [`Game::events`] from the deal on.
    pub fn start_with_events(&self, setup: &Setup, seed: u64) -> Result<Game> {
        host::live(|| Game::start(self, setup, seed, true))
    }

    pub(crate) fn seat(&self, id: &str) -> Result<Thing> {
        self.0.schema.seat(id).ok_or_else(|| Error::unknown("seat", id, self.seats()))
    }

    /// A seat, or the onlooker for [`SPECTATOR`].
    pub(crate) fn viewer(&self, id: &str) -> Result<Thing> {
        if id == SPECTATOR { Ok(Viewer::ONLOOKER) } else { self.seat(id) }
    }

    #[cfg(feature = "_internals")]
    #[doc(hidden)]
    pub fn engine(&self) -> &Arc<engine::Rules> {
        &self.0
    }
}

pub(crate) fn seat_id(rules: &engine::Rules, seat: Thing) -> &str {
    rules.schema.seats.get(seat.seat_entry()).map_or("", |seat| &seat.id)
}
