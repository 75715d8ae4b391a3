//! A thing's stats, vars, fields and statuses, in words.

use std::collections::BTreeMap;

use onplay::{CardInfo, Thing};
use serde_json::Value;

use super::intent::is_of_intent;
use crate::glossary::Glossary;
use crate::page::joined;
use crate::phrases::{list, phrase, say, word};
use crate::scene::Scene;

#[derive(Debug, Clone, PartialEq)]
pub struct Fact {
    pub text: String,
    short: String,
    initial: String,
    pub tone: Tone,
    /// Whether it matters more than the card's text, where only one of them fits.
    pub is_pressing: bool,
}

/// How long a wording of a fact there is room for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Length {
    /// `5/5 health`.
    Whole,
    /// `5 hp`.
    Short,
    /// `5h`.
    Initial,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Raised,
    Lowered,
    Status,
}

impl Fact {
    pub fn new(text: String, tone: Tone) -> Self {
        Self { short: text.clone(), initial: text.clone(), text, tone, is_pressing: false }
    }

    pub fn words(&self, length: Length) -> &str {
        match length {
            Length::Whole => &self.text,
            Length::Short => &self.short,
            Length::Initial => &self.initial,
        }
    }

    /// `max` is 0 for what has none.
    fn number(id: &str, now: i64, max: i64, tone: Tone, glossary: &Glossary) -> Option<Self> {
        let unit = glossary.unit(id, if max == 0 { now } else { max })?;
        let of_max = if max == 0 { now.to_string() } else { format!("{now}/{max}") };
        let amount = if now == max { now.to_string() } else { of_max.clone() };
        let short = if glossary.has_short_ids && id.len() <= 3 && id.len() < unit.len() {
            id
        } else {
            &unit
        };
        let initial = short.rsplit(' ').next().and_then(|word| word.chars().next());
        let initial = String::from_iter(initial.into_iter().flat_map(char::to_lowercase));
        Some(Self {
            short: format!("{amount} {short}"),
            initial: format!("{now}{initial}"),
            text: format!("{of_max} {unit}"),
            tone,
            is_pressing: false,
        })
    }
}

/// Its numbers in the pack's order, but for its price and those that say nothing.
pub fn numbers(thing: &Thing, glossary: &Glossary) -> Vec<Fact> {
    let values = thing.vars.iter().chain(&thing.fields).filter(|(id, _)| !is_of_intent(id));
    let wholes = values.filter_map(|(id, value)| Some((id, value.as_i64()?)));
    let wholes = BTreeMap::from_iter(thing.stats.iter().map(|(id, &now)| (id, now)).chain(wholes));
    // A var that is 0 is not in a view, and `0/3 energy` must not vanish.
    let is_known = |id: &&str| glossary.rank(id).is_some();
    let ids = wholes.keys().map(|id| id.strip_prefix("max_").filter(is_known).unwrap_or(id));
    let fact = |id: &str| {
        let (now, max) = (thing.number(id), thing.number(&format!("max_{id}")));
        let printed = thing.printed.get(id);
        let tone = match printed {
            Some(_) if now < max => Tone::Lowered,
            // A match gives a seat its numbers, so what is printed says little.
            _ if thing.kind == "seat" => Tone::Plain,
            Some(&printed) if now < printed => Tone::Lowered,
            Some(&printed) if now > printed => Tone::Raised,
            _ => Tone::Plain,
        };
        let is_telling = max != 0 || now != 0 || printed.is_some();
        is_telling.then(|| Fact::number(id, now, max, tone, glossary))?
    };
    in_order(ids, glossary).into_iter().filter_map(fact).collect()
}

/// The same of a card as it is printed.
pub fn printed_numbers(card: &CardInfo, glossary: &Glossary) -> Vec<Fact> {
    let number = |id: &str| card.stats.get(id).copied().or_else(|| card.vars.get(id)?.as_i64());
    let ids = card.stats.keys().chain(card.vars.keys()).map(String::as_str);
    let is_maximum = |id: &str| id.strip_prefix("max_").and_then(number).is_some();
    let ids = in_order(ids.filter(|id| !is_maximum(id) && !is_of_intent(id)), glossary);
    let fact = |id| Fact::number(id, number(id)?, 0, Tone::Plain, glossary);
    ids.into_iter().filter_map(fact).collect()
}

