//! A redealt copy keeps the cards of a zone's `stock` apart from the rest.

use std::collections::BTreeSet;

use onplay::Loader;

const PACK: &str = "
game: {format: 1}
seats: {a: {}, b: {}}
zones:
  deck: {seen_by: nobody}
  atlas: {shared: true, seen_by: nobody, stock: places}
  map: {shared: true, in_play: true, stock: places}
card_types: {unit: {}}
cards: {ant: {type: unit}, bee: {type: unit}, cave: {type: unit}, dell: {type: unit}, back: {type: unit}}
setup: [{do: [turn_face_down: {back: back, known: false}, move: map], to: 'atlas[1]'}]
actions: {pass: {ends_turn: true}}
turn: [actions: [pass]]
matches:
  one: {a: {deck: [ant], atlas: [cave, dell]}, b: {deck: [bee]}}
";

#[test]
fn hidden_cards_are_dealt_within_their_stock() {
    let rules = Loader::new().load_text(PACK).unwrap();
    let game = rules.start(&rules.setup("one").unwrap(), 1).unwrap();
    let deal = |seed| {
        let copy = game.redealt("a", seed).unwrap();
        ["a.deck[1].id", "b.deck[1].id", "map[1].face", "atlas[1].id"]
            .map(|card| copy.evaluate(card).unwrap().as_str().unwrap().to_owned())
            .join(" ")
    };
    let deals = BTreeSet::from_iter((0..20).map(deal));
    assert_eq!(Vec::from_iter(deals), ["ant bee cave dell", "ant bee dell cave"]);
}
