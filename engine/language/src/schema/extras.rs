//! What a game has only if its pack uses it.

use rustc_hash::FxHashMap;

use crate::ids::{Cell, DefinitionId, WordSetId, ZoneId};
use crate::pack::Mark;
use crate::pack::defs::ListenerOrder;

/// A cell that the pack has no use for is none.
#[derive(Debug, Default)]
pub struct Extras {
    /// The definition under a face-down card.
    pub face: Cell,
    /// 0 for a card that is face up. Otherwise [`FACE_DOWN`], and the bits of those who see the face.
    pub face_seers: Cell,
    /// The definition that a copy has again when it resets.
    pub old_self: Cell,
    /// Whether any of those is there.
    pub has_masks: bool,
    /// None while that seat holds the card.
    pub original_owner: Cell,
    pub marks: Vec<(Mark, Cell)>,
    /// The same, for the tags.
    pub tags: FxHashMap<String, Cell>,
    pub game_vars: Vec<Cell>,
    pub list_vars: Vec<Cell>,
    /// The zone that has a `stand_in`, and that card.
    pub stack: Option<(ZoneId, DefinitionId)>,
    /// The words among which a script may ask.
    pub script_words: Option<WordSetId>,
    pub listener_order: ListenerOrder,
    pub sets_first: bool,
}

/// Above the bits of a set of seats.
pub const FACE_DOWN: i64 = 1 << u32::BITS;

impl Extras {
    pub fn cell_of(&self, wanted: &Mark) -> Option<Cell> {
        self.marks.iter().find(|(mark, _)| mark == wanted).map(|&(_, cell)| cell)
    }

    pub fn mark_in(&self, wanted: Cell) -> Option<&Mark> {
        self.marks.iter().find(|(_, cell)| *cell == wanted).map(|(mark, _)| mark)
    }
}
