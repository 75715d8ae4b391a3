//! A match that lists shared zones beside its seats.

use onplay::{Loader, Rules, Setup};
use serde_json::json;

const PACK: &str = "
game: {format: 1, name: Market}
seats: {ann: {}, bob: {}}
zones:
  market: {shared: true}
  stock: {shared: true, seen_by: nobody}
  first: {shared: true}
  hand: {seen_by: owner}
card_types: {fruit: {}}
cards: {fig: {type: fruit}, plum: {type: fruit}}
decks: {figs: [{card: fig, count: 3}], plums: [plum]}
turn: [{actions: [wait]}]
actions: {wait: {ends_turn: true}}
matches:
  open: {bob: {market: [plum]}, market: figs, stock: plums, first: bob}
  dealt: {stock: figs, ann: {hand: plums}}
";

fn rules() -> Rules {
    Loader::new().load_text(PACK).unwrap()
}

#[test]
fn its_cards_lie_above_those_of_the_seats_and_are_the_first_seats() {
    let rules = rules();
    let game = rules.start(&rules.setup("open").unwrap(), 1).unwrap();
    let holds = "count(market) == 4 and market[3] is fig and market[3].owner == ann
        and market[4].owner == bob and stock[1] is plum";
    assert_eq!(game.evaluate(holds).unwrap(), true);
    // The match's own key comes before a zone of that id.
    assert_eq!(game.asked(), Some("bob"));
}

#[test]
fn a_host_sets_one() {
    let rules = rules();
    let mut setup = rules.setup("open").unwrap();
    setup.set_shared("stock", ["fig", "fig"]);
    assert_eq!(rules.start(&setup, 1).unwrap().evaluate("count(stock)").unwrap(), 2);
}

#[test]
fn a_zone_that_is_not_shared_needs_a_seat() {
    let error = rules().start(Setup::new().set_shared("hand", ["fig"]), 1).unwrap_err();
    assert!(error.to_string().contains("each seat has its own `hand`"), "{error}");
}

#[test]
fn the_catalog_has_them_and_tells_no_hidden_place() {
    let setups = serde_json::to_value(rules().catalog().setups).unwrap();
    assert_eq!(
        setups[0]["piles"],
        json!([
            {"zone": "market", "count": 3, "deck": "figs", "cards": [{"card": "fig", "count": 3}]},
            {"zone": "stock", "count": 1, "deck": "plums", "cards": []},
        ])
    );
    assert_eq!(setups[1]["piles"][0]["deck"], json!(null));
    assert_eq!(setups[1]["seats"][0]["piles"][0]["deck"], json!(null));
}
