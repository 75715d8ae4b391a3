//! Arithmetic, comparisons, `is`, `has` and `in`.

use super::Checker;
use super::exprs::Context;
use crate::kinds::Kinds;
use crate::number::Math;
use crate::schema::Identity;
use crate::spelling;
use crate::syntax::{self, Kind, Operator, Word};
use crate::tree::{Comparison, Expr, ExprKind, Is};
use crate::types::Ty;

impl Expr {
    pub(super) fn is(thing: Self, identity: Identity, name: &str) -> Self {
        let of = thing.ty;
        let test =
            Self::new(ExprKind::Is(Is { thing, identity, name: name.into() }.into()), Ty::Bool);
        if identity.is_only_traits() { test.by_traits(of, identity.traits) } else { test }
    }

    /// Of two whole numbers, or else of two decimals.
    pub(super) fn of_like_numbers(operator: Operator, math: Math, a: Self, b: Self) -> Self {
        let pair = Self::alike(a, b);
        let ty = if math == Math::Divide { Ty::Decimal } else { pair[0].ty };
        Self::arithmetic(operator, math, ty, pair)
    }

    fn product(a: Self, b: Self) -> Self {
        let (math, ty) = match (a.ty, b.ty) {
            (Ty::Int, Ty::Int) => (Math::Multiply, Ty::Int),
            (Ty::Decimal, Ty::Decimal) => (Math::MultiplyDecimals, Ty::Decimal),
            _ => (Math::Multiply, Ty::Decimal),
        };
        Self::arithmetic(Operator::Multiply, math, ty, [a, b])
    }
}

impl<'a> Checker<'a> {
    pub(super) fn binary(
        &mut self,
        operator: Operator,
        left: &syntax::Expr,
        right: &syntax::Expr,
        hint: Option<Ty>,
        cx: Context<'_, 'a>,
    ) -> Expr {
        let numbers = |c: &mut Self| [left, right].map(|side| c.expr_number(side, cx));
        let ordered = |c: &mut Self, comparison| {
            let [a, b] = numbers(c);
            Expr::compare(comparison, Expr::alike(a, b), false)
        };
        let alike = |c: &mut Self, math| {
            let [a, b] = numbers(c);
            Expr::of_like_numbers(operator, math, a, b)
        };
        let whole = |c: &mut Self, math| {
            Expr::arithmetic(operator, math, Ty::Int, numbers(c).map(Expr::rounded_down))
        };
        match operator {
            Operator::And | Operator::Or => {
                let parts = [left, right].map(|side| self.expr_as(side, Ty::Bool, cx));
                let is_wrong = parts.iter().any(Expr::is_error);
                let whole = Expr::junction(operator == Operator::Or, parts.into());
                if is_wrong { Expr::new(whole.kind, Ty::Error) } else { whole }
            }
            Operator::Equal => self.equal(Comparison::Equal, left, right, cx),
            Operator::NotEqual => self.equal(Comparison::NotEqual, left, right, cx),
            Operator::Less => ordered(self, Comparison::Less),
            Operator::AtMost => ordered(self, Comparison::AtMost),
            Operator::Greater => ordered(self, Comparison::Greater),
            Operator::AtLeast => ordered(self, Comparison::AtLeast),
            Operator::In => self.contains(left, right, cx),
            Operator::Add => self.add(left, right, hint, cx),
            Operator::Subtract => alike(self, Math::Subtract),
            Operator::Divide => alike(self, Math::Divide),
            Operator::Multiply => {
                let [a, b] = numbers(self);
                Expr::product(a, b)
            }
            Operator::FloorDivide => whole(self, Math::FloorDivide),
            Operator::Remainder => whole(self, Math::Remainder),
        }
    }

    fn add(
        &mut self,
        left: &syntax::Expr,
        right: &syntax::Expr,
        hint: Option<Ty>,
        cx: Context<'_, 'a>,
    ) -> Expr {
        let a = self.expr(left, hint.filter(|ty| ty.is_list()), cx);
        let b = self.expr(right, a.ty.item().map(Ty::List), cx);
        let [first, second] = [left, right].map(|side| self.at(cx, &side.span));
        if a.ty.item().is_some() || a.is_error() && b.ty.item().is_some() {
            return self.join(vec![(a, first), (b, second)]);
        }
        let b = if a.is_error() { b } else { self.number(b, second) };
        Expr::of_like_numbers(Operator::Add, Math::Add, self.number(a, first), b)
    }

