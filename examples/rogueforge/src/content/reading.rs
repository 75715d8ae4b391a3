//! From a type to its schema, and from JSON to the type.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Card, flavour, printable};

/// Self-contained and without `oneOf`, which is what constrained decoders take.
pub fn schema<T: JsonSchema>() -> Value {
    let simplify = |schema: &mut Schema| {
        if let Some(branches) = schema.remove("oneOf") {
            schema.insert("anyOf".into(), branches);
        }
        // The doc comments are for programmers; the prompt speaks to the model.
        schema.remove("description");
        if schema.get("properties").is_some() {
            schema.insert("additionalProperties".into(), false.into());
        }
    };
    let settings = SchemaSettings::draft07().with(|settings| {
        settings.inline_subschemas = true;
        settings.meta_schema = None;
    });
    let generator = settings.with_transform(RecursiveTransform(simplify)).into_generator();
    generator.into_root_schema_for::<T>().to_value()
}

/// The error says where the fault is, in words that can go back into a prompt.
pub fn read<T: DeserializeOwned>(mut value: Value) -> Result<T, String> {
    if !value.is_object() {
        return Err("malformed: it is not a JSON object".into());
    }
    tidy(&mut value);
    serde_path_to_error::deserialize(value)
        .map_err(|error| printable(&format!("malformed: {error}")).chars().take(300).collect())
}

/// A card that comes with no order, and so must state its rarity.
pub fn read_card(value: Value) -> Result<Card, String> {
    let has_rarity = !value["rarity"].is_null();
    let card = read(value)?;
    if has_rarity { Ok(card) } else { Err("malformed: missing field `rarity`".into()) }
}

/// Forgives what cannot change the meaning: capitals and spaces in listed words, and idle fields.
fn tidy(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(tidy),
        Value::Object(fields) => {
            let is_card = fields.contains_key("cost") && fields.contains_key("effects");
            if is_card {
                flavour::gather(fields);
            }
            for (key, field) in fields.iter_mut() {
                match key.as_str() {
                    "name" | "story" | "label" | "flavour" => {}
                    _ => tidy(field),
                }
            }
            let deals_damage = fields.get("kind").is_some_and(|kind| kind == "deal_damage");
            fields.retain(|key, field| match key.as_str() {
                "hits" if !deals_damage && matches!(field.as_f64(), Some(0.0 | 1.0)) => false,
                "status" if field == "" || field == "none" => false,
                _ => !field.is_null(),
            });
        }
        Value::String(word) => *word = word.trim().to_ascii_lowercase(),
        _ => {}
    }
}
