//! `onplay lsp`.

use anyhow::Context;
use onplay_lsp::Connection;

use crate::failure::{Failure, Outcome};
use crate::pack::PackArg;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Many editors say this, which is the only way that it talks
    #[arg(long, hide = true)]
    stdio: bool,
}

pub fn run(_: Args) -> Outcome {
    let (connection, threads) = Connection::stdio();
    let has_shut_down =
        onplay_lsp::serve(&connection, PackArg::loader()).context("the editor has broken off")?;
    drop(connection);
    threads.join().context("cannot talk to the editor")?;
    Failure::unless(has_shut_down)
}
