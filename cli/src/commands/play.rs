//! `onplay play`: people and bots at one terminal.

use std::io;

use onplay::lab::Bot;
use onplay::{Game, Setup};
use onplay_terminal::{Session, Terminal};
use serde_json::json;

use crate::decks::DecksArg;
use crate::failure::{Failure, Outcome};
use crate::language::{LanguageArg, say};
use crate::output::Output;
use crate::pack::PackArg;
use crate::play_files::FileArgs;

const PERSON: &str = "human";
const DEFAULT_BOT: &str = "greedy";

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    pack: PackArg,
    /// The match to play [default: the pack's first]
    #[arg(long = "match", value_name = "M")]
    match_id: Option<String>,
    /// A bot or `human` for each seat, in order; one name serves every seat but the first
    /// [default: you, then the match's bots, else greedy]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    bots: Vec<String>,
    #[command(flatten)]
    decks: DecksArg,
    /// The same seed gives the same deal [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    language: LanguageArg,
    #[command(flatten)]
    files: FileArgs,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let rules = args.language.applied_to(args.pack.load_as_host(output)?)?;
    let seed = args.seed.map_or_else(onplay::random_seed, Ok)?;
    let setup =
        match (args.match_id.as_deref().or(rules.matches().first().copied()), &args.files.resume) {
            (_, Some(_)) if !args.decks.decks.is_empty() => {
                return Err(Failure::usage("a resumed game has its decks, and takes no `--decks`"));
            }
            (base, None) if !args.decks.decks.is_empty() => match &args
                .decks
                .pairings(&rules, base, output)?[..]
            {
                [only] => only.setup.clone(),
                _ => return Err(Failure::usage("`--decks` has more decks than there are seats")),
            },
            (Some(id), _) => rules.setup(id).map_err(Failure::usage)?,
            (None, Some(_)) => Setup::new(),
            (None, None) => {
                return Err(
                    anyhow::anyhow!("the pack has no match; add one under `matches`").into()
                );
            }
        };
    let mut game = match &args.files.resume {
        Some(path) => rules.restore_from(path)?,
        None => rules.start_with_events(&setup, seed)?,
    };
    let session = seat(&game, &setup, &args.bots, seed)?;
    let mut files = args.files.open(&mut game)?;
    let mut terminal = if output.is_json() {
        Terminal::plain(io::stdin().lock(), io::stderr())
    } else {
        Terminal::open()?
    };
    let played = session.play(&mut terminal, &mut game, &mut files);
    drop(terminal);
    if args.files.resume.is_none() {
        output.note(say(&rules, "The seed was {seed}.", &[("seed", &seed)]));
    }
    let recorded = files.update_record(&game);
    files.tell(&args.files, &rules, output);
    // A reader that has gone, as in `| head`, has only left the game.
    if let Some(error) = played.err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
        return Err(error.into());
    }
    recorded?;
    output.result(&json!({"seed": seed, "outcome": game.outcome()}), super::replay::standing(&game))
}

fn seat(game: &Game, setup: &Setup, names: &[String], seed: u64) -> Outcome<Session> {
    let rules = game.rules();
    let mut seats = rules.catalog().seats;
    seats.retain(|seat| !seat.passive && game.seats().any(|id| id == seat.id));
    if names.len() > 1 && names.len() != seats.len() {
        let ids: Vec<&str> = seats.iter().map(|seat| seat.id.as_str()).collect();
        let (count, ids) = (names.len(), ids.join(", "));
        return Err(Failure::usage(format!(
            "`--bots` has {count} names; give one, or one for each of: {ids}"
        )));
    }
    let mut session = Session::new();
    for (index, seat) in seats.iter().enumerate() {
        let own = setup.get(&seat.id, "bot");
        let name = match names {
            _ if names.len() == seats.len() => &names[index],
            _ if index == 0 => PERSON,
            [name] => name,
            _ => own.as_ref().and_then(|name| name.as_str()).unwrap_or(DEFAULT_BOT),
        };
        if name != PERSON {
            let bot = Bot::new(rules, name, seed.wrapping_add(index as u64));
            session = session.bot(&seat.id, bot.map_err(Failure::usage)?);
        }
    }
    Ok(session)
}
