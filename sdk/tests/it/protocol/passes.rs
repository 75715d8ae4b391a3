//! Seats that pass by themselves.

use onplay::Loader;
use serde_json::json;

use super::Client;

/// The first seat has two cards to cast, and the second these.
fn against(hand: &[&str]) -> Client {
    let rules = Loader::new().load("../stdlib/tests/packs/responses").unwrap();
    let mut client = Client::new(&rules);
    let seats = json!({"p1": {"hand": ["point", "point"]}, "p2": {"hand": hand}});
    client.ok(json!({"op": "new", "match": seats, "seed": 1}));
    client
}

/// Gives the seat that is asked next.
fn cast_and_pass(client: &mut Client) -> String {
    let reply = client.ok(json!({"op": "answer", "picks": [0]}));
    let options = reply["decision"]["options"].as_array().unwrap();
    let pass = options.iter().position(|option| option["passes"] == true).unwrap();
    let reply = client.ok(json!({"op": "answer", "picks": [pass]}));
    reply["decision"]["seat"].as_str().unwrap().to_owned()
}

#[test]
fn a_seat_with_no_response_is_asked_like_any_other() {
    assert_eq!(cast_and_pass(&mut against(&[])), "p2");
}

#[test]
fn it_passes_by_itself_only_when_that_is_all_it_can_do() {
    for (hand, asked, score) in [(&[][..], "p1", 1), (&["deny"][..], "p2", 0)] {
        let mut client = against(hand);
        client.ok(json!({"op": "auto_pass", "as": "p2"}));
        assert_eq!(cast_and_pass(&mut client), asked);
        assert_eq!(client.value("", "p1.score"), score);
    }
}

#[test]
fn that_can_be_ended_and_is_each_seats_own_choice() {
    let mut client = against(&[]);
    client.refuses(r#"{"op": "auto_pass", "seat": "p2", "as": "p1"}"#, "forbidden");
    client.ok(json!({"op": "auto_pass", "seat": "p2"}));
    client.ok(json!({"op": "auto_pass", "seat": "p2", "on": false}));
    assert_eq!(cast_and_pass(&mut client), "p2");
}

#[test]
fn an_option_names_the_card_whose_ability_is_on_the_stack() {
    let mut client = against(&[]);
    let seats = json!({"p1": {"hand": ["point", "deny"]}, "p2": {"table": ["fan"]}});
    client.ok(json!({"op": "new", "match": seats, "seed": 1}));
    let options = client.ok(json!({"op": "answer", "picks": [0]}))["decision"]["options"].take();
    assert!(options.to_string().contains("Fan's ability"), "{options}");
}

#[test]
fn undo_goes_back_past_such_a_pass() {
    let mut client = against(&[]);
    client.ok(json!({"op": "auto_pass", "seat": "p2"}));
    cast_and_pass(&mut client);
    assert_eq!(client.ok(json!({"op": "undo"}))["decision"]["seat"], "p1");
    assert_eq!(client.value("", "count(stack)"), 1);
}
