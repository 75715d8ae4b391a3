//! Looks one move ahead.

use std::sync::Arc;

use onplay_engine::knowledge::Redeal;
use onplay_engine::run::work::Budget;
use onplay_engine::run::{Game, GameError};

use super::lookahead::Lookahead;
use super::moves::Move;
use super::{Bot, Decision, Training, chance};

/// For one decision.
const WORK: u64 = 4_000_000;
/// How many deals are tried where the moves' values turn on what is hidden.
const DEALS: usize = 8;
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
    /// None if it has filled `picks` without thinking.
    pub fn rank(
        &self,
        decision: &mut Decision,
        picks: &mut Vec<usize>,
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
        let dealt = if is_stuck { None } else { decision.redealt()? };
        let Some(Redeal { game: mut deal, .. }) = dealt else {
            return decision.answer_by_chance(picks).map(|()| None);
        };
        // What is in progress at a question is not for an onlooker to play on from.
        let judge = self.0.judge(decision.past.trail.map_or(&*decision.game, |trail| &trail.start));
        let mut lookahead = Lookahead::new(judge, decision.spare_game(), pace);
        let budget = Budget::new(WORK);
        let mut moves = Vec::new();
        decision.list_moves(&deal, &mut moves)?;
        lookahead.rank(&mut deal, &mut moves, decision.rng, budget);
        let mut again = moves.clone();
        let deals =
            if lookahead.met_luck { DEALS.min((WORK / budget.used().max(1)) as usize) } else { 1 };
        for done in 1..deals {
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

impl Bot for Greedy {
    fn decide(&self, decision: &mut Decision, picks: &mut Vec<usize>) -> Result<(), GameError> {
        if let Some(Ranking { moves, lookahead, .. }) = self.rank(decision, picks)? {
            picks.extend(moves.first().iter().flat_map(|best| &best.picks));
            decision.spare.push(lookahead.trial);
        }
        Ok(())
    }
}
