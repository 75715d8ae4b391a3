//! A step's frame: `times`, `to`, `if`, `chance`, `else` and `as`.

use super::Checker;
use super::scope::Scope;
use crate::builtins::Control;
use crate::ids::EffectId;
use crate::kinds::Kinds;
use crate::number;
use crate::pack::{self, Name, Node, Value};
use crate::syntax;
use crate::tree::{Defined, Expr, Gathered, Recipient, Recipients, Step, StepKind};
use crate::types::{Item, Ty};

/// What a step's name means.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Verb {
    Control(Control),
    Effect(EffectId),
}

/// Whether a word occurs anywhere in a node.
pub fn mentions(node: &Node, word: &str) -> bool {
    let has = |text: &str| {
        text.contains(word) && text.split(|c| !crate::syntax::is_word(c)).any(|part| part == word)
    };
    match &node.value {
        Value::Text(text) => has(text),
        Value::List(items) => items.iter().any(|item| mentions(item, word)),
        Value::Map(entries) => entries.iter().any(|(key, value)| has(key) || mentions(value, word)),
        _ => false,
    }
}

impl<'a> Checker<'a> {
    /// Adds the names that the steps bind to `scope`, and gives the type of the last one's result.
    /// `reader` is an expression that may use those names.
    pub(super) fn steps(
        &mut self,
        nodes: &'a [Node],
        scope: &mut Scope<'a>,
        wants_last: bool,
        reader: Option<&Node>,
    ) -> (Vec<Step>, Ty) {
        let mut steps = Vec::with_capacity(nodes.len());
        let mut last = Ty::Nothing;
        for (index, node) in nodes.iter().enumerate() {
            let level = self.level(node.pos);
            let effects = &self.catalog.effects;
            let is_step =
                |name: &Name| effects.find(name, level).is_some() || Control::named(name).is_some();
            let Some(written) = pack::Step::parse(node, is_step, self.problems) else { continue };
            let name = written.named.and_then(|name| self.new_name(name));
            // A named effect is used often, so it is worth finding out that a name is never read.
            let is_read = |name: &Name| {
                self.within.is_empty()
                    || nodes[index + 1..].iter().chain(reader).any(|later| mentions(later, name))
            };
            let wants =
                wants_last && index + 1 == nodes.len() || name.as_ref().is_some_and(is_read);
            let mut step = self.verb(&written.name).and_then(|verb| {
                self.nested(node.pos, |c| c.step(verb, &written, scope, wants)).flatten()
            });
            last = step.as_ref().map_or(Ty::Error, |step| step.result.unwrap_or(Ty::Nothing));
            if let Some(name) = name {
                let (var, result) = self.variable(last);
                scope.bind(
                    name.value.clone(),
                    result.with_constant((last == Ty::Nothing).then_some(0)),
                );
                if let Some(step) = &mut step {
                    step.named = Some((name.value, var));
                }
            }
            steps.extend(step);
        }
        (steps, last)
    }

    /// Steps whose names end with them.
    pub(super) fn group(
        &mut self,
        nodes: &'a [Node],
        scope: &Scope<'a>,
        wants: bool,
    ) -> (Vec<Step>, Ty) {
        self.steps(nodes, &mut scope.clone(), wants, None)
    }

    /// Such steps, of which no result is wanted.
    pub(super) fn block(&mut self, nodes: &'a [Node], scope: &Scope<'a>) -> Vec<Step> {
        self.group(nodes, scope, false).0
    }

    pub(super) fn new_name(&mut self, node: &Node) -> Option<Name> {
        let is_word = |name: &Name| {
            let is_identifier =
                syntax::parse(name).is_ok_and(|parsed| parsed.as_name() == Some(name));
            is_identifier && !super::names::CORE.contains(&name.as_str())
        };
        node.name().filter(is_word).or_else(|| {
            let found = node.describe();
            self.fail(node.pos, format!("{found} cannot be a name here; use one word that means nothing else, such as `dealt`"))
        })
    }

