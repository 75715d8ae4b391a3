//! The program, on true recordings and on falsified ones.

use std::io::Read;
use std::process::Command;

use flate2::read::GzDecoder;
use serde_json::{Value, json};

pub fn unpacked(bytes: &[u8]) -> String {
    let mut text = String::new();
    GzDecoder::new(bytes).read_to_string(&mut text).unwrap();
    text
}

fn random_games() -> String {
    unpacked(include_bytes!("../data/random.jsonl.gz"))
}

/// The exit code and the lines that it prints, when it is run outside the repository.
pub fn reference(content: impl AsRef<[u8]>) -> (i32, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("games.jsonl"), content).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_reference"));
    let output = command.current_dir(&folder).arg("games.jsonl").output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect();
    (output.status.code().unwrap(), lines)
}

/// A game's line, with one value changed.
pub fn with(game: &Value, pointer: &str, value: Value) -> String {
    let mut game = game.clone();
    *game.pointer_mut(pointer).unwrap() = value;
    game.to_string()
}

/// Each case is a line, and a part of what is said of it. The true game after them still agrees.
pub fn assert_each_is_caught(cases: &[(String, &str)], true_game: &Value) {
    let mut file = Vec::from_iter(cases.iter().map(|(line, _)| line.clone()));
    file.push(true_game.to_string());

    let (code, lines) = reference(file.join("\r\n"));
    assert_eq!((code, lines.len()), (1, cases.len() + 1), "{lines:#?}");
    for ((number, (_, expected)), said) in (1..).zip(cases).zip(&lines) {
        assert!(said.starts_with(&format!("line {number}: ")) && said.contains(expected), "{said}");
    }
    assert_eq!(lines[cases.len()], format!("1 of {} agree", file.len()));
}

#[test]
fn random_games_agree() {
    assert_eq!(reference(random_games()), (0, vec!["53 of 53 agree".to_owned()]));
}

#[test]
fn rare_games_agree() {
    let games = unpacked(include_bytes!("../data/rare.jsonl.gz"));
    let count = games.lines().count();
    assert!(count >= 20);
    assert_eq!(reference(games), (0, vec![format!("{count} of {count} agree")]));
}

#[test]
fn each_falsified_game_gets_its_first_difference() {
    let games = random_games();
    let hearts: Value = serde_json::from_str(games.lines().next().unwrap()).unwrap();
    let euchre: Value = serde_json::from_str(games.lines().last().unwrap()).unwrap();
    let moves = euchre["moves"].as_array().unwrap();
    let cases = [
        (
            with(&hearts, "/moves/13/2", json!("4C QC AC")),
            "move 14: the options of p3 differ: only we have [6C],",
        ),
        (with(&hearts, "/moves/12/2", json!("2C 3C")), "only the recording has [3C]"),
        (with(&hearts, "/moves/12/2", json!("2C 2C")), "only the recording has [2C]"),
        (with(&hearts, "/moves/12/1", json!("3C")), "move 13: the choice `3C` is not among"),
        (with(&hearts, "/moves/0/0", json!(2)), "move 1: p1 is to act, but seat 2"),
        (with(&hearts, "/moves/20/0", json!(0)), "move 21: p2 is to act, but seat 0"),
        (with(&hearts, "/returns/3", json!(5.5)), "the returns are [26.0, 26.0, 21.0, 5.0]"),
        (with(&hearts, "/returns", json!([26, 26, 21])), "the returns are"),
        (with(&hearts, "/pass_offset", json!(1)), "move 15: the options of p4 differ"),
        (with(&hearts, "/pass_offset", json!(4)), "`pass_offset` must be 0 to 3"),
        (with(&hearts, "/pass_offset", json!(null)), "`pass_offset` must be 0 to 3"),
        (with(&hearts, "/hands/0/0", json!("3D")), "3D is dealt twice"),
        (with(&hearts, "/hands/0/0", json!("é")), "`é` is not a card"),
        (with(&hearts, "/hands/0", json!([])), "4 hands of 13 cards"),
        (with(&hearts, "/game", json!("spades\n1 of 1 agree")), "unknown game `spades 1 of"),
        (with(&euchre, "/dealer", json!(2)), "move 1: p3 is to act"),
        (with(&euchre, "/dealer", json!(0)), "`dealer` must be 1 to 4"),
        (with(&euchre, "/upcard", json!("AD")), "AD is dealt twice"),
        (with(&euchre, "/upcard", json!("2H")), "2H is dealt twice, or not in the deck"),
        (with(&euchre, "/moves/1/2", json!("9D TS KS AC AS AH")), "only the recording has [AH]"),
        (with(&euchre, "/returns", json!([-2, 2, -2, 2])), "euchre: the returns are"),
        (with(&euchre, "/moves", json!(moves[..17])), "ends after 17 moves"),
        (with(&euchre, "/moves", json!([])), "ends after 0 moves"),
        (
            with(&euchre, "/moves", json!([&moves[..], &moves[17..]].concat())),
            "move 19: our game is over",
        ),
        (euchre.to_string()[..100].to_owned(), "not a recorded game"),
        ("{}".to_owned(), "not a recorded game"),
    ];
    assert_each_is_caught(&cases, &euchre);
}

#[test]
fn a_file_with_no_games_is_no_agreement() {
    for (content, last) in [(&b"\n \n"[..], "0 of 0 agree"), (b"\xff\xfe", "0 of 1 agree")] {
        let (code, lines) = reference(content);
        assert_eq!((code, lines.last().unwrap().as_str()), (1, last));
    }
}
