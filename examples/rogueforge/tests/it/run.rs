//! Whole runs, and their saves.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use rogueforge::content::{Kind, Rarity};
use rogueforge::forge::Forge;
use rogueforge::generator::Procedural;
use rogueforge::log::Log;
use rogueforge::run::{Floor, Hero, Room, Run, Stage, Step, floors, play_out, play_step};

use crate::stand_in::{Answer, StandIn, says};

pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn built_in() -> Arc<Forge> {
    Arc::new(Forge::new(Box::new(Procedural), Log::default()))
}

/// A run that starts further up, with an Ironclad who lives through anything.
pub fn sturdy(forge: &Arc<Forge>, seed: u64, floor: usize) -> Run {
    let mut run = Run::new(Arc::clone(forge), seed, None, PATIENCE).unwrap();
    run.floor.number = floor;
    run.take(Step::Ironclad).unwrap();
    run.take(Step::GoOn).unwrap();
    (run.hero.hp, run.hero.max_hp) = (9999, 9999);
    run
}

/// Goes through the first door of this kind that a run has.
pub fn inside(room: Room) -> Run {
    let has_it = |&number: &usize| Floor { seed: 1, number }.doors().contains(&room);
    let mut run = sturdy(&built_in(), 1, (0..floors()).find(has_it).unwrap());
    run.take(Step::Enter(room)).unwrap();
    run
}

pub fn first_offer(run: &mut Run) {
    run.take(run.menu().unwrap().offers.remove(0).step).unwrap();
}

#[test]
fn a_run_that_is_saved_and_resumed_at_every_step_ends_as_one_that_is_not() {
    let forge = built_in();
    let (mut straight, mut resumed) = (sturdy(&forge, 5, 20), sturdy(&forge, 5, 20));
    let mut stages = BTreeSet::new();
    assert!(play_out(&mut straight).unwrap());
    while !matches!(resumed.stage(), Stage::Over { .. }) {
        stages.insert(format!("{:?}", std::mem::discriminant(resumed.stage())));
        resumed = Run::resume(Arc::clone(&forge), &resumed.save().unwrap(), PATIENCE).unwrap();
        play_step(&mut resumed).unwrap();
    }
    assert_eq!(straight.save().unwrap(), resumed.save().unwrap());
    assert!(stages.len() >= 6 && straight.hero.forged.len() >= 4, "{stages:?}");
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
fn a_wish_gives_an_ancient_card_and_is_not_spent_on_words_that_mean_nothing() {
    let mut run = inside(Room::Wish);
    run.take(Step::Wish("xyzzy".into())).unwrap();
    assert_eq!(*run.stage(), Stage::Wish);
    assert!(run.news().concat().contains("did not understand that"));
    run.take(Step::Wish("purple thorns".into())).unwrap();
    assert!(run.news().concat().ends_with("as: Thorns. It did not understand: purple."));
    let Stage::Rewards(cards) = run.stage() else { panic!("{:?}", run.stage()) };
    assert!(cards[0].rarity == Rarity::Ancient && cards[0].text().contains("Thorns"), "{cards:?}");
}

#[test]
fn a_hero_is_met_before_the_run_starts_and_gives_the_seat_its_name() {
    let mut run = Run::new(built_in(), 2, Some("xyzzy"), PATIENCE).unwrap();
    assert!(run.news().concat().contains("did not understand that"));
    run.take(Step::Skip).unwrap();
    run.take(Step::Describe("poison".into())).unwrap();
    assert_eq!((run.hero.deck.len(), run.hero.forged.len(), run.hero.gold), (10, 4, 60));
    (0..3).for_each(|_| first_offer(&mut run));
    let Hero { name, forged, .. } = run.hero.clone();
    let game = &run.fight().unwrap().game;
    assert_eq!(game.view("player").unwrap().get("player").unwrap().name, name);
    let flavour = &game.rules().card("forged_0_plus").unwrap().meta["flavour"];
    assert_eq!(flavour.as_str(), Some(&**forged[0].flavour.as_ref().unwrap()));
}

#[test]
fn with_an_endpoint_that_is_down_or_talks_nonsense_a_run_goes_on_and_says_so() {
    for (answer, cause) in [(Answer::HangUp, "no reply"), (says("a haiku"), "no JSON object")] {
        let forge = Arc::new(StandIn::new(vec![answer]).forge(PATIENCE));
        let mut run = sturdy(&forge, 3, 27);
        assert!(play_out(&mut run).unwrap());
        let news = run.news().join("\n");
        assert!(news.contains("fallbacks: ") && news.contains(cause), "{news}");
        let summary = forge.log.summary();
        assert!(summary.warning().unwrap().contains("100%") && summary.of(Kind::Card).served >= 3);
    }
}

#[test]
fn only_the_first_fight_waits_for_a_model_that_never_answers() {
    let forge = Arc::new(StandIn::new(vec![Answer::Silence]).forge(PATIENCE));
    let mut run = sturdy(&forge, 0, 0);
    first_offer(&mut run);
    assert!(run.progress().unwrap().is_some() && run.fight().is_none());

    let mut run = sturdy(&forge, 0, 3);
    first_offer(&mut run);
    assert!(run.fight().is_some());
    assert!(run.news().concat().contains("are fallbacks: the model had not finished"));
    assert_eq!(run.forge().log.summary().all.fallbacks, 2);
}

#[test]
fn the_wait_for_a_model_ends_with_the_patience() {
    let forge = Arc::new(StandIn::new(vec![Answer::Silence]).forge(PATIENCE));
    let mut run = Run::new(forge, 0, Some("poison"), Duration::from_millis(20)).unwrap();
    run.wait().unwrap();
    assert!(run.news().concat().contains("is a fallback: the model had not finished"));
    assert!(run.hero.forged.iter().all(|card| card.text().contains("Poison")));
}
