//! When an ability runs, and the tests that it makes first.

use std::rc::Rc;

use super::Checker;
use super::raise::while_proposed;
use super::scope::{EventScope, Scope};
use crate::ids::{AbilityId, CardTypeId, EventId, TriggerId};
use crate::kinds::{Kinds, Traits};
use crate::pack::defs::{RawTrigger, Takes, Timing, TriggerDef};
use crate::pack::{At, Entry, Name, Node, Pos, Short};
use crate::schema::Identity;
use crate::tree::{Body, Expr, Listening, Var};
use crate::types::Ty;

#[derive(Debug, Clone, Copy)]
pub enum Moment<'a> {
    /// It runs only when something runs it.
    Never,
    Ongoing,
    Manual(TriggerId, &'a TriggerDef),
    Event(Heard<'a>),
}

#[derive(Debug, Clone, Copy)]
pub struct Heard<'a> {
    pub event: EventId,
    pub is_before: bool,
    /// These are none for `{after: …}` and `{before: …}`.
    pub trigger: TriggerId,
    pub def: Option<&'a TriggerDef>,
}

impl Heard<'_> {
    /// Whether its `triggerer` is the card that has the ability.
    pub fn is_own_triggerer(&self) -> bool {
        self.def.is_some_and(|def| def.triggerer.is_none())
    }
}

