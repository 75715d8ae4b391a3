//! Many cards from one template.

use onplay::{Loader, Rules};
use serde_json::json;

const RULES: &str = "
game: {format: 1, name: Tiles}
seats: {a: {}}
zones: {bag: {}}
card_types: {tile: {}}
stats: {pips: {}, bonus: {}}
turn: [actions: [wait]]
actions: {wait: {ends_turn: true}}
";

const TILES: &str = "
families:
  tiles:
    for_each:
      colour: {red: {bonus: 5, tags: [warm, loud]}, blue: {}}
      pips: range(1, 2)
    card:
      type: tile
      name: $(pips) in $(colour)
      tags: [$(colour), $(colour.tags)]
      stats: {pips: $(pips), bonus: $(colour.bonus)}
";

fn load(more: &str) -> onplay::Result<Rules> {
    Loader::new().load_memory([("game.yaml", RULES), ("tiles.yaml", more)], "")
}

fn ids(rules: &Rules) -> Vec<String> {
    rules.cards().map(|card| card.id).collect()
}

#[test]
fn each_combination_is_a_card_and_all_are_a_deck() {
    let more = "
cards: {blue_2: {extends: blue_2, stats: {bonus: 100}}}
matches: {once: {a: {bag: tiles}}, twice: {a: {bag: [{family: tiles, count: 2}, red_1]}}}";
    let rules = load(&format!("{TILES}{more}")).unwrap();
    assert_eq!(ids(&rules), ["red_1", "red_2", "blue_1", "blue_2"]);
    assert_eq!(rules.cards().nth(1).unwrap().name, "2 in red");
    for (id, sums) in [("once", [6, 110, 2]), ("twice", [13, 225, 5])] {
        let game = rules.start(&rules.setup(id).unwrap(), 0).unwrap();
        let found = ["sum(bag, it.pips)", "sum(bag, it.bonus)", "count(bag where it is loud)"];
        assert_eq!(json!(found.map(|it| game.evaluate(it).unwrap())), json!(sums));
    }
}

#[test]
fn a_patch_narrows_a_family() {
    let patch = "families: {tiles: {extends: tiles, only: {colour: [blue]}}}";
    let files = [("game.yaml", RULES), ("tiles.yaml", TILES)];
    assert_eq!(
        ids(&Loader::new().patch(patch).load_memory(files, "").unwrap()),
        ["blue_1", "blue_2"]
    );
}

#[test]
fn a_mistake_is_named_and_placed() {
    for (right, wrong, said) in [
        ("$(pips) in", "$(pip) in", "did you mean `pips`"),
        ("$(colour.bonus)", "$(colour.bonsu)", "did you mean `bonus`"),
        ("in $(colour)", "in $(colour.bonus)", "`blue_1` has no such value"),
        ("in $(colour)", "in $(colour", "has no `)`"),
        ("range(1, 2)", "range(1)", "two whole numbers"),
        ("range(1, 2)", "range(2, 1)", "`pips` has no values"),
        ("range(1, 2)", "range(1, 200000)", "limit of 250000 cards"),
        ("range(1, 2)", "range(1, 9000000000000)", "limit of 4000000 values"),
        ("    card:", "    id: $(pips)\n    card:", "two cards get the id `1`"),
        ("    card:", "    only: {colour: [rde]}\n    card:", "did you mean `red`"),
        ("type: tile", "type: tlie", "did you mean `tile`"),
    ] {
        let error = load(&TILES.replace(right, wrong)).unwrap_err().to_string();
        assert!(error.contains(said) && error.contains("tiles.yaml:"), "{wrong}: {error}");
    }
}
