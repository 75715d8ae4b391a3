//! The `rogueforge` command.

mod commands;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A roguelike deck-builder whose content is forged as it is played, within a budget.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: commands::play::Args,
}

#[derive(Subcommand)]
enum Command {
    Play(commands::play::Args),
    Sim(commands::sim::Args),
    Forge(commands::forge::Args),
    Judge(commands::judge::Args),
    Report(commands::report::Args),
    Calibrate(commands::calibrate::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    onplay_example_support::exit(match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(args) => args.run(),
        Command::Sim(args) => args.run(),
        Command::Forge(args) => args.run(),
        Command::Judge(args) => args.run(),
        Command::Report(args) => args.run(),
        Command::Calibrate(args) => args.run(),
    })
}
