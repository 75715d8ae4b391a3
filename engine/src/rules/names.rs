//! What names mean, in the layer where they are written.

use super::{Ability, Attr, AttrKind, Cell, Holder, POOL_OFFSET, Read, Schema, TAG_BITS, Ty, kind};
use crate::pack::{Catalog, Node, Value};

/// The layer of the pack that was loaded, and of anything that a host says.
pub const TOP: usize = usize::MAX;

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
    Zone(u8),
    Read(Read, Ty),
    Slots,
    Neighbors,
}

/// The ways in which `X is NAME` can hold.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Identity {
    pub traits: u64,
    /// A tag that has no bit.
    pub tag: Option<u32>,
    pub definition: Option<u32>,
}

const BUILT_IN: &[(&str, Field)] = &[
    ("id", Field::Read(Read::Definition, Ty::DEFINITION)),
    ("type", Field::Read(Read::CardType, Ty::CardType)),
    ("zone", Field::Read(Read::Zone, Ty::Zone)),
    ("owner", Field::Read(Read::Owner, Ty::Thing(kind::SEAT | kind::NOTHING))),
    ("slot", Field::Read(Read::Slot, Ty::Thing(kind::SLOT | kind::NOTHING))),
    ("card", Field::Read(Read::Slot, Ty::Thing(kind::ANY_TYPE | kind::NOTHING))),
    ("position", Field::Read(Read::Position, Ty::Int)),
    ("lost", Field::Read(Read::IsLost, Ty::Bool)),
    ("slots", Field::Slots),
    ("neighbors", Field::Neighbors),
];

impl<'a> Names<'a> {
    pub const TOP: usize = TOP;

