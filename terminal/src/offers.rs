//! A decision's options as items: equal ones merged, and those of one card kept together.

use onplay::{Choice, Decision, Game, Handle, Thing};

use crate::glossary::Glossary;
use crate::page::{Item, joined};
use crate::scene::Scene;
use crate::table::{Face, is_of_intent};

pub struct Offers<'a> {
    pub game: &'a Game,
    pub scene: &'a Scene,
    pub decision: &'a Decision,
    pub glossary: &'a Glossary,
}

impl Offers<'_> {
    /// Indices of options. Those of a group differ only in what they aim at.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let options = &self.decision.options;
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for (index, option) in options.iter().enumerate() {
            let is_kin = |other: &Choice| {
                option.action.is_some()
                    && (&option.action, &option.card, &option.id)
                        == (&other.action, &other.card, &other.id)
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
            && (&one.label, &one.target, &one.params)
                == (&other.label, &other.target, &other.params)
            && look(one).is_some_and(|card| Some(card) == look(other))
    }

    pub fn group(&self, group: &[usize]) -> Item {
        let first = &self.decision.options[group[0]];
        let alike = self.decision.options.iter().filter(|other| self.are_twins(first, other));
        let cards = [first].into_iter().chain(alike).filter_map(|at| at.card.clone()).collect();
        if group.len() == 1 {
            return Item { cards, ..self.option(group[0]) };
        }
        let target = first.target.as_ref().and_then(|target| self.scene.view.get(target));
        let before_target = target.and_then(|at| first.label.rsplit_once(at.name.as_str()));
        let stem =
            before_target.or(first.label.rsplit_once('→')).map_or(&*first.label, |cut| cut.0);
        let things: Vec<Handle> = first.card.iter().cloned().collect();
        Item {
            label: format!("{} …", stem.trim_end()),
            detail: things
                .iter()
                .filter_map(|card| Some(self.face(card, None)?.in_full()))
                .collect(),
            things,
            cards,
        }
    }

    pub fn option(&self, index: usize) -> Item {
        let option = &self.decision.options[index];
        let mut things: Vec<Handle> = option.card.iter().chain(&option.target).cloned().collect();
        let face = match things.first() {
            Some(card) => self.face(card, option.target.as_ref()),
            None => self.printed(option).inspect(|face| things.clone_from(&face.handles)),
        };
        let preview = self.preview(index);
        let detail = match face {
            Some(face) => {
                joined([face.summary(), preview, face.glossed(), face.quoted_flavour()], "\n")
            }
            None => preview,
        };
        Item { label: option.label.clone(), detail, things, ..Item::default() }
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

    /// One of a group, named by its target as that stands.
    pub fn aimed(&self, index: usize) -> Item {
        let target =
            self.decision.options[index].target.as_ref().and_then(|at| self.scene.view.get(at));
        let item = self.option(index);
        let Some(target) = target else { return item };
        let (face, is_own) =
            (Face::of(target, self.scene, self.glossary), target.owner == self.scene.view.seat);
        let label = match (is_own, target.kind == "seat") {
            (true, true) => "Yourself".to_owned(),
            (true, false) => format!("Your {}", face.brief()),
            (false, _) => face.brief(),
        };
        Item { label, detail: joined([self.preview(index), face.in_full()], "\n"), ..item }
    }

    /// A value of an unlisted parameter, such as a slot.
    pub fn value(&self, handle: &Handle) -> Item {
        let label =
            self.scene.view.get(handle).map_or_else(|| handle.to_string(), |at| at.name.clone());
        Item { label, things: vec![handle.clone()], ..Item::default() }
    }

    /// With its numbers as they would be against the target.
    fn face(&self, handle: &Handle, target: Option<&Handle>) -> Option<Face> {
        let view = &self.scene.view;
        let thing = view.get(handle)?;
        Some(match target.and_then(|_| self.game.text(&view.seat, handle, target).ok()) {
            Some(aimed) => Face::with_text(thing, &aimed, view, self.glossary),
            None => Face::of(thing, self.scene, self.glossary),
        })
    }

    fn preview(&self, index: usize) -> String {
        let option = &self.decision.options[index];
        let is_useful = option.action.is_some() && !option.ends_turn;
        let Some(preview) = is_useful.then(|| self.game.preview(index).ok()).flatten() else {
            return String::new();
        };
        let numbers = preview
            .numbers
            .iter()
            .filter(|change| !change.id.starts_with("max_") && !is_of_intent(&change.id));
        let changes = numbers.filter_map(|change| {
            let (thing, what) =
                (self.scene.view.get(&change.thing)?, self.glossary.name(&change.id)?);
            let is_yours = thing.handle.as_str() == self.scene.view.seat;
            let whose = if is_yours { "Your" } else { &thing.name };
            Some(format!("{whose} {what} {} → {}", change.from, change.to))
        });
        Some(joined(changes, ", "))
            .filter(|all| !all.is_empty())
            .map(|all| all + ".")
            .unwrap_or_default()
    }
}
