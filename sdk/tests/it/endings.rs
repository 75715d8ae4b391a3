//! Why a game ended.

use onplay::{Game, Loader, Replay, Setup};
use serde_json::{Value, json};

use crate::support::take;

const TCG: &str = "
game: {format: 1, name: Duel, extends: tcg, max_turns: 4, max_steps: 200, endless_loop: draw}
setup: []
effects:
  scripted: {lua: cards.give_up, text: Give up}
cards:
  blast: {type: spell, abilities: [{trigger: OnPlay, target: opponent, effects: [damage: 99]}]}
  quake: {type: spell, abilities: [{trigger: OnPlay, target: seats, effects: [damage: 99]}]}
  grail: {type: spell, abilities: [{id: drink, trigger: OnPlay, target: owner, effects: [win]}]}
  pact: {type: spell, abilities: [{id: sign, trigger: OnPlay, target: owner, effects: [scripted]}]}
  doom: {type: spell, abilities: [{trigger: EndOfTurn, active_in: hand, target: opponent, effects: [lose]}]}
  echo: {type: character, stats: {hp: 1}, abilities: [{trigger: {after: Damage}, target: owner, effects: [heal: 1, damage: 1]}]}
  pebble: {type: spell}
";

const SCRIPT: &str = "return {give_up = function(ctx) ctx:lose(ctx.owner) end}";

const DECKBUILDER: &str = "
game: {format: 1, name: Climb, extends: deckbuilder}
cards:
  strike: {type: attack, abilities: [{trigger: OnPlay, target: PlayTarget, effects: [damage: 6]}]}
  louse:
    type: enemy
    stats: {hp: 5}
    abilities: [{id: bite, target: opponent, effects: [damage: 99]}]
    pattern: {cycle: [bite]}
";

fn start(pack: &str, patch: &str, seats: Value) -> Game {
    let files = [("game.yaml", pack), ("scripts/cards.lua", SCRIPT)];
    let rules = Loader::new().patch(patch).load_memory(files, "").unwrap();
    rules.start_with_events(&Setup::from_json(&seats.to_string()).unwrap(), 1).unwrap()
}

fn after(patch: &str, card: &str, label: &str) -> Game {
    let mut game = start(TCG, patch, json!({"p1": {"hand": [card]}}));
    take(&mut game, label);
    game
}

/// It is the same for every seat, and in every sort of copy.
#[track_caller]
fn reason(game: &Game) -> Value {
    let outcome = game.outcome();
    let rules = game.rules();
    assert_eq!(rules.restore(&game.save()).unwrap().outcome(), outcome);
    for seat in rules.seats() {
        assert_eq!(game.view(seat).unwrap().outcome, outcome);
        assert_eq!(game.redealt(seat, 3).unwrap().outcome(), outcome);
    }
    let replay: Replay = game.replay().to_string().parse().unwrap();
    let mut playback = replay.play(rules).unwrap();
    while playback.step().unwrap().is_some() {}
    assert!(playback.has_ended_as_recorded());
    assert_eq!(playback.game().outcome(), outcome);
    json!(outcome.unwrap().reason)
}

#[test]
fn tcg_tells_who_has_no_health() {
    assert_eq!(
        reason(&after("", "blast", "Play Blast")),
        json!({"cause": "lose", "message": "Player 2 has no health left.", "seats": ["p2"], "ability": "rule/check/defeat", "ending": "no_health"})
    );
    assert_eq!(
        reason(&after("", "quake", "Play Quake"))["message"],
        "Player 1 and Player 2 have no health left."
    );
}

#[test]
fn deckbuilder_tells_of_both_its_ends() {
    let fight = |label| {
        let mut game = start(
            DECKBUILDER,
            "",
            json!({"player": {"hand": ["strike"]}, "enemy": {"board": ["louse"]}}),
        );
        take(&mut game, label);
        reason(&game)
    };
    assert_eq!(
        fight("Play Strike → Louse"),
        json!({"cause": "win", "message": "No enemy is left.", "seats": ["player"], "ability": "card/strike/1", "card": "strike", "ending": "no_enemies"})
    );
    assert_eq!(
        fight("End Turn"),
        json!({"cause": "lose", "message": "Player has no health left.", "seats": ["player"], "ability": "bite", "card": "louse", "ending": "no_health"})
    );
}

