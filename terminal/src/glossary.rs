//! The pack's words for what a view holds only by id.

use onplay::{Catalog, Rules, Thing, ZoneInfo};

use crate::page::joined;

pub struct Glossary {
    rules: Rules,
    catalog: Catalog,
}

/// One stat, var, field or status, in words.
#[derive(Debug, Clone, PartialEq)]
pub struct Fact {
    pub text: String,
    pub tone: Tone,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Raised,
    Lowered,
    Status,
    Intent,
}

impl Glossary {
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), catalog: rules.catalog() }
    }

    pub fn zone(&self, id: &str) -> Option<&ZoneInfo> {
        self.catalog.zones.iter().find(|zone| zone.id == id)
    }

    pub fn zone_name<'a>(&'a self, id: &'a str) -> &'a str {
        self.zone(id).map_or(id, |zone| &zone.name)
    }

    pub fn is_passive(&self, seat: &str) -> bool {
        self.catalog.seats.iter().any(|known| known.id == seat && known.passive)
    }

    /// What a stat, var, field or status is called. None if the pack keeps it off the table.
    pub fn name(&self, id: &str) -> Option<String> {
        let status = self.catalog.statuses.iter().find(|status| status.id == id);
        Some(status.map_or_else(|| id.replace('_', " "), |status| status.name.clone()))
    }

    /// Its stats, vars, fields and statuses, but for its cost and what says nothing.
    pub fn facts(&self, thing: &Thing) -> Vec<Fact> {
        let mut facts = Vec::new();
        let mut add = |text, tone| facts.push(Fact { text, tone });
        let values = || thing.vars.iter().chain(&thing.fields);
        let has = |id: &str| thing.stats.contains_key(id) || thing.vars.contains_key(id);
        let numbers = values().filter_map(|(id, value)| Some((id, value.as_i64()?)));
        for (id, now) in thing.stats.iter().map(|(id, &now)| (id, now)).chain(numbers) {
            let is_elsewhere = id == "cost" || id.strip_prefix("max_").is_some_and(has);
            let Some(name) = self.name(id).filter(|_| !is_elsewhere) else { continue };
            let (max, printed) = (thing.number(&format!("max_{id}")), thing.printed.get(id));
            let tone = match printed.map(|&printed| if now < max { max } else { printed }) {
                Some(usual) if now < usual => Tone::Lowered,
                Some(usual) if now > usual => Tone::Raised,
                _ => Tone::Plain,
            };
            if max != 0 {
                add(format!("{now}/{max} {name}"), tone);
            } else if now != 0 || printed.is_some() {
                add(format!("{now} {name}"), tone);
            }
        }
        for (id, value) in values().filter(|(_, value)| !value.is_i64()) {
            let Some(name) = self.name(id) else { continue };
            match (value.as_bool(), value.as_f64(), value.as_str()) {
                (Some(true), ..) => add(name, Tone::Status),
                (_, Some(number), _) if number != 0.0 => {
                    add(format!("{number} {name}"), Tone::Plain)
                }
                (.., Some(text)) if !text.is_empty() => add(format!("{name} {text}"), Tone::Plain),
                _ => {}
            }
        }
        for (id, stacks) in &thing.statuses {
            let is_keyword = self.catalog.statuses.iter().any(|at| at.id == *id && at.keyword);
            let Some(name) = self.name(id) else { continue };
            add(if is_keyword { name } else { format!("{name} {stacks}") }, Tone::Status);
        }
        if thing.silenced && thing.kind != "seat" {
            add("silenced".to_owned(), Tone::Status);
        }
        if thing.lost {
            add("out".to_owned(), Tone::Lowered);
        }
        if let Some(intent) = &thing.intent {
            add(format!("next: {}", intent.name), Tone::Intent);
        }
        facts
    }

    /// Its rules text as it now stands.
    pub fn text(&self, thing: &Thing) -> String {
        if let Some(intent) = &thing.intent {
            return intent.text.clone();
        }
        let is_printed = !thing.silenced && thing.kind != "seat";
        let printed = self.catalog.cards.iter().find(|card| is_printed && card.id == thing.id);
        joined(printed.map(|card| &card.text).into_iter().chain(&thing.granted), "\n")
    }

    /// What each of its statuses does.
    pub fn reminders(&self, thing: &Thing) -> Vec<String> {
        let statuses = thing.statuses.iter().filter(|(id, _)| self.name(id).is_some());
        let known = statuses.filter_map(|(id, &stacks)| self.rules.status(id, Some(stacks)));
        let worded = known.filter(|status| !status.text.is_empty());
        worded.map(|status| format!("{}: {}", status.name, status.text)).collect()
    }
}
