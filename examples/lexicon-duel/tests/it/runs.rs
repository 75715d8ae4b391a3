//! Whole runs.

use std::collections::BTreeSet;

use lexicon_duel::edition::{Edition, wordnik};
use lexicon_duel::play::Play;
use lexicon_duel::{ENEMY, PLAYER};
use onplay::lab::Bot;
use onplay::{Change, Game, Loader};

use crate::support::{FULL, SMALL};

/// The hits that the player took from an enemy's moves, before Block.
fn hits_since(game: &Game, since: usize) -> Vec<i64> {
    let events = game.events(PLAYER, since).unwrap().iter();
    let hits = events.filter_map(|at| match &at.change {
        Change::Happened { event, fields, .. } if event == "Damage" => Some(fields),
        _ => None,
    });
    hits.filter(|hit| hit["target"] == PLAYER).map(|hit| hit["amount"].as_i64().unwrap()).collect()
}

#[test]
fn every_hit_is_the_one_that_was_shown() {
    let (mut checked, mut won) = (0, 0);
    for (id, seed) in ["run", "parrot", "rival"].into_iter().cycle().zip(0..12) {
        let mut game = FULL.start_with_events(&FULL.setup(id).unwrap(), seed).unwrap();
        let mut bot = Bot::new(&FULL, "best_word", seed).unwrap();
        while game.outcome().is_none() {
            let (view, since) = (game.view(PLAYER).unwrap(), game.events(PLAYER, 0).unwrap().len());
            game.answer(bot.choose(&game).unwrap()).unwrap();
            let hits = hits_since(&game, since);
            // A last hit takes only the HP that are left.
            if !hits.is_empty() && game.outcome().is_none() {
                let foe = &view.zone(ENEMY, "board").unwrap().cards[0];
                let shown = vec![foe.number("intent_damage"); foe.number("intent_hits") as usize];
                assert_eq!(hits, shown, "{id}, seed {seed}");
                checked += 1;
            }
        }
        won += usize::from(id == "run" && game.outcome().unwrap().winners == [PLAYER]);
    }
    assert!(checked > 20 && won > 0, "{checked} moves were checked and {won} runs won");
}

#[test]
fn each_word_that_the_log_announces_is_played_for_that_much() {
    let hard = Edition { hard: true, ..Edition::default() }.load_with(&Loader::new()).unwrap();
    let mut words = 0;
    for (id, enemy) in [("parrot", "Parrot"), ("rival", "Rival")] {
        let mut game = hard.start_with_events(&hard.setup(id).unwrap(), 1).unwrap();
        for _ in 0..4 {
            let hp = |game: &Game| game.evaluate("player.hp").unwrap().as_i64().unwrap();
            let (before, log) = (hp(&game), game.log(PLAYER, 0).unwrap());
            let word = game.evaluate("foe.intent_word").unwrap().as_str().unwrap().to_owned();
            let pass = game.decision().unwrap().options.len() - 1;
            game.answer(pass).and_then(|()| game.answer([])).unwrap();
            if !word.is_empty() {
                let deed = format!("{word} for {}.", before - hp(&game));
                let announced = log.entries.iter().rfind(|entry| entry.text.contains(" will "));
                assert_eq!(announced.unwrap().text, format!("{enemy} will play {deed}"));
                let since = game.log(PLAYER, log.next).unwrap().entries;
                assert!(since.iter().any(|entry| entry.text == format!("{enemy} plays {deed}")));
                words += 1;
            }
        }
    }
    assert!(words >= 6, "{words} words were played");
}

#[test]
fn the_parrot_knows_50_real_words() {
    let game = SMALL.start(&SMALL.setup("parrot").unwrap(), 1).unwrap();
    let known = game.evaluate("foe.known_words").unwrap();
    let known = BTreeSet::from_iter(known.as_str().unwrap().split(' '));
    let list = wordnik();
    assert_eq!(known.len(), 50);
    assert_eq!(known, BTreeSet::from_iter(list.lines().filter(|word| known.contains(word))));
}

