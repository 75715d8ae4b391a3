//! Why an action is not on offer.

use onplay_engine::ids::Thing;
use onplay_engine::knowledge::Guesses;
use onplay_engine::pack::{Node, Short};
use onplay_engine::program::{Action, StageId};
use onplay_engine::run::{self, Waiting};
use onplay_engine::schema::Names;
use onplay_engine::script::Value;
use onplay_engine::syntax::{self, Kind};
use onplay_engine::types::Ty;

use crate::evaluate::compile;
use crate::view::Sight;
use crate::{Error, ErrorKind, Game, Handle, Result};

data! {
    /// Why an action cannot be taken.
    pub struct Reason {
        /// In words.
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
    /// None if some option fits them.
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
        let Some(id) = rules.program.actions.find(|known| known.entry == entry) else {
            return Ok(Some(Reason::plain("no stage of the turn offers that action")));
        };
        let action = &rules.program.actions[id];
        let mut given = vec![None; action.params.len()];
        for (name, handle) in params {
            let ids = || action.params.iter().map(|param| param.id.as_str());
            let place = ids().position(|id| id == *name);
            let place = place.ok_or_else(|| Error::unknown("parameter", name, ids()))?;
            let unseen = || Error::new(ErrorKind::Unknown, format!("{seat} sees no `{handle}`"));
            given[place] = Some(sight.find(handle).ok_or_else(unseen)?);
        }
        let engine = &self.now.engine;
        let is_offered = |stage: StageId| rules.program.stages[stage].actions.contains(&id);
        Ok(Some(Reason::plain(match *engine.waiting() {
            Waiting::Over | Waiting::Nothing => "the game is over",
            _ if engine.asked() != Some(sight.seat) => "it is for another seat to decide",
            Waiting::Question(_) => "a question must be answered first",
            Waiting::Action { stage } if !is_offered(stage) => {
                "it is not for this stage of the turn"
            }
            Waiting::Action { .. } => {
                let mut copy = self.engine_copy();
                let mut choices = engine.choices().iter().filter(|at| at.action == id);
                if choices.any(|&choice| fits(&mut copy, choice, &given)) {
                    return Ok(None);
                }
                let Ok(guesses) = Guesses::new(engine, sight.seat) else {
                    return Ok(Some(Reason::plain("no option fits")));
                };
                let mut inquiry = Inquiry { sight, guesses, action, names: Vec::new() };
                return Ok(Some(inquiry.reason(&given)));
            }
        })))
    }
}

fn fits(game: &mut run::Game, choice: run::Choice, given: &[Option<Thing>]) -> bool {
    given.iter().enumerate().all(|(place, value)| {
        value.is_none_or(|value| {
            let mut unlisted = || game.probe().unlisted(choice, place).unwrap_or_default();
            choice.params[place] == value || unlisted().contains(&value)
        })
    })
}

struct Inquiry<'a> {
    sight: Sight<'a>,
    guesses: Guesses,
    action: &'a Action,
    /// The parameters that have passed so far, as the guesses have them.
    names: Vec<(&'a str, Ty, Thing)>,
}

impl Inquiry<'_> {
    /// Whether it fails whatever the secrets are. What cannot be worked out here, such as a rule
    /// set's private name, is not blamed.
    fn fails(&self, test: &str) -> bool {
        let Ok(query) = compile(self.sight.rules, test, &self.names) else { return false };
        let mut guesses = [self.guesses.first().clone()].into_iter().chain(self.guesses.others());
        guesses.all(|mut guess| {
            guess.probe().query(&query, self.sight.seat).is_ok_and(|it| it == Value::Bool(false))
        })
    }

    fn reason(&mut self, given: &[Option<Thing>]) -> Reason {
        let action = self.action;
        let sight = self.sight;
        let def = &sight.rules.catalog.actions[action.entry].def;
        let text = |node: Option<&Node>| Some(node?.scalar()?.into_owned());
        if let Some(rule) = text(def.r#if.as_ref()).filter(|rule| self.fails(rule)) {
            return Reason {
                rule: Some(rule.clone()),
                ..Reason::plain(format!("it needs `{rule}`"))
            };
        }
        for (param, &value) in action.params.iter().zip(given) {
            let id = param.id.as_str();
            let among = def.params.get(id).and_then(|def| match &def.value {
                Short::Name(among) => Some(among.clone()),
                Short::Full(def) => text(def.among.as_ref()),
            });
            let among = among.unwrap_or_default();
            let blamed = Some(id.to_owned());
            let Some(value) = value else {
                let is_empty = self.fails(&format!("any({among})"));
                let message = format!(
                    "there is no {id} {}",
                    if is_empty { "for it" } else { "with which it can be done" }
                );
                return Reason { message, param: blamed, rule: is_empty.then_some(among) };
            };
            let counterpart = self.guesses.counterparts()[value.index()];
            self.names.push((id, Ty::ENTITY, counterpart));
            if let Some(rule) = self.failed_part(id, &among) {
                let message =
                    format!("{} cannot be the {id}: it needs `{rule}`", sight.name(value));
                return Reason { message, param: blamed, rule: Some(rule) };
            }
            self.names.pop();
            self.names.push((id, param.item.ty(), counterpart));
        }
        Reason::plain("no option fits")
    }

    /// The first part of `LIST where A and B` that leaves the parameter out.
    fn failed_part(&self, id: &str, among: &str) -> Option<String> {
        let parsed = syntax::parse(among).ok()?;
        let (list, element, tests) = match &parsed.kind {
            Kind::Where { list, element, test } => {
                (&among[list.span.clone()], element.as_ref(), test.conjuncts())
            }
            _ => (among, None, Vec::new()),
        };
        if self.fails(&format!("{id} in ({list})")) {
            return Some(format!("{id} in {list}"));
        }
        let element = element.map(|name| format!("{} -> ", name.text)).unwrap_or_default();
        let mut tests = tests.into_iter().map(|test| &among[test.span.clone()]);
        let failed =
            tests.find(|test| self.fails(&format!("{id} in (({list}) where {element}{test})")));
        failed.map(String::from)
    }
}
