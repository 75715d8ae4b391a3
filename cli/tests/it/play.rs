//! `onplay play` through a pipe.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use crate::support::{Ran, command, folder, onplay, onplay_in, repository};

const SKIRMISH: &str = "examples/skirmish/pack";

fn play(folder: &Path, flags: &str, input: &str) -> String {
    fs::write(folder.join("input"), input).unwrap();
    let mut command = command();
    command.current_dir(folder).arg("play").arg(repository().join(SKIRMISH));
    command.args(flags.split(' ')).stdin(fs::File::open(folder.join("input")).unwrap());
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// From the last header to the options' end.
fn last_page(text: &str) -> &str {
    let page = text.rsplit_once("\n== ").unwrap().1;
    page.split_once("\n(").unwrap().0
}

#[test]
fn a_recorded_game_replays_to_the_same_end() {
    let here = folder(&[]);
    let text =
        play(here.path(), "--bots eager --seed 4 --record g.json", &"1\n1\n1 2\n".repeat(400));
    let end = text.lines().last().unwrap();
    assert!(end.starts_with("Won by p"), "{text}");
    let replayed = onplay_in(here.path(), ["replay", "g.json"]).exits(0);
    assert_eq!(replayed.stdout.lines().last(), Some(end));
}

#[test]
fn a_save_resumes_and_never_replaces_another_games() {
    let here = folder(&[("game-1.save", "mine")]);
    let before = play(here.path(), "--bots eager --seed 4", "1\n1\n1\n1\nback\nsave\n");
    let after = play(here.path(), "--bots eager --resume game-2.save", "");
    assert_eq!(last_page(&before).replace("Saved to game-2.save.\n", ""), last_page(&after));
    assert_eq!(fs::read_to_string(here.path().join("game-1.save")).unwrap(), "mine");
}

#[test]
fn bots_alone_play_to_the_end() {
    let ran = onplay(&format!("play {SKIRMISH} --bots eager,random --seed 1 --json")).exits(0);
    assert_eq!(ran.json()["outcome"]["winners"].as_array().unwrap().len(), 1);
}

#[test]
fn wrong_flags_are_named() {
    let with = |flags: &str| -> Ran { onplay(&format!("play {SKIRMISH} {flags}")) };
    with("--match wolves_mage").exits(2).complains("wolves_mages");
    with("--bots gredy").exits(2).complains("greedy");
    with("--bots human,eager,eager").exits(2).complains("p1, p2");
    with("--resume README.md").exits(1).complains("README.md");
    with("--record README.md/game.json").exits(1).complains("README.md");
}

#[test]
fn a_reader_that_has_gone_is_no_failure() {
    for name in ["play", "cards", "check", "test"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = command();
        command.current_dir(repository()).args([name, SKIRMISH]);
        let output = command.stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
fn the_log_tells_of_cards_abilities_and_not_of_the_rules() {
    let pack = "
game: {format: 1, max_turns: 2}
seats: {a: {}, b: {}}
zones: {table: {in_play: true}}
events: {Tick: {}}
vars: {passes: {private: true}}
abilities:
  priority: {text: By an action., effects: [change: {active.passes: 1}, {run: priority, if: active.passes < 2}]}
  upkeep: {text: By a type., trigger: {after: Tick}, effects: [run: dues]}
  dues: {text: By a rule of a type., effects: [change: {active.passes: 1}]}
  own: {text: By a card., trigger: {after: Tick}, effects: [run: helper]}
  helper: {text: By its helper., effects: [change: {active.passes: 1}]}
card_types: {relic: {abilities: [upkeep]}}
cards: {idol: {type: relic, abilities: [own]}}
turn: [{actions: [go]}]
actions: {go: {do: [{set: {active.passes: 0}}, run: priority, raise: Tick, end_actions]}}
matches: {m: {b: {table: [idol]}}}
";
    let work = folder(&[("game.yaml", pack)]);
    let log = onplay_in(work.path(), ["play", ".", "--bots", "random,random"]).exits(0).stdout;
    let told = std::collections::BTreeSet::from_iter(
        log.lines().filter_map(|line| Some(line.split_once("By ")?.1)),
    );
    assert_eq!(Vec::from_iter(told), ["a card.", "its helper."], "{log}");
}
