//! What names mean, in the level where they are written.

use super::{Attr, AttrKind, Schema};
use crate::builtins::BuiltinField;
use crate::ids::*;
use crate::kinds::{Kinds, Traits};
use crate::pack::{Catalog, Mark, Node, Value};
use crate::types::Ty;

#[derive(Debug, Clone, Copy)]
pub struct Names<'a> {
    pub schema: &'a Schema,
    pub catalog: &'a Catalog,
}

/// What `X.NAME` reads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Cell(Cell),
    /// By the catalog's entry.
    Computed(usize),
    Zone(ZoneId),
    Builtin(BuiltinField),
}

/// The ways in which `X is NAME` can hold.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Identity {
    pub traits: Traits,
    /// A tag that has no bit.
    pub tag: Option<TagId>,
    /// For a tag or a type that can be gained and lost: the cell that says who has it.
    pub cell: Option<Cell>,
    pub definition: Option<DefinitionId>,
}

impl Identity {
    pub fn is_only_traits(&self) -> bool {
        self.tag.is_none() && self.cell.is_none() && self.definition.is_none()
    }
}

impl<'a> Names<'a> {
    pub const TOP: usize = crate::pack::TOP_LEVEL;

    #[inline]
    pub fn attr(&self, cell: Cell) -> &'a Attr {
        &self.schema.attrs[cell]
    }

    /// A stat as `add_stat` takes it, which for a pool is its maximum.
    pub fn stat(&self, name: &str, level: usize) -> Option<Cell> {
        let find = |name| self.catalog.stats.find(name, level).map(|at| self.schema.stats[at]);
        let is_pool = |cell: &Cell| matches!(self.attr(*cell).kind, AttrKind::PoolMax(_));
        find(name).or_else(|| find(name.strip_prefix("max_")?).filter(is_pool))
    }

    /// How a stat is named as a value.
    pub fn stat_id(&self, cell: Cell) -> &'a str {
        &self.catalog.stats[self.attr(cell).entry].name
    }

    pub fn status(&self, name: &str, level: usize) -> Option<Cell> {
        self.catalog.statuses.find(name, level).map(|entry| self.schema.statuses[entry])
    }

    pub fn var(&self, name: &str, level: usize) -> Option<Cell> {
        let entry = self.catalog.vars.find(name, level)?;
        let cell = self.schema.vars[entry];
        let own_level = level.min(self.catalog.levels.len() - 1);
        (!self.attr(cell).is_private || self.catalog.vars[entry].level == own_level).then_some(cell)
    }

    /// The pack's own state comes before a built-in field, so that a later release breaks no pack.
    pub fn field(&self, name: &str, level: usize) -> Option<Field> {
        let stat = self.stat(name, level).map(|cell| match self.attr(cell) {
            attr if attr.id == name => cell,
            _ => cell.pool_value(),
        });
        let cell = stat.or_else(|| self.var(name, level)).or_else(|| self.status(name, level));
        let computed = || self.catalog.fields.find(name, level).map(Field::Computed);
        let zone = || self.catalog.zones.find(name, level).map(ZoneId::of_entry).map(Field::Zone);
        let built_in = || BuiltinField::named(name).map(Field::Builtin);
        let planned = || (name == "planned").then_some(Field::Cell(self.schema.plan.ability));
        cell.map(Field::Cell).or_else(computed).or_else(zone).or_else(built_in).or_else(planned)
    }

    pub fn fields(&self, level: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        let shown = |attr: &&Attr| attr.kind != AttrKind::Hidden && !attr.is_private;
        let attrs = self.schema.attrs.iter().filter(shown).map(|attr| attr.id.as_str());
        let declared = self.catalog.fields.names(level).chain(self.catalog.zones.names(level));
        attrs.chain(declared).chain(BuiltinField::NAMES.iter().copied()).chain(["planned"])
    }

    pub fn identity(&self, name: &str, level: usize) -> Option<Identity> {
        let sort = Kinds::of_sort(name).map_or(Traits::empty(), Kinds::traits);
        let card_type = self.catalog.card_types.find(name, level).map(CardTypeId::of_entry);
        let traits = sort | Traits::of_type(card_type.unwrap_or_default());
        let mut found = Identity { traits, ..Identity::default() };
        if let Some(&(tag, _)) = self.schema.tags.get(name).filter(|(_, lowest)| *lowest <= level) {
            match Traits::of_tag(tag) {
                Some(bit) => found.traits |= bit,
                None => found.tag = Some(tag),
            }
        }
        if found != Identity::default()
            && let Some(&cell) = self.schema.extras.tags.get(name)
        {
            found = Identity { traits: sort, cell: Some(cell), ..Identity::default() };
        }
        let card = self.catalog.cards.find(name, level).map(|at| self.schema.card_definition(at));
        // A seat may share its name with a card type, as `enemy` does, and is then not meant.
        let seat = || self.schema.seat(name).filter(|_| found == Identity::default());
        found.definition =
            card.or_else(|| seat().map(|seat| DefinitionId::of_seat(seat.seat_entry())));
        (found != Identity::default()).then_some(found)
    }

    pub fn identities(&self, level: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut tags: Vec<&str> = self.schema.tags.keys().map(String::as_str).collect();
        tags.sort_unstable();
        let declared = self.catalog.card_types.names(level).chain(self.catalog.cards.names(level));
        tags.into_iter().chain(Kinds::SORTS.map(|(sort, _)| sort)).chain(declared)
    }

    /// The abilities with this id: the card's own, else the section's, else any written in place.
    pub fn ability(&self, name: &str, card: Option<usize>, level: usize) -> Option<AbilityId> {
        let inline = self.schema.inline_abilities.get(name).map_or(&[][..], |found| found);
        let is_on = |ability, card| self.schema.abilities[ability].card() == Some(card);
        let own = card.and_then(|card| inline.iter().copied().find(|&at| is_on(at, card)));
        let named = || self.catalog.abilities.find(name, level).map(AbilityId::of_entry);
        own.or_else(named).or_else(|| inline.first().copied())
    }

    /// The value of a name where one of a type is expected, other than an ability or text.
    pub fn symbol(&self, ty: Ty, name: &str, level: usize) -> Option<i64> {
        let catalog = self.catalog;
        Some(match ty {
            Ty::Stat => self.stat(name, level)?.value(),
            Ty::Status => self.status(name, level)?.value(),
            Ty::Thing(_) => self.schema.card(name)?.value(),
            Ty::Zone => ZoneId::of_entry(catalog.zones.find(name, level)?).value(),
            Ty::CardType => CardTypeId::of_entry(catalog.card_types.find(name, level)?).value(),
            Ty::Trigger => TriggerId::of_entry(catalog.triggers.find(name, level)?).value(),
            Ty::Tag => self.schema.extras.tags.get(name)?.value(),
            _ => return None,
        })
    }

    /// A value that is written out for a cell, as in a card's `stats` or in a match.
    pub fn literal(
        &self,
        cell: Cell,
        node: &Node,
        level: usize,
        ability: impl FnOnce(&str) -> Option<AbilityId>,
        intern: impl FnOnce(&str) -> i64,
    ) -> Result<i64, String> {
        let attr = self.attr(cell);
        let text = node.scalar().filter(|text| text != "none" || attr.ty == Ty::Text(None));
        let value = match (attr.ty, text) {
            (Ty::Error, _) => Some(0),
            (Ty::Int, _) if attr.kind == AttrKind::Status => {
                node.int().or(node.bool().map(i64::from))
            }
            (Ty::Int, _) => node.int(),
            (Ty::Decimal, text) => text.and_then(|text| crate::number::parse_decimal(&text)),
            (Ty::Bool, _) => node.bool().map(i64::from),
            (Ty::Stored(_), _) => (node.items().is_empty()
                || node.scalar().is_some_and(|text| text == "none"))
            .then_some(0),
            (_, None) => (!matches!(node.value, Value::List(_) | Value::Map(_))).then_some(0),
            (Ty::Text(Some(set)), Some(word))
                if !self.schema.word_sets[set].iter().any(|known| *known == word) =>
            {
                return Err(self.unknown_symbol(attr.ty, &word, level));
            }
            (Ty::Text(_), Some(text)) => Some(intern(&text)),
            (ty, _) if ty.is_entity() => None,
            (ty, Some(name)) => {
                let found = if ty == Ty::Ability {
                    ability(&name).map(AbilityId::value)
                } else {
                    self.symbol(ty, &name, level)
                };
                Some(found.ok_or_else(|| self.unknown_symbol(ty, &name, level))?)
            }
        };
        value.ok_or_else(|| {
            format!("`{}` takes {}, but this is {}", attr.id, attr.ty.describe(), node.describe())
        })
    }

    /// What such a name is called in a message, and those that there are.
    pub fn symbols(&self, ty: Ty, level: usize) -> (&'static str, Vec<&'a str>) {
        let catalog = self.catalog;
        match ty {
            Ty::Stat => ("stat", catalog.stats.names(level).collect()),
            Ty::Status => ("status", catalog.statuses.names(level).collect()),
            Ty::Zone => ("zone", catalog.zones.names(level).collect()),
            Ty::CardType => ("card type", catalog.card_types.names(level).collect()),
            Ty::Trigger => ("trigger", catalog.triggers.names(level).collect()),
            Ty::Tag => {
                let mut tags = Vec::from_iter(self.schema.tags.keys().map(String::as_str));
                tags.sort_unstable();
                ("tag", tags.into_iter().chain(catalog.card_types.names(level)).collect())
            }
            Ty::Ability => {
                let mut inline: Vec<_> =
                    self.schema.inline_abilities.keys().map(String::as_str).collect();
                inline.sort_unstable();
                ("ability", catalog.abilities.names(level).chain(inline).collect())
            }
            Ty::Text(Some(set)) => {
                ("choice", self.schema.word_sets[set].iter().map(String::as_str).collect())
            }
            _ => ("card", self.schema.card_ids().collect()),
        }
    }

    pub fn unknown_symbol(&self, ty: Ty, name: &str, level: usize) -> String {
        let (what, known) = self.symbols(ty, level);
        if ty == Ty::Tag && known.contains(&name) {
            return format!(
                "`{name}` never changes; declare `tags: {{{name}: {{changes: true}}}}`"
            );
        }
        crate::spelling::unknown(what, name, known)
    }

    /// The name of a value, other than an ability or text. None for none.
    pub fn symbol_id(&self, ty: Ty, value: i64) -> Option<&'a str> {
        let schema = self.schema;
        match ty {
            _ if value == 0 => None,
            Ty::Stat => Some(self.stat_id(Cell::from_value(value))),
            Ty::Status => Some(&schema.attrs.get(Cell::from_value(value))?.id),
            Ty::Zone => Some(&schema.zones.get(ZoneId::from_value(value))?.id),
            Ty::CardType => Some(schema.types.get(CardTypeId::from_value(value))?),
            Ty::Trigger => Some(&schema.triggers.get(TriggerId::from_value(value))?.id),
            Ty::Tag => match schema.extras.mark_in(Cell::from_value(value))? {
                Mark::Tag(tag) => Some(tag),
                Mark::Off(_) | Mark::AllOff => None,
            },
            Ty::Thing(_) => {
                Some(&schema.definitions.get(Thing::from_value(value).as_definition()?)?.id)
            }
            _ => None,
        }
    }
}
