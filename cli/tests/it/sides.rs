//! Reports keep each side's cards and figures apart.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Ran, folder, onplay_in};

/// Whoever has the bolts wins, from either seat. Every deck has pups.
const PACK: &str = "
game: {format: 1, name: Race, extends: tcg}
cards:
  bolt:
    type: spell
    stats: {cost: 1}
    abilities: [{trigger: OnPlay, target: PlayerOpponent, effects: [{damage: 10}]}]
  pup: {type: character, stats: {cost: 1, attack: 0, hp: 2}}
  rock: {type: spell, stats: {cost: 99}}
decks:
  fast: [{card: bolt, count: 15}, {card: pup, count: 5}]
  slow: [{card: rock, count: 15}, {card: pup, count: 5}]
matches:
  there: {p1: {deck: fast}, p2: {deck: slow}}
  back: {p1: {deck: slow}, p2: {deck: fast}}
  bolts: {p1: {deck: [{card: bolt, count: 20}]}, p2: {deck: [{card: rock, count: 20}]}}
  pups: {p1: {deck: [{card: pup, count: 20}]}, p2: {deck: [{card: rock, count: 20}]}}
";
const NAMED: &str = "
matches:
  named: {p1: {name: Hare, deck: [{card: bolt, count: 9}]}, p2: {name: Tortoise, deck: slow}}
";
/// Part 1 of 2 of `sim --match bolts,pups --games 20 --bots eager`, written by release 0.1.0.
const OLD_HALF: &str = include_str!("../data/half-shard-v1.json");

fn race() -> TempDir {
    folder(&[("game.yaml", PACK)])
}

fn run(folder: &TempDir, line: &str) -> Ran {
    onplay_in(folder.path(), line.split(' ')).exits(0)
}

fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

#[test]
fn a_card_of_two_decks_is_counted_for_each() {
    let line = "sim . --match there,back --games 30 --bots eager --json";
    let report = run(&race(), line).json();
    let sides = &report["by_side"];
    assert_eq!(
        [each(sides, "name"), each(sides, "games")],
        [json!(["fast", "slow"]), json!([60, 60])]
    );
    assert_eq!(each(&sides[0]["cards"], "id"), json!(["bolt", "pup"]));
    assert_eq!(each(&sides[1]["cards"], "id"), json!(["pup", "rock"]));
    let [fast, slow] = [&sides[0]["cards"][1], &sides[1]["cards"][0]];
    assert_eq!([&fast["win_rate_drawn"]["rate"], &slow["win_rate_drawn"]["rate"]], [1.0, 0.0]);
    let played = fast["played"].as_u64().unwrap() + slow["played"].as_u64().unwrap();
    assert_eq!(report["cards"][1]["played"], played);
    assert_eq!(sides[0]["stats"]["hp"], json!({"mean": 30.0, "sd": 0.0}));
}

#[test]
fn the_text_the_page_and_the_sheets_go_by_side() {
    let race = race();
    let line = "sim . --match there,back --games 30 --bots eager --html page.html --csv out";
    let text = run(&race, line).stdout;
    let read = |file: &str| fs::read_to_string(race.path().join(file)).unwrap();
    for shown in [&text, &read("page.html")] {
        let (_, cards) = shown.split_once("Cards of fast").unwrap();
        let (fast, slow) = cards.split_once("Cards of slow").unwrap();
        assert!(fast.contains("Bolt") && fast.contains("Pup") && !fast.contains("Rock"), "{fast}");
        assert!(!slow.contains("Bolt") && slow.contains("Pup"), "{slow}");
        assert_eq!(shown.matches(" turns (from ").count(), 2, "{shown}");
    }
    let headings = text.split_once("At the end, on average\n").unwrap().1.lines().next().unwrap();
    assert_eq!(Vec::from_iter(headings.split_whitespace()), ["fast", "slow"]);

    let cards = read("out/cards.csv");
    let rows = cards.lines().filter(|row| row.starts_with("back,")).map(|row| {
        format!("{} {}", row.split(',').nth(15).unwrap(), row.split(',').nth(1).unwrap())
    });
    assert_eq!(Vec::from_iter(rows), ["slow pup", "slow rock", "fast bolt", "fast pup"]);
    assert!(read("out/games.csv").ends_with(",win,slow,fast\n"));
    // The sheets are known again as earlier output.
    run(&race, line);
}

#[test]
fn a_card_that_a_side_rarely_has_is_counted_but_not_shown() {
    let rare = "matches: {rare: {p1: {deck: fast}, p2: {deck: [{card: rock, count: 99}, bolt]}}}";
    let race = folder(&[("game.yaml", PACK), ("rare.yaml", rare)]);
    let line = "sim . --match rare --games 200 --bots eager";
    let cards = &run(&race, &format!("{line} --json")).json()["by_side"][1]["cards"];
    assert!(cards[0]["id"] == "bolt" && cards[0]["drawn"].as_u64() > Some(0), "{cards}");
    let text = run(&race, line).stdout;
    assert!(!text.split_once("Cards of p2").unwrap().1.contains("Bolt"), "{text}");
}

#[test]
fn a_seat_with_unlike_cards_is_several_sides() {
    let race = folder(&[("game.yaml", PACK), ("named.yaml", NAMED)]);
    let sides = |matches: &str| {
        let line = format!("sim . --match {matches} --games 5 --bots eager --json");
        each(&run(&race, &line).json()["by_side"], "name")
    };
    assert_eq!(sides("bolts"), json!(["p1", "p2"]));
    assert_eq!(sides("bolts,pups"), json!(["p1 of bolts", "p2", "p1 of pups"]));
    assert_eq!(sides("bolts,named"), json!(["p1", "p2", "Hare", "slow"]));
}

#[test]
fn an_older_shard_merges_with_a_newer_one_and_their_cards_stay_together() {
    let (race, sim) = (race(), "sim . --match bolts,pups --games 20 --bots eager");
    run(&race, &format!("{sim} --shard 2/2 --out new.json"));
    let whole = run(&race, &format!("{sim} --json")).json();
    // A pack's fingerprint changes with the standard library.
    let mut old: Value = serde_json::from_str(OLD_HALF).unwrap();
    old["run"]["fingerprint"] = whole["fingerprint"].clone();
    fs::write(race.path().join("old.json"), old.to_string()).unwrap();
    for files in ["old.json new.json", "new.json old.json"] {
        let merged = run(&race, &format!("merge {files} --json")).json();
        assert_eq!(each(&merged["cards"], "played"), each(&whole["cards"], "played"));
        assert_eq!(each(&merged["by_side"], "name"), each(&whole["by_side"], "name"));
        assert_eq!(each(&merged["by_side"], "cards"), json!([[], [], []]));
        assert!(run(&race, &format!("merge {files}")).stdout.contains("Cards: times a game"));
    }
}
