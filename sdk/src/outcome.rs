//! How a game ended.

use onplay_engine::state::{Seats, State};

use crate::Game;
use crate::rules::seat_id;

data! {
    /// How a game ended.
    pub struct Outcome {
        /// Empty in a draw, and when a game's only seat has lost.
        pub winners: Vec<String>,
        /// Every other seat. In a draw, only those that were out while others played on.
        #[serde(default)]
        pub losers: Vec<String>,
        /// Whether the game is a draw.
        #[serde(default)]
        pub draw: bool,
    }
}

impl Outcome {
    pub(crate) fn of(rules: &onplay_engine::run::Rules, state: &State) -> Self {
        let ids = |set: Seats| {
            let seats = State::seats(rules).filter(|&seat| set.has(seat));
            seats.map(|seat| seat_id(rules, seat).to_owned()).collect()
        };
        let winners = ids(state.table.winners);
        let losers = ids(state.losers(rules));
        Self { winners, losers, draw: state.is_draw(rules) }
    }
}

impl Game {
    /// None until the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.now.engine.is_over().then(|| Outcome::of(&self.rules.0, self.now.engine.state()))
    }
}
