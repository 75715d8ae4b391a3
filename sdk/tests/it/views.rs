//! What seats are shown, on tables that are laid out by hand.

use onplay::{Answer, Change, ErrorKind, Event, Game};
use serde_json::{Value, json};

use crate::support::{handle, laid_out, option, take};

/// The events that a seat gets from one option.
fn events_of(game: &mut Game, seat: &str, label: &str) -> Vec<Event> {
    let since = game.events(seat, 0).unwrap().len();
    take(game, label);
    game.events(seat, since).unwrap().to_vec()
}

fn of_kind(events: &[Event], kind: &str) -> Vec<Value> {
    events.iter().map(|event| json!(event)).filter(|event| event["kind"] == kind).collect()
}

#[test]
fn a_view_has_ones_own_hand_and_only_counts_of_the_rest() {
    let seats = json!({"p1": {"hand": ["pup"], "deck": ["zap", "ogre"], "plan": 3}, "p2": {"hand": ["ogre"], "plan": 4}});
    let view = laid_out(seats, 0).view("p1").unwrap();
    let pile = |seat, id| {
        let zone = view.zone(seat, id).unwrap();
        (zone.count, zone.cards.iter().map(|card| card.id.as_str()).collect::<Vec<_>>())
    };
    assert_eq!(pile("p1", "hand"), (2, vec!["pup", "zap"]));
    assert_eq!((pile("p1", "deck"), pile("p2", "hand")), ((1, vec![]), (1, vec![])));
    assert_eq!(view.seats.iter().map(|seat| seat.number("plan")).collect::<Vec<_>>(), [3, 0]);
    assert_eq!(
        json!(view.get("#1")),
        json!({
            "handle": "#1", "id": "pup", "name": "Pup", "type": "character", "owner": "p1",
            "stats": {"attack": 1, "cost": 1, "hp": 2, "max_hp": 2},
            "printed": {"attack": 1, "cost": 1, "hp": 2, "max_hp": 2},
        })
    );
}

#[test]
fn a_card_goes_to_the_slot_that_the_answer_names_and_its_aura_shows() {
    let mut game = laid_out(json!({"p1": {"hand": ["alpha"], "board": ["pup"]}}), 0);
    let (pick, since) = (option(&game, "Play Alpha"), game.events("p2", 0).unwrap().len());
    assert_eq!(game.decision().unwrap().options[pick].slots.len(), 6);
    let taken = game.answer(Answer::from(pick).with("slot", "p1.board[1]".into()));
    assert_eq!(taken.unwrap_err().kind(), ErrorKind::Refused);
    game.answer(Answer::from(pick).with("slot", "p1.board[5]".into())).unwrap();
    let (view, events) = (game.view("p2").unwrap(), game.events("p2", since).unwrap());
    let board = &view.zone("p1", "board").unwrap().cards;
    assert_eq!(board[1].slot, Some("p1.board[5]".into()));
    assert_eq!((board[0].stats["attack"], board[0].printed["attack"]), (2, 1));
    let stats = of_kind(events, "stat");
    assert_eq!(json!([stats[0]["thing"], stats[0]["from"], stats[0]["to"]]), json!(["#1", 1, 2]));
    assert_eq!(of_kind(events, "rearranged"), [] as [Value; 0]);
}

#[test]
fn events_say_what_caused_them() {
    let mut game = laid_out(json!({"p1": {"hand": ["zap"]}, "p2": {"board": ["pup"]}}), 0);
    let (zap, pup) = (handle(&game, "p1", "zap"), handle(&game, "p1", "pup"));
    let events = events_of(&mut game, "p1", "Play Zap → Pup");
    let cause = json!({"source": zap, "ability": "shock"});
    assert_eq!(
        of_kind(&events, "stat")[0],
        json!({"kind": "stat", "thing": pup, "id": "hp", "from": 2, "to": 0, "cause": cause})
    );
    let texts = of_kind(&events, "happened").into_iter().map(|event| event["text"].clone());
    assert!(
        texts.clone().any(|text| text == "Zap deals 2 damage to Pup."),
        "{:?}",
        texts.collect::<Vec<_>>()
    );
    assert_eq!(game.view("p1").unwrap().zone("p2", "discard").unwrap().cards[0].handle, pup);
}

#[test]
fn a_question_shows_hidden_cards_only_to_the_seat_that_it_asks() {
    let mut game = laid_out(json!({"p1": {"hand": ["seek"], "deck": ["zap", "pup", "alpha"]}}), 0);
    take(&mut game, "Play Seek");
    let (decision, view) = (game.decision().unwrap(), game.view("p1").unwrap());
    let offered =
        decision.options.iter().map(|at| &view.get(at.card.as_ref().unwrap()).unwrap().id);
    assert_eq!(offered.collect::<Vec<_>>(), ["alpha", "pup"]);
    take(&mut game, "Pup");
    assert_eq!(game.view("p1").unwrap().revealed, []);
    let told = json!([game.events("p2", 0).unwrap(), game.view("p2").unwrap()]).to_string();
    assert!(told.contains("seek") && !told.contains("pup") && !told.contains("alpha"));
}

