//! From what is written to a typed expression.

use std::rc::Rc;

use super::Checker;
use super::inference::implied_kinds;
use super::scope::Scope;
use crate::kinds::Kinds;
use crate::number;
use crate::pack::{Node, Pos, Value};
use crate::syntax::{self, Kind, PartKey, Span, Word};
use crate::tree::{Expr, ExprKind, Implicit, Where};
use crate::types::{Item, Ty};

/// A big pack repeats a few expressions many times. The rest are not worth keeping.
const PARSED_KEPT: usize = 10_000;

/// An expression's text and place, and the names around it.
#[derive(Clone, Copy)]
pub struct Context<'c, 'a> {
    pub scope: &'c Scope<'a>,
    pub text: &'c str,
    pub pos: Pos,
    pub level: usize,
}

impl<'a> Checker<'a> {
    pub(super) fn level(&self, pos: Pos) -> usize {
        self.files.level(pos)
    }

    pub(super) fn at(&self, cx: Context, span: &Span) -> Pos {
        self.files.within(cx.pos, cx.text, span.clone())
    }

    pub(super) fn error(&mut self, pos: Pos, message: impl Into<String>) -> Expr {
        self.problems.error(pos, message);
        Expr::error()
    }

    /// Reports a mistake, for a caller that then has nothing to give.
    pub(super) fn fail<T>(&mut self, pos: Pos, message: impl Into<String>) -> Option<T> {
        self.problems.error(pos, message);
        None
    }

    pub(super) fn text(&mut self, text: &str) -> Expr {
        Expr::literal(Ty::Text(None), self.texts.intern(text).value())
    }

    pub(super) fn parse(&mut self, text: &str, pos: Pos) -> Option<Rc<syntax::Expr>> {
        if let Some(known) = self.parsed.get(text) {
            return Some(known.clone());
        }
        let parsed = match syntax::parse(text) {
            Ok(parsed) => Rc::new(parsed),
            Err(error) => {
                return self.fail(self.files.within(pos, text, error.span), error.message);
            }
        };
        if self.parsed.len() < PARSED_KEPT {
            self.parsed.insert(text.to_owned(), parsed.clone());
        }
        Some(parsed)
    }

    /// A value of one type.
    pub(super) fn typed(&mut self, node: &Node, ty: Ty, scope: &Scope<'a>) -> Expr {
        if let Ty::Stored(item) = ty {
            return self.typed(node, Ty::List(item), scope).implicit(Implicit::Stored, ty);
        }
        let expr = self.expression(node, Some(ty), scope);
        self.coerce(expr, ty, node.pos)
    }

    /// `hint` says what a bare name or a script's result should be taken for.
    pub(super) fn expression(&mut self, node: &Node, hint: Option<Ty>, scope: &Scope<'a>) -> Expr {
        if let Some(literal) = self.hinted_literal(node, hint, scope) {
            return literal;
        }
        let pos = node.pos;
        let wanted = hint.map_or("an expression", Ty::describe);
        match &node.value {
            Value::Int(value) => Expr::int(*value),
            Value::Bool(flag) => Expr::bool(*flag),
            Value::Decimal(text) => match number::parse_decimal(text) {
                Some(value) => Expr::literal(Ty::Decimal, value),
                None => self.error(pos, format!("`{text}` is not a number that a game can hold")),
            },
            Value::Text(text) => {
                self.warn_of_range(text, pos);
                let cx = Context { scope, text, pos, level: self.level(pos) };
                let Some(parsed) = self.parse(text, pos) else { return Expr::error() };
                Expr { pos, ..self.expr(&parsed, hint, cx) }
            }
            Value::List(items) if hint.is_none_or(Ty::is_list) => {
                let part = |item: &Node| (self.expression(item, None, scope), item.pos);
                let parts = items.iter().map(part).collect();
                self.join(parts)
            }
            Value::Null => self.error(pos, format!("this is empty; it needs {wanted}")),
            other => self.error(pos, format!("expected {wanted} here, found {}", other.describe())),
        }
    }

