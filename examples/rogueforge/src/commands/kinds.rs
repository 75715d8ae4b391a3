//! The kinds of file that the commands write, and may therefore replace or add to.

use onplay_files::{Kind, compact};

pub const RUN: Kind = Kind {
    name: "a RogueForge run",
    is_start: |start| {
        let json = compact(start);
        json.starts_with('{')
            && [r#""floor":{"#, r#""seed":"#, r#""hero":{"#].iter().all(|key| json.contains(key))
            || follows_version(start, r#""floor":{"#)
    },
};

pub const CALIBRATION: Kind =
    Kind { name: "a calibration", is_start: |start| follows_version(start, r#""budget":{"#) };

/// Any line may be torn, also the only one.
pub const LOG: Kind = Kind {
    name: "a RogueForge log",
    is_start: |start| {
        let is_entry = |line| follows_version(line, r#""time":"#) && line.contains("generator");
        let is_torn = follows_version(start, r#""time":"#) && !start.contains('}');
        is_torn || start.lines().any(is_entry)
    },
};

pub const REPORT: Kind = Kind {
    name: "a RogueForge report",
    is_start: |start| {
        start.starts_with("<!doctype html>") && start.contains("<title>RogueForge log</title>")
    },
};

/// Whether this JSON has a version, and then `next`.
fn follows_version(json: &str, next: &str) -> bool {
    let json = compact(json);
    let rest = json.strip_prefix(r#"{"version":"#).and_then(|rest| rest.split_once(','));
    rest.is_some_and(|(_, rest)| rest.starts_with(next))
}
