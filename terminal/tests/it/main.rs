//! Plays on a screen in memory, and in plain lines.

mod boards;
mod gallery;
mod hosts;
mod languages;
mod layout;
mod menus;
mod plain;
mod questions;
mod responses;
mod screen;
mod sealed;

use onplay::lab::Bot;
use onplay::{Game, Loader};
use onplay_terminal::{Host, Session, Terminal, Transcript};

/// The options are: 1 Dart, 2 Tidy, 3 Pup, 4 End Turn.
fn parlour() -> Game {
    let rules = Loader::new().load("tests/packs/parlour").unwrap();
    rules.start_with_events(&rules.setup("evening").unwrap(), 1).unwrap()
}

/// The first match of a pack, with a patch.
fn start(pack: &str, patch: &str) -> Game {
    let rules = Loader::new().patch(patch).load(pack).unwrap();
    rules.start_with_events(&rules.setup(rules.matches()[0]).unwrap(), 1).unwrap()
}

/// As [`press`], with a person in every seat.
fn seen_by_people(game: &mut Game, keys: &str) -> Vec<String> {
    let (mut terminal, transcript) = Terminal::scripted(80, 24, keys);
    Session::new().play(&mut terminal, game, &mut ()).unwrap();
    transcript.screens()
}

/// All that is written for these lines.
fn type_in(game: &mut Game, lines: &str) -> String {
    let (mut terminal, transcript) = plain(lines);
    against_a_bot(game).play(&mut terminal, game, &mut ()).unwrap();
    transcript.text()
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
