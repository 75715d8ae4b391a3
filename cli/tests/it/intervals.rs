//! The intervals of `sim`.

use serde_json::Value;

use crate::support::{folder, onplay_in};

/// Each `late` seat rolls once more first, so its match takes its luck from another roll.
const COINS: &str = "
game: {format: 1, name: Coins}
seats: {a: {}, b: {}}
vars: {late: int, roll: int}
turn: [{actions: [toss]}]
actions:
  toss:
    do:
      - {set: {active.roll: 'random(0, 1)'}, times: 1 + active.late}
      - {win: null, if: active.roll == 1}
      - {lose: null, if: active.roll == 0}
matches:
  one: {}
  copy: {}
  other: {a: {late: 1}}
";

fn width(rate: &Value) -> f64 {
    rate["high"].as_f64().unwrap() - rate["low"].as_f64().unwrap()
}

#[test]
fn matches_narrow_a_pooled_interval_only_as_far_as_their_games_differ() {
    let work = folder(&[("game.yaml", COINS)]);
    let run = |line: &str| onplay_in(work.path(), line.split(' ')).exits(0);
    let narrowing = |report: Value| {
        let one = &report["matches"][0];
        let first = width(&report["first"]["win_rate"]) / width(&one["first"]["win_rate"]);
        [width(&report["win_rates"]["a"]) / width(&one["win_rates"]["a"]), first]
    };
    let is_near =
        |ratios: [f64; 2], wanted: f64| ratios.iter().all(|at| (at - wanted).abs() < 0.03);
    let sim = |matches: &str| {
        run(&format!("sim . --games 5000 --match {matches} --json --out shard")).json()
    };
    assert!(is_near(narrowing(sim("one,copy")), 1.0));
    assert!(is_near(narrowing(sim("one,other")), 0.5_f64.sqrt()));

    // A shard of the first release says nothing of its seeds.
    let path = work.path().join("shard");
    let mut shard: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    shard.as_object_mut().unwrap().remove("overlap").unwrap();
    std::fs::write(&path, shard.to_string()).unwrap();
    assert!(is_near(narrowing(run("merge shard --json").json()), 1.0));
}

#[test]
fn cards_and_the_matrix_gain_nothing_from_a_copy_of_a_match() {
    let copy = "matches: {mirror_2: {extends: mirror}, small_big_2: {extends: small_big}}";
    let work = folder(&[("game.yaml", include_str!("../packs/duel.yaml")), ("copy.yaml", copy)]);
    for id in ["mirror", "small_big"] {
        let line = format!("sim . --games 200 --match {id},{id}_2 --json");
        let report = onplay_in(work.path(), line.split(' ')).exits(0).json();
        let one = &report["matches"][0];
        let mut pairs = vec![];
        for (pooled, alone) in
            report["cards"].as_array().unwrap().iter().zip(one["cards"].as_array().unwrap())
        {
            pairs.extend(
                ["win_rate_drawn", "win_rate_played"].map(|key| (&pooled[key], &alone[key])),
            );
        }
        if id == "small_big" {
            let matrix = &report["matrix"];
            pairs.extend(
                [&matrix["overall"][0], &matrix["win_rates"][0][1]]
                    .map(|at| (at, &one["win_rates"]["p1"])),
            );
        }
        pairs.retain(|(pooled, _)| !pooled.is_null());
        assert!(pairs.len() > 1);
        for (pooled, alone) in pairs {
            assert!((width(pooled) / width(alone) - 1.0).abs() < 0.03, "{pooled} {alone}");
        }
    }
}

#[test]
fn a_cards_interval_is_shown_by_its_bounds() {
    let pack = "
game: {format: 1, extends: tcg}
cards: {rock: {type: spell, stats: {cost: 99}}}
matches: {m: {p1: {deck: [{card: rock, count: 6}], hp: 1}, p2: {hp: 999}}}
";
    let work = folder(&[("game.yaml", pack)]);
    let ran = onplay_in(work.path(), "sim . --games 3 --html page --csv .".split(' ')).exits(0);
    let read = |name: &str| std::fs::read_to_string(work.path().join(name)).unwrap();
    let row = ran.stdout.lines().find(|line| line.starts_with("  Rock")).unwrap();
    assert!(row.contains("0.0% (0.0 to 56.1)"), "{row}");
    assert!(read("page").contains("<td>0.00</td><td>0.0% (0.0 to 56.1)</td>"));
    assert!(
        read("cards.csv").ends_with(",0.0000,,0.0000,0.5615,,,p1,0,0,,,\n"),
        "{}",
        read("cards.csv")
    );
}
