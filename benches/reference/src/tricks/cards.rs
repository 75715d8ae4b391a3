//! A recording writes `QS` for the card `queen_of_spades`.

use anyhow::{Context, Result};

const RANKS: [(&str, &str); 13] = [
    ("2", "two"),
    ("3", "three"),
    ("4", "four"),
    ("5", "five"),
    ("6", "six"),
    ("7", "seven"),
    ("8", "eight"),
    ("9", "nine"),
    ("T", "ten"),
    ("J", "jack"),
    ("Q", "queen"),
    ("K", "king"),
    ("A", "ace"),
];
const SUITS: [(&str, &str); 4] =
    [("C", "clubs"), ("D", "diamonds"), ("H", "hearts"), ("S", "spades")];

fn word(table: &[(&str, &'static str)], letter: &str) -> Option<&'static str> {
    table.iter().find(|(known, _)| *known == letter).map(|(_, word)| *word)
}

fn letter(table: &[(&'static str, &str)], word: &str) -> Option<&'static str> {
    table.iter().find(|(_, known)| *known == word).map(|(letter, _)| *letter)
}

pub fn id_of(code: &str) -> Result<String> {
    let id = || {
        let (rank, suit) = code.split_at_checked(1)?;
        Some(format!("{}_of_{}", word(&RANKS, rank)?, word(&SUITS, suit)?))
    };
    id().with_context(|| format!("`{code}` is not a card"))
}

pub fn code_of(id: &str) -> Option<String> {
    let (rank, suit) = id.split_once("_of_")?;
    Some([letter(&RANKS, rank)?, suit_letter(suit)?].concat())
}

pub fn suit_letter(suit: &str) -> Option<&'static str> {
    letter(&SUITS, suit)
}
