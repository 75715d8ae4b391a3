//! Files that are not as they were written.

use onplay::{ErrorKind, Replay};
use serde_json::{Value, json};

use super::{asks, assert_fails, keep, position, resealed};

fn save() -> String {
    position(|game| asks("Give up a card")(game) && game.save().contains("ghosts")).save()
}

#[test]
fn every_cut_and_every_changed_byte_is_noticed() {
    let save = position(asks("Choose an action")).save();
    for at in 1..save.len() {
        assert_fails(keep().restore(&save[..at]), ErrorKind::Save, "cut short");
        let mut bytes = save.clone().into_bytes();
        bytes[at] ^= 1;
        assert!(keep().restore(str::from_utf8(&bytes).unwrap()).is_err(), "byte {at}");
    }
}

#[test]
fn other_texts_are_told_apart() {
    let (game, save) = (position(|_| true), save());
    let cases = [
        (" \n".to_owned(), ErrorKind::Save, "is empty"),
        ("game: {}".to_owned(), ErrorKind::Save, "line 1 column 1"),
        ("{}".to_owned(), ErrorKind::Save, "not a save"),
        ("[".repeat(100_000), ErrorKind::Save, "recursion limit"),
        (game.replay().to_string(), ErrorKind::Save, "a replay, not a save"),
        (save.replace("\"turn\":", "\"turn\":1"), ErrorKind::Save, "was edited"),
        (save.replace("\"version\":2", "\"version\":3"), ErrorKind::Newer, "version 3"),
        (save.clone() + &" ".repeat(8 << 20), ErrorKind::Limit, "8 MB"),
    ];
    cases
        .into_iter()
        .for_each(|(text, kind, words)| assert_fails(keep().restore(&text), kind, words));
    assert_fails(save.parse::<Replay>(), ErrorKind::Save, "a save, not a replay");
}

#[test]
fn a_right_checksum_does_not_excuse_nonsense() {
    let cases = [
        ("/piles/0/cards/0/n", json!(u32::MAX), "out of range"),
        ("/piles/0/cards", json!([{"n": 1, "id": "seer"}, {"n": 1, "id": "seer"}]), "used twice"),
        ("/ghosts/0/card/n", json!(0), "a ghost's number"),
        ("/generator", json!("00"), "generator"),
        ("/last_entered", json!(u32::MAX), "out of range"),
        ("/turn", json!(-1), "expected u32"),
        ("/active", json!("nobody"), "no seat `nobody`"),
    ];
    let save: Value = serde_json::from_str(&save()).unwrap();
    for (path, value, words) in cases {
        let mut save = save.clone();
        *save.pointer_mut(&format!("/start/position/state{path}")).unwrap() = value;
        assert_fails(keep().restore(&resealed(save)), ErrorKind::Save, words);
    }
}

#[test]
fn a_save_cannot_ask_for_endless_work() {
    let mut save: Value = serde_json::from_str(&save()).unwrap();
    save["answers"] = vec![json!({"seat": "north", "action": "rest"}); 100].into();
    assert_fails(keep().restore(&resealed(save.clone())), ErrorKind::Save, "one action");
    save["answers"] = json!([]);
    save["start"]["position"]["state"]["grants"] = vec![json!({}); 30_001].into();
    assert_fails(keep().restore(&resealed(save)), ErrorKind::Limit, "30000");
}

#[test]
fn a_slot_in_the_place_of_a_seat_is_given_no_turn() {
    let pack = "
game: {format: 1, name: Again, extends: tcg}
setup: []
cards:
  echo:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - later: {trigger: {after: TurnEnd}, effects: [{next_turn: null, to: owner}]}
matches: {duel: {p1: {hand: [echo]}}}";
    let rules = onplay::Loader::new().load_text(pack).unwrap();
    let mut game = rules.start(&rules.setup("duel").unwrap(), 0).unwrap();
    game.answer(0).unwrap();
    let forged = game.save().replace(r#""owner":"seat/p1""#, r#""owner":"slot/board/7/p2""#);
    assert_ne!(forged, game.save());
    let mut game = rules.restore(&resealed(forged.parse().unwrap())).unwrap();
    game.answer(0).unwrap();
    assert_eq!(game.asked(), Some("p2"));
}

#[test]
fn files_load_however_an_editor_saved_them() {
    let (folder, save) = (tempfile::tempdir().unwrap(), save());
    let mut sorted: Value = serde_json::from_str(&save).unwrap();
    sorted.sort_all_objects();
    let pretty =
        format!("\u{feff}{sorted:#}\n").replace('\n', "\r\n").replace("seer", "\\u0073eer");
    let utf16 = pretty.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [pretty.into_bytes(), utf16] {
        let path = folder.path().join("my game.json");
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(keep().restore_from(&path).unwrap().save(), save);
    }
}

#[test]
fn sorting_its_keys_does_not_change_the_deal() {
    let setup = r#"{"north": {"hand": ["seer"], "deck": ["golem", "hush"]}}"#;
    let game = keep().start(&onplay::Setup::from_json(setup).unwrap(), 0).unwrap();
    let mut sorted: Value = game.save().parse().unwrap();
    sorted.sort_all_objects();
    let loaded = keep().restore(&sorted.to_string()).unwrap();
    assert_eq!(loaded.engine().state().records, game.engine().state().records);
}

#[test]
fn files_are_written_whole_and_errors_name_them() {
    let (folder, game) = (tempfile::tempdir().unwrap(), position(|_| true));
    let path = folder.path().join("saves/slot1.json");
    assert_fails(keep().restore_from(&path), ErrorKind::Io, "slot1.json");
    game.save_to(&path).unwrap();
    assert_fails(game.save_to(path.join("under a file")), ErrorKind::Io, "slot1.json");
    assert_eq!(keep().restore_from(&path).unwrap().save(), game.save());
    assert_fails(Replay::read(&path), ErrorKind::Save, "slot1.json: this is a save");
    game.replay().write(&path).unwrap();
    assert_eq!(Replay::read(&path).unwrap().to_string(), game.replay().to_string());
    assert_eq!(path.parent().unwrap().read_dir().unwrap().count(), 1);
}
