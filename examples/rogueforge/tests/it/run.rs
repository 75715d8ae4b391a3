//! Whole runs, and their saves.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use onplay_terminal::Terminal;
use rogueforge::content::Kind;
use rogueforge::forge::Forge;
use rogueforge::generator::Procedural;
use rogueforge::log::Log;
use rogueforge::run::{Room, Run, Stage, Step, play_out, play_step};
use rogueforge::screens;
use serde_json::{Value, json};

use crate::stand_in::{Answer, StandIn, says};

const PATIENCE: Duration = Duration::from_secs(60);

fn built_in() -> Arc<Forge> {
    Arc::new(Forge::new(Box::new(Procedural), Log::default()))
}

/// A run that starts further up, with a hero who lives through anything.
fn sturdy(forge: &Arc<Forge>, seed: u64, floor: usize) -> Run {
    let mut run = Run::new(Arc::clone(forge), seed, None, PATIENCE).unwrap();
    (run.floor.number, run.hero.hp, run.hero.max_hp) = (floor, 999, 999);
    run
}

fn first_offer(run: &mut Run) {
    run.take(run.menu().unwrap().offers.remove(0).step).unwrap();
}

#[test]
fn a_run_that_is_saved_and_resumed_at_every_step_ends_as_one_that_is_not() {
    let forge = built_in();
    let (mut straight, mut resumed) = (sturdy(&forge, 5, 0), sturdy(&forge, 5, 0));
    let mut stages = BTreeSet::new();
    assert!(play_out(&mut straight).unwrap());
    while !matches!(resumed.stage(), Stage::Over { .. }) {
        stages.insert(format!("{:?}", std::mem::discriminant(resumed.stage())));
        resumed = Run::resume(Arc::clone(&forge), &resumed.save().unwrap(), PATIENCE).unwrap();
        play_step(&mut resumed).unwrap();
    }
    assert_eq!(straight.save().unwrap(), resumed.save().unwrap());
    assert!(stages.len() >= 5 && straight.hero.forged.len() >= 4, "{stages:?}");
}

#[test]
fn a_fight_resumes_in_mid_turn_with_its_forged_enemy_and_hazard() {
    let forge = built_in();
    let mut run = sturdy(&forge, 1, 3);
    first_offer(&mut run);
    run.fight().unwrap().game.answer(0).unwrap();
    let mut again = Run::resume(forge, &run.save().unwrap(), PATIENCE).unwrap();
    let [before, after] = [&mut run, &mut again].map(|run| {
        let game = &run.fight().unwrap().game;
        game.evaluate("player.hand + player.deck + player.powers + enemy.board").unwrap()
    });
    assert_eq!(before, after);
    assert!(after.to_string().ends_with(r#""forged_modifier","forged_enemy"]"#), "{after}");
}

#[test]
fn the_first_version_of_a_save_resumes_and_a_damaged_one_is_refused_with_the_cause() {
    let fixture = include_str!("../fixtures/run-v1.json");
    let mut run = Run::resume(built_in(), fixture, PATIENCE).unwrap();
    assert!(run.fight().is_some() && !run.hero.forged.is_empty());
    play_step(&mut run).unwrap();

    for (place, value, cause) in [
        ("/version", json!(2), "version 2"),
        ("/floor/number", json!(99), "past the last"),
        ("/hero/deck/0", json!("excalibur"), "excalibur"),
        ("/hero/forged/0/cost", json!(-1), "-1 is not"),
        ("/fight", Value::Null, "fight is missing"),
    ] {
        let mut save: Value = serde_json::from_str(fixture).unwrap();
        *save.pointer_mut(place).unwrap() = value;
        let error = Run::resume(built_in(), &save.to_string(), PATIENCE).err().unwrap();
        assert!(format!("{error:#}").contains(cause), "{error:#}");
    }
}

#[test]
fn a_step_that_is_not_on_offer_changes_nothing() {
    let mut run = sturdy(&built_in(), 0, 0);
    let before = run.save().unwrap();
    for step in [Step::Skip, Step::Remove(0), Step::Enter(Room::Wish), Step::Wish("gold".into())] {
        assert!(run.take(step).is_err());
    }
    assert!(run.leave_fight().is_err());
    assert_eq!(run.save().unwrap(), before);
}

#[test]
fn a_wish_gives_an_ancient_card_and_a_character_brings_ten_cards() {
    let mut run = Run::new(built_in(), 2, Some("poison"), PATIENCE).unwrap();
    assert_eq!((run.hero.deck.len(), run.hero.forged.len()), (10, 4));
    run.floor.number = 6;
    first_offer(&mut run);
    run.take(Step::Wish("thorns".into())).unwrap();
    let offer = run.menu().unwrap().offers.remove(0);
    assert!(offer.label.contains("ancient") && offer.detail.contains("Thorns"), "{offer:?}");
}

#[test]
fn with_an_endpoint_that_is_down_or_talks_nonsense_a_run_goes_on_and_says_so() {
    for (answer, cause) in [(Answer::HangUp, "no reply"), (says("a haiku"), "no JSON object")] {
        let forge = Arc::new(StandIn::new(vec![answer]).forge(PATIENCE));
        let mut run = sturdy(&forge, 3, 5);
        assert!(play_out(&mut run).unwrap());
        let news = run.news().join("\n");
        assert!(news.contains("is a fallback") && news.contains(cause), "{news}");
        let summary = forge.log.summary();
        assert!(summary.warning().unwrap().contains("100%") && summary.of(Kind::Card).served >= 6);
    }
}

#[test]
fn a_fight_does_not_wait_for_a_model_that_never_answers() {
    let forever = Duration::from_secs(3600);
    let forge = Arc::new(StandIn::new(vec![Answer::Silence]).forge(forever));
    let mut run = Run::new(forge, 0, None, forever).unwrap();
    run.floor.number = 3;
    first_offer(&mut run);
    assert!(run.fight().is_some());
    assert_eq!(run.news().iter().filter(|line| line.contains("had not finished")).count(), 2);
    assert_eq!(run.forge().log.summary().all.fallbacks, 2);
}

#[test]
fn the_screens_show_the_floor_and_a_run_left_in_a_fight_is_on_disk() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("run.json");
    let mut run = sturdy(&built_in(), 1, 3);
    let (mut terminal, transcript) = Terminal::scripted(110, 40, "\n\n");
    screens::play(&mut terminal, &mut run, &mut onplay_files::GameFile::resumed(&save)).unwrap();
    let shown = transcript.text();
    for words in ["not a model", "Floor 4/12", "Hazard:", "Strike"] {
        assert!(shown.contains(words), "no {words} in {shown}");
    }
    let mut again =
        Run::resume(built_in(), &std::fs::read_to_string(save).unwrap(), PATIENCE).unwrap();
    assert!(again.fight().is_some());
}
