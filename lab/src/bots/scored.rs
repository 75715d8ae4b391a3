//! A pack's own bot, which takes the option that its code scores best.

use std::cmp::Reverse;

use onplay_engine::ids::Thing;
use onplay_engine::kinds::Kinds;
use onplay_engine::knowledge::{StateCopy, Viewer};
use onplay_engine::program;
use onplay_engine::program::Address;
use onplay_engine::run::{Game, GameError, Rules};
use onplay_engine::state::Rng;

use super::chance::{self, Best};
use super::{Bot, Decision};

/// How many valid answers are scored, where the best picks are not valid together.
const SAMPLES: usize = 16;

pub struct Scored {
    code: program::Bot,
    /// By action: bit `i` is set if its parameter `i` may be a card.
    card_params: Vec<u8>,
}

impl Bot for Scored {
    fn decide(&self, decision: &mut Decision, picks: &mut Vec<usize>) -> Result<(), GameError> {
        if decision.question().is_some() {
            if self.code.pick.is_none() {
                return decision.answer_by_chance(picks);
            }
            let scores = self.pick_scores(decision)?;
            *picks = best_answer(decision.game, decision.rng, &scores)?;
        } else if decision.choices().len() == 1 {
            picks.push(0);
        } else if self.code.peeks || self.has_blind_options(decision) {
            let mut copy = decision.game.redealt(decision.seat(), decision.rng.word())?;
            picks.extend(self.action(&mut copy, decision.rng)?);
        } else {
            picks.extend(self.action(decision.game, decision.rng)?);
        }
        Ok(())
    }

    fn looks_ahead(&self) -> bool {
        false
    }
}

impl Scored {
    pub fn new(rules: &Rules, code: &program::Bot) -> Self {
        let card_params = |action: &program::Action| {
            let may_be_card =
                |at: &program::ActionParam| at.item.ty().kinds().intersects(Kinds::CARD);
            action.params.iter().rfold(0, |bits, param| bits << 1 | u8::from(may_be_card(param)))
        };
        Self {
            code: code.clone(),
            card_params: rules.program.actions.iter().map(card_params).collect(),
        }
    }

    fn has_blind_options(&self, decision: &Decision) -> bool {
        let game = &*decision.game;
        let choices = decision.choices();
        let viewer = Viewer::new(game.rules(), game.state(), game.state().table.acting());
        for choice in choices {
            let mut bits = self.card_params[choice.action.index()];
            let mut params = &choice.params[..];
            while let (1.., [value, rest @ ..]) = (bits, params) {
                if bits & 1 != 0 && !viewer.is_open(*value) {
                    return true;
                }
                bits >>= 1;
                params = rest;
            }
        }
        false
    }

    fn action(&self, game: &mut Game, rng: &mut Rng) -> Result<Option<usize>, GameError> {
        let seat = game.state().table.acting();
        let mut best = Best::new();
        for index in 0..game.choices().len() {
            let choice = game.choices()[index];
            let score = match self.code.scores.get(choice.action) {
                None | Some(&Address::NONE) => 0,
                Some(&code) => game.probe().call(code, seat, &choice.params.map(i64::from))?,
            };
            best.offer(rng, score, index);
        }
        Ok(best.take())
    }

    fn pick_scores(&self, decision: &mut Decision) -> Result<Vec<i64>, GameError> {
        let Some(question) = decision.game.question() else { return Ok(Vec::new()) };
        let seat = question.seat;
        let options = question.options.clone();
        let ask = &decision.rules().program.asks[question.ask];
        // `pick` scores things, and the options of a menu are abilities.
        if ask.item.ty().kinds().is_empty() {
            return Ok(vec![0; options.len()]);
        }
        let score = |game: &mut Game, options: &[Thing]| {
            options
                .iter()
                .map(|&it| game.probe().call(self.code.pick, seat, &[it.into()]))
                .collect()
        };
        // Even of a card that the question shows, the place in its pile is hidden.
        let viewer = Viewer::of(decision.game, seat);
        if !self.code.pick_peeks && options.iter().all(|&it| viewer.is_open(it) && viewer.sees(it))
        {
            return score(decision.game, &options);
        }
        let mut copy = StateCopy::redealt(decision.game, seat, decision.rng.word())?;
        score(&mut copy.game, &copy.options)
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