    fn verb(&mut self, name: &Name) -> Option<Verb> {
        let level = self.level(name.pos);
        let effects = &self.catalog.effects;
        let find = |c: &Self, name: &str| match effects
            .find(name, level)
            .map(|at| c.or_overridden(Defined::Effect(at)))
        {
            Some(Defined::Effect(entry)) => Some(Verb::Effect(EffectId::from_index(entry))),
            _ => Control::named(name).map(Verb::Control),
        };
        find(self, name).or_else(|| {
            if let Some(advice) = self.advise_step(name, level) {
                return self.fail(name.pos, advice);
            }
            let known = effects.names(level).chain(Control::NAMES.iter().copied());
            let meant = self.meant("effect", name, known)?;
            find(self, meant)
        })
    }

    /// `let` adds its names to `outer`.
    fn step(
        &mut self,
        verb: Verb,
        written: &pack::Step<'a>,
        outer: &mut Scope<'a>,
        wants: bool,
    ) -> Option<Step> {
        if verb == Verb::Control(Control::Let) {
            return self.let_step(written, outer);
        }
        if let (Some(node), None, None) = (written.otherwise, written.condition, written.chance) {
            self.problems.error(node.pos, "`else` needs an `if` or a `chance` beside it");
        }
        let times = written.times.map(|node| self.typed(node, Ty::Int, outer));
        let times = times.filter(|times| times.constant() != Some(1)).map(Box::new);
        let repeats_while = written.repeats_while.and_then(|node| match outer.allowed.is_ongoing {
            true => self.fail(node.pos, "an `Ongoing` ability just applies: it takes no `while`"),
            false => Some(Box::new(self.condition(node, outer))),
        });
        let mut scope = outer.clone();
        let recipients = self.recipients_of(verb, written, &mut scope).map(Box::new);
        let condition = written.condition.map(|node| self.condition(node, &scope).into());
        let chance = written.chance.map(|node| self.chance(node, &scope).into());
        let checked = match verb {
            Verb::Control(control) => self.control(control, written, &scope, wants),
            Verb::Effect(effect) => Some(self.effect(effect, written, &scope, wants)),
        };
        let (otherwise, other_result) =
            written.otherwise.map(|steps| self.group(steps.items(), &scope, wants)).unzip();
        let (kind, mut result) = checked?;
        let is_guarded = recipients.as_ref().is_some_and(|all| all.each.guard.is_some());
        if is_guarded || condition.is_some() || chance.is_some() {
            result = Gathered::of(false, [result].into_iter().chain(other_result));
        }
        if times.is_some()
            || repeats_while.is_some()
            || recipients.as_ref().is_some_and(|all| all.all.ty.is_list())
        {
            result = Gathered::of(true, [result]);
        }
        let result = wants.then_some(result);
        Some(Step {
            times,
            repeats_while,
            recipients,
            condition,
            chance,
            otherwise,
            result,
            ..Step::new(kind, written.name.pos)
        })
    }

