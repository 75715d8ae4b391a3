//! Telling whether a game has changed, without keeping a copy.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::State;
use crate::compiled::{Compiled, Flags};

impl State {
    /// A hash of what the rules can tell about the game, however it is laid out in memory.
    #[inline(never)]
    pub fn digest(&self, rules: &Compiled) -> u64 {
        // Stronger than the hash of texts, since a collision would end the checks early.
        let hasher = &mut DefaultHasher::new();
        (self.table, self.rng.0.state(), &self.grants, self.watchers.len()).hash(hasher);
        self.rare
            .get()
            .into_iter()
            .flat_map(|rare| &rare.extra_turns)
            .for_each(|turn| turn.hash(hasher));
        if rules.program.checks_read_history {
            self.history.hash(hasher);
        }
        Self::card_piles(rules).for_each(|pile| self.piles.get(pile).hash(hasher));
        for (thing, record) in self.records.with_ids().filter(|(_, at)| at.is_live()) {
            (
                record.definition,
                record.owner,
                record.link,
                record.flags & Flags::SILENCED,
                record.shown_to(),
            )
                .hash(hasher);
            if !record.has_own_row() {
                continue;
            }
            for cell in rules.schema.attrs.ids() {
                let value = self.cell_of(rules, record, cell);
                if value != self.printed(rules, thing, cell) {
                    (cell, value).hash(hasher);
                }
            }
        }
        hasher.finish()
    }
}
