//! The command, as a user runs it.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::stand_in::{Answer, KEY, StandIn, says};

/// The exit status, and all that was printed.
fn run(folder: &Path, args: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rogueforge"));
    let output =
        command.current_dir(folder).env("ROGUEFORGE_API_KEY", KEY).args(args).output().unwrap();
    let printed = [output.stdout, output.stderr].concat();
    (output.status.code().unwrap(), String::from_utf8(printed).unwrap())
}

#[test]
fn judge_prints_a_verdict_and_names_the_place_of_broken_json() {
    let folder = tempfile::tempdir().unwrap();
    let judge = |text: &str| {
        std::fs::write(folder.path().join("card.json"), text).unwrap();
        run(folder.path(), &["judge", "card.json"])
    };
    let effects = [json!({"kind": "deal_damage", "amount": 9})];
    let card =
        json!({"name": "A", "type": "attack", "rarity": "common", "cost": 1, "effects": effects});
    let (status, printed) = judge(&format!("\u{feff}{card}\r\n"));
    let judged: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!((status, &judged["verdict"], &judged["score"]), (0, &json!("accept"), &json!(5.4)));
    assert!(judged["band"][1].is_number());

    let (status, printed) = judge("{\n\"name\": oops}");
    assert!(
        status == 1 && printed.contains("card.json") && printed.contains("line 2"),
        "{printed}"
    );
}

#[test]
fn neither_the_key_nor_a_control_code_reaches_the_screen_the_log_or_the_report() {
    let effects = [json!({"kind": "deal_damage", "amount": 9})];
    let name = format!("\u{1b}[2J\u{202e}{KEY}");
    let server = StandIn::new(vec![
        says(json!({"name": name, "type": "attack", "cost": 1, "effects": effects})),
        Answer::Http(401, format!("\u{1b}[31mIncorrect key: {KEY}")),
    ]);
    let folder = tempfile::tempdir().unwrap();
    let forged = run(folder.path(), &["forge", "card", "--url", &server.url, "--model", "m"]);
    assert!(forged.0 == 0 && forged.1.contains("answered 401"), "{}", forged.1);
    assert_eq!(run(folder.path(), &["report"]).0, 0);
    let read =
        |name| std::fs::read_to_string(folder.path().join(".rogueforge").join(name)).unwrap();
    for text in [forged.1, read("log.jsonl"), read("report.html")] {
        assert!(
            text.contains("[key]") && !text.contains(KEY) && !text.contains('\u{1b}'),
            "{text}"
        );
    }
}

#[test]
fn every_unfinished_run_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    for seed in ["1", "2", "3", "4"] {
        assert_eq!(run(folder.path(), &["--seed", seed]).0, 0);
    }
    for (name, seed) in [("json.old", 1), ("json-1.old", 2), ("json-2.old", 3), ("json", 4)] {
        let (_, printed) = run(folder.path(), &["--save", &format!(".rogueforge/run.{name}")]);
        assert!(printed.contains(&format!("(seed {seed})")), "{printed}");
    }
}

#[test]
fn a_users_file_is_written_to_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run(folder.path(), &Vec::from_iter(line.split(' ')));
    let mine = folder.path().join("mine");
    assert_eq!(run("forge card --count 1").0, 0);
    for line in [
        "--new --save",
        "--log",
        "forge card --log",
        "sim --runs 1 --log",
        "report --out",
        "calibrate --out",
    ] {
        std::fs::write(&mine, "notes\n").unwrap();
        let (status, printed) = run(&format!("{line} mine"));
        assert!(status == 1 && printed.starts_with("error: mine already exists"), "{printed}");
        assert_eq!(std::fs::read_to_string(&mine).unwrap(), "notes\n");
        if line != "--log" {
            assert_eq!(run(&format!("{line} mine --force")).0, 0, "{line}");
            assert_eq!(run(&format!("{line} mine")).0, 0, "{line}");
        }
    }
    assert!(run("--save x --log x --force").1.contains("needed for --save"));
    assert!(run("report --out .rogueforge/log.jsonl --force").1.contains("needed for the log"));
}

#[test]
fn the_manuals_wish_gives_what_the_manual_shows() {
    let manual = include_str!("../../../../docs/rogueforge.md").replace('\r', "");
    let example = manual.split("$ rogueforge ").nth(1).unwrap().split("```").next().unwrap();
    let (line, shown) = example.split_once('\n').unwrap();
    let (flags, words) = line.split_once(" \"").unwrap();
    let args = Vec::from_iter(flags.split(' ').chain([words.trim_end_matches('"')]));
    let (status, printed) = run(tempfile::tempdir().unwrap().path(), &args);
    assert!(status == 0 && printed.starts_with(shown), "{printed}");
}

#[test]
fn sim_plays_a_run_to_its_end_and_counts_it_as_won_or_lost_in_an_act() {
    let (status, printed) =
        run(tempfile::tempdir().unwrap().path(), &["sim", "--runs", "1", "--json"]);
    let report: Value = serde_json::from_str(&printed).unwrap();
    let losses: [u64; 3] = serde_json::from_value(report["losses_by_act"].clone()).unwrap();
    assert_eq!((status, report["wins"].as_u64().unwrap() + losses.iter().sum::<u64>()), (0, 1));
    assert_eq!(report["win_rate"].as_f64(), report["wins"].as_f64());
}