    fn equal(
        &mut self,
        comparison: Comparison,
        left: &syntax::Expr,
        right: &syntax::Expr,
        cx: Context<'_, 'a>,
    ) -> Expr {
        // The side that is only a word takes its meaning from the other.
        let is_word = |side: &syntax::Expr| match &side.kind {
            Kind::Name(name) => cx.scope.get(name).is_none(),
            other => matches!(other, Kind::Text(_) | Kind::None),
        };
        let is_quoted = matches!(right.kind, Kind::Text(_));
        let is_turned =
            is_word(left) && (is_quoted || !is_word(right)) && !self.is_typed_name(left, cx);
        let (left, right) = if is_turned { (right, left) } else { (left, right) };
        let a = self.expr(left, None, cx).into_single();
        if a.is_error() && is_word(right) {
            return a;
        }
        let b = self.expr(right, Some(a.ty), cx).into_single();
        let pos = self.at(cx, &right.span);
        let [ours, theirs] = [&a, &b].map(|side| side.ty.kinds().without_none());
        let is_mixed = !ours.is_empty()
            && !theirs.is_empty()
            && (ours == Kinds::DEFINITION) != (theirs == Kinds::DEFINITION)
            && !ours.intersects(theirs);
        match a.ty.common(b.ty) {
            Some(Ty::Decimal) => Expr::compare(comparison, Expr::alike(a, b), false),
            Some(Ty::List(_)) => self.error(
                pos,
                "lists cannot be compared; use `count(LIST)`, `any(LIST)` or `X in LIST`",
            ),
            Some(_) if is_mixed && self.within.is_empty() => {
                self.error(pos, "a card in the game is never its definition; compare its `.id`")
            }
            Some(_) => {
                let are_same = self.are_same(&a, &b);
                Expr::compare(comparison, [a, b], are_same)
            }
            None => {
                let is_id = !ours.is_empty() && is_quoted;
                let hint = if is_id { "; write `X is NAME` or `X.id == \"NAME\"`" } else { "" };
                let [a, b] = [a, b].map(|side| side.ty.describe());
                self.error(pos, format!("{a} cannot be compared with {b}{hint}"))
            }
        }
    }

    /// Whether a name has a type of its own, unlike a zone's, a word's or a script's.
    fn is_typed_name(&self, written: &syntax::Expr, cx: Context) -> bool {
        let values = &self.catalog.values;
        let is_declared = |name: &str| {
            values.find(name, cx.level).is_some_and(|at| values[at].def.value.is_some())
        };
        written
            .as_name()
            .is_some_and(|name| super::names::CORE.contains(&name) || is_declared(name))
    }

    fn contains(&mut self, left: &syntax::Expr, right: &syntax::Expr, cx: Context<'_, 'a>) -> Expr {
        let list = self.expr_list(right, cx);
        let wanted = match list.ty.item().map(|item| item.ty()) {
            Some(Ty::Thing(Kinds::DEFINITION)) => self.expr_as(left, Ty::DEFINITION, cx),
            Some(Ty::Thing(_)) | None => self.expr_thing(left, cx),
            Some(Ty::Listed) => self.expr_as(left, Ty::Int, cx).listed(),
            Some(ty) => self.expr_as(left, ty, cx),
        };
        Expr::new(ExprKind::In([wanted, list].into()), Ty::Bool)
    }

    pub(super) fn is(&mut self, thing: &syntax::Expr, word: &Word, cx: Context<'_, 'a>) -> Expr {
        let thing = self.expr_thing(thing, cx);
        let name = &word.text;
        if let Some(identity) = self.names.identity(name, cx.level) {
            return Expr::is(thing, identity, name);
        }
        let message = if self.names.status(name, cx.level).is_some() {
            format!("`{name}` is a status; write `has {name}`")
        } else if self.find_named_expr(&format!("is_{name}"), cx.level).is_some() {
            format!("`{name}` is no tag, type or card; did you mean the condition `is_{name}`?")
        } else {
            spelling::unknown("tag, type or card", name, self.names.identities(cx.level))
        };
        self.error(self.at(cx, &word.span), message)
    }

    pub(super) fn has(&mut self, thing: &syntax::Expr, word: &Word, cx: Context<'_, 'a>) -> Expr {
        let thing = self.expr_thing(thing, cx);
        let name = &word.text;
        let pos = self.at(cx, &word.span);
        let is_known = cx.scope.get(name).is_some() || self.names.status(name, cx.level).is_some();
        if !is_known && self.names.identity(name, cx.level).is_some() {
            return self.error(pos, format!("`{name}` is not a status; write `is {name}`"));
        }
        let status = self.name(name, Some(Ty::Status), &word.span, cx);
        let status = self.coerce(status, Ty::Status, pos);
        Expr::new(ExprKind::Has([thing, status].into()), Ty::Bool)
    }
}
