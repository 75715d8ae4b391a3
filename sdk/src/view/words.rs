//! What views and events say of a pack again and again, worked out once for all its games.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use onplay_engine::aspects::Aspects;
use onplay_engine::compiled::RecordId;
use onplay_engine::ids::{AbilityId, ActionId, ById, Cell, DefinitionId, PileId, Thing, ZoneId};
use onplay_engine::pack::Name;
use onplay_engine::pack::defs::SeenBy;
use onplay_engine::run::Rules;
use onplay_engine::schema::{AttrKind, Holder};
use onplay_engine::state::State;
use onplay_engine::types::Ty;

use super::Coordinates;
use super::sentences::{Sentences, Word, is_inert};
use super::{Handle, Place};
use crate::labels::Label;
use crate::pack_words::capitalized;
use crate::rules::seat_id;
use onplay_engine::schema::{Board, Layout};
use onplay_engine::text::Wording;
use onplay_engine::text::translation::{Context, Language, Translation};

pub(crate) struct Words {
    /// None for English.
    translation: Option<Arc<Translation>>,
    /// The seats and the slots, whose records are the same in every game.
    fixtures: Vec<Fixture>,
    /// Each pile's zone and seat, in the order of a view's zones.
    pub piles: ById<PileId, (ZoneId, Thing)>,
    /// The cells that some seat may be shown: stats, statuses and vars, each by id.
    pub cells: Vec<Cell>,
    /// Those of them that hold a thing or a text.
    pub naming_cells: Vec<Cell>,
    /// The computed fields that some seat may be shown, by id.
    pub fields: Vec<Field>,
    /// The cells that what is worked out at a decision may depend on, for the thing that has them.
    pub settled_cells: Vec<Cell>,
    /// Those that say what views show in other ways, such as a face or a tag.
    pub extra_cells: Vec<Cell>,
    /// By the action's id.
    pub labels: ById<ActionId, Label>,
    printed: ById<DefinitionId, OnceLock<Box<Printed>>>,
    abilities: ById<AbilityId, OnceLock<Box<Ability>>>,
    pub sentences: Sentences,
}

pub(crate) struct Fixture {
    pub handle: Handle,
    pub name: String,
    pub at: Option<Coordinates>,
}

pub(crate) struct Field {
    pub entry: usize,
    pub id: String,
    pub seen_by: SeenBy,
    /// Whether it can change with no write to the thing that has it.
    pub reads_others: bool,
    /// Or else those of its cells that it depends on.
    reads: Aspects,
}

/// A definition, as views have it.
pub(crate) struct Printed {
    pub id: String,
    pub name: String,
    is_name_inert: bool,
    pub kind: String,
    pub stats: BTreeMap<String, i64>,
    /// Whether it has any status or var that is shown.
    pub has_more: bool,
    /// Places among [`Words::fields`].
    pub fields: Vec<usize>,
    /// Whether any of those reads others.
    pub reads_others: bool,
    /// Whether they do not even read where it is.
    pub reads_only_cells: bool,
    /// If so, and once that is known: whether nothing is worked out for one that is as printed.
    pub is_blank: OnceLock<bool>,
}

pub(crate) struct Ability {
    pub id: String,
    pub text: String,
}

