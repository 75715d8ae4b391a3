//! Putting a game together from parts, as `knowledge` does with its copies.

use super::{Choice, Game, GameError, Machine, Observer, Waiting};
use crate::ids::Thing;
use crate::state::{Setup, State};

impl Game {
    /// A game of the same rules that waits on nothing.
    pub(crate) fn with_state(&self, state: State) -> Self {
        self.with_machine(Machine::of(state))
    }

    pub(crate) fn work_out_layers(&mut self) -> Result<(), GameError> {
        if self.state().work.stale.is_empty() {
            return Ok(());
        }
        self.with_room(|game| game.probe().look(|run| run.catch_up()))
    }

    /// Waits where `original` does, which is at no question, with options of its own.
    pub(crate) fn wait_like(&mut self, original: &Self) -> Result<(), GameError> {
        match &original.machine.waiting {
            Waiting::Action { stage } => return self.open_stage(*stage, None),
            Waiting::Sealed(seal) if let Some(stage) = seal.stage => {
                return self.open_stage(stage, None);
            }
            ended @ (Waiting::Over | Waiting::Others) => self.machine.waiting = ended.clone(),
            Waiting::Nothing | Waiting::Question(_) | Waiting::Sealed(_) => {}
        }
        Ok(())
    }

    /// Makes a private copy of a sealed stage the game that all share, at the start of that stage.
    /// What its seat has done so far stays done.
    pub(crate) fn reseal(&mut self) -> Result<(), GameError> {
        let is_done = self.machine.waiting == Waiting::Others;
        let state = &mut self.machine.state;
        let Some(sealing) = state.rare.get_mut().and_then(|rare| rare.sealing.take()) else {
            return Ok(());
        };
        state.rng = sealing.rng;
        state.table.set_responder(Thing::NONE);
        state.rare.make().excused = if is_done { sealing.seat } else { Thing::NONE };
        state.invalidate_layers();
        self.machine.drop_progress();
        sealing.stage.map_or(Ok(()), |stage| self.open_stage(stage, None))
    }

    /// Waits for an action where `original` does, with these options.
    pub(crate) fn offer_like(&mut self, original: &Self, choices: Vec<Choice>) {
        self.machine.waiting = original.machine.waiting.clone();
        self.machine.frame = original.machine.frame;
        self.machine.choices = choices;
    }

    /// Goes to where [`deal`](Self::deal) is before the pack's set-up. It waits on nothing.
    pub fn deal_table(&mut self, setup: &Setup, seed: u64) -> Result<(), GameError> {
        self.machine.waiting = Waiting::Nothing;
        self.lay_out(setup, seed)
    }

    /// Does the rest of [`deal`](Self::deal).
    pub fn set_up(&mut self, observer: Option<&mut dyn Observer>) -> Result<(), GameError> {
        self.drive(observer, |run| {
            run.machine.go_to(run.rules.program.setup);
            Ok(())
        })
    }
}
