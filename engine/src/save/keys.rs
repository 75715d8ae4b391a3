//! The names under which the parts of a pack are stored.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::SaveError;
use super::error::Loaded;
use crate::rules::{Attr, AttrKind, Holder, Rules};

/// Each table is made when it is first needed.
pub struct Keys<'a> {
    pub(super) rules: &'a Rules,
    cells: OnceCell<KeyTable>,
    abilities: OnceCell<KeyTable>,
    sites: OnceCell<KeyTable>,
    triggers: OnceCell<KeyTable>,
    events: OnceCell<KeyTable>,
}

pub(super) struct KeyTable {
    what: &'static str,
    keys: Vec<String>,
    indexes: FxHashMap<String, usize>,
}

impl KeyTable {
    /// An empty name stands for what cannot be stored. Where one name hides another, the last has
    /// it as it is, and those before it end in `#2`, `#3` and so on.
    pub fn new(what: &'static str, names: impl Iterator<Item = String>) -> Self {
        let mut keys: Vec<String> = names.collect();
        let mut indexes = FxHashMap::with_capacity_and_hasher(keys.len(), Default::default());
        for (index, key) in keys.iter_mut().enumerate().rev().filter(|(_, key)| !key.is_empty()) {
            let (plain, mut copy) = (key.len(), 1);
            while indexes.contains_key(key) {
                copy += 1;
                key.replace_range(plain.., &format!("#{copy}"));
            }
            indexes.insert(key.clone(), index);
        }
        Self { what, keys, indexes }
    }

    pub fn key(&self, index: usize) -> &str {
        self.keys.get(index).map_or("", String::as_str)
    }

    pub fn find(&self, key: &str) -> Loaded<usize> {
        self.indexes.get(key).copied().ok_or_else(|| SaveError::gone(self.what, key))
    }
}

impl<'a> Keys<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let [cells, abilities, sites, triggers, events] = Default::default();
        Self { rules, cells, abilities, sites, triggers, events }
    }

    pub(super) fn cells(&self) -> &KeyTable {
        let catalog = &self.rules.catalog;
        let key = |attr: &Attr| match attr.kind {
            AttrKind::Hidden => String::new(),
            // A pack may come to have a var of the same name as one that its rule set keeps private.
            AttrKind::Var(_)
                if attr.is_private && !catalog.is_own(catalog.vars[attr.entry].layer) =>
            {
                format!("{}/{}", catalog.layers[catalog.vars[attr.entry].layer].name, attr.id)
            }
            _ => attr.id.clone(),
        };
        let names = || self.rules.schema.attrs.iter().map(key);
        self.cells.get_or_init(|| KeyTable::new("stat, var or status", names()))
    }

    pub(super) fn abilities(&self) -> &KeyTable {
        let names = self.rules.program.abilities.iter().map(|ability| match ability.holder {
            Holder::Nobody | Holder::Rule(_) => String::new(),
            _ => ability.key(&self.rules.catalog),
        });
        self.abilities.get_or_init(|| KeyTable::new("ability", names))
    }

    /// Only the sites of watchers have keys.
    pub(super) fn sites(&self) -> &KeyTable {
        let names = self.rules.program.sites.iter().map(|site| site.key.clone());
        self.sites.get_or_init(|| KeyTable::new("waiting step", names))
    }

    pub(super) fn triggers(&self) -> &KeyTable {
        let names = self.rules.schema.triggers.iter().map(|trigger| trigger.id.clone());
        self.triggers.get_or_init(|| KeyTable::new("trigger", names))
    }

    pub(super) fn events(&self) -> &KeyTable {
        let names = self.rules.schema.events.iter().map(|event| event.id.clone());
        self.events.get_or_init(|| KeyTable::new("event", names))
    }
}
