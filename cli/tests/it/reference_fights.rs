//! Holds the Ironclad pack against fights that another program measured.
//!
//! `spire-fights.csv` was measured with sts_lightspeed by gamerpuppy (commit 7476a81, MIT licence),
//! corrected where it differed from Slay the Spire. docs/deckbuilder.md has the method.

use std::fmt::Write;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{folder, onplay, onplay_in, repository};

const PACK: &str = "examples/rogueforge/pack";
const ROWS: &str = include_str!("../data/spire-fights.csv");
const GAMES: u32 = 10_000;
const STANDARD_ERRORS: f64 = 4.5;

/// A pack that extends the Ironclad's with one match, of `ID*COUNT` cards against enemies' ids.
fn fight(deck: &str, enemies: &str) -> TempDir {
    let item = |item: &str| {
        let (card, count) = item.split_once('*').unwrap_or((item, "1"));
        json!({"card": card, "count": count.parse::<u32>().unwrap()})
    };
    let pack = json!({
        "game": {"format": 1, "name": "Fight", "extends": repository().join(PACK)},
        "matches": {"fight": {
            "player": {"deck": deck.split(' ').map(item).collect::<Vec<_>>()},
            "enemy": {"board": enemies.split(' ').collect::<Vec<_>>()},
        }},
    });
    folder(&[("game.yaml", &pack.to_string())])
}

fn simulate(deck: &str, enemies: &str, bot: &str, games: u32) -> Value {
    let line = format!("sim . --match fight --games {games} --seed 1 --bots {bot} --json");
    let results = onplay_in(fight(deck, enemies).path(), line.split(' ')).exits(0).json();
    assert_eq!(results["errors"], 0, "{deck} against {enemies}");
    results
}

#[test]
fn the_scenarios_pass() {
    let results = onplay(&format!("test {PACK} --json")).exits(0).json();
    assert!(results["passed"].as_u64().unwrap() > 150);
}

#[test]
fn every_measured_fight_agrees() {
    let mut misses = String::new();
    let rows: Vec<Vec<&str>> = ROWS.lines().skip(1).map(|row| row.split(',').collect()).collect();
    assert_eq!(rows.len(), 76);
    for row in rows {
        let [id, deck, enemies, bot, numbers @ ..] = &row[..] else { panic!("a short row") };
        let numbers: Vec<f64> = numbers.iter().map(|number| number.parse().unwrap()).collect();
        let [games, win_rate, turns, turns_sd, hp, hp_sd] = numbers[..] else { panic!("{id}") };
        let ours = simulate(deck, enemies, bot, GAMES);
        let number = |path: &str| ours.pointer(path).and_then(Value::as_f64).unwrap();
        let win_sd = (win_rate * (1.0 - win_rate)).sqrt();
        for (what, found, expected, sd) in [
            ("win rate", number("/wins/player") / f64::from(GAMES), win_rate, win_sd),
            ("turns", number("/turns/mean"), turns, turns_sd),
            ("HP left", number("/seats/player/hp/mean"), hp, hp_sd),
        ] {
            let errors = (found - expected) / (sd * (1.0 / f64::from(GAMES) + 1.0 / games).sqrt());
            if errors.abs() > STANDARD_ERRORS {
                writeln!(misses, "{id}: {what} {found}, not {expected} ({errors:+.1} SE)").unwrap();
            }
        }
    }
    assert!(misses.is_empty(), "{misses}");
}

/// No measured numbers exist for these, so they show only that every fight is decided.
#[test]
fn mixed_decks_with_upgrades_play_to_the_end() {
    let listed = onplay(&format!("cards {PACK} --json")).exits(0).json();
    let ids = listed["cards"].as_array().unwrap().iter().map(|card| card["id"].as_str().unwrap());
    let cards: Vec<&str> = ids.filter_map(|id| id.strip_suffix("_plus")).collect();
    assert_eq!(cards.len(), 76, "75 cards and Burn have an upgrade");
    let fights = ["hexaghost", "sentry sentry sentry", "gremlin_nob jaw_worm", "cultist cultist"];
    for stride in [2, 3, 5, 7] {
        for (start, enemies) in (0..stride).zip(fights.iter().cycle()) {
            let picked = cards.iter().skip(start).step_by(stride);
            let deck: Vec<String> = picked.map(|id| format!("{id} {id}_plus")).collect();
            let results = simulate(&deck.join(" "), enemies, "eager", 300);
            assert_eq!(results["draws"], 0, "{deck:?} against {enemies}");
        }
    }
}
