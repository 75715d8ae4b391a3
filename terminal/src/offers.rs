//! A decision's options as items: equal ones merged, and those of one card kept together.

use onplay::{BoardShape, Choice, Decision, Game, Handle, Thing};

use crate::glossary::Glossary;
use crate::page::{Item, joined};
use crate::params::{self, Pick};
use crate::phrases::{phrase, say, word};
use crate::scene::Scene;
use crate::table::{Badge, Face};

pub struct Offers<'a> {
    pub game: &'a Game,
    pub scene: &'a Scene,
    pub decision: &'a Decision,
    pub glossary: &'a Glossary,
}

impl Offers<'_> {
    /// Indices of options. Those of a group do one thing with one card, and differ in the rest.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let options = &self.decision.options;
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for (index, option) in options.iter().enumerate() {
            let is_kin = |other: &Choice| {
                option.action.is_some()
                    && (&option.action, params::subject(option, self.glossary), &option.id)
                        == (&other.action, params::subject(other, self.glossary), &other.id)
            };
            match groups.iter_mut().find(|group| is_kin(&options[group[0]])) {
                Some(group) => group.push(index),
                None if options[..index].iter().any(|other| self.are_twins(option, other)) => {}
                None => groups.push(vec![index]),
            }
        }
        groups
    }

    /// The same action with two equal cards that are not in play.
    fn are_twins(&self, one: &Choice, other: &Choice) -> bool {
        let look = |option: &Choice| {
            let mut card: Thing = self.scene.view.get(option.card.as_ref()?)?.clone();
            let zone = self.scene.view.zones.iter().find(|zone| zone.cards.contains(&card))?;
            card.handle = zone.id.as_str().into();
            (!self.glossary.zone(&zone.id)?.in_play).then_some(card)
        };
        one.action.is_some()
            && (&one.label, &one.target, &one.params, &one.numbers)
                == (&other.label, &other.target, &other.params, &other.numbers)
            && look(one).is_some_and(|card| Some(card) == look(other))
    }

    pub fn group(&self, group: &[usize]) -> Item {
        let options = &self.decision.options;
        let first = &options[group[0]];
        let subject = params::subject(first, self.glossary);
        let alike = options.iter().filter(|other| self.are_twins(first, other));
        let cards = subject.into_iter().chain(alike.flat_map(|at| &at.card)).cloned().collect();
        let reach = group.iter().flat_map(|&at| {
            let unlisted = options[at].slots.iter().chain(options[at].unlisted.values().flatten());
            params::things(&options[at], self.glossary).into_iter().chain(unlisted)
        });
        let reach = reach.filter(|&thing| Some(thing) != subject).cloned().collect();
        if group.len() == 1 {
            return Item { cards, reach, ..self.option(group[0]) };
        }
        Item {
            label: format!("{} …", self.placed(self.stem(group).trim_end(), subject)),
            detail: subject
                .and_then(|card| Some(self.face(card, None)?.in_full()))
                .unwrap_or_default(),
            things: subject.into_iter().cloned().collect(),
            spot: subject.cloned(),
            cards,
            reach,
            ..Item::default()
        }
    }

    /// What the labels of a group start with.
    fn stem(&self, group: &[usize]) -> &str {
        let labels = || group.iter().map(|&at| self.decision.options[at].label.as_str());
        let first = &self.decision.options[group[0]];
        let ends = first.label.match_indices(' ').map(|(at, _)| at).chain([first.label.len()]);
        let is_shared = |&end: &usize| {
            let rests = labels().map(|label| label.strip_prefix(&first.label[..end]));
            rests
                .into_iter()
                .all(|rest| rest.is_some_and(|at| at.is_empty() || at.starts_with(' ')))
        };
        let shared = ends.take_while(is_shared).last().unwrap_or(0);
        // Targets may share the start of their names.
        let target = first.target.as_ref().and_then(|target| self.scene.view.get(target));
        let before_target = target.and_then(|at| first.label.rfind(at.name.as_str()));
        &first.label[..before_target.unwrap_or(shared).min(shared)]
    }

    /// A label in which the things are named as the table names them, and with their places.
    fn placed<'a>(&self, label: &str, things: impl IntoIterator<Item = &'a Handle>) -> String {
        let (mut done, mut rest) = (String::new(), label);
        for thing in things.into_iter().filter_map(|handle| self.scene.view.get(handle)) {
            if let Some((before, after)) = rest.split_once(thing.name.as_str()) {
                done = done + before + &self.scene.name_and_place(thing, self.glossary);
                rest = after;
            }
        }
        done + rest
    }

    pub fn option(&self, index: usize) -> Item {
        let option = &self.decision.options[index];
        let picked = params::things(option, self.glossary);
        let spot = params::subject(option, self.glossary).or(picked.first().copied());
        let mut things = Vec::from_iter(picked.iter().copied().cloned());
        let face = match spot {
            Some(card) => self.face(card, option.target.as_ref()),
            None => self.printed(option).inspect(|face| things.clone_from(&face.handles)),
        };
        let preview = self.preview(index);
        let detail = match face.filter(|face| !face.is_blank_slot()) {
            Some(face) => {
                joined([face.summary(), preview, face.glossed(), face.quoted_flavour()], "\n")
            }
            None => preview,
        };
        let typed = match (&option.action, option.number, &option.id, spot) {
            (Some(_), ..) => String::new(),
            (_, Some(number), ..) => number.to_string(),
            (_, _, Some(_), _) => option.label.clone(),
            (.., Some(thing)) => self.coordinates(thing),
            (.., None) => String::new(),
        };
        let label = self.placed(&option.label, picked);
        let answer = [false, true]
            .into_iter()
            .zip(["no", "yes"])
            .find(|(_, id)| option.action.is_none() && option.id.as_deref() == Some(id));
        Item {
            label,
            detail,
            things,
            spot: spot.cloned(),
            word: typed,
            answer: answer.map(|(answer, _)| answer),
            ..Item::default()
        }
    }

    /// The card that an option offers, if that is not in the game yet, as a reward is not.
    fn printed(&self, option: &Choice) -> Option<Face> {
        let id = option.id.as_ref().filter(|_| option.card.is_none() && option.target.is_none())?;
        let face = Face::printed(self.game.rules(), id, self.glossary)?;
        Some(Face { handles: vec![format!("offer/{id}").into()], ..face })
    }

    /// All such cards, if they are few enough to lie on the table.
    pub fn on_offer(&self) -> Vec<Face> {
        const MOST: usize = 5;
        let options = &self.decision.options;
        let few = options.iter().filter(|_| options.len() <= MOST);
        few.filter_map(|option| self.printed(option)).collect()
    }

    /// The options of a group that agree in a parameter, named by that.
    pub fn part(&self, param: &str, part: &[usize]) -> Item {
        let option = &self.decision.options[part[0]];
        let is_last = part.len() == 1;
        let preview = if is_last { self.preview(part[0]) } else { String::new() };
        match params::pick(option, param) {
            Some(Pick::Thing(thing)) => {
                let mut item = self.value(thing);
                item.things.extend(params::subject(option, self.glossary).cloned());
                Item { detail: joined([preview, item.detail], "\n"), ..item }
            }
            Some(Pick::Number(number)) => {
                let item = self.option(part[0]);
                let label = if is_last { item.label } else { format!("{} {number}", word(param)) };
                Item { label, detail: preview, word: number.to_string(), spot: None, ..item }
            }
            None if is_last => Item { spot: None, ..self.option(part[0]) },
            None => Item { label: phrase("None"), ..Item::default() },
        }
    }

    /// A parameter's value, as that stands.
    pub fn value(&self, handle: &Handle) -> Item {
        let view = &self.scene.view;
        let item = Item {
            things: vec![handle.clone()],
            spot: Some(handle.clone()),
            word: self.coordinates(handle),
            ..Item::default()
        };
        let (Some(thing), Some(face)) = (view.get(handle), self.face(handle, None)) else {
            return Item { label: handle.to_string(), ..item };
        };
        let is_packed = self.scene.zone_of_slot(handle, self.glossary).is_some_and(|at| at.packed);
        let held = view.things().find(|card| card.slot.as_ref() == Some(handle));
        let held = held.map(|card| self.scene.name(card, self.glossary));
        let is_in_common_pile = view.zones.iter().any(|zone| {
            let is_pile = self.glossary.zone(&zone.id).is_some_and(|it| !it.in_play);
            zone.seat.is_none() && is_pile && zone.cards.contains(thing)
        });
        let label = match (thing.kind.as_str(), held) {
            ("slot", Some(card)) if is_packed => {
                say("{slot}, before {card}", &[("slot", &face.brief()), ("card", &card)])
            }
            ("slot", Some(card)) => {
                say("{slot}, with {card}", &[("slot", &face.brief()), ("card", &card)])
            }
            ("slot", None) => face.brief(),
            ("seat", _) if thing.owner == view.seat => phrase("Yourself"),
            _ if self.scene.stack(self.glossary).contains(thing) => {
                let sign = Badge::of(&thing.owner, view).map(|badge| badge.sign);
                String::from_iter(sign) + &face.brief()
            }
            _ if is_in_common_pile => face.brief(),
            _ if thing.owner == view.seat => say("Your {card}", &[("card", &face.brief())]),
            _ => face.brief(),
        };
        Item {
            label,
            detail: if face.is_blank_slot() { String::new() } else { face.in_full() },
            ..item
        }
    }

    /// Of a slot of a grid, or of the card in one. Empty for anything else.
    fn coordinates(&self, handle: &Handle) -> String {
        let view = &self.scene.view;
        let slot = view.get(handle).and_then(|thing| thing.slot.as_ref()).unwrap_or(handle);
        let board = self.scene.zone_of_slot(slot, self.glossary).and_then(|zone| zone.board);
        let slot = board.filter(|board| board.shape != BoardShape::Lanes).and(view.get(slot));
        slot.map(|slot| slot.name.clone()).unwrap_or_default()
    }

    /// With its numbers as they would be against the target.
    fn face(&self, handle: &Handle, target: Option<&Handle>) -> Option<Face> {
        let view = &self.scene.view;
        let thing = view.get(handle)?;
        let face = match target.and_then(|_| self.game.text(&view.seat, handle, target).ok()) {
            Some(aimed) => Face::with_text(thing, &aimed, self.scene, self.glossary),
            None if self.scene.stack(self.glossary).contains(thing) => {
                Face::on_stack(thing, self.scene, self.glossary)
            }
            None => Face::of(thing, self.scene, self.glossary),
        };
        Some(Face { is_empty_slot: thing.kind == "slot", ..face })
    }
}
