//! Builds formulas. Constants fold, but nothing is taken from a type.

use onplay_language::kinds::Traits;
use onplay_language::number::{self, Math};
use onplay_language::pack::Pos;
use onplay_language::types::Ty;

use super::{Formula, Local, Node};
use crate::program::{Listing, Read, Reg};

impl Formula {
    pub const NOTHING: Self = Self::constant(Ty::Nothing, 0);

    pub const fn constant(ty: Ty, value: i64) -> Self {
        Self::leaf(Node::Const(value), ty)
    }

    pub const fn int(value: i64) -> Self {
        Self::constant(Ty::Int, value)
    }

    pub const fn bool(value: bool) -> Self {
        Self::constant(Ty::Bool, value as i64)
    }

    pub const fn reg(reg: Reg, ty: Ty) -> Self {
        Self::leaf(Node::Reg(reg), ty)
    }

    pub const fn local(local: Local, ty: Ty) -> Self {
        Self::leaf(Node::Local(local), ty)
    }

    const fn leaf(node: Node, ty: Ty) -> Self {
        Self { node, args: Vec::new(), ty, origin: Pos::NOWHERE }
    }

    pub fn new(node: Node, ty: Ty, args: impl Into<Vec<Self>>) -> Self {
        Self { node, args: args.into(), ty, origin: Pos::NOWHERE }
    }

    pub fn typed(self, ty: Ty) -> Self {
        Self { ty, ..self }
    }

    /// `body`, with a local bound to `value` if it uses it.
    pub fn bound(local: Local, value: Self, body: Self) -> Self {
        match body.node {
            Node::Local(own) if own == local => value.typed(body.ty),
            _ if body.has(&|node| node == Node::Local(local)) => {
                Self::new(Node::Let(local), body.ty, [value, body])
            }
            _ => body,
        }
    }

    /// `ty` is the result's. What would fail is left to fail when it runs.
    pub fn math(math: Math, ty: Ty, a: Self, b: Self) -> Self {
        let (unit, commutes) = match math {
            Math::Add => (Some(0), true),
            Math::Subtract => (Some(0), false),
            Math::Multiply => (Some(1), true),
            Math::MultiplyDecimals => (Some(number::SCALE), true),
            Math::Min | Math::Max | Math::BitAnd => (None, true),
            Math::Divide | Math::FloorDivide | Math::Remainder => (None, false),
            Math::Power | Math::DecimalPower | Math::Listed => (None, false),
        };
        match (a.value(), b.value()) {
            (Some(x), Some(y)) if let Some(value) = math.apply(x, y) => Self::constant(ty, value),
            (_, Some(y)) if Some(y) == unit => a.typed(ty),
            (Some(_), None) if commutes => Self::math(math, ty, b, a),
            _ => Self::new(Node::Math(math), ty, [a, b]),
        }
    }

    pub fn negated(self) -> Self {
        Self::math(Math::Subtract, self.ty, Self::int(0), self)
    }

    pub fn into_decimal(mut self) -> Self {
        match (self.ty, self.node) {
            (Ty::Int, Node::If) => {
                self.args[1..].iter_mut().for_each(|branch| *branch = branch.take().into_decimal());
                self.typed(Ty::Decimal)
            }
            (Ty::Int, _) => Self::math(Math::Multiply, Ty::Decimal, self, Self::int(number::SCALE)),
            _ => self,
        }
    }

    pub fn floor(self) -> Self {
        match (self.ty, self.value()) {
            (Ty::Decimal, Some(value)) => Self::int(number::floor(value)),
            (Ty::Decimal, None) => Self::new(Node::Floor, Ty::Int, [self]),
            _ => self,
        }
    }

    /// `Less`, `Equal` or `Same`.
    pub fn compare(node: Node, a: Self, b: Self) -> Self {
        match (a.value(), b.value()) {
            (Some(x), Some(y)) => Self::bool(if node == Node::Less { x < y } else { x == y }),
            (Some(_), None) if node != Node::Less => Self::compare(node, b, a),
            _ => Self::new(node, Ty::Bool, [a, b]),
        }
    }

    pub fn equal(a: Self, b: Self) -> Self {
        Self::compare(Node::Equal, a, b)
    }

    pub fn less(a: Self, b: Self) -> Self {
        Self::compare(Node::Less, a, b)
    }

