//! Loads a pack. One that loads is worded, tested, played by bots and by a host, and saved.
//!
//! An input is `game.yaml`, and then other files, each after a line `#file PATH`.

use onplay::{ErrorKind, Rules};
use onplay_lab::scenario;

use crate::dice::Dice;
use crate::play::{play_on, some_setup};
use crate::repository::{self, texts};

const NEXT_FILE: &str = "\n#file ";
/// A pack that raises `max_steps` above this may run for as long as it likes.
const MOST_STEPS: u32 = 10_000;
const TESTS_TO_RUN: usize = 3;

pub fn run(input: &[u8]) {
    let Ok(text) = str::from_utf8(input) else {
        return drop(repository::loader().load_memory([("game.yaml", input)], ""));
    };
    let mut parts = text.split(NEXT_FILE);
    let first = parts.next().map(|text| ("game.yaml", text));
    let files = first.into_iter().chain(parts.filter_map(|part| part.split_once('\n')));
    match repository::loader().load_memory(files, "") {
        Ok(rules) if rules.engine().max_steps > MOST_STEPS => {}
        Ok(rules) => {
            let mut dice = Dice::new(input.len() as u64);
            rules.catalog();
            // A test may ask for 100,000 seeds.
            if !text.contains("seeds") {
                run_tests(&rules, &mut dice);
            }
            play(&rules, &mut dice);
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

fn run_tests(rules: &Rules, dice: &mut Dice) {
    let tests = rules.engine().catalog.tests.iter();
    let mut names: Vec<&str> = tests.map(|(_, test)| test.name.as_str()).collect();
    for _ in 0..names.len().min(TESTS_TO_RUN) {
        let filter = names.swap_remove(dice.below(names.len()));
        let options = scenario::Options { filter, ..Default::default() };
        if scenario::run(rules.engine(), options).failed > 0 {
            break;
        }
    }
}

pub(crate) fn play(rules: &Rules, dice: &mut Dice) {
    let Ok(mut game) = rules.start(&some_setup(rules, dice), 1) else { return };
    play_on(&mut game, 10, dice);
    if let Err(error) = rules.restore(&game.save()) {
        assert_eq!(error.kind(), ErrorKind::Limit, "a game's own save is refused: {error}");
    }

    // With no observer, as in a simulation, the engine takes its quick paths.
    let mut engine = game.engine().clone();
    for _ in 0..20 {
        let picks = [dice.below(3)];
        let answer = onplay_engine::run::Answer { picks: &picks, unlisted: &[] };
        let mut next = engine.clone();
        match next.answer_or_break(answer, None).map_err(onplay::Error::from) {
            Ok(()) => engine = next,
            Err(error) if error.kind() == ErrorKind::Refused => {}
            Err(_) => break,
        }
    }
}

fn joined(files: Vec<(String, String)>) -> String {
    let (first, others): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|file| file.0 == "game.yaml");
    let others = others.into_iter().map(|(path, text)| format!("{NEXT_FILE}{path}\n{text}"));
    first.into_iter().map(|file| file.1).chain(others).collect()
}

/// The manual's examples are small, which makes them quick to load and easy to change.
fn examples_in(page: &str) -> impl Iterator<Item = String> {
    let blocks: Vec<&str> = page.split("```").skip(1).step_by(2).collect();
    (0..blocks.len()).filter_map(move |at| {
        let yaml = blocks[at].strip_prefix("yaml\n")?;
        let has_title = yaml.lines().any(|line| line.starts_with("game:"));
        let title = if has_title { "" } else { "game: {format: 1, extends: tcg}\n" };
        let script = blocks.get(at + 1).and_then(|block| block.strip_prefix("lua\n-- "));
        let script = script.map_or_else(String::new, |script| format!("{NEXT_FILE}{script}"));
        Some(format!("{title}{yaml}{script}"))
    })
}

/// The example games are left out: they are too slow to load.
pub fn seeds() -> Vec<String> {
    let folders = [
        "conformance",
        "stdlib/tests/packs/edges",
        "cli/templates/packs/tcg",
        "cli/templates/packs/deckbuilder",
        "sdk/tests/fixtures/keep",
        "sdk/tests/fixtures/table",
        "benches/packs/drain",
    ];
    let mut seeds = Vec::from(folders.map(|folder| joined(texts(folder))));
    seeds.extend(crate::expressions::packs());
    seeds.extend(texts("docs").iter().flat_map(|(_, page)| examples_in(page)));
    seeds
}
