//! No name comes twice in a run, and no two runs are alike.

use std::collections::BTreeSet;
use std::sync::Arc;

use rogueforge::budget::Budget;
use rogueforge::content::{Content, Name};
use rogueforge::forge::{Forge, Names, fallbacks};
use rogueforge::generator::{Failure, Generator, Procedural};
use rogueforge::log::{Entry, History, Log};
use rogueforge::order::{Order, Want};
use rogueforge::run::{Run, Stage, play_step};
use serde_json::{Value, json};

use crate::run::PATIENCE;

/// A model with one idea of each kind, and one name for all. None is one that is down.
struct Parrot(Option<&'static str>);

impl Generator for Parrot {
    fn label(&self) -> String {
        "parrot".into()
    }

    fn is_instant(&self) -> bool {
        true
    }

    fn draft(&self, order: &Order, _: &Budget, _: &[String]) -> Result<String, Failure> {
        let name = self.0.ok_or(Failure::Unavailable("it is down".into()))?;
        let tagged = json!(fallbacks(&order.want)[0]);
        let mut draft: Value = tagged.as_object().unwrap().values().next().unwrap().clone();
        for place in ["", "/attack", "/guard", "/signatures/0", "/signatures/1"] {
            draft.pointer_mut(place).into_iter().for_each(|part| part["name"] = name.into());
        }
        Ok(draft.to_string())
    }
}

/// The starter deck's names and all that were served up to a floor, with a save and a resume on
/// the way, and how many of them were fallbacks.
fn names_of_a_run(
    generator: impl Generator + 'static,
    seed: u64,
    floors: usize,
) -> (Vec<String>, usize) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let forge = Arc::new(Forge::new(Box::new(generator), Log::open(log.path()).unwrap()));
    let mut run = Run::new(Arc::clone(&forge), seed, Some(""), PATIENCE).unwrap();
    let mut names = Vec::from_iter(run.hero.forged.iter().map(|card| card.name.to_string()));
    (run.hero.hp, run.hero.max_hp) = (9999, 9999);
    for last in [floors / 2, floors] {
        while run.floor.number < last && !matches!(run.stage(), Stage::Over { .. }) {
            play_step(&mut run).unwrap();
        }
        run = Run::resume(Arc::clone(&forge), &run.save().unwrap(), PATIENCE).unwrap();
    }
    for line in History::read(log.path()).unwrap().lines {
        if let Entry::Served(served) = line.entry {
            names.push(served.name);
        }
    }
    let distinct = BTreeSet::from_iter(names.iter().map(|name| name.to_lowercase()));
    assert_eq!(distinct.len(), names.len(), "{names:?}");
    (names, forge.log.summary().all.fallbacks as usize)
}

#[test]
fn a_whole_run_repeats_no_name_and_another_starts_with_none_of_them() {
    let (first, _) = names_of_a_run(Procedural, 1, 32);
    let (second, _) = names_of_a_run(Procedural, 2, 4);
    assert!(first.len() > 80 && second.len() > 12, "{first:?}");
    assert_eq!(second.iter().find(|name| first.contains(name)), None);
}

#[test]
fn a_model_that_repeats_itself_is_renamed_and_not_thrown_away() {
    let (names, fallbacks) = names_of_a_run(Parrot(Some("STRIKE+")), 1, 6);
    assert!(names.iter().all(|name| name.contains(" STRIKE+")), "{names:?}");
    assert_eq!(fallbacks, 0);
}

#[test]
fn fallbacks_repeat_neither_in_a_run_nor_between_runs() {
    let [(first, fallbacks), (second, _)] =
        [1, 2].map(|seed| names_of_a_run(Parrot(None), seed, 4));
    assert_eq!(fallbacks + 4, first.len());
    assert_eq!(second.iter().find(|name| first.contains(name)), None);
}

#[test]
fn the_longest_name_stays_new_when_the_epithets_run_out() {
    let Content::Event(mut event) = fallbacks(&Want::Event).remove(0) else { panic!("no event") };
    event.name = Name::new(&"é".repeat(60));
    let mut used = Names::default();
    let claim = |_| {
        let mut content = Content::Event(event.clone());
        used.claim(&mut content);
        content.name().to_owned()
    };
    assert_eq!(BTreeSet::from_iter((0..200).map(claim)).len(), 200);
}
