//! Parts of a run, the files that hold them, and putting them together again.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Overlap;
use super::results::{Results, RunInfo, Tally};

const FORMAT: &str = "onplay-shard";
const VERSION: u64 = 1;

/// Part `index`, from 1, of `count`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    index: u32,
    count: u32,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    /// Its games, out of a run of `total`.
    pub fn games(self, total: u64) -> Range<u64> {
        let edge = |index| (u128::from(total) * u128::from(index) / u128::from(self.count)) as u64;
        edge(self.index - 1)..edge(self.index)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |text: &str| text.trim().parse().ok();
        match text.split_once('/').and_then(|(index, count)| number(index).zip(number(count))) {
            Some((index, count)) if (1..=count).contains(&index) => Ok(Self { index, count }),
            _ => Err("a shard is I/N with I from 1 to N, such as 2/8".to_owned()),
        }
    }
}

impl TryFrom<String> for Shard {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

/// What `sim --out` writes.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ShardFile {
    format: String,
    version: u64,
    shard: Shard,
    run: RunInfo,
    tallies: Vec<Tally>,
    #[serde(default)]
    overlap: Overlap,
}

#[derive(Debug, thiserror::Error)]
pub enum ShardError {
    #[error("{file} is not a shard; `onplay sim --shard I/N --out FILE` writes those")]
    NotAShard { file: String },
    #[error("{file} is a shard of version {version}, and this onplay reads version {VERSION}")]
    Version { file: String, version: u64 },
    #[error("{file} is damaged: {cause}")]
    Damaged { file: String, cause: String },
    #[error("shard {shard} is repeated: {first} and {second} both hold it")]
    Repeated { shard: Shard, first: String, second: String },
    #[error("{file} is from another run than {first}: {difference}")]
    Foreign { file: String, first: String, difference: String },
    #[error("{missing} of {count} shards missing: {listed}")]
    Missing { missing: usize, count: u32, listed: String },
    #[error("there is no shard to merge")]
    Empty,
}

impl ShardFile {
    pub fn new(shard: Shard, Results { run, tallies, overlap }: Results) -> Self {
        Self { format: FORMAT.to_owned(), version: VERSION, shard, run, tallies, overlap }
    }

