//! A server's games by id, each behind a lock of its own.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock, TryLockError};

use onplay_engine::spelling::shorten;

use super::reply::Failure;
use super::{DEFAULT_GAME, MAX_GAMES};
use crate::{Game, Replay, Result, Rules, random_seed};

const MAX_ID_BYTES: usize = 200;
/// Each default game numbers its decisions from just above a multiple of this, so that its ids do
/// not tell how long the last one was.
const DEFAULT_ID_STRIDE: u64 = 1_000;
/// The ids of the default game's decisions start below this.
const SMALL_IDS: u64 = 1 << 31;
/// Those of other games start here. Some hosts write a number with no more than 14 digits.
const RANDOM_IDS: Range<u64> = 10u64.pow(12)..9 * 10u64.pow(13);

thread_local! {
    static IN_HAND: Cell<Option<Arc<str>>> = const { Cell::new(None) };
}

/// The id of the game that this thread is serving a request about.
pub(crate) fn game_in_hand() -> Option<Arc<str>> {
    let id = IN_HAND.take();
    IN_HAND.set(id.clone());
    id
}

/// A game, with what the server keeps beside it.
#[derive(Debug, Clone)]
pub(super) struct Table {
    /// Shared only while the host has borrowed it, or while it is being copied.
    pub game: Arc<Game>,
    /// The replay that the game follows, and how many of its answers have been given.
    pub playback: Option<(Arc<Replay>, usize)>,
    #[cfg(feature = "lab")]
    pub bots: super::bots::TableBots,
}

impl Table {
    pub fn new(game: Game) -> Self {
        Self {
            game: Arc::new(game),
            playback: None,
            #[cfg(feature = "lab")]
            bots: Default::default(),
        }
    }

    pub fn game_mut(&mut self) -> &mut Game {
        Arc::make_mut(&mut self.game)
    }

    pub fn reload(&mut self, rules: &Rules) -> Result<()> {
        self.game_mut().reload(rules)?;
        // What they learnt was of the old rules.
        #[cfg(feature = "lab")]
        std::mem::take(&mut self.bots);
        Ok(())
    }
}

#[derive(Debug)]
pub(super) struct Games {
    /// Its lock is never held while a game's is waited for.
    slots: RwLock<BTreeMap<Arc<str>, Arc<Slot>>>,
    pub most: usize,
    /// The highest id that a decision of a default game has had.
    highest_default_id: AtomicU64,
}

#[derive(Debug)]
struct Slot {
    id: Arc<str>,
    /// Whether it has a table. Listing the games must not wait for a busy one.
    is_open: AtomicBool,
    content: Mutex<Content>,
}

#[derive(Debug, Default)]
struct Content {
    /// None while the game is first being made.
    table: Option<Table>,
    /// Tells a request that waited for the lock to look the id up again.
    is_removed: bool,
}

/// A locked slot. If it is left without a table, also by a panic, it is removed.
struct Held<'a> {
    games: &'a Games,
    slot: &'a Slot,
    content: MutexGuard<'a, Content>,
    outer_game: Option<Arc<str>>,
}

impl Games {
    pub fn new() -> Self {
        Self { slots: RwLock::default(), most: MAX_GAMES, highest_default_id: AtomicU64::new(0) }
    }

    /// In order.
    pub fn ids(&self) -> Vec<String> {
        let slots = self.slots.read().unwrap_or_else(PoisonError::into_inner);
        let open = slots.values().filter(|slot| slot.is_open.load(Relaxed));
        open.map(|slot| slot.id.to_string()).collect()
    }

    /// Works on a game that must be there.
    pub fn with<T>(
        &self,
        id: &str,
        work: impl FnOnce(&mut Table) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.with_any(id, |table| work(table.ok_or_else(|| no_game(id))?))
    }

