//! What single requests give, and who may send them.

use onplay::protocol::SCHEMA;
use onplay::{Event, Loader, SPECTATOR, View};
use serde_json::{Value, json};

use super::Client;
use crate::support::{handle, option, repository, table};

impl Client {
    fn take(&mut self, label: &str) -> Value {
        let pick = option(self.server.game().unwrap(), label);
        self.ok(json!({"op": "answer", "picks": [pick]}))
    }
}

/// Each request of the schema, with the keys that it must have.
fn every_request() -> Vec<Value> {
    let schema: Value = SCHEMA.parse().unwrap();
    let fill = |shape: &Value| {
        let keys = shape["required"].as_array().unwrap().iter().map(|key| key.as_str().unwrap());
        let value = |key: &str| match &shape["properties"][key] {
            about if key == "op" => about["const"].clone(),
            about if about["type"] == "array" => json!([]),
            _ => json!("x"),
        };
        keys.map(|key| (key.to_owned(), value(key))).collect()
    };
    schema["definitions"]["Request"]["oneOf"].as_array().unwrap().iter().map(fill).collect()
}

#[test]
fn the_manual_says_who_may_send_each_request() {
    let page = std::fs::read_to_string(repository().join("docs/protocol.md")).unwrap();
    for mut request in every_request() {
        let op = request["op"].as_str().unwrap().to_owned();
        let row = page.lines().find(|line| line.starts_with(&format!("| `{op}` |")));
        let row = row.unwrap_or_else(|| panic!("`{op}` has no row"));
        let [seat, spectator] = ["p1", SPECTATOR].map(|asker| {
            request["as"] = asker.into();
            let reply = Client::in_a_duel().send(&request);
            reply["error"]["code"] != "forbidden"
        });
        let senders = match (seat, spectator) {
            (true, true) => "anyone",
            (true, false) => "seats",
            (false, false) => "host",
            (false, true) => panic!("a spectator may send `{op}`, and a seat may not"),
        };
        assert_eq!(row.split('|').nth(2).unwrap().trim(), senders, "`{op}`");
    }
}

#[test]
fn a_view_has_the_cursor_of_the_events_that_follow_it() {
    for seat in ["p1", "p2", SPECTATOR] {
        let mut client = Client::in_a_duel();
        client.take("Play Seek");
        let first = client.ok(json!({"op": "view", "as": seat}));
        client.take("Rethink");
        client.take("Play Pup");
        let since = client.ok(json!({"op": "events", "as": seat, "since": first["next"]}));
        let mut view: View = serde_json::from_value(first["view"].clone()).unwrap();
        let events: Vec<Event> = serde_json::from_value(since["events"].clone()).unwrap();
        events.iter().for_each(|event| view.apply(event));
        let now = client.ok(json!({"op": "view", "as": seat}));
        assert_eq!(json!([view, since["next"]]), json!([now["view"], now["next"]]));
    }
}

#[test]
fn a_spectator_is_told_of_no_hidden_card() {
    let mut client = Client::in_a_duel();
    client.take("Play Pup");
    client.take("Play Seek");
    for op in ["status", "view", "events", "log"] {
        let reply = client.ok(json!({"op": op, "as": SPECTATOR})).to_string().to_lowercase();
        assert_eq!(reply.contains("pup"), op != "status");
        for hidden in ["alpha", "ogre", "lurker", "pitfall", "gamble"] {
            assert!(!reply.contains(hidden), "{op} names {hidden}");
        }
    }
    client.refuses(json!({"op": "view", "seat": "p1", "as": SPECTATOR}).to_string(), "forbidden");
    let for_the_host = client.ok(json!({"op": "view", "seat": SPECTATOR}));
    assert_eq!(for_the_host, client.ok(json!({"op": "view", "as": SPECTATOR})));
}

#[test]
fn preview_and_accepts_refuse_what_answer_would() {
    let mut client = Client::in_a_duel();
    let refused = [
        json!({"picks": [0], "as": "p2"}),
        json!({"picks": [0], "id": 9}),
        json!({"picks": [0], "id": 9, "as": "p1"}),
        json!({"picks": []}),
        json!({"picks": [0, 1], "as": "p1"}),
        json!({"picks": [999], "as": "p1"}),
    ];
    let steps = [
        json!({"op": "answer", "picks": [option(client.server.game().unwrap(), "Play Seek")]}),
        json!({"op": "concede", "seat": "p2"}),
        json!({"op": "status"}),
    ];
    for step in steps {
        for mut request in refused.clone() {
            let [answer, preview, accepts] = ["answer", "preview", "accepts"].map(|op| {
                request["op"] = op.into();
                client.send(&request)
            });
            let code = &answer["error"]["code"];
            assert!(code.is_string() && preview["error"]["code"] == *code, "{request}: {preview}");
            let is_refused = accepts["accepts"] == false && code == "refused";
            assert!(is_refused || accepts["error"]["code"] == *code, "{request}: {accepts}");
        }
        client.ok(step);
    }
    assert_eq!(
        Client::in_a_duel().ok(json!({"op": "accepts", "picks": [0], "as": "p1"}))["accepts"],
        true
    );
}

