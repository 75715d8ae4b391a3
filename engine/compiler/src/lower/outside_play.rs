//! The code that is no part of play: it is asked for before a game, or at its end.

use onplay_language::analysis::{Peek, peek};
use onplay_language::ids::AbilityId;

use super::{Frame, Lowerer};

impl Lowerer<'_, '_> {
    pub(super) fn endings(&mut self) {
        for ending in &self.tree.endings {
            let frame = Frame::new(AbilityId::NONE, self.catalog.endings[ending.entry].name.pos);
            let address = self.value_routine(frame, &ending.test);
            self.program.endings.push(address);
        }
    }

    pub(super) fn scores(&mut self) {
        let (tree, game) = (self.tree, &self.catalog.game);
        let written = [(&tree.score, &game.score), (&tree.tie_break, &game.tie_break)];
        [self.program.score, self.program.tie_break] = written.map(|(body, node)| {
            let frame = Frame::new(AbilityId::NONE, node.as_ref()?.pos);
            Some(self.value_routine(frame, body.as_ref()?))
        });
        self.program.is_score_secret =
            tree.score.iter().any(|score| peek(self.schema, &score.content, &[]) != Peek::Never);
    }

    pub(super) fn deck_rules(&mut self) {
        for rule in &self.tree.deck_rules {
            let frame = Frame::new(AbilityId::NONE, self.catalog.deck_rules[rule.entry].name.pos);
            let code = rule.map(|body| self.value_routine(frame.with_args(2), body));
            self.program.deck_rules.push(code);
        }
    }
}
