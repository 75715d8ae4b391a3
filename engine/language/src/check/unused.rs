//! Checking the designer's definitions that nothing has used.

use super::Checker;
use super::named::NamedExpr;
use super::raise::event_scope;
use super::scope::Scope;
use crate::ids::EventId;
use crate::tree::Defined;
use crate::types::Ty;

impl<'a> Checker<'a> {
    pub(super) fn check_unused(&mut self) {
        let catalog = self.catalog;
        let all = |count: usize, defined: fn(usize) -> Defined| (0..count).map(defined);
        let definitions = all(catalog.conditions.len(), Defined::Condition)
            .chain(all(catalog.values.len(), Defined::Value))
            .chain(all(catalog.targets.len(), Defined::Target))
            .chain(all(catalog.filters.len(), Defined::Filter))
            .chain(all(catalog.events.len(), Defined::Event));
        for defined in definitions {
            if catalog.is_own(self.level(defined.name(catalog).pos))
                && !self.used.contains(&defined)
            {
                self.body(|c| {
                    let scope = c.open_scope();
                    c.check_alone(defined, scope);
                });
            }
        }
    }

    fn check_alone(&mut self, defined: Defined, mut scope: Scope<'a>) {
        let catalog = self.catalog;
        let name = defined.name(catalog);
        let (params, node, ty, has_other_body) = match defined {
            Defined::Condition(_) | Defined::Value(_) => {
                let Some(NamedExpr { params, written, function, declared }) =
                    self.named_expr(defined)
                else {
                    return;
                };
                (Some(params), written, declared, function.is_some())
            }
            Defined::Filter(at) => {
                let def = &catalog.filters[at].def;
                let has_other_body =
                    def.lua.is_some() || def.host.is_some() || !def.filters.is_empty();
                (Some(&def.params), def.value.as_ref(), Some(Ty::ENTITIES), has_other_body)
            }
            Defined::Target(at) => {
                let def = &catalog.targets[at].def;
                self.conditions(&def.conditions, &scope);
                let candidates = self.variable(Ty::ENTITIES).1;
                self.filters(&def.filters, candidates, &scope);
                (
                    None,
                    def.value.as_ref().or(def.among.as_ref()),
                    Some(Ty::ENTITIES),
                    def.asks.is_some(),
                )
            }
            Defined::Event(at) => {
                let event = EventId::from_index(at);
                let fields = self.schema.events[event]
                    .fields
                    .iter()
                    .map(|(_, ty)| self.variable(*ty).1)
                    .collect();
                self.happening(event, name.pos, &event_scope(event, fields, &scope), true);
                return;
            }
            Defined::Field(_) | Defined::Effect(_) => return,
        };
        for (key, param) in params.into_iter().flatten() {
            let (ty, default) = self.param(param);
            default.map(|default| self.typed(default, ty, &scope));
            scope.bind(key.as_str(), self.variable(ty).1);
        }
        let scope = if ty == Some(Ty::Bool) { scope.looking() } else { scope };
        match node {
            Some(node) => {
                drop(self.written((defined, name.pos), ty, &scope, |c, scope| match ty {
                    Some(ty) => c.typed(node, ty, &scope),
                    None => c.expression(node, None, &scope),
                }))
            }
            None if has_other_body => {}
            None => {
                let key = if ty == Some(Ty::Bool) { "test" } else { "value" };
                self.problems.error(name.pos, format!("`{name}` is empty; it needs a `{key}`"));
            }
        }
    }
}
