//! Twins from set-ups that are written out, with other seeds. No rule of theirs shows a secret.

use onplay::{Game, Loader, Setup};
use serde_json::{Value, json};

use super::{assert_same, redealt, secrets, shown, worked_out};
use crate::support::{handle, laid_out, option, take};

/// Two tables on which `p1` holds these cards, and knows the same.
pub fn twins(hand: &[&str]) -> [Game; 2] {
    let one = json!({
        "p1": {"hand": hand, "deck": ["pup", "wolf", "ogre"], "plan": 2, "code": 5, "tally": 9},
        "p2": {
            "hand": ["roller", "plotter", "wolf"], "deck": ["ogre", "blank", "pup"],
            "code": 3, "plan": 1, "hexed": 2, "warded": 1, "tally": 4,
        },
    });
    let other = json!({
        "p2": {
            "deck": ["wolf", "plotter", "roller"], "hand": ["pup", {"card": "ogre", "attack": 9}, "blank"],
            "code": 1, "plan": 6, "tally": 4,
        },
        "p1": {"deck": ["ogre", "pup", "wolf"], "hand": hand, "plan": 2, "tally": 9},
    });
    [(one, 1), (other, 2)].map(|(seats, seed)| {
        secrets().start_with_events(&Setup::from_json(&seats.to_string()).unwrap(), seed).unwrap()
    })
}

/// Twins that have each played these cards, with any answer that `p2` must give.
pub fn after(cards: &[&str]) -> [Game; 2] {
    let mut games = twins(&[cards, &["pup", "recall", "guess"]].concat());
    for (pick, game) in games.iter_mut().enumerate() {
        for card in cards {
            take(game, &format!("Play {}", onplay_engine::spelling::title(card)));
        }
        if game.asked() == Some("p2") {
            game.answer(pick).unwrap();
        }
    }
    games
}

/// What is played first: nothing, what leaves secrets behind, and what stops at a question.
pub const OPENINGS: [&[&str]; 8] = [
    &[],
    &["blank"],
    &["stalk", "fuse"],
    &["blank", "wager"],
    &["seek"],
    &["pilfer"],
    &["seer"],
    &["duel"],
];

#[test]
fn other_secrets_and_seeds_give_the_same_bytes() {
    for cards in OPENINGS {
        println!("after {cards:?}");
        let [one, other] = after(cards).map(|game| {
            let copies = Vec::from_iter((0..3).map(|seed| redealt(&game, "p1", seed).unwrap()));
            assert_ne!(copies[0], copies[1]);
            json!([shown(&game, "p1"), worked_out(&game, "p1", 20), copies])
        });
        assert_same(&one, &other);
    }
}

#[test]
fn the_twins_do_differ_to_the_seat_that_knows_more() {
    let [one, other] = after(&["blank"]).map(|game| redealt(&game, "p2", 0).unwrap());
    assert_ne!(one, other);
    assert!(one.to_string().contains("Roll") && !other.to_string().contains("Roll"));
}

fn previewed(game: &Game, card: &str) -> Value {
    let preview = game.preview(option(game, &format!("Play {card}"))).unwrap();
    let hp = preview.numbers.iter().find(|number| number.id == "hp");
    json!([hp.map_or(0, |hp| hp.from - hp.to), preview.complete])
}

#[test]
fn a_preview_stops_at_a_secret_and_says_so() {
    for card in ["Guess", "Crack", "Foil", "Exploit", "Recall", "Tax", "Hunt"] {
        for mut game in twins(&["blank", &card.to_lowercase()]) {
            take(&mut game, "Play Blank");
            assert_eq!(previewed(&game, card), json!([1, false]), "{card}");
        }
    }
    let [game, _] = after(&["fuse"]);
    assert_eq!(previewed(&game, "Pup"), json!([0, false]), "the fuse keeps a secret size");
}

#[test]
fn a_preview_reads_all_that_its_seat_knows() {
    for (card, damage) in [("Scheme", 3), ("Audit", 5), ("Census", 4), ("Combo", 3)] {
        let [mut game, _] = twins(&["blank", &card.to_lowercase()]);
        take(&mut game, "Play Blank");
        assert_eq!(previewed(&game, card), json!([damage, true]), "{card}");
    }
}

#[test]
fn changes_at_one_moment_come_in_no_order_of_the_deck_list() {
    let [one, other] = [[1, 2], [2, 1]].map(|slots| {
        let board = slots.map(|slot| json!({"card": "pup", "slot": slot}));
        let mut game = laid_out(json!({"p1": {"hand": ["alpha"], "board": board}}), 0);
        take(&mut game, "Play Alpha");
        shown(&game, "p2")
    });
    assert_same(&one, &other);
}

