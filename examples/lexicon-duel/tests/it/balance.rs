//! How hard a run is, and how long its duels last. The page has the figures of many more runs.

use lexicon_duel::edition::{Edition, wordnik};
use lexicon_duel::sim::Report;
use onplay::Loader;

use crate::support::FULL;

#[test]
fn the_bot_wins_most_runs_and_sees_every_pattern() {
    let report = Report::of(&FULL, "run", 150, 1).unwrap();
    assert!((0.60..=0.85).contains(&report.win_rate()), "{report}");
    assert_eq!(report.duels.len(), 8);
    for duels in &report.duels {
        let is_long_enough = duels.long_share() >= 0.9 && duels.mean_turns() >= 3.3;
        assert!(is_long_enough && duels.mean_turns() < 10.0, "{}\n{report}", duels.enemy);
    }
}

#[test]
fn hard_is_harder_but_can_be_won() {
    let hard = Edition { hard: true, ..Edition::default() }.load().unwrap();
    let report = Report::of(&hard, "run", 50, 1).unwrap();
    assert!((0.08..=0.45).contains(&report.win_rate()), "{report}");
}

#[test]
fn words_of_four_letters_reach_the_boss_and_win_the_easy_run() {
    let list = wordnik();
    let short = Vec::from_iter(list.lines().filter(|word| word.len() <= 4)).join("\n");
    let rules = Edition::default().load_with(&Loader::new().data("words", short)).unwrap();
    let normal = Report::of(&rules, "run", 20, 1).unwrap();
    assert!(normal.duels[7].fought >= 15, "{normal}");
    let easy = Report::of(&rules, "easy", 30, 1).unwrap();
    assert!(easy.win_rate() >= 0.6, "{easy}");
}
