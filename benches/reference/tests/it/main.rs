//! The gallery's classic games against OpenSpiel's games and numbers.

mod numbers;
mod poker_trees;
mod random_play;
mod recordings;
