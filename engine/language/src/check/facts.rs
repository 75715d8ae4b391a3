//! Builds expressions, with what is known of each from its parts. This is where constants fold.

use std::sync::Arc;

use crate::kinds::{Kinds, Traits};
use crate::number::{self, Math};
use crate::syntax::{Operator, PartKey};
use crate::tree::{Comparison, Expr, ExprKind, Implicit, Known, Piece};
use crate::types::{Item, Ty};

impl Expr {
    /// It is an error if any of its parts is.
    pub(super) fn new(kind: ExprKind, ty: Ty) -> Self {
        let mut has_error = false;
        let expr = Self::built(kind, ty, |part| has_error |= part.is_error());
        if has_error { Self { ty: Ty::Error, ..expr } } else { expr }
    }

    /// For one that may have no use for a part that is an error.
    pub(super) fn of_some_parts(kind: ExprKind, ty: Ty) -> Self {
        Self::built(kind, ty, |_| {})
    }

    fn built(kind: ExprKind, ty: Ty, mut visit: impl FnMut(&Self)) -> Self {
        let mut may_fail = false;
        let mut calls_script = false;
        let mut reads_history = matches!(&kind, ExprKind::Call(call) if call.event.is_some())
            || kind.body().is_some_and(|used| used.body.content.reads_history);
        kind.children(&mut |piece| {
            if let Piece::Expr(part) = piece {
                visit(part);
                may_fail |= part.may_fail;
                calls_script |= part.calls_script;
                reads_history |= part.reads_history;
            }
        });
        Self {
            kind,
            ty,
            known: Known::Nothing,
            may_fail,
            calls_script,
            reads_history,
            ..Self::NOTHING
        }
    }

    pub(super) fn written_as(self, key: PartKey) -> Self {
        Self { key, ..self }
    }

    /// Stands for a mistake that has been reported.
    pub(super) fn error() -> Self {
        Self::missing("")
    }

    pub(super) fn missing(written: &str) -> Self {
        Self::new(ExprKind::Missing(written.into()), Ty::Error)
    }

    pub(super) fn typed(self, ty: Ty) -> Self {
        if self.is_error() { self } else { Self { ty, ..self } }
    }

    pub(super) fn narrowed(self, kinds: Kinds) -> Self {
        Self { ty: self.ty.narrowed(kinds), ..self }
    }

    pub(super) fn failing_if(self, may_fail: bool) -> Self {
        Self { may_fail: self.may_fail || may_fail, ..self }
    }

    pub(super) fn with_constant(self, value: Option<i64>) -> Self {
        match value.filter(|_| !self.is_error()) {
            Some(value) => {
                Self { known: Known::Constant(value), may_fail: false, calls_script: false, ..self }
            }
            None => self,
        }
    }

    /// A test that may fail has to be made, so nothing is known of it.
    pub(super) fn with_verdict(self, holds: Option<bool>) -> Self {
        let is_open = self.known == Known::Nothing && !self.may_fail && !self.is_error();
        match holds.filter(|_| is_open) {
            Some(holds) => Self { known: Known::ByTypes(holds), ..self },
            None => self,
        }
    }

    /// Takes over what is known of the expression that it stands for.
    pub(super) fn meaning(self, meant: (Known, bool, bool)) -> Self {
        let (known, may_fail, calls_script) = meant;
        let whole = Self { calls_script: self.calls_script || calls_script, ..self };
        match known {
            Known::Constant(value) => whole.with_constant(Some(value)),
            Known::ByTypes(holds) => whole.with_verdict(Some(holds)),
            Known::Nothing => whole.failing_if(may_fail),
        }
    }

    /// For [`Self::meaning`].
    pub(super) fn facts(&self) -> (Known, bool, bool) {
        (self.known, self.may_fail, self.calls_script)
    }

    pub(super) fn implicit(self, what: Implicit, ty: Ty) -> Self {
        Self::new(ExprKind::Implicit(what, self.into()), ty)
    }

    /// `game`.
    pub(super) fn game() -> Self {
        Self::literal(Ty::Game, crate::ids::Thing::seat(0).value())
    }

    /// A whole number, as an item of a list.
    pub(super) fn listed(self) -> Self {
        let value = self.constant().and_then(number::listed);
        self.implicit(Implicit::Listed, Ty::Listed).failing_if(true).with_constant(value)
    }

    /// What was read out of a list or a var, in the form in which expressions use it.
    pub(super) fn unpacked(self) -> Self {
        match self.ty {
            Ty::Listed => self.implicit(Implicit::Unlisted, Ty::Int),
            Ty::Stored(item) => self.implicit(Implicit::Unstored, Ty::List(item)),
            _ => self,
        }
    }

    pub(super) fn into_usual(self) -> Self {
        let facts = self.facts();
        self.implicit(Implicit::UsualCondition, Ty::Bool).meaning(facts)
    }

    /// Whether reading it again costs nothing.
    pub(super) fn is_leaf(&self) -> bool {
        self.as_var().is_some() || self.constant().is_some()
    }

    pub(super) fn into_decimal(self) -> Self {
        if self.ty != Ty::Int {
            return self;
        }
        let value = self.constant().and_then(|whole| whole.checked_mul(number::SCALE));
        self.implicit(Implicit::AsDecimal, Ty::Decimal).failing_if(true).with_constant(value)
    }

    pub(super) fn rounded_down(self) -> Self {
        if self.ty != Ty::Decimal {
            return self;
        }
        let value = self.constant().map(number::floor);
        self.implicit(Implicit::RoundedDown, Ty::Int).with_constant(value)
    }

