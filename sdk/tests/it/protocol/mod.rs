//! The JSON protocol, against its schema and its manual.

mod at_once;
#[cfg(feature = "lab")]
mod bots;
mod fuzz;
mod games;
mod languages;
mod passes;
mod reload;
mod requests;

use onplay::Loader;
use onplay::protocol::{MAX_REQUEST_BYTES, SCHEMA, Server};
use serde_json::{Value, json};

use crate::support::{Dice, repository, shipped, table};

/// A server whose replies, and the requests that it accepts, must fit the schema.
struct Client {
    server: Server,
    schemas: boon::Schemas,
    shapes: [boon::SchemaIndex; 2],
}

impl Client {
    fn new(rules: &onplay::Rules) -> Self {
        Self::of(Server::new(rules.clone()))
    }

    fn of(server: Server) -> Self {
        let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
        compiler.add_resource("urn:protocol", serde_json::from_str(SCHEMA).unwrap()).unwrap();
        let shapes = ["Request", "Reply"].map(|name| {
            compiler.compile(&format!("urn:protocol#/definitions/{name}"), &mut schemas).unwrap()
        });
        Self { server, schemas, shapes }
    }

    fn in_a_duel() -> Self {
        let mut client = Self::new(table());
        client.ok(json!({"op": "new", "match": "duel", "seed": 1}));
        client
    }

    fn send(&mut self, request: &Value) -> Value {
        let reply: Value = serde_json::from_str(&self.server.request(request.to_string())).unwrap();
        self.schemas.validate(&reply, self.shapes[1]).unwrap_or_else(|error| panic!("{error:#}"));
        if reply["ok"] == true {
            self.schemas
                .validate(request, self.shapes[0])
                .unwrap_or_else(|error| panic!("{error:#}"));
        }
        reply
    }

    #[track_caller]
    fn ok(&mut self, request: Value) -> Value {
        let reply = self.send(&request);
        assert_eq!(reply["ok"], true, "{request}: {reply}");
        reply
    }

    fn value(&mut self, game: &str, expression: &str) -> Value {
        self.ok(json!({"op": "evaluate", "game": game, "expression": expression}))["value"].take()
    }

    #[track_caller]
    fn refuses(&mut self, request: impl AsRef<[u8]>, code: &str) -> String {
        let before = facts(&self.server);
        let reply: Value = serde_json::from_str(&self.server.request(&request)).unwrap();
        let request = String::from_utf8_lossy(request.as_ref());
        assert_eq!(
            json!([reply["ok"], reply["error"]["code"]]),
            json!([false, code]),
            "{request:.200}"
        );
        assert_eq!(facts(&self.server), before);
        reply["error"]["message"].as_str().unwrap().to_owned()
    }
}

fn ask(server: &Server, request: Value) -> Value {
    server.send(request.to_string()).parse().unwrap()
}

/// Each game's id, save and counts of events.
fn facts(server: &Server) -> Vec<(String, String, Vec<usize>)> {
    let ids: Vec<String> =
        serde_json::from_value(ask(server, json!({"op": "games"}))["games"].take()).unwrap();
    let facts = |id: String| {
        let game = server.copy_of(&id).unwrap();
        let events = game.rules().seats().map(|seat| game.event_count(seat).unwrap());
        (id, game.save(), events.collect())
    };
    ids.into_iter().map(facts).collect()
}

#[test]
fn every_pack_is_played_within_the_schema() {
    for pack in shipped().iter().filter(|pack| !pack.rules.matches().is_empty()) {
        let (mut client, mut dice, mut since) = (Client::new(&pack.rules), Dice::new(1), json!(0));
        let seat = pack.rules.seats().next().unwrap();
        client.ok(json!({"op": "catalog", "as": seat}));
        client.ok(json!({"op": "new", "seed": "18446744073709551615"}));
        for _ in 0..8 {
            let Some(decision) = client.server.game().unwrap().decision() else { break };
            let picks: Vec<f64> =
                dice.answer(&decision).picks().iter().map(|&at| at as f64).collect();
            client.ok(json!({"op": "preview", "picks": picks, "as": decision.seat}));
            client.ok(
                json!({"op": "answer", "picks": picks, "id": decision.id, "as": decision.seat}),
            );
            since = client.ok(json!({"op": "events", "as": seat, "since": since}))["next"].clone();
        }
        client.ok(json!({"op": "view", "seat": seat}));
    }
}

