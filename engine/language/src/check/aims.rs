//! What an ability may be aimed at with an action, which is worked out ahead of its event.

use super::Checker;
use super::inference::field_that_is_self;
use super::scope::{EventScope, Scope};
use super::targets::Asking;
use super::triggers::Heard;
use crate::ids::AbilityId;
use crate::pack::Node;
use crate::pack::defs::{AbilityDef, Asks};
use crate::tree::{Aiming, Aims, Body, Expr, Listener, Rehearsal, Role};
use crate::types::Ty;

/// An ability whose target is picked with the action.
#[derive(Clone, Copy)]
struct Aimed<'a> {
    id: AbilityId,
    def: &'a AbilityDef,
    target: Asking<'a>,
    heard: Option<Heard<'a>>,
    /// The field of its event that must be `self`, and so is known ahead.
    own_field: Option<usize>,
}

impl<'a> Checker<'a> {
    fn aimed(&mut self, id: AbilityId, def: &'a AbilityDef) -> Option<Aimed<'a>> {
        let target = self.asking_target(def).filter(|target| target.when == Asks::WithAction)?;
        Some(Aimed { id, def, target, heard: None, own_field: None })
    }

    pub(super) fn manual_aiming(&mut self, id: AbilityId, def: &'a AbilityDef) -> Option<Aiming> {
        let aimed = self.aimed(id, def)?;
        Some(Aiming { aims: self.aims(aimed), rehearsal: None })
    }

    /// `aim` is the field of the event that holds the target.
    pub(super) fn listener_aiming(
        &mut self,
        id: AbilityId,
        def: &'a AbilityDef,
        heard: Heard<'a>,
        aim: usize,
        listener: &Body<Listener>,
    ) -> Option<Aiming> {
        let mut aimed = Aimed { heard: Some(heard), ..self.aimed(id, def)? };
        let late = self.late_conditions(aimed);
        // An earlier `before` ability may change whom the event names.
        let source =
            listener.inputs.iter().find(|input| input.role == Role::Source && !heard.is_before);
        aimed.own_field =
            source.and_then(|source| field_that_is_self(&listener.content.listening, source.var));
        let aims = self.aims(aimed);
        let is_rehearsed = !listener.content.listening.conditions.is_empty() || !late.is_empty();
        let rehearsal = is_rehearsed.then(|| Rehearsal {
            candidates: self.body(|c| {
                let scope = c.scope_ahead(aimed);
                c.candidates(def, Some(aimed.target), &scope)
            }),
            verdict: self.body(|c| {
                let mut scope = c.ability_scope(id).looking();
                let listening = c.listen_as_ability(id, heard, &def.trigger_conditions, &mut scope);
                let it = scope
                    .event
                    .as_ref()
                    .map_or_else(Expr::error, |event| event.fields[aim].clone());
                let scope = scope.with_candidate(it);
                (listening, Expr::all(late.iter().map(|node| c.condition(node, &scope))))
            }),
        });
        Some(Aiming { aims, rehearsal: rehearsal.map(Box::new) })
    }

    fn aims(&mut self, aimed: Aimed<'a>) -> Body<Aims> {
        let def = aimed.def;
        self.body(|c| {
            let scope = c.scope_ahead(aimed);
            let test = c.conditions(&def.trigger_conditions, &scope.with_triggerer_as_it());
            let candidates = c.candidates(def, Some(aimed.target), &scope);
            if candidates.is_error() && c.problems.error_count() == 0 {
                let message = "this target is picked ahead of its event, so none is found; only `target_conditions` can read `event`";
                let pos = def.among.as_ref().map_or(c.schema.abilities[aimed.id].pos, |node| node.pos);
                c.problems.warn(pos, message);
            }
            Aims { test, candidates }
        })
    }

    /// An ability's scope ahead of its event, of which next to nothing is known yet.
    fn scope_ahead(&mut self, aimed: Aimed) -> Scope<'a> {
        let mut scope = self.ability_scope(aimed.id).looking();
        let is_own_triggerer = aimed.heard.is_none_or(|heard| heard.is_own_triggerer());
        scope.triggerer =
            Some(if is_own_triggerer { scope.source.clone() } else { Expr::missing("triggerer") });
        scope.event = aimed.heard.and_then(|heard| {
            let field = |(at, (name, _)): (usize, &(String, Ty))| match aimed.own_field == Some(at)
            {
                true => scope.source.clone().typed(Ty::ENTITY),
                false => Expr::missing(&["event.", name].concat()),
            };
            let fields = self.schema.events[heard.event].fields.iter().enumerate();
            EventScope::happened(heard.event, fields.map(field).collect())
        });
        scope
    }

    /// Those of its `target_conditions` that read the event, and so cannot be tested ahead of it.
    fn late_conditions(&mut self, aimed: Aimed<'a>) -> Vec<&'a Node> {
        if aimed.def.target_conditions.is_empty() {
            return Vec::new();
        }
        let late = self.body(|c| {
            let scope = c.scope_ahead(aimed).with_candidate(c.variable(Ty::ENTITY).1);
            let is_late = |node: &&Node| {
                c.attempt(|c| c.condition(node, &scope)).is_some_and(|test| test.is_error())
            };
            aimed.def.target_conditions.iter().filter(is_late).collect()
        });
        late.content
    }
}