    pub fn nonzero(self) -> Self {
        !Self::equal(self, Self::NOTHING)
    }

    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::junction(Node::And, parts)
    }

    pub fn either(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::junction(Node::Or, parts)
    }

    /// `And` or `Or`. What comes before a part that decides is still worked out if it may fail.
    pub fn junction(node: Node, parts: impl IntoIterator<Item = Self>) -> Self {
        let deciding = node == Node::Or;
        let mut args = Vec::<Self>::new();
        let mut add = |part: Self| match (part.node, args.last_mut()) {
            (_, Some(last)) if last.value().is_some() => {}
            (Node::Const(value), _) if (value != 0) != deciding => {}
            (Node::Traits(more), Some(Self { node: Node::Traits(traits), args, .. }))
                if deciding && *args == part.args =>
            {
                *traits |= more;
            }
            _ => args.push(part),
        };
        for part in parts {
            if part.node == node { part.args.into_iter().for_each(&mut add) } else { add(part) }
        }
        match &args[..] {
            [] => Self::bool(!deciding),
            [_] => args.swap_remove(0),
            [others @ .., last] if last.value().is_some() && !others.iter().any(Self::may_fail) => {
                Self::bool(deciding)
            }
            _ => Self::new(node, Ty::Bool, args),
        }
    }

    pub fn choose(test: Self, ty: Ty, then: Self, otherwise: Self) -> Self {
        let Some(value) = test.value() else {
            return Self::new(Node::If, ty, [test, then, otherwise]);
        };
        let chosen = if value != 0 { then } else { otherwise };
        if matches!(chosen.ty, Ty::Thing(_)) { chosen } else { chosen.typed(ty) }
    }

    /// Whether a thing has any of the traits.
    pub fn traits(thing: Self, traits: Traits) -> Self {
        if traits.is_empty() {
            Self::bool(false)
        } else {
            Self::new(Node::Traits(traits), Ty::Bool, [thing])
        }
    }

    pub fn read(read: Read, ty: Ty, thing: Self) -> Self {
        Self::new(Node::Read(read), ty, [thing])
    }

    pub fn list(listing: Listing, ty: Ty, a: Self, b: Self) -> Self {
        Self::new(Node::List(listing), ty, [a, b])
    }

    pub fn join(ty: Ty, parts: impl IntoIterator<Item = Self>) -> Self {
        let mut args = Vec::new();
        for part in parts {
            if part.node == Node::Join { args.extend(part.args) } else { args.push(part) }
        }
        Self::new(Node::Join, ty, args)
    }

    /// A single thing counts as a list of it, and `none` as an empty one.
    pub fn into_list(self) -> Self {
        match self.ty.item().map(Ty::List) {
            Some(ty) if self.value() == Some(0) => self.typed(ty),
            Some(ty) if !self.ty.is_list() => Self::new(Node::Join, ty, [self]),
            _ => self,
        }
    }

    /// Whether it is a list that is made of one thing.
    fn is_of_one(&self) -> bool {
        self.node == Node::Join && matches!(&self.args[..], [only] if !only.ty.is_list())
    }

    pub fn index(mut list: Self, index: Self) -> Self {
        match list.is_of_one() && index.value() == Some(1) {
            true => list.args.swap_remove(0),
            false => Self::new(Node::Index, list.ty.at_index(), [list, index]),
        }
    }

    pub fn first(self) -> Self {
        Self::index(self, Self::int(1))
    }

    /// Whether a list holds anything.
    pub fn any(mut self) -> Self {
        match self.node {
            _ if self.is_of_one() => self.args.swap_remove(0).nonzero(),
            Node::Const(value) => Self::bool(value != 0),
            _ => Self::new(Node::Any, Ty::Bool, [self]),
        }
    }

    /// Those of a list for which a test of a local holds.
    pub fn filtered(list: Self, local: Local, test: Self) -> Self {
        match test.value() {
            Some(1..) => list,
            _ => Self::new(Node::Where(local), list.ty, [list, test]),
        }
    }
}

impl std::ops::Not for Formula {
    type Output = Self;

    fn not(mut self) -> Self {
        match self.node {
            Node::Const(value) => Self::bool(value == 0),
            Node::Not => self.args.swap_remove(0),
            _ => Self::new(Node::Not, Ty::Bool, [self]),
        }
    }
}
