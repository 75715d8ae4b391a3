//! Trying each move on a copy of the game, and judging what comes of it.

use onplay_engine::ids::Thing;
use onplay_engine::knowledge::Pace;
use onplay_engine::run::work::Budget;
use onplay_engine::run::{Game, GameError};
use onplay_engine::state::Rng;

use super::judge::Judge;
use super::moves::Move;
use super::{aim, chance, count_answer};

/// How far an outcome outweighs any position.
const DECIDED: f64 = 1e6;
/// Below even a loss: a move that changes nothing only puts that off.
pub const FUTILE: f64 = -2.0 * DECIDED;
const FAILED: f64 = -4.0 * DECIDED;
/// What passing forfeits: what a turn leaves unused does not show in the position.
const TEMPO: f64 = 0.03;
/// What a move that leads back to the same decision must gain.
const LEAST_GAIN: f64 = 0.001 * TEMPO;
/// After so many such decisions in a row, no gain will do.
const PATIENCE: u32 = 40;
/// The most decisions of a game that is played out.
const PLAYOUT: usize = 500;
/// The answers that one move may lead to before it is judged as it stands.
const FOLLOW_UPS: usize = 32;

pub struct Lookahead<'a> {
    pub judge: &'a Judge,
    pub trial: Game,
    /// The seat's own, in the true game.
    pub pace: Pace,
    /// Whether a move's value has turned on what is hidden: on another seat's pick, or on the end.
    pub met_luck: bool,
    picks: Vec<usize>,
}

impl<'a> Lookahead<'a> {
    pub fn new(judge: &'a Judge, trial: Game, pace: Pace) -> Self {
        Self { judge, trial, pace, met_luck: false, picks: Vec::new() }
    }

    /// Sorts moves by how good the position after each is for the seat that is asked, the best first.
    /// Those that the budget leaves untried come last.
    pub fn rank(&mut self, game: &mut Game, moves: &mut [Move], rng: &mut Rng, budget: Budget) {
        if moves.len() > 1 {
            rng.shuffle(moves);
            self.weigh(game, moves, rng, budget);
            moves.sort_by(|a, b| b.value.total_cmp(&a.value));
        }
    }

    /// Gives each move its value, and leaves them in their order.
    pub fn weigh(&mut self, game: &mut Game, moves: &mut [Move], rng: &mut Rng, budget: Budget) {
        let Some(seat) = game.asked() else { return };
        let standing = value(self.judge, game, seat);
        // All moves meet the same luck.
        let luck = Rng::new(rng.word());
        for (index, each) in moves.iter_mut().enumerate() {
            let is_tried = index == 0 || each.is_pass || !budget.is_spent();
            let tried = is_tried.then(|| self.try_move(game, each, standing, luck.clone()));
            each.value = tried.and_then(Result::ok).unwrap_or(FAILED);
        }
    }

    fn try_move(
        &mut self,
        game: &Game,
        tried: &mut Move,
        standing: f64,
        mut rng: Rng,
    ) -> Result<f64, GameError> {
        let seat = game.asked().unwrap_or_default();
        self.trial.clone_from(game);
        count_answer(game);
        self.trial.answer_or_break(tried.picks[..].into(), None)?;
        let is_open = is_unsettled(game);
        let has_asked = self.settle(seat, &mut rng, is_open || !tried.is_pass)?;
        let after = value(self.judge, &mut self.trial, seat);
        // Another answer to its question might get somewhere, until that has been tried.
        tried.leads_back = game.question().is_none()
            && (!has_asked || self.pace.repeats_in(game) > 0)
            && self.pace.leads_back(game, &self.trial);
        self.met_luck |= self.trial.is_over();
        let is_weary = self.pace.repeats_in(game) > PATIENCE;
        if self.judge.plays_out && !(tried.leads_back && is_weary) {
            return self.play_out(seat, &mut rng);
        }
        Ok(match () {
            () if self.trial.is_over() => after,
            // What the next turn brings comes after any move, so it is no reason to pass.
            () if tried.is_pass && !is_open => standing - TEMPO,
            () if tried.is_pass && game.has_parts() => after - TEMPO,
            () if tried.is_pass => after,
            () if tried.leads_back && (is_weary || after < standing + LEAST_GAIN) => FUTILE,
            () if tried.leads_back => after - TEMPO,
            () => after,
        })
    }

    /// Plays the trial to its end by chance, and gives how that went for the seat.
    fn play_out(&mut self, seat: Thing, rng: &mut Rng) -> Result<f64, GameError> {
        let Self { trial, picks, .. } = self;
        for _ in 0..PLAYOUT {
            if aim::is_decided(trial, seat) {
                break;
            }
            chance::any(trial, rng, picks)?;
            count_answer(trial);
            trial.answer_or_break(picks[..].into(), None)?;
        }
        self.met_luck = true;
        Ok(self.judge.outcome(&mut self.trial, seat))
    }

    /// Answers questions by chance, and gives whether there were any. With `waits`, it also plays on
    /// until what was sealed is carried out and nobody is responding.
    fn settle(&mut self, seat: Thing, rng: &mut Rng, waits: bool) -> Result<bool, GameError> {
        let Self { trial, picks, met_luck, .. } = self;
        let turn = trial.state().table.turn;
        let mut has_asked = false;
        for _ in 0..FOLLOW_UPS {
            let is_another = trial.asked() != Some(seat);
            if trial.question().is_some() {
                has_asked = true;
                *met_luck |= is_another;
                chance::answer(trial, rng, picks)?;
            } else if waits && is_unsettled(trial) && trial.state().table.turn == turn {
                let (rules, choices) = (trial.rules(), trial.choices());
                let is_guessed = is_another && trial.has_parts();
                let pass = chance::pass(rules, choices).filter(|_| !is_guessed);
                *met_luck |= is_another && pass.is_none();
                picks.clear();
                picks.push(pass.unwrap_or_else(|| chance::eager(rules, choices, rng)));
            } else {
                break;
            }
            count_answer(trial);
            let was_sealed = trial.has_parts();
            trial.answer_or_break(picks[..].into(), None)?;
            if was_sealed && !trial.has_parts() && trial.question().is_none() {
                break;
            }
        }
        Ok(has_asked)
    }
}

/// Whether an action waits while seats decide at once, something is on the stack, or a seat responds.
fn is_unsettled(game: &Game) -> bool {
    let schema = &game.rules().schema;
    let state = game.state();
    let is_stacked = |(zone, _)| state.piles.len(schema.zones[zone].first_pile) > 0;
    !game.choices().is_empty()
        && (game.has_parts()
            || !state.table.responder.is_none()
            || schema.extras.stack.is_some_and(is_stacked))
}

fn value(judge: &Judge, game: &mut Game, seat: Thing) -> f64 {
    match () {
        () if !aim::is_decided(game, seat) => judge.value(game, seat),
        () if aim::plays_for_score(game) => judge.outcome(game, seat),
        () if judge.is_graded => judge.value(game, seat) + (aim::share(game, seat) - 0.5) * DECIDED,
        () => 0.5 + (aim::share(game, seat) - 0.5) * DECIDED,
    }
}
