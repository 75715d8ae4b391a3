//! Lists an action's options with less work.

use super::{spare, work};
use crate::program::{Op, Reg};
use crate::routine::{BlockKind, Formula, Names, Node, Routine, Statement};

/// Marks a register whose list has not been worked out yet. No list has this value.
const NOT_YET: i64 = -1;

pub fn quicken(routine: &mut Routine) {
    for statement in &mut routine.statements {
        let Statement::Block(BlockKind::Offer, body) = statement else { continue };
        let Some(at) =
            body.iter().position(|inner| matches!(inner, Statement::Block(BlockKind::Choose, _)))
        else {
            continue;
        };
        let mut caches = Vec::new();
        choices(&mut body[at], false, &mut caches, &mut routine.names);
        let start = |reg| {
            [Statement::Reserve(reg), Statement::Assign { reg, value: Formula::int(NOT_YET) }]
        };
        body.splice(at..at, caches.into_iter().flat_map(start));
    }
}

/// For the block of one parameter, and those inside it. Adds to the registers that cache lists.
fn choices(statement: &mut Statement, is_in_loop: bool, caches: &mut Vec<Reg>, names: &mut Names) {
    let Statement::Block(BlockKind::Choose, body) = statement else { return };
    for each in body.iter_mut().filter_map(Statement::body_mut) {
        each.iter_mut().for_each(|inner| choices(inner, true, caches, names));
    }
    let offered = only_offer(body);
    let Some(list) = body.iter_mut().find_map(Statement::formula_mut) else { return };
    let is_pick = |node| matches!(node, Node::Reg(reg) if reg >= Reg::ARGS);
    if let (Node::Aims(trigger), Some((action, card))) = (list.node, offered)
        && list.args[0].node == Node::Reg(card)
    {
        let done = names.label();
        body.insert(0, Statement::Op(Op::OfferAims { card, action, trigger, to: done.into() }));
        body.push(Statement::Label(done));
    } else if let Some(list) = unchanging_part(list, &is_pick).filter(|_| is_in_loop) {
        // A list that the earlier picks do not change is worked out only once.
        let cache = spare(caches.len());
        let known = names.label();
        let value = std::mem::replace(list, Formula::reg(cache, list.ty));
        let fill = [
            Statement::Op(Op::JumpIfIsNot { a: cache, value: NOT_YET, to: known.into() }),
            Statement::Assign { reg: cache, value },
            Statement::Label(known),
        ];
        body.splice(0..0, fill);
        caches.push(cache);
    }
}

/// All of a list, or else the list that it filters, if no pick changes that and it takes a loop.
fn unchanging_part<'a>(
    list: &'a mut Formula,
    is_pick: &impl Fn(Node) -> bool,
) -> Option<&'a mut Formula> {
    if !list.has(is_pick) {
        return Some(list);
    }
    let Node::Where(_) = list.node else { return None };
    let is_loop = |node| matches!(node, Node::Each(_) | Node::ByKey(..));
    unchanging_part(&mut list.args[0], is_pick)
        .filter(|among| among.has(&is_loop) && !among.is_filtered() && !among.rolls())
}

/// The action and its first parameter, if each choice is only offered as its second and last.
fn only_offer(body: &[Statement]) -> Option<(onplay_language::ids::ActionId, Reg)> {
    let Statement::ForEach(each) = work(body).last()? else { return None };
    match work(&each.body).next()? {
        &Statement::Op(Op::Offer { action, params: [card, aim, Reg::ZERO, Reg::ZERO] })
            if aim == each.item =>
        {
            Some((action, card))
        }
        _ => None,
    }
}