fn in_order<'a>(ids: impl Iterator<Item = &'a str>, glossary: &Glossary) -> Vec<&'a str> {
    let mut ids = Vec::from_iter(ids.filter(|&id| Some(id) != glossary.layout.price.as_deref()));
    ids.sort_by_key(|&id| (glossary.rank(id), id));
    ids.dedup();
    ids
}

/// What a value that may be a handle reads as.
pub fn named(text: &str, scene: &Scene, glossary: &Glossary) -> String {
    match scene.view.get(text) {
        Some(thing) => scene.name_and_place(thing, glossary),
        None => glossary.card(text).map_or_else(|| word(text), |card| card.name.clone()),
    }
}

/// A var or a field, with its name first. None if it says nothing.
pub fn value(id: &str, value: &Value, scene: &Scene, glossary: &Glossary) -> Option<Fact> {
    let name = glossary.name(id)?;
    let shown = |item: &Value| match item {
        Value::String(text) => named(text, scene, glossary),
        Value::Null => phrase("a card"),
        other => other.to_string(),
    };
    let words = match value {
        Value::Bool(true) => return Some(Fact::new(name, Tone::Status)),
        Value::Array(items) => joined(items.iter().map(shown), ", "),
        Value::String(_) => shown(value),
        _ => value.as_f64().filter(|&number| number != 0.0)?.to_string(),
    };
    (!words.is_empty()).then(|| Fact::new(format!("{name} {words}"), Tone::Plain))
}

/// All else about it: its statuses, its other vars and fields, and what is no longer as printed.
pub fn states(thing: &Thing, scene: &Scene, glossary: &Glossary) -> Vec<Fact> {
    let mut facts =
        Vec::from_iter(thing.face_down.then(|| Fact::new(phrase("face down"), Tone::Status)));
    for (id, stacks) in &thing.statuses {
        let is_keyword = glossary.status(id).is_some_and(|status| status.keyword);
        let Some(name) = glossary.name(id) else { continue };
        facts.push(Fact::new(
            if is_keyword { name } else { format!("{name} {stacks}") },
            Tone::Status,
        ));
    }
    let values = thing.vars.iter().chain(&thing.fields);
    let values = values.filter(|(id, held)| !is_of_intent(id) && !held.is_i64());
    let values = values.filter_map(|(id, held)| value(id, held, scene, glossary));
    // A seat that may respond must see what each card is doing, such as attacking.
    if glossary.has_responses() {
        facts.splice(..0, values.map(|fact| Fact { is_pressing: true, ..fact }));
    } else {
        facts.extend(values);
    }
    let mut add = |text, tone| facts.push(Fact::new(text, tone));
    for (id, &is_gained) in thing.changed_tags.iter().filter(|(id, _)| !glossary.lists("hide", id))
    {
        match is_gained {
            true => add(format!("+{}", glossary.tag_name(id)), Tone::Raised),
            false => add(format!("-{}", glossary.tag_name(id)), Tone::Lowered),
        }
    }
    for id in &thing.switched_off {
        let name = glossary.catalog.ability(id, Some(&thing.id)).and_then(|at| at.name.as_deref());
        add(
            if id == "*" {
                phrase("abilities off")
            } else {
                say("{ability} off", &[("ability", &name.unwrap_or(id))])
            },
            Tone::Lowered,
        );
    }
    let seers = thing.shown_to.iter().filter(|seat| **seat != scene.view.seat);
    let seers = list(seers.map(|seat| named(seat, scene, glossary)));
    if !seers.is_empty() {
        add(say("shown to {seats}", &[("seats", &seers)]), Tone::Status);
    }
    if let Some(seat) = &thing.original_owner {
        add(say("owned by {seat}", &[("seat", &named(seat, scene, glossary))]), Tone::Status);
    }
    if thing.silenced && thing.kind != "seat" {
        add(phrase("silenced"), Tone::Status);
    }
    if thing.lost {
        add(phrase("out"), Tone::Lowered);
    }
    facts
}
