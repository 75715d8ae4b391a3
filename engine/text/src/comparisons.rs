//! Saying a comparison as a clause: `you have less than 10 health`.

use onplay_language::builtins::BuiltinField;
use onplay_language::kinds::Kinds;
use onplay_language::number::Math;
use onplay_language::schema::AttrKind;
use onplay_language::tree::Comparison::{self, *};

use crate::english;
use crate::noun::Side;
use crate::places::is_coordinate;
use crate::rough::Flaw;
use crate::term::Property::{self, Builtin};
use crate::term::{Core, Id, Term};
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
        (AtMost, "0") if less == "fewer" => "no".into(),
        (Less, "1") if less == "fewer" => "no".into(),
        (AtMost, "1") => "at most 1".into(),
        (Equal, _) => format!("exactly {number}"),
        (NotEqual | Greater, "0") => "any".into(),
        (NotEqual, _) => format!("other than {number}"),
        (Less, _) => format!("{less} than {number}"),
        (AtMost, _) => format!("{number} or {less}"),
        (Greater, _) => format!("more than {number}"),
        (AtLeast, _) => format!("{number} or more"),
    }
}

/// The words around a property that is compared with another thing's.
fn relation(comparison: Comparison) -> (&'static str, &'static str) {
    match comparison {
        Equal => ("the same", "as"),
        NotEqual => ("a different", "from"),
        Less => ("less", "than"),
        AtMost => ("no more", "than"),
        Greater => ("more", "than"),
        AtLeast => ("at least as much", "as"),
    }
}

/// How a thing measures up, in the words that follow its verb.
pub enum Measured {
    Has(String),
    Costs(String),
}

impl<'a> Writer<'a> {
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
            _ if quantity.ends_with(" 1") && !noun.is_opaque => {
                (false, format!("{quantity} {}", self.bare(&noun, false)))
            }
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

    /// A card is said to cost so much, rather than to have so much cost.
    fn is_price(&self, property: Property) -> bool {
        self.property_name(property) == "cost"
    }

    /// What is said of the thing whose property is compared: `has less attack than this unit`,
    /// `costs 2 or less`. None if there is no such way to say it.
    pub fn measured(
        &mut self,
        comparison: Comparison,
        a: &Term<'a>,
        b: &Term<'a>,
    ) -> Option<Measured> {
        if let (
            Term::Arithmetic(Math::Remainder, value, by),
            Term::Int(left @ 0..=1),
            Equal | NotEqual,
        ) = (a, b, comparison)
            && let (Term::Property(_, property, _), Term::Int(2)) = (&**value, &**by)
        {
            let parity = if (*left == 0) == (comparison == Equal) { "even" } else { "odd" };
            let article = if self.is_price(*property) { "an" } else { "" };
            let words = english::spaced([article, parity, &self.property_name(*property)]);
            return Some(Measured::Has(words));
        }
        let Term::Property(thing, property, ty) = a else { return None };
        if thing.is(Core::Game)
            || is_coordinate(*property)
            || *property == Builtin(BuiltinField::Position)
        {
            return None;
        }
        let name = self.property_name(*property);
        let is_price = self.is_price(*property);
        let said = match b {
            _ if b.is_numeral() && is_price => match (comparison, self.amount(b)) {
                (Equal, number) => Measured::Costs(number),
                (Greater, number) => Measured::Costs(format!("more than {number}")),
                (NotEqual, number) => Measured::Costs(format!("anything but {number}")),
                (_, number) => Measured::Costs(bounded(comparison, &number, "less")),
            },
            _ if b.is_numeral() => Measured::Has(self.compared(comparison, *property, b)),
            Term::Property(other, own, _)
                if own == property && (!ty.is_entity() || *own == Builtin(BuiltinField::Id)) =>
            {
                let (ahead, link) = relation(comparison);
                let other = self.apart_from(thing, other);
                match comparison {
                    Less | Greater | AtLeast | AtMost if is_price => {
                        Measured::Costs(format!("{ahead} {link} {other}"))
                    }
                    _ => Measured::Has(format!("{ahead} {name} {link} {other}")),
                }
            }
            Term::Property(other, own, _) if other.is_same(thing) && ty.is_number() => {
                match (self.is_maximum_of(*own, *property), comparison) {
                    (true, Equal | AtLeast) => Measured::Has(format!("full {name}")),
                    (true, NotEqual | Less) => Measured::Has(format!("less than full {name}")),
                    (false, Less | Greater) if !is_price && !self.is_price(*own) => {
                        Measured::Has(format!(
                            "{} {name} than {}",
                            relation(comparison).0,
                            self.property_name(*own)
                        ))
                    }
                    _ => return None,
                }
            }
            _ => return None,
        };
        Some(said)
    }

