//! The control steps.

use super::Checker;
use super::exprs::Context;
use super::scope::Scope;
use crate::builtins::Control;
use crate::ids::Cell;
use crate::pack::{self, Name, Node, Value, known_key};
use crate::schema::{AttrKind, Field};
use crate::syntax::Kind;
use crate::tree::{Branch, Expr, Gathered, Step, StepKind, Write};
use crate::types::Ty;

pub const NOT_ONGOING: &str = "an `Ongoing` ability may only use `add_stat`, `set_stat`, `add_status`, `add_ability`, `add_tag`, `remove_tag` and `switch_off`";

/// The entries of a map whose keys are known.
pub struct Keys<'a>(Vec<(&'static str, &'a Node)>);

impl<'a> Keys<'a> {
    pub fn get(&self, key: &str) -> Option<&'a Node> {
        self.0.iter().rfind(|(known, _)| *known == key).map(|(_, node)| *node)
    }
}

impl<'a> Checker<'a> {
    /// The step, and the type of its result.
    pub(super) fn control(
        &mut self,
        control: Control,
        written: &pack::Step<'a>,
        scope: &Scope<'a>,
        wants: bool,
    ) -> Option<(StepKind, Ty)> {
        let name = &written.name;
        if scope.allowed.is_ongoing && control != Control::Do {
            return self.fail(name.pos, format!("{NOT_ONGOING}, and not `{name}`"));
        }
        let Some(node) = written.argument else {
            if control == Control::CancelEvent {
                return Some((self.cancel_event(name.pos, scope)?, Ty::Nothing));
            }
            return self.fail(name.pos, format!("`{name}` is empty; what belongs to it goes after the colon, or on lines indented under it"));
        };
        let without_result = match control {
            Control::Do => {
                let (steps, result) = self.group(node.items(), scope, wants);
                return Some((StepKind::Do(steps), result));
            }
            Control::Sealed => StepKind::Sealed(self.block(node.items(), scope)),
            Control::May => return self.may_step(node, scope),
            Control::OneOf => return Some(self.one_of(node, scope, wants)),
            Control::Ask => return self.ask_step(node, scope),
            Control::Raise => return self.raise(node, scope, wants),
            Control::Set => StepKind::Set(self.writes(control, node, scope)),
            Control::Change => StepKind::Change(self.writes(control, node, scope)),
            Control::Run => self.run_step(node, scope),
            Control::Later => StepKind::Later(self.later(node, scope)?.into()),
            Control::Queue => StepKind::Queue(self.deferred(node, scope)),
            Control::WhenIdle => StepKind::WhenIdle(self.deferred(node, scope)),
            Control::SetEvent => StepKind::SetEvent(self.set_event(node, scope)?),
            Control::CancelEvent => return self.fail(node.pos, "`cancel_event` takes nothing"),
            // It binds names for the steps after it, so `Checker::step` has taken it.
            Control::Let => return None,
        };
        Some((without_result, Ty::Nothing))
    }

