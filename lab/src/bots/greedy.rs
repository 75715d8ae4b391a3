//! Looks one move ahead.

use std::sync::{Arc, OnceLock};

use onplay_engine::ids::Thing;
use onplay_engine::knowledge::Redeal;
use onplay_engine::run::{Game, GameError};
use onplay_engine::state::{Rng, Setup};

use super::chance;
use super::judge::{Judge, share};
use super::moves::Move;
use super::{Bot, Decision};

/// How far an outcome outweighs any position.
const DECIDED: f64 = 1e6;
/// What passing forfeits: what a turn leaves unused does not show in the position.
const TEMPO: f64 = 0.03;
/// The questions that one move may lead to before it is judged as it stands.
const QUESTIONS: usize = 32;

/// What `greedy` and `mcts` learn before their first decision. Any number of them can share it.
/// The default learns from the first decision that one of them meets.
#[derive(Default)]
pub struct Training {
    setup: Option<Setup>,
    judge: OnceLock<Judge>,
}

impl Training {
    /// From games of this match, so it is the same whichever game first needs it.
    pub fn of_match(setup: Setup) -> Self {
        Self { setup: Some(setup), judge: OnceLock::new() }
    }

    pub fn is_done(&self) -> bool {
        self.judge.get().is_some()
    }
}

impl std::fmt::Debug for Training {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Training").field("is_done", &self.is_done()).finish_non_exhaustive()
    }
}

pub struct Greedy(pub Arc<Training>);

impl Greedy {
    pub fn lookahead(&self, decision: &mut Decision) -> Lookahead<'_> {
        // What is in progress at a question is not for an onlooker to play on from.
        let trail = decision.trail.filter(|_| decision.question().is_some());
        let game = trail.map_or(&*decision.game, |trail| &trail.start);
        let Training { setup, judge } = &*self.0;
        let judge = judge.get_or_init(|| Judge::learn(game, setup.as_ref()));
        Lookahead { judge, trial: decision.spare_game(), picks: Vec::new() }
    }
}

impl Bot for Greedy {
    fn decide(&self, decision: &mut Decision, picks: &mut Vec<usize>) -> Result<(), GameError> {
        let mut options = Vec::new();
        let Some(Redeal { game: deal, .. }) = decision.redealt()? else {
            return decision.answer_by_chance(picks);
        };
        let mut lookahead = self.lookahead(decision);
        decision.list_moves(&deal, &mut options)?;
        lookahead.rank(&deal, &mut options, decision.rng);
        picks.extend(options.first().iter().flat_map(|best| &best.picks));
        decision.spare.push(lookahead.trial);
        Ok(())
    }
}

pub struct Lookahead<'a> {
    pub judge: &'a Judge,
    pub trial: Game,
    picks: Vec<usize>,
}

impl Lookahead<'_> {
    /// Sorts moves by how good the position after each is for the seat that is asked, the best first.
    pub fn rank(&mut self, game: &Game, moves: &mut [Move], rng: &mut Rng) {
        let Some(seat) = game.asked().filter(|_| moves.len() > 1) else { return };
        let standing = self.value(game, seat);
        rng.shuffle(moves);
        for each in moves.iter_mut() {
            each.value = match self.play(game, each, rng).map(|()| self.value(&self.trial, seat)) {
                Err(_) => -DECIDED,
                Ok(value) if self.trial.is_over() => value,
                // What the next turn brings comes after any move, so it is no reason to pass.
                Ok(_) if each.is_pass => standing - TEMPO,
                // A free move might be made for ever, so it has to do better than a pass.
                Ok(value) if is_free(game, &self.trial) => value - 1.001 * TEMPO,
                Ok(value) => value,
            };
        }
        moves.sort_by(|a, b| b.value.total_cmp(&a.value));
    }

    fn play(&mut self, game: &Game, tried: &Move, rng: &mut Rng) -> Result<(), GameError> {
        self.trial.clone_from(game);
        self.trial.answer_or_break(tried.picks[..].into(), None)?;
        for _ in 0..QUESTIONS {
            if self.trial.question().is_none() {
                break;
            }
            chance::answer(&mut self.trial, rng, &mut self.picks)?;
            self.trial.answer_or_break(self.picks[..].into(), None)?;
        }
        Ok(())
    }

    fn value(&self, game: &Game, seat: Thing) -> f64 {
        if game.is_over() || game.state().has_lost(seat) {
            0.5 + (share(game, seat) - 0.5) * DECIDED
        } else {
            self.judge.value(game, seat)
        }
    }
}

/// Whether an action has moved no card and used up no option.
fn is_free(before: &Game, after: &Game) -> bool {
    let was = before.state();
    let is = after.state();
    !before.choices().is_empty()
        && after.choices().len() >= before.choices().len()
        && was.table.turn == is.table.turn
        && was.piles == is.piles
}
