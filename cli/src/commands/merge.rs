//! `onplay merge`: the shards of a simulation, as one.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use onplay_engine::whole_file::WholeFile;
use onplay_lab::report::Report;
use onplay_lab::sim::Merger;

use crate::failure::{Failure, Outcome};
use crate::output::Output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Every file that `sim --shard I/N --out FILE` wrote, in any order
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Also write the report as a web page with charts
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let mut merger = Merger::default();
    for path in &args.files {
        let name = path.display().to_string();
        merger.add(&name, &fs::read(path).with_context(|| format!("cannot read {name}"))?)?;
    }
    let report = Report::new(&merger.finish()?);
    if let Some(path) = &args.html {
        WholeFile::write(path, report.html())?;
    }
    output.result(&report, &report)?;
    Failure::unless(report.total.errors == 0)
}
