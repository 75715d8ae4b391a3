//! Named conditions, values and targets.

use super::Checker;
use super::params::Arguments;
use super::scope::Scope;
use crate::pack::defs::Params;
use crate::pack::{Name, Node, Pos, Value};
use crate::spelling;
use crate::syntax::PartKey;
use crate::tree::{Defined, Expr, ExprKind, Named};
use crate::types::{Power, Ty};

/// A condition or a value, as it is defined.
pub struct NamedExpr<'a> {
    pub params: &'a Params,
    pub written: Option<&'a Node>,
    /// Its `lua` or its `host`.
    pub function: Option<&'a Name>,
    pub declared: Option<Ty>,
}

impl From<Named> for Expr {
    fn from(named: Named) -> Self {
        let (ty, facts) = (named.meaning.ty, named.meaning.facts());
        Self::of_some_parts(ExprKind::Named(named.into()), ty).meaning(facts)
    }
}

impl<'a> Checker<'a> {
    /// The condition or the value of that name.
    pub(super) fn find_named_expr(&self, name: &str, level: usize) -> Option<Defined> {
        let catalog = self.catalog;
        let found = [
            catalog.values.find(name, level).map(Defined::Value),
            catalog.conditions.find(name, level).map(Defined::Condition),
        ];
        let highest = found.into_iter().flatten().max_by_key(|defined| defined.level(catalog));
        highest.map(|defined| self.or_overridden(defined))
    }

    /// Inside an override, its own name is what it overrode.
    pub(super) fn or_overridden(&self, mut defined: Defined) -> Defined {
        while self.within.contains(&defined)
            && let Some(older) = defined.overridden(self.catalog)
        {
            defined = older;
        }
        defined
    }

    /// The body of a definition that is an expression.
    pub(super) fn written(
        &mut self,
        at: (Defined, Pos),
        hint: Option<Ty>,
        scope: &Scope<'a>,
        check: impl FnOnce(&mut Self, Scope<'a>) -> Expr,
    ) -> Expr {
        let Some(used) = self.shared(at, hint, scope, check) else { return Expr::error() };
        let (ty, facts) = (used.body.content.ty, used.body.content.facts());
        Expr::of_some_parts(ExprKind::Written(used.into()), ty).meaning(facts)
    }

    pub(super) fn named_expr(&mut self, defined: Defined) -> Option<NamedExpr<'a>> {
        let catalog = self.catalog;
        let (params, written, lua, host, declared) = match defined {
            Defined::Condition(at) => {
                let def = &catalog.conditions[at].def;
                (&def.params, &def.test, &def.lua, &def.host, Some(Ty::Bool))
            }
            Defined::Value(at) => {
                let def = &catalog.values[at].def;
                (&def.params, &def.value, &def.lua, &def.host, self.result_type(&def.r#type))
            }
            _ => return None,
        };
        let function = lua.as_ref().or(host.as_ref());
        Some(NamedExpr { params, written: written.as_ref(), function, declared })
    }

    pub(super) fn use_named(
        &mut self,
        defined: Defined,
        mut arguments: Arguments<'_, 'a>,
        hint: Option<Ty>,
        pos: Pos,
        scope: &Scope<'a>,
    ) -> Expr {
        if let Defined::Target(entry) = defined {
            return self.named_target(entry, pos, scope);
        }
        let Some(NamedExpr { params, written, function, declared }) = self.named_expr(defined)
        else {
            return Expr::error();
        };
        let name = defined.name(self.catalog);
        let mut inner = scope.inside();
        let mut subject = None;
        if let (Arguments::Listed([thing], cx), true) = (arguments, params.is_empty()) {
            let thing = self.expr_thing(thing, cx);
            let (binding, it) = self.binding(thing);
            subject = Some(binding);
            inner.it = Some(it);
            arguments = Arguments::None;
        }
        inner.target = inner.it.clone().or(inner.target);
        if let Defined::Condition(_) = defined {
            inner.allowed.power = Power::Look;
        }
        let arguments = self.pass((name, pos), params, arguments, scope, &mut inner);
        let meaning = match (written, function) {
            (Some(node), None) => {
                self.written((defined, pos), declared.or(hint), &inner, |c, inner| match declared {
                    Some(ty) => c.typed(node, ty, &inner),
                    None => c.expression(node, hint, &inner),
                })
            }
            (None, Some(function)) => {
                let is_telling =
                    |ty: &Ty| !ty.is_number() && !matches!(ty, Ty::Error | Ty::Nothing);
                let result = declared.or(hint.filter(is_telling)).unwrap_or(Ty::Decimal);
                self.script_call((name, function), Power::Look, result, &inner)
            }
            _ => {
                let key = if declared == Some(Ty::Bool) { "test" } else { "value" };
                self.error(name.pos, format!("`{name}` needs one of `{key}`, `lua` and `host`"))
            }
        };
        Named { defined, subject, it: inner.it, arguments, meaning }.into()
    }

    fn named_target(&mut self, entry: usize, pos: Pos, scope: &Scope<'a>) -> Expr {
        let crate::pack::Entry { name, def, .. } = &self.catalog.targets[entry];
        let defined = Defined::Target(entry);
        let meaning = match &def.value {
            _ if def.builtin.is_some() => {
                return scope.parent_targets.clone().unwrap_or_else(|| {
                    self.lacks(pos, "`ParentTargets` is only known in a chain", scope);
                    Expr::missing(name)
                });
            }
            _ if def.asks.is_some() => self.error(
                pos,
                format!("`{name}` asks, so it can only be an ability's `target`; use the step `ask` here"),
            ),
            Some(node) => self.written((defined, pos), None, &scope.inside(), |c, inner| {
                c.expression(node, Some(Ty::ENTITIES), &inner)
            }),
            None => self.error(name.pos, format!("the target `{name}` needs a `value`, or `asks`")),
        };
        Named { defined, subject: None, it: scope.it.clone(), arguments: Vec::new(), meaning }
            .into()
    }

    /// An expression, or `NAME: PARAMETERS`.
    pub(super) fn condition(&mut self, node: &Node, scope: &Scope<'a>) -> Expr {
        if scope.allowed.power != Power::Look {
            return self.condition(node, &scope.clone().looking());
        }
        match &node.value {
            Value::Map(entries) if let [(name, argument)] = &entries[..] => {
                let level = self.level(node.pos);
                let Some(defined) = self.find_named_expr(name, level) else {
                    let known = self.catalog.conditions.names(level);
                    return self.error(name.pos, spelling::unknown("condition", name, known));
                };
                let arguments = Arguments::of(Some(argument));
                let test = self.use_named(defined, arguments, Some(Ty::Bool), name.pos, scope);
                self.coerce(test, Ty::Bool, name.pos).written_as(PartKey::of_word(name))
            }
            Value::List(items) if !items.is_empty() => self.conditions(items, scope),
            Value::Null => self.error(node.pos, "this condition is empty"),
            _ => self.typed(node, Ty::Bool, scope),
        }
    }

    pub(super) fn conditions(&mut self, nodes: &[Node], scope: &Scope<'a>) -> Expr {
        Expr::all(nodes.iter().map(|node| self.condition(node, scope)))
    }

    /// It holds if it is not written.
    pub(super) fn optional_condition(&mut self, node: &Option<Node>, scope: &Scope<'a>) -> Expr {
        node.as_ref().map_or(Expr::bool(true), |node| self.condition(node, scope))
    }
}
