//! Bots play many games, and the games are counted.

pub mod counter;
mod record;
mod results;
mod shard;
pub mod spread;

pub use record::{Held, Record, Use, game_seed};
pub use results::{CardTally, FailedGame, MatchInfo, Occasions, Results, RunInfo, SeatInfo, Tally};
pub use shard::{Merger, Shard, ShardError, ShardFile};
pub use spread::Effort;
