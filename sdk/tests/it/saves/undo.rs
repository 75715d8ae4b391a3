use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use onplay::{Answer, ErrorKind, Loader};

use super::{asks, assert_fails, keep, played, position};

const COUNTER: &str = "
game: {format: 1, name: Counter}
seats: {solo: {}}
vars: {total: {}}
actions:
  count: {do: [change: {owner.total: 1}]}
turn: [actions: [count]]
matches: {alone: {}}
";

#[test]
fn undo_goes_back_through_every_decision() {
    for seed in 0..4 {
        let mut games = played(keep(), "duel", seed, 200);
        let mut game = games.pop().unwrap();
        for earlier in games.iter().rev() {
            game.undo().unwrap();
            assert_eq!((game.save(), game.decision()), (earlier.save(), earlier.decision()));
        }
        assert_fails(game.undo(), ErrorKind::Refused, "no answer to take back");
    }
}

#[test]
fn undo_stops_where_a_game_was_restored() {
    let save = position(asks("Give up a card")).save();
    let mut game = keep().restore(&save).unwrap();
    assert!(!game.can_undo());
    game.answer(0).unwrap();
    game.undo().unwrap();
    assert_eq!((game.save(), game.can_undo()), (save, false));
}

#[test]
fn an_id_never_stands_for_two_decisions() {
    let mut game = position(|game| asks("Choose an action")(game) && game.accepts(&[1]));
    game.answer(0).unwrap();
    let abandoned = game.decision().unwrap();
    game.undo().unwrap();
    game.answer(0).unwrap();
    assert_eq!(game.decision().unwrap(), abandoned);
    game.undo().unwrap();
    game.answer(1).unwrap();
    assert_fails(game.answer(Answer::new([0]).to(abandoned.id)), ErrorKind::Stale, "decision");
}

#[test]
fn a_long_game_is_undone_and_dropped() {
    let rules = Loader::new().load_text(COUNTER).unwrap();
    let mut game = rules.start(&rules.setup("alone").unwrap(), 0).unwrap();
    (0..30_000).for_each(|_| game.answer(0).unwrap());
    (0..150).for_each(|_| game.undo().unwrap());
    assert_eq!(game.evaluate("solo.total").unwrap(), 29_850);
}

#[test]
fn a_host_is_told_that_an_undo_or_a_replay_is_not_live() {
    let calls = Arc::new(AtomicU32::new(0));
    let counted = calls.clone();
    let loader = Loader::new().effect("ring", move |call| {
        counted.fetch_add(call.is_live().into(), Ordering::Relaxed);
        Ok(())
    });
    let patch =
        "effects: {ring: {text: Ring., host: ring}}\nsetup: [ring]\nactions: {count: {do: [ring]}}";
    let rules = loader.patch(patch).load_text(COUNTER).unwrap();
    let mut game = rules.start(&rules.setup("alone").unwrap(), 0).unwrap();
    (0..3).for_each(|_| game.answer(0).unwrap());
    game.replay().play(&rules).unwrap().step().unwrap();
    (0..3).for_each(|_| game.undo().unwrap());
    assert_eq!(calls.load(Ordering::Relaxed), 4);
}
