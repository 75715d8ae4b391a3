//! Why an action is not on offer.
//!
//! The machine only lists what is possible, so a refusal is traced afterwards: through the checked
//! tree, down to the first part that fails whatever the secrets are. That costs a game nothing.

mod abilities;
mod action;
mod conditions;
mod inquiry;
mod lists;
mod scope;
mod words;
mod written_rule;

use onplay_engine::ids::{ActionId, Thing};
use onplay_engine::knowledge::{Guesses, Viewer};
use onplay_engine::number;
use onplay_engine::program::{ActionParam, StageId};
use onplay_engine::run::{self, Waiting};
use onplay_engine::schema::Names;
use onplay_engine::spelling::alike;
use onplay_engine::text::Filling;
use onplay_engine::types::Item;

use crate::pack_words::{capitalized, filling, shown_member};
use crate::view::{self, Sight};
use crate::{Error, ErrorKind, Game, Handle, Result};
use inquiry::Inquiry;

/// For a refusal that cannot be traced, or only to a secret.
fn unexplained<'a>(sight: &Sight<'a>) -> &'a str {
    sight.language().phrase("That cannot be done now")
}

data! {
    /// Why an action cannot be taken.
    pub struct Reason {
        /// In words for the player: "Not enough mana".
        pub message: String,
        /// The parameter at fault, if one is.
        pub param: Option<String>,
        /// The part of the pack's rule that fails, as written: a key for a host's own words.
        pub rule: Option<String>,
    }
}

impl Reason {
    fn plain(message: impl Into<String>) -> Self {
        Self { message: message.into(), param: None, rule: None }
    }
}

impl Game {
    /// Why a seat cannot now take an action with these parameters, such as `("card", handle)`.
    /// None if some option fits them. A parameter that is an ability takes its id for a handle, and
    /// one that is a number its digits.
    pub fn why_not(
        &self,
        seat: &str,
        action: &str,
        params: &[(&str, &Handle)],
    ) -> Result<Option<Reason>> {
        let rules = &*self.rules.0;
        let sight = self.sight(self.rules.seat(seat)?);
        let entry = rules.catalog.actions.top(action).ok_or_else(|| {
            Error::unknown("action", action, rules.catalog.actions.names(Names::TOP))
        })?;
        let language = sight.language();
        let wrong_stage =
            ("stage", language.phrase("That cannot be done at this point of the turn"));
        let Some(id) = rules.program.actions.find(|known| known.entry == entry) else {
            return Ok(Some(self.reason_of_turn(&sight, wrong_stage)));
        };
        let given = given(&sight, seat, id, params)?;
        let engine = &self.now.of(sight.seat).engine;
        let is_offered = |stage: StageId| rules.program.stages[stage].actions.contains(&id);
        let is_asked = self.now.is_asked(sight.seat);
        let waiting = ("waiting", language.phrase("Another player has a choice to make first"));
        let reason = match *engine.waiting() {
            Waiting::Over | Waiting::Nothing => ("over", language.phrase("The game is over")),
            Waiting::Question(_) if is_asked => {
                ("question", language.phrase("You have a choice to make first"))
            }
            _ if self.now.parts.is_some() && !is_asked => waiting,
            _ if engine.state().table.active == sight.seat && !is_asked => waiting,
            _ if !is_asked => ("not_your_turn", language.phrase("It is not your turn")),
            Waiting::Question(_) | Waiting::Sealed(_) | Waiting::Others => waiting,
            Waiting::Action { stage } if !is_offered(stage) => wrong_stage,
            Waiting::Action { .. } => return Ok(self.reason_of_action(&sight, id, &given)),
        };
        Ok(Some(self.reason_of_turn(&sight, reason)))
    }

    /// `key` is that of the pack's own words, in the `reasons` of its `game`.
    fn reason_of_turn(&self, sight: &Sight, (key, usual): (&str, &str)) -> Reason {
        let worded = sight.rules.catalog.game.reasons.iter().rfind(|(own, _)| alike(own, key));
        let Some((_, template)) = worded.filter(|(_, words)| !words.is_empty()) else {
            return Reason::plain(usual);
        };
        let viewer = Viewer::of(&self.now.of(sight.seat).engine, sight.seat);
        let name = |thing| sight.name(thing);
        Reason::plain(capitalized(&sight.language().fill_in(template, |blank, member| {
            let seat = if blank == "active" { viewer.state.table.active } else { sight.seat };
            Some(member.map_or(Filling::Names(vec![name(seat)]), |member| {
                filling(
                    shown_member(viewer, &mut self.engine_copy(sight.seat).probe(), seat, member),
                    sight.language(),
                    name,
                )
            }))
        })))
    }