pub(crate) fn ability_id(rules: &Rules, ability: AbilityId) -> String {
    let written = &rules.schema.abilities[ability];
    match written.holder {
        // Rules are named for messages: "the action `play`".
        Holder::Rule(_) => {
            let name = rules.describe_ability(ability);
            format!("rule/{}", name.trim_start_matches("the ").replace('`', "").replace(' ', "/"))
        }
        _ => written.id.clone().unwrap_or_else(|| rules.ability_key(ability)),
    }
}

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
    for &cell in schema.stats.iter().filter(|&&cell| schema.attrs[cell].is_shown()) {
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

pub(crate) fn place(rules: &Rules, (zone, seat): (ZoneId, Thing)) -> Place {
    let zone = &rules.schema.zones[zone];
    let seat = (!zone.is_shared).then(|| seat_id(rules, seat).to_owned());
    Place { zone: zone.id.clone(), seat, index: None }
}

fn fixtures(rules: &Rules, piles: &[(ZoneId, Thing)], language: Language) -> Vec<Fixture> {
    let seats = rules.schema.seats.iter();
    let mut all = Vec::from_iter(seats.map(|seat| Fixture {
        handle: seat.id.as_str().into(),
        name: language.name(Context::Seat, &seat.name).to_owned(),
        at: None,
    }));
    let wording = rules.wording().in_language(language);
    let nouns = [wording.slot_name().one, wording.lane_name().one];
    for &(zone, holder) in piles {
        let def = &rules.schema.zones[zone];
        let seat = place(rules, (zone, holder)).seat.map(|seat| seat + ".").unwrap_or_default();
        all.extend((1..=def.slots).map(|number| {
            let (column, row) = def.board.coordinates(number as usize - 1);
            let at = Coordinates { column: column as u8 + 1, row: row as u8 + 1 };
            Fixture {
                handle: format!("{seat}{}[{number}]", def.id).into(),
                name: slot_name(def.board, at, &nouns),
                at: (def.board.layout != Layout::Row).then_some(at),
            }
        }));
    }
    all
}

/// On a grid it is as in chess or a spreadsheet: `C2`.
fn slot_name(
    board: Board,
    Coordinates { column, row }: Coordinates,
    [slot, lane]: &[String; 2],
) -> String {
    let letter = |at: u8| char::from(b'A' + at % 26);
    match board.layout {
        Layout::Row => capitalized(&format!("{slot} {column}")),
        Layout::Lanes if board.rows == 1 => capitalized(&format!("{lane} {column}")),
        Layout::Lanes => capitalized(&format!("{lane} {column}, {slot} {row}")),
        Layout::Grid(_) if column <= 26 => format!("{}{row}", letter(column - 1)),
        Layout::Grid(_) => format!("{}{}{row}", letter((column - 1) / 26 - 1), letter(column - 1)),
    }
}

fn shown_cells(rules: &Rules) -> Vec<Cell> {
    let attrs = &rules.schema.attrs;
    let mut cells = Vec::from_iter(attrs.ids().filter(|&cell| attrs[cell].is_shown()));
    cells.sort_by_key(|&cell| {
        let kind = attrs[cell].kind;
        (matches!(kind, AttrKind::Var(_)), kind == AttrKind::Status, &attrs[cell].id)
    });
    cells
}

impl Printed {
    /// Its name, for a sentence.
    pub fn word(&self) -> Word<'_> {
        if self.is_name_inert { Word::Inert(&self.name) } else { Word::Name(&self.name) }
    }
}

impl Words {
    pub fn new(rules: &Rules, translation: Option<Arc<Translation>>) -> Self {
        let language = Language(translation.as_deref());
        let schema = &rules.schema;
        let piles = ById::from_iter(schema.zones.with_ids().skip(1).flat_map(|(zone, def)| {
            let piles = if def.is_shared { 1 } else { schema.seats.len() };
            State::seats(rules).take(piles).map(move |seat| (zone, seat))
        }));
        let cells = shown_cells(rules);
        let names = |cell: &Cell| {
            matches!(schema.attrs[*cell].ty, Ty::Thing(_) | Ty::Text(_) | Ty::Stored(_))
        };
        let fields = rules.catalog.fields.visible().map(|(entry, field)| {
            let reads = rules.own_cells_read_by_field(entry);
            Field {
                entry,
                id: field.name.to_string(),
                seen_by: field.def.seen_by,
                reads_others: reads.is_none(),
                reads: reads.unwrap_or_default(),
            }
        });
        let mut fields = Vec::from_iter(fields.filter(|field| field.seen_by != SeenBy::Nobody));
        fields.sort_by(|a, b| a.id.cmp(&b.id));
        let reads = fields.iter().fold(Aspects::empty(), |all, field| all | field.reads);
        let is_settled = |cell: &Cell| {
            *cell == schema.plan.ability || names(cell) || reads.intersects(Aspects::of_cell(*cell))
        };
        Self {
            settled_cells: schema.attrs.ids().filter(is_settled).collect(),
            extra_cells: super::extras::cells(rules),
            labels: rules
                .program
                .actions
                .iter()
                .map(|action| Label::of(rules, action, language))
                .collect(),
            fixtures: fixtures(rules, &piles, language),
            piles,
            naming_cells: cells.iter().copied().filter(names).collect(),
            cells,
            fields,
            printed: schema.definitions.ids().map(|_| OnceLock::new()).collect(),
            abilities: schema.abilities.ids().map(|_| OnceLock::new()).collect(),
            sentences: Sentences::in_language(translation.clone()),
            translation,
        }
    }