#[test]
fn a_blind_pick_is_of_a_place_whatever_lies_there() {
    for hand in [["zap", "alpha"], ["alpha", "zap"]] {
        let mut game = laid_out(json!({"p1": {"hand": ["pilfer"]}, "p2": {"hand": hand}}), 0);
        take(&mut game, "Play Pilfer");
        let (decision, blind) = (game.decision().unwrap(), json!({"label": "a hidden card"}));
        assert_eq!(json!([decision.prompt, decision.options]), json!(["Choose 1", [blind, blind]]));
        game.answer(0).unwrap();
        assert_eq!(game.evaluate("p2.discard").unwrap(), json!([hand[0]]));
    }
}

#[test]
fn a_label_fills_in_whole_names_and_adds_the_rest() {
    let patch = "
actions:
  end_turn: {text: 'Pay $5: $one_more, $one', params: {one: seats, one_more: opponents, third: seats}, do: []}
";
    let rules = onplay::Loader::new().patch(patch).load("tests/fixtures/table").unwrap();
    let mut game = rules.start_with_events(&rules.setup("duel").unwrap(), 0).unwrap();
    let pick = option(&game, "Pay $5: Player 2, Player 1 → Player 2");
    let params = json!(game.decision().unwrap().options[pick].params);
    assert_eq!(params, json!({"one": "p1", "one_more": "p2", "third": "p2"}));
    let paid = of_kind(&events_of(&mut game, "p1", "Play Pup"), "var");
    assert_eq!(paid[0]["cause"], json!({"source": "p1", "ability": "rule/action/play"}));
}

#[test]
fn a_card_that_comes_back_from_a_shuffle_has_a_new_handle() {
    let mut game = laid_out(json!({"p1": {"hand": ["rethink", "pup"]}}), 0);
    assert_eq!(handle(&game, "p1", "pup").as_str(), "#2");
    let events = events_of(&mut game, "p1", "Play Rethink");
    assert_eq!(handle(&game, "p1", "pup").as_str(), "#3");
    assert!(events.iter().any(|event| matches!(event.change, Change::Shuffled { .. })));
}

/// Everything that p1 can get, through a game in which the same things are done in the open.
fn transcript(hidden: Value, deck: Value, seed: u64) -> String {
    let p1 = json!({"hand": ["zap", "gamble", "ogre"], "board": ["pup"], "deck": deck});
    let (mut game, mut seen) = (laid_out(json!({"p1": p1, "p2": hidden}), seed), Vec::new());
    let secret = |game: &Game| {
        game.decision()
            .unwrap()
            .options
            .iter()
            .rposition(|at| matches!(&*at.label, "Play Pitfall" | "Play Bluff"))
    };
    for label in ["Play Zap → Player 2", "End Turn", "Play Pup", "a secret", "End Turn", "End Turn"]
    {
        let (decision, ogre) =
            (game.decision_for("p1").unwrap().unwrap(), handle(&game, "p1", "ogre"));
        let previews: Vec<_> =
            (0..decision.options.len()).map(|at| game.preview(at).unwrap()).collect();
        let reason = game.why_not("p1", "play", &[("card", &ogre)]).unwrap();
        seen.push(json!([game.view("p1").unwrap(), decision, previews, reason]));
        game.answer(if label == "a secret" {
            secret(&game).unwrap()
        } else {
            option(&game, label)
        })
        .unwrap();
    }
    json!([seen, game.events("p1", 0).unwrap()]).to_string()
}

#[test]
fn other_hands_decks_secrets_and_seeds_give_the_same_bytes() {
    let one =
        json!({"hand": ["pup", "lurker", "pitfall"], "deck": ["ogre", "lurker", "zap"], "plan": 1});
    let other =
        json!({"deck": ["seek", "pup", "pup"], "hand": ["bluff", "alpha", "pup"], "plan": 2});
    let first = transcript(one.clone(), json!(["pup", "alpha", "lurker", "zap"]), 1);
    assert_eq!(first, transcript(other, json!(["pup", "alpha", "ogre", "seek"]), 2));
    assert_ne!(first, transcript(one, json!(["pup", "zap", "lurker", "alpha"]), 1));
}

#[test]
fn a_preview_has_numbers_up_to_a_roll() {
    let game = laid_out(json!({"p1": {"hand": ["zap", "gamble"], "deck": ["pup"]}}), 0);
    let numbers = |label| {
        let preview = game.preview(option(&game, label)).unwrap();
        json!([preview.numbers, preview.complete])
    };
    let hit = |to| json!([{"thing": "p2", "id": "hp", "from": 30, "to": to}]);
    assert_eq!(numbers("Play Zap → Player 2"), json!([hit(28), true]));
    assert_eq!(numbers("Play Gamble"), json!([hit(29), false]));
    assert_eq!(game.preview(99).unwrap_err().kind(), ErrorKind::Refused);
}

