//! What players are told of why: why not an action, and why the game ended.

use super::{Map, Name, Node};

/// What a player is told when a part of a definition fails, by that part as it is written.
pub type Reasons = Map<Name>;

/// The keys of the `reasons` of `game`.
#[doc(hidden)]
pub const TURN_REASONS: &[&str] = &["over", "not_your_turn", "waiting", "question", "stage"];

/// The endings that no step of a pack brings about.
#[doc(hidden)]
pub const ENGINE_ENDINGS: &[&str] = &["conceded", "turn_limit", "endless_loop"];

entry! {
    /// Words for why a game ended. `conceded`, `turn_limit` and `endless_loop` need only a `text`.
    EndingDef {
        /// It is told after a `win` or `end_by_score`, if this holds for each who won, which is `it`.
        winner: Option<Node>,
        /// It is told after a `lose`, if this holds for each recipient, which is `it`.
        loser: Option<Node>,
        /// It is told after a step has made the game a draw, if this holds for each who drew.
        draw: Option<Node>,
        /// It is told only if this card, ability, check or action ended the game.
        by: Option<Name>,
        /// The sentence, with `$it` for those seats and `$card` for the card that ended the game.
        text: Option<Name>,
    }
}
