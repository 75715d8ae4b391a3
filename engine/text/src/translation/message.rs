//! The syntax of a message: `{name}` is a placeholder, `{{` a brace, and `[one|many]` agrees with
//! the placeholder before it.

use std::borrow::Cow;

use super::Entry;

/// The number that several names count as. No language has a form of its own for just this.
pub const SEVERAL: i64 = 100;

#[derive(Debug, Clone, PartialEq)]
pub enum Piece {
    Words(String),
    Blank(String),
    /// One for each plural form.
    Choice(Vec<String>),
}

/// What stands for a placeholder.
#[derive(Debug, Clone, PartialEq)]
pub struct Argument {
    pub text: String,
    /// What plural forms go by.
    pub count: i64,
}

impl From<i64> for Argument {
    fn from(count: i64) -> Self {
        Self { text: count.to_string(), count }
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        (count as i64).into()
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self { text, count: 1 }
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// A piece of a message that has been filled in.
pub enum Filled<'a> {
    Words(&'a str),
    /// By its place among the arguments.
    Argument(usize),
}

/// Plain text as a message.
pub fn escaped(text: &str) -> Cow<'_, str> {
    if text.contains(['{', '}']) {
        text.replace('{', "{{").replace('}', "}}").into()
    } else {
        text.into()
    }
}

/// Only a translation has choices. The error is the cause.
pub fn parse(mut rest: &str, has_choices: bool) -> Result<Vec<Piece>, String> {
    let (mut pieces, mut words) = (Vec::new(), String::new());
    while let Some(at) = rest.find(['{', '}', '[']) {
        words += &rest[..at];
        let (opening, after) = rest[at..].split_at(1);
        let inside =
            |closing| after.split_once(closing).filter(|(inner, _)| !inner.contains(['{', '[']));
        let (piece, after) = match opening {
            "{" | "}" if after.starts_with(opening) => (None, &after[1..]),
            "{" if let Some((name, after)) = inside('}') => {
                (Some(Piece::Blank(name.to_owned())), after)
            }
            "[" => match inside(']').filter(|(forms, _)| has_choices && forms.contains('|')) {
                Some((forms, after)) => {
                    (Some(Piece::Choice(forms.split('|').map(String::from).collect())), after)
                }
                None => (None, after),
            },
            _ => {
                return Err(format!(
                    "this `{opening}` is no part of a placeholder; close it, or write it twice for a plain one"
                ));
            }
        };
        match piece {
            Some(piece) => pieces.extend([Piece::Words(std::mem::take(&mut words)), piece]),
            None => words += opening,
        }
        rest = after;
    }
    pieces.push(Piece::Words(words + rest));
    Ok(pieces)
}

pub fn blanks(pieces: &[Piece]) -> impl DoubleEndedIterator<Item = &str> {
    pieces
        .iter()
        .filter_map(|piece| if let Piece::Blank(name) = piece { Some(name.as_str()) } else { None })
}

/// The placeholder that two English forms go by: the last before they differ, or else the first.
pub fn counted_by<'p>(one: &[Piece], many: &'p [Piece]) -> Option<&'p str> {
    let differ_at = one.iter().zip(many).position(|(one, many)| one != many);
    differ_at.and_then(|at| blanks(&many[..at]).next_back()).or(blanks(many).next())
}

/// `form_of` gives the place of the plural form for a count.
pub fn filled<'a>(
    pieces: &'a [Piece],
    arguments: &[(impl AsRef<str>, Argument)],
    form_of: impl Fn(i64) -> usize,
) -> Vec<Filled<'a>> {
    let mut count = 1;
    let fill = |piece: &'a Piece| match piece {
        Piece::Words(words) => Filled::Words(words),
        Piece::Choice(forms) => Filled::Words(forms.get(form_of(count)).map_or("", String::as_str)),
        Piece::Blank(name) => {
            match arguments.iter().position(|(known, _)| known.as_ref() == name) {
                Some(place) => {
                    count = arguments[place].1.count;
                    Filled::Argument(place)
                }
                None => Filled::Words(name),
            }
        }
    };
    pieces.iter().map(fill).collect()
}

pub fn joined(filled: Vec<Filled>, arguments: &[(impl AsRef<str>, Argument)]) -> String {
    let words = filled.into_iter().map(|piece| match piece {
        Filled::Words(words) => words,
        Filled::Argument(place) => &arguments[place].1.text,
    });
    words.collect()
}

impl Entry {
    pub fn form(&self, count: i64) -> &[Piece] {
        &self.forms[self.rule.form(count).min(self.forms.len() - 1)]
    }

    pub fn fill(&self, arguments: &[(impl AsRef<str>, Argument)]) -> Vec<Filled<'_>> {
        let counted =
            arguments.iter().find(|(name, _)| Some(name.as_ref()) == self.counted.as_deref());
        let form = self.form(counted.map_or(SEVERAL, |(_, argument)| argument.count));
        filled(form, arguments, |count| self.rule.form(count))
    }

    /// For a message with no placeholders.
    pub fn words(&self, count: i64) -> Option<&str> {
        if let [Piece::Words(words)] = self.form(count) { Some(words) } else { None }
    }
}
