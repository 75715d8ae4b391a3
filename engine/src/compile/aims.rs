//! The functions that say what an ability may be aimed at with an action.

use std::rc::Rc;

use super::Compiler;
use super::ir::{Ir, Node};
use super::scope::{EventScope, Scope};
use super::triggers::Heard;
use crate::pack::defs::{AbilityDef, Asks};
use crate::rules::{Part, Rehearsed, Ty, Verdict};
use crate::run::NO_AIM;

impl<'a> Compiler<'a> {
    /// If its target is picked with the action: the function that lists what that may be.
    pub(super) fn aims(
        &mut self,
        index: u32,
        def: &'a AbilityDef,
        event: Option<Rc<EventScope>>,
        is_own_triggerer: bool,
    ) {
        let Some((Asks::WithAction, target)) = self.asking_target(def) else { return };
        let written = self.function(index, self.program.abilities[index as usize].pos, 0, |c| {
            let scope = c.ability_scope(index).looking();
            let triggerer = Some(if is_own_triggerer { scope.source.clone() } else { Ir::ERROR });
            let scope = Scope { event, triggerer: triggerer.clone(), ..scope };
            let test =
                c.conditions(&def.trigger_conditions, &Scope { it: triggerer, ..scope.clone() });
            let candidates = c.candidates(def, Some(target), &scope);
            if candidates.is_error() && c.problems.error_count() == 0 {
                let message = "this target is picked ahead of its event, so none is found; only `target_conditions` can read `event`";
                c.problems.warn(def.among.as_ref().map_or(c.f.pos, |node| node.pos), message);
            }
            if let (Node::Pile(zone), Some(true)) = (candidates.node, test.verdict()) {
                let is_opponents =
                    candidates.args[0].node == Node::Read(crate::rules::Read::Opponent);
                let seat =
                    if is_opponents { &candidates.args[0].args[0] } else { &candidates.args[0] };
                c.program.abilities[index as usize].aim_pile = (*seat == scope.owner
                    && candidates.args[0].ty == Ty::SEAT)
                    .then(|| c.schema.pile_at(zone, is_opponents));
            }
            c.give(&Ir::choose(
                test,
                candidates.ty,
                candidates,
                Ir::constant(Ty::ENTITIES, NO_AIM),
            ));
        });
        self.program.abilities[index as usize].parts[Part::Aims as usize] = written.address;
    }

    /// An ability's scope ahead of its event, of which nothing is known yet.
    fn scope_ahead(&mut self, index: u32, heard: Heard) -> Scope {
        let fields = &self.schema.events[heard.event as usize].fields;
        let scope = self.ability_scope(index).looking();
        let is_own_triggerer = heard.def.is_some_and(|def| def.triggerer.is_none());
        let event =
            EventScope { event: heard.event, fields: vec![Ir::ERROR; fields.len()], cancel: None };
        let triggerer = Some(if is_own_triggerer { scope.source.clone() } else { Ir::ERROR });
        Scope { event: Some(Rc::new(event)), triggerer, ..scope }
    }

    /// Those of its `target_conditions` that read the event, and so cannot be tested ahead of it.
    fn late_conditions(
        &mut self,
        index: u32,
        def: &'a AbilityDef,
        heard: Heard,
    ) -> Vec<&'a crate::pack::Node> {
        let (mut late, pos) = (Vec::new(), self.f.pos);
        self.function(index, pos, 0, |c| {
            let it = Ir::new(Node::Local(c.f.new_local()), Ty::ENTITY, []);
            let scope =
                Scope { target: Some(it.clone()), ..c.scope_ahead(index, heard).with_it(it) };
            late.extend(def.target_conditions.iter().filter(|node| {
                c.attempt(|c| c.condition(node, &scope)).is_some_and(|test| test.is_error())
            }));
            c.f.lacks_context = true;
        });
        late
    }

    /// Whether its target is picked with the action, and it has conditions that wait for the event.
    pub(super) fn needs_rehearsal(
        &mut self,
        index: u32,
        def: &'a AbilityDef,
        heard: Heard,
    ) -> bool {
        matches!(self.asking_target(def), Some((Asks::WithAction, _)))
            && (!def.trigger_conditions.is_empty()
                || !def.target_conditions.is_empty()
                    && !self.late_conditions(index, def, heard).is_empty())
    }

    /// `aim` is the event's field that holds the target, and `about` one that must be `self`.
    pub(super) fn rehearsed(
        &mut self,
        index: u32,
        def: &'a AbilityDef,
        heard: Heard<'a>,
        aim: usize,
        about: Option<u8>,
    ) {
        let Some((_, target)) = self.asking_target(def) else { return };
        let (pos, event) =
            (self.program.abilities[index as usize].pos, &self.schema.events[heard.event as usize]);
        let late = self.late_conditions(index, def, heard);
        let candidates = self.function(index, pos, 0, |c| {
            let mut scope = c.scope_ahead(index, heard);
            // As for `aims`, the field that names the card itself is known.
            if let (Some(about), Some(event)) = (about, scope.event.as_mut()) {
                Rc::make_mut(event).fields[about as usize] = scope.source.clone();
            }
            let candidates = c.candidates(def, Some(target), &scope);
            c.give(&candidates);
        });
        let verdict = self.function(index, pos, event.fields.len() + 1, |c| {
            let mut scope = c.ability_scope(index).looking();
            c.listen(heard, &def.trigger_conditions, &mut scope, false);
            let it = scope.event.as_ref().map_or(Ir::ERROR, |event| event.fields[aim].clone());
            let scope = Scope { target: Some(it.clone()), ..scope.with_it(it) };
            let tests: Vec<Ir> = late.iter().map(|node| c.condition(node, &scope)).collect();
            let [fires, unfit] = [Verdict::Fires, Verdict::Unfit].map(|at| Ir::int(at as i64));
            c.give(&Ir::choose(Ir::all(tests), Ty::Int, fires, unfit));
        });
        let named = event.named.iter().fold(0, |bits, field| bits | 1 << field);
        let ability = &mut self.program.abilities[index as usize];
        ability.aim_pile = None;
        ability.rehearsed =
            Some(Rehearsed { candidates: candidates.address, verdict: verdict.address, named });
    }
}
