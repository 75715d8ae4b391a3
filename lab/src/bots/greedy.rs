//! Looks one move ahead.

use std::sync::Arc;

use onplay_engine::knowledge::Redeal;
use onplay_engine::run::work::Budget;
use onplay_engine::run::{Game, GameError};

use super::lookahead::Lookahead;
use super::moves::{self, Move};
use super::{Bot, Decision, Training, chance};

/// For one decision.
const WORK: u64 = 4_000_000;
/// How many deals are tried where the moves' values turn on what is hidden.
const DEALS: usize = 8;
/// How many where each move is judged by playing the game out.
const PLAYOUTS: usize = 32;
/// How often an answer of several picks is changed for a better one.
const IMPROVEMENTS: usize = 24;
/// After so many decisions in one turn, or so many in a row that it has met before, it gives up.
const MOST_DECISIONS: u32 = 500;
const MOST_REPEATS: u32 = 50;

pub struct Greedy(pub Arc<Training>);

/// A decision's moves, the best first, with the last deal that they were tried on.
pub struct Ranking<'a> {
    pub moves: Vec<Move>,
    pub deal: Game,
    pub lookahead: Lookahead<'a>,
}

impl Greedy {
    /// None if it has filled `picks` without thinking. Where it plays games out, `effort` multiplies those.
    pub fn rank(
        &self,
        decision: &mut Decision,
        picks: &mut Vec<usize>,
        effort: usize,
    ) -> Result<Option<Ranking<'_>>, GameError> {
        let pace = decision.past.pace.cloned().unwrap_or_default();
        let game = &*decision.game;
        let is_stuck =
            pace.decisions_in(game) > MOST_DECISIONS || pace.repeats_in(game) > MOST_REPEATS;
        let choices = game.choices();
        if choices.len() == 1 || is_stuck && !choices.is_empty() {
            let pass = chance::pass(game.rules(), choices);
            picks.push(pass.unwrap_or_else(|| chance::below(decision.rng, choices.len())));
            return Ok(None);
        }
        if is_stuck {
            return decision.answer_by_chance(picks).map(|()| None);
        }
        // What is in progress at a question is not for an onlooker to play on from.
        let judge = self.0.judge(decision.past.trail.map_or(&*decision.game, |trail| &trail.start));
        let budget = Budget::new(WORK);
        let Some(Redeal { game: mut deal, .. }) = decision.redealt()? else {
            return decision.answer_by_chance(picks).map(|()| None);
        };
        let mut lookahead = Lookahead::new(judge, decision.spare_game(), pace);
        let mut moves = Vec::new();
        decision.list_moves(&deal, &mut moves)?;
        lookahead.rank(&mut deal, &mut moves, decision.rng, budget);
        let deals = match (judge.plays_out, lookahead.met_luck) {
            (true, _) => PLAYOUTS * effort,
            (false, true) => DEALS,
            (false, false) => 1,
        };
        let affordable = WORK * effort as u64 / budget.used().max(1);
        if !judge.plays_out {
            improve(&mut moves, &mut deal, &mut lookahead, decision, budget)?;
        }
        let mut again = moves.clone();
        for done in 1..deals.min(affordable as usize) {
            deal = decision.redealt()?.map_or(deal, |another| another.game);
            lookahead.weigh(&mut deal, &mut again, decision.rng, Budget::new(WORK));
            for (mean, more) in moves.iter_mut().zip(&again) {
                mean.value += (more.value - mean.value) / (done + 1) as f64;
            }
        }
        moves.sort_by(|a, b| b.value.total_cmp(&a.value));
        Ok(Some(Ranking { moves, deal, lookahead }))
    }
}

/// Changes the best of the ranked answers by one pick at a time, for as long as that gains.
fn improve(
    ranked: &mut Vec<Move>,
    deal: &mut Game,
    lookahead: &mut Lookahead,
    decision: &mut Decision,
    budget: Budget,
) -> Result<(), GameError> {
    let mut near = Vec::new();
    for _ in (0..IMPROVEMENTS).take_while(|_| !budget.is_spent()) {
        let Some(best) = ranked.first().filter(|_| decision.question().is_some()) else { break };
        moves::list_with(
            deal,
            moves::neighbors(decision.game, &best.picks, decision.rng)?,
            &mut near,
        );
        if near.is_empty() {
            break;
        }
        // The best so far is tried again, under the same luck.
        near.insert(0, best.clone());
        lookahead.weigh(deal, &mut near, decision.rng, budget);
        let better = near.iter().filter(|it| it.value > near[0].value);
        let Some(better) = better.max_by(|a, b| a.value.total_cmp(&b.value)) else { break };
        let value = best.value + better.value - near[0].value;
        ranked.insert(0, Move { value, ..better.clone() });
    }
    Ok(())
}

impl Bot for Greedy {
    fn decide(&self, decision: &mut Decision, picks: &mut Vec<usize>) -> Result<(), GameError> {
        if let Some(Ranking { moves, lookahead, .. }) = self.rank(decision, picks, 1)? {
            picks.extend(moves.first().iter().flat_map(|best| &best.picks));
            decision.spare.push(lookahead.trial);
        }
        Ok(())
    }
}
