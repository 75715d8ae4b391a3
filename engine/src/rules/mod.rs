//! A compiled pack: immutable, and shared between games and threads.

mod branches;
mod disassembly;
mod names;
mod op;
mod operands;
mod program;
mod reads;
mod schema;
mod setup;
mod sieve;
mod types;

use std::fmt;

pub use names::{Field, Names};
pub use op::Op;
pub use operands::*;
pub use program::*;
pub use schema::*;
pub use setup::{Setup, check_deck};
pub use sieve::*;
pub use types::*;

use crate::pack::defs::AbilityDef;
use crate::pack::{Catalog, Files, Short};
use crate::problem::Problem;
use crate::script::{HostFunction, Scripts};
use crate::spelling;
use crate::text::Wording;

pub struct Rules {
    pub schema: Schema,
    pub program: Program,
    pub code: crate::run::Code,
    pub catalog: Catalog,
    pub files: Files,
    pub scripts: Option<Box<dyn Scripts>>,
    pub host_functions: Vec<HostFunction>,
    /// What each `lua:` and `host:` names, by where it is written.
    pub callees: rustc_hash::FxHashMap<crate::pack::Pos, Callee>,
    /// See [`Self::field`].
    pub top_fields: std::sync::OnceLock<rustc_hash::FxHashMap<String, Field>>,
    pub warnings: Vec<Problem>,
    pub max_turns: u32,
    pub max_steps: u32,
    pub endless_loop_is_a_draw: bool,
    /// A hash of the pack's text, the same on every platform.
    pub fingerprint: u64,
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules").field("name", &self.name()).finish_non_exhaustive()
    }
}

impl Rules {
    pub fn name(&self) -> &str {
        self.catalog.game.name.as_deref().unwrap_or_default()
    }

    pub fn names(&self) -> Names<'_> {
        Names { schema: &self.schema, catalog: &self.catalog }
    }

    /// `Names::field`, in one look-up for the scripts of the pack that was loaded.
    pub fn field(&self, name: &str, layer: usize) -> Option<Field> {
        let (names, top) = (self.names(), self.catalog.layers.len() - 1);
        if layer != top {
            return names.field(name, layer);
        }
        let named = |name: &str| Some((name.to_owned(), names.field(name, top)?));
        let known = self.top_fields.get_or_init(|| names.fields(top).filter_map(named).collect());
        // A private var is not among them.
        known.get(name).copied().or_else(|| names.field(name, top))
    }

    pub fn wording(&self) -> Wording<'_> {
        Wording::new(&self.catalog, &self.files)
    }

    /// The entry in the catalog's cards of a definition, by its index.
    pub fn card_entry(&self, definition: u32) -> Option<usize> {
        (definition as usize).checked_sub(self.schema.first_card)
    }

    pub fn ability_def(&self, ability: u32) -> Option<&AbilityDef> {
        self.program.abilities.get(ability as usize)?.def(&self.catalog)
    }

    /// A name that is the same after any edit that leaves the ability where it is written:
    /// `card/well/sip`, `card/alpha/1`, `ability/grow`.
    pub fn ability_key(&self, ability: u32) -> String {
        self.program.abilities[ability as usize].key(&self.catalog)
    }

    /// As errors name it: "`sip` of the card `well`".
    pub fn describe_ability(&self, ability: u32) -> String {
        let ability = &self.program.abilities[ability as usize];
        let (what, holder) = ability.holder.describe(&self.catalog);
        let place = match (&ability.id, ability.path.first()) {
            _ if matches!(ability.holder, Holder::Rule(_)) => return holder.to_owned(),
            (_, None) => return format!("the ability `{holder}`"),
            (Some(id), _) => format!("`{id}`"),
            (None, Some(_)) if matches!(ability.holder, Holder::Section(_)) => "a chain".into(),
            (None, Some(place)) => format!("ability {}", place + 1),
        };
        format!("{place} of the {what} `{holder}`")
    }

    /// As players read it.
    pub fn ability_name(&self, ability: u32) -> Option<String> {
        let written = self.ability_def(ability)?.name.clone();
        written
            .or_else(|| self.program.abilities[ability as usize].id.as_deref().map(spelling::title))
    }
}

impl Holder {
    /// Whether a record is of the sort that holds such abilities.
    #[inline(always)]
    pub fn fits(&self, record: &crate::state::Record) -> bool {
        match self {
            Self::Card(_) | Self::CardType(_) => record.is(kind::CARD | kind::DEFINITION),
            Self::Seat(_) => record.is(kind::SEAT),
            _ => true,
        }
    }
    fn describe<'a>(&'a self, catalog: &'a Catalog) -> (&'static str, &'a str) {
        match self {
            Self::Nobody => ("rule", ""),
            Self::Section(entry) => ("ability", &catalog.abilities[*entry].name),
            Self::Card(entry) => ("card", &catalog.cards[*entry].name),
            Self::Status(entry) => ("status", &catalog.statuses[*entry].name),
            Self::Seat(entry) => ("seat", &catalog.seats[*entry].name),
            Self::CardType(entry) => ("type", &catalog.card_types[*entry].name),
            Self::Rule(name) => ("rule", name),
        }
    }
}

impl Ability {
    pub fn def<'a>(&self, catalog: &'a Catalog) -> Option<&'a AbilityDef> {
        let mut list = match self.holder {
            Holder::Nobody | Holder::Rule(_) => return None,
            Holder::Section(entry) if self.path.is_empty() => {
                return Some(&catalog.abilities[entry].def);
            }
            Holder::Section(entry) => &catalog.abilities[entry].def.chain_abilities,
            Holder::Card(entry) => &catalog.cards[entry].def.abilities,
            Holder::Status(entry) => &catalog.statuses[entry].def.abilities,
            Holder::Seat(entry) => &catalog.seats[entry].def.abilities,
            Holder::CardType(entry) => &catalog.card_types[entry].def.abilities,
        };
        let mut found = None;
        for &place in &self.path {
            let Short::Full(def) = &list.get(place as usize)?.value else { return None };
            (found, list) = (Some(&**def), &def.chain_abilities);
        }
        found
    }

    pub fn key(&self, catalog: &Catalog) -> String {
        let (what, holder) = self.holder.describe(catalog);
        let mut key = format!("{what}/{holder}");
        match &self.id {
            Some(id) if !self.path.is_empty() => key += &format!("/{id}"),
            _ => self.path.iter().for_each(|place| key += &format!("/{}", place + 1)),
        }
        key
    }
}
