//! Reasons, labels, prompts and live text, in a game that has lanes, numbers and vars of its own.

use onplay::{Game, Handle, Loader, Setup};
use serde_json::json;

use crate::support::{handle, take};

const PACK: &str = r#"
game: {format: 1, name: Harbour}
seats: {p1: {}, p2: {}}
zones: {quay: {in_play: true, lanes: 4, slots: 2}}
vars:
  coins: {default: 2, applies_to: [seat]}
  bids: numbers
  pot: {default: 5, applies_to: [game]}
  fate: {default: 7, applies_to: [game], seen_by: nobody}
targets: {AllSlots: {extends: AllSlots, text: {noun: berth(s), lane: dock(s)}}}
triggers: {Activate: {manual: true}}
card_types: {ship: {}}
cards:
  tug:
    type: ship
    abilities: [{trigger: Activate, limit: {per_turn: 1, by: seat}, effects: [change: {owner.coins: 1}]}]
  dredger:
    type: ship
    abilities:
      - trigger: Activate
        effects:
          - change: {game.pot: count(owner.quay where it.lane == self.lane)}
          - {change: {owner.coins: game.pot}, while: owner.coins < 9}
  barge:
    type: ship
    abilities:
      - trigger: Activate
        effects: [{change: {owner.coins: owner.coins}, while: owner.coins < 9}]
turn: [actions: [bid, sail, ram, work, muse, pass]]
actions:
  pass: {ends_turn: true}
  bid:
    text: Bid $amount coin(s) for ${game.pot}
    params: {amount: "range(0, 3) where it <= owner.coins"}
    reasons: {it <= owner.coins: "You cannot find $amount coin(s), even for ${game.pot}"}
    do: [set: {owner.bids: owner.bids + amount}]
  sail:
    text: Sail $card from dock ${card.lane} to $dest
    params: {card: owner.quay, dest: adjacent(card) where is_empty}
  ram:
    params: {card: owner.quay, target: "opponent.quay where distance(card, it) <= 1"}
  work:
    text: Work $card
    params: {card: owner.quay, ability: "usable(card, Activate)"}
    do: [{use: ability, to: card}]
  muse:
    do:
      - let: {mine: owner.bids}
      - ask: {yes_or_no: "$mine, or ${owner.bids}, for ${game.pot} or ${game.fate}?"}
"#;

fn start() -> Game {
    let rules = Loader::new().load_text(PACK).unwrap();
    let ship = |card, lane| json!({"card": card, "lane": lane});
    let seats = json!({
        "p1": {"quay": [ship("tug", 1), ship("dredger", 1), ship("tug", 3), ship("barge", 4)]},
        "p2": {"quay": [ship("barge", 4)]},
    });
    rules.start(&Setup::from_json(&seats.to_string()).unwrap(), 1).unwrap()
}

fn why_not(game: &Game, action: &str, params: &[(&str, Handle)]) -> Option<String> {
    let params = Vec::from_iter(params.iter().map(|(name, handle)| (*name, handle)));
    game.why_not("p1", action, &params).unwrap().map(|reason| reason.message)
}

#[test]
fn a_reason_can_be_asked_for_a_number() {
    let game = start();
    let bid = |amount: &str| why_not(&game, "bid", &[("amount", amount.into())]);
    assert_eq!(bid("0"), None);
    assert_eq!(bid("3").unwrap(), "You cannot find 3 coins, even for 5");
    assert_eq!(bid("-1").unwrap(), "-1 is not a number from 0 to 3");
    let reason = game.why_not("p1", "bid", &[("amount", &"3".into())]).unwrap().unwrap();
    assert_eq!(reason.rule.unwrap(), "it <= owner.coins");
    let error = game.why_not("p1", "bid", &[("amount", &"lots".into())]).unwrap_err();
    assert_eq!(error.to_string(), "`lots` is no number that `amount` could be");
}

#[test]
fn a_reason_says_where_things_are() {
    let game = start();
    let card = ("card", handle(&game, "p1", "dredger"));
    let far = why_not(&game, "sail", &[card.clone(), ("dest", "p1.quay[6]".into())]);
    assert_eq!(far.unwrap(), "Dock 3, berth 2 is not next to Dredger");
    let barge = game.view("p1").unwrap().zone("p2", "quay").unwrap().cards[0].handle.clone();
    let far = why_not(&game, "ram", &[card, ("target", barge)]);
    assert_eq!(far.unwrap(), "Dredger is more than 1 berth from Barge");
}

#[test]
fn a_limit_by_seat_is_given_as_the_reason() {
    let mut game = start();
    let options = game.decision().unwrap().options;
    game.answer(options.iter().position(|option| option.label.starts_with("Work Tug")).unwrap())
        .unwrap();
    let tug = handle(&game, "p1", "tug");
    let reason = why_not(&game, "work", &[("card", tug)]);
    assert_eq!(reason.unwrap(), "Your cards can do that only once a turn between them");
}

#[test]
fn labels_and_prompts_name_numbers_places_and_the_open_vars_of_the_game() {
    let mut game = start();
    take(&mut game, "Sail Dredger from dock 1 to Dock 2, berth 2");
    take(&mut game, "Bid 1 coin for 5");
    take(&mut game, "Bid 0 coins for 5");
    take(&mut game, "Muse");
    assert_eq!(game.decision().unwrap().prompt, "1 and 0, or 1 and 0, for 5 or ??");
}

#[test]
fn live_text_gives_no_number_that_a_loop_will_change() {
    let game = start();
    let text = |id| game.text("p1", &handle(&game, "p1", id), None).unwrap().card.text;
    assert_eq!(
        text("dredger"),
        "Activate: Increase the pot by 1 for each friendly card in this dock (2 in all). \
         Repeat this as long as you have less than 9 coins: Gain coins equal to the pot."
    );
    assert_eq!(
        text("barge"),
        "Activate: Repeat this as long as you have less than 9 coins: Gain coins equal to your coins."
    );
}
