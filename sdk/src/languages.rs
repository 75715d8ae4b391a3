//! Other languages than English: which there are, and who reads which.

use std::sync::{Arc, OnceLock};

use onplay_engine::ids::Thing;
use onplay_engine::run as engine;
use onplay_engine::text::translation::{Argument, Context, Language, Listing, Translation};

use crate::view::Words;
use crate::{Error, Game, Problem, Result, Rules, SPECTATOR, deck_check};

const ENGLISH: &str = "en";

/// A language is known by its place: English is 0, and the pack's translations follow.
pub(crate) struct Languages {
    /// For each language. All the [`Rules`] of one load share them.
    words: Arc<[OnceLock<Words>]>,
    /// That of the catalog, and of whoever has no other.
    usual: usize,
    by_viewer: Vec<(Thing, usize)>,
}

impl Languages {
    pub fn of(rules: &engine::Rules) -> Self {
        let words = (0..=rules.translations.len()).map(|_| OnceLock::new()).collect();
        Self { words, usual: 0, by_viewer: Vec::new() }
    }
}

/// A program's own words in the language of some [`Rules`], from the same file as the pack's.
/// The default is English.
#[derive(Debug, Clone, Default)]
pub struct Translator(Option<Arc<Translation>>);

impl Translator {
    /// Whether it translates nothing.
    pub fn is_english(&self) -> bool {
        self.0.is_none()
    }

    /// The translation of a text, or else the text. In the file, its `msgctxt` is `interface`.
    pub fn text<'a>(&'a self, english: &'a str) -> &'a str {
        Language(self.0.as_deref()).name(Context::Interface, english)
    }

    /// The same for a text with placeholders, such as `Round {number}`. A value that is a whole number
    /// picks the plural forms.
    pub fn fill(&self, english: &str, values: &[(&str, &dyn std::fmt::Display)]) -> String {
        let argument = |text: String| Argument { count: text.parse().unwrap_or(1), text };
        let arguments =
            Vec::from_iter(values.iter().map(|(name, value)| (*name, argument(value.to_string()))));
        Language(self.0.as_deref()).say_as(Context::Interface, [english; 2], &arguments)
    }

    /// A word that views and options give by its id, such as a suit, a stage or a parameter.
    pub fn word(&self, id: &str) -> String {
        let own = Language(self.0.as_deref()).of_definition(Context::Word, None, id);
        own.map_or_else(|| id.replace('_', " "), String::from)
    }

    /// `Ant, Bee and Cat`.
    pub fn list(&self, names: &[String]) -> String {
        Language(self.0.as_deref()).list(names)
    }
}

