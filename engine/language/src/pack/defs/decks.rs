//! Named decks, and the rules for building one.

use super::{Name, Node};

entry! {
    /// A deck with more than its cards. Any other is written as just the list.
    DeckDef {
        /// As shown to players. The default is made from the id.
        name: Option<String>,
        /// Card ids, and maps such as `{card: pup, count: 2}`.
        cards: Node,
    }
}

entry! {
    /// What a player's deck must be like. It has one of `size`, `copies`, `each` and `test`, in which
    /// `cards` is the whole list.
    DeckRuleDef {
        /// How many cards: `30`, or `{min: 20, max: 40}`.
        size: Option<Node>,
        /// The most copies of a card, which is `it`.
        copies: Option<Node>,
        /// What must hold for each card, which is `it`.
        each: Option<Node>,
        /// What must hold for the list.
        test: Option<Node>,
        /// Makes it a rule only about the cards for which this holds.
        only: Option<Node>,
        /// What the player is told, with `$card`, `$count`, `$min` and `$max`. The default is generated.
        text: Option<Name>,
        /// Takes away the parent pack's rule of this id.
        removed: bool,
    }
}
