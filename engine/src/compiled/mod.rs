//! A compiled pack, as far as a game's state needs it. It never changes, and games share it.

mod record;
mod routes;
mod spots;

pub use record::{Flags, PRINTED, Record, RecordId, SeatId};
pub use routes::{Passage, Route};
pub use spots::{SlotSet, Spot, Spots};

use crate::ids::{AbilityId, ById, Cell, DefinitionId, EventId};
use crate::pack::defs::SeenBy;
use crate::pack::{Catalog, Files};
use crate::program::{Printer, Program};
use crate::schema::{Channel, Channels, Names, Schema};
use crate::types::Ty;

pub struct Compiled {
    pub schema: Schema,
    pub program: Program,
    pub catalog: Catalog,
    pub files: Files,
    /// How each definition reads in expressions, and what a new card starts from.
    pub records: ById<DefinitionId, Record>,
    /// See [`RoutesTo::starting_at`](crate::program::RoutesTo::starting_at).
    pub routes: Vec<Route>,
    pub spots: Spots,
    /// The `after` channels of all events but `Move`.
    pub announced: Channels,
    /// Whether some status that has abilities is not seen by all.
    pub has_hidden_carriers: bool,
    /// The abilities that cards have by their type.
    pub type_abilities: Vec<AbilityId>,
    /// The cells that a copy for one seat cannot take as they are: those that may be secret, and
    /// those that name a thing or a text.
    pub delicate_cells: Vec<Cell>,
    /// The vars that each turn resets, each with its first value if that is the same for everything.
    pub turn_vars: Vec<(Cell, Option<i64>)>,
}

fn turn_vars(schema: &Schema) -> Vec<(Cell, Option<i64>)> {
    let with_value = |&cell: &Cell| {
        let mut values = schema.printed.iter().skip(cell.index()).step_by(schema.width()).copied();
        (cell, values.next().filter(|&first| values.all(|value| value == first)))
    };
    schema.turn_vars.iter().map(with_value).collect()
}

fn delicate_cells(schema: &Schema) -> Vec<Cell> {
    let attrs = &schema.attrs;
    let is_secret = |cell: Cell| attrs[cell].seen_by != SeenBy::All;
    let secret_statuses = schema.statuses.iter().filter(|&&status| is_secret(status));
    let bases = Vec::from_iter(secret_statuses.map(|status| status.base()));
    let names = |cell: Cell| matches!(attrs[cell].ty, Ty::Thing(_) | Ty::Text(_) | Ty::Stored(_));
    attrs.ids().filter(|&cell| is_secret(cell) || names(cell) || bases.contains(&cell)).collect()
}

impl Compiled {
    pub fn new(schema: Schema, program: Program, catalog: Catalog, files: Files) -> Self {
        let definitions = schema.definitions.with_ids();
        let records = definitions.map(|(id, printed)| Record::of_definition(id, printed)).collect();
        let routes = routes::all(&schema);
        let events = schema.events.ids().filter(|&event| event != EventId::MOVE);
        let announced = events.map(|event| Channel::of_event(event, false).bit()).collect();
        let has_hidden_carriers =
            schema.carriers.iter().any(|&status| schema.attrs[status].seen_by != SeenBy::All);
        let abilities = program.abilities.ids();
        let type_abilities = abilities.filter(|&at| program.abilities[at].is_of_type()).collect();
        Self {
            type_abilities,
            delicate_cells: delicate_cells(&schema),
            turn_vars: turn_vars(&schema),
            spots: Spots::new(&schema),
            schema,
            program,
            catalog,
            files,
            records,
            routes,
            announced,
            has_hidden_carriers,
        }
    }

    pub fn name(&self) -> &str {
        self.catalog.game.name.as_deref().unwrap_or_default()
    }

    #[inline]
    pub fn names(&self) -> Names<'_> {
        Names { schema: &self.schema, catalog: &self.catalog }
    }

    /// Those of the catalog's cards, in order.
    #[inline]
    pub fn card_definitions(
        &self,
    ) -> impl DoubleEndedIterator<Item = DefinitionId> + ExactSizeIterator + Clone + use<> {
        (self.schema.first_card.index()..self.schema.definitions.len())
            .map(DefinitionId::from_index)
    }

    /// The program as text.
    pub fn printer(&self) -> Printer<'_> {
        let Self { program, schema, catalog, files, .. } = self;
        Printer { program, schema, catalog, files }
    }

    /// A name that is the same after any edit that leaves the ability where it is written.
    pub fn ability_key(&self, ability: AbilityId) -> String {
        self.schema.abilities[ability].key(&self.catalog)
    }

    /// As errors name it.
    pub fn describe_ability(&self, ability: AbilityId) -> String {
        self.schema.abilities[ability].describe(&self.catalog)
    }

    /// As players read it.
    pub fn ability_name(&self, ability: AbilityId) -> Option<String> {
        self.schema.abilities.get(ability)?.name(&self.catalog)
    }
}
