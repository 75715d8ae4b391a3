//! What is spelt well but stands in the wrong place, usually by its indentation.

use super::yaml_errors::CURLY_QUOTES;
use super::{Node, STEP_KEYS, Value};
use crate::problem::Problems;

const ABILITY_KEYS: &[&str] = &[
    "trigger",
    "trigger_conditions",
    "target",
    "target_conditions",
    "target_filters",
    "effects",
    "chain_abilities",
];

fn is_card(node: &Node) -> bool {
    node.get("type").is_some() && (node.get("stats").is_some() || node.get("abilities").is_some())
}

/// For a key at the top of a file that is no section.
pub fn section(key: &str, value: &Node) -> Option<String> {
    if is_card(value) {
        Some(format!("`{key}` is not a section; if it is a card, indent it under `cards:`"))
    } else if value.get("steps").is_some() {
        Some(format!("`{key}` is not a section; if it is a test, indent it under `tests:`"))
    } else {
        let is_title = matches!(key, "format" | "name" | "extends");
        is_title.then(|| format!("`{key}` is not a section; indent it under `game:`"))
    }
}

/// For a key that the definition type `owner` does not have.
pub fn key(owner: &str, key: &str, value: &Node) -> Option<String> {
    let shown = value.scalar().unwrap_or("…".into());
    Some(match owner {
        "CardDef" if is_card(value) => {
            format!("`{key}` is inside another card; line it up with that card's id")
        }
        "CardDef" if ABILITY_KEYS.contains(&key) => format!(
            "`{key}` belongs to an ability; put it under `abilities:`, in an item that starts with `-`"
        ),
        "CardDef" if key == "id" => "a card's id is the key that it stands under; remove this".into(),
        "CardDef" if matches!(value.value, Value::Int(_)) => {
            format!("a card has no key `{key}`; a stat goes under `stats`: `stats: {{{key}: {shown}}}`")
        }
        "CardDef" if matches!(key, "art" | "image" | "flavor" | "flavour" | "rarity" | "set") => {
            format!("a card has no key `{key}`; your own data goes under `meta`: `meta: {{{key}: …}}`")
        }
        "AbilityDef" if key == "if" => {
            "an ability's condition is `trigger_conditions`; a step's `if` lines up with the step's name".into()
        }
        "AbilityDef" if STEP_KEYS.contains(&key) => {
            format!("`{key}` belongs to a step; line it up with the step's name, under `effects`")
        }
        "AbilityDef" if matches!(key, "after" | "before") => {
            format!("write `trigger: {{{key}: {shown}}}`")
        }
        "AbilityDef" if matches!(key, "do" | "steps") => "an ability's steps are its `effects`".into(),
        "EffectDef" | "ActionDef" if matches!(key, "effects" | "steps") => {
            "here the steps go under `do`".into()
        }
        "TestDef" if matches!(key, "expect" | "refuse") => {
            format!("`{key}` is a step; put it under `steps`, as `- {key}: …`")
        }
        _ => return None,
    })
}

/// Warns of curly quotes that were typed for straight ones, and so became part of the text.
pub fn curly_quotes(text: &str, documents: &[Node], problems: &mut Problems) {
    fn visit(text: &str, node: &Node, problems: &mut Problems) {
        let written = text.get(node.pos.start as usize..).unwrap_or_default();
        match &node.value {
            Value::Text(value)
                if written.starts_with(CURLY_QUOTES) && value.ends_with(CURLY_QUOTES) =>
            {
                let message =
                    "these are curly quotes, so they are part of the text; use straight ones, \"";
                problems.warn(node.pos, message);
            }
            Value::List(items) => items.iter().for_each(|item| visit(text, item, problems)),
            Value::Map(entries) => {
                let ours = entries.iter().filter(|(key, _)| key.value != "meta");
                ours.for_each(|(_, value)| visit(text, value, problems));
            }
            _ => {}
        }
    }
    if !text.is_ascii() {
        documents.iter().for_each(|document| visit(text, document, problems));
    }
}
