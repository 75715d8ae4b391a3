//! One file a command. Each has its `Args`, and a `run` that takes them.

use crate::failure::Outcome;
use crate::output::Output;

#[derive(Debug, clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, output: &Output) -> Outcome {
        match self {}
    }
}