impl Rules {
    /// The languages that the pack has a `locale/LANGUAGE.po` for. English is always there, as `en`.
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.0.translations.iter().map(|translation| translation.tag.as_str())
    }

    /// The same rules, whose catalog, texts and games are in another language. `de-AT` is served by
    /// `de` where the pack has only that. It shares all else, and so costs nothing.
    pub fn in_language(&self, language: &str) -> Result<Self> {
        Ok(self.with_languages(self.language_called(language)?, Vec::new()))
    }

    /// For a program's own words, in these rules' language.
    pub fn translator(&self) -> Translator {
        Translator(self.translation(self.1.usual).cloned())
    }

    /// A gettext template of all that the pack and the engine give a player to read. `own` are a
    /// program's further texts, as its [`Translator`] is asked for them.
    pub fn translation_template(&self, own: &[String]) -> String {
        self.listing(own).template(self.0.name())
    }

    /// A warning for each translation that lacks some of that template, or has entries that are out of date.
    pub fn translation_gaps(&self, own: &[String]) -> Vec<Problem> {
        let listing = (!self.0.translations.is_empty()).then(|| self.listing(own));
        self.0
            .translations
            .iter()
            .filter_map(|translation| listing.as_ref()?.gaps_of(translation))
            .collect()
    }

    fn listing(&self, own: &[String]) -> Listing {
        let mut listing = self.0.wording().listing();
        for ask in self.0.program.asks.iter() {
            listing.add_label(&ask.prompt, "A question.");
        }
        deck_check::list_usual_messages(&self.0, &mut listing);
        listing.add_phrases(Context::Sentence, include_str!("phrases.txt"));
        own.iter().for_each(|text| listing.add(Context::Interface, [text; 2], ""));
        listing
    }

    fn language_called(&self, tag: &str) -> Result<usize> {
        let find = |tag: &str| {
            let own = self.0.translations.iter().position(|known| known.is_called(tag));
            own.map(|place| place + 1).or(tag.eq_ignore_ascii_case(ENGLISH).then_some(0))
        };
        let general = || find(tag.split(['-', '_', '.']).next()?);
        find(tag).or_else(general).ok_or_else(|| {
            Error::unknown("language", tag, [ENGLISH].into_iter().chain(self.languages()))
        })
    }

    fn with_languages(&self, usual: usize, by_viewer: Vec<(Thing, usize)>) -> Self {
        Self(self.0.clone(), Arc::new(Languages { words: self.1.words.clone(), usual, by_viewer }))
    }

    fn translation(&self, language: usize) -> Option<&Arc<Translation>> {
        self.0.translations.get(language.checked_sub(1)?)
    }

    #[inline]
    pub(crate) fn language_place(&self, viewer: Thing) -> usize {
        let own = self.1.by_viewer.iter().find(|(known, _)| *known == viewer);
        own.map_or(self.1.usual, |&(_, language)| language)
    }

    /// Each, by its place.
    pub(crate) fn all_languages(&self) -> impl Iterator<Item = Language<'_>> {
        (0..self.1.words.len()).map(|place| Language(self.translation(place).map(|at| &**at)))
    }

    pub(crate) fn language(&self) -> Language<'_> {
        Language(self.translation(self.1.usual).map(|at| &**at))
    }

    #[inline]
    fn words_in(&self, language: usize) -> &Words {
        self.1.words[language]
            .get_or_init(|| Words::new(&self.0, self.translation(language).cloned()))
    }

    /// For work that no viewer reads.
    #[inline]
    pub(crate) fn words(&self) -> &Words {
        self.words_in(0)
    }

    #[inline]
    pub(crate) fn words_for(&self, viewer: Thing) -> &Words {
        self.words_in(self.language_place(viewer))
    }

    /// These rules in a viewer's language.
    pub(crate) fn as_read_by(&self, viewer: Thing) -> Self {
        match self.language_place(viewer) {
            own if own == self.1.usual => self.clone(),
            own => self.with_languages(own, Vec::new()),
        }
    }

    /// These rules, with the languages that viewers have in `other`, as far as they have those.
    pub(crate) fn with_viewers_of(&self, other: &Self) -> Self {
        if other.1.by_viewer.is_empty() && self.1.by_viewer.is_empty() {
            return self.clone();
        }
        let carried = other.seats().chain([SPECTATOR]).filter_map(|id| {
            let viewer = other.viewer(id).ok()?;
            let &(_, language) = other.1.by_viewer.iter().find(|(known, _)| *known == viewer)?;
            let tag = other.translation(language).map_or(ENGLISH, |translation| &translation.tag);
            Some((self.viewer(id).ok()?, self.language_called(tag).ok()?))
        });
        self.with_languages(self.1.usual, carried.collect())
    }
}

impl Game {
    /// Has a seat, or every [spectator](SPECTATOR), read the game in one of the pack's
    /// [languages](Rules::languages): its view, decisions, texts, reasons, events and log. Fetch its
    /// view again afterwards. A save does not hold the choice.
    pub fn set_language(&mut self, seat: &str, language: &str) -> Result<()> {
        let chosen = (self.rules.viewer(seat)?, self.rules.language_called(language)?);
        let others =
            self.rules.1.by_viewer.iter().copied().filter(|(viewer, _)| *viewer != chosen.0);
        self.rules =
            self.rules.with_languages(self.rules.1.usual, others.chain([chosen]).collect());
        if let Some(events) = &mut self.events {
            events.take_languages_of(&self.rules);
        }
        Ok(())
    }
}
