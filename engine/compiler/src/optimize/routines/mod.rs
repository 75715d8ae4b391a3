//! Passes over a routine's statements.

pub mod formulas;
pub mod guards;
pub mod invariants;
pub mod lists;
pub mod moves;
mod narrowing;
pub mod offers;
pub mod skips;
pub mod subjects;
pub mod types;

use crate::program::{Op, Reg};
use crate::routine::{Formula, Routine, Statement, each_list};

/// A register that lowering never uses, for a block that a pass brings in.
fn spare(number: usize) -> Reg {
    Reg::from_index(Reg::USABLE + number)
}

/// Those that become instructions.
fn work(statements: &[Statement]) -> impl Iterator<Item = &Statement> + Clone {
    statements.iter().filter(|statement| !statement.is_bookkeeping())
}

pub fn drop_layer_updates(routine: &mut Routine) {
    each_list(&mut routine.statements, &mut |statements| {
        statements.retain(|statement| !matches!(statement, Statement::Op(Op::RedoLayers)));
    });
}

/// What a routine gives, if that is all that it does.
pub fn given(routine: &Routine) -> Option<&Formula> {
    let mut work = work(&routine.statements);
    match (work.next(), work.next()) {
        (Some(Statement::Return(value)), None) => Some(value),
        _ => None,
    }
}
