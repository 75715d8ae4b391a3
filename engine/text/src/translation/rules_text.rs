//! A rules text as a message, with a placeholder for each number, and back again.

use onplay_language::spelling;

use super::message::{Argument, Filled, SEVERAL, escaped};
use super::{Context, Language};
use crate::live::{Present, Subject};
use crate::{Mention, Part, Wording};

/// Stands for a status's stacks. Unicode keeps it for a program's own use.
pub const STACKS: &str = "\u{FDD0}";
/// Stand for the notes of a live text. They are marks, so the grammar looks past them.
pub const NOTE_OF_TOTAL: &str = "\u{F0000}";
pub const NOTE_OF_NOW: &str = "\u{F0001}";

/// How a text is written for translators: with every number as digits, and the words after it
/// as they are for one or for many, whatever the number is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Generic {
    One,
    Many,
}

/// One line of a text, or several.
#[derive(Default)]
pub struct Passage {
    pub key: String,
    arguments: Vec<(String, Argument)>,
    /// What each of the arguments is in a text.
    numbers: Vec<Option<Mention>>,
    /// The keywords and cards that it names.
    named: Vec<Mention>,
    /// Each with its line, and whether it is a total.
    notes: Vec<(usize, bool, i64)>,
}

fn words(text: impl Into<String>) -> Part {
    Part { text: text.into(), mention: None }
}

impl Passage {
    pub fn of(parts: &[Part], stacks: Option<i64>) -> Self {
        let mut passage = Self::default();
        let mut numbers = 0;
        for Part { text, mention } in parts {
            match *mention {
                Some(Mention::Number { printed: None, now }) => {
                    passage.notes.push((
                        passage.key.matches('\n').count(),
                        text == NOTE_OF_TOTAL,
                        now,
                    ));
                }
                Some(Mention::Number { now, .. }) => {
                    let digits = text.trim_start_matches(['+', '-']);
                    numbers += 1;
                    passage.key += &format!("{}{{{numbers}}}", &text[..text.len() - digits.len()]);
                    passage
                        .arguments
                        .push((numbers.to_string(), Argument { text: digits.into(), count: now }));
                    passage.numbers.push(*mention);
                }
                _ => {
                    passage.key += &escaped(text).replace(STACKS, "{stacks}");
                    passage.named.extend(mention);
                }
            }
        }
        passage.arguments.push((
            "stacks".into(),
            stacks.map_or(Argument { text: "X".into(), count: SEVERAL }, Argument::from),
        ));
        passage.numbers.push(stacks.map(|now| Mention::Number { printed: Some(now), now }));
        passage
    }
}

pub fn lines(parts: &[Part]) -> Vec<Vec<Part>> {
    let mut lines = vec![Vec::new()];
    for part in parts {
        for (place, text) in part.text.split('\n').enumerate() {
            lines.extend((place > 0).then(Vec::new));
            let last = lines.len() - 1;
            lines[last].extend((!text.is_empty()).then(|| Part { text: text.into(), ..*part }));
        }
    }
    lines
}

/// Whether it is such as `Taunt. Armor 1.`, which needs no translation but that of the names.
pub fn only_names_statuses(line: &[Part]) -> bool {
    line.iter().all(|part| match part.mention {
        None => part.text.trim_matches(['.', ' ']).is_empty(),
        Some(mention) => {
            matches!(mention, Mention::Status { .. } | Mention::Number { printed: Some(_), .. })
        }
    })
}

impl<'a> Wording<'a> {
    /// `english` is the same text as it reads in English, which stands in for what is not translated.
    pub(crate) fn translated_text(
        &self,
        subject: Subject,
        stacks: Option<i64>,
        present: Option<Present<'a>>,
        english: Vec<Part>,
    ) -> Vec<Part> {
        let generic = self.english_parts(subject, None, present, Some(Generic::Many));
        if let Some(whole) = self.translated_passage(&generic, stacks) {
            return whole;
        }
        let (generic, english_lines) = (lines(&generic), lines(&english));
        if generic.len() != english_lines.len() {
            return english;
        }
        let line = |(generic, mut english): (Vec<Part>, Vec<Part>)| {
            self.translated_passage(&generic, stacks).unwrap_or_else(|| {
                for part in english.iter_mut().filter(|_| only_names_statuses(&generic)) {
                    if let Some(name) =
                        part.mention.and_then(|mention| self.name_of_mention(mention))
                    {
                        part.text = name;
                    }
                }
                english
            })
        };
        tidied(Vec::from_iter(generic.into_iter().zip(english_lines).map(line)).join(&words("\n")))
    }

