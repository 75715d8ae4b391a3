//! What the pack's ids are called.

use onplay_language::builtins::BuiltinField;
use onplay_language::ids::{CardTypeId, Cell, EventId, ZoneId};
use onplay_language::kinds::Kinds;
use onplay_language::pack::defs::TargetDef;
use onplay_language::pack::{Catalog, Node, Short};
use onplay_language::schema::{AttrKind, Names};
use onplay_language::spelling;

use crate::english::{self, Pair};
use crate::parts::Mention;
use crate::term::{Class, Core, Id, Property, Term};
use crate::writer::Writer;

fn named(name: Option<&String>, id: &str) -> String {
    name.cloned().unwrap_or_else(|| english::words(id))
}

fn noun(name: Option<&String>, plural: Option<&String>, id: &str) -> Pair {
    let one = named(name, id);
    Pair { many: plural.cloned().unwrap_or_else(|| english::plural(&one)), one }
}

pub fn card_name(catalog: &Catalog, entry: usize) -> String {
    let card = &catalog.cards[entry];
    card.def.name.clone().unwrap_or_else(|| spelling::title(&card.name))
}

impl<'a> Writer<'a> {
    pub fn name_of(&self, id: Id<'a>) -> String {
        match id {
            Id::Card(entry) => self.card_name(entry),
            Id::CardType(card_type) => self.type_name(card_type).one,
            Id::Stat(cell) => self.stat_unit(cell).many,
            Id::Status(cell) => self.cell_name(cell),
            Id::Zone(zone) => self.zone_name(zone),
            Id::Tag(id) => self.tag_keyword(id).unwrap_or_else(|| self.tag_or_type_name(id).one),
            Id::Ability(_) | Id::Trigger(_) | Id::Word(_) => english::words(self.id_spelling(id)),
        }
    }

    pub fn class_name(&self, class: Class) -> Pair {
        match class {
            Class::Kind(Kinds::SLOT) => self.slot_name(),
            Class::Kind(kinds) => {
                let found = Kinds::SORTS.iter().find(|(_, known)| *known == kinds);
                Pair::noun(found.map_or("thing", |(name, _)| name))
            }
            Class::CardType(card_type) => self.type_name(card_type),
            Class::Card(entry) => self.card_noun(entry),
            Class::Tag(id) => self.tag_or_type_name(id),
        }
    }

    pub fn type_name(&self, card_type: CardTypeId) -> Pair {
        let Some(entry) = card_type.entry() else { return Pair::noun("card") };
        let found = &self.catalog.card_types[entry];
        noun(found.def.name.as_ref(), found.def.plural.as_ref(), &found.name)
    }

    pub fn tag_name(&self, id: &str) -> Pair {
        let def = self.catalog.tags.get(id);
        noun(def.and_then(|def| def.name.as_ref()), def.and_then(|def| def.plural.as_ref()), id)
    }

    /// A card type that can be gained and lost is known by its id, as a tag is.
    pub fn tag_or_type_name(&self, id: &str) -> Pair {
        match self.catalog.card_types.top(id) {
            Some(entry) => self.type_name(CardTypeId::of_entry(entry)),
            None => self.tag_name(id),
        }
    }

    /// The line of a tag that is a keyword, without its full stop.
    pub fn tag_keyword(&self, id: &str) -> Option<String> {
        let entry = self.catalog.tags.top(id)?;
        let def = &self.catalog.tags[entry].def;
        let line =
            def.text.as_ref().filter(|line| def.explanation.is_some() && !line.contains('$'))?;
        Some(self.mention(line.trim().trim_end_matches('.').into(), Mention::Tag(entry)))
    }

    pub fn card_name(&self, entry: usize) -> String {
        self.mention(card_name(self.catalog, entry), Mention::Card(entry))
    }

    pub fn card_noun(&self, entry: usize) -> Pair {
        let one = self.card_name(entry);
        let own = self.catalog.cards[entry].def.plural.clone();
        let many = own
            .map_or_else(|| english::plural(&one), |many| self.mention(many, Mention::Card(entry)));
        Pair { one, many }
    }

    /// Whether the pack says that its name is its own plural, as a person's is. It takes no article.
    pub fn is_proper_name(&self, entry: usize) -> bool {
        self.catalog.cards[entry].def.plural == Some(card_name(self.catalog, entry))
    }

    /// `stacks` are those that are spoken of.
    pub fn status_name(&self, status: Cell, stacks: Option<i64>) -> String {
        let attr = &self.schema.attrs[status];
        let name = self.catalog.statuses[attr.entry].def.name.clone();
        let name = name.unwrap_or_else(|| spelling::title(&attr.id));
        self.mention(name, Mention::Status { entry: attr.entry, stacks })
    }

    pub fn zone_name(&self, zone: ZoneId) -> String {
        let def = zone.entry().map(|entry| &self.catalog.zones[entry].def);
        named(def.and_then(|def| def.name.as_ref()), &self.schema.zones[zone].id)
    }

