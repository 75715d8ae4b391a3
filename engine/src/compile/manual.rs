//! Abilities that a player uses and pays for.

use super::Compiler;
use super::ir::{Ir, Node as IrNode};
use super::operators::numeric;
use super::scope::Scope;
use crate::expr::Operator;
use crate::pack::defs::{AbilityDef, CostDef};
use crate::pack::{Name, Node};
use crate::rules::{Cell, Op, Part, Ty, reg};

enum Cost<'a> {
    /// With the scope that has its `amount`.
    Named(&'a CostDef, Box<Scope>),
    /// So much of a thing's var or pool.
    Var { of: Ir, cell: Cell, amount: Ir },
}

impl<'a> Compiler<'a> {
    pub(super) fn manual(&mut self, index: u32, def: &'a AbilityDef) {
        let pos = self.program.abilities[index as usize].pos;
        let test = self.function(index, pos, 0, |c| {
            c.require_usable(index, def);
            c.give(&Ir::bool(true));
        });
        let used = self.function(index, pos, 1, |c| {
            let (scope, costs) = c.require_usable(index, def);
            c.f.name(reg::ARGS, Ty::ENTITY);
            costs.into_iter().for_each(|cost| c.pay(cost));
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
            self.jump_if(&if test.is_error() { Ir::bool(true) } else { test }, false, fails);
        }
        self.f.emit(Op::Jump { to: passes });
        self.f.place(fails);
        self.refuse(None);
        self.f.place(passes);
        (scope, costs)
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

    fn pay(&mut self, cost: Cost<'a>) {
        match cost {
            Cost::Named(def, scope) => drop(self.group(&def.r#do, &scope, false)),
            Cost::Var { of, cell, amount } => {
                let (of, value) = (self.value(&of), self.arg(&amount));
                self.f.emit(Op::Write { of, cell, value, sign: -1, adds: true });
            }
        }
    }
}
