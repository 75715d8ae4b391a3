//! Working a test into a noun: `board where is_ally and it is wolf` is `your wolves`.

use super::english::{self, Pair};
use super::fill::Blanks;
use super::noun::{self, CARD, Count, DEFINITION, Noun, SEAT, SLOT, Side};
use super::term::{Defined, Term};
use super::writer::Writer;
use crate::expr::Operator;

/// What a test is about: a referent, or one field of it.
pub type Subject<'s> = (usize, Option<&'s str>);

fn is_subject(term: &Term, (each, field): Subject) -> bool {
    match (term, field) {
        (Term::Ref(id), None) => *id == each,
        (Term::Field(of, own), Some(field)) => own == field && is_subject(of, (each, None)),
        _ => false,
    }
}

fn field_of<'t>(term: &'t Term, subject: Subject) -> Option<&'t str> {
    match term {
        Term::Field(of, field) if is_subject(of, subject) => Some(field),
        _ => None,
    }
}

impl<'a> Writer<'a> {
    pub fn narrowed(&mut self, list: &Term<'a>, each: usize, test: &Term<'a>) -> Noun {
        if let Term::Call(name, args) = list
            && name == "this_turn"
        {
            return self.counted(args.first(), Some((each, test)));
        }
        let mut noun = self.noun(list);
        if noun.is_opaque {
            let suffix = self.relative_clause(each, test, true);
            return self.with_suffix(noun, suffix);
        }
        noun.proper = None;
        if noun.count == Count::Those {
            noun = Noun {
                general: Some(self.head(&noun)),
                count: Count::Those,
                ..Noun::of(noun.kinds)
            };
        }
        self.narrow(&mut noun, (each, None), test, true);
        match (noun.kinds, noun.side) {
            (SEAT, Some(side)) if noun.is_bare() && noun.count == Count::All => {
                self.noun(&Term::name(if side == Side::Ally { "owner" } else { "opponent" }))
            }
            _ => noun,
        }
    }

    pub fn with_suffix(&self, mut noun: Noun, suffix: Pair) -> Noun {
        let is_many = noun.is_many();
        noun.proper = noun.proper.filter(|_| noun.is_opaque);
        match &mut noun.proper {
            Some(proper) => *proper = format!("{proper} {}", suffix.get(is_many)),
            None => noun.suffixes.push(suffix),
        }
        noun
    }

    pub fn narrow(&mut self, noun: &mut Noun, subject: Subject, test: &Term<'a>, holds: bool) {
        self.nested(|writer| match test {
            Term::Bool(flag) if *flag == holds => {}
            Term::Not(inner) => writer.narrow(noun, subject, inner, !holds),
            Term::Binary(operator @ (Operator::And | Operator::Or), a, b)
                if (*operator == Operator::And) == holds =>
            {
                writer.narrow(noun, subject, a, holds);
                writer.narrow(noun, subject, b, holds);
            }
            _ if writer.narrow_by_structure(noun, subject, test, holds) => {}
            _ if writer.narrow_by_words(noun, subject, test, holds).is_some() => {}
            _ => {
                let suffix = writer.relative_clause(subject.0, test, holds);
                noun.suffixes.push(suffix);
            }
        })
    }

    /// Takes in a test of whose it is, what it is or where it is. False if it is none of those.
    fn narrow_by_structure(
        &mut self,
        noun: &mut Noun,
        subject: Subject,
        test: &Term<'a>,
        holds: bool,
    ) -> bool {
        match test {
            Term::Is(thing, name) if is_subject(thing, subject) => {
                self.narrow_to(noun, name, holds)
            }
            Term::Binary(operator @ (Operator::Equal | Operator::NotEqual), a, b) => {
                let is_equal = (*operator == Operator::Equal) == holds;
                let (a, b) = if a.mentions(subject.0) { (a, b) } else { (b, a) };
                let (field, other) = (field_of(a, subject), self.plain(b));
                let side =
                    |is_ours| Some(if is_ours == is_equal { Side::Ally } else { Side::Enemy });
                match (field, other.word().as_deref()) {
                    (None, Some("self")) if is_subject(a, subject) && !is_equal => {
                        noun.is_other = true
                    }
                    (None, Some("owner"))
                        if is_subject(a, subject) && !is_equal && noun.kinds & SEAT == 0 => {}
                    (Some("owner"), Some("owner")) => noun.side = side(true),
                    (Some("owner"), Some("opponent")) => noun.side = side(false),
                    (Some("owner"), Some("none")) if !is_equal => {}
                    (Some("id" | "type"), Some(name)) => self.narrow_to(noun, name, is_equal),
                    (Some("zone"), Some(zone)) if is_equal => {
                        self.place_in(noun, self.zone_noun(zone))
                    }
                    _ => return false,
                }
            }
            Term::Binary(Operator::In, thing, list) if holds && is_subject(thing, subject) => {
                let place = self.peek(list);
                if place.zones.is_empty() || !place.is_bare() || place.count != Count::All {
                    return false;
                }
                self.place_in(noun, place);
            }
            Term::Defined(defined) => {
                let parts = defined.meaning.as_ref().map(Term::conjuncts).unwrap_or_default();
                let mut trial = noun.clone();
                let mut fits = |part| {
                    self.nested(|writer| {
                        writer.narrow_by_structure(&mut trial, subject, part, holds)
                    })
                };
                // The opposite of a conjunction is not one, except for `is_enemy`'s harmless second half.
                let fitting = if holds {
                    parts.iter().filter(|part| fits(part)).count()
                } else {
                    usize::from(parts.first().is_some_and(fits))
                };
                let has_words = self.plain_form(defined.text, &["adjective"]).is_some()
                    && trial.side == noun.side;
                if fitting == 0 || fitting < parts.len() || has_words {
                    noun.kinds = if holds { trial.kinds } else { noun.kinds };
                    return false;
                }
                *noun = trial;
            }
            _ => return false,
        }
        if self.card.is_some() && !noun.heads.iter().all(|head| self.is_own_noun(head)) {
            noun.is_other = false;
        }
        true
    }

