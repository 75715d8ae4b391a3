//! `onplay compare`: two versions of a pack on the same seeds.

use std::path::PathBuf;

use onplay_lab::compare::Comparison;

use crate::failure::{Failure, Outcome};
use crate::games::GamesArgs;
use crate::output::Output;
use crate::pack::PackArg;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The pack as it was
    a: PathBuf,
    /// The pack as it is now, which may be one that extends A
    b: PathBuf,
    #[command(flatten)]
    games: GamesArgs,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let [old, new] = [args.a, args.b].map(|path| PackArg { path });
    let a = args.games.simulation(&old, &old.load(output)?, output)?;
    let matches = Vec::from_iter(a.matchups.iter().map(|each| each.id.clone()));
    let b = args.games.simulation_of(&new, &new.load(output)?, &matches, output)?;
    let games = 2 * a.games * matches.len() as u64;
    let comparison = args.games.timed(games, output, |effort| Comparison::new(&a, &b, effort));
    output.result(&comparison, &comparison)?;
    Failure::unless(comparison.a.total.errors + comparison.b.total.errors == 0)
}
