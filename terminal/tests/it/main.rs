//! Plays on a screen in memory, and in plain lines.

mod hosts;
mod layout;
mod menus;
mod plain;
mod screen;

use onplay::lab::Bot;
use onplay::{Game, Loader};
use onplay_terminal::{Host, Session, Terminal, Transcript};

/// The options are: 1 Dart, 2 Tidy, 3 Pup, 4 End Turn.
fn parlour() -> Game {
    let rules = Loader::new().load("tests/parlour.yaml").unwrap();
    rules.start_with_events(&rules.setup("evening").unwrap(), 1).unwrap()
}

fn against_a_bot(game: &Game) -> Session {
    Session::new().bot("p2", Bot::new(game.rules(), "eager", 1).unwrap())
}

/// The screen before each key, and after the last.
fn press(game: &mut Game, host: &mut dyn Host, keys: &str) -> Vec<String> {
    let (mut terminal, transcript) = Terminal::scripted(80, 24, keys);
    against_a_bot(game).play(&mut terminal, game, host).unwrap();
    transcript.screens()
}

fn plain(input: &str) -> (Terminal, Transcript) {
    let transcript = Transcript::default();
    (Terminal::plain(std::io::Cursor::new(input.to_owned()), transcript.clone()), transcript)
}

fn ids(game: &Game, zone: &str) -> Vec<String> {
    let view = game.view("p1").unwrap();
    view.zone("p1", zone).unwrap().cards.iter().map(|card| card.id.clone()).collect()
}

#[track_caller]
fn shows(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}
