//! What the schemas accept and refuse, by an independent validator.

use std::path::{Path, PathBuf};

use onplay_editor_schemas::{Definitions, Names, pack_schema, read, read_rule_set};
use onplay_language::pack::{Catalog, Short, Source, yaml};
use onplay_language::problem::Problems;
use onplay_stdlib::LIBRARY;
use serde_json::{Value, json};

use crate::repository;

pub struct Validator(boon::Schemas, boon::SchemaIndex);

impl Validator {
    /// Compiling also checks the schema against draft 7's own.
    pub fn new(pack: &Definitions, names: Names) -> Self {
        let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
        compiler.add_resource("urn:pack", pack_schema(pack, names)).unwrap();
        let index = compiler.compile("urn:pack", &mut schemas).unwrap_or_else(|e| panic!("{e:#}"));
        Self(schemas, index)
    }

    pub fn check(&self, text: &str) -> Result<(), String> {
        for document in yaml::parse(text, 1, &mut Problems::default()).expect("it is YAML") {
            self.0.validate(&json!(document), self.1).map_err(|error| error.to_string())?;
        }
        Ok(())
    }
}

const PACK: &str = "
game: {format: 1, extends: tcg}
stats:
  speed: {doc: Who strikes first.}
statuses:
  frozen: {}
triggers:
  OnHowl: {after: Summon}
effects:
  bite:
    doc: Damage, then poison.
    params: {value: int, where: {type: zone, default: hand}}
    do:
      - damage: value
      - send: where
cards:
  alpha:
    name: Alpha Wolf
    type: character
    stats: {attack: 3, hp: 4, speed: 2}
    statuses: [frozen, taunt]
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_filters: [{highest: it.hp}]
        effects:
          - damage: 2
          - add_stat: {stat: attack, value: 1}
            times: 2
          - destroy
      - trigger: OnHowl
        effects:
          - bite: {value: 1}
matches:
  mirror:
    p1: {deck: [{card: alpha, count: 9}]}
tests:
  it plays:
    steps:
      - play: {card: alpha, target: p2}
      - expect: {p2.hp: 28}
";

/// A text of the pack, and a misspelling of it.
const STANDARD_SLIPS: &[(&str, &str)] = &[
    ("cards:", "crads:"),
    ("abilities:", "abilites:"),
    ("target_filters:", "target_fliters:"),
    ("trigger: OnPlay", "trigger: OnPaly"),
    ("type: character", "type: charcter"),
    ("{attack: 3", "{atack: 3"),
    ("stat: attack", "stat: attakc"),
    ("- damage: 2", "- damge: 2"),
    ("- destroy", "- destory"),
    ("times: 2", "tiems: 2"),
    ("value: 1}\n            times", "valeu: 1}\n            times"),
    ("taunt]", "tuant]"),
    ("{highest:", "{higest:"),
    ("after: Summon", "after: Sumon"),
    ("count: 9", "cuont: 9"),
    ("- expect:", "- expcet:"),
];

const OWN_SLIPS: &[(&str, &str)] = &[
    ("speed: 2", "sped: 2"),
    ("[frozen", "[frozn"),
    ("trigger: OnHowl", "trigger: OnGrowl"),
    ("- bite:", "- chew:"),
    ("bite: {value", "bite: {amount"),
    ("send: where", "send: hnd"),
    ("type: character", "type: minion"),
    ("{card: alpha, count", "{card: alfa, count"),
];

fn own_pack() -> Definitions {
    read(&Source::memory([("game.yaml", PACK)], ""), LIBRARY).unwrap()
}

pub fn assert_refuses(validator: &Validator, pack: &str, slips: &[(&str, &str)]) {
    validator.check(pack).unwrap();
    for (right, wrong) in slips {
        assert!(pack.contains(right), "{right}");
        assert!(validator.check(&pack.replacen(right, wrong, 1)).is_err(), "{wrong} is accepted");
    }
}

#[test]
fn a_packs_schema_refuses_misspelt_names() {
    let validator = Validator::new(&own_pack(), Names::Complete);
    assert_refuses(&validator, PACK, &[STANDARD_SLIPS, OWN_SLIPS].concat());
}

#[test]
fn a_rule_sets_schema_accepts_new_names_but_not_typos_of_its_own() {
    let validator = Validator::new(&read_rule_set(Some("tcg"), LIBRARY).unwrap(), Names::Open);
    assert_refuses(&validator, PACK, STANDARD_SLIPS);
}

