//! The set-up and the turn.

use super::Compiler;
use super::function::Entry;
use super::ir::Ir;
use super::scope::Scope;
use crate::pack::At;
use crate::pack::defs::PhaseDef;
use crate::rules::{Op, Stage, kind, reg};

impl<'a> Compiler<'a> {
    pub(super) fn rule_scope() -> Scope {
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
}
