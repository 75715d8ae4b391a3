//! What a scalar without quotes means depends on where it stands.

use onplay::{Loader, Replay, Rules};
use serde_json::json;

use crate::support::{folder, onplay_in};

fn load(yaml: &str) -> Rules {
    let text = format!("game: {{format: 1, extends: tcg}}\n{yaml}");
    Loader::new().load_memory([("game.yaml", text)], "").unwrap()
}

#[test]
fn a_name_a_text_or_an_id_is_as_it_was_written() {
    for word in ["True", "FALSE", "true", "Null", "NULL", "+5", "-0", "007", "1.50", "1e3", "0x1F"]
    {
        // Where a list may stand, `Null` is an empty one.
        let deck = if word.eq_ignore_ascii_case("null") { "[base]" } else { word };
        let rules = load(&format!(
            "cards:
  base: {{type: spell, name: Base}}
  named: {{extends: base, name: {word}, text: {word}, tags: [{word}]}}
  {word}: {{type: spell}}
  heir: {{extends: {word}}}
decks: {{{word}: [base]}}
matches: {{m: {{p1: {{deck: [{word}, {{card: {word}}}]}}, p2: {{deck: {deck}}}}}}}"
        ));
        let card = rules.catalog().cards.into_iter().find(|card| card.id == "named").unwrap();
        assert_eq!([&card.name, &card.text, &card.tags[0]], [word; 3]);
        let game = rules.start(&rules.setup("m").unwrap(), 1).unwrap();
        let replay: Replay = game.replay().to_string().parse().unwrap();
        let again = replay.play(&rules).unwrap();
        assert!(again.has_ended_as_recorded(), "{word}");
        let [one, other] = ["p1", "p2"]
            .map(|seat| game.view(seat).unwrap().zone(seat, "hand").unwrap().cards[0].id.clone());
        assert_eq!([one, other], [word, "base"]);
    }
}

#[test]
fn elsewhere_those_words_are_values() {
    let rules = load(
        "cards: {pup: {type: character, name: null, tags: NULL, stats: {attack: +5, hp: 1}, requires: [True]}}",
    );
    let card = rules.catalog().cards.into_iter().find(|card| card.id == "pup").unwrap();
    assert_eq!((card.name.as_str(), card.tags.len(), card.stats["attack"]), ("Pup", 0, 5));
}

#[test]
fn meta_follows_the_core_schema() {
    let rules = load(
        "cards:
  meta: {type: spell, name: &early 1e3}
  pup:
    type: spell
    meta:
      numbers: [1e3, -2.5E-1, 0x1F, 0o17, 007, +5, .5, 1., 18446744073709551615, *early, !!int '3']
      others: [True, FALSE, Null, ~]
      texts: ['1e3', !!str 0x1F, 0x, 0x-1, -0x1, 1e, e3, 1_000, 0b1, yes, 1:30, .inf, inf, 1e999]",
    );
    let cards = rules.catalog().cards;
    let card = |id: &str| cards.iter().find(|card| card.id == id).unwrap();
    let texts = "1e3 0x1F 0x 0x-1 -0x1 1e e3 1_000 0b1 yes 1:30 .inf inf 1e999";
    let wanted = json!({
        "numbers": [1000.0, -0.25, 31, 15, 7, 5, 0.5, 1.0, u64::MAX, 1000.0, 3],
        "others": [true, false, null, null],
        "texts": Vec::from_iter(texts.split(' ')),
    });
    assert_eq!((&card("pup").meta, card("meta").name.as_str()), (&wanted, "1e3"));
}

#[test]
fn a_data_table_has_numbers_in_every_form_and_keeps_its_ids() {
    let pack = "
game: {format: 1, extends: tcg}
data: {odds: odds.json}
conditions: {is_right: {lua: check.is_right}}
tests: {it is read: {given: {}, steps: [expect: {is_right: true}]}}
";
    let script = "return {is_right = function(ctx) local t = ctx:data('odds') return t[1] == 1000 and t[2] == 31 and t[3] == '007' end}";
    let work = folder(&[
        ("game.yaml", pack),
        ("odds.json", "[1e3, 0x1F, 007]"),
        ("scripts/check.lua", script),
    ]);
    onplay_in(work.path(), ["test", "."]).exits(0);
}
