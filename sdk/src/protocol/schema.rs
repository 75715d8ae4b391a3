//! Makes the protocol's schema from its types, and checks that the committed one is fresh.

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use super::reply::Reply;
use super::request::{OPS, Request, Whole};

impl JsonSchema for Whole {
    fn schema_name() -> Cow<'static, str> {
        "Whole".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A whole number from 0 up. It may be written `1`, `1.0` or `\"1\"`.",
            "type": ["integer", "string"], "minimum": 0, "pattern": "^[0-9]+$",
        })
    }
}

fn definitions<T: JsonSchema>(settings: SchemaSettings) -> serde_json::Map<String, Value> {
    let mut generator = settings.into_generator();
    generator.subschema_for::<T>();
    generator.take_definitions(true)
}

fn generated() -> Value {
    let mut all = definitions::<Request>(SchemaSettings::draft07());
    all.extend(definitions::<Reply>(SchemaSettings::draft07().for_serialize()));
    let requests = all["Request"]["oneOf"].as_array_mut().unwrap();
    assert!(requests.iter().map(|request| &request["properties"]["op"]["const"]).eq(&OPS));
    for request in requests {
        request["properties"]["as"] =
            json!({"description": "The seat that asks.", "type": "string"});
    }
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "The onplay host protocol",
        "anyOf": [{"$ref": "#/definitions/Request"}, {"$ref": "#/definitions/Reply"}],
        "definitions": all,
    })
}

#[test]
fn the_schema_is_fresh() {
    if std::env::var_os("ONPLAY_REGENERATE").is_some() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/protocol.schema.json");
        return std::fs::write(path, format!("{:#}\n", generated())).unwrap();
    }
    let is_fresh = serde_json::from_str::<Value>(super::SCHEMA).unwrap() == generated();
    assert!(is_fresh, "run `ONPLAY_REGENERATE=1 cargo test -p onplay --lib` to renew it");
}
