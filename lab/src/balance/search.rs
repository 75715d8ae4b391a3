//! Decides which games to play.
//!
//! A survey teaches the model what the knobs do. Then the model's favourite values get a short
//! trial, on seeds that all trials share. Values that are still its favourite after that are
//! confirmed on seeds that nothing has used. Every game goes back into the model.
//!
//! Each bot has its own goal and model, and plays as many games as its margin needs.

use std::ops::Range;

use super::hazards::Hazards;
use super::knob::{self, disturbance};
use super::model::Model;
use super::propose::Proposer;
use super::{Ending, Found, Goal, Keep, Knob, Options, Progress, Score, Scores, Stage, Table};

/// How far each survey turns the knobs, in spans. One follows whenever the search has stalled.
const SURVEY_REACH: [f64; 5] = [0.25, 0.15, 1.0, 0.15, 0.5];
/// Trials in a row without a better result, after which the search has stalled.
const PATIENCE: u32 = 8;
/// What one unit of disturbance costs, as a miss. It falls with every stall.
const THRIFT: f64 = 0.06;
/// Standard errors that a confirmation must have to spare, so that other seeds agree with it.
const SPARE: f64 = 3.0;
/// Failed attempts at a smaller patch, after which it is left as it is.
const TRIMS: usize = 4;
/// A trial and two confirmations, since one may fail by bad luck.
const TESTS: u32 = 3;
/// The most games of each match between two looks at `should_stop`.
const BATCH: u64 = 500;
/// In a survey, a bot with a wide margin plays up to so many times its share of the games. It may
/// have to learn each set of values first, which would be a waste for a handful of games.
const SURVEY_BOOST: u64 = 4;

#[derive(Clone)]
struct Candidate {
    values: Vec<i64>,
    scores: Scores,
    /// Trials and confirmations so far. At `TESTS` it is not proposed again.
    tests: u32,
}

struct Search<'a, T> {
    knobs: &'a [Knob],
    keep: &'a Keep,
    /// For each bot.
    goals: &'a [Goal],
    table: &'a mut T,
    models: Vec<Model<'a>>,
    proposer: Proposer<'a>,
    /// The first is nearest to the pack, and there from the start.
    candidates: Vec<Candidate>,
    /// With only the scores of its confirmation.
    confirmed: Option<Candidate>,
    hazards: Hazards,
    /// The games that confirm a match, for the bot with the narrowest margin.
    most_games: u64,
    trial_seeds: Range<u64>,
    next_seed: u64,
    games: u64,
    max_games: u64,
}

fn merge(sums: &mut Vec<Score>, scores: &[Score]) {
    sums.resize(sums.len().max(scores.len()), Score::default());
    sums.iter_mut().zip(scores).for_each(|(sum, score)| sum.merge(score));
}

fn merge_all(sums: &mut Scores, scores: &[Vec<Score>]) {
    sums.resize(sums.len().max(scores.len()), Vec::new());
    sums.iter_mut().zip(scores).for_each(|(sums, scores)| merge(sums, scores));
}

fn has_errors(scores: &[Vec<Score>]) -> bool {
    scores.iter().flatten().any(|score| score.errors > 0)
}

/// How far from their goals the bots are expected to be with some values.
fn forecast(models: &[Model], goals: &[Goal]) -> impl Fn(&[i64]) -> f64 {
    let fitted = Vec::from_iter(models.iter().map(Model::fit).zip(goals));
    move |values| fitted.iter().map(|(model, goal)| model.miss(goal, values)).sum()
}

/// `goals` has one for each bot. The same arguments and games give the same result.
pub fn search(
    knobs: &[Knob],
    keep: &Keep,
    goals: &[Goal],
    options: Options,
    table: &mut impl Table,
) -> Found {
    // Far from the small seeds that people type, so that their own check is on fresh ones.
    let first_seed = (1 << 40) + (options.seed % (1 << 20)) * (1 << 32);
    let most_games = goals.iter().map(Goal::confirming_games).max().unwrap_or(0);
    let trial_seeds = first_seed..first_seed + most_games / 8;
    let start = Proposer::start(knobs, keep);
    let start = start.unwrap_or_else(|| knobs.iter().map(Knob::home).collect());
    let search = Search {
        knobs,
        keep,
        goals,
        table,
        models: goals.iter().map(|_| Model::new(knobs)).collect(),
        proposer: Proposer::new(knobs, keep, options.seed),
        candidates: vec![Candidate { values: start, scores: Vec::new(), tests: 0 }],
        confirmed: None,
        hazards: Hazards::default(),
        most_games,
        next_seed: trial_seeds.end,
        trial_seeds,
        games: 0,
        max_games: options.max_games.unwrap_or(u64::MAX),
    };
    search.run()
}

