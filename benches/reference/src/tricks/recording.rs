//! One line of a file of recorded games.

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Recording {
    pub game: String,
    /// By seat, as dealt.
    pub hands: Vec<Vec<String>>,
    /// In Hearts, how many seats further on the cards are passed.
    pub pass_offset: Option<usize>,
    /// In Euchre, from 1.
    pub dealer: Option<usize>,
    pub upcard: Option<String>,
    pub moves: Vec<Move>,
    /// By seat.
    pub returns: Vec<f64>,
}

/// The seat from 1, its choice, and all of its options with spaces between.
#[derive(Deserialize)]
pub struct Move(pub usize, pub String, pub String);
