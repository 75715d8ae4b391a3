//! Abilities that a player uses and pays for.

use super::Compiler;
use super::ir::{Ir, Node as IrNode};
use super::operators::numeric;
use super::scope::Scope;
use crate::expr::Operator;
use crate::pack::defs::{AbilityDef, CostDef};
use crate::pack::{Name, Node};
use crate::rules::{Address, Cell, Item, Op, Part, Ty, reg};

/// The numbers of costs, which a list holds as it does those of abilities.
const ORDER: Ty = Ty::List(Item::Ability);

enum Cost<'a> {
    /// With the scope that has its `amount`.
    Named(&'a CostDef, Box<Scope>),
    /// So much of a thing's var or pool.
    Var { of: Ir, cell: Cell, amount: Ir },
}

impl<'a> Compiler<'a> {
    pub(super) fn manual(&mut self, index: u32, def: &'a AbilityDef) {
        let pos = self.program.abilities[index as usize].pos;
        let payment = (def.cost.len() > 1).then(|| self.payment(index, def));
        self.program.abilities[index as usize].payment =
            payment.map(|address| (def.cost.len() as u32, address));
        let test = self.function(index, pos, 0, |c| {
            c.require_usable(index, def);
            if payment.is_some() {
                c.require_way_to_pay(index);
            }
            c.give(&Ir::bool(true));
        });
        let used = self.function(index, pos, 1, |c| {
            let (scope, costs) = c.require_usable(index, def);
            c.f.name(reg::ARGS, Ty::ENTITY);
            match payment {
                Some(address) => c.pay_all(index, address, &scope),
                None => costs.iter().for_each(|cost| c.pay(cost)),
            }
            c.f.release(reg::ARGS + 1);
            if def.limit.is_some() {
                c.f.emit(Op::CountUse { ability: index });
            }
            c.spend(
                index,
                &AbilityDef { chance: def.chance.clone(), ..AbilityDef::default() },
                &scope,
            );
            c.hook(index, &scope);
            c.enqueue(vec![(String::new(), Ty::Nothing); reg::ARGS.into()], false);
            c.resolve(index, def, scope, Some(Ir::reg(reg::ARGS, Ty::ENTITY)));
        });
        let parts = &mut self.program.abilities[index as usize].parts;
        (parts[Part::Test as usize], parts[Part::Use as usize]) = (test.address, used.address);
        self.aims(index, def, None, true);
    }

    /// Returns 0 unless its conditions hold, it is within its limit and all its costs can be paid.
    fn require_usable(&mut self, index: u32, def: &'a AbilityDef) -> (Scope, Vec<Cost<'a>>) {
        let scope = self.ability_scope(index);
        let scope = Scope { triggerer: Some(scope.source.clone()), ..scope };
        let (own, fails, passes) =
            (scope.with_it(scope.source.clone()), self.f.label(), self.f.label());
        self.skip_fallen_seat(&scope.owner, fails);
        let conditions = self.conditions(&def.trigger_conditions, &own);
        self.jump_if(&conditions, false, fails);
        if def.limit.is_some() {
            self.f.emit(Op::JumpIfSpent { ability: index, to: fails });
        }
        let costs: Vec<Cost> =
            def.cost.iter().filter_map(|(key, amount)| self.cost(key, amount, &own)).collect();
        for cost in &costs {
            let test = self.is_payable(cost);
            self.jump_if(&test, false, fails);
        }
        self.f.emit(Op::Jump { to: passes });
        self.f.place(fails);
        self.refuse(None);
        self.f.place(passes);
        (scope, costs)
    }

    fn is_payable(&mut self, cost: &Cost<'a>) -> Ir {
        let test = match cost {
            Cost::Named(def, scope) => {
                def.test.as_ref().map_or(Ir::bool(true), |node| self.condition(node, scope))
            }
            Cost::Var { of, cell, amount } => {
                let attr = self.names.attr(*cell);
                let spare = numeric(
                    Operator::Subtract,
                    Ir::new(IrNode::Get(*cell), attr.ty, [of.clone()]),
                    amount.clone(),
                );
                numeric(
                    Operator::AtLeast,
                    spare,
                    Ir::constant(attr.ty, if attr.min == i64::MIN { 0 } else { attr.min }),
                )
            }
        };
        if test.is_error() { Ir::bool(true) } else { test }
    }

