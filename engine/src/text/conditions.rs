//! Saying a test as a clause: `you have less than 10 health`.

use super::amounts::is_constant;
use super::english::{self, Pair};
use super::fill::Blanks;
use super::noun::{Count, Noun, SEAT, Side};
use super::term::{Defined, Term};
use super::things::Case;
use super::writer::Writer;
use crate::expr::Operator::{self, *};

/// The comparison that is true when `operator` has the outcome `holds`.
fn outcome(operator: Operator, holds: bool) -> Option<Operator> {
    let pairs = [(Equal, NotEqual), (Less, AtLeast), (Greater, AtMost)];
    let mut both_ways = pairs.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
    let (same, opposite) = both_ways.find(|(own, _)| *own == operator)?;
    Some(if holds { same } else { opposite })
}

fn bounded(operator: Operator, number: &str, less: &str) -> String {
    match (operator, number) {
        (Equal, "0") => "no".into(),
        (Equal, _) => format!("exactly {number}"),
        (NotEqual | Greater, "0") => "any".into(),
        (NotEqual, _) => format!("other than {number}"),
        (Less, _) => format!("{less} than {number}"),
        (AtMost, _) => format!("{number} or {less}"),
        (Greater, _) => format!("more than {number}"),
        _ => format!("{number} or more"),
    }
}

impl<'a> Writer<'a> {
    /// Says that `test` holds, or that it does not.
    pub fn condition(&mut self, test: &Term<'a>, holds: bool) -> String {
        self.nested(|writer| match test {
            Term::Not(inner) => writer.condition(inner, !holds),
            Term::Binary(operator @ (And | Or), a, b) => {
                let word = if (*operator == And) == holds { "and" } else { "or" };
                let [a, b] = [a, b].map(|part| match &**part {
                    Term::Binary(inner @ (And | Or), ..) if inner != operator => {
                        format!("({})", writer.condition(part, holds))
                    }
                    _ => writer.condition(part, holds),
                });
                let parts: Vec<_> = [a, b].into_iter().filter(|part| !part.is_empty()).collect();
                english::list(&parts, word)
            }
            Term::Defined(defined) => writer.defined_condition(defined, holds),
            Term::Is(thing, name) => {
                let class = match name.as_str() {
                    "seat" => writer.head(&Noun::of(SEAT)),
                    "card" | "slot" | "definition" => Pair::noun(name),
                    _ => writer.class_name(name).0,
                };
                let is_many = writer.peek(thing).is_many();
                let class = if is_many { class.many } else { english::with_article(&class.one) };
                format!("{} {class}", writer.is(thing, holds))
            }
            Term::Has(thing, status) => {
                let subject = writer.say(thing, Case::Subject);
                let has = if holds {
                    subject.verb("has", "have")
                } else {
                    subject.verb("has no", "have no")
                };
                format!("{has} {}", writer.status_name(status))
            }
            Term::Binary(In, thing, list) => {
                let (is, noun) = (writer.is(thing, holds), writer.noun(list));
                if noun.is_bare() && writer.shows_zones(&noun) && noun.count == Count::All {
                    return format!("{is} in {}", writer.place(&noun));
                }
                format!("{is} {}", writer.one_of_them(noun))
            }
            Term::Binary(operator, a, b) if outcome(*operator, holds).is_some() => {
                writer.comparison(outcome(*operator, holds).unwrap_or(Equal), a, b)
            }
            Term::Call(name, args) if args.len() == 1 => match name.as_str() {
                "any" => writer.existence(if holds { Greater } else { Equal }, &args[0], "0"),
                "in_play" => format!("{} in play", writer.is(&args[0], holds)),
                "left_play" => format!("{} in play", writer.is(&args[0], !holds)),
                _ => writer.predicate(&args[0], name, holds),
            },
            Term::Field(thing, field) => {
                format!("{} {}", writer.is(thing, holds), writer.attribute_name(field))
            }
            Term::If(test, then, otherwise) => {
                let (then, test) = (writer.condition(then, holds), writer.condition(test, true));
                format!("{then} (if {test}; otherwise {})", writer.condition(otherwise, holds))
            }
            Term::Bool(flag) => {
                (if *flag == holds { "anything happens" } else { "the impossible happens" }).into()
            }
            Term::Binary(..) => "the numbers allow".into(),
            other => format!(
                "{} {}",
                writer.amount(other),
                if holds { "holds" } else { "does not hold" }
            ),
        })
    }

    fn is(&mut self, thing: &Term<'a>, holds: bool) -> String {
        let is = self.say(thing, Case::Subject).verb("is", "are");
        if holds { is } else { format!("{is} not") }
    }

    fn one_of_them(&self, noun: Noun) -> String {
        if noun.count == Count::All && !noun.is_opaque {
            return self.phrase(&Noun { count: Count::One, proper: None, ..noun });
        }
        english::spaced([if noun.is_many() { "among" } else { "" }, &self.phrase(&noun)])
    }

