//! All that is said of one card, seat or slot.

use onplay::{Handle, LiveText, Rules, Text, TextPart, Thing, View};

use super::facts::{self, Fact, Tone};
use super::intent::Intent;
use crate::glossary::Glossary;
use crate::page::joined;
use crate::scene::Scene;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Face {
    /// Its own, that of its slot, and those of the copies that are drawn as one with it.
    pub handles: Vec<Handle>,
    pub name: String,
    pub cost: Option<i64>,
    pub numbers: Vec<Fact>,
    pub states: Vec<Fact>,
    pub intent: Option<Intent>,
    /// Its rules text, in which a number that is not as printed has a tone.
    pub text: Vec<(char, Tone)>,
    pub flavour: String,
    /// What its statuses and the keywords in its text mean.
    pub reminders: Vec<String>,
    /// Its pile, where its place on the table does not show that.
    pub label: String,
    pub is_empty_slot: bool,
}

/// A printed card's numbers, text, keywords and flavour, as the detail of a [`Menu`](crate::Menu)'s
/// item. Its name and its price are left for the item's label.
pub fn describe(rules: &Rules, card: &str) -> String {
    Face::printed(rules, card, &Glossary::new(rules)).map(|face| face.about()).unwrap_or_default()
}

impl Face {
    pub fn of(thing: &Thing, scene: &Scene, glossary: &Glossary) -> Self {
        let nothing = LiveText::default();
        let live = scene.texts.get(&thing.handle).unwrap_or(&nothing);
        Self::with_text(thing, live, &scene.view, glossary)
    }

    pub fn with_text(thing: &Thing, live: &LiveText, view: &View, glossary: &Glossary) -> Self {
        let price = glossary.layout.price.as_ref().and_then(|id| thing.stats.get(id));
        // An intent stands for all of its text.
        let texts = match &live.intent {
            Some(intent) => vec![intent],
            None => [&live.card].into_iter().chain(&live.granted).collect(),
        };
        let letters =
            Vec::from_iter(texts.iter().map(|text| toned(text))).join(&('\n', Tone::Plain));
        let lines = letters.split(|(letter, _)| *letter == '\n');
        let lines = lines.filter(|line| !glossary.only_names_statuses(&plain(line)));
        let text = Vec::from_iter(lines).join(&('\n', Tone::Plain));
        let statuses = live.statuses.iter().filter(|status| glossary.name(&status.id).is_some());
        let statuses = statuses.map(|status| (status.name.clone(), status.text.text.clone()));
        let keywords = texts.iter().flat_map(|text| glossary.keywords(text));
        let has = |id: &String| {
            thing.stats.contains_key(id)
                || thing.vars.contains_key(id)
                || thing.fields.contains_key(id)
        };
        let values = glossary.explained().filter(|(id, ..)| has(id) && glossary.name(id).is_some());
        let values = values.map(|(_, name, meaning)| (name.clone(), meaning.clone()));
        Self {
            handles: vec![thing.handle.clone()],
            name: thing.name.clone(),
            cost: price.copied().filter(|_| thing.slot.is_none()),
            numbers: facts::numbers(thing, glossary),
            states: facts::states(thing, view, glossary),
            intent: Intent::of(thing, glossary),
            reminders: reminders(statuses.chain(keywords).chain(values)),
            flavour: flavour(&thing.id, glossary)
                .filter(|_| thing.kind != "seat")
                .unwrap_or_default(),
            text,
            ..Self::default()
        }
    }

    /// Of a card that is not in the game, such as a reward.
    pub fn printed(rules: &Rules, id: &str, glossary: &Glossary) -> Option<Self> {
        let (card, text) = (glossary.card(id)?, rules.card_text(id)?);
        Some(Self {
            name: card.name.clone(),
            cost: glossary.layout.price.as_ref().and_then(|id| card.stats.get(id)).copied(),
            numbers: facts::printed_numbers(card, glossary),
            text: toned(&text),
            reminders: reminders(glossary.keywords(&text)),
            flavour: flavour(id, glossary).unwrap_or_default(),
            ..Self::default()
        })
    }

    /// Whether it has nothing to read but a short name, such as a letter or a rank.
    pub fn is_tile(&self) -> bool {
        self.text.is_empty() && self.numbers.len() < 2 && is_name_of_tile(&self.name)
    }

    pub fn title(&self) -> String {
        self.cost.map_or_else(|| self.name.clone(), |cost| format!("{} ({cost})", self.name))
    }

    fn facts(&self) -> String {
        let facts = self.numbers.iter().chain(&self.states).map(|fact| &fact.text);
        joined(facts.chain(self.intent.as_ref().map(|intent| &intent.text)), ", ")
    }

    pub fn brief(&self) -> String {
        joined([self.title(), self.facts()], ": ")
    }

    fn rules_text(&self) -> String {
        plain(&self.text).replace('\n', " ")
    }

    /// What it is and does.
    pub fn summary(&self) -> String {
        joined([stopped(self.brief()), self.rules_text()], " ")
    }

    /// What its signs and keywords mean.
    pub fn glossed(&self) -> String {
        let sign = self.intent.as_ref().map(|intent| &intent.meaning);
        joined(self.reminders.iter().chain(sign), " ").replace('\n', " ")
    }

    pub fn quoted_flavour(&self) -> String {
        if self.flavour.is_empty() { String::new() } else { format!("“{}”", self.flavour) }
    }

    pub fn in_full(&self) -> String {
        joined([self.summary(), self.glossed(), self.quoted_flavour()], "\n")
    }

    /// The same without its title.
    fn about(&self) -> String {
        let does = joined([stopped(self.facts()), self.rules_text()], " ");
        joined([does, self.glossed(), self.quoted_flavour()], "\n")
    }
}

pub fn is_name_of_tile(name: &str) -> bool {
    name.chars().count() <= 3
}

fn stopped(words: String) -> String {
    if words.is_empty() || words.ends_with(['.', '!', '?']) { words } else { words + "." }
}

fn flavour(card: &str, glossary: &Glossary) -> Option<String> {
    let meta = &glossary.card(card)?.meta;
    meta["flavour"].as_str().or(meta["flavor"].as_str()).map(String::from)
}

/// The first meaning of each name.
fn reminders(meanings: impl IntoIterator<Item = (String, String)>) -> Vec<String> {
    let mut known: Vec<(String, String)> = Vec::new();
    for (name, meaning) in meanings {
        if !meaning.is_empty() && known.iter().all(|(other, _)| *other != name) {
            known.push((name, meaning));
        }
    }
    let line = |(name, meaning): (String, String)| {
        let mut letters = name.chars();
        let first = String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase));
        format!("{first}{}: {meaning}", letters.as_str())
    };
    known.into_iter().map(line).collect()
}

fn plain(letters: &[(char, Tone)]) -> String {
    letters.iter().map(|(letter, _)| letter).collect()
}

fn toned(text: &Text) -> Vec<(char, Tone)> {
    let letters = text.parts.iter().flat_map(|part| {
        let tone = match *part {
            TextPart::Number { printed: Some(printed), now, .. } if now > printed => Tone::Raised,
            TextPart::Number { printed: Some(printed), now, .. } if now < printed => Tone::Lowered,
            _ => Tone::Plain,
        };
        part.text().chars().map(move |letter| (letter, tone))
    });
    letters.collect()
}
