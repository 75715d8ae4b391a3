//! `onplay replay`, on the recorded game of the SDK's fixtures.

use crate::support::{folder, onplay, onplay_in, repository};

const FILE: &str = "sdk/tests/fixtures/replay-v1.json";
const PACK: &str = "sdk/tests/fixtures/keep";

#[test]
fn it_finds_the_pack_and_plays_to_the_end() {
    let ran =
        onplay_in(&repository().join("sdk"), ["replay", "tests/fixtures/replay-v1.json"]).exits(0);
    assert!(
        ran.stdout.contains("\n2. north: Play Curse\n") && ran.stdout.ends_with("Won by north.\n"),
        "{}",
        ran.stdout
    );
    onplay(&format!("replay {FILE}")).exits(2).complains("give `--pack PACK`");
    onplay(&format!("replay {FILE} --pack {PACK} --seat east")).exits(2).complains("unknown seat");
}

#[test]
fn it_stops_and_saves() {
    let folder = folder(&[]);
    let save = folder.path().join("save.json");
    let line = format!("replay {FILE} --pack {PACK} --stop 5 --json --save");
    let ran = onplay_in(&repository(), line.split(' ').chain(save.to_str())).exits(0).json();
    assert_eq!(ran["steps"].as_array().unwrap().len(), 6);
    assert!(ran["as_recorded"].is_null());
    let rules = onplay::Loader::new().load(repository().join(PACK)).unwrap();
    assert_eq!(rules.restore_from(save).unwrap().decision().unwrap().id, 6);
}

#[test]
fn it_fails_where_the_pack_plays_otherwise() {
    let read = |path| std::fs::read_to_string(repository().join(PACK).join(path)).unwrap();
    let (game, script) = (read("game.yaml"), read("scripts/seer.lua"));
    for (old, new, words) in
        [("strike", "smite", "no action `strike`"), ("omen ", "sign ", "did not end")]
    {
        let (game, script) = (game.replace(old, new), script.replace(old, new));
        let pack = folder(&[("game.yaml", &game), ("scripts/seer.lua", &script)]);
        let args = ["replay", FILE, "--pack", pack.path().to_str().unwrap()];
        onplay_in(&repository(), args).exits(1).complains(words);
    }
}
