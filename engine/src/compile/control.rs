//! The control steps.

use super::Compiler;
use super::exprs::Context;
use super::ir::{Ir, Node as IrNode};
use super::operators::alike;
use super::scope::Scope;
use crate::expr::Kind;
use crate::pack::{Name, Node, Step, Value, known_key};
use crate::rules::{AttrKind, Cell, Field, Math, Op, Ty, When};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Do,
    OneOf,
    Set,
    Change,
    Let,
    Ask,
    Run,
    Later,
    Queue,
    WhenIdle,
    Raise,
    SetEvent,
    CancelEvent,
}

pub const CONTROLS: &[(&str, Control)] = &[
    ("do", Control::Do),
    ("one_of", Control::OneOf),
    ("set", Control::Set),
    ("change", Control::Change),
    ("let", Control::Let),
    ("ask", Control::Ask),
    ("run", Control::Run),
    ("later", Control::Later),
    ("queue", Control::Queue),
    ("when_idle", Control::WhenIdle),
    ("raise", Control::Raise),
    ("set_event", Control::SetEvent),
    ("cancel_event", Control::CancelEvent),
];

impl Control {
    pub fn runs_once(self) -> bool {
        !matches!(self, Self::Do | Self::OneOf | Self::Set | Self::Change)
    }
}

pub const NOT_ONGOING: &str =
    "an `Ongoing` ability may only use `add_stat`, `set_stat`, `add_status` and `add_ability`";

impl<'a> Compiler<'a> {
    pub(super) fn control(
        &mut self,
        control: Control,
        step: &Step<'a>,
        scope: &Scope,
        wants: bool,
    ) -> Ir {
        let name = &step.name;
        if scope.is_ongoing && control != Control::Do {
            return self.error(name.pos, format!("{NOT_ONGOING}, and not `{name}`"));
        }
        let argument = match (step.argument, control) {
            (None, Control::CancelEvent) => return self.cancel_event(name.pos, scope),
            (Some(node), Control::CancelEvent) => return self.error(node.pos, "`cancel_event` takes nothing"),
            (None, _) => return self.error(name.pos, format!("`{name}` is empty; what belongs to it goes after the colon, or on lines indented under it")),
            (Some(argument), _) => argument,
        };
        match control {
            Control::Do => return self.group(argument.items(), scope, wants),
            Control::OneOf => return self.one_of(argument, scope, wants),
            Control::Ask => return self.ask_step(argument, scope),
            Control::Raise => return self.raise_step(argument, scope, wants),
            Control::Set | Control::Change => {
                for (key, value) in self.map(argument, &format!("{name}: {{self.charge: 1}}")) {
                    self.write(key, value, control == Control::Change, scope);
                }
            }
            Control::Run => self.run_step(argument, scope),
            Control::Later => self.later(argument, scope),
            Control::Queue => self.defer(When::Queued, argument, scope),
            Control::WhenIdle => self.defer(When::Idle, argument, scope),
            Control::SetEvent => self.set_event(argument, scope),
            Control::Let | Control::CancelEvent => {}
        }
        Ir::NOTHING
    }

