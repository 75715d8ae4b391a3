//! `onplay balance`, on a game that is small enough to know the answer to.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Ran, folder, onplay_in};

/// Each turn a seat uses its one card, which wins with a chance of `aim` in 100. The first seat
/// wins a / (a + b - ab) of the games.
const GAME: &str = "
game: {format: 1, name: Duel}
seats: {p1: {}, p2: {}}
zones: {hand: {}}
card_types: {gun: {}}
stats: {aim: {}, weight: {}}
actions:
  fire:
    params: {card: owner.hand}
    ends_turn: true
    do:
      - win:
        chance: card.aim / 100
turn:
  - {id: main, actions: [fire]}
cards:
  pistol: {type: gun, stats: {aim: 10, weight: 3}}
  rifle: {type: gun, stats: {aim: 40, weight: 5}}
matches:
  noon: {p1: {hand: [pistol]}, p2: {hand: [rifle]}}
";

/// Two bots that each fire one of a seat's two guns.
const TWO_BOTS: &str = "
cards:
  sling: {type: gun, stats: {aim: 60, weight: 1}}
  cannon: {type: gun, stats: {aim: 25, weight: 9}}
bots:
  light: {scores: {fire: -card.weight}}
  heavy: {scores: {fire: card.weight}}
matches:
  dusk: {p1: {hand: [sling, pistol]}, p2: {hand: [rifle, cannon]}}
studies:
  both:
    matches: [dusk]
    goal: {within: 0.04}
    bots:
      light: {}
      heavy: {win_rate: 0.6, within: 0.06}
    tune: {sling.aim: [5, 60], pistol.aim: [5, 60]}
";

fn duel(goal: &str, tune: &str) -> TempDir {
    duel_with(goal, tune, "")
}

/// `more` is the study's sixth line and those after it.
fn duel_with(goal: &str, tune: &str, more: &str) -> TempDir {
    let study = format!(
        "studies:\n  fair:\n    matches: [noon]\n    goal: {{{goal}}}\n    tune: {{{tune}}}\n    {more}\n"
    );
    folder(&[("pack/game.yaml", GAME), ("pack/study.yaml", &study)])
}

fn run(folder: &TempDir, line: &str) -> Ran {
    onplay_in(folder.path(), line.split(' '))
}

fn first_seats_wins(folder: &TempDir, pack: &str) -> f64 {
    let results = run(folder, &format!("sim {pack} --games 20000 --json")).exits(0).json();
    results["wins"]["p1"].as_f64().unwrap() / 20_000.0
}

#[test]
fn it_writes_a_fair_pack_and_changes_only_what_matters() {
    let duel =
        duel("within: 0.03", "pistol.aim: [5, 60], pistol.weight: [1, 9], rifle.weight: [1, 9]");
    let line = "balance pack --study fair --out out --json --threads";
    let found = run(&duel, &format!("{line} 1")).exits(0).json();
    let [change] = &found["changes"].as_array().unwrap()[..] else { panic!("{found}") };
    assert_eq!((&change["stat"], &change["before"]), (&json!("aim"), &json!(10)));
    assert!((27..=30).contains(&change["after"].as_i64().unwrap()), "2/7 is exactly fair");
    assert!(first_seats_wins(&duel, "pack") < 0.25);
    assert!((first_seats_wins(&duel, "out") - 0.5).abs() < 0.03);
    assert_eq!(run(&duel, &format!("{line} 3")).exits(0).json(), found);

    let again = run(&duel, "balance out --out again").exits(0);
    assert!(again.stdout.contains("No number is changed"), "{}", again.stdout);
    run(&duel, "check again").exits(0);
}

#[test]
fn a_goal_out_of_reach_fails_and_the_best_is_still_written() {
    let duel = duel("within: 0.03", "pistol.aim: [5, 18]");
    let ran = run(&duel, "balance pack --out out").exits(1);
    assert!(ran.stdout.contains("The goal is not met"), "{}", ran.stdout);
    assert!(first_seats_wins(&duel, "out") > 0.33);
}

