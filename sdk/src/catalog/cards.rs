//! Cards and statuses as they are printed, and the words for their types and tags.

use std::collections::BTreeMap;

use onplay_engine::run;

use serde_json::Value;

use super::values::{self, literal};
use super::{meta, name_or_words};
use crate::{Rules, view};

data! {
    /// A card as it is printed.
    pub struct CardInfo {
        /// Its id in the pack.
        pub id: String,
        /// As shown to players.
        pub name: String,
        /// Its card type.
        #[serde(rename = "type")]
        pub card_type: String,
        /// Its tags.
        pub tags: Vec<String>,
        /// Its printed stats.
        pub stats: BTreeMap<String, i64>,
        /// The stacks that it starts with, of the statuses that every seat sees.
        pub statuses: BTreeMap<String, i64>,
        /// The first values that it prints, of the vars that every seat sees.
        pub vars: BTreeMap<String, Value>,
        /// Its `numbers`.
        pub numbers: BTreeMap<String, Value>,
        /// The `key` of each of its abilities, after those of its type.
        pub abilities: Vec<String>,
        /// Its rules text, a line for each ability.
        pub text: String,
        /// The pack's `meta`, untouched.
        pub meta: Value,
    }

    /// A status, in words.
    pub struct StatusInfo {
        /// Its id in the pack.
        pub id: String,
        /// As shown to players.
        pub name: String,
        /// Whether it is just had or not had, so that its stacks need not be shown.
        pub keyword: bool,
        /// What it does.
        pub text: String,
        /// The pack's `meta`, untouched.
        pub meta: Value,
    }

    /// A card type, a tag or a computed field.
    pub struct NameInfo {
        /// Its id in the pack.
        pub id: String,
        /// As it reads in rules text.
        pub name: String,
        /// A field's name after the number 1, where that is another.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub singular: Option<String>,
        /// What it means, if the pack explains it to players.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub explanation: Option<String>,
        /// The pack's `meta`, untouched.
        pub meta: Value,
    }
}

impl Rules {
    /// Every card, in the order written.
    pub fn cards(&self) -> impl Iterator<Item = CardInfo> {
        self.0.schema.card_ids().filter_map(|id| self.card(id))
    }

    /// One card, by its id.
    pub fn card(&self, id: &str) -> Option<CardInfo> {
        let rules = &*self.0;
        let card = *rules.schema.cards_by_id.get(id)?;
        let entry = rules.schema.card_entry(card)?;
        let def = &rules.catalog.cards[entry].def;
        let printed = &rules.schema.definitions[card];
        let numbers = def.numbers.keys().zip(&rules.tree.cards[entry].numbers);
        let numbers = numbers.filter_map(|(name, number)| {
            Some((name.to_string(), literal(rules, number.ty, number.constant()?)))
        });
        Some(CardInfo {
            id: id.to_owned(),
            name: self.wording().card_name(entry),
            card_type: def.r#type.as_ref().map(ToString::to_string).unwrap_or_default(),
            tags: rules.catalog.tags_of(def).map(ToString::to_string).collect(),
            stats: view::printed_stats(rules, card),
            statuses: values::printed_statuses(rules, printed),
            vars: values::printed_vars(rules, printed),
            numbers: numbers.collect(),
            abilities: printed.abilities.iter().map(|&at| rules.ability_key(at)).collect(),
            text: self.wording().card(entry),
            meta: meta(&def.meta),
        })
    }

    /// One status, by its id. Its text is for so many stacks, or else for `X`.
    pub fn status(&self, id: &str, stacks: Option<i64>) -> Option<StatusInfo> {
        let entry = self.0.catalog.statuses.top(id)?;
        let def = &self.0.catalog.statuses[entry].def;
        Some(StatusInfo {
            id: id.to_owned(),
            name: self.wording().status_name(entry),
            keyword: def.keyword,
            text: self.wording().status(entry, stacks),
            meta: meta(&def.meta),
        })
    }
}

pub(super) fn types(rules: &run::Rules) -> Vec<NameInfo> {
    let types = rules.catalog.card_types.visible().map(|(_, entry)| NameInfo {
        id: entry.name.to_string(),
        name: name_or_words(&entry.def.name, &entry.name),
        singular: None,
        explanation: None,
        meta: meta(&entry.def.meta),
    });
    types.collect()
}

pub(super) fn tags(rules: &run::Rules) -> Vec<NameInfo> {
    let mut ids = Vec::from_iter(rules.schema.tags.keys());
    ids.sort_unstable();
    let info = |id: &String| {
        let def = rules.catalog.tags.get(id).cloned().unwrap_or_default();
        NameInfo {
            id: id.clone(),
            name: name_or_words(&def.name, id),
            singular: None,
            explanation: def.explanation.clone(),
            meta: meta(&def.meta),
        }
    };
    ids.into_iter().map(info).collect()
}
