use std::io::{Write, stdin, stdout};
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
            Some("-") => std::io::read_to_string(stdin())?,
            _ => read_text(&self.file)?,
        };
        let card = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .with_context(|| format!("{} is not JSON", self.file.display()))?;
        Ok(writeln!(stdout(), "{}", Budget::shipped().judge_json(card))?)
    }
}
