//! The sentences of a pack's own events. Wording one is slow, so each is worded once with blanks
//! for its names.

use std::sync::{Arc, PoisonError, RwLock};

use onplay_engine::ids::EventId;
use onplay_engine::run::Rules;
use onplay_engine::text::Shown;
use onplay_engine::text::translation::{Language, Translation};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::events::Spare;

/// No more are kept, since an event may carry any number.
const MOST_PATTERNS: usize = 4096;
/// From here on, characters for private use stand for an event's fields.
const FIRST_BLANK: u32 = 0xE000;

/// What stands for one field.
#[derive(Clone, Copy)]
pub(crate) enum Word<'a> {
    Unsaid,
    You,
    Number(i64),
    Name(&'a str),
    /// One for which [`is_inert`] is known to hold.
    Inert(&'a str),
}

/// All of a [`Word`] that may change the words around it.
#[derive(PartialEq, Eq, Hash)]
enum Shape {
    Unsaid,
    You,
    Number(i64),
    Blank,
    Name(Box<str>),
}

enum Pattern {
    NoSentence,
    /// The words before each blank with its field, and the words after the last.
    Parts(Vec<(String, usize)>, String),
    /// It has `a $card` or `$card's`, which go by the name.
    Irregular,
}

type Key = (EventId, SmallVec<[Shape; 4]>);

#[derive(Default)]
pub(crate) struct Sentences(RwLock<FxHashMap<Key, Pattern>>, Option<Arc<Translation>>);

/// Whether a name reads the same wherever it stands, and leaves the words around it as they are.
pub(super) fn is_inert(name: &str) -> bool {
    let starts_a_sentence = |first: char| first.is_alphanumeric() && !first.is_lowercase();
    name.starts_with(starts_a_sentence)
        && name.ends_with(char::is_alphanumeric)
        && !name.bytes().any(|byte| matches!(byte, b'.' | b':'))
}

impl Word<'_> {
    fn shape(&self) -> Shape {
        match *self {
            Self::Unsaid => Shape::Unsaid,
            Self::You => Shape::You,
            Self::Number(number) => Shape::Number(number),
            Self::Inert(_) => Shape::Blank,
            Self::Name(name) if is_inert(name) => Shape::Blank,
            Self::Name(name) => Shape::Name(name.into()),
        }
    }
}

/// `name` gives what to write for the name in a field.
fn word(
    (rules, language): (&Rules, Language),
    event: EventId,
    words: &[Word],
    name: impl Fn(usize, &str) -> String,
) -> Option<String> {
    let fields = rules.schema.events[event].fields.iter().zip(words).enumerate();
    let shown = fields.filter_map(|(place, ((field, _), word))| {
        let shown = match *word {
            Word::Unsaid => return None,
            Word::You => Shown::You,
            Word::Number(number) => Shown::Number(number),
            Word::Name(given) | Word::Inert(given) => Shown::Name(name(place, given)),
        };
        Some((field.as_str(), shown))
    });
    rules.wording().in_language(language).event(event, &Vec::from_iter(shown))
}

fn word_afresh(rules: (&Rules, Language), event: EventId, words: &[Word]) -> Option<String> {
    word(rules, event, words, |_, name| name.to_owned())
}

impl Pattern {
    fn new(rules: (&Rules, Language), event: EventId, words: &[Word]) -> Self {
        let blank = |place: usize, name: &str| match char::from_u32(FIRST_BLANK + place as u32) {
            Some(blank) if is_inert(name) => blank.to_string(),
            _ => name.to_owned(),
        };
        let Some(sentence) = word(rules, event, words, blank) else { return Self::NoSentence };
        let mut parts = Vec::new();
        let mut rest = String::new();
        for letter in sentence.chars() {
            match u32::from(letter).wrapping_sub(FIRST_BLANK) as usize {
                place if place < words.len() => parts.push((std::mem::take(&mut rest), place)),
                _ => rest.push(letter),
            }
        }
        let has_article = |before: &str| matches!(before.split(' ').nth_back(1), Some("a" | "A"));
        let mut after_blanks = parts.iter().skip(1).map(|(words, _)| words).chain(Some(&rest));
        let is_irregular = parts.iter().any(|(before, _)| has_article(before))
            || after_blanks.any(|after| after.starts_with('\''));
        let pattern = Self::Parts(parts, rest);
        // The pack's own words may hold one of those characters.
        let is_right = pattern.filled(words, String::new) == Some(word_afresh(rules, event, words));
        if is_right && !is_irregular { pattern } else { Self::Irregular }
    }

