//! What a condition says of the things that it tests, through the named conditions in it.

use smallvec::SmallVec;

use crate::builtins::Function;
use crate::kinds::{Kinds, Traits};
use crate::tree::{Comparison, Expr, ExprKind, Implicit, Listening, Piece, Pieces, Var};

/// The variables that stand for what is of interest, each with which of those it is.
#[derive(Clone)]
struct Tracked<T>(SmallVec<[(Var, T); 4]>);

impl<T: Copy> Tracked<T> {
    fn of(&self, expr: &Expr) -> Option<T> {
        let var = expr.as_var()?;
        self.0.iter().find(|(known, _)| *known == var).map(|(_, which)| *which)
    }

    /// What a named definition stands for, with the variables that are tracked there.
    fn inside<'e>(&self, expr: &'e Expr) -> Option<(&'e Expr, Self)> {
        match &expr.kind {
            ExprKind::Implicit(Implicit::UsualCondition, inner) => Some((inner, self.clone())),
            ExprKind::Named(named) => {
                let mut inner = self.clone();
                for (var, value) in named.bindings() {
                    inner.0.extend(inner.of(value).map(|which| (var, which)));
                }
                Some((&named.meaning, inner))
            }
            ExprKind::Written(used) => {
                let inputs = used.body.inputs.iter().zip(&used.inputs);
                let tracked =
                    inputs.filter_map(|(input, value)| Some((input.var, self.of(value)?)));
                Some((&used.body.content, Self(tracked.collect())))
            }
            _ => None,
        }
    }

    /// The same, unless an argument has to be worked out first. The types of released packs stop
    /// there, and with them who gets an effect for seats.
    fn directly_inside<'e>(&self, expr: &'e Expr) -> Option<(&'e Expr, Self)> {
        if let ExprKind::Named(named) = &expr.kind
            && named.bindings().any(|(var, value)| !value.is_leaf() && reads(&named.meaning, var))
        {
            return None;
        }
        self.inside(expr)
    }
}

fn reads(expr: &Expr, var: Var) -> bool {
    let mut is_read = false;
    expr.each_piece(&mut |piece| {
        is_read |= matches!(piece, Piece::Expr(part) if part.as_var() == Some(var));
    });
    is_read
}

/// The kinds that a variable may be if a condition holds.
pub fn implied_kinds(test: &Expr, var: Var) -> Kinds {
    implied(test, true, &Tracked([(var, ())].into_iter().collect()))
}

fn implied(test: &Expr, holds: bool, it: &Tracked<()>) -> Kinds {
    if test.verdict().is_some() || test.is_error() {
        return Kinds::all();
    }
    let is_it = |expr: &Expr| it.of(expr).is_some();
    let equal = if holds { Comparison::Equal } else { Comparison::NotEqual };
    match &test.kind {
        ExprKind::Not(inner) => implied(inner, !holds, it),
        ExprKind::All(parts) if holds => {
            parts.iter().fold(Kinds::all(), |kinds, part| kinds.narrowed(implied(part, true, it)))
        }
        ExprKind::Either(parts) if holds => {
            let open = parts.iter().filter(|part| part.verdict() != Some(false));
            open.map(|part| implied(part, true, it)).collect()
        }
        ExprKind::Is(is) if holds && is_it(&is.thing) && is.identity.is_only_traits() => {
            kinds_with(is.identity.traits)
        }
        ExprKind::Call(call)
            if holds && call.function == Function::LeftPlay && is_it(&call.args[0]) =>
        {
            kinds_with(Traits::GHOST)
        }
        ExprKind::Compare(comparison, pair) if *comparison == equal => {
            let [a, b] = &**pair;
            let (thing, other) = if a.constant().is_some() { (b, a) } else { (a, b) };
            let kinds = other.ty.kinds();
            if is_it(thing) && !kinds.is_empty() { kinds } else { Kinds::all() }
        }
        _ => {
            it.directly_inside(test).map_or(Kinds::all(), |(inner, it)| implied(inner, holds, &it))
        }
    }
}

fn kinds_with(traits: Traits) -> Kinds {
    let kinds = traits.possible_kinds();
    let may_be_definition = kinds.intersects(Kinds::CARD) && traits != Traits::CARD;
    if may_be_definition { kinds | Kinds::DEFINITION } else { kinds }
}

/// Whether a condition, or one of its parts, says that a variable is a slot.
pub fn asks_for_slot(test: &Expr, var: Var) -> bool {
    fn asks(test: &Expr, it: &Tracked<()>) -> bool {
        let is_slots = |expr: &Expr| expr.ty.kinds().without_none() == Kinds::SLOT;
        let is_it = |expr: &Expr| it.of(expr).is_some();
        match &test.kind {
            _ if test.verdict().is_some() || test.is_error() => false,
            ExprKind::All(parts) | ExprKind::Either(parts) => {
                parts.iter().any(|part| asks(part, it))
            }
            ExprKind::If(parts) => parts[1..].iter().any(|branch| asks(branch, it)),
            ExprKind::Is(is) => is_it(&is.thing) && is.identity.traits.contains(Traits::SLOT),
            ExprKind::Compare(Comparison::Equal, pair) | ExprKind::In(pair) => {
                let [a, b] = &**pair;
                is_it(a) && is_slots(b) || is_it(b) && is_slots(a)
            }
            _ => it.inside(test).is_some_and(|(inner, it)| asks(inner, &it)),
        }
    }
    asks(test, &Tracked([(var, ())].into_iter().collect()))
}

#[derive(Clone, Copy)]
enum Party {
    Source,
    Field(usize),
}

/// The field of its event that a listener requires to be `self`, before any test that may fail.
pub fn field_that_is_self(listening: &Listening, source: Var) -> Option<usize> {
    use std::ops::ControlFlow::{self, Break, Continue};

    fn search(test: &Expr, parties: &Tracked<Party>) -> ControlFlow<Option<usize>> {
        if test.verdict().is_some() || test.is_error() {
            return Continue(());
        }
        if let Some((inner, parties)) = parties.directly_inside(test) {
            return search(inner, &parties);
        }
        if let ExprKind::All(parts) = &test.kind {
            return parts.iter().try_for_each(|part| search(part, parties));
        }
        if let ExprKind::Compare(Comparison::Equal, pair) = &test.kind
            && let [Some(Party::Source), Some(Party::Field(field))]
            | [Some(Party::Field(field)), Some(Party::Source)] =
                pair.each_ref().map(|side| parties.of(side))
        {
            return Break(Some(field));
        }
        if test.may_fail { Break(None) } else { Continue(()) }
    }

    let fields = listening.fields.iter().enumerate().map(|(at, &var)| (var, Party::Field(at)));
    let mut parties = Tracked(fields.chain([(source, Party::Source)]).collect());
    if let Some(Break(found)) = listening.when.as_ref().map(|when| search(when, &parties)) {
        return found;
    }
    if let Some(triggerer) = &listening.triggerer {
        if triggerer.value.may_fail {
            return None;
        }
        parties.0.extend(parties.of(&triggerer.value).map(|party| (triggerer.var, party)));
    }
    listening.conditions.iter().try_for_each(|test| search(test, &parties)).break_value()?
}
