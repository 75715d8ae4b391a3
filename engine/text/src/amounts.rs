//! Saying numbers, and any other value.

use onplay_language::kinds::Kinds;
use onplay_language::number::{self, Math};

use crate::english;
use crate::live::Now;
use crate::noun::Count;
use crate::parts::Mention;
use crate::rough::Flaw;
use crate::term::{Measure, Named, Phrase, Summary, Term, UNTOLD_THING};
use crate::things::Case;
use crate::translation::{NOTE_OF_NOW, NOTE_OF_TOTAL};
use crate::writer::Writer;

/// The engine's own value `all`, from `primitives.yaml`.
pub const ALL: i64 = 1_000_000_000_000;

/// `base + factor * count(list)`.
pub struct Rate<'t, 'a> {
    pub base: Option<&'t Term<'a>>,
    pub factor: Term<'a>,
    pub list: &'t Term<'a>,
}

pub fn as_rate<'t, 'a>(term: &'t Term<'a>) -> Option<Rate<'t, 'a>> {
    let (base, product) = match term {
        Term::Arithmetic(Math::Add, a, b) if a.is_numeral() => (Some(&**a), &**b),
        Term::Arithmetic(Math::Add, a, b) if b.is_numeral() => (Some(&**b), &**a),
        _ => (None, term),
    };
    let (factor, count) = match product {
        Term::Arithmetic(Math::Multiply, factor, count) if factor.is_numeral() => {
            ((**factor).clone(), &**count)
        }
        _ => (Term::Int(1), product),
    };
    if let Term::Count(list) = count { Some(Rate { base, factor, list }) } else { None }
}

/// The words were chosen for a printed number's sign, so they cannot take one with the other.
pub fn as_it_is_now<'a>(printed: &Term<'a>, now: Option<Now>) -> Term<'a> {
    match (printed, now) {
        (Term::Int(0..ALL), Some(Now { number: now @ 0.., .. })) => Term::Int(now),
        _ => printed.clone(),
    }
}

pub fn percent(decimal: i64) -> String {
    format!("{}%", number::format_decimal(decimal.saturating_mul(100)))
}

/// Whether it would be misread as a part of a product.
pub fn needs_brackets(term: &Term) -> bool {
    matches!(term, Term::Arithmetic(Math::Add | Math::Subtract, ..) | Term::If(_))
}

/// Whether it is one simple sum or product, as printed cards have.
fn reads_plainly(math: Math, a: &Term, b: &Term) -> bool {
    let is_simple = |term: &Term| !matches!(term, Term::Arithmetic(..) | Term::If(_));
    match math {
        Math::Remainder | Math::Power | Math::DecimalPower | Math::BitAnd => false,
        Math::Min | Math::Max => a.is_numeral() || b.is_numeral(),
        Math::Listed => true,
        Math::Add | Math::Subtract => is_simple(a) && is_simple(b),
        _ => is_simple(a) && is_simple(b) && (a.is_numeral() || b.is_numeral()),
    }
}

