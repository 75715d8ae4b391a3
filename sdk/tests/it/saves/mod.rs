//! Saves, undo and replays.

mod damage;
mod edits;
mod fixtures;
mod fuzz;
mod round_trips;
mod rule_sets;
mod undo;

use std::sync::LazyLock;

use onplay::{Error, ErrorKind, Game, Loader, Rules, View};
use serde_json::Value;

use crate::support::Dice;

const KEEP: &str = include_str!("../../fixtures/keep/game.yaml");
const SEER: &str = include_str!("../../fixtures/keep/scripts/seer.lua");

/// The frozen pack, with each `(old, new)` text replaced.
fn edited(edits: &[(&str, &str)]) -> Rules {
    let mut files = [("game.yaml", KEEP), ("scripts/seer.lua", SEER)]
        .map(|(path, text)| (path, text.to_owned()));
    for (old, new) in edits {
        assert!(files.iter().any(|(_, text)| text.contains(old)), "no `{old}` in the pack");
        files.iter_mut().for_each(|(_, text)| *text = text.replace(old, new));
    }
    Loader::new().load_memory(files, "").unwrap()
}

fn keep() -> &'static Rules {
    static RULES: LazyLock<Rules> = LazyLock::new(|| edited(&[]));
    &RULES
}

/// A random game at each of its first decisions, and at its end if it gets there.
fn played(rules: &Rules, id: &str, seed: u64, most: usize) -> Vec<Game> {
    let (first, mut dice) =
        (rules.start(&rules.setup(id).unwrap(), seed).unwrap(), Dice::new(seed));
    let next = |game: &Game| {
        let mut next = game.clone();
        next.answer(dice.answer(&game.decision()?)).unwrap();
        Some(next)
    };
    std::iter::successors(Some(first), next).take(most).collect()
}

/// The first position of the frozen pack's random games that passes a test.
fn position(wanted: impl Fn(&Game) -> bool) -> Game {
    (0..50).flat_map(|seed| played(keep(), "duel", seed, 200)).find(wanted).unwrap()
}

fn asks(prompt: &str) -> impl Fn(&Game) -> bool {
    move |game| game.decision().is_some_and(|decision| decision.prompt == prompt)
}

fn views(game: &Game) -> Vec<View> {
    game.rules().seats().map(|seat| game.view(seat).unwrap()).collect()
}

/// With the checksum that an edited document would need.
pub fn resealed(mut document: Value) -> String {
    if let Value::Object(fields) = &mut document {
        fields.insert("checksum".into(), onplay_engine::save::checksum(fields).into());
    }
    document.to_string()
}

#[track_caller]
fn assert_fails<T>(result: Result<T, Error>, kind: ErrorKind, words: &str) {
    let error = result.err().unwrap_or_else(|| panic!("no error about {words}"));
    assert!(
        error.kind() == kind && error.to_string().contains(words),
        "{:?}: {error}",
        error.kind()
    );
}
