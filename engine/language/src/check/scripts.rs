//! A call of a script or of a host's function.

use super::Checker;
use super::scope::Scope;
use crate::builtins::Redefines;
use crate::kinds::Kinds;
use crate::pack::Name;
use crate::tree::{Callee, Expr, ExprKind, ScriptCall};
use crate::types::{Power, Ty};

impl Checker<'_> {
    /// Its parameters are the names of `scope`.
    pub(super) fn script_call(
        &mut self,
        called: (&str, &Name),
        power: Power,
        result: Ty,
        scope: &Scope,
    ) -> Expr {
        self.script(called, power, scope).giving(result)
    }

    pub(super) fn script(
        &mut self,
        (name, function): (&str, &Name),
        power: Power,
        scope: &Scope,
    ) -> ScriptCall {
        // One that is not there has been reported, or the caller only wants text. It is never run.
        let callee = self.callees.get(&function.pos).copied().unwrap_or(Callee::Script(0));
        self.may_redefine(Redefines::Yes);
        let known = |value: Option<&Expr>, ty| {
            value.filter(|value| !value.is_error()).cloned().unwrap_or(Expr::literal(ty, 0))
        };
        let event = scope.event.iter().flat_map(|event| {
            let fields = self.schema.events[event.event].fields.iter().zip(&event.fields);
            fields.map(|((name, _), field)| (name.clone(), known(Some(field), Ty::Nothing)))
        });
        let mut parameters: Vec<_> =
            scope.names().map(|(name, value)| (name.to_owned(), value.clone())).collect();
        parameters.reverse();
        parameters.extend(scope.giver.clone().map(|giver| (ScriptCall::GIVER.to_owned(), giver)));
        ScriptCall {
            name: name.to_owned(),
            callee,
            power,
            level: self.level(function.pos),
            is_filter: false,
            source: scope.source.clone(),
            owner: scope.owner.clone(),
            triggerer: known(scope.triggerer.as_ref(), Ty::Nothing),
            stacks: known(scope.stacks.as_ref(), Ty::Int),
            targets: known(scope.targets.as_ref(), Ty::ENTITIES),
            it: known(scope.it.as_ref(), Ty::Thing(Kinds::NONE)),
            parameters,
            event: event.collect(),
        }
    }
}

impl ScriptCall {
    /// The name under which the giver follows the parameters. None of those can have it.
    pub const GIVER: &str = "";

    pub(super) fn giving(self, result: Ty) -> Expr {
        let call = Expr::new(ExprKind::Script(self.into()), result);
        Expr { may_fail: true, calls_script: true, ..call }
    }
}
