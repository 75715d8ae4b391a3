//! The pack's own bots.

use onplay_language::analysis;
use onplay_language::ids::AbilityId;
use onplay_language::limits::ACTION_PARAMS;
use onplay_language::tree::{PickInput, Role};

use super::{Frame, Lowerer};
use crate::program::{Bot, BotScore};

impl Lowerer<'_, '_> {
    pub(super) fn bots(&mut self) {
        let bots = &self.tree.bots;
        for bot in &bots.all {
            let name = &self.catalog.bots[bot.entry].name;
            let frame = Frame::new(AbilityId::NONE, name.pos).with_args(ACTION_PARAMS);
            // Scores are numbered as they are first met, so these are the ones that it brings in.
            let answers = bot.answers.iter().map(|answer| &answer.score);
            let last = bot.scores.iter().chain(answers).chain(&bot.pick).max();
            let count = last.map_or(0, |last| last.index() + 1);
            for body in bots.scores.iter().take(count).skip(self.program.bot_scores.len()) {
                let score = BotScore {
                    address: self.value_routine(frame, body),
                    constant: body.content.constant(),
                    reach: analysis::reach(self.schema, body),
                    reads_picked: analysis::reads_input(
                        body,
                        Role::Parameter(PickInput::Picked as usize),
                    ),
                };
                self.program.bot_scores.push(score);
            }
            self.program.bots.push(Bot { id: name.value.clone(), plan: bot.clone() });
        }
    }
}
