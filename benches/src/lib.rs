//! What the benchmarks share.

pub mod floor;

use std::path::{Path, PathBuf};

use onplay::{Game, Loader, Rules};
use onplay_engine::state::Rng;

/// A path from the top of the repository.
pub fn path(from_top: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(from_top)
}

/// The pack of one of the examples.
pub fn example(name: &str) -> Rules {
    let loaded = Loader::new().load(path(&format!("examples/{name}/pack")));
    loaded.unwrap_or_else(|error| panic!("{error}"))
}

/// One of the options, or as few of a question's first ones as it takes. None once the game is over.
pub fn random_answer(game: &Game, rng: &mut Rng) -> Option<Vec<usize>> {
    let (engine, _) = (game.engine(), game.asked()?);
    Some(match engine.question() {
        Some(asked) => asked.known_answers.first().cloned().unwrap_or((0..asked.min).collect()),
        None => vec![rng.below(engine.choices().len() as u64) as usize],
    })
}

/// A game of a match at each of its decisions, and at its end.
pub fn random_game(rules: &Rules, id: &str, seed: u64) -> impl Iterator<Item = Game> + use<> {
    let first = rules.setup(id).and_then(|setup| rules.start(&setup, seed)).expect("a match");
    let mut rng = Rng::new(seed);
    std::iter::successors(Some(first), move |game| {
        let mut next = game.clone();
        next.answer(random_answer(game, &mut rng)?).expect("a listed answer");
        Some(next)
    })
}
