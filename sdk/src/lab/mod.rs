//! Bots and simulation. This needs the feature `lab`.

mod strategy;
mod tally;

use onplay_engine::state;
use onplay_lab::bots::{Mind, Player};
use onplay_lab::sim::{Effort, Matchup, MatchupError};

use strategy::Hosted;
pub use strategy::Strategy;
pub use tally::{FailedGame, Rate, Tally};

use crate::{Answer, Error, ErrorKind, Game, Result, Rules, Setup};

/// Answers decisions in place of a person, from only what its seat may know.
#[derive(Debug)]
pub struct Bot {
    rules: Rules,
    player: Player,
    mind: Mind,
}

impl Bot {
    /// One of the pack's `bots`, or `random`, `eager`, `greedy` or `mcts`. The seed fixes its rolls.
    pub fn new(rules: &Rules, name: &str, seed: u64) -> Result<Self> {
        let player = Player::named(&rules.0, name, None)
            .map_err(|unknown| Error::new(ErrorKind::Unknown, unknown.to_string()))?;
        Ok(Self { rules: rules.clone(), player, mind: Mind::new(seed) })
    }

    /// A host's own bot.
    pub fn of(rules: &Rules, strategy: impl Strategy + 'static, seed: u64) -> Self {
        let player = Player::new("host", Hosted { rules: rules.clone(), strategy });
        Self { rules: rules.clone(), player, mind: Mind::new(seed) }
    }

    /// Starts its rolls afresh. It keeps what it has learnt of the game.
    pub(crate) fn reseed(&mut self, seed: u64) {
        self.mind.reseed(seed);
    }

    /// Its answer to the waiting decision, of a game of the rules that it was made for.
    pub fn choose(&mut self, game: &Game) -> Result<Answer> {
        if !std::sync::Arc::ptr_eq(&self.rules.0, &game.rules.0) {
            return Err(Error::new(ErrorKind::Invalid, "this bot was made for other rules"));
        }
        self.mind.trail = if self.player.looks_ahead() { game.trail()? } else { None };
        Ok(self.player.decide(&mut game.engine_copy(), &mut self.mind)?.into())
    }
}

/// Has bots play a match many times, on all cores. The same seed gives the same tally.
///
/// `bots` are in seat order, or one for every seat, or none for the match's own.
pub fn simulate(
    rules: &Rules,
    setup: &Setup,
    bots: &[&str],
    games: u64,
    seed: u64,
) -> Result<Tally> {
    Ok(Tally(matchup(rules, setup, bots)?.tally(seed, 0..games, Effort::default())))
}

/// The same, with a host's own [`Strategy`] on one seat, in place of the bot that `bots` gives it.
pub fn simulate_with(
    rules: &Rules,
    setup: &Setup,
    (seat, strategy): (&str, impl Strategy + 'static),
    bots: &[&str],
    games: u64,
    seed: u64,
) -> Result<Tally> {
    let mut matchup = matchup(rules, setup, bots)?;
    matchup.players_mut()[rules.seat(seat)?.seat_entry()] = Bot::of(rules, strategy, seed).player;
    Ok(Tally(matchup.tally(seed, 0..games, Effort::default())))
}

fn matchup(rules: &Rules, setup: &Setup, bots: &[&str]) -> Result<Matchup> {
    let table = state::Setup::of_node(&rules.0, &setup.0).map_err(Error::invalid)?;
    let bots: Vec<String> = bots.iter().map(ToString::to_string).collect();
    Matchup::new(&rules.0, "match", table, &bots).map_err(|error| {
        let is_unknown = matches!(error, MatchupError::Bot(_));
        Error::new(
            if is_unknown { ErrorKind::Unknown } else { ErrorKind::Invalid },
            error.to_string(),
        )
    })
}
