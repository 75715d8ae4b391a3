//! Saying a part of a list: `2 random enemy units`, `the top card of your deck`.

use super::english::{self, Pair};
use super::fill::Blanks;
use super::noun::{CARD, Count, Noun, Quantity};
use super::template;
use super::term::{Pick, Scope, Term};
use super::writer::Writer;

impl<'a> Writer<'a> {
    pub fn picked(&mut self, list: &Term<'a>, pick: &Pick<'a>) -> Noun {
        let is_latest = self.latest.as_ref().is_some_and(|latest| latest.is_same(list));
        let mut noun = self.noun(list);
        let quantity = |writer: &mut Self, n: &Term<'a>| Quantity {
            words: writer.amount(n),
            is_many: !matches!(n, Term::Int(1)),
        };
        let count = match pick {
            Pick::Each => Count::Each,
            Pick::Random(n) => Count::Random(quantity(self, n)),
            Pick::First(n) => Count::First(quantity(self, n)),
            Pick::Last(n) => Count::Last(quantity(self, n)),
            Pick::At(n) => {
                let (n, head) = (self.amount(n), self.bare(&noun, true));
                return Noun::opaque(format!("number {n} of the {head}"), noun.kinds, false);
            }
            Pick::Chosen { min, max } => {
                let mut most = quantity(self, max);
                most.words = match (min, max) {
                    (Term::Int(0), Term::Int(100..)) => "any number of".into(),
                    (Term::Int(0), _) => format!("up to {}", most.words),
                    _ if min.is_same(max) || min.word().is_none() => most.words,
                    (_, Term::Int(100..)) => format!("{} or more", self.amount(min)),
                    _ => format!("{} to {}", self.amount(min), most.words),
                };
                Count::Some(most)
            }
            Pick::Extreme(end, each, value) => {
                let suffix = format!("with the {end} {}", self.measure(*each, value));
                return self.with_suffix(noun, Pair::same(suffix));
            }
            Pick::Named(id) => {
                let suffix = format!("picked by \"{}\"", english::words(id));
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
        let whole = if is_latest { "them".into() } else { self.phrase(&noun) };
        let number = |n: &Quantity| if n.words == "1" { "one".into() } else { n.words.clone() };
        noun.proper = Some(match &count {
            Count::Random(n) => format!("{} of {whole} at random", number(n)),
            Count::First(n) => format!("the first {} of {whole}", number(n)),
            Count::Last(n) => format!("the last {} of {whole}", number(n)),
            Count::Some(n) => format!("{} of {whole}", number(n).trim_end_matches(" of")),
            _ => format!("each of {whole}"),
        });
        noun.general = Some(self.head(&noun));
        Noun { count, is_opaque: true, ..noun }
    }

    /// `this_turn(Event)`, as `cards played this turn`. `narrowing` is a `where` on it.
    pub fn counted(
        &mut self,
        event: Option<&Term<'a>>,
        narrowing: Option<(usize, &Term<'a>)>,
    ) -> Noun {
        let id = event.and_then(Term::word).unwrap_or_default();
        let text = self.catalog.events.get(&id).and_then(|def| def.text.as_ref());
        let form = text.and_then(|text| self.form(text, &["counted"], |_| false));
        let mut noun = Noun::of(CARD);
        let mut field = None;
        match form.as_ref().map(|form| &form.parts[..]) {
            Some([template::Part::Blank(blank), rest @ ..]) => {
                noun.general = blank.noun.map(template::noun);
                let rest = self.fill(rest, &mut Blanks::new(&Scope::default()));
                noun.suffixes.push(Pair::same(format!("{} this turn", rest.trim())));
                field = Some(blank.name);
            }
            _ => {
                let head = form.map_or_else(|| english::words(&id), |form| form.source.into());
                noun.general = Some(template::noun(&head));
                noun.suffixes.push(Pair::same("this turn".into()));
            }
        }
        if let Some((each, test)) = narrowing {
            self.narrow(&mut noun, (each, field), test, true);
        }
        noun
    }
}
