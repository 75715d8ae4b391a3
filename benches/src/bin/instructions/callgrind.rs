//! Counting the instructions of the release build.

use std::cell::RefCell;
use std::collections::HashMap;
use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub struct Counter {
    release: PathBuf,
    packs: tempfile::TempDir,
    /// By their arguments. Several rows share a run.
    runs: RefCell<HashMap<Vec<String>, Run>>,
}

/// The instructions of a whole run, and what it printed.
type Run = (f64, Vec<u8>);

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
        let release = own.ancestors().nth(2).ok_or("no target folder")?.join("release");
        Ok(Self { release, packs: tempfile::tempdir()?, runs: RefCell::default() })
    }

    /// The path of a pack of one file.
    pub fn written(&self, pack: &str) -> Result<PathBuf> {
        let mut hasher = DefaultHasher::new();
        pack.hash(&mut hasher);
        let path = self.packs.path().join(format!("{:016x}.yaml", hasher.finish()));
        std::fs::write(&path, pack)?;
        Ok(path)
    }

    fn run(&self, program: &str, args: &[&str]) -> Result<Run> {
        self.run_with(&[], program, args)
    }

    fn run_with(&self, options: &[&str], program: &str, args: &[&str]) -> Result<Run> {
        let key =
            Vec::from_iter([options, &[program], args].concat().into_iter().map(String::from));
        if let Some(known) = self.runs.borrow().get(&key) {
            return Ok(known.clone());
        }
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
        let run = (total.trim().parse()?, output.stdout);
        self.runs.borrow_mut().insert(key, run.clone());
        Ok(run)
    }

    /// The difference between `games` and three times as many, so that loading does not count. With
    /// no `id` it plays the pack's first match.
    pub fn sim(&self, pack: &Path, id: Option<&str>, bots: &str, games: u32) -> Result<Cost> {
        let run = |games: u32| -> Result<(f64, f64)> {
            let (pack, count) = (pack.to_string_lossy(), games.to_string());
            let mut args = vec![
                "sim",
                &pack,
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
            args.extend(id.into_iter().flat_map(|id| ["--match", id]));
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
