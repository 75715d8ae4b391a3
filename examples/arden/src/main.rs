//! Arden: shows who beats whom, and lets a person play the bot. The rules are all in `pack/`.

mod matrix;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use include_dir::{Dir, include_dir};
use onplay::lab::Bot;
use onplay::{Loader, Rules};
use onplay_example_support::exit;
use onplay_example_support::files::embedded;
use onplay_terminal::{Chosen, Ending, Menu, Session, Terminal};

use matrix::{Duel, SEATS};

static PACKS: [(&str, Dir); 2] = [
    ("pack", include_dir!("$CARGO_MANIFEST_DIR/pack")),
    ("draft", include_dir!("$CARGO_MANIFEST_DIR/draft")),
];

/// Shows how Arden's three heroes do against each other, and lets you play one of them.
#[derive(Debug, Parser)]
#[command(version)]
struct Args {
    /// Use the first draft's numbers
    #[arg(long)]
    draft: bool,
    /// Only print the matrix
    #[arg(long)]
    matrix: bool,
    /// Games of each match-up in the matrix
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Fixes the matrix and the deals [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Your opponent: tags, random, eager, greedy or mcts
    #[arg(long, default_value = "tags")]
    bot: String,
}

fn main() -> ExitCode {
    exit(run(&Args::parse()))
}

fn run(args: &Args) -> Result<()> {
    let pack = if args.draft { "draft" } else { "pack" };
    let rules = Loader::new().load_memory(embedded(&PACKS)?, pack)?;
    let seed = args.seed.map_or_else(onplay::random_seed, Ok)?;
    // An unknown bot shows now, and not after the matrix.
    Bot::new(&rules, &args.bot, seed)?;
    let duels = Duel::measure_all(&rules, args.games, seed)?;
    writeln!(io::stdout(), "{}", matrix::text(&duels, args.games))?;
    if args.matrix { Ok(()) } else { play(&rules, &duels, args, seed) }
}

fn play(rules: &Rules, duels: &[Duel], args: &Args, mut seed: u64) -> Result<()> {
    let mut terminal = Terminal::open()?;
    let sides = Vec::from_iter(duels.iter().flat_map(|duel| [(duel, 0), (duel, 1)]));
    let mut menu = Menu::new(rules.name()).prompt("Pick a duel");
    // The whole screen hides what was printed.
    if io::IsTerminal::is_terminal(&io::stdout()) {
        menu = menu.story(matrix::text(duels, args.games));
    }
    for &(duel, own) in &sides {
        let label = format!("Play the {} against the {}", duel.heroes[own], duel.heroes[1 - own]);
        menu = menu.item(label, "");
    }
    while let Chosen::Item(index) = terminal.choose(&menu)? {
        let (duel, own) = sides[index];
        let mut game = rules.start_with_events(&duel.setup, seed)?;
        let session = Session::new().bot(SEATS[1 - own], Bot::new(rules, &args.bot, seed)?);
        if matches!(session.play(&mut terminal, &mut game, &mut ())?, Ending::Quit) {
            break;
        }
        seed = seed.wrapping_add(1);
    }
    Ok(())
}
