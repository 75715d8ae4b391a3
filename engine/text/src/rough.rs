//! The places where a text had to spell a rule out, which its designer should word.

use onplay_language::pack::Pos;
use onplay_language::problem::Problems;
use onplay_language::spelling;

use crate::Wording;
use crate::writer::Writer;

/// Why some words are not fit to print.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Flaw {
    Value,
    Test,
    PrivateVar,
    /// It names a definition that has no `text`, in this section.
    Unworded(&'static str),
    TooLong,
}

#[derive(Debug)]
pub struct RoughSpot {
    words: String,
    flaw: Flaw,
    /// The designer's step that it is in, if there is one.
    pos: Pos,
}

impl Flaw {
    fn advice(self, words: &str) -> String {
        let words = spelling::shorten(words);
        let named = |section| {
            format!(
                "spells out an expression as \"{words}\"; name it under `{section}`, with a `text`"
            )
        };
        let own = match self {
            Self::Value => named("values"),
            Self::Test => named("conditions"),
            Self::PrivateVar => "cannot name a private var; read it in a value, condition or effect that has a `text`".into(),
            Self::Unworded(section) => {
                format!(
                    "has only an id to go by ({words}); give that definition in `{section}` a `text`"
                )
            }
            Self::TooLong => "is too long, and trails off; give its effects a `text`".into(),
        };
        own + ", or give the ability its own `text`"
    }
}

impl Writer<'_> {
    /// Gives the words back, and notes that they are flawed.
    pub fn rough(&mut self, flaw: Flaw, words: String) -> String {
        if let Some(spots) = &mut self.rough_spots {
            spots.push(RoughSpot { words: words.clone(), flaw, pos: self.own_step });
        }
        words
    }
}

impl Wording<'_> {
    /// Warns of the first rough spot in each text of the loaded pack. Its parents are left alone.
    pub fn proofread(&self, problems: &mut Problems) {
        let catalog = self.catalog;
        let mut read = |what: &str, pos: Pos, card, write: &dyn Fn(&mut Writer) -> String| {
            if self.files.level(pos) + 1 != catalog.levels.len() {
                return;
            }
            let mut writer = Writer::new(*self, card);
            writer.rough_spots = Some(Vec::new());
            let text = write(&mut writer).to_lowercase();
            // Words are also tried out, and then not used.
            let is_said = |spot: &&RoughSpot| text.contains(&spot.words.to_lowercase());
            if let Some(spot) = writer.rough_spots.iter().flatten().find(is_said) {
                let advice = spot.flaw.advice(&spot.words);
                problems.warn(spot.pos.or(pos), format!("the text of {what} {advice}"));
            }
        };
        for (entry, card) in catalog.cards.iter() {
            let what = format!("`{}`", card.name);
            read(&what, card.name.pos, Some(entry), &|writer| writer.card(entry));
        }
        for (entry, status) in catalog.statuses.iter() {
            let what = format!("the status `{}`", status.name);
            read(&what, status.name.pos, None, &|writer| writer.status_alone(entry, None));
        }
    }
}
