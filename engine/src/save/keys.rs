//! The names under which the parts of a pack are stored.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::SaveError;
use super::error::Loaded;
use crate::ids::{AbilityId, Cell, EventId, Id, TriggerId};
use crate::program::DeferredId;
use crate::run::Rules;
use crate::schema::{Attr, AttrKind, Holder};

/// Each table is made when it is first needed.
pub struct Keys<'a> {
    pub(super) rules: &'a Rules,
    cells: OnceCell<KeyTable<Cell>>,
    abilities: OnceCell<KeyTable<AbilityId>>,
    deferred: OnceCell<KeyTable<DeferredId>>,
    triggers: OnceCell<KeyTable<TriggerId>>,
    events: OnceCell<KeyTable<EventId>>,
}

pub(super) struct KeyTable<I> {
    what: &'static str,
    keys: Vec<String>,
    indexes: FxHashMap<String, I>,
}

impl<I: Id> KeyTable<I> {
    /// An empty name stands for what cannot be stored. Where one name hides another, the last has
    /// it as it is, and those before it end in `#2`, `#3` and so on.
    pub fn new(what: &'static str, names: impl Iterator<Item = String>) -> Self {
        let mut keys: Vec<String> = names.collect();
        let mut indexes = FxHashMap::with_capacity_and_hasher(keys.len(), Default::default());
        for (index, key) in keys.iter_mut().enumerate().rev().filter(|(_, key)| !key.is_empty()) {
            let plain = key.len();
            let mut copy = 1;
            while indexes.contains_key(key) {
                copy += 1;
                key.replace_range(plain.., &format!("#{copy}"));
            }
            indexes.insert(key.clone(), I::from_index(index));
        }
        Self { what, keys, indexes }
    }

    pub fn key(&self, id: I) -> &str {
        self.keys.get(id.index()).map_or("", String::as_str)
    }

    pub fn find(&self, key: &str) -> Loaded<I> {
        self.indexes.get(key).copied().ok_or_else(|| SaveError::gone(self.what, key))
    }
}

impl<'a> Keys<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let (cells, abilities, deferred, triggers, events) = Default::default();
        Self { rules, cells, abilities, deferred, triggers, events }
    }

    pub(super) fn cells(&self) -> &KeyTable<Cell> {
        let catalog = &self.rules.catalog;
        let key = |attr: &Attr| match attr.kind {
            AttrKind::Hidden => String::new(),
            // A pack may come to have a var of the same name as one that its rule set keeps private.
            AttrKind::Var(_)
                if attr.is_private && !catalog.is_own(catalog.vars[attr.entry].level) =>
            {
                format!("{}/{}", catalog.levels[catalog.vars[attr.entry].level].name, attr.id)
            }
            _ => attr.id.clone(),
        };
        let names = || self.rules.schema.attrs.iter().map(key);
        self.cells.get_or_init(|| KeyTable::new("stat, var or status", names()))
    }

    pub(super) fn abilities(&self) -> &KeyTable<AbilityId> {
        let names = self.rules.schema.abilities.iter().map(|ability| match ability.holder {
            Holder::Nobody | Holder::Rule(_) => String::new(),
            _ => ability.key(&self.rules.catalog),
        });
        self.abilities.get_or_init(|| KeyTable::new("ability", names))
    }

    /// Only the code of watchers has keys.
    pub(super) fn deferred(&self) -> &KeyTable<DeferredId> {
        let names = self.rules.program.deferred.iter().map(|deferred| deferred.key.clone());
        self.deferred.get_or_init(|| KeyTable::new("waiting step", names))
    }

    pub(super) fn triggers(&self) -> &KeyTable<TriggerId> {
        let names = self.rules.schema.triggers.iter().map(|trigger| trigger.id.clone());
        self.triggers.get_or_init(|| KeyTable::new("trigger", names))
    }

    pub(super) fn events(&self) -> &KeyTable<EventId> {
        let names = self.rules.schema.events.iter().map(|event| event.id.clone());
        self.events.get_or_init(|| KeyTable::new("event", names))
    }
}
