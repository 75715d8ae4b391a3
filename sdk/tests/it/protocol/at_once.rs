//! Seats that decide at once, as hosts meet them.

use onplay::Loader;
use serde_json::{Value, json};

use super::Client;

/// Each of three seats must first give up one of its two cards.
fn at_the_set_up() -> Client {
    let rules = Loader::new().load("../stdlib/tests/packs/sealed_choices").unwrap();
    let mut client = Client::new(&rules);
    client.ok(json!({"op": "new", "match": "three", "seed": 1}));
    client
}

fn decision(client: &mut Client, seat: &str) -> Value {
    client.ok(json!({"op": "status", "as": seat}))["decision"].take()
}

#[test]
fn each_seat_has_its_own_decision_until_it_is_done() {
    let mut client = at_the_set_up();
    assert_eq!(client.ok(json!({"op": "status"}))["waiting"], json!(["p1", "p2", "p3"]));
    let [first, last] = ["p1", "p3"].map(|seat| decision(&mut client, seat));
    assert_eq!(json!([first["seat"], last["seat"]]), json!(["p1", "p3"]));
    assert_eq!(last["options"].as_array().unwrap().len(), 2);

    let reply = client.ok(json!({"op": "answer", "picks": [1], "id": last["id"], "as": "p3"}));
    assert_eq!(json!([reply["decision"]["options"], reply["waiting"]]), json!([[], null]));
    client.refuses(r#"{"op": "answer", "picks": [0], "as": "p3"}"#, "forbidden");
    assert_eq!(decision(&mut client, "p1"), first);
    assert_eq!(client.ok(json!({"op": "status"}))["waiting"], json!(["p1", "p2"]));
}

#[test]
fn the_host_says_by_its_id_which_decision_it_answers() {
    let mut client = at_the_set_up();
    let answer = json!({"op": "answer", "picks": [0], "id": decision(&mut client, "p2")["id"]});
    assert_eq!(client.ok(answer.clone())["waiting"], json!(["p1", "p3"]));
    client.refuses(answer.to_string(), "stale");
}

#[test]
fn a_seat_cannot_answer_for_another() {
    let mut client = at_the_set_up();
    let id = decision(&mut client, "p2")["id"].take();
    client
        .refuses(json!({"op": "answer", "picks": [0], "id": id, "as": "p1"}).to_string(), "stale");
}

#[test]
fn a_host_that_knows_one_decision_at_a_time_plays_to_the_end() {
    let mut client = at_the_set_up();
    let mut reply = client.ok(json!({"op": "status"}));
    let mut asked = Vec::new();
    while let Value::Object(decision) = reply["decision"].take() {
        let last = decision["options"].as_array().unwrap().len() - 1;
        asked.push(decision["seat"].clone());
        reply = client.ok(json!({"op": "answer", "picks": [last], "id": decision["id"]}));
    }
    assert_eq!(reply["outcome"]["draw"], true);
    assert_eq!(asked[..6], ["p1", "p2", "p3", "p1", "p2", "p3"]);
}

#[cfg(feature = "lab")]
#[test]
fn a_bot_answers_for_the_seat_that_asks() {
    for bot in ["random", "greedy", "mcts"] {
        let mut client = at_the_set_up();
        client.ok(json!({"op": "bot", "bot": bot, "seed": 1, "as": "p2"}));
        assert_eq!(client.ok(json!({"op": "status"}))["waiting"], json!(["p1", "p3"]));
    }
}
