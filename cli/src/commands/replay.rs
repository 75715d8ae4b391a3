//! `onplay replay`: a recorded game, answer by answer.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Context;
use onplay::{Game, Replay};
use onplay_files::GameFile;
use onplay_terminal::Narrator;
use serde_json::json;

use crate::failure::{Failure, Outcome};
use crate::force::ForceArg;
use crate::kinds;
use crate::language::{LanguageArg, say};
use crate::output::Output;
use crate::pack::PackArg;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The replay
    file: PathBuf,
    /// The pack to play it with [default: the one that it was recorded with]
    #[arg(long)]
    pack: Option<PathBuf>,
    /// Show events as this seat saw them [default: the first]
    #[arg(long)]
    seat: Option<String>,
    /// Stop after this many answers
    #[arg(long, value_name = "N")]
    stop: Option<usize>,
    /// Write a save of the game where the replay stops
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// In a terminal, do not wait for Enter before each answer
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    language: LanguageArg,
    #[command(flatten)]
    force: ForceArg,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let replay = Replay::read(&args.file)?;
    let mut outputs = args.force.outputs();
    outputs.input("the replay", &args.file);
    let save = outputs.claim_if_given("--save", args.save.as_deref(), kinds::SAVE)?;
    let mut save = save.map(GameFile::from);
    let rules = args.language.applied_to(find_pack(&args, &replay)?.load_as_host(output)?)?;
    if !replay.is_of(&rules) {
        output.note("note: the pack has changed since this was recorded");
    }
    let name = || args.file.display().to_string();
    let mut playback = replay.play(&rules).with_context(name)?;
    let seat = args.seat.as_deref().or(rules.seats().next()).unwrap_or_default();
    playback.game().view(seat).map_err(Failure::usage)?;

    let is_watched = io::stdin().is_terminal() && io::stdout().is_terminal();
    let mut waits = is_watched && !args.all && !output.is_json();
    if waits {
        output.note("Enter: the next answer. a, Enter: all the rest. q, Enter: stop.");
    }
    let (mut steps, mut seen, mut answer) = (Vec::new(), 0, None);
    let mut narrator = Narrator::new(&rules, seat);
    loop {
        let events = playback.game().events(seat, seen)?;
        seen += events.len();
        answer
            .iter()
            .try_for_each(|words| output.line(format_args!("{}. {words}", steps.len())))?;
        for line in narrator.follow(playback.game())? {
            output.line(format_args!("    {line}"))?;
        }
        steps.push(json!({"answer": answer, "events": events}));
        if playback.remaining() == 0 || args.stop == Some(steps.len() - 1) {
            break;
        }
        match if waits { io::stdin().lines().next().transpose()? } else { None } {
            Some(line) if line.trim() == "q" => break,
            line => waits = line.is_some_and(|line| line.trim() != "a"),
        }
        answer = playback.step().with_context(name)?;
    }

    let game = playback.game();
    if let Some(file) = &mut save {
        file.write_with(|path| game.save_to(path).map_err(io::Error::other))?;
        output.note(format_args!("Saved to {}.", file.path().display()));
    }
    let as_recorded = (playback.remaining() == 0).then(|| playback.has_ended_as_recorded());
    let document = json!({"steps": steps, "outcome": game.outcome(), "as_recorded": as_recorded});
    output.result(&document, standing(game))?;
    if as_recorded == Some(false) {
        output.note("error: the game did not end as it was recorded");
    }
    Failure::unless(as_recorded != Some(false))
}

/// A relative path in the replay may be from here, or from the replay's own folder.
fn find_pack(args: &Args, replay: &Replay) -> Outcome<PackArg> {
    let beside = |path| args.file.with_file_name(path);
    let recorded = replay.pack_path().into_iter().flat_map(|path| [path.to_owned(), beside(path)]);
    let Some(path) = args.pack.clone().or_else(|| recorded.into_iter().find(|path| path.exists()))
    else {
        let cause = match replay.pack_path() {
            Some(path) => format!("it was recorded with {}, which is not there", path.display()),
            None => "it was recorded with a pack from memory".to_owned(),
        };
        return Err(Failure::usage(format!(
            "{}: {cause}; give `--pack PACK`",
            args.file.display()
        )));
    };
    Ok(PackArg { path })
}

pub fn standing(game: &Game) -> String {
    let rules = game.rules();
    let list = |seats: &[String]| rules.translator().list(seats);
    match game.outcome() {
        Some(outcome) if outcome.draw => say(rules, "A draw.", &[]),
        Some(outcome) if outcome.winners.is_empty() => {
            say(rules, "Lost by {seats}.", &[("seats", &list(&outcome.losers))])
        }
        Some(outcome) => say(rules, "Won by {seats}.", &[("seats", &list(&outcome.winners))]),
        None => {
            say(rules, "The game waits for {seat}.", &[("seat", &game.asked().unwrap_or_default())])
        }
    }
}
