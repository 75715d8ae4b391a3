//! Copies of a game that hold only what one seat may know.

use std::sync::Arc;

use onplay_engine::ids::Thing;
use onplay_engine::knowledge::{Dealer, Redeal, Trail};
use onplay_engine::run;
use onplay_engine::save::Keys;

use crate::game::Position;
use crate::history::Origin;
use crate::view::Handles;
use crate::{Game, Result, Rules};

impl Game {
    /// A copy for a bot to think with: the coming rolls, and all that `seat` may not know, are
    /// dealt afresh from `seed`. The seat has the same view and options in it. It has no past and
    /// keeps no events, and its [`save`](Self::save) is safe to hand to that seat.
    ///
    /// The seat is taken to know which cards are hidden, as from deck lists, but not where each is.
    ///
    /// It fails if the pack's code does on the new deal. At a question, it is also refused if no
    /// deal is found in which the action so far looks the same to the seat.
    pub fn redealt(&self, seat: &str, seed: u64) -> Result<Self> {
        let seat = self.rules.seat(seat)?;
        let trail = self.trail()?;
        let redeal = Dealer::new(&self.now.engine, trail.as_ref(), seat)?.deal(seed)?;
        let start = match trail {
            Some(_) => self.trail_start()?.0,
            None => self.now.clone(),
        };
        let mut copy = Self::of_redeal(&self.rules, redeal, |copy, counterparts| {
            start.handles.carried_over(seat, start.engine.state(), copy, counterparts)
        })?;
        copy.now.decision = self.now.decision;
        if copy.now.engine.question().is_none() {
            copy = Self::placed(&self.rules, copy.now)?;
        }
        Ok(copy)
    }

    /// `handles` gives those of the game that the copy starts from.
    pub(crate) fn of_redeal(
        rules: &Rules,
        Redeal { game, trail, counterparts }: Redeal,
        handles: impl FnOnce(&run::Game, &[Thing]) -> Handles,
    ) -> Result<Self> {
        let Trail { start, inputs } = trail.unwrap_or(Trail { start: game, inputs: Vec::new() });
        let handles = Arc::new(handles(&start, &counterparts));
        let start = Position { engine: Arc::new(start), handles, decision: 1 };
        let mut copy = Self::placed(rules, start)?;
        inputs.into_iter().try_for_each(|input| copy.advance(input))?;
        copy.history.fix();
        Ok(copy)
    }

    /// How it came to the question that waits. None at any other decision.
    pub(crate) fn trail(&self) -> Result<Option<Trail>> {
        if self.now.engine.question().is_none() {
            return Ok(None);
        }
        let (mut position, skipped) = self.trail_start()?;
        let start = run::Game::clone(&position.engine);
        let keys = Keys::new(&self.rules.0);
        let mut inputs = Vec::new();
        position.set_up(&self.rules, None)?;
        for step in self.history.inputs(skipped) {
            let input = step.named(&keys).find(&keys, &position.engine)?;
            position.take(&self.rules, &input, None, false)?;
            inputs.push(input);
        }
        Ok(Some(Trail { start, inputs }))
    }

    /// The last action decision, or the table before its set-up, and how many steps came before.
    fn trail_start(&self) -> Result<(Position, usize)> {
        if let Some((position, skipped)) = self.history.checkpoint() {
            return Ok((position.clone(), skipped));
        }
        let (setup, seed) = match self.history.origin() {
            Origin::Placed(position) => return Ok((position.clone(), 0)),
            Origin::Dealt { setup, seed } => (setup, *seed),
        };
        Ok((Position::dealt(&self.rules, setup, seed)?, 0))
    }
}
