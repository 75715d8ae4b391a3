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
    /// The seat is taken to know which cards are hidden, as from deck lists. Where each is,
    /// it knows as far as it has seen: a card that went to a hand in its sight is dealt there.
    ///
    /// It fails if the pack's code does on the new deal. At a question, it is also refused if no
    /// deal is found in which the action so far looks the same to the seat.
    pub fn redealt(&self, seat: &str, seed: u64) -> Result<Self> {
        let seat = self.rules.seat(seat)?;
        let witness = self.witness()?;
        let start = self.trail_start(seat)?;
        let own = self.now.of(seat);
        let redeal = Dealer::new(&own.engine, witness.past(seat), seat)?.deal(seed)?;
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
        for (giver, input) in inputs {
            copy.advance(giver, input)?;
            copy.now.lead_with(seat, None);
        }
        copy.history.fix();
        Ok(copy)
    }

    /// The position from which a seat's game came to the middle of the steps that wait. None at any
    /// other decision.
    fn trail_start(&self, seat: Thing) -> Result<Option<Position>> {
        let own = &self.now.of(seat).engine;
        if !needs_trail(own) {
            return Ok(None);
        }
        let (mut position, skipped) = self.last_whole_position()?;
        let mut start = position.clone();
        if own.state().rare.sealing().is_none_or(|sealing| sealing.stage.is_none()) {
            return Ok(Some(start));
        }
        // In a sealed stage, that is the seat's own last action.
        let keys = Keys::new(&self.rules.0);
        position.set_up(&self.rules, None)?;
        for step in self.history.inputs(skipped) {
            if !needs_trail(&position.of(seat).engine) {
                start = position.of(seat).clone();
            }
            let input = step.named(&keys).find(&keys, &position.of(step.seat()).engine)?;
            position.take(&self.rules, (step.seat(), &input), None, false)?;
        }
        Ok(Some(start))
    }

    /// The last action decision, or the table before its set-up, and how many steps came before.
    pub(crate) fn last_whole_position(&self) -> Result<(Position, usize)> {
        if !self.now.needs_answers() {
            return Ok((self.now.clone(), self.history.count()));
        }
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
