//! A whole game of each pack of the gallery, by pressing Enter.

use onplay_terminal::{Ending, Terminal};

use crate::{against_a_bot, start};

fn play(pack: &str) {
    let mut game = start(&format!("../examples/gallery/{pack}"), "{}");
    let (mut terminal, transcript) = Terminal::scripted(80, 24, &"\n".repeat(2000));
    let ending = against_a_bot(&game).play(&mut terminal, &mut game, &mut ()).unwrap();
    let screens = transcript.screens();
    assert!(matches!(ending, Ending::Over(_)), "{}", screens.last().unwrap());
    let rows = |screen: &str| {
        ["(you)", "Log ─"]
            .map(|words| screen.lines().position(|line| line.contains(words)).unwrap())
    };
    for screen in &screens {
        assert_eq!(rows(screen), rows(&screens[0]), "{}{screen}", screens[0]);
        assert!(!screen.contains("there is more"), "{screen}");
    }
}

#[test]
fn stack() {
    play("stack");
}

#[test]
fn lanes() {
    play("lanes");
}

#[test]
fn grid() {
    play("grid");
}
