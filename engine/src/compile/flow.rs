//! The set-up, the turn and the checks.

use super::Compiler;
use super::function::Entry;
use super::ir::{Ir, Node as IrNode};
use super::scope::Scope;
use crate::pack::defs::{CheckDef, PhaseDef};
use crate::pack::{At, Name};
use crate::rules::{Address, Listing, Op, Stage, Ty, kind, part, reg};

impl<'a> Compiler<'a> {
    fn rule_scope() -> Scope {
        let scope = Scope::of(kind::SEAT);
        scope.with_it(scope.source.clone())
    }

    fn drain(&mut self) {
        let top = self.f.alloc();
        self.f.emit(Op::Drain { top, all: 0, past: 0 });
        self.f.release(top);
    }

    pub(super) fn flow(&mut self) {
        let catalog = self.catalog;
        if catalog.turn.is_empty() && !self.problems.is_lost("turn") {
            self.problems.error(
                catalog.game.pos,
                "this game has no `turn`; write one, or take a rule set with `extends: tcg`",
            );
        }
        let listed: Vec<Vec<u16>> = catalog
            .turn
            .iter()
            .map(|stage| stage.actions.iter().filter_map(|name| self.find_action(name)).collect())
            .collect();
        let unlisted: Vec<u16> = (0..self.program.actions.len() as u16)
            .filter(|action| !listed.iter().any(|stage| stage.contains(action)))
            .collect();
        let (setup, turn) = (
            self.rule_ability("the set-up".into(), catalog.game.pos),
            self.rule_ability("the turn".into(), catalog.game.pos),
        );
        let written = self.function(setup, catalog.game.pos, 0, |c| {
            c.group(&catalog.setup, &Self::rule_scope(), false);
            c.f.release(reg::ARGS);
            c.drain();
            c.f.ability = turn;
            c.f.emit(Op::BeginTurn);
            let again = c.f.here();
            for (stage, own) in catalog.turn.iter().zip(&listed) {
                c.stage(stage, own.iter().chain(&unlisted).copied().collect());
            }
            c.f.emit(Op::EndTurn);
            c.drain();
            c.f.emit(Op::PassTurn { to: again });
        });
        self.program.setup = written.address;
    }

    fn stage(&mut self, stage: &'a At<PhaseDef>, actions: Vec<u16>) {
        let (scope, done) = (Self::rule_scope(), self.f.label());
        self.f.pos = stage.pos;
        let test = stage.r#if.as_ref().map_or(Ir::bool(true), |node| self.condition(node, &scope));
        let is_skipped = test.value() == Some(0);
        self.jump_if(&test, false, done);
        self.group(&stage.r#do, &scope, false);
        self.f.release(reg::ARGS);
        self.drain();
        if !stage.actions.is_empty() && !is_skipped {
            let index = self.program.stages.len();
            let id = stage.id.as_ref().map_or((index + 1).to_string(), |id| id.value.clone());
            if let Some(id) =
                stage.id.as_ref().filter(|_| self.program.stages.iter().any(|known| known.id == id))
            {
                self.problems.error(id.pos, format!("two stages have the id `{id}`"));
            }
            self.program.stages.push(Stage { id, options: 0, actions: actions.clone() });
            self.f.entry(Entry::Stage(index));
            self.f.emit(Op::BeginOptions { to: done });
            self.skip_fallen_seat(&scope.source, done);
            actions.into_iter().for_each(|action| self.offer(action));
            self.f.emit(Op::Decide { stage: index as u16, to: done });
        }
        self.f.place(done);
    }

    pub(super) fn checks(&mut self) {
        let written = self.function(0, self.catalog.game.pos, 0, |c| {
            for (_, check) in c.catalog.checks.visible() {
                let Some(node) = &check.def.each else {
                    c.problems.error(check.name.pos, "a check needs `each`, what it looks for");
                    continue;
                };
                let (scope, next) = (Self::rule_scope(), c.f.label());
                let found = c.typed(node, Ty::ENTITIES, &scope.looking());
                let found = c.without_fallen_seats(found);
                let parts = c.parts_read_by(&found);
                (c.f.pos, c.program.checked_parts) =
                    (check.name.pos, c.program.checked_parts | parts);
                c.f.emit(Op::JumpIfChecked { parts, to: next });
                let is_copy = matches!(found.node, IrNode::Where(_));
                let found = Ir::reg(c.fresh(&found), found.ty);
                c.jump_if(&Ir::any(found.clone()), false, next);
                let sorted =
                    Ir::new(IrNode::List(Listing::InOrder), found.ty, [found.clone(), Ir::NOTHING]);
                let count = Ir::new(IrNode::Count, Ty::Int, [found.clone()]);
                let is_lone =
                    Ir::all([Ir::bool(is_copy), Ir::compare(IrNode::Less, count, Ir::int(2))]);
                let sorted = Ir::choose(is_lone, found.ty, found.clone(), sorted);
                let (ability, address) = c.check(&check.name, &check.def, found.ty);
                let (top, to) = (c.open_frame(&scope, Some(&sorted)), c.slot_of(address));
                c.f.emit(Op::CallAbility { top, ability, to });
                c.f.place(next);
                c.f.release(reg::ARGS);
            }
        });
        self.program.checks = written.address;
    }

    fn parts_read_by(&mut self, ir: &Ir) -> u64 {
        let locals = self.f.locals.clone();
        let written = self.function(0, self.f.pos, 0, |c| {
            (c.f.locals, c.f.lacks_context) = (locals, true);
            c.value(ir);
        });
        if written.reads == 0 { part::ALWAYS } else { written.reads }
    }

    fn check(&mut self, name: &Name, def: &'a CheckDef, found: Ty) -> (u32, Address) {
        let ability = self.rule_ability(format!("the check `{name}`"), name.pos);
        let written = self.function(ability, name.pos, 0, |c| {
            let (mut scope, list) = (Scope::of(kind::SEAT), reg::EXTRA);
            scope.aim_at(Ir::reg(list, found));
            c.f.keeps_ghosts = true;
            c.f.emit(Op::Begin);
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
