//! What a pack says for the sake of live text. No game runs any of it.

use super::{Body, Expr};
use crate::ids::{EffectId, EventId, TriggerId};

#[derive(Debug, Default)]
pub struct Live {
    pub comes_to: Vec<ComesTo>,
    /// The triggers' `card_in`: a zone, for the card that is `self`.
    pub card_zones: Vec<(TriggerId, Body<Expr>)>,
}

/// One key of an effect's `comes_to`.
#[derive(Debug)]
pub struct ComesTo {
    pub effect: EffectId,
    pub parameter: usize,
    pub amount: FinalAmount,
}

#[derive(Debug)]
pub enum FinalAmount {
    /// A field of the event that the effect raises, as the `before` abilities leave it.
    Field(EventId, usize),
    /// Its inputs are `self`, `owner`, `it` and the effect's parameters.
    Expression(Body<Expr>),
}
