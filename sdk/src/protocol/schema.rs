//! Makes the protocol's schema from its types, and checks that the committed one is fresh.

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use super::call::CallRequest;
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

pub(super) struct RequestId;

impl JsonSchema for RequestId {
    fn schema_name() -> Cow<'static, str> {
        "RequestId".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "The sender's own name for a request, which its reply repeats.",
            "type": ["number", "string"],
        })
    }
}

/// Names each kind of request, for the programs that make types of the schema.
fn give_titles(requests: &mut Value, suffix: &str) {
    for request in requests["oneOf"].as_array_mut().unwrap() {
        let words = request["properties"]["op"]["const"].as_str().unwrap().split('_');
        let name: String = words.map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        request["title"] = (name + suffix).into();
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
    all.extend(definitions::<CallRequest>(SchemaSettings::draft07()));
    give_titles(&mut all["Request"], "Request");
    give_titles(&mut all["CallRequest"], "Call");
    let requests = all["Request"]["oneOf"].as_array_mut().unwrap();
    assert!(requests.iter().map(|request| &request["properties"]["op"]["const"]).eq(&OPS));
    for request in requests {
        let keys = &mut request["properties"];
        keys["as"] =
            json!({"description": "The seat that asks, or `@spectator`.", "type": "string"});
        keys["game"] = json!({"description": "The game's id. The default is the empty string.", "type": "string"});
        keys["request_id"] =
            json!({"anyOf": [{"$ref": "#/definitions/RequestId"}, {"type": "null"}]});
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
