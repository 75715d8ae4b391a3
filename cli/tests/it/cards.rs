//! `onplay cards`.

use serde_json::json;

use crate::support::{folder, onplay_in};

#[test]
fn a_card_shows_the_vars_that_it_prints() {
    let pack = folder(&[(
        "game.yaml",
        "
game: {format: 1, extends: tcg}
vars: {charges: int, odds: decimal, lit: bool, motto: text, unused: int}
cards:
  wand: {type: spell, stats: {cost: 1, Charges: '3', odds: 0.25, lit: yes, motto: Go on}}
",
    )]);
    let cards = onplay_in(pack.path(), ["cards", ".", "--json"]).exits(0).json();
    assert_eq!(cards["cards"][0]["stats"], json!({"cost": 1}));
    let vars = json!({"charges": 3, "odds": 0.25, "lit": true, "motto": "Go on"});
    assert_eq!(cards["cards"][0]["vars"], vars);
    let text = onplay_in(pack.path(), ["cards", "."]).exits(0).stdout;
    assert!(text.contains("spell, cost 1, charges 3, odds 0.25, lit true"), "{text}");
}