#[test]
fn a_match_can_be_read_edited_and_played() {
    let mut client = Client::new(table());
    let mut setup = client.ok(json!({"op": "setup", "match": "duel"}))["setup"].take();
    assert_eq!(setup["p2"]["board"], json!(["pup"]));
    setup["p1"]["hp"] = 12.into();
    client.ok(json!({"op": "new", "match": setup}));
    assert_eq!(
        [client.value("", "p1.hp"), client.value("", "p2.board")],
        [json!(12), json!(["pup"])]
    );
}

#[test]
fn a_clone_has_the_past_and_plays_on_by_itself() {
    let mut client = Client::in_a_duel();
    client.take("Play Pup");
    let copy = client.ok(json!({"op": "clone", "to": "copy"}));
    let events = |game| json!({"op": "events", "seat": "p2", "game": game});
    assert_eq!(client.ok(events("copy")), client.ok(events("")));
    let undone = client.ok(json!({"op": "undo", "game": "copy"}));
    assert!(
        ![json!(1), json!(2), copy["decision"]["id"].clone()].contains(&undone["decision"]["id"])
    );
    assert_eq!(json!([copy["can_undo"], undone["can_undo"]]), json!([true, null]));
    assert_eq!(
        [client.value("copy", "p1.board"), client.value("", "p1.board")],
        [json!([]), json!(["pup"])]
    );
}

#[test]
fn a_redealt_copy_looks_the_same_to_its_seat() {
    let mut client = Client::in_a_duel();
    let view = client.ok(json!({"op": "view", "seat": "p1"}))["view"].take();
    let hands = [1, 2, 1].map(|seed| {
        client.ok(json!({"op": "redealt", "seat": "p1", "seed": seed, "to": "guess"}));
        assert_eq!(client.ok(json!({"op": "view", "seat": "p1", "game": "guess"}))["view"], view);
        client.value("guess", "p2.hand + p2.deck")
    });
    assert!(hands[0] != hands[1] && hands[0] == hands[2]);
}

