//! The pages of `docs/reference/`, and the manual's tables of functions.

use std::ops::Range;

use onplay_language::builtins::Function;
use serde_json::Value;

use crate::Definitions;
use crate::schema::{self, scenarios, steps};
use crate::vocabulary::{Term, Type, Vocabulary};

const NOTICE: &str = "<!-- Generated; see docs/editor.md. -->";

fn table(title: &str, columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let line = |cells: &[String]| format!("| {} |\n", cells.join(" | "));
    let cell = |text: &String| text.replace('\n', " ").replace('|', "\\|");
    let rows: String =
        rows.into_iter().map(|row| line(&row.iter().map(cell).collect::<Vec<_>>())).collect();
    if rows.is_empty() {
        return rows;
    }
    format!("\n{title}\n\n| {} |\n|{}\n{rows}", columns.join(" | "), "---|".repeat(columns.len()))
}

fn parameters(term: &Term) -> String {
    let shown = term.params.iter().map(|param| match param.r#type {
        Type::Unknown => format!("`{}`", param.name),
        _ => format!("`{}` {}", param.signature(), param.doc).trim_end().to_owned(),
    });
    shown.collect::<Vec<_>>().join("<br>")
}

/// Every name that the rule set or else the module of `pack` brings; for neither, the names that
/// every pack has.
pub fn names_reference(pack: &Definitions) -> String {
    let (words, catalog) = (Vocabulary::new(pack), &pack.catalog);
    let rule_set = catalog.game.extends.as_ref().map(|name| (name, format!("extends: {name}")));
    let module = || catalog.game.modules.first().map(|name| (name, format!("modules: [{name}]")));
    let (levels, intro): (Range<usize>, String) = match rule_set.or_else(module) {
        Some((name, key)) => {
            let level = catalog.levels.iter().position(|level| level.name == name.value);
            let module = pack.modules.iter().find(|module| module.name == name.value);
            let doc = module.map(|module| format!("{}\n\n", module.doc)).unwrap_or_default();
            let intro = format!(
                "# The names of `{name}`\n\n{doc}A pack with `{key}` has these, and [the names of every pack](core.md)."
            );
            (level.unwrap_or(0)..catalog.levels.len(), intro)
        }
        None => (0..catalog.levels.len(), "# The names of every pack".to_owned()),
    };
    let mut page = format!(
        "{NOTICE}\n{intro}\n\nThe first parameter of an effect or a filter may be given alone, as in `first: 2`.\n"
    );
    let sections = [
        ("Card types", &words.card_types, ""),
        ("Triggers", &words.triggers, ""),
        ("Targets", &words.targets, ""),
        ("Conditions", &words.conditions, "Parameters"),
        ("Filters", &words.filters, "Parameters"),
        ("Effects", &words.effects, "Parameters"),
        ("Statuses", &words.statuses, ""),
        ("Tags", &words.tags, ""),
        ("Values", &words.values, "Parameters"),
        ("Stats", &words.stats, ""),
        ("Vars", &words.vars, ""),
        ("Vars of the game", &words.game_vars, ""),
        ("Fields", &words.fields, ""),
        ("Costs", &words.costs, ""),
        ("Events", &words.events, "Fields"),
        ("Zones", &words.zones, ""),
        ("Actions", &words.actions, "Parameters"),
        ("Cards", &words.cards, ""),
    ];
    for (title, terms, extra) in sections {
        let own: Vec<&Term> = terms.iter().filter(|term| levels.contains(&term.level)).collect();
        let width = if own.iter().all(|term| term.params.is_empty()) { 2 } else { 3 };
        let row = |term: &&Term| {
            [format!("`{}`", term.name), term.doc.clone(), parameters(term)][..width].to_vec()
        };
        page += &table(
            &format!("## {title}"),
            &["Name", "Meaning", extra][..width],
            own.iter().map(row),
        );
    }
    page
}

