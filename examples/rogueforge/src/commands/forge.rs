use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Result, bail};
use rogueforge::content::{Content, Kind, Rarity, Tier, word};
use rogueforge::dice::Dice;
use rogueforge::order::{Order, Want};

use super::{DEFAULT_LOG, ForceArg, GeneratorArgs};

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
        let forge = self.generator.forge(Some(&self.log), &mut self.force.outputs())?;
        let kinds = if self.kinds.is_empty() { &Kind::ALL[..] } else { &self.kinds };
        let mut out = stdout();
        writeln!(out, "Forging with the {}.", forge.generator.label())?;
        // Kind by kind, so that a server can reuse the long start of each prompt.
        for (&kind, index) in kinds.iter().flat_map(|k| (0..self.count).map(move |i| (k, i))) {
            let seed = Dice::new(self.seed, &[kind as u64, index as u64]).seed();
            let order = Order { want: want(kind, index, self.words.as_deref()), seed };
            let forged = forge.fill(&order);
            forge.serve(&order, &forged);
            let about = match &forged.content {
                Content::Card(card) => format!("{}, cost {}", word(card.rarity), card.cost),
                Content::Enemy(enemy) => format!("{} enemy", word(enemy.tier)),
                _ => word(kind),
            };
            writeln!(out, "{} ({about}): {}", forged.content.name(), forged.content.text())?;
            if let Some(why) = forged.fallback {
                writeln!(out, "  That is a fallback: {why}")?;
            }
        }
        write!(out, "\n{}", forge.log.summary())?;
        forge.log.trouble().map_or(Ok(()), |trouble| bail!(trouble))
    }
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