#[test]
fn a_replay_plays_whole_or_step_by_step() {
    let mut client = Client::in_a_duel();
    for label in ["Play Seek", "Rethink", "Play Pup"] {
        client.take(label);
    }
    let replay = client.ok(json!({"op": "replay"}))["replay"].take();
    let progress =
        |reply: Value| json!([reply["answers"], reply["remaining"], reply["as_recorded"]]);
    let answers = ["p1: Play Seek", "p1: Take a card: Rethink", "p1: Play Pup"];
    let whole = client.ok(json!({"op": "play_replay", "replay": replay}));
    assert_eq!(progress(whole), json!([answers, 0, true]));

    let begun = client.ok(json!({"op": "play_replay", "replay": replay, "steps": 0}));
    assert_eq!(progress(begun), json!([[], 3, false]));
    assert_eq!(progress(client.ok(json!({"op": "step"}))), json!([answers[..1], 2, false]));
    client.ok(json!({"op": "step"}));
    client.ok(json!({"op": "undo"}));
    assert_eq!(
        progress(client.ok(json!({"op": "step", "steps": 9}))),
        json!([answers[1..], 0, true])
    );
    client.take("End Turn");
    client.refuses(r#"{"op":"step"}"#, "refused");

    let dearer = Loader::new().patch("cards: {pup: {extends: pup, stats: {cost: 9}}}");
    let mut client = Client::new(&dearer.load("tests/fixtures/table").unwrap());
    client.refuses(json!({"op": "play_replay", "replay": replay}).to_string(), "pack_changed");
    client.ok(json!({"op": "play_replay", "replay": replay, "steps": 0}));
    assert!(client.refuses(r#"{"op":"step","steps":3}"#, "pack_changed").contains("answer 3"));
}

#[test]
fn a_players_deck_is_checked_and_carries_no_stats() {
    let rules = "deck_rules: {size: {size: 3}, copies: {copies: 2}}";
    let mut client = Client::new(&Loader::new().patch(rules).load("tests/fixtures/table").unwrap());
    let good = json!([{"card": "pup", "count": 2}, {"card": "ogre"}]);
    let bad = json!([{"card": "pup", "count": "3"}, {"card": "orge"}]);
    for asker in ["p1", SPECTATOR] {
        let mut check = |deck| client.ok(json!({"op": "check_deck", "deck": deck, "as": asker}));
        assert_eq!(check(&good)["broken"], json!([]));
        let broken = check(&bad)["broken"].take();
        let ids = broken.as_array().unwrap().iter().map(|broken| &broken["rule"]);
        assert_eq!(Vec::from_iter(ids), ["@unknown_card", "size", "copies"]);
    }
    let long = json!({"op": "check_deck", "deck": vec![&good[1]; 1001], "as": "p1"});
    assert!(client.refuses(long.to_string(), "limit").contains("1000 entries"));

    let new = |decks: Value| json!({"op": "new", "decks": decks});
    let error = client.send(&new(json!({"p1": good, "p2": bad})))["error"].take();
    assert_eq!(json!([error["code"], error["broken"][2]["cards"]]), json!(["deck", ["pup"]]));
    assert!(error["message"].as_str().unwrap().starts_with("the deck of p2 is not allowed"));
    let forged = json!({"p1": [{"card": "pup", "count": 2, "attack": 99}, {"card": "ogre"}]});
    assert!(client.refuses(new(forged).to_string(), "bad_request").contains("`attack`"));
    client.refuses(new(json!({"first": good})).to_string(), "unknown");
    client.ok(new(json!({"p2": good})));
    assert_eq!(client.value("", "p2.deck"), json!(["pup", "pup", "ogre"]));
    client.ok(json!({"op": "new", "decks": {"p2": good}, "deck_zone": "hand"}));
    assert_eq!(client.value("", "p2.hand"), json!(["pup", "pup", "ogre"]));
}

#[test]
fn each_reader_gets_the_texts_of_what_it_sees() {
    let mut client = Client::in_a_duel();
    let zap = handle(client.server.game().unwrap(), "p1", "zap");
    let text = client.ok(json!({"op": "text", "thing": zap, "target": "p2", "as": "p1"}));
    assert!(text["text"]["card"]["text"].as_str().unwrap().starts_with("Deal 2 damage"));
    assert_eq!(client.ok(json!({"op": "texts", "as": "p1"}))["texts"][zap.as_str()], text["text"]);
    assert_eq!(client.ok(json!({"op": "texts", "as": SPECTATOR}))["texts"], json!({}));
    client.refuses(json!({"op": "text", "thing": zap, "as": SPECTATOR}).to_string(), "unknown");
    client.refuses(r#"{"op":"texts","seat":"p1","as":"p2"}"#, "forbidden");
}

#[test]
fn the_log_goes_on_from_a_views_cursor() {
    for reader in ["p1", "p2", SPECTATOR] {
        let mut client = Client::in_a_duel();
        let since = client.ok(json!({"op": "view", "as": reader}))["next"].take();
        client.take("Play Pup");
        let log = client.ok(json!({"op": "log", "as": reader, "since": since}));
        assert!(log["entries"][0]["text"].as_str().unwrap().ends_with(" Pup."), "{log}");
        assert_eq!(log["next"], client.ok(json!({"op": "view", "as": reader}))["next"]);
        client
            .refuses(json!({"op": "log", "as": reader, "since": u64::MAX}).to_string(), "invalid");
    }
}

#[test]
fn what_the_pack_prints_needs_no_game() {
    let mut client = Client::new(table());
    let mut ask = |mut request: Value| {
        request["as"] = SPECTATOR.into();
        client.send(&request)
    };
    assert_eq!(
        ask(json!({"op": "catalog"}))["layout"],
        json!({"hands": ["hand"], "price": "cost"})
    );
    let zap = ask(json!({"op": "card_text", "card": "zap"}));
    assert_eq!(zap["printed"], json!(table().card_text("zap").unwrap()));
    let taunt = ask(json!({"op": "status_text", "status": "taunt", "stacks": 2}));
    assert_eq!(taunt["printed"], json!(table().status_text("taunt", Some(2)).unwrap()));
    let misspelt = ask(json!({"op": "status_text", "status": "tant"}));
    assert!(misspelt["error"]["message"].as_str().unwrap().contains("`taunt`"));
}