impl<T: Table> Search<'_, T> {
    fn run(mut self) -> Found {
        let own: Vec<i64> = self.knobs.iter().map(|knob| knob.start).collect();
        let before = self.play(&own, self.trial_seeds.clone(), Stage::Measuring);
        if has_errors(&before) {
            let after = before.clone();
            return Found { ending: Ending::Broken, values: own, before, after, games: self.games };
        }
        let home = self.candidates[0].values.clone();
        if own == home {
            self.record(&home, &before, 1);
        } else {
            self.try_out(&home);
        }
        if self.all_meet(&self.candidates[0].scores, 0.0) {
            self.confirm(&home);
        }
        self.explore();
        let best = self.trim();
        let (ending, result) = match self.confirmed.take() {
            Some(confirmed) => (Ending::Met, confirmed),
            None => self.settle(best),
        };
        Found { ending, values: result.values, before, after: result.scores, games: self.games }
    }

    fn explore(&mut self) {
        let mut thrift = THRIFT;
        let mut last_miss = f64::INFINITY;
        for (round, reach) in SURVEY_REACH.into_iter().enumerate() {
            if self.confirmed.is_some() || self.is_over() || !self.has_untried_values() {
                return;
            }
            self.survey(reach);
            self.descend(thrift);
            // Far from the goal, with even the widest survey no help, more games would be wasted.
            let miss = self.best_miss();
            if round >= 2 && miss > 4.0 && miss > 0.9 * last_miss {
                return;
            }
            last_miss = miss;
            thrift /= 3.0;
        }
    }

    /// Tries the model's favourites until one is confirmed, or the search stalls.
    fn descend(&mut self, thrift: f64) {
        let mut stalls = 0;
        let mut record = self.best_miss();
        while stalls < PATIENCE && self.confirmed.is_none() && !self.is_over() {
            let Some(values) = self.propose(thrift) else { return };
            if self.tested(&values).is_some() {
                self.confirm(&values);
            } else {
                self.try_out(&values);
            }
            stalls += 1;
            if self.best_miss() < 0.9 * record {
                stalls = 0;
                record = self.best_miss();
            }
        }
    }

    fn propose(&mut self, thrift: f64) -> Option<Vec<i64>> {
        let best = self.best().values.clone();
        let Self { knobs, goals, models, candidates, hazards, proposer, .. } = self;
        let miss = forecast(models, goals);
        let cost = |values: &[i64]| {
            miss(values) + thrift * disturbance(knobs, values) + hazards.cost(values)
        };
        let is_open = |values: &[i64]| {
            !candidates.iter().any(|tried| tried.tests >= TESTS && tried.values == values)
        };
        proposer.cheapest(&[&candidates[0].values, &best], cost, is_open)
    }

    /// The best values, with each change taken back, wholly or by half, where that does no harm.
    fn trim(&mut self) -> Candidate {
        let mut kept = self.best().clone();
        // Distances are in units of `within`, in which a trial's standard error is 0.5.
        let harmless = self.best_miss().sqrt() + 0.8;
        let mut refused: Vec<Vec<i64>> = Vec::new();
        while refused.len() < TRIMS && !self.is_over() {
            let miss = forecast(&self.models, self.goals);
            let smaller = knob::smaller_changes(self.knobs, &kept.values)
                .filter(|values| self.keep.allows(values) && !refused.contains(values))
                .min_by(|a, b| miss(a).total_cmp(&miss(b)));
            drop(miss);
            let Some(values) = smaller else { break };
            let tried = self.try_out(&values);
            let is_near = self.all_meet(&kept.scores, -1.0);
            let is_as_good = if is_near {
                self.all_meet(&tried.scores, -1.0) && self.confirm(&values)
            } else {
                self.measured_miss(&tried.scores).sqrt() < harmless
            };
            if is_as_good { kept = tried } else { refused.push(values) }
        }
        kept
    }

    fn survey(&mut self, reach: f64) {
        let centre = self.best().values.clone();
        let pairs = (2 * self.knobs.len() as u64).clamp(6, 64);
        let games = (self.most_games / (2 * pairs)).max(20);
        for _ in 0..pairs {
            let seeds = self.fresh_seeds(games);
            for values in self.proposer.opposites(&centre, reach) {
                if self.is_over() {
                    return;
                }
                let scores = self.play(&values, seeds.clone(), Stage::Surveying);
                self.record(&values, &scores, 0);
            }
        }
    }

    /// Plays the shared seeds, unless these values have had them. Gives all that is known of them.
    fn try_out(&mut self, values: &[i64]) -> Candidate {
        if let Some(tested) = self.tested(values) {
            return tested.clone();
        }
        let scores = self.play(values, self.trial_seeds.clone(), Stage::Trying);
        self.record(values, &scores, 1).clone()
    }

    /// Plays fresh seeds in parts, and gives up as soon as there is unlikely to be enough to spare.
    fn confirm(&mut self, values: &[i64]) -> bool {
        let mut scores = Vec::new();
        let mut is_hopeful = true;
        for spare in [0.0, 1.0, 2.0, SPARE] {
            if is_hopeful {
                let seeds = self.fresh_seeds(self.most_games.div_ceil(4));
                merge_all(&mut scores, &self.play(values, seeds, Stage::Confirming));
                is_hopeful = self.all_meet(&scores, spare) && !self.table.should_stop();
            }
        }
        self.record(values, &scores, 1);
        if is_hopeful {
            self.confirmed = Some(Candidate { values: values.to_vec(), scores, tests: TESTS });
        }
        is_hopeful
    }

    /// Nothing had room to spare: fresh seeds decide on the best, with more games if it is close.
    fn settle(&mut self, best: Candidate) -> (Ending, Candidate) {
        let mut scores = Vec::new();
        for _ in 0..4 {
            let seeds = self.fresh_seeds(self.most_games);
            merge_all(&mut scores, &self.play(&best.values, seeds, Stage::Confirming));
            if self.table.should_stop() {
                return (Ending::Stopped, best);
            }
            if self.all_meet(&scores, 2.0) || !self.all_meet(&scores, -2.0) {
                break;
            }
        }
        let ending = if self.all_meet(&scores, 0.0) { Ending::Met } else { Ending::NotMet };
        (ending, Candidate { scores, ..best })
    }

    /// The bot with the narrowest margin plays all the seeds, and the others the first of them.
    fn play(&mut self, values: &[i64], seeds: Range<u64>, stage: Stage) -> Scores {
        let mut scores = vec![Vec::new(); self.goals.len()];
        let boost = if stage == Stage::Surveying { SURVEY_BOOST } else { 1 };
        for (bot, goal) in self.goals.iter().enumerate() {
            let share = (seeds.end - seeds.start) * goal.confirming_games() * boost;
            let end = seeds.end.min(seeds.start + share.div_ceil(self.most_games));
            for start in (seeds.start..end).step_by(BATCH as usize) {
                if self.table.should_stop() || has_errors(&scores) {
                    break;
                }
                let batch = self.table.play(values, bot, start..end.min(start + BATCH));
                self.games += batch.iter().map(|score| score.games + score.errors).sum::<u64>();
                merge(&mut scores[bot], &batch);
                self.show(stage);
            }
        }
        scores
    }

    fn show(&mut self, stage: Stage) {
        let Candidate { values, scores, .. } = self.best().clone();
        self.table.show(&Progress { stage, games: self.games, values: &values, scores: &scores });
    }

    fn record(&mut self, values: &[i64], scores: &[Vec<Score>], tests: u32) -> &Candidate {
        self.hazards.note(values, has_errors(scores));
        if !has_errors(scores) {
            for (model, scores) in self.models.iter_mut().zip(scores) {
                model.observe(values, scores);
            }
        }
        let known = self.candidates.iter().position(|candidate| candidate.values == values);
        let index = known.unwrap_or_else(|| {
            let values = values.to_vec();
            self.candidates.push(Candidate { values, scores: Vec::new(), tests: 0 });
            self.candidates.len() - 1
        });
        merge_all(&mut self.candidates[index].scores, scores);
        let is_hopeless = tests > 0 && !self.all_meet(&self.candidates[index].scores, -2.0);
        self.candidates[index].tests += if is_hopeless { TESTS } else { tests };
        &self.candidates[index]
    }

    fn fresh_seeds(&mut self, count: u64) -> Range<u64> {
        self.next_seed += count;
        self.next_seed - count..self.next_seed
    }

    fn tested(&self, values: &[i64]) -> Option<&Candidate> {
        self.candidates.iter().find(|candidate| candidate.tests > 0 && candidate.values == values)
    }

    fn all_meet(&self, scores: &[Vec<Score>], spare: f64) -> bool {
        let meets = |(scores, goal): (&Vec<Score>, &Goal)| {
            !scores.is_empty() && scores.iter().all(|score| goal.is_met(score, spare))
        };
        !scores.is_empty() && scores.iter().zip(self.goals).all(meets)
    }

    fn measured_miss(&self, scores: &[Vec<Score>]) -> f64 {
        scores.iter().zip(self.goals).map(|(scores, goal)| goal.measured_miss(scores)).sum()
    }

    fn is_over(&self) -> bool {
        self.games >= self.max_games || self.table.should_stop()
    }

    fn has_untried_values(&self) -> bool {
        let sizes = self.knobs.iter().map(|knob| knob.steps() as f64 + 1.0);
        let closed = self.candidates.iter().filter(|candidate| candidate.tests >= TESTS);
        sizes.product::<f64>() > closed.count() as f64
    }

    fn best(&self) -> &Candidate {
        // A change has to gain more than noise could, or a goal out of reach would invite any.
        let cost = |candidate: &Candidate| {
            let change = disturbance(self.knobs, &candidate.values);
            self.measured_miss(&candidate.scores) * (1.0 + 0.02 * change) + 0.01 * change
        };
        let measured = self.candidates.iter().filter(|candidate| !candidate.scores.is_empty());
        let cheapest = measured.min_by(|a, b| cost(a).total_cmp(&cost(b)));
        self.confirmed.as_ref().or(cheapest).unwrap_or(&self.candidates[0])
    }

    fn best_miss(&self) -> f64 {
        self.measured_miss(&self.best().scores)
    }
}
