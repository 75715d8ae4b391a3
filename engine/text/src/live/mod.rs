//! Which numbers of a text a game can tell, and the expressions that tell them.
//!
//! A step's number is written in terms of the steps before it. Here it becomes a [`Formula`] of
//! the game as it is ahead of them all. Where one of them changes what the number reads, or it is
//! rolled or asked for, there is no formula.

mod footprint;
mod formula;
mod occasion;
mod present;
mod sites;
mod written;

pub use footprint::Footprint;
pub use formula::Formula;
pub use present::{Now, Present};

use onplay_language::ids::{AbilityId, EffectId, EventId, TriggerId};
use onplay_language::pack::Pos;
use onplay_language::tree::Step;

/// What a text is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    /// By its entry in the catalog, as is a status.
    Card(usize),
    Status(usize),
    Ability(AbilityId),
}

/// The places in one subject's steps that hold a number.
#[derive(Debug, Default)]
pub struct Sites {
    abilities: Vec<AbilityId>,
    pub all: Vec<Site>,
}

#[derive(Debug)]
pub struct Site {
    place: Place,
    /// For a parameter of an effect.
    argument: Option<Argument>,
    /// Whether the effect makes something else of it.
    is_adjusted: bool,
    /// None if it cannot be known, or is always as it is printed.
    pub amount: Option<Amount>,
}

/// A step by the addresses of itself and the steps around it, since the tree shares the steps of
/// a named effect among its users.
type Path = Vec<usize>;

#[derive(Debug, Clone, PartialEq, Eq)]
struct Place {
    path: Path,
    slot: Slot,
}

/// One number of a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// A parameter of an effect, or a field of an event.
    Argument(usize),
    /// One key of `set` or `change`.
    Write(usize),
    Times,
}

#[derive(Debug, Clone, Copy)]
struct Argument {
    effect: EffectId,
    parameter: usize,
    /// Where the step's name is written.
    pos: Pos,
}

/// How a number is worked out.
#[derive(Debug)]
pub struct Amount {
    pub source: Source,
    /// For one that differs from recipient to recipient.
    pub recipients: Option<Recipients>,
    /// The trigger whose `card_in` says where the card will be by then.
    pub played_by: Option<TriggerId>,
}

#[derive(Debug)]
pub enum Source {
    Formula(Formula),
    Proposal(Proposal),
}

/// A field of an event, after its `before` abilities.
#[derive(Debug)]
pub struct Proposal {
    pub event: EventId,
    pub fields: Vec<Formula>,
    pub field: usize,
    /// Whether another such event comes first, and may have used something up.
    pub follows_another: bool,
    /// Whether one of the abilities might read a secret.
    pub may_peek: bool,
}

#[derive(Debug)]
pub struct Recipients {
    /// None if it cannot be known.
    pub list: Option<Formula>,
    /// Whether one of the list is picked, as opposed to all getting the step.
    pub is_picked: bool,
    /// Whether the number means nothing without a recipient, as `target.attack` does.
    pub is_needed: bool,
}

pub fn address(step: &Step) -> usize {
    std::ptr::from_ref(step).addr()
}
