//! One seat, slot or card, as a seat sees it.

use std::collections::BTreeMap;

use onplay_engine::pack::Name;
use onplay_engine::rules::{AttrKind, POOL_OFFSET, Ref, Rules, Ty, kind};
use onplay_engine::run;
use onplay_engine::state::{PRINTED, flag};
use serde_json::Value;

use super::{Intent, Sight, Thing, ability_id, ability_text};
use crate::evaluate::to_json;
use crate::rules::seat_id;

/// The stats that a definition has: those that are not 0, and those that it writes as 0.
pub(crate) fn printed_stats(rules: &Rules, definition: u32) -> BTreeMap<String, i64> {
    let (schema, catalog) = (&rules.schema, &rules.catalog);
    let def = &schema.definitions[definition as usize];
    let written = match rules.card_entry(definition) {
        Some(card) => Some(&catalog.cards[card].def.stats),
        None => catalog.seats.get(&def.id).map(|seat| &seat.stats),
    };
    let mut stats = BTreeMap::new();
    for &cell in &schema.stats {
        let (attr, id) = (&schema.attrs[cell as usize], rules.names().stat_id(cell));
        let value = schema.printed[(def.record.row - PRINTED) as usize + cell as usize];
        if value != 0 || written.is_some_and(|written| written.contains_key(id)) {
            stats.insert(attr.id.clone(), value);
            if let AttrKind::PoolMax(_) = attr.kind {
                stats.insert(schema.attrs[(cell + POOL_OFFSET) as usize].id.clone(), value);
            }
        }
    }
    stats
}

impl Sight<'_> {
    /// Without its computed fields and its intent, which take running code.
    pub(super) fn thing(&self, thing: Ref) -> Option<Thing> {
        let (rules, state) = (self.rules, self.state);
        let (schema, record) = (&rules.schema, state.records.get(thing as usize)?);
        let (def, is_seat) =
            (&schema.definitions[record.definition as usize], record.is(kind::SEAT));
        let (id, sort) = match () {
            _ if is_seat => (seat_id(rules, thing), "seat"),
            _ if record.is(kind::SLOT) => ("slot", "slot"),
            _ => (def.id.as_str(), schema.types[def.card_type as usize].as_str()),
        };
        let granted = state.added_abilities(thing).map(|ability| ability_text(rules, ability));
        let mut shown = Thing {
            handle: self.handle(thing)?,
            id: id.to_owned(),
            name: self.name(thing),
            kind: sort.to_owned(),
            owner: seat_id(rules, record.owner()).to_owned(),
            slot: self.handle(record.link.into()).filter(|_| record.is(kind::CARD)),
            stats: BTreeMap::new(),
            printed: printed_stats(rules, record.definition),
            vars: BTreeMap::new(),
            statuses: BTreeMap::new(),
            fields: BTreeMap::new(),
            granted: granted.filter(|text| !text.is_empty()).collect(),
            intent: None,
            silenced: record.flags & flag::SILENCED != 0,
            lost: is_seat && state.has_lost(thing),
        };
        for (cell, attr) in (0..).zip(&schema.attrs) {
            if !self.viewer().shows_cell(thing, cell) {
                continue;
            }
            match (attr.kind, state.get(rules, thing, cell)) {
                (AttrKind::Status, 0) => {}
                (AttrKind::Status, stacks) => drop(shown.statuses.insert(attr.id.clone(), stacks)),
                // A seat's counters, such as what it can spend, are worth showing at 0.
                (AttrKind::Var(_), 0)
                    if !(is_seat && attr.ty == Ty::Int && attr.holders & kind::SEAT != 0) => {}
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
    pub(crate) fn worked_out(&self, thing: Ref, game: &mut run::Game) -> Option<Thing> {
        let (mut shown, record) = (self.thing(thing)?, &self.state.records[thing as usize]);
        let is_meant =
            |sort: &Name| sort.value == shown.kind || sort.value == "card" && record.is(kind::CARD);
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
        Some(Thing { intent: self.intent(thing), ..shown })
    }

    fn intent(&self, thing: Ref) -> Option<Intent> {
        let (rules, cell) = (self.rules, self.rules.schema.planned);
        let ability = self.state.get(rules, thing, cell) as u32;
        (ability != 0).then(|| Intent {
            id: ability_id(rules, ability),
            name: rules.ability_name(ability).unwrap_or_default(),
            text: ability_text(rules, ability),
        })
    }
}
