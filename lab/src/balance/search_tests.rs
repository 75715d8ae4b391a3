//! The search against made-up games, whose true win rates are known.

use std::ops::Range;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::*;

const FAIR: Goal = Goal { win_rate: 0.5, within: 0.02, turns: None };

/// For each match of each bot, the first seat's edge as a logit, and the mean turns. None where games fail.
type Truth = Option<Vec<(f64, f64)>>;

struct MadeUp<F> {
    truth: F,
    bots: usize,
    batches: Vec<(Vec<i64>, Range<u64>)>,
    stop_after: usize,
}

fn chance(logit: f64) -> f64 {
    1.0 / (1.0 + (-logit).exp())
}

fn fraction(dice: &mut SplitMix64) -> f64 {
    dice.next_u64() as f64 / u64::MAX as f64
}

impl<F: Fn(&[i64]) -> Truth> Table for MadeUp<F> {
    fn play(&mut self, values: &[i64], bot: usize, seeds: Range<u64>) -> Vec<Score> {
        self.batches.push((values.to_vec(), seeds.clone()));
        let Some(truth) = (self.truth)(values) else {
            let mut failed = Score::default();
            failed.errors = seeds.end - seeds.start;
            return vec![failed];
        };
        // The worst case: other numbers make a wholly different game of the same seed.
        let salt =
            values.iter().fold(7, |salt: u64, &value| salt.wrapping_mul(1009) ^ value as u64);
        let mut dice = SplitMix64::seed_from_u64(seeds.start ^ salt.rotate_left(17));
        let play = |(edge, turns): (f64, f64)| {
            let mut score = Score::default();
            let rate = chance(edge);
            for _ in seeds.clone() {
                let length = turns * (0.5 + fraction(&mut dice));
                let points = f64::from(fraction(&mut dice) < rate);
                score.merge(&Score::of(points, [(length.round() as u32, 1)]));
            }
            score
        };
        let matches = truth.len() / self.bots;
        truth.into_iter().skip(bot * matches).take(matches).map(play).collect()
    }

    fn should_stop(&self) -> bool {
        self.batches.len() >= self.stop_after
    }
}

fn made_up<F: Fn(&[i64]) -> Truth>(truth: F) -> MadeUp<F> {
    MadeUp { truth, bots: 1, batches: Vec::new(), stop_after: usize::MAX }
}

fn knobs(count: usize) -> Vec<Knob> {
    vec![Knob { start: 5, low: 1, high: 9, step: 1 }; count]
}

fn run(knobs: &[Knob], goal: Goal, truth: impl Fn(&[i64]) -> Truth) -> Found {
    search(knobs, &Keep::default(), &[goal], Options::default(), &mut made_up(truth))
}

fn one_match(edge: f64) -> Truth {
    Some(vec![(edge, 20.0)])
}

/// Three decks with three knobs each. Steps are uneven, and a deck's first two knobs interplay.
fn three_decks(seed: u64) -> impl Fn(&[i64]) -> Truth {
    let mut dice = SplitMix64::seed_from_u64(seed);
    let weights: Vec<f64> = (0..18).map(|_| 0.03 + 0.2 * fraction(&mut dice)).collect();
    move |values| {
        let power = |deck: usize, foe: usize| {
            let turned = |index: usize| (values[3 * deck + index] - 5) as f64;
            let gain = |index: usize| {
                let weight = weights[3 * deck + index] * (0.6 + 3.0 * weights[9 + 3 * foe + index]);
                weight * (turned(index) + 0.4 * (2.0 * turned(index)).sin())
            };
            gain(0) + gain(1) + gain(2) + 0.01 * turned(0) * turned(1)
        };
        let pairs = [(0, 1, 0.1), (0, 2, -0.75), (1, 2, -0.9)];
        Some(pairs.map(|(a, b, edge)| (edge + power(a, b) - power(b, a), 40.0)).to_vec())
    }
}

#[test]
fn three_matches_are_truly_balanced_at_once() {
    for seed in 0..2 {
        let truth = three_decks(seed);
        let found = run(&knobs(9), FAIR, &truth);
        assert_eq!(found.ending, Ending::Met, "seed {seed}");
        for (edge, _) in truth(&found.values).unwrap() {
            assert!((chance(edge) - 0.5).abs() < 0.016, "seed {seed}: {found:?}");
        }
        assert!(found.games < 900_000, "seed {seed}: {} games", found.games);
    }
}

#[test]
fn one_change_is_preferred_to_several() {
    let edge = |v: &[i64]| 0.4 * (v[2] - 6) as f64 + 0.1 * (v[0] + v[1] + v[3] - 15) as f64;
    assert_eq!(run(&knobs(5), FAIR, |v| one_match(edge(v))).values, [5, 5, 6, 5, 5]);
}

#[test]
fn a_fair_game_is_left_alone_without_a_survey() {
    let found = run(&knobs(4), FAIR, |v| one_match((v[0] - 5) as f64));
    assert_eq!((found.ending, found.values, found.games), (Ending::Met, vec![5; 4], 22_500));
}

#[test]
fn the_result_is_confirmed_on_seeds_that_nothing_else_used() {
    let mut table = made_up(|v| one_match(0.3 * (v[0] - 7) as f64));
    let found = search(&knobs(2), &Keep::default(), &[FAIR], Options::default(), &mut table);
    let is_unshared = |seeds: &Range<u64>| {
        let overlaps = |other: &Range<u64>| other.start < seeds.end && seeds.start < other.end;
        table.batches.iter().filter(|(_, other)| overlaps(other)).count() == 1
    };
    let fresh = table.batches.iter().filter(|(v, seeds)| *v == found.values && is_unshared(seeds));
    assert_eq!(fresh.map(|(_, seeds)| seeds.end - seeds.start).sum::<u64>(), 20_000);
    assert_eq!(found.after[0][0].games, 20_000);
}

