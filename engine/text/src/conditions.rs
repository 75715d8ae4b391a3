//! Saying a test as a clause: `you have less than 10 health`.

use onplay_language::builtins::BuiltinField;
use onplay_language::kinds::Kinds;
use onplay_language::tree::Comparison::{self, *};

use crate::english;
use crate::noun::{Count, Noun, Side};
use crate::places::is_coordinate;
use crate::term::Property::{self, Builtin};
use crate::term::{Class, Core, Id, Named, Term};
use crate::things::Case;
use crate::writer::Writer;

/// The comparison that is true when this one has the outcome `holds`.
pub fn outcome(comparison: Comparison, holds: bool) -> Comparison {
    match comparison {
        _ if holds => comparison,
        Equal => NotEqual,
        NotEqual => Equal,
        Less => AtLeast,
        AtMost => Greater,
        Greater => AtMost,
        AtLeast => Less,
    }
}

fn bounded(comparison: Comparison, number: &str, less: &str) -> String {
    match (comparison, number) {
        (Equal, "0") => "no".into(),
        (Equal, _) => format!("exactly {number}"),
        (NotEqual | Greater, "0") => "any".into(),
        (NotEqual, _) => format!("other than {number}"),
        (Less, _) => format!("{less} than {number}"),
        (AtMost, _) => format!("{number} or {less}"),
        (Greater, _) => format!("more than {number}"),
        (AtLeast, _) => format!("{number} or more"),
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
                format!("{} {}", writer.is(thing, holds), writer.property_name(*property))
            }
            Term::If(choice) => {
                let then = writer.condition(&choice.then, holds);
                let test = writer.condition(&choice.test, true);
                let otherwise = writer.condition(&choice.otherwise, holds);
                format!("{then} (if {test}; otherwise {otherwise})")
            }
            Term::Bool(flag) => {
                (if *flag == holds { "anything happens" } else { "the impossible happens" }).into()
            }
            other => format!(
                "{} {}",
                writer.amount(other),
                if holds { "holds" } else { "does not hold" }
            ),
        })
    }

    /// Tests that must all hold, or of which one must.
    fn connected(&mut self, tests: &[Term<'a>], needs_all: bool, holds: bool) -> String {
        let said = tests.iter().map(|test| match (test, needs_all) {
            (Term::All(_), false) | (Term::Either(_), true) => {
                format!("({})", self.condition(test, holds))
            }
            _ => self.condition(test, holds),
        });
        let said: Vec<String> = said.filter(|words| !words.is_empty()).collect();
        said.join(if needs_all == holds { " and " } else { " or " })
    }

    pub fn is(&mut self, thing: &Term<'a>, holds: bool) -> String {
        let is = self.say(thing, Case::Subject).verb("is", "are");
        if holds { is } else { format!("{is} not") }
    }

    fn one_of_them(&self, noun: Noun) -> String {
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
            (Some(clause), _) => format!("it is not true that {clause}"),
            (None, Some(meaning)) if named.text.is_some() => self.condition(meaning, holds),
            _ => self.predicate(&it, named.defined.name(self.catalog), holds),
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

    /// `5 or more attack`.
    pub fn compared(
        &mut self,
        comparison: Comparison,
        property: Property,
        limit: &Term<'a>,
    ) -> String {
        let limit = bounded(comparison, &self.amount(limit), "less");
        let is_one = limit.split(' ').next_back() == Some("1");
        format!("{limit} {}", self.unit(property).get(!is_one))
    }

    fn existence(&mut self, comparison: Comparison, list: &Term<'a>, number: &str) -> String {
        let mut noun = self.noun(list);
        let is_yours = noun.side == Some(Side::Ally) && !noun.is_opaque;
        if is_yours && !self.shows_zones(&noun) {
            noun.side = None;
        }
        let quantity = bounded(comparison, number, "fewer");
        let (is_many, things) = match quantity.as_str() {
            "any" | "1 or more" if noun.is_opaque && noun.is_many() => {
                (true, format!("any of {}", self.noun_phrase(&noun)))
            }
            "any" | "1 or more" => (false, self.one_of_them(noun)),
            "exactly 1" => (false, format!("{quantity} {}", self.bare(&noun, false))),
            "no" if noun.is_opaque => (true, format!("none of {}", self.noun_phrase(&noun))),
            _ if noun.is_opaque => (true, format!("{quantity} of {}", self.noun_phrase(&noun))),
            _ => (true, format!("{quantity} {}", self.bare(&noun, true))),
        };
        let there = if is_many { "there are" } else { "there is" };
        format!(
            "{} {}",
            if is_yours { "you have" } else { there },
            things.trim_start_matches("among ")
        )
    }

    fn comparison(&mut self, comparison: Comparison, a: &Term<'a>, b: &Term<'a>) -> String {
        let is_equal = comparison == Equal;
        let other = match self.unaliased(b) {
            Term::Text("") => Term::None,
            other => other,
        };
        match (a, &other) {
            (Term::Count(list), _)
                if let Term::Property(holder, var @ Property::Cell(_), _) = &**list
                    && b.is_numeral() =>
            {
                let has = self.say(holder, Case::Subject).verb("has", "have");
                let quantity = bounded(comparison, &self.amount(b), "fewer");
                let is_one = quantity.ends_with(" 1");
                return format!("{has} {quantity} {}", self.unit(*var).get(!is_one));
            }
            (Term::Count(list), _) if b.is_numeral() => {
                let number = self.amount(b);
                return self.existence(comparison, list, &number);
            }
            (Term::Property(slot, Builtin(BuiltinField::Card), _), Term::None)
                if let Some(facing) = slot.holder_of(BuiltinField::Opposite) =>
            {
                let card = self.slotted_noun().map_or("card".into(), |noun| noun.one);
                let card =
                    if is_equal { format!("no {card}") } else { english::with_article(&card) };
                return format!("there is {card} opposite {}", self.amount(facing));
            }
            (Term::Property(thing, property, _), _)
                if b.is_numeral()
                    && *property != Builtin(BuiltinField::Position)
                    && !is_coordinate(*property)
                    && !thing.is(Core::Game) =>
            {
                let has = self.say(thing, Case::Subject).verb("has", "have");
                return format!("{has} {}", self.compared(comparison, *property, b));
            }
            (Term::Property(thing, property, _), Term::None) => {
                let has = self.say(thing, Case::Subject).verb("has", "have");
                let name = self.property_name(*property);
                return if is_equal {
                    format!("{has} no {name}")
                } else {
                    format!("{has} {}", english::with_article(&name))
                };
            }
            (Term::Property(thing, Builtin(BuiltinField::Owner), _), Term::Core(Core::Owner)) => {
                return format!("{} yours", self.is(thing, is_equal));
            }
            (Term::Property(thing, Builtin(BuiltinField::Zone), _), Term::Id(Id::Zone(zone))) => {
                if self.is_stack(*zone) {
                    return format!(
                        "{} on the {}",
                        self.is(thing, is_equal),
                        self.zone_name(*zone)
                    );
                }
                let zone = english::with_article(&self.zone_name(*zone));
                return format!("{} in {zone}", self.is(thing, is_equal));
            }
            (
                Term::Property(thing, Builtin(BuiltinField::Id | BuiltinField::Type), _),
                Term::Id(id),
            ) if let Some(class) = id.as_class() => {
                return self.condition(&Term::Is(thing.clone(), class), is_equal);
            }
            (_, Term::None) if a.is_thing() => {
                let there = if is_equal { "does not exist" } else { "exists" };
                return format!("{} {there}", self.say(a, Case::Subject).words);
            }
            (Term::Turn, _) if b.is_numeral() => {
                let (ahead, after) = match comparison {
                    Equal => ("", ""),
                    NotEqual => ("not", ""),
                    Less => ("before", ""),
                    AtMost => ("", "or earlier"),
                    Greater => ("after", ""),
                    AtLeast => ("", "or later"),
                };
                return english::spaced(["it is", ahead, "turn", &self.amount(b), after]);
            }
            (_, Term::Bool(flag)) => return self.condition(a, *flag == is_equal),
            (Term::Core(Core::Active), Term::Core(Core::Owner)) => {
                return format!("it is {}your turn", if is_equal { "" } else { "not " });
            }
            (Term::Core(Core::Acting), Term::Core(Core::Owner)) => {
                return format!(
                    "you {}have the right to act",
                    if is_equal { "" } else { "do not " }
                );
            }
            _ => {}
        }
        let relation = match comparison {
            Equal => "",
            NotEqual => "not",
            Less => "less than",
            AtMost => "at most",
            Greater => "more than",
            AtLeast => "at least",
        };
        let is = if a.is_thing() { self.is(a, true) } else { format!("{} is", self.amount(a)) };
        let object = match b {
            Term::Id(Id::Zone(zone)) => format!("the {}", self.zone_name(*zone)),
            Term::Text(word) => english::words(word),
            _ => self.amount(b),
        };
        english::spaced([&is, relation, &object])
    }
}
