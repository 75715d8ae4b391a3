//! `onplay serve`.

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::path::PathBuf;

use anyhow::Context;
use onplay::Loader;
use onplay::protocol::{MAX_REQUEST_BYTES, SCHEMA, Server};

use crate::failure::{Failure, Outcome};
use crate::output::Output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The pack's folder, or its one YAML file
    #[arg(value_name = "PACK", required_unless_present = "schema")]
    pack: Option<PathBuf>,
    /// Print the protocol's JSON schema, and exit
    #[arg(long, conflicts_with = "pack")]
    schema: bool,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let Some(pack) = args.pack else { return Output::new(false).line(SCHEMA) };
    let rules = Loader::new().allow_missing_functions().load(pack);
    let rules = rules.map_err(|error| Failure::Problems(error.problems().to_vec()))?;
    output.problems(rules.warnings());
    let (mut server, mut input, mut out) = (Server::new(rules), io::stdin().lock(), io::stdout());
    while let Some(line) = next_line(&mut input).context("cannot read standard input")? {
        match out.write_all((server.request(line) + "\n").as_bytes()).and_then(|()| out.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            written => written.context("cannot write to standard output")?,
        }
    }
    Ok(())
}

/// Of a line that is too long, only enough is kept for the server to refuse it.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    let count = input.by_ref().take(MAX_REQUEST_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    if line.pop_if(|last| *last == b'\n').is_none() && count > MAX_REQUEST_BYTES {
        input.skip_until(b'\n')?;
    }
    Ok((count > 0).then_some(line))
}