impl<'a> Writer<'a> {
    pub fn amount(&mut self, term: &Term<'a>) -> String {
        use Term::*;
        self.nested(|writer| match term {
            None => "nothing".into(),
            Int(ALL) => "all".into(),
            Int(number) => number.to_string(),
            Decimal(decimal) => number::format_decimal(*decimal),
            Bool(flag) => flag.to_string(),
            Text(words) => (*words).into(),
            Placeholder(words) => (*words).into(),
            Words(words) | Described(words) | Mentioned(words) => words.clone(),
            Turn => "the turn number".into(),
            Unit(unit) => unit.many.clone(),
            Id(id) => writer.name_of(*id),
            Answer(question) => writer.answer_words(*question),
            Pile(slot, _) if writer.peek(slot).kinds == Kinds::SLOT => {
                writer.say_first(slot, Case::Object).words
            }
            Pile(seat, zone) => {
                let whose = if writer.schema.zones[*zone].is_shared {
                    "the".into()
                } else {
                    let seat = writer.say_first(seat, Case::Object).words;
                    english::possessive(if seat == UNTOLD_THING {
                        "a certain player"
                    } else {
                        &seat
                    })
                };
                format!("{whose} {}", writer.zone_name(*zone))
            }
            Noun(_) | Core(_) | Referent(_) | Anything(_) | Events(_) | Join(_) | Where(..)
            | Pick(..) | Each(..) | Range(..) | Slots(..) => writer.say(term, Case::Object).words,
            Property(..) | Phrase(_) | If(_) | Named(_) if term.is_thing() => {
                writer.say(term, Case::Object).words
            }
            Property(of, property, _) => writer.owned(of, &writer.property_name(*property)),
            Distance(a, b) => {
                format!("the distance from {} to {}", writer.amount(a), writer.amount(b))
            }
            Named(named) => writer.named_amount(named),
            Phrase(phrase) => writer.fill_phrase(phrase),
            Count(list) if let Some((list, measure)) = list.as_distinct() => {
                let kinds = english::plural(&writer.measure_name(measure));
                format!("the number of different {kinds} among {}", writer.among(list))
            }
            Count(list) => {
                let noun = writer.noun(list);
                format!("the number of {}", writer.bare(&noun, true))
            }
            Summary(summary) => writer.summary(summary),
            Negate(inner) if inner.is_numeral() => format!("-{}", writer.amount(inner)),
            Negate(inner) => {
                let words = format!("minus {}", writer.operand(inner));
                writer.rough(Flaw::Value, words)
            }
            Arithmetic(math, a, b) => {
                let words = writer.arithmetic(*math, a, b);
                if reads_plainly(*math, a, b) { words } else { writer.rough(Flaw::Value, words) }
            }
            If(choice) => {
                let then = writer.amount(&choice.then);
                let test = writer.condition(&choice.test, true);
                let words =
                    format!("{then} if {test}, or else {}", writer.amount(&choice.otherwise));
                writer.rough(Flaw::Value, words)
            }
            Not(_) | All(_) | Either(_) | Compare(..) | In(..) | Is(..) | Has(..) | Sees(..)
            | Predicate(..) => {
                let words = format!("whether {}", writer.condition(term, true));
                writer.rough(Flaw::Test, words)
            }
        })
    }

    /// The words for a number, given as it is printed and as it is shown.
    pub fn numeral(&self, words: String, numbers: [&Term; 2], has_minus: bool) -> String {
        let [Term::Int(printed @ ..ALL), Term::Int(now)] = numbers else { return words };
        let [printed, now] =
            [*printed, *now].map(|n| if has_minus { n.saturating_neg() } else { n });
        self.mention(words, Mention::Number { printed: Some(printed), now })
    }

    /// What follows the words for a number that is worked out, in a live text: ` (now 7)`.
    pub fn note_of(&self, now: Option<Now>, is_total: bool) -> String {
        let Some(Now { number: now, is_adjusted }) = now else { return String::new() };
        let mention = Mention::Number { printed: None, now };
        if self.generic.is_some() {
            return self.mention(
                if is_total || is_adjusted { NOTE_OF_TOTAL } else { NOTE_OF_NOW }.into(),
                mention,
            );
        }
        let number = self.mention(now.to_string(), mention);
        if is_total || is_adjusted {
            format!(" ({number} in all)")
        } else {
            format!(" (now {number})")
        }
    }

    fn named_amount(&mut self, named: &Named<'a>) -> String {
        let form = named.text.and_then(|text| self.form_for(text, &[], &named.blanks));
        match (form, &named.meaning) {
            (Some(form), _) => {
                let words = self.fill(&form.parts, &named.blanks);
                named.meaning.iter().for_each(|meaning| self.want_choices_in(meaning));
                words
            }
            (None, Some(meaning)) if named.text.is_some() => self.amount(meaning),
            _ => self.unworded_value(named),
        }
    }

    /// A value in Lua, or a long one, by its id.
    pub fn unworded_value(&mut self, named: &Named<'a>) -> String {
        self.rough(Flaw::Unworded("values"), english::the(named.defined.name(self.catalog)))
    }

    /// A list, as it reads after `among`.
    fn among(&mut self, list: &Term<'a>) -> String {
        let words = self.say(list, Case::Object).words;
        words.strip_prefix("all ").map_or_else(|| words.clone(), |rest| format!("the {rest}"))
    }

