//! Working a test into a noun: `board where is_ally and it is wolf` is `your wolves`.

use onplay_language::builtins::BuiltinField;
use onplay_language::kinds::Kinds;
use onplay_language::syntax::template;
use onplay_language::tree::Comparison;

use crate::blanks::Blanks;
use crate::comparisons::{Measured, outcome};
use crate::english::{self, Pair};
use crate::forms::Form;
use crate::noun::{Count, Noun, Side};

use crate::rough::Flaw;
use crate::term::{Class, Core, Id, Named, Property, ReferentId, Term};
use crate::things::Case;
use crate::writer::{Pronoun, Writer};

/// What a noun stands for in a test: a list's item, or one property of it.
#[derive(Clone, Copy)]
pub struct Tested {
    pub item: ReferentId,
    pub property: Option<Property>,
}

impl Tested {
    pub fn is(self, term: &Term) -> bool {
        let item = Term::Referent(self.item);
        match (term, self.property) {
            (Term::Property(of, own, _), Some(property)) => *own == property && of.is_same(&item),
            (_, Some(_)) => false,
            (_, None) => term.is_same(&item),
        }
    }

    /// Which of its properties a term is.
    fn property_in(self, term: &Term) -> Option<Property> {
        match term {
            Term::Property(of, property, _) if self.is(of) => Some(*property),
            _ => None,
        }
    }
}

