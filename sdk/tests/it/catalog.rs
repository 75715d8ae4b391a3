//! What a UI can look up, and what it cannot.

use onplay::{Catalog, Loader, Visibility};
use serde_json::{Value, json};

use crate::support::{repository, shipped};

const PACK: &str = "
game: {format: 1, name: Shop, extends: tcg}
stats:
  speed: {name: pace, min: 1, max: 9, meta: {icon: boot}}
vars:
  luck: {type: decimal, min: 0.5, meta: {icon: clover}}
  mood: {one_of: [calm, wild]}
  code: {private: true}
  bid: {seen_by: owner}
statuses:
  cursed: {seen_by: nobody}
tags:
  wolf: {name: Wolf, meta: {colour: grey}}
zones:
  market: {shared: true, limit: 3, meta: {x: 0x10}}
card_types:
  spell: {extends: spell, meta: {frame: blue}}
actions:
  attack: {extends: attack, meta: {cursor: sword}}
events:
  Damage: {extends: Damage, meta: {sound: thud}}
effects:
  heal: {extends: heal, meta: {sound: chime}}
abilities:
  bolt:
    trigger: OnPlay
    target: opponent
    effects: [damage: 1]
    meta: {animation: bolt, colour: {r: 1, g: 1}}
cards:
  pup:
    type: character
    tags: [wolf, young]
    stats: {hp: 2, mood: wild, code: 7, bid: 3}
    statuses: {taunt: 1, armor: 2, cursed: 1}
    numbers: {bite: 2, share: 0.5, brave: true}
  spark: {type: spell, abilities: [{extends: bolt, id: zap, meta: {colour: {g: 0}}}]}
  flare: {type: spell, abilities: [{extends: bolt, id: zap, meta: {animation: flare}}, bolt]}
decks:
  plain: [spark, {card: pup, count: 2}, spark]
  fancy: {extends: plain, name: The Pack, meta: {box: 1e3}}
matches:
  open:
    doc: A friendly game.
    first: p2
    meta: {music: calm}
    p1: {deck: fancy, hp: 12, code: 5, bid: 4, bot: eager, board: [pup]}
    p2: {deck: plain, secrets: plain, hand: [flare]}
  loud: {extends: open, meta: {volume: 11}}
";

fn catalog() -> Catalog {
    Loader::new().load_text(PACK).unwrap().catalog()
}

fn entry(section: &str, id: &str) -> Value {
    let all = json!(catalog());
    all[section].as_array().unwrap().iter().find(|it| it["id"] == id).cloned().unwrap_or_default()
}

#[test]
fn the_table_and_its_numbers_are_described() {
    let catalog = catalog();
    let zone = |id| catalog.zones.iter().find(|zone| zone.id == id).unwrap();
    let shape = |id| (zone(id).slots, zone(id).limit, zone(id).shared, zone(id).seen_by);
    assert_eq!(shape("board"), (Some(7), Some(7), false, Visibility::All));
    assert_eq!(shape("hand"), (None, Some(10), false, Visibility::Owner));
    assert_eq!(shape("deck"), (None, None, false, Visibility::Nobody));
    assert_eq!(shape("market"), (None, Some(3), true, Visibility::All));
    assert_eq!(zone("market").meta, json!({"x": 16}));
    assert_eq!(
        entry("stats", "speed"),
        json!({"id": "speed", "name": "pace", "pool": false, "min": 1, "max": 9, "meta": {"icon": "boot"}})
    );
    assert_eq!(
        (&entry("stats", "hp")["name"], &entry("stats", "hp")["pool"]),
        (&json!("health"), &json!(true))
    );
    assert_eq!(
        entry("vars", "luck"),
        json!({"id": "luck", "name": "luck", "seen_by": "all", "min": 0.5, "max": null, "meta": {"icon": "clover"}})
    );
    assert_eq!(
        entry("actions", "attack"),
        json!({"id": "attack", "name": "Attack", "params": ["card", "target"], "ends_turn": false, "meta": {"cursor": "sword"}})
    );
    assert_eq!(entry("actions", "end_turn")["ends_turn"], true);
    assert_eq!(entry("card_types", "spell")["meta"], json!({"frame": "blue"}));
    assert_eq!(
        entry("tags", "wolf"),
        json!({"id": "wolf", "name": "Wolf", "meta": {"colour": "grey"}})
    );
    assert_eq!(entry("tags", "young")["name"], "young");
    assert_eq!(
        json!(catalog.other_meta),
        json!({"events": {"Damage": {"sound": "thud"}}, "effects": {"heal": {"sound": "chime"}}})
    );
}

