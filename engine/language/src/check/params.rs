//! Passing parameters to a named definition.

use super::Checker;
use super::exprs::Context;
use super::scope::Scope;
use super::types::{declared_type, listed_kinds, param_type};
use crate::ids::WordSetId;
use crate::kinds::Kinds;
use crate::pack::defs::{ParamDef, Params};
use crate::pack::{At, Name, Node, Pos, STEP_KEYS, Short, Value};
use crate::schema::{Names, Schema};
use crate::spelling;
use crate::syntax;
use crate::tree::{Argument, Expr};
use crate::types::Ty;

#[derive(Clone, Copy)]
pub enum Arguments<'c, 'a> {
    None,
    /// As in `NAME(A, B)`.
    Listed(&'c [syntax::Expr], Context<'c, 'a>),
    /// What follows `NAME:`; the first parameter, or a map of them.
    Written(&'c Node),
}

impl<'c> Arguments<'c, '_> {
    pub fn of(node: Option<&'c Node>) -> Self {
        node.filter(|node| node.value != Value::Null).map_or(Self::None, Self::Written)
    }
}

/// Finds a set of words that was declared.
fn word_set(schema: &Schema) -> impl FnMut(Vec<String>) -> WordSetId {
    |words| schema.word_sets.find(|set| *set == words).unwrap_or_default()
}

impl<'a> Checker<'a> {
    /// A parameter's type and default.
    pub(super) fn param(&mut self, param: &'a At<Short<ParamDef>>) -> (Ty, Option<&'a Node>) {
        let ty = param_type(param, &mut word_set(self.schema), self.problems);
        (ty, if let Short::Full(def) = &param.value { def.default.as_ref() } else { None })
    }

    /// From a definition's `type`.
    pub(super) fn result_type(&mut self, node: &Option<Node>) -> Option<Ty> {
        Some(declared_type(Some(node.as_ref()?), &[], &mut word_set(self.schema), self.problems))
    }

    /// A stat stands for all that have it.
    pub(super) fn applies_to(&mut self, names: &[Name]) -> Option<Kinds> {
        let known = self.names;
        let holders = |name: &Name| Some(known.attr(known.stat(name, Names::TOP)?).holders);
        let kinds = listed_kinds(names, self.catalog, &holders, self.problems)?;
        let may_be_any_card = names.iter().any(|name| self.changing_type(name).is_some());
        Some(if may_be_any_card { kinds | Kinds::CARD } else { kinds })
    }

    /// What one name of an `applies_to` stands for.
    pub(super) fn kinds_named(&self, name: &Name) -> Option<Kinds> {
        let holders = || Some(self.names.attr(self.names.stat(name, Names::TOP)?).holders);
        super::types::named_kinds(name, self.catalog).or_else(holders)
    }

    /// For a card type that can be gained and lost: the cell that says what counts as it.
    pub(super) fn changing_type(&self, name: &Name) -> Option<crate::ids::Cell> {
        self.catalog.card_types.top(name)?;
        self.schema.extras.tags.get(name.as_str()).copied()
    }

    /// Works out each parameter in `outer`, or its default in `inner`, and names it in `inner`.
    pub(super) fn pass(
        &mut self,
        (name, pos): (&str, Pos),
        params: &'a Params,
        arguments: Arguments<'_, 'a>,
        outer: &Scope<'a>,
        inner: &mut Scope<'a>,
    ) -> Vec<Argument> {
        let errors = self.problems.error_count();
        let given = self.match_up(name, params, arguments);
        let is_garbled = self.problems.error_count() > errors;
        let mut passed = Vec::with_capacity(params.len());
        for (at, (key, param)) in params.iter().enumerate() {
            let (ty, default) = self.param(param);
            let written = match (arguments, given[at]) {
                (Arguments::Listed(args, cx), _) => {
                    args.get(at).map(|arg| self.expr_as(arg, ty, cx))
                }
                (_, node) => node.map(|node| self.typed(node, ty, outer)),
            };
            let is_given = written.is_some();
            let value = written.unwrap_or_else(|| match default {
                Some(default) => self.typed(default, ty, inner),
                None if is_garbled => Expr::error(),
                None => {
                    let what = ty.describe();
                    self.error(
                        pos,
                        format!("`{name}` needs its parameter `{key}`, which is {what}"),
                    )
                }
            });
            let (var, named) = self.variable_for(&value);
            inner.bind(key.as_str(), named);
            passed.push(Argument { var, value, is_given });
        }
        passed
    }

    /// What is written after the colon for each parameter.
    fn match_up<'c>(
        &mut self,
        name: &str,
        params: &Params,
        arguments: Arguments<'c, 'a>,
    ) -> Vec<Option<&'c Node>> {
        let mut given = vec![None; params.len()];
        match arguments {
            Arguments::Written(node)
                if params.is_empty() && node.value != Value::Map(Vec::new()) =>
            {
                let message =
                    format!("`{name}` takes no parameters; to say who gets it, put `to` beside it");
                self.problems.error(node.pos, message);
            }
            Arguments::Written(Node { value: Value::Map(entries), .. }) => {
                for (key, value) in entries {
                    if let Some(at) = self.find_param(name, params, key) {
                        given[at] = Some(value);
                    }
                    // The other half would only say the same.
                    if syntax::half_expression(key).is_some() {
                        given.fill(None);
                    }
                }
            }
            Arguments::Written(node) => given[0] = Some(node),
            Arguments::Listed(args, cx) if let Some(extra) = args.get(params.len()) => {
                let message = format!("`{name}` takes {} parameter(s)", params.len());
                self.problems.error(self.at(cx, &extra.span), message);
            }
            Arguments::Listed(..) | Arguments::None => {}
        }
        given
    }

    fn find_param(&mut self, name: &str, params: &Params, key: &Name) -> Option<usize> {
        let known = || params.keys().map(|key| key.as_str());
        if let Some(at) = params.get_index_of(key.as_str()) {
            return Some(at);
        }
        if let Some(meant) = spelling::respelt(key, known()) {
            self.problems.warn_respelt(key.pos, key, meant);
            return params.get_index_of(meant);
        }
        let message = if STEP_KEYS.contains(&key.as_str()) {
            format!(
                "`{key}` stands beside `{name}`, not inside it: at the same indentation, under the same `-`"
            )
        } else if let Some(message) = syntax::half_expression(key) {
            message
        } else if let Some(advice) = self.advise_param(name, params, key, self.level(key.pos)) {
            advice
        } else {
            format!("in `{name}`, {}", spelling::unknown("parameter", key, known()))
        };
        self.fail(key.pos, message)
    }
}
