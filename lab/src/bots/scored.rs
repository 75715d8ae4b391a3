//! A pack's own bot, which takes the option that its code scores best.

use std::cmp::Reverse;

use onplay_engine::rules;
use onplay_engine::run::{Game, GameError};
use onplay_engine::state::Rng;

use super::chance::{self, Best};
use super::{Bot, Decision};

/// How many valid answers are scored, where the best picks are not valid together.
const SAMPLES: usize = 16;

pub struct Scored(pub rules::Bot);

impl Bot for Scored {
    fn decide(&self, decision: &mut Decision, picks: &mut Vec<usize>) -> Result<(), GameError> {
        if decision.choices().len() == 1 {
            picks.push(0);
            return Ok(());
        }
        if decision.question().is_some() && self.0.pick == 0 {
            return chance::answer(decision.game, decision.rng, picks);
        }
        let mut copy = self.0.peeks.then(|| decision.redealt()).transpose()?;
        let seen = copy.as_mut().unwrap_or(decision.game);
        if seen.question().is_none() {
            picks.extend(self.action(seen, decision.rng)?);
        } else {
            let scores = self.pick_scores(seen)?;
            *picks = best_answer(decision.game, decision.rng, &scores)?;
        }
        decision.spare.extend(copy);
        Ok(())
    }
}

impl Scored {
    fn action(&self, game: &mut Game, rng: &mut Rng) -> Result<Option<usize>, GameError> {
        let (seat, mut best) = (game.state().table.active, Best::new());
        for index in 0..game.choices().len() {
            let choice = game.choices()[index];
            let score = match self.0.scores.get(choice.action as usize) {
                None | Some(0) => 0,
                Some(&code) => game.probe().call(code, seat, &choice.params.map(i64::from))?,
            };
            best.offer(rng, score, index);
        }
        Ok(best.take())
    }

    fn pick_scores(&self, game: &mut Game) -> Result<Vec<i64>, GameError> {
        let Some(question) = game.question() else { return Ok(Vec::new()) };
        let (seat, options) = (question.seat, question.options.clone());
        let site = &game.rules().program.asks[question.site as usize];
        // `pick` scores things, and the options of a menu are abilities.
        if site.item.ty().kinds() == 0 {
            return Ok(vec![0; options.len()]);
        }
        options.iter().map(|&it| game.probe().call(self.0.pick, seat, &[it.into()])).collect()
    }
}

/// The answer whose picks add up to the most, the best pick first.
fn best_answer(game: &mut Game, rng: &mut Rng, scores: &[i64]) -> Result<Vec<usize>, GameError> {
    let Some(question) = game.question() else { return Ok(Vec::new()) };
    let mut answers = question.known_answers.clone();
    if !chance::has_candidates(game) {
        let mut picks = Vec::from_iter(0..scores.len());
        rng.shuffle(&mut picks);
        picks.sort_by_key(|&pick| Reverse(scores[pick]));
        let wanted = scores.iter().filter(|&&score| score > 0).count();
        picks.truncate(wanted.clamp(question.min, question.max));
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
