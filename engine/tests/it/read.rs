//! From files to definitions.

use onplay_engine::builtins::{BuiltinFilter, Primitive};
use onplay_engine::pack::Source;

use crate::support::{DUEL, Read};

#[test]
fn reading_does_not_ask_what_a_name_means() {
    let read = Read::duel_with("cards:\n  ghost: {type: nothing_known}\n");
    assert!(read.catalog.cards.get("ghost").is_some());
    assert_eq!(read.problems(), [""; 0]);
}

#[test]
fn a_key_that_means_nothing_is_placed() {
    let problems = Read::duel_with("cards:\n  ghost:\n    typ: unit\n").problems();
    let [problem] = &problems[..] else { panic!("{problems:?}") };
    assert!(problem.starts_with("more.yaml:3: ") && problem.contains("`type`"), "{problem}");
}

#[test]
fn a_pack_has_the_definitions_of_the_one_that_it_extends() {
    let own = "game: {format: 1, name: More, extends: ../duel}\ncards:\n  ogre: {extends: troll}\n";
    let files = [("duel/game.yaml", DUEL), ("more/game.yaml", own)];
    let read = Read::source(&Source::memory(files, "more"));
    let ids: Vec<&str> = read.catalog.cards.iter().map(|(_, card)| card.name.as_str()).collect();
    assert_eq!(ids, ["archer", "troll", "ogre"]);
    assert_eq!(read.problems(), [""; 0]);
}

/// The compiler cannot hold `primitives.yaml` and the enums together, so this does.
#[test]
fn each_primitive_and_filter_has_its_entry() {
    let catalog = Read::duel_with("").catalog;
    let effects = catalog.effects.iter().filter_map(|(_, effect)| effect.def.builtin.as_ref());
    let filters = catalog.filters.iter().filter_map(|(_, filter)| filter.def.builtin.as_ref());
    assert_eq!(
        effects.map(|name| name.as_str()).collect::<Vec<_>>(),
        Primitive::ALL.iter().map(|primitive| primitive.name()).collect::<Vec<_>>()
    );
    assert_eq!(
        filters.map(|name| name.as_str()).collect::<Vec<_>>(),
        BuiltinFilter::ALL.iter().map(|filter| filter.name()).collect::<Vec<_>>()
    );
}
