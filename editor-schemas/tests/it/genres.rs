//! What editors are told of modules, boards, sealed stages, tags as state and the game's own vars.

use onplay_editor_schemas::{Definitions, Names, lua_definitions, pack_schema, read};
use onplay_language::pack::Source;
use onplay_stdlib::LIBRARY;

use crate::validation::{Validator, assert_refuses};

const PACK: &str = "
game: {format: 1, modules: [priority, reshuffle], layer_order: sets_first}
seats: {north: {}, south: {}}
zones:
  field: {shared: true, in_play: true, grid: {columns: 3, rows: 3, shape: hex}}
  front: {in_play: true, lanes: 3, slots: 2, packed: true}
  waiting: {stand_in: husk, on_stack: [switch_off: ability]}
card_types: {unit: {}}
tags: {beast: {changes: true}}
vars:
  stake: {default: 1, applies_to: [game]}
  bids: numbers
  marked: list
turn:
  - {sealed: seats, actions: [pass]}
actions:
  wait: {pass: true, on_other_actions: [restock: 1]}
effects:
  brand: {params: {mark: tag}, do: [add_tag: mark]}
conditions:
  rich: {params: {least: int}, test: game.stake >= least}
cards:
  husk: {type: unit}
  shaman:
    type: unit
    abilities:
      - trigger: OnResolve
        trigger_conditions: [rich: {least: 2}]
        timing: stacked
        limit: {per_turn: 1, by: seat, resets: on_leaving}
        effects:
          - add_tag: beast
          - remove_tag: {tag: unit, duration: 1}
          - turn_face_down: husk
          - counter
          - may: [draw]
          - may: {seat: opponent, effects: [look_at]}
          - {ask: {among: opponent.hand, blind: true}, as: loot}
          - {ask: {one_of: [red, green]}, as: colour}
          - {sealed: [conceal], to: seats}
          - {extra_turn: , while: game.stake < 3}
matches:
  duel:
    game: {stake: 2}
    north:
      bids: [1, 2]
      marked: [husk]
      field: [{card: shaman, column: 1, row: 2, face_down: husk, original_owner: south}]
      front: [{card: husk, lane: 2}]
tests:
  it starts from a match:
    match: duel
    steps: [as: south, choose: yes, expect: {game.stake: 2}]
";

const SLIPS: &[(&str, &str)] = &[
    ("modules:", "moduls:"),
    ("[priority,", "[priorty,"),
    ("sets_first", "set_first"),
    ("columns: 3", "colums: 3"),
    ("shape: hex", "shape: hexes"),
    ("lanes: 3", "lanes: three"),
    ("packed: true", "packed: tight"),
    ("stand_in: husk", "stand_in: hsk"),
    ("on_stack: [switch_off", "on_stack: [swich_off"),
    ("changes: true", "chnages: true"),
    ("applies_to: [game]", "applies_to: [gmae]"),
    ("bids: numbers", "bids: nmbers"),
    ("sealed: seats", "seeled: seats"),
    ("[restock: 1]", "[restok: 1]"),
    ("mark: tag", "mark: tga"),
    ("OnResolve", "OnResolved"),
    ("{least: 2}", "{lest: 2}"),
    ("timing: stacked", "timing: stack"),
    ("by: seat", "by: player"),
    ("add_tag: beast", "add_tag: baest"),
    ("tag: unit", "tag: uint"),
    ("turn_face_down: husk", "turn_face_down: hsk"),
    ("- counter", "- countre"),
    ("may: [draw]", "may: [drwa]"),
    ("{seat: opponent, effects", "{saet: opponent, effects"),
    ("blind: true", "blind: always"),
    ("one_of: [red", "oneof: [red"),
    ("sealed: [conceal]", "sealed: [concael]"),
    ("while:", "whiel:"),
    ("game: {stake: 2}", "game: {stak: 2}"),
    ("bids: [1, 2]", "bids: [one]"),
    ("bids: [1, 2]", "stake: 2"),
    ("column: 1", "colum: 1"),
    ("row: 2", "row: second"),
    ("face_down: husk, o", "face_down: true, o"),
    ("original_owner: south", "original_owner: west"),
    ("lane: 2", "lain: 2"),
    ("match: duel", "match: dual"),
    ("as: south", "as: west"),
];

fn pack(text: &str) -> Definitions {
    read(&Source::memory([("game.yaml", text)], ""), LIBRARY).unwrap()
}

#[test]
fn misspellings_are_refused() {
    assert_refuses(&Validator::new(&pack(PACK), Names::Complete), PACK, SLIPS);
}

#[test]
fn the_built_in_modules_are_offered_beside_any_path() {
    let bare = pack("game: {format: 1, extends: tcg}");
    let offered = &pack_schema(&bare, Names::Complete)["definitions"]["Module"]["anyOf"][0];
    let place = offered["enum"].as_array().unwrap().iter().position(|name| name == "priority");
    assert!(
        offered["enumDescriptions"][place.unwrap()].as_str().unwrap().contains("stack"),
        "{offered}"
    );
    Validator::new(&bare, Names::Complete).check("game: {modules: [../common, priority]}").unwrap();
}

#[test]
fn lua_has_the_games_vars_apart_from_those_of_entities() {
    let text = lua_definitions(&pack(PACK), Names::Complete);
    let class = |name: &str| text.rsplit_once(name).unwrap().1.split("\n\n").next().unwrap();
    assert!(class("@class onplay.Game").contains("stake number"));
    assert!(!class("@class onplay.Entity").contains("stake"));
    assert!(class("@class onplay.Entity").contains("bids number[]"));
}

#[test]
fn a_packs_own_names_take_the_place_of_built_in_ones_in_lua() {
    let own = "game: {format: 1, extends: tcg}\nvars: {row: text}\n\
               effects: {line: {do: [draw]}, giver: {do: [draw]}}";
    let built_in = ["Ctx:line(from, to)", "@field giver ", "@field row number"];
    let [plain, own] = [PACK, own].map(|text| lua_definitions(&pack(text), Names::Complete));
    assert!(built_in.iter().all(|text| plain.contains(text) && !own.contains(text)), "{own}");
    assert!(own.contains("Ctx:line(recipient)") && own.contains("Ctx:between(from, to)"));
}
