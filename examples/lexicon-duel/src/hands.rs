//! The best word of a hand that is written out, as the pack's search finds it.

use std::io::{BufRead, Write};

use anyhow::{Context, Result, bail, ensure};
use onplay::{Rules, Setup};

use crate::PLAYER;

/// The search scores every subset of a hand, so each further tile doubles its work.
const MOST_TILES: usize = 12;

/// What [`best`] gives for a hand without a word.
pub const DEAD: &str = "- 0";

/// `WORD DAMAGE`. `hand` is letters, with `?` for a Wildcard and `*` for a 2x.
pub fn best(rules: &Rules, hand: &str) -> Result<String> {
    // With no enemy, the game ends before it draws or searches by itself.
    let game = rules.start(Setup::new().set(PLAYER, "deck", tile_ids(hand)?), 0)?;
    Ok(serde_json::from_value(game.evaluate("best_of(player.deck)")?)?)
}

/// Writes `WORD DAMAGE` for each hand of `input`, which has one a line.
pub fn answer_all(rules: &Rules, input: impl BufRead, mut output: impl Write) -> Result<()> {
    for (number, line) in (1..).zip(input.lines()) {
        let place = || format!("line {number} of the hands");
        let line = line.with_context(place)?;
        // A line that ends in a lone carriage return is still a line.
        for hand in line.trim_start_matches('\u{feff}').split('\r') {
            let hand = hand.split('#').next().unwrap_or_default().trim();
            if !hand.is_empty() {
                writeln!(output, "{}", best(rules, hand).with_context(place)?)?;
            }
        }
    }
    Ok(())
}

fn tile_ids(hand: &str) -> Result<Vec<String>> {
    let id = |sign: char| match sign {
        '?' => Ok("wildcard".to_owned()),
        '*' => Ok("double".to_owned()),
        _ if sign.is_ascii_alphabetic() => Ok(sign.to_ascii_lowercase().to_string()),
        _ => bail!("{sign:?} is no tile; use A to Z, ? for a Wildcard and * for a 2x"),
    };
    let signs = hand.chars().filter(|sign| !sign.is_whitespace() && *sign != ',');
    let tiles = signs.map(id).collect::<Result<Vec<_>>>()?;
    let count = tiles.len();
    ensure!((1..=MOST_TILES).contains(&count), "a hand has 1 to {MOST_TILES} tiles, not {count}");
    Ok(tiles)
}
