//! Saves of each version resume.

use std::path::Path;

use rogueforge::content::Rarity;
use rogueforge::forge::fallbacks;
use rogueforge::order::Want;
use rogueforge::run::{Hero, Run, Stage, Step, play_step};
use serde_json::{Value, json};

use crate::run::{PATIENCE, built_in};

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    std::fs::read_to_string(folder.join(format!("{name}.json"))).unwrap()
}

fn resume(text: &str) -> Run {
    Run::resume(built_in(), text, PATIENCE).unwrap()
}

#[test]
fn a_run_of_any_version_and_stage_keeps_its_hero_and_plays_on() {
    let stages =
        ["boss", "camp", "den", "doors", "event", "fight", "gamble", "rewards", "upgrade", "wish"];
    let old = stages.map(|stage| format!("run-v1/{stage}"));
    for name in old.iter().map(String::as_str).chain(["run-v1", "run-v2"]) {
        let (text, saved) = (fixture(name), serde_json::from_str::<Value>(&fixture(name)).unwrap());
        let mut run = resume(&text);
        assert_eq!(run.hero, serde_json::from_value::<Hero>(saved["hero"].clone()).unwrap());
        assert_eq!(*run.stage(), serde_json::from_value::<Stage>(saved["stage"].clone()).unwrap());
        let floor = run.floor.number;
        while run.floor.number == floor {
            play_step(&mut run).unwrap_or_else(|error| panic!("{name}: {error:#}"));
        }
        assert_eq!(resume(&run.save().unwrap()).hero, run.hero, "{name}");
    }
}

#[test]
fn a_run_that_version_1_won_gets_its_reward_and_a_second_act_and_a_lost_one_stays_lost() {
    let (won, lost) = (fixture("run-v1/won"), fixture("run-v1/lost"));
    assert_eq!((Run::is_over_in(&won), Run::is_over_in(&lost)), (false, true));
    assert_eq!(*resume(&lost).stage(), Stage::Over { won: false });
    let mut run = resume(&won);
    let cards = run.hero.deck.len();
    (0..3).for_each(|_| play_step(&mut run).unwrap());
    assert_eq!((run.floor.act_number(), run.hero.deck.len()), (1, cards + 1));
    assert_eq!(*run.stage(), Stage::Doors);
}

#[test]
fn what_a_model_forged_ahead_for_version_1_is_served_under_a_name_that_is_new() {
    let mut save: Value = serde_json::from_str(&fixture("run-v1/boss")).unwrap();
    let want = Want::Card(Rarity::Rare);
    let mut content = json!(fallbacks(&want)[0]);
    let owned = save["hero"]["forged"][0]["name"].as_str().unwrap().to_owned();
    content["card"]["name"] = owned.as_str().into();
    save["ready"] = json!([[{"want": want, "seed": 7}, {"content": content, "fallback": null}]]);
    let mut run = resume(&save.to_string());
    play_step(&mut run).unwrap();
    run.take(Step::GoOn).unwrap();
    let Stage::Rewards(cards) = run.stage() else { panic!("{:?}", run.stage()) };
    assert_eq!(cards[0].text(), fallbacks(&want)[0].text());
    assert!(cards[0].name.ends_with(&format!(" {owned}")), "{cards:?}");
}

#[test]
fn a_damaged_save_is_refused_with_the_cause() {
    for (place, value, cause) in [
        ("/version", json!(3), "version 3"),
        ("/version", json!(0), "version 0"),
        ("/floor/number", json!(99), "past the last"),
        ("/hero/deck/0", json!("excalibur"), "excalibur"),
        ("/hero/forged/0/cost", json!(-1), "-1 is not"),
        ("/fight", Value::Null, "fight is missing"),
    ] {
        let mut save: Value = serde_json::from_str(&fixture("run-v1")).unwrap();
        *save.pointer_mut(place).unwrap() = value;
        let error = Run::resume(built_in(), &save.to_string(), PATIENCE).err().unwrap();
        assert!(format!("{error:#}").contains(cause), "{error:#}");
    }
}
