//! From what is written to a typed expression.

use std::rc::Rc;

use super::Compiler;
use super::coerce::{common, common_item, item_of};
use super::ir::{Ir, Node as IrNode};
use super::scope::Scope;
use crate::expr::{self, Expr, Kind, Span, Word};
use crate::pack::{Node, Pos, Value};
use crate::rules::{Item, Listing, Math, Ty, kind};
use crate::{limits, number};

/// How deep expressions, steps and the definitions that they name may go together.
const DEPTH: u32 = 160;

/// An expression's text and place, and the names around it.
#[derive(Clone, Copy)]
pub struct Context<'c> {
    pub scope: &'c Scope,
    pub text: &'c str,
    pub pos: Pos,
    pub layer: usize,
}

impl Compiler<'_> {
    pub(super) fn layer(&self, pos: Pos) -> usize {
        self.files.layer(pos)
    }

    pub(super) fn at(&self, cx: Context, span: &Span) -> Pos {
        self.files.within(cx.pos, cx.text, span.clone())
    }

    pub(super) fn error(&mut self, pos: Pos, message: impl Into<String>) -> Ir {
        self.problems.error(pos, message);
        Ir::ERROR
    }

    /// Goes one level deeper, unless the pack has used up a budget.
    pub(super) fn nested(&mut self, pos: Pos, compile: impl FnOnce(&mut Self) -> Ir) -> Ir {
        (self.nodes, self.budget) = (self.nodes + 1, self.budget.saturating_sub(1));
        if self.nodes > limits::EXPANDED_NODES || self.budget == 0 {
            self.budget = 0;
            self.problems.stop(
                pos,
                "this grows too large once the definitions that it names are written out",
            );
            return Ir::ERROR;
        }
        if self.problems.is_full() {
            return Ir::ERROR;
        }
        if self.depth >= DEPTH {
            self.problems.stop(
                pos,
                "this is nested too deep once the definitions that it names are written out",
            );
            return Ir::ERROR;
        }
        self.depth += 1;
        let ir = compile(self);
        self.depth -= 1;
        ir
    }

    /// Compiles something only to see whether it can be, and reports nothing.
    pub(super) fn attempt<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let kept = std::mem::take(self.problems);
        let result = compile(self);
        let found = std::mem::replace(self.problems, kept);
        (found.error_count() == 0).then_some(result)
    }

    pub(super) fn parse(&mut self, text: &str, pos: Pos) -> Option<Rc<Expr>> {
        if let Some(known) = self.parsed.get(text) {
            return Some(known.clone());
        }
        let parsed = expr::parse(text).map(Rc::new);
        let report = |error: expr::SyntaxError| {
            self.problems.error(self.files.within(pos, text, error.span), error.message)
        };
        let parsed = parsed.map_err(report).ok()?;
        if self.parsed.len() < 10_000 {
            self.parsed.insert(text.to_owned(), parsed.clone());
        }
        Some(parsed)
    }

    /// A value of one type.
    pub(super) fn typed(&mut self, node: &Node, ty: Ty, scope: &Scope) -> Ir {
        let ir = self.expression(node, Some(ty), scope);
        self.coerce(ir, ty, node.pos)
    }

    /// `hint` says what a bare name or a script's result should be taken for.
    pub(super) fn expression(&mut self, node: &Node, hint: Option<Ty>, scope: &Scope) -> Ir {
        let (pos, layer) = (node.pos, self.layer(node.pos));
        if let Some(text) = node.scalar().filter(|text| scope.get(text).is_none()) {
            match hint {
                Some(Ty::DEFINITION) if let Some(card) = self.schema.card(&text) => {
                    return Ir::constant(Ty::Thing(kind::DEFINITION), card.into());
                }
                // YAML has taken any quotes off, so what is no expression for a text is the text.
                Some(Ty::Text(None)) => {
                    let written = self.attempt(|c| c.expression(node, None, scope));
                    if !written.is_some_and(|ir| {
                        matches!(ir.ty, Ty::Text(_) | Ty::Nothing | Ty::Error)
                            || ir.has(&|node| matches!(node, IrNode::Script(_)))
                    }) {
                        return Ir::constant(Ty::Text(None), self.program.tables.intern(&text));
                    }
                }
                Some(Ty::Bool) if let Some(flag) = node.bool() => return Ir::bool(flag),
                _ => {}
            }
        }
        if let Value::Text(text) = &node.value
            && let Some((low, high)) = text.split_once('-')
            && matches!((low.parse::<u32>(), high.parse::<u32>()), (Ok(low), Ok(high)) if low < high)
        {
            let message =
                format!("`{text}` is a subtraction; for a range, write `random({low}, {high})`");
            self.problems.warn(pos, message);
        }
        match &node.value {
            Value::Int(value) => Ir::int(*value),
            Value::Bool(flag) => Ir::bool(*flag),
            Value::Decimal(text) => match number::parse_decimal(text) {
                Some(value) => Ir::constant(Ty::Decimal, value),
                None => self.error(pos, format!("`{text}` is not a number that a game can hold")),
            },
            Value::Text(text) => match self.parse(text, pos) {
                Some(parsed) => self.expr(&parsed, hint, Context { scope, text, pos, layer }),
                None => Ir::ERROR,
            },
            Value::List(items) if hint.is_none_or(Ty::is_list) => {
                let parts = items
                    .iter()
                    .map(|item| (self.expression(item, None, scope), item.pos))
                    .collect();
                self.join(parts)
            }
            Value::Null => self.error(
                pos,
                format!("this is empty; it needs {}", hint.map_or("an expression", Ty::describe)),
            ),
            other => self.error(
                pos,
                format!(
                    "expected {} here, found {}",
                    hint.map_or("an expression", Ty::describe),
                    other.describe()
                ),
            ),
        }
    }

    pub(super) fn join(&mut self, parts: Vec<(Ir, Pos)>) -> Ir {
        let (mut item, mut args) = (None, Vec::new());
        for (part, pos) in parts {
            let joined = item_of(part.ty)
                .and_then(|own| item.map_or(Some(own), |item| common_item(item, own)));
            if joined.is_none() && !part.is_error() {
                return self
                    .error(pos, format!("{} cannot be joined to this list", part.ty.describe()));
            }
            item = joined.or(item);
            if part.node == IrNode::Join { args.extend(part.args) } else { args.push(part) }
        }
        Ir::new(IrNode::Join, Ty::List(item.unwrap_or(Item::Thing(0))), args)
    }

    pub(super) fn expr_as(&mut self, expr: &Expr, ty: Ty, cx: Context) -> Ir {
        let ir = self.expr(expr, Some(ty), cx);
        self.coerce(ir, ty, self.at(cx, &expr.span))
    }

    pub(super) fn expr_thing(&mut self, expr: &Expr, cx: Context) -> Ir {
        if let Some(card) = self.card_in_query(expr, cx) {
            return card;
        }
        let ir = self.expr(expr, Some(Ty::ENTITY), cx);
        self.thing(ir, self.at(cx, &expr.span))
    }

    pub(super) fn expr_number(&mut self, expr: &Expr, cx: Context) -> Ir {
        let ir = self.expr(expr, None, cx);
        self.number(ir, self.at(cx, &expr.span))
    }

    pub(super) fn expr_list(&mut self, expr: &Expr, cx: Context) -> (Ir, Item) {
        let ir = self.expr(expr, Some(Ty::ENTITIES), cx);
        self.list(ir, self.at(cx, &expr.span))
    }

    pub(super) fn expr(&mut self, expr: &Expr, hint: Option<Ty>, cx: Context) -> Ir {
        self.nested(cx.pos, |c| match &expr.kind {
            Kind::Int(value) => Ir::int(*value),
            Kind::Decimal(value) => Ir::constant(Ty::Decimal, *value),
            Kind::Bool(flag) => Ir::bool(*flag),
            Kind::None => Ir::NOTHING,
            Kind::Text(text) => c.quoted(text, hint, c.at(cx, &expr.span), cx),
            Kind::Name(name) => c.name(name, hint, &expr.span, cx),
            Kind::Field(base, field) => c.field(base, field, cx),
            Kind::Index(list, index) => c.index(list, index, cx),
            Kind::Call(name, args) => c.call(name, args, hint, cx),
            Kind::Not(inner) => c.expr_as(inner, Ty::Bool, cx).not(),
            Kind::Negate(inner) => {
                let value = c.expr_number(inner, cx);
                Ir::math(Math::Subtract, value.ty, Ir::int(0), value)
            }
            Kind::Binary(operator, left, right) => c.binary(*operator, left, right, hint, cx),
            Kind::Is(thing, name) => c.is(thing, name, cx),
            Kind::Has(thing, status) => c.has(thing, status, cx),
            Kind::Where { list, element, test } => c.filtered(list, element.as_ref(), test, cx),
            Kind::If { test, then, otherwise } => c.conditional(test, then, otherwise, hint, cx),
        })
    }

    fn quoted(&mut self, text: &str, hint: Option<Ty>, pos: Pos, cx: Context) -> Ir {
        match hint.filter(|ty| {
            super::names::is_symbol(*ty) || matches!(ty, Ty::Thing(_)) && !ty.is_entity()
        }) {
            Some(ty) => self
                .symbol(ty, text, cx)
                .unwrap_or_else(|| self.error(pos, self.names.unknown_symbol(ty, text, cx.layer))),
            None => Ir::constant(Ty::Text(None), self.program.tables.intern(text)),
        }
    }

    fn index(&mut self, list: &Expr, index: &Expr, cx: Context) -> Ir {
        let ((list, _), place) = (self.expr_list(list, cx), self.expr_as(index, Ty::Int, cx));
        match place.value() {
            Some(0) if !place.is_error() => {
                self.error(self.at(cx, &index.span), "a list counts from 1; `[-1]` is its last")
            }
            Some(seat)
                if list.node == IrNode::List(Listing::Seats)
                    && (1..=self.schema.seats.len() as i64).contains(&seat) =>
            {
                Ir::constant(Ty::SEAT, seat)
            }
            _ => Ir::index(list, place),
        }
    }

    /// Those of a list for which a test of each holds.
    pub(super) fn keep_where(
        &mut self,
        list: Ir,
        item: Item,
        test: impl FnOnce(&mut Self, Ir) -> Ir,
    ) -> Ir {
        let local = self.f.new_local();
        let test = test(self, Ir::new(IrNode::Local(local), item.ty(), []));
        let kinds = test.implied_kinds(IrNode::Local(local));
        if test.verdict() == Some(true) {
            let is_kept_whole = self.optimizes() || test.value().is_some();
            return if is_kept_whole {
                list
            } else {
                Ir::new(IrNode::Where(local), list.ty, [list, test])
            };
        }
        let (list, test) =
            if self.optimizes() { self.narrow_by_owner(list, local, test) } else { (list, test) };
        if test.verdict() == Some(true) {
            return list.narrowed(kinds);
        }
        Ir::new(IrNode::Where(local), list.ty, [list, test]).narrowed(kinds)
    }

    fn filtered(&mut self, list: &Expr, element: Option<&Word>, test: &Expr, cx: Context) -> Ir {
        let (list, item) = self.expr_list(list, cx);
        let is_wrong = list.is_error();
        self.keep_where(list, item, |c, each| {
            let (mut scope, each) = (cx.scope.looking(), if is_wrong { Ir::ERROR } else { each });
            match element {
                Some(name) => scope.bind(&name.text, each),
                None => scope.it = Some(each),
            }
            c.expr_as(test, Ty::Bool, Context { scope: &scope, ..cx })
        })
    }

    fn conditional(
        &mut self,
        test: &Expr,
        then: &Expr,
        otherwise: &Expr,
        hint: Option<Ty>,
        cx: Context,
    ) -> Ir {
        let (test, first) = (self.expr_as(test, Ty::Bool, cx), self.expr(then, hint, cx));
        let (second, pos) =
            (self.expr(otherwise, hint.or(Some(first.ty)), cx), self.at(cx, &otherwise.span));
        let Some(ty) = common(first.ty, second.ty) else {
            return self.error(
                pos,
                format!(
                    "this is {}, but after `then` stands {}",
                    second.ty.describe(),
                    first.ty.describe()
                ),
            );
        };
        let [first, second] = [first, second].map(|branch| match ty {
            Ty::Decimal => branch.into_decimal(),
            Ty::List(_) => super::coerce::as_list(branch),
            _ => branch,
        });
        Ir::choose(test, ty, first, second)
    }

    /// Gives `inner` a value that it can use any number of times.
    pub(super) fn share(&mut self, value: Ir, inner: impl FnOnce(&mut Self, Ir) -> Ir) -> Ir {
        if value.is_leaf() {
            return inner(self, value);
        }
        let local = self.f.new_local();
        let body = inner(self, Ir::new(IrNode::Local(local), value.ty, []));
        wrap(local, value, body)
    }
}

/// `body`, with a local bound to `value` if it uses it.
pub fn wrap(local: super::ir::Local, value: Ir, body: Ir) -> Ir {
    match body.node {
        IrNode::Local(own) if own == local => value.typed(body.ty),
        _ if body.has(&|node| node == IrNode::Local(local)) => {
            Ir::new(IrNode::Let(local), body.ty, [value, body])
        }
        _ => body,
    }
}
