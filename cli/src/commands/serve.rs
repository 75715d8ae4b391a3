//! `onplay serve`.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use anyhow::Context;
use onplay::Loader;
use onplay::protocol::{MAX_GAMES, SCHEMA, Server};

use crate::failure::{Failure, Outcome};
use crate::output::Output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The pack's folder, or its one YAML file
    #[arg(value_name = "PACK", default_value = ".")]
    pack: PathBuf,
    /// Hold at most so many games
    #[arg(long, value_name = "N", default_value_t = MAX_GAMES)]
    max_games: usize,
    /// Print the protocol's JSON schema, and exit
    #[arg(long, conflicts_with = "pack")]
    schema: bool,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    if args.schema {
        return Output::new(false).line(SCHEMA);
    }
    let server = Server::load(Loader::new().allow_missing_functions(), args.pack)
        .map_err(|error| Failure::Problems(error.problems().to_vec()))?
        .with_max_games(args.max_games);
    output.problems(server.rules().warnings());
    match server.serve_lines(&mut io::stdin().lock(), &mut io::stdout().lock()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        served => Ok(served.context("cannot read standard input or write to standard output")?),
    }
}
