//! Choosing among the forms of a `text` map.

use super::english::Pair;
use super::template::{self, Part};
use super::writer::Writer;
use crate::pack::{Node, Value};

/// The words in a key that ask for a part of speech, rather than test something.
pub const ROLES: &[&str] = &[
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
pub enum Test<'a> {
    Holds(&'a str),
    Equals(&'a str, &'a str),
    IsNegative(&'a str),
}

impl<'a> Test<'a> {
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

impl<'a> Writer<'a> {
    /// The form for these parts of speech that passes the most tests. A child pack's wins a tie.
    pub fn form(
        &self,
        text: &'a Node,
        roles: &[&str],
        passes: impl Fn(Test) -> bool,
    ) -> Option<Form<'a>> {
        let score = |key: &str| {
            let (asked, tests): (Vec<_>, Vec<_>) =
                key_words(key).partition(|word| ROLES.contains(word));
            let fits = asked.len() == roles.len() && asked.iter().all(|role| roles.contains(role));
            let holds = |word: &&str| match Test::parse(word) {
                Test::Equals("type", wanted) if self.own_type() == Some(wanted) => true,
                test => passes(test),
            };
            (fits && tests.iter().all(holds)).then_some(tests.len())
        };
        let (key, source) = match source(text) {
            Some(source) => roles.is_empty().then_some(("", source))?,
            None => {
                let scored = text.entries().iter().rev().filter_map(|(key, template)| {
                    let rank = (score(key)?, self.files.layer(template.pos));
                    Some((rank, (key.as_str(), source(template)?)))
                });
                scored.max_by_key(|(rank, _)| *rank)?.1
            }
        };
        let source = source.strip_suffix('.').unwrap_or(source);
        Some(Form { key, source, parts: template::parse(source) })
    }

    /// A form that has no tests and no blanks.
    pub fn plain_form(&self, text: Option<&'a Node>, roles: &[&str]) -> Option<&'a str> {
        Some(self.form(text?, roles, |_| false)?.source)
    }

    pub fn noun_form(&self, text: Option<&'a Node>) -> Option<Pair> {
        self.plain_form(text, &["noun"]).map(template::noun)
    }
}
