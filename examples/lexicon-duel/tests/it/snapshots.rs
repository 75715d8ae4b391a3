//! The screens of a whole run, as a player who takes each hint sees them.

use lexicon_duel::PLAYER;
use lexicon_duel::edition::Edition;
use lexicon_duel::play::Play;
use lexicon_duel::sitting::Sitting;
use onplay_example_support::keep_picture;
use onplay_terminal::{Terminal, Transcript};

use crate::support::FULL;

/// Up to Pass, and then no tile to discard.
const PASS: &str = "↑\n\n";

/// The keys that play each hint and take each first reward, if that wins the run.
fn winning_keys(seed: u64) -> Option<String> {
    let mut game = FULL.start(&FULL.setup("run").unwrap(), seed).unwrap();
    let mut keys = String::new();
    while let Some(decision) = game.decision() {
        if let Some(best) = Play::best(&game).unwrap() {
            let typed = Play::typed(&game, &best.word, false).unwrap();
            typed.answers().for_each(|answer| game.answer(answer).unwrap());
            keys += "\t\n";
        } else {
            game.answer(0).unwrap();
            keys += if decision.options[0].action.is_some() { "↑\n" } else { "1" };
        }
    }
    (game.outcome()?.winners == [PLAYER]).then(|| keys + "\n")
}

fn sit(match_id: &str, seed: u64, (width, height): (u16, u16), keys: &str) -> Transcript {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("save");
    let (mut terminal, transcript) = Terminal::scripted(width, height, keys);
    let (edition, match_id) = (Edition::default(), match_id.to_owned());
    let sitting = Sitting { edition, match_id, seed: Some(seed), save: save.clone(), force: false };
    assert_eq!(sitting.play(&mut terminal).unwrap(), None, "the game is not over");
    assert!(!save.exists());
    transcript
}

#[track_caller]
fn first_with(screens: &[String], wanted: &[&str]) -> usize {
    let found = screens.iter().position(|screen| wanted.iter().all(|text| screen.contains(text)));
    found.unwrap_or_else(|| panic!("no screen has {wanted:?}"))
}

#[test]
fn a_run_is_won() {
    let (seed, keys) = (1..20).find_map(|seed| Some((seed, winning_keys(seed)?))).unwrap();
    for (width, height) in [(80, 24), (120, 40)] {
        let transcript = sit("run", seed, (width, height), &keys);
        let screens = transcript.screens();
        let parrot = first_with(&screens, &["Parrot plays", " hits for "]);
        for (name, screen) in [
            ("parrot", parrot),
            ("reward", first_with(&screens, &["Take a tile?"])),
            ("lich", first_with(&screens, &["Grammar Lich will", "heal 3"])),
            ("last_blow", screens.len() - 2),
            ("victory", screens.len() - 1),
        ] {
            insta::assert_snapshot!(format!("{name}_{width}x{height}"), screens[screen]);
        }
        if width == 80 {
            keep_picture("lexicon-duel", &transcript.pictures()[parrot]);
        }
    }
}

#[test]
fn a_duel_is_lost() {
    let screens = sit("parrot", 1, (80, 24), &PASS.repeat(20)).screens();
    insta::assert_snapshot!("defeat_80x24", screens.last().unwrap());
}
