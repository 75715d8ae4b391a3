//! What a player's deck must be like.

use super::{Body, Expr};

/// Each of its parts is given the list as its `Parameter(1)`, and any one card as `It`. They are
/// expressions here, and code in a program.
#[derive(Debug)]
pub struct DeckRule<T = Body<Expr>> {
    /// Its entry in the catalog.
    pub entry: usize,
    /// Whether it is about a card.
    pub only: Option<T>,
    pub demand: Demand<T>,
}

#[derive(Debug)]
pub enum Demand<T> {
    Size {
        min: Option<T>,
        max: Option<T>,
    },
    /// The most of one card.
    Copies(T),
    Each(T),
    Test(T),
}

impl<T> DeckRule<T> {
    pub fn map<'a, U>(&'a self, mut convert: impl FnMut(&'a T) -> U) -> DeckRule<U> {
        let demand = match &self.demand {
            Demand::Size { min, max } => Demand::Size {
                min: min.as_ref().map(&mut convert),
                max: max.as_ref().map(&mut convert),
            },
            Demand::Copies(most) => Demand::Copies(convert(most)),
            Demand::Each(test) => Demand::Each(convert(test)),
            Demand::Test(test) => Demand::Test(convert(test)),
        };
        DeckRule { entry: self.entry, only: self.only.as_ref().map(convert), demand }
    }
}