#[test]
fn the_length_of_a_game_is_a_goal_too() {
    let duel = duel("within: 0.05, turns: [8, 12]", "pistol.aim: [2, 60], rifle.aim: [2, 60]");
    run(&duel, "balance pack --out out").exits(0);
    let turns = run(&duel, "sim out --games 5000 --json").json()["turns"]["mean"].as_f64().unwrap();
    assert!((8.0..=12.0).contains(&turns), "{turns}");
}

#[test]
fn values_with_which_games_fail_are_avoided() {
    let duel = duel("within: 0.03", "rifle.weight: [0, 9]");
    let write = |game: String| fs::write(duel.path().join("pack/game.yaml"), game).unwrap();
    let game =
        GAME.replace("card.aim / 100", "card.aim * card.weight // card.weight / card.weight / 100");
    write(
        game.replace("aim: 10, weight: 3", "aim: 17, weight: 1").replace("weight: 5", "weight: 1"),
    );
    assert_eq!(
        run(&duel, "balance pack --out out --json").exits(0).json()["changes"][0]["after"],
        2
    );

    write(game.replace("weight: 5", "weight: 0"));
    let ran = run(&duel, "balance pack --out never").exits(1);
    assert!(ran.stdout.contains("A game failed: noon, seed"), "{}", ran.stdout);
    assert!(!duel.path().join("never/balanced.yaml").exists());
}

#[test]
fn mistakes_in_a_study_have_their_lines() {
    let duel = duel("within: 2", "pistol.aim: [9, 1], pistl.aim: [1, 9], rifle.am: [1, 9]");
    for line in ["check pack", "balance pack --out out"] {
        let ran = run(&duel, line).exits(1).complains("study.yaml:4").complains("study.yaml:5");
        ran.complains("lowest value comes first").complains("`pistol`?").complains("`aim`?");
    }
}

#[test]
fn every_bot_of_a_study_meets_its_own_goal() {
    let duel = folder(&[("pack/game.yaml", GAME), ("pack/more.yaml", TWO_BOTS)]);
    let found = run(&duel, "balance pack --out out --json").exits(0).json();
    let rows = found["matches"].as_array().unwrap().iter();
    let rows = Vec::from_iter(rows.map(|row| json!([row["bots"], row["goal"]["within"]])));
    assert_eq!(rows, [json!(["light", 0.04]), json!(["heavy", 0.06])]);
    assert!((first_seats_wins(&duel, "out --match dusk --bots light") - 0.5).abs() < 0.04);
    assert!((first_seats_wins(&duel, "out --match dusk --bots heavy") - 0.6).abs() < 0.06);

    let alone = run(&duel, "balance pack --out out --bots heavy").exits(0).stdout;
    assert!(alone.contains("Played by heavy, p1 should win 60.0% ± 6.0"), "{alone}");
    assert!(!alone.contains("sling.aim") && !alone.contains("light"), "{alone}");
    let other = run(&duel, "balance pack --out out --bots light,heavy").exits(0).stdout;
    assert!(other.contains("Played by light,heavy, p1 should win 50.0% ± 4.0"), "{other}");
}

#[test]
fn what_a_study_keeps_holds_in_its_result() {
    let numbers = |more: &str| {
        let tune = "pistol.aim: [5, 60], rifle.aim: [5, 60], rifle.weight: [1, 9]";
        let duel = duel_with("within: 0.04", tune, more);
        run(&duel, "balance pack --out out").exits(0);
        let cards = run(&duel, "cards out --json").json();
        [(0, "aim"), (1, "aim"), (1, "weight")]
            .map(|(card, stat)| cards["cards"][card]["stats"][stat].as_i64().unwrap())
    };
    let [pistol, rifle, _] = numbers("keep: [rifle.aim >= 1.7 * pistol.aim]");
    assert!(10 * rifle >= 17 * pistol, "{pistol} {rifle}");
    // The pack's own numbers break these, and the weight changes nothing in a game.
    let [pistol, rifle, weight] = numbers(
        "keep: [rifle.aim - pistol.aim == 5, rifle.weight < pistol.weight or rifle.weight > 20]
    step: {pistol.aim: 5}",
    );
    assert_eq!((rifle - pistol, pistol % 5, weight), (5, 0, 2));
}

