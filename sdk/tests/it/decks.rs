//! Checking a player's deck.

use onplay::{ErrorKind, Loader, Rules, Setup};
use serde_json::json;

use crate::support::repository;

const CARDS: &str = "
game: {format: 1, name: Classes, extends: tcg}
vars:
  class: {one_of: [neutral, mage, priest], default: neutral}
cards:
  pup: {type: character, stats: {cost: 1, hp: 2}}
  wall: {type: character, stats: {cost: 2, hp: 5}, statuses: [taunt]}
  dragon: {type: character, tags: [legend], stats: {cost: 9, hp: 9}}
  frog: {type: character, tags: [token], stats: {hp: 1}}
  bolt: {type: spell, stats: {cost: 1, class: mage}}
  mend: {type: spell, stats: {cost: 1, class: priest}}
  wizard: {type: character, tags: [hero], stats: {hp: 30, class: mage}}
";

fn load(rules: &str) -> onplay::Result<Rules> {
    Loader::new().load_text(&format!("{CARDS}deck_rules:\n{rules}"))
}

/// Each as `RULE [CARDS]: MESSAGE`.
fn broken(rules: &Rules, list: &[(&str, i64)]) -> Vec<String> {
    let broken = rules.check_deck(list.iter().copied()).unwrap();
    broken
        .iter()
        .map(|it| format!("{} [{}]: {}", it.rule, it.cards.join(" "), it.message))
        .collect()
}

#[test]
fn every_broken_rule_is_told_in_generated_words() {
    let rules = load(
        "
  size: {min: 6, max: 6}
  copies: if it is legend then 1 else 2
  tokens: {each: it is not token}
  spells: {only: it is spell, size: {max: 1}}
  guards: {only: it has taunt, size: {min: 1}}
  budget: {test: 'sum(cards, it.cost) <= 20'}
",
    )
    .unwrap();
    assert_eq!(
        broken(&rules, &[("pup", 2), ("wall", 2), ("bolt", 1), ("dragon", 1), ("frog", 0)]),
        [""; 0]
    );
    assert_eq!(
        broken(
            &rules,
            &[("pup", 2), ("dragon", 2), ("frog", 1), ("bolt", 1), ("mend", 1), ("pup", 1)]
        ),
        [
            "size []: A deck must have 6 cards, and this one has 8",
            "copies [pup]: A deck may have at most 2 copies of Pup, and this one has 3",
            "copies [dragon]: A deck may have only 1 copy of Dragon, and this one has 2",
            "tokens [frog]: Frog cannot be in this deck: it is a token",
            "spells [bolt mend]: A deck may have at most 1 spell, and this one has 2",
            "guards []: A deck must have at least 1 card with Taunt, and this one has 0",
            "budget []: This deck is not allowed: the total cost of the deck's cards is more than 20",
        ]
    );
}

#[test]
fn rules_may_turn_on_the_hero() {
    let rules = load(
        "
  hero: {only: it is hero, size: 1, text: Pick one hero}
  size:
    only: it is not hero
    size: {min: 2, max: 'count(cards where it is hero) + 2'}
    text: You have $count card(s), and need $min to $max
  class:
    each: it.class == neutral or any(cards where hero -> hero is hero and hero.class == it.class)
    text: $card is for a ${card.class}
",
    )
    .unwrap();
    assert_eq!(broken(&rules, &[("wizard", 1), ("bolt", 2), ("pup", 1)]), [""; 0]);
    assert_eq!(
        broken(&rules, &[("wizard", 1), ("mend", 1)]),
        ["size []: You have 1 card, and need 2 to 3", "class [mend]: Mend is for a priest"]
    );
    assert_eq!(broken(&rules, &[("pup", 2)]), ["hero []: Pick one hero"]);
}

#[test]
fn a_child_pack_changes_replaces_and_removes_rules() {
    let parent = format!(
        "{CARDS}deck_rules:\n  size: {{size: 3, text: It takes $max}}\n  copies: {{copies: 1}}\n  tokens: {{each: it is not token}}"
    );
    let child = "deck_rules: {size: {extends: size, size: 4}, copies: {each: it is not pup}, tokens: {removed: true}}";
    let rules = Loader::new().patch(child).load_text(&parent).unwrap();
    assert_eq!(
        broken(&rules, &[("frog", 2), ("pup", 1)]),
        ["size []: It takes 4", "copies [pup]: Pup cannot be in this deck: it is a Pup"]
    );
}

