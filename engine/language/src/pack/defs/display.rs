//! How a game is shown to its players: its table and its log.

use super::{At, Map, Name, Node, Short};

definition! {
    /// What a UI needs in order to lay a table out.
    LayoutDef {
        /// The zones whose cards their owner holds as a hand. The default is `[hand]`.
        hands: Option<Vec<Name>>,
        /// The zones that a card goes to as it is played. Simulations then count plays by those moves alone.
        played_to: Option<Vec<Name>>,
        /// The stat that is a card's price. The default is `cost`.
        price: Option<Name>,
    }
}

definition! {
    /// A game's own sentences for its log. A template of `""` leaves the thing unsaid.
    LogDef {
        /// By an event's id: a template to use in place of its `text`, or a definition.
        events: Map<At<Short<LogEventDef>>>,
        /// Templates for cards that move, by `ZONE to ZONE`, `new in ZONE`, `to ZONE`, `from ZONE` or
        /// `shuffle ZONE`.
        moves: Map<Node>,
        /// Templates for a change of a stat, var or status, by its id.
        changes: Map<Node>,
    }
}

definition! {
    /// How the log tells of an event.
    LogEventDef {
        /// A template. The default is the event's own `text`.
        text: Option<Node>,
        /// The events, stats, vars and statuses that it brings about, although it is raised after them.
        ahead_of: Vec<Name>,
        /// It goes unsaid where one of these events has just named the same card.
        implied_by: Vec<Name>,
    }
}
