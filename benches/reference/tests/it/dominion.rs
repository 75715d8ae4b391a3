//! The 23 match-ups of `data/dominion.csv`. `ONPLAY_GAMES=N` plays more games of each.

use std::collections::BTreeMap;

use onplay::lab::{Bot, simulate};
use onplay::{Rules, Setup};

use crate::numbers::pack;

const CSV: &str = include_str!("../data/dominion.csv");

/// By measure: pyminion's mean, the larger deviation of one game, and its games.
type Measures = BTreeMap<&'static str, [f64; 3]>;

/// Plays so many games with these bots, and gives the mean of each measure that it knows.
type Play = fn(&Rules, &Setup, &[&str], u64) -> Vec<(String, f64)>;

fn assert_all_near(games: u64, play: Play) {
    let games = std::env::var("ONPLAY_GAMES").map_or(games, |count| count.parse().unwrap());
    let mut matchups = BTreeMap::<&str, Measures>::new();
    for line in CSV.lines().skip(1) {
        let cells = Vec::from_iter(line.split(','));
        let [mean, sd, sampled, check_sd] =
            [3, 4, 5, 8].map(|at| cells[at].parse::<f64>().unwrap());
        matchups.entry(cells[1]).or_default().insert(cells[2], [mean, sd.max(check_sd), sampled]);
    }
    assert_eq!(matchups.len(), 23);
    let rules = pack("dominion");
    for (seats, measures) in matchups {
        let bots = Vec::from_iter(seats.split(' '));
        let setup = rules.setup(["two", "three"][bots.len() - 2]).unwrap();
        for (measure, ours) in play(&rules, &setup, &bots, games) {
            let [mean, sd, sampled] = measures[&*measure];
            let margin = 4.0 * sd * (1.0 / games as f64 + 1.0 / sampled).sqrt();
            assert!(
                (ours - mean).abs() <= margin + 1e-9,
                "{seats} {measure}: {ours}, not {mean} ± {margin}"
            );
        }
    }
}

#[test]
fn wins_points_and_turns_are_pyminions() {
    assert_all_near(1_000, |rules, setup, bots, games| {
        let tally = simulate(rules, setup, bots, games, 1).unwrap();
        assert_eq!(tally.errors(), 0);
        let mut found = vec![("turns".to_owned(), tally.mean_turns())];
        let mut ties = 1.0;
        for seat in 0..bots.len() {
            let wins = (tally.wins(seat) - tally.shared_wins(seat)) as f64 / games as f64;
            ties -= wins;
            found.push((format!("p{}_wins", seat + 1), wins));
            found.push((format!("p{}_points", seat + 1), tally.mean_score(seat).unwrap()));
        }
        found.push(("tie".to_owned(), ties));
        found
    });
}

#[test]
fn decks_trash_and_endings_are_pyminions() {
    assert_all_near(100, |rules, setup, names, games| {
        let mut bots = Vec::from_iter(names.iter().map(|name| Bot::new(rules, name, 1).unwrap()));
        let mut measures = vec![
            ("trashed".to_owned(), "count(trash)".to_owned()),
            ("ended_by_piles".to_owned(), "count(supply where it is province)".to_owned()),
        ];
        measures.extend((1..=names.len()).map(|n| (format!("p{n}_cards"), format!("p{n}.cards"))));
        let mut sums = vec![0; measures.len()];
        for seed in 0..games {
            let mut game = rules.start(setup, seed).unwrap();
            while let Some(seat) = rules.seats().position(|seat| game.asked() == Some(seat)) {
                game.answer(bots[seat].choose(&game).unwrap()).unwrap();
            }
            for (sum, (_, expression)) in sums.iter_mut().zip(&measures) {
                *sum += game.evaluate(expression).unwrap().as_i64().unwrap();
            }
        }
        let means = sums.into_iter().map(|sum| sum as f64 / games as f64);
        measures.into_iter().map(|(name, _)| name).zip(means).collect()
    });
}
