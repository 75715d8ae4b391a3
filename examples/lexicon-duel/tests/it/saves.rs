//! Saves from when a run was six duels and 30 HP. Each plays on by the numbers that it began with.

use std::path::Path;

use lexicon_duel::PLAYER;
use lexicon_duel::save::Save;
use onplay::Game;
use onplay::lab::Bot;
use serde_json::json;

fn restored(name: &str) -> Game {
    Save::read(&Path::new("tests/fixtures").join(name)).unwrap().unwrap().restore().unwrap()
}

/// The player's HP and its most, and then the enemy's.
fn health(game: &Game) -> [i64; 4] {
    ["player.hp", "player.max_hp", "foe.hp", "foe.max_hp"]
        .map(|number| game.evaluate(number).unwrap().as_i64().unwrap())
}

fn is_won_by_the_bot(mut game: Game) -> bool {
    let mut bot = Bot::new(game.rules(), "best_word", 1).unwrap();
    while game.outcome().is_none() {
        game.answer(bot.choose(&game).unwrap()).unwrap();
    }
    game.outcome().unwrap().winners == [PLAYER]
}

#[test]
fn a_duel_on_hard_goes_on() {
    let game = restored("save-v1.json");
    assert_eq!(game.rules().name(), "Lexicon Duel (Hard)");
    assert_eq!(game.evaluate("foe").unwrap(), "thesaurus_rat");
    assert_eq!(game.evaluate("foe.intent_text").unwrap(), "will give you 2 Weakness");
    assert_eq!(health(&game), [30, 30, 20, 20]);
}

#[test]
fn a_duel_that_was_won_stays_won_and_offers_the_same_tiles() {
    let mut game = restored("save-v1-reward.json");
    let offered = game.decision().unwrap().options.into_iter().filter_map(|option| option.id);
    assert_eq!(Vec::from_iter(offered), ["v", "i", "o"]);
    game.answer(0).unwrap();
    assert_eq!(game.evaluate("board").unwrap(), json!(["mnemonic_specter"]));
    assert_eq!(health(&game), [30, 30, 20, 20]);
    assert!(is_won_by_the_bot(game));
}

#[test]
fn an_attack_that_was_saved_without_its_word_lands_and_the_next_has_one() {
    let mut rival = restored("save-v1-rival-discarding.json");
    assert_eq!(rival.evaluate("foe.intent_text").unwrap(), "will attack for 7");
    rival.answer([]).unwrap();
    assert_eq!(health(&rival), [16, 30, 7, 30]);

    let mut parrot = restored("save-v1-parrot.json");
    parrot.answer(1).and_then(|()| parrot.answer([])).unwrap();
    assert_eq!(health(&parrot), [20, 30, 20, 20]);

    for game in [rival, parrot] {
        let intent = game.evaluate("foe.intent_text").unwrap();
        assert!(intent.as_str().unwrap().starts_with("will play "), "{intent}");
        assert!(is_won_by_the_bot(game));
    }
}
