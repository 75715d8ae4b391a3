//! When a report counts a card as drawn, played, used and gained.

use serde_json::{Value, json};

use crate::support::{onplay, simulated};

const MARKET: &str = "
game: {format: 1, name: Market}
seats: {p1: {}, p2: {}}
zones:
  stall: {shared: true}
  stock: {shared: true, seen_by: nobody}
  hand: {seen_by: owner}
  pile: {}
  board: {in_play: true}
card_types: {ware: {}}
cards:
  bought: {type: ware}
  unsold: {type: ware}
  dealt: {type: ware}
  made: {type: ware}
  held: {type: ware}
  milled: {type: ware}
  picked: {type: ware}
setup:
  - {move: {zone: hand, seat: opponent}, to: stock where it is dealt}
  - create: {card: made, zone: hand}
  - {move: pile, to: stock}
turn:
  - actions: [buy]
  - actions: [meld]
  - do: [{move: {zone: pile, seat: owner}, to: opponent.hand}, win]
actions:
  buy:
    params: {ware: stall where it is bought}
    do: [{move: {zone: pile, seat: owner}, to: ware}, end_actions]
  meld:
    do:
      - {ask: {among: owner.hand where it is picked, min: 0}, as: cards}
      - {move: board, to: owner.hand where it is picked or it is held}
      - end_actions
bots: {keen: {pick: 1}}
matches:
  once: {stall: [bought, unsold], stock: [dealt, milled], p1: {hand: [held, picked]}}
";

/// Drawn, played, used and gained.
fn counts(cards: &Value, id: &str) -> Value {
    let card = cards.as_array().unwrap().iter().find(|card| card["id"] == id);
    card.map_or(Value::Null, |card| {
        json!(["drawn", "played", "used", "gained"].map(|key| &card[key]))
    })
}

#[test]
fn each_way_of_meeting_a_card_counts_as_what_it_is() {
    let report = simulated(MARKET, "--games 1 --bots keen");
    for (id, wanted) in [
        ("bought", [0, 0, 1, 1]),
        ("unsold", [0, 0, 0, 0]),
        ("dealt", [1, 0, 0, 0]),
        ("made", [1, 0, 0, 0]),
        ("held", [1, 0, 0, 0]),
        ("milled", [0, 0, 0, 0]),
        ("picked", [1, 1, 1, 0]),
    ] {
        assert_eq!(counts(&report["cards"], id), json!(wanted), "{id}");
    }
    let [first, second] = [0, 1].map(|side| &report["by_side"][side]["cards"]);
    assert_eq!([counts(first, "dealt"), counts(first, "unsold")], [Value::Null, Value::Null]);
    assert_eq!(counts(second, "dealt"), json!([1, 0, 0, 0]));
}

#[test]
fn a_pack_may_say_where_cards_are_played_to() {
    let report =
        simulated(&format!("{MARKET}layout: {{played_to: [board]}}"), "--games 1 --bots keen");
    assert_eq!(counts(&report["cards"], "held"), json!([1, 1, 0, 0]));
    assert_eq!(counts(&report["cards"], "picked"), json!([1, 1, 1, 0]));
}

#[test]
fn every_card_of_hearts_is_dealt_played_and_taken_once() {
    let report = onplay("sim examples/gallery/hearts --games 30 --json").exits(0).json();
    let cards = report["cards"].as_array().unwrap();
    assert_eq!(cards.len(), 52);
    assert!(
        cards.iter().all(|card| ["drawn", "played", "gained"].iter().all(|&key| card[key] == 30))
    );
}

#[test]
fn a_supply_is_not_drawn_and_a_buy_is_no_play() {
    let report =
        onplay("sim examples/gallery/dominion --bots money --games 10 --json").exits(0).json();
    assert_eq!(counts(&report["cards"], "witch"), json!([0, 0, 0, 0]));
    let province = counts(&report["cards"], "province");
    assert_eq!([&province[1], &province[3]], [0, 80]);
    assert!(counts(&report["cards"], "copper")[1].as_u64().unwrap() > 500);
}
