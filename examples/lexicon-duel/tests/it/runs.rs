//! Whole runs.

use lexicon_duel::edition::Edition;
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
fn a_reward_is_one_of_three_different_tiles() {
    let mut offered = std::collections::BTreeSet::new();
    for seed in 0..100 {
        let mut setup = SMALL.setup("run").unwrap();
        setup.set(PLAYER, "deck", ["q", "u", "i", "z"]);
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
    assert_eq!(all, [17, 20, 25, 23, 34, 57]);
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
