//! The score of a seat, and what breaks a tie.

use super::Checker;
use crate::pack::Node;
use crate::tree::{Body, Expr};
use crate::types::Ty;

impl Checker<'_> {
    pub(super) fn seat_score(&mut self) -> Option<Body<Expr>> {
        let game = &self.catalog.game;
        if game.score.is_none() {
            let needing = [
                ("best_score", game.best_score.as_ref().map(|at| at.pos)),
                ("tie_break", game.tie_break.as_ref().map(|at| at.pos)),
                ("play_for", game.play_for.as_ref().map(|at| at.pos)),
            ];
            for (key, pos) in needing.into_iter().filter_map(|(key, pos)| Some((key, pos?))) {
                self.problems.error(pos, needs_a_score(key));
            }
        }
        self.number_of_seat(&game.score)
    }

    pub(super) fn tie_break(&mut self) -> Option<Body<Expr>> {
        self.number_of_seat(&self.catalog.game.tie_break)
    }

    /// It may not roll, since it is worked out again whenever the outcome is asked for.
    fn number_of_seat(&mut self, node: &Option<Node>) -> Option<Body<Expr>> {
        let node = node.as_ref()?;
        Some(self.body(|c| {
            let scope = c.rule_scope().looking();
            c.typed(node, Ty::Int, &scope)
        }))
    }
}

pub fn needs_a_score(what: &str) -> String {
    format!("`{what}` needs a score; give `game` one, as in `score: it.points`")
}
