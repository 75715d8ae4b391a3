//! No command loses a user's file.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};

use tempfile::TempDir;

use crate::support::{Ran, command, folder, onplay_in};

const DUEL: &str = include_str!("../packs/duel.yaml");
const STUDY: &str = "studies:
  fair: {matches: [small_big], goal: {within: 0.2}, tune: {ogre.cost: [4, 9]}}";

fn run(work: &TempDir, line: &str) -> Ran {
    onplay_in(work.path(), line.split(' '))
}

/// A pack, with a shard, a replay and a save of it.
fn work() -> TempDir {
    let work = folder(&[("pack/game.yaml", DUEL), ("pack/study.yaml", STUDY)]);
    run(&work, "sim pack --games 2 --out shard").exits(0);
    run(&work, "play pack --bots eager,eager --seed 1 --record replay").exits(0);
    run(&work, "replay replay --stop 3 --save save").exits(0);
    work
}

/// Every file and folder.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut all = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            all.extend(contents(&path));
        }
        all.insert(path.clone(), fs::read(path).unwrap_or_default());
    }
    all
}

fn start(work: &TempDir, line: &str) -> Child {
    let mut command = command();
    command.current_dir(work.path()).args(line.split(' '));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn type_in(mut game: Child, input: &str) {
    game.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn every_flag_replaces_its_own_output_and_nothing_else_without_force() {
    for (line, file) in [
        ("sim pack --games 2 --html x", "x"),
        ("sim pack --games 2 --out x", "x"),
        ("sim pack --games 2 --html new/page --csv x", "x/games.csv"),
        ("sim pack --games 2 --csv x", "x/actions.csv"),
        ("sim pack --games 2 --csv x", "x/cards.csv"),
        ("merge shard --html x", "x"),
        ("replay replay --save x", "x"),
        ("play pack --bots eager,eager --record x", "x"),
        ("schema pack --out x", "x/pack.schema.json"),
        ("schema --out x", "x/onplay.d.lua"),
        ("balance pack --out x", "x/balanced.yaml"),
    ] {
        let work = work();
        let path = work.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, "id,name,cost\npup,Pup,1\n").unwrap();
        let before = contents(work.path());
        let refused = run(&work, line).exits(2).complains(file).complains("--force");
        assert!(refused.stdout.is_empty() && contents(work.path()) == before, "{line}");
        run(&work, &format!("{line} --force")).exits(0);
        assert_ne!(fs::read(&path).unwrap(), before[&path], "{line}");
        run(&work, line).exits(0);
    }
}

#[test]
fn output_of_another_kind_is_kept_and_so_is_a_file_that_is_needed_twice() {
    let work = work();
    let before = contents(work.path());
    for (line, words) in [
        ("sim pack --html pack/game.yaml", "pack/game.yaml"),
        ("sim pack --html shard", "not a report"),
        ("play pack --save replay", "not a save"),
        ("play pack --record save", "not a replay"),
        ("play pack --resume save --record pack/../save --force", "needed for --resume"),
        ("play pack --save x --record ./x --force", "needed for --save"),
        ("sim pack --html x --out x --force", "needed for --html"),
        ("sim pack --html x/cards.csv --csv x", "needed for --html"),
        ("sim pack --out x --csv x", "needed for --out"),
        ("merge shard --html shard --force", "needed for a shard"),
        ("merge --dry-run --html save", "not a report"),
        ("replay replay --save replay --force", "needed for the replay"),
    ] {
        run(&work, line).exits(2).complains(words);
    }
    run(&work, "merge --dry-run --html new/page").exits(0);
    assert!(contents(work.path()) == before);
}

#[test]
fn earlier_output_is_replaced_unless_its_user_has_made_it_theirs() {
    let old = "\u{feff}match,id,name,games,drawn,played,used,games_drawn,games_played,\
               win_rate_drawn,win_rate_played";
    let (plain, noted) = (format!("{old}\n"), format!("{old},notes\n"));
    let work = folder(&[
        ("d.yaml", DUEL),
        ("old/cards.csv", &plain),
        ("noted/cards.csv", &noted),
        ("empty", ""),
    ]);
    run(&work, "sim d.yaml --games 1 --csv old --out empty").exits(0);
    run(&work, "sim d.yaml --games 1 --csv noted").exits(2);
    let mut permissions = work.path().join("empty").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(work.path().join("empty"), permissions).unwrap();
    run(&work, "sim d.yaml --games 1 --out empty").exits(2).complains("read-only");
    run(&work, "schema --from deckbuilder --out schemas").exits(0);
    run(&work, "schema d.yaml --out schemas").exits(0);
}

#[test]
fn new_replaces_a_file_only_by_force() {
    let work = folder(&[("game/cards.yaml", "mine")]);
    run(&work, "new game").exits(1).complains("cards.yaml").complains("--force");
    run(&work, "new game --force").exits(0);
    run(&work, "test game").exits(0);
}

#[test]
fn a_resumed_game_goes_on_with_its_recording() {
    let work = work();
    let line = "play pack --bots eager --seed 5 --record r --save s";
    let steps =
        || run(&work, "replay r --json").exits(0).json()["steps"].as_array().unwrap().clone();
    type_in(start(&work, line), "1\nundo\n1\n1\n1\n1\nback\nsave\n");
    let first_half = steps();
    assert!(first_half.len() > 3);
    type_in(start(&work, &format!("{line} --resume s")), "");
    assert_eq!(steps(), first_half);
    run(&work, "play pack --bots eager,eager --resume s --record r").exits(0);
    let whole = steps();
    assert!(whole.len() > first_half.len() && whole.starts_with(&first_half));

    let other = "play pack --bots eager,eager --resume save --record r";
    run(&work, other).exits(2).complains("does not lead to save");
    assert_eq!(steps(), whole);
    run(&work, &format!("{other} --force")).exits(0);
}

#[test]
fn two_games_in_one_folder_keep_both_saves() {
    for (flags, names) in [("", ["game-1.save", "game-2.save"]), (" --save s", ["s", "s-1"])] {
        let work = folder(&[("d.yaml", DUEL)]);
        let mut games = [1, 2]
            .map(|seed| start(&work, &format!("play d.yaml --bots eager --seed {seed}{flags}")));
        // Both have started before either saves.
        for game in &mut games {
            BufReader::new(game.stdout.as_mut().unwrap()).fill_buf().unwrap();
        }
        games.into_iter().for_each(|game| type_in(game, "save\nsave\n"));
        let [one, other] = names.map(|name| fs::read(work.path().join(name)).unwrap());
        assert!(one != other && contents(work.path()).len() == 3);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_run_that_is_killed_changes_nothing() {
    use std::os::unix::process::ExitStatusExt;

    let work = work();
    run(&work, "sim pack --games 2 --csv old").exits(0);
    let before = contents(work.path());
    for (signal, number) in [("-INT", 2), ("-TERM", 15), ("-KILL", 9)] {
        let mut sim =
            start(&work, "sim pack --games 1000000000 --csv old --html new/page --out shard");
        let has_written_rows = |io: String| {
            let bytes = io.lines().find_map(|line| line.strip_prefix("wchar: "));
            bytes.unwrap().parse::<u64>().unwrap() > 10_000
        };
        let io = format!("/proc/{}/io", sim.id());
        while !has_written_rows(fs::read_to_string(&io).unwrap()) {
            assert!(sim.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        std::process::Command::new("kill").args([signal, &sim.id().to_string()]).status().unwrap();
        assert_eq!(sim.wait().unwrap().signal(), Some(number));
        assert!(contents(work.path()) == before, "{signal}");
    }
}
