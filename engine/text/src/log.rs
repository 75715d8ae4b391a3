//! Sentences for a game's log, and what a pack's `log` section says about them.

use std::collections::{BTreeMap, BTreeSet};

use onplay_language::ids::EventId;
use onplay_language::kinds::Kinds;
use onplay_language::pack::defs::LogEventDef;
use onplay_language::pack::{At, Name, Node, Pos, Short};
use onplay_language::schema::Names;
use onplay_language::syntax::template::{self, Part};
use onplay_language::tree::{Piece, Pieces, StepKind};
use onplay_language::types::Ty;

use crate::blanks::Blanks;
use crate::live::Footprint;
use crate::noun::Noun;
use crate::term::{Core, Term};
use crate::translation::{Context, Language, escaped};
use crate::writer::Writer;
use crate::{Pair, Wording, english};

/// What stands for a `$name`, or passes a test of a form.
#[derive(Debug, Clone, PartialEq)]
pub enum Told {
    /// The seat that reads the log.
    You,
    Name(String),
    /// Words that take a plural verb.
    Several(String),
    Number(i64),
    /// What the number before it counts.
    Unit(Pair),
    /// Only for a test.
    Holds,
}

#[derive(Debug, Clone, Copy)]
pub enum Template<'a> {
    /// One of a pack's `log`, perhaps with forms.
    Forms(&'a Node),
    Plain(&'a str),
    /// An event's own `text`, in which the reader is called as in rules text.
    OfEvent(&'a Node),
}

/// How the log tells of an event.
#[derive(Debug, Clone, Copy, Default)]
pub struct EventWords<'a> {
    pub template: Option<Template<'a>>,
    pub ahead_of: &'a [Name],
    pub implied_by: &'a [Name],
}

/// The piles that a key of `moves` is about, by the ids of their zones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Route<'a> {
    Between(&'a str, &'a str),
    New(&'a str),
    To(&'a str),
    From(&'a str),
    Shuffle(&'a str),
}

impl<'a> Route<'a> {
    pub fn parse(key: &'a str) -> Option<Self> {
        let mut words = key.split_whitespace();
        Some(match [(); 4].map(|()| words.next()) {
            [Some(from), Some("to"), Some(to), None] => Self::Between(from, to),
            [Some("new"), Some("in"), Some(to), None] => Self::New(to),
            [Some("to"), Some(to), None, _] => Self::To(to),
            [Some("from"), Some(from), None, _] => Self::From(from),
            [Some("shuffle"), Some(zone), None, _] => Self::Shuffle(zone),
            _ => return None,
        })
    }
}

impl<'a> Template<'a> {
    /// Each of its sentences. `of_forms` gives those of a `text`.
    pub(crate) fn sources(self, of_forms: fn(&Node) -> Vec<&str>) -> Vec<&'a str> {
        match self {
            Self::Plain(source) => vec![source],
            Self::Forms(text) | Self::OfEvent(text) => of_forms(text),
        }
    }
}

/// A pile for translators. Whether it is the reader's is none for a shared one.
pub(crate) fn pile_message(zone: &str, is_yours: Option<bool>) -> String {
    let whose = match is_yours {
        None => "the",
        Some(true) => "your",
        Some(false) => "{owner}'s",
    };
    format!("{whose} {}", escaped(zone))
}

impl Told {
    /// `Wolf`, `you and Wolf`, `2 Cubs and Wolf`.
    pub fn list(items: impl IntoIterator<Item = Self>, language: Language) -> Self {
        let mut counted: Vec<(Self, usize)> = Vec::new();
        for item in items {
            match counted.iter_mut().find(|(known, _)| *known == item) {
                Some((_, count)) => *count += 1,
                None => counted.push((item, 1)),
            }
        }
        if let [(only, 1)] = &counted[..] {
            return only.clone();
        }
        let words = counted.iter().map(|(item, count)| match count {
            1 => item.words_in(language),
            _ if language.is_english() => format!("{count} {}", english::plural(&item.words())),
            _ => language.say(
                "{count}× {name}",
                &[("count", (*count).into()), ("name", item.words_in(language).into())],
            ),
        });
        Self::Several(language.list(&Vec::from_iter(words)))
    }

    /// The same in their order, with none counted together.
    pub fn in_order(items: impl IntoIterator<Item = Self>, language: Language) -> Self {
        let words = Vec::from_iter(items.into_iter().map(|item| item.words_in(language)));
        let list = language.list(&words);
        if words.len() == 1 { Self::Name(list) } else { Self::Several(list) }
    }

    /// `your ability`, `Wolf's ability`.
    pub fn ability_of(&self, language: Language) -> String {
        match self {
            Self::You => language.phrase("your ability").into(),
            _ if language.is_english() => format!("{} ability", english::possessive(&self.words())),
            _ => language.say("{source}'s ability", &[("source", self.words().into())]),
        }
    }

    fn words_in(&self, language: Language) -> String {
        if *self == Self::You { language.phrase("you").into() } else { self.words() }
    }

    fn words(&self) -> String {
        match self {
            Self::You => "you".into(),
            Self::Name(words) | Self::Several(words) => words.clone(),
            Self::Number(number) => number.to_string(),
            Self::Unit(unit) => unit.many.clone(),
            Self::Holds => String::new(),
        }
    }

    fn term<'a>(&self) -> Term<'a> {
        match self {
            Self::You => Noun::opaque(self.words(), Kinds::SEAT, false).into(),
            Self::Name(name) => Term::Words(name.clone()),
            Self::Several(words) => Noun::opaque(words.clone(), Kinds::CARD, true).into(),
            Self::Number(number) => Term::Int(*number),
            Self::Unit(unit) => Term::Unit(unit.clone().into()),
            Self::Holds => Term::Bool(true),
        }
    }
}

impl<'a> Wording<'a> {
    /// None if the template has no form for this. It is empty for what is to go unsaid.
    pub fn log_sentence(&self, template: Template<'a>, told: &[(&'a str, Told)]) -> Option<String> {
        let mut writer = Writer::new(*self, None);
        let mut blanks = Blanks::default();
        for (name, told) in told {
            let is_owner = *told == Told::You && matches!(template, Template::OfEvent(_));
            blanks.give(name, if is_owner { Core::Owner.into() } else { told.term() });
        }
        let parts: Vec<Part> = match template {
            Template::Plain(source) => template::parse(source),
            Template::Forms(text) | Template::OfEvent(text) => {
                writer.form_for(text, &[], &blanks)?.parts
            }
        };
        let translated = self.language.of_log(&parts, told);
        Some(translated.unwrap_or_else(|| english::sentence(&writer.fill(&parts, &blanks))))
    }

    /// `your hand`, `Player 2's hand`, or `the stock` for a zone that has no owner.
    pub fn pile(&self, zone: &str, owner: Option<Told>) -> Told {
        let zone = self.in_language(Language::default()).name_by_id(Ty::Zone, zone);
        let name = owner.as_ref().map(Told::words);
        let translated = || {
            let key = pile_message(&zone, owner.as_ref().map(|owner| *owner == Told::You));
            self.language.translated(
                Context::Zone,
                &key,
                &[("owner", name.clone().unwrap_or_default().into())],
            )
        };
        let english =
            || format!("{} {zone}", name.as_deref().map_or("the".into(), english::possessive));
        Told::Name((!self.language.is_english()).then(translated).flatten().unwrap_or_else(english))
    }

    pub fn event_words(&self, event: EventId) -> EventWords<'a> {
        let entry = &self.catalog.events[event.index()];
        let own = entry.def.text.as_ref();
        let said =
            self.catalog.logs.iter().rev().find_map(|log| log.events.get(entry.name.as_str()));
        let mut words = EventWords { template: own.map(Template::OfEvent), ..Default::default() };
        let Some(At { value: said, pos, .. }) = said else { return words };
        let template = match said {
            Short::Name(source) => Some(Template::Plain(source)),
            Short::Full(def) => {
                let LogEventDef { text, ahead_of, implied_by, .. } = &**def;
                words.ahead_of = ahead_of;
                words.implied_by = implied_by;
                text.as_ref().map(Template::Forms)
            }
        };
        // A pack that rewords an event of its parent's means its log to follow.
        let forms = own.into_iter().flat_map(|text| text.entries()).map(|(_, form)| form.pos);
        let places = forms.chain([own.map_or(entry.name.pos, |text| text.pos)]);
        let is_later = |place: Pos| self.files.level(place) > self.files.level(*pos);
        let is_silent = matches!(template, Some(Template::Plain("")));
        if template.is_some() && (is_silent || !places.into_iter().any(is_later)) {
            words.template = template;
        }
        words
    }

    pub fn move_template(&self, route: Route) -> Option<Template<'a>> {
        let mut all = self.catalog.logs.iter().rev().flat_map(|log| &log.moves);
        all.find(|(key, _)| Route::parse(key) == Some(route)).map(|(_, text)| Template::Forms(text))
    }

    pub fn change_template(&self, id: &str) -> Option<Template<'a>> {
        self.catalog.logs.iter().rev().find_map(|log| log.changes.get(id)).map(Template::Forms)
    }

    /// What the `do` of each event writes. One that is not here has none, or is never raised.
    pub fn written_by_events(&self) -> BTreeMap<EventId, Footprint> {
        let mut found = BTreeMap::new();
        let mut seen = BTreeSet::new();
        let mut waiting: Vec<&dyn Pieces> = Vec::new();
        self.tree.each_root(self.schema, &mut |root| waiting.push(root.content));
        while let Some(body) = waiting.pop() {
            body.each_step(&mut |step| {
                let entered = Piece::Step(step).entered();
                waiting.extend(entered.filter(|at| seen.insert(at.identity)).map(|at| at.content));
                let StepKind::Raise(raise) = &step.kind else { return };
                let steps = &raise.happening.body.content.steps;
                if !steps.is_empty() {
                    found.entry(raise.event).or_insert_with(|| self.written_by(steps));
                }
            });
        }
        found
    }

    /// What a value is called that views and events give by its id.
    pub fn name_by_id(&self, ty: Ty, id: &str) -> String {
        let writer = Writer::new(*self, None);
        let is_word = !matches!(ty, Ty::Text(_));
        let value = writer.names().symbol(ty, id, Names::TOP).filter(|_| is_word);
        let english = match value.map(|value| writer.constant(ty, value)) {
            Some(Term::Id(known)) => writer.name_of(known),
            _ if ty == Ty::Text(None) => id.to_owned(),
            _ => english::words(id),
        };
        let context = match ty {
            Ty::Stat => Context::Stat,
            Ty::Status => Context::Status,
            Ty::Zone => Context::Zone,
            Ty::CardType | Ty::Tag => Context::Type,
            Ty::Thing(_) => Context::Card,
            _ => Context::Word,
        };
        self.language.find(context, &english).map_or(english, String::from)
    }
}