    fn reason_of_action(
        &self,
        sight: &Sight,
        id: ActionId,
        given: &[Option<Thing>],
    ) -> Option<Reason> {
        let engine = &self.now.of(sight.seat).engine;
        let mut copy = self.engine_copy(sight.seat);
        let choices = engine.choices().iter().filter(|choice| choice.action == id);
        let fitting = choices.map(|&choice| fitting_params(&mut copy, choice, given)).max();
        if fitting == Some(given.len()) {
            return None;
        }
        let Ok(guesses) = Guesses::new(engine, sight.seat) else {
            return Some(Reason::plain(unexplained(sight)));
        };
        let inquiry = Inquiry::new(sight, &guesses);
        let in_guesses = |(value, param): (&Option<Thing>, &ActionParam)| match param.item {
            Item::Ability | Item::Number => *value,
            _ => value.map(|thing| guesses.counterparts()[thing.index()]),
        };
        let params = &sight.rules.program.actions[id].params;
        let given = Vec::from_iter(given.iter().zip(params).map(in_guesses));
        let (param, rule) = inquiry.written_rule(id, &given);
        let message = inquiry.of_action(id, &given, fitting.unwrap_or(0));
        let message = message.filter(|words| !words.trim().is_empty());
        Some(Reason {
            message: capitalized(message.as_deref().unwrap_or(unexplained(sight))),
            param,
            rule,
        })
    }
}

/// The value of each of an action's parameters, if the seat has named one.
fn given(
    sight: &Sight,
    seat: &str,
    action: ActionId,
    params: &[(&str, &Handle)],
) -> Result<Vec<Option<Thing>>> {
    let rules = sight.rules;
    let declared = &rules.program.actions[action].params;
    let mut handles = vec![None; declared.len()];
    for &(name, handle) in params {
        let ids = || declared.iter().map(|param| param.id.as_str());
        let place = ids().position(|id| id == name);
        handles[place.ok_or_else(|| Error::unknown("parameter", name, ids()))?] = Some(handle);
    }
    let viewer = Viewer::new(rules, sight.state, sight.seat);
    let mut given = Vec::new();
    // Abilities of different cards may share an id, so those of the things named so far come first.
    let mut abilities = Vec::new();
    for (param, handle) in declared.iter().zip(handles) {
        let Some(handle) = handle else {
            given.push(None);
            continue;
        };
        let value = if param.item == Item::Number {
            let number =
                handle.as_str().parse().ok().and_then(number::listed).ok_or_else(|| {
                    let message = format!("`{handle}` is no number that `{}` could be", param.id);
                    Error::new(ErrorKind::Unknown, message)
                })?;
            Some(Thing::from_value(number))
        } else if param.item == Item::Ability {
            let id = handle.to_string();
            let mut known = abilities.iter().copied().chain(rules.schema.abilities.ids().skip(1));
            let found = known.find(|&ability| view::ability_id(rules, ability) == id);
            found.map(|ability| Thing::new(ability.raw()))
        } else {
            sight.find(handle).inspect(|&thing| {
                sight.state.each_ability(rules, thing, |held| {
                    abilities
                        .extend(viewer.knows_cause(thing, held.ability).then_some(held.ability))
                })
            })
        };
        let unseen = || Error::new(ErrorKind::Unknown, format!("{seat} sees no `{handle}`"));
        given.push(Some(value.ok_or_else(unseen)?));
    }
    Ok(given)
}

/// How many of the parameters, from the first on, an option agrees with.
fn fitting_params(game: &mut run::Game, choice: run::Choice, given: &[Option<Thing>]) -> usize {
    let fits = |&(place, value): &(usize, &Option<Thing>)| {
        value.is_none_or(|value| {
            let mut unlisted = || game.probe().unlisted(choice, place).unwrap_or_default();
            choice.params[place] == value || unlisted().contains(&value)
        })
    };
    given.iter().enumerate().take_while(fits).count()
}
