//! What each version wrote. These files are never made again: a new version adds its own.

use onplay::{Game, Loader, Replay};
use serde_json::{Value, json};

use super::keep;
use crate::support::take;

fn restored(name: &str) -> Game {
    let path = format!("tests/fixtures/{name}.json");
    let game = keep().restore_from(&path).unwrap();
    let [old, new] = [std::fs::read_to_string(path).unwrap(), game.save()]
        .map(|text| text.parse::<Value>().unwrap());
    // Version 2 differs only where a card has left play more than once, or a seat has missed an event.
    assert_eq!(new["version"], 2, "a new version needs fixtures of its own");
    for key in ["decision", "start", "answers"] {
        assert_eq!(old[key], new[key], "if `{key}` is written otherwise, that is a new version");
    }
    game
}

#[track_caller]
fn assert_values(game: &Game, expected: Value) {
    for (expression, value) in expected.as_object().unwrap() {
        assert_eq!(&game.evaluate(expression).unwrap(), value, "{expression}");
    }
}

#[test]
fn a_save_inside_a_script_loads_and_plays_on() {
    let mut game = restored("save-v1");
    let decision = game.decision().unwrap();
    assert_eq!((decision.id, &*decision.seat, &*decision.prompt), (21, "north", "Give up a card"));
    assert_eq!(decision.options[0].card, Some("#2".into()));
    assert_values(
        &game,
        json!({
            "north.hp": 9, "north.motto": "omen 266", "north.luck": 0.25, "south.max_hp": 14,
            "north.yard[1].might": 3, "north.yard[1].guard": 0, "north.yard[2].hp": 4,
            "north.yard[2].guard": 1, "count(south.deck)": 0,
        }),
    );
    game.answer(0).unwrap();
    take(&mut game, "Rest");
    assert_values(&game, json!({"north.yard[2].guard": 0, "south.yard[1].burning": 1}));
}

#[test]
fn a_save_with_a_waiting_step_loads() {
    let game = restored("save-v1-later");
    assert_values(
        &game,
        json!({"north.hp": 2, "north.yard[2].might": 5, "north.yard[2].rival.hp": -1}),
    );
}

#[test]
fn a_replay_ends_as_it_was_recorded() {
    let replay = Replay::read("tests/fixtures/replay-v1.json").unwrap();
    let mut playback = replay.play(keep()).unwrap();
    while playback.step().unwrap().is_some() {}
    assert!(playback.has_ended_as_recorded() && playback.game().outcome().is_some());
}

#[test]
fn a_long_game_opens_from_either_version() {
    let rules = Loader::new().load("tests/fixtures/mill").unwrap();
    for version in [1, 2] {
        let path = |kind| format!("tests/fixtures/mill-{kind}-v{version}.json");
        let replay = Replay::read(path("replay")).unwrap();
        let mut playback = replay.play(&rules).unwrap();
        while playback.step().unwrap().is_some() {}
        assert!(playback.has_ended_as_recorded(), "version {version}");

        let mut game = rules.restore_from(path("save")).unwrap();
        assert_eq!(game.view("east").unwrap(), playback.game().view("east").unwrap());
        take(&mut game, "Peek Duck");
        assert_values(&game, json!({"east.peeks": 3, "east.first_seen.size": 2}));
    }
}

#[test]
fn version_2_is_still_what_is_written() {
    let rules = Loader::new().load("tests/fixtures/mill").unwrap();
    let text = std::fs::read_to_string("tests/fixtures/mill-save-v2.json").unwrap();
    let [old, new] =
        [&text, &rules.restore(&text).unwrap().save()].map(|text| text.parse::<Value>().unwrap());
    assert_eq!(old["start"], new["start"], "if it is written otherwise, that is a new version");
}
