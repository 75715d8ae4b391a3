//! The name of a stat or a var agrees with the number before it.

use onplay::{Loader, Setup};

const PACK: &str = "
game: {format: 1, extends: tcg}
stats: {reach: {name: (foot/feet)}}
vars: {charges: {applies_to: [seat]}, gold: {name: coin(s), applies_to: [seat]}}
cards:
  top_up:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - change: {owner.charges: 1}
          - change: {owner.gold: 2}
          - change: {owner.gold: -1}
          - add_stat: {stat: reach, value: 1}
            to: owner
";

#[test]
fn in_rules_text_the_log_and_the_catalog() {
    let rules = Loader::new().load_text(PACK).unwrap();
    let mut game = rules.start_with_events(Setup::new().set("p1", "hand", ["top_up"]), 1).unwrap();
    game.answer(0).unwrap();
    let log = String::from_iter(game.log("p1", 0).unwrap().entries.into_iter().map(|at| at.text));
    for words in [rules.card("top_up").unwrap().text, log] {
        for part in ["1 charge.", "2 coins.", "1 coin.", "1 foot."] {
            assert!(words.contains(part), "no `{part}` in: {words}");
        }
    }
    let gold = rules.catalog().vars.into_iter().find(|var| var.id == "gold").unwrap();
    assert_eq!((gold.name.as_str(), gold.singular.as_deref()), ("coins", Some("coin")));
}
