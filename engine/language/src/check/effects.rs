//! Named effects: where a step uses one, and as a script or the effect itself calls it.

use super::Checker;
use super::controls::NOT_ONGOING;
use super::params::Arguments;
use super::scope::Scope;
use super::steps::Verb;
use crate::builtins::Redefines;
use crate::ids::EffectId;
use crate::kinds::Kinds;
use crate::limits;
use crate::pack::{self, Entry, Pos};
use crate::tree::*;
use crate::types::{Power, Ty};

impl<'a> Checker<'a> {
    pub(super) fn effect(
        &mut self,
        effect: EffectId,
        written: &pack::Step<'a>,
        scope: &Scope<'a>,
        wants: bool,
    ) -> (StepKind, Ty) {
        let def = &self.catalog.effects[effect.index()].def;
        let defined = Defined::Effect(effect.index());
        let pos = written.name.pos;
        // In a loop over numbers `it` is the number, but to the effect it is still its recipient.
        let it =
            scope.it.as_ref().map(|it| if it.ty == Ty::Listed { &scope.recipients } else { it });
        let mut inner = Scope { target: it.cloned(), it: it.cloned(), ..scope.inside() };
        self.used.insert(defined);
        let arguments = Arguments::of(written.argument);
        let arguments = self.pass((&written.name, pos), &def.params, arguments, scope, &mut inner);
        let body = if self.within.contains(&defined) && !scope.allowed.is_ongoing {
            self.recursion(effect, scope)
        } else {
            self.effect_body(effect, pos, &inner, wants)
        };
        let result = body.result();
        (StepKind::Effect(EffectCall { effect, arguments, body }.into()), result)
    }

    /// Its arguments are the names of `inner`.
    fn effect_body(
        &mut self,
        effect: EffectId,
        pos: Pos,
        inner: &Scope<'a>,
        wants: bool,
    ) -> EffectBody {
        let Entry { name, def, .. } = &self.catalog.effects[effect.index()];
        let body = match (&def.builtin, &def.r#do, def.lua.as_ref().or(def.host.as_ref())) {
            (Some(builtin), None, None) => self.primitive(builtin, pos, inner),
            (None, Some(steps), None) => {
                let at = (Defined::Effect(effect.index()), pos);
                let used = self.shared(at, wants.then_some(Ty::Nothing), inner, |c, mut scope| {
                    let result = def.result.as_ref().filter(|_| wants);
                    let (steps, last) =
                        c.steps(steps, &mut scope, wants && result.is_none(), result);
                    let result = result.map(|node| c.expression(node, None, &scope));
                    EffectSteps {
                        steps,
                        gives: result.as_ref().map_or(last, |result| result.ty),
                        result,
                    }
                });
                used.map(EffectBody::Steps)
            }
            (None, None, Some(_)) if inner.allowed.is_ongoing => {
                self.fail(pos, format!("{NOT_ONGOING}, and not a script"))
            }
            (None, None, Some(function)) => {
                let result = if wants {
                    self.result_type(&def.r#type).unwrap_or(Ty::Int)
                } else {
                    Ty::Nothing
                };
                Some(EffectBody::Script(self.script_call(
                    (name, function),
                    Power::Change,
                    result,
                    inner,
                )))
            }
            _ => self
                .fail(name.pos, format!("the effect `{name}` needs one of `do`, `lua` and `host`")),
        };
        body.unwrap_or_else(|| EffectBody::Script(Expr::error()))
    }

    fn recursion(&mut self, effect: EffectId, scope: &Scope) -> EffectBody {
        self.wanted.recursive_effects.insert(effect);
        self.may_redefine(Redefines::Indirectly);
        let is_passed = |role| {
            matches!(
                role,
                Role::Source
                    | Role::Owner
                    | Role::Triggerer
                    | Role::Stacks
                    | Role::Targets
                    | Role::It
            )
        };
        let inputs = scope.values().filter(|(role, _)| is_passed(*role));
        let inputs = inputs.map(|(role, value)| (role, value.clone())).collect();
        let result = self.result_type(&self.catalog.effects[effect.index()].def.r#type);
        EffectBody::Recursive { inputs, result: result.unwrap_or(Ty::Int) }
    }

    pub(super) fn recursive_effect(&mut self, effect: EffectId) -> Option<Body<CalledEffect>> {
        let name = &self.catalog.effects[effect.index()].name;
        self.called_effect(effect).filter(|body| !body.lacks_context).or_else(|| {
            self.fail(name.pos, format!("`{name}` uses itself, so it cannot use its ability's event; pass that as a parameter"))
        })
    }

    /// Checks the effects that nothing uses, and those that scripts may call.
    pub(super) fn called_effects(&mut self, tree: &mut Tree) {
        for effect in tree.effects.ids() {
            let pos = self.catalog.effects[effect.index()].name.pos;
            let is_used = self.used.contains(&Defined::Effect(effect.index()));
            if !is_used && self.catalog.is_own(self.level(pos)) {
                tree.effects[effect] = self.called_effect(effect);
            } else if !self.callees.is_empty() && tree.effects[effect].is_none() {
                tree.effects[effect] = self.attempt(|c| c.called_effect(effect)).flatten();
            }
        }
    }

    fn called_effect(&mut self, effect: EffectId) -> Option<Body<CalledEffect>> {
        let Entry { name, def, .. } = &self.catalog.effects[effect.index()];
        if def.params.len() > limits::EFFECT_PARAMS {
            let most = limits::EFFECT_PARAMS;
            return self.fail(name.pos, format!("an effect has at most {most} parameters"));
        }
        Some(self.body(|c| {
            let mut scope = c.open_scope();
            let mut parameters = Vec::new();
            for (key, param) in &def.params {
                let (ty, default) = c.param(param);
                let default = default.map(|node| c.typed(node, ty, &scope));
                let (var, value) = c.variable(ty);
                scope.bind(key.as_str(), value);
                parameters.push(CalledParameter { id: key.value.clone(), var, ty, default });
            }
            let verb = Verb::Effect(effect);
            let applies = c.effect_kinds(effect);
            let applies = c.allowed_kinds(verb, applies);
            let allowed = applies.unwrap_or(Kinds::SOMETHING);
            let seats = if def.r#do.is_some() {
                allowed & (Kinds::SEAT | Kinds::SLOT)
            } else {
                Kinds::empty()
            };
            let case = |kinds: Kinds| {
                let mut scope = scope.clone();
                let it = c.variable_for(&scope.recipients);
                let applies = (applies.is_some() || kinds == seats).then_some(kinds);
                let recipient = c.recipient(verb, applies, true, it, &mut scope);
                (recipient, c.effect_body(effect, name.pos, &scope, true))
            };
            let kinds = [seats, allowed - seats].into_iter().filter(|kinds| !kinds.is_empty());
            CalledEffect { parameters, cases: kinds.map(case).collect() }
        }))
    }
}

impl EffectBody {
    fn result(&self) -> Ty {
        match self {
            Self::Primitive(primitive, _) => super::primitives::result(*primitive),
            Self::Layer(_) => Ty::Nothing,
            Self::Steps(used) => used.body.content.gives,
            Self::Script(call) => call.ty,
            Self::Recursive { result, .. } => *result,
        }
    }
}
