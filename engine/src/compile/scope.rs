//! The names that an expression or a step can use.

use std::rc::Rc;

use super::Compiler;
use super::ir::Ir;
use crate::rules::{Power, Reg, Ty, reg};

#[derive(Debug, Clone)]
pub struct Scope {
    pub names: Option<Rc<Binding>>,
    /// `self`.
    pub source: Ir,
    pub owner: Ir,
    pub it: Option<Ir>,
    pub target: Option<Ir>,
    pub targets: Option<Ir>,
    pub triggerer: Option<Ir>,
    pub stacks: Option<Ir>,
    pub parent_targets: Option<Ir>,
    pub event: Option<Rc<EventScope>>,
    /// Who gets a step that has no `to`: one thing or a list.
    pub recipients: Ir,
    /// Whether those are the ability's targets, so that `target` is each in turn.
    pub are_targets: bool,
    pub checked: Option<super::guards::Checked>,
    /// The catalog's entry of the card whose `numbers` and abilities are named.
    pub card: Option<usize>,
    pub power: Power,
    pub is_ongoing: bool,
    /// The event and the parent are unknown. What uses them is not wrong, but cannot be run.
    pub is_open: bool,
}

#[derive(Debug)]
pub struct Binding {
    name: String,
    value: Ir,
    outer: Option<Rc<Binding>>,
}

#[derive(Debug, Clone)]
pub struct EventScope {
    pub event: u16,
    pub fields: Vec<Ir>,
    /// While it is proposed: the register that cancels it. The fields are then registers too.
    pub cancel: Option<Reg>,
}

impl Scope {
    /// For a frame whose `self` is of these kinds.
    pub fn of(kinds: u32) -> Self {
        let source = Ir::reg(reg::SELF, Ty::Thing(kinds));
        let is_seat = kinds == crate::rules::kind::SEAT;
        Self {
            names: None,
            owner: if is_seat { source.clone() } else { Ir::reg(reg::OWNER, Ty::SEAT) },
            it: None,
            target: None,
            targets: None,
            triggerer: None,
            stacks: None,
            parent_targets: None,
            event: None,
            recipients: source.clone(),
            are_targets: false,
            checked: None,
            card: None,
            power: Power::Roll,
            is_ongoing: false,
            is_open: false,
            source,
        }
    }

    pub fn bind(&mut self, name: &str, value: Ir) {
        self.names =
            Some(Rc::new(Binding { name: name.to_owned(), value, outer: self.names.take() }));
    }

    /// The latest first, with those that are hidden.
    pub fn names(&self) -> impl Iterator<Item = (&str, &Ir)> {
        let bindings =
            std::iter::successors(self.names.as_deref(), |binding| binding.outer.as_deref());
        bindings.map(|binding| (binding.name.as_str(), &binding.value))
    }

    pub fn get(&self, name: &str) -> Option<&Ir> {
        self.names().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// For the inside of a named definition, which does not see its user's own names.
    pub fn inside(&self) -> Self {
        Self { names: None, card: None, ..self.clone() }
    }

    pub fn with_it(&self, it: Ir) -> Self {
        Self { it: Some(it), ..self.clone() }
    }

    /// For what may only look at the game.
    pub fn looking(&self) -> Self {
        Self { power: Power::Look, ..self.clone() }
    }

    /// Makes one thing or a list the ability's targets.
    pub fn aim_at(&mut self, targets: Ir) {
        let first = if targets.ty.is_list() {
            Ir::index(targets.clone(), Ir::int(1))
        } else {
            targets.clone()
        };
        (self.it, self.target) = (Some(first.clone()), Some(first));
        (self.targets, self.recipients, self.are_targets) =
            (Some(super::coerce::as_list(targets.clone())), targets, true);
    }
}

/// A long run of names would otherwise be dropped by recursion.
impl Drop for Binding {
    fn drop(&mut self) {
        let mut next = self.outer.take();
        while let Some(mut binding) = next.and_then(Rc::into_inner) {
            next = binding.outer.take();
        }
    }
}

impl Compiler<'_> {
    /// The scope of a frame whose `self` is of these kinds, and is followed.
    pub(super) fn frame_scope(&mut self, kinds: u32) -> Scope {
        self.f.name(reg::SELF, Ty::Thing(kinds));
        let mut scope = Scope::of(kinds);
        if self.may_be_nobodys(kinds) {
            scope.owner.ty = Ty::Thing(crate::rules::kind::SEAT | crate::rules::kind::NOTHING);
        }
        scope
    }

    /// Takes an event's fields from the frame's arguments.
    pub(super) fn event_in_frame(&mut self, event: u16, is_before: bool) -> Rc<EventScope> {
        let declared = &self.schema.events[event as usize].fields;
        let end = reg::ARGS + declared.len() as Reg;
        let mut fields = Vec::new();
        for (reg, (_, ty)) in (reg::ARGS..).zip(declared) {
            self.f.name(reg, *ty);
            fields.push(Ir::reg(reg, if is_before && *ty == Ty::Int { Ty::Decimal } else { *ty }));
        }
        if is_before {
            self.f.changing = reg::ARGS..end;
        }
        Rc::new(EventScope { event, fields, cancel: is_before.then_some(end) })
    }
}
