//! The JSON protocol, against its schema, its manual and a fuzzer.
//!
//! `ONPLAY_FUZZ_SECONDS=N` fuzzes for so long.

use std::time::Instant;

use onplay::Loader;
use onplay::protocol::{MAX_REQUEST_BYTES, SCHEMA, Server};
use serde_json::{Value, json};

use crate::support::{Dice, repository, setting, shipped, table};

/// A server whose replies, and the requests that it accepts, must fit the schema.
struct Client {
    server: Server,
    schemas: boon::Schemas,
    shapes: [boon::SchemaIndex; 2],
}

impl Client {
    fn new(rules: &onplay::Rules) -> Self {
        let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
        compiler.add_resource("urn:protocol", serde_json::from_str(SCHEMA).unwrap()).unwrap();
        let shapes = ["Request", "Reply"].map(|name| {
            compiler.compile(&format!("urn:protocol#/definitions/{name}"), &mut schemas).unwrap()
        });
        Self { server: Server::new(rules.clone()), schemas, shapes }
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

fn facts(server: &Server) -> Option<(String, Vec<usize>)> {
    let game = server.game()?;
    let events = game.rules().seats().map(|seat| game.events(seat, 0).unwrap().len());
    Some((game.save(), events.collect()))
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
        json!({"ok": true, "decision": null, "outcome": {"winners": ["p2"], "losers": ["p1"], "draw": false}})
    );
    assert_eq!(client.ok(json!({"op": "load", "save": save["save"]})), first);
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

/// A request that is mostly sound, then perhaps with a value or some bytes changed.
fn fuzzed(dice: &mut Dice, server: &Server, rules: &onplay::Rules) -> Vec<u8> {
    let (seats, game) = (rules.seats().collect::<Vec<_>>(), server.game());
    let (seat, decision) = (*dice.pick(&seats), game.and_then(|game| game.decision()));
    let picks = decision.as_ref().map(|decision| dice.answer(decision).picks().to_vec());
    let (card, other) = (format!("#{}", dice.below(20)), format!("#{}", dice.below(20)));
    let cards: Vec<&str> = rules.engine().schema.card_ids().collect();
    let zone = &dice.pick(&rules.engine().schema.zones).id;
    let attr = &dice.pick(&rules.engine().schema.attrs).id;
    let odd = [
        json!(null),
        json!(true),
        json!(-1),
        json!(0),
        json!(2.0),
        json!(1e300),
        json!(u64::MAX),
        json!(i64::MAX),
        json!(i64::MIN),
        json!(""),
        json!("\0é"),
        json!(seat),
        json!(card),
        json!([]),
        json!([0, 0]),
        json!({}),
        json!({"slot": seat}),
        json!(dice.pick(&cards)),
    ];
    let mut request = match dice.below(24) {
        0 => {
            json!({"op": "new", "match": rules.matches().get(dice.below(3)), "seed": dice.below(99)})
        }
        1 => {
            let item =
                json!({"card": dice.pick(&cards), "count": dice.below(4), attr: dice.pick(&odd)});
            json!({"op": "new", "seed": 1, "match": {seat: {zone: [item, dice.pick(&cards)], attr: dice.pick(&odd)}}})
        }
        2 => json!({"op": "load", "save": game.map(|game| game.save())}),
        3 => json!({"op": dice.pick(&["undo", "undo", "save", "replay", "status"])}),
        4 => json!({"op": dice.pick(&["view", "view", "view", "concede"]), "seat": seat}),
        5 => json!({"op": "events", "seat": seat, "since": dice.below(300)}),
        6 | 7 => {
            json!({"op": "why_not", "action": dice.pick(&["play", "attack", "activate"]), "card": card, "target": dice.pick(&[seat, &other])})
        }
        8 | 9 => json!({"op": "preview", "picks": picks}),
        10 => json!({"op": "bot", "bot": dice.pick(&["random", "eager"])}),
        _ if decision.is_none() => json!({"op": "new", "seed": dice.below(99)}),
        _ => json!({"op": "answer", "picks": picks}),
    };
    match dice.below(8) {
        0 => request["as"] = seat.into(),
        1 => {
            let keys = [
                "op", "as", "seat", "picks", "id", "slot", "params", "match", "since", "save",
                "card",
            ];
            request[*dice.pick(&keys)] = dice.pick(&odd).clone();
        }
        _ => {}
    }
    let mut bytes = request.to_string().into_bytes();
    let at = dice.below(bytes.len());
    match dice.below(24) {
        0 => bytes.truncate(at),
        1 => bytes[at] = dice.below(256) as u8,
        2 => bytes.insert(at, *dice.pick(b"0123456789-.e\"[{\\")),
        _ => {}
    }
    bytes
}

#[test]
fn fuzzed_requests_get_a_reply_and_failed_ones_change_nothing() {
    let (seconds, began) = (setting("ONPLAY_FUZZ_SECONDS").unwrap_or(0), Instant::now());
    let (mut accepted, mut refused) = (0, 0);
    for round in (0..).take_while(|&round| round == 0 || began.elapsed().as_secs() < seconds) {
        for (place, pack) in (0..).zip(shipped()) {
            let (mut server, mut dice) =
                (Server::new(pack.rules.clone()), Dice::new(round * 100 + place));
            for _ in 0..120 {
                let (request, before) = (fuzzed(&mut dice, &server, &pack.rules), facts(&server));
                let asked = std::panic::AssertUnwindSafe(|| server.request(&request));
                let place =
                    || format!("{}: {}", pack.path.display(), String::from_utf8_lossy(&request));
                let reply =
                    std::panic::catch_unwind(asked).unwrap_or_else(|_| panic!("{}", place()));
                if serde_json::from_str::<Value>(&reply).unwrap()["ok"].as_bool().unwrap() {
                    accepted += 1;
                } else {
                    assert_eq!(facts(&server), before, "{}", place());
                    refused += 1;
                }
            }
        }
    }
    println!("{accepted} requests accepted, {refused} refused");
    assert!(accepted > 30 && refused > 10);
}
