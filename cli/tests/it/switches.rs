//! Where real games disagree, a pack chooses. `stdlib/tests/packs/edges` has pools and resets.

use crate::support::{folder, onplay_in};

const CARDS: &str = "
abilities:
  echo: {trigger_conditions: [owner.hp > 0], effects: [gain_mana], chain_abilities: [echo]}
cards:
  mourner:
    type: character
    stats: {hp: 1}
    abilities: [{trigger: OnDeathOther, effects: [gain_mana]}]
  plague:
    type: spell
    abilities: [{trigger: OnPlay, target: AllCardsBoard, effects: [destroy]}]
  mirror:
    type: spell
    abilities: [{trigger: OnPlay, chain_abilities: [echo]}]
  hoard:
    type: spell
    abilities: [{trigger: OnPlay, effects: [{gain_mana: 1, times: 50}]}]
";

/// `game` is keys of the title page, and `rules` more sections.
fn passes(game: &str, rules: &str, steps: &str) {
    let text = format!(
        "game: {{format: 1, extends: tcg, {game}}}
{rules}
tests:
  it:
    given: {{p1: {{hand: [plague, mirror, hoard], board: [mourner, mourner]}}}}
    steps: [{steps}]"
    );
    let pack = folder(&[("game.yaml", &text), ("cards.yaml", CARDS)]);
    assert_eq!(onplay_in(pack.path(), ["test", ".", "--json"]).exits(0).json()["passed"], 1);
}

#[test]
fn cards_that_leave_together_see_each_other_only_if_the_check_says_so() {
    passes("", "", "play: plague, expect: {p1.mana: 0}");
    let rules = "checks: {deaths: {extends: deaths, see_each_other: true}}";
    passes("", rules, "play: plague, expect: {p1.mana: 2}");
}

#[test]
fn an_endless_loop_is_an_error_or_a_draw() {
    passes("max_steps: 99", "", "fails: {play: mirror}, expect: {over: false, p1.mana: 0}");
    passes(
        "max_steps: 99, endless_loop: draw",
        "",
        "play: mirror, expect: {over: true, winner: none}",
    );
    passes("endless_loop: draw", "", "play: mirror, expect: {over: true, winner: none}");
}

#[test]
fn max_steps_bounds_one_answer_and_max_turns_the_game() {
    passes("max_steps: 60", "", "play: hoard, expect: {p1.mana: 50}");
    passes("max_steps: 40", "", "fails: {play: hoard}");
    let steps = "end_turn, expect: {over: false}, end_turn, expect: {over: true, winner: none}";
    passes("max_turns: 2", "", steps);
}
