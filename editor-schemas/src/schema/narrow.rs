//! From the schema of the serde types to the schema of what the loader takes.

use serde_json::{Value, json};

use super::{described, either, link, list, map_of, object};

/// What a key holds, where its Rust type is just a name or a node.
fn shape(owner: &str, key: &str) -> Option<Value> {
    let many = |name: &str| list(link(name));
    Some(match (owner, key) {
        (_, "meta") => json!({}),
        ("PackFile", "decks") => map_of(either([link("Pile"), link("Deck")])),
        ("PackFile", "deck_rules") => {
            let mut rules = map_of(link("DeckRuleDef"));
            rules["properties"] = json!({
                "size": either([link("DeckRuleDef"), deck_size()]),
                "copies": either([link("DeckRuleDef"), link("Expression")]),
            });
            rules
        }
        ("PackFile", "matches") => map_of(link("Match")),
        ("PackFile", "setup") => link("Steps"),
        ("PackFile", "vars") => map_of(either([link("VarDef"), link("TypeName")])),
        ("PackFile", _) => return None,
        ("DeckRuleDef", "only" | "each") | ("EndingDef", "winner" | "loser" | "draw") => {
            link("Condition")
        }
        ("DeckRuleDef", "copies") => link("Expression"),
        ("DeckRuleDef", "size") => deck_size(),
        ("TestDef", "given") => link("Match"),
        ("TestDef", "match") => either([link("MatchId"), link("Match")]),
        ("TestDef", "steps") => many("TestStep"),
        ("StudyDef", "matches") => many("MatchId"),
        // Any key or value may be a placeholder.
        ("FamilyDef", "card") => map_of(link("Anything")),
        ("CardDef", "type") => link("CardType"),
        ("CardDef", "tags") => many("Tag"),
        ("CardDef", "extends") => link("CardId"),
        ("CardDef", "numbers") | ("EventDef", "adjust") => map_of(link("Expression")),
        ("BotDef", "scores" | "answers" | "lists") => map_of(many("Expression")),
        ("BotDef", "score" | "pick") => many("Expression"),
        ("AbilityDef", "trigger") => link("Trigger"),
        ("AbilityDef", "cost") => link("Costs"),
        ("AbilityDef", "choose") => link("HowMany"),
        ("AbilityDef", "target") | (_, "among") => link("Target"),
        ("ZoneDef", "overflow") => link("Zone"),
        ("ZoneDef", "stand_in") => link("CardId"),
        ("ZoneDef", "on_stack") | ("ActionDef", "on_other_actions") => link("Steps"),
        ("GameDef", "modules") => many("Module"),
        ("VarDef", "applies_to") => many("VarHolder"),
        ("PhaseDef", "sealed") => link("Target"),
        ("TriggerDef", "only_for") => many("CardType"),
        ("CardTypeDef", "needs") => many("StatOrVar"),
        ("PhaseDef", "actions") => many("Action"),
        ("PatternDef", "opening" | "cycle") | ("PatternRow", "after") => many("Expression"),
        ("EffectDef" | "ConditionDef" | "ValueDef" | "FilterDef", "params")
        | ("EventDef", "fields") => map_of(either([link("ParamDef"), link("TypeName")])),
        ("ActionDef", "params") => map_of(either([link("ActionParamDef"), link("Target")])),
        (_, "type") => link("Type"),
        (_, "stats") => link("Stats"),
        (_, "statuses") => link("Statuses"),
        (_, "after" | "before") => link("Event"),
        (_, "active_in") => list(either([link("Zone"), json!({"const": "all"})])),
        (_, "abilities" | "chain_abilities") => many("Ability"),
        (_, "effects" | "do" | "together" | "then" | "on_trigger") => link("Steps"),
        (_, "requires" | "conditions" | "trigger_conditions" | "target_conditions") => {
            many("Condition")
        }
        (_, "filters" | "target_filters") => many("Filter"),
        (_, "test" | "when" | "void_when" | "if") => link("Condition"),
        _ => return None,
    })
}

fn deck_size() -> Value {
    let bounds = ["min", "max"].map(|bound| (bound.to_owned(), link("Expression")));
    either([link("Expression"), object(bounds)])
}

pub fn definition(name: &str, schema: &mut Value) {
    if let Some(description) = schema["description"].as_str().map(one_line) {
        schema["description"] = description.into();
    }
    if let Some(Value::Array(choices)) = schema.as_object_mut().and_then(|s| s.remove("oneOf")) {
        let part = |key: &str| -> Vec<String> {
            choices
                .iter()
                .map(|choice| one_line(choice[key].as_str().unwrap_or_default()))
                .collect()
        };
        schema["enum"] = part("const").into();
        schema["enumDescriptions"] = part("description").into();
        return;
    }
    schema["type"] = json!(["object", "null"]);
    for (key, property) in schema["properties"].as_object_mut().into_iter().flatten() {
        let description = one_line(property["description"].as_str().unwrap_or_default());
        *property =
            described(shape(name, key).unwrap_or_else(|| forgiving(property)), &description);
        if key == "builtin" {
            property["doNotSuggest"] = true.into();
        }
    }
}

fn one_line(text: &str) -> String {
    text.replace('\n', " ")
}

/// Widens a derived schema by what the loader forgives: quoted numbers, one item for a list.
fn forgiving(derived: &Value) -> Value {
    let is_null = |schema: &&Value| schema["type"] == "null";
    if let Some(branches) = derived.get("anyOf").or(derived.get("allOf")).and_then(Value::as_array)
    {
        let mut branches: Vec<Value> =
            branches.iter().filter(|b| !is_null(b)).map(forgiving).collect();
        return if branches.len() == 1 { branches.remove(0) } else { either(branches) };
    }
    if let Some(target) = derived.get("$ref") {
        return json!({"$ref": target});
    }
    match derived["type"].as_str().or(derived["type"][0].as_str()) {
        Some("array") => list(forgiving(&derived["items"])),
        Some("object") => map_of(forgiving(&derived["additionalProperties"])),
        Some("integer") => link("WholeNumber"),
        Some("number") => link("Number"),
        Some("boolean") => link("Flag"),
        Some("string") => link("Text"),
        _ => link("Anything"),
    }
}
