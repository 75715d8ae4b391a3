//! Files as people save them give the same game.

use std::fs;

use crate::support::{Ran, folder, onplay_in};

const PLAIN: &str = "\
game: {format: 1, name: Épées, extends: tcg}
cards:
  pup:
    type: character
    stats: {cost: 1, attack: 1, hp: 2}
  elder:
    name: Élder
    type: character
    stats: {cost: 1, attack: 1, hp: 2}
    abilities:
      - trigger: OnPlay
        target: PlayerOpponent
        effects:
          - damage: 2
      - trigger: {before: Damage}
        trigger_conditions: [event.target == self]
        priority: 3
        effects:
          - set_event: {amount: 1}
matches:
  mirror:
    p1: {deck: [{card: pup, count: 9}, {card: elder, count: 9}]}
    p2: {deck: [{card: pup, count: 9}, {card: elder, count: 9}]}
";

fn run(bytes: &[u8], line: &str) -> Ran {
    let pack = folder(&[]);
    fs::write(pack.path().join("game.yaml"), bytes).unwrap();
    onplay_in(pack.path(), line.split(' '))
}

fn game(bytes: &[u8]) -> (String, String) {
    let played = run(bytes, "sim . --games 20 --seed 1 --json").exits(0).json();
    let outcome = ["wins", "turns", "actions", "seats", "cards"].map(|key| played[key].to_string());
    (run(bytes, "cards . --json").exits(0).stdout, outcome.concat())
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn changed(changes: &[(&str, &str)]) -> Vec<u8> {
    let change = |text: String, (old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    };
    changes.iter().fold(PLAIN.to_owned(), change).into()
}

#[test]
fn encodings_line_ends_and_yaml_features_change_nothing() {
    let marked = format!("\u{feff}{}", PLAIN.replace('\n', "\r\n"));
    let wanted = game(PLAIN.as_bytes());
    for (name, bytes) in [
        ("BOM and CRLF", marked.clone().into()),
        ("CR", PLAIN.replace('\n', "\r").into()),
        ("UTF-16 LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
        ("blanks at line ends", PLAIN.replace('\n', " \t\n").trim_end().into()),
        (
            "documents",
            changed(&[("game:", "%YAML 1.2\n---\ngame:"), ("matches:", "...\n---\n---\nmatches:")]),
        ),
        (
            "anchors",
            changed(&[
                ("pup:", "pup: &pup"),
                ("Élder\n    type: character", "Élder\n    <<: *pup"),
            ]),
        ),
        (
            "quoted numbers",
            changed(&[
                ("format: 1", "format: '1'"),
                ("hp: 2", "hp: \"2\""),
                ("damage: 2", "damage: '2'"),
                ("priority: 3", "priority: '3'"),
                ("count: 9", "count: '9'"),
            ]),
        ),
        ("whole decimals", changed(&[("hp: 2", "hp: 2.0"), ("count: 9", "count: 9.0")])),
        ("blank keys", changed(&[("pup:\n", "pup:\n    name:\n    text:\n    tags:\n")])),
    ] {
        assert_eq!(game(&bytes), wanted, "{name}");
        assert_eq!(
            run(&bytes, "check . --json").json()["problems"],
            serde_json::json!([]),
            "{name}"
        );
    }
}

#[test]
fn what_is_not_plain_text_is_refused_with_its_line_and_cause() {
    let joined = "game: {format: 1}\n\u{feff}cards: {}\n";
    for (bytes, place, cause) in [
        (utf16(PLAIN, u16::to_le_bytes), "game.yaml:", "UTF-16 with a byte order mark"),
        (utf16("game: {}", u16::to_be_bytes), "game.yaml:1:1", "UTF-16 with a byte order mark"),
        (b"game: {format: 1}\n# \xe9\n".into(), "game.yaml:2:3", "not in UTF-8"),
        (joined.into(), "game.yaml:2:1", "joining files"),
        ("game: {format: 1}\n\u{1a}".into(), "game.yaml:2:1", "Ctrl-Z"),
    ] {
        run(&bytes, "check .").exits(1).complains(place).complains(cause);
    }
}

#[test]
fn another_spelling_is_read_with_a_warning() {
    let wanted = game(PLAIN.as_bytes());
    for change in [
        ("OnPlay", "on_play"),
        ("OnPlay", "On Play"),
        ("trigger:", "Trigger:"),
        ("cards:", "Cards:"),
        ("abilities:", "Abilities:"),
        ("trigger_conditions:", "triggerConditions:"),
        ("before: Damage", "Before: damage"),
        ("PlayerOpponent", "player_opponent"),
        ("- damage:", "- Damage:"),
        ("type: character", "type: Character"),
        ("hp: 2", "HP: 2"),
        ("extends: tcg", "extends: TCG"),
    ] {
        let bytes = changed(&[change]);
        assert_eq!(game(&bytes), wanted, "{change:?}");
        run(&bytes, "check .").exits(0).complains("is read as");
    }
}

#[test]
fn a_spelling_that_fits_two_names_is_refused() {
    let twin = "triggers:\n  on_play: {after: Summon}\nmatches:";
    run(&changed(&[("OnPlay", "On Play"), ("matches:", twin)]), "check .")
        .exits(1)
        .complains("On Play");
}

#[test]
fn a_file_that_will_not_be_read_is_pointed_out() {
    let pack = folder(&[("game.yaml", PLAIN), ("more.yaml.txt", "cards: {}")]);
    onplay_in(pack.path(), ["check", "."]).exits(0).complains("more.yaml.txt");
}
