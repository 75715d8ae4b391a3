//! The frame that runs the turns. It keeps nothing but the acting seat, so a game that waits for
//! an action can be rebuilt from its state.

use super::cursor::Exit;
use super::machine::Frame;
use super::{Choice, Machine, Rules, Waiting};
use crate::ids::AbilityId;
use crate::program::{Address, Reg, StageId};
use crate::run::machine::UNTIL_WAITING;
use crate::state::State;

impl Machine {
    /// Points the turn's frame at an address.
    #[inline(always)]
    pub(super) fn go_to(&mut self, address: Address) {
        let activation = self.state.work.activations.advance();
        self.frame = Frame {
            base: 0,
            pc: address,
            ability: AbilityId::NONE,
            activation,
            followed: 0,
            lists: Frame::KEEPS_LISTS,
        };
        let acting = self.state.table.acting().into();
        if let Some(regs) = self.stack.first_chunk_mut() {
            *regs = [0, acting, acting];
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
        self.return_depth = UNTIL_WAITING;
        self.recent.clear();
        while let Waiting::Action { stage } = self.waiting {
            let choice = *self.choices.get(pick(&self.state, &self.choices)?)?;
            // It holds nothing to free, which the compiler has lost sight of by now.
            std::mem::forget(std::mem::take(&mut self.waiting));
            self.take(rules, stage, &choice, false);
            if !self.state.work.stale.is_empty() {
                return Some(Exit::Paused);
            }
            match rules.code.run((self.frame.pc.index(), &rules.code), self, rules) {
                Exit::Waiting => {}
                exit => return Some(exit),
            }
        }
        None
    }

    /// Starts an action in the turn's frame. Its first instruction, `BeginAbility`, only counts a step
    /// and tells an observer, so without one it is done here.
    #[inline(always)]
    pub(super) fn take(
        &mut self,
        rules: &Rules,
        stage: StageId,
        choice: &Choice,
        is_observed: bool,
    ) {
        let action = &rules.program.actions[choice.action];
        self.go_to(if is_observed { action.body } else { action.steps });
        self.frame.ability = action.ability;
        self.steps = u32::from(!is_observed);
        self.state.table.is_stage_ended = action.ends_turn;
        if let Some([.., starts, a, b, c, d]) =
            self.stack.first_chunk_mut::<{ Reg::ARGS.index() + crate::limits::ACTION_PARAMS }>()
        {
            *starts = rules.program.stages[stage].starts.value();
            [*a, *b, *c, *d] = choice.params.map(i64::from);
        }
    }
}
