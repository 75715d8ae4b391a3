//! Which games a command plays.

use std::sync::Arc;
use std::time::Instant;

use onplay_engine::run::Rules;
use onplay_engine::state::Setup;
use onplay_lab::columns::counted;
use onplay_lab::sim::{Effort, Matchup, MatchupError, Simulation};

use crate::decks::{DecksArg, Pairing};
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::pack::PackArg;
use crate::progress;

const MOST_GAMES: u64 = 1_000_000_000_000;

#[derive(Debug, Clone, clap::Args)]
pub struct GamesArgs {
    /// One match, or several for a matrix [default: the pack's first]
    #[arg(long = "match", value_name = "M,N", value_delimiter = ',')]
    matches: Vec<String>,
    /// Play every match of the pack
    #[arg(long, conflicts_with = "matches")]
    all_matches: bool,
    /// Of each match
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    /// The same seed gives the same games
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// 0 is one for each core. The result is the same on any number
    #[arg(long, value_name = "T", default_value_t = 0)]
    threads: usize,
    /// random, eager, greedy, mcts, mcts:ITERATIONS or the pack's own, in seat order; one name
    /// serves every seat [default: the match's, else random]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    bots: Vec<String>,
    #[command(flatten)]
    decks: DecksArg,
}

impl GamesArgs {
    pub fn simulation(
        &self,
        pack: &PackArg,
        rules: &Arc<Rules>,
        output: &Output,
    ) -> Outcome<Simulation> {
        let all = self.all_matches.then(|| Matchup::ids(rules));
        self.simulation_of(pack, rules, all.as_ref().unwrap_or(&self.matches), output)
    }

    /// With `--decks`, those say what is played, and `matches` is not used.
    pub fn simulation_of(
        &self,
        pack: &PackArg,
        rules: &Arc<Rules>,
        matches: &[String],
        output: &Output,
    ) -> Outcome<Simulation> {
        let simulation = match self.decks.decks.is_empty() {
            true => Simulation::new(rules, matches, &self.bots),
            false => {
                self.pairings(pack, rules, output)?.map(|matchups| Simulation::of(rules, matchups))
            }
        };
        match simulation {
            Ok(simulation) => Ok(Simulation { games: self.games, seed: self.seed, ..simulation }),
            Err(MatchupError::Invalid(problems)) => Err(Failure::Problems(problems)),
            Err(error @ MatchupError::NoMatch) => Err(error.into()),
            Err(error) => Err(Failure::usage(format_args!("{}: {error}", rules.name()))),
        }
    }

    fn pairings(
        &self,
        pack: &PackArg,
        rules: &Arc<Rules>,
        output: &Output,
    ) -> Outcome<Result<Vec<Matchup>, MatchupError>> {
        if self.all_matches || self.matches.len() > 1 {
            return Err(Failure::usage("`--decks` takes one match at most, for all but the decks"));
        }
        let base = self.matches.first().map(String::as_str);
        let matchup = |Pairing { id, setup, sides }| {
            let node =
                serde_json::to_value(setup).and_then(serde_json::from_value).unwrap_or_default();
            let setup = Setup::of_node(rules, &node).map_err(MatchupError::Invalid)?;
            let mut matchup = Matchup::new(rules, &id, setup, &self.bots)?;
            for (side, seat) in matchup.sides.iter_mut().zip(&rules.schema.seats) {
                let given = sides.iter().find(|(id, _)| *id == seat.id);
                given.into_iter().for_each(|(_, deck)| side.clone_from(deck));
            }
            Ok(matchup)
        };
        Ok(self
            .decks
            .pairings(&pack.load_quietly_as_host()?, base, output)?
            .into_iter()
            .map(matchup)
            .collect())
    }

    /// Runs `play` under a progress bar, and says how long its `games` took.
    pub fn timed<T>(&self, games: u64, output: &Output, play: impl FnOnce(Effort) -> T) -> T {
        let (bar, start) = (progress::bar(games, "games"), Instant::now());
        let progress = |games| bar.inc(games);
        let played = play(Effort { progress: Some(&progress), ..Effort::threads(self.threads) });
        bar.finish_and_clear();
        let seconds = start.elapsed().as_secs_f64();
        output.note(format_args!("{} in {seconds:.2} s", counted(games, "game")));
        played
    }
}
