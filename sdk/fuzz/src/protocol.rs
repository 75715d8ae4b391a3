//! Sends requests to a server. Each gets a reply, and one that fails changes nothing.
//!
//! An input is a pack's name, and then one request a line. `"SAVED"` stands for the last save,
//! and `"RECORDED"` for the default game's replay.

use std::sync::LazyLock;

use onplay::protocol::Server;
use onplay::{Game, Rules, SPECTATOR};
use serde_json::{Value, json};

use crate::dice::Dice;
use crate::repository::{PACKS, pack_named};

const GAMES: [&str; 2] = ["", "other"];
const MOST_REQUESTS: usize = 24;
/// They think for longer than the fuzzer waits.
const SEARCHING_BOTS: [&str; 2] = ["greedy", "mcts"];

pub fn prepare() {
    LazyLock::force(&PACKS);
}

pub fn run(input: &[u8]) {
    let mut lines = input.split(|byte| *byte == b'\n');
    let name = String::from_utf8_lossy(lines.next().unwrap_or_default());
    let mut server = Server::new(pack_named(&name).clone());
    let mut saved = Value::Null;
    for line in lines.take(MOST_REQUESTS) {
        let mut request = serde_json::from_slice(line).unwrap_or(Value::Null);
        if SEARCHING_BOTS.iter().any(|bot| request["bot"] == *bot) {
            continue;
        }
        let copies = |server: &Server| GAMES.map(|id| server.copy_of(id));
        let before = copies(&server);
        let reply = if request["save"] == "SAVED" {
            request["save"] = saved.clone();
            server.request(request.to_string())
        } else if request["replay"] == "RECORDED" {
            request["replay"] = server.game().map(|game| game.replay().to_string()).into();
            server.request(request.to_string())
        } else {
            server.request(line)
        };
        let mut reply: Value = reply.parse().unwrap();
        if !reply["ok"].as_bool().unwrap() {
            let saves = |games: [Option<Game>; 2]| games.map(|game| game.as_ref().map(Game::save));
            assert_eq!(saves(copies(&server)), saves(before), "{reply}");
        } else if reply["save"].is_string() {
            saved = reply["save"].take();
        }
    }
}

/// A conversation in which most requests are sound.
fn conversation(rules: &Rules, seed: u64) -> String {
    let mut dice = Dice::new(seed);
    let id = *dice.pick(&rules.matches()).unwrap();
    let setup = if seed.is_multiple_of(2) { json!(id) } else { json!(rules.setup(id).unwrap()) };
    let mut request = json!({"op": "new", "match": setup, "seed": seed});
    let mut server = Server::new(rules.clone());
    let mut lines = vec![rules.name().to_owned()];
    for _ in 0..8 {
        server.request(request.to_string());
        lines.push(request.to_string());
        let Some(decision) = server.game().and_then(Game::decision) else { break };
        let answer = dice.answer(&decision);
        let (seat, picks) = (&decision.seat, answer.picks());
        let option = picks.first().map(|pick| json!(decision.options[*pick])).unwrap_or_default();
        request = match dice.below(34) {
            0 => json!({"op": "view", "as": seat}),
            1 => json!({"op": "events", "seat": seat, "since": 0}),
            2 => json!({"op": "preview", "picks": picks, "as": seat}),
            3 => json!({"op": "why_not", "action": "play", "card": "#2", "target": seat}),
            4 => json!({"op": "bot", "bot": "eager", "seed": 1}),
            5 | 6 => json!({"op": "save"}),
            7 => json!({"op": "load", "save": "SAVED"}),
            8 => json!({"op": "undo"}),
            9 => json!({"op": dice.pick(&["status", "replay", "catalog"])}),
            10 if lines.len() > 4 => json!({"op": "concede", "seat": seat}),
            11 => json!({"op": "answer", "picks": picks, "slot": option["slots"][0], "as": seat}),
            12 => json!({"op": "accepts", "picks": picks, "as": seat, "request_id": 1}),
            13 => json!({"op": "evaluate", "expression": format!("{seat}.hp")}),
            14 => json!({"op": "clone", "to": dice.pick(&GAMES)}),
            15 => json!({"op": "redealt", "seat": seat, "seed": 1, "to": dice.pick(&GAMES)}),
            16 => json!({"op": "play_replay", "replay": "RECORDED", "steps": 1}),
            17 => {
                json!({"op": dice.pick(&["step", "games", "setup", "warnings", "reload", "migrate"])})
            }
            18 => json!({"op": dice.pick(&["status", "close"]), "game": dice.pick(&GAMES)}),
            19 => json!({"op": "check_deck", "deck": [{"card": "cub", "count": 2}]}),
            20 => json!({"op": "text", "thing": "#2", "target": seat, "as": seat}),
            21 => json!({"op": dice.pick(&["texts", "view", "events", "log"]), "as": SPECTATOR}),
            22 => json!({"op": "card_text", "card": "cub"}),
            23 => json!({"op": "status_text", "status": "taunt", "stacks": 2}),
            _ => json!({"op": "answer", "picks": picks}),
        };
    }
    lines.join("\n")
}

pub fn seeds() -> Vec<String> {
    PACKS.iter().flat_map(|rules| (0..16).map(|seed| conversation(rules, seed))).collect()
}
