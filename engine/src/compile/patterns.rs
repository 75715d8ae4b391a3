//! A card's `pattern`, as a function that plans its next ability.

use super::Compiler;
use super::function::Label;
use super::ir::{Ir, Node as IrNode};
use super::scope::Scope;
use crate::pack::defs::{PatternDef, PatternRow};
use crate::pack::{At, Node};
use crate::rules::{Address, Cell, Math, Op, Reg, Ty, kind};

/// The registers of the function, and where it goes once it has picked.
struct Planner {
    scope: Scope,
    last: Ir,
    streak: Ir,
    pick: Reg,
    done: Label,
}

impl<'a> Compiler<'a> {
    pub(super) fn pattern(&mut self, card: usize, pattern: &'a At<PatternDef>) -> Address {
        if !pattern.cycle.is_empty() && !pattern.table.is_empty() {
            self.problems.error(pattern.pos, "a pattern has a `cycle` or a `table`, not both");
        }
        let planned = self.schema.planned;
        let written = self.function(0, pattern.pos, 0, |c| {
            let scope = Scope { card: Some(card), ..Scope::of(kind::ANY_TYPE) };
            let read = |offset: Cell, ty| {
                Ir::new(IrNode::Get(planned + offset), ty, [scope.source.clone()])
            };
            let (last, count, streak) =
                (c.bind(read(0, Ty::Ability)), c.bind(read(1, Ty::Int)), read(2, Ty::Int));
            let planner = Planner {
                last,
                streak,
                pick: c.fresh(&Ir::NOTHING),
                done: c.f.label(),
                scope: scope.with_it(scope.source.clone()),
            };
            c.pick_by_place(&pattern.opening, &count, &planner);
            if !pattern.cycle.is_empty() {
                let past =
                    Ir::math(Math::Subtract, Ty::Int, count, Ir::int(pattern.opening.len() as i64));
                let place = c.bind(Ir::math(
                    Math::Remainder,
                    Ty::Int,
                    past,
                    Ir::int(pattern.cycle.len() as i64),
                ));
                c.pick_by_place(&pattern.cycle, &place, &planner);
            }
            c.pick_from_table(&pattern.table, &planner);
            c.f.place(planner.done);
            c.f.emit(Op::Commit { pick: planner.pick });
            c.give(&Ir::reg(planner.pick, Ty::Ability));
        });
        written.address
    }

    fn pick_by_place(&mut self, entries: &[Node], place: &Ir, planner: &Planner) {
        for (at, node) in (0..).zip(entries) {
            let (ability, next) = (self.typed(node, Ty::Ability, &planner.scope), self.f.label());
            self.jump_if(&Ir::compare(IrNode::Equal, place.clone(), Ir::int(at)), false, next);
            self.put(&ability, planner.pick);
            self.f.emit(Op::Jump { to: planner.done });
            self.f.place(next);
        }
    }

    /// Rolls among the rows that may follow the last pick, with a roll of its own for each such pick.
    fn pick_from_table(&mut self, table: &[At<PatternRow>], planner: &Planner) {
        let mut rows = Vec::new();
        for row in table {
            let Some(node) = &row.ability else {
                return self.problems.error(row.pos, "this row needs an `ability`");
            };
            let (ability, weight) = (
                self.typed(node, Ty::Ability, &planner.scope),
                self.weight(row.weight.as_ref(), &planner.scope),
            );
            let test = row
                .r#if
                .as_ref()
                .map_or(Ir::bool(true), |node| self.condition(node, &planner.scope));
            let after: Vec<i64> = row
                .after
                .iter()
                .filter_map(|node| node.name())
                .filter_map(|name| self.named_ability(&name, planner.scope.card))
                .map(i64::from)
                .collect();
            rows.push((ability, weight, test, after, row.max_in_a_row));
        }
        let mut lasts: Vec<Option<i64>> =
            rows.iter().flat_map(|row| &row.3).map(|&last| Some(last)).collect();
        lasts.sort_unstable();
        lasts.dedup();
        for last in lasts.into_iter().chain([None]).filter(|_| !rows.is_empty()) {
            let (known, next) = (
                last.map_or(planner.last.clone(), |last| Ir::constant(Ty::Ability, last)),
                self.f.label(),
            );
            self.jump_if(
                &Ir::compare(IrNode::Equal, planner.last.clone(), known.clone()),
                false,
                next,
            );
            let open: Vec<_> = rows
                .iter()
                .filter(|row| row.3.is_empty() || last.is_some_and(|last| row.3.contains(&last)))
                .collect();
            let weights = open.iter().map(|(ability, weight, test, _, most)| {
                let is_again = Ir::compare(IrNode::Equal, known.clone(), ability.clone());
                let is_spent = most.map_or(Ir::bool(false), |most| {
                    Ir::all([
                        is_again,
                        Ir::compare(IrNode::Less, planner.streak.clone(), Ir::int(most)).not(),
                    ])
                });
                Ir::choose(
                    Ir::all([test.clone(), is_spent.not()]),
                    weight.ty,
                    weight.clone(),
                    Ir::int(0),
                )
            });
            self.weighted(weights.collect(), &mut |c, row| c.put(&open[row].0, planner.pick));
            self.f.emit(Op::Jump { to: planner.done });
            self.f.place(next);
        }
    }
}
