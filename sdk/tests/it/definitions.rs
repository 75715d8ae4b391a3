//! Hosts read and write packs with serde.

use onplay::Loader;
use onplay::defs::PackFile;
use serde::Deserialize;

use crate::support::{Dice, files, repository, shipped};

fn read(text: &str) -> Vec<PackFile> {
    let documents = serde_yaml::Deserializer::from_str(text);
    documents.map(|document| PackFile::deserialize(document).unwrap()).collect()
}

fn rewritten(text: &str) -> String {
    let written =
        read(text).iter().map(|file| serde_yaml::to_string(file).unwrap()).collect::<Vec<_>>();
    let written = written.join("---\n");
    assert_eq!(read(&written), read(text));
    written
}

#[test]
fn every_shipped_pack_is_the_same_game_after_serde_yaml() {
    let root = repository();
    let copies = shipped().iter().flat_map(|pack| files(&pack.path)).map(|path| {
        let text = std::fs::read_to_string(&path).unwrap();
        let name = path.strip_prefix(&root).unwrap().to_string_lossy().into_owned();
        println!("{name}");
        let text = if name.ends_with(".yaml") { rewritten(&text) } else { text };
        (name, text)
    });
    let copies: Vec<_> = copies.collect();
    for pack in shipped() {
        let folder = pack.path.strip_prefix(&root).unwrap().to_string_lossy();
        let loader = Loader::new().allow_missing_functions();
        let copy = loader.load_memory(copies.iter().cloned(), &folder).unwrap();
        assert_eq!(copy.catalog(), pack.rules.catalog());
        let Some(&id) = copy.matches().first() else { continue };
        let mut games =
            [&copy, &pack.rules].map(|rules| rules.start(&rules.setup(id).unwrap(), 1).unwrap());
        let mut dice = Dice::new(1);
        for _ in 0..40 {
            assert_eq!(games[0].status(), games[1].status());
            let Some(answer) = games[0].decision().map(|decision| dice.answer(&decision)) else {
                break;
            };
            games.iter_mut().for_each(|game| game.answer(answer.clone()).unwrap());
        }
    }
}

#[test]
fn the_rule_sets_read_and_write_too() {
    let library = onplay_stdlib::LIBRARY;
    for (_, text) in library.rule_sets.iter().flat_map(|(_, files)| *files).chain(library.prelude) {
        assert!(!rewritten(text).is_empty());
    }
}

#[test]
fn a_hosts_parser_takes_a_packs_spellings_and_refuses_its_mistakes() {
    use onplay::defs::CardDef;
    let card: CardDef = serde_yaml::from_str("{tags: wolf, name: 7, abilities: howl}").unwrap();
    let written = serde_json::json!({"name": "7", "tags": ["wolf"], "abilities": ["howl"]});
    assert_eq!(serde_json::to_value(card).unwrap(), written);
    let wrong = serde_yaml::from_str::<PackFile>("cards: {pup: {stat: {hp: 1}}}").unwrap_err();
    assert!(wrong.to_string().contains("`stats`"), "{wrong}");
}
