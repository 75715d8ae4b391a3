//! The code that no game runs: a host asks for it before one, or after.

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

    pub(super) fn deck_rules(&mut self) {
        for rule in &self.tree.deck_rules {
            let frame = Frame::new(AbilityId::NONE, self.catalog.deck_rules[rule.entry].name.pos);
            let code = rule.map(|body| self.value_routine(frame.with_args(2), body));
            self.program.deck_rules.push(code);
        }
    }
}
