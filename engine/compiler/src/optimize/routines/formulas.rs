//! Gives formulas a form that takes fewer instructions.

use onplay_language::ids::ZoneId;
use onplay_language::kinds::Kinds;
use onplay_language::number::{self, Math};
use onplay_language::types::Ty;

use crate::program::{Listing, Read};
use crate::routine::{Formula, Local, Names, Node, Routine, Statement, each_statement};

pub fn reshape(routine: &mut Routine) {
    let names = &mut routine.names;
    each_statement(&mut routine.statements, &mut |statement| {
        let is_looped_over = matches!(statement, Statement::ForEach(each) if !each.may_change_game);
        if let Some(formula) = statement.formula_mut() {
            reshaped(formula, is_looped_over, names);
        }
    });
}

/// `is_looped_over` says that a filtered list is gone through item by item, and never made.
fn reshaped(formula: &mut Formula, is_looped_over: bool, names: &mut Names) {
    if formula.is_leaf() {
        return;
    }
    let origin = formula.origin;
    let scaled = match (formula.node, &formula.args[..]) {
        (Node::Math(Math::Max), [floor, least]) if least.value().is_some() => {
            let at_least = |whole| Formula::math(Math::Max, formula.ty, whole, least.clone());
            scaled(floor, at_least, names)
        }
        _ => scaled(formula, |whole| whole, names),
    };
    if let Some(other) = scaled.or_else(|| pile_and_one(formula).filter(|_| !is_looped_over)) {
        *formula = other;
    }
    if let Some(listing) = slot_listing(formula) {
        *formula = Formula::list(listing, formula.ty, formula.args[0].take(), Formula::NOTHING);
    }
    for (at, arg) in formula.args.iter_mut().enumerate() {
        let is_looped_over = match formula.node {
            Node::Where(_) | Node::Each(_) | Node::ByKey(..) | Node::Fold(..) => at == 0,
            Node::FirstPassing | Node::Take => at == 0,
            Node::Count | Node::AnyPasses | Node::Join | Node::Extend => true,
            Node::Let(_) => at == 1 && is_looped_over,
            _ => false,
        };
        reshaped(arg, is_looped_over, names);
    }
    match (formula.node, &mut formula.args[..]) {
        (Node::Pile(zone), [Formula { ty: Ty::SEAT, .. }]) => formula.node = Node::SeatsPile(zone),
        (Node::Room, [Formula { ty: Ty::SEAT, .. }, zone])
            if let Some(zone @ 1..) = zone.value() =>
        {
            formula.node = Node::SeatsRoom(ZoneId::from_value(zone));
        }
        (Node::Join, [first, _, ..])
            if matches!(first.node, Node::List(_)) || first.is_filtered() =>
        {
            formula.node = Node::Extend;
        }
        (
            Node::Math(math @ (Math::Add | Math::Multiply | Math::MultiplyDecimals)),
            [left, choice],
        ) if choice.node == Node::If && choice.args[1..].iter().all(Formula::is_leaf) => {
            *formula = modified(math, formula.ty, left.take(), choice.take(), names.local());
        }
        (Node::Where(item), [among, test]) if among.ty.is_list() => {
            let mut hoisted = Vec::new();
            hoist(test, item, &mut hoisted, names);
            for (local, value) in hoisted.into_iter().rev() {
                *formula = Formula::new(Node::Let(local), formula.ty, [value, formula.take()]);
            }
        }
        _ => {}
    }
    formula.origin = formula.origin.or(origin);
}

/// The listing that does without a loop, for the cards in some slots or for the empty ones.
fn slot_listing(formula: &Formula) -> Option<Listing> {
    let ([slots, each], Node::Each(item) | Node::Where(item)) = (&formula.args[..], formula.node)
    else {
        return None;
    };
    let is_its_card = |card: &Formula| {
        card.node == Node::Read(Read::Card) && card.args[0].node == Node::Local(item)
    };
    match (formula.node, each.node, &each.args[..]) {
        _ if slots.ty != Ty::list_of(Kinds::SLOT) => None,
        (Node::Each(_), ..) if is_its_card(each) => Some(Listing::CardsIn),
        (Node::Where(_), Node::Equal | Node::Same, [card, other]) => {
            (is_its_card(card) && other.value() == Some(0)).then_some(Listing::Empty)
        }
        _ => None,
    }
}