#[test]
fn turns_and_another_win_rate_are_met_together() {
    let goal = Goal { win_rate: 0.6, within: 0.02, turns: Some([10.0, 14.0]) };
    let truth = |v: &[i64]| {
        let turns = 20.0 * (-0.1 * (v[0] + v[1] - 10) as f64).exp();
        Some(vec![(0.2 * (v[0] - v[1]) as f64, turns)])
    };
    let found = run(&knobs(3), goal, truth);
    assert_eq!((found.ending, found.values), (Ending::Met, vec![8, 6, 5]));
}

#[test]
fn a_game_that_one_seat_always_wins_is_still_balanced() {
    let wide =
        [Knob { start: 1, low: 1, high: 20, step: 1 }, Knob { start: 3, low: 0, high: 6, step: 1 }];
    let found = run(&wide, FAIR, |v| one_match(1.2 * (v[0] - 17) as f64));
    assert_eq!((found.ending, found.values), (Ending::Met, vec![17, 3]));
}

#[test]
fn a_goal_out_of_reach_gives_the_nearest_values() {
    let found = run(&knobs(3), FAIR, |v| one_match(-1.5 + 0.2 * (v[1] - 5) as f64));
    assert_eq!((found.ending, &found.values[..]), (Ending::NotMet, &[5, 9, 5][..]));
    assert!((found.after[0][0].win_rate() - chance(-0.7)).abs() < 0.015);
    assert!(found.games < 200_000, "{} games", found.games);
}

#[test]
fn a_goal_that_can_only_just_be_met_is_met() {
    let found = run(&knobs(1), FAIR, |v| one_match(0.06 + 0.5 * (v[0] - 3) as f64));
    assert_eq!((found.ending, found.values), (Ending::Met, vec![3]));
}

#[test]
fn values_with_which_games_fail_are_avoided() {
    let edge = |v: &[i64]| 0.4 * (v[0] - 4) as f64 + 0.2 * (v[1] - 5) as f64;
    let found = run(&knobs(2), FAIR, |v| one_match(edge(v)).filter(|_| v[0] > 4));
    assert_eq!((found.ending, found.values), (Ending::Met, vec![5, 3]));
}

#[test]
fn a_pack_whose_games_fail_is_not_searched() {
    let found = run(&knobs(2), FAIR, |_| None);
    assert_eq!((found.ending, found.values), (Ending::Broken, vec![5, 5]));
}

#[test]
fn a_number_outside_its_range_is_brought_into_it() {
    let found = run(&[Knob { start: 0, low: 2, high: 4, step: 1 }], FAIR, |_| one_match(0.0));
    assert_eq!((found.ending, found.values), (Ending::Met, vec![2]));
}

#[test]
fn stopping_keeps_the_best_so_far() {
    let mut table = made_up(|v| one_match(0.3 * (v[0] - 8) as f64));
    table.stop_after = 60;
    let found = search(&knobs(2), &Keep::default(), &[FAIR], Options::default(), &mut table);
    assert_eq!((found.ending, found.values[0], table.batches.len()), (Ending::Stopped, 8, 60));
}

#[test]
fn a_budget_of_games_ends_the_search() {
    let options = Options { seed: 0, max_games: Some(5_000) };
    let found = search(
        &knobs(2),
        &Keep::default(),
        &[FAIR],
        options,
        &mut made_up(|v| one_match(v[0] as f64 - 7.0)),
    );
    assert_eq!(found.ending, Ending::NotMet);
    assert!(found.games < 26_000, "{} games", found.games);
}

/// The bots disagree on what the second knob is worth, so only one pair of values suits both.
#[test]
fn every_bot_meets_its_own_goal_with_the_games_that_it_needs() {
    let mut table = made_up(|v| {
        let (first, second) = ((v[0] - 7) as f64, (v[1] - 3) as f64);
        Some(vec![(0.3 * (first - second), 20.0), (0.3 * (first + second), 20.0)])
    });
    table.bots = 2;
    let goals = [FAIR, Goal { within: 0.05, ..FAIR }];
    let found = search(&knobs(2), &Keep::default(), &goals, Options::default(), &mut table);
    assert_eq!((found.ending, found.values), (Ending::Met, vec![7, 3]));
    assert_eq!([found.after[0][0].games, found.after[1][0].games], [20_000, 3_200]);
}

#[test]
fn one_bot_that_misses_is_enough_to_miss() {
    let mut table = made_up(|_| Some(vec![(0.0, 20.0), (1.0, 20.0)]));
    table.bots = 2;
    let goals = [Goal { within: 0.05, ..FAIR }; 2];
    let found = search(&knobs(1), &Keep::default(), &goals, Options::default(), &mut table);
    assert_eq!(found.ending, Ending::NotMet);
}

#[test]
fn only_values_on_a_step_are_tried() {
    let mut table = made_up(|v| one_match(0.03 * (v[0] - 74) as f64));
    let knob = Knob { start: 33, low: 15, high: 95, step: 10 };
    let found = search(&[knob], &Keep::default(), &[FAIR], Options::default(), &mut table);
    assert_eq!((found.ending, found.values), (Ending::Met, vec![75]));
    // The pack's own value is played once, for the table's "Before".
    assert!(table.batches.iter().all(|(values, _)| values[0] % 10 == 5 || values[0] == 33));
}
