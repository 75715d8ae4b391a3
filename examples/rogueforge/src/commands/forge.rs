use std::io::{Write, stdout};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use rogueforge::content::{Content, Kind, Rarity, Tier, word};
use rogueforge::dice::Dice;
use rogueforge::forge::{Forge, Forged};
use rogueforge::order::{Order, Want};

use super::{DEFAULT_LOG, ForceArg, GeneratorArgs};

/// An endpoint that has never answered is given up on after so many orders.
const ORDERS_WITHOUT_ANSWER: usize = 3;

/// Forge content outside a run, to see how a generator does
#[derive(clap::Args)]
pub struct Args {
    /// What to forge [default: every kind]
    #[arg(value_enum)]
    kinds: Vec<Kind>,
    /// Orders of each kind
    #[arg(long, default_value_t = 3)]
    count: usize,
    /// What a wish or a character is to be
    #[arg(long)]
    words: Option<String>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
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
        let forge = Arc::new(self.generator.forge(Some(&self.log), &mut self.force.outputs())?);
        let kinds = if self.kinds.is_empty() { &Kind::ALL[..] } else { &self.kinds };
        let total = kinds.len().saturating_mul(self.count);
        let mut out = stdout();
        writeln!(out, "Forging with the {}.", forge.generator.label())?;
        let mut never_worked = None;
        // Kind by kind, so that a server can reuse the long start of each prompt.
        let orders = kinds.iter().flat_map(|&kind| (0..self.count).map(move |i| (kind, i)));
        for (number, (kind, index)) in (1..).zip(orders) {
            let seed = Dice::new(self.seed, &[kind as u64, index as u64]).seed();
            let order = Order { want: want(kind, index, self.words.as_deref()), seed };
            let spinner = spinner(&forge, format!("{} ({number} of {total})", word(kind)))?;
            let forged = forge.fill(&order);
            drop(spinner);
            forge.serve(&order, &forged);
            show(&mut out, kind, &forged)?;
            if let Some(remark) = forge.generator.remark(&order.want) {
                writeln!(out, "  {}", remark.text)?;
            }
            never_worked = forged.fallback.filter(|_| forge.log.summary().all.candidates() == 0);
            if never_worked.is_some() && number == ORDERS_WITHOUT_ANSWER {
                break;
            }
        }
        write!(out, "\n{}", forge.log.summary())?;
        if let Some(why) = never_worked {
            bail!("the endpoint never worked: {why}");
        }
        forge.log.trouble().map_or(Ok(()), |trouble| bail!(trouble))
    }
}

/// Draws on standard error, if that is a terminal, until it is dropped.
fn spinner(forge: &Arc<Forge>, what: String) -> Result<ProgressBar> {
    if forge.generator.is_instant() {
        return Ok(ProgressBar::hidden());
    }
    let forge = Arc::clone(forge);
    let status = move |_: &ProgressState, line: &mut dyn std::fmt::Write| {
        let status = forge.generator.status();
        let _ = line.write_str(status.as_deref().unwrap_or("waiting for the model"));
    };
    let style = ProgressStyle::with_template("{spinner} {elapsed} {msg}: {status}")?;
    let spinner = ProgressBar::new_spinner()
        .with_style(style.with_key("status", status))
        .with_message(what)
        .with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    Ok(spinner)
}

fn show(out: &mut impl Write, kind: Kind, Forged { content, fallback, .. }: &Forged) -> Result<()> {
    let about = match content {
        Content::Card(card) => format!("{}, cost {}", word(card.rarity), card.cost),
        Content::Enemy(enemy) => format!("{} enemy", word(enemy.tier)),
        _ => word(kind),
    };
    writeln!(out, "{} ({about}): {}", content.name(), content.text())?;
    for card in content.cards() {
        match &card.flavour {
            Some(flavour) if kind == Kind::Character => {
                writeln!(out, "  {}: “{flavour}”", card.name)?
            }
            Some(flavour) => writeln!(out, "  “{flavour}”")?,
            None => {}
        }
    }
    if let Some(why) = fallback {
        writeln!(out, "  That is a fallback: {why}")?;
    }
    Ok(())
}

/// Goes round the rarities and tiers, so that a few orders try them all.
fn want(kind: Kind, index: usize, words: Option<&str>) -> Want {
    let wishes = ["a sword of fire that hits many times", "a wall that heals me", "deadly poison"];
    match kind {
        Kind::Card => Want::Card([Rarity::Common, Rarity::Uncommon, Rarity::Rare][index % 3]),
        Kind::Wish => Want::Wish(words.unwrap_or(wishes[index % 3]).into()),
        Kind::Enemy => Want::Enemy([Tier::Normal, Tier::Elite, Tier::Boss][index % 3]),
        Kind::Event => Want::Event,
        Kind::Gamble => Want::Gamble,
        Kind::Modifier => Want::Modifier,
        Kind::Character => Want::Character(words.unwrap_or_default().into()),
    }
}
