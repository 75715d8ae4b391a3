//! Random abilities.

use onplay_engine::builtins::BuiltinFilter;

use super::builtins;
use super::expressions::Scope;
use super::parts::Part;
use super::steps::quoted;
use super::world::{Event, Sort, TRIGGER};
use super::writer::Writer;

/// Where an ability is written, which limits what it may be.
#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Card,
    /// A seat, or a status that no `Ongoing` ability gives.
    Other,
    /// What an `Ongoing` ability may give, and so cannot be `Ongoing` itself.
    Lent,
}

impl Writer<'_> {
    pub fn ability(&mut self, holder: Holder, mut scope: Scope) -> String {
        let mut keys = Vec::new();
        let mut conditions = Vec::new();
        let mut is_aimed = false;
        match self.below(12) {
            0..=2 if holder == Holder::Card => {
                let resolves = self.has_priority() && self.one_in(2);
                keys.push(format!("trigger: {}", if resolves { "OnResolve" } else { "OnPlay" }));
                is_aimed = self.one_in(2);
            }
            3..=5 if holder != Holder::Lent => {
                keys.push(format!("trigger: Ongoing, priority: {}", self.below(2)));
                (scope.is_ongoing, scope.may_roll) = (true, false);
            }
            6 if self.world.has_manual_trigger => {
                let cost = self.choices.pick(&["mana: 1", "self.n: 1", "mana: 1, owner.n: 1"]);
                keys.push(format!("trigger: Activate, cost: {{{cost}}}, limit: {{per_turn: 2}}"));
                keys.extend(self.uses(Part::Responses, 2).then(|| "timing: stacked".to_owned()));
                is_aimed = self.one_in(2);
            }
            7 | 8 => {
                keys.push(format!("trigger: {}", self.choices.pick(self.world.triggers)));
                scope.things.push(("triggerer".into(), Sort::Any));
                is_aimed = self.listener_keys(true, &mut keys) && self.one_in(2);
            }
            _ => {
                let event = if self.one_in(16) { &TRIGGER } else { self.event() };
                scope.is_proposed = event.name == "Trigger" || event.takes_before && self.one_in(3);
                let when = if scope.is_proposed { "before" } else { "after" };
                keys.push(format!(
                    "trigger: {{{when}: {}}}, priority: {}",
                    event.name,
                    self.below(2)
                ));
                self.listener_keys(!scope.is_proposed, &mut keys);
                conditions.extend(self.hear(event, &mut scope));
            }
        }
        if self.one_in(3) {
            let zones = ["all", "[discard]", "[hand]", "[hand, deck]", "[board, discard]"];
            keys.push(format!("active_in: {}", self.choices.pick(&zones)));
        }
        if self.one_in(4) {
            let place = self.below(conditions.len() + 1);
            conditions.insert(place, quoted(self.condition(&scope)));
        }
        keys.push(format!("trigger_conditions: [{}]", conditions.join(", ")));
        keys.push(self.body(is_aimed, &scope));
        format!("{{{}}}", keys.join(", "))
    }

    /// True if it goes on the stack.
    fn listener_keys(&mut self, may_stack: bool, keys: &mut Vec<String>) -> bool {
        let is_stacked = may_stack && self.uses(Part::Responses, 2);
        if is_stacked {
            keys.push("timing: stacked".to_owned());
        } else if self.one_in(3) {
            keys.push("timing: immediate".to_owned());
        }
        keys.extend(self.one_in(10).then(|| "chance: 60%".to_owned()));
        // Most are limited, or most games would be endless loops.
        if !self.one_in(3) {
            let most = self.choices.pick(&["per_turn: 2", "per_turn: 1", "per_game: 3"]);
            let switches = [", by: seat", ", resets: on_leaving", ""];
            let switch = if self.has(Part::Switches) { self.choices.pick(&switches) } else { "" };
            keys.push(format!("limit: {{{most}{switch}}}"));
        }
        is_stacked
    }

    /// Adds an event's fields to the scope, and may give a condition on one of them.
    fn hear(&mut self, event: &'static Event, scope: &mut Scope) -> Option<String> {
        scope.event = Some(event);
        scope.things.extend(event.things.iter().map(|field| (format!("event.{field}"), Sort::Any)));
        scope.numbers.extend(event.numbers.iter().map(|field| format!("floor(event.{field})")));
        let field = event.things.get(self.below(event.things.len().max(1)))?;
        match self.below(6) {
            1 | 2 => Some(format!("event.{field} == self")),
            3 => Some(format!("event.{field} != self")),
            4 => Some(quoted(format!("event.{field} == self or {}", self.condition(scope)))),
            _ => None,
        }
    }

    /// The keys from `target` to `chain_abilities`.
    pub fn body(&mut self, is_aimed: bool, scope: &Scope) -> String {
        let (mut keys, mut scope) = (Vec::new(), scope.clone());
        let outer = scope.clone();
        let (target, sort) = match self.below(10) {
            _ if is_aimed => ("PlayTarget".to_owned(), Sort::Fighter),
            0 | 1 => ("Self".into(), Sort::Any),
            2 if !scope.is_ongoing => {
                let choose = self.choices.pick(&["1", "2", "{min: 0, max: 2}"]);
                (format!("SelectTarget, choose: {choose}, prompt: For $self"), Sort::Fighter)
            }
            3 if !scope.is_ongoing => {
                (format!("CardSelector, among: {}", quoted(self.cards(&scope.inner()))), Sort::Card)
            }
            4 if scope.depth > 0 => ("ParentTargets".into(), Sort::Any),
            _ => {
                let takes = self.choices.pick(&[Sort::Card, Sort::Fighter, Sort::Any]);
                let (text, sort) = self.recipients(takes, &scope);
                (quoted(text), sort)
            }
        };
        keys.push(format!("target: {target}"));
        let is_narrowed = self.one_in(4);
        if is_narrowed {
            let test = self.condition(&scope.with_it(sort));
            keys.push(format!("target_conditions: [{}]", quoted(test)));
        }
        if self.one_in(5) {
            let may_roll = scope.may_roll && !is_aimed;
            let builtin =
                BuiltinFilter::ALL.iter().filter_map(|&it| builtins::filter(it, may_roll));
            let filters = Vec::from_iter(["tame", "odd_places"].into_iter().chain(builtin));
            keys.push(format!("target_filters: [{}]", self.choices.pick(&filters)));
        }
        scope.it = Some(if is_narrowed { Sort::Any } else { sort });
        scope.things.push(("target".into(), Sort::Any));
        scope.lists.push("targets".into());
        keys.push(format!("effects: {}", self.steps(&scope)));
        if outer.depth == 0 && self.one_in(6) {
            keys.push(format!("chain_abilities: [{}]", self.chain(&outer.inner())));
        }
        keys.join(", ")
    }

    fn chain(&mut self, scope: &Scope) -> String {
        let link = |writer: &mut Self| format!("{{{}}}", writer.body(false, scope));
        if scope.is_ongoing || !self.one_in(4) {
            return link(self);
        }
        format!("{{target: ChoiceSelector, chain_abilities: [{}, {}]}}", link(self), link(self))
    }
}
