//! How a pack's own bot answers a question.

use std::cmp::Reverse;

use onplay_engine::analysis::Reach;
use onplay_engine::ids::Thing;
use onplay_engine::knowledge::{StateCopy, Viewer};
use onplay_engine::program::BotScore;
use onplay_engine::run::{Game, GameError, Question};
use onplay_engine::state::Rng;
use onplay_engine::tree::{self, BotAnswer, Options, ScoreId};

use super::seed_of_copy;
use crate::bots::Decision;
use crate::bots::chance::{self, Best};

/// How many valid answers are scored, where the best picks are not valid together.
const SAMPLES: usize = 16;

/// A question as a score sees it: in the game itself, or in a redealt copy.
struct Scoring<'a> {
    game: &'a mut Game,
    score: BotScore,
    seat: Thing,
    asker: Thing,
    options: &'a [Thing],
    min: usize,
    max: usize,
}

pub fn answer(
    plan: &tree::Bot,
    decision: &mut Decision,
    picks: &mut Vec<usize>,
) -> Result<(), GameError> {
    let game = &*decision.game;
    let Some(question) = game.question() else { return Ok(()) };
    let Question { seat, min, max, .. } = *question;
    let viewer = Viewer::of(game, seat);
    let is_known =
        viewer.is_open(question.source) && viewer.knows_cause(question.source, question.ability);
    let offered = Options::of(game.rules().program.asks[question.ask].item);
    let named = is_known.then(|| named_score(plan, game, question)).flatten();
    // `pick` scores things, and leaves numbers, words and menus to chance.
    let Some(score) = named.or(plan.pick.filter(|_| offered == Options::Things)) else {
        if plan.pick.is_none() {
            return decision.answer_by_chance(picks);
        }
        let scores = vec![0; question.options.len()];
        *picks = best_answer(decision.game, decision.rng, &scores, None)?;
        return Ok(());
    };
    let score = game.rules().program.bot_scores[score];
    // Even of a card that the question shows, the place in its pile is hidden.
    let is_blind = offered == Options::Things
        && !question.options.iter().all(|&it| viewer.is_open(it) && viewer.sees(it));
    let (options, asker) = (question.options.clone(), question.source);
    let seed = seed_of_copy(decision, if is_blind { Reach::Secrets } else { score.reach });
    let mut copy = seed.map(|seed| StateCopy::redealt(decision.game, seat, seed)).transpose()?;
    let (game, options, asker) = match &mut copy {
        Some(copy) => (&mut copy.game, &copy.options, copy.asker),
        None => (&mut *decision.game, &options, asker),
    };
    let asker = if is_known { asker } else { Thing::NONE };
    let mut scoring = Scoring { game, score, seat, asker, options, min, max };
    if offered == Options::YesOrNo {
        // Yes is the first option.
        let scores = if scoring.of(Thing::NONE, &[])? > 0 { [1, 0] } else { [0, 1] };
        *picks = best_answer(decision.game, decision.rng, &scores, None)?;
        return Ok(());
    }
    let scores = options.iter().map(|&it| scoring.of(it, &[])).collect::<Result<Vec<_>, _>>()?;
    let in_turn = score.reads_picked.then(|| scoring.pick_in_turn(decision.rng)).transpose()?;
    *picks = best_answer(decision.game, decision.rng, &scores, in_turn)?;
    Ok(())
}

/// The first of the bot's `answers` that fits the question.
fn named_score(plan: &tree::Bot, game: &Game, question: &Question) -> Option<ScoreId> {
    let ask = &game.rules().program.asks[question.ask];
    let asker = game.state().record(game.rules(), question.source).definition;
    let fits = |answer: &&BotAnswer| {
        answer.options == Options::of(ask.item)
            && answer.card.is_none_or(|card| card == asker)
            && (answer.question.is_none() || answer.question == ask.id)
    };
    plan.answers.iter().find(fits).map(|answer| answer.score)
}

impl Scoring<'_> {
    fn of(&mut self, it: Thing, picked: &[Thing]) -> Result<i64, GameError> {
        self.game.probe().call_on_pick(self.score.address, self.seat, [it, self.asker], picked)
    }

    /// Takes the best option, and scores the rest anew, for as long as it must or wants to.
    fn pick_in_turn(&mut self, rng: &mut Rng) -> Result<Vec<usize>, GameError> {
        let mut left = Vec::from_iter(0..self.options.len());
        let mut picks = Vec::new();
        let mut picked = Vec::new();
        while picks.len() < self.max {
            let mut best = Best::new();
            for (place, &pick) in left.iter().enumerate() {
                let score = self.of(self.options[pick], &picked)?;
                best.offer(rng, score, (place, score));
            }
            let is_taken = |&(_, score): &(usize, i64)| score > 0 || picks.len() < self.min;
            let Some((place, _)) = best.take().filter(is_taken) else { break };
            picked.push(self.options[left[place]]);
            picks.push(left.remove(place));
        }
        Ok(picks)
    }
}

/// The answer whose picks add up to the most, the best pick first. Picks that were made `in_turn`
/// stand if they are valid.
fn best_answer(
    game: &mut Game,
    rng: &mut Rng,
    scores: &[i64],
    in_turn: Option<Vec<usize>>,
) -> Result<Vec<usize>, GameError> {
    let Some(question) = game.question() else { return Ok(Vec::new()) };
    let mut answers = question.known_answers.clone();
    if !chance::has_candidates(game) {
        let mut picks = in_turn.unwrap_or_else(|| {
            let mut picks = Vec::from_iter(0..scores.len());
            rng.shuffle(&mut picks);
            picks.sort_by_key(|&pick| Reverse(scores[pick]));
            let wanted = scores.iter().filter(|&&score| score > 0).count();
            picks.truncate(wanted.clamp(question.min, question.max));
            picks
        });
        if answers.is_empty() || game.is_valid(&picks)? {
            return Ok(picks);
        }
        for _ in 0..SAMPLES {
            chance::answer(game, rng, &mut picks)?;
            answers.push(picks.clone());
        }
    }
    let mut best = Best::new();
    for answer in answers {
        best.offer(rng, answer.iter().map(|&pick| i128::from(scores[pick])).sum::<i128>(), answer);
    }
    Ok(best.take().unwrap_or_default())
}
