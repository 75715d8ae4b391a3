//! `sim`, `merge` and `compare`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Ran, folder, onplay_in, repository};

const DUEL: &str = include_str!("../packs/duel.yaml");
/// Written by `sim duel.yaml --games 10 --out` in release 0.1.0.
const SHARD_V1: &str = include_str!("../data/shard-v1.json");

fn duel() -> TempDir {
    folder(&[("duel.yaml", DUEL)])
}

fn run(folder: &impl AsRef<Path>, line: &str) -> Ran {
    onplay_in(folder.as_ref(), line.split_whitespace())
}

fn card<'a>(report: &'a Value, id: &str) -> &'a Value {
    report["cards"].as_array().unwrap().iter().find(|card| card["id"] == id).unwrap()
}

fn lines(folder: &TempDir, file: &str) -> Vec<String> {
    fs::read_to_string(folder.path().join(file)).unwrap().lines().map(String::from).collect()
}

#[test]
fn a_game_without_chance_is_counted_exactly() {
    let pack = "
game: {format: 1, name: Race, extends: tcg}
cards:
  bolt:
    type: spell
    stats: {cost: 1}
    abilities: [{trigger: OnPlay, target: PlayerOpponent, effects: [{damage: 10}]}]
  rock: {type: spell, stats: {cost: 99}}
matches:
  race: {p1: {deck: [{card: bolt, count: 20}]}, p2: {deck: [{card: rock, count: 20}]}}
";
    let folder = folder(&[("game.yaml", pack)]);
    let report = run(&folder, "sim . --games 10 --bots eager --json").exits(0).json();
    assert_eq!(report["wins"], json!({"p1": 10, "p2": 0}));
    assert_eq!([&report["turns"]["min"], &report["turns"]["max"]], [3, 3]);
    assert_eq!(report["actions"]["mean"], 5.0);
    assert_eq!(report["seats"]["p1"]["hp"], json!({"mean": 30.0, "sd": 0.0}));
    let (bolt, rock) = (card(&report, "bolt"), card(&report, "rock"));
    assert_eq!([&bolt["played"], &bolt["games_played"], &rock["played"]], [30, 10, 0]);
    assert!((30..100).contains(&bolt["drawn"].as_u64().unwrap()));
    assert_eq!([&bolt["win_rate_drawn"]["rate"], &rock["win_rate_drawn"]["rate"]], [1.0, 0.0]);
    assert!(run(&folder, "sim . --games 10").exits(0).stdout.contains("Never played: Rock"));
}

#[test]
fn threads_change_nothing_and_the_seed_does() {
    let folder = duel();
    let sim = |rest: &str| {
        let ran = run(&folder, &format!("sim duel.yaml --all-matches --games 60 --json {rest}"));
        ran.exits(1).stdout
    };
    let one = sim("--threads 1");
    assert_eq!(one, sim("--threads 5 --csv five"));
    assert_eq!(one, sim("--threads 1 --csv one"));
    assert_ne!(one, sim("--threads 1 --seed 2"));
    for file in ["games.csv", "actions.csv", "cards.csv"] {
        assert_eq!(lines(&folder, &format!("one/{file}")), lines(&folder, &format!("five/{file}")));
    }
    let thinking = |threads| {
        let line = format!("sim duel.yaml --games 4 --bots greedy,mcts:4 --threads {threads}");
        run(&folder, &line).exits(0).stdout
    };
    assert_eq!(thinking(1), thinking(3));
}

#[test]
fn a_failed_game_is_counted_and_its_seed_repeats_it() {
    let folder = duel();
    let line = "sim duel.yaml --match faulty --games 100";
    let report = run(&folder, &format!("{line} --json")).exits(1).json();
    assert!((1..100).contains(&report["errors"].as_u64().unwrap()));
    let text = run(&folder, line).exits(1).stdout;
    assert!(text.contains("the card `dud`"), "{text}");
    let (_, repeat) = text.split_once("To repeat one:").unwrap();
    assert_eq!(
        run(&folder, &format!("sim duel.yaml --json {repeat}")).exits(1).json()["errors"],
        1
    );
}

