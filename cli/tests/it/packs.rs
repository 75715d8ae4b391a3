//! The tests of the conformance pack, and of every pack under `examples/`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{onplay, onplay_in, repository};

fn find_packs(folder: &Path, packs: &mut Vec<PathBuf>) {
    if folder.join("game.yaml").is_file() {
        return packs.push(folder.to_owned());
    }
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() && !name.starts_with('.') && name != "target" {
            find_packs(&entry.path(), packs);
        }
    }
}

#[test]
fn the_conformance_cases_pass() {
    let results = onplay("test conformance --all-modes --json").exits(0).json();
    assert!(results["passed"].as_u64() > Some(50), "{results}");
}

#[test]
fn the_corners_of_the_rules_hold() {
    let results = onplay("test stdlib/tests/packs/edges --all-modes --json").exits(0).json();
    assert!(results["passed"].as_u64() > Some(30), "{results}");
}

#[test]
fn every_pack_that_tests_the_rules_passes() {
    assert_all_pass("stdlib/tests/packs");
}

#[test]
fn every_example_pack_passes_its_tests() {
    assert_all_pass("examples");
}

fn assert_all_pass(folder: &str) {
    let mut packs = Vec::new();
    find_packs(&repository().join(folder), &mut packs);
    assert!(packs.len() >= 4, "{packs:?}");
    let runs = packs.iter().map(|pack| (pack, onplay_in(pack, ["test", ".", "--all-modes"])));
    let failures: Vec<String> = runs
        .filter(|(_, ran)| ran.status != 0)
        .map(|(pack, ran)| {
            let failed = ran.stdout.find("FAIL").map_or("", |start| &ran.stdout[start..]);
            format!("{}:\n{}{failed}", pack.display(), ran.stderr)
        })
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