    /// A scalar that is no expression, given what is wanted: a card's id, a text, or `yes`.
    fn hinted_literal(&mut self, node: &Node, hint: Option<Ty>, scope: &Scope<'a>) -> Option<Expr> {
        let hint = hint.filter(|&ty| matches!(ty, Ty::DEFINITION | Ty::Text(None) | Ty::Bool))?;
        let text = node.scalar().filter(|text| scope.get(text).is_none())?;
        match hint {
            Ty::Bool => {
                node.bool().map(|flag| Expr::bool(flag).written_as(PartKey::of_word(&text)))
            }
            // YAML has taken any quotes off, so what is no expression for a text is the text.
            Ty::Text(_) => {
                let written = self.attempt(|c| c.expression(node, None, scope));
                let is_expression = written.is_some_and(|expr| {
                    matches!(expr.ty, Ty::Text(_) | Ty::Nothing | Ty::Error) || expr.calls_script
                });
                (!is_expression).then(|| self.text(&text))
            }
            _ => {
                Some(Expr::literal(Ty::Thing(Kinds::DEFINITION), self.schema.card(&text)?.value()))
            }
        }
    }

    fn warn_of_range(&mut self, text: &str, pos: Pos) {
        if let Some((low, high)) = text.split_once('-')
            && matches!((low.parse::<u32>(), high.parse::<u32>()), (Ok(low), Ok(high)) if low < high)
        {
            let message =
                format!("`{text}` is a subtraction; for a range, write `random({low}, {high})`");
            self.problems.warn(pos, message);
        }
    }

    pub(super) fn join(&mut self, parts: Vec<(Expr, Pos)>) -> Expr {
        let listed =
            |(part, pos): (Expr, Pos)| (if part.ty == Ty::Int { part.listed() } else { part }, pos);
        let parts = Vec::from_iter(parts.into_iter().map(listed));
        let mut item: Option<Item> = None;
        for (part, pos) in &parts {
            let joined =
                part.ty.item().and_then(|own| item.map_or(Some(own), |all| all.common(own)));
            if joined.is_none() && !part.is_error() {
                let message = format!("{} cannot be joined to this list", part.ty.describe());
                return self.error(*pos, message);
            }
            item = joined.or(item);
        }
        let ty = item.map_or(Ty::list_of(Kinds::empty()), Ty::List);
        Expr::new(ExprKind::Join(parts.into_iter().map(|(part, _)| part).collect()), ty)
    }

    pub(super) fn expr_as(&mut self, written: &syntax::Expr, ty: Ty, cx: Context<'_, 'a>) -> Expr {
        let expr = self.expr(written, Some(ty), cx);
        if expr.ty == ty { expr } else { self.coerce(expr, ty, self.at(cx, &written.span)) }
    }

    pub(super) fn expr_thing(&mut self, written: &syntax::Expr, cx: Context<'_, 'a>) -> Expr {
        self.card_in_query(written, cx).unwrap_or_else(|| {
            let expr = self.expr(written, Some(Ty::ENTITY), cx);
            self.thing(expr, self.at(cx, &written.span))
        })
    }

    pub(super) fn expr_number(&mut self, written: &syntax::Expr, cx: Context<'_, 'a>) -> Expr {
        let expr = self.expr(written, None, cx);
        self.number(expr, self.at(cx, &written.span))
    }

    pub(super) fn expr_list(&mut self, written: &syntax::Expr, cx: Context<'_, 'a>) -> Expr {
        let expr = self.expr(written, Some(Ty::ENTITIES), cx);
        self.list(expr, self.at(cx, &written.span))
    }