    #[inline]
    pub fn language(&self) -> Language<'_> {
        Language(self.translation.as_deref())
    }

    pub fn wording<'a>(&'a self, rules: &'a Rules) -> Wording<'a> {
        rules.wording().in_language(self.language())
    }

    /// The translation of a word that is given by its id.
    pub fn word(&self, id: &str) -> Option<&str> {
        self.language().of_definition(Context::Word, None, id)
    }

    /// None for a card.
    #[inline]
    pub fn fixture(&self, identity: RecordId) -> Option<&Fixture> {
        self.fixtures.get(identity.index().wrapping_sub(State::FIRST_SEAT.index()))
    }

    /// The seat or slot that has a handle.
    pub fn find_fixture(&self, handle: &Handle) -> Option<Thing> {
        let place = self.fixtures.iter().position(|fixture| fixture.handle == *handle)?;
        Some(Thing::from_index(State::FIRST_SEAT.index() + place))
    }

    #[inline]
    pub fn ability(&self, rules: &Rules, ability: AbilityId) -> &Ability {
        self.abilities[ability].get_or_init(|| {
            let text = self.wording(rules).ability(ability, rules.schema.abilities[ability].card());
            Box::new(Ability { id: ability_id(rules, ability), text })
        })
    }

    #[inline]
    pub fn printed(&self, rules: &Rules, definition: DefinitionId) -> &Printed {
        self.printed[definition].get_or_init(|| Box::new(self.print(rules, definition)))
    }

    fn print(&self, rules: &Rules, definition: DefinitionId) -> Printed {
        let def = &rules.schema.definitions[definition];
        let card = rules.schema.card_entry(definition);
        let (id, kind) = match card {
            Some(_) => (def.id.as_str(), rules.schema.types[def.card_type].as_str()),
            None if definition == DefinitionId::SLOT => ("slot", "slot"),
            None => (def.id.as_str(), "seat"),
        };
        // Any card may come to count as a type that can be gained.
        let is_any_card =
            |sort: &str| sort == "card" || rules.schema.extras.tags.contains_key(sort);
        let is_meant = |sort: &Name| sort.value == kind || card.is_some() && is_any_card(sort);
        let fields = Vec::from_iter((0..self.fields.len()).filter(|&place| {
            let sorts = &rules.catalog.fields[self.fields[place].entry].def.applies_to;
            sorts.is_empty() || sorts.iter().any(is_meant)
        }));
        let name = card.map_or(self.language().phrase("nothing").to_owned(), |entry| {
            self.wording(rules).card_name(entry)
        });
        Printed {
            id: id.to_owned(),
            is_name_inert: is_inert(&name),
            name,
            kind: kind.to_owned(),
            stats: printed_stats(rules, definition),
            has_more: self.cells.iter().any(|cell| {
                let kind = rules.schema.attrs[*cell].kind;
                matches!(kind, AttrKind::Status | AttrKind::Var(_))
                    && rules.schema.printed[def.row as usize + cell.index()] != 0
            }),
            reads_others: fields.iter().any(|&place| self.fields[place].reads_others),
            reads_only_cells: fields
                .iter()
                .map(|&place| &self.fields[place])
                .all(|field| !field.reads_others && Aspects::CELLS.contains(field.reads)),
            is_blank: OnceLock::new(),
            fields,
        }
    }
}
