//! Twins that each differ in one thing that lies or has happened out of sight.

use onplay::{Game, Loader};
use serde_json::json;

use super::{assert_same, redealt, shown, worked_out};

/// The two matches of a name, after the first card and then a save and a load.
fn pair(name: &str) -> [[Game; 2]; 2] {
    let rules = Loader::new().load("tests/fixtures/pairs").unwrap();
    [1, 2].map(|number| {
        let setup = rules.setup(&format!("{name}_{number}")).unwrap();
        let mut game = rules.start_with_events(&setup, number).unwrap();
        game.answer(0).unwrap();
        let loaded = rules.restore(&game.save()).unwrap();
        [game, loaded]
    })
}

#[test]
fn nothing_tells_them_apart() {
    for name in ["owner", "next_turn", "status", "become", "later", "order", "var"] {
        println!("{name}");
        let [one, other] = pair(name).map(|[game, loaded]| {
            let copies = [&game, &loaded].map(|game| redealt(game, "p1", 1).unwrap());
            json!([shown(&game, "p1"), worked_out(&game, "p1", 20), copies])
        });
        assert_same(&one, &other);
    }
}

#[test]
fn a_preview_that_turns_on_such_a_thing_is_not_complete() {
    for name in ["owner", "later", "var"] {
        assert!(!pair(name)[0][0].preview(0).unwrap().complete, "{name}");
    }
}
