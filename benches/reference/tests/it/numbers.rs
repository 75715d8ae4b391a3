//! The packs, and the numbers of `data/classics.csv`.

use onplay::{Loader, Rules};

const CSV: &str = include_str!("../data/classics.csv");

pub fn pack(folder: &str) -> Rules {
    Loader::new().load(format!("../../examples/gallery/{folder}")).unwrap()
}

pub struct Number {
    pub game: &'static str,
    pub measure: &'static str,
    pub value: f64,
    /// Of one game. An exact probability has none.
    sd: Option<f64>,
    /// How many were sampled. An exact number has none.
    games: Option<f64>,
}

/// Every row of a game.
pub fn numbers(game: &str) -> impl Iterator<Item = Number> {
    let rows = CSV.lines().skip(1).map(|line| {
        let cells = Vec::from_iter(line.split(','));
        Number {
            game: cells[0],
            measure: cells[1],
            value: cells[2].parse().unwrap(),
            sd: cells[3].parse().ok(),
            games: cells[4].parse().ok(),
        }
    });
    rows.filter(move |row| row.game == game)
}

impl Number {
    /// Allows four standard errors of the difference.
    #[track_caller]
    pub fn assert_near(&self, mean: f64, games: u64) {
        let Self { game, measure, value, .. } = self;
        let sd = self.sd.unwrap_or_else(|| (value * (1.0 - value)).sqrt());
        let margin = 4.0 * sd * (1.0 / games as f64 + self.games.map_or(0.0, f64::recip)).sqrt();
        assert!((mean - value).abs() <= margin, "{game} {measure}: {mean}, not {value} ± {margin}");
    }
}
