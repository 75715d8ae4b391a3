//! The shipped packs, and random play.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use onplay::{Answer, Decision, Game, Handle, Loader, Rules, Setup};
use serde_json::Value;

pub struct Pack {
    pub path: PathBuf,
    pub rules: Rules,
    pub plain: Rules,
}

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().to_owned()
}

/// Every file under a folder, in order.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| !path.file_name().unwrap().to_string_lossy().starts_with('.'));
    paths.sort();
    paths
        .into_iter()
        .flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] })
        .collect()
}

/// The test packs that have a match.
const TEST_PACKS: [&str; 6] =
    ["boards", "card_state", "plain_values", "responses", "sealed_choices", "switches"];

/// The examples' packs, the conformance pack and the test packs. `ONPLAY_PACK=PATH` takes their place.
pub fn shipped() -> &'static [Pack] {
    static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| {
        let roots = ["examples", "conformance", "sdk/tests/fixtures/table"];
        let tests = TEST_PACKS.map(|name| format!("stdlib/tests/packs/{name}"));
        let roots = roots.into_iter().chain(tests.iter().map(String::as_str));
        let found = roots.flat_map(|root| files(&repository().join(root)));
        let titles = found.filter(|path| path.ends_with("game.yaml"));
        let paths: Vec<PathBuf> = match std::env::var_os("ONPLAY_PACK") {
            Some(path) => vec![repository().join(path)],
            None => titles.map(|title| title.parent().unwrap().to_owned()).collect(),
        };
        let loader = Loader::new().allow_missing_functions();
        let plain = loader.clone().plain();
        let load = |path| Pack {
            rules: loader.load(&path).unwrap(),
            plain: plain.load(&path).unwrap(),
            path,
        };
        paths.into_iter().map(load).collect()
    });
    &PACKS
}

/// A small `tcg` pack that shuffles and deals nothing at the start.
pub fn table() -> &'static Rules {
    static RULES: LazyLock<Rules> =
        LazyLock::new(|| Loader::new().load("tests/fixtures/table").unwrap());
    &RULES
}

/// A game of [`table`], with events.
pub fn laid_out(seats: Value, seed: u64) -> Game {
    table().start_with_events(&Setup::from_json(&seats.to_string()).unwrap(), seed).unwrap()
}

/// The index of the first option with this label.
#[track_caller]
pub fn option(game: &Game, label: &str) -> usize {
    let labels: Vec<_> = game.decision().unwrap().options.into_iter().map(|at| at.label).collect();
    labels.iter().position(|known| known == label).unwrap_or_else(|| panic!("{label}: {labels:?}"))
}

#[track_caller]
pub fn take(game: &mut Game, label: &str) {
    game.answer(option(game, label)).unwrap();
}

/// The first card with this id that a seat sees.
#[track_caller]
pub fn handle(game: &Game, seat: &str, id: &str) -> Handle {
    game.view(seat).unwrap().things().find(|thing| thing.id == id).unwrap().handle.clone()
}

/// A number from the environment, for longer runs than the tests' own.
pub fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|text| text.parse().unwrap())
}

#[derive(Clone)]
pub struct Dice(onplay_engine::state::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(onplay_engine::state::Rng::new(!seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound as u64) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// The decision of any seat that has one.
    pub fn decision(&mut self, game: &Game) -> Option<Decision> {
        match game.waiting()[..] {
            [] | [_] => game.decision(),
            ref several => game.decision_for(several[self.below(several.len())]).unwrap(),
        }
    }

    /// Any answer that the decision lists, sometimes with a slot.
    pub fn answer(&mut self, decision: &Decision) -> Answer {
        self.picks(decision).by(&decision.seat)
    }

    fn picks(&mut self, decision: &Decision) -> Answer {
        if !decision.valid_answers.is_empty() {
            return self.pick(&decision.valid_answers).into();
        }
        let mut picks: Vec<usize> = (0..decision.options.len()).collect();
        self.0.shuffle(&mut picks);
        picks.truncate(decision.min + self.below(decision.max - decision.min + 1));
        match picks.first().map(|&pick| &decision.options[pick].slots) {
            Some(slots) if !slots.is_empty() && self.below(2) == 0 => {
                Answer::new(picks).with("slot", self.pick(slots).clone())
            }
            _ => picks.into(),
        }
    }
}
