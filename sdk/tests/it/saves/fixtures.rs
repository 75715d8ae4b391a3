//! What version 1 wrote. These files are never made again: a new version adds its own.

use onplay::Replay;

use super::{asks, keep, played, position};

#[test]
fn make() {
    let rich = |game: &onplay::Game| {
        let save = game.save();
        asks("Give up a card")(game)
            && ["ghosts", "ongoing", "plan", "grants", "uses", "toll", "rival"]
                .iter()
                .all(|key| save.contains(key))
    };
    position(rich).save_to("tests/fixtures/save-v1.json").unwrap();
    let rules = onplay::Loader::new().load("tests/fixtures/keep").unwrap();
    played(&rules, "duel", 0, 200)
        .pop()
        .unwrap()
        .replay()
        .write("tests/fixtures/replay-v1.json")
        .unwrap();
    Replay::read("tests/fixtures/replay-v1.json").unwrap().play(keep()).unwrap();
}
