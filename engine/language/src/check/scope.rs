//! The names that an expression or a step can use.

use std::rc::Rc;

use super::Checker;
use super::abilities::GIVER;
use crate::ids::EventId;
use crate::kinds::Kinds;
use crate::tree::{Expr, Role};
use crate::types::{Power, Ty};

#[derive(Debug, Clone)]
pub struct Scope<'a> {
    pub names: Option<Rc<Name<'a>>>,
    /// `self`.
    pub source: Expr,
    pub owner: Expr,
    pub it: Option<Expr>,
    pub target: Option<Expr>,
    pub targets: Option<Expr>,
    pub triggerer: Option<Expr>,
    pub stacks: Option<Expr>,
    /// What `giver` means to the user of this named definition, for a script to read.
    pub giver: Option<Expr>,
    pub parent_targets: Option<Expr>,
    pub event: Option<Rc<EventScope>>,
    /// Who gets a step that has no `to`: one thing or a list.
    pub recipients: Expr,
    /// The catalog's entry of the card whose `numbers` and abilities are named.
    pub card: Option<usize>,
    pub allowed: Allowed,
}

/// What a scope allows, apart from its values.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Allowed {
    pub power: Power,
    /// Whether the recipients are the ability's targets, so that `target` is each in turn.
    pub recipients_are_targets: bool,
    pub is_ongoing: bool,
    /// The event and the parent are unknown. What uses them is not wrong, but cannot be run.
    pub is_open: bool,
    /// The steps run later, with `owner` as that was, which `self.owner` need not be.
    pub is_deferred: bool,
}

/// A name that the pack has bound, and those before it.
#[derive(Debug)]
pub struct Name<'a> {
    name: std::borrow::Cow<'a, str>,
    value: Expr,
    outer: Option<Rc<Name<'a>>>,
}

#[derive(Debug, Clone)]
pub struct EventScope {
    pub event: EventId,
    pub fields: Vec<Expr>,
    /// While it is proposed: the flag that cancels it.
    pub cancelled: Option<Expr>,
}

impl<'a> Scope<'a> {
    pub fn new(source: Expr, owner: Expr) -> Self {
        Self {
            names: None,
            owner,
            it: None,
            target: None,
            targets: None,
            triggerer: None,
            stacks: None,
            giver: None,
            parent_targets: None,
            event: None,
            recipients: source.clone(),
            card: None,
            allowed: Allowed {
                power: Power::Roll,
                recipients_are_targets: false,
                is_ongoing: false,
                is_open: false,
                is_deferred: false,
            },
            source,
        }
    }

    pub fn bind(&mut self, name: impl Into<std::borrow::Cow<'a, str>>, value: Expr) {
        self.names = Some(Rc::new(Name { name: name.into(), value, outer: self.names.take() }));
    }

    /// The latest first, with those that are hidden.
    pub fn names(&self) -> impl Iterator<Item = (&str, &Expr)> {
        let names = std::iter::successors(self.names.as_deref(), |name| name.outer.as_deref());
        names.map(|bound| (&*bound.name, &bound.value))
    }

