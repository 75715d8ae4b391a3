//! One seat, slot or card, as a seat sees it.

use std::collections::BTreeMap;

use onplay_engine::compiled::Flags;
use onplay_engine::ids::{AbilityId, DefinitionId, Thing};
use onplay_engine::kinds::{Kinds, Traits};
use onplay_engine::pack::Name;
use onplay_engine::run;
use onplay_engine::run::Rules;
use onplay_engine::schema::AttrKind;
use onplay_engine::types::Ty;
use serde_json::Value;

use super::{Intent, Sight, ability_id, ability_text};
use crate::evaluate::to_json;
use crate::rules::seat_id;
use crate::view;

/// The stats that a definition has: those that are not 0, and those that it writes as 0.
pub(crate) fn printed_stats(rules: &Rules, definition: DefinitionId) -> BTreeMap<String, i64> {
    let schema = &rules.schema;
    let catalog = &rules.catalog;
    let def = &schema.definitions[definition];
    let written = match rules.schema.card_entry(definition) {
        Some(card) => Some(&catalog.cards[card].def.stats),
        None => catalog.seats.get(&def.id).map(|seat| &seat.stats),
    };
    let mut stats = BTreeMap::new();
    for &cell in &schema.stats {
        let attr = &schema.attrs[cell];
        let id = rules.names().stat_id(cell);
        let value = schema.printed[def.row as usize + cell.index()];
        if value != 0 || written.is_some_and(|written| written.contains_key(id)) {
            stats.insert(attr.id.clone(), value);
            if let AttrKind::PoolMax(_) = attr.kind {
                stats.insert(schema.attrs[cell.pool_value()].id.clone(), value);
            }
        }
    }
    stats
}

impl Sight<'_> {
    /// Without its computed fields and its intent, which take running code.
    pub(super) fn thing(&self, thing: Thing) -> Option<view::Thing> {
        let rules = self.rules;
        let state = self.state;
        let schema = &rules.schema;
        let record = state.records.get(thing)?;
        let def = &schema.definitions[record.definition];
        let is_seat = record.is(Traits::SEAT);
        let (id, sort) = match () {
            _ if is_seat => (seat_id(rules, thing), "seat"),
            _ if record.is(Traits::SLOT) => ("slot", "slot"),
            _ => (def.id.as_str(), schema.types[def.card_type].as_str()),
        };
        let granted = state.added_abilities(thing).map(|ability| ability_text(rules, ability));
        let mut shown = view::Thing {
            handle: self.handle(thing)?,
            id: id.to_owned(),
            name: self.name(thing),
            kind: sort.to_owned(),
            owner: seat_id(rules, record.owner()).to_owned(),
            slot: self.handle(record.link.thing()).filter(|_| record.is(Traits::CARD)),
            stats: BTreeMap::new(),
            printed: printed_stats(rules, record.definition),
            vars: BTreeMap::new(),
            statuses: BTreeMap::new(),
            fields: BTreeMap::new(),
            granted: granted.filter(|text| !text.is_empty()).collect(),
            intent: None,
            silenced: record.flags.contains(Flags::SILENCED),
            lost: is_seat && state.has_lost(thing),
        };
        for (cell, attr) in schema.attrs.with_ids() {
            if !self.viewer().shows_cell(thing, cell) {
                continue;
            }
            match (attr.kind, state.get(rules, thing, cell)) {
                (AttrKind::Status, 0) => {}
                (AttrKind::Status, stacks) => drop(shown.statuses.insert(attr.id.clone(), stacks)),
                // A seat's counters, such as what it can spend, are worth showing at 0.
                (AttrKind::Var(_), 0)
                    if !(is_seat && attr.ty == Ty::Int && attr.holders.contains(Kinds::SEAT)) => {}
                (AttrKind::Var(_), value) => {
                    let value = Some(self.value(attr.ty, value)).filter(|value| !value.is_null());
                    shown.vars.extend(value.map(|value| (attr.id.clone(), value)));
                }
                (_, 0) if !shown.printed.contains_key(&attr.id) => {}
                (_, value) => drop(shown.stats.insert(attr.id.clone(), value)),
            }
        }
        Some(shown)
    }

    /// With its computed fields and its intent. `game` is a copy to run code on.
    pub(crate) fn worked_out(&self, thing: Thing, game: &mut run::Game) -> Option<view::Thing> {
        let mut shown = self.thing(thing)?;
        let record = &self.state.records[thing];
        let is_meant = |sort: &Name| {
            sort.value == shown.kind || sort.value == "card" && record.is(Traits::CARD)
        };
        let handle = |thing| self.handle(thing).map(String::from).into();
        for (entry, field) in self.rules.catalog.fields.visible() {
            let applies =
                field.def.applies_to.is_empty() || field.def.applies_to.iter().any(is_meant);
            if applies
                && self.viewer().shows_field(thing, entry)
                && let Ok(value) = game.probe().field(entry, thing)
                && let value = to_json(self.rules, value, &handle)
                && !matches!(value, Value::Null | Value::Bool(false))
            {
                shown.fields.insert(field.name.to_string(), value);
            }
        }
        Some(view::Thing { intent: self.intent(thing), ..shown })
    }

    fn intent(&self, thing: Thing) -> Option<Intent> {
        let rules = self.rules;
        let cell = self.rules.schema.plan.ability;
        let ability = AbilityId::from_value(self.state.get(rules, thing, cell));
        (!ability.is_none()).then(|| Intent {
            id: ability_id(rules, ability),
            name: rules.ability_name(ability).unwrap_or_default(),
            text: ability_text(rules, ability),
        })
    }
}
