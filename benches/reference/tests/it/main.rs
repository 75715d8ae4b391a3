//! The gallery's classic games against OpenSpiel's games and numbers, and its Dominion against pyminion's.

mod dominion;
mod numbers;
mod plain_mode;
mod poker_trees;
mod random_play;
mod recordings;
