//! Opens a save or a replay, and plays on. Its checksum is mended first, as a forger would.

use std::sync::LazyLock;

use onplay::{Game, Replay, Rules};
use onplay_engine::save::checksum;
use serde_json::{Map, Value};

use crate::dice::Dice;
use crate::play::{play_on, positions};
use crate::repository::{PACKS, pack_named, texts};

pub fn prepare() {
    LazyLock::force(&PACKS);
}

pub fn run(input: &[u8]) {
    let Ok(mut document) = serde_json::from_slice::<Map<String, Value>>(input) else {
        return drop(open(&PACKS[0], &String::from_utf8_lossy(input)));
    };
    document.insert("checksum".into(), checksum(&document).into());
    let document = Value::Object(document);
    let rules = pack_named(document["pack"]["name"].as_str().unwrap_or_default());
    if let Ok(mut game) = open(rules, &document.to_string()) {
        for seat in rules.seats() {
            game.view(seat).unwrap();
        }
        play_on(&mut game, 6, &mut Dice::new(input.len() as u64));
        // A forged position may lead to one that no save can hold.
        rules.restore(&game.save()).ok();
    }
}

fn open(rules: &Rules, text: &str) -> onplay::Result<Game> {
    let Ok(replay) = text.parse::<Replay>() else { return rules.restore(text) };
    let mut playback = replay.play(rules)?;
    while playback.step()?.is_some() {}
    playback.has_ended_as_recorded();
    Ok(playback.game().clone())
}

pub fn seeds() -> Vec<String> {
    let fixtures = texts("sdk/tests/fixtures").into_iter().filter(|file| file.0.ends_with(".json"));
    let fixtures = fixtures.filter_map(|(_, text)| text.parse::<Value>().ok());
    let mut seeds: Vec<String> = fixtures.map(|document| document.to_string()).collect();
    for rules in PACKS.iter() {
        for seed in 0..2 {
            let games = positions(rules, seed);
            seeds.extend(games.iter().map(Game::save));
            seeds.extend(games.get(1).map(|game| game.replay().to_string()));
        }
    }
    seeds
}