    pub(super) fn expr(
        &mut self,
        written: &syntax::Expr,
        hint: Option<Ty>,
        cx: Context<'_, 'a>,
    ) -> Expr {
        let checked = self.nested(cx.pos, |c| match &written.kind {
            Kind::Int(value) => Expr::int(*value),
            Kind::Decimal(value) => Expr::literal(Ty::Decimal, *value),
            Kind::Bool(flag) => Expr::bool(*flag),
            Kind::None => Expr::NOTHING,
            Kind::Text(text) => c.quoted(text, hint, c.at(cx, &written.span), cx),
            Kind::Name(name) => c.name(name, hint, &written.span, cx),
            Kind::Field(base, field) => c.field(base, field, cx),
            Kind::Index(list, index) => c.index(list, index, cx),
            Kind::Call(name, args) => c.call(name, args, hint, cx),
            Kind::Not(inner) => c.expr_as(inner, Ty::Bool, cx).denied(),
            Kind::Negate(inner) => c.expr_number(inner, cx).negated(),
            Kind::Binary(operator, left, right) => c.binary(*operator, left, right, hint, cx),
            Kind::Is(thing, name) => c.is(thing, name, cx),
            Kind::Has(thing, status) => c.has(thing, status, cx),
            Kind::Where { list, element, test } => c.filtered(list, element.as_ref(), test, cx),
            Kind::If { test, then, otherwise } => c.conditional([test, then, otherwise], hint, cx),
        });
        let expr = checked.unwrap_or_else(Expr::error).unpacked();
        if expr.ty.is_number() { expr } else { expr.written_as(PartKey::of(written)) }
    }

    fn quoted(&mut self, text: &str, hint: Option<Ty>, pos: Pos, cx: Context) -> Expr {
        let is_named = |ty: &Ty| ty.is_symbol() || matches!(ty, Ty::Thing(_)) && !ty.is_entity();
        let Some(ty) = hint.filter(is_named) else { return self.text(text) };
        self.symbol(ty, text, cx)
            .unwrap_or_else(|| self.error(pos, self.names.unknown_symbol(ty, text, cx.level)))
    }

    fn index(&mut self, list: &syntax::Expr, index: &syntax::Expr, cx: Context<'_, 'a>) -> Expr {
        let list = self.expr_list(list, cx);
        let place = self.expr_as(index, Ty::Int, cx);
        if place.constant() == Some(0) {
            let message = "a list counts from 1; `[-1]` is its last";
            return self.error(self.at(cx, &index.span), message);
        }
        let ty = list.ty.at_index();
        Expr::new(ExprKind::Index([list, place].into()), ty)
    }

    /// What passes a test of each item, of a list or of one thing.
    pub(super) fn keep_where(
        &mut self,
        among: Expr,
        test: impl FnOnce(&mut Self, Expr) -> Expr,
    ) -> Expr {
        let (item, each) = match among.ty {
            Ty::List(item) => self.variable(item.ty()),
            _ => self.variable_for(&among),
        };
        let test = test(self, each);
        let kinds = implied_kinds(&test, item);
        let ty = match among.ty {
            ty if test.verdict() == Some(true) => ty,
            ty @ Ty::List(_) => ty.narrowed(kinds),
            ty => ty.narrowed(kinds).or_none(),
        };
        if matches!(test.kind, ExprKind::Literal) && test.verdict() == Some(true) {
            return among;
        }
        Expr::new(ExprKind::Where(Where { among, item, test }.into()), ty)
    }

    fn filtered(
        &mut self,
        list: &syntax::Expr,
        element: Option<&Word>,
        test: &syntax::Expr,
        cx: Context<'_, 'a>,
    ) -> Expr {
        let list = self.expr_list(list, cx);
        self.keep_where(list, |c, each| {
            let mut scope = cx.scope.clone().looking();
            match element {
                Some(name) => scope.bind(name.text.clone(), each),
                None => scope.it = Some(each),
            }
            c.expr_as(test, Ty::Bool, Context { scope: &scope, ..cx })
        })
    }

    fn conditional(
        &mut self,
        [test, then, otherwise]: [&syntax::Expr; 3],
        hint: Option<Ty>,
        cx: Context<'_, 'a>,
    ) -> Expr {
        let test = self.expr_as(test, Ty::Bool, cx);
        let first = self.expr(then, hint, cx);
        let second = self.expr(otherwise, hint.or(Some(first.ty)), cx);
        let Some(ty) = first.ty.common(second.ty) else {
            let message = format!(
                "this is {}, but after `then` stands {}",
                second.ty.describe(),
                first.ty.describe()
            );
            return self.error(self.at(cx, &otherwise.span), message);
        };
        let [first, second] = [first, second].map(|branch| match ty {
            Ty::Decimal => branch.into_decimal(),
            Ty::List(_) => branch.into_list(),
            _ => branch,
        });
        Expr::choose(test, ty, first, second)
    }
}
