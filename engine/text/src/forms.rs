//! Choosing among the forms of a `text` map.

use onplay_language::pack::{Node, Value};
use onplay_language::syntax::template::{self, Part};

use crate::blanks::Blanks;
use crate::english::Pair;
use crate::term::Term;
use crate::writer::Writer;

/// The words in a key that ask for a part of speech, rather than test something.
const PARTS_OF_SPEECH: &[&str] = &[
    "result",
    "adjective",
    "suffix",
    "not",
    "noun",
    "again",
    "triggerer",
    "next",
    "until",
    "counted",
];

/// One word of a form's key.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FormTest<'a> {
    Holds(&'a str),
    Equals(&'a str, &'a str),
    IsNegative(&'a str),
}

impl<'a> FormTest<'a> {
    pub fn parse(word: &'a str) -> Self {
        match (word.split_once('='), word.strip_suffix("<0")) {
            (Some((name, value)), _) => Self::Equals(name, value),
            (_, Some(name)) => Self::IsNegative(name),
            _ => Self::Holds(word),
        }
    }

    pub fn name(self) -> &'a str {
        let (Self::Holds(name) | Self::Equals(name, _) | Self::IsNegative(name)) = self;
        name
    }
}

pub struct Form<'a> {
    pub key: &'a str,
    pub source: &'a str,
    pub parts: Vec<Part<'a>>,
}

pub fn is_part_of_speech(word: &str) -> bool {
    PARTS_OF_SPEECH.contains(&word)
}

pub fn key_words(key: &str) -> impl Iterator<Item = &str> {
    key.split_whitespace().filter(|word| *word != "default")
}

pub fn source(template: &Node) -> Option<&str> {
    match &template.value {
        Value::Text(text) => Some(text.trim()),
        Value::Null => Some(""),
        _ => None,
    }
}

/// `unit(s)`, `(enemy/enemies)`, or a noun whose plural follows the rules.
pub fn noun(source: &str) -> Pair {
    template::noun(source).map_or_else(|| Pair::noun(source), |(one, many)| Pair { one, many })
}

impl<'a> Writer<'a> {
    /// The form for these parts of speech that passes the most tests. A child pack's wins a tie.
    pub fn form(
        &self,
        text: &'a Node,
        wanted: &[&str],
        passes: impl Fn(FormTest) -> bool,
    ) -> Option<Form<'a>> {
        let own_type = self.own_type().map(|id| self.schema.types[id].as_str());
        let score = |key: &str| {
            let (asked, tests): (Vec<_>, Vec<_>) =
                key_words(key).partition(|word| is_part_of_speech(word));
            let fits =
                asked.len() == wanted.len() && asked.iter().all(|word| wanted.contains(word));
            let holds = |word: &&str| match FormTest::parse(word) {
                FormTest::Equals("type", id) if own_type == Some(id) => true,
                test => passes(test),
            };
            (fits && tests.iter().all(holds)).then_some(tests.len())
        };
        let (key, source) = match source(text) {
            Some(source) => wanted.is_empty().then_some(("", source))?,
            None => {
                let scored = text.entries().iter().rev().filter_map(|(key, template)| {
                    let rank = (score(key)?, self.files.level(template.pos));
                    Some((rank, (key.as_str(), source(template)?)))
                });
                scored.max_by_key(|(rank, _)| *rank)?.1
            }
        };
        let source = source.strip_suffix('.').unwrap_or(source);
        Some(Form { key, source, parts: template::parse(source) })
    }

    /// The form whose tests are all of parameters.
    pub fn form_for(
        &self,
        text: &'a Node,
        wanted: &[&str],
        blanks: &Blanks<'a>,
    ) -> Option<Form<'a>> {
        self.form(text, wanted, |test| self.passes(test, blanks))
    }

    /// Tries a test of a parameter.
    pub fn passes(&self, test: FormTest, blanks: &Blanks<'a>) -> bool {
        let Some(term) = blanks.get(test.name()) else { return false };
        match test {
            FormTest::Holds(name) => {
                blanks.is_given(name) && !matches!(term, Term::None | Term::Bool(false))
            }
            FormTest::Equals(_, word) => self.spelling(term).as_deref() == Some(word),
            FormTest::IsNegative(_) => term.without_minus().is_some(),
        }
    }

    /// A form that has no tests and no blanks.
    pub fn plain_form(&self, text: Option<&'a Node>, wanted: &[&str]) -> Option<&'a str> {
        Some(self.form(text?, wanted, |_| false)?.source)
    }

    pub fn noun_form(&self, text: Option<&'a Node>) -> Option<Pair> {
        self.plain_form(text, &["noun"]).map(noun)
    }
}
