//! Typed words.

use lexicon_duel::play::{Play, Refusal};

use crate::support::holding;

fn played(tiles: &str, typed: &str, keeps_specials: bool) -> String {
    let mut game = holding(tiles);
    let play = Play::typed(&game, typed, keeps_specials).unwrap();
    play.answers().for_each(|answer| game.answer(answer).unwrap());
    let bleed = if play.specials.contains(&"Venom".to_owned()) { 2 } else { 0 };
    assert_eq!(game.evaluate("foe.hp").unwrap(), 50 - play.damage - bleed, "it showed {play:?}");
    format!("{} {} {:?}", play.word, play.damage, play.specials)
}

#[test]
fn the_damage_that_is_shown_is_dealt() {
    assert_eq!(played("t a c q", " Cat ", false), "CAT 5 []");
    assert_eq!(played("t a c double double", "cat", false), r#"CAT 20 ["2x", "2x"]"#);
    assert_eq!(played("t a v venom", "vat", false), r#"VAT 6 ["Venom"]"#);
}

#[test]
fn special_tiles_can_be_kept() {
    assert_eq!(played("t a v venom double", "vat", true), "VAT 6 []");
    assert_eq!(played("t a venom double", "vat", true), r#"VAT 6 ["Venom"]"#);
}

#[test]
fn wildcards_are_worked_out() {
    assert_eq!(played("c a t wildcard", "cat", false), "CAT 5 []");
    assert_eq!(played("t l e wildcard", "tile", false), r#"TILE 4 ["Wildcard"]"#);
    assert_eq!(played("t l e a wildcard", "t?le", false), r#"TALE 4 ["Wildcard"]"#);
    assert_eq!(
        played("q z wildcard wildcard", "quiz", false),
        r#"QUIZ 21 ["Wildcard", "Wildcard"]"#
    );
}

#[test]
fn a_refusal_says_why() {
    let word = |word: &str| Refusal::NotAWord(word.to_owned());
    for (tiles, typed, why) in [
        ("c a t", "", Refusal::TooShort),
        ("c a t double", "at", Refusal::TooShort),
        ("q x z", "qx", Refusal::TooShort),
        ("c a t", "tca", word("TCA")),
        ("q x z", "qxz", word("QXZ")),
        // Other letters would make a word of these tiles.
        ("c a wildcard", "caq", word("CAQ")),
        ("c a t", "cot", Refusal::NoSuchTile('O')),
        ("c a t", "tact", Refusal::TooFewTiles('T')),
        ("c a t wildcard", "caté", Refusal::NoSuchTile('É')),
        ("c a wildcard", "cart", Refusal::NoSuchTile('T')),
    ] {
        let error = Play::typed(&holding(tiles), typed, false).unwrap_err();
        assert_eq!(error.downcast_ref(), Some(&why), "{typed}");
    }
}