#[test]
fn a_seat_gets_only_what_is_its_own() {
    let mut client = Client::in_a_duel();
    let save = client.ok(json!({"op": "save"}))["save"].clone();
    let forbidden = [
        json!({"op": "new", "match": "duel"}),
        json!({"op": "save"}),
        json!({"op": "load", "save": save}),
        json!({"op": "undo"}),
        json!({"op": "replay"}),
        json!({"op": "view", "seat": "p1"}),
        json!({"op": "events", "seat": "p1"}),
        json!({"op": "concede", "seat": "p1"}),
        json!({"op": "why_not", "seat": "p1", "action": "play"}),
        json!({"op": "answer", "picks": [0]}),
        json!({"op": "answer", "picks": [999]}),
        json!({"op": "preview", "picks": [0]}),
        json!({"op": "bot"}),
    ];
    for mut request in forbidden {
        assert!(client.server.request_as("p2", request.to_string()).contains("forbidden"));
        request["as"] = "p2".into();
        client.refuses(request.to_string(), "forbidden");
    }
    assert!(client.server.request_as("p2", r#"{"op":"view","as":"p1"}"#).contains("forbidden"));
    let others = client.ok(json!({"op": "status", "as": "p2"}))["decision"].clone();
    assert_eq!(json!([others["seat"], others["options"]]), json!(["p1", []]));
    let options =
        client.ok(json!({"op": "status"}))["decision"]["options"].as_array().unwrap().len();
    let passed = client.ok(json!({"op": "answer", "picks": [options - 1], "as": "p1"}));
    assert_eq!(
        json!([passed["decision"]["seat"], passed["decision"]["options"]]),
        json!(["p2", []])
    );
}

#[test]
fn a_failure_tells_a_seat_nothing_of_a_hidden_card() {
    let mut client = Client::new(table());
    client.ok(
        json!({"op": "new", "match": {"p1": {"board": ["pup"]}, "p2": {"secrets": ["curse"]}}}),
    );
    assert!(client.refuses(r#"{"op":"answer","picks":[0]}"#, "arithmetic").contains("curse"));
    assert!(
        !client.refuses(r#"{"op":"answer","picks":[0],"as":"p1"}"#, "arithmetic").contains("curse")
    );
}

#[test]
fn a_bad_request_says_why_and_changes_nothing() {
    Client::new(table()).refuses(r#"{"op":"view","seat":"p1"}"#, "no_game");
    let mut client = Client::in_a_duel();
    let cases = [
        ("", "bad_request", "one JSON object"),
        (r#"["save"]"#, "bad_request", "one JSON object"),
        (r#"{"op":"save"} {"op":"save"}"#, "bad_request", "trailing"),
        ("{}", "bad_request", "needs an `op`"),
        (r#"{"op":"anser"}"#, "bad_request", "`answer`"),
        (r#"{"op":"answer"}"#, "bad_request", "`picks`"),
        (r#"{"op":"answer","picks":[0.5]}"#, "bad_request", "picks[0]"),
        (r#"{"op":"answer","picks":[-1]}"#, "bad_request", "from 0 up"),
        (r#"{"op":"answer","picks":[999]}"#, "refused", "no option 999"),
        (r#"{"op":"answer","picks":[0],"id":7}"#, "stale", "decision 7"),
        (r#"{"op":"save","As":"p1"}"#, "bad_request", "`As`"),
        (r#"{"op":"save","as":null}"#, "bad_request", "`as`"),
        (r#"{"op":"view","as":"p2","as":"p1"}"#, "bad_request", "duplicate"),
        (r#"{"op":"view","seat":"p1","op":"save"}"#, "bad_request", "duplicate"),
        (r#"{"game":"a","op":"status","g\u0061me":""}"#, "bad_request", "duplicate"),
        (r#"{"op":"close","game":null}"#, "bad_request", "`game`"),
        (r#"{"op":"close","game":7}"#, "bad_request", "as a string"),
        (r#"{"op":"status","request_id":[1]}"#, "bad_request", "`request_id`"),
        (r#"{"picks":[0.5],"op":"answer"}"#, "bad_request", "picks[0]"),
        (r#"{"op":"status","game":"a"}"#, "no_game", "`a`"),
        (r#"{"op":"new","game":"a","match":"dual"}"#, "unknown", "`duel`"),
        (r#"{"op":"evaluate","expression":"p1.hpp"}"#, "invalid", "`hp`"),
        (r#"{"op":"redealt","seat":"p3","to":"a"}"#, "unknown", "`p3`"),
        (r#"{"op":"play_replay","replay":"{}"}"#, "save", "replay"),
        (r#"{"op":"step"}"#, "refused", "`play_replay`"),
        (r#"{"op":"catalog","as":"p3"}"#, "unknown", "`p3`"),
        (r#"{"op":"view"}"#, "bad_request", "`seat`"),
        (r#"{"op":"events","seat":"p1","since":9999}"#, "invalid", "9999"),
        (r#"{"op":"new","match":"dual"}"#, "unknown", "`duel`"),
        (r#"{"op":"new","match":{"p1":{"deck":["pupp"]}}}"#, "invalid", "`pup`"),
        (r#"{"op":"new","seed":1e19}"#, "bad_request", "as a string"),
        (r#"{"op":"load","save":"{"}"#, "save", ""),
        (r#"{"op":"undo"}"#, "refused", "no answer"),
    ];
    for (request, code, words) in cases {
        let message = client.refuses(request, code);
        assert!(message.contains(words), "{request}: {message}");
    }
    client.refuses(b"{\"op\":\"\xff\"}", "bad_request");
    client.refuses(r#"{"op":"#.repeat(100_000), "bad_request");
    assert!(client.refuses(vec![b' '; MAX_REQUEST_BYTES + 1], "bad_request").contains("32 MB"));
}

#[test]
fn undo_and_load_go_back() {
    let mut client = Client::in_a_duel();
    let (first, save) = (client.ok(json!({"op": "status"})), client.ok(json!({"op": "save"})));
    client.ok(json!({"op": "answer", "picks": [0], "slot": "p1.board[4]"}));
    assert_eq!(client.ok(json!({"op": "undo"})), first);
    let over = client.ok(json!({"op": "concede", "as": "p1"}));
    assert_eq!(
        over,
        json!({"ok": true, "decision": null, "outcome": {"winners": ["p2"], "losers": ["p1"], "draw": false, "reason": {
            "cause": "conceded", "message": "Player 1 has conceded.", "seats": ["p1"],
        }}})
    );
    let mut loaded = client.ok(json!({"op": "load", "save": save["save"]}));
    loaded["decision"]["id"] = first["decision"]["id"].clone();
    assert_eq!(loaded, first);
    assert_eq!(client.ok(json!({"op": "events", "seat": "p1"}))["next"], 0);
}

/// Whether `part` is `whole` with some keys, and the ends of some lists, left out.
fn is_part_of(part: &Value, whole: &Value) -> bool {
    match (part, whole) {
        (Value::Object(part), Value::Object(whole)) => part
            .iter()
            .all(|(key, part)| whole.get(key).is_some_and(|whole| is_part_of(part, whole))),
        (Value::Array(part), Value::Array(whole)) if !part.is_empty() => {
            let mut rest = whole.iter();
            part.iter().all(|part| rest.any(|whole| is_part_of(part, whole)))
        }
        _ => part == whole,
    }
}

#[test]
fn the_manuals_conversation_is_true() {
    let page = std::fs::read_to_string(repository().join("docs/protocol.md")).unwrap();
    let pack = page.split("```yaml").nth(1).unwrap().split("```").next().unwrap();
    let mut client = Client::new(&Loader::new().load_text(pack).unwrap());
    let exchanges: Vec<&str> = page.split("\n→ ").skip(1).collect();
    assert!(exchanges.len() >= 6);
    for exchange in exchanges {
        let (request, reply) = exchange.split("```").next().unwrap().split_once("← ").unwrap();
        let whole = client.send(&serde_json::from_str(request).unwrap());
        assert!(is_part_of(&serde_json::from_str(reply).unwrap(), &whole), "{request}{whole}");
    }
}
