//! Steps.

use super::{Argument, Binding, Expr, Listening, Role, RunId, Use, Var};
use crate::builtins::Primitive;
use crate::ids::{AbilityId, Cell, EffectId, EventId};
use crate::kinds::Kinds;
use crate::pack::Pos;
use crate::schema::Field;
use crate::types::{Item, Ty};

#[derive(Debug)]
pub struct Step {
    pub pos: Pos,
    pub kind: StepKind,
    pub times: Option<Box<Expr>>,
    /// Its `while`.
    pub repeats_while: Option<Box<Expr>>,
    /// None for a step that runs once.
    pub recipients: Option<Box<Recipients>>,
    pub condition: Option<Box<Expr>>,
    pub chance: Option<Box<Expr>>,
    pub otherwise: Option<Vec<Step>>,
    /// The type of its result, if anything uses that. A list of steps gives its last one's.
    pub result: Option<Ty>,
    /// Its `as`.
    pub named: Option<(String, Var)>,
}

#[derive(Debug)]
pub enum StepKind {
    Effect(Box<EffectCall>),
    Do(Vec<Step>),
    /// As `Do`, for seats that are all asked at once.
    Sealed(Vec<Step>),
    OneOf(Vec<Branch>),
    Set(Vec<Write>),
    Change(Vec<Write>),
    Let(Vec<(String, Binding)>),
    Ask(Box<Ask>),
    May(Box<May>),
    /// With an ability that is known as the pack is checked.
    Run(Link),
    /// With one that is only known as it runs.
    RunComputed(Expr),
    Later(Box<Later>),
    Queue(Deferred),
    WhenIdle(Deferred),
    Raise(Box<Raise>),
    SetEvent(Vec<FieldChange>),
    /// With the flag that it sets.
    CancelEvent(Expr),
}

#[derive(Debug)]
pub struct Recipients {
    /// One thing or a list.
    pub all: Expr,
    /// Whether the step has a `to`.
    pub is_written: bool,
    pub each: Recipient,
}

/// The one that a step is running for, which is its `it`.
#[derive(Debug)]
pub struct Recipient {
    pub var: Var,
    /// Its type once it has passed the guard.
    pub ty: Ty,
    /// None where the machine itself skips what a primitive cannot take.
    pub guard: Option<Guard>,
}

/// Which recipients a step does not skip.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Guard {
    /// Anything of these kinds passes.
    pub kinds: Kinds,
    /// So does anything else that has one of these stats.
    pub stats: Vec<Cell>,
    /// All that might pass.
    pub allowed: Kinds,
    pub ghosts: Ghosts,
}

/// What a guard does with a card that has left play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ghosts {
    Pass,
    AreSkipped,
    /// It passes unless the card has moved again.
    PassUntilMoved,
}

#[derive(Debug)]
pub struct EffectCall {
    pub effect: EffectId,
    /// One for each parameter.
    pub arguments: Vec<Argument>,
    pub body: EffectBody,
}

#[derive(Debug)]
pub enum EffectBody {
    /// With `self`, for whom an `until` waits.
    Primitive(Primitive, Expr),
    /// A primitive in an `Ongoing` ability.
    Layer(Layer),
    Steps(Use<EffectSteps>),
    Script(Expr),
    /// The effect inside itself. Its body is in [`Tree::effects`](super::Tree::effects).
    Recursive {
        inputs: Vec<(Role, Expr)>,
        result: Ty,
    },
}

/// What an `Ongoing` ability does with the first two arguments of a primitive.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// To a stat or a status.
    Adds,
    Sets,
    /// The first is an ability.
    Lends,
    /// The first is a tag, which is given or taken.
    Tags(bool),
    /// The first is an ability, or none for all.
    SwitchesOff,
}

#[derive(Debug)]
pub struct EffectSteps {
    pub steps: Vec<Step>,
    /// Its `result`, if it has one and that is wanted.
    pub result: Option<Expr>,
    /// The type of that, or else of its last step's result.
    pub gives: Ty,
}

#[derive(Debug)]
pub struct Branch {
    pub weight: Expr,
    pub steps: Vec<Step>,
}

/// One key of `set` or `change`.
#[derive(Debug)]
pub struct Write {
    pub of: Expr,
    pub field: Field,
    /// A computed field may stand for several vars.
    pub values: Vec<(Cell, Expr)>,
}

#[derive(Debug)]
pub struct Ask {
    /// What bots know it by.
    pub id: Option<String>,
    pub among: Expr,
    pub seat: Expr,
    pub min: Expr,
    pub max: Expr,
    /// A template, and the values that it names.
    pub prompt: String,
    pub blanks: Vec<(String, Expr)>,
    pub is_ordered: bool,
    /// Whether the seat is shown candidates that are otherwise hidden from it.
    pub reveals: bool,
    /// The picks, as `valid` sees them, and what that list holds.
    pub picks: Var,
    pub item: Item,
    pub valid: Option<Expr>,
    pub candidates: Option<Expr>,
}

impl Ask {
    /// A question for one number, one word, or yes or no gives that, and no list.
    pub fn single_result(&self) -> Option<Ty> {
        match self.item {
            Item::Number if self.max.constant() == Some(1) => Some(Ty::Int),
            Item::YesOrNo => Some(Ty::Bool),
            Item::Word(_) => Some(self.item.ty()),
            _ => None,
        }
    }
}

/// Steps that run only if a seat says yes.
#[derive(Debug)]
pub struct May {
    pub ask: Ask,
    pub steps: Vec<Step>,
}

/// Runs another ability at once.
#[derive(Debug)]
pub struct Link {
    pub ability: AbilityId,
    pub run: RunId,
    /// What that body's inputs stand for, by role.
    pub inputs: Vec<(Role, Expr)>,
}

/// Steps that run later. They use no variable from outside but those that are kept.
#[derive(Debug)]
pub struct Deferred {
    pub pos: Pos,
    /// `self` and `owner` come first. Saves hold the values by these names.
    pub kept: Vec<(String, Binding)>,
    pub steps: Vec<Step>,
}

#[derive(Debug)]
pub struct Later {
    pub listening: Listening,
    pub deferred: Deferred,
}

#[derive(Debug)]
pub struct Raise {
    pub event: EventId,
    pub fields: Vec<Argument>,
    /// `self` and `owner`, which the `before` abilities are called under.
    pub source: Expr,
    pub owner: Expr,
    pub happening: Use<Happening>,
    /// Whether nothing can stop it, and it has no `result`.
    pub always_gives_true: bool,
    pub then: Option<Then>,
}

/// An event's definition, in the order in which its parts run.
#[derive(Debug)]
pub struct Happening {
    pub void_when: Option<Expr>,
    pub adjust: Vec<Binding>,
    pub void_once_adjusted: Option<Expr>,
    pub steps: Vec<Step>,
    pub done_if: Option<Expr>,
    /// The fields as the `after` abilities get them.
    pub fields: Vec<Expr>,
    /// Its `result`, if it has one and that is wanted.
    pub result: Option<Expr>,
}

#[derive(Debug)]
pub struct Then {
    /// The fields as the event happened.
    pub fields: Vec<Var>,
    pub steps: Vec<Step>,
}

/// One key of `set_event`.
#[derive(Debug)]
pub struct FieldChange {
    pub event: EventId,
    pub index: usize,
    /// The variable that holds the field.
    pub field: Expr,
    pub value: Expr,
}
