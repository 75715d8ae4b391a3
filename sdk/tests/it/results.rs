//! Scores, teams, and games played alone.

use onplay::{EndCause, Game, Loader, Outcome, Rules, Setup};
use serde_json::{Value, json};

use crate::support::take;

const PACK: &str = "
game: {format: 1, name: Tally, score: it.points $KEYS}
seats: {$SEATS}
zones: {hand: {seen_by: owner}}
card_types: {coin: {}}
stats: {points: {applies_to: [seat]}, spare: {applies_to: [seat]}}
turn: [actions: [count, agree, claim, resign, wait]]
actions:
  count: {do: [end_by_score]}
  agree: {do: [end_in_draw]}
  claim: {do: [win]}
  resign: {do: [lose]}
  wait: {ends_turn: true}
cards: {penny: {type: coin}}
";

const THREE: &str = "a: {}, b: {}, c: {}";
const PAIRS: &str = "a: {team: odd}, b: {team: even}, c: {team: odd}, d: {team: even}";

fn load(keys: &str, seats: &str, patch: &str) -> onplay::Result<Rules> {
    let pack = PACK.replace("$KEYS", keys).replace("$SEATS", seats);
    Loader::new().patch(patch).load_memory([("game.yaml", pack.as_str())], "")
}

fn start(rules: &Rules, seats: Value) -> Game {
    rules.start_with_events(&Setup::from_json(&seats.to_string()).unwrap(), 1).unwrap()
}

fn with_points(keys: &str, seats: &str, points: &[i64]) -> Game {
    let each = ["a", "b", "c", "d"].into_iter().zip(points.iter().zip([0, 1, 1, 0]));
    let each =
        each.map(|(id, (points, spare))| (id.into(), json!({"points": points, "spare": spare})));
    start(&load(keys, seats, "").unwrap(), Value::Object(each.collect()))
}

/// It outlives a save.
#[track_caller]
fn after(mut game: Game, labels: &[&str]) -> Outcome {
    labels.iter().for_each(|label| take(&mut game, label));
    let loaded = game.rules().restore(&game.save()).unwrap();
    assert_eq!(loaded.outcome(), game.outcome());
    game.outcome().unwrap()
}

#[test]
fn the_best_score_wins() {
    for (keys, points, winners, message) in [
        ("", [3, 7, -2], &["b"][..], "B has the best score."),
        (", best_score: lowest", [3, 7, -2], &["c"], "C has the best score."),
        ("", [7, 7, 1], &["a", "b"], "A and B have the best score."),
        ("", [4, 4, 4], &[], "The scores are level."),
        (", tie_break: it.spare", [7, 7, 1], &["b"], "B is ahead on the tie-break."),
        (", tie_break: it.spare", [8, 7, 1], &["a"], "A has the best score."),
        (", tie_break: it.spare", [4, 4, 4], &["b", "c"], "B and C are ahead on the tie-break."),
    ] {
        let outcome = after(with_points(keys, THREE, &points), &["Count"]);
        assert_eq!(outcome.winners, winners);
        assert_eq!(outcome.draw, winners.is_empty());
        assert_eq!((outcome.reason.cause, &*outcome.reason.message), (EndCause::Score, message));
        assert_eq!(Vec::from_iter(outcome.scores.into_values()), points);
    }
}

#[test]
fn a_seat_that_is_out_cannot_win_by_its_score() {
    let outcome = after(with_points("", THREE, &[9, 2, 2]), &["Resign", "Count"]);
    assert_eq!(json!([outcome.winners, outcome.losers]), json!([["b", "c"], ["a"]]));
    let outcome = after(with_points("", THREE, &[9, 2, 2]), &["Resign", "Agree"]);
    assert_eq!(json!([outcome.draw, outcome.losers]), json!([true, ["a"]]));
}

#[test]
fn a_team_wins_and_loses_together() {
    let game = || with_points("", PAIRS, &[5, 3, 0, 3]);
    let teams = json!([
        {"id": "odd", "seats": ["a", "c"], "won": false, "score": 5},
        {"id": "even", "seats": ["b", "d"], "won": true, "score": 6},
    ]);
    assert_eq!(json!(after(game(), &["Count"]).teams), teams);
    assert_eq!(after(game(), &["Claim"]).winners, ["a", "c"]);
    // `a` is out, and still wins when both of the others are.
    assert_eq!(after(game(), &["Resign", "Resign", "Wait", "Resign"]).winners, ["a", "c"]);
    let drawn = after(game(), &["Resign", "Agree"]);
    assert!(drawn.draw && drawn.losers.is_empty());
}