    /// None if it must be worded afresh.
    fn filled(&self, words: &[Word], memory: impl FnOnce() -> String) -> Option<Option<String>> {
        let (parts, rest) = match self {
            Self::NoSentence => return Some(None),
            Self::Irregular => return None,
            Self::Parts(parts, rest) => (parts, rest),
        };
        let name = |place: usize| {
            if let Word::Name(name) | Word::Inert(name) = words[place] { name } else { "" }
        };
        let mut sentence = memory();
        for (before, place) in parts {
            sentence += before;
            sentence += name(*place);
        }
        Some(Some(sentence + rest))
    }
}

impl Sentences {
    pub fn in_language(translation: Option<Arc<Translation>>) -> Self {
        Self(RwLock::default(), translation)
    }

    /// `words` has one for each of the event's fields. None if the pack has no words for it.
    pub fn of(
        &self,
        rules: &Rules,
        event: EventId,
        words: &[Word],
        spare: &mut Spare,
    ) -> Option<String> {
        let rules = (rules, Language(self.1.as_deref()));
        let mut key: Key = (event, SmallVec::new());
        words.iter().for_each(|word| key.1.push(word.shape()));
        let known = self.0.read().unwrap_or_else(PoisonError::into_inner);
        let filled = known.get(&key).map(|pattern| pattern.filled(words, || spare.string("")));
        let has_room = known.len() < MOST_PATTERNS;
        drop(known);
        if filled.is_none() && has_room {
            let pattern = Pattern::new(rules, event, words);
            self.0.write().unwrap_or_else(PoisonError::into_inner).insert(key, pattern);
        }
        filled.flatten().unwrap_or_else(|| word_afresh(rules, event, words))
    }
}

#[cfg(test)]
#[test]
fn a_sentence_from_a_pattern_is_the_one_that_would_be_worded_afresh() {
    let pack = "
game: {format: 1, extends: tcg}
events:
  Plain: {fields: {a: entity, b: entity, n: int}, text: '$a hit(s) $b for $n point(s)'}
  Article: {fields: {a: entity, b: entity, n: int}, text: '$a meet(s) a $b'}
  Owning: {fields: {a: entity, b: entity, n: int}, text: \"$a's friend: $b\"}
  Private: {fields: {a: entity, b: entity, n: int}, text: \"\\uE001 marks $a\"}
  Silent: {fields: {a: entity, b: entity, n: int}}
";
    let rules = crate::Loader::new().load_text(pack).unwrap();
    let names = ["Pup", "Ogre", "Wolves", "imp", "Dr. boom", "Go!", "竜", "7 of Clubs", "élan"];
    let all = Vec::from_iter(names.map(Word::Name).into_iter().chain([Word::You, Word::Unsaid]));
    let sentences = Sentences::default();
    let events = rules.0.schema.events.with_ids().filter(|(_, def)| def.fields.len() == 3);
    for (event, _) in events.filter(|(_, def)| def.fields[0].0 == "a") {
        for (&a, &b) in all.iter().flat_map(|a| all.iter().map(move |b| (a, b))) {
            for words in [1, 2].map(|number| [a, b, Word::Number(number)]) {
                assert_eq!(
                    sentences.of(&rules.0, event, &words, &mut Spare::default()),
                    word_afresh((&rules.0, Language::default()), event, &words)
                );
            }
        }
    }
    let patterns = sentences.0.read().unwrap();
    assert!(patterns.values().any(|at| matches!(at, Pattern::Parts(parts, _) if parts.len() == 2)));
}
