//! What a host adds to a pack, and reads from it.

use onplay::host::Value;
use onplay::{ErrorKind, Game, Loader, Rules, Setup, Status};
use serde_json::json;

use crate::support::{laid_out, option, table, take};

const TABLE: &str = "tests/fixtures/table";

#[test]
fn rules_games_and_servers_cross_threads() {
    fn is_shared<T: Send + Sync + 'static>() {}
    let _ = [
        is_shared::<Rules>,
        is_shared::<Game>,
        is_shared::<Loader>,
        is_shared::<onplay::protocol::Server>,
    ];
    let mut game = table().start(&table().setup("duel").unwrap(), 1).unwrap();
    take(&mut game, "Play Seek");
    let before = game.decision();
    let mut copy = game.clone();
    let played = std::thread::spawn(move || copy.answer(0).map(|()| copy)).join().unwrap().unwrap();
    assert_eq!(game.decision(), before);
    game.answer(0).unwrap();
    assert_eq!(game.status(), played.status());
}

#[test]
fn a_host_function_reads_asks_and_acts() {
    let patch = "
effects: {smite: {host: smite, params: {value: int}, text: Smite}}
conditions: {is_favoured: {host: is_favoured, text: favoured}}
values: {blessing: {host: blessing, type: int, text: the blessing}}
cards:
  prayer:
    type: spell
    abilities:
      - {trigger: OnPlay, target: seats, target_conditions: [is_favoured], effects: [{smite: blessing}]}
";
    let missing = Loader::new().patch(patch).load(TABLE).unwrap_err();
    assert_eq!((missing.kind(), missing.problems().len()), (ErrorKind::Pack, 3));
    let loader = Loader::new()
        .patch(patch)
        .value("blessing", |_| Ok(Value::Int(4)))
        .condition("is_favoured", |call| {
            let seat = call.target()?;
            Ok(call.int(&seat, "hp")? == 7)
        })
        .effect("smite", |call| {
            let (seat, board, amount) = (call.target()?, call.zone("board")?, call.arg("value")?);
            let victim = call.choose(&seat, &board, "Smite whom?")?;
            call.effect("damage", victim, amount).map(drop)
        });
    let mut setup = Setup::new();
    setup.set("p1", "hand", ["prayer"]).set("p2", "hp", 7).set("p2", "board", ["pup", "ogre"]);
    let mut game = loader.load(TABLE).unwrap().start(&setup, 0).unwrap();
    take(&mut game, "Play Prayer");
    let decision = game.decision().unwrap();
    assert_eq!((&*decision.seat, &*decision.prompt), ("p2", "Smite whom?"));
    take(&mut game, "Ogre");
    assert_eq!(game.evaluate("sum(p2.board, it.hp)").unwrap(), 4);
}

#[test]
fn a_function_in_any_language_asks_blindly_and_reads_the_board_and_the_game() {
    let patch = "
vars: {span: {applies_to: [game]}}
effects: {gamble: {host: gamble, text: Gamble}}
cards: {dare: {type: spell, abilities: [{trigger: OnPlay, effects: [gamble]}]}}
";
    let loader = Loader::new().patch(patch).effect("gamble", |call| {
        let mut call = onplay::protocol::JsonCall::new(call);
        let mut ask = |request: serde_json::Value| {
            let reply = call.request(request.to_string().as_bytes());
            reply.parse::<serde_json::Value>().unwrap()["value"].take()
        };
        let [seat, other, game] =
            ["acting", "opponent", "game"].map(|name| ask(json!({"op": "role", "name": name})));
        let board = ask(json!({"op": "zone", "name": "board"}));
        let span = ask(json!({"op": "function", "name": "distance", "args": board}));
        ask(json!({"op": "set", "of": game, "name": "span", "value": span}));
        if ask(json!({"op": "yes_or_no", "seat": seat, "prompt": "Dare?"})) == true {
            let hand = ask(json!({"op": "field", "of": other, "name": "hand"}));
            let card = ask(json!({"op": "choose", "seat": seat, "among": hand, "blind": true}));
            ask(json!({"op": "effect", "name": "move", "to": card, "args": "discard"}));
        }
        call.finish().map(drop)
    });
    let seats = json!({
        "p1": {"hand": ["dare"], "board": ["pup", {"card": "pup", "slot": 4}]},
        "p2": {"hand": ["ogre"]},
    });
    let setup = Setup::from_json(&seats.to_string()).unwrap();
    let mut game = loader.load(TABLE).unwrap().start(&setup, 0).unwrap();
    take(&mut game, "Play Dare");
    take(&mut game, "Yes");
    assert!(!json!(game.decision()).to_string().contains("Ogre"));
    game.answer(0).unwrap();
    assert_eq!(game.evaluate("game.span + 10 * count(p2.discard)").unwrap(), 13);
}