    pub(super) fn map(&mut self, node: &'a Node, example: &str) -> &'a [(Name, Node)] {
        if node.entries().is_empty() {
            let found = node.describe();
            self.problems
                .error(node.pos, format!("expected a map here, as in `{example}`, found {found}"));
        }
        node.entries()
    }

    /// A map that may have no keys but these.
    pub(super) fn keys(
        &mut self,
        node: &'a Node,
        known: &[&'static str],
        example: &str,
    ) -> Keys<'a> {
        let entries = self.map(node, example).iter();
        let entry = |(key, value)| Some((known_key("key", key, known, self.problems)?, value));
        Keys(entries.map(|(key, value)| (key, value)).filter_map(entry).collect())
    }

    pub(super) fn control_keys(&mut self, control: Control, node: &'a Node) -> Keys<'a> {
        self.keys(node, control.facts().keys, control.facts().example)
    }

    pub(super) fn let_step(
        &mut self,
        written: &pack::Step<'a>,
        scope: &mut Scope<'a>,
    ) -> Option<Step> {
        let beside = [
            written.times,
            written.repeats_while,
            written.to,
            written.condition,
            written.chance,
            written.otherwise,
        ];
        if let Some(node) = beside.into_iter().flatten().next() {
            let message =
                "`let` runs once and always; to choose a value, write `if C then A else B`";
            self.problems.error(node.pos, message);
        }
        let Some(names) = written.argument else {
            return self.fail(written.name.pos, "`let` is empty");
        };
        let mut bindings = Vec::new();
        for (key, node) in self.map(names, Control::Let.facts().example) {
            let value = self.expression(node, None, scope);
            let (binding, named) = self.binding(value);
            if self.new_name(&Node::new(Value::Text(key.value.clone()), key.pos)).is_some() {
                scope.bind(key.as_str(), named);
            }
            bindings.push((key.value.clone(), binding));
        }
        let result = bindings.last().map(|(_, last)| last.value.ty);
        Some(Step { result, ..Step::new(StepKind::Let(bindings), written.name.pos) })
    }

    fn one_of(&mut self, node: &'a Node, scope: &Scope<'a>, wants: bool) -> (StepKind, Ty) {
        let mut gathered = Gathered::new(false);
        let branch = |branch: &'a Node| {
            let keys = self.control_keys(Control::OneOf, branch);
            let weight = self.weight(keys.get("weight"), scope);
            let (steps, result) =
                self.group(keys.get("effects").map_or(&[], Node::items), scope, wants);
            gathered.add(result);
            Branch { weight, steps }
        };
        (StepKind::OneOf(node.items().iter().map(branch).collect()), gathered.ty)
    }

    pub(super) fn weight(&mut self, node: Option<&Node>, scope: &Scope<'a>) -> Expr {
        let Some(node) = node else { return Expr::int(1) };
        let weight = self.expression(node, Some(Ty::Int), scope);
        if weight.constant().is_some_and(|weight| weight < 0) {
            return self.error(node.pos, "a weight cannot be negative");
        }
        self.number(weight, node.pos)
    }

    /// The thing, the field and the cells that a key such as `self.charge` names.
    pub(super) fn writable(
        &mut self,
        key: &Name,
        scope: &Scope<'a>,
    ) -> Option<(Expr, Field, Vec<Cell>)> {
        let parsed = self.parse(key, key.pos)?;
        let cx = Context { scope, text: key, pos: key.pos, level: self.level(key.pos) };
        let Kind::Field(base, word) = &parsed.kind else {
            let message =
                format!("say whose `{key}` this is, as in `self.{key}` or `target.{key}`");
            return self.fail(key.pos, message);
        };
        let name = &word.text;
        if base.as_name() == Some("event") {
            return self
                .fail(key.pos, format!("an event is changed with `set_event: {{{name}: …}}`"));
        }
        let is_game = base.as_name() == Some("game") && self.expr(base, None, cx).ty == Ty::Game;
        let thing = if is_game { Expr::game() } else { self.expr_thing(base, cx) };
        let pos = self.at(cx, &word.span);
        let field = self.find_field_of(&thing, name, pos, cx.level)?;
        let cells = match field {
            Field::Cell(cell) => vec![cell],
            Field::Computed(entry) => {
                let vars = self.catalog.fields[entry].def.sets.iter();
                vars.filter_map(|var| self.names.var(var, self.level(var.pos))).collect()
            }
            Field::Zone(_) | Field::Builtin(_) => Vec::new(),
        };
        let message = match cells.first().map(|&cell| self.names.attr(cell).kind) {
            Some(AttrKind::Var(_) | AttrKind::Pool | AttrKind::Hidden) => {
                return Some((thing, field, cells));
            }
            Some(AttrKind::Status) => {
                format!("`{name}` is a status; use `add_status` or `remove_status`")
            }
            Some(AttrKind::Stat | AttrKind::PoolMax(_)) => {
                format!("`{name}` is a stat; use `add_stat` or `set_stat`")
            }
            None => format!("`{name}` is worked out, and cannot be written"),
        };
        self.fail(pos, message)
    }

    fn writes(&mut self, control: Control, node: &'a Node, scope: &Scope<'a>) -> Vec<Write> {
        let entries = self.map(node, control.facts().example);
        let write = |(key, node): &(Name, Node)| {
            let (of, field, cells) = self.writable(key, scope)?;
            let value = |cell: Cell| {
                let ty = self.names.attr(cell).ty;
                if control == Control::Change && !ty.is_number() && ty != Ty::Error {
                    let found = ty.describe();
                    let message =
                        format!("`change` adds to a number, and this is {found}; use `set`");
                    self.problems.error(key.pos, message);
                }
                (cell, self.typed(node, ty, scope))
            };
            Some(Write { of, field, values: cells.into_iter().map(value).collect() })
        };
        entries.iter().filter_map(write).collect()
    }
}
