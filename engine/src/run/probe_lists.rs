//! Running code that only looks, on a list that is no part of the game.

use super::{GameError, Probe};
use crate::ids::Thing;
use crate::program::Address;
use crate::state::State;

impl Probe<'_> {
    /// A bot's score for an option of a question, after it has `picked` others.
    pub fn call_on_pick(
        &mut self,
        address: Address,
        seat: Thing,
        [it, asker]: [Thing; 2],
        picked: &[Thing],
    ) -> Result<i64, GameError> {
        self.look(|run| {
            let picked = run.machine.make_list(picked.iter().copied());
            run.evaluate(address, seat, &[it.into(), asker.into(), picked.value()])
        })
    }

    /// The result of a part of a deck rule, for one card of a list or for none.
    pub fn call_on_list(
        &mut self,
        address: Address,
        item: Thing,
        list: &[Thing],
    ) -> Result<i64, GameError> {
        self.look(|run| {
            let list = run.machine.make_list(list.iter().copied());
            run.evaluate(address, State::FIRST_SEAT, &[item.into(), list.value()])
        })
    }
}