#[test]
fn a_goal_that_needs_a_kept_rule_broken_is_not_met() {
    let duel =
        duel_with("within: 0.04", "pistol.aim: [5, 60]", "keep: pistol.aim <= rifle.aim / 2");
    let found = run(&duel, "balance pack --out out --json").exits(1).json();
    assert_eq!((&found["ending"], &found["changes"][0]["after"]), (&json!("not_met"), &json!(20)));
}

#[test]
fn mistakes_in_bots_steps_and_kept_rules_have_their_lines() {
    for (more, line, cause) in [
        ("bots: {gredy: {}}", 6, "`greedy`?"),
        ("bots: {'eager,eager,eager': {}}", 6, "3 bots are named"),
        ("bots:\n      eager: {within: 5}", 7, "`within` is a share"),
        ("step: {pistol.am: 5}", 6, "`pistol.aim`?"),
        ("step: {pistol.aim: 0}", 6, "a step is a whole number"),
        ("step: {pistol.aim: 10}", 6, "do not lead from 5 to 60"),
        ("keep: [pistol.aim + 1]", 6, "should be a comparison"),
        ("keep: [pistol.aim > rifel.aim]", 6, "`rifle`?"),
        ("keep: [pistol.aim > aim]", 6, "but not `aim`"),
        ("keep: [pistol.aim > 60]", 6, "no values were found"),
        ("keep: [pistol.aim / 0 > 1]", 6, "no values were found"),
        ("keep:\n      - pistol.aim > 30\n      - pistol.aim < 20", 8, "the rules before it"),
    ] {
        let duel = duel_with("", "pistol.aim: [5, 60]", more);
        run(&duel, "check pack")
            .exits(1)
            .complains(&format!("study.yaml:{line}:"))
            .complains(cause);
    }
}

#[test]
fn a_kept_number_that_follows_a_tuned_one_must_be_tuned_too() {
    let more = "keep: [musket.aim < 30]\ncards: {musket: {extends: pistol}}";
    let follows = duel_with("", "pistol.aim: [5, 60]", more);
    run(&follows, "check pack").exits(1).complains("as `[10, 10]` if it is to stay");
    run(&duel_with("", "pistol.aim: [5, 60], musket.aim: [10, 10]", more), "check pack").exits(0);
}

#[test]
fn nothing_of_the_users_is_overwritten() {
    let duel = duel("", "pistol.aim: [5, 60]");
    fs::create_dir(duel.path().join("mine")).unwrap();
    fs::write(duel.path().join("mine/balanced.yaml"), "cards: {}").unwrap();
    run(&duel, "balance pack --out mine").exits(2).complains("was not written by");
    run(&duel, "balance pack --out pack").exits(2).complains("is or holds the pack");
    run(&duel, "balance pack --out pack/out").exits(2).complains("inside the pack");
    run(&duel, "balance pack --out out --study fiar").exits(2).complains("`fair`");
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_best_so_far() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    // So tight a goal takes tens of millions of games.
    let duel = duel("within: 0.002", "pistol.aim: [5, 60]");
    let mut command = crate::support::command();
    command.current_dir(duel.path()).args(["balance", "pack", "--out", "out", "--json"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut notes = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(notes.next().unwrap().unwrap().contains("Ctrl-C"));
    assert!(
        Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap().success()
    );
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    let found: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(found["ending"], "stopped");
    run(&duel, "check out").exits(0);
}
