//! The places where a name stands.

use std::collections::BTreeSet;

use onplay_language::pack::{Catalog, Name};
use serde_json::{Value, json};

use super::{Builder, described, either, key, link, list, nothing, object};
use crate::vocabulary::{Param, Term, Type};
use crate::{Definitions, Names};

const TYPES: &[(&str, &str)] = &[
    ("int", "A whole number."),
    ("decimal", "A number with up to six places."),
    ("bool", "`true` or `false`."),
    ("text", "Any text."),
    ("entity", "A seat, a slot or a card in the game."),
    ("list", "Any number of seats, slots or cards."),
    ("numbers", "A list of whole numbers."),
    ("card", "A card's definition."),
    ("stat", "The name of a stat."),
    ("status", "The name of a status."),
    ("zone", "The name of a zone."),
    ("ability", "The id of an ability."),
    ("trigger", "The name of a trigger."),
    ("tag", "The name of a tag or a card type that can be gained and lost."),
];

/// What a var may apply to, besides card types.
const HOLDERS: &[(&str, &str)] = &[
    ("seat", "Every seat."),
    ("slot", "Every slot."),
    ("card", "Every card."),
    ("definition", "Every card's definition."),
    ("game", "The game itself. The var reads as `game.NAME`."),
];

/// The names that the pack binds itself: parameters, results, values and inline abilities.
pub fn locals(catalog: &Catalog) -> Vec<String> {
    fn collect(value: &Value, names: &mut BTreeSet<String>) {
        for item in value.as_array().into_iter().flatten() {
            collect(item, names);
        }
        for (key, value) in value.as_object().into_iter().flatten() {
            match (key.as_str(), value) {
                ("let" | "params", Value::Object(bound)) => names.extend(bound.keys().cloned()),
                ("as" | "id", Value::String(name)) => drop(names.insert(name.clone())),
                _ => {}
            }
            collect(value, names);
        }
    }
    let mut names = BTreeSet::from(["none", "it", "self", "target", "triggerer"].map(String::from));
    macro_rules! sections {
        ($($section:ident),*) => {$(
            for (_, entry) in catalog.$section.iter().filter(|(_, e)| catalog.is_own(e.level)) {
                collect(&json!(entry.def), &mut names);
            }
        )*};
    }
    sections!(cards, abilities, effects, filters, statuses, events, actions, checks, costs);
    sections!(seats, card_types, zones);
    let has_stack = catalog.zones.iter().any(|(_, zone)| !zone.def.on_stack.is_empty());
    names.extend(has_stack.then(|| "ability".to_owned()));
    collect(&json!([catalog.setup, catalog.turn]), &mut names);
    names.extend(catalog.values.names(usize::MAX).map(String::from));
    names.into_iter().collect()
}

fn is_plain(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

fn pattern_of<'a>(names: impl IntoIterator<Item = &'a String>) -> Option<String> {
    let names: Vec<&str> = names.into_iter().map(String::as_str).filter(|n| is_plain(n)).collect();
    (!names.is_empty()).then(|| format!("^({})$", names.join("|")))
}

/// A pattern for the known names with an inner letter dropped, doubled or swapped with the next.
fn typos<'a>(known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let known: BTreeSet<&str> = known.into_iter().collect();
    let mut typos = BTreeSet::new();
    for name in known.iter().filter(|name| name.len() > 4 && is_plain(name)) {
        for at in 1..name.len() - 1 {
            let (before, letter, next) = (&name[..at], &name[at..=at], &name[at + 1..at + 2]);
            typos.insert(format!("{before}{}", &name[at + 1..]));
            typos.insert(format!("{before}{letter}{}", &name[at..]));
            typos.insert(format!("{before}{next}{letter}{}", &name[at + 2..]));
        }
    }
    pattern_of(typos.iter().filter(|typo| !known.contains(typo.as_str())))
}

