//! The pack's words for what a view holds only by id.

use onplay::{CardInfo, Catalog, Layout, Rules, StatusInfo, Text, TextPart, ZoneInfo};

use crate::phrases::phrase;

pub struct Glossary {
    pub layout: Layout,
    pub catalog: Catalog,
    /// Whether a stat's id will do for a short form of its name, as `hp` does in English.
    pub has_short_ids: bool,
}

impl Glossary {
    pub fn new(rules: &Rules) -> Self {
        Self {
            layout: rules.layout(),
            catalog: rules.catalog(),
            has_short_ids: rules.translator().is_english(),
        }
    }

    pub fn zone(&self, id: &str) -> Option<&ZoneInfo> {
        self.catalog.zones.iter().find(|zone| zone.id == id)
    }

    pub fn zone_name<'a>(&'a self, id: &'a str) -> &'a str {
        self.zone(id).map_or(id, |zone| &zone.name)
    }

    /// Whether a table has a zone: the pack does not hide it, and its cards are in the game.
    pub fn shows(&self, zone: &str) -> bool {
        !self.lists("hide", zone) && self.zone(zone).is_none_or(|zone| !zone.gone)
    }

    /// Whether seats pass the right to act around.
    pub fn has_responses(&self) -> bool {
        self.catalog.actions.iter().any(|action| action.passes)
    }

    /// Of a tag, or of a type that a card counts as.
    pub fn tag_name<'a>(&'a self, id: &'a str) -> &'a str {
        let mut all = self.catalog.card_types.iter().chain(&self.catalog.tags);
        all.find(|tag| tag.id == id).map_or(id, |tag| &tag.name)
    }

    pub fn card(&self, id: &str) -> Option<&CardInfo> {
        self.catalog.cards.iter().find(|card| card.id == id)
    }

    pub fn status(&self, id: &str) -> Option<&StatusInfo> {
        self.catalog.statuses.iter().find(|status| status.id == id)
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

    /// Each stat, var and field in the pack's order: its id, its name, and that after 1.
    fn values(&self) -> impl Iterator<Item = (&String, &String, &Option<String>)> {
        let Catalog { stats, vars, fields, .. } = &self.catalog;
        let stats = stats.iter().map(|at| (&at.id, &at.name, &at.singular));
        let vars = vars.iter().map(|at| (&at.id, &at.name, &at.singular));
        stats.chain(vars).chain(fields.iter().map(|at| (&at.id, &at.name, &at.singular)))
    }

    /// Where a stat, var or field stands among them, after those that the pack puts `first`.
    pub fn rank(&self, id: &str) -> Option<usize> {
        let first = self.catalog.meta["terminal"]["first"].as_array().into_iter().flatten();
        let declared = self.values().map(|(known, ..)| known.as_str());
        first.filter_map(|id| id.as_str()).chain(declared).position(|known| known == id)
    }

    /// What a stat, var, field or status is called. None if the pack keeps it off the table.
    pub fn name(&self, id: &str) -> Option<String> {
        self.unit(id, 0)
    }

    /// The same, to follow a number.
    pub fn unit(&self, id: &str, number: i64) -> Option<String> {
        if self.lists("hide", id) {
            return None;
        }
        if let Some(short) = self.catalog.meta["terminal"]["names"][id].as_str() {
            return Some(phrase(short));
        }
        let own = || {
            let (_, name, singular) = self.values().find(|(known, ..)| *known == id)?;
            Some(singular.as_deref().filter(|_| number.unsigned_abs() == 1).unwrap_or(name))
        };
        let name = own().or_else(|| Some(&self.status(id)?.name));
        Some(name.map_or_else(|| id.replace('_', " "), String::from))
    }

    /// Whether a line is such as "Taunt. Armor 1.", which the table shows as it is now.
    pub fn only_names_statuses(&self, line: &str) -> bool {
        line.split_terminator('.').all(|sentence| {
            let name = sentence.trim_end_matches(char::is_numeric).trim();
            self.catalog.statuses.iter().any(|status| status.name == name)
        })
    }

    /// The stats, vars and fields that the pack explains: each id, name and meaning.
    pub fn explained(&self) -> impl Iterator<Item = (&String, &String, &String)> {
        let Catalog { stats, vars, fields, .. } = &self.catalog;
        let stats = stats.iter().map(|at| (&at.id, &at.name, &at.explanation));
        let vars = vars.iter().map(|at| (&at.id, &at.name, &at.explanation));
        let all =
            stats.chain(vars).chain(fields.iter().map(|at| (&at.id, &at.name, &at.explanation)));
        all.filter_map(|(id, name, meaning)| Some((id, name, meaning.as_ref()?)))
    }

    /// The names and meanings of the keywords in a text, also of those that are plain words in it.
    pub fn keywords(&self, text: &Text) -> Vec<(String, String)> {
        let mut found = Vec::new();
        for part in &text.parts {
            match part {
                TextPart::Keyword { name, explanation, .. } => {
                    found.push((name.clone(), explanation.clone()));
                }
                TextPart::Words { text, .. } => {
                    let statuses = self.catalog.statuses.iter().map(|at| (&at.name, &at.text));
                    let all = statuses.chain(self.explained().map(|(_, name, text)| (name, text)));
                    let named = all.filter(|(name, _)| has_word(text, name));
                    found.extend(named.map(|(name, text)| (name.clone(), text.clone())));
                }
                _ => {}
            }
        }
        found
    }
}

fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(start, _)| {
        !text[..start].ends_with(char::is_alphanumeric)
            && !text[start + word.len()..].starts_with(char::is_alphanumeric)
    })
}
