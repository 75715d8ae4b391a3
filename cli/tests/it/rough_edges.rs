//! What `check` warns of, though the pack loads.

use crate::support::{Ran, folder, onplay_in};

/// Run inside the pack, with no `PACK`.
fn check(rest: &str) -> Ran {
    let game = format!("game: {{format: 1, name: Odd, extends: tcg}}\n{rest}");
    onplay_in(folder(&[("game.yaml", &game)]).path(), ["check"]).exits(0)
}

#[test]
fn a_tag_that_looks_like_a_slip_gets_a_warning() {
    let cards = "cards:
  pup: {type: spell, tags: [wolf]}
  cub: {type: spell, tags: [wofl]}";
    check(cards).complains("did you mean `wolf`?").complains("game.yaml:4");
    assert_eq!(check(&format!("{cards}\ntags: {{wolf: {{}}, wofl: {{}}}}")).stderr, "");
    assert_eq!(check("cards: {a: {type: spell, tags: [tier1, tier2, cat, bat]}}").stderr, "");
}

#[test]
fn text_that_spells_out_an_expression_gets_a_warning() {
    let ability = "trigger: OnPlay, effects: [{damage: (owner.hp * owner.mana) % (opponent.hp + 1), to: opponent}]";
    check(&format!("cards: {{odd: {{type: spell, abilities: [{{{ability}}}]}}}}"))
        .complains("the text of `odd`")
        .complains("its own `text`");
    let worded =
        format!("cards: {{odd: {{type: spell, abilities: [{{text: Sting., {ability}}}]}}}}");
    assert_eq!(check(&worded).stderr, "");
}
