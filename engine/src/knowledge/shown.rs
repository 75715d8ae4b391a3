//! Putting a hidden card that a question shows into a guess, which has only stand-ins for such cards.

use super::{Guesses, Viewer};
use crate::compiled::Flags;
use crate::ids::Thing;
use crate::run::Game;
use crate::schema::AttrKind;
use crate::state::State;

impl Guesses {
    /// The guess with `card` as `viewer` sees it, and where that is. It takes the place of the first
    /// stand-in of its pile, since its own place there is a secret.
    pub fn with_shown(&self, guess: &Game, viewer: Viewer, card: Thing) -> Option<(Game, Thing)> {
        let Viewer { rules, state: truth, .. } = viewer;
        let shown = &truth.records[card];
        let mut guess = guess.clone();
        let state = guess.state_mut();
        let mut hidden = self.copy.hidden.iter().copied();
        let stand_in = hidden.find(|&hidden| state.records[hidden].pile == shown.pile)?;
        // Its statuses are in sight, though its pile is not.
        state.work.guesser = None;
        let printed = State::printed_record(rules, shown.definition);
        let record = &mut state.records[stand_in];
        record.definition = shown.definition;
        record.traits = printed.traits;
        record.row = printed.row;
        record.carried = printed.carried;
        record.owner = shown.owner;
        record.flags.set(Flags::SILENCED, shown.flags.contains(Flags::SILENCED));
        for (cell, attr) in rules.schema.attrs.with_ids() {
            let value = truth.get(rules, card, cell);
            if !viewer.knows_cell(card, cell) || value == state.get(rules, stand_in, cell) {
                continue;
            }
            match attr.kind {
                AttrKind::Stat | AttrKind::PoolMax(_) | AttrKind::Status => {
                    state.set_base(rules, stand_in, cell, value)
                }
                // Another var may hold a card or a text, which a guess numbers in its own way.
                AttrKind::Pool | AttrKind::Var(_) if attr.ty.is_number() => {
                    state.put(rules, stand_in, cell, value)
                }
                AttrKind::Pool | AttrKind::Var(_) => return None,
                AttrKind::Hidden => {}
            }
        }
        state.update_listeners(rules, stand_in);
        state.invalidate_layers();
        guess.work_out_layers().ok()?;
        Some((guess, stand_in))
    }
}
