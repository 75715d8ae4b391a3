//! One server with many games, on many threads.

use std::collections::BTreeSet;
use std::sync::{Mutex, mpsc};

use onplay::protocol::Server;
use onplay::{Loader, SPECTATOR};
use serde_json::{Value, json};

use super::{Client, ask};
use crate::support::table;

fn id_of(reply: &Value) -> u64 {
    reply["decision"]["id"].as_u64().unwrap()
}

#[test]
fn games_are_listed_played_apart_and_closed() {
    let mut client = Client::in_a_duel();
    for game in ["b", "a"] {
        client.ok(json!({"op": "new", "game": game, "seed": 1}));
    }
    assert_eq!(client.ok(json!({"op": "games"}))["games"], json!(["", "a", "b"]));
    client.ok(json!({"op": "concede", "game": "a", "as": "p1"}));
    let is_over = ["", "a", "b"].map(|id| client.server.copy_of(id).unwrap().outcome().is_some());
    assert_eq!(is_over, [false, true, false]);
    assert_eq!(client.ok(json!({"op": "close", "game": "a"}))["closed"], "a");
    client.refuses(r#"{"op":"close","game":"a"}"#, "no_game");
    client.ok(json!({"op": "close"}));
    assert!(client.server.game().is_none());
    assert_eq!(client.ok(json!({"op": "games"}))["games"], json!(["b"]));
}

#[test]
fn a_full_server_refuses_only_one_game_more() {
    let mut client = Client::of(Server::new(table().clone()).with_max_games(2));
    client.refuses(r#"{"op":"new","game":"wrong","match":"dual"}"#, "unknown");
    let long = json!({"op": "new", "game": "x".repeat(201)});
    assert!(client.refuses(long.to_string(), "bad_request").contains("200 bytes"));
    for game in ["a", "b", "a"] {
        client.ok(json!({"op": "new", "game": game}));
    }
    assert!(client.refuses(r#"{"op":"new"}"#, "limit").contains("at most 2 games"));
    client.refuses(r#"{"op":"clone","game":"a","to":"c"}"#, "limit");
    client.ok(json!({"op": "close", "game": "b"}));
    client.ok(json!({"op": "clone", "game": "a", "to": "c"}));
}

#[test]
fn no_two_games_of_a_server_share_a_decisions_id() {
    let mut client = Client::in_a_duel();
    assert_eq!(id_of(&client.ok(json!({"op": "status"}))), 1);
    let save = client.ok(json!({"op": "save"}))["save"].take();
    let replay = client.ok(json!({"op": "replay"}))["replay"].take();
    let mut seen = BTreeSet::from([1]);
    for (game, other) in [("", "a"), ("a", ""), ("", "a"), ("b", "a")] {
        client.ok(json!({"op": "new", "game": other, "seed": 1}));
        seen.insert(id_of(&client.ok(json!({"op": "status", "game": other}))));
        let starts = [
            json!({"op": "new", "game": game, "seed": 1}),
            json!({"op": "load", "game": game, "save": save}),
            json!({"op": "play_replay", "game": game, "replay": replay}),
            json!({"op": "clone", "game": other, "to": game}),
            json!({"op": "redealt", "game": other, "seat": "p1", "to": game}),
        ];
        for start in starts {
            let first = id_of(&client.ok(start));
            for stale in &seen {
                let answer = json!({"op": "answer", "game": game, "picks": [0], "id": stale});
                client.refuses(answer.to_string(), "stale");
            }
            let answer = json!({"op": "answer", "game": game, "picks": [0], "id": first});
            let second = id_of(&client.ok(answer));
            assert!(seen.insert(first) && seen.insert(second) && second < 10u64.pow(14));
        }
        client.ok(json!({"op": "close", "game": game}));
    }
}

#[test]
fn the_default_games_ids_are_small_and_outlast_a_restart() {
    let mut client = Client::in_a_duel();
    assert_eq!(id_of(&client.ok(json!({"op": "answer", "picks": [0]}))), 2);
    let save = client.ok(json!({"op": "save"}))["save"].take();
    client.ok(json!({"op": "new", "game": "elsewhere"}));
    assert_eq!(id_of(&client.ok(json!({"op": "new"}))), 1001);

    let mut restarted = Client::new(table());
    assert_eq!(id_of(&restarted.ok(json!({"op": "load", "save": save}))), 2);
    restarted.ok(json!({"op": "answer", "picks": [0], "id": 2}));
}

#[test]
fn a_reply_repeats_its_requests_id() {
    let mut client = Client::in_a_duel();
    let requests = [
        json!({"op": "status"}),
        json!({"op": "answer", "picks": [999]}),
        json!({"op": "answer", "picks": "all"}),
        json!({"op": "anser"}),
        json!({"op": "save", "as": "p1"}),
        json!({"op": "status", "game": 1}),
        json!({}),
    ];
    for mut request in requests {
        assert!(client.send(&request).get("request_id").is_none());
        for id in [json!(7), json!(-1.5), json!("a \"b\" é")] {
            request["request_id"] = id.clone();
            assert_eq!(client.send(&request)["request_id"], id, "{request}");
        }
    }
}

#[test]
fn keys_may_come_in_any_order() {
    let mut client = Client::new(table());
    let id = id_of(&client.ok(json!({"seed": 1, "match": "duel", "game": "é\n", "op": "new"})));
    let sorted = json!({
        "as": "p1", "game": "é\n", "id": id, "picks": [0], "op": "preview", "request_id": 1, "slot": "p1.board[2]",
    });
    let usual = json!({
        "op": "preview", "picks": [0], "slot": "p1.board[2]", "id": id, "request_id": 1, "game": "é\n", "as": "p1",
    });
    assert_eq!(client.ok(sorted), client.ok(usual));
}

#[test]
fn a_player_cannot_leave_the_game_or_the_seat() {
    let mut server = Server::new(table().clone());
    for game in ["", "a", "b"] {
        ask(&server, json!({"op": "new", "game": game}));
    }
    let code = |reply: String| reply.parse::<Value>().unwrap()["error"]["code"].take();
    for seat in ["p1", SPECTATOR] {
        for other in ["", "b", "none"] {
            let request = json!({"op": "status", "game": other}).to_string();
            assert_eq!(code(server.send_as("a", seat, request)), "forbidden");
        }
        assert_eq!(code(server.send_as("a", seat, r#"{"op":"status","as":"p2"}"#)), "forbidden");
        assert_eq!(code(server.send_as("a", seat, r#"{"op":"status","game":"a"}"#)), Value::Null);
        assert_eq!(code(server.request_as(seat, r#"{"op":"status","game":"a"}"#)), "forbidden");
    }
    server.send_as("a", "p1", r#"{"op":"concede"}"#);
    assert!(server.copy_of("a").unwrap().outcome().is_some());
    assert!(server.game().unwrap().outcome().is_none());
}

#[test]
fn the_game_that_is_lent_is_the_one_of_that_moment() {
    let server = Server::new(table().clone());
    ask(&server, json!({"op": "new"}));
    let before = server.game().unwrap();
    assert!(std::ptr::eq(before, server.game().unwrap()));
    ask(&server, json!({"op": "concede", "seat": "p1"}));
    assert!(before.outcome().is_none() && server.game().unwrap().outcome().is_some());
}

#[test]
fn a_game_that_is_stuck_holds_up_no_other() {
    let pack = "
game: {format: 1, name: Slow}
seats: {solo: {}}
effects: {dawdle: {text: Dawdle., host: dawdle}}
actions: {dawdle: {do: [dawdle]}, hurry: {do: []}}
turn: [actions: [dawdle, hurry]]
matches: {alone: {}}";
    let ((entered, has_entered), (release, released)) = (mpsc::channel(), mpsc::channel::<()>());
    let released = Mutex::new(released);
    let loader = Loader::new().effect("dawdle", move |call| {
        entered.send(call.game_id()).unwrap();
        released.lock().unwrap().recv().unwrap_err();
        Ok(())
    });
    let server = Server::new(loader.load_text(pack).unwrap());
    ask(&server, json!({"op": "new", "game": "slow"}));
    std::thread::scope(|scope| {
        let slow =
            scope.spawn(|| ask(&server, json!({"op": "answer", "game": "slow", "picks": [0]})));
        assert_eq!(has_entered.recv().unwrap().unwrap(), "slow");
        let others = [
            json!({"op": "new", "game": "quick"}),
            json!({"op": "answer", "game": "quick", "picks": [1]}),
            json!({"op": "games"}),
            json!({"op": "close", "game": "quick"}),
        ];
        let replies = others.map(|request| ask(&server, request)["ok"].take());
        drop(release);
        assert_eq!(replies, [true; 4]);
        assert_eq!(slow.join().unwrap()["ok"], true);
    });
}

#[test]
fn threads_that_race_for_one_decision_or_one_id_take_turns() {
    let server = Server::new(table().clone()).with_max_games(2);
    for _ in 0..20 {
        let id = id_of(&ask(&server, json!({"op": "new", "game": "shared", "seed": 1})));
        let race = || {
            assert_eq!(ask(&server, json!({"op": "new", "game": "brief"}))["ok"], true);
            ask(&server, json!({"op": "close", "game": "brief"}));
            ask(&server, json!({"op": "answer", "game": "shared", "picks": [0], "id": id}))["ok"]
                == true
        };
        let winners = std::thread::scope(|scope| {
            let threads = [(); 4].map(|()| scope.spawn(race));
            threads.map(|thread| usize::from(thread.join().unwrap())).iter().sum::<usize>()
        });
        assert_eq!(winners, 1);
        assert_eq!(ask(&server, json!({"op": "games"}))["games"], json!(["shared"]));
    }
}