    /// Says `other` as it reads straight after `first`.
    pub fn apart_from(&mut self, first: &Term<'a>, other: &Term<'a>) -> String {
        self.want_choices_in(other);
        let is_pronoun_taken = self.peek(first).kinds != Kinds::SEAT || self.is_in_noun;
        let (was_in_noun, latest) =
            (std::mem::replace(&mut self.is_in_noun, is_pronoun_taken), self.latest.clone());
        let words = self.say(other, Case::Object).words;
        (self.is_in_noun, self.latest) = (was_in_noun, latest);
        words
    }

    fn is_maximum_of(&self, maximum: Property, pool: Property) -> bool {
        matches!((maximum, pool), (Property::Cell(most), Property::Cell(pool))
if matches!(self.schema.attrs[most].kind, AttrKind::PoolMax(_)) && most.pool_value() == pool)
    }

    /// A comparison of the lengths of two lists.
    fn of_counts(&mut self, comparison: Comparison, a: &Term<'a>, b: &Term<'a>) -> String {
        let is_whole = match comparison {
            Equal | AtLeast => Some(true),
            NotEqual | Less => Some(false),
            _ => None,
        };
        let is_part_of_b = |writer: &mut Self, list: &Term<'a>| writer.read_alike(list, b);
        match (a, is_whole) {
            (_, Some(is_whole))
                if let Some((list, measure)) = a.as_distinct()
                    && is_part_of_b(self, list) =>
            {
                let noun = self.noun(list);
                let two = if is_whole { "no two" } else { "two" };
                format!(
                    "{two} {} have the same {}",
                    self.bare(&noun, true),
                    self.measure_name(measure)
                )
            }
            (Term::Where(list, item, test), Some(is_whole))
                if is_part_of_b(self, list)
                    && let Some(rest) =
                        self.relative_clause(*item, test, true).one.strip_prefix("that ") =>
            {
                let noun = self.noun(list);
                format!(
                    "{}every {} {rest}",
                    if is_whole { "" } else { "not " },
                    self.bare(&noun, false)
                )
            }
            _ => {
                let [a, b] = [a, b].map(|list| {
                    let noun = self.noun(list);
                    self.bare(&noun, true)
                });
                let (ahead, link) = match comparison {
                    Equal => ("as many", "as"),
                    NotEqual => ("more or fewer", "than"),
                    Less => ("fewer", "than"),
                    AtMost => ("no more", "than"),
                    Greater => ("more", "than"),
                    AtLeast => ("at least as many", "as"),
                };
                format!("there are {ahead} {a} {link} {b}")
            }
        }
    }

    pub fn comparison(&mut self, comparison: Comparison, a: &Term<'a>, b: &Term<'a>) -> String {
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
            (Term::Count(list), _)
                if let Term::Property(seat, Property::Pile(zone), _) = &**list
                    && b.is_numeral()
                    && self.is_in_noun
                    && self.is_item(seat) =>
            {
                let has = self.say(seat, Case::Subject).verb("has", "have");
                let quantity = bounded(comparison, &self.amount(b), "fewer");
                let cards = self.head(&self.zone_noun(*zone));
                return format!(
                    "{has} {quantity} {} in their {}",
                    cards.get(!quantity.ends_with(" 1")),
                    self.zone_name(*zone)
                );
            }
            (Term::Count(list), Term::Count(other))
                if ![list, other].iter().any(|list| self.peek(list).is_opaque) =>
            {
                return self.of_counts(comparison, list, other);
            }
            (Term::Arithmetic(Math::Remainder, value, by), Term::Int(left @ 0..=1))
                if matches!(comparison, Equal | NotEqual)
                    && by.is_numeral()
                    && (*left == 0 || matches!(**by, Term::Int(2))) =>
            {
                let is_multiple = (*left == 0) == is_equal;
                let sort = match (&**by, is_multiple) {
                    (Term::Int(2), true) => "even".into(),
                    (Term::Int(2), false) => "odd".into(),
                    _ => format!(
                        "{}a multiple of {}",
                        if is_multiple { "" } else { "not " },
                        self.amount(by)
                    ),
                };
                return format!("{} is {sort}", self.amount(value));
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
            (Term::Property(thing, ..), _)
                if self.aside(|writer| writer.measured(comparison, a, b).is_some()) =>
            {
                let subject = self.say(thing, Case::Subject);
                return match self.measured(comparison, a, b) {
                    Some(Measured::Costs(words)) => {
                        format!("{} {words}", subject.verb("costs", "cost"))
                    }
                    Some(Measured::Has(words)) => {
                        format!("{} {words}", subject.verb("has", "have"))
                    }
                    None => String::new(),
                };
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
        let words = english::spaced([&is, relation, &object]);
        let is_plain = |term: &Term| !matches!(term, Term::Count(_) | Term::Arithmetic(..));
        if is_plain(a) || is_plain(b) { words } else { self.rough(Flaw::Test, words) }
    }
}
