//! Packs and tables for the tests.

use std::path::Path;
use std::sync::Arc;

use onplay_engine::ids::Thing;
use onplay_engine::knowledge::Witness;
use onplay_engine::load::Loader;
use onplay_engine::pack::Source;
use onplay_engine::run::{Game, Rules};
use onplay_engine::state::{Setup, State};
use onplay_lab::bots::{Mind, Player};

/// A pack by its path in the repository.
pub fn load(path: &str) -> Arc<Rules> {
    let language = Some(Arc::new(onplay_scripting::Lua) as _);
    let loader = Loader { library: onplay_stdlib::LIBRARY, language, ..Loader::default() };
    let source = Source::Disk(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path));
    Arc::new(loader.load(&source).unwrap_or_else(|problems| panic!("{problems:#?}")))
}

/// A match of `lab/tests/packs/secrets.yaml` with no set-up run, and its first seat about to act.
pub fn given(id: &str, seed: u64) -> Game {
    let rules = load("lab/tests/packs/secrets.yaml");
    let mut game = Game::blank(rules.clone());
    game.deal_given(&Setup::of_match(&rules, id).unwrap(), seed, None).unwrap();
    game
}

pub fn id(game: &Game, card: Thing) -> &str {
    let definition = game.state().record(game.rules(), card).definition;
    &game.rules().schema.definitions[definition].id
}

pub fn pile<'a>(game: &'a Game, seat: Thing, zone: &str) -> Vec<&'a str> {
    let schema = &game.rules().schema;
    let pile = schema.zones[schema.zone(zone).unwrap()].pile(seat);
    game.state().piles.get(pile).iter().map(|&card| id(game, card)).collect()
}

/// Takes the first option that is about this card, and gives what the seats know of that.
pub fn play(game: &mut Game, card: &str) -> Option<Arc<Witness>> {
    let pick = game.choices().iter().position(|choice| id(game, choice.params[0]) == card);
    let (mut mind, picks) = (Mind::default(), [pick.unwrap()]);
    mind.follow(game, State::seats(game.rules()));
    mind.note(game, &picks);
    game.answer(picks[..].into(), None).unwrap();
    mind.witness
}

/// Has a bot answer one decision.
pub fn step(game: &mut Game, player: &Player, mind: &mut Mind) {
    let picks = player.decide(game, mind).unwrap().to_vec();
    mind.note(game, &picks);
    game.answer(picks[..].into(), None).unwrap();
}
