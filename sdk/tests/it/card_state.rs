//! What views and options say of boards, faces, tags and plain values.

use onplay::{Game, Loader, Setup, Thing};
use serde_json::{Value, json};

use crate::support::take;

fn laid_out(pack: &str, seats: Value) -> Game {
    let loader = Loader::new().patch("setup: []");
    let rules = loader.load(format!("../stdlib/tests/packs/{pack}")).unwrap();
    rules.start_with_events(&Setup::from_json(&seats.to_string()).unwrap(), 1).unwrap()
}

fn cards(game: &Game, viewer: &str, (seat, zone): (&str, &str)) -> Vec<Thing> {
    game.view(viewer).unwrap().zone(seat, zone).unwrap().cards.clone()
}

fn ids(cards: &[Thing]) -> Vec<&str> {
    cards.iter().map(|card| card.id.as_str()).collect()
}

#[test]
fn a_card_on_a_board_has_coordinates() {
    let game = laid_out("boards", json!({"p1": {"front": [{"card": "ant", "lane": 3}]}}));
    let at = cards(&game, "p2", ("p1", "front"))[0].at.unwrap();
    assert_eq!((at.column, at.row), (3, 1));
}

#[test]
fn only_its_owner_is_told_a_cards_face() {
    let seats = json!({"p1": {"board": [{"card": "lion", "face_down": "husk"}]}});
    let game = laid_out("card_state", seats);
    for (viewer, face) in [("p1", Some("lion")), ("p2", None), (onplay::SPECTATOR, None)] {
        let card = &cards(&game, viewer, ("p1", "board"))[0];
        assert_eq!((&*card.id, card.face_down, card.face.as_deref()), ("husk", true, face));
    }
}

#[test]
fn a_card_that_is_looked_at_is_in_that_seats_view_alone() {
    let seats = json!({"p1": {"hand": ["spy"]}, "p2": {"hand": ["pup", "lion"]}});
    let mut game = laid_out("card_state", seats);
    take(&mut game, "Play Spy");
    assert_eq!(ids(&cards(&game, "p1", ("p2", "hand"))), ["pup"]);
    assert!(cards(&game, onplay::SPECTATOR, ("p2", "hand")).is_empty());
}

#[test]
fn a_blind_pick_names_no_card() {
    let seats = json!({"p1": {"hand": ["pickpocket"]}, "p2": {"hand": ["pup", "lion"]}});
    let mut game = laid_out("card_state", seats);
    take(&mut game, "Play Pickpocket");
    let told = json!([game.decision(), game.view("p1").unwrap()]).to_string().to_lowercase();
    assert!(!told.contains("pup") && !told.contains("lion"), "{told}");
    game.answer(1).unwrap();
    assert_eq!(ids(&cards(&game, "p1", ("p1", "hand"))), ["lion"]);
}

#[test]
fn changed_tags_and_switches_are_in_the_view() {
    let seats = json!({"p1": {"board": ["pup", "tamer"]}, "p2": {"board": ["lion"]}});
    let game = laid_out("card_state", seats);
    assert_eq!(json!(cards(&game, "p2", ("p1", "board"))[0].changed_tags), json!({"beast": true}));
    let game =
        laid_out("card_state", json!({"p1": {"board": ["lion"]}, "p2": {"board": ["jailer"]}}));
    assert_eq!(cards(&game, "p2", ("p1", "board"))[0].switched_off, ["*"]);
}

#[test]
fn options_carry_their_numbers_and_words() {
    let mut game = laid_out("plain_values", json!({}));
    let options = game.decision().unwrap().options;
    let bids = Vec::from_iter(options.iter().filter_map(|at| at.numbers.get("amount").copied()));
    assert_eq!(bids, [-1, 0, 1, 2, 3]);
    game.answer(options.iter().position(|at| at.numbers.get("amount") == Some(&3)).unwrap())
        .unwrap();
    take(&mut game, "Name Suit");
    assert_eq!(game.decision().unwrap().options[1].id.as_deref(), Some("clubs"));
    take(&mut game, "Clubs");
    let view = game.view("p2").unwrap();
    assert_eq!(json!(view.vars), json!({"pot": 8, "suit": "clubs"}));
    assert_eq!(view.seats[0].vars["bids"], json!([3]));
}
