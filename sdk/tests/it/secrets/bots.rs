//! No bot does better than chance at what its seat cannot know.

use onplay::lab::{self, Bot};
use onplay::protocol::Server;
use onplay::{Game, Loader};
use serde_json::{Value, json};

use super::by_hand::{OPENINGS, after};
use super::secrets;

#[test]
fn every_bot_gives_twins_the_same_answers() {
    for name in ["random", "eager", "nosy", "plain", "scripted", "greedy", "mcts:8"] {
        // Each twin has a bot of its own, since some learn from the first game that they meet.
        let mut bots = [0, 1].map(|_| Bot::new(secrets(), name, 1).unwrap());
        for cards in OPENINGS.iter().rev() {
            let games = after(cards);
            for _ in 0..4 {
                let [one, other] = [0, 1].map(|at| bots[at].choose(&games[at]).unwrap());
                assert_eq!(one, other, "{name} after {cards:?}");
            }
        }
    }
}

#[test]
fn a_hosts_own_bot_gets_the_same_copy_of_twins() {
    for cards in OPENINGS {
        let [one, other] = after(cards).map(|game| {
            let (sender, saves) = std::sync::mpsc::channel();
            let strategy = move |copy: &Game, _| {
                sender.send(copy.save()).unwrap();
                Ok(0.into())
            };
            drop(Bot::of(secrets(), strategy, 1).choose(&game).unwrap());
            saves.try_recv().unwrap()
        });
        assert_eq!(one, other);
        assert!(secrets().restore(&one).is_ok());
    }
}

/// Each match is one guess between two, of another kind of secret.
const SHELL_GAME: &str = "
game: {format: 1, name: Shell Game, max_turns: 1}
seats: {a: {}}
zones: {down: {seen_by: nobody}, up: {}}
card_types: {shell: {}}
stats: {worth: {}}
vars: {kind: {}, lucky: {type: int, private: true}, mark: {type: entity}}
statuses: {blessed: {seen_by: nobody}}
cards: {prize: {type: shell, stats: {worth: 1}}, dud: {type: shell}}
setup:
  - shuffle: down
  - set: {owner.lucky: 'random(1, 2)'}
  - {set: {owner.mark: random(down)}}
  - {add_status: {status: blessed, value: 'random(1, 2)'}, to: owner}
  - {perform: late, if: owner.kind == 7}
turn:
  - {actions: [take], if: owner.kind == 1}
  - {actions: [call], if: owner.kind == 2}
  - {actions: [pray], if: owner.kind == 3}
  - {actions: [track], if: owner.kind == 4}
  - {do: [perform: blind], if: owner.kind == 5}
  - {actions: [toss], if: owner.kind == 6}
abilities:
  blind: {target: Blind, effects: [{win: , to: owner, if: target is prize}]}
  late:
    effects:
      - let: {side: 'random(1, 2)'}
      - {ask: {among: owner.up}, as: coin}
      - {win: , to: owner, if: coin.position == side}
targets: {Blind: {asks: on_resolving, among: owner.down}}
actions:
  take: {params: {card: owner.down}, do: [{win: , to: owner, if: card is prize}, end_actions]}
  track: {params: {card: owner.down}, do: [{win: , to: owner, if: card == owner.mark}, end_actions]}
  call: {params: {card: owner.up}, do: [{win: , to: owner, if: owner.lucky == card.position}, end_actions]}
  pray: {params: {card: owner.up}, do: [{win: , to: owner, if: owner.blessed == card.position}, end_actions]}
  toss: {do: [perform: late, end_actions]}
bots:
  own:
    scores:
      take: card.worth
      track: if card == owner.mark then 1 else 0
      call: if owner.lucky == card.position then 1 else 0
      pray: if owner.blessed == card.position then 1 else 0
    pick: it.worth
  blunt: {scores: {take: card.worth}, pick: it.worth}
matches: {shells: {a: {down: [prize, dud], up: [prize, dud]}}}
";