    pub fn fill_phrase(&mut self, phrase: &Phrase<'a>) -> String {
        let mut pieces = phrase.pattern.split("{}");
        let mut words = pieces.next().unwrap_or_default().to_owned();
        for (value, after) in phrase.values.iter().zip(pieces) {
            let value = self.amount(value);
            words += &match after.strip_prefix("'s") {
                Some(rest) => english::possessive(&value) + rest,
                None => value + after,
            };
        }
        words
    }

    /// A part of a product.
    fn operand(&mut self, term: &Term<'a>) -> String {
        let words = self.amount(term);
        if needs_brackets(term) { format!("({words})") } else { words }
    }

    fn arithmetic(&mut self, math: Math, a: &Term<'a>, b: &Term<'a>) -> String {
        match math {
            Math::Add => format!("{} plus {}", self.amount(a), self.amount(b)),
            Math::Subtract => format!("{} minus {}", self.amount(a), self.operand(b)),
            Math::Multiply | Math::MultiplyDecimals => match a {
                Term::Int(2) => format!("twice {}", self.operand(b)),
                Term::Decimal(share) => format!("{} of {}", percent(*share), self.operand(b)),
                _ => format!("{} times {}", self.operand(a), self.operand(b)),
            },
            Math::Divide | Math::FloorDivide => match (a, b) {
                (Term::Arithmetic(Math::Min | Math::Max, ..), Term::Int(2)) => {
                    format!("half {}", self.amount(a))
                }
                (Term::Arithmetic(..), Term::Int(2)) => format!("half of ({})", self.amount(a)),
                (_, Term::Int(2)) => format!("half {}", self.operand(a)),
                _ => format!("{} divided by {}", self.operand(a), self.operand(b)),
            },
            Math::Power | Math::DecimalPower => {
                let [base, power] = [a, b].map(|term| match term {
                    Term::Arithmetic(..) | Term::Negate(_) | Term::If(_) => {
                        format!("({})", self.amount(term))
                    }
                    _ => self.amount(term),
                });
                match b {
                    Term::Int(2) => format!("the square of {base}"),
                    _ => format!("{base} to the power of {power}"),
                }
            }
            Math::Listed => self.amount(a),
            Math::Remainder => {
                format!("the remainder of {} divided by {}", self.operand(a), self.operand(b))
            }
            Math::Min | Math::Max => {
                let (value, bound) = if a.is_numeral() { (b, a) } else { (a, b) };
                let end = if math == Math::Max { "least" } else { "most" };
                format!("{} (at {end} {})", self.amount(value), self.amount(bound))
            }
            Math::BitAnd => format!("the bits of both {} and {}", self.operand(a), self.operand(b)),
        }
    }

    /// What is measured of each item of a list: `attack`.
    pub fn measure_name(&mut self, measure: &Measure<'a>) -> String {
        match &measure.value {
            Term::Property(of, property, _) if of.is_same(&Term::Referent(measure.item)) => {
                self.property_name(*property)
            }
            other => {
                let words = self.amount(other);
                match words.strip_prefix("the ") {
                    Some(rest) => rest.to_owned(),
                    None => self.rough(Flaw::Value, format!("value of {words}")),
                }
            }
        }
    }

    fn summary(&mut self, summary: &Summary<'a>) -> String {
        let Summary { adjective, preposition, list, measure } = summary;
        if measure.value.is_same(&Term::Referent(measure.item)) {
            return match self.amount(list) {
                list if list == "them" && *adjective == "total" => "their total".into(),
                list => format!("the {adjective} of {list}"),
            };
        }
        let measure = self.measure_name(measure);
        if !self.peek(list).is_many() {
            return self.owned(list, &measure);
        }
        match self.say(list, Case::Object).words {
            list if list == "them" => format!("their {adjective} {measure}"),
            list => format!("the {adjective} {measure} {preposition} {list}"),
        }
    }

    /// `for each friendly wolf`.
    pub fn for_each(&mut self, list: &Term<'a>) -> String {
        if let Some((list, measure)) = list.as_distinct() {
            return format!(
                "for each different {} among {}",
                self.measure_name(measure),
                self.among(list)
            );
        }
        let noun = self.noun(list);
        match &noun.proper {
            Some(proper) if noun.is_opaque || noun.count == Count::Those => {
                format!("for {}", english::each_of(proper))
            }
            _ => format!("for each {}", self.bare(&noun, false)),
        }
    }
}
