//! Folds the tests and the reads whose results the types tell.

use onplay_language::kinds::Kinds;
use onplay_language::schema::Schema;
use onplay_language::types::Ty;

use super::narrowing::narrow_by_owner;
use crate::program::{Op, Read, Reg};
use crate::routine::{BlockKind, Formula, Node, Routine, Statement, each_statement};

struct Folder<'a> {
    schema: &'a Schema,
    has_requirements: bool,
    is_seats: bool,
    changing: std::ops::Range<Reg>,
    /// For each register, the one that has its value. That is another if its `Let` has come to no
    /// more than naming that one.
    holder: [Reg; Reg::COUNT],
}

pub fn fold(routine: &mut Routine, schema: &Schema, has_requirements: bool) {
    let mut folder = Folder {
        schema,
        has_requirements,
        is_seats: routine.source == Kinds::SEAT,
        changing: routine.changing.clone(),
        holder: std::array::from_fn(Reg::from_index),
    };
    folder.statements(&mut routine.statements);
}

impl Folder<'_> {
    fn statements(&mut self, statements: &mut Vec<Statement>) {
        let mut is_kept = smallvec::SmallVec::<[bool; 64]>::new();
        let mut rest = &mut statements[..];
        while let Some((statement, later)) = rest.split_first_mut() {
            if let Some(formula) = statement.formula_mut() {
                self.formula(formula);
            }
            is_kept.push(self.registers(statement, later));
            if let Some(body) = statement.body_mut() {
                self.statements(body);
            }
            rest = later;
        }
        let mut is_kept = is_kept.into_iter();
        statements.retain(|_| is_kept.next() == Some(true));
    }

    /// Has it name the registers that hold its values. False if it has nothing left to do.
    fn registers(&mut self, statement: &mut Statement, later: &mut [Statement]) -> bool {
        let holder = &mut self.holder;
        match statement {
            Statement::Let { reg, value: Formula { node: Node::Reg(named), .. }, .. }
                if !self.changing.contains(named)
                    && (*named != Reg::OWNER || !follows_while_taken(*reg, later)) =>
            {
                holder[reg.index()] = *named;
                return false;
            }
            // Only a card's type has `on_trigger` steps.
            Statement::Op(Op::CallOnTrigger { .. }) if self.is_seats => return false,
            Statement::Let { reg, .. } | Statement::Reserve(reg) => holder[reg.index()] = *reg,
            Statement::ForEach(each) => holder[each.item.index()] = each.item,
            Statement::Op(op) => op.map_registers(|reg| holder[reg.index()]),
            Statement::Guard(guard) => guard.thing = holder[guard.thing.index()],
            Statement::Track(followed) => followed.reg = holder[followed.reg.index()],
            // These name no register, or only those that were reserved.
            Statement::Assign { .. } | Statement::Repeat { .. } | Statement::Release(_) => {}
            Statement::Block(
                BlockKind::Propose { .. } | BlockKind::Tell(_) | BlockKind::Check,
                _,
            ) => {}
            Statement::Block(BlockKind::Offer | BlockKind::Choose | BlockKind::Other, _) => {}
            Statement::At(..) | Statement::Follow | Statement::Label(_) | Statement::Entry(_) => {}
            Statement::JumpIf { .. } | Statement::Require { .. } | Statement::Return(_) => {}
        }
        true
    }

    /// Gives whether it changed.
    fn formula(&self, formula: &mut Formula) -> bool {
        if let Node::Reg(reg) = &mut formula.node {
            return std::mem::replace(reg, self.holder[reg.index()]) != *reg;
        }
        let mut has_changed = false;
        formula.args.iter_mut().for_each(|arg| has_changed |= self.formula(arg));
        if let Some(holds) =
            self.verdict(formula).filter(|_| !formula.args.iter().any(Formula::may_fail))
        {
            *formula = Formula::bool(holds);
            return true;
        }
        let Formula { ty, origin, .. } = *formula;
        *formula = match (formula.node, &mut formula.args[..]) {
            (Node::Read(Read::Owner), [seat]) if seat.ty == Ty::SEAT => seat.take(),
            (Node::Where(local), [list, test]) => {
                let (list, mut test) =
                    narrow_by_owner(self.schema, list.take(), local, test.take());
                self.refold(&mut test);
                Formula::filtered(list, local, test).typed(ty)
            }
            _ if has_changed => rebuilt(formula.take()),
            _ => return false,
        };
        formula.origin = formula.origin.or(origin);
        true
    }

    /// For the parts of a test that was narrowed. It goes no deeper, so that nested lists are not
    /// narrowed over and over.
    fn refold(&self, test: &mut Formula) {
        if matches!(test.node, Node::And | Node::Or | Node::Not) {
            test.args.iter_mut().for_each(|part| self.refold(part));
            *test = rebuilt(test.take());
        } else if let Some(holds) = self.verdict(test).filter(|_| !test.may_fail()) {
            *test = Formula::bool(holds);
        }
    }

    fn verdict(&self, test: &Formula) -> Option<bool> {
        match (test.node, &test.args[..]) {
            (Node::Traits(traits), [thing]) => traits.are_had_by(thing.ty.kinds()),
            (Node::Less | Node::Equal | Node::Same, [a, b]) if a.is_leaf() && a.node == b.node => {
                Some(test.node != Node::Less)
            }
            (Node::Equal | Node::Same, [Formula { ty: Ty::Thing(kinds), .. }, none]) => {
                (none.value() == Some(0) && !kinds.contains(Kinds::NONE)).then_some(false)
            }
            (Node::Read(Read::IsInPlay), [thing]) => (thing.ty == Ty::SEAT).then_some(true),
            (Node::Requirements, _) => (!self.has_requirements).then_some(true),
            _ => None,
        }
    }
}

/// Whether the owner may change before a register is freed.
fn follows_while_taken(reg: Reg, later: &mut [Statement]) -> bool {
    let frees =
        |statement: &Statement| matches!(statement, Statement::Release(mark) if *mark <= reg);
    let end = later.iter().position(frees).unwrap_or(later.len());
    let mut follows = false;
    each_statement(&mut later[..end], &mut |statement| {
        follows |= matches!(statement, Statement::Follow)
    });
    follows
}

/// The same formula, with any constants that have come into its arguments folded.
fn rebuilt(mut formula: Formula) -> Formula {
    let ty = formula.ty;
    match (formula.node, &mut formula.args[..]) {
        (Node::And | Node::Or, _) => Formula::junction(formula.node, formula.args),
        (Node::Not, [inner]) => !inner.take(),
        (Node::If, [test, then, otherwise]) => {
            Formula::choose(test.take(), ty, then.take(), otherwise.take())
        }
        (Node::Let(local), [value, body]) if !value.may_fail() => {
            Formula::bound(local, value.take(), body.take())
        }
        (Node::Math(math), [a, b]) => Formula::math(math, ty, a.take(), b.take()),
        (Node::Less | Node::Equal | Node::Same, [a, b]) => {
            Formula::compare(formula.node, a.take(), b.take())
        }
        (Node::Join, _) => Formula::join(ty, formula.args),
        (Node::Index, [list, index]) => Formula::index(list.take(), index.take()),
        (Node::AnyPasses, [list]) if list.is_filtered() => formula,
        (Node::Any | Node::AnyPasses, [list]) => list.take().any(),
        _ => formula,
    }
}
