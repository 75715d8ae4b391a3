//! Filling a template's blanks.

use super::amounts::{PerItem, is_constant, per_item};
use super::english;
use super::template::{Agreeing, Blank, Part, blanks};
use super::term::{Scope, Sort, Term};
use super::things::{Case, Said};
use super::writer::Writer;

/// A number before one of these is not counting it.
const NOT_NOUNS: &[&str] = &[
    "to", "from", "of", "for", "on", "in", "at", "by", "and", "or", "if", "times", "more", "less",
    "fewer", "extra", "random", "this", "each", "per", "until", "with",
];

/// What a template is filled from.
pub struct Blanks<'s, 'a> {
    pub scope: &'s Scope<'a>,
    /// The steps that follow and share this one's words, each with its own `< … >`.
    pub joined: Vec<(&'s [Part<'a>], &'s Scope<'a>)>,
    /// Says what `would` happen.
    pub would: bool,
    /// `$target` and `$it` are a step's recipient.
    pub is_step: bool,
    /// How often the step is done, until `a $card` has taken it to become `2 Cubs`.
    pub copies: Option<i64>,
}

impl<'s, 'a> Blanks<'s, 'a> {
    pub fn new(scope: &'s Scope<'a>) -> Self {
        Self { scope, joined: Vec::new(), would: false, is_step: false, copies: None }
    }
}

