//! A decision's options and prompt, as its seat is shown them.

use std::borrow::Cow;

use onplay_engine::ids::{AbilityId, Thing};
use onplay_engine::knowledge::Viewer;
use onplay_engine::number::unlisted;
use onplay_engine::run::{self, Question};
use onplay_engine::types::Item;

use crate::live_text::stacked;
use crate::pack_words::{capitalized, yes_or_no};
use crate::view::Sight;
use crate::{Choice, Decision, Handle};

/// What the unlisted parameters of a decision's options may be, in the order of the options.
#[derive(Default)]
pub(crate) struct Unlisted(Vec<Possible>);

pub(crate) struct Possible {
    pick: usize,
    /// Among the action's parameters.
    place: usize,
    values: Vec<Thing>,
}

impl Unlisted {
    /// Each option's pick, with the place of each of its unlisted parameters.
    pub fn places(game: &run::Game) -> impl Iterator<Item = (usize, usize)> {
        game.choices().iter().enumerate().flat_map(|(pick, choice)| {
            let params = game.rules().program.actions[choice.action].params.iter().enumerate();
            params
                .filter(|(_, param)| param.unlisted.is_some())
                .map(move |(place, _)| (pick, place))
        })
    }

    pub fn of(game: &mut run::Game) -> Self {
        let blank = |(pick, place)| Possible { pick, place, values: Vec::new() };
        let mut all = Vec::from_iter(Self::places(game).map(blank));
        for Possible { pick, place, values } in &mut all {
            let choice = game.choices()[*pick];
            *values = game.probe().unlisted(choice, *place).unwrap_or_default();
        }
        Self(all)
    }

    pub fn of_option(&self, pick: usize) -> &[Possible] {
        let rest = &self.0[self.0.partition_point(|at| at.pick < pick)..];
        &rest[..rest.iter().take_while(|at| at.pick == pick).count()]
    }
}

