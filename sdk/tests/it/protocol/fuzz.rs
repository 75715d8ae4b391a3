//! Sound, mistyped and damaged requests. `ONPLAY_FUZZ_SECONDS=N` sends them for so long.

use std::time::Instant;

use onplay::protocol::Server;
use onplay::{Loader, SPECTATOR};
use serde_json::{Value, json};

use super::facts;
use crate::support::{Dice, setting, shipped};

const GAMES: [&str; 2] = ["", "other"];

/// A request that is mostly sound, then perhaps with a value or some bytes changed.
fn fuzzed(dice: &mut Dice, server: &Server, rules: &onplay::Rules) -> Vec<u8> {
    let (seats, game) = (rules.seats().collect::<Vec<_>>(), server.game());
    let (seat, decision) = (*dice.pick(&seats), game.and_then(|game| game.decision()));
    let picks = decision.as_ref().map(|decision| dice.answer(decision).picks().to_vec());
    let (card, other) = (format!("#{}", dice.below(20)), format!("#{}", dice.below(20)));
    let cards: Vec<&str> = rules.engine().schema.card_ids().collect();
    let zone = &dice.pick(&rules.engine().schema.zones).id;
    let attr = &dice.pick(&rules.engine().schema.attrs).id;
    let odd = [
        json!(null),
        json!(true),
        json!(-1),
        json!(0),
        json!(2.0),
        json!(1e300),
        json!(u64::MAX),
        json!(i64::MAX),
        json!(i64::MIN),
        json!(""),
        json!("\0é"),
        json!(seat),
        json!(card),
        json!([]),
        json!([0, 0]),
        json!({}),
        json!({"slot": seat}),
        json!(dice.pick(&cards)),
    ];
    let mut request = match dice.below(38) {
        0 => {
            json!({"op": "new", "match": rules.matches().get(dice.below(3)), "seed": dice.below(99)})
        }
        1 => {
            let item =
                json!({"card": dice.pick(&cards), "count": dice.below(4), attr: dice.pick(&odd)});
            json!({"op": "new", "seed": 1, "match": {seat: {zone: [item, dice.pick(&cards)], attr: dice.pick(&odd)}}})
        }
        2 => json!({"op": "load", "save": game.map(|game| game.save())}),
        3 => json!({"op": dice.pick(&["undo", "undo", "save", "replay", "status"])}),
        4 => json!({"op": dice.pick(&["view", "view", "view", "concede"]), "seat": seat}),
        5 => json!({"op": dice.pick(&["events", "log"]), "seat": seat, "since": dice.below(300)}),
        6 | 7 => {
            json!({"op": "why_not", "action": dice.pick(&["play", "attack", "activate"]), "card": card, "target": dice.pick(&[seat, &other])})
        }
        8 | 9 => json!({"op": "preview", "picks": picks}),
        10 => json!({"op": "bot", "bot": dice.pick(&["random", "eager"])}),
        11 => json!({"op": "accepts", "picks": picks}),
        12 => json!({"op": "evaluate", "expression": format!("{seat}.{attr}")}),
        13 => {
            json!({"op": dice.pick(&["games", "close", "setup", "warnings", "step", "step", "migrate"])})
        }
        14 => json!({"op": "clone", "to": dice.pick(&GAMES)}),
        15 => json!({"op": "redealt", "seat": seat, "seed": 1, "to": dice.pick(&GAMES)}),
        16 => {
            let replay = game.map(|game| game.replay().to_string());
            json!({"op": "play_replay", "replay": replay, "steps": dice.below(4)})
        }
        17 => {
            let deck = json!([{"card": dice.pick(&cards), "count": dice.pick(&odd)}]);
            let new = json!({"op": "new", "seed": 1, "decks": {seat: deck}, "deck_zone": zone});
            dice.pick(&[json!({"op": "check_deck", "deck": deck}), new]).clone()
        }
        18 => json!({"op": "text", "seat": seat, "thing": card, "target": other}),
        19 => json!({"op": "texts", "seat": seat}),
        20 => {
            let card = *dice.pick(&cards);
            json!({"op": "reload", "patches": [{"cards": {card: {"extends": card, "stats": {attr: dice.pick(&odd)}}}}]})
        }
        21 => json!({"op": "card_text", "card": dice.pick(&cards)}),
        22 => json!({"op": "status_text", "status": attr, "stacks": dice.pick(&odd)}),
        _ if decision.is_none() => json!({"op": "new", "seed": dice.below(99)}),
        _ => json!({"op": "answer", "picks": picks}),
    };
    match dice.below(8) {
        0 => request["as"] = (*dice.pick(&[seat, seat, SPECTATOR])).into(),
        2 => request["game"] = (*dice.pick(&GAMES)).into(),
        1 => {
            let keys = [
                "op",
                "as",
                "seat",
                "picks",
                "id",
                "slot",
                "params",
                "match",
                "since",
                "save",
                "card",
                "game",
                "request_id",
                "to",
                "steps",
            ];
            request[*dice.pick(&keys)] = dice.pick(&odd).clone();
        }
        _ => {}
    }
    let mut bytes = request.to_string().into_bytes();
    let at = dice.below(bytes.len());
    match dice.below(24) {
        0 => bytes.truncate(at),
        1 => bytes[at] = dice.below(256) as u8,
        2 => bytes.insert(at, *dice.pick(b"0123456789-.e\"[{\\")),
        _ => {}
    }
    bytes
}

#[test]
fn fuzzed_requests_get_a_reply_and_failed_ones_change_nothing() {
    let (seconds, began) = (setting("ONPLAY_FUZZ_SECONDS").unwrap_or(0), Instant::now());
    let (mut accepted, mut refused) = (0, 0);
    for round in (0..).take_while(|&round| round == 0 || began.elapsed().as_secs() < seconds) {
        for (place, pack) in (0..).zip(shipped()) {
            let mut server =
                Server::load(Loader::new().allow_missing_functions(), &pack.path).unwrap();
            let mut dice = Dice::new(round * 100 + place);
            for _ in 0..120 {
                let (request, before) = (fuzzed(&mut dice, &server, &pack.rules), facts(&server));
                let asked = std::panic::AssertUnwindSafe(|| server.request(&request));
                let place =
                    || format!("{}: {}", pack.path.display(), String::from_utf8_lossy(&request));
                let reply =
                    std::panic::catch_unwind(asked).unwrap_or_else(|_| panic!("{}", place()));
                if serde_json::from_str::<Value>(&reply).unwrap()["ok"].as_bool().unwrap() {
                    accepted += 1;
                } else {
                    assert_eq!(facts(&server), before, "{}", place());
                    refused += 1;
                }
            }
        }
    }
    println!("{accepted} requests accepted, {refused} refused");
    assert!(accepted > 30 && refused > 10);
}
