//! `onplay sim`: bots play, and the games are counted.

use std::path::PathBuf;
use std::sync::Arc;

use onplay_lab::profile::Profile;
use onplay_lab::report::Report;
use onplay_lab::report::csv::Sheets;
use onplay_lab::sim::{Shard, ShardFile};

use crate::failure::{Failure, Outcome};
use crate::force::ForceArg;
use crate::games::GamesArgs;
use crate::kinds;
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
    /// Also show which lines and abilities cost the most. The games are the same, but slower
    #[arg(long)]
    profile: bool,
    #[command(flatten)]
    force: ForceArg,
}

#[derive(serde::Serialize)]
struct Printed<'a> {
    #[serde(flatten)]
    report: &'a Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    profile: Option<&'a Profile>,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let rules = args.pack.load_owned(output)?;
    let rules = Arc::new(if args.profile { rules.profiled() } else { rules });
    let simulation = args.games.simulation(&args.pack, &rules, output)?;
    let mut outputs = args.force.outputs();
    let html = outputs.claim_if_given("--html", args.html.as_deref(), kinds::PAGE)?;
    let out = outputs.claim_if_given("--out", args.out.as_deref(), kinds::SHARD)?;
    let (mut csv, mut sheets) = (Vec::new(), None);
    if let Some(folder) = &args.csv {
        for (name, kind) in kinds::SHEETS {
            csv.push(outputs.claim("--csv", &folder.join(name), kind)?);
        }
        let files = [csv[0].start()?, csv[1].start()?, csv[2].start()?];
        sheets = Some(Sheets::new(files, &simulation.info())?);
    }

    let shard = args.shard.unwrap_or(Shard::WHOLE);
    let part = shard.games(simulation.games);
    let games = (part.end - part.start) * simulation.matchups.len() as u64;
    let results = args
        .games
        .timed(games, output, |effort| simulation.run_shard(shard, effort, sheets.as_mut()))?;
    let report = Report::new(&results);
    let counts = serde_json::to_string(&ShardFile::new(shard, results))? + "\n";
    // The games may have taken hours, so each file is tried even if another has failed.
    let written = [
        out.map_or(Ok(()), |file| file.write(counts)),
        html.map_or(Ok(()), |file| file.write(report.html())),
        sheets
            .map_or(Ok(()), |sheets| onplay_files::Output::finish_all(&csv, sheets.end(&report)?)),
    ];
    let profile = Profile::of(&rules, games);
    output.result(&Printed { report: &report, profile: profile.as_ref() }, &report)?;
    profile.iter().try_for_each(|profile| output.line(format_args!("\n{profile}")))?;
    written.into_iter().collect::<Result<(), _>>()?;
    Failure::unless(report.total.errors == 0)
}
