//! Abilities that a player uses and pays for.

use onplay_language::ids::AbilityId;
use onplay_language::tree::{Body, Cost, Manual, Payment};
use onplay_language::types::{Item, Ty};

use super::Lowerer;
use super::calls::Callee;
use super::deferred::unnamed;
use super::held::Needs;
use crate::program::{self, Address, Method, Op, Reg, Sign};
use crate::routine::{Formula, Statement};

/// The numbers of costs, which a list holds as it does those of abilities.
const ORDER: Ty = Ty::List(Item::Ability);

impl<'a> Lowerer<'a, '_> {
    pub(super) fn manual(&mut self, ability: AbilityId, body: &'a Body<Manual>) {
        let frame = self.frame_of(ability).with_args(1);
        let costs = &body.content.costs;
        let payment =
            (costs.len() > 1).then(|| self.routine_of(frame, body, |l, _| l.pay_in_order(costs)));
        let test = self.routine_of(frame, body, |l, manual| {
            l.require_usable(manual);
            if payment.is_some() {
                l.require_way_to_pay();
            }
            l.out.give(Formula::bool(true));
        });
        let used = self.routine_of(frame, body, |l, manual| {
            let mark = l.out.top;
            l.require_usable(manual);
            match payment {
                Some(function) => l.pay_all(function),
                None => costs.iter().for_each(|cost| l.pay(cost)),
            }
            l.out.release(mark);
            if manual.gates.limit.is_some() {
                l.out.emit(Op::CountUse { ability });
            }
            l.pass_chance(&manual.gates);
            l.on_trigger();
            if manual.is_stacked {
                l.resolve_from_stack(&manual.resolution, Needs::aim(), None);
            } else {
                l.enqueue(unnamed(1), false);
                l.resolve(&manual.resolution);
            }
        });
        let code = &mut self.program.abilities[ability];
        code.payment =
            payment.map(|function| program::Payment { costs: costs.len() as u32, function });
        code.methods[Method::Test] = test;
        code.methods[Method::Use] = used;
    }

    /// Returns unless its conditions hold, it is within its limit and all its costs can be paid.
    fn require_usable(&mut self, manual: &'a Manual) {
        self.gate(None, |l, fails| {
            let owner = l.expr(&manual.resolution.owner);
            l.out.jump_if(l.has_lost(&owner), true, fails);
            let conditions = Formula::all([l.is_switched_on(), l.test(&manual.conditions)]);
            l.out.jump_if(conditions, false, fails);
            if manual.gates.limit.is_some() {
                l.out.emit(Op::JumpIfSpent { ability: l.out.ability, to: fails.into() });
            }
            l.fix_amounts(&manual.costs);
            for cost in &manual.costs {
                let test = l.test(&cost.test);
                l.out.jump_if(test, false, fails);
            }
        });
    }

    fn fix_amounts(&mut self, costs: &'a [Cost]) {
        for cost in costs {
            self.bind(cost.amount.var, &cost.amount.value);
        }
    }

    /// Pays several costs in the order of the routine's argument, and gives whether it paid all.
    /// One may use up what the next needs, so each is tested again in its turn.
    fn pay_in_order(&mut self, costs: &'a [Cost]) {
        // The body takes that argument for the aim, which no cost can name.
        self.out
            .routine
            .statements
            .retain(|statement| !matches!(statement, Statement::Track(it) if it.reg == Reg::ARGS));
        self.fix_amounts(costs);
        let short = self.out.label();
        self.out.emit(Op::BeginPayment);
        self.for_each(Formula::reg(Reg::ARGS, ORDER), false, |l, next| {
            for (number, cost) in (1..).zip(costs) {
                let mark = l.out.top;
                let other = l.out.label();
                l.out.jump_if(Formula::equal(next.clone(), Formula::int(number)), false, other);
                l.out.emit(Op::BeginCost);
                let test = l.test(&cost.test);
                l.out.jump_if(test, false, short);
                l.pay(cost);
                l.out.release(mark);
                l.out.place(other);
            }
        });
        self.out.emit(Op::EndPayment { is_paid: true });
        self.out.give(Formula::bool(true));
        self.out.place(short);
        self.out.emit(Op::EndPayment { is_paid: false });
    }

    /// Gives an order in which the costs can all be paid, or returns.
    fn require_way_to_pay(&mut self) -> Formula {
        let dst = self.out.reserve();
        self.out.emit(Op::PlanPayment { dst, ability: self.out.ability });
        self.require(Formula::reg(dst, ORDER).any(), None);
        Formula::reg(dst, ORDER)
    }

    /// Returns unless every cost gets paid.
    fn pay_all(&mut self, payment: Address) {
        let order = self.require_way_to_pay();
        let [source, owner] = self.own_context();
        let stacks = Formula::reg(Reg::STACKS, Ty::Int);
        let top = self.out.reserve();
        self.out.line_up([source.clone(), owner, source, stacks, Formula::NOTHING, order]);
        self.call_routine(top, Callee::Written(payment));
        self.out.release(top.plus(1));
        self.out.push(Statement::Follow);
        self.require(Formula::reg(top, Ty::Bool), None);
    }

    fn pay(&mut self, cost: &'a Cost) {
        match cost.payment {
            Payment::Named { ref steps, .. } => _ = self.steps(steps),
            Payment::Var { ref of, cell } => {
                let of = self.expr(of);
                let of = self.out.value(of);
                let value = self.out.arg(self.get(cost.amount.var));
                self.out.emit(Op::Write { of, cell, value, sign: Sign::Minus, adds: true });
            }
        }
    }
}
