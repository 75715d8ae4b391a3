//! The numbers, and the program as its player runs it. `cli/tests` runs the pack's scenarios.

mod screens;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use onplay::lab::{Tally, simulate};
use onplay::{Loader, Rules};

const MATCHES: [&str; 3] = ["guardian_artisan", "guardian_smasher", "artisan_smasher"];

fn load(folder: &str) -> Rules {
    Loader::new().load(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap()
}

fn played(rules: &Rules, id: &str, games: u64) -> Tally {
    simulate(rules, &rules.setup(id).unwrap(), &[], games, 7).unwrap()
}

fn arden(args: &str, typed: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arden"));
    command.args(args.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_shipped_numbers_are_fair_and_every_card_is_played() {
    let rules = load("pack");
    let tallies = MATCHES.map(|id| played(&rules, id, 20_000));
    for (id, tally) in MATCHES.iter().zip(&tallies) {
        let (rate, turns) = (tally.win_rate(0).unwrap().rate, tally.mean_turns());
        assert!((0.48..=0.52).contains(&rate), "{id}: {rate}");
        assert!((30.0..=60.0).contains(&turns), "{id}: {turns}");
        assert_eq!((tally.errors(), tally.draws()), (0, 0), "{id}");
    }
    for card in rules.cards() {
        let is_played = tallies.iter().any(|tally| tally.times_played(&card.id) > 0);
        assert!(is_played, "{} is never played", card.id);
    }
}

#[test]
fn the_shipped_numbers_are_fair_for_greedy_too() {
    let rules = load("pack");
    for id in MATCHES {
        let tally = simulate(&rules, &rules.setup(id).unwrap(), &["greedy"], 3_000, 7).unwrap();
        let wins = tally.win_rate(0).unwrap();
        assert!((0.45..=0.55).contains(&wins.rate), "{id}: {wins}");
    }
}

#[test]
fn the_draft_is_as_bad_as_30_to_70() {
    let wins = played(&load("draft"), "guardian_artisan", 2_000).win_rate(0).unwrap();
    assert!(wins.low > 0.7, "{wins:?}");
}

#[test]
fn the_shipped_cards_are_what_the_balancer_wrote() {
    let cards = |folder| {
        let mut cards = Vec::from_iter(load(folder).cards().map(|card| format!("{card:?}")));
        cards.sort();
        cards
    };
    assert_eq!(cards("pack"), cards("balanced"));
    assert_ne!(cards("pack"), cards("draft"));
}

#[test]
fn the_report_has_the_turns_of_each_match_up_and_the_cards_of_each_hero() {
    let shown = arden("--matrix --games 30 --seed 3", "");
    assert_eq!(shown.matches("% in ").count(), 6);
    let rules = load("pack");
    let setup = rules.setup("guardian_smasher").unwrap();
    // A game's turns are what it adds to those of the games before it.
    let total = |games| {
        (simulate(&rules, &setup, &[], games, 3).unwrap().mean_turns() * games as f64).round()
    };
    let totals = Vec::from_iter([0.0].into_iter().chain((1..=30).map(total)));
    let mut turns = Vec::from_iter(totals.windows(2).map(|pair| pair[1] - pair[0]));
    turns.sort_by(f64::total_cmp);
    let mean = turns.iter().sum::<f64>() / 30.0;
    let words = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ");
    let row = format!("Guardian against Smasher {mean:.1} {} {}", turns[0], turns[29]);
    assert!(shown.lines().any(|line| words(line) == row), "{row}\n{shown}");

    let usage = Vec::from_iter(shown.lines().skip_while(|line| !line.contains("ARTISAN")));
    let column = |text: &str| usage.iter().find_map(|line| line.find(text));
    for (hero, card) in [("ARTISAN", "Toy Box"), ("GUARDIAN", "Bulwark"), ("SMASHER", "Shove")] {
        assert_eq!(column(card), column(hero), "{shown}");
    }
    assert_eq!(usage.iter().filter(|line| !line.is_empty()).count(), 14, "{shown}");
}

#[test]
fn a_person_plays_a_duel_to_its_end_in_plain_lines() {
    let shown = arden("--games 20 --seed 3", &"1\n".repeat(1_000));
    assert!(shown.contains("Play the Smasher against the Artisan"));
    assert!(shown.matches("Pick a duel").count() > 1, "no duel ended");
    assert!(shown.contains(" 1 charge") && !shown.contains(" 1 charges"));
    assert!(!shown.contains("Player 1") && !shown.contains("Player 2"));
}
