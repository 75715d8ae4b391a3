//! The screens of a run.

use std::sync::Arc;
use std::time::Duration;

use onplay_example_support::keep_picture;
use onplay_files::GameFile;
use onplay_terminal::{Terminal, Transcript};
use rogueforge::content::{Content, Rarity, word};
use rogueforge::forge::fallbacks;
use rogueforge::order::Want;
use rogueforge::run::{Room, Run, Shown, Stage, Step, play_step};
use rogueforge::screens;

use crate::run::{PATIENCE, built_in, first_offer, inside, sturdy};
use crate::stand_in::{Answer, StandIn, says};

/// What was drawn, and the save that was left.
fn press(run: &mut Run, (width, height): (u16, u16), keys: &str) -> (Transcript, String) {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("run.json");
    let (mut terminal, transcript) = Terminal::scripted(width, height, keys);
    screens::play(&mut terminal, run, &mut GameFile::resumed(&save)).unwrap();
    (transcript, std::fs::read_to_string(save).unwrap())
}

/// The run as a fight on this floor is won.
fn after_fight(floor: usize) -> Run {
    let mut run = sturdy(&built_in(), 1, floor);
    first_offer(&mut run);
    play_step(&mut run).unwrap();
    run
}

#[test]
fn a_resumed_fight_shows_the_hp_that_is_left() {
    let saved = include_str!("../fixtures/run-v1/fight.json");
    let mut run = Run::resume(built_in(), saved, PATIENCE).unwrap();
    let screens = press(&mut run, (80, 24), "\n").0.screens();
    assert_eq!(run.hero.hp, 80);
    assert!(screens.iter().all(|screen| screen.contains("74/80 HP")), "{screens:#?}");
}

#[test]
fn the_screens_that_matter_are_kept() {
    let mortal = |mut run: Run| {
        (run.hero.hp, run.hero.max_hp) = (80, 80);
        run
    };
    let scenes = [
        ("start", Run::new(built_in(), 7, None, PATIENCE).unwrap(), "2a poisoner\n1\n1"),
        ("boss", mortal(after_fight(11)), "\n1"),
        ("shop", mortal(inside(Room::Shop)), "3"),
        ("gamble", mortal(inside(Room::Den)), "11"),
        ("ending", mortal(after_fight(31)), ""),
    ];
    for (name, run, keys) in scenes {
        for size in [(80, 24), (120, 40)] {
            let mut run = Run::resume(built_in(), &run.save().unwrap(), PATIENCE).unwrap();
            run.news();
            let (transcript, _) = press(&mut run, size, keys);
            let mut screens = transcript.screens();
            screens.retain(|screen| !screen.contains("My hero is"));
            insta::assert_snapshot!(format!("{name}_{}x{}", size.0, size.1), screens.concat());
            if (name, size.0) == ("start", 80) {
                keep_picture("rogueforge", transcript.pictures().last().unwrap());
            }
        }
    }
}

#[test]
fn a_hazard_is_told_and_a_run_left_in_a_fight_is_on_disk() {
    let (transcript, save) = press(&mut sturdy(&built_in(), 1, 3), (110, 40), "\n\n");
    let shown = transcript.text();
    for words in ["not a model", "Floor 4/32", "Hazard:", "Strike"] {
        assert!(shown.contains(words), "no {words} in {shown}");
    }
    assert!(Run::resume(built_in(), &save, PATIENCE).unwrap().fight().is_some());
}

#[test]
fn rewards_the_shop_and_the_deck_show_each_cards_rarity_rules_and_flavour() {
    let mut rewards = after_fight(0);
    rewards.take(Step::GoOn).unwrap();
    let hero = Run::new(built_in(), 7, Some("poison"), PATIENCE).unwrap();
    for (mut run, keys) in [(rewards, "↓↓"), (inside(Room::Shop), "↓↓"), (hero, "3↓↓↓")]
    {
        let offered =
            run.menu().unwrap().offers.into_iter().filter_map(|offer| match offer.card? {
                Shown::New(card) => Some(card),
                Shown::Known(_) => None,
            });
        let cards = Vec::from_iter(offered.chain(run.hero.forged.clone()));
        let shown = press(&mut run, (120, 40), keys).0.text();
        let shown = Vec::from_iter(shown.split_whitespace()).join(" ");
        assert!(cards.len() >= 3);
        for card in cards {
            let kind = format!("{:?} {}", card.rarity, word(card.card_type));
            for words in [&kind, &*card.name, &**card.flavour.as_ref().unwrap()] {
                assert!(shown.contains(words), "no {words} in {shown}");
            }
        }
    }
}

#[test]
fn a_slow_model_shows_progress_and_ctrl_c_loses_neither_the_win_nor_what_was_forged() {
    let Content::Card(card) = fallbacks(&Want::Card(Rarity::Rare)).remove(0) else { panic!() };
    let server = StandIn::new(vec![says(serde_json::json!(card)), Answer::Silence]);
    let won = after_fight(11);
    let slow = Arc::new(server.forge(PATIENCE));
    let mut run = Run::resume(slow, &won.save().unwrap(), PATIENCE).unwrap();
    run.take(Step::GoOn).unwrap();
    while run.progress().unwrap().unwrap().done == 0 {
        std::thread::sleep(Duration::from_millis(5));
    }
    let (transcript, save) = press(&mut run, (80, 24), "^c");
    let shown = transcript.text();
    assert!(shown.contains("Forging your rewards") && shown.contains("1 of 3 ready"), "{shown}");

    let mut again = Run::resume(built_in(), &save, PATIENCE).unwrap();
    again.wait().unwrap();
    assert_eq!(again.hero, won.hero);
    assert!(matches!(again.stage(), Stage::Rewards(cards) if cards.len() == 3 && cards[0] == card));
}

#[test]
fn ctrl_c_while_a_hero_is_forged_keeps_the_words() {
    let slow = Arc::new(StandIn::new(vec![Answer::Silence]).forge(PATIENCE));
    let mut run = Run::new(slow, 1, None, PATIENCE).unwrap();
    let (transcript, save) = press(&mut run, (80, 24), "2thorns\n^c");
    assert!(transcript.text().contains("Forging your hero"));
    let mut again = Run::resume(built_in(), &save, PATIENCE).unwrap();
    again.wait().unwrap();
    assert!(again.hero.forged[1].text().contains("Thorns"));
}
