//! Bots play many games, and the games are counted.

mod arena;
mod card_events;
pub mod counter;
mod matchup;
mod overlap;
mod record;
mod results;
mod shard;
pub(crate) mod simulation;
pub mod spread;

pub use arena::Arena;
pub use matchup::{Matchup, MatchupError};
pub use overlap::{Overlap, Pooled, SharedSeeds};
pub use record::{Held, Record, Use, game_seed};
pub use results::{
    CardCounts, CardTally, Duellist, FailedGame, MatchInfo, Occasions, Results, RunInfo, Scores,
    SeatInfo, Tally,
};
pub use shard::{Merger, Shard, ShardError, ShardFile};
pub use simulation::Simulation;
pub use spread::Effort;
