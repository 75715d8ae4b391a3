use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::Result;
use rogueforge::budget::calibration::Calibration;
use rogueforge::log::{History, report};

use super::{DEFAULT_LOG, ForceArg, kinds};

/// Turn the log into one HTML page
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "LOG", default_value = DEFAULT_LOG)]
    log: PathBuf,
    #[arg(long, value_name = "FILE", default_value = ".rogueforge/report.html")]
    out: PathBuf,
    #[command(flatten)]
    force: ForceArg,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut outputs = self.force.outputs();
        outputs.input("the log", &self.log);
        let page = outputs.claim("--out", &self.out, kinds::REPORT)?;
        let history = History::read(&self.log)?;
        page.write(report(&history, &Calibration::shipped()))?;
        for line in &history.damaged {
            eprintln!(
                "warning: {}:{line}: this line is damaged, and is left out",
                self.log.display()
            );
        }
        Ok(writeln!(stdout(), "{}Wrote {}", history.summary(), self.out.display())?)
    }
}
