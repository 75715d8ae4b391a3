//! The program's flags.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use arden::{Duel, report};
use clap::Parser;
use onplay::lab::Bot;
use onplay_example_support::exit;
use onplay_terminal::Terminal;

/// Shows how Arden's three heroes do against each other, and lets you play one of them.
#[derive(Debug, Parser)]
#[command(version)]
struct Args {
    /// Use the first draft's numbers
    #[arg(long)]
    draft: bool,
    /// Only print the report: the matrix of wins, the turns and the cards played
    #[arg(long)]
    matrix: bool,
    /// Games of each match-up in the report
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Fixes the report and the deals [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Your opponent: tags, random, eager, greedy or mcts
    #[arg(long, default_value = "tags")]
    bot: String,
}

fn main() -> ExitCode {
    exit(run(&Args::parse()))
}

fn run(args: &Args) -> Result<()> {
    let rules = arden::load(args.draft)?;
    let seed = args.seed.map_or_else(onplay::random_seed, Ok)?;
    // An unknown bot shows now, and not after the report.
    Bot::new(&rules, &args.bot, seed)?;
    let duels = Duel::measure_all(&rules, args.games, seed)?;
    writeln!(io::stdout(), "{}", report::text(&duels))?;
    if args.matrix {
        return Ok(());
    }
    arden::play(&mut Terminal::open()?, &rules, &duels, &args.bot, seed)
}
