//! Passing for a seat that has nothing else to do.

use onplay_engine::ids::Thing;
use onplay_engine::run::Input;
use onplay_engine::state::Seats;

use crate::{Game, Result, host};

/// So many passes are taken after one answer. A pack whose passing leads nowhere is then asked.
const MOST_PASSES: usize = 100_000;

impl Game {
    /// Has a seat take an action with `pass: true` by itself whenever that is its only option, and
    /// from now on. Each is an ordinary answer, and [`undo`](Self::undo) goes back past them.
    ///
    /// Other seats may tell from its speed that it had no response. Saves do not keep the setting.
    pub fn set_auto_pass(&mut self, seat: &str, passes: bool) -> Result<()> {
        let seat = Seats::only(self.rules.seat(seat)?);
        self.auto_pass = if passes { self.auto_pass | seat } else { self.auto_pass.without(seat) };
        host::live(|| self.take_passes());
        Ok(())
    }

    /// A seat that would pass by itself now.
    pub(crate) fn passer(&self) -> Option<Thing> {
        let actions = &self.rules.0.program.actions;
        let can_only_pass = |seat| matches!(self.now.of(seat).engine.choices(), [only] if actions[only.action].is_pass);
        self.now.waiting().find(|&seat| self.auto_pass.has(seat) && can_only_pass(seat))
    }

    /// A pass that fails is left for its seat, which then gets the error.
    #[inline(always)]
    pub(crate) fn take_passes(&mut self) {
        if !self.auto_pass.is_empty() {
            self.pass_on();
        }
    }

    #[cold]
    fn pass_on(&mut self) {
        for _ in 0..MOST_PASSES {
            let pass = Input::Answer { picks: vec![0], unlisted: Vec::new() };
            if self.passer().is_none_or(|seat| self.advance(seat, pass).is_err()) {
                break;
            }
        }
    }
}
