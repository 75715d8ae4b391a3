//! What a bot's score comes to when only the id of the card that it ranks is known.

use std::collections::BTreeMap;

use crate::builtins::Function;
use crate::ids::DefinitionId;
use crate::tree::{Body, Expr, ExprKind, Piece, Pieces, Role, Var};

/// A score is none where it depends on more than the card's id.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ByCard {
    pub named: BTreeMap<DefinitionId, Option<i64>>,
    pub others: Option<i64>,
}

impl ByCard {
    /// For a score whose first parameter is the card.
    pub fn of(score: &Body<Expr>) -> Option<Self> {
        let card = score.inputs.iter().find(|input| input.role == Role::Parameter(0))?.var;
        let mut named = BTreeMap::new();
        score.content.each_piece(&mut |piece| {
            if let Piece::Expr(test) = piece
                && let Some(id) = tested_id(test, card)
            {
                named.entry(id).or_insert_with(|| value(&score.content, card, Some(id)));
            }
        });
        (!named.is_empty()).then(|| Self { named, others: value(&score.content, card, None) })
    }
}

/// For `CARD is ID`, where that can hold in no other way.
fn tested_id(test: &Expr, card: Var) -> Option<DefinitionId> {
    let ExprKind::Is(is) = &test.kind else { return None };
    let identity = is.identity;
    let is_only_id =
        identity.traits.is_empty() && identity.tag.is_none() && identity.cell.is_none();
    identity.definition.filter(|_| is_only_id && is.thing.as_var() == Some(card))
}

/// It goes from left to right and stops at anything else, so it skips nothing that could fail.
fn value(expr: &Expr, card: Var, id: Option<DefinitionId>) -> Option<i64> {
    let of = |part: &Expr| value(part, card, id);
    match &expr.kind {
        _ if expr.constant().is_some() => expr.constant(),
        ExprKind::Is(_) => Some((Some(tested_id(expr, card)?) == id).into()),
        ExprKind::If(parts) => of(&parts[if of(&parts[0])? != 0 { 1 } else { 2 }]),
        ExprKind::All(parts) => parts.iter().map(of).find(|&it| it != Some(1)).unwrap_or(Some(1)),
        ExprKind::Call(call) if call.function == Function::Max => {
            call.args.iter().try_fold(i64::MIN, |most, part| Some(most.max(of(part)?)))
        }
        _ => None,
    }
}
