//! The frame that runs the turns. It keeps nothing but the active seat, so a game that waits for
//! an action can be rebuilt from its state.

use super::machine::Frame;
use super::{Choice, Machine, Outcome};
use crate::rules::{Address, Rules, part, reg};

/// Where the frames of actions start.
const ACTION_BASE: usize = 3;

impl Machine {
    /// Points the turn's frame at an address.
    #[inline]
    pub(super) fn go_to(&mut self, address: Address) {
        self.state.work.activations += 1;
        let activation = self.state.work.activations;
        self.frame = Frame { base: 0, pc: address, ability: 0, activation, lists: u32::MAX };
        let active = self.state.table.active.into();
        self.stack[..3].copy_from_slice(&[0, active, active]);
    }

    pub(super) fn begin_turn(&mut self) {
        self.state.table.turn += 1;
        self.state.table.is_stage_ended = false;
        self.state.touch(part::ALWAYS);
        self.lists.truncate(1);
        self.go_to(self.frame.pc);
    }

    /// Starts an action, after which the queue empties and the stage lists its options again.
    #[inline]
    pub(super) fn take(&mut self, rules: &Rules, stage: u16, choice: Choice) -> Outcome {
        let action = &rules.program.actions[choice.action as usize];
        // The `Drain` that follows an action stands just before the stage's options.
        self.go_to(rules.program.stages[stage as usize].options - 1);
        self.state.table.is_stage_ended = action.ends_turn;
        self.enter_as(rules, ACTION_BASE, action.body, self.state.table.active)?;
        self.activate(action.ability);
        let first = ACTION_BASE + reg::ARGS as usize;
        self.stack[first..first + choice.params.len()]
            .copy_from_slice(&choice.params.map(i64::from));
        Ok(())
    }
}
