//! The checks, as one function that runs them in rounds.

use super::Compiler;
use super::ir::{Ir, Node as IrNode};
use super::scope::Scope;
use crate::pack::Name;
use crate::pack::defs::CheckDef;
use crate::rules::{Address, Listing, Op, Ty, kind, part, reg};

/// The registers in which `Op::Found` and `Op::EndRound` keep track of the rounds.
const ROUND_REGISTERS: u8 = 2;

impl<'a> Compiler<'a> {
    pub(super) fn checks(&mut self) {
        let written = self.function(0, self.catalog.game.pos, ROUND_REGISTERS.into(), |c| {
            let round = c.f.here();
            for (_, check) in c.catalog.checks.visible() {
                let Some(node) = &check.def.each else {
                    c.problems.error(check.name.pos, "a check needs `each`, what it looks for");
                    continue;
                };
                let (scope, next) = (Self::rule_scope(), c.f.label());
                let found = c.typed(node, Ty::ENTITIES, &scope.looking());
                let found = c.without_fallen_seats(found);
                c.program.checks_read_history |=
                    found.has(&|node| node == IrNode::List(Listing::ThisTurn));
                let parts = if c.optimizes() { c.parts_read_by(&found) } else { !0 };
                (c.f.pos, c.program.checked_parts) =
                    (check.name.pos, c.program.checked_parts | parts);
                c.f.emit(Op::JumpIfChecked { parts, to: next });
                let is_copy = c.optimizes() && matches!(found.node, IrNode::Where(_));
                let found = Ir::reg(c.fresh(&found), found.ty);
                c.jump_if(&Ir::any(found.clone()), false, next);
                let sorted =
                    Ir::new(IrNode::List(Listing::InOrder), found.ty, [found.clone(), Ir::NOTHING]);
                let count = Ir::new(IrNode::Count, Ty::Int, [found.clone()]);
                let is_lone =
                    Ir::all([Ir::bool(is_copy), Ir::compare(IrNode::Less, count, Ir::int(2))]);
                let sorted = Ir::choose(is_lone, found.ty, found.clone(), sorted);
                let (ability, address) = c.check(&check.name, &check.def, found.ty);
                c.program.abilities[ability as usize].reads = parts;
                c.f.emit(Op::Found { check: ability, to: next });
                let (top, to) = (c.open_frame(&scope, Some(&sorted)), c.slot_of(address));
                c.f.emit(Op::CallAbility { top, ability, to });
                c.f.place(next);
                c.f.release(reg::ARGS + ROUND_REGISTERS);
            }
            c.f.emit(Op::EndRound { to: round });
        });
        self.program.checks = written.address;
    }

    fn parts_read_by(&mut self, ir: &Ir) -> u64 {
        let locals = self.f.locals.clone();
        let written = self.function(0, self.f.pos, 0, |c| {
            (c.f.locals, c.f.lacks_context) = (locals, true);
            c.value(ir);
        });
        // `self` and `owner` are the active seat.
        written.reads | part::TURN
    }

    fn check(&mut self, name: &Name, def: &'a CheckDef, found: Ty) -> (u32, Address) {
        let ability = self.rule_ability(format!("the check `{name}`"), name.pos);
        let written = self.function(ability, name.pos, 0, |c| {
            let (mut scope, list) = (Scope::of(kind::SEAT), reg::EXTRA);
            scope.aim_at(Ir::reg(list, found));
            c.f.emit(Op::Begin);
            c.f.emit(Op::StopFollowing);
            c.f.emit(Op::HoldLayers { holds: true });
            c.steps(&def.together, &mut scope, false, None);
            c.f.emit(Op::HoldLayers { holds: false });
            let linger = |c: &mut Self, lingers| {
                def.see_each_other.then(|| c.f.emit(Op::Linger { list, lingers }))
            };
            linger(c, true);
            c.group(&def.then, &scope, false);
            linger(c, false);
        });
        (ability, written.address)
    }
}