/// The definition that a property holds, however deep in lists and maps.
fn held(schema: &Value) -> Option<&str> {
    match schema {
        Value::Object(keys) => match keys.get("$ref") {
            Some(target) => target.as_str()?.rsplit('/').next(),
            None => keys.values().find_map(held),
        },
        Value::Array(items) => items.iter().find_map(held),
        _ => None,
    }
}

/// `CardTypeDef` as `Card type`.
fn heading(definition: &str) -> String {
    let mut heading = String::new();
    for letter in definition.trim_end_matches("Def").chars() {
        if letter.is_uppercase() && !heading.is_empty() {
            heading.extend([' ', letter.to_ascii_lowercase()]);
        } else {
            heading.push(letter);
        }
    }
    heading
}

fn doc(schema: &Value) -> &str {
    schema["description"].as_str().unwrap_or_default()
}

fn key_rows(definition: &Value, root: &Value) -> Vec<Vec<String>> {
    let row = |(key, property): (&String, &Value)| {
        let mut meaning = doc(property).to_owned();
        if let Some(name) = held(property) {
            match root["definitions"][name]["oneOf"].as_array() {
                Some(choices) => meaning.extend(choices.iter().map(|choice| {
                    format!("<br>`{}`: {}", choice["const"].as_str().unwrap_or(""), doc(choice))
                })),
                None => {
                    let anchor = heading(name).to_lowercase().replace(' ', "-");
                    meaning += &format!(" See [{}](#{anchor}).", heading(name));
                }
            }
        }
        vec![format!("`{key}`"), meaning]
    };
    let is_entry = definition["properties"].get("override").is_some();
    let is_shown = |key: &str| {
        key != "builtin" && !(is_entry && matches!(key, "extends" | "override" | "doc" | "meta"))
    };
    let keys = definition["properties"].as_object().into_iter().flatten();
    keys.filter(|(key, _)| is_shown(key)).map(row).collect()
}

/// Every key of every section.
pub fn keys_reference() -> String {
    let root = schema::derived();
    let columns = ["Key", "Meaning"];
    let mut page = format!("{NOTICE}\n# Keys\n\nAny file of a pack may hold any section.\n");
    page += &table("## Sections", &columns, key_rows(&root, &root));
    let common = ["extends", "override", "doc", "meta"].map(|key| {
        vec![format!("`{key}`"), doc(&root["definitions"]["CardDef"]["properties"][key]).to_owned()]
    });
    page += &table("A definition with an id, other than a test, may also have:", &columns, common);
    for (name, definition) in root["definitions"].as_object().into_iter().flatten() {
        let title = format!("## {}\n\n{}", heading(name), doc(definition).replace('\n', " "));
        page += &table(&title, &columns, key_rows(definition, &root));
    }
    for (title, keys) in [
        ("## Control steps\n\nEvery other step is an effect.", &steps::controls()[..]),
        ("## Keys beside a step", steps::BESIDE),
        ("## Keys of `ask`", &steps::ask_keys()),
        ("## Keys of `may`", &steps::may_keys()),
        ("## Steps of a test\n\nEvery other step is an action.", scenarios::CHECKS),
    ] {
        let rows = keys.iter().map(|(key, _, doc)| vec![format!("`{key}`"), (*doc).to_owned()]);
        page += &table(title, &columns, rows);
    }
    page
}

/// The tables of functions in `docs/expressions.md`.
pub fn functions_reference() -> String {
    let functions = |title, is_for_rules| {
        let listed = Function::ALL.iter().filter(|it| it.facts().is_for_rules == is_for_rules);
        let rows = listed.map(|it| vec![format!("`{}`", it.facts().usage), it.doc().to_owned()]);
        table(title, &["Function", "Gives"], rows)
    };
    functions("`NAME(ARGS)` calls a named condition or value, or one of these:", false)
        + &functions("These are for [writing rules](rules.md):", true)
}
