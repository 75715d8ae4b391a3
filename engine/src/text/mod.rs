//! Rules text, made on demand from definitions. The grammar is here; the words are the pack's.
//!
//! An expression is lowered to a `term`, with its names resolved and its constants folded. Terms
//! are then said as `things`, `amounts` and `conditions`, into the `template`s of the definitions.

mod abilities;
mod amounts;
mod check;
mod conditions;
mod controls;
mod effects;
mod english;
mod fill;
mod forms;
mod labels;
mod leads;
mod lower;
mod names;
mod narrowing;
mod noun;
mod picks;
mod steps;
mod targets;
mod template;
mod term;
mod things;
mod writer;

pub use check::check;
pub use labels::{Filling, fill_in, names_in};

use crate::pack::defs::AbilityDef;
use crate::pack::{Catalog, Files};
use crate::spelling;
use fill::Blanks;
use term::{Scope, Term};
use writer::Writer;

/// What stands for an event's field in a line of a log.
#[derive(Debug, Clone, PartialEq)]
pub enum Shown {
    /// A card, a seat, a zone or anything else, by its name.
    Name(String),
    Number(i64),
    /// The seat that reads the log.
    You,
}

/// The words of one pack. It holds nothing, and each call makes its text afresh.
#[derive(Debug, Clone, Copy)]
pub struct Wording<'a> {
    catalog: &'a Catalog,
    files: &'a Files,
}

impl<'a> Wording<'a> {
    pub fn new(catalog: &'a Catalog, files: &'a Files) -> Self {
        Self { catalog, files }
    }

    /// The name of the card at this index of `Catalog::cards`.
    pub fn card_name(&self, card: usize) -> String {
        let entry = &self.catalog.cards[card];
        entry.def.name.clone().unwrap_or_else(|| spelling::title(&entry.name))
    }

    /// The text of the card at this index of `Catalog::cards`, a line for each ability.
    pub fn card(&self, card: usize) -> String {
        Writer::new(*self, Some(card)).card()
    }

    /// One ability's text. `card` is the index of the card that prints it, if one does.
    pub fn ability(&self, ability: &'a AbilityDef, card: Option<usize>) -> String {
        let mut writer = Writer::new(*self, card);
        let scope = writer.card_scope();
        writer.ability_line(ability, &scope)
    }

    /// What the status at this index of `Catalog::statuses` does. Unknown stacks read as `X`.
    pub fn status(&self, status: usize, stacks: Option<i64>) -> String {
        let stacks = stacks.map_or(Term::Symbol("X".into()), Term::Int);
        let holder = Term::Name("self".into());
        let mut writer = Writer::new(*self, None);
        writer.own_name = "the holder".into();
        writer.status(&self.catalog.statuses[status].def, stacks, holder)
    }

    /// A sentence for an event that has happened; none if the event has no `text`.
    pub fn event(&self, event: &str, fields: &[(&str, Shown)]) -> Option<String> {
        let text = self.catalog.events.get(event)?.text.as_ref()?;
        let mut scope = Scope::default();
        for (field, shown) in fields {
            let term = match shown {
                Shown::Name(name) => Term::Words(name.clone()),
                Shown::Number(number) => Term::Int(*number),
                Shown::You => Term::Name("owner".into()),
            };
            scope.bind(field, term);
        }
        let mut writer = Writer::new(*self, None);
        let form = writer.form(text, &[], |test| scope.passes(test))?;
        let words = writer.fill(&form.parts, &mut Blanks::new(&scope));
        Some(english::sentence(&words)).filter(|sentence| !sentence.is_empty())
    }
}
