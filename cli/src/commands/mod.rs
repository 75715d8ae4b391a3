//! One file a command. Each has its `Args`, and a `run` that takes them.

mod balance;
mod cards;
mod check;
mod compare;
mod lsp;
mod merge;
mod new;
mod play;
mod rate;
mod replay;
mod schema;
mod serve;
mod sim;
mod strings;
mod test;

use crate::failure::Outcome;
use crate::output::Output;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Make a small working pack, with a test, a match and editor settings
    New(new::Args),
    /// Load a pack, and report every problem in it
    Check(check::Args),
    /// Run a pack's tests
    Test(test::Args),
    /// List a pack's cards with their rules text
    Cards(cards::Args),
    /// Print a gettext template of all that a player reads, for translators
    Strings(strings::Args),
    /// Play in the terminal, against a bot or another person
    Play(play::Args),
    /// Have bots play many games, and report who wins, how soon and with which cards
    Sim(sim::Args),
    /// Play two versions of a pack on the same seeds, and report what changed
    Compare(compare::Args),
    /// Add up the shards of a simulation
    Merge(merge::Args),
    /// Measure what each card is worth, from the same games with it and without it
    Rate(rate::Args),
    /// Search for numbers that meet a study's goal, and write them as a pack
    Balance(balance::Args),
    /// Write the JSON schema and the Lua definitions that editors use
    Schema(schema::Args),
    /// Run the language server for editors, on standard input and output
    Lsp(lsp::Args),
    /// Step through a recorded game
    Replay(replay::Args),
    /// Answer the host protocol, one JSON object a line on standard input and output
    Serve(serve::Args),
}

impl Command {
    pub fn run(self, output: &Output) -> Outcome {
        match self {
            Self::New(args) => new::run(args, output),
            Self::Check(args) => check::run(args, output),
            Self::Test(args) => test::run(args, output),
            Self::Cards(args) => cards::run(args, output),
            Self::Strings(args) => strings::run(args, output),
            Self::Lsp(args) => lsp::run(args),
            Self::Balance(args) => balance::run(args, output),
            Self::Play(args) => play::run(args, output),
            Self::Rate(args) => rate::run(args, output),
            Self::Replay(args) => replay::run(args, output),
            Self::Serve(args) => serve::run(args, output),
            Self::Schema(args) => schema::run(args, output),
            Self::Sim(args) => sim::run(args, output),
            Self::Compare(args) => compare::run(args, output),
            Self::Merge(args) => merge::run(args, output),
        }
    }
}
