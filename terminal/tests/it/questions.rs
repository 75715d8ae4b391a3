//! Numbers, words and blind picks, and what is no longer as printed on a card.

use onplay::{Game, Loader};

use crate::{press, shows, type_in};

/// The options are: 1 bid, 2 wager, 3 name, 4 dare, 5 pinch, 6 meddle, 7 rest.
const PACK: &str = "
game: {format: 1, name: Fair, max_turns: 2}
seats: {p1: {}, p2: {}}
zones: {hand: {seen_by: owner}, table: {in_play: true}}
vars:
  pot: {applies_to: [game]}
  suit: {type: {one_of: [no_suit, hearts, spades]}, applies_to: [game]}
  bids: {type: numbers, applies_to: [seat]}
tags: {beast: {}, bird: {}}
card_types: {unit: {}}
cards: {ant: {type: unit, tags: [beast]}, owl: {type: unit}, elk: {type: unit}}
turn: [actions: [bid, wager, name, dare, pinch, meddle, rest]]
actions:
  bid: {params: {amount: 'range(-1, 3)'}, do: [set: {owner.bids: owner.bids + amount}]}
  wager: {do: [{ask: {among: 'range(0, 40)'}, as: amount}, set: {game.pot: amount}]}
  name: {do: [{ask: {one_of: [hearts, spades]}, as: named}, set: {game.suit: named}]}
  dare: {do: [{ask: {yes_or_no: 'Dare you?'}, as: dares}, {set: {game.pot: 99}, if: dares}]}
  pinch: {do: [{ask: {among: opponent.hand, blind: true}, as: loot}, {look_at: , to: loot}]}
  meddle:
    do: [{add_tag: bird, to: owner.table}, {remove_tag: beast, to: owner.table}, {switch_off: , to: owner.table}]
  rest: {ends_turn: true}
matches: {fair: {p1: {table: [ant]}, p2: {hand: [owl, elk]}}}
";

fn fair() -> Game {
    let rules = Loader::new().load_text(PACK).unwrap();
    rules.start_with_events(&rules.setup("fair").unwrap(), 1).unwrap()
}

fn after(keys: &str) -> String {
    press(&mut fair(), &mut (), keys).pop().unwrap()
}

#[test]
fn digits_are_the_number_and_not_its_place_in_the_list() {
    shows(&after("121-110"), &["bids 2, -1, 0"]);
    shows(&after("237"), &["Fair  pot 37"]);
    shows(&after("23"), &["›  3", "type the number"]);
    shows(&after("23\n"), &["Fair  pot 3 "]);
}

#[test]
fn yes_and_no_have_keys() {
    shows(&after("4y"), &["pot 99"]);
    let screen = after("4n");
    assert!(screen.contains("Choose an action") && !screen.contains("pot"), "{screen}");
}

#[test]
fn plain_lines_take_numbers_and_words_as_they_are() {
    let text = type_in(&mut fair(), "2\n41\n0\n2\n17\n3\nSpades\n4\ny\n");
    shows(
        &text,
        &["From 0 to 40.", "`41` is not one of the numbers.", "pot 17, suit spades", "pot 99"],
    );
}

#[test]
fn a_blind_pick_names_no_card_and_one_that_is_looked_at_stays_in_sight() {
    let screens = press(&mut fair(), &mut (), "52");
    assert!(!screens[1].contains("Owl") && !screens[1].contains("Elk"), "{}", screens[1]);
    assert_eq!(screens[1].matches("a hidden card").count(), 2);
    let seen = ["Owl", "Elk"].map(|name| screens[2].contains(&format!("hand 2 ({name})")));
    assert_ne!(seen[0], seen[1], "{}", screens[2]);
}

#[test]
fn a_card_shows_its_changed_tags_and_that_its_abilities_are_off() {
    shows(&after("6l"), &["Ant: -beast, +bird, abilities off."]);
}
