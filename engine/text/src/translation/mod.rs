//! Other languages than English, from a pack's `locale/*.po`.
//!
//! The grammar is English, so nothing is put together from translated words. A whole sentence is
//! made in English with placeholders, and that is the key of its translation.

mod language;
mod listing;
mod message;
mod plurals;
mod po;
mod rules_text;
mod templates;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use language::Language;
pub use listing::Listing;
pub use message::{Argument, escaped};
pub use po::read_translations;
pub(crate) use rules_text::{Generic, NOTE_OF_NOW, NOTE_OF_TOTAL, STACKS};

use self::message::Piece;
use self::plurals::PluralRule;

/// What sort of text a message is. Two that read alike in English may differ in another language.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Context {
    /// A sentence of the log, a prompt, a label or a reason.
    Sentence,
    RulesText,
    Card,
    Status,
    Stat,
    /// A tag or a card type.
    Type,
    Zone,
    Seat,
    Ability,
    /// A choice of a `one_of`, a stage or a parameter.
    Word,
    /// The name of the game or of a deck.
    Title,
    /// A program's own words, and a script's. Only they know which there are.
    Interface,
}

impl Context {
    /// Each with its `msgctxt`.
    const ALL: [(Self, &'static str); 12] = [
        (Self::Sentence, ""),
        (Self::RulesText, "rules text"),
        (Self::Card, "card"),
        (Self::Status, "status"),
        (Self::Stat, "stat"),
        (Self::Type, "type"),
        (Self::Zone, "zone"),
        (Self::Seat, "seat"),
        (Self::Ability, "ability"),
        (Self::Word, "word"),
        (Self::Title, "title"),
        (Self::Interface, "interface"),
    ];
}

/// All that a pack and its parents have in one language.
#[derive(Debug)]
pub struct Translation {
    /// The name of its file: `de`, `pt_BR`.
    pub tag: String,
    /// The file of the highest pack that has one.
    path: String,
    /// By context, and then by the English in its plural form.
    entries: [FxHashMap<String, Entry>; Context::ALL.len()],
    /// How many entries a translator's tool has marked as in need of review.
    fuzzy: usize,
}

#[derive(Debug)]
struct Entry {
    /// One, or one for each of the rule's forms.
    forms: Vec<Vec<Piece>>,
    /// The placeholder whose number picks among them.
    counted: Option<String>,
    rule: Arc<PluralRule>,
    /// It is one line of a card's text, and no entry of the file.
    is_line: bool,
}

impl Translation {
    /// Whether it is what a host means by `de`, `DE` or `pt-BR`.
    pub fn is_called(&self, tag: &str) -> bool {
        self.tag.replace('-', "_").eq_ignore_ascii_case(&tag.replace('-', "_"))
    }

    fn entry(&self, context: Context, key: &str) -> Option<&Entry> {
        self.entries[context as usize].get(key)
    }
}

/// Marks a template for the log as one that every pack's translators are given.
pub const fn usual(template: &'static str) -> &'static str {
    template
}

/// The same for a template that is filled in as a label is.
pub const fn usual_label(template: &'static str) -> &'static str {
    template
}