    /// Both whole, or else both decimals.
    pub(super) fn alike(a: Self, b: Self) -> [Self; 2] {
        if a.ty == b.ty { [a, b] } else { [a.into_decimal(), b.into_decimal()] }
    }

    pub(super) fn into_list(self) -> Self {
        match self.ty.item() {
            Some(item) if self.constant() == Some(0) => self.typed(Ty::List(item)),
            Some(item) if !self.ty.is_list() => self.implicit(Implicit::AsList, Ty::List(item)),
            _ => self,
        }
    }

    pub(super) fn first(self) -> Self {
        let ty = self.only_item().map_or(self.ty.at_index(), |only| only.ty);
        self.implicit(Implicit::FirstOf, ty)
    }

    /// The one thing that a list was made of.
    pub(super) fn only_item(&self) -> Option<&Self> {
        if let ExprKind::Implicit(Implicit::AsList, only) = &self.kind { Some(only) } else { None }
    }

    /// A step's results, used as one thing, are the first of them.
    pub(super) fn into_single(self) -> Self {
        if let Ty::List(Item::Result(_)) = self.ty { self.first() } else { self }
    }

    pub(super) fn negated(self) -> Self {
        let value = self.constant().and_then(i64::checked_neg);
        let ty = self.ty;
        Self::new(ExprKind::Negate(self.into()), ty).failing_if(true).with_constant(value)
    }

    pub(super) fn denied(self) -> Self {
        let constant = self.constant().map(|value| i64::from(value == 0));
        let verdict = self.verdict().map(|holds| !holds);
        let denied = Self::new(ExprKind::Not(self.into()), Ty::Bool);
        denied.with_constant(constant).with_verdict(verdict)
    }

    /// What would fail is left to fail when it runs.
    pub(super) fn arithmetic(operator: Operator, math: Math, ty: Ty, pair: [Self; 2]) -> Self {
        let value = pair[0].constant().zip(pair[1].constant()).and_then(|(a, b)| math.apply(a, b));
        let kind = ExprKind::Arithmetic(operator, math, pair.into());
        Self::new(kind, ty).failing_if(math.may_fail()).with_constant(value)
    }

    /// `are_same` says that the two are one value under two names.
    pub(super) fn compare(comparison: Comparison, pair: [Self; 2], are_same: bool) -> Self {
        let [a, b] = &pair;
        let never_none = |thing: &Self, none: &Self| {
            let is_there = matches!(thing.ty, Ty::Thing(kinds) if !kinds.contains(Kinds::NONE));
            is_there && none.constant() == Some(0)
        };
        let constant = a.constant().zip(b.constant()).map(|(a, b)| comparison.holds(a, b).into());
        let verdict = match () {
            _ if are_same => Some(comparison.holds(0, 0)),
            _ if never_none(a, b) || never_none(b, a) => Some(comparison.holds(1, 0)),
            _ => None,
        };
        let test = Self::new(ExprKind::Compare(comparison, pair.into()), Ty::Bool);
        test.with_constant(constant).with_verdict(verdict)
    }

    /// For a test of whether `thing` has any of these traits.
    pub(super) fn by_traits(self, thing: Ty, traits: Traits) -> Self {
        self.with_verdict(traits.are_had_by(thing.kinds()))
    }

    /// `and`, if `deciding` is false, or else `or`. A part that is an error is passed over.
    pub(super) fn junction(deciding: bool, parts: Arc<[Self]>) -> Self {
        let counted = || parts.iter().filter(|part| !part.is_error());
        let constants = || counted().map(|part| part.constant().map(|value| value != 0));
        let constant = match () {
            _ if constants().any(|holds| holds == Some(deciding)) => Some(deciding),
            _ => constants().all(|holds| holds.is_some()).then_some(!deciding),
        };
        let mut open = counted().filter(|part| part.verdict() != Some(!deciding)).peekable();
        let verdict = match open.peek() {
            None => Some(!deciding),
            Some(_) => open.take_while(|part| !part.may_fail).find_map(Self::verdict),
        };
        let kind = if deciding { ExprKind::Either(parts) } else { ExprKind::All(parts) };
        let whole = Self::of_some_parts(kind, Ty::Bool);
        // What comes after the part that decides is never worked out.
        let whole = Self { may_fail: whole.may_fail && verdict.is_none(), ..whole };
        whole.with_constant(constant.map(i64::from)).with_verdict(verdict)
    }

    /// A list of conditions. One that needs what is unknown here counts as holding.
    pub(super) fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut parts: Vec<Self> = parts
            .into_iter()
            .filter(|part| !matches!(part.kind, ExprKind::Literal) || part.verdict() != Some(true))
            .collect();
        match parts.len() {
            0 => Self::bool(true),
            1 if !parts[0].is_error() => parts.swap_remove(0),
            _ => Self::junction(false, parts.into()),
        }
    }

    pub(super) fn choose(test: Self, ty: Ty, then: Self, otherwise: Self) -> Self {
        let chosen = test.verdict().map(|holds| if holds { &then } else { &otherwise });
        let ty =
            chosen.map(|chosen| chosen.ty).filter(|ty| matches!(ty, Ty::Thing(_))).unwrap_or(ty);
        match chosen {
            Some(chosen)
                if test.constant().is_some() && !then.is_error() && !otherwise.is_error() =>
            {
                chosen.clone().typed(ty)
            }
            _ => Self::new(ExprKind::If([test, then, otherwise].into()), ty),
        }
    }
}
