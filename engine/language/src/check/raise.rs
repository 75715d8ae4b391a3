//! Raising an event, and changing one that is proposed.

use std::rc::Rc;

use super::Checker;
use super::scope::{EventScope, Scope};
use crate::builtins::{Control, Redefines};
use crate::ids::EventId;
use crate::kinds::Kinds;
use crate::pack::{Name, Node, Pos, Value};
use crate::tree::*;
use crate::types::Ty;

/// The one field of `Move` and of `Trigger` that an ability may change: `to`, and `times`.
const CHANGEABLE_FIELD: usize = 2;

fn is_engines_own(event: EventId) -> bool {
    event == EventId::MOVE || event == EventId::TRIGGER
}

/// What an event's own expressions and steps see.
pub fn event_scope<'a>(event: EventId, fields: Vec<Expr>, outer: &Scope<'a>) -> Scope<'a> {
    let mut scope = Scope {
        event: EventScope::happened(event, fields),
        it: None,
        target: None,
        recipients: outer.source.clone(),
        ..outer.inside()
    };
    scope.allowed.recipients_are_targets = false;
    scope
}

impl<'a> Checker<'a> {
    pub(super) fn find_event(&mut self, name: &Name) -> Option<EventId> {
        self.find("event", name, &self.catalog.events).map(EventId::from_index)
    }

    pub(super) fn raise(
        &mut self,
        node: &'a Node,
        scope: &Scope<'a>,
        wants: bool,
    ) -> Option<(StepKind, Ty)> {
        let Some(name) = node.get("event").unwrap_or(node).name() else {
            let example = Control::Raise.facts().example;
            return self.fail(node.pos, format!("`raise` needs an `event`, as in `{example}`"));
        };
        let event = self.find_event(&name)?;
        if is_engines_own(event) {
            return self.fail(name.pos, format!("only the engine raises `{name}`"));
        }
        let def = &self.catalog.events[event.index()].def;
        let then = node.get("then").filter(|_| !def.fields.contains_key("then"));
        let errors = self.problems.error_count();
        for (key, _) in node.entries() {
            if key.value != "event" && (key.value != "then" || then.is_none()) {
                self.event_field(event, key, key.pos);
            }
        }
        let is_garbled = self.problems.error_count() > errors;
        let (fields, values) = self.raised_fields(event, (node, &name), is_garbled, scope);
        let is_proposed = self.schema.events[event].is_proposed;
        let always_gives_true = !is_proposed
            && [&def.void_when, &def.done_if, &def.result].iter().all(|key| key.is_none());
        if is_proposed {
            self.wanted.proposals.insert(event);
            self.may_redefine(Redefines::Indirectly);
        }
        let happening =
            self.happening(event, name.pos, &event_scope(event, values, scope), wants)?;
        let then = then.map(|steps| {
            let variable = |field: &Expr| {
                let (var, value) = self.variable(field.ty);
                (var, value.with_constant(field.constant()))
            };
            let (fields, values) = happening.body.content.fields.iter().map(variable).unzip();
            let scope = Scope { event: EventScope::happened(event, values), ..scope.clone() };
            Then { fields, steps: self.block(steps.items(), &scope) }
        });
        let result = happening.body.content.result.as_ref().map_or(Ty::Bool, |result| result.ty);
        let (source, owner) = (scope.source.clone(), scope.owner.clone());
        let raise = Raise { event, fields, source, owner, happening, always_gives_true, then };
        Some((StepKind::Raise(raise.into()), Gathered::of(false, [result])))
    }

    /// The fields as they are given, and as the event's definition sees them.
    fn raised_fields(
        &mut self,
        event: EventId,
        (node, name): (&Node, &Name),
        is_garbled: bool,
        scope: &Scope<'a>,
    ) -> (Vec<Argument>, Vec<Expr>) {
        let declared = &self.schema.events[event];
        let params = self.catalog.events[event.index()].def.fields.iter().zip(&declared.fields);
        let field = |((key, param), (_, declared_type)): ((&Name, _), &(String, Ty))| {
            let given = node.get(key);
            let value = match (given, self.param(param)) {
                (Some(given), (ty, _)) => self.typed(given, ty, scope),
                (None, (ty, Some(default))) => self.typed(default, ty, &scope.inside()),
                _ if is_garbled => Expr::error(),
                _ => self.error(name.pos, format!("`{name}` needs its field `{key}`")),
            };
            // A `before` ability may put anything of the field's type there.
            let (var, seen) = match declared.is_proposed {
                true => self.variable(*declared_type),
                false => self.variable_for(&value),
            };
            self.body.vars[var].was_given_seat |= value.ty.holds_only_seats_and_slots();
            (Argument { var, value, is_given: given.is_some() }, seen)
        };
        params.map(field).unzip()
    }

