//! `onplay rate`.

use serde_json::json;

use crate::support::{folder, onplay, onplay_in};

/// The dummy never hits, so a card's worth in HP is known exactly.
const CLINIC: &str = "
game: {format: 1, name: Clinic, extends: deckbuilder}
cards:
  jab:
    type: skill
    abilities: [{trigger: OnPlay, target: PlayTarget, effects: [{hit: 5}]}]
  salve:
    type: skill
    abilities: [{trigger: StartOfFight, target: PlayerSelf, effects: [{heal: 7}]}]
  dummy:
    type: enemy
    stats: {hp: 20}
    pattern: {cycle: [brace]}
    abilities: [{id: brace, effects: [{gain_block: 1}]}]
decks:
  jabs: [{card: jab, count: 6}]
matches:
  hurt: {player: {deck: jabs, hp: 10}, enemy: {board: [dummy]}}
  grazed: {player: {deck: [jab, jab], hp: 76}, enemy: {board: [dummy]}}
";

#[test]
fn a_known_worth_is_found_in_each_match() {
    let pack = folder(&[("game.yaml", CLINIC)]);
    let rate = |more: &str| {
        let line = format!("rate . --stat hp --games 5 --json {more}");
        onplay_in(pack.path(), line.split_whitespace()).exits(0).json()["cards"].clone()
    };
    let card = |id, worth: f64, by_match: [f64; 2]| json!({"id": id, "worth": worth, "low": worth, "high": worth, "by_match": by_match, "errors": 0});
    assert_eq!(rate(""), json!([card("salve", 5.5, [7.0, 4.0]), card("jab", 0.0, [0.0, 0.0])]));
    assert_eq!(
        rate("--cards jab --against salve --copies 2"),
        json!([card("jab", -9.0, [-14.0, -4.0])])
    );
}

#[test]
fn win_rates_are_for_the_seat_named_and_the_same_on_any_threads() {
    let line = "rate cli/tests/packs/duel.yaml --match mirror --seat p2 --cards ogre,dream \
                --against dream --copies 8 --bots eager --games 150 --json --threads";
    let [one, three] = [1, 3].map(|threads| onplay(&format!("{line} {threads}")).exits(0).json());
    assert_eq!(one, three);
    let (ogre, dream) = (&one["cards"][0], &one["cards"][1]);
    assert!(ogre["low"].as_f64().unwrap() > 10.0 && ogre["low"] != ogre["high"], "{ogre}");
    assert_eq!((&dream["low"], &dream["high"]), (&json!(0.0), &json!(0.0)));
}

#[test]
fn cards_that_only_have_mechanics_are_told_from_a_blank() {
    let ran = onplay(
        "rate examples/rogueforge/packs/rating --cards double_tap,exhume,limit_break \
         --against blank --stat hp --games 60 --json",
    );
    let rated = ran.exits(0).json();
    let above = rated["cards"].as_array().unwrap().iter().filter(|c| c["low"].as_f64() > Some(0.0));
    assert_eq!(above.count(), 3, "{rated}");
}

#[test]
fn failed_games_and_wrong_names_are_reported() {
    let rate =
        |more: &str| onplay(&format!("rate cli/tests/packs/duel.yaml --match mirror {more}"));
    let failed = rate("--cards dud --copies 9 --games 40").exits(1);
    assert!(
        failed.stdout.contains("failed and left out. The first: match mirror, seed"),
        "{failed:?}"
    );
    rate("--cards orge").exits(2).complains("`ogre`");
    rate("--stat hpp").exits(2).complains("`hp`");
    rate("--zone board --cards pup --copies 99").exits(2).complains("cannot be added");
}
