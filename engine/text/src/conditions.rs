//! Saying a test as a clause: `it is not a wolf`.

use onplay_language::kinds::Kinds;

use crate::comparisons::outcome;
use crate::english;
use crate::noun::{Count, Noun};
use crate::rough::Flaw;
use crate::term::{Class, Named, Term, UNTOLD, UNTOLD_THING};
use crate::things::Case;
use crate::writer::Writer;

/// Whether it turns on a private var.
fn is_untold(test: &Term) -> bool {
    match test {
        Term::Described(words) => words == UNTOLD,
        Term::Noun(noun) => noun.proper.as_deref() == Some(UNTOLD_THING),
        Term::Compare(_, a, b) => [a, b].iter().any(|side| !side.is_test() && is_untold(side)),
        _ => false,
    }
}

impl<'a> Writer<'a> {
    /// Says that `test` holds, or that it does not.
    pub fn condition(&mut self, test: &Term<'a>, holds: bool) -> String {
        self.nested(|writer| match test {
            Term::Not(inner) => writer.condition(inner, !holds),
            Term::All(tests) => writer.connected(tests, true, holds),
            Term::Either(tests) => writer.connected(tests, false, holds),
            Term::Named(named) => writer.named_condition(named, holds),
            _ if is_untold(test) => "a certain condition is met".into(),
            _ if let Some(clause) = writer.place_condition(test, holds) => clause,
            Term::Answer(question) => writer.answer_condition(*question, holds),
            Term::Sees(seat, card) => {
                let seat = writer.say(seat, Case::Subject).words;
                format!(
                    "{seat} {} see {}",
                    if holds { "can" } else { "cannot" },
                    writer.amount(card)
                )
            }
            Term::Is(thing, class) => {
                let class = match class {
                    Class::Kind(Kinds::SEAT) => writer.head(&Noun::of(Kinds::SEAT)),
                    other => writer.class_name(*other),
                };
                let is_many = writer.peek(thing).is_many();
                let class = if is_many { class.many } else { english::with_article(&class.one) };
                format!("{} {class}", writer.is(thing, holds))
            }
            Term::Has(thing, status)
                if let name = writer.amount(status)
                    && english::is_participle(&name) =>
            {
                format!("{} {name}", writer.is(thing, holds))
            }
            Term::Has(thing, status) => {
                let subject = writer.say(thing, Case::Subject);
                let has = if holds {
                    subject.verb("has", "have")
                } else {
                    subject.verb("has no", "have no")
                };
                format!("{has} {}", writer.amount(status))
            }
            Term::In(thing, list) => {
                let is = writer.is(thing, holds);
                let noun = writer.noun(list);
                if noun.is_bare() && writer.shows_zones(&noun) && noun.count == Count::All {
                    return format!("{is} {}", writer.in_location(&noun));
                }
                format!("{is} {}", writer.one_of_them(noun))
            }
            Term::Compare(comparison, a, b) => writer.comparison(outcome(*comparison, holds), a, b),
            Term::Predicate(thing, id) => writer.predicate(thing, id, holds),
            Term::Property(thing, property, _) => {
                writer.said_of(thing, &writer.property_name(*property), holds)
            }
            Term::If(choice) => {
                let then = writer.condition(&choice.then, holds);
                let test = writer.condition(&choice.test, true);
                let otherwise = writer.condition(&choice.otherwise, holds);
                writer.rough(Flaw::Test, format!("{then} (if {test}; otherwise {otherwise})"))
            }
            Term::Bool(flag) => {
                (if *flag == holds { "anything happens" } else { "the impossible happens" }).into()
            }
            other => {
                let words = format!(
                    "{} {}",
                    writer.amount(other),
                    if holds { "holds" } else { "does not hold" }
                );
                writer.rough(Flaw::Test, words)
            }
        })
    }

    /// Tests that must all hold, or of which one must.
    fn connected(&mut self, tests: &[Term<'a>], needs_all: bool, holds: bool) -> String {
        let said = tests.iter().map(|test| match (test, needs_all) {
            (Term::All(_), false) | (Term::Either(_), true) => {
                let words = format!("({})", self.condition(test, holds));
                self.rough(Flaw::Test, words)
            }
            _ => self.condition(test, holds),
        });
        let said: Vec<String> = said.filter(|words| !words.is_empty()).collect();
        english::list(&said, if needs_all == holds { "and" } else { "or" })
    }

    pub fn is(&mut self, thing: &Term<'a>, holds: bool) -> String {
        let is = self.say(thing, Case::Subject).verb("is", "are");
        if holds { is } else { format!("{is} not") }
    }

    pub fn one_of_them(&self, noun: Noun) -> String {
        if noun.count == Count::All && !noun.is_opaque {
            return self.noun_phrase(&Noun { count: Count::One, proper: None, ..noun });
        }
        english::spaced([if noun.is_many() { "among" } else { "" }, &self.noun_phrase(&noun)])
    }

    fn named_condition(&mut self, named: &Named<'a>, holds: bool) -> String {
        let it = named.blanks.term("it");
        let part = |writer: &mut Self, wanted: &[&str]| {
            let form = writer.form_for(named.text?, wanted, &named.blanks)?;
            Some(writer.fill_clause(&form.parts, &named.blanks))
        };
        if let Some(clause) = part(self, if holds { &[] } else { &["not"] }) {
            return clause;
        }
        if let Some(adjective) = part(self, &["adjective"]) {
            return if adjective.is_empty() {
                adjective
            } else {
                format!("{} {adjective}", self.is(&it, holds))
            };
        }
        match (part(self, &[]), &named.meaning) {
            (Some(clause), _) if clause.is_empty() => clause,
            (Some(clause), _) => self.rough(Flaw::Test, format!("it is not true that {clause}")),
            (None, Some(meaning)) if named.text.is_some() => self.condition(meaning, holds),
            _ => self.predicate(&it, named.defined.name(self.catalog), holds),
        }
    }

    /// Reads an id such as `is_odd` or `can_attack` as what is said of a thing.
    fn predicate(&mut self, thing: &Term<'a>, id: &str, holds: bool) -> String {
        self.said_of(thing, &english::words(id), holds)
    }

    /// The same in words, which may start with their own verb.
    fn said_of(&mut self, thing: &Term<'a>, words: &str, holds: bool) -> String {
        let (first, rest) = words.split_once(' ').unwrap_or(("", words));
        let not = if holds { "" } else { "not" };
        let (one, many, not, rest) = match first {
            "can" if holds => ("can", "can", "", rest),
            "can" => ("cannot", "cannot", "", rest),
            "has" if holds || english::is_done(rest) => ("has", "have", not, rest),
            "has" => ("has", "have", "no", rest),
            "was" => ("was", "were", not, rest),
            "is" => ("is", "are", not, rest),
            _ => ("is", "are", not, words),
        };
        english::spaced([&self.say(thing, Case::Subject).verb(one, many), not, rest])
    }
}
