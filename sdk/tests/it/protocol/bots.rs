//! When a server's bots are trained, and what their answers depend on.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use onplay::lab::Bots;
use onplay::protocol::Server;
use onplay::{Loader, Rules};
use serde_json::{Value, json};

use super::{Client, ask};
use crate::support::table;

/// With a count of the games that have been set up, which training does thousands of times.
fn counting_deals() -> (Rules, Arc<AtomicUsize>) {
    let pack = "
game: {format: 1, name: Race, max_turns: 4}
seats: {a: {}, b: {}}
vars: {steps: {applies_to: [seat]}}
effects: {count: {text: Count., host: count}}
setup: [count]
actions:
  walk: {do: [{set: {owner.steps: owner.steps + 1}}, end_actions]}
  rest: {do: [end_actions]}
turn: [actions: [walk, rest]]
matches: {even: {}, odd: {a: {steps: 1}}}";
    let deals = Arc::new(AtomicUsize::new(0));
    let counted = deals.clone();
    let loader = Loader::new().effect("count", move |call| {
        counted.fetch_add(usize::from(!call.is_live()), Relaxed);
        Ok(())
    });
    (loader.load_text(pack).unwrap(), deals)
}

#[test]
fn a_match_is_learnt_once_and_never_for_a_refused_request() {
    let (rules, deals) = counting_deals();
    let mut client = Client::new(&rules);
    for (game, id) in [("", "even"), ("same", "even"), ("over", "even"), ("other", "odd")] {
        client.ok(json!({"op": "new", "game": game, "match": id}));
    }
    client.ok(json!({"op": "concede", "game": "over", "seat": "a"}));
    client.refuses(r#"{"op":"bot","bot":"greedy","id":9}"#, "stale");
    client.refuses(r#"{"op":"bot","bot":"greedy","as":"b"}"#, "forbidden");
    client.refuses(r#"{"op":"bot","bot":"mcts:9","as":"a"}"#, "forbidden");
    client.refuses(r#"{"op":"bot","bot":"greedy","game":"over"}"#, "refused");
    client.refuses(r#"{"op":"bot","bot":"mcts:0"}"#, "unknown");
    client.ok(json!({"op": "bot", "bot": "eager"}));
    assert_eq!(deals.load(Relaxed), 0);

    client.ok(json!({"op": "bot", "bot": "greedy"}));
    assert!(deals.swap(0, Relaxed) > 1000);
    client.ok(json!({"op": "bot", "bot": "mcts:4"}));
    client.ok(json!({"op": "bot", "bot": "greedy", "game": "same"}));
    client.ok(json!({"op": "new", "match": "even"}));
    client.ok(json!({"op": "bot", "bot": "mcts"}));
    // Each game is followed from its start, for what its seats remember.
    assert!(deals.load(Relaxed) < 10);
    client.ok(json!({"op": "bot", "bot": "greedy", "game": "other"}));
    assert!(deals.load(Relaxed) > 1000);
}

#[test]
fn the_bots_of_a_match_share_what_they_learn() {
    let (rules, deals) = counting_deals();
    let setup = rules.setup("even").unwrap();
    let bots = Bots::new(&rules, &setup).unwrap();
    let trains = [("greedy", 1), ("mcts", 2)].map(|(name, seed)| {
        let mut game = rules.start(&setup, seed).unwrap();
        game.answer(bots.bot(name, seed).unwrap().choose(&game).unwrap()).unwrap();
        deals.swap(0, Relaxed) > 1
    });
    assert_eq!(trains, [true, false]);
}

#[test]
fn a_bot_plays_a_game_the_same_whichever_game_trained_it() {
    let play = |server: &Server, game: &str, seed: u64| {
        ask(server, json!({"op": "new", "game": game, "seed": seed}));
        for _ in 0..seed {
            ask(server, json!({"op": "bot", "game": game, "bot": "eager", "seed": 1}));
        }
        let bot = json!({"op": "bot", "game": game, "bot": "greedy", "seed": 1});
        Vec::from_iter((0..20).map(|_| ask(server, bot.clone())["picks"].take()))
    };
    let (alone, shared) = (Server::new(table().clone()), Server::new(table().clone()));
    play(&shared, "earlier", 15);
    let picks = play(&alone, "game", 0);
    assert!(picks.iter().all(Value::is_array));
    assert_eq!(play(&shared, "game", 0), picks);
}
