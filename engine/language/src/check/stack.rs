//! Abilities that wait on the stack.

use super::Checker;
use super::scope::Scope;
use crate::builtins::Redefines;
use crate::kinds::Kinds;
use crate::pack::Pos;
use crate::pack::defs::{AbilityDef, Asks, Timing};
use crate::tree::{Ask, Body, Expr, Resolution, Role, Step, Targeting};
use crate::types::Ty;

impl<'a> Checker<'a> {
    pub(super) fn on_stack(&mut self) -> Option<Body<Vec<Step>>> {
        let zone = self.schema.extras.stack?.0.entry()?;
        Some(self.body(|c| {
            let mut scope = c.holder_scope(Kinds::IN_GAME);
            scope.aim_at(c.input(Role::It, Ty::CARD_OR_NONE));
            scope.bind("ability", c.input(Role::Parameter(0), Ty::Ability));
            scope.bind("aim", c.input(Role::Parameter(1), Ty::ENTITY));
            c.may_redefine(Redefines::Indirectly);
            c.block(&c.catalog.zones[zone].def.on_stack, &scope)
        }))
    }

    /// An ability's own timing, or else its trigger's.
    pub(super) fn timing(&mut self, def: &AbilityDef, usual: Timing) -> Timing {
        let timing = def.timing.as_ref().map_or(usual, |timing| timing.value);
        if timing != Timing::Stacked || self.schema.extras.stack.is_some() {
            return timing;
        }
        let pos: Option<Pos> = def.timing.as_ref().map(|timing| timing.pos);
        let pos = pos.or(def.trigger.as_ref().map(|trigger| trigger.pos)).unwrap_or_default();
        let message = "`timing: stacked` needs a stack: add `modules: [priority]` to `game`, or give a zone a `stand_in`";
        self.problems.error(pos, message);
        Timing::Queued
    }

    /// For a stacked ability whose event has so many fields, and no target that an action picked:
    /// the one that it picks itself, if it takes any.
    pub(super) fn own_aim(&mut self, def: &AbilityDef, fields: usize) -> Option<Expr> {
        let asking = self.asking_target(def)?;
        (asking.when == Asks::WithAction).then(|| self.input(Role::Parameter(fields), Ty::ENTITY))
    }

    /// The question for that target.
    pub(super) fn stacking_question(
        &mut self,
        def: &'a AbilityDef,
        resolution: &Resolution,
        scope: &Scope<'a>,
    ) -> Option<Box<Ask>> {
        let Targeting::Aimed { candidates, .. } = &resolution.targeting else { return None };
        Some(self.ask_for_targets(def, candidates.clone().into_list(), scope).0.into())
    }
}
