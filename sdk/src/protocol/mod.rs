//! The host protocol: one JSON object in, one out. `onplay serve` and the C library both use it.
//!
//! `docs/protocol.md` lists the requests, and [`SCHEMA`] their shapes.

mod asker;
#[cfg(feature = "lab")]
mod bots;
mod call;
mod decks;
mod dispatch;
mod games;
mod lines;
mod pack;
mod read;
mod reply;
mod request;
#[cfg(test)]
mod schema;

use std::path::Path;
use std::sync::{Arc, PoisonError, RwLock};

use onplay_engine::pack::Source;

use asker::{Asker, Player};
pub use call::JsonCall;
use games::Games;
pub(crate) use games::game_in_hand;
use pack::{Pack, Recipe};
use reply::Reply;
pub use reply::error_reply;

use crate::{Game, Loader, Result, Rules, host};

/// A longer request is refused.
pub const MAX_REQUEST_BYTES: usize = 32 << 20;

/// The most games that a [`Server`] holds, unless [`Server::with_max_games`] says otherwise.
pub const MAX_GAMES: usize = 100_000;

/// The id of the game that a request with no `game` is about.
pub const DEFAULT_GAME: &str = "";

/// The JSON schema (draft-07) of requests and replies.
pub const SCHEMA: &str = include_str!("../../protocol.schema.json");

/// Holds a pack and games of it by id, and answers requests about them.
///
/// Threads can share it. Requests about one game take turns, and those about different games run
/// in parallel. A request that is bad or fails changes nothing.
///
/// ```
/// # let rules = onplay::Loader::new().load("tests/fixtures/table")?;
/// let server = onplay::protocol::Server::new(rules);
/// server.send(r#"{"op": "new", "game": "room 1"}"#);
/// let reply = server.send_as("room 1", "p2", r#"{"op": "view"}"#);
/// assert!(reply.starts_with(r#"{"ok":true"#));
/// # Ok::<(), onplay::Error>(())
/// ```
#[derive(Debug)]
pub struct Server {
    /// What new games are played by.
    pack: RwLock<Arc<Pack>>,
    games: Games,
    /// The positions that [`Server::game`] has lent. They must outlast any request through `&self`.
    lent: boxcar::Vec<Arc<Game>>,
}

impl Server {
    /// A server with no game yet. It does not know where the rules came from, so it refuses `reload`.
    pub fn new(rules: Rules) -> Self {
        Self::of(Pack::new(rules, None))
    }

    /// A server of the pack in a folder or a file, which `reload` reads again.
    pub fn load(loader: Loader, path: impl AsRef<Path>) -> Result<Self> {
        Recipe::new(loader, Source::Disk(path.as_ref().to_owned())).load().map(Self::of)
    }

    /// A server of a pack in memory, as for [`Loader::load_memory`]. `reload` can change its files.
    pub fn load_memory(
        loader: Loader,
        files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
        root: &str,
    ) -> Result<Self> {
        Recipe::new(loader, Source::memory(files, root)).load().map(Self::of)
    }

    fn of(pack: Pack) -> Self {
        Self { pack: RwLock::new(Arc::new(pack)), games: Games::new(), lent: boxcar::Vec::new() }
    }

    /// Sets how many games it holds at most, in place of [`MAX_GAMES`].
    #[must_use]
    pub fn with_max_games(mut self, most: usize) -> Self {
        self.games.most = most;
        self
    }

    /// The rules that new games are played by.
    pub fn rules(&self) -> Rules {
        self.pack().rules.clone()
    }

    /// The reply to one of the host's own requests, on one line.
    pub fn send(&self, json: impl AsRef<[u8]>) -> String {
        self.reply(None, json.as_ref())
    }

    /// The reply to a player's request. It reaches only this game, and only as this seat or as
    /// [`SPECTATOR`](crate::SPECTATOR), whatever it says itself.
    pub fn send_as(&self, game: &str, seat: &str, json: impl AsRef<[u8]>) -> String {
        self.reply(Some(Player { game, seat }), json.as_ref())
    }

    /// A copy of a game as it is now, which plays on by itself.
    pub fn copy_of(&self, game: &str) -> Option<Game> {
        self.position_of(game).map(Arc::unwrap_or_clone)
    }

    /// The default game, after `new` or `load`.
    ///
    /// What it lends stays in memory until the next [`request`](Self::request) or
    /// [`request_as`](Self::request_as). Between calls of [`send`](Self::send), use
    /// [`copy_of`](Self::copy_of).
    pub fn game(&self) -> Option<&Game> {
        let game = self.position_of(DEFAULT_GAME)?;
        let last = self.lent.count().checked_sub(1).and_then(|last| self.lent.get(last));
        let same = last.filter(|lent| Arc::ptr_eq(lent, &game));
        same.or_else(|| self.lent.get(self.lent.push(game))).map(Arc::as_ref)
    }

    /// As [`send`](Self::send), for a host that reads the game with [`game`](Self::game).
    pub fn request(&mut self, json: impl AsRef<[u8]>) -> String {
        self.take_back_what_is_lent();
        self.send(json)
    }

    /// As [`send_as`](Self::send_as), for the default game.
    pub fn request_as(&mut self, seat: &str, json: impl AsRef<[u8]>) -> String {
        self.take_back_what_is_lent();
        self.send_as(DEFAULT_GAME, seat, json)
    }

    fn take_back_what_is_lent(&mut self) {
        if !self.lent.is_empty() {
            self.lent.clear();
        }
    }

    fn position_of(&self, game: &str) -> Option<Arc<Game>> {
        self.games.with(game, |table| Ok(table.game.clone())).ok()
    }

    fn pack(&self) -> Arc<Pack> {
        self.pack.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn set_pack(&self, pack: Arc<Pack>) {
        // The old one is freed after the lock is given up.
        let _old = std::mem::replace(
            &mut *self.pack.write().unwrap_or_else(PoisonError::into_inner),
            pack,
        );
    }

    /// It is not generic, so that it is compiled and optimised here, and not in the caller's crate.
    #[inline(never)]
    fn reply(&self, player: Option<Player>, json: &[u8]) -> String {
        let (envelope, request) = read::read(json);
        let result = request.and_then(|request| {
            let asker = Asker::of(&envelope, player)?;
            asker.may_ask(&request)?;
            // This request may come from a host's function, in the middle of a live answer.
            let result = host::not_live(|| self.dispatch(request, asker));
            result.map_err(|failure| asker.told(failure))
        });
        Reply::write(envelope.request_id, result)
    }
}
