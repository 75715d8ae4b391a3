//! Monte Carlo tree search over copies of the game, each with the hidden part dealt afresh.
//!
//! One tree of the seat's own moves serves all deals. An iteration goes down it, plays on greedily
//! to the end of the next turn, and judges the position there. The first moves are
//! tried on the same deals, so that luck cancels out, and the worse half drops out each round.
//!
//! On a deal the other seats see everything, so their greedy play is better than any true one. On
//! every other deal they play by chance instead, and so they always do while seats decide at once.

use std::collections::HashMap;

use onplay_engine::ids::Thing;
use onplay_engine::run::work::Budget;
use onplay_engine::run::{Game, GameError};
use onplay_engine::state::Rng;

use super::chance::{self, Best};
use super::greedy::{Greedy, Ranking};
use super::judge::Judge;
use super::lookahead::{FUTILE, Lookahead};
use super::moves::{self, Move};
use super::{Bot, Decision, aim, count_answer};

pub const DEFAULT_ITERATIONS: u32 = 32;
pub const MOST_ITERATIONS: u32 = 1_000_000;
/// The most turns, moves and work of one iteration.
const TURNS: u32 = 2;
const DEPTH: usize = 64;
const WORK: u64 = 500_000;
/// How much the position counts in a game that has ended, where the judge grades those.
const GRADE: f64 = 0.1;
/// After so many decisions in a row that it has met before, it does as `greedy` would.
const DETOURS: u32 = 2;
/// Where games are played out, so many iterations stand for all of `greedy`'s.
const ITERATIONS_PER_EFFORT: u32 = 16;
const EXPLORATION: f64 = 0.05;
/// A node with `n` children gets another once it has had this many times `n` squared visits.
const WIDENING: usize = 6;

pub struct Mcts {
    pub greedy: Greedy,
    pub iterations: u32,
}

#[derive(Debug, Default)]
struct Node {
    /// The sum of the rewards.
    total: f64,
    visits: u32,
    /// By their moves' keys.
    children: HashMap<u64, usize>,
}

impl Node {
    fn mean(&self) -> f64 {
        self.total / f64::from(self.visits.max(1))
    }
}

struct Search<'a> {
    seat: Thing,
    /// Those of the first moves come first.
    nodes: Vec<Node>,
    lookahead: Lookahead<'a>,
    path: Vec<usize>,
    moves: Vec<Move>,
    are_others_greedy: bool,
}

impl Bot for Mcts {
    fn decide(&self, decision: &mut Decision, picks: &mut Vec<usize>) -> Result<(), GameError> {
        // Where the iterations are few or see no difference, greedy's order decides.
        let Some(Ranking { moves: mut options, mut deal, lookahead }) = self.greedy.rank(
            decision,
            picks,
            self.iterations.div_ceil(ITERATIONS_PER_EFFORT) as usize,
        )?
        else {
            return Ok(());
        };
        options.truncate(options.partition_point(|option| option.value > FUTILE).max(1));
        // To the search, a move that leads back only puts the best one off, at no cost.
        let is_dawdling =
            lookahead.pace.repeats_in(&deal) > DETOURS && options.iter().any(|it| it.leads_back);
        if is_dawdling || lookahead.judge.plays_out {
            options.truncate(1);
        }
        let mut copy = decision.spare_game();
        let mut left = self.iterations as usize;
        options.truncate((left / 4).max(2).min(left));
        let nodes = options.iter().map(|_| Node::default()).collect();
        let seat = decision.seat();
        let path = Vec::new();
        let moves = Vec::new();
        let mut search = Search { seat, nodes, lookahead, path, moves, are_others_greedy: false };
        let mut running = Vec::from_iter(0..options.len());
        while running.len() > 1 && left >= running.len() {
            let rounds = running.len().next_power_of_two().ilog2() as usize;
            for _ in 0..(left / rounds / running.len()).max(1) {
                deal = decision.redealt()?.map_or(deal, |another| another.game);
                let seed = decision.rng.word();
                search.are_others_greedy ^= true;
                for &first in &running {
                    copy.clone_from(&deal);
                    search.iterate(&mut copy, first, &options[first], &mut Rng::new(seed));
                }
                left -= running.len();
            }
            let mean = |node: usize| search.nodes[node].mean();
            running.sort_by(|&a, &b| mean(b).total_cmp(&mean(a)).then(a.cmp(&b)));
            running.truncate(running.len().div_ceil(2));
        }
        picks.extend(running.first().iter().flat_map(|&&best| &options[best].picks));
        decision.spare.extend([copy, search.lookahead.trial]);
        Ok(())
    }
}

