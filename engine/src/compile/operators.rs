//! Arithmetic, comparisons, `is`, `has` and `in`.

use super::Compiler;
use super::coerce::{as_single, common, item_of};
use super::exprs::Context;
use super::ir::{Ir, Node};
use crate::expr::{Expr, Kind, Operator, Word};
use crate::rules::{Cell, DEFINITION_BASE, Math, Read, Ty, kind};
use crate::spelling;

/// Both whole, or else both decimals.
pub fn alike(a: Ir, b: Ir) -> (Ty, Ir, Ir) {
    if a.ty == Ty::Int && b.ty == Ty::Int {
        (Ty::Int, a, b)
    } else {
        (Ty::Decimal, a.into_decimal(), b.into_decimal())
    }
}

impl Compiler<'_> {
    pub(super) fn binary(
        &mut self,
        operator: Operator,
        left: &Expr,
        right: &Expr,
        hint: Option<Ty>,
        cx: Context,
    ) -> Ir {
        match operator {
            Operator::And => {
                Ir::all([self.expr_as(left, Ty::Bool, cx), self.expr_as(right, Ty::Bool, cx)])
            }
            Operator::Or => {
                Ir::any_of([self.expr_as(left, Ty::Bool, cx), self.expr_as(right, Ty::Bool, cx)])
            }
            Operator::Equal => self.equal(left, right, cx),
            Operator::NotEqual => self.equal(left, right, cx).not(),
            Operator::In => self.contains(left, right, cx),
            Operator::Add => self.add(left, right, hint, cx),
            _ => {
                let (a, b) = (self.expr_number(left, cx), self.expr_number(right, cx));
                numeric(operator, a, b)
            }
        }
    }

    fn add(&mut self, left: &Expr, right: &Expr, hint: Option<Ty>, cx: Context) -> Ir {
        let a = self.expr(left, hint.filter(|ty| ty.is_list()), cx);
        let b = self.expr(right, item_of(a.ty).map(Ty::List), cx);
        let (first, second) = (self.at(cx, &left.span), self.at(cx, &right.span));
        if item_of(a.ty).is_some() {
            return self.join(vec![(a, first), (b, second)]);
        }
        if a.is_error() {
            return a;
        }
        numeric(Operator::Add, self.number(a, first), self.number(b, second))
    }

    fn equal(&mut self, left: &Expr, right: &Expr, cx: Context) -> Ir {
        // The side that is only a word takes its meaning from the other.
        let is_word = |expr: &Expr| match &expr.kind {
            Kind::Name(name) => cx.scope.get(name).is_none(),
            other => matches!(other, Kind::Text(_) | Kind::None),
        };
        let is_quoted = matches!(right.kind, Kind::Text(_));
        let (left, right) =
            if is_word(left) && (is_quoted || !is_word(right)) && !self.is_typed_name(left, cx) {
                (right, left)
            } else {
                (left, right)
            };
        let a = as_single(self.expr(left, None, cx));
        if a.is_error() && is_word(right) {
            return a;
        }
        let (b, pos) = (as_single(self.expr(right, Some(a.ty), cx)), self.at(cx, &right.span));
        let (ours, theirs) = (a.ty.kinds() & !kind::NOTHING, b.ty.kinds() & !kind::NOTHING);
        let is_mixed = ours != 0
            && theirs != 0
            && (ours == kind::DEFINITION) != (theirs == kind::DEFINITION)
            && ours & theirs == 0;
        match common(a.ty, b.ty) {
            Some(Ty::Decimal) => Ir::compare(Node::Equal, a.into_decimal(), b.into_decimal()),
            Some(Ty::List(_)) => self.error(
                pos,
                "lists cannot be compared; use `count(LIST)`, `any(LIST)` or `X in LIST`",
            ),
            Some(_) if is_mixed && self.inlining.is_empty() => {
                self.error(pos, "a card in the game is never its definition; compare its `.id`")
            }
            Some(_) => Ir::compare(
                if kind::in_both(ours, theirs) & kind::ANY_TYPE != 0 {
                    Node::Same
                } else {
                    Node::Equal
                },
                a,
                b,
            ),
            None => {
                let hint = if ours != 0 && is_quoted {
                    "; write `X is NAME` or `X.id == \"NAME\"`"
                } else {
                    ""
                };
                self.error(
                    pos,
                    format!(
                        "{} cannot be compared with {}{hint}",
                        a.ty.describe(),
                        b.ty.describe()
                    ),
                )
            }
        }
    }

    /// Whether a name has a type of its own, unlike a zone's, a word's or a script's.
    fn is_typed_name(&self, expr: &Expr, cx: Context) -> bool {
        let is_declared = |name: &str| {
            self.catalog
                .values
                .find(name, cx.layer)
                .is_some_and(|at| self.catalog.values[at].def.value.is_some())
        };
        expr.as_name().is_some_and(|name| super::names::CORE.contains(&name) || is_declared(name))
    }

    fn contains(&mut self, left: &Expr, right: &Expr, cx: Context) -> Ir {
        let (list, item) = self.expr_list(right, cx);
        let wanted = match item.ty() {
            Ty::Thing(kind::DEFINITION) => self.expr_as(left, Ty::DEFINITION, cx),
            Ty::Thing(_) => self.expr_thing(left, cx),
            ty => self.expr_as(left, ty, cx),
        };
        Ir::new(Node::Contains, Ty::Bool, [list, wanted])
    }

    pub(super) fn is(&mut self, thing: &Expr, name: &Word, cx: Context) -> Ir {
        let thing = self.expr_thing(thing, cx);
        let Some(identity) = self.names.identity(&name.text, cx.layer) else {
            let message = match self.names.status(&name.text, cx.layer) {
                Some(_) => format!("`{0}` is a status; write `has {0}`", name.text),
                None if self.find_named(&format!("is_{}", name.text), cx.layer).is_some() => {
                    format!(
                        "`{0}` is no tag, type or card; did you mean the condition `is_{0}`?",
                        name.text
                    )
                }
                None => spelling::unknown(
                    "tag, type or card",
                    &name.text,
                    self.names.identities(cx.layer),
                ),
            };
            return self.error(self.at(cx, &name.span), message);
        };
        self.share(thing, |_, thing| {
            let by_tag =
                identity.tag.map(|tag| Ir::new(Node::HasTag(tag), Ty::Bool, [thing.clone()]));
            let by_id = identity.definition.map(|definition| {
                let id = Ir::read(Read::Definition, Ty::DEFINITION, thing.clone());
                Ir::compare(
                    Node::Equal,
                    id,
                    Ir::constant(Ty::DEFINITION, (DEFINITION_BASE + definition).into()),
                )
            });
            Ir::any_of([Ir::traits(thing, identity.traits)].into_iter().chain(by_tag).chain(by_id))
        })
    }

    pub(super) fn has(&mut self, thing: &Expr, name: &Word, cx: Context) -> Ir {
        let thing = self.expr_thing(thing, cx);
        let (is_known, pos) = (
            cx.scope.get(&name.text).is_some() || self.names.status(&name.text, cx.layer).is_some(),
            self.at(cx, &name.span),
        );
        if !is_known && self.names.identity(&name.text, cx.layer).is_some() {
            return self.error(pos, format!("`{0}` is not a status; write `is {0}`", name.text));
        }
        let status = self.name(&name.text, Some(Ty::Status), &name.span, cx);
        let status = self.coerce(status, Ty::Status, pos);
        match status.value().filter(|_| !status.is_error()) {
            Some(cell) => Ir::new(Node::Get(cell as Cell), Ty::Int, [thing]).nonzero(),
            None => Ir::new(Node::GetNamed, Ty::Int, [thing, status]).nonzero(),
        }
    }
}

pub fn numeric(operator: Operator, a: Ir, b: Ir) -> Ir {
    let math = match operator {
        Operator::FloorDivide | Operator::Remainder => {
            let math =
                if operator == Operator::Remainder { Math::Remainder } else { Math::FloorDivide };
            return Ir::math(math, Ty::Int, a.floor(), b.floor());
        }
        Operator::Multiply if a.ty != b.ty => return Ir::math(Math::Multiply, Ty::Decimal, a, b),
        Operator::Multiply if a.ty == Ty::Decimal => Math::MultiplyDecimals,
        Operator::Multiply => Math::Multiply,
        Operator::Divide => Math::Divide,
        Operator::Subtract => Math::Subtract,
        _ => Math::Add,
    };
    let (ty, a, b) = alike(a, b);
    match operator {
        Operator::Less => Ir::compare(Node::Less, a, b),
        Operator::Greater => Ir::compare(Node::Less, b, a),
        Operator::AtLeast => Ir::compare(Node::Less, a, b).not(),
        Operator::AtMost => Ir::compare(Node::Less, b, a).not(),
        _ => Ir::math(math, if math == Math::Divide { Ty::Decimal } else { ty }, a, b),
    }
}
