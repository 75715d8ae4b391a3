//! From a program to a game.

use std::sync::Arc;

use onplay_engine::Pass;
use onplay_engine::program::Mode;
use onplay_engine::run::{Game, Rules};
use onplay_engine::state::Setup;

use crate::support::load;

fn start(rules: &Arc<Rules>, seed: u64) -> Game {
    Game::start(rules.clone(), &Setup::of_match(rules, "duel").unwrap(), seed).unwrap()
}

/// Plays to the end, and gives the state's digest and the number of options at each decision.
fn play_out(game: &mut Game) -> Vec<(u64, usize)> {
    let mut course = Vec::new();
    loop {
        course.push((game.state().digest(game.rules()), game.choices().len()));
        if game.is_over() {
            return course;
        }
        let pick = course.len() % game.choices().len();
        game.answer([pick].as_slice().into(), None).unwrap();
    }
}

#[test]
fn no_pass_changes_a_game_or_needs_another() {
    let plain = load(Mode::Plain, None);
    for skipped in Pass::ALL.iter().copied().map(Some).chain([None]) {
        let optimized = load(Mode::Optimized, skipped);
        for seed in 0..20 {
            let expected = play_out(&mut start(&plain, seed));
            assert!(expected.len() > 5, "the duel is too short to show much");
            assert_eq!(play_out(&mut start(&optimized, seed)), expected, "without {skipped:?}");
        }
    }
}

#[test]
fn a_copy_goes_on_as_its_original_would() {
    let mut game = start(&load(Mode::Optimized, None), 1);
    game.answer([0].as_slice().into(), None).unwrap();
    let mut copy = game.clone();
    assert_eq!(play_out(&mut copy), play_out(&mut game));
}

#[test]
fn an_answer_that_is_not_on_offer_changes_nothing() {
    let mut game = start(&load(Mode::Optimized, None), 1);
    let mut untouched = game.clone();
    let past_the_last = game.choices().len();
    assert!(game.answer([past_the_last].as_slice().into(), None).is_err());
    assert_eq!(play_out(&mut game), play_out(&mut untouched));
}