impl<'a> Writer<'a> {
    pub fn narrowed(&mut self, list: &Term<'a>, item: ReferentId, test: &Term<'a>) -> Noun {
        if let Term::Events(event) = list {
            return self.events_noun(*event, Some((item, test)));
        }
        let mut noun = self.noun(list);
        if noun.is_selection() && !noun.is_many() {
            let whole = self.noun_phrase(&noun);
            let words = format!("{whole} if {}", self.condition(test, true));
            return Noun { zones: noun.zones, ..Noun::opaque(words, noun.kinds, false) };
        }
        noun = self.among_selection(noun);
        if noun.is_opaque {
            let suffix = self.relative_clause(item, test, true);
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
        self.narrow(&mut noun, Tested { item, property: None }, test, true);
        match (noun.kinds, noun.side) {
            (Kinds::SEAT, Some(side)) if noun.is_bare() && noun.count == Count::All => {
                self.core_noun(side.seat())
            }
            _ => noun,
        }
    }

    /// `the top 3 cards` becomes `cards among the top 3 cards`, which further words can narrow.
    pub fn among_selection(&self, noun: Noun) -> Noun {
        if !noun.is_selection() || !noun.is_many() {
            return noun;
        }
        let whole = self.noun_phrase(&noun);
        let whole = whole.strip_prefix("all ").map_or(whole.clone(), |rest| format!("the {rest}"));
        let places = vec![format!("among {whole}")];
        Noun { general: Some(self.head(&noun)), places, zones: noun.zones, ..Noun::of(noun.kinds) }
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

    pub fn narrow(&mut self, noun: &mut Noun, tested: Tested, test: &Term<'a>, holds: bool) {
        self.nested(|writer| match test {
            Term::Bool(flag) if *flag == holds => {}
            Term::Not(inner) => writer.narrow(noun, tested, inner, !holds),
            Term::All(tests) | Term::Either(tests) if matches!(test, Term::All(_)) == holds => {
                tests.iter().for_each(|test| writer.narrow(noun, tested, test, holds));
            }
            _ if writer.narrow_by_structure(noun, tested, test, holds) => {}
            _ if writer.narrow_by_place(noun, tested, test, holds).is_some() => {}
            _ if writer.narrow_by_words(noun, tested, test, holds).is_some() => {}
            _ => {
                let suffix = writer.relative_clause(tested.item, test, holds);
                noun.suffixes.push(suffix);
            }
        })
    }

    /// Takes in a test of whose it is, what it is or where it is. False if it is none of those.
    fn narrow_by_structure(
        &mut self,
        noun: &mut Noun,
        tested: Tested,
        test: &Term<'a>,
        holds: bool,
    ) -> bool {
        match test {
            Term::Is(thing, class) if tested.is(thing) => self.narrow_to(noun, *class, holds),
            Term::Compare(comparison @ (Comparison::Equal | Comparison::NotEqual), a, b) => {
                let is_equal = (*comparison == Comparison::Equal) == holds;
                let (own, other) = if a.mentions(tested.item) { (a, b) } else { (b, a) };
                if !self.narrow_by_equality(noun, tested, [own, other], is_equal) {
                    return false;
                }
            }
            Term::In(thing, list) if holds && tested.is(thing) => {
                let cards = self.peek(list);
                if cards.zones.is_empty() || !cards.is_bare() || cards.count != Count::All {
                    return false;
                }
                noun.locate_among(cards);
            }
            Term::Named(named) => {
                let parts = named.meaning.as_ref().map(Term::conjuncts).unwrap_or_default();
                let mut trial = noun.clone();
                let mut fits = |part| {
                    self.nested(|writer| {
                        writer.narrow_by_structure(&mut trial, tested, part, holds)
                    })
                };
                // The opposite of a conjunction is not one, so only a single part can fit then.
                let fitting = if holds {
                    parts.iter().filter(|part| fits(part)).count()
                } else {
                    usize::from(parts.first().is_some_and(fits))
                };
                let has_words = self.plain_form(named.text, &["adjective"]).is_some()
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

    fn narrow_by_equality(
        &self,
        noun: &mut Noun,
        tested: Tested,
        [own, other]: [&Term<'a>; 2],
        is_equal: bool,
    ) -> bool {
        use BuiltinField::{Owner, Type, Zone};
        let side = |is_ours| Some(if is_ours == is_equal { Side::Ally } else { Side::Enemy });
        let other = self.unaliased(other);
        // The checker takes a seat for its own owner.
        let is_seat = noun.kinds == Kinds::SEAT && tested.is(own);
        let owner = (is_seat && !other.is(Core::Source)).then_some(Property::Builtin(Owner));
        let Some(Property::Builtin(field)) = tested.property_in(own).or(owner) else {
            match other {
                _ if is_equal || !tested.is(own) => return false,
                Term::Core(Core::Source) => noun.is_other = true,
                Term::Core(Core::Owner) if !noun.may_be(Kinds::SEAT) => {}
                _ => return false,
            }
            return true;
        };
        match (field, other) {
            (Owner, Term::Core(Core::Owner)) => noun.side = side(true),
            (Owner, Term::Core(Core::Opponent)) => noun.side = side(false),
            (Owner, Term::None) if !is_equal => {}
            (BuiltinField::Id | Type, Term::Id(id)) if let Some(class) = id.as_class() => {
                self.narrow_to(noun, class, is_equal)
            }
            (Zone, Term::Id(Id::Zone(zone))) if is_equal => noun.locate_among(self.zone_noun(zone)),
            _ => return false,
        }
        true
    }

    /// Whether `self` may be called that. A capital starts a card's name, which it may share.
    fn is_own_noun(&self, head: &Pair) -> bool {
        let Some(card) = self.card else { return true };
        self.own_type().is_some_and(|id| self.type_name(id) == *head)
            || self.catalog.cards[card].def.tags.iter().any(|tag| self.tag_name(tag) == *head)
            || head.one.starts_with(char::is_uppercase)
    }

    fn narrow_to(&self, noun: &mut Noun, class: Class, holds: bool) {
        if let Class::Kind(kind) = class {
            noun.kinds &= if holds { kind } else { !kind };
            return;
        }
        let head = self.class_name(class);
        if !holds {
            return noun.adjectives.push(format!("non-{}", head.one));
        }
        noun.kinds -= Kinds::SEAT | Kinds::SLOT;
        if noun.kinds.is_empty() {
            noun.kinds = Kinds::CARD | Kinds::DEFINITION;
        }
        if !noun.heads.contains(&head) {
            let is_tag = matches!(class, Class::Tag(_));
            noun.heads.insert(if is_tag { 0 } else { noun.heads.len() }, head);
        }
    }

    fn narrow_by_words(
        &mut self,
        noun: &mut Noun,
        tested: Tested,
        test: &Term<'a>,
        holds: bool,
    ) -> Option<()> {
        let with = if holds { "with" } else { "without" };
        let suffix = match test {
            Term::Named(named) if tested.is(named.blanks.get("it")?) => {
                return self.narrow_by_definition(noun, tested, named, holds);
            }
            Term::Has(thing, status) if tested.is(thing) => match self.amount(status) {
                name if english::is_participle(&name) => {
                    noun.adjectives.push(if holds { name } else { format!("non-{name}") });
                    return Some(());
                }
                name => format!("{with} {name}"),
            },
            Term::Either(tests)
                if holds && let Some(names) = self.statuses_tested(tested, tests) =>
            {
                format!("with {}", english::list(&names, "or"))
            }
            Term::Sees(seat, card) if tested.is(card) => {
                let seat = self.say(seat, Case::Subject).words;
                format!("that {seat} {} see", if holds { "can" } else { "cannot" })
            }
            _ if test.holder_of(BuiltinField::FaceDown).is_some_and(|card| tested.is(card)) => {
                noun.adjectives.push((if holds { "face-down" } else { "face-up" }).into());
                return Some(());
            }
            Term::Property(..) => {
                let name = self.property_name(tested.property_in(test)?);
                let name = name.strip_prefix("is ").unwrap_or(&name).to_owned();
                if ["has ", "was ", "can "].iter().any(|verb| name.starts_with(verb)) {
                    return None;
                }
                noun.adjectives.push(if holds { name } else { format!("non-{name}") });
                return Some(());
            }
            Term::Either(tests) if holds => {
                let [Term::Is(first, a), Term::Is(second, b)] = &tests[..] else { return None };
                (tested.is(first) && tested.is(second)).then_some(())?;
                let [a, b] = [a, b].map(|class| self.class_name(*class));
                let one = format!("{} or {}", a.one, b.one);
                noun.heads.push(Pair { one, many: format!("{} and {}", a.many, b.many) });
                noun.kinds -= Kinds::SEAT | Kinds::SLOT;
                return Some(());
            }
            Term::Compare(Comparison::NotEqual, own, other)
                if holds && tested.is(own) && other.is_thing() && !other.mentions(tested.item) =>
            {
                format!("other than {}", self.apart_from(own, other))
            }
            Term::Compare(comparison, a, b) => {
                let own = if let Term::Arithmetic(_, own, _) = &**a { own } else { a };
                tested.property_in(own)?;
                match self.measured(outcome(*comparison, holds), a, b)? {
                    Measured::Has(words) => format!("with {words}"),
                    Measured::Costs(words) => {
                        noun.suffixes.push(Pair {
                            one: format!("that costs {words}"),
                            many: format!("that cost {words}"),
                        });
                        return Some(());
                    }
                }
            }
            _ => return None,
        };
        noun.suffixes.push(Pair::same(suffix));
        Some(())
    }

    /// Their names, if each test is that the item has a status.
    fn statuses_tested(&mut self, tested: Tested, tests: &[Term<'a>]) -> Option<Vec<String>> {
        let name = |test: &Term<'a>| match test {
            Term::Has(thing, status) if tested.is(thing) => Some(self.amount(status)),
            _ => None,
        };
        tests.iter().map(name).collect()
    }

    fn narrow_by_definition(
        &mut self,
        noun: &mut Noun,
        tested: Tested,
        named: &Named<'a>,
        holds: bool,
    ) -> Option<()> {
        let mut part = |word: &str, holds: bool| {
            let wanted = if holds { &[word][..] } else { &[word, "not"] };
            let form = self.form_for(named.text?, wanted, &named.blanks)?;
            Some(self.agreeing_with_noun(&form, &named.blanks))
        };
        if let Some(adjective) = part("adjective", holds) {
            noun.adjectives.push(adjective.one);
        } else if let Some(suffix) = part("suffix", holds) {
            noun.suffixes.extend((!suffix.one.is_empty()).then_some(suffix));
        } else if let Some(adjective) = part("adjective", true).filter(|word| !word.one.is_empty())
        {
            noun.adjectives.push(format!("non-{}", adjective.one));
        } else if self.plain_form(named.text, &[]) == Some("") {
        } else if self.plain_form(named.text, &[]).is_none() && named.text.is_some() {
            self.narrow(noun, tested, named.meaning.as_ref()?, holds);
        } else {
            return None;
        }
        Some(())
    }

    /// Ahead of its first `$name`, a form's `(is/are)` agrees with the noun that it describes.
    fn agreeing_with_noun(&mut self, form: &Form<'a>, blanks: &Blanks<'a>) -> Pair {
        let (start, rest) =
            form.source.split_at(form.source.find(['$', '[']).unwrap_or(form.source.len()));
        let Some((one, many)) = template::noun(start) else {
            return Pair::same(self.fill(&form.parts, blanks));
        };
        let rest = self.fill(&template::parse(rest), blanks);
        Pair { one: one + &rest, many: many + &rest }
    }

    /// `that has …`, `whose …` or `where …`, for one and for many.
    pub fn relative_clause(&mut self, item: ReferentId, test: &Term<'a>, holds: bool) -> Pair {
        self.want_choices_in(test);
        let before = (self.referents[item].pronoun, std::mem::replace(&mut self.is_in_noun, true));
        let [one, many] = [Pronoun::It, Pronoun::They].map(|pronoun| {
            self.referents[item].pronoun = Some(pronoun);
            let clause = self.aside(|writer| writer.condition(test, holds));
            let existing = clause.strip_prefix("there is ").or(clause.strip_prefix("there are "));
            match clause.split_once(' ') {
                Some((subject @ ("it" | "they"), rest)) => {
                    let unrepeated = |rest: String, link| {
                        rest.replace(&format!("{link} {subject} "), &format!("{link} "))
                    };
                    format!(
                        "that {}",
                        [" or", " and", ","].into_iter().fold(rest.to_owned(), unrepeated)
                    )
                }
                Some(("its" | "their", rest)) => format!("whose {rest}"),
                _ if !test.mentions(item) => english::spaced(["if", &clause]),
                _ if let Some(things) = existing => format!("with {things}"),
                _ => self.rough(Flaw::Test, english::spaced(["where", &clause])),
            }
        });
        (self.referents[item].pronoun, self.is_in_noun) = before;
        Pair { one, many }
    }
}
