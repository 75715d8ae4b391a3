//! Random play, with what a host does between answers.

use onplay::{Game, Rules, Setup};

use crate::dice::Dice;

/// Gives up to `answers` random answers. A pack may fail as it runs, which ends the play.
pub fn play_on(game: &mut Game, answers: usize, dice: &mut Dice) {
    for _ in 0..answers {
        let Some(decision) = game.decision() else { break };
        let answer = dice.answer(&decision);
        match dice.below(16) {
            0 => drop(game.view(&decision.seat).unwrap()),
            1 => drop(game.preview(answer.clone())),
            2 => drop(game.redealt(&decision.seat, 1)),
            3 => drop(game.undo()),
            4 => game.keep_events(),
            _ => {}
        }
        if game.decision().is_some_and(|now| now.id == decision.id) && game.answer(answer).is_err()
        {
            break;
        }
    }
}

/// One of the pack's matches, or else one in which each seat's deck has some of every card.
pub fn some_setup(rules: &Rules, dice: &mut Dice) -> Setup {
    if let Some(id) = dice.pick(&rules.matches()) {
        return rules.setup(id).unwrap();
    }
    let ids: Vec<String> = rules.cards().map(|card| card.id).collect();
    let mut setup = Setup::new();
    for seat in rules.seats() {
        let deck: Vec<String> = (0..12).filter_map(|_| dice.pick(&ids).cloned()).collect();
        setup.set(seat, "deck", deck);
    }
    setup
}

/// A random game at every few decisions, and at each question.
pub fn positions(rules: &Rules, seed: u64) -> Vec<Game> {
    let mut dice = Dice::new(seed);
    let mut game = rules.start(&some_setup(rules, &mut dice), seed).unwrap();
    let mut found = Vec::new();
    for count in 0..60 {
        if count % 10 == 0 || game.engine().question().is_some() {
            found.push(game.clone());
        }
        let Some(decision) = game.decision() else { break };
        game.answer(dice.answer(&decision)).ok();
    }
    found
}
