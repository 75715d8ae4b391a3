//! A pack as the checker leaves it: every name resolved and every expression typed, but in the
//! shape in which it was written.
//!
//! There are no scopes here. Whatever a name stood for, be it `self`, `it` or a parameter, is a
//! [`Var`] of the [`Body`] around it. A named definition means different things to different
//! users, so it has a body for each way in which it is used, and those users share it.

mod abilities;
mod bots;
mod deck_rules;
mod expr;
mod live;
mod pieces;
mod results;
mod rules;
mod steps;

use std::sync::Arc;

pub use abilities::*;
pub use bots::*;
pub use deck_rules::{DeckRule, Demand};
pub use expr::*;
pub use live::*;
pub use pieces::{Entered, Piece, Pieces, Root};
pub use results::{Gathered, Merge};
pub use rules::*;
pub use steps::*;

use crate::ids::{AbilityId, ActionId, ById, CardTypeId, EffectId, EventId, TriggerId, ZoneId};
use crate::types::Ty;

crate::ids! {
    /// A value that has a name. Each body counts its own.
    Var(u32);
    /// One way in which an ability is run by a chain or by `run`.
    RunId(u32);
}

#[derive(Debug, Default)]
pub struct Tree {
    pub abilities: ById<AbilityId, Ability>,
    pub runs: ById<RunId, AbilityRun>,
    pub types: ById<CardTypeId, CardType>,
    /// As in the catalog.
    pub cards: Vec<Card>,
    /// As in the catalog: each computed field's value for `self`.
    pub fields: Vec<Body<Expr>>,
    pub actions: ById<ActionId, Action>,
    pub setup: Body<Vec<Step>>,
    pub turn: Vec<Body<Stage>>,
    pub checks: Vec<Check>,
    /// In the order in which they are tried.
    pub endings: Vec<Ending>,
    /// Both are of the seat that is `self`.
    pub score: Option<Body<Expr>>,
    pub tie_break: Option<Body<Expr>>,
    pub deck_rules: Vec<DeckRule>,
    pub bots: Bots,
    /// For each trigger that follows an event: what ends a change that lasts `until` it.
    pub untils: Vec<(TriggerId, Body<Listening>)>,
    /// The zones' `on_redirect` steps, for the card that is `It`.
    pub redirects: Vec<(ZoneId, Body<Vec<Step>>)>,
    /// The stack's `on_stack` steps, for the card that is `It`. Its parameters are the ability and the aim.
    pub on_stack: Option<Body<Vec<Step>>>,
    /// For the engine's own events, and those that are raised and have `before` abilities.
    pub proposals: ById<EventId, Option<Body<Proposal>>>,
    /// The effects that `uses`, `amount` and `repeats` can be asked about.
    pub previewed: Vec<EffectId>,
    /// The effects that a script may call or that call themselves, and those that nothing uses.
    pub effects: ById<EffectId, Option<Body<CalledEffect>>>,
    pub live: Live,
}

/// Something that is checked as a whole, with variables of its own.
#[derive(Debug, Default)]
pub struct Body<T> {
    /// The variables that it is given. Any other is bound by the piece that declares it.
    pub inputs: Vec<Input>,
    pub vars: usize,
    /// It uses an event or a parent that is unknown here, so it cannot run as it is.
    pub lacks_context: bool,
    pub content: T,
}

#[derive(Debug, Clone, Copy)]
pub struct Input {
    pub role: Role,
    pub var: Var,
    pub ty: Ty,
}

/// What a body's input stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// `self`.
    Source,
    Owner,
    It,
    Target,
    Targets,
    /// Who gets a step that has no `to`.
    Recipients,
    Triggerer,
    Stacks,
    ParentTargets,
    EventField(usize),
    /// While the event is proposed: the flag that `cancel_event` sets.
    Cancelled,
    Parameter(usize),
}

/// A named definition's body, where it is used.
#[derive(Debug)]
pub struct Use<T> {
    pub body: Arc<Body<T>>,
    /// What each of the body's inputs stands for. They read nothing that a step can change.
    pub inputs: Vec<Expr>,
}

/// Gives a variable its value.
#[derive(Debug, Clone)]
pub struct Binding {
    pub var: Var,
    pub value: Expr,
}

/// The value of a parameter or of an event's field. A default may use the variables before it.
#[derive(Debug, Clone)]
pub struct Argument {
    pub var: Var,
    pub value: Expr,
    /// Whether it is written here, as opposed to being the default.
    pub is_given: bool,
}

/// What a `lua:` or `host:` key names, by its place in the loader's lists.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Callee {
    Script(usize),
    Host(usize),
}
