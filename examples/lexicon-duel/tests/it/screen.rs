//! The game on a terminal, and its saves.

use std::fs;
use std::path::Path;

use lexicon_duel::edition::Edition;
use lexicon_duel::sitting::Sitting;
use onplay_terminal::Terminal;

/// Presses keys in a run with the pack's own words, and gives every screen.
fn sit(save: &Path, hard: bool, keys: &str) -> anyhow::Result<Vec<String>> {
    let words = Some(Path::new(env!("CARGO_MANIFEST_DIR")).join("pack/words.txt"));
    let edition = Edition { hard, words, pack: None };
    let (mut terminal, transcript) = Terminal::scripted(100, 30, keys);
    Sitting { edition, match_id: "run".into(), seed: Some(1), save: save.into(), force: false }
        .play(&mut terminal)?;
    Ok(transcript.screens())
}

#[track_caller]
fn assert_shows(screens: &[String], wanted: &str) {
    let last = screens.last().unwrap();
    assert!(last.contains(wanted), "no `{wanted}` in\n{last}");
}

#[test]
fn a_word_shows_its_damage_or_its_refusal_before_it_is_played() {
    for (keys, wanted) in [
        ("", "Goblin Scribe will attack for 4."),
        ("\t", " hits for "),
        ("qzx\n", "No such tile"),
        ("qzx\n", "Turn 1"),
        ("\t\n", "Turn 2"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        assert_shows(&sit(&folder.path().join("save"), false, keys).unwrap(), wanted);
    }
}

#[test]
fn a_run_is_resumed_as_it_was_left() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("save");
    assert_shows(&sit(&save, true, "").unwrap(), "will attack for 5");
    sit(&save, false, "1\t\n").unwrap();
    let left = fs::read_to_string(&save).unwrap();
    let resumed = sit(&save, false, "1").unwrap();
    assert_shows(&resumed, "Lexicon Duel (Hard)");
    assert_shows(&resumed, "Turn 2");
    assert_eq!(fs::read_to_string(&save).unwrap(), left);
    assert_shows(&sit(&save, false, "2").unwrap(), "will attack for 4");
}

#[test]
fn a_file_that_is_no_save_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("save");
    for (content, wanted) in [
        ("{}", "is not a Lexicon Duel save"),
        (r#"{"lexicon_duel_save": 2}"#, "it is of version 2"),
        (r#"{"lexicon_duel_save": 1, "edi"#, "line 1 column"),
    ] {
        fs::write(&save, content).unwrap();
        let error = format!("{:#}", sit(&save, false, "2\t\n").unwrap_err());
        assert!(error.contains(wanted), "{error}");
        assert_eq!(fs::read_to_string(&save).unwrap(), content);
    }
}