    pub fn get(&self, name: &str) -> Option<&Expr> {
        self.names().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// For the inside of a named definition, which does not see its user's own names.
    pub fn inside(&self) -> Self {
        let giver = self.get(GIVER).filter(|giver| giver.ty.is_entity()).cloned();
        Self { names: None, card: None, giver, ..self.clone() }
    }

    pub fn with_it(&self, it: Expr) -> Self {
        Self { it: Some(it), ..self.clone() }
    }

    /// For a test of one candidate.
    pub fn with_candidate(&self, it: Expr) -> Self {
        Self { target: Some(it.clone()), it: Some(it), ..self.clone() }
    }

    /// For trigger conditions.
    pub fn with_triggerer_as_it(&self) -> Self {
        Self { it: self.triggerer.clone(), ..self.clone() }
    }

    /// For what may only look at the game.
    pub fn looking(mut self) -> Self {
        self.allowed.power = Power::Look;
        self
    }

    /// Makes one thing or a list the ability's targets.
    pub fn aim_at(&mut self, targets: Expr) {
        let first = if targets.ty.is_list() { targets.clone().first() } else { targets.clone() };
        self.it = Some(first.clone());
        self.target = Some(first);
        self.targets = Some(targets.clone().into_list());
        self.recipients = targets;
        self.allowed.recipients_are_targets = true;
    }

    /// Every value that it holds. Its names count as parameters, the latest first.
    pub fn values(&self) -> impl Iterator<Item = (Role, &Expr)> {
        let roles = [
            (Role::Source, Some(&self.source)),
            (Role::Owner, Some(&self.owner)),
            (Role::Recipients, Some(&self.recipients)),
            (Role::It, self.it.as_ref()),
            (Role::Target, self.target.as_ref()),
            (Role::Targets, self.targets.as_ref()),
            (Role::Stacks, self.stacks.as_ref()),
            (Role::ParentTargets, self.parent_targets.as_ref()),
            (Role::Triggerer, self.triggerer.as_ref()),
        ];
        let count = self.names().count();
        let names = self.names().enumerate();
        (roles.into_iter().filter_map(|(role, value)| Some((role, value?))))
            .chain(self.event.iter().flat_map(|event| event.values()))
            .chain(names.map(move |(back, (_, value))| (Role::Parameter(count - 1 - back), value)))
    }

    /// The same scope with other values, which come in the order of [`Self::values`].
    pub fn with_values(&self, values: Vec<Expr>) -> Self {
        let mut values = values.into_iter();
        let mut next = || values.next().unwrap_or(Expr::NOTHING);
        let mut scope = Self {
            names: None,
            giver: None,
            source: next(),
            owner: next(),
            recipients: next(),
            it: self.it.as_ref().map(|_| next()),
            target: self.target.as_ref().map(|_| next()),
            targets: self.targets.as_ref().map(|_| next()),
            stacks: self.stacks.as_ref().map(|_| next()),
            parent_targets: self.parent_targets.as_ref().map(|_| next()),
            triggerer: self.triggerer.as_ref().map(|_| next()),
            event: self.event.as_ref().map(|event| {
                let fields = event.fields.iter().map(|_| next()).collect();
                let cancelled = event.cancelled.as_ref().map(|_| next());
                Rc::new(EventScope { event: event.event, fields, cancelled })
            }),
            card: self.card,
            allowed: self.allowed,
        };
        let named: Vec<_> = self.names().map(|(name, _)| (name.to_owned(), next())).collect();
        named.into_iter().rev().for_each(|(name, value)| scope.bind(name, value));
        scope
    }
}

impl EventScope {
    pub fn happened(event: EventId, fields: Vec<Expr>) -> Option<Rc<Self>> {
        Some(Rc::new(Self { event, fields, cancelled: None }))
    }

    pub fn values(&self) -> impl Iterator<Item = (Role, &Expr)> {
        let fields =
            self.fields.iter().enumerate().map(|(at, field)| (Role::EventField(at), field));
        fields.chain(self.cancelled.iter().map(|flag| (Role::Cancelled, flag)))
    }
}

/// A long run of names would otherwise be dropped by recursion.
impl Drop for Name<'_> {
    fn drop(&mut self) {
        let mut next = self.outer.take();
        while let Some(mut name) = next.and_then(Rc::into_inner) {
            next = name.outer.take();
        }
    }
}

impl<'a> Checker<'a> {
    /// The scope that a body starts with, whose `self` is of these kinds and has a seat for owner.
    pub(super) fn owned_scope(&mut self, kinds: Kinds) -> Scope<'a> {
        let source = self.input(Role::Source, Ty::Thing(kinds));
        let is_seat = kinds == Kinds::SEAT;
        let owner = if is_seat { source.clone() } else { self.input(Role::Owner, Ty::SEAT) };
        if kinds.intersects(Kinds::CARD) {
            self.mark_as_changing(&owner);
        }
        Scope::new(source, owner)
    }

    /// The same, where `self` may be a slot that is nobody's.
    pub(super) fn holder_scope(&mut self, kinds: Kinds) -> Scope<'a> {
        let mut scope = self.owned_scope(kinds);
        if kinds.contains(Kinds::SLOT) && self.schema.has_shared_slots() {
            scope.owner.ty = Ty::SEAT_OR_NONE;
        }
        scope
    }

    /// For steps of the rules, whose `self` and `it` are the active seat.
    pub(super) fn rule_scope(&mut self) -> Scope<'a> {
        let scope = self.owned_scope(Kinds::SEAT);
        scope.with_it(scope.source.clone())
    }

    /// For an effect whose user is unknown.
    pub(super) fn open_scope(&mut self) -> Scope<'a> {
        let mut scope = self.holder_scope(Kinds::IN_GAME);
        scope.triggerer = Some(self.input(Role::Triggerer, Ty::ENTITY));
        scope.stacks = Some(self.input(Role::Stacks, Ty::Int));
        scope.targets = Some(self.input(Role::Targets, Ty::list_of(Kinds::SOMETHING)));
        scope.recipients = self.input(Role::It, Ty::Thing(Kinds::all()));
        scope.allowed.is_open = true;
        scope.with_candidate(scope.recipients.clone())
    }
}
