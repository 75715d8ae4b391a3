//! Abilities that a player uses and pays for.

use super::Checker;
use super::scope::Scope;
use crate::builtins::Redefines;
use crate::ids::AbilityId;
use crate::number::Math;
use crate::pack::defs::{AbilityDef, Timing};
use crate::pack::{Name, Node};
use crate::schema::Field;
use crate::syntax::Operator;
use crate::tree::{Body, Comparison, Cost, Expr, Manual, Payment, Role};
use crate::types::Ty;

impl<'a> Checker<'a> {
    pub(super) fn manual(
        &mut self,
        id: AbilityId,
        def: &'a AbilityDef,
        usual: Timing,
    ) -> Body<Manual> {
        self.body(|c| {
            let mut scope = c.ability_scope(id);
            scope.triggerer = Some(scope.source.clone());
            let aim = c.input(Role::Parameter(0), Ty::ENTITY);
            let own = scope.with_triggerer_as_it();
            let conditions = c.conditions(&def.trigger_conditions, &own);
            let costs =
                def.cost.iter().filter_map(|(key, amount)| c.cost(key, amount, &own)).collect();
            if def.cost.len() > 1 {
                c.may_redefine(Redefines::Indirectly);
            }
            let gates = c.gates(def, &scope);
            let is_stacked = c.timing(def, usual) == Timing::Stacked;
            Manual {
                conditions,
                costs,
                is_stacked,
                gates,
                resolution: c.resolution(id, def, scope, Some(aim)),
            }
        })
    }

    fn cost(&mut self, key: &Name, amount: &Node, scope: &Scope<'a>) -> Option<Cost> {
        let costs = &self.catalog.costs;
        let level = self.level(key.pos);
        let looking = scope.clone().looking();
        if key.contains('.') {
            return self.var_cost(key, amount, &looking);
        }
        if costs.find(key, level).is_none() && self.names.var(key, level).is_some() {
            return self.fail(
                key.pos,
                format!("say whose `{key}` pays, as in `self.{key}` or `owner.{key}`"),
            );
        }
        let entry = self.find("cost", key, costs)?;
        let def = &costs[entry].def;
        let ty = self.result_type(&def.r#type).unwrap_or(Ty::Int);
        let amount = self.typed(amount, ty, &looking);
        let (amount, named) = self.binding(amount);
        let mut inner = scope.inside();
        inner.bind("amount", named);
        let test = self.optional_condition(&def.test, &inner);
        Some(Cost {
            amount,
            test,
            payment: Payment::Named { entry, steps: self.block(&def.r#do, &inner) },
        })
    }

    fn var_cost(&mut self, key: &Name, amount: &Node, scope: &Scope<'a>) -> Option<Cost> {
        let (of, _, cells) = self.writable(key, scope)?;
        let cell = *cells.first()?;
        let attr = self.names.attr(cell);
        if !attr.ty.is_number() {
            let found = attr.ty.describe();
            return self
                .fail(key.pos, format!("a cost is paid out of a number, and this is {found}"));
        }
        let amount = self.typed(amount, attr.ty, scope);
        let (amount, named) = self.binding(amount);
        let held = self.field_of(of.clone(), Field::Cell(cell), key.pos);
        let spare = Expr::of_like_numbers(Operator::Subtract, Math::Subtract, held, named);
        let least = Expr::literal(attr.ty, attr.minimum().unwrap_or(0));
        let test = Expr::compare(Comparison::AtLeast, [spare, least], false);
        Some(Cost { amount, test, payment: Payment::Var { of, cell } })
    }
}
