//! `reference FILE` plays each recorded game of the file with the gallery's packs, and says where
//! they differ. The README has the format.

mod gallery;
mod hearthstone;
mod tricks;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use serde_json::{Value, from_value};

struct Packs {
    tricks: tricks::Packs,
    hearthstone: onplay::Rules,
}

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let [file] = &arguments[..] else {
        eprintln!("usage: reference FILE");
        return ExitCode::from(2);
    };
    match all_agree(Path::new(file)) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn all_agree(file: &Path) -> Result<bool> {
    let name = file.display();
    let bytes = std::fs::read(file).with_context(|| format!("cannot read {name}"))?;
    let packs = Packs { tricks: tricks::Packs::load()?, hearthstone: hearthstone::load()? };
    let mut out = std::io::stdout().lock();
    let mut games = 0;
    let mut agreed = 0;
    for (number, line) in (1..).zip(bytes.split(|&byte| byte == b'\n')) {
        if line.trim_ascii().is_empty() {
            continue;
        }
        games += 1;
        match compare(&packs, line) {
            Ok(()) => agreed += 1,
            Err(difference) => {
                // It quotes the file, which must not add lines of its own to the report.
                let difference = format!("{difference:#}").replace(char::is_control, " ");
                writeln!(out, "line {number}: {difference}")?;
            }
        }
    }
    if games == 0 {
        writeln!(out, "{name} holds no games")?;
    }
    writeln!(out, "{agreed} of {games} agree")?;
    Ok(games > 0 && agreed == games)
}

fn compare(packs: &Packs, line: &[u8]) -> Result<()> {
    const UNREADABLE: &str = "not a recorded game";
    let line: Value = serde_json::from_slice(line).context(UNREADABLE)?;
    if line.get("heroes").is_some() {
        hearthstone::replay(&packs.hearthstone, &from_value(line).context(UNREADABLE)?)
    } else {
        tricks::compare(&packs.tricks, &from_value(line).context(UNREADABLE)?)
    }
}
