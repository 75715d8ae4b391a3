//! A host's own bot in a simulation.

use onplay_engine::run::{GameError, Input};
use onplay_lab::bots::{Bot, Decision};

use crate::view::Handles;
use crate::{Answer, Error, Game, Result, Rules};

/// A host's own way to play, for [`Bot::of`](crate::lab::Bot::of). A closure is one.
pub trait Strategy: Send + Sync {
    /// Answers the decision that waits in `game`, which is a copy with all that the seat cannot see
    /// dealt afresh. A strategy that keeps nothing between calls, and rolls only from `seed`, plays
    /// the same on any number of threads. Unlisted parameters are left to their defaults.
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
        let Some(redeal) = decision.redealt()? else { return decision.answer_by_chance(picks) };
        let refused = |error: Error| GameError::refused(error.to_string());
        let copy =
            Game::of_redeal(&self.rules, redeal, decision.seat(), |start, _| Handles::of(start))
                .map_err(refused)?;
        let answer = self.strategy.choose(&copy, decision.rng.word());
        let input = answer.and_then(|answer| copy.resolve(answer));
        if let (_, Input::Answer { picks: chosen, .. }) = input.map_err(refused)? {
            picks.extend(chosen);
        }
        Ok(())
    }
}
