//! All that is said of one card, seat or slot.

use onplay::{Coordinates, Handle, LiveText, Rules, Text, TextPart, Thing};

use super::Badge;
use super::facts::{self, Fact, Tone};
use super::intent::Intent;
use crate::glossary::Glossary;
use crate::page::joined;
use crate::phrases::{Speaking, phrase, say};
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
    pub is_face_down: bool,
    /// Whose it is, where its place on the table does not show that.
    pub badge: Option<Badge>,
    /// Where it lies on a board, and for a card the same in words.
    pub at: Option<Coordinates>,
    pub place: String,
    /// On the stack: the name of what it is aimed at.
    pub aim: String,
}

/// A printed card's numbers, text, keywords and flavour, as the detail of a [`Menu`](crate::Menu)'s
/// item. Its name and its price are left for the item's label.
pub fn describe(rules: &Rules, card: &str) -> String {
    let _speaking = Speaking::as_in(rules);
    Face::printed(rules, card, &Glossary::new(rules)).map(|face| face.about()).unwrap_or_default()
}

impl Face {
    pub fn of(thing: &Thing, scene: &Scene, glossary: &Glossary) -> Self {
        let nothing = LiveText::default();
        let live = scene.texts.get(&thing.handle).unwrap_or(&nothing);
        Self::with_text(thing, live, scene, glossary)
    }

    pub fn with_text(thing: &Thing, live: &LiveText, scene: &Scene, glossary: &Glossary) -> Self {
        let price = glossary.layout.price.as_ref().and_then(|id| thing.stats.get(id));
        // An intent stands for all of its text.
        let texts = match &live.intent {
            Some(intent) => vec![intent],
            None => {
                let own = live.stands_for.as_ref().map_or(&live.card, |ability| &ability.text);
                [own].into_iter().chain(&live.granted).collect()
            }
        };
        let letters =
            Vec::from_iter(texts.iter().map(|text| toned(text))).join(&('\n', Tone::Plain));
        let lines = letters.split(|(letter, _)| *letter == '\n');
        let lines = lines.filter(|line| !glossary.only_names_statuses(&plain(line)));
        let face_up = face_up(thing, glossary);
        let lines = lines.chain([&face_up[..]]).filter(|line| !line.is_empty());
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
            name: scene.name(thing, glossary),
            cost: price.copied().filter(|_| thing.slot.is_none()),
            numbers: facts::numbers(thing, glossary),
            states: facts::states(thing, scene, glossary),
            intent: Intent::of(thing, glossary),
            reminders: reminders(statuses.chain(keywords).chain(values)),
            flavour: flavour(&thing.id, glossary)
                .filter(|_| thing.kind != "seat")
                .unwrap_or_default(),
            text,
            is_face_down: thing.face_down,
            at: thing.at,
            place: scene.place(thing, glossary),
            ..Self::default()
        }
    }

    /// Of a card on the stack. Its var `aim` is what it is aimed at.
    pub fn on_stack(card: &Thing, scene: &Scene, glossary: &Glossary) -> Self {
        let mut card = card.clone();
        let aim = card.vars.remove("aim");
        let aim = aim.as_ref().and_then(|aim| aim.as_str());
        // Its name tells its source.
        if let Some(ability) = scene.texts.get(&card.handle).and_then(|at| at.stands_for.as_ref()) {
            let source = ability.source.as_ref().map(Handle::as_str);
            card.vars.retain(|_, value| source.is_none() || value.as_str() != source);
        }
        let aim = aim.map(|aim| match aim == scene.view.seat {
            true => phrase("you"),
            false => facts::named(aim, scene, glossary),
        });
        Self { aim: aim.unwrap_or_default(), cost: None, ..Self::of(&card, scene, glossary) }
    }

    /// The game's own vars.
    pub fn of_game(scene: &Scene, glossary: &Glossary) -> Self {
        let shown = |id: &String| scene.view.vars.get(id).filter(|_| glossary.name(id).is_some());
        let mut vars = Vec::from_iter(scene.view.vars.iter());
        vars.sort_by_key(|(id, _)| glossary.rank(id));
        let states =
            vars.into_iter().filter_map(|(id, value)| facts::value(id, value, scene, glossary));
        let explained = glossary.explained().filter(|(id, ..)| shown(id).is_some());
        Self {
            states: states.collect(),
            reminders: reminders(
                explained.map(|(_, name, meaning)| (name.clone(), meaning.clone())),
            ),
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
        let cost = self.cost.map(|cost| format!("({cost})")).unwrap_or_default();
        joined([joined([&self.name, &cost, &self.place], " "), self.aim.clone()], " → ")
    }

    /// For before its name.
    pub fn sign(&self) -> String {
        self.badge.map(|badge| badge.sign.to_string()).unwrap_or_default()
    }

    pub fn facts(&self) -> String {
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

/// What a face-down card would be, for a seat that may know.
fn face_up(card: &Thing, glossary: &Glossary) -> Vec<(char, Tone)> {
    let Some(face) = card.face.as_ref().and_then(|id| glossary.card(id)) else { return Vec::new() };
    let numbers = joined(facts::printed_numbers(face, glossary).iter().map(|at| &at.text), ", ");
    let does = joined([stopped(numbers), face.text.replace('\n', " ")], " ");
    let words = if does.is_empty() { does } else { say("Face up: {text}", &[("text", &does)]) };
    words.chars().map(|letter| (letter, Tone::Plain)).collect()
}

pub fn is_name_of_tile(name: &str) -> bool {
    name.chars().count() <= 3
}

fn stopped(words: String) -> String {
    if words.is_empty() || words.ends_with(['.', '!', '?', '。']) { words } else { words + "." }
}

fn flavour(card: &str, glossary: &Glossary) -> Option<String> {
    flavour_in(&glossary.card(card)?.meta).map(phrase)
}

pub fn flavour_in(meta: &serde_json::Value) -> Option<&str> {
    meta["flavour"].as_str().or(meta["flavor"].as_str())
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
