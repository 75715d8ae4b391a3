//! Saying numbers, and any other value.

use super::english;
use super::fill::Blanks;
use super::term::{Sort, Term};
use super::things::Case;
use super::writer::Writer;
use crate::expr::Operator;
use crate::number;

/// `base + factor * count(list)`.
pub struct PerItem<'t, 'a> {
    pub base: Option<&'t Term<'a>>,
    pub factor: Term<'a>,
    pub list: &'t Term<'a>,
}

pub fn is_constant(term: &Term) -> bool {
    matches!(term, Term::Int(_) | Term::Decimal(_) | Term::Symbol(_))
}

pub fn per_item<'t, 'a>(term: &'t Term<'a>) -> Option<PerItem<'t, 'a>> {
    let counted = |term: &'t Term<'a>| match term {
        Term::Call(name, args) if name == "count" => args.first(),
        _ => None,
    };
    let product = |term: &'t Term<'a>| match term {
        Term::Binary(Operator::Multiply, factor, count) if is_constant(factor) => {
            Some(((**factor).clone(), counted(count)?))
        }
        _ => Some((Term::Int(1), counted(term)?)),
    };
    let (base, rest) = match term {
        Term::Binary(Operator::Add, a, b) if is_constant(a) => (Some(&**a), &**b),
        Term::Binary(Operator::Add, a, b) if is_constant(b) => (Some(&**b), &**a),
        _ => (None, term),
    };
    product(rest).map(|(factor, list)| PerItem { base, factor, list })
}

pub fn percent(decimal: i64) -> String {
    format!("{}%", number::format_decimal(decimal.saturating_mul(100)))
}

impl<'a> Writer<'a> {
    pub fn amount(&mut self, term: &Term<'a>) -> String {
        self.nested(|writer| match term {
            Term::None => "nothing".into(),
            Term::Int(1_000_000_000_000) => "all".into(),
            Term::Int(number) => number.to_string(),
            Term::Decimal(decimal) => number::format_decimal(*decimal),
            Term::Bool(flag) => flag.to_string(),
            Term::Symbol(words) | Term::Much(words) | Term::Outcome(words) => words.clone(),
            Term::Words(words) | Term::Text(words) => words.clone(),
            Term::Pile(seat, zone) => {
                let whose = match writer.catalog.zones.get(zone) {
                    Some(def) if def.shared => "the".into(),
                    _ => english::possessive(&writer.say_first(seat, Case::Object).words),
                };
                format!("{whose} {}", writer.zone_name(zone))
            }
            Term::Id(sort, id) => writer.id(*sort, id),
            Term::Name(name) if name == "turn" => "the number of the turn".into(),
            Term::Name(name) if name == "stacks" => "its stacks".into(),
            thing if writer.is_thing(thing) => writer.say(thing, Case::Object).words,
            Term::Name(name) => english::words(name),
            Term::Field(of, field) => {
                let whose = english::possessive(&writer.say(of, Case::Object).words);
                format!("{whose} {}", writer.attribute_name(field))
            }
            Term::Defined(defined) => {
                let passes = |test: super::forms::Test| defined.scope.passes(test);
                match (
                    defined.text.and_then(|text| writer.form(text, &[], passes)),
                    &defined.meaning,
                ) {
                    (Some(form), _) => writer.fill(&form.parts, &mut Blanks::new(&defined.scope)),
                    (_, Some(meaning)) if defined.text.is_some() => writer.amount(meaning),
                    _ => english::the(defined.id),
                }
            }
            Term::Call(name, args) => writer.function(name, args),
            Term::Negate(inner) if is_constant(inner) => format!("-{}", writer.amount(inner)),
            Term::Negate(inner) => format!("minus {}", writer.operand(inner)),
            Term::If(test, then, otherwise) => {
                let (then, test) = (writer.amount(then), writer.condition(test, true));
                format!("{then} if {test}, or else {}", writer.amount(otherwise))
            }
            Term::Binary(operator, a, b) => writer
                .arithmetic(*operator, a, b)
                .unwrap_or_else(|| format!("whether {}", writer.condition(term, true))),
            test => format!("whether {}", writer.condition(test, true)),
        })
    }

