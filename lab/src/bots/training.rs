//! The random games that `greedy` and `mcts` learn from.

use std::sync::OnceLock;

use onplay_engine::ids::Thing;
use onplay_engine::run::work::Budget;
use onplay_engine::run::{Game, GameError, Waiting};
use onplay_engine::state::{Rng, Setup};

use super::features::{self, Features};
use super::judge::{Ending, Judge, Sample};
use super::judge_trial::{self, SHORT_GAME};
use super::{aim, chance, count_answer};

/// It stops at whichever of these comes first.
const GAMES: u64 = 2000;
const DECISIONS: usize = 200_000;
const WORK: u64 = 40_000_000;
/// The decisions of any one game.
const GAME_DECISIONS: usize = 2000;
/// What a question counts as, if the pack searches for its answers.
const SEARCHED: usize = 200;
/// One decision in so many is random, and the others eager.
const WHIM: u64 = 3;
/// Positions are kept as a turn is ended, when nothing more will come of it, and one in so many
/// others. Where no action ends a turn, the next one's first position stands in.
const STRIDE: u64 = 30;

/// What `greedy` and `mcts` learn before their first decision. Any number of them can share it.
/// The default learns from the first decision that one of them meets.
#[derive(Default)]
pub struct Training {
    setup: Option<Setup>,
    judge: OnceLock<Judge>,
}

impl std::fmt::Debug for Training {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Training").field("is_done", &self.is_done()).finish_non_exhaustive()
    }
}

impl Training {
    /// From games of this match, so it is the same whichever game first needs it.
    pub fn of_match(setup: Setup) -> Self {
        Self { setup: Some(setup), judge: OnceLock::new() }
    }

    pub fn is_done(&self) -> bool {
        self.judge.get().is_some()
    }

    /// Without a match, it learns from ways in which `game`, which is at no question, may go on.
    pub(super) fn judge(&self, game: &Game) -> &Judge {
        self.judge.get_or_init(|| learn(game, self.setup.as_ref()))
    }
}

struct Watcher {
    features: Features,
    samples: Vec<Sample>,
    games: usize,
    decisions_left: usize,
    budget: Budget,
}

fn learn(game: &Game, setup: Option<&Setup>) -> Judge {
    let mut watcher = Watcher {
        features: Features::new(game.rules()),
        samples: Vec::new(),
        games: 0,
        decisions_left: DECISIONS,
        budget: Budget::new(WORK),
    };
    let mut table = game.clone();
    let mut deal = |seed: u64| {
        setup.map_or(Ok(()), |setup| table.deal_table(setup, seed))?;
        // As an onlooker knows it, so that all seats can share what is learnt.
        let mut copy = table.redealt(Thing::NONE, !seed)?;
        if *copy.waiting() == Waiting::Nothing {
            copy.set_up(None)?;
        }
        Ok(copy)
    };
    for seed in 0..GAMES {
        let played =
            deal(seed).and_then(|mut copy| watcher.watch(&mut copy, Rng::new(seed + GAMES)));
        watcher.games += 1;
        watcher.samples.extend(played.unwrap_or_default());
        if watcher.decisions_left == 0 || watcher.budget.is_spent() {
            break;
        }
    }
    let is_short = DECISIONS - watcher.decisions_left <= SHORT_GAME * watcher.games;
    let mut judge = Judge::fit(game, watcher.features, &watcher.samples);
    judge.plays_out =
        is_short && judge.knows_results && !judge_trial::helps(&judge, &mut deal, GAMES);
    judge
}

impl Watcher {
    fn watch(&mut self, game: &mut Game, mut rng: Rng) -> Result<Vec<Sample>, GameError> {
        let rules = game.rules().clone();
        let seats = Vec::from_iter(game.state().present(&rules));
        let mut positions = Vec::new();
        let mut picks = Vec::new();
        let mut unsampled_turn = game.state().table.turn;
        for _ in 0..GAME_DECISIONS {
            let cost = if chance::has_candidates(game) { SEARCHED } else { 1 };
            self.decisions_left = self.decisions_left.saturating_sub(cost);
            if game.asked().is_none() || self.budget.is_spent() {
                break;
            }
            let turn = game.state().table.turn;
            let mut is_kept = turn > unsampled_turn;
            if game.question().is_some() {
                chance::answer(game, &mut rng, &mut picks)?;
            } else {
                let pick = match rng.below(WHIM) {
                    0 => chance::below(&mut rng, game.choices().len()),
                    _ => chance::eager(&rules, game.choices(), &mut rng),
                };
                picks.clear();
                picks.push(pick);
                let is_last = rules.program.actions[game.choices()[pick].action].is_idle;
                is_kept |= is_last || rng.below(STRIDE) == 0;
                unsampled_turn = if is_last { turn + 1 } else { unsampled_turn };
            }
            unsampled_turn = unsampled_turn.max(turn);
            if is_kept {
                let seat = seats[chance::below(&mut rng, seats.len())];
                let is_passive = rules.schema.seats[seat.seat_entry()].is_passive;
                let seat = if is_passive { game.state().table.active } else { seat };
                let mut features = Vec::new();
                self.features.each(game, seat, |feature, amount| {
                    features.extend((amount != 0.0).then_some((feature as u32, amount as f32)));
                });
                positions.push((seat, features));
            }
            count_answer(game);
            game.answer_or_break(picks[..].into(), None)?;
        }
        let endings = Vec::from_iter(seats.iter().map(|&seat| self.ending(game, seat)));
        let sample = |(seat, features)| {
            let ending = endings.iter().find(|ending| ending.seat == seat)?.clone();
            Some(Sample { features, ending })
        };
        Ok(positions.into_iter().filter_map(sample).collect())
    }

    fn ending(&self, game: &mut Game, seat: Thing) -> Ending {
        let goals = self.features.goals.iter();
        Ending {
            seat,
            share: aim::share(game, seat),
            progress: goals.map(|&goal| features::progress(game, seat, goal)).collect(),
            turns: game.state().table.turn.into(),
            lead: aim::lead(game, seat),
        }
    }
}
