//! A host's own bot in a simulation.

use std::sync::Arc;

use onplay_engine::run::GameError;
use onplay_lab::bots::{Bot, Decision};

use crate::game::{Input, Position};
use crate::view::Handles;
use crate::{Answer, Game, Result, Rules};

/// A host's own way to play, for [`Bot::of`](crate::lab::Bot::of). A closure is one.
pub trait Strategy: Send + Sync {
    /// Answers the decision that waits in `game`, which is a copy with all that the seat cannot see
    /// dealt afresh. A strategy that keeps nothing between calls, and rolls only from `seed`, plays
    /// the same on any number of threads. Unlisted parameters are left to their defaults.
    /// The copy is for thinking with, and not for saving.
    fn choose(&self, game: &Game, seed: u64) -> Result<Answer>;
}

impl<F: Fn(&Game, u64) -> Result<Answer> + Send + Sync> Strategy for F {
    fn choose(&self, game: &Game, seed: u64) -> Result<Answer> {
        self(game, seed)
    }
}

pub(super) struct Hosted<S> {
    pub rules: Rules,
    pub strategy: S,
}

impl<S: Strategy> Bot for Hosted<S> {
    fn decide(&self, decision: &mut Decision, picks: &mut Vec<usize>) -> Result<(), GameError> {
        let (engine, mut handles) = (decision.redealt()?, Handles::new(&self.rules.0));
        handles.refresh(&self.rules.0, engine.state(), engine.question());
        let now = Position { engine: Arc::new(engine), handles: Arc::new(handles), decision: 1 };
        let copy = Game::placed(&self.rules, now);
        let answer = self.strategy.choose(&copy, decision.rng.word());
        let input = answer.and_then(|answer| copy.resolve(answer));
        if let Input::Answer { picks: chosen, .. } =
            input.map_err(|error| GameError::refused(error.to_string()))?
        {
            picks.extend(chosen);
        }
        Ok(())
    }
}
