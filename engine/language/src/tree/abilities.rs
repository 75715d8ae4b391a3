//! Abilities.

use super::{Ask, Binding, Body, Expr, Link, RunId, Step, Var};
use crate::ids::{AbilityId, Cell, EffectId, EventId, TriggerId};
use crate::pack::defs::Timing;
use crate::pack::{At, Pos};
use crate::schema::{Channel, Zones};

#[derive(Debug, Default)]
pub struct Ability {
    /// None for `{after: …}` and `{before: …}`, and for an ability that is `Ongoing`.
    pub trigger: TriggerId,
    pub channel: Option<Channel>,
    /// Where it listens.
    pub zones: Zones,
    pub priority: i64,
    pub per_turn: Option<i64>,
    pub per_game: Option<i64>,
    pub is_limited_by_seat: bool,
    pub limit_resets: bool,
    pub reads_giver: bool,
    pub behaviour: Behaviour,
    /// For one whose target is picked with the action.
    pub aiming: Option<Box<Aiming>>,
    pub previews: Vec<Preview>,
    /// One way in which a chain or `run` runs it, if any does. Where there is a choice, it has
    /// its context, and its `self` is not known to be a seat.
    pub typical_run: Option<RunId>,
}

#[derive(Debug, Default)]
pub enum Behaviour {
    /// Steps of the rules, or a link that is written in place in a chain.
    #[default]
    None,
    /// It has no trigger. This is how `perform` runs it.
    Performed(Box<Body<Run>>),
    Ongoing(Box<Body<Run>>),
    Listener(Box<Body<Listener>>),
    Manual(Box<Body<Manual>>),
}

/// An ability as a chain or `run` runs it, with what it inherits from there.
#[derive(Debug)]
pub struct AbilityRun {
    pub ability: AbilityId,
    /// Whose fields are among its inputs.
    pub event: Option<EventId>,
    pub is_ongoing: bool,
    pub body: Body<Run>,
}

/// An ability that is run, as opposed to triggered.
#[derive(Debug)]
pub struct Run {
    pub conditions: Vec<At<Expr>>,
    pub gates: Gates,
    pub resolution: Resolution,
}

/// What may still stop an ability whose conditions hold.
#[derive(Debug)]
pub struct Gates {
    /// Where its `limit` is written.
    pub limit: Option<Pos>,
    pub chance: Option<At<Expr>>,
}

#[derive(Debug)]
pub struct Listener {
    pub listening: Listening,
    pub timing: Timing,
    /// Whether `Trigger` is proposed for it.
    pub is_proposed: bool,
    /// For one that picks its target as it goes on the stack.
    pub stacking: Option<Box<Ask>>,
    pub gates: Gates,
    pub resolution: Resolution,
}

/// An event that is waited for, and the tests that it must pass.
#[derive(Debug)]
pub struct Listening {
    pub event: EventId,
    pub is_before: bool,
    /// None for `{after: …}` and `{before: …}`.
    pub trigger: TriggerId,
    /// The trigger's own, whatever an ability says.
    pub timing: Timing,
    pub fields: Vec<Var>,
    /// The flag that `cancel_event` sets.
    pub cancelled: Option<Var>,
    /// The named trigger's `when` and `triggerer`.
    pub when: Option<Expr>,
    pub triggerer: Option<Binding>,
    pub conditions: Vec<At<Expr>>,
}

/// An ability that a player uses and pays for. What it is aimed at is its `Parameter(0)`.
#[derive(Debug)]
pub struct Manual {
    pub conditions: Expr,
    pub costs: Vec<Cost>,
    pub is_stacked: bool,
    pub gates: Gates,
    pub resolution: Resolution,
}

#[derive(Debug)]
pub struct Cost {
    pub amount: Binding,
    /// Whether it can be paid.
    pub test: Expr,
    pub payment: Payment,
}

#[derive(Debug)]
pub enum Payment {
    /// A cost of the section `costs`, by its entry.
    Named { entry: usize, steps: Vec<Step> },
    /// So much of a thing's var or pool.
    Var { of: Expr, cell: Cell },
}

/// What an ability does once it fires.
#[derive(Debug)]
pub struct Resolution {
    pub owner: Expr,
    /// Its `target`, if that is a named one that asks, by its entry.
    pub asking_target: Option<usize>,
    pub targeting: Targeting,
    /// One thing or a list.
    pub targets: Var,
    pub steps: Vec<Step>,
    pub chain: Vec<Link>,
    /// For a target that picks among the chain.
    pub choice: Option<Box<ChainChoice>>,
}

#[derive(Debug)]
pub enum Targeting {
    /// Nobody is asked.
    Found(Expr),
    /// `aim` was picked with the action, out of the `candidates`, which are not looked at again.
    Aimed {
        aim: Expr,
        candidates: Expr,
    },
    Asked(Box<Ask>),
}

#[derive(Debug)]
pub struct ChainChoice {
    /// For each link: whether it may be picked.
    pub tests: Vec<Expr>,
    /// The list of those, which `ask` is among.
    pub options: Var,
    pub ask: Ask,
}

/// What an ability may be aimed at, as that is worked out ahead of its event.
#[derive(Debug)]
pub struct Aiming {
    pub aims: Body<Aims>,
    /// For one with conditions that wait for the event, which is then rehearsed.
    pub rehearsal: Option<Box<Rehearsal>>,
}

#[derive(Debug)]
pub struct Aims {
    /// Unless this holds, the ability takes no target.
    pub test: Expr,
    pub candidates: Expr,
}

#[derive(Debug)]
pub struct Rehearsal {
    /// Whatever its trigger conditions say.
    pub candidates: Body<Expr>,
    /// Whether it fires, and whether the event's target then passes the conditions that had to wait.
    pub verdict: Body<(Listening, Expr)>,
}

/// For `uses`, `amount` and `repeats`: one of the ability's own steps.
#[derive(Debug)]
pub struct Preview {
    pub effect: EffectId,
    pub amount: Body<Expr>,
    pub repeats: Body<Expr>,
}
