//! Bots and simulation. This needs the feature `lab`.

mod strategy;
mod tally;

use std::sync::Arc;

use onplay_engine::state;
use onplay_lab::bots::{Mind, Player, Training};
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

/// The bots of one match. What `greedy` and `mcts` learn of it, they learn once, for every game and
/// thread. It does not depend on those games. Clones share it.
#[derive(Debug, Clone)]
pub struct Bots {
    rules: Rules,
    training: Arc<Training>,
}

impl Bots {
    /// It fails if the match is wrong. Nothing is learnt until a bot first needs it.
    pub fn new(rules: &Rules, setup: &Setup) -> Result<Self> {
        Ok(Self { rules: rules.clone(), training: training(rules, setup)? })
    }

    /// As [`Bot::new`].
    pub fn bot(&self, name: &str, seed: u64) -> Result<Bot> {
        Bot::trained(&self.rules, name, seed, &mut || self.training.clone())
    }
}

pub(crate) fn training(rules: &Rules, setup: &Setup) -> Result<Arc<Training>> {
    let table = state::Setup::of_node(&rules.0, &setup.0).map_err(Error::invalid)?;
    Ok(Arc::new(Training::of_match(table)))
}

impl Bot {
    /// One of the pack's `bots`, or `random`, `eager`, `greedy` or `mcts`. The seed fixes its rolls.
    /// The last two learn from the first game that they are shown; [`Bots`] learns from a match.
    pub fn new(rules: &Rules, name: &str, seed: u64) -> Result<Self> {
        Self::trained(rules, name, seed, &mut Arc::default)
    }

    pub(crate) fn trained(
        rules: &Rules,
        name: &str,
        seed: u64,
        training: &mut dyn FnMut() -> Arc<Training>,
    ) -> Result<Self> {
        let player = Player::trained(&rules.0, name, training)
            .map_err(|unknown| Error::new(ErrorKind::Unknown, unknown.to_string()))?;
        Ok(Self { rules: rules.clone(), player, mind: Mind::new(seed) })
    }

    /// A host's own bot.
    pub fn of(rules: &Rules, strategy: impl Strategy + 'static, seed: u64) -> Self {
        let player = Player::new("host", Hosted { rules: rules.clone(), strategy });
        Self { rules: rules.clone(), player, mind: Mind::new(seed) }
    }

    /// Its answer to the waiting decision, of a game of the rules that it was made for.
    pub fn choose(&mut self, game: &Game) -> Result<Answer> {
        self.choose_as(game, game.now.asked().unwrap_or_default())
    }

    /// The same for one of several seats that decide at once.
    pub fn choose_for(&mut self, game: &Game, seat: &str) -> Result<Answer> {
        let asked = game.waiting_seat(seat)?;
        Ok(self.choose_as(game, asked)?.by(seat))
    }

    fn choose_as(&mut self, game: &Game, seat: onplay_engine::ids::Thing) -> Result<Answer> {
        if !Arc::ptr_eq(&self.rules.0, &game.rules.0) {
            return Err(Error::new(ErrorKind::Invalid, "this bot was made for other rules"));
        }
        self.mind.witness = self.player.looks_ahead().then(|| game.witness()).transpose()?;
        let picks =
            self.player.decide(&mut game.engine_copy(seat), &mut self.mind).map(Answer::from);
        // Otherwise the game would have to copy it, to follow the next answer.
        self.mind.witness = None;
        Ok(picks?)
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
