//! What a game's seats remember. It is worked out from the history when something asks for it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use onplay_engine::ids::Thing;
use onplay_engine::knowledge::{Recollection, Witness};
use onplay_engine::save::{Keys, SavedMemory};
use onplay_engine::state::State;

use crate::history::{Mark, Origin};
use crate::position::Position;
use crate::{Game, Result, host};

/// By seat.
pub(crate) type SavedMemories = BTreeMap<String, SavedMemory>;

/// There once a game has been loaded with memories, or has been asked for them.
#[derive(Debug, Default)]
pub(crate) struct Memories(Mutex<Option<Arc<Kept>>>);

#[derive(Debug, Clone, Default)]
struct Kept {
    /// As they were at the game's origin.
    at_origin: Arc<SavedMemories>,
    /// The last witness, and how far it has come.
    witness: Option<(Arc<Witness>, Mark)>,
}

impl Clone for Memories {
    fn clone(&self) -> Self {
        Self(Mutex::new(self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()))
    }
}

impl Memories {
    pub fn at_origin(saved: SavedMemories) -> Self {
        let kept = (!saved.is_empty()).then(|| Kept { at_origin: Arc::new(saved), witness: None });
        Self(Mutex::new(kept.map(Arc::new)))
    }

    fn are_in_use(&self) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).is_some()
    }

    /// The lock is never held while a pack's code runs, since that may call the host.
    fn replace(&self, with: impl FnOnce(Kept) -> Kept) {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *kept = Some(Arc::new(with(kept.take().map(Arc::unwrap_or_clone).unwrap_or_default())));
    }
}

impl Game {
    /// One that has followed all seats through the game so far.
    pub(crate) fn witness(&self) -> Result<Arc<Witness>> {
        let mut found = Kept::default();
        self.memories.replace(|kept| {
            let at_origin = kept.at_origin.clone();
            found = kept;
            Kept { at_origin, witness: None }
        });
        let witness = host::not_live(|| {
            // A host's function that has changed its ways may keep the answers from being given again.
            self.follow_history(found).or_else(|_| self.follow_from_checkpoint())
        })?;
        let last = Some((witness.clone(), self.history.mark()));
        self.memories.replace(|kept| Kept { witness: last, ..kept });
        Ok(witness)
    }

    fn follow_history(&self, Kept { at_origin, witness }: Kept) -> Result<Arc<Witness>> {
        let behind = witness.and_then(|(witness, at)| Some((witness, self.history.count_at(&at)?)));
        let (witness, skipped) = match (behind, self.history.origin()) {
            (Some(behind), _) => behind,
            (None, Origin::Placed(position)) => (self.witness_at(position, &at_origin)?, 0),
            (None, Origin::Dealt { setup, seed }) => {
                (self.witness_at(&Position::dealt(&self.rules, setup, *seed)?, &at_origin)?, 0)
            }
        };
        self.follow(witness, skipped)
    }

    fn follow_from_checkpoint(&self) -> Result<Arc<Witness>> {
        let (position, skipped) = self.last_whole_position()?;
        self.follow(self.witness_at(&position, &SavedMemories::new())?, skipped)
    }

    fn witness_at(&self, position: &Position, saved: &SavedMemories) -> Result<Arc<Witness>> {
        let keys = Keys::new(&self.rules.0);
        let recall = |seat: Thing| -> Option<Recollection> {
            Some(saved.get(&keys.seat_id(seat))?.read(&keys, &position.engine, seat))
        };
        let seats = State::seats(&self.rules.0).map(|seat| (seat, recall(seat)));
        Ok(Arc::new(Witness::new(&position.engine, seats)?))
    }

    fn follow(&self, mut witness: Arc<Witness>, skipped: usize) -> Result<Arc<Witness>> {
        let keys = Keys::new(&self.rules.0);
        for step in self.history.inputs(skipped) {
            let input = step.named(&keys).find(&keys, witness.game_of(step.seat()))?;
            Arc::make_mut(&mut witness).take(step.seat(), &input)?;
        }
        Ok(witness)
    }

    /// As they were at the position that a save holds.
    pub(crate) fn saved_memories(&self) -> SavedMemories {
        // Following a game calls the host's functions again, which a mere save must not start to do.
        if self.rules.0.calls_host() && !self.memories.are_in_use() {
            return SavedMemories::new();
        }
        let Ok(witness) = self.witness() else { return SavedMemories::new() };
        let keys = Keys::new(&self.rules.0);
        let (game, seats) = witness.at_checkpoint();
        let saved = |(seat, kept): &(Thing, Recollection)| {
            Some((keys.seat_id(*seat), SavedMemory::of(&keys, game, *seat, kept)?))
        };
        seats.iter().filter_map(saved).collect()
    }
}
