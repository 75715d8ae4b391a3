//! `onplay serve`.

use std::io::{self, BufRead, ErrorKind, Write};
use std::path::PathBuf;

use anyhow::Context;
use onplay::protocol::{MAX_REQUEST_BYTES, SCHEMA, Server};

use crate::failure::Outcome;
use crate::output::Output;
use crate::pack::PackArg;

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
    let Some(path) = args.pack else { return Output::new(false).line(SCHEMA) };
    let (mut server, mut out) = (Server::new(PackArg { path }.load_as_host(output)?), io::stdout());
    let mut lines = Lines { input: io::stdin().lock(), is_after_return: false };
    while let Some(line) = lines.next().context("cannot read standard input")? {
        match out.write_all((server.request(line) + "\n").as_bytes()).and_then(|()| out.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            written => written.context("cannot write to standard output")?,
        }
    }
    Ok(())
}

/// Lines that end in LF, CRLF or CR. None waits for the byte after its end, which may never come.
struct Lines<R> {
    input: R,
    /// The last line ended in CR, so more of those and one LF still belong to that end.
    is_after_return: bool,
}

impl<R: BufRead> Lines<R> {
    /// Of a line that is too long, only enough is kept for the server to refuse it.
    fn next(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let ready = match self.input.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Ok([]) => return Ok((!line.is_empty()).then_some(line)),
                ready => ready?,
            };
            let end = ready.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(ready.len());
            line.extend(&ready[..length.min(MAX_REQUEST_BYTES + 1 - line.len())]);
            let is_last_end = line.is_empty() && self.is_after_return;
            self.is_after_return = end.is_some_and(|at| ready[at] == b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() && !is_last_end {
                return Ok(Some(line));
            }
        }
    }
}