#[test]
fn no_bot_wins_a_shell_game_more_than_half_the_time() {
    let rules = Loader::new().load_text(SHELL_GAME).unwrap();
    for kind in 1..=7 {
        let mut setup = rules.setup("shells").unwrap();
        setup.set("a", "kind", kind);
        for bot in ["own", "blunt", "greedy", "mcts:8"] {
            let tally = lab::simulate(&rules, &setup, &[bot], 200, 1).unwrap();
            let wins = tally.wins(0);
            assert_eq!(tally.errors(), 0);
            assert!((70..=130).contains(&wins), "{bot} wins {wins} of 200 of kind {kind}");
        }
    }
}

/// The same for two seats. Each bet is on `a` or on `b`, and is judged by the end of the second turn.
const BETS: &str = "
game: {format: 1, name: Bets, max_turns: 2}
seats: {a: {}, b: {}}
zones: {down: {seen_by: nobody}, up: {}, pot: {shared: true, seen_by: nobody}, aside: {shared: true, seen_by: nobody}, mixed: {shared: true, seen_by: owner}}
card_types: {chip: {}}
vars: {kind: {}, code: {private: true}, in_range: bool, bet: entity, worth: {}}
cards: {six: {type: chip, stats: {worth: 6}}, seven: {type: chip, stats: {worth: 7}}}
setup:
  - {do: [shuffle: pot, shuffle: mixed, {move: aside, to: 'pot[1]'}]}
  - set: {owner.code: 'random(6, 7)'}
  - {one_of: [effects: [create: {card: six, zone: down}], effects: [create: {card: seven, zone: down}]], if: owner.kind == 3}
turn:
  - {if: turn == 2, do: [{win: , to: 'seats[1]', if: 'seats[1].bet == owner'}]}
  - {if: turn == 1 and owner.kind == 4, do: [{next_turn: , to: random(seats)}]}
  - {if: turn == 1 and owner.kind < 5, actions: [bet]}
  - {if: turn == 1 and owner.kind == 5, actions: [guess]}
values:
  answer:
    value: >-
      if owner.kind == 1 then aside[1].owner else if owner.kind == 2 then mixed[1].owner
      else if owner.down[1] is six then owner else opponent
actions:
  bet:
    params: {who: seats}
    do: [{win: , if: owner.kind < 4 and who == answer}, {set: {owner.bet: who}, if: owner.kind == 4}, end_actions]
  guess:
    do:
      - set: {owner.in_range: owner.code >= 6 and owner.code <= 7}
      - {ask: {among: owner.up}, as: chip}
      - {win: , if: 'chip[1].worth == owner.code'}
      - end_actions
matches: {bets: {first: a, a: {up: [six, seven], pot: [six], mixed: [six]}, b: {pot: [seven], mixed: [six]}}}
";

#[test]
fn no_bot_knows_an_owner_an_order_a_made_card_the_next_turn_or_more_than_a_range() {
    let rules = Loader::new().load_text(BETS).unwrap();
    for kind in 1..=5 {
        let mut setup = rules.setup("bets").unwrap();
        setup.set("a", "kind", kind);
        for bot in ["greedy", "mcts:8"] {
            let tally = lab::simulate(&rules, &setup, &[bot, "random"], 200, 1).unwrap();
            let wins = tally.wins(0);
            assert_eq!(tally.errors(), 0);
            assert!((70..=130).contains(&wins), "{bot} wins {wins} of 200 of kind {kind}");
        }
    }
}

#[test]
fn a_bot_request_without_a_seed_cannot_be_foreseen() {
    let picks = |request: Value| {
        let picks = (0..24).map(|_| {
            let mut server = Server::new(secrets().clone());
            server.request(json!({"op": "new", "seed": 1}).to_string());
            let reply: Value = serde_json::from_str(&server.request(request.to_string())).unwrap();
            reply["picks"][0].as_u64().unwrap()
        });
        std::collections::BTreeSet::from_iter(picks).len()
    };
    assert!(picks(json!({"op": "bot", "bot": "random"})) > 1);
    assert_eq!(picks(json!({"op": "bot", "bot": "random", "seed": 3})), 1);
}