fn choices<'a>(choices: impl IntoIterator<Item = (&'a str, String)>) -> Value {
    // A name may be in two tables, as a tag and a card type, and a schema lists it once.
    let choices: indexmap::IndexMap<&str, String> = choices.into_iter().collect();
    let (names, docs): (Vec<&str>, Vec<String>) = choices.into_iter().unzip();
    if names.is_empty() {
        return json!({"type": "string", "not": {}});
    }
    json!({"type": "string", "enum": names, "enumDescriptions": docs})
}

pub fn offered<'a>(terms: impl IntoIterator<Item = &'a Term>) -> Value {
    choices(terms.into_iter().map(|term| (term.name.as_str(), term.hover())))
}

impl Builder<'_> {
    /// One of these names.
    pub(super) fn name(&self, terms: &[Term]) -> Value {
        let known = || terms.iter().map(|term| term.name.as_str());
        match self.names {
            // YAML reads an id such as `7` as a number.
            Names::Complete if known().any(|name| name.parse::<f64>().is_ok()) => {
                either([offered(terms), json!({"type": "number"})])
            }
            Names::Complete => offered(terms),
            Names::Open => {
                let mut other = json!({"type": ["string", "number"]});
                if let Some(pattern) = typos(known()) {
                    other["not"] = json!({"type": "string", "pattern": pattern});
                }
                either([offered(terms), other])
            }
        }
    }

    /// A map with these keys. Where the names are open, any other key may have any value.
    pub(super) fn keyed(&self, keys: impl IntoIterator<Item = (String, Value)>) -> Value {
        let mut schema = object(keys);
        if self.names == Names::Open {
            let known = schema["properties"].as_object().into_iter().flat_map(|keys| keys.keys());
            if let Some(pattern) = typos(known.map(String::as_str)) {
                schema["patternProperties"] = json!({pattern: false});
            }
            schema["additionalProperties"] = true.into();
        }
        schema
    }

    /// What a parameter may be given.
    pub(super) fn argument(&self, param: &Param) -> Value {
        let named = |name: &str| either([link(name), link("Computed")]);
        match &param.r#type {
            Type::OneOf(words) => {
                either([json!({"type": "string", "enum": words}), link("Computed")])
            }
            Type::Named(name) => match name.as_str() {
                "stat" => named("Stat"),
                "status" => named("Status"),
                "zone" => named("Zone"),
                "card" => named("CardId"),
                "trigger" => named("Trigger"),
                "ability" => named("Ability"),
                "tag" => named("TagOrType"),
                "entity" | "list" => link("Target"),
                "bool" => link("Condition"),
                _ => link("Expression"),
            },
            Type::Unknown => link("Expression"),
        }
    }

    /// What follows the name of an effect or a filter: its first parameter, or a map of them.
    pub(super) fn arguments(&self, term: &Term) -> Value {
        let keys = term.params.iter().map(|param| {
            let description = format!("{} ({})", param.doc, param.signature());
            key(&param.name, self.argument(param), description.trim_start())
        });
        let first = term.params.first().map(|param| self.argument(param));
        described(either([object(keys)].into_iter().chain(first).chain([nothing()])), &term.hover())
    }

    /// A key for each of `terms`, with a scalar, or a list for a var that holds one.
    pub(super) fn numbers<'t>(terms: impl IntoIterator<Item = &'t Term>) -> Vec<(String, Value)> {
        let value = |term: &Term| match &term.r#type {
            Type::Named(name) if name == "list" => list(link("Expression")),
            Type::Named(name) if name == "numbers" => {
                either([list(link("WholeNumber")), json!({"const": "none"})])
            }
            _ => link("Expression"),
        };
        terms.into_iter().map(|term| key(&term.name, value(term), &term.doc)).collect()
    }

    /// A built-in module, or a path. A bare name is one only if the pack has taken it in.
    pub(super) fn define_modules(&mut self, pack: &Definitions) {
        let is_path = |name: &&Name| pack.modules.iter().all(|module| module.name != name.value);
        let paths = pack.catalog.game.modules.iter().filter(is_path);
        let paths = paths.map(|path| Term::new(path, "A pack that this one takes in."));
        let known = self.name(&Vec::from_iter(pack.modules.iter().cloned().chain(paths)));
        self.define("Module", either([known, json!({"type": "string", "pattern": r"[/\\.]"})]));
    }

    pub(super) fn define_names(&mut self) {
        self.define_scalars();
        let words = self.words;
        let holders = HOLDERS.iter().map(|(name, doc)| Term::new(name, doc));
        for (name, terms) in [
            ("AbilityId", &words.abilities),
            ("Action", &words.actions),
            ("CardId", &words.cards),
            ("CardType", &words.card_types),
            ("DeckId", &words.decks),
            ("Event", &words.events),
            ("MatchId", &words.matches),
            ("Seat", &words.seats),
            ("Stat", &words.stats),
            ("StatOrVar", &[words.stats.clone(), words.vars.clone()].concat()),
            ("Status", &words.statuses),
            ("TagOrType", &[words.tags.clone(), words.card_types.clone()].concat()),
            ("TriggerName", &words.triggers),
            ("VarHolder", &holders.chain(words.card_types.clone()).collect()),
            ("Zone", &words.zones),
        ] {
            self.define(name, self.name(terms));
        }
        self.define("Tag", either([offered(&words.tags), link("Text")]));
        self.define("Target", either([offered(&words.targets), list(link("Expression"))]));
        let calls = words.conditions.iter().chain(&words.values).filter(|it| !it.params.is_empty());
        let call = self.keyed(calls.map(|term| (term.name.clone(), self.arguments(term))));
        let one = either([link("Expression"), call]);
        self.define("Condition", either([offered(&words.conditions), list(one)]));
        self.define("Trigger", either([link("TriggerName"), link("RawTrigger")]));
        self.define("Ability", either([link("AbilityDef"), link("AbilityId"), link("Local")]));
        let stats = Self::numbers(words.stats.iter().chain(&words.vars).chain(&words.fields));
        self.define("Stats", either([self.keyed(stats), nothing()]));
        let stacks = self.keyed(Self::numbers(&words.statuses));
        self.define("Statuses", list(either([link("Status"), stacks])));
        let mut costs = self.keyed(Self::numbers(&words.costs));
        costs["patternProperties"]["\\."] = link("Expression");
        self.define("Costs", either([costs, nothing()]));
        let bounds = [("min", "The fewest picks."), ("max", "The most picks.")];
        let bounds = object(bounds.map(|(name, doc)| key(name, link("Expression"), doc)));
        self.define("HowMany", either([bounds, link("Expression")]));
        self.define("TypeName", choices(TYPES.iter().map(|(name, doc)| (*name, (*doc).into()))));
        let one_of = object([key("one_of", list(link("Text")), "The words that it may be.")]);
        self.define("Type", either([link("TypeName"), one_of]));
    }

    fn define_scalars(&mut self) {
        let quoted = |pattern: &str| json!({"type": "string", "pattern": pattern});
        self.define("Anything", json!({}));
        self.define("Text", json!({"type": ["string", "number", "boolean", "null"]}));
        self.define("Expression", json!({"type": ["string", "number", "boolean"]}));
        let whole = quoted("^ *[-+]?[0-9]+ *$");
        self.define("WholeNumber", either([json!({"type": "integer"}), whole]));
        self.define("Number", either([json!({"type": "number"}), quoted("^ *[-+]?[0-9.]+ *%?$")]));
        self.define("Flag", either([json!({"type": "boolean"}), quoted("^(true|false|yes|no)$")]));
        // As patterns, these are accepted but not offered.
        self.define("Local", quoted(&pattern_of(&self.locals).unwrap_or_default()));
        self.define("Computed", either([quoted("[^A-Za-z0-9_]"), link("Local")]));
    }
}
