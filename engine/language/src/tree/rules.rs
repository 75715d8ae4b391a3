//! Everything that has expressions or steps, other than abilities.

use super::{Body, EffectBody, Expr, Recipient, Step, Var};
use crate::ids::{AbilityId, ActionId};
use crate::pack::Pos;
use crate::types::Ty;

#[derive(Debug, Default)]
pub struct CardType {
    pub requires: Option<Body<Expr>>,
    /// The trigger is its `Parameter(0)`.
    pub on_trigger: Option<Body<Vec<Step>>>,
}

#[derive(Debug)]
pub struct Card {
    /// Its `numbers`, in order, as literals.
    pub numbers: Vec<Expr>,
    /// If it has any of its own: those, after its type's, which are a `UsualCondition`.
    pub requires: Option<Box<Body<Expr>>>,
    pub pattern: Option<Box<Body<Pattern>>>,
}

#[derive(Debug)]
pub struct Pattern {
    pub pos: Pos,
    pub opening: Vec<Expr>,
    pub cycle: Vec<Expr>,
    pub table: Vec<PatternRow>,
}

#[derive(Debug)]
pub struct PatternRow {
    pub ability: Expr,
    pub weight: Expr,
    pub test: Expr,
    pub after: Vec<AbilityId>,
    pub max_in_a_row: Option<i64>,
}

#[derive(Debug)]
pub struct Action {
    /// Its entry in the catalog.
    pub entry: usize,
    pub body: Body<ActionBody>,
}

#[derive(Debug)]
pub struct ActionBody {
    pub test: Expr,
    pub parameters: Vec<ActionParameter>,
    pub steps: Vec<Step>,
}

#[derive(Debug)]
pub struct ActionParameter {
    pub id: String,
    pub pos: Pos,
    pub var: Var,
    pub ty: Ty,
    /// It may use the parameters before it.
    pub among: Expr,
    pub optional: Option<Expr>,
    pub is_unlisted: bool,
}

/// One stage of a turn.
#[derive(Debug)]
pub struct Stage {
    pub pos: Pos,
    pub test: Expr,
    pub steps: Vec<Step>,
    pub offer: Option<Offer>,
}

/// The actions of a stage that has any.
#[derive(Debug)]
pub struct Offer {
    /// The stage's `id`, or else its number among such stages.
    pub id: String,
    pub actions: Vec<ActionId>,
    /// The seats that take them all at once.
    pub sealed: Option<Expr>,
    pub starts_tests: bool,
}

#[derive(Debug)]
pub struct Check {
    /// Its entry in the catalog.
    pub entry: usize,
    pub each: Body<Expr>,
    /// What was found are its `Targets`.
    pub body: Body<CheckBody>,
}

#[derive(Debug)]
pub struct CheckBody {
    pub together: Vec<Step>,
    pub then: Vec<Step>,
    pub see_each_other: bool,
}

#[derive(Debug)]
pub struct Ending {
    /// Its entry in the catalog.
    pub entry: usize,
    /// Its `winner`, `loser` or `draw`, for the seat that is `self`.
    pub test: Body<Expr>,
}

/// What stops an event while its `before` abilities run.
#[derive(Debug)]
pub struct Proposal {
    /// The fields of `void_if_moved`.
    pub watched: Vec<usize>,
    /// Its `void_when`, while whole numbers are held as decimals, and then once they are rounded.
    pub void_meanwhile: Option<Expr>,
    pub void_when: Option<Expr>,
}

/// An effect for a user that is unknown. Its recipient is `It`.
#[derive(Debug)]
pub struct CalledEffect {
    pub parameters: Vec<CalledParameter>,
    /// Who gets its steps may depend on whether the recipient is known to be a seat, so that is a
    /// case of its own. The first whose guard passes runs.
    pub cases: Vec<(Recipient, EffectBody)>,
}

#[derive(Debug)]
pub struct CalledParameter {
    pub id: String,
    pub var: Var,
    pub ty: Ty,
    pub default: Option<Expr>,
}
