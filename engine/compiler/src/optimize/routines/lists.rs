//! Goes through no more of a list than is needed, and makes none that is only counted.

use onplay_language::number::Math;

use crate::program::{Listing, Read};
use crate::routine::{Formula, Node, Routine, each_statement};

pub fn shorten(routine: &mut Routine) {
    each_statement(&mut routine.statements, &mut |statement| {
        statement.formula_mut().into_iter().for_each(shortened);
    });
}

fn shortened(formula: &mut Formula) {
    formula.args.iter_mut().for_each(shortened);
    let Formula { ty, origin, .. } = *formula;
    let shorter = match (formula.node, &mut formula.args[..]) {
        (Node::Index, [list, place]) if can_stop_early(list) && place.value() == Some(1) => {
            Formula::new(Node::FirstPassing, ty, [list.take()])
        }
        (Node::First, [list, count]) if can_stop_early(list) => {
            Formula::new(Node::Take, ty, [list.take(), count.take()])
        }
        (Node::Any, [list]) if can_stop_early(list) && !may_hold_none(list) => {
            Formula::new(Node::AnyPasses, ty, [list.take()])
        }
        (Node::Count, [joined]) if joined.node == Node::Join && joined.args.iter().all(is_pile) => {
            let sizes = joined.args.drain(..).map(|pile| Formula::new(Node::Count, ty, [pile]));
            sizes.fold(Formula::int(0), |sum, size| Formula::math(Math::Add, ty, sum, size))
        }
        (Node::Count, [kept]) if matches!(kept.node, Node::Where(_)) && is_idly_sorted(kept) => {
            kept.args[0] = kept.args[0].args[0].take();
            return;
        }
        (Node::ByKey(Listing::Distinct, item), [list, key])
            if key.node == Node::Read(Read::Definition)
                && key.args[0].node == Node::Local(item)
                && !(list.is_filtered() && may_hold_none(list)) =>
        {
            Formula::list(Listing::DistinctIds, ty, list.take(), Formula::NOTHING)
        }
        _ => return,
    };
    *formula = Formula { origin, ..shorter };
}

/// For a filtered list: whether it is sorted first, and only the order of its items shows that.
fn is_idly_sorted(kept: &Formula) -> bool {
    let sorted = &kept.args[0];
    matches!(sorted.node, Node::ByKey(Listing::Sorted, _))
        && matches!(sorted.args[0].node, Node::Each(_))
        && [&sorted.args[1], &kept.args[1]].iter().all(|part| !part.may_fail() && !part.rolls())
}

/// Whether it is a filtered list whose later items need not be tested.
fn can_stop_early(list: &Formula) -> bool {
    list.is_filtered() && !list.may_fail()
}

/// A filtered list drops none as it is made, but not as it is gone through.
fn may_hold_none(list: &Formula) -> bool {
    match list.node {
        Node::Where(_) => may_hold_none(&list.args[0]),
        Node::Let(_) => may_hold_none(&list.args[1]),
        Node::Join => list.args.iter().any(|part| part.ty.is_list() && may_hold_none(part)),
        _ => !is_pile(list) && list.node != Node::List(Listing::EveryCard),
    }
}

fn is_pile(list: &Formula) -> bool {
    matches!(list.node, Node::Pile(_) | Node::List(Listing::Zone))
}
