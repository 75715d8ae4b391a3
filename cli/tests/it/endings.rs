//! A loss is a loss in every command, also where nobody wins.

use serde_json::json;

use crate::support::{folder, onplay_in};

const PATIENCE: &str = "
game: {format: 1, name: Patience, max_turns: 3}
seats: {player: {}}
turn: [{actions: [give_up]}]
actions: {give_up: {do: [lose]}}
matches: {m: {}}
tests:
  lost: {given: {}, steps: [give_up, expect: {loser: player, winner: none}]}
  drawn: {given: {}, steps: [give_up, expect: {winner: none}]}
";

#[test]
fn a_seat_that_plays_alone_can_lose() {
    let work = folder(&[("game.yaml", PATIENCE)]);
    let run = |line: &str| onplay_in(work.path(), line.split(' '));
    let report = run("sim . --games 5 --json --out shard --csv out").exits(0).json();
    assert_eq!([&report["losses"], &report["draws"]], [5, 0]);
    assert_eq!(run("merge shard --json").exits(0).json(), report);
    assert!(run("merge shard").stdout.contains("losses"));
    assert!(std::fs::read_to_string(work.path().join("out/games.csv")).unwrap().contains(",loss,"));

    let played = run("play . --bots random").exits(0).stdout;
    assert!(played.ends_with("Lost by player.\n") && !played.contains("draw"), "{played}");
    let outcome = &run("play . --bots random --json").json()["outcome"];
    let reason = json!({
        "cause": "lose", "message": "Player loses.", "seats": ["player"], "ability": "rule/action/give_up",
    });
    assert_eq!(
        *outcome,
        json!({"winners": [], "losers": ["player"], "draw": false, "reason": reason})
    );

    run("test . --filter lost").exits(0);
    let drawn = run("test . --filter drawn --json").exits(1).stdout;
    assert!(drawn.contains("a loss and no draw"), "{drawn}");
}

#[test]
fn a_draw_has_as_losers_only_those_who_were_out_before() {
    let three = "seats: {player: {}, b: {}, c: {}}";
    for (seats, step, losers) in [
        ("seats: {player: {}}", "[end_actions]", json!([])),
        (three, "[{lose: null, if: turn == 1}, end_actions]", json!(["player"])),
        (three, "[{lose: null, to: seats}]", json!([])),
    ] {
        let pack = PATIENCE.replace("seats: {player: {}}", seats).replace("[lose]", step);
        let work = folder(&[("game.yaml", &pack)]);
        let bots = if seats == three { "random,random,random" } else { "random" };
        let ran = onplay_in(work.path(), ["play", ".", "--json", "--bots", bots]).exits(0);
        let outcome = ["winners", "losers", "draw"].map(|key| ran.json()["outcome"][key].clone());
        assert_eq!(outcome, [json!([]), losers, json!(true)]);
    }
}