#[test]
fn only_the_hosts_own_answer_is_live() {
    let patch = "
effects: {unlock: {host: unlock, text: Unlock a trophy}}
cards:
  seek: {extends: seek, abilities: [{trigger: OnPlay, effects: [unlock, {ask: {among: seats}}]}]}
";
    let (sender, calls) = std::sync::mpsc::channel();
    let loader = Loader::new().patch(patch).effect("unlock", move |call| {
        sender.send(call.is_live()).unwrap();
        Ok(())
    });
    let rules = loader.load(TABLE).unwrap();
    let mut game = rules.start(&rules.setup("duel").unwrap(), 0).unwrap();
    game.preview(option(&game, "Play Seek")).unwrap();
    take(&mut game, "Play Seek");
    rules.restore(&game.save()).unwrap();
    let calls = Vec::from_iter(calls.try_iter());
    let (previewed, later) = calls.split_at(calls.len() - 2);
    assert!(!previewed.is_empty() && !previewed.contains(&true));
    assert_eq!(later, [true, false]);
}

#[test]
fn a_patch_adds_and_changes_cards_and_leaves_the_old_rules_alone() {
    let patch = json!({"cards": {
        "dire": {"extends": "pup", "stats": {"attack": 5}},
        "ogre": {"extends": "ogre", "stats": {"cost": 2}},
    }});
    let text = std::fs::read_to_string(format!("{TABLE}/game.yaml")).unwrap();
    let loader = Loader::new().patch(patch.to_string());
    for rules in [loader.load(TABLE).unwrap(), loader.load_text(&text).unwrap()] {
        let dire = rules.card("dire").unwrap();
        assert_eq!(
            (dire.stats["attack"], dire.stats["hp"], dire.meta),
            (5, 2, json!({"art": "pup.png"}))
        );
        assert_eq!(rules.card("ogre").unwrap().stats["cost"], 2);
    }
    assert_eq!((table().card("dire"), table().card("ogre").unwrap().stats["cost"]), (None, 6));
    let wrong = Loader::new().patch("cards:\n  imp: {type: spel}").load(TABLE).unwrap_err();
    assert_eq!((&*wrong.problems()[0].file, wrong.problems()[0].line), ("<patch 1>/patch.yaml", 2));
}