/// `x * (if C then A else B)`, so that a branch that changes nothing costs nothing.
fn modified(math: Math, ty: Ty, left: Formula, mut choice: Formula, so_far: Local) -> Formula {
    for branch in &mut choice.args[1..] {
        *branch = Formula::math(math, ty, Formula::local(so_far, left.ty), branch.take());
    }
    Formula::new(Node::InPlace(so_far), ty, [left, choice.typed(ty)])
}

/// What a decimal multiplies, and by what.
fn factors(product: &Formula) -> Option<(&Formula, &Formula)> {
    match (product.node, product.ty, &product.args[..]) {
        (Node::Math(Math::Multiply | Math::MultiplyDecimals), Ty::Decimal, [left, factor]) => {
            Some((left, factor))
        }
        _ => None,
    }
}

/// The floor of a whole number times factors that are 1 unless their conditions hold, with decimals
/// only if one does. `finish` is what is done with it, in each of the two cases.
fn scaled(
    floor: &Formula,
    finish: impl Fn(Formula) -> Formula,
    names: &mut Names,
) -> Option<Formula> {
    fn with_base(product: &Formula, base: Formula) -> Formula {
        let Some((left, factor)) = factors(product) else { return base };
        Formula::new(product.node, product.ty, [with_base(left, base), factor.clone()])
    }

    let (Node::Floor, [product]) = (floor.node, &floor.args[..]) else { return None };
    let mut base = product;
    let mut tests = Vec::new();
    while let Some((left, factor)) = factors(base) {
        let (Node::If, [test, _, otherwise]) = (factor.node, &factor.args[..]) else { return None };
        if otherwise.value() != Some(number::SCALE) || factor.ty != Ty::Decimal || test.rolls() {
            return None;
        }
        tests.push(test.clone());
        base = left;
    }
    if base.ty != Ty::Int || tests.is_empty() {
        return None;
    }
    let local = names.local();
    let whole = Formula::local(local, Ty::Int);
    // The rounding is hidden in a `Let`, so that it is not taken for such a floor again.
    let product_local = names.local();
    let rounded = Formula::local(product_local, Ty::Decimal).floor();
    let rounded = Formula::new(
        Node::Let(product_local),
        Ty::Int,
        [with_base(product, whole.clone()), rounded],
    );
    let result =
        Formula::choose(Formula::either(tests), Ty::Int, finish(rounded), finish(whole.clone()));
    // As a decimal it may overflow, whether or not a factor applies.
    let result = Formula::new(Node::Let(names.local()), Ty::Int, [whole.into_decimal(), result]);
    let bind = if base.is_leaf() { Node::Let } else { Node::InPlace };
    Some(Formula::new(bind(local), Ty::Int, [base.clone(), result]))
}

/// A filtered list of a pile and one more thing, which are not worth joining first.
fn pile_and_one(filtered: &Formula) -> Option<Formula> {
    let (Node::Where(_), [list, test]) = (filtered.node, &filtered.args[..]) else { return None };
    let (Node::Join, [a, b]) = (list.node, &list.args[..]) else { return None };
    let is_pair =
        |a: &Formula, b: &Formula| matches!(a.node, Node::Pile(_)) && matches!(b.ty, Ty::Thing(_));
    // The test is written out twice, so it must hold no other such list.
    let is_simple = || !filtered.rolls() && !test.has(&|node| node == Node::Join);
    ((is_pair(a, b) || is_pair(b, a)) && is_simple()).then(|| {
        let parts = [a, b]
            .map(|part| Formula::new(filtered.node, filtered.ty, [part.clone(), test.clone()]));
        Formula::new(Node::Extend, filtered.ty, parts)
    })
}

/// Takes out of a test what it compares each item with, to be read once.
fn hoist(test: &mut Formula, item: Local, hoisted: &mut Vec<(Local, Formula)>, names: &mut Names) {
    for arg in &mut test.args {
        match (test.node, arg.node, &arg.args[..]) {
            (Node::And | Node::Not, ..) => hoist(arg, item, hoisted, names),
            (Node::Less | Node::Equal, Node::Get(_), [of])
            | (Node::Equal, Node::Read(Read::Column | Read::Row | Read::Definition), [of])
                if of.is_leaf() && of.node != Node::Local(item) =>
            {
                let local = names.local();
                hoisted.push((local, std::mem::replace(arg, Formula::local(local, arg.ty))));
            }
            _ => {}
        }
    }
}
