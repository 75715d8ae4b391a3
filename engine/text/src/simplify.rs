//! Building terms without what is not worth saying, such as the `1 times` of `1 times X`.
//!
//! The tree has worked out every constant that a pack can know. A text knows one more: the stacks
//! of the status that it describes.

use onplay_language::number::{self, Math, SCALE};
use onplay_language::tree::Comparison;
use onplay_language::types::Ty;

use crate::term::Term;

impl Term<'_> {
    /// A constant number as a value of this type holds it.
    pub fn value_as(&self, ty: Ty) -> Option<i64> {
        match (self, ty) {
            (Self::Int(number), Ty::Int) | (Self::Decimal(number), Ty::Decimal) => Some(*number),
            (Self::Int(number), Ty::Decimal) => number.checked_mul(SCALE),
            _ => None,
        }
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Int(number) => Self::Int(number.saturating_neg()),
            Self::Decimal(number) => Self::Decimal(number.saturating_neg()),
            Self::Negate(inner) => (*inner).clone(),
            other => Self::Negate(other.into()),
        }
    }

    /// Rounding goes without saying, unless it can be done here.
    pub fn rounded_down(self) -> Self {
        if let Self::Decimal(number) = self { Self::Int(number::floor(number)) } else { self }
    }

    /// A constant factor comes first, as in `twice its attack`.
    pub fn arithmetic(math: Math, a: Self, b: Self) -> Self {
        use Math::*;
        match (if math == MultiplyDecimals { Multiply } else { math }, a, b) {
            (Add, Self::Int(0), rest) | (Add | Subtract, rest, Self::Int(0)) => rest,
            (Multiply, Self::Int(1), rest) | (Multiply, rest, Self::Int(1)) => rest,
            (Multiply, Self::Int(0), _) | (Multiply, _, Self::Int(0)) => Self::Int(0),
            (Multiply, rest, factor @ (Self::Int(_) | Self::Decimal(_))) => {
                Self::Arithmetic(Multiply, factor.into(), rest.into())
            }
            (math, a, b) => Self::Arithmetic(math, a.into(), b.into()),
        }
    }

    pub fn compare(comparison: Comparison, a: Self, b: Self) -> Self {
        match a.value_as(Ty::Decimal).zip(b.value_as(Ty::Decimal)) {
            Some((a, b)) => Self::Bool(comparison.holds(a, b)),
            None => Self::Compare(comparison, a.into(), b.into()),
        }
    }

    pub fn opposite(self) -> Self {
        if let Self::Bool(holds) = self { Self::Bool(!holds) } else { Self::Not(self.into()) }
    }

    pub fn all(tests: impl IntoIterator<Item = Self>) -> Self {
        Self::connected(tests, false, |tests| Self::All(tests.into()))
    }

    pub fn either(tests: impl IntoIterator<Item = Self>) -> Self {
        Self::connected(tests, true, |tests| Self::Either(tests.into()))
    }

    /// One test with the result `deciding` gives the whole that result.
    fn connected(
        tests: impl IntoIterator<Item = Self>,
        deciding: bool,
        connect: fn(Vec<Self>) -> Self,
    ) -> Self {
        let mut open = Vec::new();
        for test in tests {
            match test {
                Self::Bool(holds) if holds == deciding => return test,
                Self::Bool(_) => {}
                _ => open.push(test),
            }
        }
        if open.len() > 1 { connect(open) } else { open.pop().unwrap_or(Self::Bool(!deciding)) }
    }
}
