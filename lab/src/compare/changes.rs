//! What is written differently in two packs, once `extends` is resolved.

use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::IndexMap;
use onplay_engine::pack::{Catalog, Files, Table};
use serde::Serialize;
use serde_json::{Value, json};

/// Keys that say where a definition came from or what it is for, and not what it does.
const NOTES: [&str; 3] = ["extends", "override", "doc"];

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Change {
    /// Such as `cards.alpha.stats.attack`.
    pub path: String,
    /// Null where that pack has nothing.
    pub a: Value,
    pub b: Value,
}

pub fn changes(a: (&Catalog, &Files), b: (&Catalog, &Files)) -> Vec<Change> {
    let mut found = Vec::new();
    let before = definitions(a.0);
    let after = definitions(b.0);
    for (section, value) in before.as_object().into_iter().flatten() {
        walk(section, value, &after[section], &mut found);
    }
    let [before, after] = [a, b].map(|(catalog, files)| other_files(catalog, files));
    for path in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
        let [a, b] = [&before, &after].map(|files| files.get(path));
        if a != b {
            let size = |bytes: &Arc<[u8]>| format!("a file of {} bytes", bytes.len());
            found.push(Change { path: path.clone(), a: a.map(size).into(), b: b.map(size).into() });
        }
    }
    found
}

fn without(definition: &impl Serialize, keys: &[&str]) -> Value {
    let mut value = serde_json::to_value(definition).unwrap_or_default();
    if let Value::Object(map) = &mut value {
        map.retain(|key, _| !keys.contains(&key.as_str()));
    }
    value
}

fn section<T: Serialize>(table: &Table<T>) -> Value {
    table.visible().map(|(_, entry)| (&entry.name.value, without(&entry.def, &NOTES))).collect()
}

/// Every section that can change a game.
fn definitions(catalog: &Catalog) -> Value {
    macro_rules! sections {
        ($($name:ident)*) => {
            json!({
                "game": without(&catalog.game, &["extends", "doc", "name", "format", "sheets"]),
                "setup": catalog.setup,
                "turn": catalog.turn,
                $(stringify!($name): section(&catalog.$name),)*
            })
        };
    }
    sections!(
        cards abilities conditions filters effects values statuses targets triggers events stats
        vars fields data decks matches bots seats zones card_types costs actions checks
    )
}

/// Scripts and data files, by their paths in the pack.
fn other_files(catalog: &Catalog, files: &Files) -> IndexMap<String, Arc<[u8]>> {
    let mut found = IndexMap::new();
    for (name, pos) in catalog.levels.iter().flat_map(|level| &level.modules) {
        let text = files.get(pos.file).map(|file| Arc::from(file.text.clone()));
        found.extend(text.map(|text| (format!("scripts/{name}.lua"), text)));
    }
    for (_, entry) in catalog.data.visible() {
        let written = without(&entry.def, &[]);
        let Some(path) = written.as_str().or(written["file"].as_str()) else { continue };
        let level = catalog.levels.get(files.level(entry.name.pos));
        let bytes = level.and_then(|level| level.source.read(path).ok());
        found.extend(bytes.map(|bytes| (path.to_owned(), bytes)));
    }
    found
}

fn walk(path: &str, a: &Value, b: &Value, found: &mut Vec<Change>) {
    match (a, b) {
        _ if a == b => {}
        (Value::Object(before), Value::Object(after)) => {
            for key in before.keys().chain(after.keys().filter(|key| !before.contains_key(*key))) {
                walk(&format!("{path}.{key}"), &a[key], &b[key], found);
            }
        }
        (Value::Array(before), Value::Array(after)) if before.len() == after.len() => {
            for (index, (a, b)) in before.iter().zip(after).enumerate() {
                walk(&format!("{path}[{}]", index + 1), a, b, found);
            }
        }
        (Value::Array(before), Value::Array(after)) => {
            // Items were added or taken out: leave out those that stand the same at either end.
            let start = before.iter().zip(after).take_while(|(a, b)| a == b).count();
            let before = &before[start..];
            let after = &after[start..];
            let end =
                before.iter().rev().zip(after.iter().rev()).take_while(|(a, b)| a == b).count();
            let [a, b] = [before, after].map(|items| match &items[..items.len() - end] {
                [] => Value::Null,
                [only] => only.clone(),
                several => several.into(),
            });
            found.push(Change { path: format!("{path}[{}]", start + 1), a, b });
        }
        _ => found.push(Change { path: path.to_owned(), a: a.clone(), b: b.clone() }),
    }
}
