//! The frame that runs the turns. It keeps nothing but the active seat, so a game that waits for
//! an action can be rebuilt from its state.

use super::cursor::Exit;
use super::machine::Frame;
use super::{Choice, Machine, Waiting};
use crate::rules::{Address, Rules, reg};
use crate::state::State;

impl Machine {
    /// Points the turn's frame at an address.
    #[inline(always)]
    pub(super) fn go_to(&mut self, address: Address) {
        self.state.work.activations += 1;
        let activation = self.state.work.activations;
        self.frame =
            Frame { base: 0, pc: address, ability: 0, activation, followed: 0, lists: u32::MAX };
        let active = self.state.table.active.into();
        if let Some(regs) = self.stack.first_chunk_mut() {
            *regs = [0, active, active];
        }
    }

    /// Takes the actions that `pick` gives. None if it gave none; else why one has not got as far
    /// as the next.
    #[inline(never)]
    pub(super) fn act_while(
        &mut self,
        rules: &Rules,
        pick: &mut impl FnMut(&State, &[Choice]) -> Option<usize>,
    ) -> Option<Exit> {
        self.floor = usize::MAX;
        self.recent.clear();
        while let Waiting::Action { stage } = self.waiting {
            let choice = *self.choices.get(pick(&self.state, &self.choices)?)?;
            self.waiting = Waiting::Nothing;
            self.take(rules, stage, &choice, false);
            if self.state.work.stale != 0 {
                return Some(Exit::Paused);
            }
            match rules.code.run(self.frame.pc, self, rules) {
                Exit::Waiting => {}
                exit => return Some(exit),
            }
        }
        None
    }

    /// Starts an action in the turn's frame. Its first instruction only counts it and tells of it.
    #[inline(always)]
    pub(super) fn take(&mut self, rules: &Rules, stage: u16, choice: &Choice, is_observed: bool) {
        let action = &rules.program.actions[choice.action as usize];
        self.go_to(action.body + Address::from(!is_observed));
        (self.frame.ability, self.steps) = (action.ability, u32::from(!is_observed));
        self.state.table.is_stage_ended = action.ends_turn;
        if let Some([.., options, a, b, c, d]) =
            self.stack.first_chunk_mut::<{ reg::ARGS as usize + 4 }>()
        {
            *options = rules.program.stages[stage as usize].options.into();
            [*a, *b, *c, *d] = choice.params.map(i64::from);
        }
    }
}
