//! Steps that run later, with the names that they have now.

use super::Checker;
use super::abilities::GIVER;
use super::scope::{EventScope, Scope};
use super::steps::mentions;
use super::triggers::Moment;
use crate::builtins::Control;
use crate::pack::defs::RawTrigger;
use crate::pack::{At, Node, Short, decode};
use crate::tree::{Binding, Deferred, Expr, Later};
use crate::types::Item;

type Kept = Vec<(String, Binding)>;

impl<'a> Checker<'a> {
    fn keep(&mut self, kept: &mut Kept, name: &str, value: &Expr) -> Expr {
        let (binding, named) = self.binding(value.clone());
        self.body.vars[binding.var].was_given_seat = false;
        kept.push((name.to_owned(), binding));
        named
    }

    /// What the steps will see, but for the event and the triggerer.
    fn kept_scope(&mut self, kept: &mut Kept, outer: &Scope<'a>, steps: &Node) -> Scope<'a> {
        let scripts_read_giver = self.catalog.features.scripts_read_giver;
        let mut keep = |name: &str, value: &Expr| self.keep(kept, name, value);
        let mut scope = Scope {
            giver: None,
            names: None,
            source: keep("self", &outer.source),
            owner: keep("owner", &outer.owner),
            recipients: keep("recipients", &outer.recipients),
            it: outer.it.as_ref().map(|value| keep("it", value)),
            target: outer.target.as_ref().map(|value| keep("target", value)),
            targets: outer.targets.as_ref().map(|value| keep("targets", value)),
            stacks: outer.stacks.as_ref().map(|value| keep("stacks", value)),
            parent_targets: outer
                .parent_targets
                .as_ref()
                .map(|value| keep("parent_targets", value)),
            triggerer: None,
            event: None,
            card: outer.card,
            allowed: outer.allowed,
        };
        scope.allowed.is_deferred = true;
        let is_used = |name: &str| mentions(steps, name) || scripts_read_giver && name == GIVER;
        for (name, value) in outer.names().filter(|(name, _)| is_used(name)) {
            if scope.get(name).is_none() {
                scope.bind(name.to_owned(), keep(name, value));
            }
        }
        if self.facts_of(&outer.owner).is_some_and(|facts| facts.is_changing) {
            self.mark_as_changing(&scope.owner);
        }
        scope
    }

    /// Steps that run later do nothing to the cards that the steps after them see.
    fn apart<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let redefines = self.body.redefines;
        let checked = check(self);
        self.body.redefines = redefines;
        checked
    }

    pub(super) fn deferred(&mut self, node: &'a Node, outer: &Scope<'a>) -> Deferred {
        let mut kept = Kept::new();
        let mut scope = self.kept_scope(&mut kept, outer, node);
        scope.triggerer =
            outer.triggerer.as_ref().map(|value| self.keep(&mut kept, "triggerer", value));
        scope.event = outer.event.as_ref().and_then(|event| {
            let fields = event.fields.iter().map(|field| self.keep(&mut kept, "event", field));
            EventScope::happened(event.event, fields.collect())
        });
        Deferred { pos: node.pos, kept, steps: self.apart(|c| c.block(node.items(), &scope)) }
    }

    pub(super) fn later(&mut self, node: &'a Node, outer: &Scope<'a>) -> Option<Later> {
        let keys = self.control_keys(Control::Later, node);
        let (Some(trigger), Some(effects)) = (keys.get("trigger"), keys.get("effects")) else {
            return self.fail(node.pos, "`later` needs a `trigger` and `effects`");
        };
        let written: At<Short<RawTrigger>> = decode(trigger, self.problems);
        let Moment::Event(heard) = self.moment(Some(&written))? else {
            let message = "`later` takes a trigger that follows an event, such as `EndOfTurn`";
            return self.fail(trigger.pos, message);
        };
        let mut kept = Kept::new();
        let mut scope = self.kept_scope(&mut kept, outer, node);
        scope.allowed.is_open = false;
        let is_history = |kept: &Binding| matches!(kept.value.ty.item(), Some(Item::Happened(_)));
        if let Some((name, _)) = kept.iter().find(|(_, kept)| is_history(kept)) {
            let message =
                format!("`later` cannot keep `{name}`, since this turn's events are forgotten");
            self.problems.error(node.pos, message);
        }
        let conditions = keys.get("trigger_conditions").map_or(&[][..], Node::items);
        Some(self.apart(|c| {
            let listening = c.listen(heard, conditions, &mut scope);
            let steps = c.block(effects.items(), &scope);
            Later { listening, deferred: Deferred { pos: node.pos, kept, steps } }
        }))
    }
}
