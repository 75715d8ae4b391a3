//! `onplay balance`: finds numbers that meet a study's goal.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Context;
use indicatif::ProgressBar;
use onplay_engine::run::Rules;
use onplay_engine::schema::Names;
use onplay_engine::spelling;
use onplay_files::stop_on_signal;
use onplay_lab::balance::{Balancer, Ending, Options, PatchPack, Progress, Study};
use onplay_lab::sim::Effort;

use crate::failure::{Failure, Outcome};
use crate::force::ForceArg;
use crate::kinds;
use crate::output::Output;
use crate::pack::PackArg;

/// How often progress is written where there is no terminal to redraw it on.
const LOG_EVERY: Duration = Duration::from_secs(5);

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    pack: PackArg,
    /// One of the pack's `studies` [default: its only one]
    #[arg(long, value_name = "S")]
    study: Option<String>,
    /// The folder for a pack that extends PACK with the changed numbers
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// In seat order; one name serves every seat [default: the study's, else the match's, else random]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    bots: Vec<String>,
    /// The same seed gives the same result; another may find other numbers
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// End the search after this many games. Its best is still checked on fresh seeds
    #[arg(long, value_name = "N")]
    max_games: Option<u64>,
    /// 0 is one for each core. The result is the same on any number
    #[arg(long, value_name = "T", default_value_t = 0)]
    threads: usize,
    #[command(flatten)]
    force: ForceArg,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let rules = args.pack.load(output)?;
    let study = study(&rules, args.study.as_deref())?.played_by(&args.bots);
    let balancer = Balancer::new(PackArg::loader(), args.pack.source(), &rules, &study)
        .map_err(Failure::usage)?;
    let out =
        PatchPack::prepare(&args.pack.path, &rules.catalog, &args.out).map_err(Failure::usage)?;
    if !args.force.force {
        out.refuse_foreign_files().map_err(Failure::usage)?;
    }
    let file = args.force.outputs().claim("--out", &out.file(), kinds::BALANCED);
    let file = file.map_err(Failure::usage)?;

    let stop = stop_on_signal().context("cannot listen for Ctrl-C")?;
    output.note(format_args!("Balancing {}. Ctrl-C keeps the best so far.", rules.name()));
    let (line, start) = (ProgressBar::new_spinner(), Instant::now());
    line.set_style(indicatif::ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}")?);
    let mut logged = start;
    let mut show = |progress: &Progress| {
        line.set_message(progress.to_string());
        if line.is_hidden() && logged.elapsed() >= LOG_EVERY {
            logged = Instant::now();
            output.note(progress);
        }
    };
    let options = Options { seed: args.seed, max_games: args.max_games };
    let effort = Effort { stop: Some(&stop), ..Effort::threads(args.threads) };
    let summary = balancer.run(options, effort, &mut show);
    line.finish_and_clear();

    // The table is shown even if the file fails, since it holds the numbers too.
    let has_result = summary.ending != Ending::Broken;
    let written =
        has_result.then(|| file.write(out.text(&study, &summary.values, &summary.to_string())));
    output.result(&summary, &summary)?;
    if let Some(written) = written {
        if let Err(error) = written {
            output.note(format_args!("error: {error}"));
            return Err(Failure::Reported);
        }
        let seconds = start.elapsed().as_secs_f64();
        output.note(format_args!("Wrote {} after {seconds:.1} s.", file.path().display()));
    }
    Failure::unless(summary.met)
}

fn study(rules: &Rules, id: Option<&str>) -> Outcome<Study> {
    let known = Vec::from_iter(rules.catalog.studies.names(Names::TOP));
    let id = match (id, &known[..]) {
        (_, []) => {
            return Err(Failure::usage(
                "the pack has no `studies`; add one with its `matches`, its `goal` and what to `tune`",
            ));
        }
        (Some(id), _) | (None, &[id]) => id,
        (None, _) => {
            return Err(Failure::usage(format!("name a study with --study: {}", known.join(", "))));
        }
    };
    let unknown = || Failure::usage(spelling::unknown("study", id, known.iter().copied()));
    Study::named(rules, id).ok_or_else(unknown)?.map_err(Failure::Problems)
}
