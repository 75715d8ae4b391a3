//! `--decks`.

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Ran, folder, onplay_in, repository};

fn run(lists: &TempDir, command: &str, flags: &str) -> Ran {
    let pack = repository().join("examples/skirmish/pack");
    onplay_in(lists.path(), [command, pack.to_str().unwrap()].into_iter().chain(flags.split(' ')))
}

fn sim(lists: &TempDir, flags: &str) -> Value {
    run(lists, "sim", &format!("--games 40 --bots random --json {flags}")).exits(0).json()
}

#[test]
fn decks_by_id_play_as_their_match_does() {
    let none = folder(&[]);
    let [given, usual] =
        ["--decks wolves,mages", "--match wolves_mages"].map(|flags| sim(&none, flags));
    assert_eq!(given["wins"], usual["wins"]);
    assert_ne!(sim(&none, "--decks knights,mages")["cards"], usual["cards"]);
    run(&none, "sim", "--decks wolves,mags").exits(2).complains("did you mean `mages`?");
}

#[test]
fn a_list_is_read_as_players_write_it() {
    let lists = folder(&[
        ("plain.txt", "20 fireball\n10 spark\n"),
        ("typed.txt", "\u{feff}# Burn\r\n\r\n20x Fireball\r\nSpark x10\r\n"),
        ("slip.txt", "20x Fireball\n10x Sprak\n"),
    ]);
    let [plain, typed] =
        ["plain", "typed"].map(|list| sim(&lists, &format!("--decks {list}.txt,wolves")));
    assert_eq!((&plain["wins"], &plain["cards"]), (&typed["wins"], &typed["cards"]));
    assert!(plain["cards"].to_string().contains("fireball"));
    let played = run(&lists, "play", "--decks typed.txt,wolves --seed 1").exits(0);
    assert!(played.stdout.contains("Typed (you)") && played.stdout.contains("Fireball"));
    // The pack's deck rules are told, but do not stop a trial.
    played.complains("at most");
    let slip = run(&lists, "sim", "--decks slip.txt,wolves").exits(1);
    slip.complains("slip.txt").complains("line 2").complains("Spark");
}
