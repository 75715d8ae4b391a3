//! The JSON schema of a pack's files.
//!
//! `derived.json` gives the keys of every definition and their docs. `narrow` says which keys hold
//! names, steps or expressions, and the other modules describe those with the pack's vocabulary.

mod names;
mod narrow;
pub(crate) mod scenarios;
pub(crate) mod steps;

use serde_json::{Map, Value, json};

use crate::vocabulary::Vocabulary;
use crate::{Definitions, Names};

/// The schema of every YAML file of the pack, in draft 7.
pub fn pack_schema(pack: &Definitions, names: Names) -> Value {
    let mut root = derived();
    narrow::definition("PackFile", &mut root);
    let mut definitions =
        root["definitions"].as_object_mut().map(std::mem::take).unwrap_or_default();
    for (name, definition) in &mut definitions {
        narrow::definition(name, definition);
    }
    let vocabulary = Vocabulary::new(pack);
    let mut builder =
        Builder { words: &vocabulary, names, locals: names::locals(&pack.catalog), definitions };
    builder.define_names();
    builder.define_modules(pack);
    builder.define_steps();
    builder.define_scenarios();
    root["title"] = "onplay pack".into();
    root["definitions"] = builder.definitions.into();
    root
}

/// The definition types as serde reads them. A test derives the file with `schemars`, whose code
/// is slow to compile and so stays out of the command.
pub(crate) fn derived() -> Value {
    serde_json::from_str(include_str!("derived.json")).expect("a test keeps it valid JSON")
}

struct Builder<'a> {
    words: &'a Vocabulary,
    names: Names,
    /// Bare names that may stand wherever an expression may.
    locals: Vec<String>,
    definitions: Map<String, Value>,
}

impl Builder<'_> {
    fn define(&mut self, name: &str, schema: Value) {
        self.definitions.insert(name.to_owned(), schema);
    }
}

fn link(name: &str) -> Value {
    json!({"$ref": format!("#/definitions/{name}")})
}

/// Editors explain a mismatch better for `anyOf` than for `oneOf`, by its first or closest branch.
fn either(branches: impl IntoIterator<Item = Value>) -> Value {
    json!({"anyOf": branches.into_iter().collect::<Vec<_>>()})
}

fn nothing() -> Value {
    json!({"type": "null"})
}

/// A list, for which the loader also takes one item, or nothing.
fn list(item: Value) -> Value {
    either([json!({"type": ["array", "null"], "items": item}), item])
}

fn map_of(value: Value) -> Value {
    json!({"type": ["object", "null"], "additionalProperties": value})
}

fn object(properties: impl IntoIterator<Item = (String, Value)>) -> Value {
    let properties: Map<String, Value> = properties.into_iter().collect();
    json!({"type": "object", "properties": properties, "additionalProperties": false})
}

/// In draft 7, whatever stands beside `$ref` is ignored.
fn described(schema: Value, description: &str) -> Value {
    let mut schema = if schema.get("$ref").is_some() { json!({"allOf": [schema]}) } else { schema };
    if !description.is_empty() {
        schema["description"] = description.into();
    }
    schema
}

fn key(name: &str, schema: Value, description: &str) -> (String, Value) {
    (name.to_owned(), described(schema, description))
}
