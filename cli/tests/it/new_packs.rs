//! `onplay new`, and the first things that its user does.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::json;

use crate::support::{command, folder, onplay_in};

#[test]
fn a_new_pack_checks_tests_and_plays() {
    for rule_set in ["tcg", "heroes", "deckbuilder"] {
        let home = folder(&[]);
        onplay_in(home.path(), ["new", "my game", "--from", rule_set]).exits(0);
        let run = |line: &str| {
            onplay_in(home.path(), line.split(' ').chain(["my game", "--json"])).exits(0).json()
        };
        assert_eq!(run("check"), json!({"problems": []}));
        assert_eq!(run("test --all-modes")["passed"], 2);
        assert_eq!(run("sim --games 20")["errors"], 0);
        let cards = run("cards");
        let cards = cards["cards"].as_array().unwrap();
        assert!(cards.iter().any(|card| card["text"].as_str().unwrap().contains(" 3")));
    }
}

#[test]
fn each_game_of_the_gallery_is_a_pack_to_start_from() {
    let gallery = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/gallery");
    let games = Vec::from_iter(fs::read_dir(gallery).unwrap().map(|at| at.unwrap().file_name()));
    assert!(games.len() >= 3);
    for game in games {
        let home = folder(&[]);
        let made = onplay_in(home.path(), ["new", "my game", "--from", game.to_str().unwrap()]);
        let said = made.exits(0).stdout.clone();
        let cards = said.split("are in ").nth(1).unwrap().split(". Next").next().unwrap();
        assert!(home.path().join("my game").join(cards).exists(), "{said}");
        let problems = onplay_in(home.path(), ["check", "my game", "--json"]).exits(0).json();
        assert_eq!(problems, json!({"problems": []}));
        let rules = onplay::Loader::new().load(home.path().join("my game")).unwrap();
        assert_eq!(rules.name(), "My Game");
    }
}

#[test]
fn new_overwrites_nothing() {
    let home = folder(&[("old/cards.yaml", "mine")]);
    onplay_in(home.path(), ["new", "old"]).exits(1).complains("nothing was written");
    assert_eq!(fs::read_to_string(home.path().join("old/cards.yaml")).unwrap(), "mine");
    assert_eq!(home.path().join("old").read_dir().unwrap().count(), 1);
}

struct Watcher(Child);

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn watch_runs_again_at_each_save_and_renews_the_schema() {
    for (name, fine) in [("check", "loads"), ("test", "2 passed")] {
        let home = folder(&[]);
        onplay_in(home.path(), ["new", "."]).exits(0);
        let (reader, writer) = std::io::pipe().unwrap();
        let mut watch = command();
        watch.current_dir(home.path()).args([name, ".", "--watch"]).stdin(Stdio::null());
        let _watcher =
            Watcher(watch.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || BufReader::new(reader).lines().try_for_each(|l| sender.send(l)));
        let round = || {
            let next = || lines.recv_timeout(Duration::from_secs(120)).unwrap().unwrap();
            std::iter::repeat_with(next)
                .take_while(|l| !l.starts_with("Watching"))
                .collect::<String>()
        };
        assert!(round().contains(fine));
        fs::write(home.path().join("more.yaml"), "cards: {yeti: {type: spel}}").unwrap();
        assert!(round().contains("did you mean `spell`"));
        fs::write(home.path().join("more.yaml"), "cards: {yeti: {type: spell}}").unwrap();
        assert!(round().contains(fine));
        let schema = fs::read_to_string(home.path().join(".onplay/pack.schema.json")).unwrap();
        assert!(schema.contains("yeti"));
    }
}
