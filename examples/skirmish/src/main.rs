//! The smallest host. You play the wolves by typing numbers; the mages take their first option.

use std::error::Error;
use std::io;

use include_dir::{Dir, DirEntry, include_dir};
use onplay::{Loader, Status};

/// Built in, so that the program runs anywhere. `Loader::load` would read it from disk.
static PACK: Dir = include_dir!("$CARGO_MANIFEST_DIR/pack");
const YOU: &str = "p1";

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(1), |seed| seed.parse())?;
    let files = PACK.find("**/*")?.filter_map(DirEntry::as_file);
    let files = files.map(|file| (file.path().to_string_lossy(), file.contents()));
    let rules = Loader::new().load_memory(files, "")?;
    let mut game = rules.start_with_events(&rules.setup("wolves_mages")?, seed)?;
    let mut since = 0;
    loop {
        let log = game.log(YOU, since)?;
        since = log.next;
        log.entries.iter().for_each(|entry| println!("{}", entry.text));
        let decision = match game.status() {
            Status::Waiting(decision) => decision,
            Status::Over(outcome) => {
                println!("Winners: {}", outcome.winners.join(", "));
                return Ok(());
            }
        };
        if decision.seat != YOU {
            game.answer(Vec::from_iter(0..decision.min))?;
            continue;
        }
        for seat in game.view(YOU)?.seats {
            println!("{}: {} health, {} mana", seat.name, seat.number("hp"), seat.number("mana"));
        }
        println!("{}", decision.prompt);
        for (number, option) in decision.options.iter().enumerate() {
            println!("{number:>3}. {}", option.label);
        }
        let Some(line) = io::stdin().lines().next().transpose()? else { return Ok(()) };
        let picks: Result<Vec<usize>, _> = line.split_whitespace().map(str::parse).collect();
        match picks.map(|picks| game.answer(picks)) {
            Ok(Ok(())) => {}
            Ok(Err(refusal)) => println!("{refusal}"),
            Err(_) => println!("Type an option's number."),
        }
    }
}