#[test]
fn a_host_hands_over_scripts_and_data() {
    let yaml = "
game: {format: 1, extends: tcg}
data: {prices: prices.json}
values: {price: {lua: shop.price, type: int}}";
    let lua = "return {price = function(ctx) return ctx:data('prices').pup end}";
    let loader = Loader::new().data("prices", r#"{"pup": 12}"#);
    let rules = loader.load_memory([("shop.yaml", yaml), ("scripts/shop.lua", lua)], "").unwrap();
    assert_eq!(rules.start(&Setup::new(), 0).unwrap().evaluate("price").unwrap(), 12);
}

#[test]
fn a_run_carries_its_deck_and_health_into_the_next_game() {
    let mut game = laid_out(json!({"p1": {"hand": ["zap", "pup"], "deck": ["ogre"]}}), 0);
    take(&mut game, "Play Zap → Player 1");
    let mut setup = table().setup("duel").unwrap();
    setup.set("p1", "hp", game.evaluate("p1.hp").unwrap()).set_first("p2");
    setup.set("p1", "deck", game.evaluate("p1.hand + p1.discard").unwrap());
    let next = table().start(&setup, 0).unwrap();
    assert_eq!((next.asked(), next.evaluate("p1.hp").unwrap()), (Some("p2"), json!(28)));
    assert_eq!(next.evaluate("p1.deck").unwrap(), json!(["pup", "ogre", "zap"]));
}

#[test]
fn a_wrong_name_gets_the_nearest_one() {
    let game = laid_out(json!({}), 0);
    let setup = Setup::from_json(r#"{"p1": {"deck": ["pupp"]}}"#).unwrap();
    let errors = [
        (table().setup("dual").unwrap_err(), "`duel`"),
        (table().start(&setup, 0).unwrap_err(), "`pup`"),
        (game.view("P1").unwrap_err(), "`p1`"),
        (game.evaluate("p1.manna").unwrap_err(), "`mana`"),
    ];
    errors.iter().for_each(|(error, name)| assert!(error.to_string().contains(name), "{error}"));
}

#[test]
fn an_answer_that_fails_changes_nothing() {
    let mut game = laid_out(json!({"p1": {"board": ["pup"]}, "p2": {"secrets": ["curse"]}}), 0);
    let facts = |game: &Game| {
        (game.save(), game.view("p1").unwrap(), game.events("p1", 0).unwrap().to_vec())
    };
    let before = facts(&game);
    let error = game.answer(option(&game, "Attack with Pup → Player 2")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Arithmetic);
    assert!(error.to_string().contains("`curse`"), "{error}");
    assert_eq!(facts(&game), before);
}

#[test]
fn a_seat_may_concede_in_the_middle_of_anothers_question() {
    let mut game = table().start_with_events(&table().setup("duel").unwrap(), 0).unwrap();
    take(&mut game, "Play Seek");
    game.concede("p2").unwrap();
    assert!(matches!(game.status(), Status::Over(outcome) if outcome.winners == ["p1"]));
    assert_eq!(
        json!(game.events("p2", 0).unwrap().last())["outcome"],
        json!({"winners": ["p1"], "losers": ["p2"], "draw": false, "reason": {
            "cause": "conceded", "message": "Player 2 has conceded.", "seats": ["p2"],
        }})
    );
    assert_eq!(game.concede("p1").unwrap_err().kind(), ErrorKind::Refused);
}

#[cfg(feature = "lab")]
#[test]
fn bots_play_for_a_host() {
    use onplay::lab::{Bot, simulate};
    let setup = table().setup("duel").unwrap();
    let (mut game, mut bot) =
        (table().start(&setup, 0).unwrap(), Bot::new(table(), "eager", 0).unwrap());
    while game.asked().is_some() {
        game.answer(bot.choose(&game).unwrap()).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winners.len(), 1);
    let tally = simulate(table(), &setup, &["random"], 50, 1).unwrap();
    assert_eq!(tally.wins(0) + tally.wins(1) + tally.draws(), tally.games());
    assert_eq!((tally.games(), tally.wins(2), tally.win_rate(2)), (50, 0, None));
    assert_eq!(Bot::new(table(), "eagre", 0).unwrap_err().kind(), ErrorKind::Unknown);
}

#[cfg(feature = "lab")]
#[test]
fn a_hosts_own_bot_plays_in_a_simulation() {
    use onplay::lab::simulate_with;
    let setup = table().setup("duel").unwrap();
    let wins = |is_idle: bool| {
        let strategy = move |game: &onplay::Game, _: u64| {
            let decision = game.decision().unwrap();
            assert_eq!(decision.seat, "p2");
            let first = if is_idle { decision.options.len() - decision.min } else { 0 };
            Ok(onplay::Answer::new(first..first + decision.min))
        };
        let tally = simulate_with(table(), &setup, ("p2", strategy), &["random"], 30, 1).unwrap();
        assert_eq!(tally.failures().next(), None);
        tally.wins(1)
    };
    assert!(wins(false) > wins(true));
}

#[test]
fn an_expression_about_an_effect_that_the_pack_never_previews_is_refused() {
    let pack = "game: {format: 1, extends: tcg}\nabilities:\n  zap: {effects: [{damage: 3, to: opponent}]}\n";
    let rules = Loader::new().load_text(pack).unwrap();
    let error = rules.start(&Setup::new(), 0).unwrap().evaluate("uses(zap, damage)").unwrap_err();
    assert!(error.to_string().contains("never asks"), "{error}");
}

#[test]
fn only_a_card_has_a_slot_and_only_a_slot_has_a_card() {
    let pack = "
game: {format: 1, extends: tcg}
setup: []
cards:
  pup: {type: character, stats: {hp: 1}}
matches:
  duel: {p1: {board: [pup], deck: [pup]}}
";
    let rules = onplay::Loader::new().load_text(pack).unwrap();
    let game = rules.start(&rules.setup("duel").unwrap(), 1).unwrap();
    for field in ["slot", "card"] {
        let holders = format!("count((p1.board + p1.slots) where it.{field} != none)");
        assert_eq!(game.evaluate(&holders).unwrap(), 1, "{field}");
    }
}
