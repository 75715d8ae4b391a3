//! What a player sees, on a small screen and a large one.

use arden::Duel;
use onplay_example_support::keep_picture;
use onplay_terminal::{Terminal, Transcript};

const SEED: u64 = 3;

/// The Artisan against the Smasher, always taking the first option.
fn duel(width: u16, height: u16) -> Transcript {
    let rules = arden::load(false).unwrap();
    let duels = Duel::measure_all(&rules, 20, SEED).unwrap();
    let keys = format!("2{}", "\n".repeat(150));
    let (mut terminal, transcript) = Terminal::scripted(width, height, &keys);
    arden::play(&mut terminal, &rules, &duels, "tags", SEED).unwrap();
    transcript
}

fn first_with(screens: &[String], texts: &[&str]) -> usize {
    let found = screens.iter().position(|screen| texts.iter().all(|text| screen.contains(text)));
    found.unwrap_or_else(|| panic!("no screen has {texts:?}"))
}

#[test]
fn a_duel_from_the_menu_to_its_end() {
    for (width, height) in [(80, 24), (120, 40)] {
        let transcript = duel(width, height);
        let screens = transcript.screens();
        let middle = first_with(&screens, &["Choose an action", "Execute", "to build", "to wait"]);
        let end = first_with(&screens, &["The game is over"]);
        for (name, index) in [("menu", 0), ("middle", middle), ("end", end)] {
            insta::assert_snapshot!(format!("{name}_{width}x{height}"), screens[index]);
        }
        if width == 120 {
            keep_picture("arden", &transcript.pictures()[middle]);
        }
    }
}
