//! Each seat reads the game in its own language.

use serde_json::json;

use super::Client;
use crate::support::repository;

#[test]
fn seats_read_one_game_in_two_languages() {
    let rules = onplay::Loader::new().load(repository().join("examples/skirmish/pack")).unwrap();
    let play = |language: &str| {
        let mut client = Client::new(&rules);
        client.ok(json!({"op": "new", "seed": 3}));
        client.ok(json!({"op": "language", "as": "p2", "language": language}));
        for _ in 0..30 {
            let id = client.ok(json!({"op": "status"}))["decision"]["id"].clone();
            client.ok(json!({"op": "answer", "id": id, "picks": [0]}));
        }
        client
    };
    let (mut mixed, mut english) = (play("de-AT"), play("en"));
    for (op, german) in [("view", "Magiergilde"), ("log", "Du ziehst"), ("catalog", "Feuerball")] {
        let read = |client: &mut Client, seat| client.ok(json!({"op": op, "as": seat})).to_string();
        assert!(read(&mut mixed, "p2").contains(german), "{op}");
        assert_eq!(read(&mut mixed, "p1"), read(&mut english, "p1"), "{op}");
    }
    assert_eq!(mixed.ok(json!({"op": "save"})), english.ok(json!({"op": "save"})));
    for refused in [
        json!({"op": "language", "seat": "p1", "language": "fr"}),
        json!({"op": "language", "as": "p2", "seat": "p1", "language": "de"}),
    ] {
        assert_eq!(mixed.send(&refused)["ok"], false);
    }
}

#[test]
fn saves_and_replays_are_the_same_in_every_language() {
    let english = onplay::Loader::new().load(repository().join("examples/skirmish/pack")).unwrap();
    let stored = |rules: &onplay::Rules| {
        let mut game = rules.start(&rules.setup("wolves_mages").unwrap(), 3).unwrap();
        let mut saves = Vec::new();
        while matches!(game.status(), onplay::Status::Waiting(_)) {
            game.answer(0).unwrap();
            saves.push(game.save());
        }
        assert!(game.replay().is_of(&english));
        (saves, game.replay().to_string())
    };
    assert!(stored(&english.in_language("de").unwrap()) == stored(&english));
}
