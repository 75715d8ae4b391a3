//! The few moves of a game that a simulation counts cards by. Unlike the journal, it leaves the
//! quick paths on.

use crate::compiled::{Compiled, Flags, Record, RecordId, SeatId};
use crate::ids::{DefinitionId, ZoneId};

/// A card that is made, is played, gets another owner, or leaves a shared zone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LoggedMove {
    /// Its identity.
    pub card: RecordId,
    pub definition: DefinitionId,
    /// None for a new card.
    pub from: ZoneId,
    pub to: ZoneId,
    pub old_owner: SeatId,
    pub owner: SeatId,
    /// It had been in a hand before.
    pub was_held: bool,
    /// It came before the first turn.
    pub is_setup: bool,
}

/// It is no part of the game: a copy of the state has none, and copying into a state leaves its own.
#[derive(Debug, Default)]
pub struct MoveLog(Option<Vec<LoggedMove>>);

impl Clone for MoveLog {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self(None)
    }

    #[inline(always)]
    fn clone_from(&mut self, _: &Self) {}
}

impl PartialEq for MoveLog {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl MoveLog {
    /// Turns it on, with no moves.
    #[inline]
    pub fn restart(&mut self) {
        self.0.get_or_insert_default().clear();
    }

    #[inline]
    pub fn moves(&self) -> &[LoggedMove] {
        self.0.as_deref().unwrap_or_default()
    }

    /// `card` is as it was before.
    #[inline(always)]
    pub(super) fn note(&mut self, card: &Record, (to, owner): (ZoneId, SeatId), turn: u32) {
        if let Some(moves) = &mut self.0 {
            moves.push(LoggedMove {
                card: card.identity,
                definition: card.definition,
                from: card.zone,
                to,
                old_owner: card.owner,
                owner,
                was_held: card.flags.contains(Flags::WAS_HELD),
                is_setup: turn == 0,
            });
        }
    }

    /// The same for any move, of which most are left out.
    #[inline(always)]
    pub(super) fn note_if_telling(
        &mut self,
        rules: &Compiled,
        card: &Record,
        (zone, owner): (ZoneId, SeatId),
        turn: u32,
    ) {
        let zones = &rules.schema.zones;
        if owner != card.owner || zones[card.zone].is_shared || zones[zone].takes_plays {
            self.note(card, (zone, owner), turn);
        }
    }

    #[inline(always)]
    pub(super) fn note_made(&mut self, card: &Record, turn: u32) {
        let unmade = Record { zone: ZoneId::NONE, flags: Flags::empty(), ..*card };
        self.note(&unmade, (card.zone, card.owner), turn);
    }
}
