//! Checking the designer's definitions that nothing has used yet.

use super::Compiler;
use super::ir::Ir;
use super::named::{Formula, Named};
use super::scope::Scope;
use crate::pack::defs::Params;
use crate::rules::{Ty, reg};

impl<'a> Compiler<'a> {
    pub(super) fn check_unused(&mut self) {
        let catalog = self.catalog;
        let all = |count: usize, named: fn(usize) -> Named| (0..count).map(named);
        let named = all(catalog.conditions.len(), Named::Condition)
            .chain(all(catalog.values.len(), Named::Value))
            .chain(all(catalog.targets.len(), Named::Target))
            .chain(all(catalog.filters.len(), Named::Filter))
            .chain(all(catalog.events.len(), Named::Event));
        for named in named {
            let pos = named.name(catalog).pos;
            if catalog.is_own(self.layer(pos)) && !self.used.contains(&named) {
                let ability = self.rule_ability(format!("`{}`", named.name(catalog)), pos);
                self.function(ability, pos, 1, |c| {
                    let scope = c.open_scope();
                    c.check_named(named, scope);
                    c.f.lacks_context = true;
                });
            }
        }
    }

    fn with_any_params(&mut self, params: &'a Params, mut scope: Scope) -> Scope {
        for (key, param) in params {
            let (ty, default) = self.param(param);
            default.into_iter().for_each(|default| drop(self.typed(default, ty, &scope)));
            scope.bind(key, Ir::reg(reg::ARGS, ty));
        }
        scope
    }

    fn check_named(&mut self, named: Named, scope: Scope) {
        let (catalog, pos) = (self.catalog, named.name(self.catalog).pos);
        let (params, node, ty, has_other_body) = match named {
            Named::Condition(_) | Named::Value(_) => {
                let Some(Formula { params, written, body, declared }) = self.formula(named) else {
                    return;
                };
                (Some(params), written, declared, body.function().is_some())
            }
            Named::Filter(at) => {
                let def = &catalog.filters[at].def;
                (
                    Some(&def.params),
                    def.value.as_ref(),
                    Some(Ty::ENTITIES),
                    def.lua.is_some() || def.host.is_some() || !def.filters.is_empty(),
                )
            }
            Named::Target(at) => {
                let def = &catalog.targets[at].def;
                self.conditions(&def.conditions, &scope);
                (
                    None,
                    def.value.as_ref().or(def.among.as_ref()),
                    Some(Ty::ENTITIES),
                    def.asks.is_some(),
                )
            }
            Named::Event(at) => {
                let mut fields = self.schema.events[at]
                    .fields
                    .iter()
                    .map(|(_, ty)| Ir::reg(reg::ARGS, *ty))
                    .collect();
                let void = self.f.label();
                self.inline(named, pos, |c| c.happen(at as u16, &mut fields, &scope, void, true));
                return self.f.place(void);
            }
            Named::Field(_) | Named::Effect(_) => return,
        };
        let scope =
            params.into_iter().fold(scope, |scope, params| self.with_any_params(params, scope));
        let scope = if ty == Some(Ty::Bool) { scope.looking() } else { scope };
        match node {
            Some(node) => drop(self.inline(named, pos, |c| match ty {
                Some(ty) => c.typed(node, ty, &scope),
                None => c.expression(node, None, &scope),
            })),
            None if has_other_body => {}
            None => self.problems.error(
                pos,
                format!(
                    "`{}` is empty; it needs a `{}`",
                    named.name(catalog),
                    if ty == Some(Ty::Bool) { "test" } else { "value" }
                ),
            ),
        }
    }

    /// Makes functions of the effects that scripts may call, and checks those that nothing uses.
    pub(super) fn effect_functions(&mut self) {
        self.program.effects.resize(self.catalog.effects.len(), None);
        for (entry, effect) in self.catalog.effects.iter() {
            let is_unchecked = self.catalog.is_own(self.layer(effect.name.pos))
                && !self.used.contains(&Named::Effect(entry));
            if is_unchecked {
                self.program.effects[entry] = self.effect_function(entry);
            } else if !self.callees.is_empty() {
                self.program.effects[entry] = self.attempt(|c| c.effect_function(entry)).flatten();
            }
        }
    }
}
