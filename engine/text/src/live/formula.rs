//! Making an expression of a step stand by itself.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use onplay_language::analysis::{self, Peek};
use onplay_language::ids::EventId;
use onplay_language::kinds::Kinds;
use onplay_language::schema::Schema;
use onplay_language::tree::{Body, Expr, ExprKind, Implicit, Input, Known, Role, Use, Var};
use onplay_language::types::Ty;

use super::footprint::{Footprint, Needs};

/// Names can double an expression at each step, and no real card's is near this.
const MOST_PIECES: usize = 5_000;

/// What every formula is given: `self` and `owner`, and as arguments the stacks and a recipient.
const INPUTS: [(Role, Ty); 4] = [
    (Role::Source, Ty::Thing(Kinds::IN_GAME)),
    (Role::Owner, Ty::SEAT_OR_NONE),
    (Role::Parameter(0), Ty::Int),
    (Role::Parameter(1), Ty::ENTITY),
];

/// An expression of `self`, with a status's stacks and a recipient as its two arguments.
#[derive(Debug)]
pub struct Formula {
    pub body: Body<Expr>,
    /// What it looks at for the owner of `self`, and for anyone else.
    pub owners_peek: Peek,
    pub others_peek: Peek,
    /// The events that the game must keep a history of.
    pub history: BTreeSet<EventId>,
}

/// A formula in the making.
#[derive(Debug, Clone)]
pub struct Value {
    expr: Expr,
    size: usize,
    owners_peek: Peek,
    others_peek: Peek,
    history: BTreeSet<EventId>,
    is_owner: bool,
    /// The list whose item it reads, by its place among the walk's.
    pub item_of: Option<usize>,
    /// Whether the card's own words read that item, and not only the effect's.
    pub needs_item: bool,
    /// For a list of one pick: that pick.
    pub only: Option<Rc<Self>>,
}

/// The values of one body's variables. One that is not here cannot be known.
#[derive(Debug, Clone)]
pub struct Values {
    known: BTreeMap<Var, Rc<Value>>,
    /// How many variables the body has.
    count: usize,
}

fn expr_of(kind: ExprKind, ty: Ty) -> Expr {
    Expr { kind, ty, known: Known::Nothing, may_fail: true, ..Expr::NOTHING }
}

impl Value {
    fn of(expr: Expr) -> Self {
        Self {
            expr,
            size: 1,
            owners_peek: Peek::Never,
            others_peek: Peek::Never,
            history: BTreeSet::new(),
            is_owner: false,
            item_of: None,
            needs_item: false,
            only: None,
        }
    }

    fn input(place: usize) -> Self {
        Self::of(expr_of(ExprKind::Var(Var::from_index(place)), INPUTS[place].1))
    }

    pub fn source() -> Rc<Self> {
        Self::input(0).into()
    }

    pub fn owner() -> Rc<Self> {
        Self { is_owner: true, ..Self::input(1) }.into()
    }

    pub fn stacks() -> Rc<Self> {
        Self::input(2).into()
    }

    pub fn item_of(list: usize) -> Rc<Self> {
        Self { item_of: Some(list), ..Self::input(3) }.into()
    }

    pub fn constant(ty: Ty, value: i64) -> Rc<Self> {
        Self::of(Expr::literal(ty, value)).into()
    }

    pub fn as_only_item(self: Rc<Self>, list: Ty) -> Rc<Self> {
        let expr = expr_of(ExprKind::Implicit(Implicit::AsList, self.expr.clone().into()), list);
        Self { expr, only: Some(self.clone()), ..(*self).clone() }.into()
    }

    /// The same, as a number that a card has written.
    pub fn as_argument(self: Rc<Self>) -> Rc<Self> {
        Self { needs_item: self.item_of.is_some(), ..(*self).clone() }.into()
    }

    pub fn is_constant(&self) -> bool {
        self.expr.constant().is_some()
    }

    pub fn formula(&self) -> Formula {
        let input = |(place, &(role, ty))| Input { role, var: Var::from_index(place), ty };
        let inputs = INPUTS.iter().enumerate().map(input).collect();
        let content = self.expr.clone();
        Formula {
            body: Body { inputs, vars: INPUTS.len(), lacks_context: false, content },
            owners_peek: self.owners_peek,
            others_peek: self.others_peek,
            history: self.history.clone(),
        }
    }
}

impl Values {
    pub fn of<T>(body: &Body<T>, mut value: impl FnMut(&Input) -> Option<Rc<Value>>) -> Self {
        let known = body.inputs.iter().filter_map(|input| Some((input.var, value(input)?)));
        Self { known: known.collect(), count: body.vars }
    }

    pub fn get(&self, var: Var) -> Option<Rc<Value>> {
        self.known.get(&var).cloned()
    }

    pub fn set(&mut self, var: Var, value: Option<Rc<Value>>) {
        match value {
            Some(value) => self.known.insert(var, value),
            None => self.known.remove(&var),
        };
    }

    /// What an expression comes to once `written` has changed; none if that cannot be told now.
    pub fn value(&self, schema: &Schema, expr: &Expr, written: &Footprint) -> Option<Rc<Value>> {
        if let Some(constant) = expr.constant() {
            return Some(Value::constant(expr.ty, constant));
        } else if let Some(var) = expr.as_var() {
            return self.get(var);
        }
        let needs = Needs::of(schema, expr);
        if needs.is_unknowable || needs.reads.overlaps(written) {
            return None;
        }
        let given = needs.vars.iter().map(|var| Some((*var, self.known.get(var)?)));
        let given: Vec<(Var, &Rc<Value>)> = given.collect::<Option<_>>()?;
        let inputs = given.iter().enumerate().map(|(place, (var, value))| Input {
            role: Role::Parameter(place),
            var: *var,
            ty: value.expr.ty,
        });
        let content = expr.clone();
        let body =
            Body { inputs: inputs.collect(), vars: self.count, lacks_context: false, content };
        let inputs = given.iter().map(|(_, value)| value.expr.clone()).collect();
        let whole = ExprKind::Written(Arc::new(Use { body: body.into(), inputs }));

        let owners: Vec<Var> =
            given.iter().filter(|(_, value)| value.is_owner).map(|(var, _)| *var).collect();
        let mut value = Value {
            size: needs.size,
            owners_peek: analysis::peek(schema, expr, &owners),
            others_peek: analysis::peek(schema, expr, &[]),
            history: needs.reads.events,
            ..Value::of(Expr { calls_script: expr.calls_script, ..expr_of(whole, expr.ty) })
        };
        for (_, part) in given {
            // A formula has one recipient.
            if part.item_of.zip(value.item_of).is_some_and(|(one, other)| one != other) {
                return None;
            }
            value.item_of = value.item_of.or(part.item_of);
            value.needs_item |= part.needs_item;
            value.size += part.size;
            value.owners_peek = value.owners_peek.max(part.owners_peek);
            value.others_peek = value.others_peek.max(part.others_peek);
            value.history.extend(&part.history);
        }
        (value.size <= MOST_PIECES).then(|| value.into())
    }
}
