//! A step's frame: `times`, `to`, `if`, `chance`, `else` and `as`.

use super::Compiler;
use super::control::{CONTROLS, Control};
use super::function::Label;
use super::ir::{Ir, Node as IrNode};
use super::named::Named;
use super::scope::Scope;
use crate::pack::{Name, Node, Step, Value};
use crate::rules::{Item, Op, Ty, kind};
use crate::spelling;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Control(Control),
    Effect(usize),
}

/// Whether a word occurs anywhere in a node.
pub fn mentions(node: &Node, word: &str) -> bool {
    let has = |text: &str| {
        text.contains(word)
            && text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|part| part == word)
    };
    match &node.value {
        Value::Text(text) => has(text),
        Value::List(items) => items.iter().any(|item| mentions(item, word)),
        Value::Map(entries) => entries.iter().any(|(key, value)| has(key) || mentions(value, word)),
        _ => false,
    }
}

impl<'a> Compiler<'a> {
    /// Adds the names that the steps bind to `scope`. `reader` is an expression that may use them.
    pub(super) fn steps(
        &mut self,
        nodes: &'a [Node],
        scope: &mut Scope,
        wants_last: bool,
        reader: Option<&Node>,
    ) -> Ir {
        let mut result = Ir::NOTHING;
        self.f.follows_reads = !scope.is_ongoing;
        for (index, node) in nodes.iter().enumerate() {
            let (layer, effects) = (self.layer(node.pos), &self.catalog.effects);
            let is_step = |name: &Name| {
                effects.find(name, layer).is_some()
                    || CONTROLS.iter().any(|(known, _)| *known == name.value)
            };
            let Some(step) = Step::parse(node, is_step, self.problems) else { continue };
            let named = step.named.and_then(|name| self.new_name(name));
            let is_read = |name: &Name| {
                self.inlining.is_empty()
                    || nodes[index + 1..].iter().chain(reader).any(|later| mentions(later, name))
            };
            let wants =
                wants_last && index + 1 == nodes.len() || named.as_ref().is_some_and(is_read);
            let (mark, outer) = (self.f.top, self.f.pos);
            if self.catalog.is_own(layer) || !self.catalog.is_own(self.layer(outer)) {
                self.f.pos = step.name.pos;
            }
            result = match self.action(&step.name) {
                Some(Action::Control(Control::Let)) => self.let_step(&step, scope),
                Some(action) => {
                    let result = self.nested(node.pos, |c| c.step(action, &step, scope, wants));
                    if wants {
                        self.bind(result)
                    } else {
                        self.f.release(mark);
                        Ir::NOTHING
                    }
                }
                None => Ir::ERROR,
            };
            self.f.pos = outer;
            named.into_iter().for_each(|name| scope.bind(&name, result.clone()));
        }
        result
    }

    /// Steps whose names end with them.
    pub(super) fn group(&mut self, nodes: &'a [Node], scope: &Scope, wants: bool) -> Ir {
        self.steps(nodes, &mut scope.clone(), wants, None)
    }

    pub(super) fn new_name(&mut self, node: &Node) -> Option<Name> {
        let is_word =
            |name: &Name| self.is_identifier(name) && !super::names::CORE.contains(&name.as_str());
        let name = node.name().filter(is_word);
        if name.is_none() {
            self.problems.error(node.pos, format!("{} cannot be a name here; use one word that means nothing else, such as `dealt`", node.describe()));
        }
        name
    }

    fn is_identifier(&self, name: &str) -> bool {
        crate::expr::parse(name).is_ok_and(|parsed| parsed.as_name() == Some(name))
    }

    fn action(&mut self, name: &Name) -> Option<Action> {
        let (layer, effects) = (self.layer(name.pos), &self.catalog.effects);
        let find = |name: &str| {
            let control = || {
                CONTROLS
                    .iter()
                    .find(|(known, _)| *known == name)
                    .map(|(_, control)| Action::Control(*control))
            };
            effects.find(name, layer).map(Action::Effect).or_else(control)
        };
        let found = find(name).or_else(|| {
            if let Some(advice) = self.advise_step(name, layer) {
                self.problems.error(name.pos, advice);
                return None;
            }
            let known = effects.names(layer).chain(CONTROLS.iter().map(|(known, _)| *known));
            find(self.meant("effect", name, known)?)
        });
        match found? {
            Action::Effect(entry)
                if let Named::Effect(entry) = self.or_overridden(Named::Effect(entry)) =>
            {
                Some(Action::Effect(entry))
            }
            other => Some(other),
        }
    }

