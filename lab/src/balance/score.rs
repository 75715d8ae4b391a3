//! What the balancer keeps of a batch of games.

/// For each bot of a study, a score for each match.
pub type Scores = Vec<Vec<Score>>;

/// Games of one match.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Score {
    /// Those that were played to their end.
    pub games: u64,
    /// Those that ended in an error.
    pub errors: u64,
    points: f64,
    turns: f64,
    turns_squared: f64,
}

impl Score {
    /// `points` is the first seat's share of the games: 1 for a win, and a part of that for a draw.
    /// `lengths` has each number of turns, with how many games had it.
    pub fn of(points: f64, lengths: impl IntoIterator<Item = (u32, u64)>) -> Self {
        let mut score = Self { points, ..Self::default() };
        for (turns, games) in lengths {
            score.games += games;
            score.turns += f64::from(turns) * games as f64;
            score.turns_squared += f64::from(turns).powi(2) * games as f64;
        }
        score
    }

    pub fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.errors += other.errors;
        self.points += other.points;
        self.turns += other.turns;
        self.turns_squared += other.turns_squared;
    }

    fn count(&self) -> f64 {
        self.games.max(1) as f64
    }

    pub fn win_rate(&self) -> f64 {
        self.points / self.count()
    }

    /// The win rate, kept off 0 and 1 so that it has a logit and an error.
    pub(super) fn smoothed_win_rate(&self) -> f64 {
        (self.points + 0.5) / (self.games as f64 + 1.0)
    }

    /// The standard error of the win rate.
    pub fn win_rate_error(&self) -> f64 {
        let rate = self.smoothed_win_rate();
        (rate * (1.0 - rate) / self.count()).sqrt()
    }

    pub fn mean_turns(&self) -> f64 {
        self.turns / self.count()
    }

    /// The standard error of the mean number of turns.
    pub fn mean_turns_error(&self) -> f64 {
        let variance = self.turns_squared / self.count() - self.mean_turns().powi(2);
        (variance.max(0.0) / self.count()).sqrt()
    }
}
