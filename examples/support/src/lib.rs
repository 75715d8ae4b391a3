//! What the example games share, beside the screens of `onplay-terminal`.

pub mod files;
mod pictures;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

pub use pictures::keep_picture;

/// Ends a program, showing its error. A reader that has gone, as in `| head`, is no failure.
pub fn exit(result: anyhow::Result<()>) -> ExitCode {
    let is_cut_off = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
    match result {
        Err(error) if !error.downcast_ref().is_some_and(is_cut_off) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
