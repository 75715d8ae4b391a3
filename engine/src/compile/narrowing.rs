//! Looks only at one seat's cards, where a test would drop all the others.

use super::Compiler;
use super::ir::{Ir, Local, Node};
use crate::rules::{Listing, Read, Ty};

impl Compiler<'_> {
    /// A list and a test of its item that keep the same items as these, but sooner.
    pub(super) fn narrow_by_owner(&self, list: Ir, local: Local, test: Ir) -> (Ir, Ir) {
        if test.rolls() {
            return (list, test);
        }
        if let (Node::Pile(zone), [seat @ Ir { node: Node::Reg(_), ty: Ty::SEAT, .. }]) =
            (list.node, &list.args[..])
            && !self.schema.zones[zone as usize].is_shared
        {
            let test = with_owner(test, local, seat);
            return (list, test);
        }
        let mut tests = test.conjuncts();
        // A test that may fail must also be made of the other seats' things.
        let narrowed =
            tests.iter().take_while(|test| !test.may_fail()).enumerate().find_map(|(at, test)| {
                Some((at, self.owned_part(&list, &self.only_owner(test, local)?)?))
            });
        let Some((at, narrowed)) = narrowed else { return (list, Ir::all(tests)) };
        tests.remove(at);
        (narrowed.typed(list.ty), Ir::all(tests))
    }

    /// The one seat whose things pass a test, if the test is of no more than that.
    fn only_owner(&self, test: &Ir, local: Local) -> Option<Ir> {
        let (is_other, test) =
            if test.node == Node::Not { (true, &test.args[0]) } else { (false, test) };
        let (Node::Equal | Node::Same, [a, b]) = (test.node, &test.args[..]) else { return None };
        let is_owner = |ir: &Ir| is_owner_of(ir, local);
        let seat = if is_owner(a) { b } else { Some(a).filter(|_| is_owner(b))? };
        match (seat.node, seat.ty) {
            (Node::Reg(_), Ty::SEAT) if !is_other => Some(seat.clone()),
            (Node::Reg(_), Ty::SEAT) if self.schema.seats.len() == 2 => {
                Some(Ir::read(Read::Opponent, Ty::SEAT, seat.clone()))
            }
            _ => None,
        }
    }

    /// What a seat owns of a list that is made of whole zones and of the seats.
    fn owned_part(&self, list: &Ir, seat: &Ir) -> Option<Ir> {
        match list.node {
            Node::List(Listing::Seats) => Some(Ir::new(Node::Join, list.ty, [seat.clone()])),
            Node::List(Listing::Zone) => {
                let zone = list.args[0].value()? as u8;
                let is_own = !self.schema.zones[zone as usize].is_shared;
                is_own.then(|| Ir::new(Node::Pile(zone), list.ty, [seat.clone()]))
            }
            Node::Join => {
                let mut parts = Vec::new();
                for part in &list.args {
                    let part = self.owned_part(part, seat)?;
                    if part.node == Node::Join { parts.extend(part.args) } else { parts.push(part) }
                }
                Some(Ir::new(Node::Join, list.ty, parts))
            }
            _ => None,
        }
    }
}

/// An expression, given that a local's owner is this seat.
fn with_owner(ir: Ir, local: Local, seat: &Ir) -> Ir {
    if is_owner_of(&ir, local) {
        return seat.clone();
    }
    Ir { args: ir.args.into_iter().map(|arg| with_owner(arg, local, seat)).collect(), ..ir }
}

fn is_owner_of(ir: &Ir, local: Local) -> bool {
    ir.node == Node::Read(Read::Owner) && ir.args[0].node == Node::Local(local)
}