#[test]
fn a_list_that_makes_no_sense_is_answered_as_data() {
    let rules = load("  size: {size: 3}").unwrap();
    assert_eq!(
        broken(&rules, &[("dragn", 3), ("pup", -1), ("wall", i64::MAX), ("", 0)]),
        [
            "@unknown_card [dragn]: There is no card `dragn`; did you mean `dragon`?",
            "@count [pup]: A deck cannot have -1 copies of Pup",
            "@count [wall]: A deck cannot have 9223372036854775807 copies of Wall",
            "@unknown_card []: There is no card ``",
        ]
    );
    assert_eq!(
        broken(&rules, &[("pup", 1_000), ("wall", 1)]),
        ["@count []: No deck can have more than 1000 cards, and this one has 1001"]
    );
    assert_eq!(broken(&rules, &[("pup", 1); 1_000]).len(), 1);
    let endless = || std::iter::repeat(("pup", 1));
    assert_eq!(rules.check_deck(endless()).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(
        Setup::new().set_deck("p1", "deck", endless()).unwrap_err().kind(),
        ErrorKind::Limit
    );
    let failing = load("  ratio: {test: 10 // count(cards) > 0}").unwrap();
    assert_eq!(failing.check_deck([("pup", 0)]).unwrap_err().kind(), ErrorKind::Arithmetic);
}

#[test]
fn a_list_goes_into_a_match_as_ids_and_counts_alone() {
    let rules = load("  size: {size: 30}").unwrap();
    let mut setup = Setup::new();
    setup.set_deck("p1", "deck", [("pup", 9), ("wall", 1)]).unwrap();
    assert_eq!(
        setup.get("p1", "deck").unwrap(),
        json!([{"card": "pup", "count": 9}, {"card": "wall", "count": 1}])
    );
    // The rules are the host's to enforce, so a game starts without them.
    assert_eq!(rules.start(&setup, 1).unwrap().evaluate("count(p1.deck + p1.hand)").unwrap(), 10);
    setup.set_deck("p1", "deck", [("{card: pup, attack: 99}", 1)]).unwrap();
    assert!(rules.start(&setup, 1).unwrap_err().to_string().contains("unknown card"));
}

#[test]
fn mistakes_in_deck_rules_are_placed() {
    let line = CARDS.lines().count() + 2;
    for (rule, wanted) in [
        ("{size: 30, copies: 2}", "needs just one of"),
        ("{text: Hello}", "needs just one of"),
        ("{sise: 30}", "did you mean `size`?"),
        ("{size: {min: 5, max: 4}}", "no deck can have this size"),
        ("{size: {most: 5}}", "unknown key `most`"),
        ("{size: it.cost}", "nothing is `it` here"),
        ("{each: it is tokn}", "did you mean `token`?"),
        ("{each: it.cost}", "a condition"),
        ("{copies: 'random(1, 2)'}", "random"),
        ("{copies: 2, text: Too many $crad}", "did you mean `card`?"),
        ("{test: true, only: it is spell}", "about the whole list"),
        ("{removed: true}", "no parent pack has this id"),
    ] {
        let error = load(&format!("  rule: {rule}")).unwrap_err();
        let shown = error.to_string();
        assert!(shown.contains(wanted) && shown.contains(&format!(":{line}:")), "{rule}: {shown}");
        assert_eq!(error.problems().len(), 1, "{shown}");
    }
}

#[test]
fn the_decks_of_skirmish_keep_its_rules() {
    let rules = Loader::new().load(repository().join("examples/skirmish/pack")).unwrap();
    let decks = rules.catalog().decks;
    assert_eq!(decks.len(), 3);
    for deck in decks {
        assert_eq!(rules.check_deck(deck.cards.iter().map(|it| (&it.card, it.count))).unwrap(), []);
    }
    assert_eq!(
        broken(&rules, &[("toad", 1), ("spark", 3)]),
        [
            "size []: A deck must have 30 cards, and this one has 4",
            "copies [spark]: A deck may have at most 2 copies of Spark, and this one has 3",
            "no_tokens [toad]: Toad is made by another card, and cannot be in a deck",
            "characters []: A deck must have at least 10 characters, and this one has 1",
        ]
    );
}
