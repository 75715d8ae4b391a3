//! The syntax of a `text` template. Anything that is not well formed is plain text.

use std::ops::Range;

#[derive(Debug, Clone, PartialEq)]
pub enum Part<'a> {
    Text(&'a str),
    Blank(Blank<'a>),
    /// `(s)` or `(has/have)`.
    Agreeing(Agreeing<'a>),
    /// `[ … ]`.
    Optional(Vec<Part<'a>>),
    /// `< … >`.
    Joinable(Vec<Part<'a>>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Agreeing<'a> {
    Ending(&'a str),
    Words { one: &'a str, many: &'a str },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Blank<'a> {
    pub name: &'a str,
    /// What follows the dot in `${status.text}`.
    pub member: Option<&'a str>,
    /// What follows the colon in `${card:unit}`.
    pub noun: Option<&'a str>,
    /// `+` or `-`.
    pub sign: Option<char>,
    pub is_possessive: bool,
    /// Where the name is in the template.
    pub span: Range<usize>,
}

/// Brackets do not nest, so that parsing takes one pass and no depth.
pub fn parse(template: &str) -> Vec<Part<'_>> {
    Parser { template, has_blank: false }.parts(0..template.len(), true)
}

pub fn blanks<'p, 'a>(parts: &'p [Part<'a>]) -> Vec<&'p Blank<'a>> {
    let within = |part: &'p Part<'a>| match part {
        Part::Blank(blank) => vec![blank],
        Part::Optional(inner) | Part::Joinable(inner) => blanks(inner),
        _ => Vec::new(),
    };
    parts.iter().flat_map(within).collect()
}

struct Parser<'a> {
    template: &'a str,
    has_blank: bool,
}

fn name_length(text: &str) -> usize {
    if !text.starts_with(|letter: char| letter.is_alphabetic() || letter == '_') {
        return 0;
    }
    text.find(|letter| !super::is_word(letter)).unwrap_or(text.len())
}

/// What stands between the bracket that starts `text` and `close`, if no other opens first.
fn enclosed(text: &str, close: char) -> Option<&str> {
    let open = text.chars().next()?;
    let end = text[1..].find([open, close])?;
    text[1 + end..].starts_with(close).then(|| &text[1..1 + end])
}

impl<'a> Parser<'a> {
    fn parts(&mut self, range: Range<usize>, may_group: bool) -> Vec<Part<'a>> {
        let mut parts = Vec::new();
        let (mut plain, mut at) = (range.start, range.start);
        while let Some(offset) = self.template[at..range.end].find(['$', '(', '[', '<']) {
            at += offset;
            let Some((part, length)) = self.special(at..range.end, may_group) else {
                at += 1;
                continue;
            };
            parts.extend((plain < at).then(|| Part::Text(&self.template[plain..at])));
            parts.push(part);
            at += length;
            plain = at;
        }
        parts.extend((plain < range.end).then(|| Part::Text(&self.template[plain..range.end])));
        parts
    }

    fn special(&mut self, range: Range<usize>, may_group: bool) -> Option<(Part<'a>, usize)> {
        let rest = &self.template[range.clone()];
        match rest.as_bytes()[0] {
            b'$' if rest.starts_with("$$") => Some((Part::Text("$"), 2)),
            b'$' => self.blank(rest, range.start),
            b'(' if self.has_blank => {
                let inner = enclosed(rest, ')')?;
                let is_word = |word: &str| word.chars().all(|c| c.is_alphabetic() || c == '\'');
                let agreeing = match inner.split_once('/') {
                    Some((one, many)) if is_word(one) && is_word(many) => {
                        Agreeing::Words { one, many }
                    }
                    None if matches!(inner, "s" | "es") => Agreeing::Ending(inner),
                    _ => return None,
                };
                Some((Part::Agreeing(agreeing), inner.len() + 2))
            }
            open @ (b'[' | b'<') if may_group => {
                let length = enclosed(rest, if open == b'[' { ']' } else { '>' })?.len();
                let inner = self.parts(range.start + 1..range.start + 1 + length, false);
                let has_blank = !blanks(&inner).is_empty();
                let group = if open == b'[' { Part::Optional } else { Part::Joinable };
                has_blank.then(|| (group(inner), length + 2))
            }
            _ => None,
        }
    }

    fn blank(&mut self, text: &'a str, start: usize) -> Option<(Part<'a>, usize)> {
        let braced = text[1..].starts_with('{').then(|| enclosed(&text[1..], '}')).flatten();
        let body = braced.unwrap_or(&text[1..]);
        let sign = body.chars().next().filter(|sign| matches!(sign, '+' | '-'));
        let body = &body[usize::from(sign.is_some())..];
        let (name, after) = body.split_at(name_length(body));
        if name.is_empty() {
            return None;
        }
        let offset = 1 + usize::from(braced.is_some()) + usize::from(sign.is_some());
        let (noun, member, length) = match (braced, after.strip_prefix(':')) {
            (None, _) => (None, None, offset + name.len()),
            (Some(inner), Some(noun)) => (Some(noun.trim()), None, inner.len() + 3),
            (Some(inner), None) => {
                let member = (!after.is_empty()).then(|| after.strip_prefix('.').unwrap_or(after));
                (None, member, inner.len() + 3)
            }
        };
        let is_possessive = text[length..].starts_with("'s");
        let span = start + offset..start + offset + name.len();
        self.has_blank = true;
        let blank = Blank { name, member, noun, sign, is_possessive, span };
        Some((Part::Blank(blank), length + 2 * usize::from(is_possessive)))
    }
}

/// Reads `unit(s)` or `(enemy/enemies)` as its singular and plural. None if it gives no plural.
pub fn noun(template: &str) -> Option<(String, String)> {
    let parts = Parser { template, has_blank: true }.parts(0..template.len(), false);
    if !parts.iter().any(|part| matches!(part, Part::Agreeing(_))) {
        return None;
    }
    let spelt = |is_many: bool| {
        let word = |part: &Part<'_>| match part {
            Part::Text(text) => (*text).to_owned(),
            Part::Agreeing(Agreeing::Ending(ending)) if is_many => (*ending).to_owned(),
            Part::Agreeing(Agreeing::Words { one, many }) => {
                (if is_many { *many } else { *one }).to_owned()
            }
            _ => String::new(),
        };
        parts.iter().map(word).collect()
    };
    Some((spelt(false), spelt(true)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_not_a_blank_is_plain_text() {
        for text in ["Costs $5 (a/b) [Taunt] <b>é</b>", "$", "${", "${}", "[[<(", "$+"] {
            assert_eq!(parse(text), [Part::Text(text)]);
        }
    }

    #[test]
    fn blanks_know_their_place() {
        let text = "é[ ${+value}] $target's ${card:big unit} ${status.text}";
        let parts = parse(text);
        let found = blanks(&parts);
        let names: Vec<_> = found.iter().map(|blank| &text[blank.span.clone()]).collect();
        assert_eq!(names, ["value", "target", "card", "status"]);
        assert_eq!((found[0].sign, found[1].is_possessive), (Some('+'), true));
        assert_eq!((found[2].noun, found[3].member), (Some("big unit"), Some("text")));
    }
}
