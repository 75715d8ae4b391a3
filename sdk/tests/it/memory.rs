//! What a redealt copy keeps of the cards that its seat has seen.

use std::collections::BTreeSet;

use onplay::{Game, Loader, Rules};
use serde_json::{Value, json};

use crate::support::{Dice, repository, shipped, take};

const PACK: &str = "
game: {format: 1, name: Peek}
seats: {a: {}, b: {}}
zones: {deck: {seen_by: nobody, joins: top}, hand: {seen_by: owner}, table: {}}
card_types: {tile: {}}
cards: {red: {type: tile}, green: {type: tile}, blue: {type: tile}, gold: {type: tile}}
turn: [actions: [take_back, put_on_top, mix, draw, wait]]
actions:
  take_back: {do: [{move: hand, to: table}]}
  put_on_top: {do: [{move: deck, to: table}]}
  mix: {do: [{shuffle: deck, to: seats}]}
  draw: {do: [{move: hand, to: 'first(opponent.deck, 1)'}]}
  wait: {ends_turn: true}
matches:
  one: {b: {table: [gold], hand: [red], deck: [green, blue]}}
  other: {b: {table: [gold], hand: [blue], deck: [red, green]}}
";

fn after(id: &str, labels: &[&str]) -> Game {
    let rules = Loader::new().load_text(PACK).unwrap();
    let mut game = rules.start(&rules.setup(id).unwrap(), 1).unwrap();
    labels.iter().for_each(|label| take(&mut game, label));
    game
}

/// Every value that an expression has in a seat's copies.
fn in_copies(game: &Game, seat: &str, expression: &str) -> Value {
    let value = |seed| game.redealt(seat, seed).unwrap().evaluate(expression).unwrap().as_i64();
    json!(BTreeSet::from_iter((0..60).map(value)))
}

#[test]
fn a_card_is_dealt_where_the_seat_saw_it_go() {
    let place = "if any(b.hand where it is gold) then 0 else (b.deck where it is gold)[1].position";
    for (labels, places) in [
        (&["Take Back"][..], json!([0])),
        (&["Take Back", "Wait", "Mix", "Draw", "Wait"], json!([0])),
        (&["Put on Top"], json!([1])),
        (&["Put on Top", "Draw"], json!([0])),
        (&["Put on Top", "Mix"], json!([1, 2, 3])),
        (&["Put on Top", "Mix", "Draw"], json!([0, 1, 2])),
    ] {
        let game = after("one", labels);
        assert_eq!(in_copies(&game, "a", place), places, "{labels:?}");
        let loaded = game.rules().restore(&game.save()).unwrap();
        assert_eq!(in_copies(&loaded, "a", place), places, "{labels:?}, after a save");
        let saves = |game: &Game| {
            Vec::from_iter((0..5).map(|seed| game.redealt("a", seed).unwrap().save()))
        };
        assert_eq!(saves(&game), saves(&after("other", labels)), "{labels:?}");
    }
}

#[test]
fn what_is_taken_back_is_forgotten() {
    let mut game = after("one", &["Put on Top"]);
    assert_eq!(in_copies(&game, "a", "count(b.hand where it is gold)"), json!([0]));
    game.undo().unwrap();
    take(&mut game, "Take Back");
    assert_eq!(in_copies(&game, "a", "count(b.hand where it is gold)"), json!([1]));
}

fn hearts() -> Rules {
    Loader::new().load(repository().join("examples/gallery/hearts")).unwrap()
}

#[test]
fn a_seat_knows_who_holds_the_cards_that_it_passed() {
    let rules = hearts();
    let setup = json!({"deck": "standard_deck", "game": {"passing": "left"}});
    let mut game = rules.start(&serde_json::from_value(setup).unwrap(), 3).unwrap();
    let view = game.view("p1").unwrap();
    let passed = view.zone("p1", "hand").unwrap().cards[..3].iter();
    let tests = Vec::from_iter(passed.map(|card| format!("it is {}", card.id))).join(" or ");
    (0..12).for_each(|_| game.answer(0).unwrap());
    let held = format!("count(p2.hand where {tests})");
    assert_eq!(in_copies(&game, "p1", &held), json!([3]));
    assert_ne!(in_copies(&game, "p3", &held), json!([3]));
}

