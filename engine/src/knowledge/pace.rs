//! Telling a seat that gets on with its turn from one that goes round in circles.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashSet, FxHasher};

use crate::run::{Game, Waiting};
use crate::state::State;

/// One seat's decisions in this turn.
#[derive(Debug, Clone, Default)]
pub struct Pace {
    turn: u32,
    /// How many it has made.
    pub decisions: u32,
    /// How many of those, in a row up to now, had an outline that it had met before.
    repeats: u32,
    outlines: FxHashSet<u64>,
}

/// A waiting decision in the rough: what is asked, among how many options, and the size of each
/// pile. Its seat sees all that. A cycle of moves comes back to an outline, and so does a move
/// that only counts something up.
fn outline(game: &Game) -> u64 {
    let mut hasher = FxHasher::default();
    match game.waiting() {
        Waiting::Action { stage } => (0, stage.index(), game.choices().len()),
        Waiting::Question(question) => (1, question.ask.index(), question.options.len()),
        Waiting::Nothing | Waiting::Sealed(_) | Waiting::Others | Waiting::Over => (2, 0, 0),
    }
    .hash(&mut hasher);
    State::card_piles(game.rules()).for_each(|pile| game.state().piles.len(pile).hash(&mut hasher));
    hasher.finish()
}

impl Pace {
    /// Of a seat that has made so many decisions in this turn, of which no more is known.
    pub fn after(game: &Game, decisions: u32) -> Self {
        Self { turn: game.state().table.turn, decisions, ..Self::default() }
    }

    /// How many it has made in the game's present turn.
    pub fn decisions_in(&self, game: &Game) -> u32 {
        if self.turn == game.state().table.turn { self.decisions } else { 0 }
    }

    /// Counts the decision that waits.
    pub fn count(&mut self, game: &Game) {
        if self.turn != game.state().table.turn {
            self.turn = game.state().table.turn;
            self.decisions = 0;
            self.outlines.clear();
        }
        self.decisions = self.decisions.saturating_add(1);
        self.repeats = if self.outlines.insert(outline(game)) { 0 } else { self.repeats + 1 };
    }

    /// Whether a move from one decision to another has led back to the first's outline, or to one
    /// that was counted.
    pub fn leads_back(&self, before: &Game, after: &Game) -> bool {
        let turn = after.state().table.turn;
        if before.state().table.turn != turn || before.asked() != after.asked() {
            return false;
        }
        let reached = outline(after);
        reached == outline(before) || self.turn == turn && self.outlines.contains(&reached)
    }

    /// How many of its last decisions in the game's present turn had an outline that it had met.
    pub fn repeats_in(&self, game: &Game) -> u32 {
        if self.turn == game.state().table.turn { self.repeats } else { 0 }
    }
}