    /// Finds who gets a step, and makes each of them the `it` of `scope`.
    fn recipients_of(
        &mut self,
        verb: Verb,
        written: &pack::Step<'a>,
        scope: &mut Scope<'a>,
    ) -> Option<Recipients> {
        let applies = match verb {
            Verb::Effect(effect) => self.effect_kinds(effect),
            Verb::Control(control) if control.facts().has_recipients => None,
            Verb::Control(_) => {
                let name = &written.name;
                let message = format!(
                    "`{name}` runs once, so it takes no `to`; put it in a `do` that has one"
                );
                return self.fail(written.to?.pos, message);
            }
        };
        let is_for_seats = applies.is_some_and(|kinds| {
            kinds.contains(Kinds::SEAT) && (Kinds::SEAT | Kinds::SLOT).contains(kinds)
        });
        let are_seats = scope.recipients.ty.holds_only_seats_and_slots()
            || self.facts_of(&scope.recipients).is_some_and(|facts| facts.was_given_seat);
        let is_group = verb == Verb::Control(Control::Do);
        let (all, are_targets) = match written.to {
            Some(node) => match self.target_expression(node, scope) {
                all if all.ty == Ty::List(Item::Number) && is_group => {
                    return Some(self.for_each_number(all, scope));
                }
                found => (self.as_things(found, node), false),
            },
            None if verb == Verb::Control(Control::Sealed) && !are_seats => {
                let message = "`sealed` is for seats; give it a `to`, such as `to: seats`";
                return self.fail(written.name.pos, message);
            }
            None if is_for_seats && !are_seats => (scope.owner.clone(), false),
            None => (scope.recipients.clone(), scope.allowed.recipients_are_targets),
        };
        if let Verb::Effect(effect) = verb {
            self.check_applies(effect, written, (&all, scope), applies);
        }
        let (var, it) = match all.ty {
            Ty::List(item) => self.variable(item.ty()),
            _ => self.variable_for(&all),
        };
        if are_targets || scope.target.is_none() {
            scope.target = Some(it.clone());
        }
        scope.allowed.recipients_are_targets = false;
        let has_tests = written.condition.is_some() || written.chance.is_some();
        let applies = self.allowed_kinds(verb, applies);
        // In a loop over numbers, `it` stays the number unless a step has its own `to`.
        let number = scope.it.clone().filter(|it| it.ty == Ty::Listed && written.to.is_none());
        let each = self.recipient(verb, applies, has_tests, (var, it), scope);
        scope.it = number.or(scope.it.take());
        if verb == Verb::Control(Control::Sealed) {
            if !all.is_error() && !all.ty.kinds().contains(Kinds::SEAT) {
                self.problems.error(
                    written.to.map_or(written.name.pos, |to| to.pos),
                    "`sealed` is for seats",
                );
            }
            scope.it.iter().for_each(|seat| scope.owner = seat.clone().typed(Ty::SEAT));
            // `self.owner` need not be `owner` in there.
            scope.allowed.is_deferred = true;
        }
        Some(Recipients { all, is_written: written.to.is_some(), each })
    }

    /// Things or definitions, one or a list.
    pub(super) fn things(&mut self, node: &Node, scope: &Scope<'a>) -> Expr {
        let found = self.target_expression(node, scope);
        self.as_things(found, node)
    }

    /// Each is `it` in turn. The steps of the group go to whom they would without it.
    fn for_each_number(&mut self, all: Expr, scope: &mut Scope<'a>) -> Recipients {
        let (var, it) = self.variable(Ty::Listed);
        scope.it = Some(it);
        Recipients { all, is_written: true, each: Recipient { var, ty: Ty::Listed, guard: None } }
    }

    fn as_things(&mut self, found: Expr, node: &Node) -> Expr {
        match found.ty {
            Ty::Thing(_) | Ty::List(Item::Thing(_) | Item::Result(_)) => found,
            _ => self.coerce(found, Ty::ENTITIES, node.pos),
        }
    }

    pub(super) fn chance(&mut self, node: &Node, scope: &Scope<'a>) -> Expr {
        let chance = self.expression(node, Some(Ty::Decimal), scope);
        let message = match (chance.ty, chance.constant()) {
            _ if scope.allowed.is_ongoing => {
                "an `Ongoing` ability cannot have a `chance`: looking at a game never changes it"
            }
            (Ty::Int, _) => {
                "`chance` is a percentage such as `50%`, or a decimal from 0 to 1, but this is a whole number"
            }
            (Ty::Decimal, Some(value)) if !(0..=number::SCALE).contains(&value) => {
                "`chance` is from 0% to 100%"
            }
            _ => return self.coerce(chance, Ty::Decimal, node.pos),
        };
        self.error(node.pos, message)
    }
}

impl Step {
    /// With nothing beside it.
    pub(super) fn new(kind: StepKind, pos: pack::Pos) -> Self {
        Self {
            pos,
            kind,
            times: None,
            repeats_while: None,
            recipients: None,
            condition: None,
            chance: None,
            otherwise: None,
            result: None,
            named: None,
        }
    }
}
