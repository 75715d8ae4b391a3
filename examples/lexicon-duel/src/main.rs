//! The command line.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use lexicon_duel::edition::Edition;
use lexicon_duel::hands;
use lexicon_duel::sim::Report;
use lexicon_duel::sitting::Sitting;
use onplay_terminal::Terminal;

/// Spell words with letter tiles to beat seven enemies and their boss.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    sitting: Sitting,
}

#[derive(Subcommand)]
enum Command {
    /// Reads one hand a line, and prints its best word and damage
    ///
    /// A hand is letters, with ? for a Wildcard and * for a 2x. A dead hand prints `- 0`.
    Best {
        #[command(flatten)]
        edition: Edition,
    },
    /// Has a bot that always plays the best word play whole runs, and shows how long each duel lasts
    Sim(Sim),
}

#[derive(clap::Args)]
struct Sim {
    #[command(flatten)]
    edition: Edition,
    /// The whole `run`, an `easy` one, or a single duel: `parrot` or `rival`
    #[arg(long = "match", value_name = "ID", default_value = "run")]
    match_id: String,
    /// How many to play
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Sim {
    fn run(&self, mut output: impl Write) -> Result<()> {
        let Self { edition, match_id, games, seed } = self;
        let rules = edition.load()?;
        let report = Report::of(&rules, match_id, *games, *seed)?;
        writeln!(output, "{}: {games} games of `{match_id}`, seed {seed}", rules.name())?;
        Ok(writeln!(output, "{report}")?)
    }
}

fn run(cli: Cli) -> Result<()> {
    match cli.command {
        Some(Command::Best { edition }) => {
            hands::answer_all(&edition.load()?, io::stdin().lock(), io::stdout().lock())
        }
        Some(Command::Sim(sim)) => sim.run(io::stdout().lock()),
        None => {
            let parting = cli.sitting.play(&mut Terminal::open()?)?;
            Ok(parting.into_iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
        }
    }
}

fn main() -> ExitCode {
    onplay_example_support::exit(run(Cli::parse()))
}
