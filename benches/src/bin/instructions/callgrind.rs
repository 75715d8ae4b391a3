//! Counting the instructions of the release build.

use std::error::Error;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub struct Counter {
    release: PathBuf,
}

/// What the games between two run lengths took.
pub struct Cost {
    pub per_game: u64,
    pub per_action: u64,
}

impl Counter {
    pub fn build() -> Result<Self> {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args([
            "build",
            "--release",
            "--bin",
            "onplay",
            "--bin",
            "clones",
            "--bin",
            "hosting",
        ]);
        if !cargo.current_dir(onplay_benches::path("")).status()?.success() {
            return Err("the release build failed".into());
        }
        let own = std::env::current_exe()?;
        Ok(Self { release: own.ancestors().nth(2).ok_or("no target folder")?.join("release") })
    }

    /// The instructions of a whole run, and what it printed.
    fn run(&self, program: &str, args: &[&str]) -> Result<(f64, Vec<u8>)> {
        self.run_with(&[], program, args)
    }

    fn run_with(&self, options: &[&str], program: &str, args: &[&str]) -> Result<(f64, Vec<u8>)> {
        let profile = tempfile::NamedTempFile::new()?;
        let mut valgrind = Command::new("valgrind");
        valgrind
            .arg("--tool=callgrind")
            .args(options)
            .arg(format!("--callgrind-out-file={}", profile.path().display()));
        let output = valgrind
            .arg(self.release.join(program))
            .args(args)
            .output()
            .map_err(|error| format!("valgrind cannot be run: {error}"))?;
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
        let profile = std::fs::read_to_string(profile.path())?;
        let total =
            profile.lines().find_map(|line| line.strip_prefix("summary: ")).ok_or("no total")?;
        Ok((total.trim().parse()?, output.stdout))
    }

    /// The difference between `games` and three times as many, so that loading does not count.
    pub fn sim(&self, pack: &Path, id: &str, bots: &str, games: u32) -> Result<Cost> {
        let run = |games: u32| -> Result<(f64, f64)> {
            let (pack, count) = (pack.to_string_lossy(), games.to_string());
            let args = [
                "sim",
                &pack,
                "--match",
                id,
                "--bots",
                bots,
                "--games",
                &count,
                "--seed",
                "1",
                "--threads",
                "1",
                "--json",
            ];
            let (instructions, json) = self.run("onplay", &args)?;
            let actions =
                serde_json::from_slice::<serde_json::Value>(&json)?["actions"]["mean"].as_f64();
            Ok((instructions, actions.ok_or("no actions")? * f64::from(games)))
        };
        let (short, long) = (run(games)?, run(3 * games)?);
        let spent = long.0 - short.0;
        Ok(Cost {
            per_game: (spent / f64::from(2 * games)).round() as u64,
            per_action: (spent / (long.1 - short.1)).round() as u64,
        })
    }

    /// The mean of some answers of each of `games`, given in one of the ways that `hosting` knows.
    pub fn hosted(
        &self,
        (pack, id): (&Path, &str),
        way: &str,
        games: u32,
        answers: RangeInclusive<u32>,
    ) -> Result<u64> {
        let pack = pack.to_string_lossy();
        let [games, first, last] = [games, *answers.start(), *answers.end()].map(|n| n.to_string());
        let (total, printed) = self.run_with(
            &["--toggle-collect=hosting::measured*"],
            "hosting",
            &[&pack, id, way, &games, &first, &last],
        )?;
        Ok((total / String::from_utf8(printed)?.trim().parse::<f64>()?).round() as u64)
    }

    /// Making and dropping one copy of a game's state.
    pub fn state_copy(&self, example: &str, id: &str) -> Result<u64> {
        let run = |count| self.run("clones", &[example, id, count]).map(|(total, _)| total);
        Ok(((run("11000")? - run("1000")?) / 10_000.0).round() as u64)
    }
}
