use std::io::{Write, stdout};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use onplay_example_support::files::read_text;
use onplay_files::{GameFile, keep_copy};
use onplay_terminal::Terminal;
use rogueforge::run::{Run, Stage};
use rogueforge::screens;

use super::{DEFAULT_LOG, ForceArg, GeneratorArgs, kinds};

/// Play a run, or go on with the one that is saved (the default)
#[derive(clap::Args)]
pub struct Args {
    /// Start a new run. An unfinished one is kept beside the save, as FILE.old, FILE-1.old and so on
    #[arg(long)]
    new: bool,
    /// Start a new run with a forged character, made from these words if there are any
    #[arg(long, value_name = "WORDS", num_args = 0..=1, default_missing_value = "")]
    character: Option<String>,
    /// Start a new run from this seed [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// Where the run is saved, after every step
    #[arg(long, value_name = "FILE", default_value = ".rogueforge/run.json")]
    save: PathBuf,
    /// Where every candidate is recorded
    #[arg(long, value_name = "FILE", default_value = DEFAULT_LOG)]
    log: PathBuf,
    #[command(flatten)]
    force: ForceArg,
    #[command(flatten)]
    generator: GeneratorArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (patience, place) = (self.generator.patience(), self.save.display());
        let mut outputs = self.force.outputs();
        let mut save = GameFile::from(outputs.claim("--save", &self.save, kinds::RUN)?);
        let forge = Arc::new(self.generator.forge(Some(&self.log), &mut outputs)?);
        let starts_anew = self.new || self.character.is_some() || self.seed.is_some();
        let is_file = self.save.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        let has_run = is_file && kinds::RUN.fits(&self.save)?;
        let mut resumed = None;
        if has_run && !starts_anew {
            let run = read_text(&self.save)
                .and_then(|text| Run::resume(Arc::clone(&forge), &text, patience));
            let run =
                run.with_context(|| format!("{place} cannot be resumed (--new starts afresh)"))?;
            resumed = (!matches!(run.stage(), Stage::Over { .. })).then_some(run);
        } else if has_run && !read_text(&self.save).is_ok_and(|text| Run::is_over_in(&text)) {
            let kept = keep_copy(&self.save, &self.save.with_added_extension("old"))
                .with_context(|| format!("cannot keep a copy of {place}"))?;
            writeln!(
                stdout(),
                "The unfinished run is kept; `--save {}` resumes it.",
                kept.display()
            )?;
        }
        let mut terminal = Terminal::open()?;
        let mut run = match resumed {
            Some(run) => run,
            None => {
                let seed = self.seed.map_or_else(onplay::random_seed, Ok)?;
                Run::new(forge, seed, self.character.as_deref(), patience)?
            }
        };
        screens::play(&mut terminal, &mut run, &mut save)?;
        drop(terminal);
        let (floor, seed) = (run.floor.number + 1, run.floor.seed);
        let ending = match run.stage() {
            Stage::Over { won: true } => "Won".into(),
            Stage::Over { won: false } => "Lost".into(),
            _ => format!("Saved to {}", save.path().display()),
        };
        writeln!(stdout(), "{ending} on floor {floor} (seed {seed}).")?;
        run.forge()
            .log
            .summary()
            .warning()
            .map_or(Ok(()), |warning| Ok(writeln!(stdout(), "{warning}")?))
    }
}
