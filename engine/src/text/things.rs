//! Saying seats, slots, cards and lists of them.

use super::english::{self, Pair};
use super::fill::Blanks;
use super::noun::{CARD, Count, DEFINITION, Kinds, Noun, SEAT, SLOT, Side};
use super::template;
use super::term::{Defined, Section, Sort, Term};
use super::writer::Writer;
use crate::expr::Operator;

const ANY: Kinds = SEAT | CARD | SLOT;
const THINGS: &[&str] = &[
    "self",
    "owner",
    "opponent",
    "opponents",
    "active",
    "seats",
    "slots",
    "every_card",
    "every_definition",
    "triggerer",
    "target",
    "targets",
    "picks",
    "it",
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Case {
    Subject,
    Object,
}

/// A thing in words, and whether a verb after it is plural, as it is after `you`.
#[derive(Debug, Default)]
pub struct Said {
    pub words: String,
    pub is_many: bool,
}

impl Said {
    pub fn verb(&self, one: &str, many: &str) -> String {
        format!("{} {}", self.words, if self.is_many { many } else { one })
    }
}

impl<'a> Writer<'a> {
    pub fn is_thing(&self, term: &Term<'a>) -> bool {
        let mut term = term;
        loop {
            term = match term {
                Term::Binary(Operator::Add, first, _) | Term::If(_, first, _) => first,
                Term::Defined(defined) => match (defined.section, &defined.meaning) {
                    (Section::Value, Some(meaning)) => meaning,
                    (Section::Value, None) => return self.noun_form(defined.text).is_some(),
                    (section, _) => return section != Section::Condition,
                },
                Term::Name(name) => {
                    return THINGS.contains(&name.as_str())
                        || self.catalog.zones.get(name).is_some();
                }
                Term::Field(_, field) => return self.holds_things(field),
                Term::Call(name, _) => {
                    return matches!(name.as_str(), "this_turn" | "variant" | "each" | "distinct");
                }
                other => {
                    return matches!(
                        other,
                        Term::Ref(_)
                            | Term::Where(..)
                            | Term::Pick(..)
                            | Term::Anything(_)
                            | Term::Many(_)
                    );
                }
            }
        }
    }

    /// What a thing is, without the reader being told.
    pub fn peek(&mut self, term: &Term<'a>) -> Noun {
        self.aside(|writer| writer.noun(term))
    }

    /// Says a thing, as a pronoun if it was the last one spoken of.
    pub fn say(&mut self, term: &Term<'a>, case: Case) -> Said {
        let plain = self.plain(term);
        if let Term::Ref(id) = plain {
            let referent = &self.referents[id];
            if referent.is_chosen && !referent.is_told && !referent.is_implied {
                let choice = self.say_first(term, case);
                self.choices.push(choice.words);
            }
        }
        self.say_first(term, case)
    }

    /// As [`Self::say`], in a place where the thing may be new to the reader.
    pub fn say_first(&mut self, term: &Term<'a>, case: Case) -> Said {
        let plain = self.plain(term);
        let is_element = matches!(plain, Term::Ref(id) if self.referents[id].as_pronoun.is_some());
        let is_latest =
            is_element || self.latest.as_ref().is_some_and(|latest| latest.is_same(&plain));
        let noun = self.noun(if matches!(term, Term::Defined(_)) { term } else { &plain });
        let words = match (is_latest && noun.kinds != SEAT, noun.is_many(), case) {
            (false, true, Case::Subject) if noun.proper.is_none() && !noun.is_bare() => {
                self.phrase(&noun).trim_start_matches("all ").into()
            }
            (false, ..) => self.phrase(&noun),
            (_, false, _) => "it".into(),
            (_, true, Case::Subject) => "they".into(),
            (_, true, Case::Object) => "them".into(),
        };
        if noun.kinds != SEAT && !is_element {
            self.latest = Some(plain);
        }
        Said { is_many: noun.is_many() || words == "you", words }
    }

    /// `each(LIST, EXPR)`, or else `distinct(LIST, EXPR)`.
    fn over_list(&mut self, is_each: bool, list: &Term<'a>, each: usize, value: &Term<'a>) -> Noun {
        let (mut noun, measure) = (self.noun(list), self.measure(each, value));
        // Events are already spoken of as their cards: "cards that died this turn".
        if is_each && measure != "card" {
            let words = format!("the {measure} of {}", self.phrase(&noun));
            return Noun::opaque(words, ANY, true);
        }
        noun.suffixes
            .extend((!is_each).then(|| english::Pair::same(format!("with a different {measure}"))));
        noun
    }

    pub fn noun(&mut self, term: &Term<'a>) -> Noun {
        self.nested(|writer| match term {
            Term::Name(name) => writer.named_noun(name),
            Term::Ref(id) => writer.referent_noun(*id),
            Term::Anything(hint) => {
                let general = hint.map(template::noun);
                let kinds = hint.map_or(ANY, |hint| if hint == "player" { SEAT } else { CARD });
                Noun { general, count: Count::One, ..Noun::of(kinds) }
            }
            Term::Id(Sort::Card, id) => Noun::opaque(writer.card_name(id), DEFINITION, false),
            Term::Outcome(words) => Noun::opaque(words.clone(), ANY, words.contains("cards")),
            Term::Many(words) => Noun::opaque(words.clone(), CARD, true),
            Term::Defined(defined) => writer.defined_noun(defined),
            Term::Field(of, field) => writer.field_noun(of, field),
            Term::Binary(Operator::Add, a, b) => writer.union(a, b),
            Term::Where(list, each, test) => writer.narrowed(list, *each, test),
            Term::Pick(list, pick) => writer.picked(list, pick),
            Term::Call(name, args) if name == "this_turn" => writer.counted(args.first(), None),
            Term::Call(name, args)
                if let ("each" | "distinct", [list, Term::Ref(each), value]) =
                    (name.as_str(), &args[..]) =>
            {
                writer.over_list(name == "each", list, *each, value)
            }
            Term::Call(name, args) if name == "variant" && !args.is_empty() => {
                let of = writer.say(&args[0], Case::Object).words;
                Noun::opaque(format!("another version of {of}"), DEFINITION, false)
            }
            Term::If(test, then, otherwise) => {
                let then = writer.noun(then);
                let (test, otherwise) = (writer.condition(test, true), writer.noun(otherwise));
                let (first, second) = (writer.phrase(&then), writer.phrase(&otherwise));
                let words = format!("{first} (if {test}; otherwise {second})");
                Noun::opaque(words, then.kinds | otherwise.kinds, then.is_many())
            }
            other => Noun::opaque(writer.amount(other), ANY, false),
        })
    }

    fn named_noun(&mut self, name: &str) -> Noun {
        let seat = |side, proper: &str| Noun {
            proper: Some(proper.into()),
            side,
            count: Count::One,
            ..Noun::of(SEAT)
        };
        let mut noun = match name {
            "self" => Noun::opaque(
                self.own_name.clone(),
                if self.card.is_some() { CARD } else { ANY },
                false,
            ),
            "owner" => seat(Some(Side::Ally), "you"),
            "opponent" => seat(Some(Side::Enemy), "your opponent"),
            "active" => Noun::opaque("the active player".into(), SEAT, false),
            "opponents" => Noun { side: Some(Side::Enemy), ..Noun::of(SEAT) },
            "seats" => Noun::of(SEAT),
            "slots" => Noun::of(SLOT),
            "every_card" => Noun::of(CARD),
            "every_definition" => Noun::of(DEFINITION),
            zone if self.catalog.zones.get(zone).is_some() => self.zone_noun(zone),
            "it" | "target" => Noun::opaque("it".into(), ANY, false),
            other => Noun::opaque(english::the(other), ANY, other.ends_with('s')),
        };
        self.reword(&mut noun, name);
        noun
    }

    /// Takes the words of the target whose `value` is written so.
    fn reword(&mut self, noun: &mut Noun, value: &str) {
        let text = self.text_of_value(value);
        if let Some(words) = self.plain_form(text, &[]).filter(|words| !words.is_empty()) {
            noun.proper = Some(words.into());
        }
        self.take_noun(noun, text);
    }

    fn take_noun(&self, noun: &mut Noun, text: Option<&'a crate::pack::Node>) {
        if let Some(general) = self.noun_form(text).filter(|_| noun.kinds != SEAT) {
            // A noun for one side's cards, such as `enemy`, says whose they are.
            (noun.general, noun.side) = (Some(general), None);
        }
    }

    pub fn zone_noun(&self, zone: &str) -> Noun {
        let general = self.noun_form(self.text_of_value(zone));
        Noun { zones: vec![zone.to_owned()], general, ..Noun::of(CARD) }
    }

    fn referent_noun(&mut self, id: usize) -> Noun {
        let referent = self.referents[id].clone();
        if let Some(is_many) = referent.as_pronoun {
            return Noun::opaque((if is_many { "them" } else { "it" }).into(), ANY, is_many);
        }
        let is_known = referent.is_told || (referent.is_implied && referent.again.is_some());
        self.referents[id].is_told = true;
        if !is_known {
            let noun = self.noun(&referent.thing);
            return Noun { side: noun.side.filter(|_| !referent.is_sideless), ..noun };
        }
        let noun = self.peek(&referent.thing);
        let (is_many, head) = (noun.is_many(), self.head(&noun));
        let proper = match referent.again {
            Some(again) => again,
            None if noun.is_opaque && noun.general.is_none() => return noun,
            None if head.one.contains(" or ") || head.one == "thing" => {
                (if is_many { "those targets" } else { "that target" }).into()
            }
            None => format!("{} {}", if is_many { "those" } else { "that" }, head.get(is_many)),
        };
        let count = if is_many { Count::Those } else { Count::One };
        Noun { proper: Some(proper), count, ..noun }
    }

    fn defined_noun(&mut self, defined: &Defined<'a>) -> Noun {
        let form =
            defined.text.and_then(|text| self.form(text, &[], |test| defined.scope.passes(test)));
        let form = form.filter(|form| !form.parts.is_empty());
        let mut noun = match &defined.meaning {
            Some(meaning) if form.is_some() => self.peek(meaning),
            Some(meaning) => self.noun(meaning),
            None => Noun::opaque(english::the(defined.id), ANY, true),
        };
        if let Some(general) = self.noun_form(defined.text).filter(|_| noun.kinds != SEAT) {
            // The noun stands for all that the definition tests, as `enemy` may for a living one.
            let zones = noun.zones.into_iter().filter(|zone| self.is_in_play(zone)).collect();
            let count = noun.count;
            noun = Noun { general: Some(general), zones, count, ..Noun::of(noun.kinds) };
            noun.kinds &= if noun.kinds & CARD != 0 { CARD } else { noun.kinds };
        }
        if let Some(form) = form {
            noun.proper = Some(self.fill(&form.parts, &mut Blanks::new(&defined.scope)));
            noun.is_opaque |= defined.section != Section::Target && noun.general.is_none();
        }
        noun
    }

    fn is_in_play(&self, zone: &str) -> bool {
        self.catalog.zones.get(zone).is_some_and(|def| def.in_play)
    }

    fn field_noun(&mut self, of: &Term<'a>, field: &str) -> Noun {
        let of = self.plain(of);
        let side = [("owner", Side::Ally), ("opponent", Side::Enemy), ("opponents", Side::Enemy)];
        let side = side.iter().find(|(name, _)| of.is(name)).map(|(_, side)| *side);
        let is_zone = self.catalog.zones.get(field).is_some();
        let mut noun = match field {
            "owner" if of.is("self") => return self.named_noun("owner"),
            "owner" if let Some(side) = self.peek(&of).side => {
                return self.named_noun(if side == Side::Ally { "owner" } else { "opponent" });
            }
            "slots" if side.is_some() => Noun { side, ..Noun::of(SLOT) },
            _ if is_zone && side.is_some() => Noun { side, ..self.zone_noun(field) },
            "neighbors" if of.is("self") => {
                let general = self.slotted_noun();
                Noun { adjectives: vec!["adjacent".into()], general, ..Noun::of(CARD) }
            }
            _ => {
                let said = self.say(&of, Case::Object).words;
                let whose = english::possessive(&said);
                let beside = |kinds, general, suffix| Noun {
                    general,
                    suffixes: vec![Pair::same(suffix)],
                    ..Noun::of(kinds)
                };
                match field {
                    "id" => Noun::opaque(format!("a copy of {said}"), DEFINITION, false),
                    "card" => Noun::opaque(format!("the card in {said}"), CARD, false),
                    "owner" => Noun::opaque(format!("{whose} owner"), SEAT, false),
                    "slot" => Noun::opaque(format!("{whose} slot"), SLOT, false),
                    "slots" => beside(SLOT, None, format!("of {whose} side")),
                    "neighbors" => beside(CARD, self.slotted_noun(), format!("next to {said}")),
                    _ if is_zone => {
                        let place = format!("in {whose} {}", self.zone_name(field));
                        beside(CARD, self.zone_noun(field).general, place)
                    }
                    _ => {
                        Noun::opaque(format!("{whose} {}", self.attribute_name(field)), ANY, false)
                    }
                }
            }
        };
        if let Term::Name(name) = &of {
            self.reword(&mut noun, &format!("{name}.{field}"));
        }
        noun
    }

    fn slotted_noun(&self) -> Option<Pair> {
        let slotted = self.catalog.zones.iter().find(|(_, zone)| zone.def.slots.is_some())?;
        self.zone_noun(&slotted.1.name).general
    }

    fn union(&mut self, a: &Term<'a>, b: &Term<'a>) -> Noun {
        let (a, b) = (self.noun(a), self.noun(b));
        let is_whole = |noun: &Noun| {
            noun.is_bare() && !noun.is_opaque && (noun.count == Count::All || noun.kinds == SEAT)
        };
        let kinds = a.kinds | b.kinds;
        let is_alike = a.general == b.general || a.kinds & b.kinds == 0;
        if is_whole(&a) && is_whole(&b) && a.side == b.side && is_alike {
            let (general, zones) = (a.general.or(b.general), [a.zones, b.zones].concat());
            return Noun { side: a.side, general, zones, ..Noun::of(kinds) };
        }
        Noun::opaque(format!("{} and {}", self.phrase(&a), self.phrase(&b)), kinds, true)
    }
}
