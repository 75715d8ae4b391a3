//! `onplay strings`, and what `--lang` and `check` make of a translator's file.

use tempfile::TempDir;

use crate::support::{Ran, folder, onplay, onplay_in};

const GAME: &str = "
game: {format: 1, name: Wolves, extends: tcg}
cards:
  one: {type: spell, abilities: [{trigger: OnPlay, effects: [{draw: 1}]}]}
  two: {type: spell, abilities: [{trigger: OnPlay, effects: [{draw: 2}]}]}
  five: {type: spell, abilities: [{trigger: OnPlay, effects: [{draw: 5}]}]}
  bite: {type: spell, abilities: [{trigger: OnPlay, target: PlayerOpponent, effects: [{damage: 3}]}]}
";

const POLISH: &str = r#"msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgctxt "card"
msgid "Two"
msgstr "Dwójka"

msgctxt "rules text"
msgid "Draw {1} card."
msgid_plural "Draw {1} cards."
msgstr[0] "Dobierz kartę."
msgstr[1] "Dobierz {1} karty."
msgstr[2] "Dobierz {1} kart."

#, fuzzy
msgctxt "card"
msgid "Five"
msgstr "Czwórka"

msgctxt "rules text"
msgid "Deal {1} damage to an enemy."
msgstr "Zadaj wrogowi {1} obrażenia."
"#;

fn run(po: &str, line: &str) -> Ran {
    let pack: TempDir = folder(&[("game.yaml", GAME), ("locale/pl.po", po)]);
    onplay_in(pack.path(), line.split(' '))
}

fn printed(po: &str) -> Vec<String> {
    let cards = run(po, "cards --lang pl --json").exits(0).json();
    let line = |card: &serde_json::Value| {
        ["name", "text"].map(|key| card[key].as_str().unwrap()).join(": ")
    };
    cards["cards"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn plural_forms_are_used_and_the_rest_is_english() {
    let expected = [
        "One: Dobierz kartę.",
        "Dwójka: Dobierz 2 karty.",
        "Five: Dobierz 5 kart.",
        "Bite: Deal 3 damage to your opponent.",
    ];
    assert_eq!(printed(POLISH), expected);
    assert_eq!(printed(&format!("\u{feff}{}", POLISH.replace('\n', "\r\n"))), expected);
    run(POLISH, "check").exits(0).complains("texts are missing").complains("out of date: 2");
    assert_eq!(printed(&POLISH.replace("Dobierz {1} kart.", ""))[1], "Dwójka: Draw 2 cards.");
    run(POLISH, "cards --lang fr").exits(2).complains("`pl`");
}

#[test]
fn the_template_has_the_cards_and_the_rule_sets_words() {
    let template = run(POLISH, "strings").exits(0).stdout;
    for text in ["Draw {1} cards.", "Taunt", "End Turn", "Not enough mana", "{card} dies."] {
        assert!(template.contains(&format!(" \"{text}\"\n")), "no `{text}`");
    }
    assert_eq!(printed(&template)[1], "Two: Draw 2 cards.");
}

#[test]
fn a_mistake_in_a_translation_is_placed() {
    for (right, wrong, line, cause) in [
        ("{1} kart.", "{2} kart.", 12, "no placeholder `{2}`"),
        ("wrogowi {1}", "wrogowi 3", 23, "lacks the placeholder `{1}`"),
        ("wrogowi {1}", "wrogowi {1", 23, "{"),
        ("wrogowi {1} obrażenia", "wrogowi {1} [a|b|c", 23, "close the brackets"),
        ("n==1 ? 0", "n%10==1 ? 0", 12, "lacks the placeholder `{1}`"),
        ("msgstr[2] \"Dobierz {1} kart.\"", "", 12, "plural forms"),
        ("\"Dwójka\"", "„Dwójka”", 7, "straight quotes"),
        ("? 1 : 2", "? 1 : 7", 3, "a form for every number"),
    ] {
        let ran = run(&POLISH.replace(right, wrong), "check").exits(1);
        ran.complains(&format!("pl.po:{line}:")).complains(cause);
    }
}

#[test]
fn skirmish_is_whole_in_german() {
    assert_eq!(onplay("check examples/skirmish/pack").exits(0).stderr, "");
    let played = onplay("play examples/skirmish/pack --lang de --seed 3").exits(0).stdout;
    assert!(played.contains("Wolfsrudel (du): 30/30 Leben"), "{played}");
}