    /// A function that pays several costs in the order of its argument, and gives whether it paid
    /// all. One may use up what the next needs, so each is tested again in its turn.
    fn payment(&mut self, index: u32, def: &'a AbilityDef) -> Address {
        let written = self.function(index, self.program.abilities[index as usize].pos, 1, |c| {
            let scope = c.ability_scope(index);
            let source = scope.source.clone();
            let own = Scope { triggerer: Some(source.clone()), ..scope.with_it(source) };
            let costs: Vec<Cost> =
                def.cost.iter().filter_map(|(key, amount)| c.cost(key, amount, &own)).collect();
            let short = c.f.label();
            c.f.emit(Op::BeginPayment);
            c.each_of(&Ir::reg(reg::ARGS, ORDER), false, &mut |c, next| {
                for (number, cost) in (1..).zip(&costs) {
                    let (other, mark) = (c.f.label(), c.f.top);
                    c.f.emit(Op::JumpIfIsNot { a: next, value: number, to: other });
                    c.f.emit(Op::BeginCost);
                    let test = c.is_payable(cost);
                    c.jump_if(&test, false, short);
                    c.pay(cost);
                    c.f.release(mark);
                    c.f.place(other);
                }
            });
            c.f.emit(Op::EndPayment { is_paid: true });
            c.give(&Ir::bool(true));
            c.f.place(short);
            c.f.emit(Op::EndPayment { is_paid: false });
        });
        written.address
    }

    /// Gives an order in which the costs can all be paid, or returns 0.
    fn require_way_to_pay(&mut self, ability: u32) -> Ir {
        let dst = self.f.alloc();
        self.f.emit(Op::PlanPayment { dst, ability });
        self.require(&Ir::any(Ir::reg(dst, ORDER)), None);
        Ir::reg(dst, ORDER)
    }

    /// Returns unless every cost gets paid.
    fn pay_all(&mut self, index: u32, payment: Address, scope: &Scope) {
        let order = self.require_way_to_pay(index);
        let (to, top) = (self.slot_of(payment), self.open_frame(scope, None));
        self.fresh(&order);
        self.f.emit(Op::Call { top, to });
        self.f.release(top + 1);
        self.follow();
        self.require(&Ir::reg(top, Ty::Bool), None);
    }

    fn cost(&mut self, key: &Name, amount: &Node, scope: &Scope) -> Option<Cost<'a>> {
        let (costs, layer, looking) = (&self.catalog.costs, self.layer(key.pos), scope.looking());
        if key.contains('.') {
            let (of, cells) = self.writable(key, &looking)?;
            let (cell, ty) = (cells[0], self.names.attr(cells[0]).ty);
            if !ty.is_number() {
                self.problems.error(
                    key.pos,
                    format!("a cost is paid out of a number, and this is {}", ty.describe()),
                );
                return None;
            }
            let amount = self.typed(amount, ty, &looking);
            return Some(Cost::Var { of, cell, amount: self.bind(amount) });
        }
        if costs.find(key, layer).is_none() && self.names.var(key, layer).is_some() {
            self.problems.error(
                key.pos,
                format!("say whose `{key}` pays, as in `self.{key}` or `owner.{key}`"),
            );
            return None;
        }
        let entry = costs
            .find(key, layer)
            .or_else(|| costs.find(self.meant("cost", key, costs.names(layer))?, layer))?;
        let ty = self.result_type(costs[entry].def.r#type.as_ref()).unwrap_or(Ty::Int);
        let (amount, mut inner) = (self.typed(amount, ty, &looking), scope.inside());
        inner.bind("amount", self.bind(amount));
        Some(Cost::Named(&costs[entry].def, Box::new(inner)))
    }

    fn pay(&mut self, cost: &Cost<'a>) {
        match cost {
            Cost::Named(def, scope) => drop(self.group(&def.r#do, scope, false)),
            Cost::Var { of, cell, amount } => {
                let (of, value) = (self.value(of), self.arg(amount));
                self.f.emit(Op::Write { of, cell: *cell, value, sign: -1, adds: true });
            }
        }
    }
}
