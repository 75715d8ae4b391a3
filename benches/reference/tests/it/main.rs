//! The gallery's games against the games and numbers of OpenSpiel, pyminion and fireplace.

mod dominion;
mod hearthstone_cards;
mod hearthstone_games;
mod numbers;
mod plain_mode;
mod poker_trees;
mod random_play;
mod recordings;
