//! Copies of a game that hold only what one seat may know.

use onplay_engine::ids::Thing;
use onplay_engine::knowledge::{Dealer, Redeal, Trail, needs_trail};
use onplay_engine::run;
use onplay_engine::save::Keys;

use crate::history::Origin;
use crate::position::Position;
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
        let (trail, start) = self.trail(seat)?.unzip();
        let own = self.now.of(seat);
        let redeal = Dealer::new(&own.engine, trail.as_ref(), seat)?.deal(seed)?;
        let start = start.as_ref().unwrap_or(own);
        let mut copy = Self::of_redeal(&self.rules, redeal, seat, |copy, counterparts| {
            start.handles.carried_over(seat, start.engine.state(), copy, counterparts)
        })?;
        let own_step = copy.now.decision_of(seat) - copy.now.decision;
        copy.now.decision = self.now.decision_of(seat).saturating_sub(own_step);
        if !copy.now.needs_answers() {
            copy = Self::placed(&self.rules, copy.now)?;
        }
        Ok(copy)
    }

    /// `handles` gives those of the game that the copy starts from.
    pub(crate) fn of_redeal(
        rules: &Rules,
        Redeal { game, trail, counterparts }: Redeal,
        seat: Thing,
        handles: impl FnOnce(&run::Game, &[Thing]) -> Handles,
    ) -> Result<Self> {
        let own = (game.has_parts() && trail.is_none()).then(|| game.alone_for(seat));
        let Trail { start, inputs, .. } =
            trail.unwrap_or_else(|| Trail::new(game.hosted(), Vec::new()));
        let handles = handles(&start, &counterparts);
        let mut copy = Self::placed(rules, Position::new(start, handles, 1))?;
        copy.now.lead_with(seat, own);
        for input in inputs {
            copy.advance(copy.now.asked().unwrap_or(seat), input)?;
            copy.now.lead_with(seat, None);
        }
        copy.history.fix();
        Ok(copy)
    }

    /// How a seat's game came to the middle of the steps that wait, and the position that this starts
    /// from. None at any other decision.
    pub(crate) fn trail(&self, seat: Thing) -> Result<Option<(Trail, Position)>> {
        if !needs_trail(&self.now.of(seat).engine) {
            return Ok(None);
        }
        let (mut position, skipped) = self.trail_start()?;
        let mut start = position.of(seat).clone();
        let keys = Keys::new(&self.rules.0);
        let mut inputs = Vec::new();
        position.set_up(&self.rules, None)?;
        for step in self.history.inputs(skipped) {
            if !needs_trail(&position.of(seat).engine) {
                start = position.of(seat).clone();
                inputs.clear();
            }
            let is_sealed_by_another = position.parts.is_some() && step.seat() != seat;
            let input = step.named(&keys).find(&keys, &position.of(step.seat()).engine)?;
            position.take(&self.rules, (step.seat(), &input), None, false)?;
            inputs.extend((!is_sealed_by_another).then_some(input));
        }
        Ok(Some((Trail::new(run::Game::clone(&start.engine), inputs), start)))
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
