//! Drops or shortens a guard whose answer the types give, or an earlier guard of the same thing.

use onplay_language::tree::Ghosts;

use crate::program::StatListId;
use crate::routine::{Guard, Node, Routine, Statement};

pub fn prune(routine: &mut Routine) {
    prune_list(&mut routine.statements, &mut Vec::new());
}

/// `passed` has the guards that have let their things through, and found them no ghosts, since the
/// game last changed.
fn prune_list(statements: &mut Vec<Statement>, passed: &mut Vec<Guard>) {
    statements.retain_mut(|statement| {
        match statement {
            Statement::Guard(guard) => return is_needed(guard, passed),
            // What skips a guard lands here.
            Statement::Label(label) => passed.retain(|guard| guard.to != *label),
            Statement::Op(op) if op.may_change_game() || op.is_call() => passed.clear(),
            Statement::Assign { value, .. } if matches!(value.node, Node::Script(_)) => {
                passed.clear()
            }
            Statement::Entry(_) => passed.clear(),
            // A later round comes after whatever an earlier one changed.
            Statement::ForEach(crate::routine::ForEach { body, .. })
            | Statement::Repeat { body, .. } => {
                passed.clear();
                prune_list(body, passed);
            }
            Statement::Block(_, body) => prune_list(body, passed),
            Statement::At(..) | Statement::Reserve(_) | Statement::Release(_) => {}
            Statement::Track(_) | Statement::Follow | Statement::Op(_) => {}
            Statement::Let { .. } | Statement::Assign { .. } | Statement::Return(_) => {}
            Statement::JumpIf { .. } | Statement::Require { .. } => {}
        }
        true
    });
    test_first(statements);
}

fn is_needed(guard: &mut Guard, passed: &mut Vec<Guard>) -> bool {
    guard.possible = guard.known.of_any_type();
    if let Some(earlier) = passed.iter().rfind(|earlier| earlier.thing == guard.thing) {
        let has_stats = earlier.stats == StatListId::NONE || earlier.stats == guard.stats;
        if guard.kinds.contains(earlier.kinds & guard.possible) && has_stats {
            return false;
        }
        guard.ghosts = Ghosts::Pass;
    }
    match guard.ghosts_to_test() {
        Ghosts::Pass => return !guard.kinds.contains(guard.possible),
        Ghosts::AreSkipped => passed.push(*guard),
        Ghosts::PassUntilMoved => {}
    }
    true
}

/// A test that cannot fail may come before its guard, and then often saves that.
fn test_first(statements: &mut [Statement]) {
    let mut at = 1;
    while at < statements.len() {
        if let [Statement::Guard(guard), Statement::JumpIf { test, to, .. }] =
            &statements[at - 1..=at]
            && guard.to == *to
            && !test.may_fail()
        {
            statements.swap(at - 1, at);
            at += 1;
        }
        at += 1;
    }
}