impl Sight<'_> {
    pub(crate) fn question(
        &self,
        question: &Question,
        blank: Decision,
        game: &mut Cow<run::Game>,
    ) -> Decision {
        let ask = &self.rules.program.asks[question.ask];
        let option = |&value: &Thing| Choice {
            label: self.label(ask.item, value).into_owned(),
            card: self.item_handle(ask.item, value),
            id: self.item_id(ask.item, value),
            number: (ask.item == Item::Number).then(|| unlisted(value.into())),
            ..Choice::default()
        };
        let language = self.language();
        let prompt = match (self.prompt(question, game), question.min, question.max) {
            (words, ..) if !words.is_empty() => words,
            _ if ask.item == Item::YesOrNo => self.yes_or_no(question),
            (_, 1, 1) if ask.item == Item::Number => language.phrase("Choose a number").to_owned(),
            _ if matches!(ask.item, Item::Word(_)) => language.phrase("Choose one").to_owned(),
            (_, min, max) if min == max => language.say("Choose {max}", &[("max", max.into())]),
            (_, 0, max) => language.say("Choose up to {max}", &[("max", max.into())]),
            (_, min, max) => {
                language.say("Choose {min} to {max}", &[("min", min.into()), ("max", max.into())])
            }
        };
        Decision {
            prompt,
            min: question.min,
            max: question.max,
            ordered: ask.is_ordered,
            source: self.handle(question.source),
            options: question.options.iter().map(option).collect(),
            valid_answers: question.known_answers.clone(),
            ..blank
        }
    }

    /// What is asked where the pack has no words for it.
    fn yes_or_no(&self, question: &Question) -> String {
        let text = &self.words.ability(self.rules, question.ability).text;
        match self.knows_cause(question.source, question.ability) && !text.is_empty() {
            true => format!("{}: {text}", self.name_of(question.source)),
            false => self.language().phrase("Yes or no?").to_owned(),
        }
    }

    pub(crate) fn action(
        &self,
        choice: run::Choice,
        unlisted: &[Possible],
        game: &mut Cow<run::Game>,
    ) -> Choice {
        let action = &self.rules.program.actions[choice.action];
        let mut option = Choice {
            label: self.action_label(action, choice, game),
            action: Some(action.id.clone()),
            ends_turn: action.ends_turn,
            passes: action.is_pass,
            ..Choice::default()
        };
        for (place, (param, value)) in action.params.iter().zip(choice.params).enumerate() {
            if param.item == Item::Number && !value.is_none() {
                option
                    .numbers
                    .insert(param.id.clone(), onplay_engine::number::unlisted(value.into()));
            } else if option.id.is_none()
                && (!param.item.is_thing() || value.as_definition().is_some())
            {
                option.id = self.item_id(param.item, value);
            }
            let possible =
                unlisted.iter().find(|at| at.place == place).map_or_else(Vec::new, |at| {
                    let mut handles = Vec::with_capacity(at.values.len());
                    handles.extend(
                        at.values.iter().filter_map(|&at| self.item_handle(param.item, at)),
                    );
                    handles
                });
            match (param.id.as_str(), self.item_handle(param.item, value)) {
                ("card", Some(handle)) => option.card = Some(handle),
                ("target", Some(handle)) => option.target = Some(handle),
                (id, Some(handle)) => drop(option.params.insert(id.to_owned(), handle)),
                ("slot", None) => option.slots = possible,
                (_, None) if possible.is_empty() => {}
                (id, None) => drop(option.unlisted.insert(id.to_owned(), possible)),
            }
        }
        option
    }

    fn item_handle(&self, item: Item, value: Thing) -> Option<Handle> {
        item.is_thing().then(|| self.handle(value))?
    }

    fn item_id(&self, item: Item, value: Thing) -> Option<String> {
        match item {
            Item::Thing(_) if value.as_definition().is_none() => None,
            Item::YesOrNo => {
                Some(if unlisted(value.into()) == 0 { "no" } else { "yes" }.to_owned())
            }
            Item::Word(_) => {
                Some(self.state.text(&self.rules.program.tables, value.into()).to_owned())
            }
            Item::Ability if !value.is_none() => {
                Some(self.words.ability(self.rules, AbilityId::new(value.raw())).id.clone())
            }
            _ => self.rules.names().symbol_id(item.ty(), value.into()).map(String::from),
        }
    }

    pub(crate) fn label(&self, item: Item, value: Thing) -> Cow<'_, str> {
        match item {
            _ if value.is_none() => self.language().phrase("nothing").into(),
            Item::Ability => {
                let ability = AbilityId::new(value.raw());
                let name = self.words.wording(self.rules).ability_name(ability);
                name.map_or_else(
                    || (&self.words.ability(self.rules, ability).text).into(),
                    Cow::from,
                )
            }
            Item::Number => unlisted(value.into()).to_string().into(),
            Item::YesOrNo => {
                capitalized(yes_or_no(unlisted(value.into()) != 0, self.language())).into()
            }
            Item::Word(_) => {
                let id = self.state.text(&self.rules.program.tables, value.into());
                self.words
                    .word(id)
                    .map_or_else(|| onplay_engine::spelling::title(id), capitalized)
                    .into()
            }
            Item::Happened(event) => self.rules.schema.events[event].id.as_str().into(),
            Item::Thing(_) | Item::Result(_) if self.rules.schema.extras.stack.is_none() => {
                self.name_of(value).into()
            }
            Item::Thing(_) | Item::Result(_) => match stacked(self.rules, self.state, value) {
                Some((source, ability)) if self.knows_cause(source, ability) => self
                    .language()
                    .say("{source}'s ability", &[("source", self.name_of(source).into())])
                    .into(),
                _ => self.name_of(value).into(),
            },
        }
    }

    fn knows_cause(&self, source: Thing, ability: AbilityId) -> bool {
        Viewer::new(self.rules, self.state, self.seat).knows_cause(source, ability)
    }
}
