//! Saying seats, slots, cards and lists of them.

use onplay_language::builtins::{BuiltinField, BuiltinList};
use onplay_language::ids::ZoneId;
use onplay_language::kinds::Kinds;
use onplay_language::pack::Node;
use onplay_language::syntax::template;
use onplay_language::tree::Defined;

use crate::blanks::Blanks;
use crate::english::{self, Pair};
use crate::forms::{self, Form};
use crate::noun::{Count, Noun, Side};
use crate::rough::Flaw;
use crate::term::{Core, Id, If, Measure, Named, ReferentId, Term};
use crate::writer::{Pronoun, Writer};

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
    /// What a thing is, without the reader being told.
    pub fn peek(&mut self, term: &Term<'a>) -> Noun {
        self.aside(|writer| writer.noun(term))
    }

    /// Says a thing, as a pronoun if it was the last one spoken of.
    pub fn say(&mut self, term: &Term<'a>, case: Case) -> Said {
        if let Term::Referent(id) = self.unaliased(term)
            && self.referents[id].is_pending()
        {
            self.say_first(term, case);
            self.choices.push(id);
        }
        self.say_first(term, case)
    }

    /// As [`Self::say`], in a place where the thing may be new to the reader.
    pub fn say_first(&mut self, term: &Term<'a>, case: Case) -> Said {
        let thing = self.unaliased(term);
        let is_item = self.is_item(&thing);
        let is_latest = is_item
            || !self.is_in_noun
                && self.latest.as_ref().is_some_and(|latest| latest.is_same(&thing));
        let noun = self.noun(if matches!(term, Term::Named(_)) { term } else { &thing });
        let words = match (is_latest && noun.kinds != Kinds::SEAT, noun.is_many(), case) {
            (false, true, Case::Subject) if noun.proper.is_none() && !noun.is_bare() => {
                self.noun_phrase(&noun).trim_start_matches("all ").into()
            }
            (false, ..) => self.noun_phrase(&noun),
            (_, false, _) => "it".into(),
            (_, true, Case::Subject) => "they".into(),
            (_, true, Case::Object) => "them".into(),
        };
        if noun.kinds != Kinds::SEAT && !is_item {
            self.latest = Some(thing);
        }
        Said { is_many: noun.is_many() && !english::is_each(&words) || words == "you", words }
    }

    pub fn noun(&mut self, term: &Term<'a>) -> Noun {
        self.nested(|writer| match term {
            Term::Noun(noun) => (**noun).clone(),
            Term::Core(core) => writer.core_noun(*core),
            Term::Referent(id) => writer.referent_noun(*id),
            Term::Anything(noun) => {
                let kinds = match *noun {
                    None => Kinds::IN_GAME,
                    Some("player") => Kinds::SEAT,
                    Some(_) => Kinds::CARD,
                };
                Noun { general: noun.map(forms::noun), count: Count::One, ..Noun::of(kinds) }
            }
            Term::Id(Id::Card(entry)) => {
                Noun::opaque(writer.card_name(*entry), Kinds::DEFINITION, false)
            }
            Term::Events(event) => writer.events_noun(*event, None),
            Term::Join(lists) => {
                let nouns: Vec<Noun> = lists.iter().map(|list| writer.noun(list)).collect();
                let mut union =
                    nouns.iter().cloned().reduce(|a, b| writer.union(a, b)).unwrap_or_default();
                if nouns.iter().all(|noun| noun.is_opaque) {
                    let each = Vec::from_iter(nouns.iter().map(|noun| writer.noun_phrase(noun)));
                    union.proper = Some(english::list(&each, "and"));
                }
                union
            }
            Term::Where(list, item, test) => writer.narrowed(list, *item, test),
            Term::Pick(list, pick) => writer.picked(list, pick),
            Term::Each(list, measure) => writer.each_noun(list, measure),
            Term::Range(low, high) => Noun {
                heads: vec![Pair::noun("number")],
                places: vec![writer.range_words(low, high)],
                ..Noun::default()
            },
            Term::Slots(function, arguments) => writer.slots_noun(*function, arguments),
            Term::Property(of, property, ty) => writer.property_noun(of, *property, *ty),
            Term::If(choice) => writer.either_noun(choice),
            Term::Named(named) => writer.named_noun(named),
            Term::Phrase(phrase) => Noun::of_type(writer.fill_phrase(phrase), phrase.ty),
            other => Noun::opaque(writer.amount(other), Kinds::IN_GAME, false),
        })
    }

    fn each_noun(&mut self, list: &Term<'a>, measure: &Measure<'a>) -> Noun {
        let holder = measure.value.holder_of(BuiltinField::Card);
        if holder.is_some_and(|slot| slot.is_same(&Term::Referent(measure.item))) {
            return self.cards_in_slots(list);
        }
        let noun = self.noun(list);
        match self.measure_name(measure) {
            // Events are already spoken of as their cards: "cards that died this turn".
            name if name == "card" => noun,
            name => {
                let words = format!("the {name} of {}", self.noun_phrase(&noun));
                Noun::opaque(words, Kinds::IN_GAME, true)
            }
        }
    }

    fn either_noun(&mut self, choice: &If<'a>) -> Noun {
        let then = self.noun(&choice.then);
        let test = self.condition(&choice.test, true);
        let otherwise = self.noun(&choice.otherwise);
        let [first, second] = [&then, &otherwise].map(|noun| self.noun_phrase(noun));
        let words = self.rough(Flaw::Value, format!("{first} (if {test}; otherwise {second})"));
        Noun::opaque(words, then.kinds | otherwise.kinds, then.is_many())
    }

    pub fn core_noun(&self, core: Core) -> Noun {
        let seat = |side, proper: &str| Noun {
            proper: Some(proper.into()),
            side: Some(side),
            count: Count::One,
            ..Noun::of(Kinds::SEAT)
        };
        let mut noun = match core {
            Core::Source => {
                let kinds = if self.card.is_some() { Kinds::CARD } else { Kinds::IN_GAME };
                Noun::opaque(self.own_name.clone(), kinds, false)
            }
            Core::Owner => seat(Side::Ally, "you"),
            Core::Opponent => seat(Side::Enemy, "your opponent"),
            Core::Opponents => Noun { side: Some(Side::Enemy), ..Noun::of(Kinds::SEAT) },
            Core::Active => Noun::opaque("the active player".into(), Kinds::SEAT, false),
            Core::Acting => Noun::opaque("the acting player".into(), Kinds::SEAT, false),
            // As a seat, it is never called `it`.
            Core::Game => Noun::opaque("the game".into(), Kinds::SEAT, false),
            Core::List(BuiltinList::CardsInPlay) => self.cards_in_play(),
            Core::List(list) => Noun::of(list.facts()),
            Core::Zone(zone) => self.zone_noun(zone),
        };
        self.reword(&mut noun, self.text_of_core(core));
        noun
    }

    /// Takes the words of a target's `text`.
    pub fn reword(&self, noun: &mut Noun, text: Option<&'a Node>) {
        if let Some(words) = self.plain_form(text, &[]).filter(|words| !words.is_empty()) {
            noun.proper = Some(words.into());
        }
        if let Some(general) = self.noun_form(text).filter(|_| noun.kinds != Kinds::SEAT) {
            noun.general = Some(general);
            // A noun for one side's cards, such as `enemy`, says whose they are.
            noun.side = None;
        }
    }

    pub fn zone_noun(&self, zone: ZoneId) -> Noun {
        let general = self.noun_form(self.text_of_core(Core::Zone(zone)));
        let stacked = || Pair { one: "card or ability".into(), many: "cards and abilities".into() };
        let general = general.or_else(|| self.is_stack(zone).then(stacked));
        Noun { zones: vec![zone], general, ..Noun::of(Kinds::CARD) }
    }

    pub fn is_stack(&self, zone: ZoneId) -> bool {
        self.schema.extras.stack.is_some_and(|(stack, _)| stack == zone)
    }

    fn cards_in_play(&self) -> Noun {
        let all = &self.schema.zones;
        let zones: Vec<ZoneId> = all.ids().skip(1).filter(|id| all[*id].is_in_play).collect();
        let usual = || Pair { one: "card in play".into(), many: "cards in play".into() };
        let general = self.shared_noun(&zones).unwrap_or_else(usual);
        Noun { zones, general: Some(general), ..Noun::of(Kinds::CARD) }
    }

    /// What the cards of these zones are called, if that is the same for all.
    pub fn shared_noun(&self, zones: &[ZoneId]) -> Option<Pair> {
        let mut nouns = zones.iter().map(|zone| self.zone_noun(*zone).general);
        let first = nouns.next()?;
        if nouns.all(|other| other == first) { first } else { None }
    }

    /// `its`, `your opponent's`, or `the` for the game.
    pub fn whose(&mut self, holder: &Term<'a>) -> String {
        if holder.is(Core::Game) {
            return "the".into();
        }
        english::possessive(&self.say(holder, Case::Object).words)
    }

    /// `its attack`, or `the cost of the top card of your deck`.
    pub fn owned(&mut self, holder: &Term<'a>, name: &str) -> String {
        if holder.is(Core::Game) {
            return format!("the {name}");
        }
        let words = self.say(holder, Case::Object).words;
        match english::ends_in_its_head(&words) {
            true => format!("{} {name}", english::possessive(&words)),
            false => format!("the {name} of {words}"),
        }
    }

    fn referent_noun(&mut self, id: ReferentId) -> Noun {
        let referent = self.referents[id].clone();
        match referent.pronoun {
            Some(Pronoun::It) => return Noun::opaque("it".into(), Kinds::IN_GAME, false),
            Some(Pronoun::They) => return Noun::opaque("them".into(), Kinds::IN_GAME, true),
            None => {}
        }
        let is_known = referent.is_told || (referent.is_implied && referent.again.is_some());
        self.referents[id].is_told = true;
        if !is_known {
            let noun = self.noun(&referent.thing);
            return Noun { side: noun.side.filter(|_| !referent.is_sideless), ..noun };
        }
        let noun = self.peek(&referent.thing);
        let is_many = noun.is_many();
        let head = self.head(&noun);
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

    fn named_noun(&mut self, named: &Named<'a>) -> Noun {
        let form = named.text.and_then(|text| self.form_for(text, &[], &named.blanks));
        let form = form.filter(|form| !form.parts.is_empty());
        let own_noun = named.text.and_then(|text| self.form_for(text, &["noun"], &named.blanks));
        let mut noun = match &named.meaning {
            Some(meaning) if form.is_some() || own_noun.is_some() => self.peek(meaning),
            Some(meaning) => self.noun(meaning),
            None => Noun::opaque(self.unworded_value(named), Kinds::IN_GAME, true),
        };
        if let Some(own) = own_noun.filter(|_| noun.kinds != Kinds::SEAT) {
            let (general, place) = self.head_and_place(&own, &named.blanks);
            // The noun stands for all that the definition tests, as `enemy` may for a living one.
            noun.zones.retain(|zone| self.schema.zones[*zone].is_in_play);
            let kinds = if noun.kinds.intersects(Kinds::CARD) { Kinds::CARD } else { noun.kinds };
            let Noun { zones, count, .. } = noun;
            noun = Noun {
                general: Some(general),
                places: Vec::from_iter(place),
                zones,
                count,
                ..Noun::of(kinds)
            };
        }
        if let Some(form) = form {
            noun.proper = Some(self.fill(&form.parts, &named.blanks));
            named.meaning.iter().for_each(|meaning| self.want_choices_in(meaning));
            let is_target = matches!(named.defined, Defined::Target(_));
            noun.is_opaque |= !is_target && noun.general.is_none();
        }
        noun
    }

    /// `unit(s) around $centre` as its noun, and the words after that.
    fn head_and_place(&mut self, form: &Form<'a>, blanks: &Blanks<'a>) -> (Pair, Option<String>) {
        let end = form.source.find(") ").map(|bracket| bracket + 1);
        let Some(end) = end.or_else(|| form.source.contains('$').then(|| form.source.find(' '))?)
        else {
            return (forms::noun(form.source), None);
        };
        let (head, place) = form.source.split_at(end);
        let rest = template::parse(place.trim_start());
        (forms::noun(head), Some(self.fill(&rest, blanks)))
    }

    fn union(&self, a: Noun, b: Noun) -> Noun {
        let is_whole = |noun: &Noun| {
            let is_all = noun.count == Count::All || noun.kinds == Kinds::SEAT;
            noun.is_bare() && !noun.is_opaque && is_all
        };
        let kinds = a.kinds | b.kinds;
        let is_alike = a.general == b.general || !a.kinds.intersects(b.kinds);
        if is_whole(&a) && is_whole(&b) && a.side == b.side && is_alike {
            // Among other things, the noun is that of the cards.
            let fits = |noun: &&Noun| noun.kinds != Kinds::SLOT || kinds == Kinds::SLOT;
            let general = [&a, &b].into_iter().filter(fits).find_map(|noun| noun.general.clone());
            let zones = [a.zones, b.zones].concat();
            return Noun { side: a.side, general, zones, ..Noun::of(kinds) };
        }
        Noun::opaque(format!("{} and {}", self.noun_phrase(&a), self.noun_phrase(&b)), kinds, true)
    }
}