#[test]
fn a_run_meets_all_three_strategies() {
    for id in ["run", "easy"] {
        let game = SMALL.start(&SMALL.setup(id).unwrap(), 1).unwrap();
        let enemies = game.evaluate("board + waiting").unwrap();
        for enemy in ["goblin_scribe", "parrot", "rival"] {
            assert!(enemies.as_array().unwrap().contains(&enemy.into()), "{id}: {enemies}");
        }
    }
}

#[test]
fn a_reward_is_one_of_three_different_tiles() {
    let mut offered = BTreeSet::new();
    for seed in 0..100 {
        let mut setup = onplay::Setup::new();
        setup.set(PLAYER, "deck", ["q", "u", "i", "z"]);
        setup.set(ENEMY, "waiting", ["goblin_scribe", "goblin_scribe"]);
        let mut game = SMALL.start(&setup, seed).unwrap();
        let play = Play::typed(&game, "quiz", false).unwrap();
        play.answers().for_each(|answer| game.answer(answer).unwrap());
        let reward = game.decision().unwrap();
        let ids: Vec<String> = reward.options.into_iter().filter_map(|at| at.id).collect();
        assert_eq!((reward.min, reward.max, ids.len()), (0, 1, 3));
        assert!(ids[0] != ids[1] && ids[1] != ids[2] && ids[0] != ids[2]);
        game.answer(1).unwrap();
        let tiles = game.evaluate("player.hand").unwrap();
        let tiles: Vec<String> = serde_json::from_value(tiles).unwrap();
        assert!(tiles.len() == 5 && tiles.contains(&ids[1]));
        offered.extend(ids);
    }
    assert_eq!(offered.len(), 30);
}

#[test]
fn hard_raises_every_enemys_hp() {
    let hard = Edition { hard: true, ..Edition::default() }.load_with(&Loader::new()).unwrap();
    let enemies = hard.setup("run").unwrap().get(ENEMY, "waiting").unwrap();
    let hp = |enemy: &serde_json::Value| {
        let mut setup = onplay::Setup::new();
        setup.set(ENEMY, "waiting", [enemy.clone()]);
        hard.start(&setup, 1).unwrap().evaluate("foe.hp").unwrap()
    };
    let all: Vec<_> = enemies.as_array().unwrap().iter().map(hp).collect();
    assert_eq!(all, [69, 57, 62, 75, 57, 69, 69, 140]);
}

#[test]
fn a_save_does_not_hold_the_word_list() {
    let size = |rules: &onplay::Rules| rules.start(&rules.setup("run").unwrap(), 1).unwrap().save();
    assert_eq!(size(&FULL).len(), size(&SMALL).len());
}

#[test]
fn the_manuals_new_enemies_fight() {
    let page = include_str!("../../../../docs/lexicon-duel.md");
    let yaml = page.split("```yaml").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let yaml = yaml.replace("../examples/lexicon-duel", env!("CARGO_MANIFEST_DIR"));
    std::fs::write(folder.path().join("game.yaml"), yaml).unwrap();
    let edition = Edition { pack: Some(folder.path().into()), ..Edition::default() };
    let rules = edition.load_with(&Loader::new()).unwrap();
    let mut setup = rules.setup("owls").unwrap();
    let mut game = rules.start(setup.set(PLAYER, "deck", ["q", "u", "i", "z"]), 1).unwrap();
    game.answer(1).and_then(|()| game.answer([])).unwrap();
    assert_eq!(game.evaluate("player.hp").unwrap(), 27);
    let play = Play::typed(&game, "quiz", false).unwrap();
    play.answers().chain([0.into()]).for_each(|answer| game.answer(answer).unwrap());
    assert!([8, 9].contains(&game.evaluate("foe.intent_damage").unwrap().as_i64().unwrap()));
}
