//! Named decks.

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
