//! Scores, teams, shared wins and absent seats in the reports.

use serde_json::json;

use crate::support::{folder, onplay, onplay_in, simulated};

const PACK: &str = "
game: {format: 1, name: Count, score: it.points + count(it.purse)}
seats: {a: {}, b: {}, c: {}, d: {optional: true}}
zones: {purse: {}}
card_types: {coin: {}}
cards: {penny: {type: coin}}
vars: {points: {applies_to: [seat]}}
turn: [actions: [count]]
actions: {count: {do: [end_by_score]}}
matches:
  three: {a: {points: 4, purse: [penny]}, b: {points: 5}, c: {points: 2}}
  four: {a: {}, d: {points: 9}}
";

#[test]
fn a_shared_win_is_said_to_be_one() {
    let report = simulated(PACK, "--games 10");
    assert_eq!(report["wins"], json!({"a": 10, "b": 10, "c": 0}));
    assert_eq!((&report["shared"], &report["shared_wins"]), (&json!(10), &report["wins"]));
    assert_eq!(report["scores"]["c"], json!({"mean": 2.0, "sd": 0.0, "low": 2.0, "high": 2.0}));

    let work = folder(&[("game.yaml", PACK)]);
    let run = |line: &str| onplay_in(work.path(), line.split(' ')).exits(0).stdout;
    let read = |name: &str| std::fs::read_to_string(work.path().join(name)).unwrap();
    for _ in 0..2 {
        let text = run("sim . --games 10 --html page --csv out");
        for shown in [text, read("page")] {
            assert!(
                shown.contains("A shared win counts for each")
                    && shown.contains("5.00 (5.00 to 5.00)")
            );
        }
    }
    let games = read("out/games.csv");
    assert!(
        games.contains("score.a,score.b,score.c,score.d\n") && games.ends_with(",5,5,2,\n"),
        "{games}"
    );
}

#[test]
fn a_seat_counts_only_in_the_matches_that_have_it() {
    let report = simulated(PACK, "--games 10 --all-matches");
    assert_eq!(
        (&report["win_rates"]["d"]["rate"], &report["win_rates"]["a"]["rate"]),
        (&json!(1.0), &json!(0.5))
    );
    assert_eq!(report["seats"]["d"]["points"]["mean"], 9.0);
    assert_eq!(report["matches"][0]["bots"], json!({"a": "random", "b": "random", "c": "random"}));
}

#[test]
fn a_team_wins_as_one() {
    let report =
        onplay("sim examples/gallery/euchre --match any_dealer --games 400 --json").exits(0).json();
    let [odd, even] = [0, 1].map(|team| &report["teams"][team]);
    assert_eq!((&odd["id"], &odd["seats"]), (&json!("odd"), &json!(["p1", "p3"])));
    assert_eq!(odd["wins"].as_u64().unwrap() + even["wins"].as_u64().unwrap(), 400);
    assert_eq!(report["shared"], 0);
    let first = &report["first"];
    assert_eq!(first["edge"].as_f64().unwrap(), first["win_rate"]["rate"].as_f64().unwrap() - 0.5);
}

#[test]
fn shards_of_a_scored_game_add_up_to_the_run() {
    let work = folder(&[]);
    let pack = crate::support::repository().join("examples/gallery/hearts");
    let run = |line: &str| {
        let words =
            line.split(' ').map(|word| if word == "PACK" { pack.to_str().unwrap() } else { word });
        onplay_in(work.path(), words).exits(0).json()
    };
    run("sim PACK --games 60 --shard 1/2 --out one --json");
    run("sim PACK --games 60 --shard 2/2 --out two --json");
    assert_eq!(run("merge two one --json"), run("sim PACK --games 60 --json"));
}

#[test]
fn rate_and_compare_measure_the_score() {
    let work =
        folder(&[("a/game.yaml", PACK), ("b/game.yaml", &PACK.replace("points: 2", "points: 3"))]);
    let run = |line: &str| onplay_in(work.path(), line.split(' ')).exits(0).json();
    let rated = run("rate a --match three --stat score --copies 2 --games 5 --json");
    assert_eq!(rated["cards"][0]["worth"], 2.0);
    let compared = run("compare a b --games 5 --json");
    let score =
        compared["differences"].as_array().unwrap().iter().find(|it| it["measure"] == "scores.c");
    assert_eq!(score.unwrap()["difference"], 1.0);
}

#[test]
fn rate_adds_a_card_to_the_seats_own_zone_and_knows_that_less_may_be_better() {
    let rated = onplay(
        "rate examples/gallery/dominion --match two --cards gold --bots money --games 2 --json",
    );
    assert_eq!(rated.exits(0).json()["zone"], "deck");
    let work =
        folder(&[("game.yaml", &PACK.replace("name: Count,", "name: Count, best_score: lowest,"))]);
    let rated =
        onplay_in(work.path(), "rate . --match three --stat score --games 2 --json".split(' '));
    assert_eq!(rated.exits(0).json()["cards"][0]["worth"], -1.0);
}
