//! The log: one JSON line for every candidate, and one for everything that reaches the player.

mod candidate;
mod chart;
mod report;
mod summary;

pub use candidate::Candidate;
pub use report::report;
pub use summary::{Rates, Summary};

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::content::{Card, Kind};

const VERSION: u64 = 1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub version: u64,
    /// Seconds since 1970.
    pub time: u64,
    pub generator: String,
    #[serde(flatten)]
    pub entry: Entry,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "entry", rename_all = "snake_case")]
pub enum Entry {
    Candidate(Candidate),
    Served(Served),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Served {
    pub kind: Kind,
    pub name: String,
    /// Why it is a fallback, if it is one.
    pub fallback: Option<String>,
}

/// The default only counts, and writes no file.
#[derive(Default)]
pub struct Log(Mutex<Writer>);

#[derive(Default)]
struct Writer {
    file: Option<File>,
    summary: Summary,
    trouble: Option<String>,
}

impl Log {
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            OpenOptions::new().create(true).read(true).append(true).open(path)
        };
        let file = open().with_context(|| format!("cannot open the log {}", path.display()))?;
        Ok(Self(Mutex::new(Writer { file: Some(file), ..Writer::default() })))
    }

    /// A log that cannot be written must not end a run; [`Self::trouble`] tells of it.
    pub fn append(&self, generator: String, entry: Entry) {
        let mut writer = self.writer();
        writer.summary.add(&entry);
        let Some(file) = &mut writer.file else { return };
        let time = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs());
        if let Err(error) = write_line(file, &Line { version: VERSION, time, generator, entry }) {
            writer.trouble = Some(format!("the log cannot be written: {error}"));
        }
    }

    /// Of what was appended since it was opened.
    pub fn summary(&self) -> Summary {
        self.writer().summary.clone()
    }

    pub fn trouble(&self) -> Option<String> {
        self.writer().trouble.clone()
    }

    fn writer(&self) -> MutexGuard<'_, Writer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Starts a new line after a torn one, so that a crash costs only the line that it tore.
fn write_line(file: &mut File, line: &Line) -> io::Result<()> {
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let start = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(format!("{start}{}\n", serde_json::to_string(line)?).as_bytes())
}

#[derive(Debug, Default)]
pub struct History {
    pub lines: Vec<Line>,
    /// The numbers of the lines that could not be read.
    pub damaged: Vec<usize>,
}

impl History {
    pub fn read(path: &Path) -> Result<Self> {
        let place = path.display();
        let bytes = std::fs::read(path).with_context(|| format!("cannot read the log {place}"))?;
        let text = String::from_utf8_lossy(&bytes);
        let mut history = Self::default();
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
            let json: Value = serde_json::from_str(line).unwrap_or_default();
            if let Some(version) = json["version"].as_u64().filter(|&version| version != VERSION) {
                bail!(
                    "{place}:{number}: this line has version {version}, and this program reads version {VERSION}"
                );
            }
            match serde_json::from_value(json) {
                Ok(line) => history.lines.push(line),
                Err(_) => history.damaged.push(number),
            }
        }
        if history.lines.is_empty() && history.damaged.len() > 1 {
            bail!("{place} is not a RogueForge log: none of its lines can be read");
        }
        Ok(history)
    }

    /// Every card that the budget let through.
    pub fn cards(&self) -> Vec<Card> {
        let cards = self.lines.iter().flat_map(|line| match &line.entry {
            Entry::Candidate(candidate) => candidate.passed_cards(),
            Entry::Served(_) => Vec::new(),
        });
        cards.collect()
    }

    pub fn summary(&self) -> Summary {
        let mut summary = Summary::default();
        self.lines.iter().for_each(|line| summary.add(&line.entry));
        summary
    }
}