#[test]
fn a_card_in_sight_is_named_and_a_hidden_one_is_not() {
    assert_eq!(
        reason(&after("", "grail", "Play Grail")),
        json!({"cause": "win", "message": "Player 1 wins because of Grail.", "seats": ["p1"], "ability": "drink", "card": "grail"})
    );
    assert_eq!(
        reason(&after("", "pact", "Play Pact")),
        json!({"cause": "lose", "message": "Player 1 loses because of Pact.", "seats": ["p1"], "ability": "sign", "card": "pact"})
    );
    let game = after("endings: {doomed: {by: doom, text: Doom has come}}", "doom", "End Turn");
    assert_eq!(
        reason(&game),
        json!({"cause": "lose", "message": "Player 2 loses.", "seats": ["p2"]})
    );
    assert!(!game.redealt("p2", 1).unwrap().save().contains("card/doom"));
}

#[test]
fn the_engine_has_three_ends_of_its_own() {
    let told = |patch| {
        let mut conceded = start(TCG, patch, json!({}));
        conceded.concede("p2").unwrap();
        let mut long = start(TCG, patch, json!({}));
        (0..4).for_each(|_| take(&mut long, "End Turn"));
        let looped = start(TCG, patch, json!({"p1": {"board": ["echo"]}}));
        [conceded, long, looped]
            .map(|game| reason(&game))
            .map(|it| format!("{} {}", it["cause"], it["message"]).replace('"', ""))
    };
    assert_eq!(
        told(""),
        [
            "conceded Player 2 has conceded.",
            "turn_limit The last turn has ended.",
            "endless_loop The game is caught in an endless loop."
        ]
    );
    assert_eq!(
        told(
            "endings: {conceded: {text: $it fled with $$5}, turn_limit: {text: Night falls!}, endless_loop: {text: time stops}}"
        ),
        ["conceded Player 2 fled with $5.", "turn_limit Night falls!", "endless_loop Time stops."]
    );
}

#[test]
fn a_pack_words_an_end_only_where_that_is_true() {
    let patch = "endings: {holy: {by: drink, text: '$it drank from $card at ${it.hp} health'}}";
    assert_eq!(
        reason(&after(patch, "grail", "Play Grail"))["message"],
        "Player 1 drank from Grail at 29 health."
    );
    assert_eq!(reason(&after(patch, "blast", "Play Blast"))["ending"], "no_health");
    let patch = "checks: {defeat: {extends: defeat, each: seats where any(it.discard)}}";
    assert_eq!(reason(&after(patch, "pebble", "Play Pebble"))["message"], "Player 1 loses.");
}

#[test]
fn with_three_seats_it_is_what_put_the_last_but_one_out() {
    let mut game =
        start(TCG, "seats: {p3: {stats: {hp: 30}}}", json!({"p1": {"hand": ["blast", "blast"]}}));
    let mut other = game.clone();
    take(&mut game, "Play Blast");
    assert!(!game.save().contains("ended"));
    game.concede("p3").unwrap();
    assert_eq!(
        reason(&game),
        json!({"cause": "conceded", "message": "P3 has conceded.", "seats": ["p3"]})
    );
    game.undo().unwrap();
    take(&mut game, "Play Blast");
    assert_eq!(reason(&game)["message"], "P3 has no health left.");

    other.concede("p3").unwrap();
    take(&mut other, "Play Blast");
    assert_eq!(reason(&other)["seats"], json!(["p2"]));
}

#[test]
fn a_game_that_version_1_saved_when_it_was_over_has_no_cause() {
    let game = after("", "blast", "Play Blast");
    let mut save: Value = game.save().parse().unwrap();
    save["start"]["position"]["state"].as_object_mut().unwrap().remove("ended").unwrap();
    save["version"] = 1.into();
    let outcome = game.rules().restore(&crate::saves::resealed(save)).unwrap().outcome().unwrap();
    assert_eq!(
        json!(outcome.reason),
        json!({"cause": "unknown", "message": "The game is over.", "seats": []})
    );
    assert_eq!(outcome.winners, ["p1"]);
}

#[test]
fn mistakes_in_endings_are_placed() {
    let pack = "game: {format: 1, extends: tcg}\nendings:\n  ";
    for (ending, wanted) in [
        ("flood: {text: Wet}", "needs `winner`, `loser`, `draw` or `by`"),
        ("flood: {loser: it.hp < 0}", "needs a `text`"),
        ("flood: {loser: true, winner: true, text: Wet}", "only one of"),
        ("flood: {by: defaet, text: Wet}", "did you mean `defeat`?"),
        ("flood: {loser: it.hpp < 0, text: Wet}", "did you mean `hp`?"),
        ("flood: {loser: true, text: $loser is wet}", "unknown name `loser`"),
        ("conceded: {loser: true, text: Gone}", "takes only a `text`"),
    ] {
        let error = Loader::new().load_text(&format!("{pack}{ending}")).unwrap_err().to_string();
        assert!(error.contains(wanted) && error.contains(":3:"), "{ending}: {error}");
    }
}
