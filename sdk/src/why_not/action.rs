//! Why an action is refused: its `if`, and then each parameter in turn.

use onplay_engine::ids::{AbilityId, ActionId, Thing};
use onplay_engine::number;
use onplay_engine::pack::Short;
use onplay_engine::pack::defs::ActionDef;
use onplay_engine::script::Value;
use onplay_engine::text::translation::{Argument, Context};
use onplay_engine::tree::{ActionParameter, Expr};
use onplay_engine::types::Ty;

use super::inquiry::Inquiry;
use super::scope::Scope;
use crate::pack_words::thing_of;

/// How many values are tried for a parameter that the seat has not named.
const MOST_TRIED: usize = 16;

#[derive(Clone, Copy)]
struct Attempt<'a, 'g> {
    def: &'a ActionDef,
    params: &'a [ActionParameter],
    given: &'g [Option<Thing>],
    /// How many of them, from the first on, some option agrees with. Those are not to blame.
    fitting: usize,
}

impl<'a> Inquiry<'a> {
    pub fn of_action(
        &self,
        id: ActionId,
        given: &[Option<Thing>],
        fitting: usize,
    ) -> Option<String> {
        let action = &self.rules.tree.actions[id];
        let def = &self.rules.catalog.actions[action.entry].def;
        let seat = self.thing(self.seat);
        let scope = Scope::default().in_body(&action.body, |_| seat.clone());
        let mut scope = scope
            .with_reasons(Some(&def.reasons))
            .with_blank("opponent", self.thing(self.opponent()));
        for name in ["it", "self", "owner"] {
            scope = scope.with_blank(name, seat.clone());
        }
        let params = &action.body.content.parameters[..];
        // A reason may name any parameter, also one that comes after the part that fails.
        for (param, value) in params.iter().zip(given) {
            scope = scope.with_blank(&param.id, self.as_expr(param, value.unwrap_or_default()));
        }
        if let Some(words) = self.if_it_fails(&action.body.content.test, true, &scope) {
            return Some(words?.text);
        }
        self.of_params(Attempt { def, params, given, fitting }, 0, &scope).or_else(|| {
            let param = params.get(fitting).filter(|_| fitting > 0)?;
            Some(self.unfit(&self.as_expr(param, given[fitting]?))?.text)
        })
    }

    fn as_expr(&self, param: &ActionParameter, value: Thing) -> Expr {
        match param.ty {
            Ty::Ability => Self::ability(AbilityId::new(value.raw())),
            Ty::Listed => Expr::literal(Ty::Listed, value.value()),
            _ => self.thing(value),
        }
    }

    /// For the parameters from `place` on.
    fn of_params(
        &self,
        attempt: Attempt<'a, '_>,
        place: usize,
        scope: &Scope<'a>,
    ) -> Option<String> {
        let param = attempt.params.get(place)?;
        let go_on = |value: Expr| {
            let scope =
                scope.clone().with_var(param.var, value.clone()).with_blank(&param.id, value);
            self.of_params(attempt, place + 1, &scope)
        };
        let is_absent = |value: &Expr| self.contains(&param.among, value, scope) == Some(false);
        let absence = |value: &Expr| self.of_absence(value, &param.among, scope);
        if let Some(value) = attempt.given[place].map(|value| self.as_expr(param, value)) {
            let is_at_fault = place >= attempt.fitting && is_absent(&value);
            return if is_at_fault { Some(absence(&value)?.text) } else { go_on(value) };
        } else if param.is_unlisted {
            return go_on(self.thing(Thing::NONE));
        }
        let (unfit, fit): (Vec<_>, Vec<_>) =
            self.candidates(attempt, place, scope)?.into_iter().partition(is_absent);
        if !fit.is_empty() {
            let usual = || {
                self.language()
                    .say("there is no {thing} with which that can be done", &self.noun(param))
            };
            let reasons: Option<Vec<String>> =
                fit.into_iter().take(MOST_TRIED + 1).map(go_on).collect();
            return Some(shared(reasons?).unwrap_or_else(usual));
        } else if param.optional.as_ref().is_some_and(|test| self.holds(test, scope) != Some(false))
        {
            return go_on(self.as_expr(param, Thing::NONE));
        }
        let reasons = unfit.iter().filter_map(absence).filter(|words| !words.are_of_a_list);
        let shared =
            shared(reasons.map(|words| words.text).collect()).filter(|_| param.ty == Ty::Ability);
        shared.or_else(|| Some(self.nothing_to_pick(attempt.def, param, scope)))
    }

    /// The values that a parameter might have. None if that turns on a secret.
    fn candidates(
        &self,
        attempt: Attempt<'a, '_>,
        place: usize,
        scope: &Scope<'a>,
    ) -> Option<Vec<Expr>> {
        let param = &attempt.params[place];
        let Value::List(listed) = self.value(&scope.close(&param.among))? else { return None };
        if param.ty == Ty::Listed {
            let numbers = listed.iter().take(MOST_TRIED + 1).map(|value| match value {
                Value::Int(whole) => Some(Expr::literal(Ty::Listed, number::listed(*whole)?)),
                _ => None,
            });
            return numbers.collect();
        } else if param.ty != Ty::Ability {
            // A list of aims has `none` where a card takes no target.
            let things =
                listed.iter().filter_map(thing_of).take(MOST_TRIED + 1).chain([Thing::NONE]);
            return Some(things.map(|thing| self.thing(thing)).collect());
        }
        let earlier = attempt.params[..place].iter().filter_map(|param| scope.blank(&param.id));
        let holders = earlier.filter_map(|value| self.thing_of(value));
        let held = holders.flat_map(|holder| self.held(holder));
        let held = Vec::from_iter(held.map(|held| Self::ability(held.ability)));
        let has = |ability: &&Expr| self.contains(&param.among, ability, scope) == Some(true);
        (held.iter().filter(has).count() >= listed.len()).then_some(held)
    }

    fn nothing_to_pick(
        &self,
        def: &ActionDef,
        param: &ActionParameter,
        scope: &Scope<'a>,
    ) -> String {
        let written = def.params.get(param.id.as_str()).map(|written| match &written.value {
            Short::Full(full) => full.among.as_ref().map_or(written.pos, |among| among.pos),
            Short::Name(_) => written.pos,
        });
        // A child pack that has written the parameter anew may mean something else by it.
        let template = def.reasons.get(format!("no {}", param.id).as_str());
        let template = template
            .filter(|words| written.is_some_and(|pos| self.level(pos) <= self.level(words.pos)));
        let worded = template.and_then(|template| self.filled(template, scope));
        worded.map_or_else(
            || self.language().say("there is no {thing} to pick", &self.noun(param)),
            |words| words.text,
        )
    }

    fn noun(&self, param: &ActionParameter) -> [(&'static str, Argument); 1] {
        let own = self.language().of_definition(Context::Word, None, &param.id);
        [("thing", own.map_or_else(|| param.id.replace('_', " "), String::from).into())]
    }
}

/// The one reason that all the values have, if all were tried.
fn shared(mut reasons: Vec<String>) -> Option<String> {
    let are_all = reasons.len() <= MOST_TRIED;
    reasons.dedup();
    reasons.pop().filter(|_| are_all && reasons.is_empty())
}
