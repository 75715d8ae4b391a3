//! Recognising a part of an expression by how it is written.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::{Expr, Kind, Operator, parse};

/// A hash of an expression that spaces and brackets do not change. By it, a key of `reasons` finds
/// its part of the checked tree, which keeps no text.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PartKey(u32);

impl PartKey {
    pub const NONE: Self = Self(0);

    pub fn of(expr: &Expr) -> Self {
        let mut hasher = FxHasher::default();
        hash(expr, &mut hasher);
        let hash = hasher.finish();
        Self(((hash ^ hash >> 32) as u32).max(1))
    }

    /// That of a text less any `not` around it, and whether that part must hold for the whole to.
    pub fn of_text(text: &str) -> Option<(Self, bool)> {
        let parsed = parse(text).ok()?;
        let mut part = &parsed;
        let mut holds = true;
        while let Kind::Not(inner) = &part.kind {
            part = inner;
            holds = !holds;
        }
        Some((Self::of(part), holds))
    }

    /// That of a bare name or a constant.
    pub fn of_word(word: &str) -> Self {
        Self::of_text(word).unwrap_or_default().0
    }
}

fn hash(expr: &Expr, hasher: &mut FxHasher) {
    std::mem::discriminant(&expr.kind).hash(hasher);
    match &expr.kind {
        Kind::Int(number) | Kind::Decimal(number) => number.hash(hasher),
        Kind::Bool(flag) => flag.hash(hasher),
        Kind::Text(text) | Kind::Name(text) => text.hash(hasher),
        Kind::Field(_, word) | Kind::Call(word, _) | Kind::Is(_, word) | Kind::Has(_, word) => {
            word.text.hash(hasher)
        }
        Kind::Binary(operator, ..) => (*operator as u8).hash(hasher),
        Kind::Where { element, .. } => element.as_ref().map(|name| &name.text).hash(hasher),
        Kind::None | Kind::Index(..) | Kind::Not(_) | Kind::Negate(_) | Kind::If { .. } => {}
    }
    let parts = expr.parts();
    parts.len().hash(hasher);
    parts.into_iter().for_each(|part| hash(part, hasher));
}

impl Expr {
    /// Itself, and the tests and lists in it that a refusal can be traced to.
    pub fn blamable_parts(&self) -> Vec<&Expr> {
        let inner = match &self.kind {
            Kind::Binary(operator @ (Operator::And | Operator::Or | Operator::Add), ..) => {
                self.operands(*operator)
            }
            Kind::Binary(Operator::In, _, list) => vec![&**list],
            Kind::Not(_) | Kind::Where { .. } | Kind::If { .. } => self.parts(),
            _ => Vec::new(),
        };
        [self].into_iter().chain(inner.into_iter().flat_map(Self::blamable_parts)).collect()
    }

    /// The parts of a row that one operator joins.
    fn operands(&self, joining: Operator) -> Vec<&Expr> {
        match &self.kind {
            Kind::Binary(operator, left, right) if *operator == joining => {
                [left.operands(joining), vec![right]].concat()
            }
            _ => vec![self],
        }
    }
}