    fn id(&mut self, sort: Sort, id: &crate::pack::Name) -> String {
        match sort {
            Sort::Card => self.card_name(id),
            Sort::Attribute => self.attribute_name(id),
            Sort::Status => self.status_name(id),
            Sort::Zone => self.zone_name(id),
            Sort::Ability => self.quoted_ability(id),
            Sort::Trigger | Sort::Word => english::words(id),
        }
    }

    /// A part of a product, in brackets if it is a sum.
    fn operand(&mut self, term: &Term<'a>) -> String {
        let words = self.amount(term);
        match term {
            Term::Binary(Operator::Add | Operator::Subtract, ..) | Term::If(..) => {
                format!("({words})")
            }
            _ => words,
        }
    }

    fn arithmetic(&mut self, operator: Operator, a: &Term<'a>, b: &Term<'a>) -> Option<String> {
        use Operator::*;
        Some(match (operator, a, b) {
            (Add, ..) => format!("{} plus {}", self.amount(a), self.amount(b)),
            (Subtract, ..) => format!("{} minus {}", self.amount(a), self.operand(b)),
            (Multiply, Term::Int(2), _) => format!("twice {}", self.operand(b)),
            (Multiply, Term::Decimal(share), _) => {
                format!("{} of {}", percent(*share), self.operand(b))
            }
            (Multiply, ..) => format!("{} times {}", self.operand(a), self.operand(b)),
            (Divide | FloorDivide, Term::Binary(..), Term::Int(2)) => {
                format!("half of ({})", self.amount(a))
            }
            (Divide | FloorDivide, _, Term::Int(2)) => format!("half {}", self.operand(a)),
            (Divide | FloorDivide, ..) => {
                format!("{} divided by {}", self.operand(a), self.operand(b))
            }
            (Remainder, ..) => {
                format!("the remainder of {} divided by {}", self.operand(a), self.operand(b))
            }
            _ => return None,
        })
    }

    /// What is measured of each element of a list: `attack`.
    pub fn measure(&mut self, each: usize, value: &Term<'a>) -> String {
        match value {
            Term::Field(of, field) if of.is_same(&Term::Ref(each)) => self.attribute_name(field),
            other => {
                let words = self.amount(other);
                match words.strip_prefix("the ") {
                    Some(rest) => rest.to_owned(),
                    None => format!("value of {words}"),
                }
            }
        }
    }

    fn function(&mut self, name: &str, args: &[Term<'a>]) -> String {
        match (name, args) {
            ("count", [list]) => {
                let noun = self.noun(list);
                format!("the number of {}", self.bare(&noun, true))
            }
            ("sum" | "max" | "min", [list, Term::Ref(each), value]) => {
                let (kind, of) = match name {
                    "sum" => ("total", "of"),
                    "max" => ("highest", "among"),
                    _ => ("lowest", "among"),
                };
                let measure = self.measure(*each, value);
                match self.say(list, Case::Object).words {
                    list if list == "them" => format!("their {kind} {measure}"),
                    list => format!("the {kind} {measure} {of} {list}"),
                }
            }
            ("max" | "min", [a, b]) => {
                let (value, bound) = if is_constant(a) { (b, a) } else { (a, b) };
                let kind = if name == "max" { "least" } else { "most" };
                format!("{} (at {kind} {})", self.amount(value), self.amount(bound))
            }
            ("abs", [Term::Binary(Operator::Subtract, a, b)]) => {
                format!("the difference between {} and {}", self.amount(a), self.amount(b))
            }
            ("abs", [value]) => format!("the size of {}", self.operand(value)),
            ("random", [low, high]) => {
                format!("a random number from {} to {}", self.amount(low), self.amount(high))
            }
            ("room", [seat, zone]) => {
                let whose = english::possessive(&self.say(seat, Case::Object).words);
                let zone = self.zone_name(&zone.word().unwrap_or_default());
                format!("the number of free places in {whose} {zone}")
            }
            _ => {
                let args: Vec<String> = args.iter().map(|arg| self.amount(arg)).collect();
                format!("the {} of {}", english::words(name), english::list(&args, "and"))
            }
        }
    }

    /// `for each friendly wolf`.
    pub fn for_each(&mut self, list: &Term<'a>) -> String {
        let noun = self.noun(list);
        match &noun.proper {
            Some(proper) if noun.is_opaque || noun.count == super::noun::Count::Those => {
                format!("for each of {proper}")
            }
            _ => format!("for each {}", self.bare(&noun, false)),
        }
    }
}
