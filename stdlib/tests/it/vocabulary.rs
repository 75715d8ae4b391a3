//! Skirmish is the worked example of `tcg`, so its decks must use all of it.

use std::collections::BTreeSet;
use std::path::Path;

use onplay_language::builtins::Control;
use onplay_language::pack::STEP_KEYS;
use onplay_language::pack::{Catalog, Files, Reader, Source, Table};
use onplay_language::problem::Problems;
use serde_json::Value;

/// What the rule set is made of, rather than what it offers to cards.
const PLUMBING: &str = "move duplicate become perform use plan next_turn end_actions resolve \
    move_to arrive carry_out can_be_played needs_a_target can_attack guards is_exposed";
/// What is for games of other kinds. The gallery and the cookbook show these.
const OF_OTHER_GENRES: &str = "add_tag remove_tag switch_off become_copy turn_face_down turn_face_up \
    reveal conceal look_at move_to unstack extra_turn let_act sealed may while end_by_score \
    end_in_draw";
const ABILITY_KEYS: &str = "id active_in timing chance limit cost priority among choose \
    chain_abilities trigger_conditions target_conditions target_filters";

/// Collects `KEY/word` for each word that is written under a key, at any depth.
fn collect(value: &Value, under: &str, used: &mut BTreeSet<String>) {
    match value {
        Value::String(text) => {
            let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            used.extend(words.map(|word| format!("{under}/{word}")));
        }
        Value::Array(items) => items.iter().for_each(|item| collect(item, under, used)),
        Value::Object(entries) => {
            for (key, value) in entries {
                used.insert(format!("{under}/{key}"));
                collect(value, key, used);
            }
        }
        _ => {}
    }
}

fn standard<'a, T>(catalog: &Catalog, table: &'a Table<T>) -> Vec<&'a str> {
    let built_in = table.visible().filter(|(_, entry)| !catalog.is_own(entry.level));
    let names = built_in.map(|(_, entry)| entry.name.as_str());
    names.filter(|name| !PLUMBING.split(' ').any(|plumbing| plumbing == *name)).collect()
}

fn skirmish() -> Catalog {
    let pack = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/skirmish/pack");
    let (mut files, mut problems) = (Files::default(), Problems::default());
    let library = onplay_stdlib::LIBRARY;
    let mut reader = Reader { files: &mut files, problems: &mut problems, library };
    let levels = reader.read(&Source::Disk(pack), &[]).unwrap();
    Catalog::new(levels, &files, &mut problems)
}

#[test]
fn the_decks_of_skirmish_use_the_whole_vocabulary() {
    let catalog = skirmish();
    let (mut used, mut cards) = (BTreeSet::new(), BTreeSet::new());
    for (_, deck) in catalog.decks.iter() {
        let mut size = 0;
        for item in deck.def.cards.items() {
            cards.insert(item.get("card").unwrap_or(item).scalar().unwrap().into_owned());
            size += item.get("count").map_or(1, |count| count.int().unwrap());
        }
        assert_eq!(size, 30, "{}", deck.name);
    }
    assert_eq!(catalog.decks.len(), 3);
    assert!(cards.len() >= 60);
    for card in &cards {
        collect(&serde_json::json!(catalog.cards.get(card).unwrap()), "card", &mut used);
    }
    for (_, ability) in catalog.abilities.iter() {
        collect(&serde_json::json!(ability.def), "abilities", &mut used);
    }

    let steps = "effects do else queue when_idle";
    let conditions = "trigger_conditions target_conditions target to if";
    let wanted = [
        ("trigger", [standard(&catalog, &catalog.triggers), vec!["after", "before"]].concat()),
        ("target among", standard(&catalog, &catalog.targets)),
        (conditions, standard(&catalog, &catalog.conditions)),
        ("target_filters", standard(&catalog, &catalog.filters)),
        ("statuses status add_status", standard(&catalog, &catalog.statuses)),
        ("type", standard(&catalog, &catalog.card_types)),
        (steps, standard(&catalog, &catalog.effects)),
        (steps, [Control::NAMES, STEP_KEYS].concat()),
        ("abilities chain_abilities", ABILITY_KEYS.split(' ').collect()),
    ];
    let mut unused = Vec::new();
    for (places, names) in wanted {
        let is_used =
            |name: &&str| places.split(' ').any(|key| used.contains(&format!("{key}/{name}")));
        unused.extend(names.into_iter().filter(|name| !is_used(name)));
    }
    unused.retain(|name| !OF_OTHER_GENRES.split(' ').any(|other| other == *name));
    assert!(unused.is_empty(), "no card uses {unused:?}");
}