    pub fn attr(&self, cell: Cell) -> &'a Attr {
        &self.schema.attrs[cell as usize]
    }

    /// A stat as `add_stat` takes it, which for a pool is its maximum.
    pub fn stat(&self, name: &str, layer: usize) -> Option<Cell> {
        let find = |name| self.catalog.stats.find(name, layer).map(|at| self.schema.stats[at]);
        let is_pool = |cell: &Cell| matches!(self.attr(*cell).kind, AttrKind::PoolMax(_));
        find(name).or_else(|| find(name.strip_prefix("max_")?).filter(is_pool))
    }

    /// How a stat is named as a value.
    pub fn stat_id(&self, cell: Cell) -> &'a str {
        &self.catalog.stats[self.attr(cell).entry].name
    }

    pub fn status(&self, name: &str, layer: usize) -> Option<Cell> {
        self.catalog.statuses.find(name, layer).map(|entry| self.schema.statuses[entry])
    }

    pub fn var(&self, name: &str, layer: usize) -> Option<Cell> {
        let entry = self.catalog.vars.find(name, layer)?;
        let cell = self.schema.vars[entry];
        let own_layer = layer.min(self.catalog.layers.len() - 1);
        (!self.attr(cell).is_private || self.catalog.vars[entry].layer == own_layer).then_some(cell)
    }

    /// The pack's own state comes before a built-in field, so that a later release breaks no pack.
    pub fn field(&self, name: &str, layer: usize) -> Option<Field> {
        let stat = self.stat(name, layer).map(|cell| match self.attr(cell) {
            attr if attr.id == name => cell,
            _ => cell + POOL_OFFSET,
        });
        let cell = stat.or_else(|| self.var(name, layer)).or_else(|| self.status(name, layer));
        let computed = || self.catalog.fields.find(name, layer).map(Field::Computed);
        let zone = || self.catalog.zones.find(name, layer).map(|at| Field::Zone(at as u8 + 1));
        let built_in = || BUILT_IN.iter().find(|(id, _)| *id == name).map(|(_, field)| *field);
        let planned = || (name == "planned").then_some(Field::Cell(self.schema.planned));
        cell.map(Field::Cell).or_else(computed).or_else(zone).or_else(built_in).or_else(planned)
    }

    pub fn fields(&self, layer: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        let shown = |attr: &&Attr| attr.kind != AttrKind::Hidden && !attr.is_private;
        let attrs = self.schema.attrs.iter().filter(shown).map(|attr| attr.id.as_str());
        let declared = self.catalog.fields.names(layer).chain(self.catalog.zones.names(layer));
        attrs.chain(declared).chain(BUILT_IN.iter().map(|(id, _)| *id)).chain(["planned"])
    }

    pub fn identity(&self, name: &str, layer: usize) -> Option<Identity> {
        let sort = match name {
            "seat" => kind::SEAT,
            "slot" => kind::SLOT,
            "card" => kind::CARD,
            "definition" => kind::DEFINITION,
            _ => 0,
        };
        let of_type = self.catalog.card_types.find(name, layer).map(|at| kind::of_type(at + 1));
        let mut found =
            Identity { traits: (sort | of_type.unwrap_or(0)).into(), ..Identity::default() };
        match self.schema.tags.get(name).filter(|(_, lowest)| *lowest <= layer) {
            Some(&(tag, _)) if (tag as usize) < TAG_BITS => found.traits |= 1 << (32 + tag),
            other => found.tag = other.map(|(tag, _)| *tag),
        }
        let card =
            self.catalog.cards.find(name, layer).map(|at| (self.schema.first_card + at) as u32);
        // A seat may share its name with a card type, as `enemy` does, and is then not meant.
        let seat = || self.schema.seat(name).filter(|_| found == Identity::default());
        found.definition = card.or_else(|| seat().map(|seat| seat + 1));
        (found != Identity::default()).then_some(found)
    }

    pub fn identities(&self, layer: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut tags: Vec<&str> = self.schema.tags.keys().map(String::as_str).collect();
        tags.sort_unstable();
        let declared = self.catalog.card_types.names(layer).chain(self.catalog.cards.names(layer));
        tags.into_iter().chain(["seat", "slot", "card", "definition"]).chain(declared)
    }

    /// The abilities with this id: the card's own, else the section's, else any written in place.
    pub fn ability(
        &self,
        name: &str,
        card: Option<usize>,
        layer: usize,
        abilities: &[Ability],
    ) -> Option<u32> {
        let inline = self.schema.inline_abilities.get(name).map_or(&[][..], |found| found);
        let is_on = |at: u32, card| abilities[at as usize].holder == Holder::Card(card);
        let own = card.and_then(|card| inline.iter().copied().find(|&at| is_on(at, card)));
        let named = || self.catalog.abilities.find(name, layer).map(|entry| entry as u32 + 1);
        own.or_else(named).or_else(|| inline.first().copied())
    }

    /// The value of a name where one of a type is expected, other than an ability or text.
    pub fn symbol(&self, ty: Ty, name: &str, layer: usize) -> Option<i64> {
        let catalog = self.catalog;
        let entry = match ty {
            Ty::Stat => return self.stat(name, layer).map(i64::from),
            Ty::Status => return self.status(name, layer).map(i64::from),
            Ty::Thing(_) => return self.schema.card(name).map(i64::from),
            Ty::Zone => catalog.zones.find(name, layer),
            Ty::CardType => catalog.card_types.find(name, layer),
            Ty::Trigger => catalog.triggers.find(name, layer),
            _ => None,
        };
        entry.map(|entry| entry as i64 + 1)
    }

    /// A value that is written out for a cell, as in a card's `stats` or in a match.
    pub fn literal(
        &self,
        cell: Cell,
        node: &Node,
        layer: usize,
        ability: impl FnOnce(&str) -> Option<u32>,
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
            (_, None) => (!matches!(node.value, Value::List(_) | Value::Map(_))).then_some(0),
            (Ty::Text(Some(set)), Some(word))
                if !self.schema.word_sets[set as usize].iter().any(|known| *known == word) =>
            {
                return Err(self.unknown_symbol(attr.ty, &word, layer));
            }
            (Ty::Text(_), Some(text)) => Some(intern(&text)),
            (ty, _) if ty.is_entity() => None,
            (ty, Some(name)) => {
                let found = if ty == Ty::Ability {
                    ability(&name).map(i64::from)
                } else {
                    self.symbol(ty, &name, layer)
                };
                Some(found.ok_or_else(|| self.unknown_symbol(ty, &name, layer))?)
            }
        };
        value.ok_or_else(|| {
            format!("`{}` takes {}, but this is {}", attr.id, attr.ty.describe(), node.describe())
        })
    }

    /// What such a name is called in a message, and those that there are.
    pub fn symbols(&self, ty: Ty, layer: usize) -> (&'static str, Vec<&'a str>) {
        let catalog = self.catalog;
        match ty {
            Ty::Stat => ("stat", catalog.stats.names(layer).collect()),
            Ty::Status => ("status", catalog.statuses.names(layer).collect()),
            Ty::Zone => ("zone", catalog.zones.names(layer).collect()),
            Ty::CardType => ("card type", catalog.card_types.names(layer).collect()),
            Ty::Trigger => ("trigger", catalog.triggers.names(layer).collect()),
            Ty::Ability => {
                let mut inline: Vec<_> =
                    self.schema.inline_abilities.keys().map(String::as_str).collect();
                inline.sort_unstable();
                ("ability", catalog.abilities.names(layer).chain(inline).collect())
            }
            Ty::Text(Some(set)) => {
                ("choice", self.schema.word_sets[set as usize].iter().map(String::as_str).collect())
            }
            _ => ("card", self.schema.card_ids().collect()),
        }
    }

    pub fn unknown_symbol(&self, ty: Ty, name: &str, layer: usize) -> String {
        let (what, known) = self.symbols(ty, layer);
        crate::spelling::unknown(what, name, known)
    }

    /// The name of a value, other than an ability or text. None for none.
    pub fn symbol_id(&self, ty: Ty, value: i64) -> Option<&'a str> {
        let (schema, index) = (self.schema, value as usize);
        match ty {
            _ if value == 0 => None,
            Ty::Stat => Some(self.stat_id(value as Cell)),
            Ty::Status => Some(&schema.attrs.get(index)?.id),
            Ty::Zone => Some(&schema.zones.get(index)?.id),
            Ty::CardType => Some(schema.types.get(index)?),
            Ty::Trigger => Some(&schema.triggers.get(index)?.id),
            Ty::Thing(_) => {
                let index = index.checked_sub(super::DEFINITION_BASE as usize)?;
                Some(&schema.definitions.get(index)?.id)
            }
            _ => None,
        }
    }
}
