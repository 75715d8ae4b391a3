//! `onplay sim`: bots play, and the games are counted.

use std::path::PathBuf;

use onplay_engine::whole_file::WholeFile;
use onplay_lab::report::Report;
use onplay_lab::report::csv::Sheets;
use onplay_lab::sim::{Shard, ShardFile};

use crate::failure::{Failure, Outcome};
use crate::games::GamesArgs;
use crate::output::Output;
use crate::pack::PackArg;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    pack: PackArg,
    #[command(flatten)]
    games: GamesArgs,
    /// Also write games.csv, actions.csv and cards.csv into this folder
    #[arg(long, value_name = "DIR")]
    csv: Option<PathBuf>,
    /// Also write the report as a web page with charts
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Play only part I of N, from 1, of the same games
    #[arg(long, value_name = "I/N", requires = "out")]
    shard: Option<Shard>,
    /// Write the counts for `onplay merge`
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let simulation = args.games.simulation(&args.pack.load(output)?)?;
    // A path that cannot be written shows before the games are played.
    let html = args.html.as_deref().map(WholeFile::create).transpose()?;
    let out = args.out.as_deref().map(WholeFile::create).transpose()?;
    let sheets = args.csv.as_deref().map(|folder| Sheets::create(folder, &simulation.info()));
    let mut sheets = sheets.transpose()?;

    let shard = args.shard.unwrap_or(Shard::WHOLE);
    let part = shard.games(simulation.games);
    let games = (part.end - part.start) * simulation.matchups.len() as u64;
    let results = args
        .games
        .timed(games, output, |effort| simulation.run_shard(shard, effort, sheets.as_mut()))?;
    let report = Report::new(&results);
    output.result(&report, &report)?;
    if let Some(file) = out {
        file.finish_with(serde_json::to_string(&ShardFile::new(shard, results))? + "\n")?;
    }
    if let Some(file) = html {
        file.finish_with(report.html())?;
    }
    if let Some(sheets) = sheets {
        sheets.finish(&report)?;
    }
    Failure::unless(report.total.errors == 0)
}