impl Search<'_> {
    fn iterate(&mut self, game: &mut Game, node: usize, first: &Move, rng: &mut Rng) {
        self.path.clear();
        self.path.push(node);
        let reward = self.play(game, first, rng).map_or(0.0, |()| self.reward(game));
        for &node in &self.path {
            self.nodes[node].total += reward;
            self.nodes[node].visits += 1;
        }
    }

    fn play(&mut self, game: &mut Game, first: &Move, rng: &mut Rng) -> Result<(), GameError> {
        let turn = game.state().table.turn;
        let budget = Budget::new(WORK);
        game.answer_or_break(first.picks[..].into(), None)?;
        for _ in 0..DEPTH {
            let now = game.state().table.turn;
            if now >= turn + TURNS || budget.is_spent() {
                break;
            }
            count_answer(game);
            let is_guessed = game.has_parts() || !self.are_others_greedy;
            if is_guessed && game.asked() != Some(self.seat) && !game.choices().is_empty() {
                let pick = chance::eager(game.rules(), game.choices(), rng);
                game.answer_or_break([pick][..].into(), None)?;
                continue;
            }
            moves::list(game, rng, &mut self.moves)?;
            self.lookahead.rank(game, &mut self.moves, rng, budget);
            let is_in_tree = now == turn && game.asked() == Some(self.seat);
            let next = if is_in_tree { self.descend(rng) } else { 0 };
            let Some(next) = self.moves.get(next) else { break };
            game.answer_or_break(next.picks[..].into(), None)?;
        }
        Ok(())
    }

    /// Picks among the ranked moves: the best that has no node, if it is time for another, or else
    /// the one with the highest upper bound.
    fn descend(&mut self, rng: &mut Rng) -> usize {
        let at = self.path.last().copied().unwrap_or(0);
        let parent = &self.nodes[at];
        let width = 1 + (parent.visits as usize / WIDENING).isqrt();
        let mut best = Best::new();
        for (rank, each) in self.moves.iter().enumerate().take(width) {
            let Some(&child) = parent.children.get(&each.key) else {
                let child = self.nodes.len();
                self.nodes[at].children.insert(each.key, child);
                self.nodes.push(Node::default());
                self.path.push(child);
                return rank;
            };
            let node = &self.nodes[child];
            let doubt = (libm::log(parent.visits.into()) / f64::from(node.visits)).sqrt();
            best.offer(rng, node.mean() + EXPLORATION * doubt, (rank, child));
        }
        best.take().map_or(0, |(rank, child)| {
            self.path.push(child);
            rank
        })
    }

    /// From 0 to 1, which only an outcome reaches. A score has no bounds.
    fn reward(&self, game: &mut Game) -> f64 {
        let judge = self.lookahead.judge;
        let is_decided = aim::is_decided(game, self.seat);
        if aim::plays_for_score(game) {
            let value = if is_decided { Judge::outcome } else { Judge::value };
            return value(judge, game, self.seat);
        }
        let lead = judge.value(game, self.seat) - 0.5;
        let position = 0.5 + 0.5 * lead / (1.0 + lead.abs());
        match (is_decided, judge.is_graded) {
            (false, _) => position,
            (true, false) => aim::share(game, self.seat),
            (true, true) => aim::share(game, self.seat) + GRADE * (position - 0.5),
        }
    }
}
