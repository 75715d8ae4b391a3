use std::sync::LazyLock;

use lexicon_duel::edition::Edition;
use lexicon_duel::{ENEMY, PLAYER};
use onplay::{Game, Loader, Rules, Setup};
use serde_json::json;

/// The pack with its own short word list.
pub static SMALL: LazyLock<Rules> =
    LazyLock::new(|| Edition::default().load_with(&Loader::new()).unwrap());
/// The pack with the default word list.
pub static FULL: LazyLock<Rules> = LazyLock::new(|| Edition::default().load().unwrap());

/// A duel against 50 HP, with exactly these tiles in hand.
pub fn holding(tiles: &str) -> Game {
    let tiles: Vec<&str> = tiles.split(' ').collect();
    let mut setup = Setup::new();
    setup.set(PLAYER, "hand_size", tiles.len()).set(PLAYER, "deck", tiles);
    setup.set(ENEMY, "waiting", json!(["grammar_lich"]));
    SMALL.start(&setup, 1).unwrap()
}
