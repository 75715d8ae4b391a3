//! Standard output carries the result, as text or as one JSON document. All else goes to
//! standard error. Unlike `println!`, nothing here panics when the reader has gone.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};

use anyhow::Context;
use onplay_engine::problem::Problem;
use serde::Serialize;

use crate::failure::Outcome;

#[derive(Debug, Clone, Copy)]
pub struct Output {
    json: bool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json }
    }

    pub fn is_json(&self) -> bool {
        self.json
    }

    /// The command's result: `document` with `--json`, else `text`.
    pub fn result(&self, document: &impl Serialize, text: impl Display) -> Outcome {
        if self.json { self.json(document) } else { self.line(text) }
    }

    /// A line of the result as text. With `--json` it is left out.
    pub fn line(&self, text: impl Display) -> Outcome {
        if self.json {
            return Ok(());
        }
        let text = text.to_string();
        print(|out| writeln!(out, "{}", text.strip_suffix('\n').unwrap_or(&text)))
    }

    pub fn json(&self, document: &impl Serialize) -> Outcome {
        print(|out| {
            serde_json::to_writer_pretty(&mut *out, document)?;
            writeln!(out)
        })
    }

    /// A line on standard error: a timing, a hint, a file that was written.
    pub fn note(&self, text: impl Display) {
        let _ = writeln!(io::stderr(), "{text}");
    }

    /// Shows each on standard error, with its source line and a caret.
    pub fn problems(&self, problems: &[Problem]) {
        let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let colour = io::stderr().is_terminal() && !no_colour;
        for problem in problems {
            self.note(format_args!("{}\n", problem.render(colour)));
        }
    }
}

fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        // `onplay cards PACK | head` is no failure, and must not hide one either.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => Ok(result.context("cannot write to standard output")?),
    }
}
