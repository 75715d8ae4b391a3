//! Saying a part of a list: `2 random enemy units`, `the top card of your deck`.

use onplay_language::ids::EventId;
use onplay_language::kinds::Kinds;
use onplay_language::syntax::template::Part;

use crate::blanks::Blanks;
use crate::english::{self, Pair};
use crate::forms;
use crate::narrowing::Tested;
use crate::noun::{Count, Noun, Quantity};
use crate::rough::Flaw;
use crate::term::{Pick, Property, ReferentId, Term};
use crate::writer::Writer;

/// A `max` this high is how a pack says that there is no most.
const ANY_NUMBER: i64 = 100;

impl<'a> Writer<'a> {
    pub fn picked(&mut self, list: &Term<'a>, pick: &Pick<'a>) -> Noun {
        let is_latest = self.latest.as_ref().is_some_and(|latest| latest.is_same(list));
        let mut noun = self.noun(list);
        if matches!(pick, Pick::Extreme(..) | Pick::Duplicates) {
            noun = self.among_selection(noun);
        }
        let quantity = |writer: &mut Self, n: &Term<'a>| Quantity {
            words: writer.amount(n),
            is_many: !matches!(n, Term::Int(1)),
        };
        let count = match pick {
            Pick::Each => Count::Each,
            Pick::Target => Count::Target,
            Pick::Random(n) => Count::Random(quantity(self, n)),
            Pick::First(n) => Count::First(quantity(self, n)),
            Pick::Last(n) => Count::Last(quantity(self, n)),
            Pick::At(n) => {
                let n = self.amount(n);
                let head = self.bare(&noun, true);
                let words = match n.parse() {
                    Ok(place @ 1..) => format!("the {} of the {head}", english::ordinal(place)),
                    _ => self.rough(Flaw::Value, format!("number {n} of the {head}")),
                };
                return Noun::opaque(words, noun.kinds, false);
            }
            Pick::Chosen { min, max } => {
                let mut most = quantity(self, max);
                most.words = match (min, max) {
                    (Term::Int(0), Term::Int(ANY_NUMBER..)) => "any number of".into(),
                    (Term::Int(0), _) => format!("up to {}", most.words),
                    _ if min.is_same(max) || !min.is_simple() => most.words,
                    (_, Term::Int(ANY_NUMBER..)) => format!("{} or more", self.amount(min)),
                    _ => format!("{} to {}", self.amount(min), most.words),
                };
                Count::Some(most)
            }
            Pick::By(words, measure) => {
                let suffix = format!("{words} {}", self.measure_name(measure));
                return self.with_suffix(noun, Pair::same(suffix));
            }
            Pick::Extreme(end, measure) => {
                let name = self.measure_name(measure);
                // After other words, `with the highest` could seem to be about the last of them.
                let has_words_after = !noun.places.is_empty() || !noun.suffixes.is_empty();
                if has_words_after
                    && !noun.is_opaque
                    && noun.count == Count::All
                    && !name.contains(' ')
                {
                    noun.adjectives.insert(0, format!("{end}-{name}"));
                    return Noun { is_superlative: true, proper: None, ..noun };
                }
                return self.with_suffix(noun, Pair::same(format!("with the {end} {name}")));
            }
            Pick::Script(id) => {
                let suffix = format!("picked by \"{}\"", english::words(id));
                let suffix = self.rough(Flaw::Unworded("filters"), suffix);
                return self.with_suffix(noun, Pair::same(suffix));
            }
            Pick::Duplicates => {
                let one = "that has a duplicate there".into();
                return self
                    .with_suffix(noun, Pair { one, many: "that have a duplicate there".into() });
            }
        };
        if !noun.is_many() {
            return noun;
        }
        if noun.count == Count::All && !noun.is_opaque {
            return Noun { count, proper: None, ..noun };
        }
        let whole = if is_latest { "them".into() } else { self.noun_phrase(&noun) };
        let number = |n: &Quantity| if n.words == "1" { "one".into() } else { n.words.clone() };
        noun.proper = Some(match &count {
            Count::Random(n) => format!("{} of {whole} at random", number(n)),
            Count::First(n) => format!("the first {} of {whole}", number(n)),
            Count::Last(n) => format!("the last {} of {whole}", number(n)),
            Count::Some(n) => format!("{} of {whole}", number(n).trim_end_matches(" of")),
            Count::Target => format!("one of {whole}"),
            _ => english::each_of(&whole),
        });
        noun.general = Some(self.head(&noun));
        Noun { count, is_opaque: true, ..noun }
    }

    /// `this_turn(Event)`, as `cards played this turn`. `narrowing` is a `where` on it.
    pub fn events_noun(&mut self, id: EventId, narrowing: Option<(ReferentId, &Term<'a>)>) -> Noun {
        let event = &self.schema.events[id];
        let form = self.event_text(id).and_then(|text| self.form(text, &["counted"], |_| false));
        let mut noun = Noun::of(Kinds::CARD);
        let mut property = None;
        match form.as_ref().map(|form| &form.parts[..]) {
            Some([Part::Blank(blank), rest @ ..]) => {
                noun.general = blank.noun.map(forms::noun);
                let rest = self.fill(rest, &Blanks::default());
                noun.suffixes.push(Pair::same(format!("{} this turn", rest.trim())));
                let field = event.fields.iter().position(|(name, _)| name == blank.name);
                property = field.map(|field| Property::EventField(id, field));
            }
            _ => {
                let head =
                    form.map_or_else(|| english::words(&event.id), |form| form.source.into());
                noun.general = Some(forms::noun(&head));
                noun.suffixes.push(Pair::same("this turn".into()));
            }
        }
        if let Some((item, test)) = narrowing {
            self.narrow(&mut noun, Tested { item, property }, test, true);
        }
        noun
    }
}