#[test]
fn it_accepts_what_the_loader_forgives_without_a_warning() {
    let validator = Validator::new(&own_pack(), Names::Complete);
    let loose = "cards:\n  alpha:\n    name: 7\n    text:\n    tags: wolf\n    abilities:\n      \
                 priority: '3'\n      effects: destroy\nstatuses:\n  frozen:\n";
    validator.check(loose).unwrap();
}

#[test]
fn names_carry_their_docs() {
    let schema = pack_schema(&own_pack(), Names::Complete);
    let definitions = &schema["definitions"];
    let bite = &definitions["Step"]["anyOf"][0]["properties"]["bite"]["description"];
    assert_eq!(bite, "Damage, then poison. Takes value: int, where: zone = hand.");
    let speed = &definitions["Stats"]["anyOf"][0]["properties"]["speed"]["description"];
    assert_eq!(speed, "Who strikes first.");
    let card = &definitions["CardId"]["enumDescriptions"][0];
    assert!(
        card.as_str()
            .unwrap()
            .starts_with("Alpha Wolf: character, attack 3, hp 4, speed 2. Frozen"),
        "{card}"
    );
}

/// The folders that hold a file with a `game` section; or those files, where a folder has several.
fn find_packs(folder: &Path, packs: &mut Vec<PathBuf>) {
    let paths: Vec<PathBuf> = folder.read_dir().unwrap().map(|e| e.unwrap().path()).collect();
    let has_title = |path: &PathBuf| {
        path.extension().is_some_and(|extension| extension == "yaml")
            && std::fs::read_to_string(path)
                .is_ok_and(|t| t.lines().any(|l| l.starts_with("game:")))
    };
    match paths.iter().filter(|path| has_title(path)).count() {
        0 => {}
        1 => return packs.push(folder.to_owned()),
        _ => return packs.extend(paths.into_iter().filter(has_title)),
    }
    for path in paths.iter().filter(|path| path.is_dir() && !path.is_symlink()) {
        let name = path.file_name().unwrap().to_string_lossy();
        if !name.starts_with('.') && !["target", "stdlib", "slips"].contains(&&*name) {
            find_packs(path, packs);
        }
    }
}

fn is_data(catalog: &Catalog, path: &str) -> bool {
    catalog.data.iter().any(|(_, entry)| match &entry.def.value {
        Short::Name(file) => file == path,
        Short::Full(def) => def.file.as_ref().is_some_and(|file| file.value == path),
    })
}

#[test]
fn every_shipped_file_is_accepted() {
    let mut packs = Vec::new();
    find_packs(&repository(), &mut packs);
    assert!(packs.len() > 3, "{packs:?}");
    find_packs(&repository().join("stdlib/tests/packs"), &mut packs);
    let mut refused = Vec::new();
    for source in packs.into_iter().map(Source::Disk) {
        let pack = read(&source, LIBRARY).unwrap();
        let catalog = &pack.catalog;
        let mut validators = vec![Validator::new(&pack, Names::Complete)];
        let is_rule_set = |name: &str| LIBRARY.rule_sets.iter().any(|(id, _)| *id == name);
        if let Some(base) = catalog.levels.iter().find(|it| it.is_built_in && is_rule_set(&it.name))
        {
            let rule_set = read_rule_set(Some(&base.name), LIBRARY).unwrap();
            validators.push(Validator::new(&rule_set, Names::Open));
        }
        let paths = source.list().unwrap();
        for path in paths.iter().filter(|p| p.ends_with(".yaml") && !is_data(catalog, p)) {
            let text = String::from_utf8(source.read(path).unwrap().to_vec()).unwrap();
            let error = validators.iter().find_map(|validator| validator.check(&text).err());
            refused.extend(error.map(|error| format!("{}: {error}", source.label(path))));
        }
    }
    assert!(refused.is_empty(), "{}", refused.join("\n"));
}

#[test]
fn the_standard_library_is_accepted() {
    for (name, files) in LIBRARY.rule_sets.iter().chain(LIBRARY.modules) {
        let catalog = read(&Source::memory(files.iter().copied(), ""), LIBRARY).unwrap();
        let validator = Validator::new(&catalog, Names::Complete);
        for (path, text) in files.iter().chain(LIBRARY.prelude) {
            validator.check(text).unwrap_or_else(|error| panic!("{name}, {path}: {error}"));
        }
    }
}

#[test]
fn every_key_has_a_description() {
    let schema = pack_schema(&own_pack(), Names::Complete);
    for (name, definition) in schema["definitions"].as_object().unwrap() {
        for (key, property) in definition["properties"].as_object().into_iter().flatten() {
            assert!(matches!(&property["description"], Value::String(_)), "{name}.{key}");
        }
    }
}
