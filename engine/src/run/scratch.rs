//! Running queries that take arguments, on a copy of a game that is then thrown away.

use super::calls::ABOVE;
use super::{Game, LinkedQuery, List, Run};
use crate::ids::{Thing, ZoneId};
use crate::program::Reg;
use crate::state::Activation;
use crate::types::Position;

/// After a call that gives nothing, it is of no more use.
#[derive(Clone)]
pub(crate) struct Scratch(Game);

impl Scratch {
    /// It has the game's state, and nothing that is in progress there.
    pub fn of(game: &Game) -> Self {
        Self(game.with_state(game.state().clone()))
    }

    /// None if it fails, asks or rolls.
    pub fn value(&mut self, query: &LinkedQuery, source: Thing, args: &[i64]) -> Option<i64> {
        let Game { rules, machine, .. } = &mut self.0;
        let rng = machine.state.rng.clone();
        let mut run = Run::new(rules, machine, None);
        run.tables = &query.tables;
        run.query = Some(&query.code);
        let value = run.evaluate(query.start, source, args).ok()?;
        (machine.state.rng == rng).then_some(value)
    }

    pub fn list(&mut self, query: &LinkedQuery, source: Thing, args: &[i64]) -> Option<Vec<Thing>> {
        let list = List::from_value(self.value(query, source, args)?);
        Some(self.0.machine.items(list).to_vec())
    }

    /// What the last call has left in the place of one of its arguments.
    pub fn argument(&self, place: usize) -> Option<i64> {
        let machine = &self.0.machine;
        machine.stack.get(machine.frame.base as usize + ABOVE + Reg::arg(place).index()).copied()
    }

    /// With no event. A card for which there is no room stays where it is.
    pub fn move_card(&mut self, card: Thing, zone: ZoneId) -> Option<()> {
        let Game { rules, machine, .. } = &mut self.0;
        let to = (zone, Thing::NONE, Position::Usual.value());
        machine.state.move_card(rules, card, to, Activation::default()).ok()?;
        machine.state.invalidate_layers();
        self.0.work_out_layers().ok()
    }

    /// Another if an ability has changed anything, or used up some of its `limit`.
    pub fn digest(&self) -> (u64, i64) {
        let state = self.0.state();
        let uses = state.uses.iter().map(|uses| uses.this_turn).sum();
        (state.digest(self.0.rules()), uses)
    }
}
