//! Passing parameters to a named definition.

use super::Compiler;
use super::exprs::{Context, wrap};
use super::ir::{Ir, Local, Node as IrNode};
use super::scope::Scope;
use super::types::declared_type;
use crate::expr::Expr;
use crate::pack::defs::Params;
use crate::pack::{Name, Node, Pos, Short, Value};
use crate::rules::{Schema, Ty};
use crate::spelling;

#[derive(Clone, Copy)]
pub enum Arguments<'c> {
    None,
    /// As in `NAME(A, B)`.
    Listed(&'c [Expr], Context<'c>),
    /// What follows `NAME:`; the first parameter, or a map of them.
    Written(&'c Node),
}

impl<'c> Arguments<'c> {
    pub fn of(node: Option<&'c Node>) -> Self {
        node.filter(|node| node.value != Value::Null).map_or(Self::None, Self::Written)
    }
}

/// Finds a set of words that was declared.
fn word_set(schema: &Schema) -> impl FnMut(Vec<String>) -> u32 {
    |words| schema.word_sets.iter().position(|set| *set == words).unwrap_or(0) as u32
}

fn is_half_expression(key: &str) -> bool {
    key.matches(')').count() > key.matches('(').count()
}

impl<'a> Compiler<'a> {
    /// A parameter's type and default.
    pub(super) fn param(
        &mut self,
        param: &'a crate::pack::At<Short<crate::pack::defs::ParamDef>>,
    ) -> (Ty, Option<&'a Node>) {
        let ty = super::types::param_type(param, &mut word_set(self.schema), self.problems);
        (ty, if let Short::Full(def) = &param.value { def.default.as_ref() } else { None })
    }

    pub(super) fn result_type(&mut self, node: Option<&Node>) -> Option<Ty> {
        Some(declared_type(Some(node?), &[], &mut word_set(self.schema), self.problems))
    }

    /// Works out each parameter, has `keep` make it safe to use again, and names it in `inner`.
    pub(super) fn pass(
        &mut self,
        (name, pos): (&str, Pos),
        params: &'a Params,
        arguments: Arguments,
        (outer, inner): (&Scope, &mut Scope),
        keep: &mut dyn FnMut(&mut Self, Ir) -> Ir,
    ) -> Vec<(String, Ir)> {
        let mut given: Vec<Option<&Node>> = vec![None; params.len()];
        let errors = self.problems.error_count();
        match arguments {
            Arguments::Written(node)
                if params.is_empty() && node.value != Value::Map(Vec::new()) =>
            {
                self.problems.error(
                    node.pos,
                    format!("`{name}` takes no parameters; to say who gets it, put `to` beside it"),
                );
            }
            Arguments::Written(Node { value: Value::Map(entries), .. }) => {
                for (key, value) in entries {
                    self.find_param(name, params, key)
                        .into_iter()
                        .for_each(|at| given[at] = Some(value));
                    // The other half would only say the same.
                    if is_half_expression(key) {
                        given.fill(None);
                    }
                }
            }
            Arguments::Written(node) => given[0] = Some(node),
            Arguments::Listed(args, cx) if args.len() > params.len() => {
                self.problems.error(
                    self.at(cx, &args[params.len()].span),
                    format!("`{name}` takes {} parameter(s)", params.len()),
                );
            }
            _ => {}
        }
        let (is_garbled, mut values) = (self.problems.error_count() > errors, Vec::new());
        for (at, (key, param)) in params.iter().enumerate() {
            let (ty, default) = self.param(param);
            let value = match (arguments, given[at], default) {
                (Arguments::Listed(args, cx), ..) if at < args.len() => {
                    self.expr_as(&args[at], ty, cx)
                }
                (_, Some(node), _) => self.typed(node, ty, outer),
                (_, None, Some(default)) => self.typed(default, ty, inner),
                _ if is_garbled => Ir::ERROR,
                _ => self.error(
                    pos,
                    format!("`{name}` needs its parameter `{key}`, which is {}", ty.describe()),
                ),
            };
            let value = keep(self, value);
            inner.bind(key, value.clone());
            values.push((key.value.clone(), value));
        }
        values
    }

    fn find_param(&mut self, name: &str, params: &Params, key: &Name) -> Option<usize> {
        let known = || params.keys().map(|key| key.as_str());
        if let Some(at) = params.get_index_of(key.as_str()) {
            return Some(at);
        }
        if let Some(meant) = spelling::respelt(key, known()) {
            self.problems.warn(key.pos, format!("`{key}` is read as `{meant}`"));
            return params.get_index_of(meant);
        }
        let message = if crate::pack::STEP_KEYS.contains(&key.as_str()) {
            format!(
                "`{key}` stands beside `{name}`, not inside it: at the same indentation, under the same `-`"
            )
        } else if is_half_expression(key) {
            format!("`{key}` is half an expression: {}", crate::expr::QUOTE_HINT)
        } else if let Some(advice) = self.advise_param(name, params, key, self.layer(key.pos)) {
            advice
        } else {
            format!("in `{name}`, {}", spelling::unknown("parameter", key, known()))
        };
        self.problems.error(key.pos, message);
        None
    }

    /// Passes parameters within an expression, and gives `body` the inner scope and their values.
    pub(super) fn with_params(
        &mut self,
        called: (&str, Pos),
        params: &'a Params,
        arguments: Arguments,
        (outer, mut inner): (&Scope, Scope),
        body: impl FnOnce(&mut Self, &Scope, Vec<(String, Ir)>) -> Ir,
    ) -> Ir {
        let mut lets: Vec<(Local, Ir)> = Vec::new();
        let values = self.pass(called, params, arguments, (outer, &mut inner), &mut |c, value| {
            if value.is_leaf() {
                return value;
            }
            let (local, ty) = (c.f.new_local(), value.ty);
            lets.push((local, value));
            Ir::new(IrNode::Local(local), ty, [])
        });
        let body = body(self, &inner, values);
        lets.into_iter().rev().fold(body, |body, (local, value)| wrap(local, value, body))
    }
}
