//! What is kept of one game until it is counted.

/// A card's definition, and the seat that held it, as indexes into the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Held {
    pub card: u32,
    pub seat: u8,
}

/// A card that an answer was about, or that was played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Use {
    pub held: Held,
    pub is_pick: bool,
    pub is_play: bool,
}

/// One game. It is filled anew for each, so its lists stop allocating.
#[derive(Debug, Clone, Default)]
pub struct Record {
    /// The game's place in the run, from 0.
    pub number: u64,
    pub seed: u64,
    /// Why the game did not finish. If there is one, the winners, stats and cards mean nothing.
    pub error: Option<String>,
    /// A bit for each seat; none in a draw.
    pub winners: u32,
    /// The only seat has lost, so it has no winner and is no draw.
    pub is_lost: bool,
    /// Seats of more than one team have won.
    pub is_shared: bool,
    /// For each seat, if the pack has a score.
    pub scores: Vec<Option<i64>>,
    /// The seat that had the first turn.
    pub first: u8,
    pub turns: u32,
    /// The bots' decisions.
    pub actions: u64,
    /// Each seat's stats at the end, in the order of [`RunInfo::stats`](super::RunInfo::stats).
    pub stats: Vec<i64>,
    /// One for each copy that was drawn.
    pub drawn: Vec<Held>,
    pub gained: Vec<Held>,
    pub uses: Vec<Use>,
}

impl Record {
    #[inline]
    pub fn is_draw(&self) -> bool {
        self.winners == 0 && !self.is_lost
    }

    #[inline]
    pub fn won(&self, seat: usize) -> bool {
        self.winners >> (seat & 31) & 1 == 1
    }
}

/// The seed of a run's game. Game 0 has the run's own, so a run of one game repeats any game.
#[inline]
pub fn game_seed(run_seed: u64, number: u64) -> u64 {
    // Steps of the golden ratio keep runs with nearby seeds apart. 48 bits survive spreadsheets,
    // and JSON readers that make every number a float.
    const STEP: u64 = 0x9E37_79B9_7F4B;
    run_seed.wrapping_add(number.wrapping_mul(STEP) & ((1 << 48) - 1))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn runs_with_nearby_seeds_share_no_game() {
        let seeds = (0..20).flat_map(|run| (0..2000).map(move |game| game_seed(run, game)));
        assert_eq!(seeds.collect::<HashSet<_>>().len(), 40_000);
    }

    #[test]
    fn seeds_are_pinned() {
        assert_eq!([0, 1].map(|game| game_seed(7, game)), [7, 173_961_102_589_778]);
    }
}