impl<'a> Checker<'a> {
    pub(super) fn moment(&mut self, written: Option<&At<Short<RawTrigger>>>) -> Option<Moment<'a>> {
        let Some(written) = written else { return Some(Moment::Never) };
        let name = match &written.value {
            Short::Full(raw) => {
                return self.heard(&raw.after, &raw.before, written.pos).map(Moment::Event);
            }
            Short::Name(name) => Name::new(name.clone(), written.pos),
        };
        let triggers = &self.catalog.triggers;
        let level = self.level(name.pos);
        if triggers.find(&name, level).is_none() && self.catalog.events.find(&name, level).is_some()
        {
            return self.fail(name.pos, format!("`{name}` is an event and not a trigger; write `{{after: {name}}}` or `{{before: {name}}}`"));
        }
        let entry = self.find("trigger", &name, triggers)?;
        let def = &triggers[entry].def;
        match def.builtin.as_deref().map(String::as_str) {
            Some("ongoing") => Some(Moment::Ongoing),
            Some(_) => Some(Moment::Never),
            None if def.manual => Some(Moment::Manual(TriggerId::of_entry(entry), def)),
            None => self.heard_by(TriggerId::of_entry(entry)).map(Moment::Event),
        }
    }

    /// What a named trigger listens to, if it is an event.
    pub(super) fn heard_by(&mut self, trigger: TriggerId) -> Option<Heard<'a>> {
        let Entry { name, def, .. } = &self.catalog.triggers[trigger.entry()?];
        if def.builtin.is_some() || def.manual {
            return None;
        }
        Some(Heard { trigger, def: Some(def), ..self.heard(&def.after, &def.before, name.pos)? })
    }

    fn heard(
        &mut self,
        after: &Option<Name>,
        before: &Option<Name>,
        pos: Pos,
    ) -> Option<Heard<'a>> {
        let ((Some(name), None) | (None, Some(name))) = (after, before) else {
            return self.fail(pos, "a trigger needs either `after: EVENT` or `before: EVENT`");
        };
        let event = self.find_event(name)?;
        let is_before = before.is_some();
        let (side, other_side) =
            if is_before { ("before", Takes::After) } else { ("after", Takes::Before) };
        if self.catalog.events[event.index()].def.takes == other_side {
            self.problems.error(name.pos, format!("`{name}` takes no `{side}` abilities"));
        } else {
            // The catalog tells which events are proposed by the text alone.
            debug_assert!(!is_before || self.schema.events[event].is_proposed);
        }
        Some(Heard { event, is_before, trigger: TriggerId::NONE, def: None })
    }

    /// A variable for a field of an event, or for the flag that cancels it.
    pub(super) fn event_variable(&mut self, ty: Ty, is_proposed: bool) -> (Var, Expr) {
        let (var, value) = self.variable(ty);
        self.body.vars[var].is_changing = is_proposed;
        (var, value)
    }

    /// Gives `scope` the event and the triggerer.
    pub(super) fn listen(
        &mut self,
        heard: Heard<'a>,
        conditions: &[Node],
        scope: &mut Scope<'a>,
    ) -> Listening {
        let schema = self.schema;
        let Heard { event, is_before, trigger, def } = heard;
        let field = |(_, ty): &(String, Ty)| {
            self.event_variable(if is_before { while_proposed(*ty) } else { *ty }, is_before)
        };
        let (fields, values) = schema.events[event].fields.iter().map(field).unzip();
        let (cancelled, flag) = is_before.then(|| self.event_variable(Ty::Bool, true)).unzip();
        scope.event = Some(Rc::new(EventScope { event, fields: values, cancelled: flag }));
        let own = Scope { it: None, target: None, ..scope.inside() }.looking();
        let when = def.and_then(|def| def.when.as_ref()).map(|node| self.condition(node, &own));
        let triggerer = def.map(|def| {
            let value = match &def.triggerer {
                Some(node) => self.typed(node, Ty::ENTITY, &own),
                None => scope.source.clone(),
            };
            // If it is a field, it is whatever `set_event` makes that.
            let facts = self.facts_of(&value);
            let (binding, named) = self.binding(value);
            self.body.vars[binding.var] = facts.unwrap_or(self.body.vars[binding.var]);
            scope.triggerer = Some(named);
            binding
        });
        let conditions = self.trigger_conditions(conditions, scope);
        let timing = self.usual_timing(def);
        Listening {
            event,
            is_before,
            trigger,
            timing,
            fields,
            cancelled,
            when,
            triggerer,
            conditions,
        }
    }

    /// The timing of a trigger's abilities, unless they have their own.
    pub(super) fn usual_timing(&self, trigger: Option<&TriggerDef>) -> Timing {
        trigger.and_then(|def| def.timing).or(self.catalog.game.timing).unwrap_or_default()
    }

    /// The same as [`Self::listen`] for an ability, which its card's type may hold back.
    pub(super) fn listen_as_ability(
        &mut self,
        id: AbilityId,
        heard: Heard<'a>,
        conditions: &[Node],
        scope: &mut Scope<'a>,
    ) -> Listening {
        let mut listening = self.listen(heard, conditions, scope);
        if !self.schema.abilities[id].is_of_type() {
            listening.conditions.splice(..0, self.conditions_of_types(heard.trigger, scope));
        }
        listening
    }

    fn conditions_of_types(&mut self, trigger: TriggerId, outer: &Scope<'a>) -> Vec<At<Expr>> {
        let mut found = Vec::new();
        for (entry, Entry { name, def, .. }) in
            self.catalog.card_types.iter().filter(|(_, of)| !of.def.trigger_conditions.is_empty())
        {
            let card_type = CardTypeId::of_entry(entry);
            if !outer.source.ty.kinds().intersects(Kinds::of_type(card_type)) {
                continue;
            }
            let identity = Identity { traits: Traits::of_type(card_type), ..Identity::default() };
            let is_of_it = || Expr::is(outer.source.clone(), identity, name);
            let mut scope = Scope::new(outer.source.clone(), outer.owner.clone()).looking();
            scope.bind("trigger", Expr::literal(Ty::Trigger, trigger.value()));
            for node in &def.trigger_conditions {
                let holds = self.condition(node, &scope.with_it(outer.source.clone()));
                let test = Expr::junction(true, [is_of_it().denied(), holds].into());
                if test.verdict() != Some(true) {
                    found.push(At::new(test.into_usual(), node.pos));
                }
            }
        }
        found
    }

    pub(super) fn trigger_conditions(
        &mut self,
        nodes: &[Node],
        scope: &Scope<'a>,
    ) -> Vec<At<Expr>> {
        let condition =
            |node: &Node| At::new(self.condition(node, &scope.with_triggerer_as_it()), node.pos);
        nodes.iter().map(condition).collect()
    }

    pub(super) fn untils(&mut self) -> Vec<(TriggerId, Body<Listening>)> {
        let schema = self.schema;
        let until = |trigger| {
            let heard = self.heard_by(trigger)?;
            let body = self.body(|c| {
                let mut scope = c.owned_scope(Kinds::IN_GAME);
                c.listen(heard, &[], &mut scope)
            });
            Some((trigger, body))
        };
        schema.triggers.ids().filter_map(until).collect()
    }
}
