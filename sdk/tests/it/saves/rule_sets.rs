//! Saves that version 1 made of games of the standard rule sets. They are never made again.

use onplay::{Game, Loader};
use serde_json::Value;

use crate::support::{Dice, repository, take};

fn restored(example: &str, name: &str) -> Game {
    let pack = repository().join("examples").join(example).join("pack");
    let rules = Loader::new().load(pack).unwrap();
    rules.restore_from(format!("tests/fixtures/rule-sets/{example}-{name}-v1.json")).unwrap()
}

fn waiting_steps(game: &Game) -> usize {
    let save: Value = game.save().parse().unwrap();
    save["start"]["position"]["state"]["watchers"].as_array().map_or(0, Vec::len)
}

fn play_out(mut game: Game) {
    let mut dice = Dice::new(1);
    while let Some(decision) = game.decision() {
        game.answer(dice.answer(&decision)).unwrap();
    }
}

#[test]
fn a_save_at_a_question_asks_it_again() {
    for (example, id, prompt, first) in [
        ("skirmish", 18, "Put a card on the bottom of your deck", "Beguile"),
        ("rogueforge", 22, "Put a card on top of your draw pile", "Flex"),
    ] {
        let game = restored(example, "question");
        let asked = game.decision().unwrap();
        assert_eq!((asked.id, &*asked.prompt, &*asked.options[0].label), (id, prompt, first));
        play_out(game);
    }
}

#[test]
fn a_delayed_effect_still_comes() {
    for (example, turns) in [("skirmish", 2), ("rogueforge", 1)] {
        let mut game = restored(example, "waiting");
        assert!(waiting_steps(&game) > 0, "{example}");
        (0..turns).for_each(|_| take(&mut game, "End Turn"));
        assert_eq!(waiting_steps(&game), 0, "{example}");
        play_out(game);
    }
}
