//! Stats, vars and computed fields.

use std::collections::BTreeMap;

use onplay_engine::ids::{AbilityId, Cell, TextId};
use onplay_engine::number;
use onplay_engine::pack::Short;
use onplay_engine::pack::defs::SeenBy;
use onplay_engine::run::Rules;
use onplay_engine::schema::{Attr, AttrKind, Definition};
use onplay_engine::text::Pair;
use onplay_engine::types::Ty;
use serde_json::Value;

use super::{NameInfo, Visibility, meta, name_or_words};
use crate::view;

data! {
    /// A number whose bonuses can expire or be silenced.
    pub struct StatInfo {
        /// Its id in the pack.
        pub id: String,
        /// As it reads in rules text.
        pub name: String,
        /// Its name after the number 1, where that is another.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub singular: Option<String>,
        /// What it means, if the pack explains it to players.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub explanation: Option<String>,
        /// Whether it has a current value under its id, and a maximum under `max_ID`.
        pub pool: bool,
        /// Its lowest value, if it has one.
        pub min: Option<i64>,
        /// Its highest value, if it has one.
        pub max: Option<i64>,
        /// The pack's `meta`, untouched.
        pub meta: Value,
    }

    /// A plain value.
    pub struct VarInfo {
        /// Its id in the pack.
        pub id: String,
        /// As it reads in rules text.
        pub name: String,
        /// Its name after the number 1, where that is another.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub singular: Option<String>,
        /// What it means, if the pack explains it to players.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub explanation: Option<String>,
        /// Who sees it on something that they can see.
        pub seen_by: Visibility,
        /// Whether it is the game's own, and so among a view's `vars`.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub of_game: bool,
        /// Its lowest value, if it is a number and has one.
        pub min: Option<serde_json::Number>,
        /// Its highest value, if it is a number and has one.
        pub max: Option<serde_json::Number>,
        /// The pack's `meta`, untouched.
        pub meta: Value,
    }
}

fn unit(name: &Option<String>, id: &str) -> Pair {
    Pair::unit(&name_or_words(name, id))
}

fn singular(Pair { one, many }: Pair) -> Option<String> {
    (one != many).then_some(one)
}

pub(super) fn stats(rules: &Rules) -> Vec<StatInfo> {
    let stats =
        rules.catalog.stats.visible().filter(|(_, entry)| !entry.def.private).map(|(_, entry)| {
            StatInfo {
                id: entry.name.to_string(),
                name: unit(&entry.def.name, &entry.name).many,
                singular: singular(unit(&entry.def.name, &entry.name)),
                explanation: entry.def.explanation.clone(),
                pool: entry.def.pool.is_some(),
                min: entry.def.min,
                max: entry.def.max,
                meta: meta(&entry.def.meta),
            }
        });
    stats.collect()
}

pub(super) fn vars(rules: &Rules) -> Vec<VarInfo> {
    let vars = rules.catalog.vars.visible().filter_map(|(at, entry)| {
        let attr = &rules.schema.attrs[rules.schema.vars[at]];
        let def = match &entry.def.value {
            Short::Full(def) => (**def).clone(),
            Short::Name(_) => Default::default(),
        };
        let bound = |value| literal(rules, attr.ty, value).as_number().cloned();
        (!attr.is_private).then(|| VarInfo {
            id: attr.id.clone(),
            name: unit(&def.name, &attr.id).many,
            singular: singular(unit(&def.name, &attr.id)),
            explanation: def.explanation.clone(),
            seen_by: Visibility::of(attr.seen_by),
            of_game: attr.is_of_game,
            min: def.min.and_then(|_| bound(attr.min)),
            max: def.max.and_then(|_| bound(attr.max)),
            meta: meta(&def.meta),
        })
    });
    vars.collect()
}

pub(super) fn fields(rules: &Rules) -> Vec<NameInfo> {
    let fields = rules.catalog.fields.visible().map(|(_, entry)| NameInfo {
        id: entry.name.to_string(),
        name: unit(&entry.def.name, &entry.name).many,
        singular: singular(unit(&entry.def.name, &entry.name)),
        explanation: entry.def.explanation.clone(),
        meta: meta(&entry.def.meta),
    });
    fields.collect()
}

pub(super) fn is_public(attr: &Attr) -> bool {
    attr.kind != AttrKind::Hidden && !attr.is_private && attr.seen_by == SeenBy::All
}

/// A value that is written in the pack, and so names nothing in a game.
pub(super) fn literal(rules: &Rules, ty: Ty, value: i64) -> Value {
    match ty {
        Ty::Int => value.into(),
        Ty::Decimal => (value as f64 / number::SCALE as f64).into(),
        Ty::Bool => (value != 0).into(),
        _ if value == 0 => Value::Null,
        Ty::Text(_) => {
            rules.program.tables.texts.all().get(TextId::from_value(value)).cloned().into()
        }
        Ty::Ability => view::ability_id(rules, AbilityId::from_value(value)).into(),
        _ => rules.names().symbol_id(ty, value).into(),
    }
}

/// The cells that a definition gives a value, and that every seat sees.
fn printed<'a>(rules: &'a Rules, def: &'a Definition) -> impl Iterator<Item = (&'a Attr, i64)> {
    let value = |cell: &Cell| rules.schema.printed[def.row as usize + cell.index()];
    let given = def.given.iter().map(move |cell| (&rules.schema.attrs[*cell], value(cell)));
    given.filter(|(attr, _)| is_public(attr))
}

pub(super) fn printed_statuses(rules: &Rules, def: &Definition) -> BTreeMap<String, i64> {
    let had = printed(rules, def).filter(|(attr, n)| attr.kind == AttrKind::Status && *n != 0);
    had.map(|(attr, stacks)| (attr.id.clone(), stacks)).collect()
}

pub(super) fn printed_vars(rules: &Rules, def: &Definition) -> BTreeMap<String, Value> {
    let vars = printed(rules, def).filter(|(attr, _)| matches!(attr.kind, AttrKind::Var(_)));
    vars.map(|(attr, value)| (attr.id.clone(), literal(rules, attr.ty, value))).collect()
}