    fn translated_passage(&self, generic: &[Part], stacks: Option<i64>) -> Option<Vec<Part>> {
        let Passage { key, arguments, numbers, named, notes } = Passage::of(generic, stacks);
        let filled = self.language.0?.entry(Context::RulesText, &key)?.fill(&arguments);
        let mut parts = Vec::from_iter(filled.into_iter().map(|piece| match piece {
            Filled::Words(text) => words(text),
            Filled::Argument(place) => {
                Part { text: arguments[place].1.text.clone(), mention: numbers[place] }
            }
        }));
        parts = tidied(parts);
        for mention in named {
            if let Some(name) = self.name_of_mention(mention) {
                mark(&mut parts, &name, mention);
            }
        }
        let mut lines = lines(&parts);
        for (line, is_total, now) in notes {
            let last = lines.len() - 1;
            lines[line.min(last)].extend(note(self.language, is_total, now));
        }
        Some(tidied(lines.join(&words("\n"))))
    }

    fn name_of_mention(&self, mention: Mention) -> Option<String> {
        match mention {
            Mention::Number { .. } => None,
            Mention::Card(entry) => Some(self.card_name(entry)),
            Mention::Status { entry, .. } => Some(self.status_name(entry)),
            Mention::Tag(entry) => Some(self.keyword_name(entry)),
        }
    }

    /// A status's, by its entry in the catalog.
    pub fn status_name(&self, entry: usize) -> String {
        let status = &self.catalog.statuses[entry];
        let english = status.def.name.clone().unwrap_or_else(|| spelling::title(&status.name));
        self.language.find(Context::Status, &english).map_or(english, String::from)
    }

    /// A tag's as a keyword, by its entry in the catalog.
    pub fn keyword_name(&self, entry: usize) -> String {
        let tag = &self.catalog.tags[entry];
        let own = self.language.of_definition(Context::Type, tag.def.name.as_ref(), &tag.name);
        own.map(crate::english::capitalized)
            .or(tag.def.name.clone())
            .unwrap_or_else(|| spelling::title(&tag.name))
    }
}

/// ` (6 in all)`. It goes at the end of its line, since a translation has its own order.
fn note(language: Language, is_total: bool, now: i64) -> [Part; 3] {
    let number = [("number", Argument { text: STACKS.into(), count: now })];
    let note = if is_total {
        language.say("({number} in all)", &number)
    } else {
        language.say("(now {number})", &number)
    };
    let (before, after) = note.split_once(STACKS).unwrap_or((&note, ""));
    [
        words(format!(" {before}")),
        Part { text: now.to_string(), mention: Some(Mention::Number { printed: None, now }) },
        words(after),
    ]
}

/// Makes a mention of the first place where plain words have the name.
fn mark(parts: &mut Vec<Part>, name: &str, mention: Mention) {
    let Some(place) =
        parts.iter().position(|part| part.mention.is_none() && part.text.contains(name))
    else {
        return;
    };
    let text = std::mem::take(&mut parts[place].text);
    let (before, after) = text.split_once(name).unwrap_or_default();
    parts.splice(
        place..=place,
        [words(before), Part { text: name.into(), mention: Some(mention) }, words(after)],
    );
}

/// Without empty parts, and with plain words that follow each other as one.
fn tidied(mut parts: Vec<Part>) -> Vec<Part> {
    parts.retain(|part| !part.text.is_empty());
    parts.dedup_by(|later, first| {
        let are_words = first.mention.is_none() && later.mention.is_none();
        first.text += if are_words { &later.text } else { "" };
        are_words
    });
    parts
}
