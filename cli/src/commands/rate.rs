//! `onplay rate`: what each card is worth.

use std::time::Instant;

use onplay_lab::rate::{Rater, Request};
use onplay_lab::sim::Effort;

use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::pack::PackArg;
use crate::progress;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    pack: PackArg,
    /// The cards to rate [default: all of the types that the zone starts with]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    cards: Vec<String>,
    /// The decks and opponents to rate them over [default: all of the pack's own]
    #[arg(long = "match", value_name = "M,N", value_delimiter = ',')]
    matches: Vec<String>,
    /// Who gets the card [default: the first seat]
    #[arg(long)]
    seat: Option<String>,
    /// Where it goes [default: where that seat starts with the most cards]
    #[arg(long)]
    zone: Option<String>,
    /// How many are added
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    copies: u8,
    /// A card that takes its place in the games without it
    #[arg(long, value_name = "CARD")]
    against: Option<String>,
    /// Compare this stat of the seat, or its `score`, as each game ends, and not who wins
    #[arg(long)]
    stat: Option<String>,
    /// In seat order; one name serves every seat [default: the match's, else random]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    bots: Vec<String>,
    /// Pairs of games for each card and match
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(2..))]
    games: u64,
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// 0 is one for each core. The result is the same on any number
    #[arg(long, value_name = "T", default_value_t = 0)]
    threads: usize,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let Args {
        pack,
        cards,
        matches,
        seat,
        zone,
        copies,
        against,
        stat,
        bots,
        games,
        seed,
        threads,
    } = args;
    let copies = copies.into();
    let request = Request { cards, matches, seat, zone, copies, against, stat, bots, games, seed };
    let rater = Rater::new(&pack.load(output)?, request).map_err(Failure::usage)?;
    let (bar, start) = (progress::bar(games, "seeds"), Instant::now());
    let ratings =
        rater.run(Effort { threads, progress: Some(&|seeds| bar.inc(seeds)), stop: None });
    drop(bar);
    output.result(&ratings, &ratings)?;
    output.note(format_args!("Rated in {:.1} s.", start.elapsed().as_secs_f64()));
    Failure::unless(!ratings.has_errors())
}
