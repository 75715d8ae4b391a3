//! What a seat plays for: its team's win, or its team's score.

use onplay_engine::ids::Thing;
use onplay_engine::run::Game;
use onplay_engine::state::{Seats, State};

pub fn plays_for_score(game: &Game) -> bool {
    game.rules().schema.scoring.is_some_and(|scoring| scoring.plays_for_score)
}

/// Whether nothing more can change how a seat's game ends.
pub fn is_decided(game: &Game, seat: Thing) -> bool {
    game.is_over() || has_team_lost(game, seat)
}

fn has_team_lost(game: &Game, seat: Thing) -> bool {
    State::team_of(game.rules(), seat).without(game.state().table.lost).is_empty()
}

/// 1 for a win, 0 for a loss, and a half for anything else.
pub fn share(game: &Game, seat: Thing) -> f64 {
    let state = game.state();
    let is_level = !has_team_lost(game, seat) || game.is_over() && state.is_draw(game.rules());
    match state.table.winners {
        Seats::EMPTY if is_level => 0.5,
        winners => f64::from(winners.has(seat)),
    }
}

/// The score of a seat's team, turned so that more is better. Where the game is played to win, it
/// is less the rivals' mean. It is 0 in a pack with no score.
pub fn lead(game: &mut Game, seat: Thing) -> f64 {
    let Some(scoring) = game.rules().schema.scoring else { return 0.0 };
    let scored = game.state().rivals(game.rules());
    let team = State::team_of(game.rules(), seat);
    let rivals = if scoring.plays_for_score { Seats::EMPTY } else { scored.without(team) };
    let lead = mean_score(game, scored & team) - mean_score(game, rivals);
    if scoring.is_lowest_best { -lead } else { lead }
}

fn mean_score(game: &mut Game, seats: Seats) -> f64 {
    let listed = State::seats(game.rules()).filter(|&seat| seats.has(seat));
    let total: f64 = listed.map(|seat| game.probe().score(seat).unwrap_or(0) as f64).sum();
    total / seats.len().max(1) as f64
}