/// What a number leaves to be said at the end of its clause.
enum Tail<'a> {
    ForEach(Term<'a>),
    Plus(Term<'a>, Term<'a>),
    EqualTo(Term<'a>),
    Where(char, Term<'a>),
}

#[derive(Default)]
struct Line<'a> {
    words: String,
    tails: Vec<Tail<'a>>,
    letters: usize,
    is_many: bool,
    after_number: bool,
}

/// Whether one word at most stands between here and a `(s)`.
fn agrees_soon(rest: &[Part]) -> bool {
    matches!(rest, [Part::Text(text), Part::Agreeing(_), ..]
        if text.starts_with(' ') && !text[1..].contains([' ', ',', '.']))
}

fn noun_follows(rest: &[Part]) -> bool {
    match rest {
        [Part::Text(" "), next, ..] => !matches!(next, Part::Optional(_)),
        [Part::Text(text), ..] => text.strip_prefix(' ').is_some_and(|text| {
            let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
            !word.is_empty() && !NOT_NOUNS.contains(&word)
        }),
        _ => false,
    }
}

impl<'a> Writer<'a> {
    pub fn fill(&mut self, parts: &[Part<'a>], blanks: &mut Blanks<'_, 'a>) -> String {
        let mut line = Line::default();
        self.fill_parts(&mut line, parts, blanks.scope, blanks);
        self.say_tails(&mut line);
        line.words
    }

    /// As [`Self::fill`], for the middle of a sentence.
    pub fn fill_clause(&mut self, parts: &[Part<'a>], blanks: &mut Blanks<'_, 'a>) -> String {
        let words = self.fill(parts, blanks);
        if matches!(parts.first(), Some(Part::Text(_))) {
            english::uncapitalized(&words)
        } else {
            words
        }
    }

    fn fill_parts(
        &mut self,
        line: &mut Line<'a>,
        parts: &[Part<'a>],
        scope: &Scope<'a>,
        from: &mut Blanks<'_, 'a>,
    ) {
        for (index, part) in parts.iter().enumerate() {
            match part {
                Part::Text(text) => {
                    let (clause, rest) = text.split_at(text.find(". ").unwrap_or(text.len()));
                    line.words.push_str(clause);
                    if !rest.is_empty() {
                        self.say_tails(line);
                        line.words.push_str(rest);
                    }
                }
                Part::Agreeing(agreeing) => agree(line, *agreeing, from.would),
                Part::Blank(blank) => self.nested(|writer| {
                    writer.fill_blank(line, blank, scope, &parts[index + 1..], from);
                }),
                Part::Optional(inner) => {
                    if blanks(inner).iter().all(|blank| self.is_worth_saying(blank.name, scope)) {
                        self.fill_parts(line, inner, scope, from);
                    }
                }
                Part::Joinable(inner) => {
                    self.fill_parts(line, inner, scope, from);
                    let joined = std::mem::take(&mut from.joined);
                    for (index, (inner, scope)) in joined.iter().enumerate() {
                        line.words.push_str(if index + 1 == joined.len() { " and " } else { ", " });
                        self.fill_parts(line, inner, scope, from);
                    }
                }
            }
        }
    }

    fn is_worth_saying(&self, name: &str, scope: &Scope<'a>) -> bool {
        match scope.get(name).map(|term| self.plain(term)) {
            Some(Term::Ref(id)) if self.referents[id].is_implied => false,
            Some(Term::None | Term::Bool(false)) => false,
            _ => scope.is_given(name),
        }
    }

    fn fill_blank(
        &mut self,
        line: &mut Line<'a>,
        blank: &Blank<'a>,
        scope: &Scope<'a>,
        rest: &[Part<'a>],
        from: &mut Blanks<'_, 'a>,
    ) {
        let term = scope.term(blank.name);
        let has_article = line.words == "a " || line.words.ends_with(" a ");
        if let (Term::Id(Sort::Status, id), Some("text")) = (&term, blank.member) {
            let text = self.status_as_given(id, scope);
            return line.words.push_str(&english::uncapitalized(text.trim_end_matches('.')));
        }
        let term = match blank.member {
            Some(field) => Term::Field(term.into(), field.to_owned()),
            None => term,
        };
        let is_name =
            matches!(term, Term::Id(..) | Term::Words(_) | Term::Text(_) | Term::Pile(..));
        if !is_name && !self.is_thing(&term) {
            return self.fill_number(line, blank, term, rest);
        }
        let mut words = if is_name {
            if !line.after_number
                || !line.words.ends_with(|c: char| c == ' ' || c.is_ascii_digit())
                || agrees_soon(rest)
            {
                (line.is_many, line.after_number) = (false, false);
            }
            self.amount(&term)
        } else {
            let case = if agrees_soon(rest) { Case::Subject } else { Case::Object };
            let is_recipient = from.is_step && matches!(blank.name, "target" | "it");
            let said = if is_recipient {
                self.say_recipient(&term, case, rest)
            } else {
                self.say(&term, case)
            };
            (line.is_many, line.after_number) = (said.is_many, false);
            said.words
        };
        if has_article {
            line.words.truncate(line.words.len() - 2);
            words = match from.copies.take_if(|_| matches!(term, Term::Id(Sort::Card, _))) {
                Some(copies) => format!("{copies} {}", english::plural(&words)),
                None if is_name => english::with_article(&words),
                None => words,
            };
        }
        line.words.push_str(&if blank.is_possessive { english::possessive(&words) } else { words });
    }

    /// A card that goes `to` somewhere comes `from` where it is.
    fn say_recipient(&mut self, term: &Term<'a>, case: Case, rest: &[Part]) -> Said {
        let noun = self.peek(term);
        let mut said = self.say_first(term, case);
        let leads_away = |text: &str| {
            [" to ", " into ", " onto ", " on top ", " at the "]
                .iter()
                .any(|word| text.starts_with(word))
        };
        if self.shows_zones(&noun) && matches!(rest, [Part::Text(text), ..] if leads_away(text)) {
            let place = self.place(&noun);
            said.words = said.words.replacen(&format!(" in {place}"), &format!(" from {place}"), 1);
        }
        said
    }

    fn fill_number(
        &mut self,
        line: &mut Line<'a>,
        blank: &Blank,
        term: Term<'a>,
        rest: &[Part<'a>],
    ) {
        let (is_negative, size) = term.without_minus().map_or((false, term), |size| (true, size));
        let sign = match (blank.sign, is_negative) {
            (Some('-'), _) | (None, false) => "",
            (_, true) => "-",
            (_, false) => "+",
        };
        let is_counting = sign.is_empty() && noun_follows(rest);
        line.after_number = true;
        let shown = match per_item(&size) {
            _ if is_constant(&size) || matches!(size, Term::None | Term::Bool(_)) => size.clone(),
            Some(PerItem { base: None, factor, list }) => {
                line.tails.push(Tail::ForEach(list.clone()));
                factor
            }
            Some(PerItem { base: Some(base), factor, list }) if !is_negative => {
                line.tails.push(Tail::Plus(factor, list.clone()));
                base.clone()
            }
            _ if is_counting && matches!(size, Term::Much(_)) => {
                Term::Symbol((if agrees_soon(rest) { "that many" } else { "that much" }).into())
            }
            _ if is_counting && line.words.ends_with(' ') => {
                line.words.pop();
                line.tails.push(Tail::EqualTo(size.clone()));
                line.is_many = true;
                return;
            }
            _ => {
                let letter = ['X', 'Y', 'Z', 'W'][line.letters % 4];
                line.letters += 1;
                line.tails.push(Tail::Where(letter, size.clone()));
                Term::Symbol(letter.into())
            }
        };
        line.is_many = !matches!(shown, Term::Int(1));
        match rest {
            [Part::Text(noun), Part::Agreeing(agreeing), ..]
                if is_counting && !line.is_many && agrees_soon(rest) =>
            {
                let word = if let Agreeing::Words { one, .. } = agreeing { one } else { "" };
                line.words.push_str(english::article(&format!("{}{word}", noun.trim_start())));
            }
            _ => line.words.push_str(&format!("{sign}{}", self.amount(&shown))),
        }
    }

    fn say_tails(&mut self, line: &mut Line<'a>) {
        let mut has_where = false;
        let mut tails = std::mem::take(&mut line.tails);
        tails.sort_by_key(|tail| matches!(tail, Tail::Where(..)));
        for tail in tails {
            let words = match tail {
                Tail::ForEach(list) => format!(" {}", self.for_each(&list)),
                Tail::Plus(factor, list) => {
                    format!(", plus {} {}", self.amount(&factor), self.for_each(&list))
                }
                Tail::EqualTo(value) => format!(" equal to {}", self.amount(&value)),
                Tail::Where(letter, value) => {
                    let lead =
                        if std::mem::replace(&mut has_where, true) { " and" } else { ", where" };
                    format!("{lead} {letter} is {}", self.amount(&value))
                }
            };
            line.words.push_str(&words);
        }
    }
}

/// After a number it is a noun that agrees, and after a thing a verb.
fn agree(line: &mut Line, agreeing: Agreeing, would: bool) {
    let would = would && !line.after_number;
    if would {
        let verb = line.words.rfind(' ').map_or(0, |space| space + 1);
        line.words.insert_str(verb, "would ");
    }
    line.words.push_str(match agreeing {
        Agreeing::Words { many: "are", .. } if would => "be",
        Agreeing::Words { many, .. } if would || line.is_many => many,
        Agreeing::Words { one, .. } => one,
        Agreeing::Ending(ending) if !would && line.is_many == line.after_number => ending,
        Agreeing::Ending(_) => "",
    });
}
