use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use onplay_example_support::files::write_whole;
use rogueforge::budget::calibration::Calibration;
use rogueforge::log::{History, report};

use super::DEFAULT_LOG;

/// Turn the log into one HTML page
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "LOG", default_value = DEFAULT_LOG)]
    log: PathBuf,
    #[arg(long, value_name = "FILE", default_value = ".rogueforge/report.html")]
    out: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let history = History::read(&self.log)?;
        let same = self.out.canonicalize().ok() == self.log.canonicalize().ok();
        ensure!(!same, "the report would replace the log; give another --out");
        write_whole(&self.out, &report(&history, &Calibration::shipped()))?;
        for line in &history.damaged {
            eprintln!(
                "warning: {}:{line}: this line is damaged, and is left out",
                self.log.display()
            );
        }
        Ok(writeln!(stdout(), "{}Wrote {}", history.tally(), self.out.display())?)
    }
}
