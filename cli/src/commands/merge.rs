//! `onplay merge`: the shards of a simulation, as one.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use onplay_lab::report::Report;
use onplay_lab::sim::Merger;

use crate::failure::{Failure, Outcome};
use crate::force::ForceArg;
use crate::kinds;
use crate::output::Output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Every file that `sim --shard I/N --out FILE` wrote, in any order
    #[arg(value_name = "FILE", required_unless_present = "dry_run")]
    files: Vec<PathBuf>,
    /// Also write the report as a web page with charts
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Only check that the page may be written, as before a long run
    #[arg(long, requires = "html", conflicts_with = "files")]
    dry_run: bool,
    #[command(flatten)]
    force: ForceArg,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let mut outputs = args.force.outputs();
    args.files.iter().for_each(|path| outputs.input("a shard", path));
    let html = outputs.claim_if_given("--html", args.html.as_deref(), kinds::PAGE)?;
    if args.dry_run {
        return output.result(&serde_json::json!({}), "The page may be written.");
    }
    let mut merger = Merger::default();
    for path in &args.files {
        let name = path.display().to_string();
        merger.add(&name, &fs::read(path).with_context(|| format!("cannot read {name}"))?)?;
    }
    let report = Report::new(&merger.finish()?);
    html.iter().try_for_each(|file| file.write(report.html()))?;
    output.result(&report, &report)?;
    Failure::unless(report.total.errors == 0)
}
