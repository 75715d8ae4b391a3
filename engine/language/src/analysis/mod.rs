//! What follows from the tree. These are pure functions of it, and where one cannot tell, as for a
//! script, it assumes the worst.

mod by_card;
mod goals;
mod secrets;
mod survey;

pub use by_card::ByCard;
pub use goals::{Goal, Quantity, Whose, goals};
pub use secrets::{Peek, Raised, Reach, peek, raised_events, reach};
pub use survey::{Survey, survey};

use crate::builtins::BuiltinField;
use crate::tree::{Body, Expr, ExprKind, Member, Piece, Pieces, Role};

/// Whether it reads a seat's `lost`.
pub fn asks_who_lost(expr: &Expr) -> bool {
    holds(expr, &|kind| matches!(kind, ExprKind::Member(_, Member::Builtin(BuiltinField::Lost))))
}

/// Whether it reads that input of its own. A definition that it names is given no parameter of it.
pub fn reads_input(body: &Body<Expr>, role: Role) -> bool {
    let Some(input) = body.inputs.iter().find(|input| input.role == role) else { return false };
    let mut is_found = false;
    body.content.each_piece(&mut |piece| {
        is_found |= matches!(piece, Piece::Expr(expr) if expr.as_var() == Some(input.var));
    });
    is_found
}

/// Whether such a part is in it, or in the definitions that it names.
fn holds(pieces: &dyn Pieces, is_it: &dyn Fn(&ExprKind) -> bool) -> bool {
    let mut is_found = false;
    pieces.each_piece(&mut |piece| {
        is_found = is_found
            || matches!(piece, Piece::Expr(expr) if is_it(&expr.kind))
            || piece.entered().is_some_and(|entered| holds(entered.content, is_it));
    });
    is_found
}
