use std::io::{Write, stdout};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use rogueforge::dice::Dice;
use rogueforge::run::{Run, acts, play_out};
use serde_json::json;

use super::{ForceArg, GeneratorArgs};

/// Have a bot play whole runs
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where every candidate is recorded [default: nowhere]
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Print one JSON document in place of text
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    force: ForceArg,
    #[command(flatten)]
    generator: GeneratorArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let patience = self.generator.patience();
        let forge = Arc::new(self.generator.forge(self.log.as_deref(), &mut self.force.outputs())?);
        let play = |number: u32| {
            let seed = Dice::new(self.seed, &[number.into()]).seed();
            let ending = Run::new(Arc::clone(&forge), seed, None, patience)
                .and_then(|mut run| Ok((play_out(&mut run)?, run.floor)));
            ending.map_err(|error| format!("run {number}, seed {seed}: {error:#}"))
        };
        // A model gets one run at a time, as from a player.
        let endings: Vec<_> = match forge.generator.is_instant() {
            true => (0..self.runs).into_par_iter().map(play).collect(),
            false => (0..self.runs).map(play).collect(),
        };
        let errors: Vec<&String> = endings.iter().filter_map(|end| end.as_ref().err()).collect();
        let finished = || endings.iter().flatten();
        let wins = finished().filter(|(won, _)| *won).count();
        let floors: usize = finished().map(|(_, floor)| floor.number + 1).sum();
        let floor = floors as f64 / finished().count().max(1) as f64;
        let lost_in = |act| finished().filter(|(won, at)| !won && at.act_number() == act).count();
        let losses = Vec::from_iter((0..acts()).map(lost_in));
        let win_rate = wins as f64 / f64::from(self.runs);
        let (runs, label, summary) = (self.runs, forge.generator.label(), forge.log.summary());
        let mut out = stdout();
        if self.json {
            let forged: serde_json::Map<_, _> =
                summary.rows().map(|(kind, rates)| (kind, json!(rates))).collect();
            let document = json!({
                "generator": label, "runs": runs, "wins": wins, "errors": errors.len(),
                "mean_floor": floor, "forged": forged, "win_rate": win_rate, "losses_by_act": losses,
            });
            writeln!(out, "{document}")?;
        } else {
            writeln!(out, "Forging with the {label}.")?;
            let errors = errors.len();
            writeln!(out, "Runs {runs}, won {wins}, errors {errors}, mean last floor {floor:.1}.")?;
            let by_act = (1..).zip(losses).map(|(act, lost)| format!("{lost} in act {act}"));
            let by_act = Vec::from_iter(by_act).join(", ");
            writeln!(out, "Win rate {:.0}%. Lost {by_act}.", 100.0 * win_rate)?;
            write!(out, "\n{summary}")?;
        }
        ensure!(errors.is_empty(), "{} of the runs failed. The first: {}", errors.len(), errors[0]);
        forge.log.trouble().map_or(Ok(()), |trouble| anyhow::bail!(trouble))
    }
}
