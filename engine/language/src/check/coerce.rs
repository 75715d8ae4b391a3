//! Which types fit which.

use super::Checker;
use crate::ids::TextId;
use crate::kinds::Kinds;
use crate::pack::Pos;
use crate::tree::{Expr, Implicit};
use crate::types::{Item, Ty};

impl Checker<'_> {
    /// Things keep what is known of their kinds.
    pub(super) fn coerce(&mut self, expr: Expr, wanted: Ty, pos: Pos) -> Expr {
        let words = &self.schema.word_sets;
        match (expr.ty, wanted) {
            (Ty::Error, _) => expr,
            (_, Ty::Error) => Expr::error(),
            (found, _) if found == wanted => expr,
            (Ty::Decimal, Ty::Int) => expr.rounded_down(),
            (Ty::Int, Ty::Decimal) => expr.into_decimal(),
            (Ty::Nothing, Ty::Thing(_)) => expr.typed(Ty::Thing(Kinds::NONE)),
            (Ty::Nothing, Ty::List(_)) => expr.typed(Ty::list_of(Kinds::empty())),
            (Ty::List(Item::Thing(none)), Ty::List(Item::Number)) if none.is_empty() => {
                expr.typed(wanted)
            }
            (Ty::Int, Ty::List(Item::Number)) => expr.listed().into_list(),
            (Ty::Nothing, _) if wanted.has_none() => expr.typed(wanted),
            (Ty::List(Item::Result(_)), Ty::Thing(_)) => self.coerce(expr.first(), wanted, pos),
            (Ty::List(Item::Ability), Ty::Ability) => expr.first(),
            (Ty::Thing(own), Ty::DEFINITION) => match expr.constant() {
                Some(_) if !own.intersects(Kinds::IN_GAME) => expr.typed(wanted),
                _ => expr.implicit(Implicit::AsDefinition, wanted),
            },
            (Ty::Thing(own), Ty::Thing(kinds))
                if own.without_none().intersects(kinds) || own.without_none().is_empty() =>
            {
                expr
            }
            (
                Ty::Thing(_) | Ty::List(Item::Thing(_) | Item::Result(_)),
                Ty::List(Item::Thing(_)) | Ty::Answers,
            ) => expr.into_list(),
            (Ty::Text(_), Ty::Text(None)) => expr.typed(wanted),
            (Ty::Text(Some(own)), Ty::Text(Some(set)))
                if words[own].iter().all(|word| words[set].contains(word)) =>
            {
                expr.typed(wanted)
            }
            (Ty::Text(_), Ty::Text(Some(set))) => {
                let text = expr.constant().map(TextId::from_value);
                let word = text.and_then(|text| self.texts.all().get(text));
                if word.is_some_and(|word| words[set].contains(word)) {
                    return expr.typed(wanted);
                }
                self.error(pos, format!("expected one of `{}` here", words[set].join("`, `")))
            }
            (found, _) => self.error(pos, mismatch(found, wanted)),
        }
    }

    pub(super) fn number(&mut self, expr: Expr, pos: Pos) -> Expr {
        if expr.ty.is_number() { expr } else { self.coerce(expr, Ty::Int, pos) }
    }

    pub(super) fn thing(&mut self, expr: Expr, pos: Pos) -> Expr {
        self.coerce(expr, Ty::Thing(Kinds::all()), pos)
    }

    /// A list of anything.
    pub(super) fn list(&mut self, expr: Expr, pos: Pos) -> Expr {
        match expr.ty.item() {
            Some(_) => expr.into_list(),
            None => self.coerce(expr, Ty::ENTITIES, pos),
        }
    }
}

fn mismatch(found: Ty, wanted: Ty) -> String {
    let hint = match (found, wanted) {
        (Ty::List(Item::Ability), _) if wanted.is_list() => {
            return "expected cards or seats here, found a list of abilities".into();
        }
        (Ty::List(Item::Happened(_)), _) if wanted.is_list() => {
            return "expected cards or seats here, found a list of events; take a field of each, as in `each(LIST, it.card)`".into();
        }
        (Ty::List(_), Ty::Bool) => "; `any(LIST)` tests whether it has anything",
        (Ty::List(_), Ty::Int | Ty::Decimal) => "; `count(LIST)` counts it",
        (Ty::List(_), Ty::Thing(_)) => "; `LIST[1]` is its first, and `random(LIST)` any one",
        (Ty::Int | Ty::Decimal, Ty::Bool) => "; compare it with something, as in `… > 0`",
        _ => "",
    };
    format!("expected {} here, found {}{hint}", wanted.describe(), found.describe())
}
