//! One file a command. Each has its `Args`, and a `run` that takes them.

mod merge;

use crate::failure::Outcome;
use crate::output::Output;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Add up the shards of a simulation
    Merge(merge::Args),
}

impl Command {
    pub fn run(self, output: &Output) -> Outcome {
        match self {
            Self::Merge(args) => merge::run(args, output),
        }
    }
}
