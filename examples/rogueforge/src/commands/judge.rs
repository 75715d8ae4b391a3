use std::io::{Read, Write, stdin, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result};
use onplay_example_support::files::read_text;
use rogueforge::budget::Budget;

/// Print the budget's verdict on one card, as JSON
#[derive(clap::Args)]
pub struct Args {
    /// A card as JSON, or - for standard input
    file: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let text = match self.file.to_str() {
            Some("-") => {
                let mut bytes = Vec::new();
                stdin().read_to_end(&mut bytes)?;
                onplay_disk::decode(&bytes).context("cannot read standard input")?.into_owned()
            }
            _ => read_text(&self.file)?,
        };
        let card = serde_json::from_str(&text)
            .with_context(|| format!("{} is not JSON", self.file.display()))?;
        Ok(writeln!(stdout(), "{}", Budget::shipped().judge_json(card))?)
    }
}