#[test]
fn bookkeeping_is_shown_nowhere() {
    let [game, _] = after(&["blank"]);
    assert!(!shown(&game, "p2").to_string().contains("tally"));
    assert_eq!(game.redealt("p1", 0).unwrap().evaluate("p2.tally + p2.code").unwrap(), 4);
}

#[test]
fn why_not_blames_no_secret() {
    for game in twins(&["pup", "wolf"]) {
        let rule = |card| {
            let reason = game.why_not("p1", "dare", &[("card", &handle(&game, "p1", card))]);
            reason.unwrap().unwrap().rule
        };
        assert_eq!((rule("pup"), rule("wolf").as_deref()), (None, Some("it is pup")));
    }
}

#[test]
fn an_event_that_was_missed_stays_so_after_its_card_shows_and_after_a_load() {
    let [mut game, _] = after(&["blank", "pilfer"]);
    game.answer(0).unwrap();
    assert_eq!(game.evaluate("p2.discard").unwrap(), json!(["roller"]));
    for game in [&game, &secrets().restore(&game.save()).unwrap()] {
        let rolls =
            |seat| game.redealt(seat, 0).unwrap().evaluate("count(this_turn(Roll))").unwrap();
        assert_eq!(
            [rolls("p1"), rolls("p2")],
            [1, 2],
            "only the second came after it was discarded"
        );
    }
}

#[test]
fn a_copy_at_a_question_keeps_what_was_drawn_and_rolled_in_sight() {
    for card in ["loot", "gamble", "seek", "seer", "duel"] {
        for (game, seed) in
            after(&[card]).iter().flat_map(|game| (0..4).map(move |seed| (game, seed)))
        {
            for seat in ["p1", "p2"] {
                let mut copy = game.redealt(seat, seed).unwrap();
                assert_same(&json!(copy.view(seat).unwrap()), &json!(game.view(seat).unwrap()));
                assert_eq!(copy.decision_for(seat).unwrap(), game.decision_for(seat).unwrap());
                let mut loaded = secrets().restore(&copy.save()).unwrap();
                [&mut copy, &mut loaded].into_iter().for_each(|game| game.answer(0).unwrap());
                assert_eq!(copy.save(), loaded.save());
                copy.undo().unwrap();
                assert!(!copy.can_undo());
            }
        }
    }
}

#[test]
fn a_copy_during_set_up_has_neither_the_seed_nor_the_deck_order() {
    let rules = Loader::new().load("tests/fixtures/keep").unwrap();
    let setup = rules.setup("duel").unwrap();
    let start = |seed| rules.start(&setup, seed).unwrap();
    let game = start(987_654_321);
    let seat = game.asked().unwrap();
    let look = |game: &Game| (game.view(seat).unwrap(), game.decision_for(seat).unwrap());
    let twin = (0..).map(start).find(|other| look(other) == look(&game)).unwrap();
    assert_ne!(twin.evaluate("deck + hand").unwrap(), game.evaluate("deck + hand").unwrap());
    assert_same(&redealt(&game, seat, 1).unwrap(), &redealt(&twin, seat, 1).unwrap());
    let mut copy = game.redealt(seat, 1).unwrap();
    copy.answer([0]).unwrap();
    copy.undo().unwrap();
    assert_eq!(look(&copy), look(&game));
}

#[test]
fn an_earlier_releases_save_of_a_copy_at_a_question_opens() {
    let [game, _] = after(&["seek"]);
    let mut save: Value = serde_json::from_str(&game.save()).unwrap();
    save["answers"].as_array_mut().unwrap().push(json!({"seat": "p1", "redeals": 5}));
    let loaded = secrets().restore(&crate::saves::resealed(save)).unwrap();
    assert_eq!(loaded.decision(), game.decision());
}

#[test]
fn a_named_ability_is_as_hidden_as_the_status_that_chains_it() {
    let pack = "
game: {format: 1, extends: tcg}
abilities:
  bite: {target: owner, effects: [damage: 1]}
statuses:
  cursed:
    seen_by: owner
    abilities: [{trigger: EndOfTurn, effects: [gain_mana: 1], chain_abilities: [bite]}]
matches:
  duel: {first: p1, p1: {cursed: 1}}
";
    let rules = Loader::new().load_memory([("game.yaml", pack)], "").unwrap();
    let mut game = rules.start_with_events(&rules.setup("duel").unwrap(), 1).unwrap();
    game.answer(0).unwrap();
    let names_it = |seat| json!(game.events(seat, 0).unwrap()).to_string().contains("\"bite\"");
    assert!(names_it("p1"));
    assert!(!names_it("p2"));
}
