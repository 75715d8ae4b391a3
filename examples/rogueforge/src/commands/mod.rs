//! One module for each subcommand, and the options that they share.

pub mod calibrate;
pub mod forge;
pub mod judge;
mod kinds;
pub mod play;
pub mod report;
pub mod sim;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use onplay_files::Outputs;
use rogueforge::forge::Forge;
use rogueforge::generator::{Endpoint, Generator, Procedural, Settings};
use rogueforge::log::Log;

const DEFAULT_LOG: &str = ".rogueforge/log.jsonl";
const KEY_VARIABLE: &str = "ROGUEFORGE_API_KEY";

#[derive(clap::Args)]
pub struct ForceArg {
    /// Write to a file even if it is not this command's earlier output
    #[arg(long)]
    force: bool,
}

impl ForceArg {
    fn outputs(&self) -> Outputs {
        Outputs::new(self.force)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Generator (built in, unless a model is given)")]
pub struct GeneratorArgs {
    /// An OpenAI-compatible endpoint, such as http://127.0.0.1:11434/v1. Its key, if it needs one,
    /// is read from ROGUEFORGE_API_KEY
    #[arg(long, requires = "model")]
    url: Option<String>,
    /// The model to ask for there
    #[arg(long, requires = "url")]
    model: Option<String>,
    /// How long one request may take
    #[arg(long, value_name = "SECONDS", default_value_t = 180, value_parser = 1..=3600)]
    timeout: i64,
    /// How long a step waits for the model before a fallback is served. Of the fights, only the
    /// first waits
    #[arg(long, value_name = "SECONDS", default_value_t = 90, value_parser = 0..=3600)]
    wait: i64,
}

impl GeneratorArgs {
    fn patience(&self) -> Duration {
        Duration::from_secs(self.wait.unsigned_abs())
    }

    fn forge(self, log: Option<&Path>, outputs: &mut Outputs) -> Result<Forge> {
        outputs.claim_if_given("--log", log, kinds::LOG)?;
        let generator: Box<dyn Generator> = match self.url.zip(self.model) {
            None => Box::new(Procedural),
            Some((url, model)) => {
                let key = std::env::var(KEY_VARIABLE).ok().map(|key| key.trim().to_owned());
                Box::new(Endpoint::new(Settings {
                    url,
                    model,
                    key: key.filter(|key| !key.is_empty()),
                    timeout: Duration::from_secs(self.timeout.unsigned_abs()),
                    back_off: Duration::from_secs(1),
                })?)
            }
        };
        Ok(Forge::new(generator, log.map(Log::open).transpose()?.unwrap_or_default()))
    }
}