    /// For a name that is not known: the one that it is another spelling of, or an error.
    pub(super) fn meant<'k>(
        &mut self,
        what: &str,
        name: &Name,
        known: impl Iterator<Item = &'k str>,
    ) -> Option<&'k str> {
        let known: Vec<&str> = if self.problems.is_full() { Vec::new() } else { known.collect() };
        let meant = spelling::respelt(name, known.iter().copied());
        match meant {
            Some(meant) => self.problems.warn(name.pos, format!("`{name}` is read as `{meant}`")),
            None => self.problems.error(name.pos, spelling::unknown(what, name, known)),
        }
        meant
    }

    fn step(&mut self, action: Action, step: &Step<'a>, scope: &Scope, wants: bool) -> Ir {
        if let (Some(node), None, None) = (step.otherwise, step.condition, step.chance) {
            self.problems.error(node.pos, "`else` needs an `if` or a `chance` beside it");
        }
        let Some(times) = step.times else { return self.pass_over(action, step, scope, wants) };
        let times = self.typed(times, Ty::Int, scope);
        if times.value() == Some(1) {
            return self.pass_over(action, step, scope, wants);
        }
        let mut tally = self.tally(wants, true);
        let (mark, left) = (self.f.top, self.fresh(&times));
        let (body, test) = self.f.open_loop();
        let result = self.pass_over(action, step, scope, wants);
        self.count(&mut tally, result);
        self.f.place(test);
        self.f.emit(Op::Repeat { left, to: body });
        self.f.release(mark);
        self.close(tally)
    }

    /// One pass of a step over its recipients.
    fn pass_over(&mut self, action: Action, step: &Step<'a>, scope: &Scope, wants: bool) -> Ir {
        if matches!(action, Action::Control(control) if control.runs_once()) {
            if let Some(to) = step.to {
                self.problems.error(
                    to.pos,
                    format!(
                        "`{}` runs once, so it takes no `to`; put it in a `do` that has one",
                        step.name
                    ),
                );
            }
            return self.tested(action, step, scope, wants, None);
        }
        let mut applies =
            if let Action::Effect(entry) = action { self.effect_kinds(entry) } else { None };
        let is_for_seats = applies.is_some_and(|kinds| {
            kinds & kind::SEAT != 0 && kinds & !(kind::SEAT | kind::SLOT) == 0
        });
        let are_seats = scope.recipients.ty.holds_only_seats_and_slots()
            || self.f.given_seats.iter().any(|&reg| scope.recipients.node == IrNode::Reg(reg));
        let (recipients, are_targets) = match step.to {
            Some(node) => (self.recipients(node, scope), false),
            None if is_for_seats && !are_seats => (scope.owner.clone(), false),
            None => (scope.recipients.clone(), scope.are_targets),
        };
        if let Action::Effect(entry) = action {
            self.check_applies(entry, step, &recipients, applies);
            applies = self.allowed_kinds(entry, applies);
        }
        let for_one = |c: &mut Self, it: Ir, wants| {
            let mut inner =
                Scope { recipients: it.clone(), are_targets: false, ..scope.with_it(it.clone()) };
            inner.target = if are_targets { Some(it.clone()) } else { inner.target.or(Some(it)) };
            c.tested(action, step, &inner, wants, Some(applies))
        };
        let Ty::List(item) = recipients.ty else {
            let recipient = self.bind(recipients);
            let result = for_one(self, recipient, wants);
            self.after_recipients(action);
            return result;
        };
        let (mut tally, done) = (self.tally(wants, true), self.f.label());
        let mark = self.f.top;
        let recipients = self.shortcut(action, step, scope, recipients, (tally.reg, done));
        self.each_of(&recipients, true, &mut |c, each| {
            c.f.name(each, item.ty());
            let result = for_one(c, Ir::reg(each, item.ty()), wants);
            c.count(&mut tally, result);
        });
        self.f.release(mark);
        self.f.place(done);
        self.after_recipients(action);
        self.close(tally)
    }

    /// Things or definitions, one or a list.
    pub(super) fn recipients(&mut self, node: &Node, scope: &Scope) -> Ir {
        let ir = self.target_expression(node, scope);
        match ir.ty {
            Ty::Thing(_) | Ty::List(Item::Thing(_) | Item::Result(_)) => ir,
            _ => self.coerce(ir, Ty::ENTITIES, node.pos),
        }
    }

    /// Runs a step if it applies to `it`, where that is given, and passes its tests.
    fn tested(
        &mut self,
        action: Action,
        step: &Step<'a>,
        scope: &Scope,
        wants: bool,
        applies: Option<Option<u32>>,
    ) -> Ir {
        let (mut scope, has_tests) =
            (scope.clone(), step.condition.is_some() || step.chance.is_some());
        let guard = applies.and_then(|applies| self.guard(action, applies, has_tests, &mut scope));
        let test = step.condition.map_or(Ir::bool(true), |node| self.condition(node, &scope));
        let may_be_out = matches!(action, Action::Effect(entry) if self.may_skip_recipient(entry, &scope.recipients));
        if guard.is_none() && !has_tests && !may_be_out {
            return self.act(action, step, &scope, wants);
        }
        let (mut tally, otherwise, done) =
            (self.tally(wants, false), self.f.label(), self.f.label());
        let mark = self.f.top;
        if may_be_out {
            self.skip_fallen_seat(&scope.recipients, done);
        }
        // A test that cannot fail may come first, and then often saves the guard.

        let tests_first = self.optimizes() && step.otherwise.is_none() && !test.may_fail();
        guard
            .filter(|_| !tests_first)
            .into_iter()
            .for_each(|guard| self.skip_unless_applies(guard, &scope, done));
        self.jump_if(&if test.is_error() { Ir::bool(true) } else { test }, false, otherwise);
        guard
            .filter(|_| tests_first)
            .into_iter()
            .for_each(|guard| self.skip_unless_applies(guard, &scope, done));
        step.chance.into_iter().for_each(|chance| self.roll_chance(chance, &scope, otherwise));
        let result = self.act(action, step, &scope, wants);
        self.count(&mut tally, result);
        self.f.release(mark);
        self.f.emit(Op::Jump { to: done });
        self.f.place(otherwise);
        if let Some(steps) = step.otherwise {
            let result = self.group(steps.items(), &scope, wants);
            self.count(&mut tally, result);
            self.f.release(mark);
        }
        self.f.place(done);
        self.close(tally)
    }

    fn act(&mut self, action: Action, step: &Step<'a>, scope: &Scope, wants: bool) -> Ir {
        match action {
            Action::Control(control) => self.control(control, step, scope, wants),
            Action::Effect(entry) => self.effect(entry, step, scope, wants),
        }
    }

    pub(super) fn roll_chance(&mut self, node: &Node, scope: &Scope, otherwise: Label) {
        let chance = self.expression(node, Some(Ty::Decimal), scope);
        let chance = match (chance.ty, chance.value()) {
            _ if scope.is_ongoing => self.error(node.pos, "an `Ongoing` ability cannot have a `chance`: looking at a game never changes it"),
            (Ty::Int, _) => self.error(node.pos, "`chance` is a percentage such as `50%`, or a decimal from 0 to 1, but this is a whole number"),
            (Ty::Decimal, Some(value)) if !(0..=crate::number::SCALE).contains(&value) => self.error(node.pos, "`chance` is from 0% to 100%"),
            _ => self.coerce(chance, Ty::Decimal, node.pos),
        };
        let (mark, chance) = (self.f.top, self.value(&chance));
        self.f.emit(Op::Chance { chance, otherwise });
        self.f.release(mark);
    }
}
