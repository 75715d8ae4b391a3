//! Has a loop that only moves cards out of play move as many at once as nothing would notice.

use onplay_language::ids::ZoneId;
use onplay_language::limits;
use onplay_language::schema::Schema;
use onplay_language::types::{Position, Ty};

use super::{spare, work};
use crate::program::{Arg, Followed, Op, Read, Reg, RoutesTo, ZonePiles};
use crate::routine::{BlockKind, ForEach, Formula, Label, Node, Routine, Statement, each_list};

/// What such a loop does.
#[derive(Clone, Copy)]
struct Batch {
    zone: ZoneId,
    position: Position,
    /// The register that lists the cards which were moved, or `Reg::ZERO`.
    moved: Reg,
}

pub fn batch(routine: &mut Routine, schema: &Schema) {
    let names = &mut routine.names;
    each_list(&mut routine.statements, &mut |statements| {
        for statement in statements {
            let Statement::ForEach(each) = statement else { continue };
            let Some(batch) = as_batch(each, schema) else { continue };
            let done = names.label();
            let mut block = Vec::from_iter(move_top(&each.list, batch, done, schema));
            let rest = spare(0);
            let stand_in = Formula::reg(rest, each.list.ty);
            block.extend([
                Statement::Reserve(rest),
                Statement::Assign { reg: rest, value: std::mem::replace(&mut each.list, stand_in) },
                Statement::Op(Op::Keep { list: rest }),
                Statement::Track(Followed { reg: rest, is_list: true }),
                Statement::Op(Op::MoveAll {
                    list: rest,
                    zone: batch.zone,
                    position: batch.position,
                    moved: batch.moved,
                }),
                Statement::Follow,
                Statement::Op(Op::JumpIfEmpty { list: rest, wanted: true, to: done.into() }),
                // The loop takes the cards that are left.
                std::mem::replace(statement, Statement::Follow),
                Statement::Label(done),
            ]);
            *statement = Statement::Block(BlockKind::Other, block);
        }
    });
}

fn as_batch(each: &ForEach, schema: &Schema) -> Option<Batch> {
    let mut batch: Option<Batch> = None;
    for statement in work(&each.body) {
        match (statement, &mut batch) {
            (Statement::Guard(guard), None)
                if guard.thing == each.item
                    && guard.kinds == onplay_language::kinds::Kinds::CARD => {}
            (Statement::JumpIf { test, wanted, .. }, None) if is_idle_test(test, *wanted, each) => {
            }
            (&Statement::Op(Op::Move { card, zone, seat: Reg::ZERO, position, .. }), None)
                if card == each.item =>
            {
                let zone = ZoneId::from_value(zone.constant()?);
                let position = Position::from_value(position.constant()?);
                batch = Some(Batch { zone, position, moved: Reg::ZERO });
            }
            // These only hand the moved card on to the list of results.
            (Statement::Assign { reg, value }, _) if *reg > each.item && value.is_leaf() => {}
            (&Statement::Op(Op::Push { list, item }), Some(batch)) if item > each.item => {
                batch.moved = list
            }
            (Statement::Follow, Some(_)) => {}
            _ => return None,
        }
    }
    batch
        .filter(|batch| matches!(batch.position, Position::Usual | Position::Bottom))
        .filter(|batch| !batch.zone.is_none() && !schema.zones[batch.zone].is_in_play)
}

/// Whether a test skips no card unless an ability steps in: it only says that the item is no seat
/// that has lost, or that it still lies in the pile that the list is from.
fn is_idle_test(test: &Formula, wanted: bool, each: &ForEach) -> bool {
    let reads = |formula: &Formula, read| {
        formula.node == Node::Read(read) && formula.args[0].node == Node::Reg(each.item)
    };
    let mut list = &each.list;
    while let Node::First | Node::Where(_) = list.node {
        list = &list.args[0];
    }
    match (test.node, &test.args[..], list.node) {
        (Node::Equal, [place, zone], Node::Pile(pile)) => {
            !wanted && reads(place, Read::Zone) && zone.value() == Some(pile.value())
        }
        _ => wanted && reads(test, Read::IsLost),
    }
}

/// For a seat's pile, or the top of one, that goes to another of its piles with no card changed.
fn move_top(list: &Formula, batch: Batch, done: Label, schema: &Schema) -> Option<Statement> {
    let all = Formula::int(limits::ENTITIES as i64);
    let (pile, count) =
        if list.node == Node::First { (&list.args[0], &list.args[1]) } else { (list, &all) };
    let (Node::Pile(from), [seat]) = (pile.node, &pile.args[..]) else { return None };
    let is_inert = |zone: ZoneId| schema.zones[zone].is_inert_pile && !schema.zones[zone].is_shared;
    if seat.ty != Ty::SEAT
        || from == batch.zone
        || batch.position != Position::Usual
        || schema.zones[batch.zone].takes_plays
        || !is_inert(from)
        || !is_inert(batch.zone)
        || schema.zones[batch.zone].returns_cards && !schema.zones[from].returns_cards
        || list.rolls()
    {
        return None;
    }
    let mut block = Vec::new();
    let mut held = |value: &Formula, reg| {
        if let Node::Reg(own) = value.node {
            return own;
        }
        block.push(Statement::Let { reg, value: value.clone(), lasts: false });
        reg
    };
    let op = Op::MoveTop {
        dst: batch.moved,
        seat: held(seat, spare(0)),
        from,
        first: ZonePiles::of_zone(schema, from, false).first,
        routes: RoutesTo::zone(schema, batch.zone),
        count: count
            .value()
            .and_then(Arg::number)
            .unwrap_or_else(|| Arg::reg(held(count, spare(1)))),
        to: done.into(),
    };
    block.push(Statement::Op(op));
    Some(Statement::Block(BlockKind::Other, block))
}
