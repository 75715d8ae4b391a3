//! Telling whether a game has changed, without keeping a copy.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{PRINTED, State, flag};
use crate::rules::{Cell, Ref, Rules};

impl State {
    /// A hash of what the rules can tell about the game, however it is laid out in memory.
    #[inline(never)]
    pub fn digest(&self, rules: &Rules) -> u64 {
        let hasher = &mut DefaultHasher::new();
        (self.table, self.rng.0.state(), &self.grants, self.watchers.len()).hash(hasher);
        if rules.program.checks_read_history {
            self.history.hash(hasher);
        }
        (0..rules.schema.card_piles).for_each(|pile| self.piles.get(pile).hash(hasher));
        for (thing, record) in (0 as Ref..).zip(&self.records).filter(|(_, at)| at.is_live()) {
            (record.definition, record.owner, record.link, record.flags & flag::SILENCED)
                .hash(hasher);
            let cells = if record.row < PRINTED { rules.schema.width() as Cell } else { 0 };
            for cell in 0..cells {
                let value = self.cell_of(rules, record, cell);
                if value != self.printed(rules, thing, cell) {
                    (cell, value).hash(hasher);
                }
            }
        }
        hasher.finish()
    }
}
