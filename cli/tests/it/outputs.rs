//! Scripts read what `--json` and `--csv` write, so no key or column may go or change its type.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{folder, onplay_in};

const DUEL: &str = include_str!("../packs/duel.yaml");
const MORE: &str = "
abilities: {unused: {effects: [draw]}}
studies:
  fair: {matches: [small_big], goal: {within: 0.2, turns: [1, 99]}, tune: {ogre.cost: [4, 9]}}
tests:
  it starts: {given: {}, steps: [expect: {turn: 1}]}
";
/// Each line is a command, then a path and its type.
const PROMISED: &str = include_str!("../data/json-v1.txt");

fn collect(path: String, value: &Value, found: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(keys) => {
            return keys.iter().for_each(|(key, at)| collect(format!("{path}.{key}"), at, found));
        }
        Value::Array(items) => {
            return items.iter().for_each(|item| collect(format!("{path}[]"), item, found));
        }
        Value::Null => return,
        Value::Bool(_) => "bool",
        Value::Number(_) => "number",
        Value::String(_) => "text",
    };
    found.insert(format!("{path} {kind}"));
}

#[test]
fn every_promised_key_is_printed() {
    let work = folder(&[
        ("pack/game.yaml", DUEL),
        ("pack/more.yaml", MORE),
        (
            "dearer/game.yaml",
            "game: {extends: ../pack}\ncards: {pup: {extends: pup, stats: {cost: 2}}}",
        ),
    ]);
    let mut found = BTreeSet::new();
    for line in [
        "new fresh",
        "check pack",
        "test pack",
        "cards fresh",
        "schema pack --out schemas",
        "sim pack --match mirror,small_big --games 20 --out shard.json",
        "compare pack dearer --games 20",
        "rate pack --match mirror --cards ogre --games 20",
        "balance pack --out balanced",
        "play pack --bots eager,eager --seed 1 --record game.json",
        "replay game.json --stop 0",
    ] {
        let ran = onplay_in(work.path(), line.split(' ').chain(["--json"])).exits(0);
        collect(format!("{} ", line.split(' ').next().unwrap()), &ran.json(), &mut found);
    }
    let gone = Vec::from_iter(PROMISED.lines().filter(|line| !found.contains(*line)));
    assert!(gone.is_empty() && PROMISED.lines().count() > 100, "{gone:#?}");
}

#[test]
fn every_promised_column_is_written() {
    let work = folder(&[("duel.yaml", DUEL)]);
    onplay_in(work.path(), "sim duel.yaml --games 1 --csv out".split(' ')).exits(0);
    for (sheet, columns) in [
        ("games", "match,game,seed,first,winner,turns,actions,error,p1.hp"),
        ("actions", "match,game,step,turn,seat,action,card,picks"),
        ("cards", "match,id,name,games,drawn,played,used,games_drawn,games_played"),
        ("cards", "win_rate_drawn,win_rate_played"),
    ] {
        let text = std::fs::read_to_string(work.path().join(format!("out/{sheet}.csv"))).unwrap();
        let headings = text.trim_start_matches('\u{feff}').lines().next().unwrap();
        let is_written = |column| headings.split(',').any(|heading| heading == column);
        assert!(columns.split(',').all(is_written), "{sheet}: {headings}");
    }
}
