//! Rules text, made on demand from a checked pack. Internal to `onplay`.
//!
//! The grammar is here; the words are the pack's. The tree's expressions become terms, which say
//! how a thing is spoken of. Terms are then put into words, and those into the pack's templates.

// From the tree's expressions to terms.
mod bindings;
mod definitions;
mod expressions;
mod functions;
mod simplify;
mod term;

// From terms to words.
mod amounts;
mod boards;
mod comparisons;
mod conditions;
mod english;
mod names;
mod narrowing;
mod noun;
mod parts;
mod picks;
mod places;
mod properties;
mod things;

// Templates.
mod blanks;
mod check;
mod check_log;
mod fill;
mod forms;
mod labels;

// From the tree's steps and abilities to sentences.
mod abilities;
mod cards;
mod choices;
mod clause;
mod controls;
mod effects;
mod leads;
mod lets;
mod loops;
mod questions;
mod rough;
mod sealed;
mod statements;
mod steps;
mod targets;
mod writer;
mod writes;

// What a game can add to a text.
pub mod live;
pub mod log;
pub mod translation;

pub use check::check;
pub use english::Pair;
pub use labels::{Filling, names_in};
pub use parts::{Mention, Part};
pub use statements::Subject;

use onplay_language::ids::{AbilityId, EventId};
use onplay_language::pack::{Catalog, Files};
use onplay_language::schema::{Schema, Texts};
use onplay_language::tree::Tree;

use blanks::Blanks;
use live::Present;
use log::Told;
use term::{Core, Term};
use translation::{Context, Generic, Language};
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

/// The words of one pack. It keeps nothing, and each call makes its text afresh.
#[derive(Debug, Clone, Copy)]
pub struct Wording<'a> {
    schema: &'a Schema,
    texts: &'a Texts,
    tree: &'a Tree,
    catalog: &'a Catalog,
    files: &'a Files,
    language: Language<'a>,
}

impl<'a> Wording<'a> {
    pub fn new(
        schema: &'a Schema,
        texts: &'a Texts,
        tree: &'a Tree,
        catalog: &'a Catalog,
        files: &'a Files,
    ) -> Self {
        Self { schema, texts, tree, catalog, files, language: Language::default() }
    }

    /// Its names and texts are then in that language.
    pub fn in_language(self, language: Language<'a>) -> Self {
        Self { language, ..self }
    }

    /// None in English, for which a text need not be made in parts.
    fn translated(&self, subject: live::Subject, stacks: Option<i64>) -> Option<String> {
        let parts = (!self.language.is_english()).then(|| self.parts(subject, stacks, None))?;
        Some(parts.into_iter().map(|part| part.text).collect())
    }

    /// As shown to players. None if it has neither a `name` nor an id.
    pub fn ability_name(&self, ability: AbilityId) -> Option<String> {
        let english = self.schema.abilities.get(ability)?.name(self.catalog)?;
        Some(self.language.find(Context::Ability, &english).map_or(english, String::from))
    }

    /// The name of the card at this entry of the catalog.
    pub fn card_name(&self, entry: usize) -> String {
        let english = names::card_name(self.catalog, entry);
        self.language.find(Context::Card, &english).map_or(english, String::from)
    }

    /// The text of the card at this entry of the catalog, a line for each ability.
    pub fn card(&self, entry: usize) -> String {
        self.translated(live::Subject::Card(entry), None)
            .unwrap_or_else(|| Writer::new(*self, Some(entry)).card(entry))
    }

    /// One ability's text, which is empty for steps of the rules. `card` is the entry of the card
    /// that prints it, if one does.
    pub fn ability(&self, ability: AbilityId, card: Option<usize>) -> String {
        self.translated(live::Subject::Ability(ability), None)
            .unwrap_or_else(|| Writer::new(*self, card).ability_line(ability))
    }

    /// What the status at this entry of the catalog does. Unknown stacks read as `X`.
    pub fn status(&self, entry: usize, stacks: Option<i64>) -> String {
        self.translated(live::Subject::Status(entry), stacks)
            .unwrap_or_else(|| Writer::new(*self, None).status_alone(entry, stacks))
    }

    /// A text in parts: as it is printed, or with the `present` numbers. `stacks` is for a status.
    pub fn parts(
        &self,
        subject: live::Subject,
        stacks: Option<i64>,
        present: Option<Present<'a>>,
    ) -> Vec<Part> {
        let english = self.english_parts(subject, stacks, present, None);
        if self.language.is_english() {
            english
        } else {
            self.translated_text(subject, stacks, present, english)
        }
    }

    fn english_parts(
        &self,
        subject: live::Subject,
        stacks: Option<i64>,
        present: Option<Present<'a>>,
        generic: Option<Generic>,
    ) -> Vec<Part> {
        let card = match subject {
            live::Subject::Card(entry) => Some(entry),
            live::Subject::Ability(ability) => self.schema.abilities[ability].card(),
            live::Subject::Status(_) => None,
        };
        let new = || {
            let mut writer = Writer::new(*self, card);
            writer.present = present;
            writer.generic = generic;
            writer
        };
        Writer::in_parts(new, |writer| match subject {
            live::Subject::Card(entry) => writer.card(entry),
            live::Subject::Ability(ability) => writer.ability_line(ability),
            live::Subject::Status(entry) => writer.status_alone(entry, stacks),
        })
    }

    /// Those of a card's type come first, and are rules of the game.
    fn own_abilities(&self, entry: usize) -> &'a [AbilityId] {
        let definition = &self.schema.definitions[self.schema.card_definition(entry)];
        let card_type = definition.card_type.entry().map(|entry| &self.catalog.card_types[entry]);
        let of_type = card_type.map_or(0, |card_type| card_type.def.abilities.len());
        definition.abilities.get(of_type..).unwrap_or_default()
    }

    /// A sentence for an event that has happened; none if the event has no `text`.
    pub fn event(&self, event: EventId, fields: &[(&str, Shown)]) -> Option<String> {
        let mut writer = Writer::new(*self, None);
        let text = writer.event_text(event)?;
        let mut blanks = Blanks::default();
        for (field, shown) in fields {
            let term = match shown {
                Shown::Name(name) => Term::Words(name.clone()),
                Shown::Number(number) => Term::Int(*number),
                Shown::You => Core::Owner.into(),
            };
            blanks.give(field, term);
        }
        let form = writer.form_for(text, &[], &blanks)?;
        let told = fields.iter().filter(|_| !self.language.is_english()).map(|(field, shown)| {
            (
                *field,
                match shown {
                    Shown::Name(name) => Told::Name(name.clone()),
                    Shown::Number(number) => Told::Number(*number),
                    Shown::You => Told::You,
                },
            )
        });
        if let Some(sentence) = self.language.of_log(&form.parts, &Vec::from_iter(told)) {
            return Some(sentence);
        }
        let words = writer.fill(&form.parts, &blanks);
        Some(english::sentence(&words)).filter(|sentence| !sentence.is_empty())
    }
}