    fn defined_condition(&mut self, defined: &Defined<'a>, holds: bool) -> String {
        let it = defined.scope.term("it");
        let part = |writer: &mut Self, roles: &[&str]| {
            let form = writer.form(defined.text?, roles, |test| defined.scope.passes(test))?;
            Some(writer.fill_clause(&form.parts, &mut Blanks::new(&defined.scope)))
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
        match (part(self, &[]), &defined.meaning) {
            (Some(clause), _) if clause.is_empty() => clause,
            (Some(clause), _) => format!("it is not true that {clause}"),
            (None, Some(meaning)) if defined.text.is_some() => self.condition(meaning, holds),
            _ => self.predicate(&it, defined.id, holds),
        }
    }

    /// Reads an id such as `is_odd` or `can_attack` as what is said of a thing.
    fn predicate(&mut self, thing: &Term<'a>, id: &str, holds: bool) -> String {
        let words = english::words(id);
        match words.split_once(' ').unwrap_or(("", &words)) {
            ("can", rest) => {
                let can = if holds { "can" } else { "cannot" };
                format!("{} {rest}", self.say(thing, Case::Subject).verb(can, can))
            }
            ("has", rest) => {
                let has = self.say(thing, Case::Subject).verb("has", "have");
                english::spaced([has.as_str(), if holds { "" } else { "no" }, rest])
            }
            ("is", rest) => format!("{} {rest}", self.is(thing, holds)),
            _ => format!("{} {words}", self.is(thing, holds)),
        }
    }

    /// `5 or more attack`; none unless `limit` is a constant.
    pub fn compared(
        &mut self,
        operator: Operator,
        field: &str,
        limit: &Term<'a>,
        holds: bool,
    ) -> Option<String> {
        let operator = outcome(operator, holds).filter(|_| is_constant(limit))?;
        let limit = bounded(operator, &self.amount(limit), "less");
        Some(format!("{limit} {}", self.attribute_name(field)))
    }

    fn existence(&mut self, operator: Operator, list: &Term<'a>, number: &str) -> String {
        let mut noun = self.noun(list);
        let is_yours = noun.side == Some(Side::Ally) && !noun.is_opaque;
        if is_yours && !self.shows_zones(&noun) {
            noun.side = None;
        }
        let quantity = bounded(operator, number, "fewer");
        let (is_many, things) = match quantity.as_str() {
            "any" | "1 or more" => (false, self.one_of_them(noun)),
            "exactly 1" => (false, format!("{quantity} {}", self.bare(&noun, false))),
            "no" if noun.is_opaque => (true, format!("none of {}", self.phrase(&noun))),
            _ => (true, format!("{quantity} {}", self.bare(&noun, true))),
        };
        let there = if is_many { "there are" } else { "there is" };
        format!(
            "{} {}",
            if is_yours { "you have" } else { there },
            things.trim_start_matches("among ")
        )
    }

    fn comparison(&mut self, operator: Operator, a: &Term<'a>, b: &Term<'a>) -> String {
        let is_equal = operator == Equal;
        let other = self.plain(b);
        match (a, &other) {
            (Term::Call(name, args), _) if name == "count" && args.len() == 1 && is_constant(b) => {
                let number = self.amount(b);
                return self.existence(operator, &args[0], &number);
            }
            (Term::Field(thing, field), _) if is_constant(b) && field != "position" => {
                let has = self.say(thing, Case::Subject).verb("has", "have");
                return format!(
                    "{has} {}",
                    self.compared(operator, field, b, true).unwrap_or_default()
                );
            }
            (Term::Field(thing, field), Term::None) => {
                let has = self.say(thing, Case::Subject).verb("has", "have");
                let name = self.attribute_name(field);
                return if is_equal {
                    format!("{has} no {name}")
                } else {
                    format!("{has} {}", english::with_article(&name))
                };
            }
            (Term::Field(thing, field), _) if field == "owner" && other.is("owner") => {
                return format!("{} yours", self.is(thing, is_equal));
            }
            (Term::Field(thing, field), Term::Name(name) | Term::Text(name)) => {
                match field.as_str() {
                    "zone" => {
                        let zone = english::with_article(&self.zone_name(name));
                        return format!("{} in {zone}", self.is(thing, is_equal));
                    }
                    "id" | "type" => {
                        return self.condition(&Term::Is(thing.clone(), name.clone()), is_equal);
                    }
                    _ => {}
                }
            }
            (_, Term::None) if self.is_thing(a) => {
                let there = if is_equal { "does not exist" } else { "exists" };
                return format!("{} {there}", self.say(a, Case::Subject).words);
            }
            (_, Term::Bool(flag)) => return self.condition(a, *flag == is_equal),
            _ if a.is("active") && other.is("owner") => {
                return format!("it is {}your turn", if is_equal { "" } else { "not " });
            }
            _ => {}
        }
        let relation = match operator {
            Equal => "",
            NotEqual => "not",
            Less => "less than",
            AtMost => "at most",
            Greater => "more than",
            _ => "at least",
        };
        let is = if self.is_thing(a) { self.is(a, true) } else { format!("{} is", self.amount(a)) };
        let object = match b {
            Term::Name(zone) | Term::Text(zone) if self.catalog.zones.get(zone).is_some() => {
                format!("the {}", self.zone_name(zone))
            }
            Term::Text(word) => english::words(word),
            _ => self.amount(b),
        };
        english::spaced([&is, relation, &object])
    }
}