    /// Works on a game, or without it if there is none.
    pub fn with_any<T>(
        &self,
        id: &str,
        work: impl FnOnce(Option<&mut Table>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.hold(id, false, |table| work(table.as_mut()))
    }

    /// Puts a game in place of any of that id. `make` runs only if there is room for it.
    pub fn put<T>(
        &self,
        id: &str,
        make: impl FnOnce() -> Result<Table, Failure>,
        report: impl FnOnce(&Table) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.hold(id, true, |place| {
            let mut table = make()?;
            let first = self.first_decision_id(id, table.game.now.highest_id())?;
            table.game_mut().renumber(first);
            let report = report(&table)?;
            *place = Some(table);
            Ok(report)
        })
    }

    pub fn close(&self, id: &str) -> Result<(), Failure> {
        self.hold(id, false, |table| table.take().map(drop).ok_or_else(|| no_game(id)))
    }

    /// Where a game's ids start, so that an answer meant for another game is stale in this one.
    /// A count of the server's games would tell a seat about them, so a named game's is random.
    fn first_decision_id(&self, game: &str, own: u64) -> Result<u64, Failure> {
        let unused = self.highest_default_id.load(Relaxed).next_multiple_of(DEFAULT_ID_STRIDE) + 1;
        Ok(match game {
            DEFAULT_GAME if own < SMALL_IDS => own.max(unused),
            DEFAULT_GAME => unused,
            _ => RANDOM_IDS.start + random_seed()? % (RANDOM_IDS.end - RANDOM_IDS.start),
        })
    }

    fn hold<T>(
        &self,
        id: &str,
        adds: bool,
        work: impl FnOnce(&mut Option<Table>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        loop {
            let slot = match self.find(id) {
                Some(slot) => slot,
                None if adds => self.add(id)?,
                None => return work(&mut None),
            };
            let mut held = self.lock(&slot)?;
            if !held.content.is_removed {
                return work(&mut held.content.table);
            }
        }
    }

    fn find(&self, id: &str) -> Option<Arc<Slot>> {
        self.slots.read().unwrap_or_else(PoisonError::into_inner).get(id).cloned()
    }

    fn add(&self, id: &str) -> Result<Arc<Slot>, Failure> {
        if id.len() > MAX_ID_BYTES {
            return Err(Failure::bad(format!("a game's id has at most {MAX_ID_BYTES} bytes")));
        }
        let mut slots = self.slots.write().unwrap_or_else(PoisonError::into_inner);
        if slots.len() >= self.most && !slots.contains_key(id) {
            let message = format!("this server holds at most {} games; `close` one", self.most);
            return Err(Failure::new("limit", message));
        }
        let slot = slots.entry(id.into()).or_insert_with_key(|id| {
            Arc::new(Slot { id: id.clone(), is_open: false.into(), content: Mutex::default() })
        });
        Ok(slot.clone())
    }

    /// A thread that holds one game never waits for another, or two could wait for each other.
    /// A step that panics leaves its game as it was, so a poisoned lock is still good.
    fn lock<'a>(&'a self, slot: &'a Slot) -> Result<Held<'a>, Failure> {
        let content = match slot.content.try_lock() {
            Ok(content) => content,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) if game_in_hand().is_some() => {
                let message = "a host's function cannot ask about a game that is in the middle \
                    of a request, as its own is";
                return Err(Failure::new("busy", message));
            }
            Err(TryLockError::WouldBlock) => {
                slot.content.lock().unwrap_or_else(PoisonError::into_inner)
            }
        };
        let outer_game = IN_HAND.replace(Some(slot.id.clone()));
        Ok(Held { games: self, slot, content, outer_game })
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        let Self { games, slot, content, outer_game } = self;
        IN_HAND.set(outer_game.take());
        slot.is_open.store(content.table.is_some(), Relaxed);
        match &content.table {
            Some(table) if &*slot.id == DEFAULT_GAME => {
                games.highest_default_id.fetch_max(table.game.now.highest_id(), Relaxed);
            }
            None if !content.is_removed => {
                content.is_removed = true;
                games.slots.write().unwrap_or_else(PoisonError::into_inner).remove(&slot.id);
            }
            _ => {}
        }
    }
}

pub(super) fn no_game(id: &str) -> Failure {
    let missing = match id {
        DEFAULT_GAME => "there is no game yet".to_owned(),
        _ => format!("there is no game `{}`", shorten(id)),
    };
    Failure::new("no_game", format!("{missing}: send `new` or `load`"))
}
