//! The `onplay` command.

mod commands;
mod decks;
mod editor;
mod failure;
mod force;
mod games;
mod kinds;
mod language;
mod output;
mod pack;
mod play_files;
mod progress;
mod starters;
mod watch;

use std::process::ExitCode;

use clap::Parser;

use commands::Command;
use output::Output;

/// Check, test, simulate and play card games written in YAML and Lua.
#[derive(Debug, Parser)]
#[command(name = "onplay", version, arg_required_else_help = true)]
#[command(after_help = "Exit status: 0 fine; 1 the pack, a test or a game failed; 2 wrong usage.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON document in place of text
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let output = Output::new(cli.json);
    match cli.command.run(&output) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(&output),
    }
}