#[test]
fn why_not_names_the_part_of_the_rule_that_fails() {
    let p1 = json!({"hand": ["ogre", "pup"], "board": ["alpha"]});
    let game = laid_out(json!({"p1": p1, "p2": {"hand": ["zap"]}}), 0);
    let [ogre, pup, alpha] = ["ogre", "pup", "alpha"].map(|id| handle(&game, "p1", id));
    let rule = |action, params: &[_]| {
        game.why_not("p1", action, params).unwrap().map(|at| at.rule.unwrap())
    };
    assert_eq!(rule("play", &[("card", &pup)]), None);
    assert_eq!(rule("play", &[("card", &ogre)]).unwrap(), "it.cost <= owner.mana");
    assert_eq!(rule("play", &[("card", &alpha)]).unwrap(), "card in owner.hand");
    assert_eq!(
        rule("attack", &[("card", &alpha), ("target", &pup)]).unwrap(),
        "target in attackable"
    );
    let early = game.why_not("p2", "end_turn", &[]).unwrap().unwrap();
    assert_eq!(early.message, "It is not your turn");
    let unseen = game.why_not("p2", "play", &[("card", &"#3".into())]);
    assert_eq!(unseen.unwrap_err().kind(), ErrorKind::Unknown);
}

#[test]
fn no_seat_has_the_spectators_name() {
    let pack = "game: {format: 1, extends: tcg}\nseats:\n  '@spectator': {stats: {hp: 3}}";
    let error = onplay::Loader::new().load_text(pack).unwrap_err();
    assert!(error.to_string().contains("rename this seat"), "{error}");
}

#[test]
fn a_seat_sees_which_card_another_picks_from_its_hand() {
    let pack = "
game: {format: 1, extends: tcg}
setup: []
turn: [actions: [steal]]
actions:
  steal:
    do:
      - {ask: {among: opponent.hand}, as: picked}
      - {move: {zone: hand, seat: owner}, to: picked}
cards:
  pup: {type: character, stats: {hp: 1}}
  ox: {type: character, stats: {hp: 2}}
matches:
  duel: {first: p1, p2: {hand: [pup, ox]}}
";
    let rules = onplay::Loader::new().load_text(pack).unwrap();
    let mut game = rules.start_with_events(&rules.setup("duel").unwrap(), 1).unwrap();
    let mut views = ["p1", "p2"].map(|seat| game.view(seat).unwrap());
    game.answer(0).unwrap();
    game.answer(0).unwrap();
    for view in &mut views {
        let events = game.read_events(&view.seat, view.cursor().unwrap()).unwrap();
        events.iter().for_each(|event| view.apply(event));
        assert_eq!(*view, game.view(&view.seat).unwrap());
    }
    assert_eq!(views[1].zone("p2", "hand").unwrap().cards.len(), 1);
}

#[test]
fn a_card_that_a_question_shows_keeps_its_handle_until_something_moves() {
    let pack = "
game: {format: 1, extends: tcg}
setup: []
turn: [actions: [search]]
actions:
  search:
    do:
      - {ask: {among: owner.deck}, as: picked}
      - {change: {owner.max_mana: 1}}
      - {move: hand, to: picked}
cards:
  pup: {type: character, stats: {hp: 1}}
  ox: {type: character, stats: {hp: 2}}
matches:
  duel: {first: p1, p1: {deck: [pup, ox]}}
";
    for loader in [onplay::Loader::new(), onplay::Loader::new().plain()] {
        let rules = loader.load_text(pack).unwrap();
        let mut game = rules.start(&rules.setup("duel").unwrap(), 1).unwrap();
        game.answer(0).unwrap();
        let picked = game.decision().unwrap().options[1].card.clone().unwrap();
        game.answer(1).unwrap();
        assert_eq!(game.view("p1").unwrap().zone("p1", "hand").unwrap().cards[0].handle, picked);
    }
}

#[test]
fn a_card_whose_aura_ends_the_game_in_an_endless_loop_is_in_every_view() {
    let pack = "
game: {format: 1, extends: tcg, endless_loop: draw}
setup: []
cards:
  mirror:
    type: character
    stats: {hp: 1, attack: 1}
    abilities:
      - {trigger: Ongoing, target: Self, effects: [add_stat: {stat: attack, value: self.attack}]}
      - {trigger: Ongoing, target: Self, effects: [{add_stat: {stat: hp, value: 1}, times: 1000000}]}
matches:
  duel: {first: p1, p1: {hand: [mirror], deck: [mirror]}}
";
    let rules = onplay::Loader::new().load_text(pack).unwrap();
    let mut game = rules.start(&rules.setup("duel").unwrap(), 1).unwrap();
    game.answer(0).unwrap();
    assert!(game.outcome().unwrap().draw);
    assert_eq!(game.view("p2").unwrap().zone("p1", "board").unwrap().cards.len(), 1);
}
