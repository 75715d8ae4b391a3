//! Looks only at one seat's cards, where a test would drop all the others.

use onplay_language::ids::ZoneId;
use onplay_language::schema::Schema;
use onplay_language::types::Ty;

use crate::program::{Listing, Read};
use crate::routine::{Formula, Local, Node};

/// A list and a test of its item that keep the same items as these, but sooner.
pub fn narrow_by_owner(
    schema: &Schema,
    list: Formula,
    item: Local,
    mut test: Formula,
) -> (Formula, Formula) {
    if test.rolls() {
        return (list, test);
    }
    if let (Node::Pile(zone), [seat @ Formula { node: Node::Reg(_), ty: Ty::SEAT, .. }]) =
        (list.node, &list.args[..])
        && !schema.zones[zone].is_shared
    {
        replace_owner(&mut test, item, seat);
        return (list, test);
    }
    let mut tests = test.conjuncts();
    // A test that may fail must also be made of the other seats' things.
    let mut safe = tests.iter().take_while(|test| !test.may_fail()).enumerate();
    let narrowed = safe.find_map(|(at, test)| {
        Some((at, owned_by(schema, &list, &only_owner(schema, test, item)?)?))
    });
    let Some((at, narrowed)) = narrowed else { return (list, Formula::all(tests)) };
    tests.remove(at);
    (narrowed, Formula::all(tests))
}

/// The one seat whose things pass a test, if the test is of no more than that.
fn only_owner(schema: &Schema, test: &Formula, item: Local) -> Option<Formula> {
    let (is_other, test) =
        if test.node == Node::Not { (true, &test.args[0]) } else { (false, test) };
    let (Node::Equal | Node::Same, [a, b]) = (test.node, &test.args[..]) else { return None };
    let seat = if is_owner_of(a, item) { b } else { Some(a).filter(|_| is_owner_of(b, item))? };
    match (seat.node, seat.ty) {
        (Node::Reg(_), Ty::SEAT) if !is_other => Some(seat.clone()),
        (Node::Reg(_), Ty::SEAT) if schema.seats.len() == 2 && !schema.has_optional_seats() => {
            Some(Formula::read(Read::Opponent, Ty::SEAT, seat.clone()))
        }
        _ => None,
    }
}

/// What a seat owns of a list that is made of whole zones and of the seats.
fn owned_by(schema: &Schema, list: &Formula, seat: &Formula) -> Option<Formula> {
    match list.node {
        Node::List(Listing::Seats) => Some(Formula::new(Node::Join, list.ty, [seat.clone()])),
        Node::List(Listing::Zone) => {
            let zone = ZoneId::from_value(list.args[0].value()?);
            (!schema.zones[zone].is_shared)
                .then(|| Formula::new(Node::Pile(zone), list.ty, [seat.clone()]))
        }
        Node::Join => {
            let parts: Option<Vec<Formula>> =
                list.args.iter().map(|part| owned_by(schema, part, seat)).collect();
            Some(Formula::join(list.ty, parts?))
        }
        _ => None,
    }
}

fn replace_owner(formula: &mut Formula, item: Local, seat: &Formula) {
    if is_owner_of(formula, item) {
        *formula = seat.clone();
    }
    formula.args.iter_mut().for_each(|arg| replace_owner(arg, item, seat));
}

fn is_owner_of(formula: &Formula, item: Local) -> bool {
    formula.node == Node::Read(Read::Owner) && formula.args[0].node == Node::Local(item)
}