#[test]
fn a_teammate_is_no_opponent() {
    let seats = "a: {team: us}, b: {team: us}, c: {}, d: {}";
    let mut game = start(&load("", seats, "").unwrap(), json!({}));
    for (expression, value) in [
        ("opponent", json!("c")),
        ("opponents", json!(["c", "d"])),
        ("owner.next_seat", json!("b")),
        ("owner.teammates", json!(["b"])),
        ("seats[2].team", json!("a")),
        ("seats[4].teammates", json!([])),
        ("seats where is_ally", json!(["a", "b"])),
        ("seats where is_enemy", json!(["c", "d"])),
    ] {
        assert_eq!(game.evaluate(expression).unwrap(), value, "{expression}");
    }
    take(&mut game, "Wait");
    assert_eq!(game.asked(), Some("b"));
}

#[test]
fn one_seat_or_team_alone_wins_draws_or_loses() {
    let both = "a: {team: us}, b: {team: us}";
    for (seats, labels, result) in [
        ("a: {}", &["Claim"][..], json!([["a"], [], false])),
        ("a: {}", &["Count"], json!([["a"], [], false])),
        ("a: {}", &["Agree"], json!([[], [], true])),
        ("a: {}", &["Resign"], json!([[], ["a"], false])),
        (both, &["Resign", "Resign"], json!([[], ["a", "b"], false])),
        (both, &["Resign", "Claim"], json!([["a", "b"], [], false])),
        (
            "a: {team: us}, b: {team: us}, c: {passive: true}",
            &["Resign", "Resign"],
            json!([["c"], ["a", "b"], false]),
        ),
    ] {
        let outcome = after(with_points("", seats, &[-1]), labels);
        assert_eq!(json!([outcome.winners, outcome.losers, outcome.draw]), result, "{labels:?}");
    }
}

#[test]
fn a_passive_seat_has_a_score_only_as_the_one_rival() {
    let house = after(with_points("", "a: {}, b: {passive: true}", &[1, 2]), &["Count"]);
    assert_eq!(json!([house.winners, house.scores]), json!([["b"], {"a": 1, "b": 2}]));
    let seats = "a: {}, b: {}, c: {passive: true}";
    let market = after(with_points("", seats, &[1, 2, 3]), &["Count"]);
    assert_eq!(json!([market.winners, market.scores]), json!([["b"], {"a": 1, "b": 2}]));
}

#[test]
fn endings_word_a_win_by_score_and_a_draw() {
    let endings = "endings:
  rout: {winner: it.points > 5, text: $it ran away with it}
  push: {draw: it.points == 0, text: Nothing was at stake}";
    let rules = load("", THREE, endings).unwrap();
    for (points, label, message) in [
        (6, "Count", "A ran away with it."),
        (0, "Count", "Nothing was at stake."),
        (0, "Agree", "Nothing was at stake."),
        (6, "Agree", "Nobody wins."),
    ] {
        let outcome = after(start(&rules, json!({"a": {"points": points}})), &[label]);
        assert_eq!(outcome.reason.message, message);
    }
}

#[test]
fn a_preview_gives_no_score_that_turns_on_a_secret() {
    for (score, is_told) in [("it.points", true), ("count(it.hand where it is penny)", false)] {
        let rules = load("", THREE, &format!("game: {{score: {score}}}")).unwrap();
        let game = start(&rules, json!({"b": {"hand": ["penny"]}}));
        let preview = game.preview(crate::support::option(&game, "Claim")).unwrap();
        assert_eq!(json!(preview.events).to_string().contains("scores"), is_told);
        assert_eq!(preview.complete, is_told);
    }
}

#[test]
fn a_score_that_cannot_be_is_refused_with_its_line() {
    for (from, to, message) in [
        (", score: it.points $KEYS", "", "`end_by_score` needs a score"),
        (", score: it.points $KEYS", ", play_for: score", "`play_for` needs a score"),
        ("it.points $KEYS", "it.hand", "whole number"),
        ("it.points $KEYS", "count(random(it.hand, 1))", "random"),
    ] {
        let pack = PACK.replace(from, to).replace("$SEATS", THREE);
        let error = Loader::new().load_memory([("game.yaml", pack.as_str())], "").unwrap_err();
        let error = error.to_string();
        assert!(error.contains(message) && error.contains("game.yaml:"), "{error}");
    }
}