    pub(super) fn map(&mut self, node: &'a Node, example: &str) -> &'a [(Name, Node)] {
        if node.entries().is_empty() {
            self.problems.error(
                node.pos,
                format!("expected a map here, as in `{example}`, found {}", node.describe()),
            );
        }
        node.entries()
    }

    /// The values of a map's keys, of which it may have no others.
    pub(super) fn keys<const N: usize>(
        &mut self,
        node: &'a Node,
        known: [&str; N],
        example: &str,
    ) -> [Option<&'a Node>; N] {
        let mut values = [None; N];
        for (key, value) in self.map(node, example) {
            let key = known_key("key", key, &known, self.problems);
            known
                .iter()
                .position(|known| Some(*known) == key)
                .into_iter()
                .for_each(|at| values[at] = Some(value));
        }
        values
    }

    pub(super) fn let_step(&mut self, step: &Step<'a>, scope: &mut Scope) -> Ir {
        if let Some(beside) = [step.times, step.to, step.condition, step.chance, step.otherwise]
            .into_iter()
            .flatten()
            .next()
        {
            self.problems.error(
                beside.pos,
                "`let` runs once and always; to choose a value, write `if C then A else B`",
            );
        }
        let Some(names) = step.argument else { return self.error(step.name.pos, "`let` is empty") };
        let mut last = Ir::NOTHING;
        for (key, node) in self.map(names, "let: {blow: self.attack}") {
            let value = self.expression(node, None, scope);
            last = self.bind(value);
            let name = self.new_name(&Node::new(Value::Text(key.value.clone()), key.pos));
            name.into_iter().for_each(|name| scope.bind(&name, last.clone()));
        }
        last
    }

    fn one_of(&mut self, branches: &'a Node, scope: &Scope, wants: bool) -> Ir {
        let (mut weights, mut bodies) = (Vec::new(), Vec::new());
        for branch in branches.items() {
            let [weight, effects] =
                self.keys(branch, ["weight", "effects"], "{weight: 2, effects: [draw]}");
            weights.push(self.weight(weight, scope));
            bodies.push(effects.map_or(&[][..], Node::items));
        }
        let mut tally = self.tally(wants, false);
        self.weighted(weights, &mut |c, branch| {
            let result = c.group(bodies[branch], scope, tally.is_wanted());
            c.count(&mut tally, result);
        });
        self.close(tally)
    }

    pub(super) fn weight(&mut self, node: Option<&Node>, scope: &Scope) -> Ir {
        let Some(node) = node else { return Ir::int(1) };
        let weight = self.expression(node, Some(Ty::Int), scope);
        if weight.value().is_some_and(|weight| weight < 0) {
            return self.error(node.pos, "a weight cannot be negative");
        }
        let weight = self.number(weight, node.pos);
        Ir::math(Math::Max, weight.ty, weight, Ir::int(0))
    }

    /// Runs one branch, at random by its weight; none if all the weights are 0.
    pub(super) fn weighted(&mut self, weights: Vec<Ir>, branch: &mut dyn FnMut(&mut Self, usize)) {
        let (mark, done, is_whole) =
            (self.f.top, self.f.label(), weights.iter().all(|weight| weight.ty != Ty::Decimal));
        let mut sums: Vec<Ir> = Vec::new();
        for weight in weights {
            let (ty, so_far, weight) = alike(
                sums.last().cloned().unwrap_or(Ir::int(0)),
                if is_whole { weight } else { weight.into_decimal() },
            );
            sums.push(self.bind(Ir::math(Math::Add, ty, so_far, weight)));
        }
        let roll = self.bind(Ir::new(
            IrNode::Roll,
            Ty::Int,
            [Ir::int(1), sums.last().cloned().unwrap_or(Ir::int(0))],
        ));
        for (index, sum) in sums.into_iter().enumerate() {
            let (inner, next) = (self.f.top, self.f.label());
            self.jump_if(&Ir::compare(IrNode::Less, sum, roll.clone()), true, next);
            branch(self, index);
            self.f.emit(Op::Jump { to: done });
            self.f.place(next);
            self.f.release(inner);
        }
        self.f.place(done);
        self.f.release(mark);
    }

    /// The thing and the cells that a key such as `self.charge` names.
    pub(super) fn writable(&mut self, key: &Name, scope: &Scope) -> Option<(Ir, Vec<Cell>)> {
        let parsed = self.parse(key, key.pos)?;
        let cx = Context { scope, text: key, pos: key.pos, layer: self.layer(key.pos) };
        let Kind::Field(base, field) = &parsed.kind else {
            self.problems.error(
                key.pos,
                format!("say whose `{key}` this is, as in `self.{key}` or `target.{key}`"),
            );
            return None;
        };
        if base.as_name() == Some("event") {
            self.problems.error(
                key.pos,
                format!("an event is changed with `set_event: {{{}: …}}`", field.text),
            );
            return None;
        }
        let (thing, pos, name) = (self.expr_thing(base, cx), self.at(cx, &field.span), &field.text);
        let cells = match self.find_field(name, pos, cx.layer)? {
            Field::Cell(cell) => vec![cell],
            Field::Computed(entry) => self.catalog.fields[entry]
                .def
                .sets
                .iter()
                .filter_map(|var| self.names.var(var, self.layer(var.pos)))
                .collect(),
            _ => Vec::new(),
        };
        let message = match cells.first().map(|&cell| self.names.attr(cell).kind) {
            Some(AttrKind::Var(_) | AttrKind::Pool | AttrKind::Hidden) => {
                return Some((thing, cells));
            }
            Some(AttrKind::Status) => {
                format!("`{name}` is a status; use `add_status` or `remove_status`")
            }
            Some(_) => format!("`{name}` is a stat; use `add_stat` or `set_stat`"),
            None => format!("`{name}` is worked out, and cannot be written"),
        };
        self.problems.error(pos, message);
        None
    }

    fn write(&mut self, key: &Name, node: &Node, adds: bool, scope: &Scope) {
        let Some((thing, cells)) = self.writable(key, scope) else { return };
        let (mark, of) = (self.f.top, self.value(&thing));
        for cell in cells {
            let ty = self.names.attr(cell).ty;
            if adds && !ty.is_number() && ty != Ty::Error {
                self.problems.error(
                    key.pos,
                    format!("`change` adds to a number, and this is {}; use `set`", ty.describe()),
                );
            }
            let (value, sign) = self.typed(node, ty, scope).signed();
            let value = self.arg(&value);
            self.f.emit(Op::Write { of, cell, value, sign, adds });
        }
        self.f.release(mark);
    }
}