    /// A stat as a whole, where a pool and its maximum are one.
    pub fn stat_unit(&self, cell: Cell) -> Pair {
        let stat = &self.catalog.stats[self.schema.attrs[cell].entry];
        Pair::unit(&named(stat.def.name.as_ref(), &stat.name))
    }

    /// A stat, a var or a status.
    pub fn cell_name(&self, cell: Cell) -> String {
        self.cell_unit(cell).many
    }

    /// The same, after 1 and after any other number.
    pub fn cell_unit(&self, cell: Cell) -> Pair {
        let attr = &self.schema.attrs[cell];
        match attr.kind {
            AttrKind::Stat | AttrKind::Pool => self.stat_unit(cell),
            AttrKind::PoolMax(_) => {
                let Pair { one, many } = self.stat_unit(cell);
                Pair { one: format!("maximum {one}"), many: format!("maximum {many}") }
            }
            AttrKind::Var(_) => Pair::unit(&match &self.catalog.vars[attr.entry].def.value {
                Short::Full(def) => named(def.name.as_ref(), &attr.id),
                Short::Name(_) => english::words(&attr.id),
            }),
            AttrKind::Status => Pair::same(self.status_name(cell, None)),
            // The only one that a pack can read.
            AttrKind::Hidden => Pair::same("planned".into()),
        }
    }

    /// A cost that has the id of the stat or the var that it is paid in has its name too.
    pub fn cost_unit(&self, id: &str) -> Pair {
        let field = self.names().field(id, Names::TOP);
        field.map_or_else(|| Pair::unit(&english::words(id)), |field| self.unit(field.into()))
    }

    /// What a property is called after 1, and after any other number.
    pub fn unit(&self, property: Property) -> Pair {
        match property {
            Property::Cell(cell) => self.cell_unit(cell),
            Property::Computed(entry) => {
                let field = &self.catalog.fields[entry];
                Pair::unit(&named(field.def.name.as_ref(), &field.name))
            }
            other => Pair::same(self.property_name(other)),
        }
    }

    pub fn is_keyword(&self, status: Cell) -> bool {
        self.catalog.statuses[self.schema.attrs[status].entry].def.keyword
    }

    pub fn property_name(&self, property: Property) -> String {
        match property {
            Property::Cell(_) | Property::Computed(_) => self.unit(property).many,
            Property::Pile(zone) => self.zone_name(zone),
            Property::Builtin(BuiltinField::Id) => "name".into(),
            Property::Builtin(BuiltinField::Slot) => self.slot_name().one,
            Property::Builtin(BuiltinField::Lane) => self.lane_name().one,
            Property::Builtin(field) => english::words(field.name()),
            Property::IsZoneInPlay => "in play".into(),
            Property::EventField(event, field) => {
                english::words(&self.schema.events[event].fields[field].0)
            }
        }
    }

    /// A constant or a core name, as a pack spells it.
    pub fn spelling(&self, term: &Term<'a>) -> Option<String> {
        Some(match term {
            Term::None => "none".into(),
            Term::Int(number) => number.to_string(),
            Term::Bool(flag) => flag.to_string(),
            Term::Text(word) => (*word).into(),
            Term::Placeholder(word) => (*word).into(),
            Term::Id(id) => self.id_spelling(*id).into(),
            Term::Core(core) => self.core_spelling(*core).into(),
            _ => return None,
        })
    }

    pub fn id_spelling(&self, id: Id<'a>) -> &'a str {
        let schema = self.schema;
        match id {
            Id::Card(entry) => &self.catalog.cards[entry].name,
            Id::CardType(card_type) => &schema.types[card_type],
            Id::Stat(cell) => self.names().stat_id(cell),
            Id::Status(cell) => &schema.attrs[cell].id,
            Id::Zone(zone) => &schema.zones[zone].id,
            Id::Ability(ability) => schema.abilities[ability].id.as_deref().unwrap_or_default(),
            Id::Trigger(trigger) => &schema.triggers[trigger].id,
            Id::Tag(word) | Id::Word(word) => word,
        }
    }

    pub fn core_spelling(&self, core: Core) -> &'a str {
        match core {
            Core::Source => "self",
            Core::Owner => "owner",
            Core::Opponent => "opponent",
            Core::Opponents => "opponents",
            Core::Active => "active",
            Core::Acting => "acting",
            Core::Game => "game",
            Core::List(list) => list.name(),
            Core::Zone(zone) => &self.schema.zones[zone].id,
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

    pub fn text_of_core(&self, core: Core) -> Option<&'a Node> {
        self.text_of_value(self.core_spelling(core))
    }

    pub fn text_of_condition(&self, id: &str) -> Option<&'a Node> {
        self.catalog.conditions.get(id)?.text.as_ref()
    }

    pub fn event_text(&self, event: EventId) -> Option<&'a Node> {
        self.catalog.events[event.index()].def.text.as_ref()
    }
}