#[test]
fn a_card_prints_all_but_its_secrets() {
    let pup = entry("cards", "pup");
    assert_eq!(pup["statuses"], json!({"taunt": 1, "armor": 2}));
    assert_eq!(pup["vars"], json!({"mood": "wild"}));
    assert_eq!(pup["numbers"], json!({"bite": 2, "share": 0.5, "brave": true}));
    assert_eq!(entry("vars", "code"), Value::Null);
}

#[test]
fn an_ability_names_its_animation() {
    let catalog = catalog();
    let meta = |id, card| &catalog.ability(id, Some(card)).unwrap().meta;
    assert_eq!(meta("zap", "spark"), &json!({"animation": "bolt", "colour": {"r": 1, "g": 0}}));
    assert_eq!(meta("zap", "flare")["animation"], "flare");
    assert_eq!(meta("bolt", "flare")["animation"], "bolt");
    assert_eq!(meta("rule/action/attack", "pup")["cursor"], "sword");
    assert_eq!(entry("cards", "flare")["abilities"], json!(["card/flare/zap", "ability/bolt"]));
    assert_eq!(
        entry("abilities", "bolt")["text"],
        "When you play this card, deal 1 damage to your opponent."
    );
}

#[test]
fn decks_and_matches_tell_no_hidden_place() {
    let cards = json!([{"card": "pup", "count": 2}, {"card": "spark", "count": 2}]);
    assert_eq!(
        entry("decks", "fancy"),
        json!({"id": "fancy", "name": "The Pack", "doc": null, "cards": cards, "meta": {"box": 1000.0}})
    );
    let hidden = |zone, count| json!({"zone": zone, "count": count, "deck": null, "cards": []});
    assert_eq!(
        entry("setups", "open"),
        json!({"id": "open", "doc": "A friendly game.", "first": "p2", "meta": {"music": "calm"}, "seats": [
            {"seat": "p1", "bot": "eager", "values": {"hp": 12}, "piles": [
                {"zone": "deck", "count": 4, "deck": "fancy", "cards": []},
                {"zone": "board", "count": 1, "deck": null, "cards": [{"card": "pup", "count": 1}]},
            ]},
            {"seat": "p2", "bot": null, "values": {}, "piles": [
                hidden("deck", 4), hidden("secrets", 4), hidden("hand", 1),
            ]},
        ]})
    );
    assert_eq!(entry("setups", "loud")["meta"], json!({"music": "calm", "volume": 11}));
}

#[test]
fn any_definition_takes_meta() {
    let keys = std::fs::read_to_string(repository().join("editor-schemas/src/schema/derived.json"));
    let schema: Value = serde_json::from_str(&keys.unwrap()).unwrap();
    let definitions = schema["definitions"].as_object().unwrap();
    let entries =
        Vec::from_iter(definitions.iter().filter(|(_, it)| it["properties"]["doc"].is_object()));
    let without = entries.iter().filter(|(_, it)| it["properties"]["meta"].is_null());
    assert!(entries.len() > 20);
    assert_eq!(Vec::from_iter(without.map(|(name, _)| name.as_str())), ["ParamDef"]);
}

#[test]
fn every_cause_of_an_event_is_in_the_catalog() {
    let mut causes = 0;
    for pack in shipped() {
        let (rules, catalog) = (&pack.rules, pack.rules.catalog());
        let Some(id) = catalog.matches.first() else { continue };
        let mut game = rules.start_with_events(&rules.setup(id).unwrap(), 3).unwrap();
        for _ in 0..200 {
            let Some(decision) = game.decision() else { break };
            if game.answer(Vec::from_iter(0..decision.min)).is_err() {
                break;
            }
        }
        for event in game.events(&catalog.seats[0].id, 0).unwrap() {
            if let Some(cause) = &event.cause {
                assert!(catalog.ability(&cause.ability, None).is_some(), "{}", cause.ability);
                causes += 1;
            }
        }
    }
    assert!(causes > 500, "{causes}");
}