#[test]
fn a_seat_that_did_not_follow_suit_is_dealt_none_of_it() {
    let rules = hearts();
    let mut game = rules.start(&rules.setup("one_hand").unwrap(), 5).unwrap();
    let mut dice = Dice::new(1);
    let mut voids = Vec::new();
    while voids.len() < 3 {
        let decision = dice.decision(&game).unwrap();
        let led = game.evaluate("trick[1].suit_rank").unwrap();
        let following = format!("count({}.hand where it.suit_rank == {led})", decision.seat);
        if led != 0 && decision.seat != "p1" && game.evaluate(&following).unwrap() == 0 {
            voids.push(following);
        }
        game.answer(dice.answer(&decision)).unwrap();
    }
    assert_eq!(in_copies(&game, "p1", &voids.join(" + ")), json!([0]));
}

/// Whatever a seat remembers must be so in the game that the save holds.
fn assert_true_memories(save: &Value) -> usize {
    let piles = save["start"]["position"]["state"]["piles"].as_array().cloned().unwrap_or_default();
    let name = |pile: &Value| match (pile["zone"].as_str().unwrap(), pile["seat"].as_str()) {
        (zone, Some(seat)) => json!(format!("{zone}/{seat}")),
        (zone, None) => json!(zone),
    };
    let is = |card: &Value, id: &str| {
        [&card["id"], &card["taken_for"], &card["changed"]["face"]].iter().any(|own| *own == id)
    };
    let cards = |pile: &Value| pile["cards"].as_array().cloned().unwrap();
    let mut checked = 0;
    for memory in save["memories"].as_object().into_iter().flat_map(|seats| seats.values()) {
        for known in memory["tracked"].as_array().into_iter().flatten() {
            let card = piles.iter().flat_map(cards).find(|card| card["n"] == known[0]).unwrap();
            assert!(is(&card, known[1].as_str().unwrap()), "{known}: {card}");
        }
        for group in memory["groups"].as_array().into_iter().flatten() {
            let is_among = |pile: &&Value| group["piles"].as_array().unwrap().contains(&name(pile));
            let there = Vec::from_iter(piles.iter().filter(is_among).flat_map(cards));
            for (id, count) in group["cards"].as_object().unwrap().iter().filter(|it| it.0 != "?") {
                let copies = there.iter().filter(|card| is(card, id)).count() as u64;
                assert!(copies >= count.as_u64().unwrap(), "{id} in {group}");
                checked += 1;
            }
        }
    }
    checked
}

#[test]
fn no_seat_remembers_what_is_not_so() {
    let mut checked = 0;
    for pack in shipped() {
        for (seed, id) in (0..).zip(pack.rules.matches().iter().take(2)) {
            println!("{}, {id}", pack.rules.name());
            let mut game = pack.rules.start(&pack.rules.setup(id).unwrap(), seed).unwrap();
            let mut dice = Dice::new(seed);
            for count in 0..240 {
                let Some(decision) = dice.decision(&game) else { break };
                game.answer(dice.answer(&decision)).unwrap();
                if count % 6 == 0 {
                    checked += assert_true_memories(&serde_json::from_str(&game.save()).unwrap());
                }
            }
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn a_question_after_a_sorted_deal_is_redealt() {
    let pack = "
game: {format: 1, name: Bids, modules: [standard_deck]}
seats: {a: {}, b: {}}
turn: [do: [{shuffle: deck}, {deal: 13, to: seats}, {ask: {among: 'range(0, 13)'}}, end_in_draw]]
matches: {once: {deck: standard_deck}}";
    let rules = Loader::new().load_text(pack).unwrap();
    let game = rules.start(&rules.setup("once").unwrap(), 1).unwrap();
    assert!(in_copies(&game, "a", "sum(b.hand, it.rank)").as_array().unwrap().len() > 10);
}
