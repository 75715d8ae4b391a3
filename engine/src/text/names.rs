//! What the pack's ids are called.

use super::english::{self, Pair};
use super::writer::Writer;
use crate::pack::defs::{TargetDef, VarDef};
use crate::pack::{Node, Short};
use crate::spelling;

fn named(name: Option<&String>, id: &str) -> String {
    name.cloned().unwrap_or_else(|| english::words(id))
}

fn noun(name: Option<&String>, plural: Option<&String>, id: &str) -> Pair {
    let one = named(name, id);
    Pair { many: plural.cloned().unwrap_or_else(|| english::plural(&one)), one }
}

impl<'a> Writer<'a> {
    pub fn type_name(&self, id: &str) -> Pair {
        let def = self.catalog.card_types.get(id);
        noun(def.and_then(|def| def.name.as_ref()), def.and_then(|def| def.plural.as_ref()), id)
    }

    pub fn tag_name(&self, id: &str) -> Pair {
        let def = self.catalog.tags.get(id);
        noun(def.and_then(|def| def.name.as_ref()), def.and_then(|def| def.plural.as_ref()), id)
    }

    pub fn card_name(&self, id: &str) -> String {
        let name = self.catalog.cards.get(id).and_then(|def| def.name.clone());
        name.unwrap_or_else(|| spelling::title(id))
    }

    pub fn status_name(&self, id: &str) -> String {
        let name = self.catalog.statuses.get(id).and_then(|def| def.name.clone());
        name.unwrap_or_else(|| spelling::title(id))
    }

    pub fn zone_name(&self, id: &str) -> String {
        named(self.catalog.zones.get(id).and_then(|def| def.name.as_ref()), id)
    }

    pub fn var(&self, id: &str) -> Option<&'a VarDef> {
        match &self.catalog.vars.get(id)?.value {
            Short::Full(def) => Some(def),
            Short::Name(_) => None,
        }
    }

    /// Whether a field holds a seat, a slot, a card or a list of them.
    pub fn holds_things(&self, field: &str) -> bool {
        let kind = match self.catalog.vars.get(field).map(|var| &var.value) {
            Some(Short::Name(kind)) => Some(kind.into()),
            Some(Short::Full(def)) => def.r#type.as_ref().and_then(|kind| kind.scalar()),
            None => None,
        };
        matches!(kind.as_deref(), Some("entity" | "card" | "list"))
            || matches!(field, "owner" | "slot" | "card" | "slots" | "neighbors" | "id")
            || self.catalog.zones.get(field).is_some()
    }

    /// A stat, a var, a field or a status.
    pub fn attribute_name(&self, id: &str) -> String {
        let catalog = self.catalog;
        if let Some(def) = catalog.stats.get(id) {
            return named(def.name.as_ref(), id);
        }
        let pool = id.strip_prefix("max_").and_then(|pool| Some((pool, catalog.stats.get(pool)?)));
        match (pool, catalog.fields.get(id)) {
            (Some((pool, def)), _) => format!("maximum {}", named(def.name.as_ref(), pool)),
            (_, Some(def)) => named(def.name.as_ref(), id),
            _ if catalog.statuses.get(id).is_some() => self.status_name(id),
            _ => named(self.var(id).and_then(|def| def.name.as_ref()), id),
        }
    }

    /// The text of the target whose `value` is written just so. A child pack's comes first.
    pub fn text_of_value(&self, value: &str) -> Option<&'a Node> {
        let fits = |def: &TargetDef| {
            def.value.as_ref().and_then(|own| own.scalar()).is_some_and(|own| own.trim() == value)
        };
        let found = self.catalog.targets.iter().filter(|(_, entry)| fits(&entry.def));
        found.filter_map(|(_, entry)| entry.def.text.as_ref()).last()
    }

    pub fn text_of_condition(&self, id: &str) -> Option<&'a Node> {
        self.catalog.conditions.get(id)?.text.as_ref()
    }
}
