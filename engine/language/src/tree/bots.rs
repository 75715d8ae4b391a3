//! The pack's own bots.

use super::{Body, Expr};
use crate::ids::{ActionId, ById, DefinitionId};
use crate::types::Item;

crate::ids! {
    /// One way to score options. Bots that extend one another share what they do not change.
    ScoreId(u32);
}

#[derive(Debug, Default)]
pub struct Bots {
    pub all: Vec<Bot>,
    /// Each gives a decimal. Its parameters are its action's, or else a question's [`PickInput`]s.
    pub scores: ById<ScoreId, Body<Expr>>,
}

#[derive(Debug, Clone)]
pub struct Bot {
    /// Its entry in the catalog.
    pub entry: usize,
    pub scores: ById<ActionId, ScoreId>,
    /// In the order in which they are tried: `CARD.ID`, then `ID`, then `CARD`.
    pub answers: Vec<BotAnswer>,
    /// For things, in a question that none of those fits.
    pub pick: Option<ScoreId>,
}

/// How a bot scores the options of the questions that fit.
#[derive(Debug, Clone)]
pub struct BotAnswer {
    pub card: Option<DefinitionId>,
    pub question: Option<String>,
    pub options: Options,
    pub score: ScoreId,
}

/// What a pick's score is given, in order.
#[derive(Debug, Clone, Copy)]
pub enum PickInput {
    It,
    Asker,
    Picked,
}

/// What a question offers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Options {
    Things,
    YesOrNo,
    /// Numbers, words or abilities.
    Other(Item),
}

impl Options {
    pub fn of(item: Item) -> Self {
        match item {
            Item::Thing(_) | Item::Result(_) => Self::Things,
            Item::YesOrNo => Self::YesOrNo,
            Item::Ability | Item::Happened(_) | Item::Number | Item::Word(_) => Self::Other(item),
        }
    }
}
