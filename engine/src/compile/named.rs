//! Named conditions, values and targets, which are written out where they are used.

use super::Compiler;
use super::ir::Ir;
use super::params::Arguments;
use super::scope::Scope;
use crate::pack::defs::Params;
use crate::pack::{Catalog, Name, Node, Pos, Value};
use crate::rules::{Power, Ty};
use crate::spelling;

/// A definition, by its entry in the catalog.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Named {
    Condition(usize),
    Value(usize),
    Target(usize),
    Field(usize),
    Filter(usize),
    Effect(usize),
    Event(usize),
}

macro_rules! of_entry {
    ($named:expr, $catalog:expr, $entry:ident => $value:expr) => {
        match $named {
            Named::Condition(at) => {
                let $entry = &$catalog.conditions[at];
                $value
            }
            Named::Value(at) => {
                let $entry = &$catalog.values[at];
                $value
            }
            Named::Target(at) => {
                let $entry = &$catalog.targets[at];
                $value
            }
            Named::Field(at) => {
                let $entry = &$catalog.fields[at];
                $value
            }
            Named::Filter(at) => {
                let $entry = &$catalog.filters[at];
                $value
            }
            Named::Effect(at) => {
                let $entry = &$catalog.effects[at];
                $value
            }
            Named::Event(at) => {
                let $entry = &$catalog.events[at];
                $value
            }
        }
    };
}

impl Named {
    pub fn layer(self, catalog: &Catalog) -> usize {
        of_entry!(self, catalog, entry => entry.layer)
    }

    pub fn name(self, catalog: &Catalog) -> &Name {
        of_entry!(self, catalog, entry => &entry.name)
    }
}

/// How the code behind a name is given.
pub struct Body<'a> {
    pub lua: &'a Option<Name>,
    pub host: &'a Option<Name>,
}

impl Body<'_> {
    pub fn function(&self) -> Option<&Name> {
        self.lua.as_ref().or(self.host.as_ref())
    }
}

/// A condition or a value, as it is defined.
pub struct Formula<'a> {
    pub params: &'a Params,
    pub written: Option<&'a Node>,
    pub body: Body<'a>,
    pub declared: Option<Ty>,
}

impl<'a> Compiler<'a> {
    pub(super) fn find_named(&self, name: &str, layer: usize) -> Option<Named> {
        let catalog = self.catalog;
        let found = [
            catalog.values.find(name, layer).map(Named::Value),
            catalog.conditions.find(name, layer).map(Named::Condition),
        ];
        found
            .into_iter()
            .flatten()
            .max_by_key(|named| named.layer(catalog))
            .map(|named| self.or_overridden(named))
    }

    /// Inside an override, its own name is what it overrode.
    pub(super) fn or_overridden(&self, mut named: Named) -> Named {
        while self.inlining.contains(&named)
            && let Some(older) = of_entry!(named, self.catalog, entry => entry.overrode)
        {
            named = match named {
                Named::Condition(_) => Named::Condition(older),
                Named::Value(_) => Named::Value(older),
                Named::Filter(_) => Named::Filter(older),
                Named::Effect(_) => Named::Effect(older),
                _ => break,
            };
        }
        named
    }

    pub(super) fn inline(
        &mut self,
        named: Named,
        pos: Pos,
        compile: impl FnOnce(&mut Self) -> Ir,
    ) -> Ir {
        if self.inlining.contains(&named) {
            return self.error(
                pos,
                format!(
                    "`{}` is defined by way of itself, which has no end",
                    named.name(self.catalog)
                ),
            );
        }
        self.inlining.push(named);
        self.used.insert(named);
        let ir = self.nested(pos, compile);
        self.inlining.pop();
        ir
    }

    pub(super) fn formula(&mut self, named: Named) -> Option<Formula<'a>> {
        let catalog = self.catalog;
        let (params, written, lua, host, declared) = match named {
            Named::Condition(at) => {
                let def = &catalog.conditions[at].def;
                (&def.params, &def.test, &def.lua, &def.host, Some(Ty::Bool))
            }
            Named::Value(at) => {
                let def = &catalog.values[at].def;
                (
                    &def.params,
                    &def.value,
                    &def.lua,
                    &def.host,
                    self.result_type(def.r#type.as_ref()),
                )
            }
            _ => return None,
        };
        Some(Formula { params, written: written.as_ref(), body: Body { lua, host }, declared })
    }

