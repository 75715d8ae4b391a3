//! What the schema allows, the validator must allow.

use rogueforge::content::Content;
use rogueforge::dice::Dice;
use serde_json::{Value, json};

use crate::every_want;

/// A document at the schema's edges. With `stray`, one number, text or list lies just past them.
fn invent(schema: &Value, dice: &mut Dice, stray: &mut bool) -> Value {
    let mut edge = |low: &str, high: &str, dice: &mut Dice| {
        let past = i64::from(dice.percent(25) && std::mem::take(stray));
        let (low, high) = (schema[low].as_i64().unwrap(), schema[high].as_i64().unwrap());
        if dice.percent(50) && low > 0 { low - past } else { high + past }
    };
    if let Some(word) = schema.get("const") {
        return word.clone();
    } else if let Some(words) = schema["enum"].as_array() {
        return dice.pick(words);
    } else if let Some(branches) = schema["anyOf"].as_array() {
        return invent(&dice.pick(branches), dice, stray);
    }
    match schema["type"].as_str().unwrap() {
        "integer" => json!(edge("minimum", "maximum", dice)),
        "string" => json!("é".repeat(edge("minLength", "maxLength", dice) as usize)),
        "array" => {
            let length = edge("minItems", "maxItems", dice);
            (0..length).map(|_| invent(&schema["items"], dice, stray)).collect()
        }
        _ => {
            let mut object = json!({});
            for (key, field) in schema["properties"].as_object().unwrap() {
                if schema["required"].as_array().unwrap().contains(&json!(key)) || dice.percent(50)
                {
                    // Flavour that does not fit is cut or left out, and is no fault.
                    let stray = if key == "flavour" { &mut false } else { &mut *stray };
                    object[key] = invent(field, dice, stray);
                }
            }
            object
        }
    }
}

#[test]
fn schema_and_validator_draw_the_same_line() {
    for want in every_want() {
        let (schema, mut dice) = (want.kind().schema(), Dice::new(1, &[]));
        for round in 0..200 {
            let mut stray = round % 2 == 1;
            let document = invent(&schema, &mut dice, &mut stray);
            let strayed = round % 2 == 1 && !stray;
            let read = Content::read(&want, document.clone());
            assert_eq!(read.is_err(), strayed, "{document}: {read:?}");
            if let Ok(content) = read {
                assert!(!rogueforge::budget::Budget::shipped().judge(content).reason.is_empty());
            }
        }
    }
}