    pub(super) fn happening(
        &mut self,
        event: EventId,
        pos: Pos,
        scope: &Scope<'a>,
        wants: bool,
    ) -> Option<Use<Happening>> {
        let def = &self.catalog.events[event.index()].def;
        let at = (Defined::Event(event.index()), pos);
        self.shared(at, wants.then_some(Ty::Nothing), scope, |c, mut scope| {
            let void = |c: &mut Self, scope: &Scope<'a>| {
                def.void_when.as_ref().map(|node| c.condition(node, scope))
            };
            c.watched_fields(event);
            let void_when = void(c, &scope);
            let mut fields = scope.event.as_ref().map_or(Vec::new(), |event| event.fields.clone());
            let mut adjust = Vec::new();
            for (key, node) in &def.adjust {
                let Some(at) = c.event_field(event, key, key.pos) else { continue };
                let value = c.typed(node, c.schema.events[event].fields[at].1, &scope);
                let (binding, adjusted) = c.binding(value);
                adjust.push(binding);
                fields[at] = adjusted;
                scope.event = EventScope::happened(event, fields.clone());
            }
            let void_once_adjusted = if adjust.is_empty() { None } else { void(c, &scope) };
            let result = def.result.as_ref().filter(|_| wants);
            let mut after_steps = scope.clone();
            let happening = Happening {
                void_when,
                void_once_adjusted,
                adjust,
                steps: c.steps(&def.r#do, &mut after_steps, false, result).0,
                done_if: def.done_if.as_ref().map(|node| c.condition(node, &scope)),
                fields,
                result: result.map(|node| c.expression(node, None, &after_steps)),
            };
            c.may_redefine(Redefines::Indirectly);
            happening
        })
    }

    /// Those of its `void_if_moved`.
    fn watched_fields(&mut self, event: EventId) -> Vec<usize> {
        let catalog = self.catalog;
        let field = |name: &Name| {
            let at = self.event_field(event, name, name.pos)?;
            if !self.schema.events[event].fields[at].1.is_entity() {
                return self.fail(name.pos, format!("`{name}` is not of the type `entity`"));
            }
            Some(at)
        };
        catalog.events[event.index()].def.void_if_moved.iter().filter_map(field).collect()
    }

    pub(super) fn proposal(&mut self, event: EventId) -> Body<Proposal> {
        let void_when = &self.catalog.events[event.index()].def.void_when;
        self.body(|c| {
            let outer = c.owned_scope(Kinds::IN_GAME);
            let declared = c.schema.events[event].fields.iter().enumerate();
            let rounded: Vec<Expr> =
                declared.map(|(at, (_, ty))| c.input(Role::EventField(at), *ty)).collect();
            let held =
                rounded.iter().map(|field| field.clone().typed(while_proposed(field.ty))).collect();
            let [void_meanwhile, void_when] = [held, rounded].map(|fields| {
                void_when
                    .as_ref()
                    .map(|node| c.condition(node, &event_scope(event, fields, &outer)))
            });
            Proposal { watched: c.watched_fields(event), void_meanwhile, void_when }
        })
    }

    /// The event that is proposed, and the flag that cancels it.
    fn proposed(
        &mut self,
        control: Control,
        pos: Pos,
        scope: &Scope,
    ) -> Option<(Rc<EventScope>, Expr)> {
        let event = scope.event.clone();
        event.and_then(|event| event.cancelled.clone().map(|flag| (event, flag))).or_else(|| {
            let name = control.name();
            self.lacks(pos, &format!("`{name}` only works in a `before` ability, such as `trigger: {{before: Damage}}`"), scope);
            None
        })
    }

    pub(super) fn cancel_event(&mut self, pos: Pos, scope: &Scope) -> Option<StepKind> {
        let (event, flag) = self.proposed(Control::CancelEvent, pos, scope)?;
        if event.event == EventId::MOVE {
            return self.fail(pos, "a `Move` cannot be cancelled, but its `to` can be changed");
        }
        Some(StepKind::CancelEvent(flag))
    }

    pub(super) fn set_event(
        &mut self,
        node: &'a Node,
        scope: &Scope<'a>,
    ) -> Option<Vec<FieldChange>> {
        let (proposed, _) = self.proposed(Control::SetEvent, node.pos, scope)?;
        let event = proposed.event;
        let entries = self.map(node, Control::SetEvent.facts().example);
        let change = |(key, value): &(Name, Node)| {
            let index = self.event_field(event, key, key.pos)?;
            if is_engines_own(event) && index != CHANGEABLE_FIELD || value.value == Value::Null {
                self.problems
                    .error(key.pos, format!("`{key}` of this event cannot be changed like this"));
            }
            let field = proposed.fields[index].clone();
            Some(FieldChange { event, index, value: self.typed(value, field.ty, scope), field })
        };
        Some(entries.iter().filter_map(change).collect())
    }
}

/// `before` abilities see a whole number as a decimal, so that it is rounded once, after them all.
pub fn while_proposed(ty: Ty) -> Ty {
    if ty == Ty::Int { Ty::Decimal } else { ty }
}
