use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use onplay_example_support::files::read_text;
use rogueforge::budget::calibration::Calibration;
use rogueforge::budget::ratings::Ratings;
use rogueforge::budget::real_cards;
use rogueforge::content::{Rarity, word};

use super::{ForceArg, kinds};

/// Set the prices and bands from the real cards, and check them at the gate
#[derive(clap::Args)]
pub struct Args {
    /// What `onplay rate --json` gave for packs/rating [default: the ratings that are built in]
    #[arg(long, value_name = "FILE")]
    ratings: Option<PathBuf>,
    /// Where to write the calibration, if it passes
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: ForceArg,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut outputs = self.force.outputs();
        self.ratings.iter().for_each(|path| outputs.input("--ratings", path));
        let file = outputs.claim_if_given("--out", self.out.as_deref(), kinds::CALIBRATION)?;
        let ratings = match &self.ratings {
            Some(path) => Ratings::parse(&read_text(path)?)
                .with_context(|| format!("{} cannot be used", path.display()))?,
            None => Ratings::shipped(),
        };
        let calibration = Calibration::search(ratings.mechanics());
        let budget = &calibration.budget;
        let mut out = stdout();
        writeln!(out, "Prices: {}\n", serde_json::to_string(&budget.prices)?)?;
        writeln!(out, "The bands of forged cards:")?;
        writeln!(
            out,
            "{:<10}{}",
            "",
            (0..=3).map(|cost| format!("cost {cost:<12}")).collect::<String>()
        )?;
        for rarity in Rarity::ALL {
            let bands =
                (0..=3).map(|cost| format!("{:<17}", budget.bands.of(rarity, cost).to_string()));
            writeln!(out, "{:<10}{}", word(rarity), bands.collect::<String>())?;
        }
        let gate = calibration.gate();
        write!(out, "\n{gate}")?;
        writeln!(
            out,
            "Upgrade rated above base:   {} of {}",
            ratings.upgrades_above_base(),
            gate.cards
        )?;
        for card in real_cards() {
            let (score, band) =
                (calibration.score(card), budget.bands.whole(card.rarity, card.cost));
            if !band.holds(score) {
                writeln!(
                    out,
                    "Outside the real cards' band: {} scores {score}, not {band}",
                    card.name
                )?;
            }
        }
        if !gate.failures().is_empty() {
            bail!("the calibration fails its gate: {}", gate.failures().join("; "));
        }
        let text = serde_json::to_string_pretty(&calibration)? + "\n";
        Ok(file.map_or(Ok(()), |file| file.write(text))?)
    }
}