    fn is_own_noun(&self, head: &Pair) -> bool {
        let Some(card) = self.card else { return true };
        self.own_type().is_some_and(|id| self.type_name(id) == *head)
            || card.tags.iter().any(|tag| self.tag_name(tag) == *head)
            || head.one.starts_with(char::is_uppercase)
    }

    fn place_in(&self, noun: &mut Noun, place: Noun) {
        (noun.kinds, noun.zones, noun.side) = (CARD, place.zones, place.side.or(noun.side));
        noun.general = place.general;
    }

    /// The noun for a type, a card or a tag, and whether it is a tag's.
    pub fn class_name(&self, name: &str) -> (Pair, bool) {
        if self.catalog.card_types.get(name).is_some() {
            (self.type_name(name), false)
        } else if self.catalog.cards.get(name).is_some() && self.catalog.tags.get(name).is_none() {
            (Pair::noun(&self.card_name(name)), false)
        } else {
            (self.tag_name(name), true)
        }
    }

    fn narrow_to(&self, noun: &mut Noun, name: &str, holds: bool) {
        if let Some(kind) = noun::kind_named(name) {
            noun.kinds &= if holds { kind } else { !kind };
            return;
        }
        let (head, is_tag) = self.class_name(name);
        if !holds {
            return noun.adjectives.push(format!("non-{}", head.one));
        }
        noun.kinds &= !(SEAT | SLOT);
        noun.kinds = if noun.kinds == 0 { CARD | DEFINITION } else { noun.kinds };
        if !noun.heads.contains(&head) {
            noun.heads.insert(if is_tag { 0 } else { noun.heads.len() }, head);
        }
    }

    fn narrow_by_words(
        &mut self,
        noun: &mut Noun,
        subject: Subject,
        test: &Term<'a>,
        holds: bool,
    ) -> Option<()> {
        let with = if holds { "with" } else { "without" };
        let suffix = match test {
            Term::Defined(defined) if is_subject(defined.scope.get("it")?, subject) => {
                return self.narrow_by_definition(noun, subject, defined, holds);
            }
            Term::Has(thing, status) if is_subject(thing, subject) => {
                format!("{with} {}", self.status_name(status))
            }
            Term::Field(..) => {
                let name = self.attribute_name(field_of(test, subject)?);
                noun.adjectives.push(if holds { name } else { format!("non-{name}") });
                return Some(());
            }
            Term::Binary(Operator::Or, a, b) if holds => {
                let (Term::Is(first, a), Term::Is(second, b)) = (&**a, &**b) else { return None };
                (is_subject(first, subject) && is_subject(second, subject)).then_some(())?;
                let (a, b) = (self.class_name(a).0, self.class_name(b).0);
                let one = format!("{} or {}", a.one, b.one);
                noun.heads.push(Pair { one, many: format!("{} and {}", a.many, b.many) });
                noun.kinds &= !(SEAT | SLOT);
                return Some(());
            }
            Term::Binary(operator, a, b) => {
                let field = field_of(a, subject).filter(|field| !self.holds_things(field))?;
                format!("with {}", self.compared(*operator, field, b, holds)?)
            }
            _ => return None,
        };
        noun.suffixes.push(Pair::same(suffix));
        Some(())
    }

    fn narrow_by_definition(
        &mut self,
        noun: &mut Noun,
        subject: Subject,
        defined: &Defined<'a>,
        holds: bool,
    ) -> Option<()> {
        let mut part = |role: &str, holds: bool| {
            let roles = if holds { &[role][..] } else { &[role, "not"] };
            let form = self.form(defined.text?, roles, |test| defined.scope.passes(test))?;
            Some(self.fill(&form.parts, &mut Blanks::new(&defined.scope)))
        };
        if let Some(adjective) = part("adjective", holds) {
            noun.adjectives.push(adjective);
        } else if let Some(suffix) = part("suffix", holds) {
            noun.suffixes.extend((!suffix.is_empty()).then(|| Pair::same(suffix)));
        } else if let Some(adjective) = part("adjective", true).filter(|word| !word.is_empty()) {
            noun.adjectives.push(format!("non-{adjective}"));
        } else if self.plain_form(defined.text, &[]) == Some("") {
        } else if self.plain_form(defined.text, &[]).is_none() && defined.text.is_some() {
            self.narrow(noun, subject, defined.meaning.as_ref()?, holds);
        } else {
            return None;
        }
        Some(())
    }

    /// `that has …`, `whose …` or `where …`, for one and for many.
    fn relative_clause(&mut self, each: usize, test: &Term<'a>, holds: bool) -> Pair {
        let before = self.referents[each].as_pronoun;
        let [one, many] = [false, true].map(|is_many| {
            self.referents[each].as_pronoun = Some(is_many);
            let clause = self.aside(|writer| writer.condition(test, holds));
            match clause.split_once(' ') {
                Some(("it" | "they", rest)) => format!("that {rest}"),
                Some(("its" | "their", rest)) => format!("whose {rest}"),
                _ if test.mentions(each) => english::spaced(["where", &clause]),
                _ => english::spaced(["if", &clause]),
            }
        });
        self.referents[each].as_pronoun = before;
        Pair { one, many }
    }
}