#[test]
fn the_sheets_agree_with_the_report_and_keep_names_as_text() {
    let folder = duel();
    let line = "sim duel.yaml --match big_middling --games 40 --csv out --json";
    let report = run(&folder, line).exits(0).json();
    let (games, actions) = (lines(&folder, "out/games.csv"), lines(&folder, "out/actions.csv"));
    assert_eq!(games.len(), 41);
    let won = games.iter().filter(|row| row.split(',').nth(4) == Some("p1")).count();
    assert_eq!(report["wins"]["p1"], won);
    assert_eq!(report["actions"]["mean"], (actions.len() - 1) as f64 / 40.0);
    let plays = actions.iter().filter(|row| row.contains(",play,ogre,")).count();
    assert_eq!(card(&report, "ogre")["played"], plays);
    assert!(lines(&folder, "out/cards.csv").concat().contains(r#","'=SUM(1,2) ""x""","#));
}

#[test]
fn the_matrix_has_each_deck_against_each() {
    let line = "sim duel.yaml --match small_big,big_middling --games 50 --json";
    let report = run(&duel(), line).exits(0).json();
    assert_eq!(report["matrix"]["sides"], json!(["small", "big", "middling"]));
    assert_eq!(report["games"], 100);
}

#[test]
fn shards_add_up_to_the_whole_and_wrong_ones_are_refused() {
    let (folder, sim) = (duel(), "sim duel.yaml --match mirror,small_big --games 50");
    for index in 1..=3 {
        run(&folder, &format!("{sim} --shard {index}/3 --out {index}")).exits(0);
    }
    for json in ["", "--json"] {
        let merged = run(&folder, &format!("merge 3 1 2 {json}")).exits(0);
        assert_eq!(merged.stdout, run(&folder, &format!("{sim} {json}")).stdout);
    }
    run(&folder, "merge 1 2 2 3").exits(1).complains("shard 2/3 is repeated");
    run(&folder, "merge 1 3").exits(1).complains("missing: 2/3");
    run(&folder, "merge duel.yaml").exits(1).complains("not a shard");
    run(&folder, &format!("{sim} --seed 9 --shard 2/3 --out 2")).exits(0);
    run(&folder, "merge 1 2 3").exits(1).complains("--seed is 9, not 1");
    fs::write(folder.path().join("duel.yaml"), DUEL.replace("attack: 4", "attack: 5")).unwrap();
    run(&folder, &format!("{sim} --shard 2/3 --out 2")).exits(0);
    run(&folder, "merge 1 2 3").exits(1).complains("the pack is");
}

#[test]
fn a_shard_of_version_1_is_read_and_a_newer_or_damaged_one_is_not() {
    let newer = SHARD_V1.replace(r#""version":1"#, r#""version":2"#);
    let folder = folder(&[("old", SHARD_V1), ("newer", &newer), ("cut", &SHARD_V1[..300])]);
    assert_eq!(run(&folder, "merge old --json").exits(0).json()["games"], 10);
    run(&folder, "merge newer").exits(1).complains("version 2");
    run(&folder, "merge cut").exits(1).complains("cut short");
}

#[test]
fn wrong_usage_says_what_is_right() {
    let folder = duel();
    for (flags, hint) in [
        ("--match miror", "`mirror`"),
        ("--bots egaer", "`eager`"),
        ("--bots mcts:0", "mcts:200"),
        ("--bots eager,eager,eager", "p1, p2"),
        ("--games 0", "--games"),
        ("--shard 3/2 --out x", "I from 1 to N"),
        ("--shard 1/2", "--out"),
    ] {
        run(&folder, &format!("sim duel.yaml {flags}")).exits(2).complains(hint);
    }
    run(&folder, "sim duel.yaml --html duel.yaml/x").exits(1).complains("cannot write");
}

#[test]
fn compare_tells_a_change_from_noise() {
    let folder = folder(&[("a.yaml", DUEL), ("b.yaml", &DUEL.replace("attack: 4", "attack: 1"))]);
    let compare = |other: &str| {
        let line = format!("compare a.yaml {other} --match big_middling,mirror --games 200 --json");
        let comparison = run(&folder, &line).exits(0).json();
        let all = comparison["differences"].as_array().unwrap().iter();
        let found = all.filter(|each| each["significant"] == true);
        let name = |each: &Value| format!("{} {}", each["match"], each["measure"]).replace('"', "");
        (found.map(name).collect::<Vec<_>>(), comparison)
    };
    let (found, same) = compare("a.yaml");
    assert_eq!((found.len(), &same["changes"]), (0, &json!([])));
    let (found, changed) = compare("b.yaml");
    assert_eq!(changed["changes"], json!([{"path": "cards.ogre.stats.attack", "a": 4, "b": 1}]));
    assert!(found.contains(&"big_middling wins.p2".to_owned()), "{found:?}");
    assert!(!found.iter().any(|name| name.starts_with("mirror")), "{found:?}");
    let alone = run(&folder, "sim b.yaml --match big_middling,mirror --games 200 --json");
    assert_eq!(changed["b"], alone.json());
}

#[test]
fn the_commands_in_the_manual_run() {
    let page = fs::read_to_string(repository().join("docs/simulation.md")).unwrap();
    let commands = Vec::from_iter(page.lines().filter_map(|line| line.strip_prefix("onplay ")));
    assert!(commands.len() > 4);
    let folder = folder(&[]);
    for command in commands {
        let mut last = "";
        let words =
            command.split_whitespace().map(|word| match std::mem::replace(&mut last, word) {
                "--games" => "2".into(),
                _ if word.starts_with("examples/") => repository().join(word),
                _ => word.into(),
            });
        onplay_in(folder.path(), words).exits(0);
    }
}
