//! Jumps over work that would come to nothing: for an event that nothing listens to, or for a check
//! that has seen the game as it is.

use onplay_language::aspects::Aspects;
use onplay_language::schema::{Channel, Schema};
use onplay_language::types::Ty;

use super::work;
use crate::program::{ANNOUNCED_FIELDS, Listing, Op, Read, Reg};
use crate::routine::{
    BlockKind, ForEach, Formula, Label, Names, Node, Routine, Statement, each_list,
};

pub fn insert(routine: &mut Routine, schema: &Schema) {
    let names = &mut routine.names;
    each_list(&mut routine.statements, &mut |statements| {
        // From the end, so that what is inserted moves nothing that is still to come.
        for at in (0..statements.len()).rev() {
            if let Some((label, skips)) = skips_for(&mut statements[at], names, schema) {
                statements.insert(at + 1, Statement::Label(label));
                statements.splice(at..at, skips.into_iter().flatten().map(Statement::Op));
            }
        }
    });
}

/// A label for just past a statement, and the tests that jump there.
fn skips_for(
    statement: &mut Statement,
    names: &mut Names,
    schema: &Schema,
) -> Option<(Label, [Option<Op>; 2])> {
    let mut unless_heard = |channel: Channel| {
        let past = names.label();
        (past, [Some(Op::JumpUnlessHeard { channels: channel.bit(), to: past.into() }), None])
    };
    match statement {
        Statement::Block(BlockKind::Tell(channel), body) => {
            announce_at_once(body, schema);
            Some(unless_heard(*channel))
        }
        &mut Statement::Block(BlockKind::Propose { event, first }, _) => {
            let (past, [skip, _]) = unless_heard(Channel::of_event(event, true));
            Some((past, [skip, Some(Op::JumpUnlessHeardBefore { event, first, to: past.into() })]))
        }
        Statement::ForEach(each) => {
            listened_on(&each.list).or_else(|| only_tells(each)).map(unless_heard)
        }
        Statement::Block(BlockKind::Check, body) => {
            sort_only_several(body);
            let past = names.label();
            // What it reads is filled in once it is assembled.
            Some((
                past,
                [Some(Op::JumpIfChecked { aspects: Aspects::all(), to: past.into() }), None],
            ))
        }
        _ => None,
    }
}

/// For a list of what listens on a channel, or of some of that.
fn listened_on(list: &Formula) -> Option<Channel> {
    match list.node {
        Node::Where(_) => listened_on(&list.args[0]),
        Node::List(Listing::Listening) => list.args[0].value().map(Channel::from_value),
        _ => None,
    }
}

/// For a loop that does nothing but tell a channel's listeners of each item.
fn only_tells(each: &ForEach) -> Option<Channel> {
    let may_fail = |statement: &Statement| matches!(statement, Statement::Let { value, .. } if value.may_fail());
    let is_idle = |statement: &&Statement| match statement {
        Statement::Guard(_) | Statement::Op(Op::JumpUnlessHeard { .. }) => true,
        Statement::JumpIf { test, .. } => test.node == Node::Read(Read::IsLost),
        _ => false,
    };
    let mut work = work(&each.body).filter(|statement| !is_idle(statement));
    let (Some(Statement::Block(BlockKind::Tell(channel), body)), None) = (work.next(), work.next())
    else {
        return None;
    };
    (!each.list.may_fail() && !body.iter().any(may_fail)).then_some(*channel)
}

/// Has one instruction copy an event's fields and find its listeners.
fn announce_at_once(body: &mut Vec<Statement>, schema: &Schema) {
    let found = body.iter().enumerate().find_map(|(at, statement)| match statement {
        &Statement::Op(Op::FindListeners { event, first, .. }) => Some((at, event, first)),
        _ => None,
    });
    let Some((at, event, first)) = found else { return };
    let count = schema.events[event].fields.len();
    if count > ANNOUNCED_FIELDS {
        return;
    }
    let mut from = [Reg::ZERO; ANNOUNCED_FIELDS];
    for (field, copy) in from.iter_mut().zip(&body[at - count..at]) {
        let Statement::Op(Op::Copy { from, .. }) = copy else { return };
        *field = *from;
    }
    let announce =
        Op::Announce { event, first, count: count as u8, from, subjects: 0, is_kept: false };
    body.splice(at - count..=at, [Statement::Op(announce)]);
}

/// A check mostly finds one thing, which is in order as it is, if the list is the check's own.
fn sort_only_several(body: &mut [Statement]) {
    let mut assigned = body.iter_mut().filter_map(|statement| match statement {
        Statement::Assign { value, .. } => Some(value),
        _ => None,
    });
    if assigned.next().is_some_and(|found| found.is_own_list())
        && let Some(sorted) = assigned.find(|value| value.node == Node::List(Listing::InOrder))
    {
        let found = sorted.args[0].clone();
        let is_lone =
            Formula::less(Formula::new(Node::Count, Ty::Int, [found.clone()]), Formula::int(2));
        *sorted = Formula::choose(is_lone, found.ty, found, sorted.take());
    }
}
