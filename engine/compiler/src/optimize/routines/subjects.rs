//! Finds the field of its event that an ability requires to be its own card.

use crate::program::{Op, Reg};
use crate::routine::{Formula, Node, Routine, Statement};

/// Takes that test out of the routine, since the machine then asks the ability of no other event.
pub fn take(routine: &mut Routine) -> Option<u8> {
    for statement in routine.statements.iter_mut().filter(|statement| !statement.is_bookkeeping()) {
        match statement {
            Statement::Op(Op::Rehearse { .. }) => {}
            Statement::Assign { reg: Reg::TRIGGERER, value } if !value.may_fail() => {}
            Statement::Require { test, .. } => {
                let mut parts = test.take().conjuncts();
                // What may fail before the test does so for the events that do not name `self` too.
                let safe = parts.iter().take_while(|part| !part.may_fail()).count();
                let found = parts[..safe]
                    .iter()
                    .enumerate()
                    .find_map(|(at, part)| Some((at, subject(part)?)));
                let may_go_on = safe == parts.len();
                if let Some((at, _)) = found {
                    parts.remove(at);
                }
                *test = Formula::all(parts);
                if found.is_some() || !may_go_on {
                    return found.map(|(_, field)| field);
                }
            }
            _ => break,
        }
    }
    None
}

/// The field that a test compares with `self`.
fn subject(test: &Formula) -> Option<u8> {
    let (Node::Same | Node::Equal, [a, b]) = (test.node, &test.args[..]) else { return None };
    match (a.node, b.node) {
        (Node::Reg(Reg::SELF), Node::Reg(field)) | (Node::Reg(field), Node::Reg(Reg::SELF)) => {
            field.raw().checked_sub(Reg::ARGS.raw())
        }
        _ => None,
    }
}
