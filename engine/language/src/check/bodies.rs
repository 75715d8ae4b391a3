//! The body that is being checked: its variables, and the limits on its size.

use super::Checker;
use crate::builtins::Redefines;
use crate::ids::ById;
use crate::limits;
use crate::pack::Pos;
use crate::tree::{Binding, Body, Expr, ExprKind, Input, Role, Var};
use crate::types::Ty;

/// How deep expressions, steps and the definitions that they name may go together. Every stage
/// recurses this far, which a thread's stack must bear.
const DEPTH: usize = 160;

#[derive(Default)]
pub struct Current {
    pub inputs: Vec<Input>,
    pub vars: ById<Var, VarFacts>,
    /// How many pieces it has with its named expressions written out, and how many more with its
    /// effects and events.
    pub size: usize,
    pub size_of_effects: usize,
    pub lacks_context: bool,
    /// What the steps so far may have done to the types of cards.
    pub redefines: Redefines,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct VarFacts {
    /// The first variable that names the same value.
    pub same_as: Var,
    /// It is a field that `set_event` may write, or the owner of a card that may change hands. So
    /// another name for it is a copy.
    pub is_changing: bool,
    /// It is a proposed event's field that was raised with a seat or a slot. Who gets an effect for
    /// seats must not depend on whether anything might listen.
    pub was_given_seat: bool,
}

pub struct Limits {
    pub depth: usize,
    /// The greatest depth so far.
    pub deepest: usize,
    /// How many more pieces the whole pack may have.
    budget: usize,
}

impl Limits {
    pub fn new(budget: usize) -> Self {
        Self { depth: 0, deepest: 0, budget }
    }
}

impl Checker<'_> {
    pub(super) fn body<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> Body<T> {
        let outer = std::mem::take(&mut self.body);
        let content = check(self);
        let Current { inputs, vars, lacks_context, .. } = std::mem::replace(&mut self.body, outer);
        Body { inputs, vars: vars.len(), lacks_context, content }
    }

    /// A new variable, and an expression that reads it.
    pub(super) fn variable(&mut self, ty: Ty) -> (Var, Expr) {
        let same_as = self.body.vars.next_id();
        let var =
            self.body.vars.push(VarFacts { same_as, is_changing: false, was_given_seat: false });
        (var, Expr::new(ExprKind::Var(var), ty))
    }

    pub(super) fn input(&mut self, role: Role, ty: Ty) -> Expr {
        let (var, expr) = self.variable(ty);
        self.body.inputs.push(Input { role, var, ty });
        expr
    }

    /// A new variable for a value as it is now.
    pub(super) fn variable_for(&mut self, value: &Expr) -> (Var, Expr) {
        let (var, expr) = self.variable(value.ty);
        if let Some(facts) = self.facts_of(value).filter(|facts| !facts.is_changing) {
            self.body.vars[var] = facts;
        }
        (var, expr.with_constant(value.constant()))
    }

    pub(super) fn binding(&mut self, value: Expr) -> (Binding, Expr) {
        let (var, expr) = self.variable_for(&value);
        (Binding { var, value }, expr)
    }

    pub(super) fn mark_as_changing(&mut self, value: &Expr) {
        value.as_var().into_iter().for_each(|var| self.body.vars[var].is_changing = true);
    }

    pub(super) fn facts_of(&self, expr: &Expr) -> Option<VarFacts> {
        expr.as_var().map(|var| self.body.vars[var])
    }

    /// Whether two expressions are plainly one value.
    pub(super) fn are_same(&self, a: &Expr, b: &Expr) -> bool {
        let first = |expr| self.facts_of(expr).map(|facts| facts.same_as);
        let is_same_constant = a.constant().is_some() && a.constant() == b.constant();
        is_same_constant || first(a).is_some() && first(a) == first(b)
    }

    pub(super) fn may_redefine(&mut self, how: Redefines) {
        self.body.redefines = self.body.redefines.max(how);
    }

    /// Counts pieces that lie `height` levels down. False if that is past a limit.
    pub(super) fn has_room(&mut self, pos: Pos, pieces: usize, height: usize) -> bool {
        self.body.size += pieces;
        self.limits.budget = self.limits.budget.saturating_sub(pieces);
        let depth = self.limits.depth + height;
        self.limits.deepest = self.limits.deepest.max(depth);
        let is_too_large = self.body.size > limits::EXPANDED_NODES
            || self.body.size_of_effects > limits::CALLED_NODES;
        if is_too_large || self.limits.budget == 0 {
            self.limits.budget = 0;
            self.problems.stop(pos, limits::GROWS_TOO_LARGE);
        } else if depth > DEPTH {
            let message =
                "this is nested too deep once the definitions that it names are written out";
            self.problems.stop(pos, message);
        }
        !self.problems.is_full()
    }

    /// Goes one level deeper, unless the pack is past a limit.
    pub(super) fn nested<T>(&mut self, pos: Pos, check: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if !self.has_room(pos, 1, 1) {
            return None;
        }
        self.limits.depth += 1;
        let checked = check(self);
        self.limits.depth -= 1;
        Some(checked)
    }

    /// Checks something only to see whether it is right, and reports nothing.
    pub(super) fn attempt<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let kept = std::mem::take(self.problems);
        let result = check(self);
        let found = std::mem::replace(self.problems, kept);
        (found.error_count() == 0).then_some(result)
    }
}