    fn read(file: &str, bytes: &[u8]) -> Result<Self, ShardError> {
        #[derive(Deserialize)]
        struct Head {
            format: String,
            version: u64,
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let damaged = |cause: String| ShardError::Damaged { file: file.to_owned(), cause };
        match serde_json::from_slice(bytes) {
            Ok(Head { format, version: VERSION }) if format == FORMAT => {}
            Ok(Head { format, version }) if format == FORMAT => {
                return Err(ShardError::Version { file: file.to_owned(), version });
            }
            Err(error) if error.is_eof() => return Err(damaged("it is cut short".to_owned())),
            Err(error) if String::from_utf8_lossy(bytes).contains(FORMAT) => {
                return Err(damaged(error.to_string()));
            }
            _ => return Err(ShardError::NotAShard { file: file.to_owned() }),
        }
        let read: Self = serde_json::from_slice(bytes).map_err(|e| damaged(e.to_string()))?;
        if read.adds_up() { Ok(read) } else { Err(damaged("its counts do not add up".to_owned())) }
    }

    fn adds_up(&self) -> bool {
        let run = &self.run;
        let seats = self.run.seats.len();
        let games = self.shard.games(run.games);
        let sum = |counts: &mut dyn Iterator<Item = &u64>| counts.map(|&n| u128::from(n)).sum();
        let is_sound = |tally: &Tally| {
            let decided = tally.decided();
            let (wins, lengths): (u128, u128) =
                (sum(&mut tally.wins.iter()), sum(&mut tally.turns.values()));
            tally.games == games.end - games.start
                && lengths + u128::from(tally.errors) == tally.games.into()
                && tally.draws.saturating_add(tally.losses) <= tally.finished()
                && wins >= decided.into()
                && tally.shared <= decided
                && [0, seats].contains(&tally.shared_wins.len())
                && tally.shared_wins.iter().all(|&wins| wins <= tally.shared)
                && [0, seats].contains(&tally.scores.len())
                && tally.scores.iter().all(|scores| scores.games <= tally.finished())
                && tally.wins.iter().all(|&wins| wins <= decided)
                && tally
                    .cards
                    .values()
                    .flat_map(|card| card.by_seat.keys())
                    .all(|&seat| seat < seats)
                && (tally.wins.len(), tally.stats.len()) == (seats, seats * run.stats.len())
        };
        !self.tallies.is_empty()
            && self.tallies.len() == run.matches.len()
            && self.tallies.iter().all(is_sound)
            && run.matches.iter().all(|each| each.bots.len() == seats && each.sides.len() == seats)
    }

    /// Why the two cannot be parts of one run.
    fn difference(&self, first: &Self) -> Option<String> {
        let traits = |file: &Self| {
            let run = &file.run;
            let ids: Vec<_> = run.matches.iter().map(|each| each.id.as_str()).collect();
            let bots: Vec<_> = run.matches.iter().map(|each| each.bots.join(",")).collect();
            [
                ("the version of onplay", run.release.clone()),
                ("the pack", format!("{} ({})", run.pack, run.fingerprint)),
                ("--match", ids.join(",")),
                ("--bots", bots.join(" ")),
                ("--seed", run.seed.to_string()),
                ("--games", run.games.to_string()),
                ("the number of shards", file.shard.count.to_string()),
            ]
        };
        match traits(self).into_iter().zip(traits(first)).find(|(own, other)| own != other) {
            Some(((what, own), (_, other))) => Some(format!("{what} is {own}, not {other}")),
            None => (self.run.seats != first.run.seats || self.run.stats != first.run.stats)
                .then(|| "its seats are not the same".to_owned()),
        }
    }
}

/// Adds up shards one at a time.
#[derive(Debug, Default)]
pub struct Merger {
    /// The sum so far, and the name of the first file.
    total: Option<(ShardFile, String)>,
    files: BTreeMap<u32, String>,
    /// Older shards give unlike decks one name, so their measures of overlap are of other sides.
    sides_differ: bool,
}

impl Merger {
    /// `file` is the name for messages.
    pub fn add(&mut self, file: &str, bytes: &[u8]) -> Result<(), ShardError> {
        let part = ShardFile::read(file, bytes)?;
        let shard = part.shard;
        let file = file.to_owned();
        if let Some((total, first)) = &mut self.total {
            if let Some(difference) = part.difference(total) {
                return Err(ShardError::Foreign { file, first: first.clone(), difference });
            }
            if let Some(first) = self.files.get(&shard.index).cloned() {
                return Err(ShardError::Repeated { shard, first, second: file });
            }
            if part.run != total.run {
                self.sides_differ = true;
                if part.tallies.iter().all(Tally::has_cards_by_seat) {
                    total.run = part.run;
                }
            }
            total.tallies.iter_mut().zip(&part.tallies).for_each(|(sum, part)| sum.merge(part));
            total.overlap.merge(&part.overlap);
        } else {
            self.total = Some((part, file.clone()));
        }
        self.files.insert(shard.index, file);
        Ok(())
    }

    pub fn finish(self) -> Result<Results, ShardError> {
        const LISTED: usize = 10;
        let (ShardFile { shard: Shard { count, .. }, run, tallies, overlap, .. }, _) =
            self.total.ok_or(ShardError::Empty)?;
        let missing = count as usize - self.files.len();
        if missing == 0 {
            let overlap = if self.sides_differ { Overlap::default() } else { overlap };
            return Ok(Results { run, tallies, overlap });
        }
        let absent = (1..=count).filter(|index| !self.files.contains_key(index)).take(LISTED);
        let mut listed: Vec<_> = absent.map(|index| Shard { index, count }.to_string()).collect();
        listed.extend((missing > LISTED).then(|| "…".to_owned()));
        Err(ShardError::Missing { missing, count, listed: listed.join(", ") })
    }
}