    pub(super) fn use_named(
        &mut self,
        named: Named,
        arguments: Arguments,
        hint: Option<Ty>,
        pos: Pos,
        scope: &Scope,
    ) -> Ir {
        let catalog = self.catalog;
        if let Named::Target(at) = named {
            return self.named_target(at, pos, scope);
        }
        let Some(Formula { params, written, body, declared }) = self.formula(named) else {
            return Ir::ERROR;
        };
        if let (Arguments::Listed([subject], cx), true) = (arguments, params.is_empty()) {
            let subject = self.expr_thing(subject, cx);
            return self.share(subject, |c, it| {
                c.use_named(named, Arguments::None, hint, pos, &scope.with_it(it))
            });
        }
        let (name, mut inner) = (named.name(catalog), scope.inside());
        inner.target = inner.it.clone().or(inner.target);
        if let Named::Condition(_) = named {
            inner.power = Power::Look;
        }
        self.with_params((name, pos), params, arguments, (scope, inner), |c, inner, values| match (
            written,
            body.function(),
        ) {
            (Some(node), None) => c.inline(named, pos, |c| {
                c.blamed_on(pos, name, |c| match declared {
                    Some(ty) => c.typed(node, ty, inner),
                    None => c.expression(node, hint, inner),
                })
            }),
            (None, Some(function)) => {
                let expected =
                    hint.filter(|ty| !ty.is_number() && !matches!(ty, Ty::Error | Ty::Nothing));
                let result = declared.or(expected).unwrap_or(Ty::Decimal);
                c.script_call((name, function), Power::Look, values, result, inner)
            }
            _ => c.error(
                name.pos,
                format!(
                    "`{name}` needs one of `{}`, `lua` and `host`",
                    if declared == Some(Ty::Bool) { "test" } else { "value" }
                ),
            ),
        })
    }

    /// Puts what goes wrong inside the standard library at the place that used it.
    pub(super) fn blamed_on(
        &mut self,
        pos: Pos,
        name: &Name,
        compile: impl FnOnce(&mut Self) -> Ir,
    ) -> Ir {
        let is_own = |pos: Pos| self.catalog.is_own(self.layer(pos));
        if is_own(name.pos) || !is_own(pos) {
            return compile(self);
        }
        let kept = std::mem::take(self.problems);
        let ir = compile(self);
        let (found, mut is_blamed) = (std::mem::replace(self.problems, kept), false);
        if let Some(note) = found.stopped_by() {
            self.problems.stop(pos, &note.message);
        }
        for mut note in found.into_notes() {
            if !self.catalog.is_own(self.layer(note.pos)) {
                // Its inner steps mean nothing to its user, so one cause is enough.
                if is_blamed {
                    continue;
                }
                is_blamed = note.severity == crate::problem::Severity::Error;
                let ongoing = super::control::NOT_ONGOING;
                let cause = if note.message.starts_with(ongoing) { ongoing } else { &note.message };
                (note.pos, note.message) =
                    (pos, format!("`{name}` cannot be used like this: {cause}"));
            }
            self.problems.add(note);
        }
        ir
    }

    fn named_target(&mut self, entry: usize, pos: Pos, scope: &Scope) -> Ir {
        let (name, def) = (&self.catalog.targets[entry].name, &self.catalog.targets[entry].def);
        match &def.value {
            _ if def.builtin.is_some() => {
                scope.parent_targets.clone().unwrap_or_else(|| self.lacks(pos, "`ParentTargets` is only known in a chain", scope))
            }
            _ if def.asks.is_some() => self.error(pos, format!("`{name}` asks, so it can only be an ability's `target`; use the step `ask` here")),
            Some(node) => self.inline(Named::Target(entry), pos, |c| c.blamed_on(pos, name, |c| c.expression(node, Some(Ty::ENTITIES), &scope.inside()))),
            None => self.error(name.pos, format!("the target `{name}` needs a `value`, or `asks`")),
        }
    }

    /// An expression, or `NAME: PARAMETERS`.
    pub(super) fn condition(&mut self, node: &Node, scope: &Scope) -> Ir {
        let scope = &scope.looking();
        match &node.value {
            Value::Map(entries) if entries.len() == 1 => {
                let ((name, argument), layer) = (&entries[0], self.layer(node.pos));
                let Some(named) = self.find_named(name, layer) else {
                    return self.error(
                        name.pos,
                        spelling::unknown("condition", name, self.catalog.conditions.names(layer)),
                    );
                };
                let test = self.use_named(
                    named,
                    Arguments::of(Some(argument)),
                    Some(Ty::Bool),
                    name.pos,
                    scope,
                );
                self.coerce(test, Ty::Bool, name.pos)
            }
            Value::List(items) if !items.is_empty() => self.conditions(items, scope),
            Value::Null => self.error(node.pos, "this condition is empty"),
            _ => self.typed(node, Ty::Bool, scope),
        }
    }

    /// All that can be tested: one that needs what the scope leaves unknown counts as holding.
    pub(super) fn conditions(&mut self, nodes: &[Node], scope: &Scope) -> Ir {
        let tests: Vec<Ir> = nodes.iter().map(|node| self.condition(node, scope)).collect();
        Ir::all(tests.into_iter().filter(|test| !test.is_error()))
    }
}
