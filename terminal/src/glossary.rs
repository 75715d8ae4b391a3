//! The pack's words for what a view holds only by id.

use onplay::{Catalog, Layout, LiveText, Rules, Thing, View, ZoneInfo};

use crate::page::joined;
use crate::scene::toned;

pub struct Glossary {
    pub layout: Layout,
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
        Self { layout: rules.layout(), catalog: rules.catalog() }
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

    /// Whether the pack's `meta` has an id in one of its lists for the terminal.
    pub fn lists(&self, list: &str, id: &str) -> bool {
        self.catalog.meta["terminal"][list]
            .as_array()
            .is_some_and(|ids| ids.iter().any(|at| at == id))
    }

    /// What a stat, var, field or status is called. None if the pack keeps it off the table.
    pub fn name(&self, id: &str) -> Option<String> {
        if self.lists("hide", id) {
            return None;
        }
        let status = || self.catalog.statuses.iter().find(|status| status.id == id);
        let name =
            self.catalog.meta["terminal"]["names"][id].as_str().or_else(|| Some(&status()?.name));
        Some(name.map_or_else(|| id.replace('_', " "), String::from))
    }

    /// Its stats, vars, fields and statuses, but for its price and what says nothing.
    pub fn facts(&self, thing: &Thing, view: &View) -> Vec<Fact> {
        let mut facts = Vec::new();
        let mut add = |text, tone| facts.push(Fact { text, tone });
        let values = || thing.vars.iter().chain(&thing.fields).filter(|(id, _)| !is_of_intent(id));
        let has = |id: &str| thing.stats.contains_key(id) || thing.vars.contains_key(id);
        let numbers = values().filter_map(|(id, value)| Some((id, value.as_i64()?)));
        for (id, now) in thing.stats.iter().map(|(id, &now)| (id, now)).chain(numbers) {
            let is_elsewhere =
                Some(id) == self.layout.price.as_ref() || id.strip_prefix("max_").is_some_and(has);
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
                (.., Some(text)) if !text.is_empty() => {
                    let named = view.get(text).map_or(text, |other| &other.name);
                    add(format!("{name} {named}"), Tone::Plain);
                }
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
        let planned = thing.intent.as_ref().map_or("", |intent| &intent.name);
        let next = joined([planned, &self.threat(thing)], ", ");
        if !next.is_empty() {
            add(format!("next: {next}"), Tone::Intent);
        }
        facts
    }

    /// The fields `intent_…`, which have the numbers of its intent as they would come out now.
    fn threat(&self, thing: &Thing) -> String {
        let hits = thing.number("intent_hits");
        let parts = thing.fields.iter().rev().filter_map(|(id, value)| {
            let (name, amount) = (self.name(id)?, value.as_i64().filter(|&amount| amount != 0)?);
            let name = name.strip_prefix("intent ").unwrap_or(&name);
            match id.strip_prefix("intent_")? {
                "hits" => None,
                "damage" if hits > 1 => Some(format!("{hits}×{amount} {name}")),
                _ => Some(format!("{amount} {name}")),
            }
        });
        joined(parts, ", ")
    }

    /// Its rules text as it now stands, letter by letter. An intent stands for all of it.
    pub fn text(&self, live: &LiveText) -> Vec<(char, Tone)> {
        if let Some(intent) = &live.intent {
            return toned(intent).collect();
        }
        let own: Vec<_> = toned(&live.card).collect();
        let lines = own.split(|(letter, _)| *letter == '\n').map(<[_]>::to_vec);
        let lines = lines.filter(|line| {
            !self.only_names_statuses(&String::from_iter(line.iter().map(|(letter, _)| letter)))
        });
        let granted = live.granted.iter().map(|granted| toned(granted).collect());
        Vec::from_iter(lines.chain(granted)).join(&('\n', Tone::Plain))
    }

    /// Such as "Taunt. Armor 1.", which the facts show as it is now.
    fn only_names_statuses(&self, line: &str) -> bool {
        line.split_terminator('.').all(|sentence| {
            let name = sentence.trim_end_matches(char::is_numeric).trim();
            self.catalog.statuses.iter().any(|status| status.name == name)
        })
    }

    /// What each of its statuses does.
    pub fn reminders(&self, live: &LiveText) -> Vec<String> {
        let statuses = live.statuses.iter().filter(|status| self.name(&status.id).is_some());
        let worded = statuses.filter(|status| !status.text.text.is_empty());
        worded.map(|status| format!("{}: {}", status.name, status.text)).collect()
    }
}

pub fn is_of_intent(id: &str) -> bool {
    id == "intent" || id.starts_with("intent_")
}
